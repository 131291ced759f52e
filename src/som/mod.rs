//! Self-organizing maps. This module knows numbers and nothing of text.

mod batch;
mod blended;
mod graph;
mod kernel;
pub(crate) mod lanes;
mod lattice;
mod layout;
mod nearest_dense;
mod nearest_sparse;
#[cfg(feature = "build")]
mod online;
#[cfg(feature = "build")]
mod online_layout;
#[cfg(feature = "build")]
mod pak;
#[cfg(feature = "build")]
mod plain;
mod pressure;
mod quality;
mod relax;
mod spots;
mod springs;
mod start;
#[cfg(test)]
mod testing;
mod umatrix;

#[doc(hidden)]
pub use batch::Fit;
#[doc(hidden)]
pub use kernel::{blend, gaussian, kernel};
pub use lattice::{Lattice, Point};
#[doc(hidden)]
pub use layout::{Layout, Training, codebook};
#[cfg(feature = "build")]
pub use online::{Codebook, Grid, Neighbourhood, OnlineSom, SomOptions, Topology};
#[cfg(feature = "build")]
pub use pak::{Samples, read_dat, write_cod};
#[cfg(feature = "build")]
pub use plain::{BatchOptions, BatchSom, SparseRows};
pub use quality::{Quality, Winner};
pub use umatrix::UMatrix;

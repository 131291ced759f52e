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
mod pressure;
mod quality;
mod relax;
mod spots;
mod springs;
mod start;
#[cfg(test)]
mod testing;
mod umatrix;

pub use batch::Fit;
pub use kernel::{blend, gaussian, kernel};
pub use lattice::{Lattice, Point};
pub use layout::{Layout, Training, codebook, train_batch};
pub use quality::{Quality, Winner};
pub use umatrix::UMatrix;

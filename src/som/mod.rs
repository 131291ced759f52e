//! Self-organizing maps. This module knows numbers and nothing of text.

mod batch;
mod blended;
mod kernel;
pub(crate) mod lanes;
mod lattice;
mod layout;
mod neighbours;
mod quality;
mod spots;
mod start;
mod umatrix;

pub use batch::Fit;
pub use kernel::{blend, gaussian, kernel};
pub use lattice::{Lattice, Point};
pub use layout::{Layout, lay_out};
pub use quality::{Quality, Winner};
pub use umatrix::UMatrix;

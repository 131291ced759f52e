//! Self-organizing maps. This module knows numbers and nothing of text.

mod kernel;
mod lattice;
mod quality;
mod umatrix;

pub use kernel::{blend, gaussian, kernel};
pub use lattice::{Lattice, Point};
pub use quality::{Quality, Winner};
pub use umatrix::UMatrix;

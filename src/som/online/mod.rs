//! The classic SOM of the 1999 report: dense vectors, Euclidean winners and the online rule.

mod codebook;
mod files;
mod grid;
mod options;
mod training;

pub use codebook::Codebook;
pub use grid::{Grid, Topology};
pub use options::{Neighbourhood, SomOptions};
pub use training::OnlineSom;

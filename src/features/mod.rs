//! Smaller vocabularies: which terms tell most about the labels, and which tell the same.
//!
//! Everything here takes a label for each row, and learns only from the rows that have one.

#[cfg(feature = "build")]
mod clusters;
mod gain;
#[cfg(feature = "build")]
mod reduction;
mod totals;

#[cfg(feature = "build")]
pub use clusters::distributional_clusters;
pub use gain::{best_first, information_gain};
#[cfg(feature = "build")]
pub use reduction::{Projection, Reduction, ranking};
pub use totals::{label_totals, labelled_idf, members};

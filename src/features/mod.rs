//! Smaller vocabularies: which terms tell most about the labels, and which tell the same.

mod gain;

pub use gain::{best_first, information_gain};

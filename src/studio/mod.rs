//! What the owner gives to the studio, and sees at each of its steps. The work is the pipeline's.

mod dropped;
mod review;
pub mod sketch;
#[cfg(test)]
mod tests;

pub use dropped::{Dropped, needs_bytes};
pub use review::{Naming, Review, account_csv};

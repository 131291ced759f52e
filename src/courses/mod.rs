//! What is particular to courses: their codes, what they require, and plans to take them.

mod codes;
pub mod planning;
mod requirement;
mod rules;
#[cfg(feature = "build")]
pub(crate) mod shells;

pub use codes::{Codes, Mention, key};
pub use requirement::Requirement;
pub use rules::Rules;

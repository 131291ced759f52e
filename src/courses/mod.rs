//! What is particular to courses: their codes, what they require, and plans to take them.

mod codes;
#[cfg(feature = "import")]
mod findings;
mod named;
pub mod planning;
#[cfg(feature = "import")]
pub(crate) mod reading;
mod requirement;
mod rules;
#[cfg(feature = "build")]
pub(crate) mod shells;

pub use codes::{Codes, Mention, key};
#[cfg(feature = "import")]
pub use findings::{Findings, Recurring};
pub use named::{Named, NamedRules};
pub use requirement::Requirement;
pub use rules::Rules;

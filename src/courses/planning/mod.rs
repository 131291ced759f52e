//! What a student can take now, and the smallest plan that reaches the courses they want.
//!
//! Nothing here knows of an atlas: it all works on each course's [`Rules`](super::Rules).

mod calendar;
mod equivalents;
mod need;
mod outline;
mod plan;
mod planner;
mod schedule;
mod search;
mod standing;
mod swaps;
#[cfg(test)]
mod tests;
mod transcript;

pub(crate) use calendar::Calendar;
pub(crate) use equivalents::{Listing, cross_listed};
pub use outline::{Outline, OutlineLine};
pub use plan::{LeftOut, Plan, PlanOptions, PlanStep, PlanTerm};
pub(crate) use planner::Planner;
pub use standing::{CourseState, Standings};
pub use swaps::Alternative;
pub use transcript::{FoundCourse, Transcript};

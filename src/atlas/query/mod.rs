//! Questions about an atlas. Each file adds the methods of one job to [`Atlas`](super::Atlas).
//!
//! A method that takes an id panics if the atlas has no such document or cell, as indexing does.

mod area_names;
mod entry;
mod filter;
mod highlight;
mod hot_areas;
mod keywords;
mod overlaps;
mod overview;
mod place;
mod planning;
mod rank;
mod related;
mod route;
mod rules;
mod search;
mod senses;
mod shortlist;
mod spelling;
mod suggestions;
mod summary;
mod title_phrases;
mod topics;
mod typed;
mod words;

use std::sync::OnceLock;

pub use entry::{Entry, Match};
pub use filter::{FacetValues, Filter};
pub use highlight::Piece;
pub use hot_areas::HotArea;
pub use overlaps::{Overlap, Overlaps};
pub use overview::Overview;
pub use place::Placement;
pub use related::Connections;
pub use route::Route;
pub use search::{Hit, SearchResults};
pub use suggestions::Suggested;
pub use summary::{LabelCount, Preview, Summary};
pub use words::{Completion, WordMap};

/// What queries work out once and keep.
#[derive(Debug, Clone, Default)]
pub(super) struct Cache {
    codes: OnceLock<crate::courses::Codes>,
    planner: OnceLock<crate::courses::planning::Planner>,
    current_codes: OnceLock<crate::courses::Codes>,
    headings: OnceLock<Vec<typed::Heading>>,
}

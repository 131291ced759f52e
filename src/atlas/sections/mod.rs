//! The parts that an atlas is stored in. They are encoded field by field without names, so any
//! change to a field here needs a new format version and a migration.

mod about;
mod catalog;
mod classifier;
mod index;
mod links;
mod map;
mod model;
mod regions;
mod texts;

pub use about::{About, Method};
pub use catalog::{Catalog, Facet};
pub use index::Index;
pub use links::Links;
pub use map::{Map, Spot};
pub use model::Model;
pub use regions::{Region, Regions};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use texts::Details;
pub(super) use texts::Texts;

/// The sizes that all sections of one atlas must agree on.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Shape {
    pub documents: usize,
    pub cells: usize,
    pub labels: usize,
}

/// A part of an atlas file.
pub(crate) trait Section: Serialize + DeserializeOwned {
    /// Whether a decoded section fits the atlas. Code that uses a section relies on this: its
    /// lengths agree, its ids are in range and its numbers are finite.
    fn is_sound(&self, shape: Shape) -> bool;
}

fn all_finite(values: &[f32]) -> bool {
    values.iter().all(|value| value.is_finite())
}

//! The parts of an atlas, as the code works with them. `stored` holds their frozen forms.

mod about;
mod catalog;
mod classifier;
mod index;
mod links;
mod map;
mod model;
mod regions;
mod requirements;
mod shells;
mod texts;

pub use about::{About, Method};
pub use catalog::{Catalog, Facet};
pub use index::Index;
pub use links::Links;
pub use map::{Map, Spot};
pub use model::Model;
pub use regions::{Region, Regions};
pub use requirements::Requirements;
use serde::Serialize;
use serde::de::DeserializeOwned;
pub(crate) use shells::Shells;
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
pub(crate) trait Section {
    /// Whether a decoded section fits the atlas. Code that uses a section relies on this: its
    /// lengths agree, its ids are in range and its numbers are finite.
    fn is_sound(&self, shape: Shape) -> bool;
}

/// A part that older atlases lack, and that is stored as it is. Once a release has written one, its
/// fields are frozen, as are those of every type in them: more data needs a section of another name.
pub(crate) trait OptionalSection:
    Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// Its name in the table of sections.
    const NAME: &str;
    /// Whether a reader gets it with the map, and not on first use.
    #[cfg_attr(not(feature = "build"), expect(dead_code, reason = "a reader goes by the file"))]
    const AT_ONCE: bool;

    /// As [`Section::is_sound`].
    fn is_sound(&self, shape: Shape) -> bool;
}

fn all_finite(values: &[f32]) -> bool {
    values.iter().all(|value| value.is_finite())
}

//! The atlas: a finished map with everything needed to answer questions about it.

#[cfg(feature = "build")]
pub mod build;
mod classification;
#[cfg(feature = "build")]
pub(crate) mod counterparts;
mod export;
mod file;
mod matching;
pub mod query;
#[cfg(feature = "build")]
pub(crate) mod regions;
pub mod sections;
mod stored;

use crate::Result;
use crate::classify::Classifier;
pub use crate::classify::{Suggestion, Validation};
use crate::ids::DocId;
use crate::som::Lattice;
pub use classification::{Classification, LikelyLabel};
pub use matching::Matches;
use sections::{About, Catalog, Details, Index, Links, Map, Model, Regions, Texts};
pub use stored::container::{FORMAT_VERSION, SplitAtlas};
use stored::{OptionalSlot, Slot};

/// A map of a collection.
///
/// The sections that draw the map are always at hand. The others may be in files of their own, as
/// they are in a published site; until one is added, whatever needs it answers
/// [`Error::NotLoaded`](crate::Error::NotLoaded).
#[derive(Debug, Clone)]
pub struct Atlas {
    about: About,
    catalog: Catalog,
    map: Map,
    regions: Regions,
    index: Slot<Index>,
    model: Slot<Model>,
    links: Slot<Links>,
    classifier: Option<Slot<Classifier>>,
    texts: Vec<Slot<Texts>>,
    optional: Vec<OptionalSlot>,
    cache: query::Cache,
}

impl Atlas {
    /// What the atlas is of and how it was made.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// Each document's id, title, label and facets.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// The terrain and each document's spot on it.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The map's lattice.
    pub fn lattice(&self) -> Lattice {
        self.map.lattice()
    }

    /// The shells, in ascending order: the courses that name a format and no subject, such as a
    /// thesis or an internship.
    pub fn shells(&self) -> &[DocId] {
        self.optional::<sections::Shells>().ok().flatten().map_or(&[], |it| &it.0)
    }

    /// Whether a document is one of [`Self::shells`].
    pub fn is_shell(&self, document: DocId) -> bool {
        self.shells().binary_search(&document).is_ok()
    }

    /// The named regions.
    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    /// Every term, and its counts in the documents.
    pub fn index(&self) -> Result<&Index> {
        self.index.get()
    }

    /// What the cells' weights follow from.
    pub fn model(&self) -> Result<&Model> {
        self.model.get()
    }

    /// The prerequisites between documents.
    pub fn links(&self) -> Result<&Links> {
        self.links.get()
    }

    /// A document's full text and what is printed with it.
    ///
    /// # Panics
    /// If the atlas has no such document.
    pub fn details(&self, document: DocId) -> Result<&Details> {
        let texts = self.texts[document.index() / Texts::DOCUMENTS].get()?;
        Ok(&texts.0[document.index() % Texts::DOCUMENTS])
    }
}

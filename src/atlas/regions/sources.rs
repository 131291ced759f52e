//! What regions are found from.

use ndarray::Array2;

use crate::Result;
use crate::atlas::sections::{Catalog, Index, Map};
use crate::courses::shells::Recognition;
use crate::ids::{CellId, DocId};
use crate::text::{Analyzer, Corpus};

/// Embeds some texts, a row for each, with the model that embedded the documents.
pub type EmbedTexts<'a> = dyn Fn(&[String]) -> Result<Array2<f32>> + Sync + 'a;

/// A collection that has been read and laid out.
#[derive(Clone, Copy)]
pub(crate) struct Sources<'a> {
    /// Each document's title and then its text.
    pub texts: &'a [&'a str],
    pub corpus: &'a Corpus<'a>,
    pub index: &'a Index,
    pub catalog: &'a Catalog,
    pub map: &'a Map,
    pub analyzer: &'a Analyzer,
    pub shells: &'a Recognition,
    /// A row for each document, if the map was laid out by embeddings.
    pub embeddings: Option<&'a Array2<f32>>,
    /// The model that made them, if it is at hand.
    pub embed: Option<&'a EmbedTexts<'a>>,
}

impl Sources<'_> {
    /// Whether a document has a say in borders and names, as copies and shells do not.
    pub fn has_say(&self, document: DocId) -> bool {
        self.catalog.original(document) == document && !self.shells.is_shell[document.index()]
    }

    /// The documents of a cell that have a say.
    pub fn members(&self, cell: CellId) -> impl Iterator<Item = DocId> {
        self.map.members(cell).iter().copied().filter(|&it| self.has_say(it))
    }
}

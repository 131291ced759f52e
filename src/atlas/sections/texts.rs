//! Full texts, in runs small enough to fetch on a click.

use serde::Serialize;

use super::{Section, Shape};

/// What a document's own page shows.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Details {
    /// The full text.
    pub text: String,
    /// An http(s) address, or empty.
    pub url: String,
    /// The prerequisites in the catalog's own words.
    pub prerequisites: String,
    /// The values of [`About::shown`](super::About::shown).
    pub shown: Vec<String>,
}

impl Details {
    /// Whether `url` may be linked to: other schemes can run code in the reader's browser.
    pub(crate) fn is_web_address(url: &str) -> bool {
        url.split_once("://").is_some_and(|(scheme, _)| {
            scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https")
        })
    }
}

/// The details of a run of documents.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Texts(pub Vec<Details>);

impl Texts {
    /// The documents in every run but the last.
    pub const DOCUMENTS: usize = 128;
}

impl Section for Texts {
    /// `shape` counts the documents of this run alone.
    fn is_sound(&self, shape: Shape) -> bool {
        self.0.len() == shape.documents
            && self.0.iter().all(|it| it.url.is_empty() || Details::is_web_address(&it.url))
    }
}

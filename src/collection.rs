//! Documents as they stand between import and mapping: plain text and the fields to publish.

use serde::{Deserialize, Serialize};

use crate::courses::Rules;
use crate::ids::DocId;

/// One course, message or other text. A field that the input lacks is empty.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "SourceDocument"))]
pub struct Document {
    /// The owner's name for it, unique in the collection.
    pub id: String,
    /// A one-line heading.
    pub title: String,
    /// The body, free of markup.
    pub text: String,
    /// Its faculty or other class. The default layout never sees it.
    pub label: String,
    /// An http(s) address with more about it.
    pub url: String,
    /// The prerequisites in the catalog's own words.
    pub prerequisites: String,
    /// The documents that `prerequisites` names.
    pub requires: Vec<DocId>,
    /// What it requires and excludes, with the logic of the wording.
    #[serde(skip)]
    pub rules: Rules,
    /// The document that this one is a cross-listed copy of, or refers its reader to. A copy takes
    /// no part in training and shares its original's spot. An original is never itself a copy.
    pub same_as: Option<DocId>,
    /// Its values for each of [`Collection::facets`].
    pub facets: Vec<Vec<String>>,
    /// Its value for each of [`Collection::shown`].
    pub shown: Vec<String>,
}

/// The documents to map.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    /// The documents, indexed by [`DocId`].
    pub documents: Vec<Document>,
    /// The names of the fields that readers can filter by.
    pub facets: Vec<String>,
    /// The names of the fields that are printed with a document's text.
    pub shown: Vec<String>,
}

impl Collection {
    /// Each label and the number of its documents, the commonest first.
    pub fn label_sizes(&self) -> Vec<(&str, usize)> {
        label_sizes(self.documents.iter().map(|document| document.label.as_str()))
    }

    /// The documents in `kept`, without their links to any others. Where an original is left out,
    /// the first of its copies takes its place.
    pub fn subset(&self, kept: &[DocId]) -> Self {
        let mut moved = vec![None; self.documents.len()];
        for (to, from) in kept.iter().enumerate() {
            moved[from.index()] = Some(DocId::at(to));
        }
        let mut originals = moved.clone();
        let documents = kept.iter().enumerate().map(|(to, from)| {
            let (mut document, own) = (self.documents[from.index()].clone(), DocId::at(to));
            let original = document.same_as.map(|it| *originals[it.index()].get_or_insert(own));
            document.same_as = original.filter(|&it| it != own);
            document.requires =
                document.requires.iter().filter_map(|it| moved[it.index()]).collect();
            document.rules = document
                .rules
                .in_subset(|it| moved[it.index()].ok_or(self.documents[it.index()].id.as_str()));
            document
        });
        Self {
            documents: documents.collect(),
            facets: self.facets.clone(),
            shown: self.shown.clone(),
        }
    }
}

/// Each of `labels` but the empty one, with how often it occurs: the commonest first, then by name.
pub fn label_sizes<'a>(labels: impl IntoIterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    let mut sizes = std::collections::BTreeMap::<&str, usize>::new();
    for label in labels.into_iter().filter(|label| !label.is_empty()) {
        *sizes.entry(label).or_default() += 1;
    }
    let mut sizes = Vec::from_iter(sizes);
    sizes.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    sizes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_subset_keeps_its_own_links_and_promotes_an_orphaned_copy() {
        let document = |same_as: Option<u32>, requires: &[u32]| Document {
            same_as: same_as.map(DocId),
            requires: requires.iter().copied().map(DocId).collect(),
            ..Default::default()
        };
        let documents =
            vec![document(None, &[]), document(Some(0), &[]), document(Some(0), &[0, 1])];
        let subset = Collection { documents, ..Default::default() }.subset(&[DocId(1), DocId(2)]);
        assert_eq!(subset.documents, [document(None, &[]), document(Some(0), &[0])]);
    }
}

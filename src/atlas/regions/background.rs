//! What the whole collection tells about the names that its regions could have.

use rustc_hash::FxHashMap;

use crate::atlas::sections::{Catalog, Index};
use crate::ids::{DocId, LabelId, TermId};
use crate::text::{Analyzer, Corpus, tokens};

pub(super) struct Background<'a> {
    /// For each term, how many originals have it.
    pub containing: Vec<u32>,
    /// The terms of each label's name: the owner's own words for the subjects.
    label_terms: Vec<Vec<TermId>>,
    label_sizes: Vec<u32>,
    /// For each term, whether any title has it.
    pub in_titles: Vec<bool>,
    labels: &'a [Option<LabelId>],
    /// For each document, how many have its title, as the messages of a thread do.
    namesakes: Vec<u32>,
}

impl<'a> Background<'a> {
    pub fn new(corpus: &Corpus, index: &Index, catalog: &'a Catalog, analyzer: &Analyzer) -> Self {
        let mut containing = vec![0; index.idf().len()];
        let mut in_titles = vec![false; containing.len()];
        let mut label_sizes = vec![0; catalog.label_names.len()];
        let mut titles = FxHashMap::<&str, u32>::default();
        for at in catalog.documents().filter(|&it| catalog.original(it) == it).map(DocId::index) {
            index.vectors().row(at).iter().for_each(|(term, _)| containing[term] += 1);
            let title = corpus.title(DocId::at(at)).iter().filter_map(|it| corpus.term(it.word()));
            title.for_each(|term| in_titles[term.index()] = true);
            catalog.labels[at].iter().for_each(|label| label_sizes[label.index()] += 1);
            *titles.entry(&catalog.titles[at]).or_default() += 1;
        }
        let terms = |name| tokens(name).filter_map(|it| index.find(it.text, analyzer)).collect();
        let namesakes = |title: &String| titles.get(title.as_str()).copied().unwrap_or(1);
        Self {
            containing,
            in_titles,
            label_sizes,
            label_terms: catalog.label_names.iter().map(|name| terms(name)).collect(),
            labels: &catalog.labels,
            namesakes: catalog.titles.iter().map(namesakes).collect(),
        }
    }

    /// What a document's title counts for. Saying one title many times is not many titles.
    pub fn title_weight(&self, document: DocId) -> f32 {
        let namesakes = self.namesakes[document.index()] as f32;
        if namesakes > 2.0 { 2.0 / namesakes } else { 1.0 }
    }

    /// The terms of a document's label, and how many originals have that label.
    pub fn label(&self, document: DocId) -> Option<(&[TermId], u32)> {
        let label = self.labels[document.index()]?.index();
        Some((&self.label_terms[label], self.label_sizes[label]))
    }
}

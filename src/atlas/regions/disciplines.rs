//! Knows the names of fields of study: the usual ones, and a collection's own.

use rustc_hash::{FxHashMap, FxHashSet};

use super::sources::Sources;
use super::usual_names;
use crate::courses::shells::FormatTerm;
use crate::ids::TermId;
use crate::text::{Gap, fingerprint};

/// The most terms in a field's name. Ideographs take one for each pair.
const MAX_TERMS: usize = 6;

pub(super) struct Disciplines {
    /// The usual names that the collection has words for, by the fingerprint of their terms.
    usual: FxHashMap<u64, Vec<Vec<&'static str>>>,
    /// The fingerprints of the owner's names for fields.
    own: FxHashSet<u64>,
}

impl Disciplines {
    pub fn new(sources: &Sources) -> Self {
        let Sources { index, analyzer, corpus, catalog, shells, .. } = sources;
        let terms = |name| analyzer.tokens(name).map(|it| index.find(it.text, analyzer));
        let mut usual = FxHashMap::<_, Vec<_>>::default();
        for name in usual_names::of(analyzer.language()) {
            if let Some(terms) = terms(name).collect::<Option<Vec<_>>>() {
                usual
                    .entry(key(&terms))
                    .or_default()
                    .push(analyzer.tokens(name).map(|it| it.text).collect());
            }
        }
        // A label's name holds its fields, as "Faculty of Physics and Astronomy" does.
        let mut own = FxHashSet::default();
        for label in &catalog.label_names {
            let terms: Vec<TermId> = terms(label).flatten().collect();
            own.extend((1..=MAX_TERMS).flat_map(|count| terms.windows(count)).map(key));
        }
        // A title that is a field and filler says it whole: "Introduction to Logic", "Thesis in Law".
        let mut titles = FxHashMap::<u64, u32>::default();
        for title in
            catalog.documents().filter(|&it| catalog.original(it) == it).map(|it| corpus.title(it))
        {
            let is_subject = |it: &TermId| {
                index.idf()[it.index()] > 0.0 && shells.terms[it.index()] == FormatTerm::No
            };
            let clause =
                title.chunk_by(|_, next| next.gap() <= Gap::Space).next().unwrap_or_default();
            let terms = clause.iter().filter_map(|it| corpus.term(it.word())).filter(is_subject);
            *titles.entry(fingerprint(terms.map(Some))).or_default() += 1;
        }
        own.extend(titles.into_iter().filter(|it| it.1 >= 2).map(|it| it.0));
        Self { usual, own }
    }

    /// Whether a phrase of these terms, in their order, is one that the owner uses for a field.
    pub fn is_own(&self, terms: &[TermId]) -> bool {
        self.own.contains(&key(terms))
    }

    /// The words of each usual name that is made of these terms.
    pub fn usual(&self, terms: &[TermId]) -> &[Vec<&'static str>] {
        self.usual.get(&key(terms)).map_or(&[], |it| it)
    }
}

fn key(terms: &[TermId]) -> u64 {
    fingerprint(terms.iter().copied().map(Some))
}

//! Chooses the terms that shape the map.

use std::cmp::Reverse;

use crate::atlas::sections::{Catalog, Index};
use crate::text::{Analyzer, Corpus, filler, inverse_document_frequency, tokens};

/// How much a word in a title counts beside one in a text. An atlas stores counts in halves.
const TITLE_WEIGHT: f32 = 1.5;
/// Rarer terms than the commonest this many add time and little else.
const MAX_TERMS: usize = 20_000;
/// In a collection this small, even a term that most documents have may be what relates them.
const NEVER_TOO_COMMON: usize = 50;

/// The index of `corpus`. The map's terms are those in at least two originals and at most half of
/// them, the commonest first, without filler and `ignored` words.
pub fn index(corpus: &Corpus, catalog: &Catalog, analyzer: &Analyzer, ignored: &[String]) -> Index {
    let counts = corpus.counts(TITLE_WEIGHT);
    let terms = corpus.terms();
    let originals: Vec<usize> =
        (0..counts.height()).filter(|&it| catalog.same_as[it].is_none()).collect();
    let used = |document: usize| counts.row(document).iter().filter(|it| it.1 > 0.0).map(|it| it.0);
    let mut containing = vec![0; terms.len()];
    originals.iter().flat_map(|&it| used(it)).for_each(|term| containing[term] += 1);

    let ignored = ignored.iter().flat_map(|words| tokens(words)).map(|token| token.text);
    for word in ignored.chain(filler(analyzer.language()).map(|it| -> &str { it })) {
        let look_up = |stem: &str| terms.binary_search_by(|it| it.as_str().cmp(stem)).ok();
        if let Some(term) = analyzer.find(word, look_up) {
            containing[term] = 0;
        }
    }
    let usable = 2..=(originals.len() / 2).max(NEVER_TOO_COMMON);
    let mut chosen: Vec<usize> =
        (0..terms.len()).filter(|&it| usable.contains(&containing[it])).collect();
    chosen.sort_by_key(|&term| Reverse(containing[term]));
    chosen.truncate(MAX_TERMS);

    let mut idf = vec![0.0; terms.len()];
    let weight = |term: usize| inverse_document_frequency(containing[term], originals.len());
    chosen.into_iter().for_each(|term| idf[term] = weight(term));
    // The limit on terms must not cost a document its place.
    for &document in &originals {
        if used(document).all(|term| idf[term] == 0.0) {
            let rare = used(document).filter(|&term| usable.contains(&containing[term]));
            rare.for_each(|term| idf[term] = weight(term));
        }
    }
    let spellings = corpus.spellings().into_iter().map(String::from).collect();
    Index::new(terms.to_vec(), spellings, idf, counts)
}

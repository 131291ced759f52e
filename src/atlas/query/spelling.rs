//! Guesses what a mistyped search meant.

use strsim::osa_distance;

use super::keywords::shown;
use super::rank::best;
use super::typed::{MAX_WORDS, plain, starting_with};
use crate::atlas::sections::Index;
use crate::ids::TermId;
use crate::text::Analyzer;

/// The lengths in letters of the words that are respelt, and from which they may have two slips.
const LENGTHS: std::ops::Range<usize> = 4..40;
const LONG: usize = 8;

/// `query` with each word that the collection lacks replaced by its nearest, if any has one.
pub(super) fn respelt(query: &str, index: &Index, analyzer: &Analyzer) -> Option<String> {
    let (mut text, mut done) = (String::new(), 0);
    for token in analyzer.tokens(query).take(MAX_WORDS) {
        if let Some(term) = nearest(token.text, index, analyzer) {
            let word = shown(index, term);
            // A term is often spelt as its plural, and the reader may have typed the singular.
            let singular = word.strip_suffix('s').filter(|it| {
                index.find(it, analyzer) == Some(TermId::at(term))
                    && osa_distance(it, token.text) < osa_distance(&word, token.text)
            });
            text.extend([query.get(done..token.span.start)?, singular.unwrap_or(&word)]);
            done = token.span.end;
        }
    }
    (done > 0).then(|| text + &query[done..])
}

/// The commonest of the terms that are the fewest slips from an unknown word. People seldom mistype
/// a first letter, which spares reading the whole vocabulary.
fn nearest(word: &str, index: &Index, analyzer: &Analyzer) -> Option<usize> {
    let (stem, typed) = (analyzer.stem(word)?, plain(word));
    let length = typed.chars().count();
    let is_known = index.find(word, analyzer).is_some() || !starting_with(index, &typed).is_empty();
    if is_known || !LENGTHS.contains(&length) {
        return None;
    }
    let allowed = if length < LONG { 1 } else { 2 };
    let slips = |a: &str, b: &str| {
        if a.len().abs_diff(b.len()) > 2 * allowed { usize::MAX } else { osa_distance(a, b) }
    };
    let initial = &typed[..typed.chars().next()?.len_utf8()];
    let scored = starting_with(index, initial).filter_map(|term| {
        let spelling = index.spelling(TermId::at(term)).to_ascii_lowercase();
        let slips = slips(&stem, &index.terms()[term]).min(slips(&typed, &spelling));
        let rarity = 1.0 / (1 + index.postings().row(term).len()) as f32;
        (slips <= allowed).then(|| (term, 1.0 / (slips as f32 + rarity)))
    });
    best(scored, 1).first().map(|it| it.0)
}

//! Finds the pieces of words that an export has garbled, such as "litt" and "rature" where the
//! accent between them has become U+FFFD. They group documents well enough, and make poor names.

use crate::atlas::sections::Index;
use crate::text::{Analyzer, Corpus, tokens};

const GARBLED: char = char::REPLACEMENT_CHARACTER;

/// The index's idf, with 0 for each term that touches a garbled letter in half its uses or more.
pub(super) fn idf_without_garbled(
    texts: &[&str],
    corpus: &Corpus,
    index: &Index,
    analyzer: &Analyzer,
) -> Vec<f32> {
    let mut balance = vec![0i64; index.idf().len()];
    for text in texts.iter().filter(|text| text.contains(GARBLED)) {
        let garbled = tokens(text).filter(|token| {
            text[..token.span.start].ends_with(GARBLED)
                || text[token.span.end..].starts_with(GARBLED)
        });
        for term in garbled.filter_map(|token| index.find(token.text, analyzer)) {
            balance[term.index()] += 2;
        }
    }
    corpus.words().for_each(|(_, uses, term)| balance[term.index()] -= i64::from(uses));
    index.idf().iter().zip(balance).map(|(&idf, it)| if it < 0 { idf } else { 0.0 }).collect()
}

//! Finds stock sentences, such as "May be repeated for credit", by how many texts have them.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Gap, Occurrence};
use crate::ids::{DocId, TermId};

/// A sentence is stock once this many texts have it, and also 0.4√N of them: enough to fill a few
/// cells. Fewer cannot form a region, and what they share is more likely a quotation.
const MIN_TEXTS: u32 = 8;
/// Shorter sentences are entries in a list of topics, which related texts rightly share.
const MIN_WORDS: usize = 4;

pub(super) fn mark(
    occurrences: &mut [Occurrence],
    texts: Vec<Range<usize>>,
    terms: &[Option<TermId>],
    counted: impl Fn(DocId) -> bool,
) {
    // For each sentence: how many texts have it, and the last one that was counted.
    let mut tallies = FxHashMap::<u64, (u32, Option<DocId>)>::default();
    let mut sentences = Vec::new();
    let stock = MIN_TEXTS.max((0.4 * (texts.len() as f32).sqrt()) as u32);
    for (document, text) in texts.into_iter().enumerate() {
        let document = DocId::at(document);
        let mut start = text.start;
        for sentence in occurrences[text].chunk_by(|_, next| next.gap() != Gap::Stop) {
            if sentence.len() >= MIN_WORDS {
                // Numbers, case and stop words make no difference.
                let words = sentence.iter().map(|it| terms[it.word().index()]);
                let key = fingerprint(words.filter(Option::is_some));
                let (count, last) = tallies.entry(key).or_default();
                if counted(document) && last.replace(document) != Some(document) {
                    *count += 1;
                }
                sentences.push((key, start..start + sentence.len()));
            }
            start += sentence.len();
        }
    }
    for (key, span) in sentences {
        if tallies[&key].0 >= stock {
            occurrences[span].iter_mut().for_each(Occurrence::mark_boilerplate);
        }
    }
}

/// A hash of a run of terms that is the same on every processor. `None` stands for any stop word.
pub fn fingerprint(terms: impl Iterator<Item = Option<TermId>>) -> u64 {
    terms.fold(0, |hash: u64, term| {
        let number = term.map_or(1, |it| u64::from(it.0) + 2);
        (hash.rotate_left(23) ^ number).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}

//! Tells which words can begin and end a name, without a dictionary: "urban" is nearly always
//! followed by its noun, and "planning" is not.

use crate::ids::{DocId, WordId};
use crate::text::{Corpus, Gap, Occurrence};

/// About how many words of the collection are read, and how many of one text.
const SAMPLE: usize = 200_000;
const OPENING: usize = 120;
/// A word that stands at the edge of its phrase this often surely can.
const SURE: f32 = 0.35;

/// For each word and each of its sides: how often a phrase stops there, and how often it goes on.
pub(super) struct Usage(Vec<[[u32; 2]; 2]>);

impl Usage {
    pub fn new(corpus: &Corpus) -> Self {
        let mut uses = vec![[[0; 2]; 2]; corpus.word_count()];
        let documents = (0..corpus.document_count()).map(DocId::at);
        let opening = |it: DocId| &corpus.text(it)[..corpus.text(it).len().min(OPENING)];
        let stride = documents.clone().map(|it| opening(it).len()).sum::<usize>() / SAMPLE + 1;
        // In "social and" or "social," the phrase may yet go on; at "of" or "in" it has stopped.
        let goes_on = |gap: Gap, other: Option<&Occurrence>| match (gap, other) {
            (Gap::Stop, _) | (_, None) => Some(false),
            (Gap::Space, Some(it)) if corpus.term(it.word()).is_some() => Some(true),
            (Gap::Space, Some(it)) if corpus.word(it.word()).len() == 2 => Some(false),
            _ => None,
        };
        for text in documents.step_by(stride).flat_map(|it| [corpus.title(it), opening(it)]) {
            for (at, word) in text.iter().enumerate() {
                let (before, after) = (text.get(at.wrapping_sub(1)), text.get(at + 1));
                let sides = [
                    goes_on(word.gap(), before),
                    goes_on(after.map_or(Gap::Stop, |it| it.gap()), after),
                ];
                for (counts, side) in uses[word.word().index()].iter_mut().zip(sides) {
                    side.into_iter().for_each(|goes_on| counts[usize::from(goes_on)] += 1);
                }
            }
        }
        Self(uses)
    }

    /// How well a word can begin a phrase and end one, each from 0 to 1.
    pub fn edges(&self, word: WordId) -> [f32; 2] {
        self.0[word.index()].map(|[stops, goes_on]| {
            let share = (stops as f32 + 0.4) / (stops + goes_on + 1) as f32;
            (share / SURE).min(1.0)
        })
    }
}

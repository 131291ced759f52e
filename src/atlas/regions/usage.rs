//! Tells nouns from adjectives without a dictionary, by where in a phrase each word is used.

use crate::ids::{DocId, WordId};
use crate::text::{Corpus, Gap, Language};

/// About how many words of the collection are read.
const SAMPLE: usize = 200_000;
const OPENING: usize = 120;
/// A word that is the head of its phrase this often is surely a noun.
const SURE: f32 = 0.35;

pub(super) struct Usage {
    /// Whether a noun comes before what describes it, as in French and Hebrew.
    pub noun_first: bool,
    /// For each word, its uses as the head of a phrase and as a describing word.
    uses: Vec<[u32; 2]>,
}

impl Usage {
    pub fn new(corpus: &Corpus, language: Language) -> Self {
        let noun_first =
            ["ar", "ca", "es", "fr", "he", "id", "it", "pt", "ro"].contains(&language.code());
        let mut uses = vec![[0; 2]; corpus.word_count()];
        let documents = (0..corpus.document_count()).map(DocId::at);
        let opening = |it: DocId| &corpus.text(it)[..corpus.text(it).len().min(OPENING)];
        let stride = documents.clone().map(|it| opening(it).len()).sum::<usize>() / SAMPLE + 1;
        for text in documents.step_by(stride).flat_map(|it| [corpus.title(it), opening(it)]) {
            for (at, word) in text.iter().enumerate() {
                // The word beside it on the side of the noun, and the gap between them.
                let (other, gap) = match noun_first {
                    true => (text.get(at.wrapping_sub(1)), word.gap()),
                    false => (text.get(at + 1), text.get(at + 1).map_or(Gap::Stop, |it| it.gap())),
                };
                let describes = match (gap, other.map(|it| corpus.term(it.word()))) {
                    (Gap::Stop, _) | (_, None) => false,
                    (Gap::Space, Some(Some(_))) => true,
                    // "Social and" or "social," could be either.
                    (Gap::Space, _)
                        if other.is_some_and(|it| corpus.word(it.word()).len() == 2) =>
                    {
                        false
                    }
                    _ => continue,
                };
                uses[word.word().index()][usize::from(describes)] += 1;
            }
        }
        Self { noun_first, uses }
    }

    /// How likely a word is to be a noun, from 0 to 1.
    pub fn nounness(&self, word: WordId) -> f32 {
        let [head, describing] = self.uses[word.index()].map(|it| it as f32);
        let share = (head + 0.4) / (head + describing + 1.0);
        (share / SURE).min(1.0)
    }
}

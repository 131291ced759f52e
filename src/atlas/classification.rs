//! Which labels a reader's text is likely to have.

use serde::Serialize;

use super::Atlas;
use crate::Result;
use crate::classify::{Classifier, Guess, Suggestion, Validation};
use crate::ids::LabelId;
use crate::sparse::{Accumulator, Sparse};
use crate::text::subject_tokens;

/// The most words that are given as the reason for a label.
const DECIDING_WORDS: usize = 6;
/// A label that is less likely than this is listed only if it is the likeliest.
const WORTH_LISTING: f32 = 0.03;

/// The labels that a text is likely to have.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Classification {
    /// Up to three, the likeliest first. There is none if no word speaks for the likeliest.
    pub labels: Vec<LikelyLabel>,
    /// How well the classifier does on this collection, by cross-validation.
    pub validation: Validation,
}

/// One label that a text may have.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LikelyLabel {
    /// The label.
    pub label: LabelId,
    /// Its name.
    pub name: String,
    /// The probability that it is right: of texts given 0.8, about 80% are.
    pub confidence: f32,
    /// The words that speak most for it, as the text spells them, strongest first.
    pub words: Vec<String>,
}

impl Atlas {
    /// Whether the atlas has a classifier. One with no labels, or too few documents for them, has not.
    pub fn can_classify(&self) -> bool {
        self.classifier.is_some()
    }

    fn classifier(&self) -> Result<Option<&Classifier>> {
        self.classifier.as_ref().map(|slot| slot.get()).transpose()
    }

    /// The likely labels of `text`, or `None` if the atlas has no classifier.
    pub fn classify(&self, text: &str) -> Result<Option<Classification>> {
        let Some(classifier) = self.classifier()? else { return Ok(None) };
        let index = self.index()?;
        let mut sums = Accumulator::new(index.terms().len());
        let mut spellings = Vec::new();
        for word in subject_tokens(text, self.about.analyzer.tokenizer).map(|token| token.text) {
            if let Some(term) = index.find(word, &self.about.analyzer) {
                if sums.get(term.index()) == 0.0 {
                    spellings.push((term, word));
                }
                sums.add(term.index(), 1.0);
            }
        }
        let counts = Sparse::from_rows(index.terms().len(), [sums.drain()]);
        let describe = |guess: Guess| {
            let strongest = guess.terms.iter().take(DECIDING_WORDS);
            let words = strongest.filter_map(|(term, _)| spellings.iter().find(|it| it.0 == *term));
            LikelyLabel {
                label: guess.label,
                name: self.catalog.label_names[guess.label.index()].clone(),
                confidence: guess.confidence,
                words: words.map(|it| it.1.to_owned()).collect(),
            }
        };
        let guesses = classifier.guess(index.counts(), counts.row(0)).into_iter().enumerate();
        let listed = guesses.take_while(|(rank, it)| {
            if *rank == 0 { !it.terms.is_empty() } else { it.confidence >= WORTH_LISTING }
        });
        let labels = listed.map(|(_, guess)| describe(guess)).collect();
        Ok(Some(Classification { labels, validation: classifier.validation() }))
    }

    /// A likely label for each document that has none and shares a word with one that has.
    pub fn suggested_labels(&self) -> Result<&[Suggestion]> {
        Ok(self.classifier()?.map_or(&[], Classifier::suggestions))
    }
}

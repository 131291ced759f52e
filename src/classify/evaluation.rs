//! How often a classifier is right, and where it goes wrong.

use serde::Serialize;

use super::dataset::counts;
use super::{ClassifierOptions, Dataset, Split};
use crate::csv_writer::CsvWriter;
use crate::ids::LabelId;
use crate::{Result, parallel};

/// A classifier's results on held-out documents, pooled over the folds.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Evaluation {
    /// The share of tested documents that got their own label.
    pub accuracy: f64,
    /// The mean F1 of the labels that some tested document has or got.
    pub macro_f1: f64,
    /// The accuracy of always naming the commonest training label.
    pub baseline: f64,
    /// How many documents were tested.
    pub tested: usize,
    /// How many documents of a separate test set have the text of a training document.
    pub seen_in_training: usize,
    /// The accuracy in each fold; one entry for a separate test set.
    pub folds: Vec<f64>,
    /// The figures for each label.
    pub classes: Vec<Class>,
    /// How many documents of each of `classes` (rows) got each (columns).
    pub confusion: Vec<Vec<u32>>,
    /// What became of each tested document, in input order.
    pub predictions: Vec<Prediction>,
}

/// The figures for one label.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Class {
    /// The label.
    pub label: String,
    /// The share of the documents that got it which have it.
    pub precision: f64,
    /// The share of the documents that have it which got it.
    pub recall: f64,
    /// The harmonic mean of the two.
    pub f1: f64,
    /// How many tested documents have it.
    pub support: u32,
}

/// What became of one tested document.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Prediction {
    /// Its id.
    pub id: String,
    /// Its title.
    pub title: String,
    /// The fold that tested it.
    pub fold: usize,
    /// Its label, as a position in [`Evaluation::classes`].
    pub label: usize,
    /// The label that it got, likewise.
    pub predicted: usize,
}

/// `part` over `whole`, or 0 if there is no whole.
pub(super) fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

impl Dataset<'_> {
    /// Trains and tests `recipe` on each split. `progress` is told the share that is done.
    pub fn evaluate(
        &self,
        recipe: &ClassifierOptions,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Evaluation> {
        recipe.check()?;
        let splits = self.splits()?;
        let counts = counts(&self.corpus(!recipe.no_stemming), 1..=recipe.ngrams.unwrap_or(1));
        let mut predicted = Vec::new();
        for batch in splits.chunks(parallel::threads()) {
            progress(predicted.len() as f32 / splits.len() as f32);
            predicted.extend(parallel::map(batch.len(), |at| recipe.predict(&counts, &batch[at])));
        }
        Ok(self.score(&splits, &predicted))
    }

    /// How many of a split's tested documents have the label in `predicted`.
    pub(super) fn right(
        &self,
        split: &Split,
        predicted: impl IntoIterator<Item = LabelId>,
    ) -> usize {
        split
            .tested
            .iter()
            .zip(predicted)
            .filter(|&(&row, it)| self.labels[row] == Some(it))
            .count()
    }

    /// The accuracy of always naming each split's commonest training label.
    pub(super) fn baseline(&self, splits: &[Split]) -> f64 {
        let right = |split: &Split| self.right(split, split.commonest().into_iter().cycle());
        share(splits.iter().map(right).sum(), splits.iter().map(|it| it.tested.len()).sum())
    }

    pub(super) fn score(&self, splits: &[Split], predicted: &[Vec<LabelId>]) -> Evaluation {
        let mut confusion = vec![vec![0; self.label_names.len()]; self.label_names.len()];
        let (mut predictions, mut folds) = (vec![None; self.documents.len()], Vec::new());
        for (fold, (split, predicted)) in splits.iter().zip(predicted).enumerate() {
            folds.push(share(self.right(split, predicted.iter().copied()), predicted.len()));
            for (&row, predicted) in split.tested.iter().zip(predicted) {
                let (label, predicted) =
                    (self.labels[row].unwrap_or_default().index(), predicted.index());
                let (id, title) =
                    (self.documents[row].id.clone(), self.documents[row].title.clone());
                confusion[label][predicted] += 1;
                predictions[row] = Some(Prediction { id, title, fold, label, predicted });
            }
        }
        let predictions: Vec<Prediction> = predictions.into_iter().flatten().collect();
        let (mut classes, mut in_play) = (Vec::new(), 0);
        for (at, label) in self.label_names.iter().enumerate() {
            let support: u32 = confusion[at].iter().sum();
            let (right, had) = (confusion[at][at] as usize, support as usize);
            let got = confusion.iter().map(|row| row[at] as usize).sum();
            in_play += usize::from(had + got > 0);
            let (precision, recall, f1) =
                (share(right, got), share(right, had), share(2 * right, had + got));
            classes.push(Class { label: (*label).to_owned(), precision, recall, f1, support });
        }
        Evaluation {
            accuracy: share(
                predictions.iter().filter(|it| it.label == it.predicted).count(),
                predictions.len(),
            ),
            macro_f1: classes.iter().map(|it| it.f1).sum::<f64>() / in_play.max(1) as f64,
            baseline: self.baseline(splits),
            tested: predictions.len(),
            seen_in_training: self.seen_in_training(),
            folds,
            classes,
            confusion,
            predictions,
        }
    }
}

impl Evaluation {
    /// `id,title,fold,label,predicted` for each tested document.
    pub fn predictions_csv(&self) -> String {
        let mut table = CsvWriter::new(&["id", "title", "fold", "label", "predicted"]);
        for it in &self.predictions {
            let [label, predicted] = [it.label, it.predicted].map(|at| &self.classes[at].label);
            table.push(&[&it.id, &it.title, &it.fold.to_string(), label, predicted]);
        }
        table.finish()
    }

    /// The pairs of a label and another that its documents got, with how many, the commonest first.
    pub fn mistakes(&self) -> Vec<(&str, &str, u32)> {
        let mut mistakes = Vec::new();
        for (had, row) in self.classes.iter().zip(&self.confusion) {
            let wrong =
                self.classes.iter().zip(row).filter(|&(got, &n)| n > 0 && got.label != had.label);
            mistakes.extend(wrong.map(|(got, &n)| (had.label.as_str(), got.label.as_str(), n)));
        }
        mistakes.sort_by_key(|it| std::cmp::Reverse(it.2));
        mistakes
    }
}

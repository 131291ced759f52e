//! The experiments of the 1999 report, on any labelled collection.

mod claims;
mod clusters;
mod curve;
mod figures;
mod page;
mod sweep;
mod unfolding;

pub use claims::{Claim, Verdict};
pub use clusters::WordCluster;
pub use curve::{Curve, NeighbourGrid};
pub use figures::Figure;
use serde::Serialize;
pub use unfolding::{Cloud, Unfolding};

use super::{ClassifierOptions, Dataset, Evaluation, Split};
use crate::Result;
use crate::csv_writer::CsvWriter;
use crate::random::Random;
use crate::text::ngram_counts;
use sweep::{Sweep, Vocabulary};

/// A neighbour search costs the tested times the training documents, so past this many, a sample
/// is tested. That still measures accuracy to within one point.
const MAX_TESTED: usize = 10_000;
/// The terms that are clustered, as in the report.
const CLUSTERED_TERMS: usize = 1000;

/// What the experiments found.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Findings {
    /// How many labelled documents there are, those of a test set included.
    pub documents: usize,
    /// How many labels they have.
    pub labels: usize,
    /// How many documents each accuracy is measured on, over all folds.
    pub tested: usize,
    /// The number of folds; 1 for a separate test set.
    pub folds: usize,
    /// The accuracy of always naming the commonest label.
    pub baseline: f64,
    /// Counts of words, chosen by information gain.
    pub words: Results,
    /// All else, unless only the grid was asked for.
    pub comparisons: Option<Comparisons>,
}

/// Naive Bayes and k-NN on one kind of vector.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Results {
    /// Multinomial naive Bayes, with 1 added to each count.
    pub bayes: Curve,
    /// Euclidean k-NN with a majority vote. It has no k where it was not run.
    pub knn: NeighbourGrid,
}

/// The kinds of vector that are compared with counts of words, and the chosen classifier.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Comparisons {
    /// Counts of pairs of words.
    pub pairs: Results,
    /// Counts of triples of words.
    pub triples: Results,
    /// Counts of words and pairs together.
    pub words_and_pairs: Results,
    /// Whether each word is there.
    pub binary: Results,
    /// Counts of clusters of the 1,000 best words.
    pub clusters: Results,
    /// Those words, each with its information gain in bits.
    pub best_words: Vec<(String, f32)>,
    /// The clusters themselves, at the size that the report found enough.
    pub word_clusters: Vec<WordCluster>,
    /// The recipe's results.
    pub evaluation: Evaluation,
}

impl Dataset<'_> {
    /// Runs the experiments, and evaluates `recipe`; with `grid_only`, just naive Bayes and k-NN on
    /// words. `progress` is told the stage and the share of the work that is done.
    pub fn experiment(
        &self,
        recipe: &ClassifierOptions,
        grid_only: bool,
        progress: &mut dyn FnMut(&'static str, f32),
    ) -> Result<Findings> {
        recipe.check()?;
        let mut splits = self.splits()?;
        let most = MAX_TESTED / splits.len();
        for Split { tested, .. } in splits.iter_mut().filter(|it| it.tested.len() > most) {
            Random::new(self.seed).shuffle(tested);
            tested.truncate(most);
        }
        progress("Reading texts", 0.0);
        let corpus = self.corpus(!recipe.no_stemming);
        let words = ngram_counts(&corpus, 1..=1, 1);
        let (mut begun, stages) = (0.0, if grid_only { 1.0 } else { 7.0 });
        let mut run = |stage, counts: &_, vocabulary, neighbours| {
            begun += 1.0;
            let sweep = Sweep { data: self, counts, vocabulary, neighbours };
            sweep.run(&splits, &mut |done| progress(stage, (begun - 1.0 + done) / stages))
        };
        let mut findings = Findings {
            documents: self.documents.len(),
            labels: self.label_names.len(),
            tested: splits.iter().map(|it| it.tested.len()).sum(),
            folds: splits.len(),
            baseline: self.baseline(&splits),
            words: run("Words", &words, Vocabulary::Counts, NeighbourGrid::MAX_K),
            comparisons: None,
        };
        if !grid_only {
            let (best_words, word_clusters) = self.word_clusters(&corpus, &words);
            let runs = |lengths| ngram_counts(&corpus, lengths, 1);
            findings.comparisons = Some(Comparisons {
                pairs: run(
                    "Pairs of words",
                    &runs(2..=2),
                    Vocabulary::Counts,
                    NeighbourGrid::MAX_K,
                ),
                triples: run("Triples of words", &runs(3..=3), Vocabulary::Counts, 0),
                words_and_pairs: run("Words and pairs", &runs(1..=2), Vocabulary::Counts, 0),
                binary: run("Binary vectors", &words, Vocabulary::Presence, 1),
                clusters: run("Word clusters", &words, Vocabulary::Clusters, 1),
                best_words,
                word_clusters,
                evaluation: self.evaluate(recipe, &mut |done| {
                    progress("Confusion matrix", (6.0 + done) / stages)
                })?,
            });
        }
        Ok(findings)
    }

    /// The labels of the documents that some split trains on.
    fn training_labels(&self) -> Vec<Option<crate::ids::LabelId>> {
        Split::new(&self.labels, self.apart.clone().collect()).training
    }
}

impl Findings {
    /// `vectors,method,k,size,accuracy,spread` for every point of every plot.
    pub fn to_csv(&self) -> String {
        let mut all = vec![("words", &self.words)];
        if let Some(it) = &self.comparisons {
            all.extend([
                ("pairs", &it.pairs),
                ("triples", &it.triples),
                ("words and pairs", &it.words_and_pairs),
            ]);
            all.extend([("binary", &it.binary), ("clusters", &it.clusters)]);
        }
        let mut table = CsvWriter::new(&["vectors", "method", "k", "size", "accuracy", "spread"]);
        for (vectors, results) in all {
            let knn = results
                .knn
                .0
                .iter()
                .zip(1..)
                .map(|(curve, k): (_, usize)| ("knn", k.to_string(), curve));
            for (method, k, curve) in
                [("naive-bayes", String::new(), &results.bayes)].into_iter().chain(knn)
            {
                for (at, size) in curve.sizes.iter().enumerate() {
                    let [accuracy, spread] =
                        [curve.accuracy[at], curve.spread[at]].map(|it| format!("{it:.4}"));
                    table.push(&[vectors, method, &k, &size.to_string(), &accuracy, &spread]);
                }
            }
        }
        table.finish()
    }

    /// Every figure and every verdict, as JSON.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Whole<'a> {
            claims: Vec<Claim>,
            #[serde(flatten)]
            findings: &'a Findings,
        }
        serde_json::to_string(&Whole { claims: self.claims(), findings: self })
            .expect("all fields are plain")
            + "\n"
    }
}

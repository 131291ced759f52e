//! Every choice between a text and its predicted label.

use serde::{Deserialize, Serialize};

use super::{Bayes, Metric, Neighbours, Split, Svm, Vote, blend, leaders};
use crate::error::OptionError;
use crate::features::{Reduction, labelled_idf};
use crate::ids::LabelId;
use crate::sparse::Sparse;
use crate::text::{LONGEST_NGRAM, Representation};
use crate::{Result, parallel};

/// A kind of classifier.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ClassifierMethod"))]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// The scores of the SVM and of complement naive Bayes, added
    #[default]
    Blend,
    /// A linear support vector machine for each label
    Svm,
    /// Multinomial naive Bayes
    #[cfg_attr(feature = "cli", value(aliases = ["nb", "bayes", "multinomial"]))]
    NaiveBayes,
    /// Complement naive Bayes
    #[cfg_attr(feature = "cli", value(aliases = ["cnb", "complement"]))]
    ComplementBayes,
    /// A vote of the k nearest neighbours
    #[cfg_attr(feature = "cli", value(alias = "k-nn"))]
    Knn,
}

/// How to classify. The command line and JavaScript share these names.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct ClassifierOptions {
    /// The classifier
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t, ignore_case = true))]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ClassifierMethod"))]
    pub method: Method,
    /// What vectors hold (default: tf for naive-bayes, otherwise tf-idf)
    #[cfg_attr(feature = "cli", arg(long, value_enum, ignore_case = true))]
    pub representation: Option<Representation>,
    /// Count runs of up to N words as terms (default: 1)
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub ngrams: Option<usize>,
    /// Keep the forms of a word apart
    #[cfg_attr(feature = "cli", arg(long))]
    pub no_stemming: bool,
    /// How to shrink the vocabulary.
    #[cfg_attr(feature = "cli", command(flatten))]
    pub reduction: Reduction,
    /// For knn: the number of neighbours (default: 30)
    #[cfg_attr(feature = "cli", arg(short, long, value_name = "N"))]
    pub k: Option<usize>,
    /// For knn: the distance (default: cosine)
    #[cfg_attr(feature = "cli", arg(long, value_enum, ignore_case = true))]
    pub metric: Option<Metric>,
    /// For knn: what a neighbour's vote counts (default: weighted)
    #[cfg_attr(feature = "cli", arg(long, value_enum, ignore_case = true))]
    pub vote: Option<Vote>,
    /// For naive Bayes: what is added to every total (default: 1)
    #[cfg_attr(feature = "cli", arg(long, value_name = "ALPHA"))]
    pub smoothing: Option<f32>,
    /// For the SVM: the price of a document inside the margin (default: 1)
    #[cfg_attr(feature = "cli", arg(long, value_name = "C"))]
    pub cost: Option<f32>,
}

impl ClassifierOptions {
    /// Refuses values that are out of range, and options that the method would ignore.
    pub fn check(&self) -> Result<()> {
        use Method::{Blend, ComplementBayes, Knn, NaiveBayes, Svm};
        let (knn, method) = (self.method == Knn, self.method);
        let bayes = matches!(method, NaiveBayes | ComplementBayes);
        let misplaced: [(_, _, &[_]); _] = [
            ("k", self.k.is_some() && !knn, &["knn"]),
            ("metric", self.metric.is_some() && !knn, &["knn"]),
            ("vote", self.vote.is_some() && !knn, &["knn"]),
            ("smoothing", self.smoothing.is_some() && !bayes, &["naive-bayes", "complement-bayes"]),
            ("cost", self.cost.is_some() && method != Svm, &["svm"]),
            (
                "representation",
                self.representation() != Representation::TfIdf && method == Blend,
                &["svm", "naive-bayes", "complement-bayes", "knn"],
            ),
        ];
        if let Some((option, _, methods)) = misplaced.into_iter().find(|it| it.1) {
            return Err(OptionError::WrongMethod { option, methods }.into());
        }
        OptionError::unless_within("ngrams", self.ngrams.unwrap_or(1), 1..=LONGEST_NGRAM)?;
        OptionError::unless_within("k", self.k.unwrap_or(1), 1..=1000)?;
        OptionError::unless_within("smoothing", self.smoothing.unwrap_or(1.0), 0.000_001..=1000.0)?;
        OptionError::unless_within("cost", self.cost.unwrap_or(1.0), 0.001..=1000.0)?;
        self.reduction.check()
    }

    fn representation(&self) -> Representation {
        let usual = if self.method == Method::NaiveBayes {
            Representation::Tf
        } else {
            Representation::TfIdf
        };
        self.representation.unwrap_or(usual)
    }

    /// Trains on a split of `counts`, and gives the label of each of its tested rows.
    pub fn predict(&self, counts: &Sparse, split: &Split) -> Vec<LabelId> {
        let Split { training: labels, tested } = split;
        let reduced = (self.reduction != Reduction::default())
            .then(|| self.reduction.fit(counts, labels).apply(counts));
        let counts = reduced.as_ref().unwrap_or(counts);
        let vectors = self.representation().of(counts, &labelled_idf(counts, labels));
        let svm = |cost| {
            let probes = tested.iter().map(|&row| vectors.row(row).iter());
            Svm::train(
                &vectors,
                labels,
                cost,
                Svm::TOLERANCE,
                &Sparse::from_rows(vectors.width(), probes),
            )
        };
        let by_scores = |scores: &(dyn Fn(usize) -> Vec<f32> + Sync)| {
            let best = |probe| leaders::<1>(&scores(probe)).first().map_or(LabelId(0), |it| it.0);
            parallel::map(tested.len(), best)
        };
        let by_bayes = |bayes: Bayes| by_scores(&|probe| bayes.scores(vectors.row(tested[probe])));
        let smoothing = self.smoothing.unwrap_or(1.0);
        match self.method {
            Method::Blend => {
                let bayes = || Bayes::complement(&vectors, labels, blend::SMOOTHING);
                let (svm, bayes) = parallel::join(|| svm(blend::COST), bayes);
                by_scores(&|probe| {
                    blend::scores(&bayes, vectors.row(tested[probe]), svm.scores(probe))
                })
            }
            Method::Svm => {
                let svm = svm(self.cost.unwrap_or(1.0));
                by_scores(&|probe| svm.scores(probe).collect())
            }
            Method::NaiveBayes => by_bayes(Bayes::multinomial(&vectors, labels, smoothing)),
            Method::ComplementBayes => by_bayes(Bayes::complement(&vectors, labels, smoothing)),
            Method::Knn => {
                let whole = [vectors.width()];
                let index =
                    Neighbours::new(&vectors, labels, self.metric.unwrap_or_default(), &whole);
                let votes = index.search(tested, self.k.unwrap_or(30), |_, nearest, ballot| {
                    ballot
                        .leaders(nearest, self.vote.unwrap_or_default())
                        .last()
                        .unwrap_or_default()
                });
                votes.concat()
            }
        }
    }
}

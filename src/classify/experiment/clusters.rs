//! The word clusters themselves, to be read.

use serde::Serialize;

use super::CLUSTERED_TERMS;
use crate::classify::{Dataset, leaders};
use crate::features::{distributional_clusters, information_gain, label_totals, ranking};
use crate::sparse::Sparse;
use crate::text::Corpus;

/// The number of dimensions that the report found enough.
const CLUSTERS: usize = 50;

/// Words that spread over the labels alike.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct WordCluster {
    /// The label under which they are used most.
    pub label: String,
    /// That label's share of their uses.
    pub share: f64,
    /// The words, from the highest information gain down.
    pub words: Vec<String>,
}

impl Dataset<'_> {
    /// The best words of all training documents with their gains, and their clusters by label
    /// and then from the purest down.
    pub(super) fn word_clusters(
        &self,
        corpus: &Corpus,
        counts: &Sparse,
    ) -> (Vec<(String, f32)>, Vec<WordCluster>) {
        let (labels, spellings) = (self.training_labels(), corpus.spellings());
        let (totals, mut terms) = (label_totals(counts, &labels), ranking(counts, &labels));
        terms.truncate(CLUSTERED_TERMS);
        let describe = |terms: Vec<usize>| {
            let mut uses = vec![0.0; totals.width()];
            terms
                .iter()
                .flat_map(|&term| totals.row(term).iter())
                .for_each(|(label, it)| uses[label] += it);
            let (label, most) = leaders::<1>(&uses)[0];
            let words = terms.iter().map(|&term| spellings[term].to_lowercase()).collect();
            let share = f64::from(most / uses.iter().sum::<f32>());
            (label, WordCluster { label: self.label_names[label.index()].into(), share, words })
        };
        let mut clusters: Vec<_> =
            distributional_clusters(&totals, &terms, CLUSTERS).into_iter().map(describe).collect();
        clusters.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.share.total_cmp(&a.1.share)));
        let gains = information_gain(counts, &labels);
        let best = terms.iter().map(|&term| (spellings[term].to_lowercase(), gains[term]));
        (best.collect(), clusters.into_iter().map(|it| it.1).collect())
    }
}

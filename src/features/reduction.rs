//! From the whole vocabulary to the best terms, to clusters of terms, or to one after the other.

use serde::{Deserialize, Serialize};

use super::{best_first, distributional_clusters, information_gain, label_totals};
use crate::Result;
use crate::error::OptionError;
use crate::ids::LabelId;
use crate::sparse::{Accumulator, Sparse};

/// How to shrink a vocabulary. With neither step, every term of the labelled documents stays.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct Reduction {
    /// Keep only the N terms with most information gain about the labels
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub select: Option<usize>,
    /// Merge the terms into N clusters, each of terms that spread over the labels alike
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub clusters: Option<usize>,
}

impl Reduction {
    /// The most clusters: their merge costs take memory by the square.
    pub const MAX_CLUSTERS: usize = 2000;

    /// Refuses sizes that are out of range.
    pub fn check(self) -> Result<()> {
        OptionError::unless_within("select", self.select.unwrap_or(1), 1..=u32::MAX as usize)?;
        OptionError::unless_within("clusters", self.clusters.unwrap_or(1), 1..=Self::MAX_CLUSTERS)
    }

    /// The smaller vocabulary, learned from the labelled rows.
    pub fn fit(self, counts: &Sparse, labels: &[Option<LabelId>]) -> Projection {
        let mut terms = ranking(counts, labels);
        terms.truncate(self.select.unwrap_or(usize::MAX));
        match self.clusters {
            Some(count) => Projection::onto_clusters(
                counts.width(),
                &distributional_clusters(&label_totals(counts, labels), &terms, count),
            ),
            None => Projection::onto_terms(counts.width(), &terms),
        }
    }
}

/// Every term that a labelled row has, from the highest information gain down.
pub fn ranking(counts: &Sparse, labels: &[Option<LabelId>]) -> Vec<usize> {
    let mut gains = information_gain(counts, labels);
    for (row, _) in counts.rows().zip(labels).filter(|(_, label)| label.is_some()) {
        for (term, _) in row.iter().filter(|&(_, count)| count > 0.0) {
            gains[term] = gains[term].max(f32::MIN_POSITIVE);
        }
    }
    best_first(&gains)
}

/// Where each term goes in a smaller vocabulary.
#[derive(Debug, Clone, PartialEq)]
pub struct Projection {
    columns: Vec<Option<u32>>,
    width: usize,
}

impl Projection {
    /// Keeps `terms` of a vocabulary of `width`, in that order.
    pub fn onto_terms(width: usize, terms: &[usize]) -> Self {
        Self::new(width, terms.chunks(1))
    }

    /// Makes one column of each cluster.
    pub fn onto_clusters(width: usize, clusters: &[Vec<usize>]) -> Self {
        Self::new(width, clusters.iter().map(Vec::as_slice))
    }

    fn new<'a>(width: usize, groups: impl ExactSizeIterator<Item = &'a [usize]>) -> Self {
        let mut projection = Self { columns: vec![None; width], width: groups.len() };
        for (column, terms) in groups.enumerate() {
            terms.iter().for_each(|&term| projection.columns[term] = Some(column as u32));
        }
        projection
    }

    /// The column that a term goes to, if it is kept.
    pub fn column(&self, term: usize) -> Option<usize> {
        self.columns[term].map(|column| column as usize)
    }

    /// `counts` in the smaller vocabulary, columns ascending.
    pub fn apply(&self, counts: &Sparse) -> Sparse {
        Sparse::from_ranges(counts.height(), self.width, |rows, projected| {
            let mut sum = Accumulator::new(self.width);
            for row in rows {
                let kept =
                    counts.row(row).iter().filter_map(|(term, n)| Some((self.column(term)?, n)));
                kept.for_each(|(column, count)| sum.add(column, count));
                sum.sort();
                projected.push_row(sum.drain());
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terms_of_unlabelled_rows_are_dropped_and_alike_terms_are_added_up() {
        let rows = [
            vec![(0, 2.0), (1, 3.0), (3, 1.0)],
            vec![(2, 1.0), (3, 1.0)],
            vec![(0, 1.0), (4, 9.0)],
        ];
        let counts = Sparse::from_rows(5, rows);
        let labels = [Some(LabelId(0)), Some(LabelId(1)), None];
        assert_eq!(ranking(&counts, &labels), [0, 1, 2, 3]);
        let projection = Reduction { select: Some(3), clusters: Some(2) }.fit(&counts, &labels);
        let expected = Sparse::from_rows(2, [vec![(0, 5.0)], vec![(1, 1.0)], vec![(0, 1.0)]]);
        assert_eq!(projection.apply(&counts), expected);
    }
}

//! Measures naive Bayes and k-NN over a ladder of vocabulary sizes.

use ndarray::{Array2, Axis, stack};

use super::{CLUSTERED_TERMS, Curve, NeighbourGrid, Results};
use crate::classify::evaluation::share;
use crate::classify::{Bayes, Dataset, Metric, Neighbours, Split, Vote, leaders};
use crate::features::{Projection, distributional_clusters, label_totals, labelled_idf, ranking};
use crate::parallel;
use crate::sparse::Sparse;
use crate::text::Representation;

const LADDER: [usize; 16] =
    [1, 2, 5, 10, 20, 50, 100, 200, 300, 500, 1000, 2000, 5000, 10_000, 20_000, 100_000];

/// What a vocabulary of some size is made of.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Vocabulary {
    /// That many of the best terms, counted.
    Counts,
    /// The same, each 0 or 1.
    Presence,
    /// That many clusters of the best [`CLUSTERED_TERMS`].
    Clusters,
}

/// One kind of vector, to be measured.
pub struct Sweep<'a> {
    pub data: &'a Dataset<'a>,
    pub counts: &'a Sparse,
    pub vocabulary: Vocabulary,
    /// The highest k to try.
    pub neighbours: usize,
}

impl Sweep<'_> {
    pub fn run(&self, splits: &[Split], progress: &mut dyn FnMut(f32)) -> Results {
        let sizes = self.sizes();
        let mut tables = Vec::new();
        for batch in splits.chunks(parallel::threads()) {
            progress(tables.len() as f32 / splits.len() as f32);
            tables.extend(parallel::map(batch.len(), |at| self.measure(&batch[at], &sizes)));
        }
        let views: Vec<_> = tables.iter().map(|it: &Array2<f64>| it.view()).collect();
        let all = stack(Axis(0), &views).expect("every split has the same sizes");
        let mut curves: Vec<Curve> = all
            .axis_iter(Axis(2))
            .map(|it| Curve::new(&sizes, it, splits[0].tested.len()))
            .collect();
        Results { bayes: curves.remove(0), knn: NeighbourGrid(curves) }
    }

    /// The ladder, ending at the whole vocabulary. A fold that has fewer terms uses all that it has.
    fn sizes(&self) -> Vec<usize> {
        let known = labelled_idf(self.counts, &self.data.training_labels())
            .iter()
            .filter(|&&it| it > 0.0)
            .count();
        let whole = if self.vocabulary == Vocabulary::Clusters {
            known.min(CLUSTERED_TERMS)
        } else {
            known
        };
        LADDER.into_iter().filter(|&size| 4 * size < 3 * whole).chain([whole.max(1)]).collect()
    }

    /// Accuracies: a row for each size, with naive Bayes first and then each k.
    fn measure(&self, split: &Split, sizes: &[usize]) -> Array2<f64> {
        let (counts, mut ranked) = (self.counts, ranking(self.counts, &split.training));
        if self.vocabulary == Vocabulary::Clusters {
            ranked.truncate(CLUSTERED_TERMS);
        }
        let best_first = Projection::onto_terms(counts.width(), &ranked).apply(counts);
        let rows = match self.vocabulary {
            Vocabulary::Counts => self.classify(&best_first, split, sizes),
            Vocabulary::Presence => self.classify(
                &Representation::Binary.of(&best_first, &vec![1.0; ranked.len()]),
                split,
                sizes,
            ),
            Vocabulary::Clusters => {
                let (totals, terms) =
                    (label_totals(&best_first, &split.training), Vec::from_iter(0..ranked.len()));
                let at_size = |at: usize| {
                    let clusters = distributional_clusters(&totals, &terms, sizes[at]);
                    self.classify(
                        &Projection::onto_clusters(terms.len(), &clusters).apply(&best_first),
                        split,
                        &sizes[at..=at],
                    )
                };
                parallel::map(sizes.len(), at_size).concat()
            }
        };
        Array2::from_shape_fn((sizes.len(), 1 + self.neighbours), |(size, at)| {
            share(rows[size][at], split.tested.len())
        })
    }

    /// For each size, how many tested rows each classifier gets right with that many first columns.
    fn classify(&self, vectors: &Sparse, split: &Split, sizes: &[usize]) -> Vec<Vec<usize>> {
        let mut right = parallel::map(sizes.len(), |at| {
            let rows = vectors.rows().map(|row| row.iter().take_while(|it| it.0 < sizes[at]));
            let vectors = Sparse::from_rows(sizes[at].min(vectors.width()), rows);
            let bayes = Bayes::multinomial(&vectors, &split.training, 1.0);
            let predicted =
                split.tested.iter().map(|&row| leaders::<1>(&bayes.scores(vectors.row(row)))[0].0);
            let mut right = vec![0; 1 + self.neighbours];
            right[0] = self.data.right(split, predicted);
            right
        });
        if self.neighbours > 0 {
            let index = Neighbours::new(vectors, &split.training, Metric::Euclidean, sizes);
            // Bit k − 1 says whether k neighbours are right. Past the training set, all of it votes.
            let outcomes = index.search(&split.tested, self.neighbours, |row, nearest, ballot| {
                let is_right = ballot
                    .leaders(nearest, Vote::Majority)
                    .map(|it| Some(it) == self.data.labels[row]);
                is_right.enumerate().fold(0u128, |bits, (at, is_right)| {
                    if is_right { bits | u128::MAX << at } else { bits & !(u128::MAX << at) }
                })
            });
            for by_size in outcomes {
                for (right, bits) in right.iter_mut().zip(by_size) {
                    right[1..]
                        .iter_mut()
                        .enumerate()
                        .for_each(|(at, it)| *it += usize::from(bits >> at & 1 == 1));
                }
            }
        }
        right
    }
}

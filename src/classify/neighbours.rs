//! k nearest neighbours, for a whole ladder of vocabulary sizes in one search.
//!
//! With the terms in order of merit, each vocabulary is the one before it plus some terms. So inner
//! products are summed once, through an inverted index, and the nearest are picked at each size.

use multiversion::multiversion;
use serde::{Deserialize, Serialize};

use crate::ids::LabelId;
use crate::parallel;
use crate::random::Random;
use crate::sparse::{Row, Sparse};

/// How far apart two vectors are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Metric {
    /// The length of their difference
    Euclidean,
    /// One minus the cosine of their angle
    #[default]
    Cosine,
}

/// What each neighbour's vote counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Vote {
    /// All the same
    Majority,
    /// One over its distance
    #[default]
    Weighted,
}

/// A training vector near another vector.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Neighbour {
    /// Its label.
    pub label: LabelId,
    /// How far away it is.
    pub distance: f32,
}

/// Counts votes, nearest neighbour first.
#[derive(Debug, Clone)]
pub struct Ballot(Vec<f32>);

impl Ballot {
    /// The label that leads after each vote. In a tie it is the one that got there first.
    pub fn leaders(&mut self, nearest: &[Neighbour], vote: Vote) -> impl Iterator<Item = LabelId> {
        nearest.iter().for_each(|it| self.0[it.label.index()] = 0.0);
        let mut leader = (LabelId(0), 0.0);
        nearest.iter().map(move |it| {
            let votes = &mut self.0[it.label.index()];
            *votes += if vote == Vote::Weighted { 1.0 / it.distance.max(1e-12) } else { 1.0 };
            if *votes > leader.1 {
                leader = (it.label, *votes);
            }
            leader.0
        })
    }
}

/// The training vectors, indexed for search.
#[derive(Debug, Clone)]
pub struct Neighbours<'a> {
    vectors: &'a Sparse,
    metric: Metric,
    sizes: &'a [usize],
    /// The training vectors' labels. They are shuffled, so that of equally near vectors it is not
    /// those of the file's first label that win.
    labels: Vec<LabelId>,
    /// Terms by training vectors.
    postings: Sparse,
    /// The rows of `postings` that are so full that adding them whole is quicker; the rest are empty.
    dense: Vec<Vec<f32>>,
    /// For each size, each training vector's squared length or, for the cosine, −1 over its length.
    norms: Vec<Vec<f32>>,
}

impl<'a> Neighbours<'a> {
    /// Indexes the labelled rows of `vectors`, whose columns ascend. Each of the ascending `sizes`
    /// names a vocabulary: that many of the first columns.
    pub fn new(
        vectors: &'a Sparse,
        labels: &[Option<LabelId>],
        metric: Metric,
        sizes: &'a [usize],
    ) -> Self {
        let mut rows: Vec<(usize, LabelId)> =
            labels.iter().enumerate().filter_map(|(row, label)| Some((row, (*label)?))).collect();
        Random::new(0).shuffle(&mut rows);
        let training =
            Sparse::from_rows(vectors.width(), rows.iter().map(|it| vectors.row(it.0).iter()));
        let norms = parallel::map(sizes.len(), |size| {
            let squares = training.rows().map(|row| {
                row.iter().take_while(|it| it.0 < sizes[size]).map(|it| it.1 * it.1).sum::<f32>()
            });
            squares
                .map(|it| if metric == Metric::Cosine { -inverse_root(it) } else { it })
                .collect()
        });
        let labels = rows.iter().map(|it| it.1).collect();
        let postings = training.transpose();
        let spell_out = |row: Row<'_>| {
            let mut dense = Vec::new();
            if 8 * row.len() > rows.len() {
                dense.resize(rows.len(), 0.0);
                row.iter().for_each(|(at, value)| dense[at] = value);
            }
            dense
        };
        Self {
            vectors,
            metric,
            sizes,
            labels,
            dense: postings.rows().map(spell_out).collect(),
            postings,
            norms,
        }
    }

    /// `judge(row, nearest, ballot)` for each of `rows` at each size, where `nearest` holds the `k`
    /// nearest training vectors, nearest first. The result is indexed by row and then by size.
    pub fn search<T: Send>(
        &self,
        rows: &[usize],
        k: usize,
        judge: impl Fn(usize, &[Neighbour], &mut Ballot) -> T + Sync + Send,
    ) -> Vec<Vec<T>> {
        let label_count = self.labels.iter().map(|label| label.index() + 1).max().unwrap_or(0);
        let parts = parallel::map_ranges(rows.len(), 32, |range| {
            let mut ballot = Ballot(vec![0.0; label_count]);
            let mut picker = Picker::new(self.labels.len(), k);
            let mut dots = vec![0.0; self.labels.len()];
            let search = |&row: &usize| {
                dots.fill(0.0);
                let (mut entries, mut square) = (self.vectors.row(row).iter().peekable(), 0.0);
                let at_size = |(&size, norms): (&usize, &Vec<f32>)| {
                    while let Some((term, value)) = entries.next_if(|it| it.0 < size) {
                        square += value * value;
                        add_term(&mut dots, self.postings.row(term), &self.dense[term], value);
                    }
                    let nearest = picker.pick(&dots, norms, self.metric);
                    let nearest = nearest.map(|(at, key)| self.neighbour(at, key, square));
                    judge(row, &nearest.collect::<Vec<_>>(), &mut ballot)
                };
                self.sizes.iter().zip(&self.norms).map(at_size).collect()
            };
            rows[range].iter().map(search).collect::<Vec<_>>()
        });
        parts.into_iter().flatten().collect()
    }

    fn neighbour(&self, at: usize, key: f32, square: f32) -> Neighbour {
        let distance = match self.metric {
            Metric::Euclidean => (square + key).max(0.0).sqrt(),
            Metric::Cosine => (1.0 + key * inverse_root(square)).max(0.0),
        };
        Neighbour { label: self.labels[at], distance }
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn add_term(dots: &mut [f32], postings: Row<'_>, dense: &[f32], factor: f32) {
    if dense.is_empty() {
        postings.iter().for_each(|(at, value)| dots[at] += factor * value);
    } else {
        dots.iter_mut().zip(dense).for_each(|(dot, value)| *dot += factor * value);
    }
}

fn inverse_root(square: f32) -> f32 {
    if square > 0.0 { 1.0 / square.sqrt() } else { 0.0 }
}

/// Finds the k smallest of many keys without sorting them.
///
/// The keys are dealt out to lanes. The k-th smallest of the lanes' minima is at least the k-th
/// smallest key, and seldom much more, so few keys below it are left to sort.
struct Picker {
    k: usize,
    /// A key orders the training vectors as their distance does. Padded with infinity.
    keys: Vec<f32>,
    minima: Vec<f32>,
    /// A key's bits, made to order as it does, above its position.
    found: Vec<u64>,
}

/// The keys that are tested against the bound at once. With 32, Rust 1.100 optimises `gather` into
/// WebAssembly that picks the wrong keys.
const RUN: usize = 16;
/// The lanes whose minima are held in registers at once.
const GROUP: usize = 64;

impl Picker {
    fn new(count: usize, k: usize) -> Self {
        let k = k.min(count);
        let lanes = (2 * k).max(1).next_multiple_of(GROUP);
        let keys = vec![f32::INFINITY; count.next_multiple_of(lanes)];
        Self { k, keys, minima: vec![0.0; lanes], found: Vec::new() }
    }

    /// The positions and keys of the nearest, nearest first; of equal ones, the earliest.
    fn pick(
        &mut self,
        dots: &[f32],
        norms: &[f32],
        metric: Metric,
    ) -> impl Iterator<Item = (usize, f32)> {
        self.found.clear();
        if self.k > 0 {
            deal(dots, norms, metric, &mut self.keys, &mut self.minima);
            let bound = *self.minima.select_nth_unstable_by(self.k - 1, f32::total_cmp).1;
            gather(&self.keys, bound, self.k, &mut self.found);
            self.found.sort_unstable();
        }
        self.found.iter().take(self.k).map(|&it| it as u32 as usize).map(|at| (at, self.keys[at]))
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn deal(dots: &[f32], norms: &[f32], metric: Metric, keys: &mut [f32], minima: &mut [f32]) {
    let cells = keys.iter_mut().zip(dots.iter().zip(norms));
    // Adding 0 turns −0 into 0, so that the two tie.
    match metric {
        Metric::Euclidean => cells.for_each(|(key, (dot, norm))| *key = norm - 2.0 * dot + 0.0),
        Metric::Cosine => cells.for_each(|(key, (dot, norm))| *key = norm * dot + 0.0),
    }
    let (keys, minima) = (keys.as_chunks::<GROUP>().0, minima.as_chunks_mut::<GROUP>().0);
    let groups = minima.len();
    for (group, minima) in minima.iter_mut().enumerate() {
        let mut least = [f32::INFINITY; GROUP];
        for keys in keys[group..].iter().step_by(groups) {
            for (least, &key) in least.iter_mut().zip(keys) {
                *least = if *least < key { *least } else { key };
            }
        }
        *minima = least;
    }
}

/// Collects the keys below `bound`, and enough of those equal to it. With few terms, thousands are.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn gather(keys: &[f32], mut bound: f32, k: usize, found: &mut Vec<u64>) {
    let mut inclusive = true;
    for (run, keys) in keys.as_chunks::<RUN>().0.iter().enumerate() {
        if !keys.iter().fold(false, |any, &key| any | (key <= bound)) {
            continue;
        }
        let mut hits = 0u32;
        for (lane, &key) in keys.iter().enumerate() {
            hits |= u32::from(key <= bound) << lane;
        }
        while hits != 0 {
            let lane = hits.trailing_zeros() as usize;
            let bits = keys[lane].to_bits();
            let ordered = if bits >> 31 == 0 { bits | 1 << 31 } else { !bits };
            found.push(u64::from(ordered) << 32 | (run * RUN + lane) as u64);
            hits &= hits - 1;
        }
        if inclusive && found.len() >= k {
            (bound, inclusive) = (bound.next_down(), false);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_finds_the_distances_of_a_full_sort_at_every_size() {
        let mut random = Random::new(2);
        let dense: Vec<Vec<f32>> = (0..700)
            .map(|_| (0..12).map(|_| random.below(7).saturating_sub(3) as f32).collect())
            .collect();
        let rows = dense.iter().map(|row| row.iter().copied().enumerate().filter(|it| it.1 > 0.0));
        let vectors = Sparse::from_rows(12, rows);
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        let (sizes, tested) = ([1, 4, 12], [690, 695, 699]);
        for (metric, training, k) in
            [(Metric::Euclidean, 690, 70), (Metric::Cosine, 690, 5), (Metric::Cosine, 9, 30)]
        {
            let labels: Vec<_> =
                (0..700).map(|row| (row < training).then_some(LabelId(0))).collect();
            let index = Neighbours::new(&vectors, &labels, metric, &sizes);
            let found = index.search(&tested, k, |_, nearest, _| nearest.to_vec());
            for (&row, by_size) in tested.iter().zip(found) {
                for (&size, nearest) in sizes.iter().zip(by_size) {
                    let a = &dense[row][..size];
                    let distance = |b: &[f32]| match metric {
                        Metric::Euclidean => (dot(a, a) + dot(b, b) - 2.0 * dot(a, b)).sqrt(),
                        Metric::Cosine => 1.0 - dot(a, b) / (dot(a, a) * dot(b, b)).sqrt().max(1.0),
                    };
                    let mut all: Vec<f32> =
                        dense[..training].iter().map(|b| distance(&b[..size])).collect();
                    all.sort_by(f32::total_cmp);
                    assert_eq!(nearest.len(), k.min(training));
                    assert!(
                        nearest
                            .iter()
                            .zip(all)
                            .all(|(it, plain)| (it.distance - plain).abs() < 1e-5)
                    );
                }
            }
        }
    }

    #[test]
    fn a_near_neighbour_outweighs_two_far_ones_only_in_a_weighted_vote() {
        let nearest = [(1, 0.1), (0, 0.5), (0, 0.6)]
            .map(|(label, distance)| Neighbour { label: LabelId(label), distance });
        let mut ballot = Ballot(vec![0.0; 2]);
        let mut leaders = |vote| ballot.leaders(&nearest, vote).map(|it| it.0).collect::<Vec<_>>();
        assert_eq!(
            (leaders(Vote::Majority), leaders(Vote::Weighted)),
            (vec![1, 1, 0], vec![1, 1, 1])
        );
    }
}

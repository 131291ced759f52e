//! The nearest neighbours of dense vectors, in time close to linear in their number.

use super::graph::{choices, keep_heaviest, push_heaviest};
use super::lanes::{BLOCK, Lanes, multiply};
use crate::parallel;
use crate::random::Random;
use crate::sparse::Sparse;

/// Groups up to this size are searched in full.
const LEAF: usize = 1024;
/// How many times the vectors are split into groups, each time along other directions.
const TREES: usize = 8;

/// How many of its nearest a vector considers, and how many of those it chooses.
const CANDIDATES: usize = 40;
const CHOSEN: usize = 24;
/// What the cosine of two texts' words adds to that of their embeddings.
const WORDS_SHARE: f32 = 0.5;

type Found = Vec<(usize, f32)>;

/// Each vector's nearest, for `dense` vectors of unit length that store every column. Among close
/// candidates, the `sparse` vectors of the same items help to choose: an embedding blurs rare words.
pub fn nearest(dense: &Sparse, sparse: &Sparse, seed: u32) -> Sparse {
    let candidates = search(dense, LEAF, seed);
    Sparse::from_ranges(dense.height(), dense.height(), |rows, graph| {
        let (mut scratch, mut found) = (vec![0.0; sparse.width()], Vec::new());
        for own in rows {
            sparse.row(own).with_dense(&mut scratch, |words| {
                found.extend(candidates.row(own).iter().map(|(other, cosine)| {
                    (other, cosine + WORDS_SHARE * sparse.row(other).dot(words))
                }));
            });
            push_heaviest(graph, &mut found, choices(CHOSEN, dense.height()));
        }
    })
}

/// The candidates by cosine. They are sought in the leaves of random projection trees, or in the
/// whole where that is less work.
fn search(vectors: &Sparse, leaf: usize, seed: u32) -> Sparse {
    let count = vectors.height();
    let (trees, leaf) = if count <= TREES * leaf { (1, count) } else { (TREES, leaf) };
    let mut random = Random::new(seed);
    let mut found = vec![Found::new(); count];
    for _ in 0..trees {
        let mut leaves = Vec::new();
        split(vectors, (0..count).collect(), leaf, &mut random, &mut leaves);
        let runs: Vec<(&[usize], &[usize])> = leaves
            .iter()
            .flat_map(|leaf| leaf.chunks(8 * BLOCK).map(move |run| (run, &leaf[..])))
            .collect();
        let results = parallel::map(runs.len(), |run| compare(vectors, runs[run].0, runs[run].1));
        for (&own, mut more) in leaves.iter().flatten().zip(results.into_iter().flatten()) {
            more.retain(|new| found[own].iter().all(|old| old.0 != new.0));
            found[own].extend(more);
            keep_heaviest(&mut found[own], CANDIDATES);
        }
    }
    let mut graph = Sparse::new(count);
    found.iter_mut().for_each(|found| push_heaviest(&mut graph, found, CANDIDATES));
    graph
}

/// Halves `group` across the line through two of its members, until the parts fit a leaf.
fn split(
    vectors: &Sparse,
    group: Vec<usize>,
    leaf: usize,
    random: &mut Random,
    leaves: &mut Vec<Vec<usize>>,
) {
    if group.len() <= leaf {
        return leaves.push(group);
    }
    let [a, b] = [0; 2].map(|_| vectors.row(group[random.below(group.len())]).values);
    let line: Vec<f32> = a.iter().zip(b).map(|(a, b)| a - b).collect();
    let mut along = parallel::map(group.len(), |at| (vectors.row(group[at]).dot(&line), group[at]));
    along.sort_by(|a, b| a.0.total_cmp(&b.0));
    for half in along.chunks(group.len().div_ceil(2)) {
        split(vectors, half.iter().map(|it| it.1).collect(), leaf, random, leaves);
    }
}

/// For each of `queries`, its nearest among `others`.
fn compare(vectors: &Sparse, queries: &[usize], others: &[usize]) -> Vec<Found> {
    let group = Sparse::from_rows(vectors.width(), others.iter().map(|&it| vectors.row(it).iter()));
    let mut block = vec![Lanes::<BLOCK>::ZERO; vectors.width()];
    let mut cosines = vec![Lanes::ZERO; others.len()];
    let mut found = Vec::new();
    for queries in queries.chunks(BLOCK) {
        for (lane, &query) in queries.iter().enumerate() {
            vectors.row(query).iter().for_each(|(at, value)| block[at].0[lane] = value);
        }
        multiply(&group, &block, &mut cosines);
        for (lane, &query) in queries.iter().enumerate() {
            let all = others.iter().zip(&cosines).map(|(&other, row)| (other, row.0[lane]));
            let mut nearest: Found = all.filter(|&(other, _)| other != query).collect();
            keep_heaviest(&mut nearest, CANDIDATES);
            nearest.shrink_to_fit();
            found.push(nearest);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::som::testing::{exact_nearest, share_found};

    fn cloud(count: usize) -> Sparse {
        let mut random = Random::new(2);
        let mut vectors = Sparse::new(6);
        (0..count).for_each(|_| vectors.push_row((0..6).map(|at| (at, random.unit() - 0.5))));
        vectors.normalize_lengths();
        vectors
    }

    #[test]
    fn a_small_collection_is_searched_in_full() {
        assert_eq!(search(&cloud(300), LEAF, 0), exact_nearest(&cloud(300), CANDIDATES));
    }

    #[test]
    fn trees_find_nearly_what_a_full_search_does() {
        assert!(
            share_found(&search(&cloud(1500), 180, 0), &exact_nearest(&cloud(1500), CANDIDATES))
                > 0.95
        );
    }
}

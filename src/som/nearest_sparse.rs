//! The nearest neighbours of sparse vectors, in time linear in their number.

use super::graph::{choices, keep_heaviest, push_heaviest};
use crate::sparse::{Accumulator, Row, Sparse};

/// How many nearest others each vector chooses.
const NEIGHBOURS: usize = 15;
/// About how many entries of the inverted index are read for one vector.
const BUDGET: f32 = 3000.0;
/// How many of the vectors found there are then scored exactly.
const CANDIDATES: usize = 40;

/// Each vector's nearest by cosine, for positive `vectors` of unit length. A dimension's list in the
/// inverted index is read from its heaviest entry, as far as its share of the vector warrants. In a
/// small collection that is all of it, and the answer is exact.
pub fn nearest(vectors: &Sparse) -> Sparse {
    let postings = by_weight(&vectors.transpose());
    Sparse::from_ranges(vectors.height(), vectors.height(), |rows, graph| {
        let mut overlaps = Accumulator::new(vectors.height());
        let mut scratch = vec![0.0; vectors.width()];
        let mut found = Vec::new();
        for own in rows {
            let vector = vectors.row(own);
            let mut exact = true;
            for (dimension, weight) in vector.iter() {
                let Row { columns, values } = postings.row(dimension);
                let read = columns.len().min(2 + (BUDGET * weight * weight) as usize);
                exact &= read == columns.len();
                overlaps
                    .add_row(Row { columns: &columns[..read], values: &values[..read] }, weight);
            }
            // Most overlaps are slight, and a rising bar turns them away without sorting.
            let mut bar = 0.0;
            for (other, overlap) in overlaps.drain() {
                if overlap > bar && other != own {
                    found.push((other, overlap));
                    if found.len() == 3 * CANDIDATES {
                        keep_heaviest(&mut found, CANDIDATES);
                        bar = found.iter().map(|it| it.1).fold(f32::MAX, f32::min);
                    }
                }
            }
            if !exact {
                keep_heaviest(&mut found, CANDIDATES);
                vector.with_dense(&mut scratch, |dense| {
                    found.iter_mut().for_each(|it| it.1 = vectors.row(it.0).dot(dense));
                });
            }
            push_heaviest(graph, &mut found, choices(NEIGHBOURS, vectors.height()));
        }
    })
}

/// `matrix` with each row's entries from heaviest to lightest.
fn by_weight(matrix: &Sparse) -> Sparse {
    // Positive floats order as their bits do.
    let key = |(at, weight): (usize, f32)| u64::from(!weight.to_bits()) << 32 | at as u64;
    let entry = |key: u64| (key as u32 as usize, f32::from_bits(!(key >> 32) as u32));
    Sparse::from_ranges(matrix.height(), matrix.width(), |rows, sorted| {
        let mut keys = Vec::new();
        for row in rows {
            keys.extend(matrix.row(row).iter().map(key));
            keys.sort_unstable();
            sorted.push_row(keys.drain(..).map(entry));
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::som::testing::{exact_nearest, share_found, topics};

    #[test]
    fn the_index_finds_nearly_what_a_full_search_does() {
        let vectors = topics(2500, 10);
        assert!(share_found(&nearest(&vectors), &exact_nearest(&vectors, NEIGHBOURS)) > 0.9);
    }
}

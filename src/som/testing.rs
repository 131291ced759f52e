//! Data and plain methods that the tests of training share.

use super::graph::push_heaviest;
use crate::random::Random;
use crate::sparse::{Accumulator, Row, Sparse};

/// Positive vectors of unit length. Vector `i` draws most of its dimensions from topic `i % topics`.
pub fn topics(count: usize, topics: usize) -> Sparse {
    let width = 40 * topics;
    let (mut random, mut row) = (Random::new(1), Accumulator::new(width));
    let mut vectors = Sparse::new(width);
    for vector in 0..count {
        for draw in 0..14 {
            let own = 40 * (vector % topics) + random.below(40);
            row.add(if draw < 10 { own } else { random.below(width) }, 0.5 + random.unit());
        }
        row.sort();
        vectors.push_row(row.drain());
    }
    vectors.normalize_lengths();
    vectors
}

pub fn exact_nearest(vectors: &Sparse, count: usize) -> Sparse {
    let mut graph = Sparse::new(vectors.height());
    for (own, row) in vectors.rows().enumerate() {
        let cosines = row.with_dense(&mut vec![0.0; vectors.width()], |it| vectors.times(it));
        let cosines = cosines.into_iter().enumerate();
        push_heaviest(&mut graph, &mut cosines.filter(|it| it.0 != own).collect(), count);
    }
    graph
}

pub fn share_found(found: &Sparse, exact: &Sparse) -> f32 {
    let shared = |(a, b): (Row, Row)| a.columns.iter().filter(|it| b.columns.contains(it)).count();
    found.rows().zip(exact.rows()).map(shared).sum::<usize>() as f32 / exact.entries() as f32
}

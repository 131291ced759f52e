//! K: the graph that ties each vector to its nearest others.

use crate::sparse::{Accumulator, Sparse};

/// The most ties that a vector keeps, counting those who chose it.
const MAX_TIES: usize = 30;

/// How wide a neighbourhood is among `count` vectors, beside the usual one. That would hold much of a
/// small collection, and draw all of it into one heap.
pub fn narrowing(count: usize) -> f32 {
    (count as f32 / 300.0).sqrt().min(1.0)
}

/// How many of `count` vectors each one chooses, where in a large collection it chooses `usual`.
pub fn choices(usual: usize, count: usize) -> usize {
    (usual as f32 * narrowing(count)).ceil() as usize
}

/// Keeps the `count` heaviest entries, in no order. Of equal ones the lower column stays.
pub fn keep_heaviest(entries: &mut Vec<(usize, f32)>, count: usize) {
    if entries.len() > count {
        entries.select_nth_unstable_by(count, |a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        entries.truncate(count);
    }
}

/// Appends the `count` heaviest of `entries` as a row, columns ascending, and empties `entries`.
pub fn push_heaviest(graph: &mut Sparse, entries: &mut Vec<(usize, f32)>, count: usize) {
    keep_heaviest(entries, count);
    entries.sort_unstable_by_key(|&(column, _)| column);
    graph.push_row(entries.drain(..).filter(|&(_, weight)| weight > 0.0));
}

/// A square `graph`, scaled to rows that sum to 1, plus its transpose.
pub fn symmetric(graph: &Sparse) -> Sparse {
    let mut shares = graph.clone();
    shares.normalize_sums();
    let (size, terms) = (graph.height(), [shares.transpose(), shares]);
    Sparse::from_ranges(size, size, |rows, sum| {
        let mut row = Accumulator::new(size);
        for own in rows {
            terms.iter().for_each(|term| row.add_row(term.row(own), 1.0));
            row.sort();
            sum.push_row(row.drain());
        }
    })
}

/// Ties from a graph of nearest neighbours. A choice ties both ways, and strengths are
/// whole numbers up to 63, so that an atlas can store them exactly.
pub fn ties(nearest: &Sparse) -> Sparse {
    let mutual = symmetric(nearest);
    Sparse::from_ranges(mutual.height(), mutual.width(), |rows, graph| {
        let mut entries = Vec::new();
        for row in rows.map(|own| mutual.row(own)) {
            let scale = 63.0 / row.values.iter().copied().fold(0.0, f32::max);
            entries.extend(row.iter().map(|(other, tie)| (other, (scale * tie + 0.5).floor())));
            push_heaviest(graph, &mut entries, MAX_TIES);
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_ties_both_ways_and_a_mutual_one_is_strongest() {
        let nearest = Sparse::from_rows(3, [[(1, 0.9)], [(0, 0.9)], [(0, 0.2)]]);
        let expected = [vec![(1, 63.0), (2, 32.0)], vec![(0, 63.0)], vec![(0, 63.0)]];
        assert_eq!(ties(&nearest), Sparse::from_rows(3, expected));
    }
}

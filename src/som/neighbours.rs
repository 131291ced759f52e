//! K: the graph that ties each vector to its nearest others, in time linear in their number.

use crate::sparse::{Accumulator, Row, Sparse};

/// Keeps the `count` heaviest entries, in no order. Ties go to the lower column.
pub(super) fn keep_heaviest(entries: &mut Vec<(usize, f32)>, count: usize) {
    if entries.len() > count {
        entries.select_nth_unstable_by(count, |a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        entries.truncate(count);
    }
}

/// `matrix` with each row's entries from heaviest to lightest.
fn by_weight(matrix: &Sparse) -> Sparse {
    Sparse::from_ranges(matrix.height(), matrix.width(), |rows, sorted| {
        let mut keys = Vec::new();
        for row in rows {
            // Positive floats order as their bits do.
            keys.extend(
                matrix.row(row).iter().map(|(at, it)| u64::from(!it.to_bits()) << 32 | at as u64),
            );
            keys.sort_unstable();
            sorted.push_row(
                keys.drain(..)
                    .map(|key| (key as u32 as usize, f32::from_bits(!(key >> 32) as u32))),
            );
        }
    })
}

/// Each vector's nearest by cosine. Candidates come from an inverted index of `keys`, of which
/// only the heaviest entries are read; they are then scored exactly.
pub fn nearest(vectors: &Sparse, keys: &Sparse) -> Sparse {
    let (count, budget, candidates) = (15_usize, 2000.0_f32, 40_usize);
    let postings = by_weight(&keys.transpose());
    Sparse::from_ranges(vectors.height(), vectors.height(), |rows, graph| {
        let mut overlaps = Accumulator::new(vectors.height());
        let mut dense = vec![0.0; vectors.width()];
        let mut found = Vec::new();
        for own in rows {
            let total: f32 = keys.row(own).values.iter().map(|it| it * it).sum();
            let mut cut = false;
            for (key, weight) in keys.row(own).iter() {
                let list = postings.row(key);
                let read = list.len().min(2 + (budget * weight * weight / total) as usize);
                cut |= read < list.len();
                overlaps.add_row(
                    Row { columns: &list.columns[..read], values: &list.values[..read] },
                    weight,
                );
            }
            found.extend(overlaps.drain().filter(|&(other, _)| other != own));
            if cut {
                keep_heaviest(&mut found, candidates);
                vectors.row(own).iter().for_each(|(at, value)| dense[at] = value);
                found
                    .iter_mut()
                    .for_each(|(other, cosine)| *cosine = vectors.row(*other).dot(&dense));
                vectors.row(own).iter().for_each(|(at, _)| dense[at] = 0.0);
            }
            keep_heaviest(&mut found, count);
            found.sort_unstable_by_key(|&(other, _)| other);
            graph.push_row(found.drain(..).filter(|&(_, cosine)| cosine > 0.0));
        }
    })
}

/// `graph` plus its transpose, columns ascending.
pub fn symmetric(graph: &Sparse) -> Sparse {
    let transposed = graph.transpose();
    Sparse::from_ranges(graph.height(), graph.width(), |rows, sum| {
        let mut row = Accumulator::new(graph.width());
        for own in rows {
            row.add_row(graph.row(own), 1.0);
            row.add_row(transposed.row(own), 1.0);
            row.sort();
            sum.push_row(row.drain());
        }
    })
}

/// Weighs each tie by how many neighbours its two ends share, which weakens the ties that one
/// chance word made. Strengths are whole numbers up to 255, so that they can be stored exactly.
pub fn by_shared_neighbours(nearest: Sparse) -> Sparse {
    let (own_weight, kept, power) = (0.2_f32, 15_usize, 1.0_f32);
    let mut nearest = Sparse::from_rows(
        nearest.width(),
        nearest.rows().map(|r| r.iter().map(|(a, b)| (a, b.powf(power)))),
    );
    nearest.normalize_sums();
    let ties = symmetric(&nearest);
    let lengths: Vec<f32> = ties
        .rows()
        .map(|row| {
            (row.values.iter().map(|it| it * it).sum::<f32>() + own_weight * own_weight).sqrt()
        })
        .collect();
    let sp = 1.0_f32;
    Sparse::from_ranges(ties.height(), ties.width(), |rows, graph| {
        let mut dense = vec![0.0; ties.width()];
        let mut found = Vec::new();
        for own in rows {
            ties.row(own).iter().for_each(|(other, tie)| dense[other] = tie);
            found.extend(ties.row(own).iter().map(|(other, tie)| {
                let shared = ties.row(other).dot(&dense) + 2.0 * own_weight * tie;
                (other, tie * (shared / (lengths[own] * lengths[other])).powf(sp))
            }));
            ties.row(own).iter().for_each(|(other, _)| dense[other] = 0.0);
            keep_heaviest(&mut found, kept);
            found.sort_unstable_by_key(|&(other, _)| other);
            let heaviest = found.iter().map(|&(_, tie)| tie).fold(f32::MIN_POSITIVE, f32::max);
            let strengths =
                found.drain(..).map(|(other, tie)| (other, (255.0 * tie / heaviest + 0.5).floor()));
            graph.push_row(strengths.filter(|&(_, strength)| strength > 0.0));
        }
    })
}

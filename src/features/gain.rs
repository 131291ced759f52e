//! Information gain: how many bits a term's presence tells about a document's label.

use super::members;
use crate::ids::LabelId;
use crate::sparse::Sparse;

/// H(C) − P(t)·H(C | t present) − P(¬t)·H(C | t absent) in bits, for each column t of `counts`.
///
/// `labels` has an entry for each row. Rows without a label are left out, and a term is present
/// where its value is above 0.
pub fn information_gain(counts: &Sparse, labels: &[Option<LabelId>]) -> Vec<f32> {
    let members = members(labels);
    let total: usize = members.iter().map(Vec::len).sum();
    let n_log_n: Vec<f64> = (0..=total).map(|n| n as f64 * libm::log2(n.max(1) as f64)).collect();
    // The entropy that is lost by knowing which `some` of `all` documents have the term, times `all`.
    let split = |all: usize, some: usize| n_log_n[all] - n_log_n[some] - n_log_n[all - some];

    // The gain is also H(t) − H(t | C), to which a label that never has the term adds nothing.
    let mut within_labels = vec![0.0; counts.width()];
    let mut containing = vec![0; counts.width()];
    let (mut in_label, mut touched) = (vec![0; counts.width()], Vec::new());
    for rows in &members {
        for (term, count) in rows.iter().flat_map(|&row| counts.row(row).iter()) {
            if count > 0.0 {
                if in_label[term] == 0 {
                    touched.push(term);
                }
                in_label[term] += 1;
            }
        }
        for term in touched.drain(..) {
            let present = std::mem::take(&mut in_label[term]);
            within_labels[term] += split(rows.len(), present);
            containing[term] += present;
        }
    }
    let gain = |(&present, within)| (split(total, present) - within) / total.max(1) as f64;
    containing.iter().zip(within_labels).map(|term| (gain(term) as f32).max(0.0)).collect()
}

/// The columns whose gain is above 0, from the highest gain down. Equal ones keep their order.
pub fn best_first(gains: &[f32]) -> Vec<usize> {
    let mut columns: Vec<usize> = (0..gains.len()).filter(|&column| gains[column] > 0.0).collect();
    columns.sort_by(|&a, &b| gains[b].total_cmp(&gains[a]));
    columns
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_that_splits_two_labels_tells_one_bit_and_a_term_in_all_tells_nothing() {
        let (first, second) = (vec![(0, 1.0), (1, 3.0)], vec![(0, 2.0), (1, 0.0)]);
        let unlabelled = vec![(1, 1.0), (2, 1.0)];
        let counts =
            Sparse::from_rows(3, [first.clone(), first, second.clone(), second, unlabelled]);
        let labels = [Some(0), Some(0), Some(1), Some(1), None].map(|it| it.map(LabelId));
        let gains = information_gain(&counts, &labels);
        assert_eq!(gains, [0.0, 1.0, 0.0]);
        assert_eq!(best_first(&gains), [1]);
    }
}

//! Sums over the rows that have a label.

use crate::ids::LabelId;
use crate::sparse::{Accumulator, Sparse};
use crate::text::inverse_document_frequency;

/// The rows of each label, up to the highest label in use.
pub fn members(labels: &[Option<LabelId>]) -> Vec<Vec<usize>> {
    let count = labels.iter().flatten().map(|label| label.index() + 1).max().unwrap_or(0);
    let mut members = vec![Vec::new(); count];
    for (row, label) in labels.iter().enumerate() {
        if let Some(label) = label {
            members[label.index()].push(row);
        }
    }
    members
}

/// Terms by labels: the sum of each term's values in each label's rows.
pub fn label_totals(vectors: &Sparse, labels: &[Option<LabelId>]) -> Sparse {
    let mut totals = Sparse::new(vectors.width());
    let mut sum = Accumulator::new(vectors.width());
    for rows in members(labels) {
        rows.iter().for_each(|&row| sum.add_row(vectors.row(row), 1.0));
        totals.push_row(sum.drain());
    }
    totals.transpose()
}

/// Each term's inverse document frequency among the labelled rows, or 0 if none of them has it.
pub fn labelled_idf(counts: &Sparse, labels: &[Option<LabelId>]) -> Vec<f32> {
    let mut containing = vec![0; counts.width()];
    for (row, _) in counts.rows().zip(labels).filter(|(_, label)| label.is_some()) {
        row.iter().for_each(|(term, count)| containing[term] += u32::from(count > 0.0));
    }
    let documents = labels.iter().flatten().count();
    let idf =
        |&n: &u32| if n > 0 { inverse_document_frequency(n as usize, documents) } else { 0.0 };
    containing.iter().map(idf).collect()
}

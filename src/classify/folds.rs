//! Shares labelled documents out among folds.

use std::cmp::Reverse;

use crate::features::members;
use crate::ids::LabelId;
use crate::random::Random;

/// What to train on and what to test.
#[derive(Debug, Clone, PartialEq)]
pub struct Split {
    /// A label for each row, with those of the tested rows taken away.
    pub training: Vec<Option<LabelId>>,
    /// The rows to test, ascending.
    pub tested: Vec<usize>,
}

impl Split {
    /// Holds out the rows in `tested`.
    pub fn new(labels: &[Option<LabelId>], tested: Vec<usize>) -> Self {
        let mut training = labels.to_vec();
        tested.iter().for_each(|&row| training[row] = None);
        Self { training, tested }
    }

    /// The label with most training rows.
    pub fn commonest(&self) -> Option<LabelId> {
        let members = members(&self.training);
        (0..members.len()).min_by_key(|&label| Reverse(members[label].len())).map(LabelId::at)
    }
}

/// Splits that test each labelled row once, with each label spread evenly over them. Rows with the
/// same number in `groups`, which is below the number of rows, stay together. There are fewer than
/// `count` splits if there are fewer groups.
pub fn stratified_folds(
    labels: &[Option<LabelId>],
    groups: &[usize],
    count: usize,
    seed: u32,
) -> Vec<Split> {
    let mut grouped = vec![Vec::new(); labels.len()];
    (0..labels.len())
        .filter(|&row| labels[row].is_some())
        .for_each(|row| grouped[groups[row]].push(row));
    grouped.retain(|rows| !rows.is_empty());
    Random::new(seed).shuffle(&mut grouped);
    // Large groups go first, so that small ones can even things out.
    grouped.sort_by_key(|rows| (labels[rows[0]], Reverse(rows.len())));
    let mut folds = vec![Vec::new(); count.min(grouped.len())];
    for of_label in grouped.chunk_by(|a, b| labels[a[0]] == labels[b[0]]) {
        let mut held = vec![0; folds.len()];
        for rows in of_label {
            if let Some(fold) = (0..folds.len()).min_by_key(|&it| (held[it], folds[it].len())) {
                held[fold] += rows.len();
                folds[fold].extend(rows);
            }
        }
    }
    folds.iter_mut().for_each(|rows| rows.sort_unstable());
    folds.into_iter().map(|tested| Split::new(labels, tested)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fold_has_its_share_of_each_label_and_unlabelled_rows_are_in_none() {
        let labels: Vec<_> =
            (0..40).map(|row| [Some(0), Some(0), Some(1), None][row % 4].map(LabelId)).collect();
        let groups: Vec<usize> = (0..40).collect();
        let splits = stratified_folds(&labels, &groups, 5, 1);
        for split in &splits {
            let held = |label| split.tested.iter().filter(|&&row| labels[row] == label).count();
            assert_eq!([Some(LabelId(0)), Some(LabelId(1)), None].map(held), [4, 2, 0]);
            assert_eq!(split.training.iter().flatten().count(), 24);
        }
        assert_ne!(splits, stratified_folds(&labels, &groups, 5, 2));
    }

    #[test]
    fn copies_stay_in_one_fold_even_under_different_labels() {
        let labels: Vec<_> = (0..30).map(|row| Some(LabelId(row % 2))).collect();
        let groups: Vec<usize> = (0..30).map(|row| row % 7).collect();
        let splits = stratified_folds(&labels, &groups, 10, 0);
        assert_eq!(splits.len(), 7);
        for Split { tested, .. } in splits {
            assert_eq!(tested, (tested[0]..30).step_by(7).collect::<Vec<_>>());
        }
    }
}

//! Trains the default classifier, and measures and calibrates it on held-out folds.

use std::sync::OnceLock;

use super::blend::{self, Basis, COST};
use super::calibration::{Calibration, Contest};
use super::classifier::DUAL_STEP;
use super::{Classifier, Split, Suggestion, Svm, Validation, stratified_folds};
use crate::features::members;
use crate::ids::{DocId, LabelId};
use crate::parallel;
use crate::random::Random;
use crate::sparse::{Row, Sparse};
use crate::text::tf_idf;

/// Every build waits for this training. The SVM's usual tolerance takes twice as long, for a tenth
/// of a point of accuracy.
const TOLERANCE: f32 = 0.4;
const FOLDS: usize = 10;
/// A larger collection holds out a fifth at a time, and stops once it has tested this many: that
/// measures accuracy to within two points.
const ENOUGH_TESTS: usize = 2000;
/// With fewer labelled documents, neither accuracy nor confidence can be measured.
const MIN_DOCUMENTS: usize = 10;
/// The most terms in the snippet of a held-out document, which stands for a reader's short query.
const SNIPPET_TERMS: usize = 8;

impl Classifier {
    /// Trains on the labelled rows of `counts`, and suggests labels for the rows in `unlabelled`.
    /// Rows with the same number in `groups` are copies of one text.
    ///
    /// There is no classifier unless there are ten labelled rows and two labels, and the labels
    /// have two rows each on average.
    pub fn train(
        counts: &Sparse,
        labels: &[Option<LabelId>],
        groups: &[usize],
        unlabelled: &[usize],
        seed: u32,
    ) -> Option<Self> {
        let sizes: Vec<usize> =
            members(labels).iter().map(Vec::len).filter(|&size| size > 0).collect();
        let documents: usize = sizes.iter().sum();
        if sizes.len() < 2 || documents < MIN_DOCUMENTS.max(2 * sizes.len()) {
            return None;
        }
        let asked =
            Sparse::from_rows(counts.width(), unlabelled.iter().map(|&it| counts.row(it).iter()));
        let ((calibration, validation), (svm, contests)) = parallel::join(
            || validate(counts, labels, groups, seed),
            || compete(counts, labels, &asked),
        );
        let suggest = |(&row, contest): (&usize, Option<Contest>)| {
            let contest = contest?;
            let confidence = calibration.confidences(&contest)[0];
            Some(Suggestion { document: DocId::at(row), label: contest.labels[0], confidence })
        };
        let suggestions = unlabelled.iter().zip(contests).filter_map(suggest).collect();
        let biases = svm.biases();
        let duals = Sparse::from_ranges(labels.len(), biases.len(), |rows, duals| {
            for row in rows {
                let steps = svm.duals(row).map(|dual| (dual.abs() / DUAL_STEP + 0.5) as u32 as f32);
                duals.push_row(steps.enumerate().filter(|&(_, steps)| steps > 0.0));
            }
        });
        let (labels, basis) = (labels.to_vec(), OnceLock::new());
        Some(Self { labels, duals, biases, calibration, validation, suggestions, basis })
    }
}

/// Trains the blend, and gives the contest of each row of `probes` that has a known term.
fn compete(
    counts: &Sparse,
    labels: &[Option<LabelId>],
    probes: &Sparse,
) -> (Svm, Vec<Option<Contest>>) {
    let basis = Basis::new(counts, labels);
    let probes = tf_idf(probes, &basis.idf);
    let svm = Svm::train(&basis.vectors, labels, COST, TOLERANCE, &probes);
    let contests = parallel::map(probes.height(), |probe| {
        let vector = probes.row(probe);
        let scores = blend::scores(&basis.bayes, vector, svm.scores(probe));
        (!vector.is_empty()).then(|| Contest::new(&scores, vector.len()))
    });
    (svm, contests)
}

fn validate(
    counts: &Sparse,
    labels: &[Option<LabelId>],
    groups: &[usize],
    seed: u32,
) -> (Calibration, Validation) {
    let documents = labels.iter().flatten().count();
    let folds = if documents > ENOUGH_TESTS / 4 { FOLDS / 2 } else { FOLDS };
    let mut splits = stratified_folds(labels, groups, folds, seed);
    splits.truncate((ENOUGH_TESTS * folds).div_ceil(documents));
    let outcomes = parallel::map(splits.len(), |fold| {
        let Split { training, tested } = &splits[fold];
        let mut random = Random::new(seed);
        let mut probes = Sparse::new(counts.width());
        for &row in tested {
            probes.push_row(counts.row(row).iter());
            probes.push_row(snippet(counts.row(row), &mut random));
        }
        compete(counts, training, &probes).1
    });
    let (mut contests, mut right, mut common, mut tested) = (Vec::new(), 0, 0, 0);
    for (split, outcome) in splits.iter().zip(&outcomes) {
        let commonest = split.commonest();
        for (&row, pair) in split.tested.iter().zip(outcome.chunks(2)) {
            tested += 1;
            right += u32::from(pair[0].as_ref().map(|it| it.labels[0]) == labels[row]);
            common += u32::from(commonest == labels[row]);
            contests.extend(pair.iter().filter_map(|contest| contest.clone().zip(labels[row])));
        }
    }
    let share = |count: u32| count as f32 / tested as f32;
    (
        Calibration::fit(&contests),
        Validation { accuracy: share(right), baseline: share(common), tested },
    )
}

/// A few of the terms that a document uses most, once each, as a title or a query would have them.
fn snippet(counts: Row<'_>, random: &mut Random) -> Vec<(usize, f32)> {
    let mut terms: Vec<(usize, f32)> = counts.iter().filter(|it| it.1 > 0.0).collect();
    random.shuffle(&mut terms);
    terms.sort_by(|a, b| b.1.total_cmp(&a.1));
    terms.into_iter().take(1 + random.below(SNIPPET_TERMS)).map(|(term, _)| (term, 1.0)).collect()
}

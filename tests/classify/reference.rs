//! Values from scikit-learn 1.9 for one small count matrix. benches/classify.py makes the same
//! comparison on real collections.

use hexatlas::ids::LabelId;
use hexatlas::internal::classify::{Bayes, ClassifierOptions, Method, Metric, Split, Svm, Vote};
use hexatlas::internal::features::information_gain;
use hexatlas::internal::sparse::Sparse;
use hexatlas::internal::text::Representation;

/// Twelve rows to train on, and six to test.
const COUNTS: [[u8; 6]; 18] = [
    [2, 2, 0, 8, 2, 8],
    [7, 0, 2, 5, 1, 0],
    [3, 3, 0, 0, 8, 3],
    [0, 5, 6, 0, 0, 0],
    [0, 0, 0, 0, 8, 1],
    [0, 0, 0, 0, 3, 0],
    [6, 5, 0, 2, 6, 7],
    [4, 6, 0, 0, 0, 7],
    [7, 0, 5, 1, 8, 0],
    [0, 7, 5, 4, 7, 0],
    [1, 8, 1, 0, 5, 0],
    [0, 5, 0, 0, 5, 6],
    [0, 6, 4, 0, 4, 3],
    [0, 3, 0, 6, 0, 0],
    [0, 2, 3, 0, 4, 0],
    [7, 0, 0, 4, 0, 0],
    [8, 6, 7, 0, 0, 3],
    [2, 7, 7, 3, 4, 0],
];
const LABELS: [u32; 12] = [0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2];

fn data() -> (Sparse, Split) {
    let rows = COUNTS.map(|row| row.map(f32::from).into_iter().enumerate().filter(|it| it.1 > 0.0));
    let training = (0..18).map(|row| LABELS.get(row).copied().map(LabelId)).collect();
    (Sparse::from_rows(6, rows), Split { training, tested: (12..18).collect() })
}

#[track_caller]
fn assert_near(found: &[f32], expected: &[f32], tolerance: f32) {
    let near = found.iter().zip(expected).all(|(a, b)| (a - b).abs() < tolerance);
    assert!(near && found.len() == expected.len(), "{found:?}");
}

/// `mutual_info_classif(counts > 0, labels, discrete_features=True)`, in bits.
#[test]
fn information_gain_is_mutual_information_on_presence() {
    let (counts, split) = data();
    let expected = [0.07531, 0.1804, 0.07531, 0.0124, 0.07879, 0.03253];
    assert_near(&information_gain(&counts, &split.training), &expected, 1e-5);
}

/// `predict_log_proba` of `MultinomialNB(alpha=0.5)` and `ComplementNB(alpha=0.5)`: each tested
/// row's second and third entry less its first.
#[test]
fn naive_bayes_gives_the_same_odds() {
    let (counts, Split { training, tested }) = data();
    let odds = |bayes: Bayes| {
        let scores = tested.iter().map(|&row| bayes.scores(counts.row(row)));
        Vec::from_iter(scores.flat_map(|it| [it[1] - it[0], it[2] - it[0]]))
    };
    let expected =
        [0.214, 5.149, -7.192, -2.389, -0.922, 2.296, -2.219, -16.439, 2.7, -10.08, -4.251, 1.243];
    assert_near(&odds(Bayes::multinomial(&counts, &training, 0.5)), &expected, 1e-3);
    #[expect(clippy::approx_constant, reason = "a measured value that happens to be near e")]
    let expected =
        [0.282, 3.197, -4.493, -2.239, -0.362, 1.403, -0.58, -4.775, 2.718, 0.255, -2.271, 1.466];
    assert_near(&odds(Bayes::complement(&counts, &training, 0.5)), &expected, 1e-3);
}

/// `KNeighborsClassifier(3)` with each `metric`, and `weights` of "uniform" and "distance".
#[test]
fn nearest_neighbours_predict_the_same_labels() {
    let (counts, split) = data();
    for (metric, vote, expected) in [
        (Metric::Euclidean, Vote::Majority, [2, 0, 0, 1, 0, 2]),
        (Metric::Euclidean, Vote::Weighted, [2, 0, 0, 0, 0, 2]),
        (Metric::Cosine, Vote::Majority, [2, 0, 2, 1, 1, 2]),
        (Metric::Cosine, Vote::Weighted, [2, 0, 2, 0, 1, 2]),
    ] {
        let recipe = ClassifierOptions {
            method: Method::Knn,
            representation: Some(Representation::Tf),
            k: Some(3),
            metric: Some(metric),
            vote: Some(vote),
            ..ClassifierOptions::default()
        };
        assert_eq!(recipe.predict(&counts, &split), expected.map(LabelId), "{recipe:?}");
    }
}

/// `decision_function` of `LinearSVC(intercept_scaling=0.5)` on rows of unit length, run to
/// convergence.
#[test]
fn the_svm_gives_the_same_margins() {
    let (mut vectors, split) = data();
    vectors.normalize_lengths();
    let svm = Svm::train(&vectors, &split.training, 1.0, 0.001, &vectors);
    let expected = [-0.4, -0.57, -0.06, 0.39, -1.31, 0.16, -0.21, -0.53, -0.31, 0.29, 0.01, -1.19];
    assert_near(&Vec::from_iter((12..16).flat_map(|row| svm.scores(row))), &expected, 0.01);
}

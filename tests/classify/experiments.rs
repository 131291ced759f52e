//! The experiments measure what the classifiers do, and their report keeps users' text text.

use hexatlas::Collection;
use hexatlas::internal::classify::experiment::{Figure, Findings, Verdict};
use hexatlas::internal::classify::{ClassifierOptions, Dataset, Method, Metric, Protocol, Vote};
use hexatlas::internal::features::Reduction;
use hexatlas::internal::text::Representation;

use crate::{evaluate, labelled, noisy};

fn experiment(training: &Collection, test: Option<&Collection>) -> Findings {
    let protocol = Protocol { folds: Some(2), ..Protocol::default() };
    Dataset::new(training, test, &protocol)
        .unwrap()
        .experiment(&ClassifierOptions::default(), false, &mut |_, _| ())
        .unwrap()
}

#[test]
fn each_point_of_a_sweep_is_what_that_classifier_scores_alone() {
    let (training, test) = (noisy(300, 0.5, 1), noisy(200, 0.5, 2));
    let findings = experiment(&training, Some(&test));
    let more = findings.comparisons.as_ref().unwrap();
    for (at, &size) in findings.words.bayes.sizes.iter().enumerate() {
        let reduction = Reduction { select: Some(size), clusters: None };
        let bayes = ClassifierOptions {
            method: Method::NaiveBayes,
            representation: Some(Representation::Tf),
            reduction,
            ..ClassifierOptions::default()
        };
        let knn = |k| ClassifierOptions {
            method: Method::Knn,
            k: Some(k),
            metric: Some(Metric::Euclidean),
            vote: Some(Vote::Majority),
            ..bayes
        };
        for (curve, recipe) in [
            (&findings.words.bayes, bayes),
            (findings.words.knn.of(4), knn(4)),
            (findings.words.knn.of(70), knn(70)),
            (
                more.binary.knn.of(1),
                ClassifierOptions { representation: Some(Representation::Binary), ..knn(1) },
            ),
            (
                more.clusters.knn.of(1),
                ClassifierOptions {
                    reduction: Reduction { select: Some(1000), clusters: Some(size) },
                    ..knn(1)
                },
            ),
        ] {
            assert_eq!(
                curve.accuracy[at],
                evaluate(&training, Some(&test), recipe).accuracy,
                "{recipe:?}"
            );
        }
    }
    // Every word here is as good as any other, so merging them keeps what dropping them loses.
    let verdict =
        |figure| findings.claims().into_iter().rfind(|it| it.figure == figure).unwrap().verdict;
    assert_eq!(
        [verdict("clusters"), verdict("bayes-against-knn")],
        [Verdict::Holds, Verdict::Fails]
    );
}

#[test]
fn the_smallest_and_emptiest_collections_give_finite_plots_and_markup_stays_text() {
    for texts in [["the", "of", "and", "but"], ["graph", "wave", "graph tree", "wave lens"]] {
        let labels = ["<img src=x>", "\"><b>"].into_iter().cycle().map(String::from);
        let mut collection = labelled(texts.map(String::from).into_iter().zip(labels));
        collection.documents[0].title = "<script>".into();
        let files = experiment(&collection, None).files().unwrap();
        assert_eq!(files.len(), Findings::FILES.len() + Figure::NAMES.len());
        let page = &files[0].1;
        assert!(page.contains("&lt;img src=x&gt;") && page.contains("&lt;script&gt;"));
        assert!(["<img", "<script", "NaN", "inf ", "style="].iter().all(|it| !page.contains(it)));
    }
}

/// Macro-F1 is the mean of 1/2, 2/3 and 0: a label that nothing has or gets is left out.
#[test]
fn a_label_that_training_lacks_counts_as_wrong() {
    let pairs =
        |pairs: &[(&str, &str)]| labelled(pairs.iter().map(|it| (it.0.into(), it.1.into())));
    let training = pairs(&[("graph", "A"), ("tree", "A"), ("wave", "B"), ("soil", "Unused")]);
    let test =
        pairs(&[("graph", "a"), ("waves", "A"), ("wave", "B"), ("trees", "New"), ("tree", "")]);
    let found = evaluate(&training, Some(&test), ClassifierOptions::default());
    assert_eq!(found.confusion, [[1, 1, 0, 0], [0, 1, 0, 0], [0; 4], [1, 0, 0, 0]]);
    assert_eq!((found.accuracy, found.baseline, found.seen_in_training), (0.5, 0.5, 2));
    assert!((found.macro_f1 - 0.388_889).abs() < 1e-6);
}

//! Nothing that is tested may have a hand in training.

use hexatlas::ids::LabelId;
use hexatlas::internal::classify::{ClassifierOptions, Method, Metric, stratified_folds};
use hexatlas::internal::features::Reduction;
use hexatlas::internal::text::{Analyzer, Corpus, Language};

use crate::{evaluate, labelled, noisy, word};

/// Among 400 words of noise, some fit the labels by chance. Choosing them with the tested labels in
/// view makes noise look like signal, as the second half shows.
#[test]
fn terms_chosen_for_random_labels_score_no_better_than_chance() {
    let (noise, reduction) = (noisy(120, 0.0, 1), Reduction { select: Some(60), clusters: None });
    let plain = ClassifierOptions { method: Method::NaiveBayes, ..ClassifierOptions::default() };
    assert!(evaluate(&noise, None, ClassifierOptions { reduction, ..plain }).accuracy < 0.36);

    let texts: Vec<_> = noise.documents.iter().map(|it| ["", it.text.as_str()]).collect();
    let counts = Corpus::new(&texts, &Analyzer::new(Language::ENGLISH)).counts(1.0);
    let labels: Vec<_> = (0..120).map(|row| Some(LabelId(row % 4))).collect();
    let leaked = reduction.fit(&counts, &labels).apply(&counts);
    let right =
        stratified_folds(&labels, &Vec::from_iter(0..120), 10, 0).into_iter().map(|split| {
            let predicted = plain.predict(&leaked, &split);
            split.tested.iter().zip(predicted).filter(|&(&row, it)| labels[row] == Some(it)).count()
        });
    assert!(right.sum::<usize>() > 60);
}

#[test]
fn other_test_documents_never_change_a_prediction() {
    let (training, alone) = (noisy(80, 0.3, 1), noisy(60, 0.1, 2));
    let mut crowded = alone.clone();
    let crowd = (0..300)
        .map(|at| ((0..150).chain(900..2000).map(word).collect(), format!("Label {}", at % 2)));
    crowded.documents.extend(labelled(crowd).documents);
    let methods =
        [Method::Blend, Method::Svm, Method::NaiveBayes, Method::ComplementBayes, Method::Knn];
    let others = [
        ClassifierOptions {
            method: Method::Knn,
            metric: Some(Metric::Euclidean),
            ..ClassifierOptions::default()
        },
        ClassifierOptions {
            reduction: Reduction { select: Some(100), clusters: Some(10) },
            ..ClassifierOptions::default()
        },
        ClassifierOptions {
            ngrams: Some(2),
            reduction: Reduction { select: Some(300), clusters: None },
            ..ClassifierOptions::default()
        },
    ];
    for recipe in methods
        .map(|method| ClassifierOptions { method, ..ClassifierOptions::default() })
        .into_iter()
        .chain(others)
    {
        let [alone, crowded] =
            [&alone, &crowded].map(|test| evaluate(&training, Some(test), recipe).predictions);
        assert_eq!(alone, crowded[..60], "{recipe:?}");
    }
}

#[test]
fn copies_of_a_text_are_tested_in_one_fold_and_give_nothing_away() {
    let mut noise = noisy(100, 0.0, 3);
    let mut copies = noise.documents.clone();
    copies.iter_mut().for_each(|it| it.text = it.text.to_uppercase().replace(' ', ",  "));
    noise.documents.extend(copies);
    let found = evaluate(
        &noise,
        None,
        ClassifierOptions { method: Method::Knn, k: Some(1), ..ClassifierOptions::default() },
    );
    assert!((0..100).all(|at| found.predictions[at].fold == found.predictions[at + 100].fold));
    assert!(found.accuracy < 0.4);
}

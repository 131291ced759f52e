//! The classifier that readers get, and maps whose vocabulary the labels choose.

use hexatlas::atlas::build::{BuildOptions, Preset};
use hexatlas::atlas::query::Filter;
use hexatlas::{Atlas, Collection, Error};

use crate::{noisy, sample};

fn build(collection: &Collection) -> Atlas {
    Atlas::build(collection, &BuildOptions::default()).unwrap()
}

#[test]
fn a_text_gets_its_label_and_the_words_that_decided_it_or_else_nothing() {
    let atlas = build(&sample());
    let found = atlas.classify("Students pour Concrete for bridge foundations").unwrap().unwrap();
    assert_eq!(found.labels[0].name, "Civil Engineering");
    assert!(
        found.labels[0].confidence > 0.8 && found.labels[0].words[..2].contains(&"Concrete".into())
    );
    assert!(
        found.validation.accuracy > 0.7
            && found.validation.baseline == 0.2
            && found.validation.tested == 400
    );
    for text in ["", "the of and", "zzzyx qwfp"] {
        assert_eq!(atlas.classify(text).unwrap().unwrap().labels, []);
    }
}

#[test]
fn of_texts_given_some_confidence_about_that_share_are_right() {
    let atlas = build(&noisy(1200, 0.25, 1));
    let guess = |it: &hexatlas::Document| {
        let best = atlas.classify(&it.text).unwrap().unwrap().labels.first()?.clone();
        Some((best.confidence, f32::from(best.name == it.label)))
    };
    let guesses: Vec<_> = noisy(3000, 0.25, 2).documents.iter().filter_map(guess).collect();
    for range in [0.3..0.5, 0.5..0.7, 0.7..0.9] {
        let gaps: Vec<f32> =
            guesses.iter().filter(|it| range.contains(&it.0)).map(|it| it.0 - it.1).collect();
        let gap = gaps.iter().sum::<f32>() / gaps.len() as f32;
        assert!(gaps.len() > 200 && gap.abs() < 0.07, "{range:?}: {gap} on {}", gaps.len());
    }
}

/// Suggestions come from the weights in training, and a reader's answers from the stored duals.
#[test]
fn unlabelled_documents_get_the_label_that_their_text_would() {
    let mut collection = noisy(400, 0.6, 1);
    collection.documents[360..].iter_mut().for_each(|it| it.label.clear());
    let atlas = Atlas::open(&build(&collection).save().unwrap()).unwrap();
    let suggestions = atlas.suggested_labels().unwrap();
    assert_eq!(
        Vec::from_iter(suggestions.iter().map(|it| it.document.0)),
        Vec::from_iter(360..400)
    );
    for suggestion in suggestions {
        let found = atlas
            .classify(&collection.documents[suggestion.document.index()].text)
            .unwrap()
            .unwrap();
        let same = found.labels.iter().find(|it| it.label == suggestion.label).unwrap();
        assert!((same.confidence - suggestion.confidence).abs() < 0.05);
    }
}

#[test]
fn the_classifier_is_fetched_on_demand_and_only_usable_labels_make_one() {
    let mut collection = noisy(40, 0.6, 1);
    let head = Atlas::open(&build(&collection).split().unwrap().head).unwrap();
    assert!(
        matches!(head.classify("x"), Err(Error::NotLoaded { file }) if file.starts_with("classifier."))
    );
    let labellings: [fn(usize) -> String; 3] =
        [|_| String::new(), |_| "One".into(), |at| at.to_string()];
    for label in labellings {
        collection.documents.iter_mut().enumerate().for_each(|(at, it)| it.label = label(at));
        let atlas = Atlas::open(&build(&collection).save().unwrap()).unwrap();
        assert!(!atlas.can_classify() && atlas.classify("x") == Ok(None));
    }
}

#[test]
fn word_maps_and_placing_work_on_maps_of_chosen_terms() {
    let (collection, usual) = (sample(), BuildOptions::default());
    for options in [
        BuildOptions { preset: Some(Preset::Report), ..usual.clone() },
        BuildOptions {
            preset: Some(Preset::Report),
            select: Some(1000),
            clusters: Some(30),
            ..usual.clone()
        },
        BuildOptions { select: Some(500), ..usual.clone() },
        BuildOptions { clusters: Some(50), ..usual.clone() },
    ] {
        let atlas =
            Atlas::open(&Atlas::build(&collection, &options).unwrap().save().unwrap()).unwrap();
        assert_ne!(atlas.map().spots(), build(&collection).map().spots());
        let has = |cell, label: &str| {
            atlas.map().members(cell).iter().any(|&it| atlas.entry(it).label == label)
        };
        let near =
            |cell, label| atlas.lattice().neighbours(cell).chain([cell]).any(|it| has(it, label));
        let placed = atlas
            .place("reinforced concrete beams and columns", &Filter::default(), 1)
            .unwrap()
            .unwrap();
        assert!(near(placed.cell, "Civil Engineering"), "{options:?}");
        let weights = atlas.word_map("quantum", &Filter::default()).unwrap().unwrap().scores;
        let hottest = atlas
            .lattice()
            .cells()
            .max_by(|a, b| weights[a.index()].total_cmp(&weights[b.index()]));
        assert!(near(hottest.unwrap(), "Physics"), "{options:?}");
    }
}

//! Checks the classifiers and the experiments through the library.

mod atlas;
mod experiments;
mod leaks;
mod reference;

use hexatlas::import::{self, Source};
use hexatlas::internal::classify::{ClassifierOptions, Dataset, Evaluation, Protocol};
use hexatlas::internal::random::Random;
use hexatlas::{Collection, Document};

fn sample() -> Collection {
    let bytes = include_bytes!("../../www/sample/catalog.csv").to_vec();
    import::read(vec![Source { name: "catalog.csv".into(), bytes }], &Default::default())
        .unwrap()
        .collection
}

/// A collection of `(text, label)` pairs.
fn labelled(pairs: impl IntoIterator<Item = (String, String)>) -> Collection {
    let document = |(id, (text, label)): (usize, _)| Document {
        id: id.to_string(),
        text,
        label,
        ..Default::default()
    };
    Collection {
        documents: pairs.into_iter().enumerate().map(document).collect(),
        ..Default::default()
    }
}

/// A made-up word for each number, which no stemmer shortens.
fn word(number: usize) -> String {
    let letters = number
        .to_string()
        .into_bytes()
        .into_iter()
        .map(|digit| char::from(b"bcfghjkmpv"[usize::from(digit - b'0')]));
    format!("q{}x ", letters.collect::<String>())
}

/// Texts of 12 words, each of which is one of its label's own with probability `signal`.
fn noisy(count: usize, signal: f32, seed: u32) -> Collection {
    let mut random = Random::new(seed);
    labelled((0..count).map(|at| {
        let mut pick = |_| {
            if random.unit() < signal { 4 * random.below(100) + at % 4 } else { random.below(400) }
        };
        ((0..12).map(|at| word(pick(at))).collect(), format!("Label {}", at % 4))
    }))
}

fn evaluate(
    training: &Collection,
    test: Option<&Collection>,
    recipe: ClassifierOptions,
) -> Evaluation {
    Dataset::new(training, test, &Protocol::default())
        .unwrap()
        .evaluate(&recipe, &mut |_| ())
        .unwrap()
}

//! Builds atlases through the library and checks what they hold.

mod file;
mod layout;

use hexatlas::atlas::build::BuildOptions;
use hexatlas::import::{self, Source};
use hexatlas::{Atlas, Collection, Document};
use proptest::test_runner::{Config, RngSeed};

fn sample() -> Collection {
    let bytes = include_bytes!("../../www/sample/catalog.csv").to_vec();
    let options = import::Options { facet: vec!["term".into()], ..Default::default() };
    import::read(vec![Source { name: "catalog.csv".into(), bytes }], &options).unwrap().collection
}

fn of_texts(texts: impl IntoIterator<Item = impl Into<String>>) -> Collection {
    let document =
        |(id, text): (usize, String)| Document { id: id.to_string(), text, ..Default::default() };
    let documents = texts.into_iter().map(Into::into).enumerate().map(document).collect();
    Collection { documents, ..Default::default() }
}

fn build(collection: &Collection) -> Atlas {
    Atlas::build(collection, &BuildOptions::default()).unwrap()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1999), failure_persistence: None, ..Config::default() }
}

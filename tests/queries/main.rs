//! Every question that an atlas answers, asked of the sample catalog and of real ones.
#![cfg(all(feature = "build", feature = "import"))]

mod exploring;
mod planning;
mod real;
mod regions;
mod requirements;
mod search;
mod shells;
mod words;

use std::sync::LazyLock;

use hexatlas::atlas::build::BuildOptions;
use hexatlas::atlas::query::Filter;
use hexatlas::ids::DocId;
use hexatlas::import::{self, Source};
use hexatlas::{Atlas, Collection, Document};

static COURSES: LazyLock<Collection> = LazyLock::new(|| {
    let bytes = include_bytes!("../../www/sample/catalog.csv").to_vec();
    let options =
        import::Options { facet: vec!["level".into(), "term".into()], ..Default::default() };
    import::read(vec![Source { name: "catalog.csv".into(), bytes }], &options).unwrap().collection
});

static SAMPLE: LazyLock<Atlas> = LazyLock::new(|| build(&COURSES));

const ALL: &Filter =
    &Filter { labels: Vec::new(), facets: Vec::new(), shells: false, except: Vec::new() };

fn build(collection: &Collection) -> Atlas {
    Atlas::build(collection, &BuildOptions::default()).unwrap()
}

/// The sample with more documents at its end.
fn sample_with(more: impl IntoIterator<Item = Document>) -> Atlas {
    let mut collection = COURSES.clone();
    let facets = vec![Vec::new(); collection.facets.len()];
    collection
        .documents
        .extend(more.into_iter().map(|it| Document { facets: facets.clone(), ..it }));
    build(&collection)
}

fn document(id: &str, title: &str, text: &str) -> Document {
    Document { id: id.into(), title: title.into(), text: text.into(), ..Default::default() }
}

fn course(id: &str) -> DocId {
    SAMPLE.catalog().find(id).unwrap()
}

fn only(label: &str) -> Filter {
    Filter { labels: vec![label.into()], ..Default::default() }
}

/// The share of every `step`th placed, ordinary original whose `text` lands in its own cell or beside it.
fn homing(atlas: &Atlas, step: usize, text: impl Fn(DocId) -> String) -> f32 {
    let originals = atlas.catalog().documents().filter(|&it| atlas.catalog().original(it) == it);
    let originals = originals.filter(|&it| !atlas.is_shell(it));
    let placed = originals.filter_map(|it| Some((it, atlas.map().spot(it)?.cell))).step_by(step);
    let home: Vec<bool> = placed
        .map(|(document, own)| {
            let landed = atlas.place(&text(document), ALL, 0).unwrap();
            landed.is_some_and(|it| it.cell == own || atlas.lattice().adjacent(it.cell, own))
        })
        .collect();
    home.iter().filter(|&&it| it).count() as f32 / home.len() as f32
}

//! Saving and opening.

use hexatlas::atlas::query::Filter;
use hexatlas::ids::DocId;
use hexatlas::{Atlas, Error};
use proptest::prelude::*;

use crate::{build, of_texts, sample, seeded};

#[test]
fn a_split_atlas_asks_for_each_section_as_it_is_needed() {
    let whole = build(&sample());
    let split = whole.split().unwrap();
    let mut atlas = Atlas::open(&split.head).unwrap();
    assert_eq!(atlas.to_csv(), whole.to_csv());

    let Err(Error::NotLoaded { file }) = atlas.details(DocId(399)) else {
        panic!("loaded too much")
    };
    let (other, own): (Vec<_>, Vec<_>) = split.sections.iter().partition(|it| it.0 != file);
    std::assert_matches!(atlas.add_section(&file, &other[0].1), Err(Error::Damaged { .. }));
    atlas.add_section(&file, &own[0].1).unwrap();
    assert_eq!(atlas.details(DocId(399)), whole.details(DocId(399)));

    for (file, bytes) in other {
        atlas.add_section(file, bytes).unwrap();
    }
    assert!(atlas.save() == whole.save());
}

/// The fixture holds 43 courses of the sample. It must never be regenerated.
#[test]
fn an_atlas_of_format_1_opens_whole() {
    let atlas = Atlas::open(include_bytes!("../fixtures/version-1.atlas")).unwrap();
    let (exported, stored) = (atlas.to_csv(), include_str!("../fixtures/version-1.csv"));
    assert_eq!(exported.lines().count(), stored.lines().count());
    for (line, stored) in exported.lines().zip(stored.lines()) {
        assert!(line.starts_with(&format!("{stored},")), "the regions follow: {line}");
    }
    let (all, first) = (&Filter::default(), DocId(0));
    assert_eq!(atlas.catalog().facets[0].name, "level");
    assert!(atlas.regions().all().iter().any(|region| !region.name.is_empty()));
    assert!(
        atlas.catalog().documents().any(|it| !atlas.links().unwrap().prerequisites(it).is_empty())
    );
    let text = &atlas.details(first).unwrap().text;
    assert_eq!(atlas.search(text, all, 1).unwrap().hits[0].entry.document, first);
    assert_eq!(
        atlas.place(text, all, 1).unwrap().unwrap().cell,
        atlas.map().spot(first).unwrap().cell
    );
    assert_eq!(atlas.classify(text).unwrap().unwrap().labels[0].name, "Computer Science");
}

#[test]
fn every_cut_and_every_changed_byte_is_noticed() {
    let mut bytes =
        build(&of_texts(["ring field", "ring", "field", "wave ring", "wave"])).save().unwrap();
    for at in 0..bytes.len() {
        assert!(Atlas::open(&bytes[..at]).is_err(), "cut at {at}");
        bytes[at] ^= 1;
        assert!(Atlas::open(&bytes).is_err(), "changed at {at}");
        bytes[at] ^= 1;
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn save_then_open_is_the_identity(
        fields in prop::collection::vec(("\\PC{0,12}", "\\PC{0,40}", "[ab]?"), 5..150),
    ) {
        let topics = ["ring field", "wave optics", "ring wave", "graph", "graph field"].iter().cycle();
        let mut collection = of_texts(fields.iter().zip(topics).map(|(it, topic)| format!("{topic}. {}", it.1)));
        for (document, (title, _, label)) in collection.documents.iter_mut().zip(fields) {
            (document.title, document.label) = (title, label);
        }
        let built = build(&collection);
        let opened = Atlas::open(&built.save().unwrap()).unwrap();
        prop_assert_eq!(opened.save(), built.save());
        prop_assert_eq!(opened.to_json(), built.to_json());
        prop_assert_eq!(opened.codebook(), built.codebook());
        for (id, document) in opened.catalog().documents().zip(&collection.documents) {
            prop_assert_eq!(&opened.details(id).unwrap().text, &document.text);
        }
    }
}

#[test]
fn the_exports_name_each_document_s_region_at_every_level() {
    let atlas = Atlas::open(include_bytes!("../fixtures/version-1.atlas")).unwrap();
    let (csv, regions) = (atlas.to_csv(), atlas.regions());
    let json: serde_json::Value = serde_json::from_str(&atlas.to_json().unwrap()).unwrap();
    let rows = csv::Reader::from_reader(csv.as_bytes()).into_records();
    assert!(regions.levels() > 0 && csv.contains("id,title,label,row,col,x,y,region_0"));
    for (document, row) in atlas.catalog().documents().zip(rows) {
        let Some(spot) = atlas.map().spot(document) else { continue };
        let name = |level| regions.get(regions.at(spot.cell, level).unwrap()).name.as_str();
        let names: Vec<&str> = (0..regions.levels()).map(name).collect();
        assert_eq!(row.unwrap().iter().skip(7).collect::<Vec<_>>(), names);
        assert_eq!(json["documents"][document.index()]["regions"], serde_json::json!(names));
    }
}

//! Whole frames of a real atlas.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::atlas::build::BuildOptions;
use crate::ids::{CellId, DocId};
use crate::{Atlas, Collection, Document};

static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
    let sample = include_bytes!("../../www/sample/catalog.csv");
    let document = |row: csv::StringRecord| Document {
        id: row[0].into(),
        title: row[1].into(),
        label: row[2].into(),
        text: row[7].into(),
        ..Document::default()
    };
    let rows = csv::Reader::from_reader(&sample[..]).into_records();
    let documents = rows.map(|row| document(row.unwrap())).collect();
    let collection = Collection { documents, ..Collection::default() };
    Atlas::build(&collection, &BuildOptions::default()).unwrap()
});

/// A scene and its frame, `zoom` times closer than the whole map, with `document` in the middle.
fn look(view: &View, marks: &Marks, document: DocId, zoom: f32) -> (Scene, Frame) {
    let scene = Scene::new(&ATLAS, view).unwrap();
    let whole = Camera::fitting(scene.space, 900.0, 700.0);
    let (at, scale) =
        (scene.space.place(ATLAS.map().spot(document).unwrap().point), whole.scale * zoom);
    let camera = Camera { scale, x: 450.0 - at.x * scale, y: 350.0 - at.y * scale, ..whole };
    let frame = scene.frame(&ATLAS, camera, marks, Target::default(), &mut estimate_width);
    (scene, frame)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, ..Default::default() })]

    #[test]
    fn labels_stay_in_sight_and_never_overlap(
        document in 0..400u32, zoom in 1f32..8.0, [turned, labels, captions] in any::<[bool; 3]>(),
    ) {
        let colouring = if labels { Colouring::Labels } else { Colouring::Subjects };
        let view = View { colouring, turned, captions, ..View::default() };
        let found = (0..6).map(|it| DocId((document + it) % 400)).collect();
        let marks = Marks { document: Some(DocId(document)), found, ..Marks::default() };
        let (_, frame) = look(&view, &marks, DocId(document), zoom);
        let area = |it: &Label| Rect::around(it.centre, estimate_width(&it.text, it.face) * it.size, it.size);
        let areas: Vec<Rect> = frame.labels.iter().map(area).collect();
        prop_assert!(!areas.is_empty());
        for (at, area) in areas.iter().enumerate() {
            let sight = frame.camera.bounds().grown(0.01, 0.01);
            prop_assert!(sight.holds(area.min) && sight.holds(area.max));
            prop_assert!(!areas[..at].iter().any(|other| other.meets(*area)));
        }
    }

    #[test]
    fn close_up_a_dot_hits_its_document(document in 0..400u32, turned in any::<bool>()) {
        let document = DocId(document);
        let (scene, frame) = look(&View { turned, ..View::default() }, &Marks::default(), document, 5.0);
        let cell = ATLAS.map().spot(document).map(|spot| spot.cell);
        let hit = scene.hit(&frame, frame.camera.bounds().centre());
        prop_assert_eq!(hit, Target { cell, document: Some(document) });
    }
}

#[test]
fn names_give_way_to_finer_ones_and_then_to_titles() {
    let faces = |zoom| {
        let (_, frame) = look(&View::default(), &Marks::default(), DocId(1), zoom);
        let count = |face| frame.labels.iter().filter(|it| it.face == face).count();
        (count(Face::Name), count(Face::Text))
    };
    let [far, near, close] = [1.0, 1.25, 4.0].map(faces);
    assert!(
        0 < far.0 && far.0 < near.0 && far.1 == 0 && close.1 > 10,
        "{far:?} {near:?} {close:?}"
    );
}

#[test]
fn ids_that_the_atlas_lacks_are_refused_in_a_view_and_passed_over_in_marks() {
    let (documents, cells) = (vec![DocId(9999)], vec![CellId(9999)]);
    assert!(
        Scene::new(&ATLAS, &View { kept: Some(documents.clone()), ..View::default() }).is_err()
    );
    let callouts = vec![Callout { name: "Nowhere".into(), cells: cells.clone() }];
    let stray = Marks {
        found: documents.clone(),
        stops: documents,
        route: cells.clone(),
        cells,
        callouts,
        ..Marks::default()
    };
    let shapes = |marks| look(&View::default(), marks, DocId(0), 1.0).1.shapes;
    assert!(shapes(&stray) == shapes(&Marks::default()));
}

#[test]
fn a_filter_that_keeps_nothing_leaves_no_dots_or_names() {
    for (colouring, density) in [(Colouring::Terrain, true), (Colouring::Labels, false)] {
        let view = View { colouring, density, kept: Some(Vec::new()), ..View::default() };
        let (_, frame) = look(&view, &Marks::default(), DocId(0), 3.0);
        assert!(frame.labels.is_empty());
        assert!(!frame.shapes.iter().any(|it| matches!(it.figure, Figure::Discs(..))));
    }
}

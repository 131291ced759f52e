//! Whole frames of a real atlas.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::palette::luminances;
use super::*;
use crate::atlas::build::BuildOptions;
use crate::ids::{CellId, DocId};
use crate::som::{Lattice, Point};
use crate::{Atlas, Collection, Document};

static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
    let sample = include_bytes!("../../www/sample/catalog.csv");
    let document = |row: csv::StringRecord| Document {
        id: row[0].into(),
        title: row[1].into(),
        label: row[2].into(),
        text: row[7].into(),
        facets: vec![vec![row[3].into()], vec![row[4].into()]],
        ..Document::default()
    };
    let rows = csv::Reader::from_reader(&sample[..]).into_records();
    let documents = rows.map(|row| document(row.unwrap())).collect();
    let collection = Collection {
        documents,
        facets: vec!["level".into(), "credits".into()],
        ..Collection::default()
    };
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

fn area(label: &Label) -> Rect {
    Rect::around(label.centre, estimate_width(&label.text, label.face) * label.size, label.size)
}

/// The whole map in a picture of this size.
fn whole(view: &View, marks: &Marks, width: f32, height: f32) -> (Scene, Frame) {
    let scene = Scene::new(&ATLAS, view).unwrap();
    let camera = Camera::fitting(scene.space, width, height);
    let frame = scene.frame(&ATLAS, camera, marks, Target::default(), &mut estimate_width);
    (scene, frame)
}

fn coloured(colouring: Colouring) -> Scene {
    Scene::new(&ATLAS, &View { colouring, ..View::default() }).unwrap()
}

/// The colour and the corners of the first six-sided shape that is drawn around a cell's centre.
fn tile(scene: &Scene, cell: CellId) -> (Colour, Vec<Point>) {
    let is_own = |ring: &&Vec<Point>| {
        let cell_at = |&at: &Point| scene.space.lattice.cell_at(scene.space.locate(at));
        ring.len() == 6 && ring.iter().all(|at| cell_at(at) == Some(cell))
    };
    let found = scene.ground.iter().find_map(|shape| match &shape.figure {
        Figure::Polygons(rings) => Some((shape.colour, rings.iter().find(is_own)?.clone())),
        _ => None,
    });
    found.unwrap()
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
        let areas: Vec<Rect> = frame.labels.iter().map(area).collect();
        prop_assert!(!areas.is_empty());
        for (at, area) in areas.iter().enumerate() {
            let sight = frame.camera.bounds().grown(0.01, 0.01);
            prop_assert!(sight.holds(area.min) && sight.holds(area.max));
            prop_assert!(!areas[..at].iter().any(|other| other.meets(*area)));
        }
    }

    #[test]
    fn no_found_mark_lies_under_a_name(first in 0..400u32, count in 1..200u32, width in 360f32..1400.0) {
        let found: Vec<_> = (0..count).map(|it| DocId((first + 7 * it) % 400)).collect();
        let (scene, frame) = whole(&View::default(), &Marks { found, ..Marks::default() }, width, 700.0);
        for shape in frame.shapes.iter().filter(|it| it.colour == scene.palette.found) {
            let Figure::Discs(centres, radius) = &shape.figure else { continue };
            for &centre in centres {
                let mark = Rect::around(centre, 2.0 * radius, 2.0 * radius);
                prop_assert!(!frame.labels.iter().any(|it| area(it).meets(mark)));
            }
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
    let [far, near, close] = [1.0, 2.0, 4.0].map(|zoom| {
        let (scene, frame) = look(&View::default(), &Marks::default(), DocId(1), zoom);
        let coarsest: Vec<_> =
            scene.tiers[0].areas.iter().flat_map(|it| it.name.concat()).collect();
        let finer = |it: &&Label| it.face == Face::Name && !coarsest.contains(&it.text);
        let titles = frame.labels.iter().filter(|it| it.face == Face::Text).count();
        (frame.labels.iter().filter(finer).count(), titles)
    });
    assert!(far == (0, 0) && near.0 > 0 && close.1 > 10, "{far:?} {near:?} {close:?}");
}

#[test]
fn every_coarsest_region_is_named_on_a_desktop() {
    let (scene, frame) = whole(&View::default(), &Marks::default(), 1000.0, 700.0);
    let written = |line: &String| frame.labels.iter().any(|it| it.text == *line);
    for area in &scene.tiers[0].areas {
        assert!(area.name.iter().any(|lines| lines.iter().all(written)), "{:?}", area.name);
    }
}

#[test]
fn subjects_have_a_dot_for_each_document_even_on_a_phone() {
    let (scene, frame) = whole(&View::default(), &Marks::default(), 360.0, 400.0);
    assert!(scene.is_stippled(frame.camera.scale));
    let count = |shape: &Shape| match &shape.figure {
        Figure::Discs(centres, _) => centres.len(),
        _ => 0,
    };
    assert_eq!(scene.stipple(frame.camera).iter().map(count).sum::<usize>(), 400);
}

#[test]
fn the_gaps_between_regions_are_wider_than_any_inside_one() {
    let (scene, lattice) = (coloured(Colouring::Subjects), ATLAS.lattice());
    let mut gaps = [Vec::new(), Vec::new()];
    for (a, b) in lattice.edges() {
        let way = scene.space.centre(b) - scene.space.centre(a);
        let along =
            |cell| tile(&scene, cell).1.into_iter().map(move |it| it.x * way.x + it.y * way.y);
        let gap = along(b).fold(f32::MAX, f32::min) - along(a).fold(f32::MIN, f32::max);
        gaps[usize::from(ATLAS.regions().at(a, 0) != ATLAS.regions().at(b, 0))].push(gap);
    }
    let [inside, between] = gaps.map(|it| super::numbers::sorted(&it));
    assert!(0.0 < inside[0] && 2.0 * inside[0] < inside[inside.len() - 1], "ridges show");
    assert!(inside[inside.len() - 1] < between[0]);
}

#[test]
fn names_stand_out_from_their_regions_for_every_kind_of_sight() {
    for dark in [false, true] {
        let scene = Scene::new(&ATLAS, &View { dark, ..View::default() }).unwrap();
        for cell in ATLAS.lattice().cells() {
            let [ground, name] =
                [tile(&scene, cell).0, scene.inks[cell.index()].name].map(luminances);
            for (a, b) in ground.into_iter().zip(name) {
                assert!((a.max(b) + 0.05) / (a.min(b) + 0.05) >= 4.5, "{cell:?}, dark: {dark}");
            }
        }
    }
}

#[test]
fn a_region_keeps_its_colour_when_the_map_turns() {
    let turned = Scene::new(&ATLAS, &View { turned: true, ..View::default() }).unwrap();
    assert_eq!(turned.legend.colours, coloured(Colouring::Subjects).legend.colours);
}

#[test]
fn every_view_draws_the_hexagon_that_a_click_outlines() {
    let plane = Plane { name: "word".into(), values: vec![1.0; ATLAS.lattice().cell_count()] };
    let facet = Colouring::Facet("credits".into());
    let all = [
        Colouring::Subjects,
        Colouring::Terrain,
        Colouring::Labels,
        facet,
        Colouring::Planes(vec![plane]),
    ];
    for (colouring, density) in all.iter().flat_map(|it| [false, true].map(|d| (it.clone(), d))) {
        let is_relief = colouring == Colouring::Terrain && !density;
        let scene = Scene::new(&ATLAS, &View { colouring, density, ..View::default() }).unwrap();
        if is_relief {
            let mesh = Figure::Lines(super::outline::mesh(scene.space));
            assert!(scene.ground.iter().any(|it| it.figure == mesh));
            continue;
        }
        for cell in ATLAS.lattice().cells() {
            let reach = |&at: &Point| Lattice::reach(at - scene.space.centre(cell));
            assert!(tile(&scene, cell).1.iter().all(|it| reach(it) > 0.44));
        }
    }
}

#[test]
fn a_facet_of_numbers_has_a_scale_and_one_of_names_has_swatches() {
    let texts = |all: &[Swatch]| Vec::from_iter(all.iter().map(|it| it.text.clone()));
    let [level, credits] = [0, 1].map(|at| &ATLAS.catalog().facets[at]);
    let legend = |name: &str| coloured(Colouring::Facet(name.into())).legend;
    assert_eq!(texts(&legend("credits").scale), credits.values);
    assert_eq!(texts(&legend("level").swatches), level.values);
    assert_eq!((legend("level").title.as_str(), legend("level").scale.len()), ("Level", 0));
    let unknown = View { colouring: Colouring::Facet("mood".into()), ..View::default() };
    assert!(Scene::new(&ATLAS, &unknown).is_err());
}

#[test]
fn the_best_of_many_hits_have_titles_even_in_a_crowd() {
    let found = ATLAS.lattice().cells().flat_map(|it| ATLAS.map().members(it)).copied().take(60);
    let marks = Marks { found: found.collect(), ..Marks::default() };
    let (_, frame) = whole(&View::default(), &marks, 1000.0, 700.0);
    let written = Vec::from_iter(frame.labels.iter().map(|it| it.text.as_str())).join(" ");
    for best in &marks.found[..3] {
        let title = &ATLAS.catalog().titles[best.index()];
        assert!(written.contains(&title[..title.len().min(20)]), "{title} in {written}");
    }
}

#[test]
fn touching_callouts_each_get_their_number_and_name() {
    let middle = ATLAS.lattice().cell(4, 5).unwrap();
    let callout = |(cell, name): (CellId, &str)| Callout { name: name.into(), cells: vec![cell] };
    let names = ["Alpha", "Beta", "Gamma", "Delta"];
    let callouts = ATLAS.lattice().neighbours(middle).zip(names).map(callout).collect();
    let (_, frame) = whole(&View::default(), &Marks { callouts, ..Marks::default() }, 600.0, 400.0);
    for text in ["1", "2", "3", "4"].into_iter().chain(names) {
        assert!(frame.labels.iter().any(|it| it.text == text), "{text}");
    }
}

#[test]
fn a_plate_has_its_caption_and_every_key_however_narrow_it_is() {
    let (scene, frame) = whole(&View::default(), &Marks::default(), 360.0, 400.0);
    let text =
        "Search for <b> & others, in a sentence that is far too long for a single line.".into();
    let keys = vec![Key { sign: Sign::Found, text: "Found".into() }];
    let svg = plate(&ATLAS, &Caption { text, keys }, &scene, &frame, &mut estimate_width);
    for part in
        [">Map of courses<", ">Search for &lt;b&gt; &amp;", "line.<", ">One course<", ">Found<"]
    {
        assert!(svg.contains(part), "{part}");
    }
    assert!(!svg.contains("others, in a sentence that is far too long for a single"));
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

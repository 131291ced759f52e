use hexatlas::internal::text::tokens;

use super::*;

#[test]
fn completions_are_real_words_with_the_commonest_first() {
    let words = SAMPLE.complete("prob", 5).unwrap();
    assert!(words.iter().any(|it| it.word == "probability"));
    assert!(words.iter().all(|it| it.word.starts_with("prob")) && words[0].count >= words[1].count);
    assert_eq!(SAMPLE.complete("cmo", 1).unwrap()[0].word, "CMOS");
    assert_eq!(SAMPLE.complete("", 5).unwrap(), []);
}

#[test]
fn a_word_map_peaks_among_exactly_the_courses_that_have_the_word() {
    let plane = SAMPLE.word_map("Quantum", ALL).unwrap().unwrap();
    let has_it = |it: &DocId| {
        let Document { title, text, .. } = &COURSES.documents[it.index()];
        tokens(title).chain(tokens(text)).any(|token| token.text.eq_ignore_ascii_case("quantum"))
    };
    let mut documents = plane.documents.clone();
    documents.sort();
    assert_eq!(documents, SAMPLE.catalog().documents().filter(has_it).collect::<Vec<_>>());
    let peak = SAMPLE.lattice().cells().find(|cell| plane.scores[cell.index()] == 1.0).unwrap();
    assert!(SAMPLE.map().members(peak).iter().any(has_it));
    assert_eq!(SAMPLE.word_map("xylophone", ALL).unwrap(), None);
    assert_eq!(SAMPLE.word_map("the", ALL).unwrap(), None);
}

#[test]
fn a_word_that_occurs_once_has_a_map_and_an_area() {
    let atlas = sample_with([document("X 1", "Acoustics", "Waves, resonance and the zither.")]);
    let areas = atlas.hot_areas("zither", ALL, None).unwrap();
    assert_eq!((areas.len(), areas[0].name.as_str()), (1, "Acoustics"));
}

#[test]
fn the_gallery_tells_faculties_apart_or_else_regions() {
    assert!(SAMPLE.gallery(12).unwrap().contains(&"quantum".into()));
    let mut unlabelled = COURSES.clone();
    unlabelled.documents.iter_mut().for_each(|it| it.label.clear());
    let words = build(&unlabelled).gallery(20).unwrap();
    assert!(words.len() == 20 && words.contains(&"quantum".into()), "{words:?}");
}

#[test]
fn logic_as_mathematics_and_as_circuits_are_different_areas() {
    let areas = SAMPLE.hot_areas("logic", ALL, Some(course("EE 120"))).unwrap();
    let area_of = |id| areas.iter().position(|it| it.documents.contains(&course(id))).unwrap();
    let (circuits, proofs) = (&areas[area_of("EE 320")], &areas[area_of("MA 240")]);
    assert!(circuits.name != proofs.name && circuits.cells != proofs.cells);
    assert!(circuits.name.contains("Logic") && !circuits.borders.is_empty());
    let from = SAMPLE.entry(course("EE 120")).point.unwrap();
    let away = |document| SAMPLE.entry(document).point.unwrap().distance_squared(from);
    let nearest = proofs.nearest.as_ref().unwrap().document;
    assert!(proofs.documents.iter().all(|&it| away(it) >= away(nearest)));

    let narrowed = SAMPLE.hot_areas("logic", &only("Mathematics"), None).unwrap();
    assert!(
        narrowed
            .iter()
            .flat_map(|it| &it.documents)
            .all(|&it| SAMPLE.entry(it).label == "Mathematics")
    );
    assert_eq!(narrowed[0].cells, proofs.cells);
}

#[test]
fn a_word_s_areas_share_no_cell_and_no_name() {
    for word in ["network", "systems", "design", "waves", "energy"] {
        let areas = SAMPLE.hot_areas(word, ALL, None).unwrap();
        assert!(areas.len() > 1, "{word}");
        for (at, area) in areas.iter().enumerate() {
            assert!(!area.cells.is_empty() && !area.name.is_empty(), "{word}");
            for other in &areas[..at] {
                assert_ne!(area.name, other.name);
                assert!(!area.cells.iter().any(|cell| other.cells.contains(cell)), "{word}");
            }
        }
    }
}

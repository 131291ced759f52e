use hexatlas::Error;
use hexatlas::atlas::build::Builder;
use hexatlas::internal::random::Random;
use ndarray::Array2;

use super::*;

/// The sample with a cross-listed copy of "Digital Logic" and a course without a usable word.
static AWKWARD: LazyLock<Atlas> = LazyLock::new(|| {
    let original = course("EE 120");
    let copy = Document {
        id: "=PH 999".into(),
        label: "Physics".into(),
        same_as: Some(original),
        ..COURSES.documents[original.index()].clone()
    };
    sample_with([copy, document("blank", "", "")])
});

fn own_text(document: DocId) -> String {
    COURSES.documents[document.index()].text.clone()
}

#[test]
fn similar_courses_share_words_and_a_copy_is_listed_once() {
    let similar = AWKWARD.similar(course("EE 220"), ALL, 10).unwrap();
    assert!(
        similar.is_sorted_by(|a, b| a.score >= b.score)
            && similar[0].words.contains(&"logic".into())
    );
    assert_eq!(similar.iter().filter(|it| it.entry.title == "Digital Logic").count(), 1);
    assert!(similar.iter().all(|it| it.entry.id != "EE 220"));
    let physics = AWKWARD.similar(course("EE 220"), &only("Physics"), 3).unwrap();
    assert_eq!(physics[0].entry.id, "=PH 999");
}

#[test]
fn prerequisites_and_follow_ups_mirror_each_other() {
    let later = SAMPLE.connections(course("CS 102")).unwrap();
    assert_eq!(later.prerequisites, [SAMPLE.entry(course("CS 101"))]);
    let earlier = SAMPLE.connections(course("CS 101")).unwrap();
    assert!(earlier.follow_ups.contains(&SAMPLE.entry(course("CS 102"))));
    assert_eq!(AWKWARD.connections(course("EE 120")).unwrap().copies[0].id, "=PH 999");
}

#[test]
fn a_new_text_lands_beside_its_nearest_courses() {
    let landed = SAMPLE.place("I like qubits and entanglement", ALL, 3).unwrap().unwrap();
    assert!(landed.nearest[0].entry.title.contains("Quantum"));
    assert!(landed.nearest[0].entry.point.unwrap().distance_squared(landed.point) < 4.0);
    assert_eq!(SAMPLE.lattice().cell_at(landed.point), Some(landed.cell));
    assert_eq!(landed.scores[landed.cell.index()], 1.0);
    assert_eq!(SAMPLE.place("the xylophone", ALL, 3).unwrap(), None);
}

#[test]
fn own_texts_come_home() {
    assert!(homing(&SAMPLE, 1, own_text) >= 0.9);
}

#[test]
fn own_texts_come_home_on_a_map_of_vectors_that_owe_nothing_to_words() {
    let mut random = Random::new(1);
    let vectors =
        Array2::from_shape_simple_fn((COURSES.documents.len(), 8), || random.unit() - 0.5);
    let atlas = Builder::new(&COURSES, &BuildOptions::default()).with_vectors(&vectors).build();
    assert!(homing(&atlas.unwrap(), 1, own_text) >= 0.9);
}

#[test]
fn each_step_of_a_route_shares_words_with_the_last_and_its_line_is_unbroken() {
    let mut found = 0;
    for (from, to) in (0..40).map(|it| (DocId(it * 3), DocId(399 - it * 5))) {
        let route = SAMPLE.route(from, to, ALL).unwrap().unwrap();
        let (first, last) = (&route.steps[0].entry, &route.steps.last().unwrap().entry);
        assert_eq!((first.document, last.document), (from, to));
        if route.found {
            found += 1;
            assert!(route.steps[1..].iter().all(|step| !step.words.is_empty()));
            assert!(route.cells.array_windows().all(|&[a, b]| SAMPLE.lattice().adjacent(a, b)));
            assert!(route.steps.iter().all(|it| route.cells.contains(&it.entry.cell.unwrap())));
        }
    }
    assert!(found >= 36, "{found}");
    assert_eq!(SAMPLE.route(DocId(0), DocId(0), ALL).unwrap().unwrap().steps.len(), 1);
}

#[test]
fn a_route_takes_the_bridge_between_two_subjects_or_says_that_there_is_none() {
    let subject = |words: [&'static str; 6]| {
        (0..6).map(move |at| Vec::from_iter((0..4).map(|it| words[(at + it) % 6])).join(" "))
    };
    let texts = subject(["gene", "cell", "protein", "enzyme", "membrane", "genome"])
        .chain(subject(["algorithm", "graph", "sorting", "hashing", "compiler", "recursion"]))
        .chain(subject(["sonnet", "rhyme", "stanza", "ballad", "metaphor", "elegy"]))
        .chain(["genome gene protein algorithm graph hashing".to_owned()]);
    let document = |(id, text): (usize, _)| hexatlas::Document {
        id: id.to_string(),
        text,
        ..Default::default()
    };
    let atlas = build(&Collection {
        documents: texts.enumerate().map(document).collect(),
        ..Default::default()
    });

    let route = atlas.route(DocId(1), DocId(8), ALL).unwrap().unwrap();
    assert!(route.found && route.steps.iter().any(|it| it.entry.document == DocId(18)));
    let none = atlas.route(DocId(1), DocId(12), ALL).unwrap().unwrap();
    assert_eq!((none.found, none.steps.len(), none.cells.len()), (false, 2, 0));
}

#[test]
fn a_course_without_a_place_has_no_route_and_no_likes() {
    let blank = AWKWARD.catalog().find("blank").unwrap();
    assert_eq!(AWKWARD.route(blank, DocId(0), ALL).unwrap(), None);
    assert_eq!(AWKWARD.similar(blank, ALL, 5).unwrap(), []);
    assert_eq!(AWKWARD.overview().unplaced, [blank]);
}

#[test]
fn a_summary_counts_each_course_once_and_says_what_they_are_about() {
    let cell = SAMPLE.entry(course("EE 120")).cell.unwrap();
    let summary = SAMPLE.summary(&[cell, cell], ALL).unwrap();
    assert_eq!(summary.documents.len(), SAMPLE.map().members(cell).len());
    assert_eq!(summary.labels.iter().map(|it| it.count).sum::<usize>(), summary.documents.len());
    assert!(summary.keywords.contains(&"logic".into()), "{:?}", summary.keywords);
    assert_eq!(summary.typical.unwrap().cell, Some(cell));
    assert_eq!(SAMPLE.summary(&[], ALL).unwrap().typical, None);
}

#[test]
fn a_preview_needs_no_later_section_and_points_an_empty_cell_to_full_ones() {
    let head = Atlas::open(&SAMPLE.split().unwrap().head).unwrap();
    let (cell, civil) = (head.entry(course("MA 240")).cell.unwrap(), only("Civil Engineering"));
    std::assert_matches!(head.summary(&[cell], ALL), Err(Error::NotLoaded { .. }));
    let preview = head.preview(&[cell], ALL).unwrap();
    assert!(preview.documents.contains(&course("MA 240")) && !preview.regions.is_empty());
    let empty = head.preview(&[cell], &civil).unwrap();
    assert!(empty.documents.is_empty());
    assert!(!head.preview(&empty.nearby[..1], &civil).unwrap().documents.is_empty());
}

#[test]
fn suggestions_go_with_every_pick_and_leave_out_what_is_behind() {
    let suggested = SAMPLE.suggestions(&[course("MA 240")], &[course("CS 102")], ALL, 12).unwrap();
    assert!(suggested.iter().all(|it| !["MA 240", "CS 102", "CS 101"].contains(&&*it.entry.id)));
    for word in ["logic", "program"] {
        assert!(suggested.iter().flat_map(|it| &it.words).any(|it| it.starts_with(word)), "{word}");
    }
    assert_eq!(SAMPLE.suggestions(&[], &[], ALL, 5).unwrap(), []);
}

#[test]
fn the_shortlist_stays_text_in_a_spreadsheet() {
    let copy = AWKWARD.catalog().find("=PH 999").unwrap();
    let csv = AWKWARD.shortlist_csv(&[copy, DocId(1)], &[DocId(1)]).unwrap();
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(lines.len(), 3);
    assert_eq!(lines[0], "id,title,faculty,status,level,term,prerequisites,url");
    assert!(lines[1].starts_with("'=PH 999,Digital Logic,Physics,starred,"));
    assert!(lines[2].ends_with(",taken,Introductory,\"Autumn; Spring\",CS 101,"), "{}", lines[2]);
}

#[test]
fn overlaps_cross_faculties_and_keep_copies_apart() {
    let overlaps = AWKWARD.overlaps(ALL, 30).unwrap();
    let mut ids: Vec<_> = overlaps.pairs.iter().map(|it| (&it.first.id, &it.second.id)).collect();
    ids.sort();
    ids.dedup();
    assert_eq!(ids.len(), 30);
    assert!(overlaps.pairs.iter().all(|it| it.first.label != it.second.label && it.score < 0.95));
    let [copy] = &overlaps.cross_listed[..] else { panic!("{:?}", overlaps.cross_listed) };
    assert_eq!((&*copy.first.id, &*copy.second.id), ("EE 120", "=PH 999"));
    let own = AWKWARD.overlaps(&only("Physics"), 10).unwrap().pairs;
    assert!(own.iter().all(|it| it.first.label == "Physics" || it.second.label == "Physics"));
}

#[test]
fn stock_texts_and_repeats_do_not_lead_the_overlaps() {
    let mut courses = COURSES.clone();
    let mut add = |title: &str, label: &str, text: &str| {
        let id = format!("X {}", courses.documents.len());
        courses.documents.push(Document { label: label.into(), ..document(&id, title, text) });
    };
    let stock =
        "supervised weeks, staff mentor, written proposal, oral defence, final dossier, poster";
    for (title, label) in
        ["One", "Two", "Three", "Four", "Five", "Six"].into_iter().zip(["A", "B"].repeat(3))
    {
        add(&format!("Venture {title}"), label, &format!("{stock}, viva, logbook, {title}fold"));
    }
    let tides = "tides, estuaries, salinity, plankton, kelp, reefs, lagoons, dunes, gulls, mussels";
    add("Shores", "A", &format!("{tides}, robots, circuits"));
    add("Coasts", "B", &format!("{tides}, algebra, part one"));
    add("Coasts", "B", &format!("{tides}, algebra, part two, calculus"));
    let pairs = build(&courses).overlaps(ALL, 5).unwrap().pairs;
    let titles: Vec<_> = pairs.iter().map(|it| &*it.first.title).collect();
    assert_eq!(titles.iter().filter(|&&it| it == "Shores").count(), 1, "{titles:?}");
    assert!(!titles.concat().contains("Venture"), "{titles:?}");
}

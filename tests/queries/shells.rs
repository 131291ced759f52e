//! Courses that name a format and no subject.

use super::*;

const FACULTIES: [(&str, &str); 5] = [
    ("PH", "Physics"),
    ("MA", "Mathematics"),
    ("CS", "Computer Science"),
    ("EE", "Electrical Engineering"),
    ("CE", "Civil Engineering"),
];

/// The sample with each of some titles and texts under several faculties, whose name fills any "{}".
fn with_each(courses: &[(&str, &str)]) -> Atlas {
    let in_faculty = |(prefix, name): (&str, &str)| {
        let label = &COURSES.documents.iter().find(|it| it.id.starts_with(prefix)).unwrap().label;
        Vec::from_iter((900..).zip(courses).map(|(number, (title, text))| Document {
            label: label.clone(),
            ..document(
                &format!("{prefix} {number}"),
                &title.replace("{}", name),
                &text.replace("{}", name),
            )
        }))
    };
    sample_with(FACULTIES.into_iter().flat_map(in_faculty))
}

static WITH_SHELLS: LazyLock<Atlas> = LazyLock::new(|| {
    with_each(&[
        ("Thesis in {}", "Research under a supervisor, leading to a written thesis and a defence."),
        ("Special Topics in {}", "Content varies by term. Arranged with a supervisor."),
        ("Internship", ""),
    ])
});

fn added(atlas: &Atlas) -> Vec<DocId> {
    atlas.catalog().documents().skip(COURSES.documents.len()).collect()
}

fn added_shells(atlas: &Atlas) -> Vec<DocId> {
    added(atlas).into_iter().filter(|&it| atlas.is_shell(it)).collect()
}

#[test]
fn a_shell_lies_with_its_department_and_neither_shapes_nor_names_the_map() {
    let atlas = &*WITH_SHELLS;
    assert_eq!(added_shells(atlas), added(atlas));
    for shell in added(atlas) {
        let (entry, spot) = (atlas.entry(shell), atlas.map().spot(shell).unwrap());
        let is_fellow = |&it: &DocId| !atlas.is_shell(it) && atlas.entry(it).label == entry.label;
        assert!(atlas.map().members(spot.cell).iter().any(is_fellow), "{entry:?}");
        assert_eq!(atlas.lattice().cell_at(spot.point), Some(spot.cell));
        assert!(atlas.model().unwrap().neighbours().row(shell.index()).is_empty());
    }
    let names: String = atlas.regions().all().iter().map(|it| &*it.name).collect();
    assert!(!["Thesis", "Internship", "Supervisor"].iter().any(|it| names.contains(it)), "{names}");
    assert_eq!(Atlas::open(&atlas.save().unwrap()).unwrap().shells(), atlas.shells());
}

#[test]
fn a_shell_is_found_by_search_and_listed_only_when_asked_for() {
    let (atlas, asked) = (&*WITH_SHELLS, &Filter { shells: true, ..Default::default() });
    assert!(atlas.is_shell(atlas.search("internship", ALL, 1).unwrap().hits[0].entry.document));
    let has_shells = |filter| {
        let overlaps = atlas.overlaps(filter, 50).unwrap();
        let mut pairs = overlaps.pairs.iter().chain(&overlaps.cross_listed);
        let nearest = atlas.place("physics research", filter, 20).unwrap().unwrap().nearest;
        [
            pairs.any(|it| atlas.is_shell(it.first.document) || atlas.is_shell(it.second.document)),
            nearest.iter().any(|it| atlas.is_shell(it.entry.document)),
        ]
    };
    assert_eq!([has_shells(ALL), has_shells(asked)], [[false; 2], [true; 2]]);
    for course in atlas.catalog().documents().filter(|&it| !atlas.is_shell(it)).step_by(9) {
        let similar = atlas.similar(course, ALL, 50).unwrap();
        assert!(!similar.iter().any(|it| atlas.is_shell(it.entry.document)));
    }
    assert!(atlas.is_shell(atlas.similar(added(atlas)[0], ALL, 1).unwrap()[0].entry.document));
}

#[test]
fn a_format_is_learned_in_a_language_that_has_no_list() {
    let atlas = with_each(&[
        ("Opinnäytetyö", "Itsenäinen tutkimus ohjaajan johdolla: {}."),
        ("Erikoisaiheita: {}", "Sisältö vaihtelee vuosittain ja sovitaan opettajan kanssa."),
    ]);
    assert_eq!(added_shells(&atlas), added(&atlas));
}

#[test]
fn a_real_description_makes_an_ordinary_course_whatever_its_title() {
    let taught = |at: usize, title: &str| Document {
        label: COURSES.documents[at].label.clone(),
        ..document(
            &format!("X {at}"),
            title,
            &format!("Recent work. {}", COURSES.documents[at].text),
        )
    };
    let recurring = (0..8).map(|at| taught(50 * at + 1, "Thermodynamics"));
    let atlas = sample_with(recurring.chain([taught(0, "Seminar"), taught(70, "Selected Topics")]));
    assert_eq!(added_shells(&atlas), []);
}

#[test]
fn papers_and_mail_have_no_shells() {
    for lead in ["Re: ", "A long report on what has lately been found out about "] {
        let mut collection = WITH_SHELLS.collection().unwrap();
        for (at, document) in collection.documents.iter_mut().enumerate() {
            document.id = at.to_string();
            if at % 2 == 0 {
                document.title.insert_str(0, lead);
            }
        }
        assert_eq!(build(&collection).shells(), []);
    }
}

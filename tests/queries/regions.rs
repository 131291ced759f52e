use std::collections::BTreeSet;

use hexatlas::atlas::build::Builder;
use hexatlas::ids::{CellId, RegionId};

use super::*;

/// Regions are in one piece, hold their anchors, are shared out among their parts and differ in name.
pub fn assert_sound(atlas: &Atlas) {
    let (regions, lattice) = (atlas.regions(), atlas.lattice());
    assert!(lattice.cells().all(|cell| regions.at(cell, 0).is_some()));
    for (id, region) in (0..).map(RegionId).zip(regions.all()) {
        let mut left: BTreeSet<CellId> = regions.cells(id).collect();
        assert!(left.contains(&lattice.cell_at(region.anchor).unwrap()), "{region:?}");
        let parts = (0..).map(RegionId).zip(regions.all()).filter(|it| it.1.parent == Some(id));
        let in_parts: usize = parts.map(|(part, _)| regions.cells(part).count()).sum();
        assert!([0, left.len()].contains(&in_parts), "{region:?}");
        let mut reached = Vec::from_iter(left.pop_first());
        while let Some(cell) = reached.pop() {
            reached.extend(lattice.neighbours(cell).filter(|it| left.remove(it)));
        }
        assert!(left.is_empty(), "{region:?} is in pieces");
    }
    let given = names(atlas).into_iter().filter(|name| !name.is_empty());
    assert_eq!(given.clone().count(), given.collect::<BTreeSet<_>>().len());
}

fn names(atlas: &Atlas) -> Vec<&str> {
    atlas.regions().all().iter().map(|region| region.name.as_str()).collect()
}

/// A map of thirty documents on each subject, given as its title and its words.
fn subjects(subjects: &[(&str, &str)]) -> Atlas {
    let documents =
        subjects.iter().cycle().take(30 * subjects.len()).enumerate().map(|(at, it)| {
            let words: Vec<&str> = it.1.split(' ').collect();
            let chosen = (0..words.len()).filter(|bit| (at / subjects.len() + 1) >> bit & 1 == 1);
            document(
                &at.to_string(),
                it.0,
                &chosen.map(|it| words[it]).collect::<Vec<_>>().join(", "),
            )
        });
    build(&Collection { documents: documents.collect(), ..Default::default() })
}

#[test]
fn the_sample_has_nested_regions_with_printable_names() {
    assert_sound(&SAMPLE);
    let coarsest = SAMPLE.regions().all().iter().filter(|it| it.level == 0).count();
    assert!((12..=18).contains(&coarsest) && SAMPLE.regions().levels() >= 2);
    let names = names(&SAMPLE);
    assert!(names.iter().all(|name| name.starts_with(char::is_uppercase)), "{names:?}");
    assert!(names.iter().all(|name| name.chars().count() <= 40), "{names:?}");
    assert!(!names.iter().any(|it| it.contains("Student") || it.contains("Introduction")));
    assert!(names.iter().any(|name| name.contains("Linear Algebra")), "{names:?}");
}

#[test]
fn any_lattice_is_divided_soundly() {
    for (rows, cols) in [(1, 1), (1, 40), (40, 1), (2, 2), (7, 11), (30, 40)] {
        let options = BuildOptions { rows: Some(rows), cols: Some(cols), ..Default::default() };
        assert_sound(&Atlas::build(&COURSES, &options).unwrap());
    }
}

#[test]
fn names_are_whole_phrases_in_good_letter_case() {
    let atlas = subjects(&[
        ("INTRODUCTION TO QUANTUM MECHANICS", "spin photons operators tunnelling states"),
        ("Topics in DNA repair", "enzymes lesions mutations genes ligases"),
        ("history of art", "painting sculpture museums frescoes portraits"),
    ]);
    for name in ["Quantum Mechanics", "DNA Repair", "History of Art"] {
        assert!(names(&atlas).contains(&name), "{:?}", names(&atlas));
    }
}

#[test]
fn pairs_of_ideographs_are_joined_again_without_filler() {
    let atlas = subjects(&[
        ("量子力学第一", "波動の 光子の 演算の 状態の 粒子の"),
        ("有機化学第二", "反応の 合成の 触媒の 分子の 炭素の"),
        ("画像データ処理", "画素の 圧縮の 認識の 変換の 色彩の"),
    ]);
    for name in ["量子力学", "有機化学", "画像データ処理"] {
        assert!(names(&atlas).contains(&name), "{:?}", names(&atlas));
    }
}

#[test]
fn the_pieces_of_a_garbled_word_name_nothing() {
    let atlas = subjects(&[
        ("Litt\u{fffd}rature", "roman drame fable conte essai"),
        ("Quantum mechanics", "spin photons operators tunnelling states"),
    ]);
    assert!(!names(&atlas).concat().contains("Litt") && !names(&atlas).concat().contains("Rature"));
    assert!(names(&atlas).concat().contains("Roman"), "{:?}", names(&atlas));
}

#[test]
fn no_code_term_or_person_names_a_region() {
    let mut syllabi = COURSES.clone();
    for (at, syllabus) in syllabi.documents.iter_mut().enumerate() {
        let (code, teacher) = match &syllabus.id[..2] {
            "CS" | "EE" => ("FIN", "Dr. Aaaa Bbbb"),
            _ => ("MKT", "Instructor: Cccc Dddd"),
        };
        let heading = ["CRN: 20417", "Spring 2026", teacher][at % 3];
        syllabus.title = format!("{code} {} {heading}, {}", 100 + at, syllabus.title);
    }
    let names = names(&build(&syllabi)).join(" ");
    let unfit = ["FIN", "MKT", "CRN", "Spring", "Dr", "Aaaa", "Bbbb", "Cccc", "Dddd"];
    assert!(!names.split([' ', ',']).any(|word| unfit.contains(&word)), "{names}");
}

#[test]
fn a_model_chooses_among_the_names_by_their_meaning() {
    // Every course of one faculty means "optics" to this model, and no other phrase means anything.
    let rows = |are_optics: Vec<bool>| {
        let value = |(row, column): (usize, usize)| match column {
            0 => f32::from(u8::from(are_optics[row])),
            _ => 0.1 * f32::from(u8::from(column == 1 + row % 7)),
        };
        ndarray::Array2::from_shape_fn((are_optics.len(), 8), value)
    };
    let vectors = rows(COURSES.documents.iter().map(|it| it.label == "Physics").collect());
    let embed = |texts: &[String]| Ok(rows(texts.iter().map(|it| it == "Optics").collect()));
    let options = BuildOptions::default();
    let builder = || Builder::new(&COURSES, &options).with_vectors(&vectors);
    let (with, without) =
        (builder().naming_by(Some(&embed)).build().unwrap(), builder().build().unwrap());
    assert_sound(&with);
    assert_eq!(with.map().spots(), without.map().spots());
    assert_ne!(names(&with), names(&without));
    assert!(with.regions().all().iter().any(|it| it.level == 0 && it.name.contains("Optics")));
}

#[test]
fn an_ignored_word_names_nothing() {
    let options = BuildOptions { stop_words: vec!["algebra".into()], ..Default::default() };
    assert!(!names(&Atlas::build(&COURSES, &options).unwrap()).concat().contains("Algebra"));
}

#[test]
fn the_owner_s_name_follows_its_region_to_the_next_map() {
    let top = |atlas: &Atlas| {
        let cell = atlas.entry(atlas.catalog().find("EE 120").unwrap()).cell.unwrap();
        atlas.regions().get(atlas.regions().at(cell, 0).unwrap()).clone()
    };
    let generated = top(&SAMPLE).name;
    let region_names = [(generated.to_uppercase(), "Gateland".into())].into();
    let old = Atlas::build(&COURSES, &BuildOptions { region_names, ..Default::default() }).unwrap();
    assert_eq!((top(&old).name, top(&old).generated_name), ("Gateland".into(), Some(generated)));

    let mut next = COURSES.clone();
    next.documents.iter_mut().for_each(|it| it.requires.clear());
    next.documents.retain(|it| !it.id.ends_with('7'));
    let new = Builder::new(&next, &BuildOptions::default()).following(&old).build().unwrap();
    assert_eq!(top(&new).name, "Gateland");
    assert_sound(&new);
    assert_eq!(
        new.regions().all()[..8].iter().filter(|it| names(&old).contains(&&*it.name)).count(),
        8
    );
}

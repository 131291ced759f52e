//! Checks on real catalogs, which are not part of the project.

use std::path::PathBuf;

use super::regions::assert_sound;
use super::*;

/// The map of some files in the data folder.
fn real(files: &[&str], join: &[&str]) -> Atlas {
    let folder = std::env::var_os("HEXATLAS_DATA").map_or("../shared/data".into(), PathBuf::from);
    let read = |name: &&str| Source {
        name: name.to_string(),
        bytes: std::fs::read(folder.join(name)).unwrap(),
    };
    let join = join.iter().map(|it| it.to_string()).collect();
    let options = import::Options { join, ..Default::default() };
    build(&import::read(files.iter().map(read).collect(), &options).unwrap().collection)
}

fn assert_texts_come_home(atlas: &Atlas) {
    let whole =
        |it: DocId| format!("{}\n{}", atlas.entry(it).title, atlas.details(it).unwrap().text);
    let share = homing(atlas, atlas.catalog().document_count() / 500, whole);
    eprintln!("{:.1}% come home", 100.0 * share);
    assert!(share >= 0.9);
}

#[test]
#[ignore = "needs the real collections"]
fn technion_s_two_logics_are_different_areas() {
    let files = ["technion-en/CourseDesc.json", "technion-en/courseInfo.csv"];
    let atlas = real(&files, &["id"]);
    let areas = atlas.hot_areas("logic", ALL, None).unwrap();
    let area_of = |id| {
        let document = atlas.catalog().find(id).unwrap();
        areas.iter().position(|it| it.documents.contains(&document)).unwrap()
    };
    assert_ne!(area_of("234262"), area_of("234293"));
    assert_texts_come_home(&atlas);
    assert_sound(&atlas);
}

#[test]
#[ignore = "needs the real collections"]
fn real_texts_come_home_to_sound_regions() {
    for file in ["mit/f25.json", "mcgill/courses.tsv", "technion-he/courseData.json"] {
        let atlas = real(&[file], &[]);
        assert_texts_come_home(&atlas);
        assert_sound(&atlas);
    }
}

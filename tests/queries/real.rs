//! Checks on real catalogs, which are not part of the project.

use std::path::PathBuf;

use super::regions::assert_sound;
use super::*;

/// The map of some files in the data folder, if they are there.
fn real(files: &[&str], join: &[&str]) -> Option<Atlas> {
    let folder = std::env::var_os("HEXATLAS_DATA").map_or("../shared/data".into(), PathBuf::from);
    let read = |name: &&str| {
        let bytes = std::fs::read(folder.join(name));
        let bytes = bytes.inspect_err(|_| eprintln!("skipped: no {name} in {}", folder.display()));
        Some(Source { name: name.to_string(), bytes: bytes.ok()? })
    };
    let sources = files.iter().map(read).collect::<Option<_>>()?;
    let join = join.iter().map(|it| it.to_string()).collect();
    Some(build(
        &import::read(sources, &import::Options { join, ..Default::default() }).unwrap().collection,
    ))
}

fn assert_texts_come_home(atlas: &Atlas) {
    let whole =
        |it: DocId| format!("{}\n{}", atlas.entry(it).title, atlas.details(it).unwrap().text);
    let share = homing(atlas, atlas.catalog().document_count() / 500, whole);
    eprintln!("{:.1}% come home", 100.0 * share);
    assert!(share >= 0.9);
}

#[test]
fn technion_s_two_logics_are_different_areas() {
    let files = ["technion-en/CourseDesc.json", "technion-en/courseInfo.csv"];
    let Some(atlas) = real(&files, &["id"]) else { return };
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
fn real_texts_come_home_to_sound_regions() {
    for file in ["mit/f25.json", "mcgill/courses.tsv", "technion-he/courseData.json"] {
        let Some(atlas) = real(&[file], &[]) else { continue };
        assert_texts_come_home(&atlas);
        assert_sound(&atlas);
    }
}

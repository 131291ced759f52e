//! Real catalogs, where a copy of them is at hand. None needs an option.

use std::path::PathBuf;

use super::*;

#[test]
#[ignore = "needs the real collections"]
fn real_catalogs_get_the_right_fields() {
    let data = PathBuf::from(std::env::var_os("HEXATLAS_DATA").unwrap_or("../shared/data".into()));
    for (folder, expected) in [
        ("technion-en", "id|name|Title+Desc|faculty||prerequisite courses|linked courses||"),
        (
            "technion-he",
            "code|name|about|faculty||connections.dependencies||connections.exclusive|",
        ),
        ("mit", "number|name|description|course||prereqs|||oldNumber"),
        ("mcgill", "id|title|description|faculty||prereq|coreq|restrictions|"),
        ("epfl", "CourseCode|CourseNameEN,CourseNameFR|SummaryEN,CourseContent||||||"),
        (
            "uscb",
            "Subject,Course Number|Title Long Description|Course Description|Subject Description|||||",
        ),
        (
            "tu-darmstadt",
            "Modul Nr.|Modulname|kurs.Lerninhalt|||kurs.Voraussetzung_fuer_die_Teilnahme|||",
        ),
        ("titech", "科目コード|講義名.日本語|講義の概要とねらい|開講元|||||"),
    ] {
        let files = std::fs::read_dir(data.join(folder)).unwrap().map(Result::unwrap);
        let sources = files
            .map(|it| source(&it.file_name().to_string_lossy(), std::fs::read(it.path()).unwrap()));
        let fields = read_with(sources.collect(), "{}").report.fields;
        assert_eq!(fields.roles().map(|(_, names)| names.join(","))[..9].join("|"), expected);
    }
}

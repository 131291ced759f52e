//! The importer, from the bytes of files to a collection.

mod bad_input;
mod documents;
mod exports;
mod fields;
mod formats;
mod grids;
mod numbers;
mod real_data;
mod records;
mod samples;
mod workbooks;

use hexatlas::import::{self, Import, Options, Source};
use samples::source;

/// Three courses: an id, a title and a text each.
const COURSES: [[&str; 3]; 3] = [
    [
        "PH 101",
        "Classical Mechanics",
        "Forces, energy and momentum of particles, with weekly laboratory work.",
    ],
    [
        "PH 210",
        "Modern Optics",
        "Lenses, mirrors and the interference of light; lasers and holograms.",
    ],
    [
        "MA 120",
        "Linear Algebra",
        "Vector spaces, matrices and eigenvalues, applied to systems of equations.",
    ],
];

/// `pattern` once for each course, with `$id`, `$subject`, `$number`, `$title`, `$text` and a
/// running `$n` filled in.
fn each(pattern: &str, separator: &str) -> String {
    let fill = |(n, [id, title, text]): (usize, [&str; 3])| {
        let n = (n + 1).to_string();
        let values = [
            ("$id", id),
            ("$subject", &id[..2]),
            ("$number", &id[3..]),
            ("$title", title),
            ("$text", text),
            ("$n", &n),
        ];
        values.iter().fold(pattern.to_owned(), |line, (name, value)| line.replace(name, value))
    };
    Vec::from_iter(COURSES.into_iter().enumerate().map(fill)).join(separator)
}

/// A table with a row for each course.
fn table(header: &str, row: &str) -> String {
    format!("{header}\n{}\n", each(row, "\n"))
}

fn options(json: &str) -> Options {
    serde_json::from_str(json).unwrap()
}

/// Reads sources, and checks that every record is accounted for.
#[track_caller]
fn read_with(sources: Vec<Source>, json: &str) -> Import {
    let import = import::read(sources, &options(json)).unwrap();
    let report = &import.report;
    assert_eq!(report.documents, import.collection.documents.len());
    assert_eq!(report.records, report.documents + report.merged.len() + report.skipped.len());
    import
}

#[track_caller]
fn read(name: &str, bytes: impl Into<Vec<u8>>) -> Import {
    read_with(vec![source(name, bytes)], "{}")
}

#[track_caller]
fn refusal(name: &str, bytes: impl Into<Vec<u8>>, json: &str) -> String {
    import::read(vec![source(name, bytes)], &options(json)).unwrap_err().to_string()
}

fn rows(import: &Import) -> Vec<[&str; 3]> {
    import.collection.documents.iter().map(|it| [&*it.id, &*it.title, &*it.text]).collect()
}

fn ids(import: &Import) -> Vec<&str> {
    rows(import).iter().map(|it| it[0]).collect()
}

fn labels(import: &Import) -> Vec<&str> {
    import.collection.documents.iter().map(|it| it.label.as_str()).collect()
}

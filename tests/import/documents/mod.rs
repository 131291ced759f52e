//! Files of running text: what their owners see is read, and nothing else.

mod docx;
mod html;
mod mail;
mod markdown;
mod pdf;

use hexatlas::import::{Import, Note};

use super::{read, read_with, refusal, rows, samples};

/// A file that a real program saved. `remake.sh` saves them again.
fn saved(name: &str) -> Import {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/import/documents/files");
    read(name, std::fs::read(format!("{folder}/{name}")).unwrap())
}

fn folder(files: &[(&str, &str)]) -> Import {
    read_with(files.iter().map(|(name, text)| samples::source(name, *text)).collect(), "{}")
}

/// The title and the text of the only document.
#[track_caller]
fn only(import: &Import) -> [&str; 2] {
    let [[_, title, text]] = rows(import)[..] else { panic!("{:?}", rows(import)) };
    [title, text]
}

fn notes(notes: &[Note]) -> Vec<String> {
    notes.iter().map(|it| format!("{}: {}", it.place, it.reason)).collect()
}

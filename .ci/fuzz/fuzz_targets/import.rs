//! Reads any bytes as each text format. Whatever is read must be accounted for and fit to map.
#![no_main]

use hexatlas::atlas::build::BuildOptions;
use hexatlas::import::{self, Options, Source};
use hexatlas::internal::text::Language;
use hexatlas::{Atlas, Collection};

const EXTENSIONS: [&str; 8] = ["csv", "tsv", "json", "jsonl", "html", "md", "eml", "txt"];

fn assert_sound(collection: &Collection) {
    let options = BuildOptions { language: Some(Language::ENGLISH), ..Default::default() };
    match Atlas::build(collection, &options) {
        Ok(atlas) => drop(Atlas::open(&atlas.save().unwrap()).unwrap()),
        Err(error) => assert!(error.to_string().contains("too few"), "{error}"),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_last() else { return };
    let extension = EXTENSIONS[usize::from(choice) % EXTENSIONS.len()];
    // A form feed parts one file from the next.
    let files = bytes.split(|&byte| byte == 12).zip(0..8);
    let sources =
        files.map(|(bytes, n)| Source { name: format!("{n}.{extension}"), bytes: bytes.into() });
    let join = if choice >= 192 { vec!["id".into()] } else { vec![] };
    if let Ok(import) = import::read(sources.collect(), &Options { join, ..Default::default() }) {
        let report = &import.report;
        assert_eq!(report.records, report.documents + report.merged.len() + report.skipped.len());
        assert_sound(&import.collection);
    }
});

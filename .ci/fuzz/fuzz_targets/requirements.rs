//! Reads any text as a course's rules, and checks that they can be stored and are all linked.
#![no_main]

use hexatlas::courses::Requirement;
use hexatlas::import::{Options, Source, read};

libfuzzer_sys::fuzz_target!(|wording: &str| {
    let cell = wording.replace('"', "\"\"");
    let mut csv = String::from("id,text,prerequisites,exclusions\n");
    for id in ["CS 101", "CS 102", "MA 250D1", "MA 250D2", "18.06"] {
        csv += &format!("{id},Lenses and light,,\n");
    }
    csv += &format!("CS 300,\"Optics. {cell}\",\"{cell}\",\"{cell}\"\n");
    let source = Source { name: "catalog.csv".into(), bytes: csv.into_bytes() };
    let options = Options { text: vec!["text".into()], ..Options::default() };
    let Ok(import) = read(vec![source], &options) else { return };
    for document in import.collection.documents {
        let stored = postcard::to_allocvec(&document.rules).unwrap();
        assert_eq!(postcard::from_bytes(&stored).ok().as_ref(), Some(&document.rules));
        let mut named = document.rules.prerequisites.iter().flat_map(Requirement::courses);
        assert!(named.all(|it| document.requires.contains(&it)));
    }
});

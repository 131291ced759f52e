//! Bad input gets a message with the cause, and never a panic.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::samples::{ods, pages, tar_gz, xlsx, zip};
use super::*;

#[test]
fn a_damaged_file_is_refused_with_its_name_and_the_cause() {
    let half = |bytes: Vec<u8>| bytes[..bytes.len() / 2].to_vec();
    let inner = [source("a.csv", table("id|title|text", "$id|$title|$text"))];
    let nested = (0..5).fold(inner[0].clone(), |file, _| source("a.zip", zip(&[file])));
    for (name, bytes, cause) in [
        ("a.csv", "id,text\n1,Lenses\n2,\"Rays and".into(), "line 3, column 3 is never closed"),
        (
            "a.json",
            "[{\"text\": \"Lenses\"},\n{\"text\": \"Ra".into(),
            "cut off at line 2, column 12",
        ),
        ("a.jsonl", "{\"text\": \"a\"}\n{text}\n".into(), "line 2 column 2"),
        ("a.json", "[".repeat(100_000).into(), "128 levels"),
        ("a.json", "[]".into(), "no records"),
        ("a.csv", Vec::new(), "empty"),
        ("a.csv", "id,title,text\n".into(), "no rows"),
        ("a.csv", "a,".repeat(30_000).into(), "20000 fields"),
        ("a.csv", vec![1, 0, 0, 0, 0, 7], "not text"),
        ("a.doc", Vec::new(), "save it as DOCX"),
        ("a.xlsx", half(xlsx(&[("A", "id|text\n1|Lenses")])), "cut off"),
        ("a.zip", half(zip(&inner)), "cut off"),
        ("a.tar.gz", half(tar_gz(&inner)), "cut off"),
        ("a.zip", nested.bytes, "packed more than 4 times"),
    ] {
        let error = refusal(name, bytes, "{}");
        assert!(error.starts_with(name) && error.contains(cause), "{error}");
    }
}

#[test]
fn an_archive_that_states_a_huge_entry_is_refused_unread() {
    let mut header = tar::Header::new_gnu();
    header.set_path("big.csv").unwrap();
    header.set_size(import::limits::FILE_BYTES + 1);
    header.set_cksum();
    assert!(
        refusal("a.tar", header.as_bytes(), "{}").contains("big.csv: it is larger than the limit")
    );
}

#[test]
fn a_row_with_shifted_cells_is_skipped_with_its_line() {
    let import = read(
        "a.csv",
        "id,text,faculty\r\n1,Lenses and mirrors,Arts\r\n\r\n2,Rays, waves,Law\r\n3,Proofs and models,Law\r\n",
    );
    assert_eq!(ids(&import), ["1", "3"]);
    assert_eq!(import.report.skipped[0].place, "a.csv, line 4");
}

#[test]
fn a_split_note_does_not_become_the_text_where_the_last_cell_is_empty() {
    let csv =
        "id,notes,text,url\n1,dull, do not rehire,Lenses,\n2,,Rays,\n3,,Proofs,,\n4,,Cells,\n";
    let import = read("a.csv", csv);
    assert_eq!(ids(&import), ["2", "3", "4"]);
    assert_eq!(import.report.skipped[0].place, "a.csv, line 2");
}

#[test]
fn vectors_of_different_lengths_are_refused() {
    let error = refusal("a.csv", "id,text,v\n1,a,1 2\n2,b,\"[1, 2, 3]\"\n", r#"{"vectors": "v"}"#);
    assert!(error.starts_with("a.csv, line 3: its vector has 3 numbers"), "{error}");
}

fn sound_files() -> Vec<Source> {
    let lines = table("id|title|text", "$id|$title|$text");
    let text = "<p>(Prérequis: é PH 101) Same as $id. &amp; $text</p>";
    let mut files = vec![
        source(
            "a.csv",
            table(
                "id,title,text,prerequisites",
                &format!("$id,é$title,\"{text}\",é (not MA 120) PH 101"),
            ),
        ),
        source("a.tsv", table("id\ttitle\ttext", &format!("$id\t\"$title\"\t{text}"))),
        source(
            "a.json",
            format!(
                "{{\"data\": {{{}}}}}",
                each(r#""$id": {"name": ["é"], "text": "$text"}"#, ",")
            ),
        ),
        source("a.xlsx", xlsx(&[("A", &lines)])),
        source("a.ods", ods(&lines)),
    ];
    files.extend(
        pages("Café", text).map(|(extension, bytes)| source(&format!("a.{extension}"), bytes)),
    );
    files
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn no_edit_causes_a_panic_or_an_unsound_collection(
        edits in prop::collection::vec((any::<Index>(), 0..9usize, "[\"\t\n,;:<>/&(){}\\[\\]. 0aé語]{0,3}"), 1..8),
    ) {
        for mut file in sound_files() {
            for (at, length, text) in &edits {
                let at = at.index(file.bytes.len());
                file.bytes.splice(at..file.bytes.len().min(at + length), text.bytes());
            }
            match import::read(vec![file], &Options::default()) {
                Ok(import) => {
                    let (documents, mut ids) = (&import.collection.documents, ids(&import));
                    ids.sort_unstable();
                    prop_assert!(ids.array_windows().all(|[a, b]| a != b) && !ids[0].is_empty());
                    prop_assert!(documents.iter().flat_map(|it| it.same_as).all(|it| documents[it.index()].same_as.is_none()));
                }
                // This is what a caught panic turns into.
                Err(error) => prop_assert!(!error.to_string().contains("the file is damaged"), "{error}"),
            }
        }
    }
}

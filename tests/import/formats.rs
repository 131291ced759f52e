//! Every format and shape gives the same documents.

use serde_json::json;

use super::samples::{pages, pdf, tar_gz, zip};
use super::*;

#[test]
fn delimited_text_in_any_dialect() {
    let csv = table("id,title,text", "$id,$title,\"$text\"");
    for (name, text) in [
        ("a.csv", csv.clone()),
        ("a.csv", csv.replace('\n', "\r")),
        ("a.csv", format!("```csv\n{csv}```\n")),
        (
            "a.csv",
            format!("Course report\nTerm:,Autumn\n\n{csv},,\nid,title,text\nTotal: 3 courses\n"),
        ),
        ("a.csv", table("id,title,text", "$id,$title,$text")),
        ("a.csv", table("id, title, text", "$id, $title, \"$text\"")),
        ("a.csv", table("sep=;\nid;title;text", "=\"$id\";$title;\"$text\"")),
        ("a.csv", table("\"id\",\"title\",\"text\"", "\"$n\",\"$id\",\"$title\",\"$text\"")),
        ("a.csv", each("$id,$title,\"$text\"", "\n")),
        ("a.txt", table("id\ttitle\ttext", "$id\t$title\t$text")),
        ("export", table("id|title|text", "$id|$title|$text")),
        ("a.xls", table("<table><tr><th>id<th>title<th>text", "<tr><td>$id<td>$title<td>$text")),
    ] {
        assert_eq!(rows(&read(name, &*text)), COURSES, "{text}");
    }
}

#[test]
fn quotes_in_unquoted_tab_separated_text_are_literal() {
    let import =
        read("a.tsv", "id\ttitle\ttext\na\t\"Big\" data\t\"Never closed\nb\tDisks\tOf 5\"\n");
    assert_eq!(rows(&import), [["a", "\"Big\" data", "\"Never closed"], ["b", "Disks", "Of 5\""]]);
}

#[test]
fn json_in_any_shape() {
    let list = each(r#"{"id": "$id", "title": "$title", "text": "$text"}"#, ",");
    let keyed = each(r#""$id": {"title": "$title", "text": "$text"}"#, ",");
    let column =
        |name: &str| format!("\"{name}\": {{{}}}", each(&format!("\"$n\": \"${name}\""), ","));
    let lists = each(r#"["$id", "$title", "$text"]"#, ",");
    for text in [
        format!("[{list}]"),
        format!("[{list},] // Exported by hand"),
        list.replace("},", "}\n"),
        format!("{{{keyed}}}"),
        format!(r#"{{"meta": {{"year": 2030}}, "data": {{"classes": {{{keyed}}}}}}}"#),
        format!(
            r#"{{"description": "All of the courses that the institute offers in this year", "courses": [{list}]}}"#
        ),
        format!(r#"{{"staff": [{{"name": "N"}}, {{"name": "M"}}], "offered": [{list}]}}"#),
        format!("{{{}}}", ["id", "title", "text"].map(column).join(",")),
        format!(r#"[["id", "title", "text"], {lists}]"#),
        format!(r#"{{"columns": ["id", "title", "text"], "data": [{lists}]}}"#),
        each(
            r#"{"id": "$id", "name": {"en": "$title"}, "about": {"text": ["$text"]}, "x": NaN}"#,
            "\n",
        ),
        each(
            r#"{"id": "$id", "title": "$title", "text": "$text", "sections": [{"id": $n}, {"id": 9}]}"#,
            "\n",
        ),
    ] {
        assert_eq!(rows(&read("a.json", &*text)), COURSES, "{text}");
    }
    assert_eq!(rows(&read("a.txt", list.replace("},", "}\n"))), COURSES);
}

#[test]
fn groups_in_json_become_labels() {
    let course = r#"{"id": "$id", "title": "$title", "text": "$text"}"#;
    let [physics, maths] = ["PH", "MA"].map(|subject| {
        Vec::from_iter(each(course, "\n").lines().filter(|it| it.contains(subject))).join(",")
    });
    for text in [
        format!(r#"{{"Physics": [{physics}], "Maths": [{maths}]}}"#),
        format!(
            r#"{{"departments": [{{"name": "Physics", "courses": [{physics}]}}, {{"name": "Maths", "courses": [{maths}]}}]}}"#
        ),
    ] {
        let import = read("a.json", &*text);
        assert_eq!(
            (rows(&import), labels(&import)),
            (COURSES.into(), vec!["Physics", "Physics", "Maths"]),
            "{text}"
        );
    }
}

#[test]
fn a_repeated_key_loses_no_record() {
    let import = read(
        "a.json",
        format!("{{{}}}", each(r#""$subject": {"title": "$title", "text": "$text"}"#, ",")),
    );
    assert_eq!(import.report.documents, 3);
}

#[test]
fn half_a_surrogate_pair_loses_only_itself() {
    let import =
        read("a.json", r#"[{"id": "a", "text": "Cut \ud83d\ud83d\ude00 \ude00 \\ud83d"}]"#);
    assert_eq!(rows(&import)[0][2], "Cut \u{fffd}😀 \u{fffd} \\ud83d");
}

#[test]
fn a_stray_byte_is_placed_and_an_encoding_can_be_named() {
    let stray = [&b"id,text\na,It"[..], b"\x92", "s Zürich\nb,Genève\n".as_bytes()].concat();
    let error = refusal("a.csv", &*stray, "{}");
    assert!(error.contains("UTF-8 except for the byte 0x92 at line 2, column 5"), "{error}");
    let text =
        |bytes: &[u8], json| rows(&read_with(vec![source("a.csv", bytes)], json))[0][2].to_owned();
    assert_eq!(text(&stray, r#"{"encoding": "utf-8"}"#), "It\u{fffd}s Zürich");
    assert_eq!(text(b"id,text\na,Th\x8eorie\n", r#"{"encoding": "macintosh"}"#), "Théorie");
    assert!(refusal("a.csv", stray, r#"{"encoding": "runes"}"#).contains("no encoding \"runes\""));
}

#[test]
fn records_in_memory() {
    let records = COURSES
        .map(|[id, title, text]| json!({"id": id, "title": title, "text": text, "v": [1, 0.5]}));
    let import = import::read_records(records.into(), &options(r#"{"vectors": "v"}"#)).unwrap();
    assert_eq!(rows(&import), COURSES);
    assert_eq!(import.vectors, Some(vec![vec![1.0, 0.5]; 3]));
}

#[test]
fn a_folder_of_any_documents_packed_or_not_in_any_order() {
    for format in 0..6 {
        let file = |[id, title, text]: [&str; 3]| {
            let (extension, bytes) = &pages(title, text)[format];
            source(&format!("catalog/{}/{id}.{extension}", &id[..2]), bytes.clone())
        };
        let mut files = Vec::from(COURSES.map(file));
        files.push(source("catalog/PH/.DS_Store", "\0\0\0Bud1"));
        let import = read_with(files.clone(), "{}");
        assert_eq!(rows(&import), [COURSES[2], COURSES[0], COURSES[1]], "{}", files[0].name);
        assert_eq!(labels(&import), ["MA", "PH", "PH"]);
        files.reverse();
        assert_eq!(read_with(files.clone(), "{}"), import);
        assert_eq!(read("a.zip", zip(&files)).collection, import.collection);
        assert_eq!(read("a.tar.gz", tar_gz(&files)).collection, import.collection);
    }
}

#[test]
fn an_unreadable_file_in_a_folder_is_reported() {
    let files = [
        ("a.pdf", pdf(&["Lenses."])),
        ("scan.pdf", pdf(&[])),
        ("b.docx", b"PK\x03\x04".into()),
        ("logo.png", vec![]),
    ];
    let import =
        read_with(files.map(|(name, bytes)| source(&format!("in/{name}"), bytes)).into(), "{}");
    assert_eq!(ids(&import), ["a"]);
    assert_eq!(
        Vec::from_iter(import.report.skipped.iter().map(|it| &it.place)),
        ["in/b.docx", "in/scan.pdf"]
    );
    assert!(import.report.skipped[1].reason.contains("OCR"));
    assert_eq!(import.report.unread[0].place, "in/logo.png");
}

#[test]
fn a_read_me_beside_a_table_is_not_a_document() {
    let csv = source("in/a.csv", table("id|title|text", "$id|$title|$text"));
    let import = read_with(vec![csv, source("in/README.md", "# About\n\nOur export.")], "{}");
    assert_eq!((rows(&import), import.report.unread.len()), (COURSES.into(), 1));
}

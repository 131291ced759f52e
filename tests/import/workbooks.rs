//! A workbook reads as its owner sees it.

use hexatlas::import::{Fault, TableFault};

use super::samples::{ods, xlsx, zip};
use super::*;

/// LibreOffice saved these, from `files/remake-workbooks.js`.
const SAVED: [(&str, &[u8]); 3] = [
    ("a.xlsx", include_bytes!("files/hidden.xlsx")),
    ("a.xls", include_bytes!("files/hidden.xls")),
    ("a.ods", include_bytes!("files/hidden.ods")),
];

#[test]
fn a_workbook_gives_its_visible_table() {
    let lines = table("Catalog\n\nid|title|text", "$id|$title|$text");
    assert_eq!(rows(&read("a.ods", ods(&lines))), COURSES);
    let with_hidden_row = format!("{lines}~X 1|Draft|Not yet approved");
    let workbook = xlsx(&[
        ("Notes", "Read me\nSee the next sheet"),
        ("Courses", &with_hidden_row),
        ("~Old", &lines),
    ]);
    let import = read("a.xlsx", workbook.clone());
    assert_eq!(rows(&import), COURSES);
    assert_eq!(import.report.skipped[0].place, "a.xlsx, sheet \"Courses\", row 7");
    assert_eq!(import.report.unread.len(), 2);
    assert!(refusal("a.xlsx", workbook, r#"{"sheet": "New"}"#).contains("\"Courses\""));
}

/// The XLSX file is openpyxl's, and LibreOffice saved it as the other two.
#[test]
fn each_kind_of_workbook_keeps_a_hidden_row_back_and_fills_merged_cells() {
    for (name, bytes) in [
        ("a.xlsx", &include_bytes!("files/hidden-row.xlsx")[..]),
        ("a.xls", include_bytes!("files/hidden-row.xls")),
        ("a.ods", include_bytes!("files/hidden-row.ods")),
    ] {
        let import = read(name, bytes);
        assert_eq!(rows(&import), COURSES, "{name}");
        assert_eq!(labels(&import), ["Physics", "Physics", "Mathematics"], "{name}");
        assert_eq!(import.report.skipped[0].place, format!("{name}, sheet \"Courses\", row 6"));
    }
}

#[test]
fn what_a_workbook_hides_is_left_out_and_reported() {
    for (name, bytes) in SAVED {
        let import = read_with(vec![source(name, bytes)], r#"{"show": "Room"}"#);
        let (all, report) = (format!("{:?}", import.collection), &import.report);
        assert!(!all.contains("SECRET") && !all.contains("987654"), "{name}: {all}");
        assert_eq!((report.documents, report.skipped.len()), (24, 2), "{name}");
        assert_eq!(report.fields.text, ["Public Description"]);
        assert_eq!(rows(&import)[6][2], rows(&import)[5][2], "{name} repeats a merged cell");
        let warnings = format!("{:?}", report.warnings);
        for part in ["Description", "Summary", "URL", "Status", "left out: 2,", "password"] {
            assert!(warnings.contains(part), "{name} does not report {part}: {warnings}");
        }
    }
}

#[test]
fn cells_read_as_they_are_shown_and_a_hyperlink_is_the_link() {
    for (name, bytes) in SAVED {
        let json = r#"{"show": ["Starts", "Share", "Opens", "Room"]}"#;
        let documents = read_with(vec![source(name, bytes)], json).collection.documents;
        assert_eq!(documents[0].shown, ["9:30", "40%", "1 Mar 2027", "0042"], "{name}");
        for (number, document) in (1..).zip(&documents) {
            assert_eq!(document.url, format!("https://example.org/{number}"), "{name}");
        }
    }
}

#[test]
fn a_hidden_column_or_sheet_is_read_for_the_option_that_names_it_and_no_other() {
    for (name, bytes) in SAVED {
        let read = |json| read_with(vec![source(name, bytes)], json);
        assert!(rows(&read(r#"{"text": "summary"}"#))[0][2].starts_with("SECRETnarrow"));
        assert_eq!(rows(&read(r#"{"sheet": "old"}"#))[0][1], "SECRETsheet");
        let tested =
            read(r#"{"where": ["Status!=draft", "Description~on", "URL~http", "Room!=7"]}"#);
        assert_eq!(ids(&tested)[0], "PH 103", "{name}");
        assert!(!format!("{:?}", tested.collection).contains("SECRET"), "{name}");
    }
}

#[test]
fn a_size_of_zero_as_openpyxl_writes_it_hides_a_row_or_a_column() {
    let lines = table("id|title|summary|text", "$id|$title|Not for the public: $text|$text")
        + "X 1|Draft||Unseen";
    let mut saved = zip::ZipArchive::new(std::io::Cursor::new(xlsx(&[("A", &lines)]))).unwrap();
    let edited = |at| {
        let part = saved.by_index(at).unwrap();
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        let xml = std::io::read_to_string(part).unwrap();
        let columns = r#"<cols><col customWidth="1" min="3" max="3"/></cols><sheetData>"#;
        source(
            &name,
            xml.replace("<sheetData>", columns).replace(r#"r="5""#, r#"r="5" customHeight="1""#),
        )
    };
    let import = read("a.xlsx", zip(&Vec::from_iter((0..4).map(edited))));
    assert_eq!((rows(&import), import.report.available.len()), (COURSES.into(), 3));
}

/// A record of an XLSB part. Its body is given as numbers of four bytes and then texts.
fn record(kind: u16, numbers: &[u32], texts: &[&str]) -> Vec<u8> {
    let mut body = Vec::from_iter(numbers.iter().flat_map(|it| it.to_le_bytes()));
    for text in texts {
        body.extend((text.len() as u32).to_le_bytes());
        body.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
    }
    let varint =
        |it: u16| if it < 128 { vec![it as u8] } else { vec![it as u8 | 128, (it >> 7) as u8] };
    [varint(kind), varint(body.len() as u16), body].concat()
}

/// LibreOffice reads XLSB and cannot write it, so this one is put together by the specification.
fn xlsb() -> Vec<u8> {
    const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relations = |list: &[(&str, &str, &str)]| {
        let relation = |(kind, target, mode): &(&str, &str, &str)| {
            format!(
                r#"<Relationship Id="{kind}" Type="{OFFICE}/{kind}" Target="{target}" TargetMode="{mode}"/>"#
            )
        };
        let space = "http://schemas.openxmlformats.org/package/2006/relationships";
        format!(
            r#"<Relationships xmlns="{space}">{}</Relationships>"#,
            String::from_iter(list.iter().map(relation))
        )
    };
    let mark = |kind| record(kind, &[], &[]);
    let row = |number: u32, is_hidden: bool, cells: [&str; 4], style: u32| {
        let cells = (0..).zip(cells).flat_map(|(column, it)| {
            record(6, &[column, if column == 3 { style } else { 0 }], &[it])
        });
        let head = record(0, &[number, 0, 300 | u32::from(is_hidden) << 28, 0, 0], &[]);
        Vec::from_iter(head.into_iter().chain(cells))
    };
    let [a, b, c] =
        COURSES.map(|[id, title, text]| [id, title, "SECRET column of long descriptions", text]);
    let sheet = [
        mark(129),
        record(148, &[0, 5, 0, 3], &[]),
        mark(390),
        record(60, &[2, 2, 2560, 0, 1], &[]),
        mark(391),
        mark(145),
        row(0, false, ["Code", "Title", "Description", "Public description"], 0),
        row(1, false, a, 0),
        row(2, false, b, 0),
        row(3, false, c, 0),
        row(4, true, ["XX 1", "SECRET row", "", "SECRET"], 0),
        row(5, false, ["XX 2", "Unseen", "", "SECRET format"], 1),
        mark(146),
        record(494, &[1, 1, 1, 1], &["hyperlink", "", "", ""]),
        mark(130),
    ];
    let format = [&[44, 12, 164, 0, 3, 0, 0, 0][..], b";\0;\0;\0"].concat();
    let styles = [
        mark(278),
        record(615, &[1], &[]),
        format,
        mark(616),
        record(617, &[2], &[]),
        record(47, &[0, 0, 0, 0], &[]),
        record(47, &[164 << 16, 0, 0, 1 << 16], &[]),
        mark(618),
        mark(279),
    ];
    let workbook = [
        mark(131),
        mark(143),
        record(156, &[0, 1], &["worksheet", "Courses"]),
        mark(144),
        mark(132),
    ];
    let parts =
        [("worksheet", "worksheets/sheet1.bin", "Internal"), ("styles", "styles.bin", "Internal")];
    zip(&[
        source("_rels/.rels", relations(&[("officeDocument", "xl/workbook.bin", "Internal")])),
        source("xl/workbook.bin", workbook.concat()),
        source("xl/_rels/workbook.bin.rels", relations(&parts)),
        source("xl/styles.bin", styles.concat()),
        source("xl/worksheets/sheet1.bin", sheet.concat()),
        source(
            "xl/worksheets/_rels/sheet1.bin.rels",
            relations(&[("hyperlink", "https://example.org/1", "External")]),
        ),
    ])
}

#[test]
fn a_binary_workbook_hides_the_same_and_a_linked_title_gives_the_link() {
    let import = read("a.xlsb", xlsb());
    assert_eq!(rows(&import), [&COURSES[..], &[["XX 2", "Unseen", ""]]].concat());
    assert_eq!(import.collection.documents[0].url, "https://example.org/1");
}

#[test]
fn the_owner_is_asked_which_of_several_sheets_is_the_catalog() {
    let courses = table("id|title|text", "$id|$title|$text");
    let alike = "id|title|text\nBI 1|Cells|Membranes and organelles";
    let unlike = "Kürzel|Titel|Beschreibung\nBI 1|Zellen|Membranen, Organellen und ihre Aufgaben in der Zelle";
    for other in [alike, unlike] {
        let workbook = xlsx(&[
            ("Arts", &courses),
            ("Read me", "Fill in the sheets"),
            ("Law", other),
            ("~Old", alike),
        ]);
        for name in ["a.xlsx", "folder/a.xlsx"] {
            let error = import::read(vec![source(name, &*workbook)], &options("{}")).unwrap_err();
            let Fault::Table(TableFault::SeveralSheets { sheets }) = *error.fault else {
                panic!("{error}")
            };
            assert_eq!(
                Vec::from_iter(sheets.iter().map(|it| (&*it.name, it.records))),
                [("Arts", 3), ("Law", 1)]
            );
        }
        let read = |json| read_with(vec![source("a.xlsx", &*workbook)], json);
        assert_eq!(rows(&read(r#"{"sheet": "arts"}"#)), COURSES);
        assert_eq!(labels(&read(r#"{"sheet": "*"}"#)), ["Arts", "Arts", "Arts", "Law"]);
    }
}

#[test]
fn a_sheet_without_texts_is_no_rival_and_sheets_are_chosen_across_workbooks() {
    let (courses, cells) =
        (table("id|title|text", "$id|$title|$text"), "id|title|text\nBI 1|Cells|Membranes");
    let rooms = table("code|room|seats", "$id|B $n|40").repeat(5);
    assert_eq!(
        rows(&read("a.xlsx", xlsx(&[("Rooms", &rooms), ("Draft", &courses), ("Sheet2", "")]))),
        COURSES
    );
    let a = source("a.xlsx", xlsx(&[("Old", cells), ("New", &courses)]));
    let b = source("b.xlsx", xlsx(&[("More", cells)]));
    assert_eq!(ids(&read_with(vec![a, b], r#"{"sheet": ["New", "More"]}"#)).len(), 4);
}

#[test]
fn a_cut_off_xls_is_refused_as_damaged() {
    let (name, bytes) = SAVED[1];
    assert!(refusal(name, &bytes[8..], "{}").contains("the workbook is cut off or damaged"));
    for length in (8..bytes.len() - 1024).step_by(499) {
        let error = refusal(name, &bytes[..length], "{}");
        assert!(error.contains("the workbook is cut off or damaged"), "{length}: {error}");
    }
}

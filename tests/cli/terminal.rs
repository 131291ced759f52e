//! What the command prints, and to whom.

use crate::workspace::{SAMPLE, Workspace};

#[test]
fn a_build_finishes_when_nobody_reads_its_progress() {
    let here = Workspace::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = here.command(&["build", SAMPLE, "-o", "site"]).stderr(writer).status().unwrap();
    assert!(status.success());
    assert_eq!(here.export("site").len(), 400);
}

#[cfg(unix)]
#[test]
fn an_escape_sequence_in_a_name_never_reaches_the_terminal() {
    let (here, name) = (Workspace::new(), "a\x1b]0;title\x07\u{9b}2J.csv");
    here.write(name, "");
    let output = format!("{name}.atlas");
    for (code, arguments) in [
        (1, &["inspect", name][..]),
        (1, &["export", name]),
        (2, &["export", "site", name]),
        (0, &["build", SAMPLE, "-o", &output]),
    ] {
        let (_, said) = here.exits(code, arguments);
        assert!(said.contains("2J.csv") && !said.contains(['\x1b', '\x07', '\u{9b}']), "{said:?}");
    }
}

#[test]
fn a_csv_with_accents_tells_excel_its_encoding() {
    let here = Workspace::new();
    let catalog = std::fs::read_to_string(SAMPLE).unwrap();
    here.write("in.csv", catalog.replace("Digital Logic", "Logique numérique"));
    here.run(&["build", "in.csv", "-o", "map.atlas"]);
    assert!(here.run(&["export", "map.atlas"]).starts_with("\u{feff}id,title,"));
}

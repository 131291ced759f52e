//! What `build` makes, and what `export` says of it.

use std::fs;

use crate::workspace::{SAMPLE, Workspace};

const SMALL: &str = "id,title,text,instructor
007,Graphs,\"Trees, paths and cycles in graphs\",Private Remark
008,Networks,Flows and paths in graphs,Private Remark
1.10,Optics,Light waves and lenses,Private Remark
1.1,Acoustics,Sound waves and rooms,Private Remark
009,Lasers,Coherent light and lenses,Private Remark
010,=1+1,Cycles of waves,Private Remark
011,The,of the and,Private Remark
";

#[test]
fn a_site_a_page_and_an_atlas_file_hold_the_same_map() {
    let here = Workspace::new();
    let exports = ["site", "map.html", "map.atlas"].map(|output| {
        assert_eq!(here.run(&["build", SAMPLE, "-o", output]), "");
        here.export(output)
    });
    assert_eq!(exports[0].len(), 400);
    assert!(exports[0] == exports[1] && exports[0] == exports[2]);
}

#[test]
fn the_map_depends_on_the_seed_and_not_on_the_number_of_threads() {
    let here = Workspace::new();
    let build = |threads: &str, seed: &str| {
        let mut command = here.command(&["build", SAMPLE, "--seed", seed, "-o", "map.atlas"]);
        assert!(command.env("RAYON_NUM_THREADS", threads).output().unwrap().status.success());
        here.read("map.atlas")
    };
    let alone = build("1", "0");
    let first = here.export("map.atlas");
    assert!(alone == build("2", "0") && alone == build("7", "0"));
    build("1", "1");
    assert_ne!(first, here.export("map.atlas"));
}

#[test]
fn ids_stay_text_and_a_document_without_usable_words_is_listed_as_unplaced() {
    let here = Workspace::new();
    here.write("small.csv", SMALL);
    let (_, said) = here.exits(0, &["build", "small.csv", "-o", "site"]);
    assert!(said.contains("1 unplaced") && said.contains("011"), "{said}");
    let rows = here.export("site");
    let ids: Vec<&str> = rows.iter().map(|row| row[0].as_str()).collect();
    assert_eq!(ids, ["007", "008", "1.10", "1.1", "009", "010", "011"]);
    assert_eq!(rows[5][1], "'=1+1");
    assert_eq!(rows[6][3..], ["", "", "", "", ""], "no place and no region");
    assert!(rows[..6].iter().flat_map(|row| &row[3..7]).all(|it| it.parse::<f32>().is_ok()));
}

#[test]
fn a_column_that_is_not_in_use_makes_no_difference_to_the_site() {
    let here = Workspace::new();
    for (folder, remark) in [("a", "Private Remark"), ("b", "Other Secret")] {
        here.write("small.csv", SMALL.replace("Private Remark", remark));
        let (_, said) = here.exits(0, &["build", "small.csv", "-o", folder]);
        let public = said.lines().find(|line| line.contains("public")).unwrap();
        assert!(public.contains("text") && !public.contains("instructor"), "{public}");
    }
    assert!(here.files("a") == here.files("b"));
}

#[test]
fn the_json_export_has_the_lattice_asked_for_and_its_umatrix() {
    let here = Workspace::new();
    here.run(&["build", SAMPLE, "--rows", "7", "--cols", "11", "-o", "map.atlas"]);
    let json = here.run(&["export", "map.atlas", "--format", "json"]);
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let length = |value: &serde_json::Value| value.as_array().unwrap().len();
    assert!(json["rows"] == 7 && json["cols"] == 11);
    assert_eq!(
        [&json["umatrix"], &json["umatrix"][0], &json["documents"]].map(length),
        [13, 21, 400]
    );
}

#[test]
fn the_codebook_export_has_a_vector_of_unit_length_for_each_cell() {
    let here = Workspace::new();
    here.run(&["build", SAMPLE, "--rows", "3", "--cols", "4", "-o", "map.atlas"]);
    let text = here.run(&["export", "map.atlas", "--format", "cod"]);
    let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
    assert_eq!(lines[0][1..], ["hexa", "4", "3", "gaussian"]);
    assert_eq!(lines.len(), 1 + 12);
    for line in &lines[1..] {
        assert_eq!(line.len().to_string(), lines[0][0]);
        let squares: f32 = line.iter().map(|it| it.parse::<f32>().unwrap().powi(2)).sum();
        assert!((squares - 1.0).abs() < 1e-3);
    }
}

#[test]
fn bad_input_names_the_file_and_the_cause_and_writes_nothing() {
    let here = Workspace::new();
    here.write("few.csv", SMALL.lines().take(3).collect::<Vec<_>>().join("\n"));
    here.refuses(&["build", "few.csv", "-o", "site"], &["few.csv", "too few"]);
    here.refuses(&["build", "gone.csv", "-o", "site"], &["gone.csv"]);
    here.refuses(&["build", "few.csv", "--text", "blurb", "-o", "site"], &["blurb", "title"]);
    here.refuses(&["build", SAMPLE, "--rows", "999", "--cols", "999", "-o", "site"], &["20000"]);
    here.exits(2, &["build", SAMPLE]);
    assert!(!here.path("site").exists());
}

#[test]
fn a_damaged_or_newer_atlas_is_refused() {
    let here = Workspace::new();
    here.run(&["build", SAMPLE, "-o", "map.atlas"]);
    let mut bytes = here.read("map.atlas");
    here.write("cut.atlas", &bytes[..bytes.len() / 2]);
    here.refuses(&["export", "cut.atlas"], &["cut.atlas", "damaged", "cut off"]);
    bytes[8] += 1;
    here.write("new.atlas", bytes);
    here.refuses(&["export", "new.atlas"], &["new.atlas", "update hexatlas"]);
    here.refuses(&["export", SAMPLE], &["not an atlas"]);
}

#[test]
fn next_terms_map_keeps_its_documents_where_they_were() {
    let here = Workspace::new();
    let sample = fs::read_to_string(SAMPLE).unwrap();
    for (name, dropped) in [("old.csv", 1), ("new.csv", 2)] {
        let kept = sample.lines().enumerate().filter(|(line, _)| line % 10 != dropped);
        here.write(name, kept.map(|(_, line)| line).collect::<Vec<_>>().join("\n"));
    }
    here.run(&["build", "old.csv", "-o", "old"]);
    here.run(&["build", "new.csv", "--from", "old", "--seed", "5", "-o", "new"]);
    let centre = |row: &[String]| {
        let [row, col] = [&row[3], &row[4]].map(|it| it.parse::<f32>().unwrap());
        (col + 0.5 * (row % 2.0), row * 0.866)
    };
    let (old, new) = (here.export("old"), here.export("new"));
    let pairs = new
        .iter()
        .filter_map(|now| Some((centre(now), centre(old.iter().find(|it| it[0] == now[0])?))));
    let moves: Vec<f32> = pairs.map(|(a, b)| (a.0 - b.0).hypot(a.1 - b.1)).collect();
    assert_eq!(moves.len(), 320);
    assert!(moves.iter().filter(|&&it| it < 1.01).count() >= 288);

    here.write("small.csv", SMALL);
    here.refuses(&["build", "small.csv", "--from", "old", "-o", "x"], &["earlier map"]);
}

#[test]
fn completions_know_the_commands() {
    assert!(Workspace::new().run(&["completions", "bash"]).contains("--prerequisites"));
}

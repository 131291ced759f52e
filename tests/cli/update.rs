//! What `build --from` keeps of the earlier map's choices, and what it asks.

use std::fs;

use hexatlas::Atlas;

use crate::workspace::{SAMPLE, Workspace};

type Rows = Vec<Vec<String>>;

const FIELDS: [&str; 6] = ["id", "title", "faculty", "description", "status", "url"];

/// The sample's courses, with every tenth a draft and a link to the intranet for each.
fn catalog() -> Rows {
    let rows = csv::Reader::from_path(SAMPLE).unwrap().into_records().map(Result::unwrap);
    let row = |(at, row): (usize, csv::StringRecord)| {
        let status = if at % 10 == 3 { "draft" } else { "live" };
        let url = format!("https://intranet.example/{at}");
        [&row[0], &row[1], &row[2], &row[7], status, &url].map(String::from).into()
    };
    rows.enumerate().map(row).collect()
}

/// Writes the columns that have a name in `fields`.
fn write(here: &Workspace, name: &str, fields: [&str; 6], rows: &Rows) {
    let mut table = csv::Writer::from_path(here.path(name)).unwrap();
    for row in [fields.map(String::from).to_vec()].iter().chain(rows) {
        table
            .write_record(row.iter().zip(fields).filter(|it| !it.1.is_empty()).map(|it| it.0))
            .unwrap();
    }
}

/// Runs `build` with these arguments, and returns what it says.
#[track_caller]
fn build(here: &Workspace, code: i32, arguments: &str) -> String {
    here.exits(code, &Vec::from_iter(["build"].into_iter().chain(arguments.split(' ')))).1
}

fn open(here: &Workspace, name: &str) -> Atlas {
    Atlas::open(&here.read(name)).unwrap()
}

fn has_links(atlas: &Atlas) -> bool {
    atlas.collection().unwrap().documents.iter().any(|it| !it.url.is_empty())
}

/// The titles in the region that has this name.
fn region(atlas: &Atlas, name: &str) -> Vec<String> {
    let is_in = |cell| atlas.regions().around(cell).any(|it| atlas.regions().get(it).name == name);
    let entries = atlas.catalog().documents().map(|it| atlas.entry(it));
    entries.filter(|it| it.cell.is_some_and(is_in)).map(|it| it.title).collect()
}

#[test]
fn fields_ignored_words_and_label_names_last_for_two_terms() {
    let (here, mut rows) = (Workspace::new(), catalog());
    write(&here, "a.csv", FIELDS, &rows);
    let names = "[map.labelNames]\n'Computer Science' = 'Computing'\nPhysics = 'Mathematics'";
    here.write("s.toml", names);
    build(
        &here,
        0,
        "a.csv --settings s.toml --url none --facet status --stop-word design -o 1.atlas",
    );
    rows.drain(20..25);
    rows[0][3] += " Now with robots.";
    rows.push(
        ["ZZ 1", "Robots", "Computer Science", "Robots that program.", "live", ""]
            .map(String::from)
            .into(),
    );
    write(&here, "b.csv", FIELDS, &rows);
    let said = build(&here, 0, "b.csv --from 1.atlas -o 2.atlas");
    assert!(said.contains("1 new, 5 gone, 1 changed, 394 unchanged"), "{said}");
    build(&here, 0, "b.csv --from 2.atlas -o 3.atlas");

    let [first, third] = ["1.atlas", "3.atlas"].map(|it| open(&here, it));
    let labels =
        |it: &Atlas| std::collections::BTreeSet::from_iter(it.catalog().label_names.clone());
    assert_eq!(labels(&third), labels(&first));
    assert!(labels(&third).contains("Computing") && !labels(&third).contains("Physics"));
    assert!(!has_links(&third) && third.catalog().facets[0].name == "status");
    let index = third.index().unwrap();
    assert_eq!(index.idf()[index.find("design", &third.about().analyzer).unwrap().index()], 0.0);
}

#[test]
fn rows_that_were_left_out_need_the_filter_again_or_a_yes() {
    let (here, rows) = (Workspace::new(), catalog());
    write(&here, "a.csv", FIELDS, &rows[30..].into());
    write(&here, "b.csv", FIELDS, &rows);
    build(&here, 0, "a.csv --where status=live -o old.atlas");
    let said = build(&here, 1, "b.csv --from old.atlas -o new.atlas");
    assert!(said.contains("--where") && said.contains("--accept-changes"), "{said}");
    here.write("s.toml", "[map]\nheading = 'Ours'");
    build(&here, 1, "b.csv --from old.atlas --settings s.toml -o new.atlas");
    let said = build(&here, 1, "b.csv --from old.atlas --where faculty!=Physics -o new.atlas");
    assert!(said.contains("does not leave out the rows"), "{said}");
    assert!(!here.path("new.atlas").exists());

    build(&here, 0, "b.csv --from old.atlas --where status!=draft -o new.atlas");
    assert_eq!(here.export("new.atlas").len(), 360);
    build(&here, 0, "b.csv --from old.atlas --accept-changes -o new.atlas");
    assert_eq!(here.export("new.atlas").len(), 400);
}

#[test]
fn private_names_and_values_make_no_difference_to_what_is_published() {
    let here = Workspace::new();
    for (name, field, value, faculty) in
        [("a", "status", "draft", "Physics"), ("b", "phase", "secret", "Closing")]
    {
        let mut rows = catalog();
        for row in &mut rows {
            (row[2], row[4]) = (row[2].replace("Physics", faculty), row[4].replace("draft", value));
        }
        write(&here, "a.csv", ["id", "title", "faculty", "description", field, ""], &rows);
        here.write("s.toml", format!("[map.labelNames]\n{faculty} = 'Science'"));
        let choices = format!("--settings s.toml --where {field}!={value} --stop-word zq{value}");
        build(&here, 0, &format!("a.csv {choices} -o {name}"));
    }
    assert!(here.files("a") == here.files("b"));
}

#[test]
fn a_new_column_is_asked_about_and_a_renamed_one_is_not() {
    let (here, rows) = (Workspace::new(), catalog());
    write(&here, "a.csv", ["id", "title", "faculty", "description", "", ""], &rows);
    build(&here, 0, "a.csv -o old.atlas");
    write(&here, "b.csv", ["code", "name", "school", "summary", "", ""], &rows);
    assert!(build(&here, 0, "b.csv --from old.atlas -o new.atlas").contains("400 unchanged"));
    write(&here, "b.csv", FIELDS, &rows);
    assert!(build(&here, 1, "b.csv --from old.atlas -o new.atlas").contains("\"url\""));
    build(&here, 0, "b.csv --from old.atlas --url url -o new.atlas");
    assert!(has_links(&open(&here, "new.atlas")));
}

#[test]
fn a_new_column_does_not_take_the_role_of_a_published_one() {
    let (here, mut rows) = (Workspace::new(), catalog());
    write(&here, "a.csv", ["id", "title", "faculty", "summary", "", ""], &rows);
    build(&here, 0, "a.csv -o old.atlas");
    rows.iter_mut().for_each(|it| it[4] = format!("{} The dean wants this closed.", it[3]));
    write(&here, "b.csv", ["id", "title", "faculty", "summary", "description", ""], &rows);
    assert!(build(&here, 0, "b.csv --from old.atlas -o new.atlas").contains("400 unchanged"));
}

#[test]
fn without_ids_documents_and_names_are_matched_by_content() {
    let (here, mut rows) = (Workspace::new(), catalog());
    let fields = ["", "title", "faculty", "description", "", ""];
    write(&here, "a.csv", fields, &rows[40..].into());
    build(&here, 0, "a.csv -o old.atlas");
    let generated = open(&here, "old.atlas").regions().all()[0].name.clone();
    here.write("s.toml", format!("[map.regionNames]\n{generated:?} = 'Mine'"));
    assert!(
        build(&here, 0, "a.csv --settings s.toml -o old.atlas")
            .contains("\"Mine\" names a region of")
    );
    rows[100][1] += " II";
    rows[101][3] += " More.";
    rows.truncate(390);
    write(&here, "b.csv", fields, &rows);
    let said = build(&here, 0, "b.csv --from old.atlas -o new.atlas");
    assert!(said.contains("40 new, 10 gone, 2 changed"), "{said}");
    let [before, now] = ["old.atlas", "new.atlas"].map(|it| region(&open(&here, it), "Mine"));
    assert!(4 * now.iter().filter(|it| before.contains(it)).count() > 3 * before.len());
}

#[test]
fn a_name_for_a_label_that_no_document_has_is_reported() {
    let here = Workspace::new();
    here.write("s.toml", "[map.labelNames]\nphysiks = 'Nature'");
    let said = here.exits(0, &["build", SAMPLE, "--settings", "s.toml", "-o", "a.atlas"]).1;
    assert!(
        said.contains("label \"physiks\"") && said.contains("nearest is \"Physics\""),
        "{said}"
    );
}

/// The first release made `filtered.atlas` from `courses.csv` with `settings.toml`, which leaves out
/// the drafts and the links and renames a faculty.
#[test]
fn a_map_of_the_first_release_asks_unless_its_settings_come_too() {
    let here = Workspace::new();
    for name in ["courses.csv", "filtered.atlas", "settings.toml"] {
        let path = format!("{}/tests/fixtures/update/{name}", env!("CARGO_MANIFEST_DIR"));
        here.write(name, fs::read(path).unwrap());
    }
    let said = build(&here, 1, "courses.csv --from filtered.atlas -o new.atlas");
    for words in
        ["6 documents are new", "the field \"url\"", "\"Computer Science\" as \"Computing\""]
    {
        assert!(said.contains(words), "{said}");
    }
    let said =
        build(&here, 0, "courses.csv --from filtered.atlas --settings settings.toml -o new.atlas");
    assert!(said.contains("0 new, 0 gone, 0 changed"), "{said}");
    assert!(!has_links(&open(&here, "new.atlas")));
}

#[test]
fn a_role_that_the_first_release_lacked_stays_empty_in_an_update_of_its_map() {
    let here = Workspace::new();
    let fixture = |name| format!("{}/tests/fixtures/0.1.0/{name}", env!("CARGO_MANIFEST_DIR"));
    let mut table = csv::Writer::from_path(here.path("a.csv")).unwrap();
    table.write_record(["id", "title", "description", "corequisites"]).unwrap();
    let old = Atlas::open(&fs::read(fixture("map.atlas")).unwrap()).unwrap().collection().unwrap();
    for it in &old.documents {
        table.write_record([&it.id, &it.title, &it.text, &old.documents[0].id]).unwrap();
    }
    table.flush().unwrap();
    let public =
        |said: String| said.lines().find(|it| it.contains("become public")).unwrap().to_owned();
    assert!(public(build(&here, 0, "a.csv -o new.atlas")).contains("corequisites"));
    fs::copy(fixture("map.atlas"), here.path("old.atlas")).unwrap();
    let said = build(&here, 0, "a.csv --from old.atlas --facet none --show none -o new.atlas");
    assert!(said.contains("corequisites: this field stays private"), "{said}");
    assert!(!public(said).contains("corequisites"));
}

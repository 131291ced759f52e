//! Merging, filtering, appending and joining.

use hexatlas::ids::DocId;

use super::*;

#[test]
fn every_unique_id_comes_back_as_given_and_in_order() {
    let import = read(
        "a.csv",
        "id,title,text\n007,A,Lenses\n7,B,\n6.10,,!!!\n6.1,,\nNA,E,Lenses\n<b>x</b>,F,=1+1\n",
    );
    assert_eq!(ids(&import), ["007", "7", "6.10", "6.1", "NA", "<b>x</b>"]);
}

#[test]
fn sections_merge_and_conflicting_titles_do_not() {
    let csv = "id,title,text,term\nA 1,Optics,,Autumn\nA 1,OPTICS,Lenses,Spring\nA 1,Logic,Proofs,Spring\nA 1 (2),Sets,Unions,\n";
    let import = read_with(vec![source("a.csv", csv)], r#"{"facet": "term"}"#);
    assert_eq!(
        rows(&import),
        [
            ["A 1", "Optics", "Lenses"],
            ["A 1 (3)", "Logic", "Proofs"],
            ["A 1 (2)", "Sets", "Unions"]
        ]
    );
    assert_eq!(import.collection.documents[0].facets, [["Autumn", "Spring"]]);
    assert_eq!(import.report.merged[0].place, "a.csv, line 3");
}

#[test]
fn a_code_before_the_title_is_the_id_if_there_is_no_other() {
    for row in ["$id - $title|$text", "$id. $title|$text"] {
        assert_eq!(rows(&read("a.csv", table("Course|Description", row))), COURSES);
    }
}

#[test]
fn a_glued_title_is_cut_but_not_the_subject_of_a_sentence() {
    assert_eq!(rows(&read("a.csv", table("id|title|text", "$id|$title|$title $text"))), COURSES);
    let import = read("a.csv", table("id|title|text", "$id|$title|$title is taught here"));
    assert_eq!(rows(&import)[1][2], "Modern Optics is taught here");
}

#[test]
fn prerequisites_are_found_in_a_field_in_the_text_or_by_title() {
    for (header, row) in [
        (
            "id|title|text|prerequisites",
            "$id|$title|$text|MA120; not open to those who took PH 210",
        ),
        ("id|title|text", "$id|$title|$text Prerequisite: MA 120."),
        ("id|title|text|prerequisites", "$id|$title|$text|The lecture 'Linear algebra'"),
    ] {
        let import = read("a.csv", table(header, row));
        assert_eq!(rows(&import), COURSES);
        assert_eq!(import.collection.documents[0].requires, [DocId(2)], "{row}");
    }
}

#[test]
fn conditions_keep_some_records() {
    let csv = table("id|title|text|faculty|level", "$id|$title|$text|$subject|$number");
    for (conditions, expected) in [
        (r#""faculty = ph""#, &["PH 101", "PH 210"][..]),
        (r#"["label=PH", "faculty=MA", "level<200"]"#, &["PH 101", "MA 120"]),
        (r#"["faculty!=MA", "title!~optic|logic"]"#, &["PH 101"]),
    ] {
        assert_eq!(
            ids(&read_with(vec![source("a.csv", &*csv)], &format!(r#"{{"where": {conditions}}}"#))),
            expected
        );
    }
    assert!(
        refusal("a.csv", &*csv, r#"{"where": "faculty=PH|XX"}"#)
            .contains("values include \"PH\", \"MA\"")
    );
    assert!(refusal("a.csv", &*csv, r#"{"where": "level>999"}"#).contains("no record meets"));
    assert!(refusal("a.csv", &*csv, r#"{"where": "faculty"}"#).contains("needs one of"));
}

#[test]
fn files_are_joined_on_a_named_or_evident_key() {
    let texts = source("a.csv", table("code|text", "$id|$text"));
    for (header, json) in
        [("code|title|faculty", "{}"), ("ref|title|faculty", r#"{"join": ["code", "ref"]}"#)]
    {
        let import = read_with(
            vec![source("b.csv", table(header, "$subject$number|$title|F$subject")), texts.clone()],
            json,
        );
        assert_eq!((rows(&import), labels(&import)), (COURSES.into(), vec!["FPH", "FPH", "FMA"]));
    }
    let strangers = vec![source("b.csv", table("code|title|credits", "X$n|$title|4")), texts];
    let error = import::read(strangers, &options(r#"{"join": "code"}"#)).unwrap_err();
    assert!(error.to_string().contains("no record of b.csv has the same key"), "{error}");
}

#[test]
fn files_with_other_headers_are_appended_role_to_role() {
    let a = source("a.csv", table("id|title|text", "$id|$title|$text"));
    let b = source(
        "b.csv",
        "Code,Name,Description\nBI 1,Cells,Membranes and organelles\nBI 2,Genes,Heredity\n",
    );
    assert_eq!(
        rows(&read_with(vec![b, a], "{}"))[2..4],
        [COURSES[2], ["BI 1", "Cells", "Membranes and organelles"]]
    );
}

#[test]
fn a_second_partner_has_the_fields_that_conditions_test() {
    let courses = source("a.csv", table("code|text|status", "$id|$text|$subject"));
    let terms = ["Autumn", "Spring"].map(|it| each(&format!("$id|$title|{it}"), "\n")).join("\n");
    let sections = source("b.csv", format!("code|title|term\n{terms}"));
    for condition in ["status=PH", "status!=MA"] {
        let json = format!(r#"{{"join": "code", "facet": "term", "where": "{condition}"}}"#);
        let import = read_with(vec![courses.clone(), sections.clone()], &json);
        assert_eq!(rows(&import), COURSES[..2]);
        assert_eq!(import.collection.documents[1].facets, [["Autumn", "Spring"]]);
    }
}

#[test]
fn keys_that_differ_only_in_punctuation_find_their_own_partners() {
    let texts = source("a.csv", "id,text\nC,Pointers and arrays\nC++,Classes and templates\n");
    let titles = source("b.csv", "id,title\nC++,Objects\nC,Systems\n");
    let import = read_with(vec![texts, titles], r#"{"join": "id"}"#);
    assert_eq!(Vec::from_iter(rows(&import).iter().map(|it| it[1])), ["Systems", "Objects"]);
}

#[test]
fn appended_records_keep_the_order_of_their_files() {
    let one = source("a.csv", "id|title|text\nBI 1|Cells|Membranes");
    let import =
        read_with(vec![source("b.csv", table("id|title|text", "$id|$title|$text")), one], "{}");
    assert_eq!(ids(&import), ["BI 1", "PH 101", "PH 210", "MA 120"]);
}

#[test]
fn a_row_without_a_title_and_its_repeated_twin_are_one_document() {
    let import =
        read("a.csv", "id,title,text\nA 1,,Lenses\nA 1,Optics,Lenses\nA 1,Optics,Lenses\n");
    assert_eq!(rows(&import), [["A 1", "Optics", "Lenses"]]);
}

#[test]
fn a_fraction_may_lack_its_zero() {
    let csv = "id,text,credits\nA 1,Lenses,.5\nA 2,Proofs,3\nA 3,Cells,No.5\n";
    assert_eq!(
        ids(&read_with(vec![source("a.csv", csv)], r#"{"where": "credits>=1"}"#)),
        ["A 2", "A 3"]
    );
}

#[test]
fn every_spelling_of_a_key_gets_its_partner_s_fields() {
    let texts =
        source("a.csv", "id,text\nCS 1,Loops and lists\ncs1,Loops again\nCS 2,Trees and graphs\n");
    let states = source("b.csv", "id,status\nCS 1,draft\nCS 2,live\n");
    let import = read_with(vec![texts, states], r#"{"join": "id", "where": "status!=draft"}"#);
    assert_eq!(ids(&import), ["CS 2"]);
}

#[test]
fn a_condition_is_never_passed_for_want_of_its_field() {
    let a = source("a.csv", table("id|title|text|status", "$id|$title|$text|live"));
    for b in [
        table("id|title|text|Course Status", "B$n|$title|$text|draft"),
        "id|title|text\nB 1|Cells|Walls".into(),
    ] {
        let sources = vec![a.clone(), source("b.csv", b)];
        let error = import::read(sources, &options(r#"{"where": "status!=draft"}"#)).unwrap_err();
        assert!(error.to_string().contains("b.csv has no field \"status\""), "{error}");
    }
    let texts = source("a.csv", table("id|text", "$id|$text"));
    let states = source("b.csv", "id,status\nPH 101,draft\nPH 210,live\n");
    assert_eq!(ids(&read_with(vec![texts, states], r#"{"where": "status!=draft"}"#)), ["PH 210"]);
}

#[test]
fn a_value_to_leave_out_is_found_however_it_is_written_and_a_slip_is_refused() {
    let csv = "id|text|status\na|Rays|<b>Draft</b>\nb|Sets|draft, in review\nc|Cells|live\n";
    let read = |json| read_with(vec![source("a.csv", csv)], json);
    assert_eq!(ids(&read(r#"{"where": "status!=draft"}"#)), ["c"]);
    assert_eq!(ids(&read(r#"{"where": "status!=cancelled"}"#)).len(), 3);
    for slip in ["darft", "drafts", "review"] {
        let error = refusal("a.csv", csv, &format!(r#"{{"where": "status!={slip}"}}"#));
        assert!(error.contains("values include"), "{error}");
    }
}

#[test]
fn a_field_s_name_may_hold_an_operator() {
    let csv = "id|text|Enrolment|Enrolment <10\na|Rays|5|yes\nb|Sets|50|no\n";
    for (condition, id) in [
        ("Enrolment <10=no", "b"),
        ("'enrolment <10' != no", "a"),
        ("Enrolment <10", "a"),
        ("Enrolment>=10", "b"),
    ] {
        assert_eq!(
            ids(&read_with(vec![source("a.csv", csv)], &format!(r#"{{"where": "{condition}"}}"#))),
            [id]
        );
    }
}

#[test]
fn a_key_with_another_name_in_each_file_is_found_by_its_values() {
    let texts = source("a.csv", table("code|text", "$id|$text"));
    let titles = source("b.csv", table("row|Kennzeichen|title", "$n|$id|$title"));
    for json in ["{}", r#"{"join": "code"}"#, r#"{"join": "Kennzeichen"}"#] {
        assert_eq!(rows(&read_with(vec![texts.clone(), titles.clone()], json)), COURSES, "{json}");
    }
}

#[test]
fn an_empty_facet_is_reported() {
    let csv = source("a.csv", table("id|title|text|term", "$id|$title|$text|"));
    let warnings = read_with(vec![csv], r#"{"facet": "term"}"#).report.warnings;
    assert!(warnings[0].reason.contains("\"term\" is empty in every record"), "{warnings:?}");
}

#[test]
fn an_error_has_a_code_and_each_front_words_it() {
    use hexatlas::error::{Front, Wording};
    let csv = source("a.csv", table("id|title|text", "$id|$title|$text"));
    let error = import::read(vec![csv], &options(r#"{"where": "x=1"}"#)).unwrap_err();
    let json = serde_json::to_value(&error).unwrap();
    assert_eq!([&json["code"], &json["place"], &json["field"]], ["noSuchField", "a.csv", "x"]);
    assert!(error.worded(Front::Command).to_string().contains("for --where;"));
    assert!(error.worded(Front::Page).to_string().contains("for the filter;"));
}

//! The choice of fields, on the headers that student systems write.

use super::*;

#[test]
fn exports_of_usual_systems_and_languages_need_no_options() {
    // SECRET must never be published.
    for (header, row) in [
        (
            "CRN|SCBCRSE_SUBJ_CODE|SCBCRSE_CRSE_NUMB|SCBCRSE_TITLE|SCBDESC_TEXT_NARRATIVE|COLLEGE|PRIMARY_INSTRUCTOR",
            "2040$n|$subject|$number|$title|$text|Science $subject|SECRET",
        ),
        (
            "CRSE_ID|ACAD_GROUP|SUBJECT|CATALOG_NBR|DESCR|COURSE_TITLE_LONG|DESCRLONG",
            "00123$n|Science $subject|$subject|$number|Abbrev Title $n|$title|$text",
        ),
        (
            "_id|code|subjectCode|courseNumber|name|longName|description|departments|notes",
            "64b7f0c2a1d3e4f5a6b7c8d$n|$id|$subject|$number|Abbr $n|$title|$text|Science $subject|SECRET $text $text",
        ),
        (
            "id|shortname|fullname|idnumber|category|summary|format",
            "$n|$id|$title||Science $subject|<p>$text</p>|topics",
        ),
        (
            "Course|Title|Faculty|Department|Description",
            "$id|$title|Secret Person|Science $subject|$text",
        ),
        (
            "Subject Code|Subject Name|Subject Description|School",
            "$id|$title|$text|Science $subject",
        ),
        ("Code|Description|Long Description|Division", "$id|$title|$text|Science $subject"),
        (
            "Subject|Course|Section|Title|Description|College",
            "$subject|$number|00$n|$title|$text|Science $subject",
        ),
        (
            "Modulnummer|Modultitel|Dozent|Fakultät|Inhalte|Bemerkungen",
            "$id|$title|SECRET|Science $subject|$text|SECRET $text",
        ),
        (
            "Sigle|Intitulé du cours|Enseignant|Faculté|Descriptif",
            "$id|$title|SECRET|Science $subject|$text",
        ),
        (
            "Código|Asignatura|Profesor|Departamento|Contenidos",
            "$id|$title|SECRET|Science $subject|$text",
        ),
        (
            "Код|Название|Преподаватель|Кафедра|Аннотация",
            "$id|$title|SECRET|Science $subject|$text",
        ),
        (
            "课程编号|课程名称|任课教师|开课学院|课程简介",
            "$id|$title|SECRET|Science $subject|$text",
        ),
        ("מספר קורס|שם הקורס|מרצה|פקולטה|תיאור", "$id|$title|SECRET|Science $subject|$text"),
        (
            "code|title_fr|title_en|description_fr|description_en|label",
            "$id|Titre $n|$title|Le texte du cours numéro $n, dans sa version française.|$text|Science $subject",
        ),
    ] {
        let import = read("a.csv", table(header, row));
        assert_eq!(
            (rows(&import), labels(&import)),
            (COURSES.into(), vec!["Science PH", "Science PH", "Science MA"]),
            "{header}"
        );
        assert!(!format!("{:?}", import.collection).to_uppercase().contains("SECRET"), "{header}");
    }
}

#[test]
fn unknown_names_are_judged_by_their_values_but_never_give_a_label() {
    let import = read("a.csv", table("aa|bb|cc|dd", "$id|$title|Someone|$text"));
    assert_eq!((rows(&import), labels(&import)), (COURSES.into(), vec![""; 3]));
}

#[test]
fn a_toss_up_is_asked_and_so_are_notes() {
    for (header, row, expected) in [
        ("id|aa|bb", "$id|$text|Also $text", &["bb", "aa"][..]),
        ("id|title|notes", "$id|$title|$text", &["notes"]),
    ] {
        let error = import::read(vec![source("a.csv", table(header, row))], &Options::default());
        let fault = *error.unwrap_err().fault;
        let import::Fault::Field(import::FieldFault::TossUp { candidates }) = fault else {
            panic!("{fault}")
        };
        assert_eq!(Vec::from_iter(candidates.iter().map(|it| &it.name)), expected);
    }
}

#[test]
fn options_outrank_guesses() {
    let csv = table(
        "id|title|text|Teaching Notes|faculty|term",
        "$id|$title|$text|Note $n|Science|Autumn, Spring",
    );
    let json = r#"{"text": ["teaching_notes", "TITLE"], "title": "none", "label": "id prefix", "facet": "term", "show": "faculty"}"#;
    let import = read_with(vec![source("a.csv", &*csv)], json);
    assert_eq!(rows(&import)[0], ["PH 101", "", "Note 1\n\nClassical Mechanics"]);
    assert_eq!(labels(&import), ["PH", "PH", "MA"]);
    let document = &import.collection.documents[0];
    assert_eq!(document.facets, [["Autumn", "Spring"]]);
    assert_eq!(document.shown, ["Science"]);
    let error = refusal("a.csv", csv, r#"{"label": "school"}"#);
    assert!(
        error.starts_with(
            "a.csv: there is no field \"school\" for the option `label`; choose among \"id\""
        ),
        "{error}"
    );
}

#[test]
fn a_table_without_text_is_refused() {
    assert!(refusal("a.csv", table("id|title|credits", "$id|$title|$n"), "{}").contains("`text`"));
}

#[test]
fn only_web_links_are_kept() {
    let import =
        read("a.csv", "id,text,url\na,Lenses,https://example.org/a\nb,Rays,javascript:alert(1)\n");
    assert_eq!(
        Vec::from_iter(import.collection.documents.iter().map(|it| &it.url)),
        ["https://example.org/a", ""]
    );
    assert_eq!(import.report.warnings[0].place, "a.csv, line 3");
}

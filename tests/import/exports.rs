//! The choice of fields in imitations of real exports.

use super::*;

const ROWS: usize = 48;
const TOPICS: [&str; 8] = [
    "Glacier Melt",
    "River Sediment",
    "Volcanic Rock",
    "Coastal Erosion",
    "Medieval Trade",
    "Roman Roads",
    "Graph Colouring",
    "Prime Numbers",
];
const PEOPLE: [&str; 4] = ["Writer Alpha", "Writer Beta", "Helper Gamma", "Helper Delta"];

/// The value of a column of some kind in one row.
fn value(kind: &str, row: usize) -> String {
    let (topic, group) = (TOPICS[row % 8], row % 3);
    let (subject, number) = (["GEO", "HIST", "MATH"][group], 1100 + 10 * (row / 3));
    let (person, is_third) = (PEOPLE[row % 4], group == 0);
    let unless = |is_empty: bool, value: String| if is_empty { String::new() } else { value };
    match kind {
        "code" => format!("{subject} {number}"),
        "starred" => format!("{subject}*{number}"),
        "subject" => subject.into(),
        "number" => number.to_string(),
        "row" => (row + 1).to_string(),
        "serial" => (170_000 + row).to_string(),
        "gappy" => unless(row.is_multiple_of(7), value("serial", row)),
        "shared" => (170_000 + row / 4).to_string(),
        "key" => format!("K{row:02}QZ7XA"),
        "hash" => format!("64b7f0c2a1d3e4f5a6b7c8{row:02}"),
        "doi" => unless(row.is_multiple_of(9), format!("10.5555/invented.2020.{row}")),
        "eid" => format!("2-s2.0-900000000{row:02}"),
        "title" => format!("{topic} in {}", TOPICS[row / 8]),
        "topic" => topic.into(),
        "short" => format!("Good on {} and {}", topic.to_lowercase(), TOPICS[row / 8]),
        "text" => format!(
            "We examine {topic} and compare it with {}, drawing on field work and on the sources.",
            TOPICS[row / 8]
        ),
        "long" => format!("{0} {0} Then we start again.", value("text", ROWS - 1 - row)),
        "department" => ["Earth Science", "History", "Mathematics"][group].into(),
        "goods" => ["Board Games", "Garden Tools", "Kitchen Knives"][group].into(),
        "person" => person.into(),
        "people" => format!("{person}; {}", PEOPLE[(row + 1) % 4]),
        "doctor" => format!("Dr. {person}"),
        "login" => person.replace(' ', "").to_lowercase(),
        "sender" => format!("{person}{}", "x".repeat(row)),
        "email" => format!("{}{row}@example.org", person.replace(' ', ".")),
        "flag" => if is_third { "Y" } else { "N" }.into(),
        "bit" => usize::from(is_third).to_string(),
        "year" => (2019 + group).to_string(),
        "date" => format!("2024-01-{:02} 10:00:{row:02}", 1 + row % 28),
        "url" => format!("https://example.org/{row}"),
        "path" => format!(r"C:\Users\someone\storage\{row}\{person} - {topic} in practice.pdf"),
        "mac" => format!("/Users/someone/My Papers/{person} on {topic} in practice {row}.pdf"),
        "attached" => format!("Full Text:files/{row}/{person} on {topic} now.pdf:application/pdf"),
        "room" => format!("HALL {}", 100 + row),
        "old" => unless(!is_third, format!("OLD {number}")),
        "earlier" => unless(row < 6, format!("{subject} {} or {subject} 1100", number - 10)),
        "listed" => {
            unless(row < 3, format!("<ul><li>First <a href='#/c'>{subject} 1100</a></li></ul>"))
        }
        "later" => unless(row + 3 >= ROWS, value("code", row + 3)),
        "twin" => value("code", row ^ 1),
        "remark" => format!("Ask whether {subject} 1100 may lose its room before the audit"),
        "barred" => format!("Not open to students who have taken {}.", value("twin", row)),
        _ => kind.trim_start_matches('\'').into(),
    }
}

/// Checks tables whose columns are written `Name=kind`. A column that must get a role, and no
/// other, has `>role` after it.
#[track_caller]
fn check(exports: &[&str]) {
    let mut faults = Vec::new();
    for export in exports {
        let columns = export.split(" | ").map(|it| {
            let (column, role) = it.split_once('>').unwrap_or((it, ""));
            let (name, kind) = column.split_once('=').unwrap();
            (name, kind, role)
        });
        let line = |cell: &dyn Fn(&str, &str) -> String| {
            Vec::from_iter(columns.clone().map(|(name, kind, _)| cell(name, kind))).join("\t")
                + "\n"
        };
        let rows = (0..ROWS).map(|row| line(&|_, kind| value(kind, row)));
        let table = line(&|name, _| name.to_owned()) + &String::from_iter(rows);
        let fields = import::read(vec![source("a.tsv", table)], &Options::default())
            .map_or_else(|_| Default::default(), |it| it.report.fields);
        for (name, _, expected) in columns {
            let roles = fields.roles().into_iter().filter(|it| it.1.iter().any(|it| it == name));
            let found = Vec::from_iter(roles.map(|it| it.0)).join("+");
            if found != expected {
                faults.push(format!("{name} is {found:?}, not {expected:?}, in {export:.70}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn reference_managers_give_their_abstracts_and_never_a_path() {
    check(&[
        "Key=key>id | Item Type='article | Publication Year=year | Author=people | Title=title>title \
         | Publication Title=topic | ISSN=shared | DOI=doi | Url=url>url | Abstract Note=text>text \
         | Date Added=date | Num Pages=row | Number=gappy | Short Title=topic | Series Text= \
         | Library Catalog='Crossref | Call Number= | Notes=long | File Attachments=path \
         | Link Attachments=url | Manual Tags=department | Code= | Section=",
        "Authors=people | Author full names=people | Author(s) ID=serial | Title=title>title \
         | Year=year | Source title=topic | Art. No.=gappy | Cited by=row | DOI=doi | Link=url>url \
         | Affiliations=long | Abstract=text>text | Author Keywords=short | Funding Texts=long \
         | References=long | Conference name=topic | Conference code=gappy | PubMed ID=gappy \
         | Document Type='Article | EID=eid>id",
        "Title=title>title | Abstract=text>text | Conference code=gappy | Grant number=shared",
        "Article Title=title>title | Source Title=topic | Abstract=text>text \
         | Funding Text=long | WoS Categories=department>label | ResearcherID Numbers=gappy",
        "Title=title | Location=mac | pdf=path | stored=attached",
        "Title=title | Content=path",
        "Name=mac | Summary=text>text | Link=path | Body=attached",
    ]);
}

#[test]
fn student_systems_give_their_codes_and_departments() {
    check(&[
        "SCBCRSE_SUBJ_CODE=subject>id | SCBCRSE_CRSE_NUMB=number>id | SCBCRSE_EFF_TERM=year \
         | SCBCRSE_DEPT_CODE=subject | STVCOLL_DESC=department | SCBCRSE_TITLE=title>title \
         | SCBDESC_TEXT_NARRATIVE=text>text | COLLEGE_DESC=department>label | SCBCRSE_USER_ID=login",
        "CRSE_ID=serial | EFFDT=date | CONSENT=flag | ACAD_GROUP=subject>label | SUBJECT=subject>id \
         | CATALOG_NBR=number>id | DESCR=topic | COURSE_TITLE_LONG=title>title \
         | DESCRLONG=text>text | RQRMNT_GROUP=shared | EQUIV_CRSE_ID=gappy",
        "_id=hash | courseGroupId=serial | code=code>id | name=topic | longName=title>title \
         | description=text>text | departments=department>label | lastEditedBy=login \
         | requisites=earlier>prerequisites | customFields.deptApproval=flag",
        "pid=hash | __catalogCourseId=code>id | title=title>title | subjectCode.name=subject \
         | subjectCode.description=department>label | description=text>text \
         | preAndCorequisites=listed>prerequisites | crossListedCourses=twin",
        "Course Code=code>id | Course Name=title>title | Course Description=text>text \
         | Department Name=department>label | Department Code=subject | Department URL=url \
         | Department Description=long | Pre-requisites=earlier>prerequisites \
         | Co-requisites=later>corequisites | Anti-requisites=twin>exclusions \
         | Former Course Code=old>formerIds | Prerequisite Check=flag",
        "code=code>id | text=text>text | restrictions=barred>exclusions | coreq_flag=flag",
        "code=code>id | text=text>text | restrictions='Open only to students of the honours year",
        "lectureid=serial>id | lecturename=title>title | lecturedescription=text>text",
    ]);
}

#[test]
fn a_label_is_no_person_and_no_flag() {
    for column in [
        "ProgramManager=people",
        "ProgramSteward=person",
        "Department Sponsor=login",
        "Head of School=person",
        "liaison_dept=person",
        "Faculty=people",
        "Division=doctor",
        "consent_dept=bit",
        "core_subject=flag",
        "Department=flag",
        "School Year=year",
        "Institutsleitung=person",
        "Responsable du département=person",
        "ראש המחלקה=person",
        "学科主任=person",
    ] {
        check(&[&format!("id=code>id | name=title>title | description=text>text | {column}")]);
    }
    check(&[
        "text=text>text | Category=goods>label",
        "text=text>text | label=bit>label",
        "text=text>text | Home Dept=department>label",
        "text=text>text | Offered by=department>label",
        "ItemName=title>title | ItemText=text>text | ItemCategory=goods>label",
    ]);
}

#[test]
fn reviews_and_answers_are_documents_only_where_nothing_else_is() {
    check(&[
        "LectureId=shared | LectureName=topic>title | LectureCategory=department>label \
         | ReviewText=text>text",
        "reviewerID=key | reviewerName=person | reviewText=text>text | summary=short>title",
        "customer_id=serial | review_id=key>id | product_title=topic | product_category=goods>label \
         | review_headline=short>title | review_body=text>text | review_date=date",
        "id=hash>id | comment_text=text>text | toxic=bit",
        "code=code>id | title=title>title | description=text>text | CommentText=long | ReviewText=long",
        "code=code | title=title | Internal Comment Text=long",
        "code=code | title=title | Review Summary=long",
        "ID=row>id | Start time=date | Email=email | Name=sender | What did you work on?=text>text",
    ]);
}

#[test]
fn names_are_read_in_their_own_languages() {
    check(&[
        "Veranstaltungsnummer=serial>id | Raumnummer=room | Veranstaltungstitel=title>title \
         | Name der Fakultät=department>label | Kurzbeschreibung=text>text | Dozentenname=person \
         | Teilnahmevoraussetzungen=earlier>prerequisites",
        "Code du cours=code>id | Nom de l'enseignant=person | Nom du département=department>label \
         | Nom du cours=title>title | Résumé du cours=text>text | Préalables=earlier>prerequisites \
         | Cours concomitants=later>corequisites",
        "Código departamento=subject | Código de la asignatura=serial>id \
         | Nombre de la asignatura=title>title | Departamento académico=department>label \
         | Descripción general=text>text | Correquisitos=later>corequisites",
        "קוד פקולטה=subject | שם הפקולטה=department>label | מספר מקצוע=serial>id | שם המרצה=person \
         | שם הקורס=title>title | תיאור הקורס=text>text | מקצועות קדם=earlier>prerequisites \
         | מקצועות צמודים=later>corequisites | מקצועות ללא זיכוי נוסף=twin>exclusions",
        "学部コード=subject | 開講学部名=department>label | 時間割コード=serial>id | 担当教員名=person \
         | 授業科目名=title>title | 授業の概要=text>text | 成績評価の方法=long",
    ]);
}

#[test]
fn codes_are_found_under_any_name() {
    check(&[
        "Level=year | Credits=row | Title=title>title | Description=text>text | Offering=starred>id",
        "Name=starred>id | Title=title>title | Description=text>text",
        "title=starred>id | name=title>title | description=text>text",
        "id=row | title=title>title | text=text>text | Section Name=starred>id",
        "id=row>id | title=title>title | text=text>text | Room=room | Old=code>formerIds",
        "code=serial>id | title=title>title | text=text>text | where=room",
    ]);
}

#[test]
fn prerequisites_are_found_by_their_values() {
    for column in [
        "Before=earlier>prerequisites",
        "rules=listed>prerequisites",
        "next=later",
        "also=twin",
        "todo=remark",
        "Notes=earlier",
        "Related=earlier",
    ] {
        check(&[&format!("code=code>id | title=title>title | text=text>text | {column}")]);
    }
    check(&["id=serial>id | text=text>text | seats=number"]);
}

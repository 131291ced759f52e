//! The rows around a table's records, and stray quotes, do not change the records.

use super::*;

const HEADER: &str = "id|title|faculty|credits|description";
const ROW: &str = "$id|$title|Science|$n|$text";

#[test]
fn a_header_may_take_several_rows() {
    for header in [
        format!("Course|Course|Unit|Detail|Content\n{HEADER}"),
        format!("Catalog\nCourse||Unit|Content|\n{HEADER}"),
        "id|title|Details||description\n||faculty|credits|".to_owned(),
        format!("{HEADER}\nCode|Titre|Faculté|Crédits|Résumé"),
        format!("{HEADER}\nstring|string|category|integer|string"),
        format!(
            "{HEADER}\nID|Title|Where do you teach?|Rate it from 1 to 5|Say more\n{}",
            [r#""{""ImportId"":""Q1""}""#; 5].join("|")
        ),
    ] {
        let import = read("a.csv", table(&header, ROW));
        assert_eq!(
            (rows(&import), labels(&import)),
            (COURSES.into(), vec!["Science"; 3]),
            "{header}"
        );
    }
}

#[test]
fn a_first_record_without_figures_is_no_header() {
    for first in [
        "|Topics|Science||",
        "TBA|Seminar|Science|varies|To be announced",
        "|Art|Arts||A long look at painting, from the caves to the galleries of today.",
    ] {
        assert_eq!(
            read("a.csv", table(&format!("{HEADER}\n{first}"), ROW)).report.documents,
            4,
            "{first}"
        );
    }
}

#[test]
fn ticked_boxes_that_repeat_their_headings_are_no_header() {
    let csv = table("id|title|text|Autumn|Spring", "$id|$title|$text|Autumn|Spring");
    assert_eq!(rows(&read("a.csv", csv)), COURSES);
}

#[test]
fn totals_and_closing_remarks_are_no_records() {
    for end in [
        "Total|3||6|\nGenerated on 2027-01-05\nConfidential: for internal use",
        "Grand Total|3|3|6|3\n||||Printed by the registry",
        "Science total|3 courses|Science|6|",
        "|Summe||6|\n\nStand: Januar",
        "\n|Printed by the registry",
        "3 courses",
        "Generated on 5 January|by the registry",
    ] {
        assert_eq!(rows(&read("a.csv", table(HEADER, ROW) + end)), COURSES, "{end}");
    }
    for end in ["Total|3\nPrinted by the registry", "\nPrinted by the registry"] {
        assert_eq!(
            read("a.csv", table("title|text", "$title|$text") + end).report.documents,
            3,
            "{end}"
        );
    }
}

#[test]
fn a_row_with_a_title_is_a_record_unless_it_is_a_heading() {
    let titles = |csv: String| {
        Vec::from_iter(rows(&read("a.csv", csv)).iter().skip(3).map(|it| it[1].to_owned()))
    };
    assert_eq!(
        titles(
            table(HEADER, ROW) + "|Arts|||\n|Jazz|Arts|3|\n|Folk Song|||\nCH 1|Total Synthesis|||"
        ),
        ["Jazz", "Folk Song", "Total Synthesis"]
    );
    assert_eq!(
        titles(table("title|year|text", "$title|2020|$text") + "Total Synthesis|2020|\nJazz||"),
        ["Total Synthesis", "Jazz"]
    );
}

#[test]
fn two_stray_quotes_do_not_swallow_the_rows_between_them() {
    let csv = "id,title,text\nA 1,Rays,\"Light, and lenses\nA 2,Sets,Unions\nA 3,Disks,Of 5\"\nA 4,Cells,Walls\n";
    let import = read("a.csv", csv);
    assert_eq!(
        Vec::from_iter(rows(&import).iter().map(|it| it[2])),
        ["\"Light, and lenses", "Unions", "Of 5\"", "Walls"]
    );
}

#[test]
fn a_cell_of_several_lines_with_commas_stays_one_cell() {
    for text in [
        "Light\nLenses, mirrors, prisms",
        "Light\nlenses,mirrors,prisms",
        "Light\nWeek 1, lenses, rays",
    ] {
        let import =
            read("a.csv", format!("id,title,text\nA 1,Rays,\"{text}\"\nA 2,Sets,Unions\n"));
        assert_eq!(rows(&import), [["A 1", "Rays", text], ["A 2", "Sets", "Unions"]]);
    }
}

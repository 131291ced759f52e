use super::samples::{pdf_of, pdf_stream};
use super::*;

const HELVETICA: &str = "/Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding";

/// A page that draws `content` with the font `F`. The layer `Off` and the form `Form` are off.
fn drawing(font: &str, content: &str) -> Vec<u8> {
    pdf_of(&[
        "<< /Type /Catalog /Pages 2 0 R /OCProperties << /OCGs [6 0 R] /D << /OFF [6 0 R] >> >> >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 /MediaBox [0 0 600 800] >>",
        "<< /Type /Page /Parent 2 0 R /Contents 5 0 R /Resources << /Font << /F 4 0 R >> \
         /Properties << /Off 6 0 R /Both << /Type /OCMD /OCGs [6 0 R] /P /AllOn >> \
         /Unless << /Type /OCMD /VE [/Not 6 0 R] >> >> /XObject << /Form 7 0 R /Scan 8 0 R >> \
         /ExtGState << /Clear << /ca 0 >> /Marker << /BM /Multiply >> >> >> >>",
        &format!("<< /Type /Font {font} >>"),
        &pdf_stream("", &format!("/F 10 Tf {content}")),
        "<< /Type /OCG /Name (Answers) >>",
        &pdf_stream("/Subtype /Form /OC 6 0 R /BBox [0 0 600 800]", &at(500, "SECRET")),
        &pdf_stream("/Subtype /Image /Width 1 /Height 1 /BitsPerComponent 8", "a"),
    ])
}

fn at(height: usize, text: &str) -> String {
    format!(" BT 50 {height} Td ({text}) Tj ET ")
}

/// The text of a page with one plain line, and a second that is drawn as `pattern` says.
fn second_line(pattern: &str) -> Import {
    let content = at(700, "Lenses and mirrors.") + &pattern.replace('$', &at(500, "Rays."));
    read("a.pdf", drawing(HELVETICA, &content))
}

#[test]
fn text_that_cannot_be_seen_is_left_out_and_reported() {
    for pattern in [
        "/OC /Off BDC /P BMC EMC $ EMC",
        "/OC /Both BDC $ EMC",
        "/Form Do",
        "3 Tr $",
        "7 Tr $",
        "q 600 0 0 800 0 0 cm /Scan Do Q 3 Tr $",
        "/Clear gs $",
        "1 g $",
        "0 0 0 0 k $",
        "1 0 0 rg 40 490 100 30 re f $",
        "$ 40 490 100 30 re f",
        "0 0 10 10 re W n $",
        "1 0 0 1 900 0 cm $",
        "/F 0.5 Tf $",
    ] {
        let import = second_line(pattern);
        assert_eq!(only(&import), ["", "Lenses and mirrors."], "{pattern}");
        assert_eq!(notes(&import.report.warnings), ["a.pdf: hidden text is left out"]);
    }
}

#[test]
fn text_that_can_be_seen_stays() {
    for pattern in [
        "/OC /Off BDC EMC $",
        "/OC /Unless BDC $ EMC",
        "q 3 Tr Q $",
        "40 490 100 30 re f 1 g $",
        "30 w 40 505 m 140 505 l S 1 g $",
        "q 600 0 0 800 0 0 cm /Scan Do Q 1 g $",
        "$ /Marker gs 1 1 0 rg 40 490 100 30 re f",
        "$ 40 490 100 30 re 41 491 98 28 re f*",
    ] {
        assert_eq!(only(&second_line(pattern))[1], "Lenses and mirrors.\n\nRays.", "{pattern}");
    }
}

#[test]
fn a_scan_keeps_its_recognised_text() {
    let (scan, text) = ("q 600 0 0 800 0 0 cm /Scan Do Q", at(700, "Lenses and mirrors."));
    for content in [format!("{scan} {} 3 Tr {text}", at(20, "1")), format!("{text} {scan}")] {
        let import = read("a.pdf", drawing(HELVETICA, &content));
        assert_eq!((only(&import)[1], import.report.warnings.len()), ("Lenses and mirrors.", 0));
    }
}

#[test]
fn standard_fonts_have_their_own_widths() {
    // "Little" and "Wm" are placed in halves, each exactly where the first half ends.
    for (font, [first, second]) in [("Helvetica", [10.56, 9.44]), ("Times-Bold", [12.78, 10.0])] {
        let content = format!(
            "BT 50 700 Td (Lit) Tj {first} 0 Td (tle) Tj 14 0 Td (W) Tj {second} 0 Td (m.) Tj ET"
        );
        let import =
            read("a.pdf", drawing(&format!("/Subtype /Type1 /BaseFont /{font}"), &content));
        assert_eq!(only(&import)[1], "Little Wm.");
    }
}

#[test]
fn codes_become_letters_without_a_map_in_the_file() {
    let cjk = |encoding: &str, ordering: &str| {
        format!(
            "/Subtype /Type0 /Encoding /{encoding} /DescendantFonts [<< /CIDSystemInfo \
             << /Registry (Adobe) /Ordering ({ordering}) >> >>]"
        )
    };
    let named = "/Subtype /Type1 /Encoding << /Differences [1 /f_i /g17 /uni00E9 /n.sc] >>";
    for (font, codes, letters) in [
        (cjk("90ms-RKSJ-H", "Japan1"), "97ca8e7141", "量子A"),
        (cjk("UniJIS-UCS2-V", "Japan1"), "91cf5b50", "量子"),
        (cjk("Identity-H", "Japan1"), "034b034d", "あい"),
        (cjk("GBK-EUC-H", "GB1"), "c1bfd7d3", "量子"),
        (cjk("ETen-B5-H", "CNS1"), "b671a46c", "量子"),
        (cjk("KSC-EUC-H", "Korea1"), "bee7c0da", "양자"),
        ("/Subtype /Type1 /BaseFont /Symbol".into(), "616267", "αβγ"),
        (named.into(), "010403", "finé"),
    ] {
        let import = read("a.pdf", drawing(&font, &format!("BT 50 700 Td <{codes}> Tj ET")));
        assert_eq!(only(&import)[1], letters, "{font}");
    }
    let unmapped = drawing(&cjk("Identity-H", "Identity"), "BT 50 700 Td <00410042> Tj ET");
    assert!(refusal("a.pdf", unmapped, "{}").contains("do not say which letters"));
}

#[test]
fn a_title_says_something() {
    let prose =
        "Lenses, mirrors and the interference of light are studied in weekly laboratory work.";
    for (opening, title) in [
        ("1|Modern Optics", "Modern Optics"),
        ("Page 1 of 12|Modern Optics", "Modern Optics"),
        ("COURSE:|Modern Optics", "Modern Optics"),
        ("*Syllabus|Instructor: to be announced|Course Title: Modern Optics", "Modern Optics"),
        ("*Northfield College|*Fall 2027|*PHYS 210|Modern Optics", "Modern Optics"),
        ("Office hours: Monday|Room 12, north wing|*College Algebra", "College Algebra"),
        ("Instructor: to be announced|Modern Optics", "Modern Optics"),
        ("Course: PHYS 210|*Modern Optics", "Modern Optics"),
        ("Course Title Modern Optics|Room 12", "Modern Optics"),
        ("Course title: Optics II: Rays", "Optics II: Rays"),
        ("Course title: Modern Optics Credit Hours: 3", "Modern Optics"),
        ("*PHYS 210|Fall 2027|North Campus", "PHYS 210"),
        ("- 1 -|SYLLABUS", ""),
    ] {
        let line = |(number, text): (usize, &str)| match text.strip_prefix('*') {
            Some(large) => format!("q /F 16 Tf {} Q", at(750 - 40 * number, large)),
            None => at(750 - 40 * number, text),
        };
        let content = String::from_iter(opening.split('|').chain([prose]).enumerate().map(line));
        assert_eq!(only(&read("a.pdf", drawing(HELVETICA, &content)))[0], title, "{opening}");
    }
}

#[test]
fn a_long_stream_is_refused_as_past_the_limit() {
    let page = drawing(HELVETICA, &" ".repeat(hexatlas::import::limits::PDF_STREAM_BYTES));
    assert!(refusal("a.pdf", page, "{}").contains("more than the limit of 20 MB"));
}

#[test]
fn hebrew_and_arabic_come_in_the_order_of_reading() {
    let text = "הקורס (חובה) מקנה 3.5 נקודות וכולל תכנות בשפת Python בשנת 2027.\n\n\
        يتناول هذا المقرر الجبر الخطي والمعادلات في 12 أسبوعا.\n\nThe word שלום עולם stands in English.";
    for name in ["scripts-chromium.pdf", "scripts-libreoffice.pdf"] {
        assert_eq!(only(&saved(name)), ["אלגברה לינארית", text]);
    }
}

#[test]
fn japanese_lines_and_columns_join_without_spaces() {
    let text = "大学一年生を対象に、量子力学の基礎について学び、演習を通して理解を深める。\
        水素原子と調和振動子を例として、波動関数の見方を身につける。\n\n縦書きの文章も読める";
    for name in ["japanese-chromium.pdf", "japanese-libreoffice.pdf"] {
        assert_eq!(only(&saved(name)), ["量子力学入門", text]);
    }
}

#[test]
fn a_printed_page_loses_its_numbers_and_its_secrets() {
    let text = "Department of Physics\n\nCourse Syllabus\n\nLenses, mirrors and the diffraction of \
        light are studied in the first term, with weekly laboratory work.\n\nWhite on blue stays.\n\n\
        Lasers and holograms follow.";
    assert_eq!(only(&saved("styled-chromium.pdf")), ["PHYS 210: Modern Optics", text]);
}

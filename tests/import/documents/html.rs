use super::*;

fn page(style: &str, body: &str) -> Import {
    let head = format!("<!doctype html><style>{style}</style>");
    read("a.html", format!("{head}<h1>Optics</h1><p>Lenses.</p>{body}"))
}

#[test]
fn what_a_browser_hides_is_left_out_and_reported() {
    for (style, body) in [
        (".a { display: none }", "<p class='b a'>SECRET"),
        ("<!-- /* old */ #a{DISPLAY:NONE!important} -->", "<p id=a style='display:block'>SECRET"),
        ("div > p:nth-child(2), ::marker { display: none }", "<div><p></p><p>SECRET"),
        ("[data-state=draft] { visibility: hidden }", "<div data-state=draft><p>SECRET"),
        ("#a { display: none } .b { display: block }", "<p id=a class=b>SECRET"),
        (".a:not(:hover) p { display: none }", "<div class=a><p>SECRET"),
        (".a { .b & { display: none } }", "<div class=b><p class=a>SECRET"),
        ("@media screen and (min-width: 600px) { .a { opacity: 0 } }", "<p class=a>SECRET"),
        (".a { display: none } @media print { .a { display: block } }", "<p class=a>SECRET"),
        ("@layer base { .a { position: absolute; left: -9999px } }", "<p class=a>SECRET"),
        (".a { max-height: 0; overflow: hidden }", "<p class=a>SECRET"),
        (".a { font-size: 0 } b { font-size: 2em }", "<p class=a><b>SECRET"),
        (".a { background: rgb(0, 0, 128) } b { color: navy }", "<p class=a><b>SECRET"),
        ("", "<font color=white>SECRET"),
        ("", "<p style='mso-hide:all'>SECRET"),
        ("", "<div hidden/>SECRET</div>"),
        ("", "<dialog>SECRET</dialog>"),
        ("", "<b hidden><p>SECRET<p>SECRET"),
        ("", "<link rel=stylesheet href=elsewhere.css><p class=d-none>SECRET"),
    ] {
        let import = page(style, body);
        assert_eq!(only(&import), ["Optics", "Lenses."], "{style} {body}");
        assert_eq!(notes(&import.report.warnings), ["a.html: hidden text is left out"]);
    }
    assert_eq!(only(&page("", "<del>SECRET</del>"))[1], "Lenses.");
}

#[test]
fn what_a_browser_shows_stays() {
    for (style, body) in [
        (".a { display: none } p.a { display: block }", "<p class=a>Rays."),
        ("@media print { p { display: none } }", "<p>Rays."),
        ("@media (max-width: 600px) { p { display: none } }", "<p>Rays."),
        ("p:hover, p::before { display: none }", "<p>Rays."),
        ("div { visibility: hidden } p { visibility: visible }", "<div><p>Rays."),
        ("div { font-size: 0 } p { font-size: 1rem }", "<div><p>Rays."),
        ("div { background: url(sky.png); color: #fff }", "<div><p>Rays."),
        ("body { visibility: hidden }", "<p>Rays."),
        ("", "<details><p>Rays.</details>"),
        ("", "<p class=hidden>Rays."),
        ("", "<link rel=stylesheet href=elsewhere.css><p class='hidden md:block'>Rays."),
    ] {
        assert_eq!(only(&page(style, body))[1], "Lenses.\n\nRays.", "{style} {body}");
    }
}

#[test]
fn linked_and_imported_sheets_count() {
    let page = "<link rel=stylesheet href='../my%20style/a.css?v=2'><link rel=stylesheet href=/c.css>\
        <h1>Optics</h1><p>Lenses.<p class=a>SECRET<p class=b>SECRET<p class=c>SECRET";
    let import = folder(&[
        ("site/courses/optics.html", page),
        ("site/my style/a.css", "@import url('b.css'); .a { display: none }"),
        ("site/my style/b.css", "@import 'a.css'; .b { display: none }"),
        ("site/c.css", ".c { display: none }"),
    ]);
    assert_eq!(only(&import), ["Optics", "Lenses."]);
}

#[test]
fn a_table_loses_its_hidden_rows_and_columns() {
    let rows = crate::each("<tr><td>$id<td>$title<td>$text<td>SECRET<td>SECRET", "");
    let html = format!(
        "<html><style>.draft, tr > :nth-child(4) {{ display: none }}</style><table>\
         <col span=4><col style='visibility: collapse'><tr><th>id<th>title<th>text<th>summary<th>url\
         {rows}<tr class=draft><td>PH 999<td>SECRET<td>SECRET</table>"
    );
    let import = read("a.html", html);
    assert_eq!(super::rows(&import), crate::COURSES);
    assert!(!format!("{import:?}").contains("SECRET"));
}

#[test]
fn a_declared_encoding_is_honoured() {
    let body = "<h1>Optique</h1><p>Une œuvre à 50 €.";
    for head in [
        "<meta charset=iso-8859-15>",
        "<meta http-equiv=Content-Type content='text/html; charset=ISO-8859-15'>",
        "<?xml version='1.0' encoding='iso-8859-15'?><html><script src='a.js'/>",
    ] {
        let html = format!("{head}{body}");
        for bytes in [encoding_rs::ISO_8859_15.encode(&html).0.to_vec(), html.clone().into()] {
            assert_eq!(only(&read("a.html", bytes)), ["Optique", "Une œuvre à 50 €."], "{head}");
        }
    }
}

#[test]
fn deep_nesting_is_read_to_the_end() {
    for opening in ["<div>", "<b>", "<ul><li>", "<table><tr><td>", "<div><br>"] {
        let import = page("", &format!("{}<p hidden>SECRET</p><p>Rays.", opening.repeat(5000)));
        assert_eq!(only(&import)[1], "Lenses.\n\nRays.", "{opening}");
    }
}

#[test]
fn formatting_that_multiplies_is_cut_short_and_reported() {
    let unclosed = String::from_iter((0..200).map(|n| format!("<b id={n}>")));
    let import = page("", &format!("<p>{unclosed}{}", "<p>a".repeat(5000)));
    assert!(import.report.warnings[0].reason.contains("too many unclosed tags"));
}

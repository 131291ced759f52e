use super::samples::{source, zip};
use super::*;

const STYLES: &str = r#"
    <w:style w:type="paragraph" w:styleId="Note"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:type="paragraph" w:styleId="Aside"><w:basedOn w:val="Note"/></w:style>
    <w:style w:type="paragraph" w:styleId="Shown"><w:basedOn w:val="Note"/><w:hidden/>
        <w:rPr><w:vanish w:val="0"/></w:rPr></w:style>
    <w:style w:type="paragraph" w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>
    <w:style w:type="character" w:styleId="Answer"><w:rPr><w:vanish></w:vanish></w:rPr></w:style>
    <w:style w:type="table" w:styleId="Marks"><w:rPr><w:vanish/></w:rPr></w:style>"#;

/// A document whose parts have unusual names.
fn document(styles: &str, body: &str) -> Import {
    let relation = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Type="x/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let parts = [
        source(
            "[Content_Types].xml",
            "<Override ContentType='wordprocessingml.document.main+xml'/>",
        ),
        source("_rels/.rels", relation("officeDocument", "/text/main.xml")),
        source("text/_rels/main.xml.rels", relation("styles", "looks.xml")),
        source("text/looks.xml", format!("<w:styles>{styles}</w:styles>")),
        source("text/main.xml", format!("<w:document><w:body>{body}</w:body></w:document>")),
    ];
    read("download", zip(&parts))
}

fn paragraph(own: &str, run: &str, text: &str) -> String {
    format!("<w:p><w:pPr>{own}</w:pPr><w:r><w:rPr>{run}</w:rPr><w:t>{text}</w:t></w:r></w:p>")
}

#[test]
fn hidden_and_deleted_text_is_left_out_and_reported() {
    let secret = paragraph("", "", "SECRET");
    let table = |own: &str, row: &str| {
        format!(
            "<w:tbl><w:tblPr>{own}</w:tblPr><w:tr><w:trPr>{row}</w:trPr><w:tc>{secret}</w:tc></w:tr></w:tbl>"
        )
    };
    for hidden in [
        paragraph("", "<w:vanish/>", "SECRET"),
        paragraph(r#"<w:pStyle w:val="Aside"/>"#, "", "SECRET"),
        paragraph("", r#"<w:rStyle w:val="Answer"/>"#, "SECRET"),
        paragraph("", r#"<w:color w:val="ffffff"/>"#, "SECRET"),
        paragraph("", r#"<w:sz w:val="2"/>"#, "SECRET"),
        table(r#"<w:tblStyle w:val="Marks"/>"#, ""),
        table("", "<w:del/>"),
        "<w:p><w:del><w:r><w:t>SECRET</w:t></w:r></w:del></w:p>".into(),
        format!(
            "<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:txbxContent>{secret}</w:txbxContent></w:r></w:p>"
        ),
    ] {
        let import = document(STYLES, &(hidden.clone() + &paragraph("", "", "Sets &amp; maps.")));
        assert_eq!(only(&import), ["", "Sets & maps."], "{hidden}");
        assert_eq!(import.report.warnings.len(), 1, "{hidden}");
    }
}

#[test]
fn text_that_only_seems_hidden_stays() {
    for (own, run) in [
        (r#"<w:pStyle w:val="Shown"/>"#, ""),
        (r#"<w:pStyle w:val="Loop"/>"#, ""),
        (r#"<w:pStyle w:val="Note"/>"#, r#"<w:vanish w:val="false"/>"#),
        ("<w:rPr><w:vanish/><w:del/></w:rPr>", ""),
        ("", "<w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>"),
        (r#"<w:shd w:val="clear" w:fill="000080"/>"#, r#"<w:color w:val="FFFFFF"/>"#),
    ] {
        assert_eq!(only(&document(STYLES, &paragraph(own, run, "Lenses.")))[1], "Lenses.");
    }
}

#[test]
fn defaults_hide_text_too() {
    let body = paragraph("", "", "SECRET") + &paragraph("", r#"<w:vanish w:val="0"/>"#, "Lenses.");
    for styles in [
        "<w:docDefaults><w:rPrDefault><w:rPr><w:vanish/></w:rPr></w:rPrDefault></w:docDefaults>",
        r#"<w:style w:type="paragraph" w:default="1" w:styleId="a"><w:rPr><w:vanish/></w:rPr></w:style>"#,
    ] {
        assert_eq!(only(&document(styles, &body)), ["", "Lenses."]);
    }
}

#[test]
fn a_word_processors_file_reads_as_it_looks() {
    let import = saved("revised.docx");
    assert_eq!(
        only(&import),
        ["Modern Optics", "Autumn 2027\n\nLenses and mirrors bend the light."]
    );
    let reasons = Vec::from_iter(import.report.warnings.iter().map(|it| &it.reason));
    assert_eq!(
        reasons,
        ["hidden text is left out", "deleted text is left out", "comments are left out"]
    );
}

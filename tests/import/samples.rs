//! Writes small files in each format, for the tests and the benchmark.

use std::io::{Cursor, Write};

use hexatlas::import::Source;

pub fn source(name: &str, bytes: impl Into<Vec<u8>>) -> Source {
    Source { name: name.to_owned(), bytes: bytes.into() }
}

pub fn zip(files: &[Source]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        zip.start_file(file.name.as_str(), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&file.bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn tar_gz(files: &[Source]) -> Vec<u8> {
    let gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut tar = tar::Builder::new(gzip);
    for file in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(file.bytes.len() as u64);
        tar.append_data(&mut header, &file.name, &file.bytes[..]).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

/// A workbook of sheets given as a name and lines of cells separated by `|`. A name or a line that
/// starts with `~` is hidden.
pub fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{OFFICE}/{kind}" Target="{target}"/>"#)
    };
    let (mut parts, mut list, mut relations) = (Vec::new(), String::new(), String::new());
    for (id, (name, lines)) in (1..).zip(sheets) {
        let state = if name.starts_with('~') { "hidden" } else { "visible" };
        list += &format!(r#"<sheet name="{name}" sheetId="{id}" state="{state}" r:id="r{id}"/>"#);
        relations += &relation(id, "worksheet", &format!("worksheets/{id}.xml"));
        let mut rows = String::new();
        for (row, line) in (1..).zip(lines.lines()) {
            rows += &format!(r#"<row r="{row}" hidden="{}">"#, line.starts_with('~'));
            for (column, cell) in ('A'..).zip(line.split('|')) {
                rows +=
                    &format!(r#"<c r="{column}{row}" t="inlineStr"><is><t>{cell}</t></is></c>"#);
            }
            rows += "</row>";
        }
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        parts.push(source(&format!("xl/worksheets/{id}.xml"), sheet));
    }
    let root = relation(1, "officeDocument", "xl/workbook.xml");
    let workbook = format!(r#"<workbook xmlns:r="{OFFICE}"><sheets>{list}</sheets></workbook>"#);
    parts.extend([
        source("_rels/.rels", format!("<Relationships>{root}</Relationships>")),
        source("xl/workbook.xml", workbook),
        source("xl/_rels/workbook.xml.rels", format!("<Relationships>{relations}</Relationships>")),
    ]);
    zip(&parts)
}

/// A workbook of one sheet, given as for [`xlsx`].
pub fn ods(lines: &str) -> Vec<u8> {
    let cell = |text: &str| {
        format!(
            r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        )
    };
    let row = |line: &str| {
        format!(
            "<table:table-row>{}</table:table-row>",
            String::from_iter(line.split('|').map(cell))
        )
    };
    let rows = String::from_iter(lines.lines().map(row));
    let table = format!(r#"<table:table table:name="Courses">{rows}</table:table>"#);
    zip(&[
        source("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        source("META-INF/manifest.xml", "<manifest:manifest/>"),
        source(
            "content.xml",
            format!("<office:document-content>{table}</office:document-content>"),
        ),
    ])
}

pub fn docx(paragraphs: &[&str]) -> Vec<u8> {
    let body = String::from_iter(
        paragraphs.iter().map(|it| format!("<w:p><w:r><w:t>{it}</w:t></w:r></w:p>")),
    );
    zip(&[source("word/document.xml", format!("<w:document><w:body>{body}</w:body></w:document>"))])
}

/// A page with a line a paragraph. As typesetters do, it spaces words by moving the pen.
pub fn pdf(paragraphs: &[&str]) -> Vec<u8> {
    let line = |text: &&str| format!("[({})] TJ 0 -30 Td\n", text.replace(' ', ") -300 ("));
    let content =
        format!("BT /F 10 Tf 50 700 Td {} ET", String::from_iter(paragraphs.iter().map(line)));
    pdf_of(&[
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        "<< /Type /Page /Parent 2 0 R /Contents 5 0 R /Resources << /Font << /F 4 0 R >> >> >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
        &pdf_stream("", &content),
    ])
}

pub fn pdf_stream(entries: &str, content: &str) -> String {
    format!("<< {entries} /Length {} >>\nstream\n{content}\nendstream", content.len())
}

/// A PDF of these objects, numbered from 1. The first is its catalog.
pub fn pdf_of(objects: &[&str]) -> Vec<u8> {
    let size = objects.len() + 1;
    let (mut file, mut index) =
        ("%PDF-1.4\n".to_owned(), format!("xref\n0 {size}\n0000000000 65535 f \n"));
    for (number, object) in (1..).zip(objects) {
        index += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    let trailer =
        format!("trailer\n<< /Size {size} /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n", file.len());
    (file + &index + &trailer).into_bytes()
}

/// A title and a text in each format of running text.
pub fn pages(title: &str, text: &str) -> [(&'static str, Vec<u8>); 6] {
    let html = format!("<html><nav><a href=/>Home</a></nav><h1>{title}</h1><p>{text}</p></html>");
    [
        ("txt", format!("{title}\n\n{text}\n").into()),
        ("md", format!("# {title}\n\n{text}\n").into()),
        ("html", html.into()),
        (
            "eml",
            format!("From: a@example.org\nNewsgroups: secret\nSubject: {title}\n\n{text}\n").into(),
        ),
        ("docx", docx(&[title, text])),
        ("pdf", pdf(&[title, text])),
    ]
}

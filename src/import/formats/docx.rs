//! Word documents: the body, without hidden text, deletions, comments, headers or footers.

use quick_xml::events::Event;

use super::{Page, Result, archive, text};
use crate::import::DocumentFault;

pub fn read(bytes: &[u8]) -> Result<Page> {
    archive::check_office_size(bytes)?;
    let body = archive::office_part(bytes, "word/document.xml").map_err(Into::into);
    let body = body
        .and_then(|xml| paragraphs(&xml))
        .map_err(|error| DocumentFault::DamagedDocx { cause: error.to_string() })?;
    Ok(text::read(&body))
}

fn paragraphs(xml: &str) -> std::result::Result<String, quick_xml::Error> {
    let mut reader = quick_xml::Reader::from_str(xml);
    let (mut body, mut in_text, mut hidden) = (String::new(), false, false);
    loop {
        match reader.read_event()? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "r" => hidden = false,
                "t" => in_text = !hidden,
                // Each repeats text that stands elsewhere.
                "Fallback" | "moveFrom" => _ = reader.read_to_end(tag.name())?,
                _ => {}
            },
            Event::Empty(tag) => match tag.local_name().as_ref() {
                "vanish" => hidden = !["\"0\"", "false"].iter().any(|off| tag.contains(off)),
                "tab" => body.push(' '),
                "br" | "cr" => body.push('\n'),
                "noBreakHyphen" => body.push('-'),
                _ => {}
            },
            Event::End(tag) => match tag.local_name().as_ref() {
                "t" => in_text = false,
                "p" => body.push_str("\n\n"),
                _ => {}
            },
            Event::Text(run) if in_text => body.push_str(&run),
            Event::GeneralRef(name) if in_text => {
                body.push_str(&quick_xml::escape::unescape(&format!("&{};", &*name))?);
            }
            Event::Eof => return Ok(body),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_join_and_hidden_or_deleted_text_goes() {
        let xml = "<w:p><w:r><w:t>Op</w:t></w:r><w:r><w:t>tics &amp; rays</w:t></w:r></w:p><w:p>\
            <w:r><w:rPr><w:vanish/></w:rPr><w:t>secret</w:t></w:r>\
            <w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:r><w:t>Lenses</w:t></w:r></w:p>";
        assert_eq!(paragraphs(xml).unwrap(), "Optics & rays\n\nLenses\n\n");
    }
}

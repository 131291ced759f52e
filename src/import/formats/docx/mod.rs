//! Word documents: the body, without hidden text, deletions, comments, headers or footers.

mod body;
mod styles;

use quick_xml::events::{BytesStart, Event};

use super::{Page, Result, archive, heading};
use crate::import::DocumentFault;
use styles::Styles;

type XmlResult<T> = std::result::Result<T, quick_xml::Error>;

pub fn read(bytes: &[u8]) -> Result<Page> {
    archive::check_office_size(bytes)?;
    let page = || -> XmlResult<Page> {
        let main = related(bytes, "", "/officeDocument").unwrap_or("word/document.xml".into());
        let styles = match related(bytes, &main, "/styles") {
            Some(name) => archive::office_part(bytes, &name)?,
            None => archive::office_part(bytes, "word/styles.xml").unwrap_or_default(),
        };
        let xml = archive::office_part(bytes, &main)?;
        let (lines, omissions) = body::read(&xml, &Styles::read(&styles)?)?;
        Ok(Page { omissions, ..heading::page(lines, "") })
    };
    page().map_err(|error| DocumentFault::DamagedDocx { cause: error.to_string() }.into())
}

/// The name of the part that the part called `from` uses for the purpose `kind`. The file as a whole
/// is called "".
fn related(bytes: &[u8], from: &str, kind: &str) -> Option<String> {
    let (folder, file) = from.split_at(from.rfind('/').map_or(0, |it| it + 1));
    let xml = archive::office_part(bytes, &format!("{folder}_rels/{file}.rels")).ok()?;
    let mut reader = quick_xml::Reader::from_str(&xml);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag)
                if attribute(&tag, "Type").is_some_and(|it| it.ends_with(kind)) =>
            {
                let target = attribute(&tag, "Target")?;
                let relative = || format!("{folder}{}", target.trim_start_matches("./"));
                return Some(target.strip_prefix('/').map_or_else(relative, str::to_owned));
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}

/// The value of an attribute, whatever its prefix.
fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found =
        attributes.with_checks(false).flatten().find(|it| it.key.local_name().as_ref() == name);
    Some(found?.value.into_owned())
}

fn reader(xml: &str) -> quick_xml::Reader<&[u8]> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    reader
}

//! The hidden rows of an XLSX sheet, which the workbook library reads like any others.

use quick_xml::events::{BytesStart, Event};

use super::archive::office_part;

/// The numbers of the rows that are hidden or filtered out in `sheet`, from 1 and rising.
pub fn hidden_rows(workbook: &[u8], sheet: &str) -> Option<Vec<usize>> {
    let look_up = |part, element, (key, value): (&str, &str), wanted| {
        let mut found = None;
        for_each(&office_part(workbook, part).ok()?, element, |tag| {
            if attribute(tag, key).as_deref() == Some(value) {
                found = attribute(tag, wanted);
            }
        });
        found
    };
    let id = look_up("xl/workbook.xml", "sheet", ("name", sheet), "id")?;
    let target = look_up("xl/_rels/workbook.xml.rels", "Relationship", ("Id", &id), "Target")?;
    let part = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
    let xml = office_part(workbook, &part).ok().filter(|xml| xml.contains("hidden="))?;
    let (mut number, mut hidden) = (0usize, Vec::new());
    for_each(&xml, "row", |tag| {
        number =
            attribute(tag, "r").and_then(|it| it.parse().ok()).unwrap_or(number.saturating_add(1));
        if matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true")) {
            hidden.push(number);
        }
    });
    Some(hidden)
}

fn for_each(xml: &str, element: &str, mut visit: impl FnMut(&BytesStart)) {
    let mut reader = quick_xml::Reader::from_str(xml);
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.local_name().as_ref() == element => {
                visit(&tag)
            }
            Ok(Event::Eof) | Err(_) => return,
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|it| it.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

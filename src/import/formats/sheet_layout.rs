//! What a sheet shows that its values do not say, as far as the workbook library does not tell.

use std::io::{Cursor, Read};
use std::ops::Range;

use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};

use super::archive::office_part;

/// Rows and columns count from 0.
#[derive(Default)]
pub struct SheetLayout {
    /// The runs of rows that are hidden or filtered out, rising.
    hidden: Vec<Range<u32>>,
    /// The merged cells.
    pub merged: Vec<Dimensions>,
}

impl SheetLayout {
    pub fn hides(&self, row: u32) -> bool {
        let next = self.hidden.partition_point(|run| run.end <= row);
        self.hidden.get(next).is_some_and(|run| run.contains(&row))
    }

    fn hide(&mut self, row: u32) {
        self.hidden.push(row..row.saturating_add(1));
    }

    /// The hidden rows of an XLSX sheet.
    pub fn of_xlsx(workbook: &[u8], sheet: &str) -> Option<Self> {
        let look_up = |part, element, (key, value): (&str, &str), wanted| {
            let mut found = None;
            for_each_tag(&office_part(workbook, part).ok()?, |name, tag| {
                if name == element && attribute(tag, key).as_deref() == Some(value) {
                    found = attribute(tag, wanted);
                }
            });
            found
        };
        let id = look_up("xl/workbook.xml", "sheet", ("name", sheet), "id")?;
        let target = look_up("xl/_rels/workbook.xml.rels", "Relationship", ("Id", &id), "Target")?;
        let part = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
        let xml = office_part(workbook, &part).ok().filter(|xml| xml.contains("hidden="))?;
        let (mut layout, mut next) = (Self::default(), 0);
        for_each_tag(&xml, |name, tag| {
            if name == "row" {
                let row = count(tag, "r").map_or(next, |it| it - 1);
                next = row.saturating_add(1);
                if matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true")) {
                    layout.hide(row);
                }
            }
        });
        Some(layout)
    }

    /// The hidden rows and merged cells of each sheet of an ODS file, in order.
    pub fn of_ods(workbook: &[u8]) -> Vec<Self> {
        let (mut layouts, mut rows, mut columns) = (Vec::<Self>::new(), 0..0u32, 0..0u32);
        let after = |run: &Range<u32>, repeats: Option<u32>| {
            run.end..run.end.saturating_add(repeats.unwrap_or(1))
        };
        for_each_tag(
            &office_part(workbook, "content.xml").unwrap_or_default(),
            |name, tag| match (name, layouts.last_mut()) {
                ("table", _) => {
                    layouts.push(Self::default());
                    rows = 0..0;
                }
                ("table-row", Some(layout)) => {
                    (rows, columns) = (after(&rows, count(tag, "number-rows-repeated")), 0..0);
                    if attribute(tag, "visibility").is_some_and(|it| it != "visible") {
                        layout.hidden.push(rows.clone());
                    }
                }
                ("table-cell" | "covered-table-cell", Some(layout)) => {
                    columns = after(&columns, count(tag, "number-columns-repeated"));
                    if let Some(span) = count(tag, "number-rows-spanned") {
                        let end = (rows.start.saturating_add(span - 1), columns.start);
                        layout.merged.push(Dimensions::new((rows.start, columns.start), end));
                    }
                }
                _ => {}
            },
        );
        layouts
    }

    /// The hidden rows of each sheet of an XLS file, in order, by Microsoft's MS-XLS.
    pub fn of_xls(workbook: &[u8]) -> std::io::Result<Vec<Self>> {
        const BOUND_SHEET: u16 = 0x85;
        const ROW: u16 = 0x208;
        const ZERO_HEIGHT: u8 = 0x20;
        let mut file = cfb::CompoundFile::open(Cursor::new(workbook))?;
        let name = if file.is_stream("Workbook") { "Workbook" } else { "Book" };
        let mut stream = Vec::new();
        file.open_stream(name)?.take(workbook.len() as u64).read_to_end(&mut stream)?;
        let starts = records(&stream).filter(|it| it.0 == BOUND_SHEET);
        let starts = starts.filter_map(|it| Some(u32::from_le_bytes(*it.1.first_chunk()?)));
        let layout = |start: u32| {
            let mut layout = Self::default();
            for record in records(stream.get(start as usize..).unwrap_or_default()) {
                if let (ROW, &[low, high, .., flags, _, _, _]) = record
                    && flags & ZERO_HEIGHT != 0
                {
                    layout.hide(u16::from_le_bytes([low, high]).into());
                }
            }
            layout
        };
        Ok(starts.map(layout).collect())
    }
}

/// The kind and the body of each XLS record, up to the one that ends a sheet.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    const END: u16 = 0x0a;
    std::iter::from_fn(move || {
        let (&[a, b, c, d], rest) = stream.split_first_chunk()?;
        let body;
        (body, stream) = rest.split_at_checked(u16::from_le_bytes([c, d]).into())?;
        Some((u16::from_le_bytes([a, b]), body))
    })
    .take_while(|it| it.0 != END)
}

fn for_each_tag(xml: &str, mut visit: impl FnMut(&str, &BytesStart)) {
    let mut reader = quick_xml::Reader::from_str(xml);
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => visit(tag.local_name().as_ref(), &tag),
            Ok(Event::Eof) | Err(_) => return,
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|it| it.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

/// An attribute that is a number from 1 up.
fn count(tag: &BytesStart, name: &str) -> Option<u32> {
    attribute(tag, name)?.parse().ok().filter(|&it| it > 0)
}

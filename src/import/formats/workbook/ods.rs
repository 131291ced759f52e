//! OpenDocument spreadsheets. Each cell holds the text that it shows beside its value. The workbook
//! library gives only the value, so the file is read here.

use std::ops::Range;

use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashSet;

use super::package::{Package, attribute, damaged, number, push_text};
use super::worksheet::{LEAST_HEIGHT, Wanted, Worksheet};
use crate::import::TableFault;
use crate::import::formats::Result;

pub fn read(file: &str, package: &mut Package, is_wanted: Wanted) -> Result<Vec<Worksheet>> {
    const MANIFEST: &str = "META-INF/manifest.xml";
    if package.has(MANIFEST) && !package.elements(MANIFEST, "encryption-data", [])?.is_empty() {
        return Err(TableFault::WorkbookPassword.into());
    }
    let mut reader = Content { file, ..Content::default() };
    // How many elements deep the reader is in one whose content is no part of any cell.
    let mut skipped = 0;
    package.events("content.xml", |event| {
        match &event {
            Event::Start(tag) if skipped > 0 || is_aside(tag) => skipped += 1,
            Event::End(_) if skipped > 0 => skipped -= 1,
            _ if skipped > 0 => {}
            Event::Start(tag) => reader.start(tag),
            Event::End(tag) => return reader.end(tag.local_name().as_ref(), is_wanted),
            _ if reader.in_paragraph => {
                push_text(&event, reader.cell.shown.get_or_insert_default())
            }
            _ => {}
        }
        Ok(())
    })?;
    match reader.sheet {
        Some(_) => Err(damaged("a sheet breaks off")),
        None => Ok(reader.sheets),
    }
}

/// Whether an element is a comment, a drawing, a record of changes or a copy of another file's data.
fn is_aside(tag: &BytesStart) -> bool {
    tag.name().as_ref().starts_with("draw:")
        || matches!(
            tag.local_name().as_ref(),
            "annotation" | "shapes" | "tracked-changes" | "dde-links"
        )
}

/// Whether a length such as `0.01cm` is too small to show anything.
fn is_tiny(length: &str) -> bool {
    let units = [("pt", 1.0), ("in", 72.0), ("cm", 28.35), ("mm", 2.835), ("px", 0.75)];
    let points =
        |(unit, size): (&str, f64)| Some(length.strip_suffix(unit)?.parse::<f64>().ok()? * size);
    units.into_iter().find_map(points).is_some_and(|it| it < LEAST_HEIGHT)
}

#[derive(Default)]
struct Cell {
    columns: Range<u32>,
    /// Its value, as the file's attributes give it.
    value: Option<String>,
    /// Its paragraphs, if it has any.
    shown: Option<String>,
    is_error: bool,
}

/// The state of reading `content.xml`.
#[derive(Default)]
struct Content<'a> {
    file: &'a str,
    sheets: Vec<Worksheet>,
    sheet: Option<Worksheet>,
    /// The style being defined, and those that hide a sheet, a row or a column.
    style: String,
    hiding_styles: FxHashSet<String>,
    rows: Range<u32>,
    columns: Range<u32>,
    /// The cells of the current row that hold something.
    cells: Vec<Cell>,
    cell: Cell,
    in_paragraph: bool,
}

impl Content<'_> {
    fn start(&mut self, tag: &BytesStart) {
        let text = |name| attribute(tag, name).unwrap_or_default();
        let count = |name| number(tag, name).unwrap_or(1u32).max(1);
        let after = |run: &Range<u32>, repeats| run.end..run.end.saturating_add(count(repeats));
        let is_hidden = || {
            attribute(tag, "visibility").is_some_and(|it| it != "visible")
                || self.hiding_styles.contains(&*text("style-name"))
        };
        let here = (self.rows.start, self.columns.start);
        match (tag.local_name().as_ref(), &mut self.sheet) {
            ("style", None) => {
                self.style = text("name").into_owned();
            }
            ("table-properties" | "table-row-properties" | "table-column-properties", None)
                if text("display") == "false"
                    || is_tiny(&text("row-height"))
                    || is_tiny(&text("column-width")) =>
            {
                self.hiding_styles.insert(self.style.clone());
            }
            ("table", None) => {
                self.sheet = Some(Worksheet::new(self.file, &text("name"), is_hidden()));
                (self.rows, self.columns) = (0..0, 0..0);
            }
            ("table-column", Some(sheet)) => {
                self.columns = after(&self.columns, "number-columns-repeated");
                if is_hidden() {
                    sheet.hidden_columns.add(self.columns.start, self.columns.end - 1);
                }
            }
            ("table-row", Some(sheet)) => {
                (self.rows, self.columns) = (after(&self.rows, "number-rows-repeated"), 0..0);
                if is_hidden() {
                    sheet.hidden_rows.add(self.rows.start, self.rows.end - 1);
                }
            }
            ("table-cell" | "covered-table-cell", Some(sheet)) => {
                self.columns = after(&self.columns, "number-columns-repeated");
                let (row, column) = (self.rows.start, self.columns.start);
                let [down, across] = ["number-rows-spanned", "number-columns-spanned"].map(count);
                if (down, across) != (1, 1) {
                    let end = (row.saturating_add(down - 1), column.saturating_add(across - 1));
                    sheet.merged.push(Dimensions::new((row, column), end));
                }
                sheet.links.add_formula((row, column), &text("formula"));
                let values = ["string-value", "date-value", "time-value", "boolean-value", "value"];
                self.cell = Cell {
                    columns: self.columns.clone(),
                    value: values.into_iter().find_map(|it| Some(attribute(tag, it)?.into_owned())),
                    shown: None,
                    is_error: tag.contains("value-type=\"error\""),
                };
            }
            ("p" | "h", Some(_)) => {
                self.in_paragraph = true;
                self.cell.shown.get_or_insert_default().push('\n');
            }
            ("line-break", Some(_)) => self.cell.shown.get_or_insert_default().push('\n'),
            ("s" | "tab", Some(_)) => self.cell.shown.get_or_insert_default().push(' '),
            ("a", Some(sheet)) => sheet.links.add(Dimensions::new(here, here), &text("href"), ""),
            _ => {}
        }
    }

    fn end(&mut self, element: &str, is_wanted: Wanted) -> Result<()> {
        match (element, &mut self.sheet) {
            ("p" | "h", _) => self.in_paragraph = false,
            ("table-cell", Some(sheet)) if is_wanted(sheet) => {
                let cell = std::mem::take(&mut self.cell);
                if !cell.is_error && cell.shown() != Some("") {
                    self.cells.push(cell);
                }
            }
            ("table-row", Some(sheet)) if !self.cells.is_empty() => {
                for row in self.rows.clone() {
                    for cell in &self.cells {
                        cell.columns
                            .clone()
                            .try_for_each(|column| sheet.add((row, column), cell.shown()))?;
                    }
                }
                self.cells.clear();
            }
            ("table", _) => self.sheets.extend(self.sheet.take()),
            _ => {}
        }
        Ok(())
    }
}

impl Cell {
    /// The text that it shows, or `None` if its format hides its value.
    fn shown(&self) -> Option<&str> {
        let value = self.value.as_deref().unwrap_or_default().trim();
        match self.shown.as_deref().map(str::trim) {
            Some("") if !value.is_empty() => None,
            Some(shown) => Some(shown),
            // Some programs write only the value.
            None => Some(value),
        }
    }
}

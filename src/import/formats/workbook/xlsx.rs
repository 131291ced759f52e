//! Excel's XML workbook, by ECMA-376.

use std::io::Cursor;

use calamine::{Dimensions, Reader, Xlsx};
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;

use super::number_format::CellFormat;
use super::package::{Package, attribute, damaged, number, push_text};
use super::worksheet::{LEAST_HEIGHT, LEAST_WIDTH, Wanted, Worksheet};
use crate::import::formats::Result;

pub fn read(
    file: &str,
    bytes: &[u8],
    package: &mut Package,
    main: &str,
    is_wanted: Wanted,
) -> Result<Vec<Worksheet>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (relations, from_1904) = (package.relations(main)?, workbook.has_1904_epoch());
    let ids = package.elements(main, "sheet", ["name", "id"])?.into_iter();
    let ids: FxHashMap<String, String> = ids.map(|[name, id]| (name, id)).collect();
    let listed = workbook.sheets_metadata().iter().filter_map(|it| Worksheet::listed(file, it));
    let (mut sheets, mut formats) = (Vec::from_iter(listed), FxHashMap::default());
    for sheet in sheets.iter_mut().filter(|it| is_wanted(it)) {
        let part = ids.get(&sheet.name).and_then(|id| relations.target(id));
        read_layout(package, part.ok_or_else(|| damaged("a sheet has no part"))?, sheet)?;
        // Cell by cell, since one stray value far away would make a dense range enormous.
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = formats.entry(style).or_insert_with(|| {
                let format = cells.styles().get(style).and_then(|it| it.number_format.as_ref());
                format.map_or_else(CellFormat::default, |it| {
                    CellFormat::new(it.format_id.unwrap_or(0), Some(&it.format_code))
                })
            });
            let shown = format.show(cell.get_value().clone().into(), from_1904);
            sheet.add(cell.get_position(), shown.as_deref())?;
        }
    }
    Ok(sheets)
}

/// Reads a sheet's hidden rows and columns, merged cells and links, all in one pass.
fn read_layout(package: &mut Package, part: &str, sheet: &mut Worksheet) -> Result<()> {
    let relations = package.relations(part)?;
    let is_set =
        |tag: &BytesStart, flag| matches!(attribute(tag, flag).as_deref(), Some("1" | "true"));
    let is_hidden = |tag: &BytesStart, size, least| {
        is_set(tag, "hidden") || number::<f64>(tag, size).is_some_and(|it| it < least)
    };
    // openpyxl writes a size of zero as a custom size that is not stated.
    let is_unstated =
        |tag: &BytesStart, custom, size| is_set(tag, custom) && attribute(tag, size).is_none();
    let (mut rows, mut unstated_rows) = (0, Vec::new());
    let (mut row, mut cell, mut formula) = (0u32, None, None::<String>);
    package.events(part, |event| {
        match &event {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "c" => cell = attribute(tag, "r").and_then(|it| position(&it)),
                "f" => formula = Some(String::new()),
                "row" => {
                    row = number(tag, "r").unwrap_or(row.saturating_add(1)).max(1);
                    if is_hidden(tag, "ht", LEAST_HEIGHT) {
                        sheet.hidden_rows.add(row - 1, row - 1);
                    } else if is_unstated(tag, "customHeight", "ht") {
                        unstated_rows.push(row - 1);
                    }
                    rows += 1;
                }
                "col"
                    if is_hidden(tag, "width", LEAST_WIDTH)
                        || is_unstated(tag, "customWidth", "width") =>
                {
                    let first = number(tag, "min").unwrap_or(1u32).max(1);
                    let last = number(tag, "max").unwrap_or(first).max(first);
                    sheet.hidden_columns.add(first - 1, last - 1);
                }
                "mergeCell" => sheet.merged.extend(area(tag)),
                "hyperlink" => {
                    let target = attribute(tag, "id").and_then(|id| relations.target(&id));
                    if let Some((area, target)) = area(tag).zip(target) {
                        sheet.links.add(
                            area,
                            target,
                            &attribute(tag, "location").unwrap_or_default(),
                        );
                    }
                }
                _ => {}
            },
            Event::End(_) if let Some((formula, cell)) = formula.take().zip(cell) => {
                sheet.links.add_formula(cell, &formula);
            }
            _ => formula.iter_mut().for_each(|formula| push_text(&event, formula)),
        }
        Ok(())
    })?;
    // Where most rows are so marked, it is a writer's habit and hides nothing.
    if 2 * unstated_rows.len() <= rows {
        unstated_rows.into_iter().for_each(|row| sheet.hidden_rows.add(row, row));
    }
    Ok(())
}

/// The cells that a tag refers to, such as `B2:C4` or `B2`.
fn area(tag: &BytesStart) -> Option<Dimensions> {
    let cells = attribute(tag, "ref")?.replace('$', "");
    let (first, last) = cells.split_once(':').unwrap_or((&cells, &cells));
    Some(Dimensions::new(position(first)?, position(last)?))
}

/// The row and the column of a cell such as `B2`, counted from 0.
fn position(cell: &str) -> Option<(u32, u32)> {
    let (letters, digits) =
        cell.split_at(cell.bytes().take(3).take_while(u8::is_ascii_alphabetic).count());
    let column =
        letters.bytes().fold(0, |sum, it| 26 * sum + u32::from(it.to_ascii_uppercase() - b'@'));
    Some((digits.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}

//! Excel's binary workbook, by Microsoft's MS-XLSB.

use std::io::Cursor;

use calamine::{Dimensions, Reader, Xlsb};
use rustc_hash::FxHashMap;

use super::binary::{Body, CellStyles, Styles, is_flat, is_narrow};
use super::package::{Package, damaged};
use super::worksheet::{Wanted, Worksheet};
use crate::import::formats::Result;

const ROW: u32 = 0;
const FORMAT: u32 = 44;
const STYLE: u32 = 47;
const COLUMNS: u32 = 60;
const SHEET: u32 = 156;
const MERGED: u32 = 176;
const LINK: u32 = 494;
const BEGIN_CELL_STYLES: u32 = 617;
const END_CELL_STYLES: u32 = 618;

pub fn read(
    file: &str,
    bytes: &[u8],
    package: &mut Package,
    main: &str,
    is_wanted: Wanted,
) -> Result<Vec<Worksheet>> {
    let mut workbook = Xlsb::new(Cursor::new(bytes)).map_err(damaged)?;
    let (relations, mut parts) = (package.relations(main)?, FxHashMap::default());
    for_each_record(&package.bytes(main)?, |kind, mut body| {
        if kind == SHEET
            && let Some(id) = body.bytes(8).and_then(|_| body.counted_text())
        {
            parts.insert(body.counted_text()?, relations.target(&id));
        }
        Some(())
    })?;
    let mut styles = match relations.of_kind("styles") {
        Some(part) => read_styles(&package.bytes(part)?)?,
        None => Styles::default(),
    };
    let listed = workbook.sheets_metadata().iter().filter_map(|it| Worksheet::listed(file, it));
    let (mut sheets, from_1904) = (Vec::from_iter(listed), workbook.has_1904_epoch());
    for sheet in sheets.iter_mut().filter(|it| is_wanted(it)) {
        let part = parts.get(&sheet.name).copied().flatten();
        let cell_styles =
            read_layout(package, part.ok_or_else(|| damaged("a sheet has no part"))?, sheet)?;
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let format = styles.format(cell_styles.get(&cell.get_position()));
            let shown = format.show(cell.get_value().clone().into(), from_1904);
            sheet.add(cell.get_position(), shown.as_deref())?;
        }
    }
    Ok(sheets)
}

/// Visits the kind and the body of each record of a part.
fn for_each_record(part: &[u8], mut visit: impl FnMut(u32, Body) -> Option<()>) -> Result<()> {
    // Seven bits a byte, the lowest first, for as long as the highest bit is set.
    let varint = |rest: &mut Body| {
        let length = 1 + rest.0.iter().take(4).position(|&it| it < 0x80)?;
        Some(rest.bytes(length)?.iter().rfold(0, |sum, it| sum << 7 | u32::from(it & 0x7f)))
    };
    let mut rest = Body(part);
    while !rest.0.is_empty() {
        let head = varint(&mut rest).zip(varint(&mut rest));
        head.and_then(|(kind, length)| visit(kind, Body(rest.bytes(length as usize)?)))
            .ok_or_else(|| damaged("its records break off"))?;
    }
    Ok(())
}

fn read_styles(part: &[u8]) -> Result<Styles> {
    let (mut styles, mut are_of_cells) = (Styles::default(), false);
    for_each_record(part, |kind, mut body| {
        match kind {
            FORMAT => _ = styles.codes.insert(body.number(2)?, body.counted_text()?),
            BEGIN_CELL_STYLES | END_CELL_STYLES => are_of_cells = kind == BEGIN_CELL_STYLES,
            STYLE if are_of_cells => styles.styles.push(body.numbers::<2>(2)?[1]),
            _ => {}
        }
        Some(())
    })?;
    Ok(styles)
}

/// Reads a sheet's hidden rows and columns, merged cells and links, and gives its cells' styles.
fn read_layout(package: &mut Package, part: &str, sheet: &mut Worksheet) -> Result<CellStyles> {
    let (relations, mut styles) = (package.relations(part)?, CellStyles::default());
    let area = |body: &mut Body| {
        let [top, bottom, left, right] = body.numbers(4)?;
        Some(Dimensions::new((top, left), (bottom, right)))
    };
    let (mut row, mut next_column) = (0, 0);
    for_each_record(&package.bytes(part)?, |kind, mut body| {
        match kind {
            ROW => {
                (row, next_column) = (body.numbers::<2>(4)?[0], 0);
                let [height, flags] = body.numbers(2)?;
                // A row's stated height counts only if it was set by hand.
                if flags & 0x1000 != 0 || flags & 0x2000 != 0 && is_flat(height) {
                    sheet.hidden_rows.add(row, row);
                }
            }
            // The records of cells. From 12 on they leave out the column, which is the next one.
            1..=18 => {
                let column = if kind < 12 { body.number(4)? } else { next_column };
                styles.insert((row, column), body.number(3)?);
                next_column = column.saturating_add(1);
            }
            COLUMNS => {
                let [first, last, width, _] = body.numbers(4)?;
                if body.number(1)? & 1 != 0 || is_narrow(width) {
                    sheet.hidden_columns.add(first, last);
                }
            }
            MERGED => sheet.merged.push(area(&mut body)?),
            LINK => {
                let area = area(&mut body)?;
                if let Some(target) = body.counted_text().and_then(|id| relations.target(&id)) {
                    sheet.links.add(area, target, &body.counted_text().unwrap_or_default());
                }
            }
            _ => {}
        }
        Some(())
    })?;
    Ok(styles)
}

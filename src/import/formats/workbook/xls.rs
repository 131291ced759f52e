//! Excel's workbook of before 2007, by Microsoft's MS-XLS.

use std::io::{Cursor, Read};

use calamine::{Dimensions, Reader, Xls, XlsError};

use super::binary::{Body, CellStyles, Styles, is_flat, is_narrow};
use super::package::damaged;
use super::worksheet::{Wanted, Worksheet};
use crate::import::TableFault;
use crate::import::formats::Result;

const BEGIN: u32 = 0x809;
const END: u32 = 0x0a;
const SHEET: u32 = 0x85;
const FORMAT: u32 = 0x41e;
const STYLE: u32 = 0xe0;
const ROW: u32 = 0x208;
const COLUMNS: u32 = 0x7d;
const LINK: u32 = 0x1b8;
/// The records of one cell: a formula, rich text, a shared text, a number, a text, a truth value
/// and a short number.
const CELLS: [u32; 7] = [0x06, 0xd6, 0xfd, 0x203, 0x204, 0x205, 0x27e];
const RUN_OF_NUMBERS: u32 = 0xbd;

pub fn read(file: &str, bytes: &[u8], is_wanted: Wanted) -> Result<Vec<Worksheet>> {
    let stream = stream(bytes)?;
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(|error| match error {
        XlsError::Password => TableFault::WorkbookPassword.into(),
        other => damaged(other),
    })?;
    let (mut styles, mut starts, mut has_unicode) = (Styles::default(), Vec::new(), true);
    for_each_record(&stream, |kind, mut body| {
        match kind {
            BEGIN => has_unicode = body.number(2)? >= 0x600,
            SHEET => starts.push(body.number(4)? as usize),
            STYLE => styles.styles.push(body.numbers::<2>(2)?[1]),
            FORMAT => _ = styles.codes.insert(body.number(2)?, format_code(body, has_unicode)?),
            _ => {}
        }
        Some(())
    })?;
    let (mut sheets, from_1904) = (Vec::new(), workbook.has_1904_epoch());
    for (listed, start) in workbook.sheets_metadata().to_vec().iter().zip(starts) {
        let Some(mut sheet) = Worksheet::listed(file, listed) else { continue };
        if is_wanted(&sheet) {
            let cell_styles = read_layout(stream.get(start..).unwrap_or_default(), &mut sheet)?;
            sheet.merged = workbook.merge_cells_by_sheet_name(&listed.name).map_err(damaged)?;
            let values = workbook.worksheet_range(&listed.name).map_err(damaged)?;
            for (cell, value) in used_cells(&values) {
                let shown = styles.format(cell_styles.get(&cell)).show(value.clone(), from_1904);
                sheet.add(cell, shown.as_deref())?;
            }
            let formulas = workbook.worksheet_formula(&listed.name).unwrap_or_default();
            used_cells(&formulas).for_each(|(cell, it)| sheet.links.add_formula(cell, it));
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// The cells of `range` that are not empty, with their positions in the sheet.
fn used_cells<T: calamine::CellType>(
    range: &calamine::Range<T>,
) -> impl Iterator<Item = ((u32, u32), &T)> {
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().map(move |(row, column, it)| ((top + row as u32, left + column as u32), it))
}

/// The workbook's records, out of the compound file that holds them.
fn stream(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    // A newer workbook with a password is kept in such a file too.
    if file.is_stream("EncryptedPackage") {
        return Err(TableFault::WorkbookPassword.into());
    }
    let name =
        if file.is_stream("Book") && !file.is_stream("Workbook") { "Book" } else { "Workbook" };
    let mut stream = Vec::new();
    let records = file.open_stream(name).map_err(damaged)?;
    records.take(bytes.len() as u64).read_to_end(&mut stream).map_err(damaged)?;
    Ok(stream)
}

/// Visits the kind and the body of each record of the sheet, or of the workbook's own part, that
/// `stream` starts with. The records of a chart inside a sheet are passed over.
fn for_each_record(stream: &[u8], mut visit: impl FnMut(u32, Body) -> Option<()>) -> Result<()> {
    let (mut rest, mut depth) = (Body(stream), 0);
    let mut visit_all = || {
        loop {
            let [kind, length] = rest.numbers(2)?;
            let body = Body(rest.bytes(length as usize)?);
            depth += i32::from(kind == BEGIN) - i32::from(kind == END);
            match depth {
                ..=0 => return (kind == END).then_some(()),
                1 => visit(kind, body)?,
                _ => {}
            }
        }
    };
    visit_all().ok_or_else(|| damaged("its records break off"))
}

fn format_code(mut body: Body, has_unicode: bool) -> Option<String> {
    let length = body.number(if has_unicode { 2 } else { 1 })?;
    if has_unicode && length > 0 && body.number(1)? & 1 == 1 {
        return body.text(length);
    }
    Some(body.0.iter().take(length as usize).copied().map(char::from).collect())
}

/// Reads a sheet's hidden rows and columns and its links, and gives the styles of its cells.
fn read_layout(stream: &[u8], sheet: &mut Worksheet) -> Result<CellStyles> {
    let mut styles = CellStyles::default();
    for_each_record(stream, |kind, mut body| {
        match kind {
            ROW => {
                let [row, _, _, height, _, _, flags] = body.numbers(2)?;
                // A row's stated height counts only if it was set by hand.
                if flags & 0x20 != 0 || flags & 0x40 != 0 && is_flat(height) {
                    sheet.hidden_rows.add(row, row);
                }
            }
            COLUMNS => {
                let [first, last, width, _, flags] = body.numbers(2)?;
                if flags & 1 != 0 || is_narrow(width) {
                    sheet.hidden_columns.add(first, last);
                }
            }
            RUN_OF_NUMBERS => {
                let [row, first] = body.numbers(2)?;
                for (column, cell) in (first..).zip(body.0.as_chunks::<6>().0) {
                    styles.insert((row, column), Body(cell).number(2)?);
                }
            }
            LINK => _ = read_link(body, sheet),
            _ if CELLS.contains(&kind) => {
                let [row, column, style] = body.numbers(2)?;
                styles.insert((row, column), style);
            }
            _ => {}
        }
        Some(())
    })?;
    Ok(styles)
}

/// Reads a link, by the "Hyperlink Object" of MS-OSHARED. Only one to a web address is kept.
fn read_link(mut body: Body, sheet: &mut Worksheet) -> Option<()> {
    const HAS_TARGET: u32 = 0x01;
    const HAS_LOCATION: u32 = 0x08;
    const HAS_NAME: u32 = 0x10;
    const HAS_FRAME: u32 = 0x80;
    const TARGET_IS_TEXT: u32 = 0x100;
    const URL_CLASS: [u8; 4] = [0xe0, 0xc9, 0xea, 0x79];
    let [top, bottom, left, right] = body.numbers(2)?;
    body.bytes(20)?;
    let flags = body.number(4).filter(|it| it & HAS_TARGET != 0)?;
    for _ in 0..(flags & (HAS_NAME | HAS_FRAME)).count_ones() {
        body.counted_text()?;
    }
    let target = if flags & TARGET_IS_TEXT != 0 {
        body.counted_text()?
    } else {
        body.bytes(16).filter(|class| class.starts_with(&URL_CLASS))?;
        body.number(4).and_then(|bytes| body.text(bytes / 2))?
    };
    let location = if flags & HAS_LOCATION != 0 { body.counted_text()? } else { String::new() };
    sheet.links.add(Dimensions::new((top, left), (bottom, right)), &target, &location);
    Some(())
}

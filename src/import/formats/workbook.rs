//! XLSX, XLSB, XLS and ODS.

use std::io::Cursor;
use std::sync::Arc;

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};

use super::hidden_rows::hidden_rows;
use super::{Contents, Result, archive, grid};
use crate::import::limits::{self, FILE_BYTES};
use crate::import::table::{Place, Record, Table};
use crate::import::{Note, Options};

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

fn damaged(error: impl std::fmt::Display) -> String {
    format!(
        "the workbook is cut off, damaged or has a password ({error}); save it again without one"
    )
}

/// The sheets that `options` name, or else the one with the most text and those with its columns.
pub fn read(name: &str, bytes: &[u8], options: &Options) -> Result<Contents> {
    archive::check_office_size(bytes)?;
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    let same = |a: &str, b: &str| a.trim().to_lowercase() == b.trim().to_lowercase();
    if let Some(missing) = options.sheet.iter().find(|it| !sheets.iter().any(|s| same(&s.name, it)))
    {
        let names = workbook.sheet_names().join(", ");
        return Err(format!("there is no sheet {missing:?}; choose among {names}"));
    }
    let (mut found, mut unread) = (Vec::new(), Vec::new());
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let place = format!("{name}, sheet {:?}", sheet.name);
        if !options.sheet.iter().any(|it| same(it, &sheet.name)) {
            if sheet.visible != SheetVisible::Visible {
                unread.push(Note::new(place, "a hidden sheet; --sheet reads it"));
                continue;
            } else if !options.sheet.is_empty() {
                unread.push(Note::new(place, "not named by --sheet"));
                continue;
            }
        }
        let hidden = hidden_rows(bytes, &sheet.name).unwrap_or_default();
        let (hidden, rows): (Vec<_>, Vec<_>) =
            rows(&mut workbook, &sheet.name, &place.as_str().into())?
                .into_iter()
                .partition(|row| hidden.binary_search(&number(row)).is_ok());
        let size: usize = rows.iter().flat_map(Record::values).map(str::len).sum();
        let has_header = grid::has_header(&rows);
        match grid::table(&place, rows, None) {
            Ok(mut table) => {
                table.skipped.extend(hidden.iter().map(|row| row.place.note("a hidden row")));
                found.push((if has_header { 10 * size } else { size }, &sheet.name, table));
            }
            Err(_) if size == 0 && hidden.is_empty() => {}
            Err(cause) => unread.push(Note::new(place, cause)),
        }
    }
    let Some((_, _, best)) = found.iter().rev().max_by_key(|(weight, ..)| weight) else {
        return Err(
            "no visible sheet has a table; fill one, or name a hidden one with --sheet".to_owned()
        );
    };
    let all = !options.sheet.is_empty() || !options.join.is_empty();
    let wanted: Vec<bool> = found.iter().map(|(.., table)| all || best.is_like(table)).collect();
    let several = wanted.iter().filter(|&&it| it).count() > 1 && options.join.is_empty();
    let mut tables: Vec<Table> = Vec::new();
    for ((_, sheet, mut table), wanted) in found.into_iter().zip(wanted) {
        if several {
            table.tag("sheet", sheet);
        }
        match wanted {
            true => tables.push(table),
            false => unread.push(Note::new(
                table.name,
                "its columns are not the main sheet's; --sheet reads it",
            )),
        }
    }
    Ok(Contents::Sheets(tables, unread))
}

fn number(row: &Record) -> usize {
    row.place.within.map_or(0, |(_, number)| number)
}

/// A sheet's rows that are not blank, with merged cells repeated down the rows that they span.
fn rows(workbook: &mut Workbook, sheet: &str, file: &Arc<str>) -> Result<Vec<Record>> {
    let mut rows: Vec<Record> = Vec::new();
    // Cells share their strings in the file, so a small one can hold a great deal of text.
    let mut size = 0;
    let mut spend = |value: &str| {
        size += value.len() as u64;
        let excess = || {
            format!(
                "its cells hold more than the limit of {} MB; save a part",
                FILE_BYTES / 1_000_000
            )
        };
        (size <= FILE_BYTES).then_some(()).ok_or_else(excess)
    };
    let mut add = |row: usize, column: usize, value: String| {
        if !value.is_empty() {
            if rows.last().is_none_or(|last| number(last) != row + 1) {
                rows.push(Record::new(Place::new(file, "row", row + 1)));
            }
            rows.last_mut().into_iter().for_each(|last| last.push(column, &value));
        }
        spend(&value).and(limits::check_table(rows.len(), column))
    };
    let mut merged = Vec::new();
    if let Sheets::Xlsx(xlsx) = workbook {
        // Cell by cell, since one stray value far away would make a dense range enormous.
        let mut cells = xlsx.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style).and_then(|it| it.number_format.as_ref());
            let (row, column) = cell.get_position();
            let value =
                shown(cell.get_value().clone().into(), format.map_or("", |it| &it.format_code));
            add(row as usize, column as usize, value)?;
        }
        drop(cells);
        merged = xlsx.merge_cells_by_sheet_name(sheet).map_err(damaged)?;
    } else {
        let range = workbook.worksheet_range(sheet).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            add(top as usize + row, left as usize + column, shown(value.clone(), ""))?;
        }
    }
    rows.retain(|row| !row.cells.is_empty());
    rows.sort_by_key(number);
    for area in merged {
        let [from, to] = [area.start.0 as usize, area.end.0 as usize + 1]
            .map(|row| rows.partition_point(|it| number(it) <= row));
        let Some([top, below @ ..]) = rows.get_mut(from..to) else { continue };
        let column = area.start.1 as usize;
        for row in below.iter_mut().filter(|row| row.get(column).is_empty()) {
            spend(top.get(column))?;
            row.push(column, top.get(column));
        }
    }
    Ok(rows)
}

/// A cell as the sheet shows it. A code such as 014003 or 6.100 is often a number in a format.
fn shown(value: Data, format: &str) -> String {
    match value {
        Data::Float(number)
            if format.len() < 30
                && format.starts_with('0')
                && format.chars().all(|c| "0.".contains(c)) =>
        {
            let decimals = format.split_once('.').map_or(0, |(_, zeros)| zeros.len());
            format!("{number:0width$.decimals$}", width = format.len())
        }
        // Spreadsheets show 15 digits, which hides the error of binary fractions.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(number).to_string(),
        Data::DateTime(date) if date.is_datetime() && (1.0..3e6).contains(&date.as_f64()) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        Data::Error(_) => String::new(),
        Data::String(text) => text,
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_they_are_shown() {
        assert_eq!(shown(Data::Float(14003.0), "000000"), "014003");
        assert_eq!(shown(Data::Float(6.1), "0.000"), "6.100");
        assert_eq!(shown(Data::Float(101.0), "General"), "101");
        assert_eq!(shown(Data::Float(0.1 + 0.2), ""), "0.3");
    }
}

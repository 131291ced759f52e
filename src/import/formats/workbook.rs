//! XLSX, XLSB, XLS and ODS.

use std::io::Cursor;
use std::sync::Arc;

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};

use super::sheet_layout::SheetLayout;
use super::{Contents, Result, Sheet, archive, grid};
use crate::import::limits;
use crate::import::table::{Place, Record, excerpt};
use crate::import::{Fault, Note, Options, TableFault};

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

fn damaged(error: impl std::fmt::Display) -> TableFault {
    TableFault::DamagedWorkbook { cause: error.to_string() }
}

/// Whether a sheet's name says that it is not for the public. "Internal Medicine" does not.
fn is_kept_back(sheet: &str) -> bool {
    let name = sheet.to_lowercase();
    let words =
        Vec::from_iter(name.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()));
    let says = |at: usize| match words[at] {
        "draft" | "drafts" | "confidential" | "unpublished" => true,
        "internal" | "private" => matches!(words.get(at + 1), None | Some(&("use" | "only"))),
        _ => false,
    };
    name.contains("not publish") || (0..words.len()).any(says)
}

/// Whether two names are those of one sheet.
pub fn same_sheet(a: &str, b: &str) -> bool {
    a.trim().to_lowercase() == b.trim().to_lowercase()
}

/// The sheets that `options` name, or else the one with the most text and those with its columns.
pub fn read(name: &str, bytes: &[u8], options: &Options) -> Result<Contents> {
    archive::check_office_size(bytes)?;
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    let (mut found, mut all_sheets) = (Vec::new(), Vec::new());
    let unread = |sheet: &str, place, fault: Fault| Sheet {
        name: sheet.to_owned(),
        table: Err(Note::of(place, fault)),
    };
    let passed_over = |sheet: &str, place, why: TableFault| unread(sheet, place, why.into());
    let mut layouts = match workbook {
        Sheets::Ods(_) => SheetLayout::of_ods(bytes),
        Sheets::Xls(_) => SheetLayout::of_xls(bytes).unwrap_or_default(),
        _ => Vec::new(),
    }
    .into_iter();
    for sheet in &sheets {
        let layout = layouts.next();
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let place = format!("{name}, sheet {:?}", sheet.name);
        let objection = match () {
            () if options.sheet.iter().any(|it| same_sheet(it, &sheet.name)) => None,
            () if sheet.visible != SheetVisible::Visible => Some(TableFault::HiddenSheet),
            () if !options.sheet.is_empty() => Some(TableFault::OtherSheet),
            () => None,
        };
        if let Some(why) = objection {
            all_sheets.push(passed_over(&sheet.name, place, why));
            continue;
        }
        let layout =
            layout.or_else(|| SheetLayout::of_xlsx(bytes, &sheet.name)).unwrap_or_default();
        let (hidden, rows): (Vec<_>, Vec<_>) =
            rows(&mut workbook, &sheet.name, &layout, &place.as_str().into())?
                .into_iter()
                .partition(|row| layout.hides((number(row) - 1) as u32));
        let size: usize = rows.iter().flat_map(Record::values).map(str::len).sum();
        let has_header = grid::has_header(&rows);
        match grid::table(&place, rows, None) {
            Ok(mut table) => {
                table.skipped.extend(hidden.iter().map(|row| {
                    let start = excerpt(row.values().next().unwrap_or_default());
                    row.place.note(format!("a hidden row: {start}"))
                }));
                found.push((
                    if has_header { 10 * size } else { size },
                    has_header,
                    &sheet.name,
                    table,
                ));
            }
            Err(_) if size == 0 && hidden.is_empty() => {}
            Err(cause) => all_sheets.push(unread(&sheet.name, place, cause)),
        }
    }
    // A workbook whose only catalog is called a draft is still that catalog.
    if options.sheet.is_empty() && found.iter().any(|it| it.1 && !is_kept_back(it.2)) {
        for (.., sheet, table) in found.extract_if(.., |it| is_kept_back(it.2)) {
            all_sheets.push(passed_over(sheet, table.name, TableFault::OtherSheet));
        }
    }
    let Some((.., best)) = found.iter().rev().max_by_key(|(weight, ..)| weight) else {
        if !options.sheet.is_empty() {
            // The chosen sheets may be in another workbook.
            return Ok(Contents::Sheets(all_sheets));
        }
        return Err(TableFault::NoVisibleSheet.into());
    };
    let all = !options.sheet.is_empty() || !options.join.is_empty();
    let wanted: Vec<bool> = found.iter().map(|(.., table)| all || best.is_like(table)).collect();
    let several = wanted.iter().filter(|&&it| it).count() > 1 && options.join.is_empty();
    for ((.., sheet, mut table), wanted) in found.into_iter().zip(wanted) {
        if several {
            table.tag("sheet", sheet);
        }
        all_sheets.push(match wanted {
            true => Sheet { name: sheet.clone(), table: Ok(table) },
            false => passed_over(sheet, table.name, TableFault::OtherSheet),
        });
    }
    Ok(Contents::Sheets(all_sheets))
}

fn number(row: &Record) -> usize {
    row.place.within.map_or(0, |(_, number)| number)
}

/// A sheet's rows that are not blank, with merged cells repeated down the rows that they span.
fn rows(
    workbook: &mut Workbook,
    sheet: &str,
    layout: &SheetLayout,
    file: &Arc<str>,
) -> Result<Vec<Record>> {
    let mut rows: Vec<Record> = Vec::new();
    let mut size = 0;
    let mut spend = |value: &str| {
        size += value.len() as u64;
        limits::check_cells(size)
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
    } else {
        let range = workbook.worksheet_range(sheet).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            add(top as usize + row, left as usize + column, shown(value.clone(), ""))?;
        }
    }
    let merged = match workbook {
        Sheets::Xlsx(xlsx) => xlsx.merge_cells_by_sheet_name(sheet).map_err(damaged)?,
        Sheets::Xls(xls) => xls.merge_cells_by_sheet_name(sheet).map_err(damaged)?,
        _ => layout.merged.clone(),
    };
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

//! Finds the header among rows of cells, and makes a table of the rows below it.

use super::Result;
use crate::import::TableFault;
use crate::import::fields::names::{Name, Role};
use crate::import::table::{Record, Table};

/// How far down a header may stand.
const PREAMBLE_ROWS: usize = 30;

/// How rows were written as text, where a stray delimiter shifts the cells after it.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    pub delimiter: u8,
    /// One for each row.
    pub lines: &'a [Line],
}

/// How one row was written.
#[derive(Clone, Copy)]
pub struct Line {
    /// The number of cells, empty ones included.
    pub width: usize,
    /// Whether a space follows a delimiter, as it does in prose.
    pub is_spaced: bool,
}

/// How many of a row's cells are usual names of fields.
fn known_names(row: &Record) -> usize {
    let names = row.values().take(100).filter(|it| it.len() <= 60 && it.split(' ').count() <= 4);
    names.filter(|it| Name::new(it).is_known()).count()
}

fn is_data(row: &Record) -> bool {
    let is_code = |it: &str| it.bytes().filter(u8::is_ascii_digit).count() >= 3 && it.len() <= 12;
    let is_value = |it: &str| {
        it.chars().nth(80).is_some()
            || is_code(it)
            || it.parse::<u32>().is_ok()
            || it.contains("://")
    };
    let values = row.values().filter(|it| is_value(it)).count();
    // A header may have years or a long question among its names.
    values > 0 && known_names(row) < 2 + usize::from(row.cells.len() > 4 && values > 1)
}

/// The first row that is as full as the table's, and the header if there is one.
fn find_header(rows: &[Record]) -> (usize, Option<usize>) {
    let mut counts: Vec<usize> = rows.iter().take(200).map(|row| row.cells.len()).collect();
    counts.sort_unstable();
    let usual = counts.get(counts.len() * 3 / 4).copied().unwrap_or(0);
    let top = rows.iter().enumerate().take(PREAMBLE_ROWS);
    let full =
        top.filter(|(_, row)| 2 * row.cells.len() >= usual && row.cells.len() >= usual.min(2));
    let (mut first, mut best) = (None, None);
    for (at, row) in full {
        let is_full = row.cells.len() >= usual;
        first = first.or(Some(at));
        if !is_data(row) {
            let rank = (known_names(row).min(3), row.cells.len() + 1 >= usual);
            if best.is_none_or(|(best, _)| rank > best) {
                best = Some((rank, at));
            }
            if is_full && rank.0 >= usual.min(2) {
                break;
            }
        } else if is_full && (best.is_some() || at > 5) {
            break;
        }
    }
    // Unknown words below rows of data are more data.
    let header = best.filter(|&((known, _), at)| {
        known >= 2 || !rows[..at].iter().any(|row| row.cells.len() >= usual && is_data(row))
    });
    (first.unwrap_or(0), header.map(|(_, at)| at))
}

/// Whether rows stand under a header with several usual names.
pub fn has_header(rows: &[Record]) -> bool {
    find_header(rows).1.is_some_and(|at| known_names(&rows[at]) >= 2 && at + 1 < rows.len())
}

/// The table in `rows`, whose fields are column numbers. A column with no heading is `column N`.
pub fn table(name: &str, mut rows: Vec<Record>, written: Option<Written>) -> Result<Table> {
    let mut table = Table::new(name);
    let (first, header_at) = find_header(&rows);
    let header = header_at.map(|at| rows[at].clone());
    // Without a header, only one-cell lines at the top can be told from data.
    let titles = rows[..first].iter().take_while(|row| row.cells.len() == 1).count();
    rows.drain(..header_at.map_or(titles, |at| at + 1));
    if rows.is_empty() {
        return Err(TableFault::NoRows.into());
    }
    let mut shift = 0;
    if let (Some(written), Some(at)) = (written, header_at) {
        let width = written.lines[at].width;
        // R writes row numbers with no heading above them.
        let numbered =
            |(i, row): (usize, &Record)| row.get(0).parse() == Ok(i + 1) && end(row) == width + 1;
        shift = usize::from(rows.iter().enumerate().take(3).all(numbered));
        let last = header.as_ref().map_or("", |it| it.get(width - 1));
        // The split may be in an earlier cell, which would push a private one into the text.
        let is_private = |heading| Name::new(heading).fit(Role::Private) > 0;
        let ends_in_text = Name::new(last).fit(Role::Text) > 1
            && !header.iter().flat_map(Record::values).any(is_private);
        let below = Written { lines: &written.lines[at + 1..], ..written };
        settle_overflow(&mut rows, width + shift, ends_in_text, below, &mut table);
    }
    let named = header.as_ref().map_or(0, end) + shift;
    let mut headings = vec![String::new(); rows.iter().map(end).fold(named, usize::max)];
    for (column, heading) in header.iter().flat_map(|it| &it.cells) {
        headings[column + shift] = heading.split_whitespace().collect::<Vec<_>>().join(" ");
    }
    for (number, heading) in (1..).zip(headings) {
        table.add_field(&if heading.is_empty() { format!("column {number}") } else { heading });
    }
    for row in rows {
        match &header {
            Some(header) if header.cells == row.cells => {
                table.skipped.push(row.place.note("the header again"));
            }
            _ => table.records.push(row),
        }
    }
    Ok(table)
}

/// The number of columns up to a row's last value.
fn end(row: &Record) -> usize {
    row.cells.iter().map(|cell| cell.0 + 1).max().unwrap_or(0)
}

/// Deals with rows that have more cells than the header: an unquoted delimiter split a value.
fn settle_overflow(
    rows: &mut Vec<Record>,
    width: usize,
    ends_in_text: bool,
    written: Written,
    table: &mut Table,
) {
    let delimiter = char::from(written.delimiter);
    let mut widths: Vec<usize> = written.lines.iter().map(|it| it.width).collect();
    let usual = *widths.select_nth_unstable((rows.len() - 1) / 2).1;
    let mut lines = written.lines.iter();
    rows.retain_mut(|row| {
        // An empty last cell is a spare delimiter, unless a split value has pushed it out.
        let split = lines.next().filter(|it| it.is_spaced && it.width > usual && !ends_in_text);
        let cells = split.map_or(end(row), |it| it.width);
        if cells > width && (ends_in_text || width == 1) && delimiter != '\t' {
            let tail = row.cells.split_off(row.cells.partition_point(|cell| cell.0 < width - 1));
            let parts: Vec<String> = tail.into_iter().map(|cell| cell.1).collect();
            let glue = if delimiter.is_control() { ' ' } else { delimiter };
            row.push(width - 1, &parts.join(&format!("{glue} ")));
            table.warnings.push(row.place.note("more cells than the header; the extra ones were added to the last"));
        } else if cells > width {
            table.skipped.push(row.place.note(format!(
                "{cells} cells under a header of {width}; put quotes around the value that holds {delimiter:?}"
            )));
            return false;
        }
        true
    });
}

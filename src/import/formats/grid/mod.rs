//! Makes a table of rows of cells: those below the header, without totals and remarks.

mod columns;
mod header;
mod totals;

use std::collections::BTreeSet;

pub use header::has_header;

use super::Result;
use crate::import::TableFault;
use crate::import::fields::names::{Name, Role};
use crate::import::table::{Field, Record, Table, excerpt};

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

/// The table in `rows`, whose fields are column numbers.
pub fn table(name: &str, rows: Vec<Record>, written: Option<Written>) -> Result<Table> {
    Ok(Grid::find(name, rows, written)?.into_table())
}

/// A table whose fields are still column numbers.
pub struct Grid {
    pub table: Table,
    /// The name of each column. One with no heading is `column N`.
    pub headings: Vec<String>,
    /// The columns that are not to become fields.
    pub dropped: BTreeSet<Field>,
}

impl Grid {
    pub fn find(name: &str, mut rows: Vec<Record>, written: Option<Written>) -> Result<Self> {
        let mut table = Table::new(name);
        let (first, header_at) = header::find_header(&rows);
        let (named, last_at) = header_at.map(|at| header::headings(&rows, at)).unzip();
        let named = named.unwrap_or_default();
        // Without a header, only one-cell lines at the top can be told from data.
        let titles = rows[..first].iter().take_while(|row| row.cells.len() == 1).count();
        let above = rows.drain(..last_at.map_or(titles, |at| at + 1));
        let header = Vec::from_iter(above.skip(header_at.unwrap_or(titles)));
        if rows.is_empty() {
            return Err(TableFault::NoRows.into());
        }
        table.warnings.extend(header.iter().skip(1).map(|row| {
            let start = excerpt(row.values().next().unwrap_or_default());
            row.place.note(format!("read as a further row of the header: {start}"))
        }));
        let mut shift = 0;
        if let (Some(written), Some(at), Some(last_at)) = (written, header_at, last_at) {
            let width = written.lines[at..=last_at].iter().fold(1, |most, it| it.width.max(most));
            // R writes row numbers with no heading above them.
            let numbered = |(i, row): (usize, &Record)| {
                row.get(0).parse() == Ok(i + 1) && end(row) == width + 1
            };
            shift = usize::from(rows.iter().enumerate().take(3).all(numbered));
            let last = named.get(&(width - 1)).map_or("", String::as_str);
            // The split may be in an earlier cell, which would push a private one into the text.
            let is_private = |heading: &String| Name::new(heading).fit(Role::Private) > 0;
            let ends_in_text =
                Name::new(last).fit(Role::Text) > 1 && !named.values().any(is_private);
            let below = Written { lines: &written.lines[last_at + 1..], ..written };
            settle_overflow(&mut rows, width + shift, ends_in_text, below, &mut table);
        }
        let width = named.last_key_value().map_or(0, |(column, _)| column + 1) + shift;
        let heading = |column: usize| match column.checked_sub(shift).and_then(|it| named.get(&it))
        {
            Some(heading) => Vec::from_iter(heading.split_whitespace()).join(" "),
            None => format!("column {}", column + 1),
        };
        let headings = (0..rows.iter().map(end).fold(width, usize::max)).map(heading).collect();
        let repeated = rows.extract_if(.., |row| header.iter().any(|it| it.cells == row.cells));
        table.skipped.extend(repeated.map(|row| row.place.note("the header again")));
        table.records = rows;
        totals::leave_out(&mut table);
        totals::mark_headings(&mut table.records);
        Ok(Self { table, headings, dropped: BTreeSet::new() })
    }

    pub fn into_table(self) -> Table {
        let Self { mut table, headings, dropped } = self;
        let mut field = |(column, it): (usize, &String)| {
            (!dropped.contains(&column)).then(|| table.add_field(it))
        };
        let fields = Vec::from_iter(headings.iter().enumerate().map(&mut field));
        if !dropped.is_empty() {
            table.hidden = table.hidden.iter().filter_map(|&column| fields[column]).collect();
            for record in &mut table.records {
                let cells = std::mem::take(&mut record.cells).into_iter();
                record.cells =
                    cells.filter_map(|(column, it)| Some((fields[column]?, it))).collect();
            }
        }
        table
    }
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

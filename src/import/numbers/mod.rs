//! Reads vectors of numbers for a plain SOM, from a table or from SOM_PAK's `.dat`.

mod column;
mod notation;

use csv::StringRecord;
use ndarray::Array2;

use super::Source;
use super::faults::Fault;
use super::formats::text::decode;
use super::formats::{delimited, quotes};
use super::table::excerpt;
use crate::Result;
use crate::error::{Front, VectorError, Wording};
use crate::som::{Samples, read_dat};
use column::{Column, Row};
pub use notation::DecimalMark;
use notation::{Written, is_missing};

/// How a last row begins that only sums up the others.
const TOTALS: [&str; 4] = ["total", "totals", "grand total", "sum"];
/// The headings of columns that say which row this is, or of which class, even in numbers.
const NAMING: [&str; 8] = ["", "id", "index", "unnamed: 0", "name", "label", "class", "target"];

/// What a file gives a plain SOM.
#[derive(Debug, Clone, PartialEq)]
pub struct Numbers {
    /// The vectors and their labels.
    pub samples: Samples,
    /// The headings of the columns that are not in the vectors. The last gives the labels.
    pub left_out: Vec<String>,
}

/// The vectors of a file. In a table, columns of text and those headed `id`, `label` or the like
/// are left out. Without a `decimal` mark, the table's own numbers must show which it has.
pub fn read_numbers(source: &Source, decimal: Option<DecimalMark>) -> Result<Numbers> {
    let text = decode(&source.bytes, None);
    let name = source.name.to_lowercase();
    if name.ends_with(".dat") || name.ends_with(".cod") {
        Ok(Numbers { samples: read_dat(&text)?, left_out: Vec::new() })
    } else {
        Ok(read_table(&text, decimal)?)
    }
}

/// Whether a heading is among [`NAMING`], or is like "CustomerID" or "customer_id".
fn is_naming(heading: &str) -> bool {
    let after =
        |id, ends: fn(char) -> bool| heading.strip_suffix(id).is_some_and(|it| it.ends_with(ends));
    NAMING.contains(&heading.to_lowercase().as_str())
        || ["ID", "Id"].into_iter().any(|id| after(id, |c| !c.is_uppercase()))
        || after("id", |c| !c.is_alphabetic())
}

/// Whether the first row counts through `columns`, in years or from 0, and the rows below do not.
fn is_headed_by_numbers(rows: &[Row], columns: &[usize]) -> bool {
    let Some(((_, first), below)) = rows.split_first() else { return false };
    let columns = columns.strip_prefix(&[0]).filter(|_| first[0].is_empty()).unwrap_or(columns);
    // pandas heads its row numbers with nothing, and counts columns of text too.
    let is_numbered = |&at: &usize| first[at].parse() == Ok(at - 1);
    if first[0].is_empty() && !columns.is_empty() && columns.iter().all(is_numbered) {
        return true;
    }
    let counts_from = |row: &StringRecord| {
        let start: u16 = row[*columns.first()?].parse().ok()?;
        let counts =
            columns.iter().zip(u32::from(start)..).all(|(&at, it)| row[at].parse() == Ok(it));
        counts.then_some(start)
    };
    matches!(counts_from(first), Some(0 | 1900..2100))
        && columns.len() > 1
        && below.iter().all(|it| counts_from(&it.1).is_none())
}

/// The delimiter. Any title is above the table, so the last lines show it. Commas come last because
/// numbers hold them too, which would mislead the guess that is made for a table of texts.
fn delimiter(text: &str) -> u8 {
    let last = text.rsplit(['\n', '\r']).filter(|line| !line.trim().is_empty()).take(3);
    let parts_all = |&it: &u8| last.clone().all(|line| line.contains(char::from(it)));
    b"\t;|".iter().copied().find(parts_all).unwrap_or(b',')
}

/// The header, if there is one, and the rows below it, all of one length.
fn rows(text: &str, delimiter: u8) -> Result<Vec<Row>, VectorError> {
    let bad = |it: Fault| VectorError::BadTable { cause: it.worded(Front::Library).to_string() };
    let last = text.trim_end().rsplit(['\n', '\r']).next().unwrap_or_default();
    let text =
        quotes::mend(text, delimiter, last.split(char::from(delimiter)).count()).map_err(bad)?;
    let mut rows = Vec::new();
    for row in delimited::parsed(text.as_bytes(), delimiter) {
        let (line, mut cells) = row.map_err(bad)?;
        cells.trim();
        rows.extend(cells.iter().any(|it| !it.is_empty()).then_some((line, cells)));
    }
    rows.pop_if(|(_, last)| {
        TOTALS.contains(&last[0].trim_end_matches(':').to_lowercase().as_str())
    });
    let mut widths: Vec<usize> = rows.iter().rev().take(5).map(|it| it.1.len()).collect();
    widths.sort_unstable();
    let width = widths.get(widths.len() / 2).copied().unwrap_or(0);
    let is_title = |(_, row): &&Row| {
        is_text(&row[0])
            && (row.len() < width || row.iter().skip(1).all(str::is_empty) && width > 2)
    };
    rows.drain(..rows.iter().take_while(is_title).count());
    match rows.iter().find(|it| it.1.len() != width) {
        Some((line, row)) => {
            Err(VectorError::RowLength { line: *line, found: row.len(), expected: width })
        }
        None => Ok(rows),
    }
}

fn is_text(cell: &str) -> bool {
    !is_missing(cell) && Written::new(cell).is_none()
}

fn read_table(text: &str, decimal: Option<DecimalMark>) -> Result<Numbers, VectorError> {
    let delimiter = delimiter(text);
    let all = rows(text, delimiter)?;
    let width = all.first().map_or(0, |it| it.1.len());
    let below_first = &all[usize::from(all.len() > 1)..];
    let mut columns: Vec<Column> =
        (0..width).filter_map(|at| Column::new(below_first, at)).collect();
    let positions = Vec::from_iter(columns.iter().map(|it| it.at));
    let has_header = columns.iter().any(|it| it.is_headed_by(&all[0].1[it.at]))
        || is_headed_by_numbers(&all, &positions);
    let (header, rows) = all.split_at(usize::from(has_header));
    let heading = |at: usize| header.first().map(|it| &it.1[at]);
    columns.retain(|it| !heading(it.at).is_some_and(is_naming));
    if columns.is_empty() {
        return Err(VectorError::NoNumberColumn);
    }
    if !has_header {
        columns.iter_mut().for_each(|it| it.note_mark(&rows[0].1[it.at]));
    }

    let mut shown = columns.iter().filter_map(|it| it.mark);
    let of_file = shown.next().filter(|first| shown.all(|it| it == *first));
    let mut vectors = Array2::zeros((rows.len(), columns.len()));
    for (column, mut values) in columns.iter().zip(vectors.columns_mut()) {
        let mark = decimal.or(column.mark).or(of_file);
        for (row, value) in rows.iter().zip(&mut values) {
            *value = column.value(row, mark, delimiter)?;
        }
    }
    let is_left_out = |&at: &usize| {
        columns.binary_search_by_key(&at, |it| it.at).is_err()
            && rows.iter().any(|row| !row.1[at].is_empty())
    };
    let left_out: Vec<usize> = (0..width).filter(is_left_out).collect();
    let labels = rows.iter().map(|row| left_out.last().map_or("", |&at| &row.1[at]).to_owned());
    let name = |&at: &usize| match heading(at) {
        None | Some("") => format!("column {}", at + 1),
        Some(heading) => excerpt(heading),
    };
    Ok(Numbers {
        samples: Samples { vectors, labels: labels.collect() },
        left_out: left_out.iter().map(name).collect(),
    })
}

//! CSV, TSV and their kin.

use std::sync::Arc;

use super::grid::{self, Line, Written};
use super::{Result, quotes};
use crate::import::table::{Place, Record, Table};
use crate::import::{TableFault, limits};

const DELIMITERS: [u8; 4] = *b",;|\t";
/// How much of a file decides its delimiter.
const SAMPLE_BYTES: usize = 32_768;
const SAMPLE_ROWS: usize = 60;

pub fn read(name: &str, text: &str) -> Result<Table> {
    // Excel's way to name the delimiter; the line stays, to be passed over like any title.
    let stated = text.trim_start_matches('"').strip_prefix("sep=").and_then(|it| it.bytes().next());
    let Guess { delimiter, width, .. } = match stated.filter(u8::is_ascii) {
        Some(delimiter) => Guess::new(sample(text), delimiter),
        None => Guess::best(text),
    };
    let text = quotes::mend(text, delimiter, width)?;
    let (mut rows, mut lines) = rows(&name.into(), text.as_bytes(), delimiter, usize::MAX)?;
    let cut = match lines[..] {
        [.., a, b, last] => a.width == b.width && (2..b.width).contains(&last.width),
        _ => false,
    } && !text.ends_with(['\n', '\r']);
    let reason = "the file stops in the middle of this row; export it again if it is cut off";
    let warning = rows.last().filter(|_| cut).map(|row| row.place.note(reason));
    if stated.is_some() && !rows.is_empty() {
        rows.remove(0);
        lines.remove(0);
    }
    let mut table = grid::table(name, rows, Some(Written { delimiter, lines: &lines }))?;
    table.warnings.extend(warning);
    Ok(table)
}

/// Whether text under no telling name is a table. Among other files it must have a known header.
pub fn is_table(text: &str, alone: bool) -> bool {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    if !alone && !lines.next().is_some_and(|it| it.bytes().any(|it| DELIMITERS.contains(&it))) {
        return false;
    }
    let guess = Guess::best(text);
    let is_regular = guess.regular >= 9 && guess.rows >= 3;
    match alone {
        true => guess.has_header || is_regular && guess.delimiter != b',',
        false => guess.has_header && is_regular,
    }
}

fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}

/// How well a delimiter explains the start of a file. Better ones compare greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Guess {
    has_header: bool,
    /// Tenths of the rows that have the commonest number of cells, if that is above one.
    regular: usize,
    /// Prose has commas and semicolons, but with a space after them.
    unspaced: bool,
    width: usize,
    rows: usize,
    delimiter: u8,
}

impl Guess {
    fn best(text: &str) -> Self {
        let sample = sample(text);
        let [a, b, c, d] = DELIMITERS.map(|delimiter| Self::new(sample, delimiter));
        let best = a.max(b).max(c).max(d);
        let first = sample.trim_start().lines().next().unwrap_or_default();
        // One column: commas are part of its values.
        if !best.has_header
            && !first.contains(char::from(best.delimiter))
            && (best.regular < 7 || !best.unspaced)
        {
            return Self { delimiter: 0x1f, regular: 0, ..best };
        }
        best
    }

    fn new(sample: &str, delimiter: u8) -> Self {
        let (rows, lines) =
            rows(&"".into(), sample.as_bytes(), delimiter, SAMPLE_ROWS).unwrap_or_default();
        let widths: Vec<usize> = lines.iter().map(|it| it.width).collect();
        let count = |width: usize| widths.iter().filter(|&&it| it == width).count();
        let width =
            widths.iter().copied().filter(|&it| it > 1).max_by_key(|&it| count(it)).unwrap_or(0);
        let pairs = || sample.as_bytes().windows(2).filter(|pair| pair[0] == delimiter);
        Self {
            has_header: grid::has_header(&rows),
            regular: 10 * count(width) / widths.len().max(1),
            unspaced: pairs().filter(|pair| pair[1] != b' ').count() >= rows.len().max(2) / 2,
            width,
            rows: rows.len(),
            delimiter,
        }
    }
}

/// Each row's line and its cells.
pub fn parsed(
    bytes: &[u8],
    delimiter: u8,
) -> impl Iterator<Item = Result<(usize, csv::StringRecord)>> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(bytes);
    reader.into_records().map(move |cells| {
        let cells =
            cells.map_err(|it| TableFault::BadSyntax { format: "CSV", cause: it.to_string() })?;
        // The parser's position is that of the line ends before the row.
        let (line, start) = cells.position().map_or((0, 0), |it| (it.line(), it.byte()));
        let ends = bytes[start as usize..].iter().take_while(|it| b"\r\n".contains(it));
        Ok((line as usize + ends.filter(|&&it| it == b'\n').count(), cells))
    })
}

/// Up to `most` rows that are not blank, and how each was written.
fn rows(
    file: &Arc<str>,
    bytes: &[u8],
    delimiter: u8,
    most: usize,
) -> Result<(Vec<Record>, Vec<Line>)> {
    let (mut rows, mut lines) = (Vec::new(), Vec::new());
    let mut parsed = parsed(bytes, delimiter);
    while rows.len() < most
        && let Some((line, cells)) = parsed.next().transpose()?
    {
        limits::check_table(rows.len(), cells.len())?;
        let mut row = Record::new(Place::new(file, "line", line));
        for (column, cell) in cells.iter().enumerate() {
            // `="014003"` is how exports keep a spreadsheet from eating leading zeros.
            let guarded = cell.strip_prefix("=\"").and_then(|it| it.strip_suffix('"'));
            row.push(column, guarded.filter(|it| !it.contains('"')).unwrap_or(cell));
        }
        if !row.cells.is_empty() {
            rows.push(row);
            let is_spaced = cells.iter().skip(1).any(|it| it.starts_with(' ') && it.trim() != "");
            lines.push(Line { width: cells.len(), is_spaced });
        }
    }
    Ok((rows, lines))
}

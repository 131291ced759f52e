//! Finds the header among rows of cells. It may stand below a title, and take several rows.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::columns::{self, is_figure};
use crate::import::fields::names::Name;
use crate::import::table::{Field, Record, squash};

/// How far down a header may stand.
const PREAMBLE_ROWS: usize = 30;
/// How many more rows it may take.
const FURTHER_ROWS: usize = 3;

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
pub fn find_header(rows: &[Record]) -> (usize, Option<usize>) {
    let usual = columns::usual_count(rows);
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
    // A survey's second row spells out the names of its first, which are the ones to choose by.
    let spells_out = |&at: &usize| {
        let ([.., upper], lower) = (&rows[..at], &rows[at]) else { return false };
        let pairs = upper.values().zip(lower.values());
        upper.cells.len() == lower.cells.len()
            && are_distinct(upper.cells.iter().map(|cell| &cell.1))
            && pairs.filter(|(a, b)| squash(a) == squash(b)).count() >= 2
    };
    (first.unwrap_or(0), header.map(|(_, at)| at - usize::from(spells_out(&at))))
}

/// Whether rows stand under a header with several usual names.
pub fn has_header(rows: &[Record]) -> bool {
    find_header(rows).1.is_some_and(|at| known_names(&rows[at]) >= 2 && at + 1 < rows.len())
}

/// The heading of each column under the header that starts at `rows[at]`, and the position of the
/// header's last row.
pub fn headings(rows: &[Record], at: usize) -> (BTreeMap<Field, String>, usize) {
    let mut headings = BTreeMap::from_iter(rows[at].cells.iter().cloned());
    // A heading with nothing to divide below it stands in the row of the groups.
    for (column, cell) in rows[..at].last().iter().flat_map(|row| &row.cells) {
        if rows[at - 1].cells.len() > 1 && !cell.ends_with(':') && is_usual_name(cell) {
            headings.entry(*column).or_insert_with(|| cell.clone());
        }
    }
    let mut last = at;
    while last < at + FURTHER_ROWS
        && let [lower, body @ ..] = &rows[last + 1..]
        && !body.is_empty()
        && continues_header(&headings, lower, body)
    {
        last += 1;
        // Groups repeat their names or leave gaps, while the fields below have a name each.
        let is_under_groups = !are_distinct(headings.values())
            || lower.cells.iter().any(|cell| cell.0 > 0 && !headings.contains_key(&cell.0));
        let replaces = is_under_groups && are_distinct(lower.cells.iter().map(|cell| &cell.1));
        for (column, cell) in &lower.cells {
            if replaces || !headings.contains_key(column) {
                headings.insert(*column, cell.clone());
            }
        }
    }
    (headings, last)
}

fn is_usual_name(cell: &str) -> bool {
    cell.len() <= 40 && !cell.contains(|c: char| c.is_ascii_digit()) && Name::new(cell).is_exact()
}

fn are_distinct<'a>(mut names: impl Iterator<Item = &'a String>) -> bool {
    let mut seen = FxHashSet::default();
    names.all(|it| seen.insert(it))
}

/// Whether `row`, which stands between `headings` and `body`, describes the columns and is no record:
/// the fields below their groups, a translation, a survey's questions, or its ids as JSON.
fn continues_header(headings: &BTreeMap<Field, String>, row: &Record, body: &[Record]) -> bool {
    let count = |test: &dyn Fn(Field, &str) -> bool| {
        row.cells.iter().filter(|it| test(it.0, &it.1)).count()
    };
    let below = body.iter().take(100).flat_map(|it| &it.cells);
    let below: FxHashSet<(Field, &str)> = below.map(|it| (it.0, it.1.as_str())).collect();
    // Under "Autumn", a ticked box may say "Autumn" in any record.
    let echoes = count(&|column, cell| {
        let above = headings.get(&column).filter(|it| it.len().abs_diff(cell.len()) < 10);
        above.is_some_and(|it| squash(it) == squash(cell))
            && cell.contains(char::is_alphabetic)
            && !below.contains(&(column, cell))
    });
    let is_json = |row: &Record| row.values().all(|it| it.starts_with("{\"") && it.ends_with('}'));
    if row.cells.len() < 2 {
        return false;
    } else if echoes >= 2 || is_json(row) && !is_json(&body[0]) {
        return true;
    }
    let figures = columns::of_figures(body);
    if count(&|column, cell| is_figure(cell) && figures.binary_search(&column).is_ok()) > 0 {
        return false;
    }
    let is_short = row.values().all(|it| it.chars().nth(60).is_none());
    let names = row.values().take(100).filter(|it| is_usual_name(it)).count();
    if is_short && names >= 2 && (2 * names > row.cells.len() || !figures.is_empty()) {
        return true;
    }
    // A record that merely lacks its code shares a faculty, a term or the like with others.
    let words = count(&|column, _| figures.binary_search(&column).is_ok());
    let has_groups = !are_distinct(headings.values());
    (words >= 3 || is_short && (figures.len() >= 2 || has_groups && words > 0))
        && count(&|column, cell| below.contains(&(column, cell))) == 0
}

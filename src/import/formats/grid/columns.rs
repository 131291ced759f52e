//! What the cells of a table usually look like, to tell its records from the rows around them.

use std::collections::BTreeMap;

use crate::import::table::{Field, Record};

/// Whether a cell is a code, a number or a date, and not words.
pub fn is_figure(cell: &str) -> bool {
    cell.len() <= 30
        && cell.split(' ').nth(2).is_none()
        && cell.contains(|c: char| c.is_ascii_digit())
}

/// The columns in which most of `rows` have a figure. A lone row says nothing.
pub fn of_figures(rows: &[Record]) -> Vec<Field> {
    let (sample, mut counts) = (&rows[..rows.len().min(100)], BTreeMap::<Field, usize>::new());
    for (column, _) in sample.iter().flat_map(|row| &row.cells).filter(|cell| is_figure(&cell.1)) {
        *counts.entry(*column).or_default() += 1;
    }
    counts.retain(|_, count| *count > 1 && 5 * *count > 3 * sample.len());
    counts.into_keys().collect()
}

/// How many cells a full row has.
pub fn usual_count(rows: &[Record]) -> usize {
    let mut counts: Vec<usize> = rows.iter().take(200).map(|row| row.cells.len()).collect();
    counts.sort_unstable();
    counts.get(counts.len() * 3 / 4).copied().unwrap_or(0)
}

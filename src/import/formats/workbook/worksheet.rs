//! What one sheet shows and hides, whatever its format, and the table that its owner sees in it.

use std::ops::Range;
use std::sync::Arc;

use calamine::{Dimensions, SheetVisible};
use rustc_hash::FxHashSet;

use super::hyperlinks::Hyperlinks;
use crate::import::formats::Result;
use crate::import::formats::grid::{self, Grid};
use crate::import::table::{Place, Record, Table, excerpt, squash};
use crate::import::{Note, Options, TableFault, limits};

/// A row lower than this, in points, shows nothing.
pub const LEAST_HEIGHT: f64 = 2.0;
/// A column narrower than this, in characters, shows nothing.
pub const LEAST_WIDTH: f64 = 0.5;

/// Tells from a sheet's name and visibility whether its cells are needed.
pub type Wanted<'a> = &'a dyn Fn(&Worksheet) -> bool;

/// Runs of rows or of columns.
#[derive(Default)]
pub struct Runs(Vec<Range<u32>>);

impl Runs {
    pub fn add(&mut self, first: u32, last: u32) {
        self.0.push(first..last.saturating_add(1));
    }

    /// A test of whether a row or column is in any of the runs.
    fn into_test(mut self) -> impl Fn(usize) -> bool {
        self.0.sort_by_key(|run| run.start);
        // Each run takes the furthest end so far, so that the last to start speaks for all.
        let mut furthest = 0;
        for run in &mut self.0 {
            furthest = run.end.max(furthest);
            run.end = furthest;
        }
        move |at| {
            let started = self.0.partition_point(|run| run.start as usize <= at);
            self.0[..started].last().is_some_and(|run| at < run.end as usize)
        }
    }
}

/// Rows and columns count from 0.
#[derive(Default)]
pub struct Worksheet {
    pub name: String,
    /// The file and the sheet, for messages.
    pub place: Arc<str>,
    pub is_hidden: bool,
    pub hidden_rows: Runs,
    pub hidden_columns: Runs,
    pub merged: Vec<Dimensions>,
    pub links: Hyperlinks,
    /// The rows that are not blank, with a field a column.
    rows: Vec<Record>,
    /// The row, counted from 1, and the column of each value that its format hides.
    hidden_cells: Vec<(usize, usize)>,
    /// The bytes that its cells take up.
    size: u64,
}

impl Worksheet {
    pub fn new(file: &str, name: &str, is_hidden: bool) -> Self {
        let place = format!("{file}, sheet {name:?}").into();
        Self { name: name.to_owned(), place, is_hidden, ..Self::default() }
    }

    /// A sheet as the workbook library lists it, unless it is a chart or the like.
    pub fn listed(file: &str, sheet: &calamine::Sheet) -> Option<Self> {
        (sheet.typ == calamine::SheetType::WorkSheet)
            .then(|| Self::new(file, &sheet.name, sheet.visible != SheetVisible::Visible))
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Adds a cell with the text that it shows, or `None` if its format hides its value.
    pub fn add(&mut self, (row, column): (u32, u32), shown: Option<&str>) -> Result<()> {
        let (number, column) = (row as usize + 1, column as usize);
        match shown {
            Some(text) if text.trim().is_empty() => return Ok(()),
            Some(text) => {
                if self.rows.last().is_none_or(|last| last.place.number() != number) {
                    self.rows.push(Record::new(Place::new(&self.place, "row", number)));
                }
                self.rows.last_mut().into_iter().for_each(|last| last.push(column, text));
            }
            None => self.hidden_cells.push((number, column)),
        }
        spend(&mut self.size, shown.unwrap_or_default())?;
        Ok(limits::check_table(self.rows.len(), column)?)
    }

    /// The table in the visible cells, and whether its header has several usual names.
    pub fn into_table(mut self, options: &Options) -> Result<(Table, bool)> {
        self.rows.sort_by_key(|row| row.place.number());
        self.fill_merged()?;
        let (hides_row, hides_column) =
            (self.hidden_rows.into_test(), self.hidden_columns.into_test());
        let mut rows = self.rows;
        rows.retain(|row| row.cells.iter().any(|cell| !hides_column(cell.0)));
        let hidden = Vec::from_iter(rows.extract_if(.., |row| hides_row(row.place.number() - 1)));
        let has_header = grid::has_header(&rows);
        let mut grid = Grid::find(&self.place, rows, None)?;
        grid.table.skipped.extend(hidden.iter().map(|row| {
            let first = row.cells.iter().find(|cell| !hides_column(cell.0));
            row.place.note(format!("a hidden row: {}", excerpt(first.map_or("", |it| &it.1))))
        }));
        self.hidden_cells.retain(|&(row, column)| !hides_row(row - 1) && !hides_column(column));
        account_for_hidden_cells(&mut grid, &self.hidden_cells, options);
        leave_out_columns(&mut grid, hides_column, options);
        self.links.apply(&mut grid, options)?;
        Ok((grid.into_table(), has_header))
    }

    /// Repeats a merged cell down the rows that it spans, in place of any values that it covers.
    fn fill_merged(&mut self) -> Result<()> {
        for area in &self.merged {
            let columns = area.start.1 as usize..=area.end.1 as usize;
            let (first, mut value) = (area.start.0 as usize + 1, String::new());
            for row in rows_in(&mut self.rows, area) {
                if row.place.number() == first {
                    row.get(*columns.start()).clone_into(&mut value);
                }
                spend(&mut self.size, &value)?;
                row.cells.retain(|cell| !columns.contains(&cell.0));
                row.push(*columns.start(), &value);
            }
        }
        self.rows.iter_mut().for_each(|row| row.cells.sort_by_key(|cell| cell.0));
        Ok(())
    }
}

/// Counts one more cell against the limit. Even an empty one takes up room.
fn spend(size: &mut u64, value: &str) -> Result<()> {
    *size += value.len().max(16) as u64;
    Ok(limits::check_cells(*size)?)
}

/// Those of `rows`, which are in order, that `area` spans.
fn rows_in<'a>(rows: &'a mut [Record], area: &Dimensions) -> &'a mut [Record] {
    let [from, to] = [area.start.0 as usize, area.end.0 as usize + 1]
        .map(|row| rows.partition_point(|it| it.place.number() <= row));
    rows.get_mut(from..to).unwrap_or_default()
}

/// Reports the values that a format hides. A condition cannot be tested on one, so its row goes.
fn account_for_hidden_cells(grid: &mut Grid, cells: &[(usize, usize)], options: &Options) {
    let Some((first, _)) = cells.first() else { return };
    let reason = format!(
        "values that their number format hides were left out: {}, the first in row {first}",
        cells.len()
    );
    grid.table.warnings.push(Note::new(&grid.table.name, reason));
    let tested = Vec::from_iter(grid.headings.iter().map(|it| options.may_test(it)));
    let untestable = cells.iter().filter(|(_, column)| tested.get(*column) == Some(&true));
    let untestable: FxHashSet<usize> = untestable.map(|(row, _)| *row).collect();
    for row in grid.table.records.extract_if(.., |row| untestable.contains(&row.place.number())) {
        grid.table.skipped.push(row.place.note("its format hides a value that a condition tests"));
    }
}

/// Drops the hidden columns that no option names, and keeps the others from being guessed into a
/// role. A name that a visible column has too means the visible one.
fn leave_out_columns(grid: &mut Grid, is_hidden: impl Fn(usize) -> bool, options: &Options) {
    let (hidden, visible): (Vec<_>, Vec<_>) =
        (0..grid.headings.len()).partition(|&it| is_hidden(it));
    if hidden.is_empty() {
        return;
    }
    let visible: FxHashSet<String> = visible.iter().map(|&it| squash(&grid.headings[it])).collect();
    let cells = grid.table.records.iter().flat_map(|row| &row.cells);
    let filled: FxHashSet<usize> = cells.map(|cell| cell.0).collect();
    for column in hidden {
        let field = grid.headings[column].clone();
        if options.may_name(&field) && !visible.contains(&squash(&field)) {
            grid.table.hidden.insert(column);
            continue;
        }
        grid.dropped.insert(column);
        if filled.contains(&column) {
            grid.table
                .warnings
                .push(Note::of(&grid.table.name, TableFault::HiddenColumn { field }));
        }
    }
}

//! The tables of an HTML page, which is also what some systems save as `.xls`.

use std::collections::BTreeMap;
use std::sync::Arc;

use scraper::node::Element;

use super::style::Style;
use super::visible::{Markup, Step};
use crate::import::formats::Result;
use crate::import::table::{Place, Record};
use crate::import::{DocumentFault, limits};

/// Wider or taller spans are taken as this one.
const MAX_SPAN: usize = 256;

/// The rows of the page's tables, with a field a column, and what kinds of text are left out. A
/// cell that spans rows stands in each.
pub fn rows(name: &str, markup: &Markup) -> Result<(Vec<Record>, Vec<DocumentFault>)> {
    let (mut grid, mut outcome) = (Grid { file: name.into(), ..Grid::default() }, Ok(()));
    let mut omissions = markup.walk(|step| match step {
        _ if outcome.is_err() => {}
        Step::Start(element, style) => outcome = grid.follow(element, Some(style)),
        Step::End(element) => outcome = grid.follow(element, None),
        Step::Text(text) => grid.write(text),
    });
    outcome?;
    if grid.has_hidden_cells && !omissions.contains(&DocumentFault::HiddenText) {
        omissions.push(DocumentFault::HiddenText);
    }
    grid.rows.retain(|row| !row.cells.is_empty());
    Ok((grid.rows, omissions))
}

struct Cell {
    text: String,
    width: usize,
    last_row: usize,
}

#[derive(Default)]
struct Grid {
    file: Arc<str>,
    rows: Vec<Record>,
    column: usize,
    open: Option<Cell>,
    /// The cells of earlier rows that reach down into this one, by column.
    spanning: BTreeMap<usize, Cell>,
    repeated_bytes: u64,
    /// Whether each column is shown, as far as `<col>` elements say.
    shown_columns: Vec<bool>,
    has_hidden_cells: bool,
}

fn span(element: &Element, name: &str) -> usize {
    element.attr(name).and_then(|it| it.trim().parse().ok()).unwrap_or(1).clamp(1, MAX_SPAN)
}

impl Grid {
    fn write(&mut self, text: &str) {
        match &mut self.open {
            Some(_) if self.shown_columns.get(self.column) == Some(&false) => {
                self.has_hidden_cells = true
            }
            Some(cell) => cell.text.push_str(text),
            None => {}
        }
    }

    /// Moves past the start of an element, which has a style, or past its end.
    fn follow(&mut self, element: &Element, start: Option<Style>) -> Result<()> {
        match (element.name(), start) {
            ("col", Some(style)) if self.shown_columns.len() < limits::FIELDS => {
                self.shown_columns
                    .extend(std::iter::repeat_n(style.shows_text(), span(element, "span")));
            }
            ("table", Some(style)) if style.is_gone => {}
            ("table", _) => {
                self.close_cell();
                self.spanning.clear();
                self.shown_columns.clear();
            }
            ("tr", Some(_)) => {
                self.close_cell();
                let number = self.rows.len() + 1;
                self.rows.push(Record::new(Place::new(&self.file, "row", number)));
                self.spanning.retain(|_, above| above.last_row >= number);
                self.column = 0;
            }
            ("td" | "th", Some(_)) => {
                self.close_cell();
                self.repeat_spanning();
                let last_row = self.rows.len() + span(element, "rowspan") - 1;
                self.open =
                    Some(Cell { text: String::new(), width: span(element, "colspan"), last_row });
            }
            ("td" | "th" | "tr", None) => {
                self.close_cell();
                self.repeat_spanning();
            }
            ("br", None) => {}
            ("br" | "p" | "li" | "div", _) => self.write("\n"),
            _ => {}
        }
        limits::check_table(self.rows.len(), self.column)?;
        Ok(limits::check_cells(self.repeated_bytes)?)
    }

    fn close_cell(&mut self) {
        if let (Some(cell), Some(row)) = (self.open.take(), self.rows.last_mut()) {
            let column = self.column;
            row.push(column, &cell.text);
            self.column += cell.width;
            if cell.last_row > self.rows.len() {
                self.spanning.insert(column, cell);
            }
        }
    }

    fn repeat_spanning(&mut self) {
        while let (Some(above), Some(row)) = (self.spanning.get(&self.column), self.rows.last_mut())
        {
            row.push(self.column, &above.text);
            self.column += above.width;
            self.repeated_bytes += above.text.len() as u64;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(name: &str, html: &str) -> Result<Vec<Record>> {
        Ok(super::rows(name, &Markup::fragment(html))?.0)
    }

    #[test]
    fn spanning_cells_keep_the_others_in_their_columns() {
        let html = "<table><tr><td rowspan=2>a<td colspan=2>b<td>c<tr><td>d<td>e<td>f<tr><td>g";
        let rows = rows("a", html).unwrap();
        let cells = |row: &Record| [0, 1, 2, 3].map(|column| row.get(column)).join("|");
        assert_eq!(Vec::from_iter(rows.iter().map(cells)), ["a|b||c", "a|d|e|f", "g|||"]);
    }

    #[test]
    fn hidden_rows_cells_and_scripts_are_left_out() {
        let html = "<table><tr><td>a<span hidden>draft</span><script>x()</script><td hidden><b>b<td>c\
            <tr style='display: none'><td>d<tr><td><button>e</button>";
        let cells = |row: &Record| [0, 1, 2].map(|column| row.get(column)).join("|");
        assert_eq!(Vec::from_iter(rows("a", html).unwrap().iter().map(cells)), ["a||c", "e||"]);
    }

    #[test]
    fn spans_cannot_take_a_table_past_the_limit_of_fields() {
        let error = rows("a", &format!("<table><tr>{}", "<td colspan=256>x".repeat(100)))
            .unwrap_err()
            .to_string();
        assert!(error.contains("fields, which is the limit"), "{error}");
    }
}

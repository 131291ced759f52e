//! A column of numbers, which has one unit and one decimal mark.

use csv::StringRecord;

use super::notation::{DecimalMark, Written, is_missing};
use crate::error::VectorError;
use crate::import::table::excerpt;

/// A row's line and its cells.
pub type Row = (usize, StringRecord);

pub struct Column<'a> {
    pub at: usize,
    /// The decimal mark that the first of its telling numbers has.
    pub mark: Option<DecimalMark>,
    /// The number whose unit the others must have, and its cell.
    model: (Written<'a>, &'a str),
}

impl<'a> Column<'a> {
    /// The column at a position, if most of what it holds is numbers.
    pub fn new(rows: &'a [Row], at: usize) -> Option<Self> {
        let (mut lead, mut mark, mut model) = (0_i64, None, None::<(Written, &str)>);
        for cell in rows.iter().map(|row| &row.1[at]).filter(|it| !is_missing(it)) {
            let number = Written::new(cell);
            lead += if number.is_some() { 1 } else { -1 };
            let Some(number) = number else { continue };
            mark = mark.or(number.mark());
            let is_marked = |it: &Written| it.currency.is_some() || !it.unit.is_empty();
            if model.is_none_or(|it| !is_marked(&it.0) && is_marked(&number)) {
                model = Some((number, cell));
            }
        }
        (lead > 0).then_some(Self { at, mark, model: model? })
    }

    /// Takes account of one more cell's decimal mark.
    pub fn note_mark(&mut self, cell: &str) {
        self.mark = self.mark.or_else(|| Written::new(cell)?.mark());
    }

    /// Whether a cell above it is its heading: a text, or the like of `400nm` over plain numbers.
    pub fn is_headed_by(&self, cell: &str) -> bool {
        let is_value = |it: Written| it.unit.is_empty() || !self.model.0.unit.is_empty();
        !is_missing(cell) && !Written::new(cell).is_some_and(is_value)
    }

    /// Its value in a row, which is NaN where it is missing.
    pub fn value(
        &self,
        (line, cells): &Row,
        mark: Option<DecimalMark>,
        delimiter: u8,
    ) -> Result<f32, VectorError> {
        let (line, column, cell) = (*line, self.at + 1, &cells[self.at]);
        if is_missing(cell) {
            return Ok(f32::NAN);
        }
        let no_number = || VectorError::NotANumber { line, column, found: excerpt(cell) };
        let number = Written::new(cell).ok_or_else(no_number)?;
        let (model, other) = self.model;
        // Money is often typed without its sign, and zero is the same in any unit.
        let differs = number.unit != model.unit
            || number.currency.zip(model.currency).is_some_and(|(a, b)| a != b);
        if differs && number.value(DecimalMark::Point) != Some(0.0) {
            let (found, other) = (excerpt(cell), excerpt(other));
            return Err(VectorError::MixedUnits { line, column, found, other });
        }
        // Programs write 1.200 for a fraction, but where semicolons part the cells it may be a
        // thousand. With commas between cells, or in dollars, the decimal mark is a point.
        let has_point = delimiter == b','
            || delimiter != b';' && !cell.contains(',') && model.currency.is_none()
            || matches!(model.currency, Some('$' | '£' | '¥')) && cell.contains(',');
        let values = [DecimalMark::Point, DecimalMark::Comma].map(|it| number.value(it));
        match (mark, values) {
            (None, [Some(point), Some(comma)]) if number.is_ambiguous() && !has_point => {
                let found = excerpt(cell);
                Err(VectorError::AmbiguousNumber { line, column, found, point, comma })
            }
            _ => number.value(mark.unwrap_or(DecimalMark::Point)).ok_or_else(no_number),
        }
    }
}

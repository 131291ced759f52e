//! A matrix in compressed sparse rows.

use std::ops::Range;

use crate::parallel;

/// A matrix that stores only its non-zero entries, row by row.
#[derive(Debug, Clone, PartialEq)]
pub struct Sparse {
    width: usize,
    starts: Vec<u32>,
    columns: Vec<u32>,
    values: Vec<f32>,
}

/// The entries of one row.
#[derive(Debug, Clone, Copy)]
pub struct Row<'a> {
    /// Where the entries are.
    pub columns: &'a [u32],
    /// What they hold.
    pub values: &'a [f32],
}

impl<'a> Row<'a> {
    /// Each entry's column and value.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (usize, f32)> + 'a {
        self.columns.iter().zip(self.values).map(|(&column, &value)| (column as usize, value))
    }

    /// The number of entries.
    #[inline]
    pub fn len(self) -> usize {
        self.columns.len()
    }

    /// Whether the row is all zero.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.columns.is_empty()
    }

    /// What `work` makes of this row written out in `scratch`, which is all zero before and after.
    #[inline]
    pub fn with_dense<T>(self, scratch: &mut [f32], work: impl FnOnce(&[f32]) -> T) -> T {
        self.iter().for_each(|(column, value)| scratch[column] = value);
        let result = work(scratch);
        self.iter().for_each(|(column, _)| scratch[column] = 0.0);
        result
    }

    /// This row written out, with `width` values.
    pub fn to_dense(self, width: usize) -> Vec<f32> {
        let mut dense = vec![0.0; width];
        self.iter().for_each(|(column, value)| dense[column] = value);
        dense
    }

    /// The inner product with a dense vector.
    #[inline]
    pub fn dot(self, dense: &[f32]) -> f32 {
        self.iter().map(|(column, value)| value * dense[column]).sum()
    }
}

impl Sparse {
    /// A matrix of `width` columns and no rows yet.
    pub fn new(width: usize) -> Self {
        Self { width, starts: vec![0], columns: Vec::new(), values: Vec::new() }
    }

    /// A matrix from its rows of `(column, value)` entries.
    pub fn from_rows<R: IntoIterator<Item = (usize, f32)>>(
        width: usize,
        rows: impl IntoIterator<Item = R>,
    ) -> Self {
        let mut matrix = Self::new(width);
        for row in rows {
            matrix.push_row(row);
        }
        matrix
    }

    /// A matrix from where each row starts and the last ends, and the entries' columns and values.
    pub(crate) fn from_parts(
        width: usize,
        starts: Vec<u32>,
        columns: Vec<u32>,
        values: Vec<f32>,
    ) -> Self {
        Self { width, starts, columns, values }
    }

    /// A matrix made on all cores: `fill` pushes the rows of one range onto an empty matrix.
    pub fn from_ranges(
        height: usize,
        width: usize,
        fill: impl Fn(Range<usize>, &mut Self) + Sync + Send,
    ) -> Self {
        let size = height.div_ceil(8 * parallel::threads()).max(64);
        let parts = parallel::map_ranges(height, size, |rows| {
            let mut part = Self::new(width);
            fill(rows, &mut part);
            part
        });
        let mut matrix = Self::new(width);
        let entries = parts.iter().map(Self::entries).sum();
        matrix.columns.reserve_exact(entries);
        matrix.values.reserve_exact(entries);
        for part in parts {
            let offset = matrix.entries() as u32;
            matrix.starts.extend(part.starts[1..].iter().map(|start| start + offset));
            matrix.columns.extend(part.columns);
            matrix.values.extend(part.values);
        }
        matrix
    }

    /// Appends a row of `(column, value)` entries.
    #[inline]
    pub fn push_row(&mut self, entries: impl IntoIterator<Item = (usize, f32)>) {
        for (column, value) in entries {
            debug_assert!(column < self.width);
            self.columns.push(column as u32);
            self.values.push(value);
        }
        self.starts.push(self.columns.len() as u32);
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of stored entries.
    pub fn entries(&self) -> usize {
        self.columns.len()
    }

    #[inline]
    fn span(&self, row: usize) -> Range<usize> {
        self.starts[row] as usize..self.starts[row + 1] as usize
    }

    /// One row.
    #[inline]
    pub fn row(&self, row: usize) -> Row<'_> {
        let span = self.span(row);
        Row { columns: &self.columns[span.clone()], values: &self.values[span] }
    }

    /// Every row, in order.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        (0..self.height()).map(|row| self.row(row))
    }

    /// The transpose, with each row's columns ascending.
    pub fn transpose(&self) -> Self {
        let mut starts = vec![0u32; self.width + 1];
        for &column in &self.columns {
            starts[column as usize + 1] += 1;
        }
        for column in 0..self.width {
            starts[column + 1] += starts[column];
        }
        let mut next = starts.clone();
        let mut columns = vec![0; self.entries()];
        let mut values = vec![0.0; self.entries()];
        // A reader is optimised for size, where an iterator or a vector costs a call for each entry.
        let (next, to_columns, to_values) = (&mut next[..], &mut columns[..], &mut values[..]);
        for (index, Row { columns, values }) in self.rows().enumerate() {
            for at in 0..columns.len() {
                let slot = &mut next[columns[at] as usize];
                (to_columns[*slot as usize], to_values[*slot as usize]) =
                    (index as u32, values[at]);
                *slot += 1;
            }
        }
        Self { width: self.height(), starts, columns, values }
    }

    /// The product with a dense vector.
    pub fn times(&self, vector: &[f32]) -> Vec<f32> {
        self.rows().map(|row| row.dot(vector)).collect()
    }

    /// Scales each row that is not all zero to unit length.
    pub fn normalize_lengths(&mut self) {
        self.divide_rows(|values| values.iter().map(|value| value * value).sum::<f32>().sqrt());
    }

    /// Scales each row that is not all zero to sum to 1.
    pub fn normalize_sums(&mut self) {
        self.divide_rows(|values| values.iter().sum());
    }

    fn divide_rows(&mut self, divisor: impl Fn(&[f32]) -> f32) {
        for row in 0..self.height() {
            let span = self.span(row);
            let values = &mut self.values[span];
            let divisor = divisor(values);
            if divisor > 0.0 {
                values.iter_mut().for_each(|value| *value /= divisor);
            }
        }
    }
}

/// A dense row that remembers which of its columns were written, for summing sparse rows.
#[derive(Debug, Clone)]
pub struct Accumulator {
    sums: Vec<f32>,
    /// One longer than `sums`, so that `add` can write the next slot without a branch.
    touched: Vec<u32>,
    count: usize,
}

impl Accumulator {
    /// An empty row of `width` columns.
    pub fn new(width: usize) -> Self {
        Self { sums: vec![0.0; width], touched: vec![0; width + 1], count: 0 }
    }

    /// Adds `value`, which must not be negative, to a column.
    #[inline]
    pub fn add(&mut self, column: usize, value: f32) {
        self.add_row(Row { columns: &[column as u32], values: &[value] }, 1.0);
    }

    /// Adds `factor` times a row.
    #[inline]
    pub fn add_row(&mut self, row: Row<'_>, factor: f32) {
        let (sums, touched, mut count) = (&mut self.sums[..], &mut self.touched[..], self.count);
        for (column, value) in row.iter() {
            let (sum, value) = (&mut sums[column], factor * value);
            touched[count] = column as u32;
            count += usize::from((*sum == 0.0) & (value > 0.0));
            *sum += value;
        }
        self.count = count;
    }

    /// The sum in a column.
    #[inline]
    pub fn get(&self, column: usize) -> f32 {
        self.sums[column]
    }

    /// Orders the entries by column. They are otherwise in order of first use.
    pub fn sort(&mut self) {
        self.touched[..self.count].sort_unstable();
    }

    /// Takes the entries out. The row is empty again once the iterator is used up.
    #[inline]
    pub fn drain(&mut self) -> impl Iterator<Item = (usize, f32)> + '_ {
        let sums = &mut self.sums;
        self.touched[..std::mem::take(&mut self.count)]
            .iter()
            .map(|&column| (column as usize, std::mem::take(&mut sums[column as usize])))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn transposing_swaps_rows_and_columns() {
        let matrix = Sparse::from_rows(3, [vec![(0, 1.0), (2, 2.0)], vec![], vec![(0, 3.0)]]);
        let expected = Sparse::from_rows(3, [vec![(0, 1.0), (2, 3.0)], vec![], vec![(0, 2.0)]]);
        assert_eq!(matrix.transpose(), expected);
    }

    #[test]
    fn a_matrix_made_in_ranges_equals_one_made_row_by_row() {
        let row = |i: usize| (0..i % 4).map(move |column| (column, i as f32));
        let pieced = Sparse::from_ranges(1000, 4, |rows, part| {
            rows.for_each(|i| part.push_row(row(i)));
        });
        assert_eq!(pieced, Sparse::from_rows(4, (0..1000).map(row)));
    }

    #[test]
    fn an_accumulator_sums_by_column_and_is_empty_after_draining() {
        let mut row = Accumulator::new(3);
        for (column, value) in [(2, 1.0), (1, 0.0), (0, 2.0), (2, 4.0)] {
            row.add(column, value);
        }
        assert_eq!(row.drain().collect::<Vec<_>>(), [(2, 5.0), (0, 2.0)]);
        assert_eq!((row.drain().count(), row.get(2)), (0, 0.0));
    }
}

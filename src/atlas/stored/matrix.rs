//! Converts a sparse matrix with ascending columns to its record and back.

use super::format_1::Matrix;
use crate::sparse::Sparse;

pub fn pack(matrix: &Sparse) -> Matrix {
    let lengths = matrix.rows().map(|row| row.len() as u32).collect();
    let mut gaps = Vec::with_capacity(matrix.entries());
    let mut values = Vec::with_capacity(matrix.entries());
    for row in matrix.rows() {
        let mut next = 0;
        gaps.extend(row.columns.iter().map(|&at| at - std::mem::replace(&mut next, at + 1)));
        values.extend(row.values.iter().map(|&value| (2.0 * value) as u32));
    }
    Matrix { width: matrix.width() as u32, lengths, gaps, values }
}

/// The lists become the matrix's own, in place: a reader waits for this before its first search.
pub fn unpack(Matrix { width, lengths, gaps: mut columns, values }: Matrix) -> Option<Sparse> {
    let (mut starts, mut end) = (vec![0], 0u32);
    let mut rest = &mut columns[..];
    for length in lengths {
        let mut next = 0u32;
        for gap in rest.split_off_mut(..length as usize)? {
            *gap = next.checked_add(*gap).filter(|&column| column < width)?;
            next = *gap + 1;
        }
        end += length;
        starts.push(end);
    }
    let is_whole = rest.is_empty() && values.len() == columns.len();
    let values = values.into_iter().map(|value| value as f32 / 2.0).collect();
    is_whole.then(|| Sparse::from_parts(width as usize, starts, columns, values))
}

//! Stores a sparse matrix of small multiples of ½ with ascending columns, so that it compresses well:
//! its width, each row's length, each column's distance from the one before, and twice the values.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::sparse::Sparse;

type Packed = (u32, Vec<u32>, Vec<u32>, Vec<u32>);

pub fn serialize<S: Serializer>(matrix: &Sparse, serializer: S) -> Result<S::Ok, S::Error> {
    let lengths = matrix.rows().map(|row| row.len() as u32).collect();
    let mut gaps = Vec::with_capacity(matrix.entries());
    let mut values = Vec::with_capacity(matrix.entries());
    for row in matrix.rows() {
        let mut next = 0;
        gaps.extend(row.columns.iter().map(|&at| at - std::mem::replace(&mut next, at + 1)));
        values.extend(row.values.iter().map(|&value| (2.0 * value) as u32));
    }
    let packed: Packed = (matrix.width() as u32, lengths, gaps, values);
    packed.serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Sparse, D::Error> {
    unpack(Packed::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("broken matrix"))
}

fn unpack((width, lengths, gaps, values): Packed) -> Option<Sparse> {
    let mut matrix = Sparse::new(width as usize);
    let (mut gaps, mut values) = (&gaps[..], &values[..]);
    for length in lengths {
        let row_gaps = gaps.split_off(..length as usize)?;
        let row_values = values.split_off(..length as usize)?;
        if row_gaps.iter().map(|&gap| u64::from(gap) + 1).sum::<u64>() > u64::from(width) {
            return None;
        }
        let mut next = 0;
        matrix.push_row(row_gaps.iter().zip(row_values).map(|(&gap, &value)| {
            next += gap as usize + 1;
            (next - 1, value as f32 / 2.0)
        }));
    }
    Some(matrix)
}

//! The hot loops of training: a sparse matrix times a block of dense columns.
//!
//! Vector lanes run across the block and each lane sums in the row's order, without fused
//! multiply-add, so every instruction set gives the same bits.

use multiversion::multiversion;

use crate::sparse::Sparse;

/// The cells that are handled at once.
pub const BLOCK: usize = 32;

/// One row of a block, aligned for vector loads.
#[derive(Debug, Clone, Copy, PartialEq)]
#[repr(C, align(32))]
pub struct Lanes<const N: usize = BLOCK>(pub [f32; N]);

impl<const N: usize> Lanes<N> {
    /// Every lane 0.
    pub const ZERO: Self = Self([0.0; N]);

    /// Adds `factor` times `other`.
    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, factor: f32) {
        for (sum, value) in self.0.iter_mut().zip(&other.0) {
            *sum += factor * value;
        }
    }

    /// Adds the lane-by-lane product of `a` and `b`.
    #[inline(always)]
    pub fn add_product(&mut self, a: &Self, b: &Self) {
        for ((sum, a), b) in self.0.iter_mut().zip(&a.0).zip(&b.0) {
            *sum += a * b;
        }
    }
}

/// `output` = `matrix` · `input`.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn multiply<const N: usize>(matrix: &Sparse, input: &[Lanes<N>], output: &mut [Lanes<N>]) {
    for (row, out) in matrix.rows().zip(output) {
        let mut sum = Lanes::ZERO;
        for (column, value) in row.iter() {
            sum.add_scaled(&input[column], value);
        }
        *out = sum;
    }
}

/// `output` = `matrix`ᵀ · `input`. Rows of zeros are skipped, and on a large map most vectors are too
/// far from a block's cells to count for them.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn multiply_transposed<const N: usize>(
    matrix: &Sparse,
    input: &[Lanes<N>],
    output: &mut [Lanes<N>],
) {
    output.fill(Lanes::ZERO);
    for (row, &lanes) in matrix.rows().zip(input) {
        if lanes.0.iter().fold(0, |bits, lane| bits | lane.to_bits()) != 0 {
            for (column, value) in row.iter() {
                output[column].add_scaled(&lanes, value);
            }
        }
    }
}

/// Scales each lane of `block` to unit length, and returns the factors: 0 for a lane of zeros.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn normalize<const N: usize>(block: &mut [Lanes<N>]) -> Lanes<N> {
    let mut squares = Lanes::ZERO;
    for row in block.iter() {
        squares.add_product(row, row);
    }
    let scales = Lanes(squares.0.map(|sum| if sum > 1e-20 { 1.0 / sum.sqrt() } else { 0.0 }));
    for row in block {
        for (value, scale) in row.0.iter_mut().zip(&scales.0) {
            *value *= scale;
        }
    }
    scales
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_vector_product_equals_the_plain_one_bit_for_bit() {
        let mut random = Random::new(3);
        for _ in 0..20 {
            let (height, width) = (1 + random.below(40), 1 + random.below(40));
            let mut matrix = Sparse::new(width);
            for _ in 0..height {
                let entries = 0..random.below(width + 1);
                matrix.push_row(entries.map(|_| (random.below(width), random.unit() - 0.5)));
            }
            let input: Vec<Lanes> =
                (0..width).map(|_| Lanes(std::array::from_fn(|_| random.unit()))).collect();
            let mut output = vec![Lanes::ZERO; height];
            multiply(&matrix, &input, &mut output);
            let mut other_way = vec![Lanes::ZERO; width];
            multiply_transposed(&matrix, &output, &mut other_way);
            for lane in 0..BLOCK {
                let column =
                    |block: &[Lanes]| block.iter().map(|row| row.0[lane]).collect::<Vec<_>>();
                assert_eq!(column(&output), matrix.times(&column(&input)));
                assert_eq!(column(&other_way), matrix.transpose().times(&column(&output)));
            }
        }
    }
}

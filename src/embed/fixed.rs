//! A linear layer in 16-bit integers, which AVX2 multiplies twice as fast as floats.
//!
//! Every row of the input and of the weights is scaled to one length. By Cauchy–Schwarz no value
//! then overflows 16 bits and no sum 32, and a result is off by about 10⁻⁵ of the largest possible.

use std::arch::x86_64::{
    __m256i, _mm256_add_epi32, _mm256_madd_epi16, _mm256_set1_epi32, _mm256_setzero_si256,
};

use bytemuck::{cast, cast_slice};
use rten_simd::SimdOp;
use rten_vecmath::SumSquare;

/// Just under 2¹⁵, leaving room for rounding.
const LENGTH: f32 = 32_000.0;
/// The tile of results whose sums fill the registers.
const ROWS: usize = 6;
const COLUMNS: usize = 16;
/// The input rows that stay in the cache while the weights pass by.
const BLOCK: usize = 8 * ROWS;

/// The weights of two neighbouring inputs, for each of [`COLUMNS`] outputs.
type Step = [__m256i; 2];

/// A matrix of weights. One exists only on a processor that has AVX2.
pub struct Fixed {
    /// For each run of [`COLUMNS`] outputs, a step for each pair of inputs.
    steps: Vec<Step>,
    /// What 1 stands for in each output's weights.
    units: Vec<f32>,
    inputs: usize,
}

impl Fixed {
    /// Takes a row of `inputs` weights for each output, if the processor and the shape allow.
    pub fn new(weights: &[f32], inputs: usize) -> Option<Self> {
        let fits = inputs.is_multiple_of(2) && weights.len().is_multiple_of(COLUMNS * inputs);
        if !fits || !is_x86_feature_detected!("avx2") {
            return None;
        }
        let (mut panel, mut steps, mut units) = (vec![0; COLUMNS * inputs], Vec::new(), Vec::new());
        for rows in weights.chunks_exact(COLUMNS * inputs) {
            let rows = rows.chunks_exact(inputs).zip(panel.chunks_exact_mut(inputs));
            units.extend(rows.map(|(row, rounded)| round(row, rounded)));
            let pairs: &[[i16; 2]] = panel.as_chunks().0;
            steps.extend((0..inputs / 2).map(|pair| {
                cast::<[_; COLUMNS], Step>(std::array::from_fn(|it| pairs[it * inputs / 2 + pair]))
            }));
        }
        Some(Self { steps, units, inputs })
    }

    /// Adds `input`·Wᵀ to `output`.
    pub fn add_product(&self, input: &[f32], output: &mut [f32]) {
        // SAFETY: `new` found AVX2.
        unsafe { self.add_product_avx2(input, output) }
    }

    #[target_feature(enable = "avx2")]
    fn add_product_avx2(&self, input: &[f32], output: &mut [f32]) {
        let (inputs, outputs) = (self.inputs, self.units.len());
        let (mut block, mut row_units) = (vec![0; BLOCK * inputs], [0.0; BLOCK]);
        for (input, output) in input.chunks(BLOCK * inputs).zip(output.chunks_mut(BLOCK * outputs))
        {
            let rows = input.chunks_exact(inputs).zip(block.chunks_exact_mut(inputs));
            for ((row, rounded), unit) in rows.zip(&mut row_units) {
                *unit = round(row, rounded);
            }
            let panels =
                self.steps.chunks_exact(inputs / 2).zip(self.units.as_chunks::<COLUMNS>().0);
            for (panel, (steps, units)) in panels.enumerate() {
                // Past the last row the block holds stale values, whose sums have nowhere to go.
                let tiles =
                    output.chunks_mut(ROWS * outputs).zip(block.chunks_exact(ROWS * inputs));
                for ((output, rows), row_units) in tiles.zip(row_units.as_chunks::<ROWS>().0) {
                    let sums = tile(cast_slice(rows), steps);
                    let output = output.chunks_mut(outputs);
                    for ((output, sums), row_unit) in output.zip(&sums).zip(row_units) {
                        add_sums(&mut output.as_chunks_mut().0[panel], sums, units, *row_unit);
                    }
                }
            }
        }
    }
}

/// The products of [`ROWS`] rows with [`COLUMNS`] columns. It has no closure, because one that
/// inherits AVX2 is not inlined into a library function.
#[target_feature(enable = "avx2")]
fn tile(rows: &[[i16; 2]], steps: &[Step]) -> [[i32; COLUMNS]; ROWS] {
    let rows = split(rows, steps.len());
    let mut sums = [[_mm256_setzero_si256(); 2]; ROWS];
    for index in 0..steps.len() {
        let [left, right] = steps[index];
        for row in 0..ROWS {
            let pair = _mm256_set1_epi32(cast(rows[row][index]));
            sums[row][0] = _mm256_add_epi32(sums[row][0], _mm256_madd_epi16(pair, left));
            sums[row][1] = _mm256_add_epi32(sums[row][1], _mm256_madd_epi16(pair, right));
        }
    }
    cast(sums)
}

#[inline(always)]
fn split<T>(rows: &[T], length: usize) -> [&[T]; ROWS] {
    let row = |index: usize| &rows[index * length..][..length];
    [row(0), row(1), row(2), row(3), row(4), row(5)]
}

#[inline(always)]
fn add_sums(cells: &mut [f32; COLUMNS], sums: &[i32; COLUMNS], units: &[f32; COLUMNS], unit: f32) {
    let mut added = *cells;
    for column in 0..COLUMNS {
        added[column] += sums[column] as f32 * units[column] * unit;
    }
    *cells = added;
}

/// Scales `row` to [`LENGTH`], rounds it, and returns what 1 then stands for.
#[inline(always)]
fn round(row: &[f32], rounded: &mut [i16]) -> f32 {
    /// Adding 1.5·2²³ leaves the nearest integer in the low bits; `as` would not vectorise.
    const SHIFT: f32 = 12_582_912.0;
    let unit = (SumSquare::new(row).dispatch().sqrt() / LENGTH).max(1e-20);
    let scale = unit.recip();
    for (rounded, value) in rounded.iter_mut().zip(row) {
        *rounded = (value * scale + SHIFT).to_bits() as i16;
    }
    unit
}

#[cfg(test)]
mod tests {
    use ndarray::Array2;

    use super::*;
    use crate::random::Random;

    #[test]
    fn the_product_is_the_plain_one_even_for_rows_that_are_aligned_lopsided_or_zero() {
        let mut random = Random::new(5);
        for (height, inputs, outputs) in [(3, 2, 16), (7, 384, 32), (BLOCK + 5, 1536, 48)] {
            let mut matrix = |rows| Array2::from_shape_fn((rows, inputs), |_| random.unit() - 0.5);
            let (mut input, mut weights) = (matrix(height), matrix(outputs));
            input.row_mut(0).assign(&weights.row(0));
            (input[(1, 1)], weights[(1, 1)]) = (-1e4, -1e4);
            input.row_mut(2).fill(0.0);
            let Some(fixed) = Fixed::new(weights.as_slice().unwrap(), inputs) else {
                assert!(!is_x86_feature_detected!("avx2"));
                return eprintln!("skipped: this processor has no AVX2");
            };
            let mut output = Array2::ones((height, outputs));
            fixed.add_product(input.as_slice().unwrap(), output.as_slice_mut().unwrap());
            for ((row, column), found) in output.indexed_iter() {
                let (a, b) = (input.row(row), weights.row(column));
                let bound = 1e-4 * (a.dot(&a) * b.dot(&b)).sqrt() + 1e-6;
                assert!((found - 1.0 - a.dot(&b)).abs() <= bound, "{row}, {column} of {inputs}");
            }
        }
    }
}

//! The parts of a transformer. States are flat, a row for each token.

use multiversion::multiversion;
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_simd::SimdOp;
use rten_tensor::Matrix;
use rten_vecmath::{Normalize, NormalizeOptions, Softmax, Sum, SumSquareSub};

#[cfg(target_arch = "x86_64")]
use super::fixed::Fixed;
use super::weights::Weights;
use crate::Result;

const FITS: &str = "shapes were checked on loading";

thread_local! {
    /// The fastest matrix kernel that this processor has.
    static GEMM: GemmExecutor = GemmExecutor::new();
}

/// x·Wᵀ + b.
pub struct Linear {
    weight: Packed,
    bias: Vec<f32>,
    inputs: usize,
}

/// A weight matrix, laid out once in the order in which its kernel reads it.
enum Packed {
    Float(PackedBMatrix<f32>),
    #[cfg(target_arch = "x86_64")]
    Fixed(Fixed),
}

impl Packed {
    fn new(weight: &[f32], inputs: usize) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(fixed) = Fixed::new(weight, inputs) {
            return Self::Fixed(fixed);
        }
        let transposed = matrix(weight, [inputs, weight.len() / inputs], [1, inputs]);
        Self::Float(GEMM.with(|gemm| gemm.prepack_b(transposed)))
    }
}

impl Linear {
    /// The layers called `names` as one, with their outputs side by side.
    pub fn new(weights: &Weights, names: &[String], inputs: usize, outputs: usize) -> Result<Self> {
        let (mut weight, mut bias) = (Vec::new(), Vec::new());
        for name in names {
            weight.extend(weights.get(&format!("{name}.weight"), &[outputs, inputs])?);
            bias.extend(weights.get(&format!("{name}.bias"), &[outputs])?);
        }
        Ok(Self { weight: Packed::new(&weight, inputs), bias, inputs })
    }

    /// Replaces `output` by the result for `input`.
    pub fn apply(&self, input: &[f32], output: &mut Vec<f32>) {
        output.clear();
        (0..input.len() / self.inputs).for_each(|_| output.extend_from_slice(&self.bias));
        self.add_product(input, output);
    }

    /// Adds the result for `input` to `output`.
    pub fn add(&self, input: &[f32], output: &mut [f32]) {
        for row in output.chunks_exact_mut(self.bias.len()) {
            row.iter_mut().zip(&self.bias).for_each(|(value, bias)| *value += bias);
        }
        self.add_product(input, output);
    }

    fn add_product(&self, input: &[f32], output: &mut [f32]) {
        match &self.weight {
            Packed::Float(weight) => {
                let shape = [input.len() / self.inputs, self.inputs];
                let input = matrix(input, shape, [self.inputs, 1]);
                let adding = GemmOptions { beta: 1.0, ..GemmOptions::default() };
                multiply(input, GemmInputB::Packed(weight), adding, output);
            }
            #[cfg(target_arch = "x86_64")]
            Packed::Fixed(weight) => weight.add_product(input, output),
        }
    }
}

/// x·Φ(x) for each value, with 1 − erf(z) = p(z)⁻¹⁶ to 3·10⁻⁷ (Abramowitz and Stegun, 7.1.28).
#[multiversion(targets("x86_64+avx2"))]
pub fn gelu(values: &mut [f32]) {
    const P: [f32; 6] = [2.765672e-4, 1.520143e-4, 9.270527e-3, 4.228201e-2, 7.052308e-2, 1.0];
    for value in values {
        let z = value.abs() * std::f32::consts::FRAC_1_SQRT_2;
        let p = P.iter().fold(4.30638e-5, |sum, coefficient| sum * z + coefficient);
        *value = value.max(0.0) - 0.5 * value.abs() / p.powi(16);
    }
}

/// Gives each row mean 0 and variance 1, then scales and shifts each column.
pub struct LayerNorm {
    scale: Vec<f32>,
    shift: Vec<f32>,
    epsilon: f32,
}

impl LayerNorm {
    pub fn new(weights: &Weights, name: &str, width: usize, epsilon: f32) -> Result<Self> {
        let get = |part| weights.get(&format!("{name}.LayerNorm.{part}"), &[width]);
        Ok(Self { scale: get("weight")?, shift: get("bias")?, epsilon })
    }

    pub fn apply(&self, states: &mut [f32]) {
        let width = self.scale.len();
        for row in states.chunks_exact_mut(width) {
            let mean = Sum::new(row).dispatch() / width as f32;
            let variance = SumSquareSub::new(row, mean).dispatch() / width as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + self.epsilon).sqrt().recip(),
                element_scale: Some(&self.scale),
                bias: 0.0,
                element_bias: Some(&self.shift),
            };
            Normalize::new_mut(row, options).dispatch();
        }
    }
}

/// softmax(Q·Kᵀ/√d)·V for each head, within one text. A row of `projected` is a token's query, key
/// and value, each `width` long.
pub fn attend(projected: &[f32], width: usize, heads: usize, output: &mut [f32]) {
    let (tokens, size, stride) = (output.len() / width, width / heads, 3 * width);
    let (mut scores, mut mixed) = (vec![0.0; tokens * tokens], vec![0.0; tokens * size]);
    for start in (0..width).step_by(size) {
        let queries = matrix(&projected[start..], [tokens, size], [stride, 1]);
        let keys = matrix(&projected[width + start..], [size, tokens], [1, stride]);
        let values = matrix(&projected[2 * width + start..], [tokens, size], [stride, 1]);
        let scaled = GemmOptions { alpha: (size as f32).sqrt().recip(), ..GemmOptions::default() };
        multiply(queries, GemmInputB::Unpacked(keys), scaled, &mut scores);
        for row in scores.chunks_exact_mut(tokens) {
            Softmax::new_mut(row).dispatch();
        }
        let shares = matrix(&scores, [tokens, tokens], [tokens, 1]);
        multiply(shares, GemmInputB::Unpacked(values), GemmOptions::default(), &mut mixed);
        for (row, mixed) in output.chunks_exact_mut(width).zip(mixed.chunks_exact(size)) {
            row[start..start + size].copy_from_slice(mixed);
        }
    }
}

fn matrix(values: &[f32], shape: [usize; 2], strides: [usize; 2]) -> Matrix<'_, f32> {
    Matrix::from_slice_with_strides(shape, values, strides).expect(FITS)
}

fn multiply(
    left: Matrix<f32>,
    right: GemmInputB<f32>,
    options: GemmOptions<f32, f32, f32>,
    output: &mut [f32],
) {
    GEMM.with(|gemm| gemm.gemm(output, GemmInputA::Unpacked(left), right, options)).expect(FITS);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gelu_follows_its_definition() {
        let inputs: Vec<f32> = (-800..800).map(|it| it as f32 / 100.0).chain([-1e9, 1e9]).collect();
        let mut outputs = inputs.clone();
        gelu(&mut outputs);
        for (x, found) in inputs.into_iter().zip(outputs) {
            assert!((found - 0.5 * x * libm::erfcf(-x / 2_f32.sqrt())).abs() < 2e-6, "{x}");
        }
    }

    #[test]
    fn a_layer_of_a_shape_that_only_floats_take_gives_and_adds_its_result() {
        let weight = Packed::new(&[1.0, 2.0, 3.0, 0.0, -1.0, 0.0], 3);
        let layer = Linear { weight, bias: vec![10.0, 20.0], inputs: 3 };
        let (input, mut output) = ([1.0, 1.0, 1.0, 0.0, 2.0, 0.0], vec![7.0]);
        layer.apply(&input, &mut output);
        assert_eq!(output, [16.0, 19.0, 14.0, 18.0]);
        layer.add(&input, &mut output);
        assert_eq!(output, [32.0, 38.0, 28.0, 36.0]);
    }
}

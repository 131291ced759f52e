//! Arithmetic in forms that keep a reader's download small.

/// `value`, kept between two bounds. The message with which `f32::clamp` can panic would bring the
/// printing of floats into a reader's download.
pub(super) fn within(value: f32, low: f32, high: f32) -> f32 {
    value.max(low).min(high)
}

/// A `base` that is not negative, to a positive power.
pub(super) fn power(base: f32, exponent: f32) -> f32 {
    libm::exp(f64::from(exponent * libm::logf(base))) as f32
}

/// The positions of numbers that are not negative, from that of the least up.
pub(super) fn ascending(keys: impl Iterator<Item = f32>) -> impl DoubleEndedIterator<Item = usize> {
    let pack = |(at, key): (usize, f32)| u64::from(key.to_bits()) << 32 | at as u64;
    let mut packed: Vec<u64> = keys.enumerate().map(pack).collect();
    packed.sort_unstable();
    packed.into_iter().map(|it| it as u32 as usize)
}

/// Numbers that are not negative, from the least up.
pub(super) fn sorted(numbers: &[f32]) -> Vec<f32> {
    ascending(numbers.iter().copied()).map(|at| numbers[at]).collect()
}

/// The share of some sorted numbers that are less than `number`.
pub(super) fn rank(sorted: &[f32], number: f32) -> f32 {
    sorted.partition_point(|&it| it < number) as f32 / sorted.len().max(1) as f32
}

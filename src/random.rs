//! Seeded random numbers that are the same on 32-bit and 64-bit targets.

/// A generator that draws no `usize`, whose width differs between targets.
#[derive(Debug, Clone)]
pub struct Random(fastrand::Rng);

impl Random {
    /// The sequence that `seed` names.
    pub fn new(seed: u32) -> Self {
        Self(fastrand::Rng::with_seed(u64::from(seed)))
    }

    /// An index below `count`, which must not be 0.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.u32(..count as u32) as usize
    }

    /// A number from 0 up to but excluding 1.
    pub fn unit(&mut self) -> f32 {
        (self.0.u32(..) >> 8) as f32 / (1 << 24) as f32
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

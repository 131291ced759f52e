//! The training vectors Z = B·X, which are used without ever being written out.

use super::lanes::{Lanes, multiply, multiply_transposed};
use crate::sparse::Sparse;

/// Vectors that are each blended with their neighbours. Related short texts share few words; their
/// blends share many. Z would be many times larger than X, so only its factors are kept.
#[derive(Debug, Clone, Copy)]
pub struct Blended<'a> {
    /// X.
    pub vectors: &'a Sparse,
    /// B, which is square.
    pub blend: &'a Sparse,
}

/// Room for a block of `N` columns on its way through the factors.
pub struct Workspace<const N: usize> {
    /// A row for each vector.
    pub by_vector: Vec<Lanes<N>>,
    /// A row for each dimension.
    pub by_dimension: Vec<Lanes<N>>,
    between: Vec<Lanes<N>>,
}

impl Blended<'_> {
    /// The number of vectors.
    pub fn count(self) -> usize {
        self.vectors.height()
    }

    /// A workspace of zeros.
    pub fn workspace<const N: usize>(self) -> Workspace<N> {
        Workspace {
            by_vector: vec![Lanes::ZERO; self.count()],
            by_dimension: vec![Lanes::ZERO; self.vectors.width()],
            between: vec![Lanes::ZERO; self.count()],
        }
    }

    /// `by_dimension` = Zᵀ · `by_vector`: weighted sums of the vectors.
    pub fn sum<const N: usize>(self, space: &mut Workspace<N>) {
        multiply_transposed(self.blend, &space.by_vector, &mut space.between);
        multiply_transposed(self.vectors, &space.between, &mut space.by_dimension);
    }

    /// `by_vector` = Z · `by_dimension`: each vector's inner products.
    pub fn score<const N: usize>(self, space: &mut Workspace<N>) {
        multiply(self.vectors, &space.by_dimension, &mut space.between);
        multiply(self.blend, &space.between, &mut space.by_vector);
    }
}

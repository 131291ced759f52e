//! The training vectors Z = B·B·X, which are used without ever being written out.

use super::lanes::{Lanes, multiply};
use crate::parallel;
use crate::sparse::Sparse;

/// Vectors that are each blended twice with their neighbours. Related short texts share few words;
/// their blends share many. Z would be many times larger than X, so only its factors are kept.
#[derive(Debug)]
pub struct Blended<'a> {
    vectors: &'a Sparse,
    vectors_transposed: Sparse,
    blend: Sparse,
    blend_transposed: Sparse,
}

/// Room for a block of `N` columns on its way through the factors.
pub struct Workspace<const N: usize> {
    /// A row for each vector.
    pub by_vector: Vec<Lanes<N>>,
    /// A row for each dimension.
    pub by_dimension: Vec<Lanes<N>>,
    between: Vec<Lanes<N>>,
}

impl<'a> Blended<'a> {
    /// `vectors` (X) blended by the square matrix `blend` (B).
    pub fn new(vectors: &'a Sparse, blend: Sparse) -> Self {
        let (vectors_transposed, blend_transposed) =
            parallel::join(|| vectors.transpose(), || blend.transpose());
        Self { vectors, vectors_transposed, blend, blend_transposed }
    }

    /// The vectors before blending.
    pub fn vectors(&self) -> &Sparse {
        self.vectors
    }

    /// The number of vectors.
    pub fn count(&self) -> usize {
        self.vectors.height()
    }

    /// A workspace of zeros.
    pub fn workspace<const N: usize>(&self) -> Workspace<N> {
        Workspace {
            by_vector: vec![Lanes::ZERO; self.count()],
            by_dimension: vec![Lanes::ZERO; self.vectors.width()],
            between: vec![Lanes::ZERO; self.count()],
        }
    }

    /// `by_dimension` = Zᵀ · `by_vector`: weighted sums of the vectors.
    pub fn sum<const N: usize>(&self, space: &mut Workspace<N>) {
        multiply(&self.blend_transposed, &space.by_vector, &mut space.between);
        multiply(&self.blend_transposed, &space.between, &mut space.by_vector);
        multiply(&self.vectors_transposed, &space.by_vector, &mut space.by_dimension);
    }

    /// `by_vector` = Z · `by_dimension`: each vector's inner products.
    pub fn score<const N: usize>(&self, space: &mut Workspace<N>) {
        multiply(self.vectors, &space.by_dimension, &mut space.by_vector);
        multiply(&self.blend, &space.by_vector, &mut space.between);
        multiply(&self.blend, &space.between, &mut space.by_vector);
    }
}

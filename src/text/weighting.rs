//! Counts to tf-idf weights.

use crate::sparse::Sparse;

/// ln((1 + N) / (1 + n)) + 1 for a term in `containing` of `documents` documents.
pub fn inverse_document_frequency(containing: usize, documents: usize) -> f32 {
    libm::logf((1 + documents) as f32 / (1 + containing) as f32) + 1.0
}

/// 1 + ln(count), so that repeating a word has diminishing returns; 0 for a count of 0.
#[inline]
pub fn sublinear(count: f32) -> f32 {
    if count > 1.0 { 1.0 + libm::logf(count) } else { count }
}

/// Sublinear tf-idf at unit length, without the terms whose `idf` is 0.
pub fn tf_idf(counts: &Sparse, idf: &[f32]) -> Sparse {
    Sparse::from_ranges(counts.height(), counts.width(), |rows, weights| {
        for row in rows {
            let entries = counts.row(row).iter().map(|(term, n)| (term, sublinear(n) * idf[term]));
            weights.push_row(entries.filter(|&(_, weight)| weight > 0.0));
        }
        weights.normalize_lengths();
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values are scikit-learn's `TfidfTransformer(sublinear_tf=True)`.
    #[test]
    fn weights_match_the_reference() {
        let counts = Sparse::from_rows(2, [vec![(0, 3.0), (1, 1.0)], vec![(0, 1.0)]]);
        let idf = [2, 1].map(|containing| inverse_document_frequency(containing, 2));
        let weights = tf_idf(&counts, &idf);
        for (found, expected) in weights.row(0).values.iter().zip([0.830_88, 0.556_45]) {
            assert!((found - expected).abs() < 1e-4, "{found}");
        }
    }
}

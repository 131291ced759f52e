//! The ways in which counts become a vector.

use serde::{Deserialize, Serialize};

use super::tf_idf;
use crate::sparse::Sparse;

/// What a vector holds for each term.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Representation {
    /// How often the term is used
    #[cfg_attr(feature = "cli", value(alias = "counts"))]
    Tf,
    /// 1 if the term is used at all
    Binary,
    /// Sublinear term frequency times inverse document frequency, at unit length
    #[cfg_attr(feature = "cli", value(alias = "tfidf"))]
    TfIdf,
}

impl Representation {
    /// The vectors of `counts`, without the terms whose `idf` is 0.
    pub fn of(self, counts: &Sparse, idf: &[f32]) -> Sparse {
        let most = match self {
            Self::Tf => f32::MAX,
            Self::Binary => 1.0,
            Self::TfIdf => return tf_idf(counts, idf),
        };
        let rows = counts.rows().map(|row| {
            let known = row.iter().filter(|&(term, count)| count > 0.0 && idf[term] > 0.0);
            known.map(move |(term, count)| (term, count.min(most)))
        });
        Sparse::from_rows(counts.width(), rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binary_vectors_hold_presence_and_unknown_terms_are_dropped() {
        let (counts, idf) =
            (Sparse::from_rows(3, [[(0, 4.0), (1, 2.0), (2, 0.0)]]), [1.5, 0.0, 1.0]);
        assert_eq!(Representation::Tf.of(&counts, &idf).row(0).values, [4.0]);
        assert_eq!(Representation::Binary.of(&counts, &idf).row(0).values, [1.0]);
    }
}

//! How well a map fits its data.

use serde::Serialize;

use super::Lattice;
use crate::ids::CellId;

/// The two cells that match one vector best.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Winner {
    /// The best match.
    pub cell: CellId,
    /// The second best; on a lattice of one cell, that cell.
    pub runner_up: CellId,
    /// The Euclidean distance to the best match's weights.
    pub distance: f32,
}

/// How well a map fits its data. Read the three together: a collapsed map scores well on one alone.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Quality {
    /// The mean distance from a vector to its winner.
    pub quantization_error: f32,
    /// The share of vectors whose two best cells do not touch.
    pub topographic_error: f32,
    /// The share of cells that win nothing.
    pub empty_cells: f32,
}

impl Quality {
    /// The quality of a map on which the vectors have these winners.
    pub fn measure(lattice: Lattice, winners: &[Winner]) -> Self {
        let count = winners.len().max(1) as f32;
        let torn =
            |it: &&Winner| it.cell != it.runner_up && !lattice.adjacent(it.cell, it.runner_up);
        let mut empty = vec![true; lattice.cell_count()];
        for winner in winners {
            empty[winner.cell.index()] = false;
        }
        Self {
            quantization_error: winners.iter().map(|it| it.distance).sum::<f32>() / count,
            topographic_error: winners.iter().filter(torn).count() as f32 / count,
            empty_cells: empty.iter().filter(|&&empty| empty).count() as f32 / empty.len() as f32,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_and_empty_cells_are_counted() {
        let winner = |cell, runner_up, distance| Winner {
            cell: CellId(cell),
            runner_up: CellId(runner_up),
            distance,
        };
        let quality =
            Quality::measure(Lattice::new(1, 4).unwrap(), &[winner(0, 1, 1.0), winner(0, 3, 2.0)]);
        let expected =
            Quality { quantization_error: 1.5, topographic_error: 0.5, empty_cells: 0.75 };
        assert_eq!(quality, expected);
    }
}

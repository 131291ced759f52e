//! What every way of colouring the map yields, and how touching areas get different colours.

use super::{Colour, Legend, Shape};
use crate::som::Lattice;

/// The colours of one view.
#[derive(Default)]
pub(super) struct Tinting {
    /// Each cell's colour.
    pub cells: Vec<Colour>,
    /// The colours of the dots and names on each cell. Without them, both are in the palette's ink.
    pub inks: Vec<Inks>,
    /// Each document's own colour, where colour shows something that documents have.
    pub documents: Vec<Option<Colour>>,
    /// What is drawn over the cells.
    pub lines: Vec<Shape>,
    pub legend: Legend,
}

/// The colours of what is drawn on a cell.
#[derive(Debug, Clone, Copy)]
pub(super) struct Inks {
    pub dot: Colour,
    pub name: Colour,
}

/// Gives each of `count` owners of cells, in order, the choice that it borders least and, of those,
/// the least used. While choices last, each owner thus has its own.
pub(super) fn tell_apart<T: Copy>(
    lattice: Lattice,
    owners: &[Option<usize>],
    count: usize,
    choices: &[T],
) -> Vec<T> {
    let mut earlier_neighbours = vec![Vec::new(); count];
    for (a, b) in lattice.edges() {
        if let Some((a, b)) = owners[a.index()].zip(owners[b.index()]).filter(|(a, b)| a != b) {
            earlier_neighbours[a.max(b)].push(a.min(b));
        }
    }
    let mut uses = vec![0u32; choices.len()];
    let mut chosen: Vec<usize> = Vec::with_capacity(count);
    for neighbours in earlier_neighbours {
        let clashes = |choice| neighbours.iter().filter(|&&it| chosen[it] == choice).count();
        let best = (0..choices.len()).min_by_key(|&it| (clashes(it), uses[it])).unwrap_or(0);
        uses[best] += 1;
        chosen.push(best);
    }
    chosen.into_iter().map(|choice| choices[choice]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::CellId;

    #[test]
    fn touching_owners_differ_however_many_there_are() {
        let lattice = Lattice::new(14, 20).unwrap();
        let owners: Vec<_> = lattice.cells().map(|it| Some(it.index() * 37 % 280)).collect();
        let chosen = tell_apart(lattice, &owners, 280, &Vec::from_iter(0..10));
        let choice = |cell: CellId| chosen[owners[cell.index()].unwrap()];
        assert!(lattice.edges().all(|(a, b)| choice(a) != choice(b)));
    }
}

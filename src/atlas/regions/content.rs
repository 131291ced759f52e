//! What each cell is about, in few enough numbers to compare groups of cells quickly.

use crate::atlas::sections::{Catalog, Index, Map};
use crate::ids::CellId;
use crate::parallel;

const WIDTH: usize = 512;
const LANES: usize = 16;
/// How much a cell takes from each neighbour. It gives empty cells a subject too.
const BORROWED: f32 = 0.12;

/// A sum of word vectors with each term hashed to a signed slot, which keeps cosines to about 0.04.
#[derive(Clone)]
pub(super) struct Sketch(Box<[f32; WIDTH]>);

impl Sketch {
    pub fn zero() -> Self {
        Self(Box::new([0.0; WIDTH]))
    }

    pub fn add(&mut self, other: &Self, factor: f32) {
        self.0.iter_mut().zip(other.0.iter()).for_each(|(sum, value)| *sum += factor * value);
    }

    pub fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; LANES];
        for (a, b) in self.0.as_chunks::<LANES>().0.iter().zip(other.0.as_chunks::<LANES>().0) {
            (0..LANES).for_each(|lane| sums[lane] += a[lane] * b[lane]);
        }
        sums.iter().sum()
    }

    /// Never 0, so that it can divide.
    pub fn length(&self) -> f32 {
        self.dot(self).sqrt().max(1e-6)
    }

    fn normalized(mut self) -> Self {
        let scale = 1.0 / self.length();
        self.0.iter_mut().for_each(|value| *value *= scale);
        self
    }
}

/// A sketch of unit length for each cell.
pub(super) struct Content(Vec<Sketch>);

impl Content {
    pub fn new(index: &Index, catalog: &Catalog, map: &Map) -> Self {
        let lattice = map.lattice();
        let own = parallel::map(lattice.cell_count(), |cell| {
            let mut sketch = Sketch::zero();
            let members = map.members(CellId::at(cell)).iter();
            for document in members.filter(|&&it| catalog.original(it) == it) {
                for (term, weight) in index.vectors().row(document.index()).iter() {
                    let hash = (term as u32).wrapping_mul(0x9e37_79b9) >> 22;
                    let sign = 1.0 - 2.0 * (hash & 1) as f32;
                    sketch.0[(hash >> 1) as usize % WIDTH] += sign * weight;
                }
            }
            sketch.normalized()
        });
        Self(parallel::map(own.len(), |cell| {
            let mut sketch = own[cell].clone();
            lattice
                .neighbours(CellId::at(cell))
                .for_each(|it| sketch.add(&own[it.index()], BORROWED));
            sketch.normalized()
        }))
    }

    pub fn of(&self, cell: CellId) -> &Sketch {
        &self.0[cell.index()]
    }
}

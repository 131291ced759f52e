//! What each cell is about, in few enough numbers to compare groups of cells quickly.

use super::embedded;
use super::sources::Sources;
use crate::ids::CellId;
use crate::parallel;

const WIDTH: usize = 512;
const LANES: usize = 16;
/// How much a cell's labels and departments count, beside its words and its embeddings, which count 1.
const GROUPS: f32 = 0.35;
/// How much a cell takes from each neighbour. It gives empty cells a subject too.
const BORROWED: f32 = 0.1;
/// How much is taken away of what all cells have in common.
const CENTRING: f32 = 0.9;

/// A sum of vectors with each dimension hashed to a signed slot, which keeps cosines to about 0.04.
#[derive(Clone)]
pub(super) struct Sketch(Box<[f32; WIDTH]>);

impl Sketch {
    pub fn zero() -> Self {
        Self(Box::new([0.0; WIDTH]))
    }

    pub fn add(&mut self, other: &Self, factor: f32) {
        self.0.iter_mut().zip(other.0.iter()).for_each(|(sum, value)| *sum += factor * value);
    }

    fn add_at(&mut self, dimension: usize, value: f32) {
        let hash = (dimension as u32).wrapping_mul(0x9e37_79b9) >> 22;
        self.0[(hash >> 1) as usize % WIDTH] += (1.0 - 2.0 * (hash & 1) as f32) * value;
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

    pub fn normalized(mut self) -> Self {
        let scale = 1.0 / self.length();
        self.0.iter_mut().for_each(|value| *value *= scale);
        self
    }
}

/// For each cell, a sketch of unit length of what sets it apart from the rest of the map.
pub(super) struct Content {
    sketches: Vec<Sketch>,
    /// For each cell, the number of its documents that have a say.
    pub sizes: Vec<f32>,
}

impl Content {
    pub fn new(sources: &Sources) -> Self {
        let (lattice, vectors) = (sources.map.lattice(), sources.index.vectors());
        let (departments, terms) = (&sources.shells.departments, vectors.width());
        let sizes: Vec<f32> =
            lattice.cells().map(|it| sources.members(it).count() as f32).collect();
        let meanings = sources.embeddings.map(|rows| embedded::cells(sources, rows));
        let own = parallel::map(sizes.len(), |cell| {
            let [mut words, mut groups, mut meaning] = [(); 3].map(|()| Sketch::zero());
            for at in sources.members(CellId::at(cell)).map(|it| it.index()) {
                vectors.row(at).iter().for_each(|(term, weight)| words.add_at(term, weight));
                groups.add_at(terms + departments.of_document[at], 1.0);
                groups.add_at(terms + departments.count + departments.labels[at], 1.0);
            }
            for (at, &value) in meanings.iter().flat_map(|it| it[cell].iter().enumerate()) {
                meaning.add_at(terms + 2 * departments.count + at, value);
            }
            let mut sketch = words.normalized();
            if departments.count > 1 {
                sketch.add(&groups.normalized(), GROUPS);
            }
            sketch.add(&meaning.normalized(), 1.0);
            sketch.normalized()
        });
        let mut common = Sketch::zero();
        own.iter().zip(&sizes).for_each(|(sketch, &size)| common.add(sketch, size));
        let common = common.normalized();
        let sketches = parallel::map(own.len(), |cell| {
            let mut sketch = own[cell].clone();
            lattice
                .neighbours(CellId::at(cell))
                .for_each(|it| sketch.add(&own[it.index()], BORROWED));
            sketch.add(&common, -CENTRING * sketch.dot(&common));
            sketch.normalized()
        });
        Self { sketches, sizes }
    }

    pub fn of(&self, cell: CellId) -> &Sketch {
        &self.sketches[cell.index()]
    }

    /// How much a cell counts in a group. An empty one counts a little, for its area.
    pub fn weight(&self, cell: CellId) -> f32 {
        self.sizes[cell.index()] + 0.5
    }

    /// What a group of cells is about, at unit length.
    pub fn of_all(&self, cells: &[CellId]) -> Sketch {
        let mut sum = Sketch::zero();
        cells.iter().for_each(|&cell| sum.add(self.of(cell), self.weight(cell)));
        sum.normalized()
    }
}

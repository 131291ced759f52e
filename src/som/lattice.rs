//! The hexagonal lattice: where cells are, which touch, and which one holds a point.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::error::OptionError;
use crate::ids::CellId;

/// A position in lattice units: neighbouring centres are 1 apart and `y` grows with the row.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Point {
    /// Along a row.
    pub x: f32,
    /// Across the rows.
    pub y: f32,
}

impl Point {
    /// The square of the distance to `other`.
    #[inline]
    pub fn distance_squared(self, other: Self) -> f32 {
        let (dx, dy) = (self.x - other.x, self.y - other.y);
        dx * dx + dy * dy
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// Rows of point-up hexagons, with odd rows shifted right by half a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Lattice {
    rows: u32,
    cols: u32,
}

impl Lattice {
    /// The distance between the centres of two rows, √3/2.
    pub const ROW_HEIGHT: f32 = 0.866_025_4;
    /// The most cells that a lattice may have.
    pub const MAX_CELLS: usize = 20_000;

    /// A lattice of this size, unless it has no cells or more than [`Self::MAX_CELLS`].
    pub fn new(rows: usize, cols: usize) -> Option<Self> {
        let cells = rows.checked_mul(cols)?;
        (1..=Self::MAX_CELLS)
            .contains(&cells)
            .then_some(Self { rows: rows as u32, cols: cols as u32 })
    }

    /// A landscape lattice of about `cells` cells, half as wide again as it is high.
    pub fn landscape(cells: usize) -> Self {
        let cells = cells.clamp(1, Self::MAX_CELLS / 2) as f32;
        let rows = (cells / Self::ROW_HEIGHT / 1.5).sqrt().round();
        Self { rows: rows as u32, cols: (cells / rows).ceil() as u32 }
    }

    /// How many cells suit `count` vectors: 7√N, but enough vectors to fill them. Training takes
    /// vectors × cells, so for the largest collections that falls to 5.2√N.
    pub fn usual_cells(count: usize) -> usize {
        let root = (count as f32).sqrt();
        ((7.0 * root).min(750f32.max(5.2 * root)) as usize).min(count * 2 / 5).max(4)
    }

    /// The lattice that an owner asks for. A side that is not given follows from the usual `cells`.
    pub fn sized(rows: Option<u32>, cols: Option<u32>, cells: usize) -> Result<Self> {
        let other = |side: u32| cells.div_ceil(side.max(1) as usize);
        let (rows, cols) = match (rows, cols) {
            (None, None) => return Ok(Self::landscape(cells)),
            (Some(rows), None) => (rows as usize, other(rows)),
            (None, Some(cols)) => (other(cols), cols as usize),
            (Some(rows), Some(cols)) => (rows as usize, cols as usize),
        };
        Self::new(rows, cols)
            .ok_or_else(|| OptionError::MapSize { rows, cols, most: Self::MAX_CELLS }.into())
    }

    /// The number of rows.
    #[inline]
    pub fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of cells in a row.
    #[inline]
    pub fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of cells.
    #[inline]
    pub fn cell_count(self) -> usize {
        self.rows() * self.cols()
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl ExactSizeIterator<Item = CellId> {
        (0..self.rows * self.cols).map(CellId)
    }

    /// The cell in this row and column, if the lattice has one.
    #[inline]
    pub fn cell(self, row: i32, col: i32) -> Option<CellId> {
        let (row, col) = (u32::try_from(row).ok()?, u32::try_from(col).ok()?);
        (row < self.rows && col < self.cols).then(|| CellId(row * self.cols + col))
    }

    /// A cell's row and column.
    #[inline]
    pub fn row_col(self, cell: CellId) -> (usize, usize) {
        ((cell.0 / self.cols) as usize, (cell.0 % self.cols) as usize)
    }

    /// A cell's centre.
    #[inline]
    pub fn centre(self, cell: CellId) -> Point {
        let (row, col) = self.row_col(cell);
        Self::centre_of(row as i32, col as i32)
    }

    #[inline]
    fn centre_of(row: i32, col: i32) -> Point {
        Point { x: col as f32 + 0.5 * (row & 1) as f32, y: row as f32 * Self::ROW_HEIGHT }
    }

    /// The point at these fractions of the lattice's width and height.
    pub fn point_at_fraction(self, x: f32, y: f32) -> Point {
        Point { x: x * self.cols as f32 - 0.25, y: (y * self.rows as f32 - 0.5) * Self::ROW_HEIGHT }
    }

    /// The centres of a lattice that covers this one with cells about `spacing` apart.
    pub fn coarsened(self, spacing: f32) -> Vec<Point> {
        let shrink = |count: u32| (count as f32 / spacing.max(1.0)).ceil() as u32;
        let coarse = Self { rows: shrink(self.rows), cols: shrink(self.cols) };
        coarse.cells().map(|cell| self.stretched_from(coarse, coarse.centre(cell))).collect()
    }

    /// Where a point of `other` falls when that lattice is stretched over this one.
    pub fn stretched_from(self, other: Self, point: Point) -> Point {
        let (x, y) = (point.x + 0.25, point.y / Self::ROW_HEIGHT + 0.5);
        self.point_at_fraction(x / other.cols as f32, y / other.rows as f32)
    }

    /// The cell whose hexagon holds `point`, if any does.
    pub fn cell_at(self, point: Point) -> Option<CellId> {
        let nearest = self.nearest_cell(point);
        let centre = self.centre(nearest);
        let reach = Self::reach(point - centre);
        (reach <= 0.500_01).then_some(nearest)
    }

    /// The cell whose centre is nearest to `point`, which may lie off the lattice.
    #[inline]
    pub fn nearest_cell(self, point: Point) -> CellId {
        let (last_row, last_col) = (self.rows as i32 - 1, self.cols as i32 - 1);
        let above = ((point.y / Self::ROW_HEIGHT) as i32).clamp(0, (last_row - 1).max(0));
        let [first, second] = [above, (above + 1).min(last_row)].map(|row| {
            let col = ((point.x + 0.5 - 0.5 * (row & 1) as f32) as i32).clamp(0, last_col);
            let cell = CellId(row as u32 * self.cols + col as u32);
            (Self::centre_of(row, col).distance_squared(point), cell)
        });
        if second.0 < first.0 { second.1 } else { first.1 }
    }

    /// How far an offset from a centre reaches towards the hexagon's sides, which lie at 0.5.
    #[inline]
    pub fn reach(offset: Point) -> f32 {
        offset.x.abs().max(0.5 * offset.x.abs() + Self::ROW_HEIGHT * offset.y.abs())
    }

    /// The cell beyond each side, where there is one. Side 0 faces +x; each further side turns 60°
    /// towards +y.
    pub fn sides(self, cell: CellId) -> [Option<CellId>; 6] {
        let (row, col) = self.row_col(cell);
        let (row, col) = (row as i32, col as i32);
        let right = row & 1;
        [(0, 1), (1, right), (1, right - 1), (0, -1), (-1, right - 1), (-1, right)]
            .map(|(down, across)| self.cell(row + down, col + across))
    }

    /// The cells that touch `cell`.
    pub fn neighbours(self, cell: CellId) -> impl Iterator<Item = CellId> {
        self.sides(cell).into_iter().flatten()
    }

    /// Whether two cells touch.
    pub fn adjacent(self, a: CellId, b: CellId) -> bool {
        self.sides(a).contains(&Some(b))
    }

    /// Each pair of touching cells once, the lower id first.
    pub fn edges(self) -> impl Iterator<Item = (CellId, CellId)> {
        self.cells()
            .flat_map(move |a| self.neighbours(a).filter(move |&b| a < b).map(move |b| (a, b)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lattices() -> impl Iterator<Item = Lattice> {
        [(11, 7), (7, 11), (6, 4), (1, 9), (9, 1), (2, 2), (1, 1)]
            .into_iter()
            .map(|(rows, cols)| Lattice::new(rows, cols).unwrap())
    }

    #[test]
    fn neighbours_are_exactly_the_cells_at_distance_one() {
        for lattice in lattices() {
            for (a, b) in lattice.cells().flat_map(|a| lattice.cells().map(move |b| (a, b))) {
                let distance = lattice.centre(a).distance_squared(lattice.centre(b));
                assert_eq!(lattice.adjacent(a, b), (distance - 1.0).abs() < 1e-4);
            }
        }
    }

    #[test]
    fn the_nearest_cell_is_the_one_a_full_search_finds() {
        let mut random = crate::random::Random::new(1);
        for lattice in lattices() {
            for _ in 0..500 {
                let point = Point { x: 14.0 * random.unit() - 1.5, y: 12.0 * random.unit() - 1.5 };
                let distance = |cell| lattice.centre(cell).distance_squared(point);
                let best = lattice.cells().map(distance).fold(f32::MAX, f32::min);
                assert!(distance(lattice.nearest_cell(point)) <= best + 1e-4);
            }
        }
    }

    #[test]
    fn a_point_off_the_lattice_has_no_cell() {
        let lattice = Lattice::new(2, 2).unwrap();
        assert_eq!(lattice.cell_at(Point { x: -0.4, y: 0.0 }), Some(CellId(0)));
        assert_eq!(lattice.cell_at(Point { x: -0.4, y: 0.9 }), None);
        assert_eq!(lattice.cell_at(Point { x: f32::NAN, y: 0.0 }), None);
    }

    #[test]
    fn empty_and_huge_lattices_are_refused() {
        assert_eq!(Lattice::new(0, 5), None);
        assert_eq!(Lattice::new(usize::MAX, 2), None);
    }
}

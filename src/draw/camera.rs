//! From lattice units to pixels and back.

use serde::{Deserialize, Serialize};

use super::corners::CORNERS;
use super::shape::{Rect, point};
use crate::ids::CellId;
use crate::som::{Lattice, Point};

/// Room around the outermost centres, in lattice units.
const MARGIN: f32 = 0.8;

/// A lattice laid out for viewing: it starts at the origin, and may be turned a quarter clockwise
/// to fit an upright screen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct MapSpace {
    /// What is laid out.
    pub lattice: Lattice,
    /// Whether rows run down instead of across.
    pub turned: bool,
}

impl MapSpace {
    /// The layout that shows the lattice larger in a space of this size.
    pub fn fitting(lattice: Lattice, width: f32, height: f32) -> Self {
        let [flat, turned] = [false, true].map(|turned| Self { lattice, turned });
        let scale = |space| Camera::fitting(space, width, height).scale;
        // Readers compare maps across screens, so a small gain is not worth a turn.
        if scale(turned) > 1.08 * scale(flat) { turned } else { flat }
    }

    fn flat_size(self) -> Point {
        let across = self.lattice.cols() as f32 - if self.lattice.rows() > 1 { 0.5 } else { 1.0 };
        let down = (self.lattice.rows() - 1) as f32 * Lattice::ROW_HEIGHT;
        point(across + 2.0 * MARGIN, down + 2.0 * MARGIN)
    }

    /// The width and the height.
    pub fn size(self) -> Point {
        let size = self.flat_size();
        if self.turned { point(size.y, size.x) } else { size }
    }

    /// Where a point of the lattice lies in map space.
    pub fn place(self, at: Point) -> Point {
        let (x, y) = (at.x + MARGIN, at.y + MARGIN);
        if self.turned { point(self.flat_size().y - y, x) } else { point(x, y) }
    }

    /// The inverse of [`Self::place`].
    pub fn locate(self, at: Point) -> Point {
        let (x, y) = if self.turned { (at.y, self.flat_size().y - at.x) } else { (at.x, at.y) };
        point(x - MARGIN, y - MARGIN)
    }

    /// A cell's centre in map space.
    pub fn centre(self, cell: CellId) -> Point {
        self.place(self.lattice.centre(cell))
    }

    /// A cell's corners in map space. At `size` 1 it touches its neighbours.
    pub fn hexagon(self, cell: CellId, size: f32) -> Vec<Point> {
        let centre = self.lattice.centre(cell);
        let offsets = CORNERS.map(|corner| corner.position(size));
        offsets.map(|it| self.place(point(centre.x + it.x, centre.y + it.y))).to_vec()
    }

    /// The neighbour that an arrow key leads to, with `right` and `down` as the reader sees them.
    pub fn step(self, from: CellId, right: i32, down: i32) -> Option<CellId> {
        let (row, col) = self.lattice.row_col(from);
        let (rows, cols) = if self.turned { (-right, down) } else { (down, right) };
        self.lattice.cell(row as i32 + rows, col as i32 + cols)
    }
}

/// Which part of a space is in sight: a point `p` of it is at pixel `p · scale + (x, y)`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Camera {
    /// The picture's width in pixels.
    pub width: f32,
    /// The picture's height in pixels.
    pub height: f32,
    /// The width of a cell in pixels.
    pub scale: f32,
    /// Where the space's left edge is.
    pub x: f32,
    /// Where the space's top edge is.
    pub y: f32,
}

impl Camera {
    /// The camera that centres the whole space in a picture of this size.
    pub fn fitting(space: MapSpace, width: f32, height: f32) -> Self {
        let size = space.size();
        let scale = (width / size.x).min(height / size.y);
        let (x, y) = ((width - size.x * scale) / 2.0, (height - size.y * scale) / 2.0);
        Self { width, height, scale, x, y }
    }

    /// This camera for a saved picture: with no blank paper above or below the map and, if the map's
    /// whole width is in sight, with its whole height too.
    pub fn trimmed(self, space: MapSpace) -> Self {
        const ROOM: f32 = 12.0;
        let corner = self.project(space.size());
        let (mut top, mut bottom) = (self.y - ROOM, corner.y + ROOM);
        if self.x < -ROOM || corner.x > self.width + ROOM {
            (top, bottom) = (top.max(0.0), bottom.min(self.height));
        }
        Self { y: self.y - top, height: (bottom - top).max(1.0).round(), ..self }
    }

    /// The pixel of a point of the space.
    pub fn project(self, at: Point) -> Point {
        point(at.x * self.scale + self.x, at.y * self.scale + self.y)
    }

    /// The point of the space at a pixel.
    pub fn unproject(self, pixel: Point) -> Point {
        point((pixel.x - self.x) / self.scale, (pixel.y - self.y) / self.scale)
    }

    /// The picture's pixels.
    pub fn bounds(self) -> Rect {
        Rect { min: point(0.0, 0.0), max: point(self.width, self.height) }
    }

    /// The cell that is drawn at a pixel.
    pub fn cell_at(self, space: MapSpace, pixel: Point) -> Option<CellId> {
        space.lattice.cell_at(space.locate(self.unproject(pixel)))
    }

    /// The cells whose centres are drawn within these pixels.
    pub fn cells_in(self, space: MapSpace, area: Rect) -> impl Iterator<Item = CellId> {
        space.lattice.cells().filter(move |&cell| area.holds(self.project(space.centre(cell))))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn spaces() -> impl Strategy<Value = MapSpace> {
        (1..12usize, 1..12usize, any::<bool>()).prop_map(|(rows, cols, turned)| MapSpace {
            lattice: Lattice::new(rows, cols).unwrap(),
            turned,
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_hit_test_inverts_drawing(
            space in spaces(), scale in 4f32..900.0, x in -3e3f32..3e3, y in -3e3f32..3e3,
            size in 0f32..0.98,
        ) {
            let camera = Camera { width: 800.0, height: 600.0, scale, x, y };
            for cell in space.lattice.cells() {
                for corner in space.hexagon(cell, size) {
                    prop_assert_eq!(camera.cell_at(space, camera.project(corner)), Some(cell));
                }
            }
            prop_assert_eq!(camera.cell_at(space, point(x, y)), None);
        }

        #[test]
        fn a_fitted_map_is_wholly_in_sight(space in spaces(), w in 50f32..2e3, h in 50f32..2e3) {
            let camera = Camera::fitting(space, w, h);
            for corner in space.lattice.cells().flat_map(|cell| space.hexagon(cell, 1.0)) {
                prop_assert!(camera.bounds().holds(camera.project(corner)));
            }
        }

        #[test]
        fn an_arrow_leads_to_a_neighbour_on_that_side(space in spaces()) {
            for from in space.lattice.cells() {
                for (right, down) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                    let Some(to) = space.step(from, right, down) else { continue };
                    let (a, b) = (space.centre(from), space.centre(to));
                    prop_assert!(space.lattice.adjacent(from, to));
                    prop_assert!((b.x - a.x) * right as f32 + (b.y - a.y) * down as f32 > 0.8);
                }
            }
        }
    }

    #[test]
    fn a_saved_picture_loses_blank_paper_and_keeps_a_close_view() {
        let space = MapSpace { lattice: Lattice::new(10, 16).unwrap(), turned: false };
        let whole = Camera::fitting(space, 400.0, 900.0).trimmed(space);
        assert_eq!((whole.y, whole.height), (12.0, (space.size().y * whole.scale + 24.0).round()));
        let close = Camera { width: 400.0, height: 300.0, scale: 200.0, x: -500.0, y: -500.0 };
        assert_eq!(close.trimmed(space), close);
    }

    #[test]
    fn a_wide_map_turns_on_an_upright_screen_only() {
        let lattice = Lattice::new(10, 16).unwrap();
        assert!(MapSpace::fitting(lattice, 375.0, 600.0).turned);
        assert!(!MapSpace::fitting(lattice, 600.0, 600.0).turned);
    }
}

//! Gives each vector a spot of its own inside its cell, near the vectors that it is tied to.

use wide::f32x4;

use super::graph::narrowing;
use super::springs::{Springs, total};
use super::{Lattice, Point};
use crate::ids::CellId;
use crate::parallel;
use crate::random::Random;

/// Steps in which ties pull and the crowd pushes.
const STEPS: usize = 12;
/// Last steps in which only close pairs push, so that no dot hides another.
const PARTING_STEPS: usize = 6;
/// How far towards a side, which is at 0.5, a spot may go.
const MAX_REACH: f32 = 0.47;
/// Beyond this reach, the last steps draw a spot inwards, so that it is plain which cell it is in.
const RIM: f32 = 0.39;
/// The most points that push on one, which keeps the work linear on a lattice of very few cells.
const MAX_CROWD: usize = 1024;

/// The points in and around one cell, four at a time.
#[derive(Default)]
struct Crowd(Vec<[[f32; 4]; 2]>);

impl Crowd {
    fn gather(&mut self, points: impl Iterator<Item = Point>) {
        // Padding, out of every force's range.
        const FAR: f32 = 1e6;
        self.0.clear();
        for (count, point) in points.enumerate() {
            if count % 4 == 0 {
                self.0.push([[FAR; 4]; 2]);
            }
            let [xs, ys] = &mut self.0[count / 4];
            (xs[count % 4], ys[count % 4]) = (point.x, point.y);
        }
    }

    /// Σ offset/(d² + `softness`), falling to nothing at d² = `range`.
    fn push(&self, at: Point, softness: f32, range: f32) -> Point {
        let zero = f32x4::splat(0.0);
        let (mut x, mut y) = (zero, zero);
        for &[xs, ys] in &self.0 {
            let (dx, dy) = (at.x - f32x4::from(xs), at.y - f32x4::from(ys));
            let force =
                (1.0 / (dx * dx + dy * dy + softness) - 1.0 / (range + softness)).fast_max(zero);
            x += force * dx;
            y += force * dy;
        }
        Point { x: total(x), y: total(y) }
    }
}

/// `point`, or the place on the way to it where the hexagon around `centre` ends.
fn hold(point: Point, centre: Point) -> Point {
    let offset = point - centre;
    centre + offset * (MAX_REACH / Lattice::reach(offset)).min(1.0)
}

/// A spot for each vector in its cell, starting from the nearest place to its point in `start`.
pub fn settle(
    lattice: Lattice,
    cells: &[CellId],
    start: &[Point],
    springs: &Springs,
    seed: u32,
) -> Vec<Point> {
    let mut members = vec![Vec::new(); lattice.cell_count()];
    for (vector, cell) in cells.iter().enumerate() {
        members[cell.index()].push(vector);
    }
    // Points that coincide would never part.
    let mut random = Random::new(seed);
    let mut jitter = || Point { x: random.unit() - 0.5, y: random.unit() - 0.5 } * 0.02;
    let held =
        cells.iter().zip(start).map(|(&cell, &point)| hold(point, lattice.centre(cell)) + jitter());
    let mut points: Vec<Point> = held.collect();
    // The square of an even spacing.
    let room = lattice.cell_count() as f32 / cells.len() as f32;
    let range = 4.0 * narrowing(cells.len());
    let slack = 1.0 / (range * range * room);
    for step in 0..STEPS + PARTING_STEPS {
        let shift = |vector: usize, crowd: &Crowd| {
            if step >= STEPS {
                let offset = points[vector] - lattice.centre(cells[vector]);
                let inward = offset * (0.4 * (RIM / Lattice::reach(offset) - 1.0).min(0.0));
                return inward
                    + crowd.push(points[vector], 0.01 * room, 0.4 * room) * (0.03 * room);
            }
            let away = crowd.push(points[vector], 0.05 * room, 1.0) * (0.025 * room);
            (springs.pull(vector, &points, slack).force + away)
                * (0.4 * (1.0 - step as f32 / STEPS as f32))
        };
        let moved = parallel::map_ranges(lattice.cell_count(), 32, |range| {
            let (mut crowd, mut moved) = (Crowd::default(), Vec::new());
            for cell in range.map(CellId::at) {
                let around = [cell]
                    .into_iter()
                    .chain(lattice.neighbours(cell))
                    .flat_map(|it| &members[it.index()]);
                crowd.gather(around.map(|&it| points[it]).take(MAX_CROWD));
                let centre = lattice.centre(cell);
                moved.extend(
                    members[cell.index()]
                        .iter()
                        .map(|&it| hold(points[it] + shift(it, &crowd), centre)),
                );
            }
            moved
        });
        for (&vector, point) in members.iter().flatten().zip(moved.into_iter().flatten()) {
            points[vector] = point;
        }
    }
    points
}

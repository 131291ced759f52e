//! Gives each vector a spot of its own inside its cell, near the vectors that it is tied to.

use multiversion::multiversion;

use super::{Lattice, Point};
use crate::ids::CellId;
use crate::parallel;
use crate::random::Random;
use crate::sparse::Sparse;

const WIDTH: usize = 8;
/// Pads a run of coordinates; it is out of every force's range.
const FAR: f32 = 1e6;
/// How far towards a side, which is at 0.5, a spot may go.
const MAX_REACH: f32 = 0.47;

/// The push on a point from `xs` and `ys`: 1/(d² + `softness`) times the offset, within `range`².
#[multiversion(targets("x86_64+avx2"))]
fn push(at: Point, xs: &[f32], ys: &[f32], softness: f32, range: f32) -> Point {
    let (mut sum_x, mut sum_y) = ([0.0; WIDTH], [0.0; WIDTH]);
    let floor = 1.0 / (range + softness);
    for (xs, ys) in xs.as_chunks::<WIDTH>().0.iter().zip(ys.as_chunks::<WIDTH>().0) {
        for lane in 0..WIDTH {
            let (dx, dy) = (at.x - xs[lane], at.y - ys[lane]);
            let force = 1.0 / (dx * dx + dy * dy + softness) - floor;
            let force = if force > 0.0 { force } else { 0.0 };
            sum_x[lane] += force * dx;
            sum_y[lane] += force * dy;
        }
    }
    Point { x: sum_x.iter().sum(), y: sum_y.iter().sum() }
}

/// A spot for each vector, given its cell and the symmetric `ties`.
pub fn settle(lattice: Lattice, cells: &[CellId], ties: &Sparse, seed: u32) -> Vec<Point> {
    let mut members = vec![Vec::new(); lattice.cell_count()];
    for (vector, cell) in cells.iter().enumerate() {
        members[cell.index()].push(vector);
    }
    let mut random = Random::new(seed);
    let mut jitter = || 0.4 * (random.unit() - 0.5);
    let centres = cells.iter().map(|&cell| lattice.centre(cell));
    let mut points: Vec<Point> =
        centres.map(|it| Point { x: it.x + jitter(), y: it.y + jitter() }).collect();
    let room = lattice.cell_count() as f32 / cells.len() as f32;
    let (steps, spread) = (40_usize, 6_usize);
    let (rate, repel, soft, tail) = (0.3_f32, 0.02_f32, 0.01_f32, 2.0_f32);
    let (srange, sforce) = (0.4_f32, 0.03_f32);
    for step in 0..steps + spread {
        let size = rate * (1.0 - step as f32 / steps as f32);
        let moved = parallel::map_ranges(lattice.cell_count(), 32, |range| {
            let (mut xs, mut ys, mut moved) = (Vec::new(), Vec::new(), Vec::new());
            for cell in range.map(CellId::at) {
                xs.clear();
                ys.clear();
                for near in lattice.neighbours(cell).chain([cell]) {
                    xs.extend(members[near.index()].iter().map(|&it| points[it].x));
                    ys.extend(members[near.index()].iter().map(|&it| points[it].y));
                }
                xs.resize(xs.len().next_multiple_of(WIDTH), FAR);
                ys.resize(xs.len(), FAR);
                let centre = lattice.centre(cell);
                for &vector in &members[cell.index()] {
                    let at = points[vector];
                    let (mut dx, mut dy) = (0.0, 0.0);
                    if step < steps {
                        for (other, tie) in ties.row(vector).iter() {
                            let force = tie / (1.0 + tail * at.distance_squared(points[other]));
                            dx += force * (points[other].x - at.x);
                            dy += force * (points[other].y - at.y);
                        }
                        let away = push(at, &xs, &ys, soft, 1.0);
                        dx = size * (dx + repel * room * away.x);
                        dy = size * (dy + repel * room * away.y);
                    } else {
                        let away = push(at, &xs, &ys, 0.01 * room, srange * room);
                        dx = sforce * room * away.x;
                        dy = sforce * room * away.y;
                    }
                    let offset = Point { x: at.x + dx - centre.x, y: at.y + dy - centre.y };
                    let shrink = (MAX_REACH / Lattice::reach(offset)).min(1.0);
                    moved.push(Point {
                        x: centre.x + shrink * offset.x,
                        y: centre.y + shrink * offset.y,
                    });
                }
            }
            moved
        });
        for (&vector, point) in members.iter().flatten().zip(moved.into_iter().flatten()) {
            points[vector] = point;
        }
    }
    points
}

//! The force that spreads points evenly over a rectangle.
//!
//! Points are like charges on a background of the opposite charge. Their density is gathered on a
//! grid, Poisson's equation is solved there by cosine transforms, and the field is read back.

use std::f32::consts::PI;

use multiversion::multiversion;
use ndarray::Array2;

use super::Point;
use super::lanes::{BLOCK, Lanes};

/// The least and the most distance between grid nodes, where points are 1 apart on average, and
/// between those the number of nodes along the longer side. A finer grid leaves fewer cells empty.
const MESH: [f32; 2] = [0.7, 1.5];
const NODES: f32 = 40.0;
/// The most nodes along a side, whose transform takes their square. Only a very thin map has more.
const MAX_NODES: usize = 512;

/// One side of the rectangle.
struct Axis {
    nodes: usize,
    step: f32,
    /// The orthonormal cosine transform, and its transpose, which is its inverse.
    forward: Array2<f32>,
    backward: Array2<f32>,
}

impl Axis {
    fn new(length: f32, mesh: f32) -> Self {
        let nodes = ((length / mesh).ceil() as usize).clamp(2, MAX_NODES);
        let cosine = |wave: usize, node: usize| {
            let scale = (if wave == 0 { 1.0 } else { 2.0 } / nodes as f32).sqrt();
            scale * libm::cosf(PI * wave as f32 * (node as f32 + 0.5) / nodes as f32)
        };
        let forward = Array2::from_shape_fn((nodes, nodes), |(wave, node)| cosine(wave, node));
        let backward = Array2::from_shape_fn((nodes, nodes), |(node, wave)| forward[(wave, node)]);
        Self { nodes, step: length / nodes as f32, forward, backward }
    }

    /// The node before `position` and the share of the way to the next.
    #[inline(always)]
    fn locate(&self, position: f32) -> (usize, f32) {
        let along = (position / self.step - 0.5).clamp(0.0, self.nodes as f32 - 1.001);
        let node = along as i32;
        (node as usize, along - node as f32)
    }

    fn wave_number(&self, wave: usize) -> f32 {
        PI * wave as f32 / (self.step * self.nodes as f32)
    }
}

/// The field over the rectangle from the origin to a corner.
pub struct Pressure {
    across: Axis,
    down: Axis,
    /// What each wave of density contributes to the potential.
    response: Array2<f32>,
    field: Vec<Point>,
}

impl Pressure {
    /// No force yet, over the rectangle up to `corner`.
    pub fn new(corner: Point) -> Self {
        let mesh = (corner.x.max(corner.y) / NODES).clamp(MESH[0], MESH[1]);
        let (across, down) = (Axis::new(corner.x, mesh), Axis::new(corner.y, mesh));
        let response = Array2::from_shape_fn((down.nodes, across.nodes), |(row, col)| {
            let (x, y) = (across.wave_number(col), down.wave_number(row));
            if row + col == 0 { 0.0 } else { 1.0 / ((x * x + y * y) * across.step * down.step) }
        });
        let field = vec![Point::default(); response.len()];
        Self { across, down, response, field }
    }

    /// The four nodes around a point, and its share in each.
    #[inline(always)]
    fn corners(&self, point: Point) -> [(usize, f32); 4] {
        let ((col, right), (row, low)) = (self.across.locate(point.x), self.down.locate(point.y));
        let (above, below) = (row * self.across.nodes + col, (row + 1) * self.across.nodes + col);
        let (left, high) = (1.0 - right, 1.0 - low);
        [
            (above, left * high),
            (above + 1, right * high),
            (below, left * low),
            (below + 1, right * low),
        ]
    }

    /// Makes the field that of `points`.
    pub fn update(&mut self, points: &[Point]) {
        let (rows, cols) = self.response.dim();
        let mut density = Array2::zeros((rows, cols));
        let nodes = density.as_slice_mut().expect("a new array is contiguous");
        for &point in points {
            self.corners(point).into_iter().for_each(|(node, share)| nodes[node] += share);
        }
        let waves =
            product(&product(&self.down.forward, &density), &self.across.backward) * &self.response;
        let potential = product(&product(&self.down.backward, &waves), &self.across.forward);
        for (row, forces) in self.field.chunks_mut(cols).enumerate() {
            let (above, below) = (row.saturating_sub(1), (row + 1).min(rows - 1));
            for (col, force) in forces.iter_mut().enumerate() {
                let (left, right) = (col.saturating_sub(1), (col + 1).min(cols - 1));
                force.x =
                    (potential[(row, left)] - potential[(row, right)]) * (0.5 / self.across.step);
                force.y =
                    (potential[(above, col)] - potential[(below, col)]) * (0.5 / self.down.step);
            }
        }
    }

    /// The force at `point`.
    #[inline(always)]
    pub fn at(&self, point: Point) -> Point {
        let shares = self.corners(point).into_iter().map(|(node, share)| self.field[node] * share);
        shares.fold(Point::default(), |sum, force| sum + force)
    }
}

/// The matrix product. ndarray's own fuses multiplies and adds where the processor can, which would
/// make the map differ between machines.
#[multiversion(targets("x86_64+avx2"))]
fn product(left: &Array2<f32>, right: &Array2<f32>) -> Array2<f32> {
    let (rows, cols) = (left.nrows(), right.ncols());
    let mut result = Array2::zeros((rows, cols));
    let [left, right] = [left, right].map(|it| it.as_slice().expect("the arrays are contiguous"));
    let out = result.as_slice_mut().expect("a new array is contiguous");
    let mut strip = vec![Lanes::<BLOCK>::ZERO; right.len() / cols];
    for start in (0..cols).step_by(BLOCK) {
        let width = BLOCK.min(cols - start);
        for (lanes, row) in strip.iter_mut().zip(right.chunks(cols)) {
            lanes.0[..width].copy_from_slice(&row[start..start + width]);
        }
        for (factors, out) in left.chunks(strip.len()).zip(out.chunks_mut(cols)) {
            let mut sum = Lanes::ZERO;
            for (&factor, lanes) in factors.iter().zip(&strip) {
                sum.add_scaled(lanes, factor);
            }
            out[start..start + width].copy_from_slice(&{ sum }.0[..width]);
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_is_pushed_apart_and_an_even_spread_is_left_alone() {
        let mut pressure = Pressure::new(Point { x: 60.0, y: 12.0 });
        pressure.update(&[Point { x: 30.0, y: 6.0 }; 50]);
        assert!(pressure.at(Point { x: 27.0, y: 6.0 }).x < -1.0);
        assert!(pressure.at(Point { x: 30.0, y: 9.0 }).y > 1.0);

        let node =
            |i: usize| Point { x: (i % 40) as f32 + 0.5, y: (i / 40) as f32 + 0.5 } * MESH[1];
        pressure.update(&(0..320).map(node).collect::<Vec<_>>());
        assert!(pressure.at(Point { x: 27.0, y: 9.0 }).distance_squared(Point::default()) < 1e-4);
    }
}

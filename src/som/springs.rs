//! The pull of a point's ties: each is a spring that weakens with length, as in t-SNE.

use wide::f32x4;

use super::Point;
use crate::sparse::Sparse;

const WIDTH: usize = 4;

/// `WIDTH` ties of one point. Padding has no strength.
#[derive(Clone, Copy)]
struct Bundle {
    others: [u32; WIDTH],
    strengths: [f32; WIDTH],
}

/// Ties, laid out for vector instructions.
pub struct Springs {
    starts: Vec<u32>,
    bundles: Vec<Bundle>,
}

/// What a point's springs do to it.
pub struct Pull {
    /// Σ w·offset/(1 + d²/σ²).
    pub force: Point,
    /// Σ w/(1 + d²/σ²), the force's derivative if the springs were linear.
    pub stiffness: f32,
}

impl Springs {
    /// A spring for each entry of the symmetric `ties`.
    pub fn new(ties: &Sparse) -> Self {
        let mut springs = Self { starts: vec![0], bundles: Vec::new() };
        for row in ties.rows() {
            for (others, strengths) in row.columns.chunks(WIDTH).zip(row.values.chunks(WIDTH)) {
                let mut bundle = Bundle { others: [0; WIDTH], strengths: [0.0; WIDTH] };
                bundle.others[..others.len()].copy_from_slice(others);
                bundle.strengths[..others.len()].copy_from_slice(strengths);
                springs.bundles.push(bundle);
            }
            springs.starts.push(springs.bundles.len() as u32);
        }
        springs
    }

    /// The pull on `points[own]`, where `slack` is 1/σ².
    #[inline(always)]
    pub fn pull(&self, own: usize, points: &[Point], slack: f32) -> Pull {
        let at = points[own];
        let zero = f32x4::splat(0.0);
        let (mut x, mut y, mut stiffness) = (zero, zero, zero);
        for bundle in &self.bundles[self.starts[own] as usize..self.starts[own + 1] as usize] {
            let [a, b, c, d] = bundle.others;
            let [a, b, c, d] =
                [points[a as usize], points[b as usize], points[c as usize], points[d as usize]];
            let dx = f32x4::from([a.x, b.x, c.x, d.x]) - at.x;
            let dy = f32x4::from([a.y, b.y, c.y, d.y]) - at.y;
            let strength = f32x4::from(bundle.strengths) / ((dx * dx + dy * dy) * slack + 1.0);
            x += strength * dx;
            y += strength * dy;
            stiffness += strength;
        }
        Pull { force: Point { x: total(x), y: total(y) }, stiffness: total(stiffness) }
    }
}

/// The sum of the lanes. The library's own adds them in an order that depends on the processor.
#[inline(always)]
pub fn total(lanes: f32x4) -> f32 {
    let [a, b, c, d] = lanes.to_array();
    (a + c) + (b + d)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::som::testing::{exact_nearest, topics};

    #[test]
    fn the_vector_pull_equals_the_plain_sum() {
        let ties = exact_nearest(&topics(40, 2), 15);
        let points: Vec<Point> =
            (0..40).map(|i| Point { x: (i % 7) as f32, y: i as f32 }).collect();
        for (own, &at) in points.iter().enumerate() {
            let plain = ties.row(own).iter().map(|(other, tie)| {
                tie * (points[other].y - at.y) / (1.0 + 0.25 * at.distance_squared(points[other]))
            });
            let pull = Springs::new(&ties).pull(own, &points, 0.25);
            assert!((pull.force.y - plain.sum::<f32>()).abs() < 1e-4);
        }
    }
}

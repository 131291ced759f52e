//! The pull of a point's ties. A tie of strength w is worth w/(1 + d²/σ²) at length d, so it pulls
//! hardest near 0.6σ and hardly at all from far away: a tie that is lost does not spoil the rest.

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

impl Bundle {
    /// The other ends of the ties: their x and their y.
    #[inline(always)]
    fn ends(&self, points: &[Point]) -> [f32x4; 2] {
        let [a, b, c, d] = self.others;
        let [a, b, c, d] =
            [points[a as usize], points[b as usize], points[c as usize], points[d as usize]];
        [[a.x, b.x, c.x, d.x].into(), [a.y, b.y, c.y, d.y].into()]
    }
}

/// Ties, laid out for vector instructions.
pub struct Springs {
    starts: Vec<u32>,
    bundles: Vec<Bundle>,
}

/// What a point's springs do to it.
pub struct Pull {
    /// Σ w·offset/(1 + d²/σ²)².
    pub force: Point,
    /// Σ w/(1 + d²/σ²)², the force's derivative if the springs were linear.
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

    #[inline(always)]
    fn of(&self, own: usize) -> &[Bundle] {
        &self.bundles[self.starts[own] as usize..self.starts[own + 1] as usize]
    }

    /// The pull on `points[own]`, where `slack` is 1/σ².
    #[inline(always)]
    pub fn pull(&self, own: usize, points: &[Point], slack: f32) -> Pull {
        let at = points[own];
        let zero = f32x4::splat(0.0);
        let (mut x, mut y, mut stiffness) = (zero, zero, zero);
        for bundle in self.of(own) {
            let [xs, ys] = bundle.ends(points);
            let (dx, dy) = (xs - at.x, ys - at.y);
            let stretch = (dx * dx + dy * dy) * slack + 1.0;
            let strength = f32x4::from(bundle.strengths) / (stretch * stretch);
            x += strength * dx;
            y += strength * dy;
            stiffness += strength;
        }
        Pull { force: Point { x: total(x), y: total(y) }, stiffness: total(stiffness) }
    }

    /// The far end of a tie of `points[own]` at which its ties would be worth most, if that is more
    /// than they are worth where it stands.
    pub fn better_place(&self, own: usize, points: &[Point], slack: f32) -> Option<Point> {
        let (here, bundles) = (points[own], self.of(own));
        let ends: Vec<_> = bundles.iter().map(|it| (it.ends(points), it.strengths)).collect();
        let worth = |at: Point| {
            total(ends.iter().fold(f32x4::splat(0.0), |sum, &([xs, ys], strengths)| {
                let (dx, dy) = (xs - at.x, ys - at.y);
                sum + f32x4::from(strengths) / ((dx * dx + dy * dy) * slack + 1.0)
            }))
        };
        let ties = bundles.iter().flat_map(|it| it.others.into_iter().zip(it.strengths));
        let places = ties.filter(|it| it.1 > 0.0).map(|it| points[it.0 as usize]);
        let far = places.filter(|it| it.distance_squared(here) * slack > 1.0);
        let (most, place) = far.map(|it| (worth(it), it)).max_by(|a, b| a.0.total_cmp(&b.0))?;
        (most > worth(here)).then_some(place)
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
                let stretch = 1.0 + 0.25 * at.distance_squared(points[other]);
                tie * (points[other].y - at.y) / (stretch * stretch)
            });
            let pull = Springs::new(&ties).pull(own, &points, 0.25);
            assert!((pull.force.y - plain.sum::<f32>()).abs() < 1e-4);
        }
    }

    #[test]
    fn a_point_leaves_one_near_tie_for_two_far_ones_and_then_stays() {
        let springs = Springs::new(&Sparse::from_rows(4, [[(1, 1.0), (2, 1.0), (3, 0.9)]]));
        let at = |xs: [f32; 4]| xs.map(|x| Point { x, y: 0.0 });
        let place = springs.better_place(0, &at([0.0, 1.0, 50.0, 51.0]), 0.1);
        assert_eq!(place, Some(Point { x: 50.0, y: 0.0 }));
        assert_eq!(springs.better_place(0, &at([50.0, 1.0, 50.0, 51.0]), 0.1), None);
    }
}

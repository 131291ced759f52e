//! Lets points follow their ties while pressure keeps them spread over the whole lattice.
//!
//! This does the work of the batch rule's many fine epochs in a fraction of their time, and keeps
//! near neighbours together better than they do.

use super::graph::narrowing;
use super::pressure::Pressure;
use super::springs::Springs;
use super::{Lattice, Point};
use crate::parallel;
use crate::random::Random;

/// How the forces change from the first step to the last, each geometrically. Lengths are in mean
/// spacings between points, and shrink with [`narrowing`].
struct Schedule {
    steps: usize,
    /// σ, beyond which a spring weakens.
    range: [f32; 2],
    /// The strength of the pressure, beside springs whose strengths sum to about 2.
    pressure: [f32; 2],
    /// The size of the random shake at first, which lets points out of poor arrangements.
    shake: f32,
    /// The steps at which a point may leap to where its ties are better kept. Springs cannot draw
    /// it there, since the long ones hardly pull.
    leaps: &'static [usize],
}

/// How far beyond the lattice points may go. Springs draw the outermost ones in by about this much.
const MARGIN: f32 = 1.0;
/// σ at the end, when springs pull hardest at the edge of a point's 30 nearest.
const LAST_RANGE: f32 = 5.3;
const MOMENTUM: f32 = 0.88;
/// The strength of the spring that holds a point to where it stood on an earlier map, for points a
/// cell apart. Where they are closer, a step of one spacing matters less and the spring is weaker.
const ANCHOR: f32 = 0.4;

/// Moves `points` to rest. Those with an anchor are held near it, and then nothing is shaken.
pub fn relax(
    lattice: Lattice,
    points: &[Point],
    springs: &Springs,
    anchors: Option<&[Option<Point>]>,
    seed: u32,
    watch: &mut dyn FnMut(f32, &[Point]),
) -> Vec<Point> {
    let origin = lattice.point_at_fraction(0.0, 0.0);
    let size = lattice.point_at_fraction(1.0, 1.0) - origin;
    let spacing = (size.x * size.y / points.len() as f32).sqrt();
    let narrow = narrowing(points.len());
    let margin = Point { x: spacing, y: spacing } * (MARGIN * narrow);
    let (origin, size) = (origin - margin, size + margin * 2.0);
    let (inward, outward) =
        (|it: Point| (it - origin) * (1.0 / spacing), |it: &Point| *it * spacing + origin);
    let corner = size * (1.0 / spacing);
    let schedule = match anchors {
        None => Schedule {
            steps: 160,
            range: [(0.15 * corner.x).max(10.0), LAST_RANGE],
            pressure: [0.08, 0.55],
            shake: 3.0,
            leaps: &[72, 96, 120, 144],
        },
        Some(_) => Schedule {
            steps: 80,
            range: [7.0, LAST_RANGE],
            pressure: [0.55, 0.55],
            shake: 0.0,
            leaps: &[],
        },
    };

    let mut random = Random::new(seed);
    let mut jitter = move || Point { x: random.unit() - 0.5, y: random.unit() - 0.5 };
    let mut points: Vec<Point> = points.iter().map(|&it| inward(it) + jitter()).collect();
    let mut velocities = vec![Point::default(); points.len()];
    let mut pressure = Pressure::new(corner);
    for step in 0..schedule.steps {
        let done = step as f32 / schedule.steps as f32;
        let [range, strength] = [schedule.range, schedule.pressure]
            .map(|[first, last]| first * libm::powf(last / first, done));
        let (range, strength) = (range * narrow, strength / narrow);
        let slack = 1.0 / (range * range);
        if schedule.leaps.contains(&step) {
            let place = |own| springs.better_place(own, &points, slack).unwrap_or(points[own]);
            points = parallel::map(points.len(), place);
        }
        pressure.update(&points);
        parallel::for_chunks(&mut velocities, 512, |start, velocities| {
            for (own, velocity) in (start..).zip(velocities) {
                let pull = springs.pull(own, &points, slack);
                let mut force = pull.force + pressure.at(points[own]) * strength;
                if let Some(anchor) = anchors.and_then(|anchors| anchors[own]) {
                    force = force
                        + (inward(anchor) - points[own]) * (ANCHOR * spacing * spacing).max(0.03);
                }
                *velocity =
                    *velocity * MOMENTUM + force * (1.0 / (pull.stiffness + 2.0 * strength));
            }
        });
        for (point, &velocity) in points.iter_mut().zip(&velocities) {
            let moved = *point + velocity + jitter() * (schedule.shake * narrow * (1.0 - done));
            *point = Point { x: moved.x.clamp(0.0, corner.x), y: moved.y.clamp(0.0, corner.y) };
        }
        if step % 8 == 0 {
            watch(done, &points.iter().map(outward).collect::<Vec<_>>());
        }
    }
    points.iter().map(outward).collect()
}

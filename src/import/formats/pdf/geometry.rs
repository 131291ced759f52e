//! Points, boxes and affine maps on a page.

pub type Point = [f32; 2];

/// An affine map, in the order of PDF's `cm`.
#[derive(Clone, Copy)]
pub struct Matrix(pub [f32; 6]);

impl Matrix {
    pub const IDENTITY: Self = Self([1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);

    /// Where a step by `[x, y]` leads, leaving out the shift.
    pub fn vector(self, [x, y]: Point) -> Point {
        [x * self.0[0] + y * self.0[2], x * self.0[1] + y * self.0[3]]
    }

    pub fn point(self, point: Point) -> Point {
        let [x, y] = self.vector(point);
        [x + self.0[4], y + self.0[5]]
    }

    /// This map followed by `outer`.
    pub fn then(self, outer: Self) -> Self {
        let [a, b, c, d, e, f] = self.0;
        let ([a, b], [c, d], [e, f]) =
            (outer.vector([a, b]), outer.vector([c, d]), outer.point([e, f]));
        Self([a, b, c, d, e, f])
    }

    /// This map with its origin moved to `point`.
    pub fn moved(self, point: Point) -> Self {
        let ([a, b, c, d, ..], [e, f]) = (self.0, self.point(point));
        Self([a, b, c, d, e, f])
    }
}

pub fn length([x, y]: Point) -> f32 {
    (x * x + y * y).sqrt()
}

/// The upright box around a shape.
#[derive(Clone, Copy)]
pub struct Area {
    low: Point,
    high: Point,
    /// Whether the shape fills the box.
    pub is_exact: bool,
}

impl Area {
    pub const EVERYWHERE: Self = Self { low: [f32::MIN; 2], high: [f32::MAX; 2], is_exact: true };

    /// The box around the polygon with these corners.
    pub fn around(points: &[Point]) -> Self {
        let (mut low, mut high) = ([f32::MAX; 2], [f32::MIN; 2]);
        for point in points {
            low = [0, 1].map(|i| low[i].min(point[i]));
            high = [0, 1].map(|i| high[i].max(point[i]));
        }
        let is_visited = |corner: Point| {
            points.iter().any(|it| length([it[0] - corner[0], it[1] - corner[1]]) < 0.1)
        };
        let corners = [low, [low[0], high[1]], high, [high[0], low[1]]];
        Self { low, high, is_exact: points.len() <= 5 && corners.into_iter().all(is_visited) }
    }

    /// The box around a rectangle, given by two corners, under `map`.
    pub fn of_rectangle(corners: &[f32], map: Matrix) -> Option<Self> {
        let &[left, bottom, right, top] = corners else { return None };
        let corners = [[left, bottom], [left, top], [right, top], [right, bottom]];
        Some(Self::around(&corners.map(|it| map.point(it))))
    }

    pub fn within(self, other: Self) -> Self {
        Self {
            low: [0, 1].map(|i| self.low[i].max(other.low[i])),
            high: [0, 1].map(|i| self.high[i].min(other.high[i])),
            is_exact: self.is_exact && other.is_exact,
        }
    }

    pub fn widened(self, margin: f32) -> Self {
        Self { low: self.low.map(|it| it - margin), high: self.high.map(|it| it + margin), ..self }
    }

    pub fn contains(&self, point: Point) -> bool {
        (0..2).all(|i| self.low[i] <= point[i] && point[i] <= self.high[i])
    }

    /// The shorter of its sides.
    pub fn thickness(&self) -> f32 {
        (self.high[0] - self.low[0]).min(self.high[1] - self.low[1])
    }
}

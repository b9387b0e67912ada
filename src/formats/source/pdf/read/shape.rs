//! Points, rectangles, and the matrices that PDF moves them with.

#[derive(Clone, Copy, Debug, Default)]
pub struct Area {
    pub left: f32,
    pub bottom: f32,
    pub right: f32,
    pub top: f32,
}

pub type Point = [f32; 2];
pub type Matrix = [f32; 6];
pub const IDENTITY: Matrix = [1.0, 0.0, 0.0, 1.0, 0.0, 0.0];

impl Area {
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(|[x, y]| Self { left: x, bottom: y, right: x, top: y }).reduce(|one, other| Self {
            left: one.left.min(other.left),
            bottom: one.bottom.min(other.bottom),
            right: one.right.max(other.right),
            top: one.top.max(other.top),
        })
    }

    pub fn moved(self, by: Matrix) -> Self {
        Self::around([[self.left, self.bottom], [self.right, self.top]].map(|corner| apply(by, corner))).unwrap_or(self)
    }
}

pub fn shift(x: f32, y: f32) -> Matrix {
    [1.0, 0.0, 0.0, 1.0, x, y]
}

pub fn apply([a, b, c, d, e, f]: Matrix, [x, y]: Point) -> Point {
    [a * x + c * y + e, b * x + d * y + f]
}

/// One change of coordinates, and then the second.
pub fn then([a, b, c, d, e, f]: Matrix, second: Matrix) -> Matrix {
    let [p, q, r, s, ..] = second;
    let [e, f] = apply(second, [e, f]);
    [a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, e, f]
}

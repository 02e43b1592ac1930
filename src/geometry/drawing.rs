//! The geometry that only pictures need: directions, centring and clipping. None of it is exact.

use super::{Bounds, Point, Segment, Vector};

impl Vector {
    /// The angle from it to `other` in radians, between −π and π. `None` if either has no length.
    pub(crate) fn angle_to(self, other: Self) -> Option<f64> {
        let (from, to) = (self.unit()?, other.unit()?);
        Some(from.perpendicular().dot(to).atan2(from.dot(to)))
    }

    /// The unit vector in the same direction. The zero vector has none.
    pub(crate) fn unit(self) -> Option<Self> {
        let length = self.length();
        (length > 0.0).then(|| Self::new(self.x / length, self.y / length))
    }

    /// The vector turned a quarter turn, from the x axis towards the y axis.
    pub(crate) fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Segment {
    /// The sides of the ring through `corners`, with the one that closes it last.
    pub(crate) fn sides_of(corners: &[Point]) -> impl Iterator<Item = Self> {
        corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&v1, &v2)| Self::new(v1, v2))
    }

    /// The distance to `p` in plain floats, which is close enough for pixels.
    pub(crate) fn rough_distance_to(self, p: Point) -> f64 {
        let (a, b) = (p - self.v1, self.v2 - self.v1);
        let t = if b.dot(b) > 0.0 { a.dot(b) / b.dot(b) } else { 0.0 };
        p.distance_to(self.v1 + b * t.clamp(0.0, 1.0))
    }

    /// The point that is the fraction `t` of the way from `v1` to `v2`.
    pub fn at(self, t: f64) -> Point {
        self.v1.lerp(self.v2, t)
    }

    /// The part of the segment that is in a half-plane, if any.
    ///
    /// `depth` gives a point's signed distance into the half-plane, at any scale.
    pub fn cut(self, depth: impl Fn(Point) -> f64) -> Option<Self> {
        let Self { v1, v2 } = self;
        let (d1, d2) = (depth(v1), depth(v2));
        // Measure from the end that is nearer the cut, which keeps the digits when the other end is far.
        let cut = || {
            if d1.abs() < d2.abs() {
                v1.lerp(v2, d1 / (d1 - d2))
            } else {
                v2.lerp(v1, d2 / (d2 - d1))
            }
        };
        match (d1 >= 0.0, d2 >= 0.0) {
            (true, true) => Some(self),
            (true, false) => Some(Self::new(v1, cut())),
            (false, true) => Some(Self::new(cut(), v2)),
            (false, false) => None,
        }
    }
}

impl Bounds {
    /// The rectangle of this `size` with its middle at `centre`.
    pub(crate) fn centred(centre: Point, size: Vector) -> Self {
        Self::new(centre - size * 0.5, centre + size * 0.5)
    }

    /// The part of `segment` that is within the rectangle, if any.
    pub(crate) fn clip(self, segment: Segment) -> Option<Segment> {
        let Self { min, max } = self;
        let segment = segment.cut(|p| p.x - min.x)?;
        let segment = segment.cut(|p| max.x - p.x)?;
        let segment = segment.cut(|p| p.y - min.y)?;
        segment.cut(|p| max.y - p.y)
    }
}

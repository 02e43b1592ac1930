//! The ink round one segment, as pictures need it. None of it is exact.

use std::f64::consts::PI;

use super::{Point, Segment, Vector};

/// How far the polygon of a capsule in pixels may fall short of its round ends.
const FLATNESS_PX: f64 = 0.15;
/// The most edges that stand for one round end.
const MAX_STEPS: f64 = 256.0;

/// Every point within a radius of a segment: a rectangle with a half disc at each end.
#[derive(Clone, Copy)]
pub(crate) struct Capsule {
    segment: Segment,
    radius: f64,
    /// The step from the centre line to one of the straight sides.
    to_side: Vector,
}

impl Capsule {
    pub fn new(segment: Segment, radius: f64) -> Self {
        let along = (segment.v2 - segment.v1).unit().unwrap_or(Vector::new(1.0, 0.0));
        Self { segment, radius, to_side: along.perpendicular() * radius }
    }

    /// The corners of a convex polygon that looks like it, if it is measured in pixels.
    pub fn corners(self) -> Vec<Point> {
        // Take enough steps to stay within the flatness: a chord over the angle θ sags by about rθ²/8.
        let steps = (PI * (self.radius / (8.0 * FLATNESS_PX)).sqrt()).ceil().clamp(3.0, MAX_STEPS);
        let (sin, cos) = (PI / steps).sin_cos();
        // Leave out each end's last corner if the capsule is a disc, since the other end starts at the same place.
        let count = steps as usize + usize::from(self.segment.length() > FLATNESS_PX);
        let mut corners = Vec::with_capacity(2 * count);
        for (end, mut spoke) in [(self.segment.v1, self.to_side), (self.segment.v2, -self.to_side)]
        {
            for _ in 0..count {
                corners.push(end + spoke);
                spoke = spoke * cos + spoke.perpendicular() * sin;
            }
        }
        corners
    }

    /// The least and the greatest y that it has at `x`, if it reaches that far.
    #[inline]
    pub fn span_at(self, x: f64) -> Option<(f64, f64)> {
        let Self { segment: Segment { v1, v2 }, radius, to_side } = self;
        let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
        for end in [v1, v2] {
            let across = (x - end.x).abs();
            if across <= radius {
                let half = ((radius - across) * (radius + across)).sqrt();
                (low, high) = (low.min(end.y - half), high.max(end.y + half));
            }
        }
        for start in [v1 + to_side, v1 - to_side] {
            let t = (x - start.x) / (v2.x - v1.x);
            if (0.0..=1.0).contains(&t) {
                let y = start.y + t * (v2.y - v1.y);
                (low, high) = (low.min(y), high.max(y));
            }
        }
        (low <= high).then_some((low, high))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn its_corners_and_the_ends_of_its_spans_are_one_radius_from_the_segment() {
        let mut random = fastrand::Rng::with_seed(4);
        for _ in 0..300 {
            let mut point = || Point::new(random.i8(0..4).into(), random.i8(0..4).into());
            let (segment, x) = (Segment::new(point(), point()), point().x + 0.3);
            let capsule = Capsule::new(segment, 1.5);
            let span = capsule.span_at(x);
            let bounds = segment.bounds().grown(1.5);
            assert_eq!(span.is_some(), (bounds.min.x..=bounds.max.x).contains(&x));
            let ends = span.into_iter().flat_map(|(low, high)| [low, high]);
            for p in ends.map(|y| Point::new(x, y)).chain(capsule.corners()) {
                assert!((segment.rough_distance_to(p) - 1.5).abs() < 1e-9, "{segment:?} {p:?}");
            }
        }
    }
}

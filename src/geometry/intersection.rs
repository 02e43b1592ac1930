//! Whether two segments cross, from the signs of four cross products, and how near they come if not.

use std::cmp::Ordering;

use super::estimate::Estimate;
use super::number::{Exact, Number, NumberVector};
use super::{Bounds, Distance, Point, Reach, Segment};

/// b × a, where b = v₂ − v₁ and a = P − v₁.
#[inline]
fn cross_product<N: Number>(segment: Segment, p: Point) -> N {
    let v1 = NumberVector::<N>::to(segment.v1);
    let (a, b) = (NumberVector::to(p).minus(&v1), NumberVector::to(segment.v2).minus(&v1));
    b.x * a.y - b.y * a.x
}

impl Segment {
    /// The sign of b × a, which says on which side of the segment's line `p` is. `Equal` is on it.
    #[inline]
    pub fn side_of(self, p: Point) -> Ordering {
        let estimated = cross_product::<Estimate>(self, p).compare(&Estimate::of(0.0));
        estimated.unwrap_or_else(|_| cross_product::<Exact>(self, p).cmp(&Exact::of(0.0)))
    }

    /// Whether `other` has one end strictly on each side of this segment's line.
    #[inline]
    pub fn separates_ends_of(self, other: Self) -> bool {
        let side = self.side_of(other.v1);
        side.is_ne() && self.side_of(other.v2) == side.reverse()
    }

    /// Whether each passes through the other. An end that only rests on the other is no crossing.
    #[inline]
    pub fn crosses(self, other: Self) -> bool {
        self.separates_ends_of(other) && other.separates_ends_of(self)
    }

    /// The distance from each of the four ends to the other segment. Those of `self` come first.
    pub fn end_distances(self, other: Self) -> [Distance; 4] {
        [(other, self.v1), (other, self.v2), (self, other.v1), (self, other.v2)]
            .map(|(segment, end)| Distance::new(segment, end))
    }

    /// Whether the two come within `reach` of each other.
    ///
    /// Segments that do not cross are nearest at an end of one of them.
    pub fn meets(self, other: Self, reach: Reach) -> bool {
        self.crosses(other)
            || self.end_distances(other).iter().any(|distance| distance.is_in_reach(reach))
    }

    /// Whether the segment has a point in the rectangle, or on its border.
    #[inline]
    pub fn touches_box(self, bounds: Bounds) -> bool {
        if !self.bounds().overlaps(bounds) {
            return false;
        }
        // Test the box's diagonal that lies across the line, which misses the box only if both ends are on one side.
        let Bounds { min, max } = bounds;
        let is_rising = (self.v1.x < self.v2.x) == (self.v1.y < self.v2.y);
        let [first, second] = if is_rising {
            [Point::new(min.x, max.y), Point::new(max.x, min.y)]
        } else {
            [min, max]
        };
        let side = self.side_of(first);
        side.is_eq() || self.side_of(second) != side
    }
}

/// The numbers that pictures and formulas show.
impl Segment {
    /// The `f64` nearest to b × a, for the point `p`.
    pub fn cross_product(self, p: Point) -> f64 {
        super::number::rounded(&cross_product(self, p))
    }

    /// The point at which it crosses `other`, close enough for painting. They must cross.
    pub fn crossing_point(self, other: Self) -> Point {
        let [from, to] = [self.v1, self.v2].map(|end| cross_product::<f64>(other, end).abs());
        self.at(if from + to > 0.0 { from / (from + to) } else { 0.5 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn segment(v1: (f64, f64), v2: (f64, f64)) -> Segment {
        Segment::new(v1.into(), v2.into())
    }

    #[test]
    fn an_end_that_rests_on_a_segment_meets_it_without_crossing() {
        let (slope, no_ink) = (segment((0.0, 0.0), (6.0, 2.0)), Reach::of_ink(0.0));
        for (y, crosses, meets) in
            [(1_f64.next_down(), true, true), (1.0, false, true), (1_f64.next_up(), false, false)]
        {
            let post = segment((3.0, 5.0), (3.0, y));
            assert_eq!((slope.crosses(post), slope.meets(post, no_ink)), (crosses, meets), "{y}");
        }
    }

    #[test]
    fn a_segment_touches_a_box_just_when_it_meets_a_side_or_is_inside() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut point = || Point::new(random.i8(0..6).into(), random.i8(0..6).into());
        for _ in 0..3000 {
            let (line, bounds) = (Segment::new(point(), point()), Bounds::new(point(), point()));
            let corners = bounds.corners();
            let meets_side = |side: usize| {
                line.meets(Segment::new(corners[side], corners[(side + 1) % 4]), Reach::of_ink(0.0))
            };
            let right = bounds.contains(line.v1) || (0..4).any(meets_side);
            assert_eq!(line.touches_box(bounds), right, "{line:?} {bounds:?}");
        }
    }
}

//! The red point: where an edge crosses the scanline, the vertical line through P.

use std::cmp::Ordering;

use super::estimate::Estimate;
use super::number::{Exact, Number, rounded};
use super::{Point, Segment};

/// Whether a vertex at `x` counts as being on the left of the scanline at `scan_x`.
///
/// This is the half-open rule, on which every crossing test rests. A vertex that is exactly on the
/// scanline is on its left, so of two edges that pass through it, just one crosses.
#[inline]
pub(crate) fn is_left_of_scanline(x: f64, scan_x: f64) -> bool {
    x <= scan_x
}

impl Segment {
    /// +1 if the edge crosses the scanline at `scan_x` rightward, −1 if leftward, or else 0.
    #[inline]
    pub fn crossing_direction(self, scan_x: f64) -> i64 {
        i64::from(is_left_of_scanline(self.v1.x, scan_x))
            - i64::from(is_left_of_scanline(self.v2.x, scan_x))
    }

    /// Whether the edge has one end on each side of the scanline at `scan_x`.
    ///
    /// That is, whether `scan_x` is in its band: left x ≤ `scan_x` < right x.
    #[inline]
    pub fn crosses_scanline(self, scan_x: f64) -> bool {
        self.crossing_direction(scan_x) != 0
    }

    /// Whether both ends have the same x. Such an edge has no gradient, and crosses no scanline.
    #[inline]
    pub fn is_vertical(self) -> bool {
        self.v1.x == self.v2.x
    }

    /// Whether v₁ is to the left of v₂.
    #[inline]
    pub fn runs_rightward(self) -> bool {
        self.v1.x < self.v2.x
    }

    /// The same edge with its left end first.
    pub fn rightward(self) -> Self {
        if self.runs_rightward() { self } else { self.reversed() }
    }

    /// What the edge adds to the winding number round `p`, or `None` if `p` is on the edge.
    ///
    /// It is +1 if the edge passes rightward below `p`, −1 if leftward, and otherwise 0.
    #[inline]
    pub fn winding_round(self, p: Point) -> Option<i64> {
        let direction = self.crossing_direction(p.x);
        // Outside the edge's box, compare `p` with the height of one end, since both are on the same side.
        if !self.bounds().contains(p) {
            return Some(direction * i64::from(self.v1.y < p.y));
        }
        // Take P's side from the sign of b × a, unless its two terms so nearly cancel that the sign is in doubt.
        let (a, b) = (p - self.v1, self.v2 - self.v1);
        let (first, second) = (b.x * a.y, b.y * a.x);
        let error = 4.0 * f64::EPSILON * (first.abs() + second.abs()) + f64::MIN_POSITIVE;
        if (first - second).abs() > error {
            let is_below_p = (first > second) == self.runs_rightward();
            return Some(direction * i64::from(is_below_p));
        }
        self.winding_round_close_point(p)
    }

    /// [`Self::winding_round`] for a `p` in the edge's box that plain floats cannot place.
    #[cold]
    fn winding_round_close_point(self, p: Point) -> Option<i64> {
        if p == self.v1 || p == self.v2 {
            return None;
        }
        // Compare exactly. A vertical edge has no crossing and gives `None`, since a point in its box is on it.
        match Crossing::extended(self, p.x)?.compare_to_height(p.y) {
            Ordering::Less => Some(self.crossing_direction(p.x)),
            Ordering::Equal => None,
            Ordering::Greater => Some(0),
        }
    }
}

/// m = (y₂ − y₁) / (x₂ − x₁).
fn gradient<N: Number>(Segment { v1, v2 }: Segment) -> N {
    (N::of(v2.y) - N::of(v1.y)) / (N::of(v2.x) - N::of(v1.x))
}

/// y = m (x − x₁) + y₁: the height of the edge's line at `x`.
fn height<N: Number>(segment: Segment, x: f64) -> N {
    let m: N = gradient(segment);
    m * (N::of(x) - N::of(segment.v1.x)) + N::of(segment.v1.y)
}

/// The point where the line of an edge meets a scanline. Its height compares exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Crossing {
    segment: Segment,
    x: f64,
    y: Estimate,
}

impl Crossing {
    /// The edge's red point on the scanline at `x`, if it has one.
    #[inline]
    pub fn new(segment: Segment, x: f64) -> Option<Self> {
        if segment.crosses_scanline(x) { Self::extended(segment, x) } else { None }
    }

    /// Where the edge would meet the scanline if it had no ends. A vertical one never would.
    pub fn extended(segment: Segment, x: f64) -> Option<Self> {
        (!segment.is_vertical()).then(|| Self { segment, x, y: height(segment, x) })
    }

    /// Compares this point's height with `y`. It is `Less` when the point is below.
    pub fn compare_to_height(&self, y: f64) -> Ordering {
        let estimated = self.y.compare(&Estimate::of(y));
        estimated.unwrap_or_else(|_| self.exact_y().cmp(&Exact::of(y)))
    }

    /// Compares the heights of two points. It is `Less` when this one is below `other`.
    pub fn compare(&self, other: &Self) -> Ordering {
        self.y.compare(&other.y).unwrap_or_else(|_| self.exact_y().cmp(&other.exact_y()))
    }

    /// The `f64` nearest to the true height.
    pub fn y(&self) -> f64 {
        rounded(&self.exact_y())
    }

    /// The height of the crossing, with no rounding.
    fn exact_y(&self) -> Exact {
        height(self.segment, self.x)
    }
}

/// The numbers that pictures and formulas show.
impl Crossing {
    /// The `f64` nearest to the edge's gradient m.
    pub fn gradient(&self) -> f64 {
        rounded(&gradient(self.segment))
    }

    /// The height to a dozen digits, which is quicker than [`Self::y`] and enough for painting.
    pub fn approximate_y(&self) -> f64 {
        self.y.if_precise().unwrap_or_else(|| self.y())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edge(v1: (f64, f64), v2: (f64, f64)) -> Segment {
        Segment::new(v1.into(), v2.into())
    }

    #[test]
    fn a_band_has_its_left_end_and_not_its_right() {
        let rightward = edge((1.0, 0.0), (3.0, 5.0));
        for (x, direction) in [(1_f64.next_down(), 0), (1.0, 1), (3_f64.next_down(), 1), (3.0, 0)] {
            assert_eq!(rightward.crossing_direction(x), direction, "{x}");
            assert_eq!(rightward.reversed().crossing_direction(x), -direction, "{x}");
        }
        assert_eq!(Crossing::new(edge((1.0, 0.0), (1.0, 5.0)), 1.0), None);
    }

    #[test]
    fn a_height_that_no_float_holds_is_compared_exactly() {
        let third = Crossing::new(edge((0.0, 0.0), (3.0, 1.0)), 1.0).unwrap();
        assert_eq!(third.y(), 1.0 / 3.0);
        assert_eq!(third.compare_to_height(third.y()), Ordering::Greater);
        assert_eq!(third.compare_to_height(third.y().next_up()), Ordering::Less);

        let same = Crossing::new(edge((-2.0, -1.0), (7.0, 3.0)), 1.0).unwrap();
        assert_eq!(third.compare(&same), Ordering::Equal);
    }

    #[test]
    fn only_an_edge_below_p_winds_round_it() {
        let slope = edge((0.0, 0.0), (4.0, 4.0));
        for (p, winding) in [
            ((2.0, 9.0), Some(1)),
            ((2.0, 3.0), Some(1)),
            ((2.0, 2.0), None),
            ((4.0, 4.0), None),
            ((2.0, 1.0), Some(0)),
            ((4.0, 9.0), Some(0)),
        ] {
            assert_eq!(slope.winding_round(p.into()), winding, "{p:?}");
        }
        assert_eq!(edge((1.0, 0.0), (1.0, 5.0)).winding_round(Point::new(1.0, 2.0)), None);
    }
}

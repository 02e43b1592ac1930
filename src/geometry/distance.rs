//! Point-to-segment distances that compare exactly, by their squares, with no square root.

use std::cmp::Ordering;

use super::estimate::Estimate;
use super::number::{Exact, Number, NumberVector};
use super::projection::{ProjectionTerms, projection_steps};
use super::{Case, Point, Reach, Segment};

/// The distance from a point to a segment. It keeps its inputs, to settle a close comparison.
///
/// A comparison tries three things in turn, each slower and surer than the last: plain floats with
/// a static error bound, floats with a running error bound, and fractions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Distance {
    segment: Segment,
    p: Point,
    squared: Estimate,
}

impl Distance {
    /// Measures from `p` to the closest point of `segment`.
    #[inline]
    pub fn new(segment: Segment, p: Point) -> Self {
        Self { segment, p, squared: roughly_squared(segment, p) }
    }

    /// Compares two distances exactly.
    #[inline]
    pub fn compare(&self, other: &Self) -> Ordering {
        self.squared.compare(&other.squared).unwrap_or_else(|_| self.compare_closely(other))
    }

    /// [`Self::compare`] for two distances that plain floats cannot tell apart.
    #[cold]
    fn compare_closely(&self, other: &Self) -> Ordering {
        if let Ok(order) = self.closely_squared().compare(&other.closely_squared()) {
            return order;
        }
        // Settle a tie at a shared corner or border at once, since those are routine and need no big numbers.
        let (ours, theirs) = (self.closest_feature(), other.closest_feature());
        if self.p == other.p && (ours == theirs || ours == theirs.reversed()) {
            return Ordering::Equal;
        }
        self.exactly_squared().cmp(&other.exactly_squared())
    }

    /// The end that is closest to P, as a segment of no length, or else the whole segment.
    fn closest_feature(&self) -> Segment {
        let Segment { v1, v2 } = self.segment;
        match self.case() {
            Case::Point | Case::Start => Segment::new(v1, v1),
            Case::End => Segment::new(v2, v2),
            Case::Interior => self.segment,
        }
    }

    /// An upper bound on d².
    #[inline]
    pub fn squared_upper_bound(&self) -> f64 {
        self.squared.upper_bound()
    }

    /// Whether d² ≤ radius². Nothing is within a radius that is negative or NaN.
    #[inline]
    pub fn is_within(&self, radius: f64) -> bool {
        self.is_in_reach(Reach::of_click(0.0, radius))
    }

    /// Whether P is on the ink of a segment of this `width`. At width 0 there is no ink.
    #[inline]
    pub fn is_on_ink(&self, width: f64) -> bool {
        width > 0.0 && self.is_in_reach(Reach::of_ink(width))
    }

    /// Whether d² ≤ reach².
    #[inline]
    pub fn is_in_reach(&self, reach: Reach) -> bool {
        if let Some(answer) = reach.all_or_nothing() {
            return answer;
        }
        match self.squared.compare(&reach.squared()) {
            Ok(order) => order.is_le(),
            Err(_) => self.is_narrowly_in_reach(reach),
        }
    }

    /// [`Self::is_in_reach`] for a reach that plain floats cannot tell from the distance.
    #[cold]
    fn is_narrowly_in_reach(&self, reach: Reach) -> bool {
        let estimated = self.closely_squared().compare(&reach.squared());
        estimated.unwrap_or_else(|_| self.exactly_squared().cmp(&reach.squared())).is_le()
    }

    /// Which part of the segment is closest to P.
    pub fn case(&self) -> Case {
        let estimated = projection_steps::<Estimate>(self.segment, self.p).map(|steps| steps.case);
        estimated.unwrap_or_else(|_| {
            let Ok(steps) = projection_steps::<Exact>(self.segment, self.p);
            steps.case
        })
    }

    /// Whether P is exactly on the segment.
    pub fn is_zero(&self) -> bool {
        self.is_within(0.0)
    }

    /// The square of the distance, with a static error bound.
    pub(super) fn estimated_square(&self) -> Estimate {
        self.squared
    }

    /// The square of the distance, with a running error bound.
    fn closely_squared(&self) -> Estimate {
        if self.p == self.segment.v1 || self.p == self.segment.v2 {
            return Estimate::of(0.0);
        }
        squared_distance(self.segment, self.p).unwrap_or(self.squared)
    }

    /// The square of the distance, with no rounding.
    pub(super) fn exactly_squared(&self) -> Exact {
        let Ok(squared) = squared_distance(self.segment, self.p);
        squared
    }
}

/// d² in plain floats, with a static error bound: one that follows from the sizes of a and b alone.
///
/// Rounding moves the closest point along the segment by less than 5ε‖a‖, whichever case it leads
/// to, and working out d adds less than ε(‖a‖ + 2‖b‖). If anything overflows, so does the bound.
#[inline]
fn roughly_squared(segment: Segment, p: Point) -> Estimate {
    /// A floor for the error bound, to cover a segment so short that b·b underflows.
    const TINY: f64 = 1e-150;
    let Ok(ProjectionTerms { a, b, d, .. }) = projection_steps::<f64>(segment, p);
    let size = |vector: &NumberVector<f64>| vector.x.abs() + vector.y.abs();
    let error_in_d = 16.0 * f64::EPSILON * (size(&a) + size(&b)) + TINY;
    Estimate::rounded(d.dot(&d), (2.0 * size(&d) + error_in_d) * error_in_d)
}

/// d², from `p` to the closest point of `segment`.
#[inline]
fn squared_distance<N: Number>(segment: Segment, p: Point) -> Result<N, N::Doubt> {
    let d = projection_steps::<N>(segment, p)?.d;
    Ok(d.dot(&d))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn distance(v1: (f64, f64), v2: (f64, f64), p: (f64, f64)) -> Distance {
        Distance::new(Segment::new(v1.into(), v2.into()), p.into())
    }

    #[test]
    fn the_radius_itself_is_in_reach_and_the_float_below_it_is_not() {
        let five = distance((0.0, 0.0), (40.0, 30.0), (17.0, 19.0));
        assert!(five.is_within(5.0) && five.is_within(f64::INFINITY));
        assert!(!five.is_within(5_f64.next_down()));
        assert!(!five.is_within(-5.0) && !five.is_within(f64::NAN));
    }

    #[test]
    fn equal_distances_tie_however_they_are_measured() {
        let to_a_side = distance((0.0, 0.0), (40.0, 30.0), (17.0, 19.0));
        let to_an_end = distance((20.0, 23.0), (90.0, 90.0), (17.0, 19.0));
        assert_eq!((to_a_side.case(), to_an_end.case()), (Case::Interior, Case::Start));
        assert_eq!(to_a_side.compare(&to_an_end), Ordering::Equal);
    }

    #[test]
    fn the_static_bound_holds_at_every_scale() {
        let mut random = fastrand::Rng::with_seed(1);
        let scales = [1.0, 1e15, 1e-7, 1e-149, 1e-155, 1e-170, 1e-310];
        for _ in 0..6000 {
            let mut point = |scale: f64| Point::new(random.f64() * scale, random.f64() * scale);
            let (v1, step, aside) = (point(1.0), point(1.0), point(1.0));
            let [of_v1, of_step, of_aside] = [(); 3].map(|()| random.choice(scales).unwrap());
            let scaled = |point: Point, by: f64| (point - Point::default()) * by;
            let v1 = Point::default() + scaled(v1, of_v1);
            let segment = Segment::new(v1, v1 + scaled(step, of_step));
            let t = random.choice([0.0, 1.0, 0.3, -2.0, 1e200]).unwrap();
            let p = v1.lerp(segment.v2, t) + scaled(aside, of_aside);

            let distance = Distance::new(segment, p);
            assert!(distance.squared.allows(&distance.exactly_squared()), "{distance:?}");
        }
    }

    #[test]
    fn a_distance_whose_square_underflows_is_not_zero() {
        assert!(!distance((0.0, 0.0), (1.0, 0.0), (0.5, 1e-200)).is_zero());
        assert!(distance((0.0, 0.0), (1.0, 0.0), (0.5, 0.0)).is_zero());
    }
}

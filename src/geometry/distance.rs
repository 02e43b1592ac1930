//! Distances that compare exactly, by their squares, with no square root.

use std::cmp::Ordering;

use super::estimate::Estimate;
use super::number::{Exact, Number};
use super::projection::steps;
use super::{Case, Point, Segment};

/// The distance from a point to a segment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Distance {
    segment: Segment,
    p: Point,
    squared: Estimate,
}

impl Distance {
    pub fn new(segment: Segment, p: Point) -> Self {
        let squared = squared(segment, p).unwrap_or(Estimate::UNKNOWN);
        Self { segment, p, squared }
    }

    pub fn compare(&self, other: &Self) -> Ordering {
        let estimated = self.squared.compare(&other.squared);
        estimated.unwrap_or_else(|_| self.exactly_squared().cmp(&other.exactly_squared()))
    }

    /// Whether d² ≤ radius². Nothing is within a radius that is negative or NaN.
    pub fn is_within(&self, radius: f64) -> bool {
        if !(0.0..f64::INFINITY).contains(&radius) {
            return radius == f64::INFINITY;
        }
        let estimated = self.squared.compare(&square(radius));
        estimated.unwrap_or_else(|_| self.exactly_squared().cmp(&square(radius))).is_le()
    }

    pub fn case(&self) -> Case {
        let estimated = steps::<Estimate>(self.segment, self.p).map(|steps| steps.case);
        estimated.unwrap_or_else(|_| {
            let Ok(steps) = steps::<Exact>(self.segment, self.p);
            steps.case
        })
    }

    pub fn is_zero(&self) -> bool {
        self.is_within(0.0)
    }

    fn exactly_squared(&self) -> Exact {
        let Ok(squared) = squared(self.segment, self.p);
        squared
    }
}

fn squared<N: Number>(segment: Segment, p: Point) -> Result<N, N::Doubt> {
    let d = steps::<N>(segment, p)?.d;
    Ok(d.dot(&d))
}

fn square<N: Number>(radius: f64) -> N {
    N::of(radius) * N::of(radius)
}

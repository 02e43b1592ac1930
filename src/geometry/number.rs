//! The trait that the formulas are written over, and its exact implementation.

use std::cmp::Ordering;
use std::convert::Infallible;
use std::ops::{Add, Div, Mul, Sub};

use super::{Point, Vector};

/// A kind of arithmetic in which a formula can be worked.
pub(super) trait Number:
    Clone + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    /// What a comparison returns when it cannot decide.
    type Doubt;

    /// Converts a finite `f64`, with no error.
    fn of(value: f64) -> Self;

    /// Compares the true values, if they can be told apart or known to be equal.
    fn compare(&self, other: &Self) -> Result<Ordering, Self::Doubt>;
}

/// Plain floats, whose comparisons can be wrong. The caller must allow for the error of the result.
impl Number for f64 {
    type Doubt = Infallible;

    #[inline]
    fn of(value: f64) -> Self {
        value
    }

    #[inline]
    fn compare(&self, other: &Self) -> Result<Ordering, Infallible> {
        Ok(self.partial_cmp(other).unwrap_or(Ordering::Greater))
    }
}

/// A fraction of two integers of any size. Every finite `f64` is one.
pub(super) type Exact = dashu_ratio::Relaxed;

impl Number for Exact {
    type Doubt = Infallible;

    fn of(value: f64) -> Self {
        Self::try_from(value).expect("scenes and queries are checked to be finite")
    }

    fn compare(&self, other: &Self) -> Result<Ordering, Infallible> {
        Ok(self.cmp(other))
    }
}

/// The finite `f64` that is nearest to `number`.
pub(super) fn rounded(number: &Exact) -> f64 {
    number.to_f64().value().clamp(f64::MIN, f64::MAX)
}

/// A vector of any kind of [`Number`].
#[derive(Clone)]
pub(super) struct NumberVector<N> {
    pub x: N,
    pub y: N,
}

impl<N: Number> NumberVector<N> {
    /// The vector from the origin to `point`.
    #[inline]
    pub fn to(point: Point) -> Self {
        Self { x: N::of(point.x), y: N::of(point.y) }
    }

    pub fn plus(&self, other: &Self) -> Self {
        Self { x: self.x.clone() + other.x.clone(), y: self.y.clone() + other.y.clone() }
    }

    #[inline]
    pub fn minus(&self, other: &Self) -> Self {
        Self { x: self.x.clone() - other.x.clone(), y: self.y.clone() - other.y.clone() }
    }

    /// The vector scaled by `factor`.
    #[inline]
    pub fn times(&self, factor: &N) -> Self {
        Self { x: self.x.clone() * factor.clone(), y: self.y.clone() * factor.clone() }
    }

    #[inline]
    pub fn dot(&self, other: &Self) -> N {
        self.x.clone() * other.x.clone() + self.y.clone() * other.y.clone()
    }
}

impl NumberVector<Exact> {
    /// The nearest vector of floats.
    pub fn rounded(&self) -> Vector {
        Vector::new(rounded(&self.x), rounded(&self.y))
    }

    /// The nearest point of floats to the vector's tip.
    pub fn rounded_point(&self) -> Point {
        Point::new(rounded(&self.x), rounded(&self.y))
    }
}

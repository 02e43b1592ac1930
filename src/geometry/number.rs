//! What the formulas ask of a number, and the kind of number that always knows.

use std::cmp::Ordering;
use std::convert::Infallible;
use std::ops::{Add, Div, Mul, Sub};

use super::{Point, Vector};

/// Arithmetic whose comparisons are right, or else admit to being in doubt.
pub(super) trait Number:
    Clone + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    type Doubt;

    /// The number that `value`, which must be finite, stands for.
    fn of(value: f64) -> Self;

    fn compare(&self, other: &Self) -> Result<Ordering, Self::Doubt>;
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
pub(super) struct VectorOf<N> {
    x: N,
    y: N,
}

impl<N: Number> VectorOf<N> {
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

    #[inline]
    pub fn times(&self, factor: &N) -> Self {
        Self { x: self.x.clone() * factor.clone(), y: self.y.clone() * factor.clone() }
    }

    #[inline]
    pub fn dot(&self, other: &Self) -> N {
        self.x.clone() * other.x.clone() + self.y.clone() * other.y.clone()
    }
}

impl VectorOf<Exact> {
    pub fn rounded(&self) -> Vector {
        Vector::new(rounded(&self.x), rounded(&self.y))
    }

    pub fn rounded_point(&self) -> Point {
        Point::new(rounded(&self.x), rounded(&self.y))
    }
}

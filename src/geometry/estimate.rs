//! Floating-point arithmetic with a running error bound.

use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Sub};

#[cfg(test)]
use super::number::Exact;
use super::number::Number;

/// A float that is within `error` of the true result.
///
/// Overflow makes the error infinite or NaN, and every comparison is then in doubt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Estimate {
    value: f64,
    error: f64,
}

/// The answer of a comparison whose estimates are too close to tell apart.
pub(super) struct Doubt;

/// An upper bound on what a product or quotient loses by falling below the normal floats.
const UNDERFLOW: f64 = f64::MIN_POSITIVE;

impl Estimate {
    /// An estimate that could be any number.
    const UNKNOWN: Self = Self { value: 0.0, error: f64::INFINITY };

    /// The estimate for the result `value` of one float operation.
    ///
    /// `inherited` is the error that its inputs bring, to which the operation's own rounding is
    /// added.
    #[inline]
    pub fn rounded(value: f64, inherited: f64) -> Self {
        Self { value, error: inherited + value.abs() * f64::EPSILON }
    }

    /// Whether `exact` is within the error. An error that is not finite allows any number.
    #[cfg(test)]
    pub fn allows(self, exact: &Exact) -> bool {
        if !self.error.is_finite() {
            return true;
        }
        let (value, error) = (Exact::of(self.value), Exact::of(self.error));
        (value.clone() - error.clone()..=value + error).contains(exact)
    }

    /// Whether the true result is certainly zero.
    fn is_exactly_zero(self) -> bool {
        self.value == 0.0 && self.error == 0.0
    }

    /// Whether the true result certainly has the sign of the value.
    ///
    /// The error is itself worked out in floats, so it is doubled before it is trusted.
    fn is_clear_of_zero(self) -> bool {
        self.value.abs() > 2.0 * self.error
    }

    /// An upper bound on the true result.
    #[inline]
    pub fn upper_bound(self) -> f64 {
        // Add the error three times, which covers the rounding of this sum too, since an error is at least one rounding.
        (self.value + 3.0 * self.error).min(f64::INFINITY)
    }

    /// The value, if it is right to a dozen digits.
    pub fn if_precise(self) -> Option<f64> {
        (self.value.is_finite() && self.error <= self.value.abs() * 1e-12).then_some(self.value)
    }
}

impl Number for Estimate {
    type Doubt = Doubt;

    #[inline]
    fn of(value: f64) -> Self {
        Self { value, error: 0.0 }
    }

    #[inline]
    fn compare(&self, other: &Self) -> Result<Ordering, Doubt> {
        let difference = *self - *other;
        if difference.is_clear_of_zero() {
            Ok(difference.value.total_cmp(&0.0))
        } else if difference.is_exactly_zero() {
            Ok(Ordering::Equal)
        } else {
            Err(Doubt)
        }
    }
}

impl Add for Estimate {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::rounded(self.value + other.value, self.error + other.error)
    }
}

impl Sub for Estimate {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::rounded(self.value - other.value, self.error + other.error)
    }
}

impl Mul for Estimate {
    type Output = Self;
    #[inline]
    fn mul(self, other: Self) -> Self {
        if self.is_exactly_zero() || other.is_exactly_zero() {
            return Self::of(0.0);
        }
        let inherited = self.value.abs() * other.error
            + other.value.abs() * self.error
            + self.error * other.error;
        Self::rounded(self.value * other.value, inherited + UNDERFLOW)
    }
}

impl Div for Estimate {
    type Output = Self;
    #[inline]
    fn div(self, divisor: Self) -> Self {
        if !divisor.is_clear_of_zero() {
            return Self::UNKNOWN;
        }
        if self.is_exactly_zero() {
            return self;
        }
        let value = self.value / divisor.value;
        let least_divisor = divisor.value.abs() - divisor.error;
        let inherited = (self.error + value.abs() * divisor.error + UNDERFLOW) / least_divisor;
        Self::rounded(value, inherited + UNDERFLOW)
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// One result, worked out both ways.
    type Both = (Estimate, Exact);

    /// A float of about `scale`, often a neighbour of a small multiple, so that sums cancel.
    fn input(random: &mut Rng, scale: f64) -> Both {
        let multiple = f64::from(random.i8(-3..=3)) * scale;
        let choices = [multiple, multiple.next_up(), multiple * 0.1, random.f64() * scale];
        let value = random.choice(choices).unwrap();
        (Estimate::of(value), Exact::of(value))
    }

    /// A random formula, `depth` operations deep.
    fn formula(random: &mut Rng, scale: f64, depth: u8) -> Both {
        if depth == 0 {
            return input(random, scale);
        }
        let (a, exact_a) = formula(random, scale, depth - 1);
        let (b, exact_b) = formula(random, scale, depth - 1);
        match random.u8(..4) {
            0 => (a + b, exact_a + exact_b),
            1 => (a * b, exact_a * exact_b),
            2 if !exact_b.is_zero() => (a / b, exact_a / exact_b),
            _ => (a - b, exact_a - exact_b),
        }
    }

    /// Formulas on inputs from the subnormal to a scene's limit, and on ones that overflow.
    fn formulas(seed: u64) -> Vec<Both> {
        let mut random = Rng::with_seed(seed);
        let mut formulas = Vec::new();
        for scale in [1.0, 0.1, 1e15, 1e-158, 1e-310, 1e150] {
            for depth in [1, 2, 3] {
                formulas.extend((0..300).map(|_| formula(&mut random, scale, depth)));
            }
        }
        formulas
    }

    #[test]
    fn the_true_value_is_within_the_error() {
        let mut bounded = 0;
        for (estimate, exact) in formulas(1) {
            assert!(estimate.allows(&exact), "{estimate:?} misses {exact}");
            bounded += usize::from(estimate.error.is_finite());
            let bound = estimate.upper_bound();
            assert!(bound == f64::INFINITY || exact <= Exact::of(bound), "{estimate:?}");
        }
        assert!(bounded > 4000, "most of the estimates should have a bound: {bounded}");
    }

    #[test]
    fn a_comparison_is_right_or_in_doubt() {
        let (mut decided, mut in_doubt) = (0, 0);
        for ((a, exact_a), (b, exact_b)) in formulas(2).into_iter().zip(formulas(3)) {
            match a.compare(&b) {
                Ok(order) => {
                    assert_eq!(order, exact_a.cmp(&exact_b), "{a:?} against {b:?}");
                    decided += 1;
                }
                Err(Doubt) => in_doubt += 1,
            }
        }
        assert!(decided > 3000 && in_doubt > 100, "{decided} decided, {in_doubt} in doubt");
    }
}

//! The gap from P to a shape's ink, d − w/2, compared exactly by squaring twice.

use std::cmp::Ordering;

use super::Distance;
use super::closest::Measure;
use super::number::Number;

/// The distance from a point to the edge of the ink round a segment. It is negative on the ink.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gap {
    /// The distance to the centre line.
    pub distance: Distance,
    pub width: f64,
}

impl Measure for Gap {
    #[inline]
    fn compare(&self, other: &Self) -> Ordering {
        if self.width == other.width {
            self.distance.compare(&other.distance)
        } else if self.width > other.width {
            self.compare_to_thinner(other)
        } else {
            other.compare_to_thinner(self).reverse()
        }
    }
}

impl Gap {
    /// Compares this gap with one to thinner ink: in floats if they can tell, and else in fractions.
    fn compare_to_thinner(&self, other: &Self) -> Ordering {
        let (ours, theirs, widths) = (&self.distance, &other.distance, [self.width, other.width]);
        compare_gaps([ours.estimated_square(), theirs.estimated_square()], widths).unwrap_or_else(
            |_| {
                let Ok(order) =
                    compare_gaps([ours.exactly_squared(), theirs.exactly_squared()], widths);
                order
            },
        )
    }
}

/// Compares d₁ − w₁/2 with d₂ − w₂/2, given d₁² and d₂², where w₁ > w₂.
///
/// With k = (w₁ − w₂)/2, that is d₁ against d₂ + k. Squared, it is d₁² − d₂² − k² against 2kd₂.
/// The right side is not negative, so either the left is, or both can be squared again.
fn compare_gaps<N: Number>(
    [d1_squared, d2_squared]: [N; 2],
    [w1, w2]: [f64; 2],
) -> Result<Ordering, N::Doubt> {
    let k = (N::of(w1) - N::of(w2)) * N::of(0.5);
    let k_squared = k.clone() * k;
    let left = d1_squared - d2_squared.clone() - k_squared.clone();
    if left.compare(&N::of(0.0))?.is_lt() {
        return Ok(Ordering::Less);
    }
    (left.clone() * left).compare(&(N::of(4.0) * k_squared * d2_squared))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Point, Segment};

    /// The gap from the origin to a dot of this width.
    fn gap(dot: (f64, f64), width: f64) -> Gap {
        let distance = Distance::new(Segment::new(dot.into(), dot.into()), Point::default());
        Gap { distance, width }
    }

    #[test]
    fn equal_gaps_tie_and_one_float_of_width_breaks_the_tie() {
        let thin = gap((0.0, 2.0), 1.0);
        assert_eq!(gap((3.0, 4.0), 7.0).compare(&thin), Ordering::Equal);
        assert_eq!(gap((3.0, 4.0), 7_f64.next_up()).compare(&thin), Ordering::Less);
        assert_eq!(thin.compare(&gap((3.0, 4.0), 7_f64.next_down())), Ordering::Less);
    }
}

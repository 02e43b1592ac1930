//! Round numbers for grid lines, axis ticks and snapping.

use super::Point;

/// A round spacing: 1, 2 or 5 times a power of ten. Its multiples are the lines of a grid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TickStep {
    digit: f64,
    exponent: i32,
}

impl TickStep {
    /// The spacing of the grid lines that are drawn and snapped to, at this zoom.
    ///
    /// It is never 2 times a power of ten, so that zooming in never takes a line away.
    pub fn visible(units_per_px: f64) -> Self {
        Self::at_least(14.0 * units_per_px, &[1.0, 5.0])
    }

    /// The smallest round spacing of at least `room`. Axes are numbered at such a spacing.
    pub fn numbered(room: f64) -> Self {
        Self::at_least(room, &[1.0, 2.0, 5.0])
    }

    /// The largest power of ten that is no more than a pixel.
    ///
    /// Rounding to it leaves the fewest decimals that still tell one pixel from the next.
    pub fn decimal(units_per_px: f64) -> Self {
        Self { digit: 1.0, exponent: units_per_px.log10().floor() as i32 }
    }

    /// The smallest spacing of at least `step` that starts with one of `digits`.
    fn at_least(step: f64, digits: &[f64]) -> Self {
        let Self { exponent, .. } = Self::decimal(step);
        let mut choices = digits.iter().map(|&digit| Self { digit, exponent });
        let large_enough = choices.find(|choice| choice.step() >= step);
        large_enough.unwrap_or(Self { digit: 1.0, exponent: exponent + 1 })
    }

    /// The spacing as a number.
    pub fn step(self) -> f64 {
        self.line(1.0)
    }

    /// The multiple `index` of the spacing.
    ///
    /// It divides to get 0.3, where 3 × 0.1 would give 0.30000000000000004.
    fn line(self, index: f64) -> f64 {
        let power = 10_f64.powi(self.exponent.abs());
        if self.exponent < 0 { index * self.digit / power } else { index * self.digit * power }
    }

    /// The multiple that is nearest to `value`.
    pub fn round(self, value: f64) -> f64 {
        // Add zero, which turns −0 into 0.
        let rounded = self.line((value / self.step()).round()) + 0.0;
        if rounded.is_finite() { rounded } else { value }
    }

    /// The grid point that is nearest to `p`.
    pub fn snap(self, p: Point) -> Point {
        Point::new(self.round(p.x), self.round(p.y))
    }

    /// The multiples from `min` to `max`, in order.
    pub fn lines_between(self, min: f64, max: f64) -> impl Iterator<Item = f64> {
        let (first, last) = ((min / self.step()).ceil() as i64, (max / self.step()).floor() as i64);
        (first..=last).map(move |index| self.line(index as f64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_the_decimals_that_people_write() {
        let lines: Vec<_> = TickStep::numbered(0.07).lines_between(0.05, 0.35).collect();
        assert_eq!(lines, [0.1, 0.2, 0.3]);
        assert_eq!(TickStep::decimal(0.05).round(-0.001).to_bits(), 0, "there is no −0");
    }

    #[test]
    fn the_spacing_is_the_next_round_number_up() {
        for (room, step) in [(1.0, 1.0), (1.1, 2.0), (2.1, 5.0), (5.1, 10.0), (0.03, 0.05)] {
            assert_eq!(TickStep::numbered(room).step(), step);
        }
    }
}

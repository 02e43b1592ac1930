//! A number as a student types it: whole, a fraction, a decimal with a point or a comma, or a sum to work out.

use super::expression::evaluate;

/// The most that a decimal may be off by, and still be right to two places.
const TWO_PLACES: f64 = 0.005;
/// A difference this small comes of floats.
const FLOAT_NOISE: f64 = 1e-9;
/// No answer is larger, and a far larger one could not be drawn.
pub(super) const MAX_SIZE: f64 = 1e9;

/// A number that has been typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TypedNumber {
    pub value: f64,
    /// Whether it may have been rounded. A fraction of whole numbers must be exact.
    may_be_rounded: bool,
    has_decimals: bool,
}

impl TypedNumber {
    /// The number in `text`, such as "−3", "3/4", "1 1/2", "0,75" or "2*5 + 4", if that is all it has.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().replace(['−', '–'], "-").replace(',', ".").replace('x', "×");
        let value = mixed_number(&text)
            .or_else(|| evaluate(&text, &mut |_| Err(String::new())).ok()?.number().ok())?;
        let has_decimals = text.contains('.');
        let may_be_rounded = has_decimals || !text.contains('/');
        (value.abs() <= MAX_SIZE).then_some(Self { value, may_be_rounded, has_decimals })
    }

    /// Whether it stands for `value`: exactly, or to two places and within `slack` if it may be rounded.
    pub fn is_within(self, slack: f64, value: f64) -> bool {
        // Ask for a value under 0.02 to within 5%, since two places would let 0 stand for it.
        let places = if value.abs() < 0.02 { 0.05 * value.abs() } else { TWO_PLACES };
        let allowed = if self.may_be_rounded { places + slack } else { 0.0 };
        (self.value - value).abs() <= FLOAT_NOISE + allowed
    }

    /// Whether it stands for `value`.
    pub fn is(self, value: f64) -> bool {
        self.is_within(0.0, value)
    }

    /// Whether it would be `value` but for careless rounding.
    pub fn is_close_to(self, value: f64) -> bool {
        self.is(value) || self.has_decimals && (self.value - value).abs() < 10.0 * TWO_PLACES
    }

    /// Whether it is `value` rounded to one place or cut off at two. A fraction never is.
    pub fn is_roughly(self, value: f64) -> bool {
        let error = (self.value - value).abs();
        let is_to_one_place = (self.value * 10.0 - (self.value * 10.0).round()).abs() < FLOAT_NOISE;
        let allowed = if is_to_one_place { 0.05 } else { 0.01 };
        self.is(value) || self.may_be_rounded && error <= allowed + FLOAT_NOISE
    }
}

/// The value of a whole number and a fraction side by side, such as "-1 1/2".
fn mixed_number(text: &str) -> Option<f64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    let (whole, fraction) = digits.trim().split_once(' ')?;
    let (top, bottom) = fraction.split_once('/')?;
    let number = |digits: &str| {
        let digits = digits.trim();
        if digits.starts_with('+') { None } else { digits.parse::<u32>().ok().map(f64::from) }
    };
    Some(sign * (number(whole)? + number(top)? / number(bottom)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_of_writing_a_number_is_read() {
        for (value, right, wrong) in [
            (
                2.0 / 3.0,
                vec!["2/3", "4 / 6", "0.67", "0,67", ".667", "+0.6666"],
                vec!["0.66", "0.7", "67/100", "1"],
            ),
            (-1.5, vec!["-3/2", "−1,5", " - 1.50 ", "-1 1/2", "3/-2"], vec!["1.5", "-1", "-1/2"]),
            (14.0, vec!["2*5+4*1", "2×5 + 4x1", "(-2)*(-7)", "√196"], vec!["2*5-4"]),
            (0.004, vec!["0.004", "1/250"], vec!["0", "0.00"]),
            (0.125, vec!["1/8", "0.12", "0.13"], vec!["0.1", "0"]),
        ] {
            let is_right = |text| TypedNumber::parse(text).unwrap().is(value);
            assert!(right.into_iter().all(is_right), "{value}");
            assert!(!wrong.into_iter().any(is_right), "{value}");
        }
    }

    #[test]
    fn only_a_rounding_of_the_answer_is_roughly_right() {
        let is_rough = |text| TypedNumber::parse(text).unwrap().is_roughly(0.25);
        assert_eq!(
            ["0.2", "0.3", "1", "0", "1/3", "1/5", "0.33"].map(is_rough),
            [true, true, false, false, false, false, false]
        );
    }

    #[test]
    fn what_is_no_number_is_refused() {
        for text in [
            "",
            "-",
            ".",
            "1/0",
            "0/0",
            "1,2,3",
            "3 4",
            "inf",
            "1e3",
            "2+",
            "(1, 2)",
            "99999999999",
        ] {
            assert_eq!(TypedNumber::parse(text), None, "{text:?}");
        }
    }
}

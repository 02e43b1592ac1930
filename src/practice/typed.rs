//! A number as a student types it: a whole number, a fraction, or a decimal with a point or a comma.

/// The most that a decimal may be off by, and still be right to two places.
const TWO_PLACES: f64 = 0.005;
/// A difference this small comes of floats.
const FLOAT_NOISE: f64 = 1e-9;
/// No answer is larger, and a far larger one could not be drawn.
const MAX_SIZE: f64 = 1e9;

/// A number that has been typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TypedNumber {
    pub value: f64,
    /// Whether it is a decimal, which may have been rounded. Any other number must be exact.
    is_decimal: bool,
}

impl TypedNumber {
    /// The number in `text`, such as "−3", "3/4", "1 1/2", "0.75" or "0,75", if that is all it has.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().replace(['−', '–'], "-").replace(',', ".");
        let (sign, digits) = match text.strip_prefix('-') {
            Some(rest) => (-1.0, rest),
            None => (1.0, text.strip_prefix('+').unwrap_or(&text)),
        };
        let size = match digits.split_once('/') {
            Some((top, bottom)) => fraction(top.trim(), bottom.trim())?,
            None => unsigned(digits.trim())?,
        };
        (size.abs() <= MAX_SIZE)
            .then_some(Self { value: sign * size, is_decimal: text.contains('.') })
    }

    /// Whether it stands for `value`: exactly, or to two places if it is a decimal.
    pub fn is(self, value: f64) -> bool {
        (self.value - value).abs() <= FLOAT_NOISE + if self.is_decimal { TWO_PLACES } else { 0.0 }
    }

    /// Whether it would be `value` but for careless rounding.
    pub fn is_close_to(self, value: f64) -> bool {
        self.is(value) || self.is_decimal && (self.value - value).abs() < 10.0 * TWO_PLACES
    }

    /// Whether it is `value` with too few places, or with none.
    pub fn is_roughly(self, value: f64) -> bool {
        (self.value - value).abs() < if self.value.fract() == 0.0 { 1.0 } else { 0.1 }
    }
}

/// The value of a fraction. Its `top` may start with a whole number, and its `bottom` with a minus.
fn fraction(top: &str, bottom: &str) -> Option<f64> {
    let bottom = match bottom.strip_prefix('-') {
        Some(size) => -unsigned(size)?,
        None => unsigned(bottom)?,
    };
    match top.split_once(' ') {
        Some((whole, top)) => Some(unsigned(whole)? + unsigned(top.trim())? / bottom),
        None => Some(unsigned(top)? / bottom),
    }
}

/// The value of digits with at most one point among them.
fn unsigned(text: &str) -> Option<f64> {
    if text.chars().all(|c| c.is_ascii_digit() || c == '.') { text.parse().ok() } else { None }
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
            (0.125, vec!["1/8", "0.12", "0.13"], vec!["0.1", "0"]),
        ] {
            let is_right = |text| TypedNumber::parse(text).unwrap().is(value);
            assert!(right.into_iter().all(is_right), "{value}");
            assert!(!wrong.into_iter().any(is_right), "{value}");
        }
    }

    #[test]
    fn what_is_no_number_is_refused() {
        for text in [
            "",
            "-",
            ".",
            "1/0",
            "0/0",
            "1/2/3",
            "1,2,3",
            "3 4",
            "inf",
            "1e3",
            "2+2",
            "99999999999",
        ] {
            assert_eq!(TypedNumber::parse(text), None, "{text:?}");
        }
    }
}

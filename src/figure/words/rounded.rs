//! Numbers as a formula shows them, and whether an equals sign before them would be true.

use std::fmt;

use crate::geometry::{Point, Vector};
use crate::text::format_short;

/// A difference smaller than this share of a number comes of floats, and not of rounding for show.
const FLOAT_NOISE: f64 = 1e-12;

/// A number or a pair of them as text, which may have fewer digits than the value.
#[derive(Clone, PartialEq)]
pub(crate) struct Rounded {
    pub text: String,
    pub is_exact: bool,
}

impl Rounded {
    /// `value`, shown as `text`.
    pub fn new(value: f64, text: String) -> Self {
        let shown: f64 = text.replace('−', "-").parse().unwrap_or(f64::NAN);
        let is_exact = !value.is_finite() || (shown - value).abs() <= FLOAT_NOISE * value.abs();
        Self { text, is_exact }
    }

    /// `value` with the usual few digits.
    pub fn short(value: f64) -> Self {
        Self::new(value, format_short(value))
    }

    /// A vector as `(x, y)`.
    pub fn vector(v: Vector) -> Self {
        Self::pair(&Self::short(v.x), &Self::short(v.y))
    }

    /// A dot product with its numbers put in, such as "1×2 + 3×4".
    pub fn dot_product(u: Vector, v: Vector) -> Self {
        let [ux, uy, vx, vy] = &[u.x, u.y, v.x, v.y].map(Self::short);
        let text = format!("{ux}×{} + {}×{}", vx.operand(), uy.operand(), vy.operand());
        Self::made_of(text, &[ux, uy, vx, vy])
    }

    /// Two numbers as `(x, y)`.
    pub fn pair(x: &Self, y: &Self) -> Self {
        Self::made_of(format!("({x}, {y})"), &[x, y])
    }

    /// An expression `text` that has these `numbers` in it.
    pub fn made_of(text: String, numbers: &[&Self]) -> Self {
        Self { text, is_exact: numbers.iter().all(|number| number.is_exact) }
    }

    /// The same text, which is known not to be the value if `differs`.
    pub fn inexact_if(self, differs: bool) -> Self {
        Self { is_exact: self.is_exact && !differs, ..self }
    }

    /// It as the next link in a chain of equations, such as "= 2" or "≈ 0.3333".
    pub fn equated(&self) -> String {
        format!("{} {self}", if self.is_exact { '=' } else { '≈' })
    }

    /// It as two links of a chain: first as itself, and then worked out to its `value`.
    pub fn equated_to(&self, value: Self) -> String {
        format!("{} {}", self.equated(), value.inexact_if(!self.is_exact).equated())
    }

    /// It as it can follow an operator or be squared: in brackets, if it has a sign or a power.
    pub fn operand(&self) -> String {
        if self.text.contains(['−', 'e']) { format!("({self})") } else { self.text.clone() }
    }

    /// The subtraction of `tail` from `tip`, and its result.
    pub fn difference(tip: Point, tail: Point) -> String {
        let part =
            |tip: f64, tail: f64| format!("{} − {}", Self::short(tip), Self::short(tail).operand());
        format!("({}, {}) = {}", part(tip.x, tail.x), part(tip.y, tail.y), Self::vector(tip - tail))
    }

    /// The sum of the squares of a vector's parts, not yet worked out.
    pub fn sum_of_squares(Vector { x, y }: Vector) -> Self {
        let (x, y) = (Self::short(x), Self::short(y));
        Self::made_of(format!("{}² + {}²", x.operand(), y.operand()), &[&x, &y])
    }
}

impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

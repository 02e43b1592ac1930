//! Arithmetic as people type it: a student's `2*5 + 4*1`, or a teacher's condition `a·b = 0 and P.y < 3`.

use std::cmp::Ordering;

use crate::geometry::Vector;

/// Two numbers that differ by less than this share of their size differ only by rounding.
const ROUNDING: f64 = 1e-9;
/// The most brackets and signs that may stand inside one another.
const MAX_DEPTH: usize = 24;

/// What an expression comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value {
    Number(f64),
    /// A point or a vector.
    Pair(Vector),
    Truth(bool),
}

use Value::{Number, Pair, Truth};

/// A value, or what is wrong with the text.
type Outcome = Result<Value, String>;

/// The value of `text`, in which `look_up` gives the value of each name.
///
/// Every part is worked out, whatever the others come to, so that any mistake is found at once.
pub(super) fn evaluate(text: &str, look_up: &mut dyn FnMut(&str) -> Outcome) -> Outcome {
    let mut reader = Reader { rest: text, look_up, depth: 0 };
    let value = reader.alternatives()?;
    if reader.rest.trim().is_empty() {
        Ok(value)
    } else {
        Err(reader.expected("a sign such as + or ="))
    }
}

/// Works out an expression as it reads it. Each method reads one level of precedence.
struct Reader<'a> {
    rest: &'a str,
    look_up: &'a mut dyn FnMut(&str) -> Outcome,
    depth: usize,
}

impl<'a> Reader<'a> {
    /// Reads past the first of `signs` that comes next, and returns it. A word must be whole.
    fn take(&mut self, signs: &[&'static str]) -> Option<&'static str> {
        self.rest = self.rest.trim_start();
        let is_next = |sign: &&str| {
            self.rest.strip_prefix(sign).is_some_and(|after| {
                !(sign.ends_with(char::is_alphabetic) && after.starts_with(is_in_name))
            })
        };
        let sign = signs.iter().copied().find(is_next)?;
        self.rest = &self.rest[sign.len()..];
        Some(sign)
    }

    /// Reads past the characters that are wanted, and returns them.
    fn take_while(&mut self, is_wanted: fn(char) -> bool) -> &'a str {
        let (run, rest) =
            self.rest.split_at(self.rest.find(|c| !is_wanted(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        run
    }

    /// The message that `what` should have come next.
    fn expected(&self, what: &str) -> String {
        match self.rest.trim() {
            "" => format!("it ends where there should be {what}"),
            rest => format!("there should be {what} before `{rest:.20}`"),
        }
    }

    fn alternatives(&mut self) -> Outcome {
        let mut value = self.requirements()?;
        while self.take(&["or"]).is_some() {
            value = Truth(value.truth()? | self.requirements()?.truth()?);
        }
        Ok(value)
    }

    fn requirements(&mut self) -> Outcome {
        let mut value = self.negation()?;
        while self.take(&["and"]).is_some() {
            value = Truth(value.truth()? & self.negation()?.truth()?);
        }
        Ok(value)
    }

    fn negation(&mut self) -> Outcome {
        match self.take(&["not"]) {
            Some(_) => Ok(Truth(!self.comparisons()?.truth()?)),
            None => self.comparisons(),
        }
    }

    /// Reads a sum, or a chain such as `0 < t < 1`.
    fn comparisons(&mut self) -> Outcome {
        let mut left = self.sum()?;
        let mut holds = None;
        while let Some(sign) = self.take(&["<=", ">=", "!=", "==", "≤", "≥", "≠", "<", ">", "="])
        {
            let right = self.sum()?;
            holds = Some(left.is(sign, right)? & holds.unwrap_or(true));
            left = right;
        }
        Ok(holds.map_or(left, Truth))
    }

    fn sum(&mut self) -> Outcome {
        let mut value = self.product()?;
        while let Some(sign) = self.take(&["+", "-", "−"]) {
            let factor = if sign == "+" { 1.0 } else { -1.0 };
            value = match (value, self.product()?) {
                (Number(x), Number(y)) => Number(x + y * factor),
                (Pair(u), Pair(v)) => Pair(u + v * factor),
                _ => return Err(format!("`{sign}` needs two numbers or two pairs")),
            };
        }
        Ok(value)
    }

    fn product(&mut self) -> Outcome {
        let mut value = self.signed()?;
        while let Some(sign) = self.take(&["*", "·", "⋅", ".", "dot", "×", "cross", "/", "÷"])
        {
            value = match (value, sign, self.signed()?) {
                (Number(x), "/" | "÷", Number(y)) => Number(x / y),
                (Pair(v), "/" | "÷", Number(y)) => Pair(v * y.recip()),
                (_, "/" | "÷", _) => return Err("only a number can divide".to_owned()),
                (Pair(u), "×" | "cross", Pair(v)) => Number(u.perpendicular().dot(v)),
                (Pair(u), _, Pair(v)) => Number(u.dot(v)),
                (Number(x), "*" | "·" | "⋅" | "×", Number(y)) => Number(x * y),
                (Number(x), "*" | "·" | "⋅" | "×", Pair(v))
                | (Pair(v), "*" | "·" | "⋅" | "×", Number(x)) => Pair(v * x),
                _ => return Err(format!("`{sign}` cannot multiply those two")),
            };
        }
        Ok(value)
    }

    /// Reads a value with any sign or root before it. Every way to nest passes through here.
    fn signed(&mut self) -> Outcome {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err("its brackets are nested too deeply".to_owned());
        }
        let value = match self.take(&["-", "−", "+", "√", "sqrt"]) {
            None => self.power()?,
            Some("+") => self.signed()?,
            Some("-" | "−") => match self.signed()? {
                Pair(v) => Pair(-v),
                other => Number(-other.number()?),
            },
            Some(_) => Number(self.signed()?.number()?.sqrt()),
        };
        self.depth -= 1;
        Ok(value)
    }

    /// Reads a value with any power or component after it.
    fn power(&mut self) -> Outcome {
        let mut value = self.single()?;
        while let Some(sign) = self.take(&["²", "^", ".x", ".y"]) {
            value = Number(match (sign, value) {
                ("²", _) => value.number()?.powi(2),
                ("^", _) => value.number()?.powf(self.signed()?.number()?),
                (".x", Pair(v)) => v.x,
                (_, Pair(v)) => v.y,
                _ => return Err(format!("only a pair has `{sign}`")),
            });
        }
        Ok(value)
    }

    /// Reads a number, a name, or something in brackets or bars.
    fn single(&mut self) -> Outcome {
        if let Some(opening) = self.take(&["(", "||", "|", "‖"]) {
            let mut value = self.alternatives()?;
            if opening == "(" && self.take(&[","]).is_some() {
                value = Pair(Vector::new(value.number()?, self.sum()?.number()?));
            }
            let closing = if opening == "(" { ")" } else { opening };
            self.take(&[closing]).ok_or_else(|| self.expected(&format!("`{closing}`")))?;
            return Ok(match value {
                _ if opening == "(" => value,
                Pair(v) => Number(v.length()),
                _ => Number(value.number()?.abs()),
            });
        }
        if self.rest.starts_with(char::is_alphabetic) {
            let name = self.take_while(is_in_name);
            return (self.look_up)(name);
        }
        let error = self.expected("a number or a name");
        self.take_while(|c| c.is_ascii_digit() || c == '.').parse().map(Number).or(Err(error))
    }
}

/// Whether `c` can be part of a name such as `v₁` or `red_points`.
fn is_in_name(c: char) -> bool {
    c.is_alphabetic() || c.is_ascii_digit() || "_₁₂".contains(c)
}

/// How `x` compares with `y`, with a difference that comes of rounding taken as none.
pub(super) fn compare(x: f64, y: f64) -> Option<Ordering> {
    let is_rounding = (x - y).abs() <= ROUNDING * x.abs().max(y.abs()).max(1e-3);
    if is_rounding && (x - y).is_finite() { Some(Ordering::Equal) } else { x.partial_cmp(&y) }
}

impl Value {
    pub fn number(self) -> Result<f64, String> {
        match self {
            Number(number) => Ok(number),
            Pair(_) => Err("a pair stands where a number is needed".to_owned()),
            Truth(_) => Err("something true or false stands where a number is needed".to_owned()),
        }
    }

    pub fn truth(self) -> Result<bool, String> {
        match self {
            Truth(truth) => Ok(truth),
            _ => Err("it must be true or false, as `t > 1` is".to_owned()),
        }
    }

    /// Whether it stands in the relation `sign` to `other`. No relation holds for a number that is undefined.
    fn is(self, sign: &str, other: Self) -> Result<bool, String> {
        let order = match (self, other, sign) {
            (Pair(u), Pair(v), "=" | "==" | "!=" | "≠") => {
                compare(u.x, v.x).zip(compare(u.y, v.y)).map(|(x, y)| x.then(y))
            }
            _ => compare(self.number()?, other.number()?),
        };
        Ok(order.is_some_and(|order| match sign {
            "<" => order.is_lt(),
            ">" => order.is_gt(),
            "<=" | "≤" => order.is_le(),
            ">=" | "≥" => order.is_ge(),
            "!=" | "≠" => order.is_ne(),
            _ => order.is_eq(),
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value_of(text: &str) -> Outcome {
        evaluate(text, &mut |name| match name {
            "a" => Ok(Pair(Vector::new(3.0, 4.0))),
            "b" => Ok(Pair(Vector::new(2.0, -1.0))),
            "order" => Ok(Number(f64::NAN)),
            _ => Err(format!("no {name}")),
        })
    }

    #[test]
    fn conditions_are_read_as_a_teacher_means_them() {
        for text in [
            "a·b = 2 and a.b == 2 and a dot b = 2 and b × a = 11",
            "|a| = 5 and ‖a − b‖² = 26 and ||a|| = sqrt(25) and |b.y| = 1",
            "-2^2 = -4 and 2*5+4*1 = 14 and 8/2/2 = 2 and 0.1 + 0.2 = 0.3",
            "0 < a.x < a.y and not 0 < a.y < a.x",
            "a = (3, 4) or 1 > 2 and 1 > 2",
            "2*a - b/2 ≠ (5, 8) and not (order = order or order != 1)",
        ] {
            assert_eq!(value_of(text), Ok(Truth(true)), "{text}");
        }
    }

    #[test]
    fn a_mistake_is_found_wherever_it_is() {
        for (text, why) in [
            ("1 < 2 or z > 0", "no z"),
            ("a < b", "a pair stands where"),
            ("(a.x = 1", "it ends where there should be `)`"),
            ("2 b = a", "should be a sign such as + or = before `b = a`"),
            ("a.x and 1 < 2", "true or false"),
            ("", "it ends where there should be a number"),
            (&"(".repeat(9999), "nested too deeply"),
        ] {
            assert!(value_of(text).unwrap_err().contains(why), "{text}: {:?}", value_of(text));
        }
    }
}

//! A formula, which is written once and comes out as plain text or as LaTeX.
//!
//! hitlab's own formulas are written as they would be typed, as in `C = v₁ + t b`. The notation adds
//! only `[top / bottom]` for a fraction, and `√⟨x⟩` for a root.

use std::fmt;

use crate::figure::Term;

/// A piece of mathematics.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Formula {
    /// One of hitlab's own, in the notation of this module.
    Notation(String),
    /// One from a scene's note.
    Latex(String),
}

/// Each piece of the notation that is not LaTeX already: how it is written, its LaTeX, and its term.
///
/// Where one starts with another, the longer comes first.
const SYMBOLS: &[(&str, &str, Option<Term>)] = &[
    ("NaN", r"\mathrm{NaN}", None),
    ("inf", r"\infty ", None),
    ("cos", r"\cos ", None),
    ("P.x", "P_x", Some(Term::P)),
    ("P.y", "P_y", Some(Term::P)),
    ("P", "P", Some(Term::P)),
    ("v₁", "v_1", Some(Term::V1)),
    ("v₂", "v_2", Some(Term::V2)),
    ("a.x", "a_x", Some(Term::A)),
    ("a.y", "a_y", Some(Term::A)),
    ("b.x", "b_x", Some(Term::B)),
    ("b.y", "b_y", Some(Term::B)),
    ("a", r"\mathbf{a}", Some(Term::A)),
    ("b̂", r"\hat{\mathbf{b}}", Some(Term::B)),
    ("b", r"\mathbf{b}", Some(Term::B)),
    ("·", r"\cdot ", Some(Term::DotProduct)),
    ("θ", r"\theta ", Some(Term::Angle)),
    ("t ", r"t\,", Some(Term::T)),
    ("t", "t", Some(Term::T)),
    ("C", "C", Some(Term::Closest)),
    ("d", "d", Some(Term::Distance)),
    ("r", "r", Some(Term::Radius)),
    ("w", "w", Some(Term::Width)),
    ("q₁", "q_1", Some(Term::Q1)),
    ("q₂", "q_2", Some(Term::Q2)),
    ("c", r"\mathbf{c}", Some(Term::Border)),
    ("m", "m", Some(Term::Gradient)),
    ("[", r"\frac{", None),
    (" / ", "}{", None),
    ("]", "}", None),
    ("√⟨", r"\sqrt{", None),
    ("⟩", "}", None),
    ("‖", r"\|", None),
    ("₁", "_1", None),
    ("₂", "_2", None),
    ("²", "^2", None),
    ("°", r"^\circ ", None),
    ("−", "-", None),
    ("×", r"\times ", None),
    ("≈", r"\approx ", None),
    ("≤", r"\le ", None),
    ("≥", r"\ge ", None),
    ("…", r"\ldots ", None),
    ("  ", r"\quad ", None),
];

impl Formula {
    /// Whether `text` has nothing of LaTeX in it, and each of its square brackets holds a fraction.
    pub(super) fn is_notation(text: &str) -> bool {
        let is_fraction =
            |after: &str| after.split_once(']').is_some_and(|(inside, _)| inside.contains(" / "));
        !text.contains(['\\', '^', '_', '{', '}', '&', '#', '~'])
            && text.split('[').skip(1).all(is_fraction)
            && text.matches('[').count() == text.matches(" / ").count()
    }

    /// The formula as LaTeX that needs no package.
    pub fn to_latex(&self) -> String {
        self.translated(|latex, _| latex.to_owned())
    }

    /// The formula as LaTeX, with each term's symbol as `mark` rewrites it.
    pub(super) fn translated(&self, mut mark: impl FnMut(&str, Term) -> String) -> String {
        let notation = match self {
            Self::Notation(notation) => with_bare_fractions(notation),
            Self::Latex(latex) => return latex.clone(),
        };
        let (mut latex, mut rest) = (String::new(), notation.as_str());
        while let Some(first) = rest.chars().next() {
            let follows_a_digit = latex.ends_with(|c: char| c.is_ascii_digit());
            if follows_a_digit && let Some((exponent, after)) = split_exponent(rest) {
                latex += &format!(r"\times 10^{{{}}}", exponent.replace('−', "-"));
                rest = after;
            } else if let Some((written, symbol, term)) =
                SYMBOLS.iter().find(|(written, ..)| starts_with_symbol(rest, written))
            {
                latex += &term.map_or_else(|| (*symbol).to_owned(), |term| mark(symbol, term));
                rest = &rest[written.len()..];
            } else {
                latex.push(first);
                rest = &rest[first.len_utf8()..];
            }
        }
        latex
    }
}

/// Whether `text` starts with the symbol that is `written` so. Only before b does t keep its space.
fn starts_with_symbol(text: &str, written: &str) -> bool {
    text.starts_with(if written == "t " { "t b" } else { written })
}

/// The power of ten that `text` starts with, as the `−7` of `e−7`, and the text after it.
fn split_exponent(text: &str) -> Option<(&str, &str)> {
    let exponent = text.strip_prefix('e')?;
    let digits = exponent.strip_prefix(['−', '-']).unwrap_or(exponent);
    let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    (after != digits).then(|| exponent.split_at(exponent.len() - after.len()))
}

/// `notation` without the brackets round each whole top or bottom of a fraction, which its bar makes needless.
fn with_bare_fractions(notation: &str) -> String {
    let (mut bare, mut rest) = (String::new(), notation);
    while let Some((before, opened)) = rest.split_once('[')
        && let Some((fraction, after)) = opened.split_once(']')
        && let Some((top, bottom)) = fraction.split_once(" / ")
    {
        bare += &format!("{before}[{} / {}]", unbracketed(top), unbracketed(bottom));
        rest = after;
    }
    bare + rest
}

/// What is inside the brackets of `text`, if it is one sum in brackets. A pair or a product stays as it is.
fn unbracketed(text: &str) -> &str {
    let Some(inside) = text.strip_prefix('(').and_then(|opened| opened.strip_suffix(')')) else {
        return text;
    };
    let mut depth = 0;
    for character in inside.chars() {
        match character {
            ')' | ',' if depth == 0 => return text,
            ')' => depth -= 1,
            '(' => depth += 1,
            _ => {}
        }
    }
    inside
}

/// The plain form, for the command line and for screen readers.
impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Notation(notation) => {
                f.write_str(&notation.replace(['[', ']'], "").replace('⟨', "(").replace('⟩', ")"))
            }
            Self::Latex(latex) => f.write_str(latex),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_notation_gives_plain_text_and_latex() {
        for (notation, plain, latex) in [
            (
                "t = [a·b / b·b] ≈ −1.5e−7",
                "t = a·b / b·b ≈ −1.5e−7",
                r"t = \frac{\mathbf{a}\cdot \mathbf{b}}{\mathbf{b}\cdot \mathbf{b}} \approx  -1.5\times 10^{-7}",
            ),
            (
                "m = [(y₂ − y₁) / (x₂ − x₁)]",
                "m = (y₂ − y₁) / (x₂ − x₁)",
                r"m = \frac{y_2 - y_1}{x_2 - x_1}",
            ),
            ("[(2(x + 1)) / 3]", "(2(x + 1)) / 3", r"\frac{2(x + 1)}{3}"),
            ("[(x)(y) / (1, 2)]", "(x)(y) / (1, 2)", r"\frac{(x)(y)}{(1, 2)}"),
            ("2e + e2 − 1e3", "2e + e2 − 1e3", r"2e + e2 - 1\times 10^{3}"),
            ("d = √⟨d²⟩", "d = √(d²)", r"d = \sqrt{d^2}"),
            ("C = v₁ + t b", "C = v₁ + t b", r"C = v_1 + t\,\mathbf{b}"),
        ] {
            let formula = Formula::Notation(notation.to_owned());
            assert_eq!((formula.to_string().as_str(), formula.to_latex().as_str()), (plain, latex));
        }
    }
}

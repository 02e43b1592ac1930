//! A user's note, in which LaTeX may stand between dollar signs.

use super::prose::Span;
use super::{Formula, Prose};
use crate::figure::Ink;
use crate::text::printable_lines;

/// The most characters of a note that are set in type. The field that edits it has them all.
const MAX_CHARS: usize = 3000;

impl Prose {
    /// The prose of a user's `note`. A formula with a mistake in it stays as it was typed.
    ///
    /// As in Pandoc, a formula has no space just inside its dollar signs and no digit just after
    /// them, so that "$5 or $6" is no formula. `\$` is always a dollar sign.
    pub fn from_note(ink: Ink, note: &str) -> Self {
        let mut text: String = note.chars().take(MAX_CHARS).collect();
        if text.len() < note.len() {
            text.push('…');
        }
        let text = printable_lines(&text.replace("\r\n", "\n").replace('\t', " "));

        let (mut prose, mut rest) = (Self::default(), text.as_str());
        while let Some(start) = find_dollar(rest) {
            prose = prose.then(ink, rest[..start].replace(r"\$", "$"));
            let (typed, formula) = split_formula(&rest[start..]);
            prose = match formula.filter(|formula| formula.glyphs().is_some()) {
                Some(formula) => prose.then_span(ink, Span::Formula(formula)),
                None => prose.then(ink, typed),
            };
            rest = &rest[start + typed.len()..];
        }
        prose.then(ink, rest.replace(r"\$", "$"))
    }
}

/// The offset of the first dollar sign in `text` that has no backslash before it.
fn find_dollar(text: &str) -> Option<usize> {
    text.match_indices('$').map(|(at, _)| at).find(|&at| !text[..at].ends_with('\\'))
}

/// The formula that `text` starts with, as it was typed and as LaTeX. If none, only the dollar sign.
fn split_formula(text: &str) -> (&str, Option<Formula>) {
    let fence = if text.starts_with("$$") { "$$" } else { "$" };
    let inside = &text[fence.len()..];
    let Some((latex, closing)) = find_dollar(inside).map(|end| inside.split_at(end)) else {
        return (fence, None);
    };
    let is_tight = latex.trim() == latex || fence == "$$";
    match closing.strip_prefix(fence) {
        Some(after)
            if is_tight
                && !latex.is_empty()
                && !after.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            (&text[..text.len() - after.len()], Some(Formula::Latex(with_percent_signs(latex))))
        }
        _ => (fence, None),
    }
}

/// `latex` with each `%` escaped. In LaTeX it would start a comment, and hide the rest.
fn with_percent_signs(latex: &str) -> String {
    latex.replace(r"\%", "%").replace('%', r"\%")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The note, with «» round each formula that is set in type.
    fn marked(note: &str) -> String {
        let spans = Prose::from_note(Ink::Text, note).0.into_iter().map(|(_, span)| match span {
            Span::Words(text, _) => text,
            Span::Formula(formula) => format!("«{formula}»"),
        });
        spans.collect()
    }

    #[test]
    fn formulas_are_found_between_dollar_signs() {
        assert_eq!(marked(r"Is $\vec a \cdot b$ < $$ x^2 $$?"), r"Is «\vec a \cdot b» < « x^2 »?");
        assert_eq!(marked(r"$50% + 1\%$"), r"«50\% + 1\%»");
        assert_eq!(marked(r"\$x\$ costs $5, and $y$ more"), "$x$ costs $5, and «y» more");
    }

    #[test]
    fn a_mistake_or_a_price_stays_as_it_was_typed() {
        let deep = format!("${}x{}$", "{".repeat(1400), "}".repeat(1400));
        for note in [
            r"half is $\frac{1}{$, or $\nonsense$",
            "$5 or $6, $ x $, $$ and $",
            r"$\def\a{\a\a}\a$",
            r"$\rule{9999em}{9999em}$",
            r"$\raisebox{9999em}{x}$",
            &deep,
        ] {
            assert_eq!(marked(note), note);
        }
    }
}

//! Text in which formulas stand between dollar signs. Any of it may be a user's.

use super::prose::ProseSpan;
use super::{Face, Formula, Prose};
use crate::figure::Ink;
use crate::scene::Scene;
use crate::text::{format_count, printable_lines};

/// The most characters of a note that are set in type. The field that edits it has them all.
const MAX_CHARS: usize = 3000;

/// What marks the place of a formula among words. It cannot be [`shown`], so no text has one of its own.
const FORMULA: char = '\0';

impl Prose {
    /// The prose of a scene's `note`, whose formulas are LaTeX. One with a mistake stays as it was typed.
    ///
    /// As in Pandoc, a formula has no space just inside its dollar signs and no digit just after
    /// them, so that "$5 or $6" is no formula. `\$` is always a dollar sign.
    pub fn from_note(ink: Ink, note: &str) -> Self {
        Self::from_markup(ink, note, false)
    }

    /// The prose of a phrase or of a page's `text`.
    ///
    /// It is read as a note is, but a formula with no LaTeX in it is in hitlab's notation, and words
    /// between asterisks are bold. `\*` is always an asterisk.
    pub fn with_math(ink: Ink, text: &str) -> Self {
        Self::from_markup(ink, text, true)
    }

    /// The prose of the note of `scene`, which is read as a page's text if the scene is a page.
    pub fn of_note(scene: &Scene) -> Self {
        let read = if scene.page().is_some() { Self::with_math } else { Self::from_note };
        read(Ink::Text, scene.note().trim())
    }

    /// `text` written so that [`Self::with_math`] shows it just as it is.
    pub fn verbatim(text: &str) -> String {
        text.replace('$', r"\$").replace('*', r"\*")
    }

    /// The prose of `markup`, which has bold words and hitlab's notation if it `is_page`.
    fn from_markup(ink: Ink, markup: &str, is_page: bool) -> Self {
        let text: String = markup.chars().take(MAX_CHARS).collect();
        let (words, formulas) = take_out_formulas(&text.replace("\r\n", "\n"), is_page);

        let (mut prose, mut formulas) = (Self::default(), formulas.into_iter());
        for (run, face) in if is_page { runs(&words) } else { vec![(&*words, Face::Regular)] } {
            for (index, words) in run.split(FORMULA).enumerate() {
                if index > 0
                    && let Some(formula) = formulas.next()
                {
                    prose = prose.then_span(ink, formula);
                }
                let words = words.replace(r"\$", "$");
                let words = if is_page { words.replace(r"\*", "*") } else { words };
                prose = prose.then_span(ink, ProseSpan::Words(words, face));
            }
        }

        if markup.chars().nth(MAX_CHARS).is_some() {
            let limit = format_count(MAX_CHARS);
            prose =
                prose.then(ink, format!("… (The note is cut off here, at {limit} characters.)"));
        }
        prose
    }
}

/// The words of `text` with a [`FORMULA`] in the place of each formula, and those formulas in order.
fn take_out_formulas(text: &str, has_notation: bool) -> (String, Vec<ProseSpan>) {
    let (mut words, mut formulas, mut rest) = (String::new(), Vec::new(), text);
    while let Some(start) = find_dollar(rest) {
        words += &shown(&rest[..start]);
        words.push(FORMULA);
        let (typed, formula) = split_formula(&rest[start..]);
        formulas.push(match formula {
            Some(Formula::Latex(inside)) if has_notation && Formula::is_notation(&inside) => {
                ProseSpan::Formula(Formula::Notation(inside))
            }
            Some(formula) if formula.glyphs().is_some() => ProseSpan::Formula(formula),
            _ => ProseSpan::Words(shown(typed), Face::Regular),
        });
        rest = &rest[start + typed.len()..];
    }
    (words + &shown(rest), formulas)
}

/// The runs of `text`, each with its face. Asterisks that hug some words make those bold.
///
/// One that follows a digit or a formula, or stands apart, opens nothing, so `2*5 + 4 * 1` stays as it is.
fn runs(text: &str) -> Vec<(&str, Face)> {
    let (mut runs, mut start, mut opening) = (Vec::new(), 0, None);
    for (at, _) in text.match_indices('*') {
        let (before, after) = (&text[..at], &text[at + 1..]);
        match opening {
            _ if before.ends_with('\\') => {}
            Some(open) if !before.ends_with(char::is_whitespace) => {
                runs.push((&text[start..open], Face::Regular));
                runs.push((&text[open + 1..at], Face::Bold));
                start = at + 1;
                opening = None;
            }
            _ if before
                .ends_with(|c: char| c.is_ascii_alphanumeric() || c == ')' || c == FORMULA) => {}
            _ if after.starts_with(char::is_whitespace) => {}
            _ => opening = Some(at),
        }
    }
    runs.push((&text[start..], Face::Regular));
    runs
}

/// Some of a note's `text`, with nothing in it that cannot be shown.
fn shown(text: &str) -> String {
    printable_lines(&text.replace('\t', " "))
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
    let latex = with_backslashes_restored(latex, fence == "$$");
    let is_tight = latex.trim() == latex || fence == "$$";
    match closing.strip_prefix(fence) {
        Some(after)
            if is_tight
                && !latex.is_empty()
                && !after.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            let formula = Formula::Latex(with_percent_signs(&shown(&latex)));
            (
                &text[..text.len() - after.len()],
                has_only_safe_environments(&latex).then_some(formula),
            )
        }
        _ => (fence, None),
    }
}

/// `latex` with the commands put back that a file's quotes have read as escapes.
///
/// With one backslash, `\times` comes out of RON or JSON as a tab and "imes". A formula that
/// `has_lines` keeps a line break before a lone letter, which is likelier to be a variable.
fn with_backslashes_restored(latex: &str, has_lines: bool) -> String {
    let mut restored = String::new();
    for (at, character) in latex.char_indices() {
        let initial = match character {
            '\t' => 't',
            '\n' => 'n',
            '\r' => 'r',
            '\u{8}' => 'b',
            '\u{C}' => 'f',
            _ => {
                restored.push(character);
                continue;
            }
        };
        let letters: String =
            latex[at + 1..].chars().take_while(char::is_ascii_alphabetic).collect();
        let is_variable = has_lines && initial == 'n' && letters.len() == 1;
        // Test whether the command is known by typesetting it with two arguments, which is as many as any needs.
        let trial = Formula::Latex(format!(r"\{initial}{letters}{{x}}{{x}}"));
        if !letters.is_empty() && !is_variable && trial.glyphs().is_some() {
            restored.extend(['\\', initial]);
        } else {
            restored.push(character);
        }
    }
    restored
}

/// Whether each `\begin` in `latex` plainly names an environment that cannot exhaust the memory.
///
/// RaTeX makes as many columns as `alignat` and `alignedat` ask for, before any limit applies. A macro
/// could hide the number or swap the name, so the name must be written out, in a formula with no such macro.
fn has_only_safe_environments(latex: &str) -> bool {
    const REARRANGING: [&str; 7] =
        ["def", "let", "command", "expand", "@", "TextOrMath", "tmspace"];
    let mut commands = latex.split('\\').skip(1).map(|after| {
        after.split(|c: char| !c.is_ascii_alphabetic() && c != '@').next().unwrap_or_default()
    });
    let rearranges = |command: &str| {
        command != "bullet" && REARRANGING.iter().any(|part| command.contains(part))
    };
    if latex.contains(r"\begin") && commands.any(rearranges) {
        return false;
    }
    latex.split(r"\begin").skip(1).all(|after| {
        let Some((name, _)) =
            after.trim_start().strip_prefix('{').and_then(|braced| braced.split_once('}'))
        else {
            return false;
        };
        let name = name.trim_end_matches('*');
        name.chars().all(|c| c.is_ascii_alphabetic()) && !name.ends_with("at")
    })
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
            ProseSpan::Words(text, _) => text,
            ProseSpan::Formula(formula) => format!("«{formula}»"),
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
    fn a_command_whose_backslash_was_read_as_an_escape_is_put_back() {
        assert_eq!(marked("$a \times b \neq \theta$"), r"«a \times b \neq \theta»");
        assert_eq!(
            marked("$\rho \ne \u{C}rac12$\ttimes\nnext"),
            "«\\rho \\ne \\frac12» times\nnext"
        );
        assert_eq!(marked("$$\nu = 1\n$$"), "«\nu = 1\n»");
        assert_eq!(marked(r"$\begin{pmatrix}1\end{pmatrix}$"), r"«\begin{pmatrix}1\end{pmatrix}»");
    }

    #[test]
    fn a_page_has_bold_words_and_both_kinds_of_formula() {
        let marked = |text: &str| -> String {
            let spans =
                Prose::with_math(Ink::Text, text).0.into_iter().map(|(_, span)| match span {
                    ProseSpan::Words(text, Face::Bold) => format!("<{text}>"),
                    ProseSpan::Words(text, _) => text,
                    ProseSpan::Formula(Formula::Notation(notation)) => format!("‹{notation}›"),
                    ProseSpan::Formula(latex) => format!("«{latex}»"),
                });
            spans.collect()
        };
        assert_eq!(
            marked(r"*So* $t = [1 / 2]$, $d^2$, $[0, 1]$"),
            "<So> ‹t = [1 / 2]›, «d^2», «[0, 1]»"
        );
        assert_eq!(marked("*so $t$ is* $a$*$b$*$c$"), "<so >‹t›< is> ‹a›*‹b›*‹c›");
        assert_eq!(marked("$x$*2 + $y$*3"), "‹x›*2 + ‹y›*3");
        assert!(!shown("\0").contains(FORMULA));
        for text in ["2*5 + 4*1, a * b * c, $5 or $6", r"$\def\a{\a\a}\a$", "*open"] {
            assert_eq!(marked(text), text);
        }
        assert_eq!(marked(&format!("*{}*", Prose::verbatim("$x$ *y*"))), "<$x$ *y*>");
    }

    #[test]
    fn a_note_that_is_cut_off_says_so() {
        assert!(marked(&"a".repeat(MAX_CHARS)).ends_with('a'));
        assert!(
            marked(&"a".repeat(MAX_CHARS + 1)).ends_with("cut off here, at 3,000 characters.)")
        );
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
            r"$\begin{alignat}{999999999}a\end{alignat}$",
            r"$\begin{alignedat}{999999999}a\end{alignedat}$",
            r"$\def\x{edat}\begin{align\x}{999999999}a\end{align\x}$",
            r"$\let\b\begin\b{alignedat}{999999999}a\end{alignedat}$",
            r"$\def\a#1#2{#1{alignedat}}\a\begin{matrix}{999999999}a\end{alignedat}$",
            r"$\@firstoftwo\begin{matrix}{alignedat}{999999999}a\end{alignedat}$",
            &deep,
        ] {
            assert_eq!(marked(note), note);
        }
    }
}

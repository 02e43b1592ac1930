//! Words with formulas among them.

use std::fmt;

use super::{Face, Formula};
use crate::figure::Ink;

/// A stretch of words and formulas, such as a row of the working, a label or a note.
#[derive(Clone, Default)]
pub(crate) struct Prose(pub(in crate::figure) Vec<(Ink, ProseSpan)>);

/// A part of some prose that is all of one kind. A formula's terms have their own colours.
#[derive(Clone)]
pub(in crate::figure) enum ProseSpan {
    Words(String, Face),
    Formula(Formula),
}

impl Prose {
    /// Prose that is `text` just as it stands.
    pub fn words(ink: Ink, text: impl Into<String>) -> Self {
        Self::default().then(ink, text)
    }

    /// Prose that is one formula, in hitlab's [notation](super::formula).
    pub fn math(notation: impl Into<String>) -> Self {
        Self::default().then_math(Ink::Text, notation)
    }

    /// The same prose, with `text` after it.
    pub fn then(self, ink: Ink, text: impl Into<String>) -> Self {
        self.then_span(ink, ProseSpan::Words(text.into(), Face::Regular))
    }

    /// The same prose, with `text` after it in bold.
    pub fn then_bold(self, ink: Ink, text: impl Into<String>) -> Self {
        self.then_span(ink, ProseSpan::Words(text.into(), Face::Bold))
    }

    /// The same prose, with a formula in hitlab's notation after it.
    pub fn then_math(self, ink: Ink, notation: impl Into<String>) -> Self {
        self.then_span(ink, ProseSpan::Formula(Formula::Notation(notation.into())))
    }

    /// The same prose, with `more` after it.
    pub fn then_prose(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    /// The same prose, with `span` after it.
    pub(super) fn then_span(mut self, ink: Ink, span: ProseSpan) -> Self {
        self.0.push((ink, span));
        self
    }

    /// Its parts between line breaks, less any that are empty.
    pub fn paragraphs(&self) -> Vec<Self> {
        let (mut paragraphs, mut last) = (Vec::new(), Self::default());
        for (ink, span) in &self.0 {
            let ProseSpan::Words(text, face) = span else {
                last.0.push((*ink, span.clone()));
                continue;
            };
            for (index, line) in text.split('\n').enumerate() {
                if index > 0 {
                    paragraphs.push(std::mem::take(&mut last));
                }
                if !line.is_empty() {
                    last.0.push((*ink, ProseSpan::Words(line.to_owned(), *face)));
                }
            }
        }
        paragraphs.into_iter().chain([last]).filter(|paragraph| !paragraph.0.is_empty()).collect()
    }

    /// Whether each of its formulas can be set in type.
    #[cfg(test)]
    pub fn is_typeset(&self) -> bool {
        self.0
            .iter()
            .all(|(_, span)| !matches!(span, ProseSpan::Formula(it) if it.glyphs().is_none()))
    }

    /// The prose as LaTeX for a line of mathematics, in which its words are `\text`.
    pub fn to_latex(&self) -> String {
        let span_to_latex = |(_, span): &(Ink, ProseSpan)| match span {
            ProseSpan::Words(text, _) if text.is_empty() => String::new(),
            ProseSpan::Words(text, _) => format!(r"\text{{{}}}", escaped_for_latex(text)),
            ProseSpan::Formula(formula) => formula.to_latex(),
        };
        self.0.iter().map(span_to_latex).collect()
    }
}

/// `text` with each character that LaTeX would act on written so that it is only printed.
fn escaped_for_latex(text: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!(r"\{c}"),
        '\\' => r"\textbackslash{}".to_owned(),
        '^' => r"\textasciicircum{}".to_owned(),
        '~' => r"\textasciitilde{}".to_owned(),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

/// The plain form, for the command line and for screen readers.
impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(_, span)| match span {
            ProseSpan::Words(text, _) => f.write_str(text),
            ProseSpan::Formula(formula) => formula.fmt(f),
        })
    }
}

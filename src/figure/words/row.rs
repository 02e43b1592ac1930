//! The rows of the working, and the sections that they come in.

use std::fmt;

use crate::figure::{FlatEdge, Ink, Prose, Term};
use crate::phrases::phrase;

use crate::pitfall::Pitfall;
use crate::scene::SelectRule;

/// The working of one test, under its heading.
pub(crate) struct Section {
    pub topic: Topic,
    /// What the test is run on, such as "edge 2 of 'road'".
    pub subject: String,
    pub rows: Vec<Row>,
}

/// Which test a section is the working of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Projection,
    RedPoints,
    /// Whether a region takes a shape, by this rule.
    Region(SelectRule),
    Pitfall(Pitfall),
}

/// How many of a section's rows are shown. Each has those before it too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    /// The few that tell the story.
    Story,
    /// Every quantity that code would work out.
    Code,
    /// Those that only help a reader, too.
    All,
}

/// One row of working.
#[derive(Clone)]
pub(crate) struct Row {
    pub prose: Prose,
    /// The term that it works out, whose mark it lights.
    pub term: Option<Term>,
    pub form: RowForm,
}

/// How a row is laid out. That fixes its height, whatever its numbers are.
#[derive(Clone)]
pub(crate) enum RowForm {
    /// It is aligned on its first relation.
    Equation,
    /// An equation with room for a fraction.
    TallEquation,
    Sentence,
    /// It is drawn as a figure of the edge laid flat, and its words say which region P is in.
    Figure(FlatEdge),
    /// An entry in the sorted list of red points. A bar may run up and down from it.
    Listed {
        label: String,
        bar_above: bool,
        bar_below: bool,
    },
}

impl Section {
    /// Its heading as one phrase, such as "Projection onto edge 2 of 'road'".
    pub fn heading(&self) -> String {
        match self.topic {
            Topic::Projection => phrase!("working.projection", edge = self.subject),
            Topic::RedPoints => phrase!("working.red-points", shape = self.subject),
            Topic::Region(_) => format!("Selection of {}", self.subject),
            Topic::Pitfall(pitfall) if self.subject.is_empty() => {
                format!("With {}", pitfall.name())
            }
            Topic::Pitfall(pitfall) => format!("With {}, on {}", pitfall.name(), self.subject),
        }
    }

    /// Its heading for a picture: a question or a title, and the words that follow more faintly.
    pub fn title(&self) -> (String, String) {
        let subject = &self.subject;
        let (title, rest) = match self.topic {
            Topic::Projection => {
                (phrase!("working.how-near"), phrase!("working.how-near-to", edge = subject))
            }
            Topic::RedPoints => {
                (phrase!("working.is-inside"), phrase!("working.is-inside-of", shape = subject))
            }
            Topic::Region(SelectRule::Touching) => ("Touching?".into(), format!("for {subject}")),
            Topic::Region(SelectRule::Within) => ("Within?".into(), format!("for {subject}")),
            Topic::Pitfall(_) => ("The faulty test".into(), format!("on {subject}")),
        };
        (title, if subject.is_empty() { String::new() } else { rest })
    }

    /// The same section without its figure, for a place that has no room for one.
    pub fn without_figure(mut self) -> Self {
        self.rows.retain(|row| !matches!(row.form, RowForm::Figure(_)));
        self
    }

    /// Its rows as a LaTeX display, which needs the package amsmath.
    pub fn to_latex(&self) -> String {
        let rows = self.rows.iter().filter(|row| !matches!(row.form, RowForm::Figure(_)));
        let lines: Vec<String> = rows.map(|row| format!("  {}", row.to_aligned_latex())).collect();
        let lines = lines.join(" \\\\\n");
        format!("% {}\n\\begin{{align*}}\n{lines}\n\\end{{align*}}\n", self.heading())
    }
}

impl Row {
    /// A row that is the formula `notation`, which works out `term`.
    pub fn equation(term: Term, notation: impl Into<String>) -> Self {
        Self { prose: Prose::math(notation), term: Some(term), form: RowForm::Equation }
    }

    /// A row of `prose` that starts at the margin.
    pub fn sentence(prose: Prose) -> Self {
        Self { prose, term: None, form: RowForm::Sentence }
    }

    /// A sentence from `text`, which has its formulas between dollar signs.
    pub fn with_math(text: &str) -> Self {
        Self::sentence(Prose::with_math(Ink::Text, text))
    }

    /// The same row, with room for a fraction.
    pub fn tall(self) -> Self {
        Self { form: RowForm::TallEquation, ..self }
    }

    /// The same row, as one that lights the mark of `term`.
    pub(super) fn about(self, term: Term) -> Self {
        Self { term: Some(term), ..self }
    }

    /// The same row, with `more` after it.
    pub fn then(self, more: Prose) -> Self {
        Self { prose: self.prose.then_prose(more), ..self }
    }

    /// The row as LaTeX, with an `&` where it is to be aligned.
    fn to_aligned_latex(&self) -> String {
        let mut latex = self.prose.to_latex();
        let relations =
            ["=", r"\approx", r"\le", ">"].into_iter().filter_map(|relation| latex.find(relation));
        match &self.form {
            RowForm::Listed { label, .. } => return format!(r"\text{{{label}:}} \quad & {latex}"),
            RowForm::Equation | RowForm::TallEquation => {
                latex.insert(relations.min().unwrap_or(0), '&')
            }
            RowForm::Sentence | RowForm::Figure(_) => latex.insert(0, '&'),
        }
        latex
    }
}

/// The plain form, for the command line and for screen readers.
impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.form {
            RowForm::Listed { label, .. } => write!(f, "{label}   {}", self.prose),
            _ => self.prose.fmt(f),
        }
    }
}

//! What a page says in answer to the student.

use crate::figure::{Annotation, Ink, Prose};

/// A few words under the task, and any mark that they bring to the plot.
pub(crate) struct Feedback {
    pub tone: Tone,
    pub prose: Prose,
    pub(super) mark: Option<Annotation>,
}

/// What kind of thing some feedback says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Right,
    Wrong,
    /// A hint, or an answer that was asked for.
    Help,
}

impl Feedback {
    /// Feedback with no mark. Its `text` has its formulas between dollar signs.
    pub fn new(tone: Tone, text: &str) -> Self {
        Self { tone, prose: Prose::with_math(Ink::Text, text), mark: None }
    }
}

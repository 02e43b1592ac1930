//! What makes a scene a page of a course: the questions that it asks.

use serde::{Deserialize, Serialize};

/// The part of a scene that is for students. The scene's title and note are its heading and its text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Page {
    /// The heading that it stands under in the contents, with its neighbours that have the same.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub chapter: String,
    /// The name of a built-in drawing, to show in place of the scene's own view.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub drawing: String,
    /// What is asked, in order. With none, the page is only read.
    pub questions: Vec<Question>,
}

/// One thing that a page asks. Any of its texts may be empty.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub ask: Ask,
    pub text: String,
    /// The hint. The engine's own for a quantity follows it.
    pub hint: String,
    /// What is said once it is answered.
    pub explanation: String,
}

/// What a student has to do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ask {
    /// Give each of these in turn. The engine has the answers.
    Find(Vec<Unknown>),
    Choose(Vec<Choice>),
    /// Move a point `until` a condition holds.
    Move {
        handle: Handle,
        until: String,
        slips: Vec<Slip>,
    },
    /// Solve generated problems.
    Practice(Skill),
    /// Follow the code to its last line.
    StepThrough(Algorithm),
}

/// One of a teacher's options.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Choice {
    pub text: String,
    #[serde(default, rename = "right", skip_serializing_if = "std::ops::Not::not")]
    pub is_right: bool,
    /// What is said to a student who chooses it wrongly.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reply: String,
}

/// A likely wrong place for a point that is moved: the condition that tells it, and what to say.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Slip {
    pub when: String,
    pub reply: String,
}

/// A quantity that a page can ask for. Files have these names, as they do those of the next three types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(strum::VariantArray))]
pub(crate) enum Unknown {
    A,
    B,
    Length,
    Unit,
    ADotB,
    BDotB,
    Angle,
    Shadow,
    Cosine,
    Cross,
    T,
    Closest,
    DistanceSquared,
    Reach,
    InReach,
    /// The height of the edge's own red point.
    Height,
    /// How many red points the shape has, and the height of each.
    RedPoints,
    Below,
    Winding,
    Inside,
    Hit,
    Taken,
}

/// A point that a student can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Handle {
    P,
    V1,
    V2,
}

/// What a generated problem gives practice in. The order is part of each problem's seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(strum::VariantArray))]
pub(crate) enum Skill {
    Vectors,
    DotProduct,
    Projection,
    RedPoints,
    /// Thick lines and crossing segments, by turns.
    Ink,
}

/// An algorithm that can be stepped through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Algorithm {
    Projection,
    RedPoints,
}

impl From<Ask> for Question {
    fn from(ask: Ask) -> Self {
        Self { ask, text: String::new(), hint: String::new(), explanation: String::new() }
    }
}

impl Skill {
    /// What the command line calls it, and what the window does.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Vectors => ("vectors", "Vectors"),
            Self::DotProduct => ("dot-product", "The dot product"),
            Self::Projection => ("projection", "The projection"),
            Self::RedPoints => ("red-points", "Red points"),
            Self::Ink => ("ink", "Ink and crossing segments"),
        }
    }
}

impl Handle {
    /// Its name in a formula.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::P => "P",
            Self::V1 => "v₁",
            Self::V2 => "v₂",
        }
    }
}

/// Whether a scene's `note` is a question, which then takes the place of hitlab's own.
pub(crate) fn asks_a_question(note: &str) -> bool {
    note.contains(['?', '？', '؟'])
}

//! One kind of failure, with its smallest example, in words and as a scene.

use std::sync::Arc;

use super::cause::{Diagnosis, Group};
use super::example_scene::{example_scene, hit_or_miss};
use super::question::{Exchange, Form};
use super::shrink::{shrink, unsuitability};
use super::{ProtocolError, Question, Reply, Respondent};
use crate::geometry::{Point, TickStep};
use crate::scene::{Scene, SceneError};
use crate::text::{format_distinct, format_roundtrip};

/// The most vertices that a report lists. A case that would not shrink may have thousands.
const MAX_LISTED_VERTICES: usize = 12;
/// The most tests of the user's that a report lists for one failure.
const MAX_LISTED_ORIGINS: usize = 5;

/// A group of wrong answers that have one likely cause, with the simplest of them as its example.
pub(crate) struct Failure {
    cause: Diagnosis,
    count: usize,
    example: Exchange,
    /// The user's own tests that are among them.
    origins: Vec<Arc<str>>,
}

impl Failure {
    /// The failure that `group` is, unless none of its members is a clear case.
    pub(super) fn of(Group { diagnosis, members }: Group<'_>) -> Option<Self> {
        let typical = members.iter().copied().filter(|exchange| diagnosis.covers(exchange));
        let example = typical.min_by_key(|exchange| unsuitability(&exchange.question))?;
        let mut origins: Vec<_> =
            members.iter().filter_map(|member| member.question.origin.clone()).collect();
        origins.dedup();
        Some(Self { example: example.clone(), cause: diagnosis, count: members.len(), origins })
    }

    /// Makes the example simpler, by asking `program` more questions.
    pub(super) fn shrink(&mut self, program: &mut dyn Respondent) -> Result<(), ProtocolError> {
        shrink(program, &mut self.example, &self.cause)
    }

    /// The kind of question and the cause, joined by hyphens so as to make a file's name.
    pub fn name(&self) -> String {
        format!("{}-{}", self.example.question.kind().name(), self.cause.name())
    }

    /// What was asked and answered, in one line.
    pub fn summary(&self) -> String {
        let Exchange { question, reply } = &self.example;
        format!("{} {}", in_words(question), contrast(*reply, question.correct_reply()))
    }

    /// How many wrong answers are in the group.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The example as the line that was sent to the program under test, unless that is too long to
    /// print.
    pub fn line(&self) -> Option<String> {
        let question = &self.example.question;
        (question.vertices.len() <= MAX_LISTED_VERTICES).then(|| question.to_string())
    }

    /// A line for each of its likely causes.
    pub fn cause_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for advice in self.cause.advice(self.example.question.kind()) {
            let label = if lines.is_empty() { "likely cause" } else { "or, just as likely" };
            lines.push(format!("{label}: {advice}"));
        }
        lines
    }

    /// The lines that name the user's own tests that are in the group.
    pub fn origin_lines(&self) -> Vec<String> {
        let (listed, rest) = self.origins.split_at(self.origins.len().min(MAX_LISTED_ORIGINS));
        let mut lines: Vec<_> =
            listed.iter().map(|origin| format!("fails your test: {origin}")).collect();
        if !rest.is_empty() {
            lines.push(format!("and {} more of your tests", rest.len()));
        }
        lines
    }

    /// The example as a scene, whose test has the right answer.
    pub fn to_scene(&self) -> Result<Scene, SceneError> {
        let Exchange { question, reply } = &self.example;
        let (radius, is_hit) = match (*reply, question.correct_reply()) {
            (Reply::Distance(theirs), Reply::Distance(right)) => {
                let radius = radius_between(theirs, right);
                (radius, theirs <= radius)
            }
            (reply, _) => (question.form.radius(), reply == Reply::Hit(true)),
        };
        // Put the answers in the note only for a distance, since a yes or a no is in the title already.
        let asked =
            if question.form == Form::Segment { self.summary() } else { in_words(question) };
        let note = [vec![asked], self.cause_lines()].concat().join("\n").replace('`', "\"");
        example_scene(question, radius, hit_or_miss(Reply::Hit(is_hit)), note)
    }
}

/// `question` as a sentence.
fn in_words(question: &Question) -> String {
    let point = |p: &Point| format!("({}, {})", format_roundtrip(p.x), format_roundtrip(p.y));
    let mut vertices: Vec<_> =
        question.vertices.iter().take(MAX_LISTED_VERTICES).map(point).collect();
    if question.vertices.len() > MAX_LISTED_VERTICES {
        vertices.push(format!("… ({} vertices)", question.vertices.len()));
    }
    let (p, vertices) = (point(&question.p), vertices.join(" "));
    match question.form {
        Form::Segment => format!("How far is {p} from the segment {vertices}?"),
        Form::Near { radius } => {
            format!("Is {p} within {} of the path {vertices}?", format_roundtrip(radius))
        }
        Form::Polygon => format!("Is {p} inside the polygon {vertices}?"),
        Form::Stroke { width, tolerance_px, zoom } => {
            let [width, tolerance, zoom] = [width, tolerance_px, zoom].map(format_roundtrip);
            format!(
                "Does {p} hit the stroke {vertices} of width {width}, within {tolerance} px at zoom {zoom}?"
            )
        }
        Form::Box { opposite } => {
            format!("Does the box from {p} to {} touch the path {vertices}?", point(&opposite))
        }
    }
}

/// The program's reply beside the right one, as "yours: …; right: …".
fn contrast(theirs: Reply, right: Reply) -> String {
    let (theirs, right) = match (theirs, right) {
        (Reply::Distance(theirs), Reply::Distance(right)) => format_distinct(theirs, right),
        _ => (hit_or_miss(theirs).to_owned(), hit_or_miss(right).to_owned()),
    };
    format!("yours: {theirs}; right: {right}")
}

/// A round radius at which one distance is a hit and the other a miss.
fn radius_between(theirs: f64, right: f64) -> f64 {
    let roomy = (2.0 * right + 1.0).min(1e15);
    // Treat NaN as a very long way, since it too is in reach of no radius.
    let theirs = if theirs.is_nan() { roomy } else { theirs.clamp(0.0, roomy) };
    TickStep::decimal(((theirs - right).abs() / 2.0).max(f64::MIN_POSITIVE))
        .round(theirs.midpoint(right))
        .min(roomy)
}

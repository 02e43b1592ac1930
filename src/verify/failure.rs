//! One kind of failure, with its smallest example, in words and as a scene.

use std::sync::Arc;

use super::diagnosis::Diagnosis;
use super::respondent::put_to;
use super::{Exchange, ProtocolError, QuestionKind, Respondent};
use crate::scene::{Scene, SceneError};

/// The most tests of the user's that a report lists for one failure.
const MAX_LISTED_ORIGINS: usize = 5;
/// The most questions spent on one failure, so that a slow program is not kept at it for minutes.
const MAX_SHRINKING_QUESTIONS: usize = 1200;
/// The most vertices that are looked at in all the variations of one failure, so that a huge one ends too.
const MAX_SHRINKING_VERTICES: usize = 20_000_000;

/// A group of wrong answers that have one diagnosis, with the simplest of them as its example.
pub(crate) struct Failure {
    diagnosis: Diagnosis,
    count: usize,
    example: Exchange,
    /// The user's own tests that are among them.
    origins: Vec<Arc<str>>,
}

impl Failure {
    /// The failure that has these `members`, unless none of them is a clear case of the `diagnosis`.
    pub(super) fn of(diagnosis: Diagnosis, members: &[Exchange]) -> Option<Self> {
        let typical = members.iter().filter(|exchange| diagnosis.covers(exchange));
        let example = typical
            .min_by_key(|Exchange { question, .. }| (question.troubles(), question.complexity()))?;
        let mut origins: Vec<_> =
            members.iter().filter_map(|member| member.question.origin().cloned()).collect();
        origins.dedup();
        Some(Self { example: example.clone(), diagnosis, count: members.len(), origins })
    }

    /// Replaces the example with ever simpler questions that `program` gets wrong in the same way.
    ///
    /// It works in place, so that the progress is kept if the program crashes.
    pub(super) fn shrink(&mut self, program: &mut dyn Respondent) -> Result<(), ProtocolError> {
        let (mut asked, mut vertices) = (0, 0);
        'improving: loop {
            let current = self.example.question.clone();
            let (to_beat, troubles) = (current.complexity(), current.troubles());
            for question in current.simpler() {
                vertices += to_beat.vertex_count;
                if asked == MAX_SHRINKING_QUESTIONS || vertices > MAX_SHRINKING_VERTICES {
                    break;
                }
                let is_new_trouble = || {
                    question.troubles().iter().zip(&troubles).any(|(now, before)| *now && !before)
                };
                if question.complexity() >= to_beat || is_new_trouble() || !question.is_fair() {
                    continue;
                }
                asked += 1;
                let exchange = put_to(program, question).map_err(|breakdown| breakdown.error)?;
                if exchange.is_wrong() && self.diagnosis.covers(&exchange) {
                    self.example = exchange;
                    continue 'improving;
                }
            }
            return Ok(());
        }
    }

    /// The kind of question and the cause, joined by hyphens so as to make a file's name.
    pub fn name(&self) -> String {
        format!("{}-{}", self.example.question.kind().name(), self.diagnosis.name())
    }

    /// The names of its likely causes.
    pub fn causes(&self) -> Vec<&'static str> {
        if let Diagnosis::Known(cause) = &self.diagnosis { cause.names() } else { Vec::new() }
    }

    /// What was asked and answered. It is one line, and then for a scene a line for each shape.
    pub fn summary(&self) -> String {
        let Exchange { question, reply } = &self.example;
        let (words, answers) = (question.in_words(), reply.beside(&question.correct_reply()));
        match words.split_once('\n') {
            Some((asked, shapes)) => format!("{asked} {answers}\n{shapes}"),
            None => format!("{words} {answers}"),
        }
    }

    /// How many wrong answers are in the group.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The example as the line that was sent to the program under test, unless that is too long to print.
    pub fn line(&self) -> Option<String> {
        self.example.question.short_line()
    }

    /// A line for each of its likely causes, or else for what its questions have in common.
    pub fn cause_lines(&self) -> Vec<String> {
        self.diagnosis.lines(self.example.question.kind())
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
        // Put the answers in the note only for a distance, since any others are in the title already.
        let asked = if question.kind() == QuestionKind::Segment {
            self.summary()
        } else {
            question.in_words()
        };
        let asked = asked.lines().take(1).map(str::to_owned).collect();
        question.to_scene(reply, [asked, self.cause_lines()].concat().join("\n").replace('`', "\""))
    }
}

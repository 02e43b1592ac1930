//! One kind of failure, with its smallest example, in words and as a scene.

use super::cause::{Diagnosis, Symptom, group_by_diagnosis};
use super::shrink::{complexity, shrink};
use super::{Exchange, Program, ProtocolError, Question, QuestionKind, Reply};
use crate::figure::Overlay;
use crate::geometry::{Point, TickStep};
use crate::pick::ProbeOutcome;
use crate::pitfall::Trigger;
use crate::scene::{Answer, Probe, Scene, SceneError, Settings, Shape, View};
use crate::text::{format_distinct, format_roundtrip};

/// The most vertices that a report lists. A case that would not shrink may have thousands.
const MAX_LISTED_VERTICES: usize = 12;

/// A group of wrong answers that have one likely cause, with the simplest of them as its example.
pub(crate) struct Failure {
    cause: Diagnosis,
    count: usize,
    example: Exchange,
}

impl Failure {
    /// Groups the wrong answers among `exchanges` into failures.
    pub fn find_all(exchanges: &[Exchange]) -> Vec<Self> {
        let groups =
            QuestionKind::ALL.into_iter().flat_map(|kind| group_by_diagnosis(kind, exchanges));
        let failures = groups.filter_map(|(cause, members)| {
            let typical = members.iter().filter(|exchange| cause.covers(exchange));
            let smallest = typical
                .min_by_key(|it| (it.question.has_zero_length_edge(), complexity(&it.question)))?;
            let example = Exchange { question: smallest.question.clone(), reply: smallest.reply };
            Some(Self { cause, count: members.len(), example })
        });
        failures.collect()
    }

    /// Makes the example simpler, by asking `program` more questions.
    pub fn shrink(&mut self, program: &mut Program) -> Result<(), ProtocolError> {
        shrink(program, &mut self.example, self.cause)
    }

    /// The kind of question and the cause, joined by hyphens so as to make a file's name.
    pub fn name(&self) -> String {
        let cause = match self.cause {
            Diagnosis::Unknown(Symptom::FalseHit) => "false-hit",
            Diagnosis::Unknown(Symptom::FalseMiss) => "false-miss",
            Diagnosis::Unknown(Symptom::WrongDistance) => "wrong-distance",
            Diagnosis::Unknown(Symptom::NotANumber) => "not-finite",
            cause => cause.pitfall().map_or("rounding", |pitfall| pitfall.name()),
        };
        format!("{}-{cause}", self.example.question.kind.name())
    }

    /// What was asked and answered, in one line.
    pub fn summary(&self) -> String {
        let question = &self.example.question;
        let point = |p: &Point| format!("({}, {})", format_roundtrip(p.x), format_roundtrip(p.y));
        let mut vertices: Vec<_> =
            question.vertices.iter().take(MAX_LISTED_VERTICES).map(point).collect();
        if question.vertices.len() > MAX_LISTED_VERTICES {
            vertices.push("…".to_owned());
        }
        let (p, vertices) = (point(&question.p), vertices.join(" "));
        let asked = match question.kind {
            QuestionKind::Segment => format!("How far is {p} from the segment {vertices}?"),
            QuestionKind::Near => {
                format!(
                    "Is {p} within {} of the path {vertices}?",
                    format_roundtrip(question.radius)
                )
            }
            QuestionKind::Polygon => format!("Is {p} inside the polygon {vertices}?"),
        };
        format!("{asked} {}", contrast(self.example.reply, question.correct_reply()))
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

    /// The mistake that would give these answers and how to mend it, if it is known.
    pub fn likely_cause(&self) -> Option<String> {
        let Some(pitfall) = self.cause.pitfall() else {
            let rounding = "Rounding. Only exact arithmetic can decide a case as close as this.";
            return (self.cause == Diagnosis::Rounding).then(|| rounding.to_owned());
        };
        let record = pitfall.record();
        if record.trigger == Some(Trigger::RayThroughVertex) {
            // A count of crossings cannot tell twice from never.
            let mistake =
                "Where the ray runs through a vertex, both of its edges count it, or neither does.";
            return Some(format!(
                "{}. {mistake} Put the ends in order along the axis that the ray crosses, and include just one: `{}`.",
                record.name, record.right_line
            ));
        }
        let is_turned =
            matches!(self.cause, Diagnosis::Fits(variant) if variant.has_horizontal_ray);
        let turned = if is_turned { " Your ray is horizontal, so read y for x." } else { "" };
        Some(format!(
            "{}. {} Write `{}`, not `{}`.{turned}",
            record.name, record.mistake, record.right_line, record.faulty_line
        ))
    }

    /// The example as a scene, whose probe has the right answer.
    pub fn to_scene(&self) -> Result<Scene, SceneError> {
        let Exchange { question, reply } = &self.example;
        let (radius, is_hit) = match (*reply, question.correct_reply()) {
            (Reply::Distance(theirs), Reply::Distance(right)) => {
                let radius = radius_between(theirs, right);
                (radius, theirs <= radius)
            }
            (reply, _) => (question.radius, reply == Reply::Hit(true)),
        };
        let cause = self.likely_cause().map(|cause| format!("\n\nLikely cause: {cause}"));
        question.to_scene(
            radius,
            hit_or_miss(Reply::Hit(is_hit)),
            self.summary() + &cause.unwrap_or_default(),
        )
    }
}

impl Question {
    /// A scene with P held on the spot, and a probe that has the right answer and notes `theirs`.
    pub fn to_scene(&self, radius: f64, theirs: &str, note: String) -> Result<Scene, SceneError> {
        let edges = self.shape().edges().iter().copied();
        let shapes =
            vec![Shape::new(self.kind.shape_name(), self.vertices.iter().copied(), edges)?];
        let outcome = ProbeOutcome::at(&Scene::new(shapes.clone())?, self.p, radius);
        let verdict = format!(
            "yours: {theirs}; right: {}",
            hit_or_miss(Reply::Hit(outcome.answer != Answer::Miss))
        );

        let test = if self.kind == QuestionKind::Polygon {
            Overlay::RedPoints
        } else {
            Overlay::Projection
        };
        let overlays = [test, Overlay::Tolerance, Overlay::Fills]
            .map(|overlay| overlay.record().name.to_owned());
        let view = View {
            p: Some(self.p),
            held: true,
            radius: Some(radius),
            overlays: Some(overlays.into()),
            ..View::default()
        };
        let probe =
            Probe { at: self.p, radius, expect: outcome.answer, case: None, note: verdict.clone() };
        Scene::from_parts(
            Settings { title: verdict, note, view, ..Settings::default() },
            shapes,
            vec![probe],
        )
    }
}

/// "hit" for a yes, and "miss" for anything else.
fn hit_or_miss(reply: Reply) -> &'static str {
    if reply == Reply::Hit(true) { "hit" } else { "miss" }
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
    // NaN is in reach of no radius, like a very long way.
    let theirs = if theirs.is_nan() { roomy } else { theirs.clamp(0.0, roomy) };
    TickStep::decimal(((theirs - right).abs() / 2.0).max(f64::MIN_POSITIVE))
        .round(theirs.midpoint(right))
        .min(roomy)
}

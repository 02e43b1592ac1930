//! A student's way through one lesson: the prediction, the task, and then free play.

use super::feedback::{Feedback, Tone};
use super::lesson::{Goal, Lesson, Outcome};
use super::{Algorithm, StudentAction};
use crate::figure::{Annotation, Diagram, Ink, Marking, Row};
use crate::geometry::Point;
use crate::practice::{Exercise, Points, REGION};

/// A lesson, and how far the student is with it.
pub(crate) struct LessonRun {
    pub lesson: &'static Lesson,
    pub points: Points,
    /// The prediction's question, until it is answered.
    pub question: Option<Exercise>,
    /// Whether anything has been done since the prediction.
    pub has_begun_task: bool,
    pub is_task_done: bool,
    /// Whether the student has asked to be shown an answer.
    pub(super) was_shown: bool,
}

impl LessonRun {
    /// The start of `lesson`.
    pub(super) fn new(lesson: &'static Lesson) -> Self {
        let question =
            lesson.prediction.as_ref().map(|prediction| (prediction.question)(lesson.start));
        Self {
            lesson,
            points: lesson.start,
            question,
            has_begun_task: false,
            is_task_done: false,
            was_shown: false,
        }
    }

    /// Where the point that can be moved is. There is none while the prediction is being asked.
    pub fn handle(&self) -> Option<Point> {
        self.question.is_none().then(|| self.lesson.task.handle.of(self.points))
    }

    /// The algorithm that the lesson steps through, once its prediction is made.
    pub fn algorithm(&self) -> Option<Algorithm> {
        let Goal::LastStep(algorithm) = self.lesson.task.goal else { return None };
        self.question.is_none().then_some(algorithm)
    }

    /// The live numbers. There are none while they would give the prediction away.
    pub fn rows(&self) -> Vec<Row> {
        if self.question.is_some() { Vec::new() } else { (self.lesson.rows)(self.points) }
    }

    /// The picture as it now stands.
    pub(super) fn diagram(&self) -> Diagram {
        let glow = self.handle().map(|at| Annotation::new(Marking::Handle(at), Ink::Accent));
        (self.lesson.diagram)(self.points, self.question.is_none()).with(glow)
    }

    /// Does what the student asks, and returns what to say to them.
    pub(super) fn act(&mut self, action: &StudentAction) -> Option<Feedback> {
        if self.question.is_some() {
            self.act_on_prediction(action)
        } else {
            self.act_on_task(action)
        }
    }

    /// Handles an action while the prediction is being asked.
    fn act_on_prediction(&mut self, action: &StudentAction) -> Option<Feedback> {
        let question = self.question.as_ref()?;
        let mut feedback = match action {
            StudentAction::Reply(reply) => match Feedback::against(question, reply) {
                Some(objection) => return Some(objection),
                None => Feedback::new(Tone::Right, "*Right.* "),
            },
            StudentAction::ShowMe => {
                self.was_shown = true;
                Feedback::new(Tone::Help, "*The answer:* ")
            }
            _ => {
                return Some(Feedback::new(
                    Tone::Help,
                    "Answer the question first. Then the picture will move.",
                ));
            }
        };
        let working = self.question.take()?.working;
        let is_on_show = self.rows().iter().any(|row| row.to_string() == working.to_string());
        if !is_on_show || feedback.tone == Tone::Help {
            feedback.prose = feedback.prose.then_prose(working.prose);
        }
        Some(feedback)
    }

    /// Handles an action once the picture can be moved.
    fn act_on_task(&mut self, action: &StudentAction) -> Option<Feedback> {
        let task = &self.lesson.task;
        self.has_begun_task = true;
        let mut outcome = Outcome::NotYet;
        match (action, task.goal) {
            (StudentAction::Drag(to), _) => self.move_handle(*to),
            (StudentAction::Place(to), goal) => {
                self.move_handle(*to);
                if let Goal::Place { judge, .. } = goal {
                    outcome = judge(self.points);
                }
            }
            (StudentAction::ReachLastStep, Goal::LastStep(_)) => outcome = Outcome::Done,
            _ if self.is_task_done => {}
            (StudentAction::ShowMe, Goal::Place { solution: (x, y), .. }) => {
                self.move_handle(Point::new(x.into(), y.into()));
                self.was_shown = true;
                outcome = Outcome::Done;
            }
            _ => {}
        }
        self.is_task_done |= outcome == Outcome::Done;
        match outcome {
            _ if self.is_task_done => Some(Feedback::new(Tone::Right, self.lesson.takeaway)),
            Outcome::NearMiss(why) => Some(Feedback::new(Tone::Wrong, why)),
            _ => None,
        }
    }

    /// Puts the handle on the whole coordinates that are nearest `to`, and in view.
    fn move_handle(&mut self, to: Point) {
        let to = REGION.grown(-0.51).clamp(to);
        // Round to the grid, and add 0 to turn −0 into 0, which would otherwise be written with its sign.
        let whole = Point::new(to.x.round() + 0.0, to.y.round() + 0.0);
        self.points = self.lesson.task.handle.moved(self.points, whole);
    }
}

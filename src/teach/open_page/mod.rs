//! A page that is open, and a student's way through its questions.

mod acting;
mod showing;

use serde::{Deserialize, Serialize};

use super::drawings::PageDrawing;
use super::task::{Posed, Task};
use super::{Feedback, PageRecord, PracticePlace, PracticeRun};
use crate::geometry::{Point, Vector};
use crate::practice::{Attempt, Exercise, Givens};
use crate::scene::{Algorithm, Scene, Unknown};

/// A page, and all that the student has done on it since it was opened.
pub(crate) struct OpenPage {
    /// Why any of its questions had to be left out.
    pub faults: Vec<String>,
    pub feedback: Option<Feedback>,
    /// Whether that is about the question before the one in hand.
    pub is_feedback_earlier: bool,
    /// The hint that was asked for. It stays until its line or its task is done.
    pub hint: Option<String>,
    /// The scene as each question starts with it.
    start: Givens,
    /// The same, once a point has been moved.
    moved: Option<Givens>,
    drawing: Option<&'static PageDrawing>,
    questions: Vec<Posed>,
    /// The index of the question in hand.
    index: usize,
    /// How many of its lines are answered.
    line: usize,
    /// Whether it has been done. Practice keeps its own count.
    is_done: bool,
    /// Whether an answer has been shown, other than in practice.
    was_shown: bool,
    /// The tries that have yet to be recorded.
    tries: PageRecord,
}

/// How far a student has got with a page that is not finished. Stored settings rely on these fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    question: usize,
    line: usize,
    was_shown: bool,
}

/// Something that a student does on a page.
pub(crate) enum StudentAction {
    Reply(Attempt),
    /// Moves the handle on its way somewhere. Passing through the answer does not count.
    Drag(Point),
    /// Moves the handle, and leaves it there.
    Place(Point),
    /// Moves the handle one line of its grid in this direction. A slip on the way is no wrong answer.
    Step(Vector),
    ReachLastStep,
    Hint,
    ShowMe,
    NextProblem,
    NextQuestion,
    /// Sees the working by some other way than Show me: in the sandbox, or in the steps of a lecture.
    LookAtWorking,
}

impl OpenPage {
    /// The start of the page that `scene` is. Any practice on it goes on from `place`.
    pub fn new(scene: &Scene, place: PracticePlace) -> Self {
        let start = Givens::of(scene);
        let (mut questions, mut faults) = (Vec::new(), Vec::new());
        for (number, posed) in (1..).zip(Posed::all(&start)) {
            match posed {
                Ok(posed) => questions.push(posed),
                Err(why) => faults.push(format!("Question {number} cannot be answered: {why}.")),
            }
        }
        for posed in &mut questions {
            if let Task::Practice(run) = &mut posed.task {
                *run = PracticeRun::new(run.skill, place);
            }
        }
        let drawing = scene
            .page()
            .map_or(Ok(None), |page| PageDrawing::of(page, &start))
            .unwrap_or_else(|why| {
                faults.push(format!("The page has a fault: {why}."));
                None
            });
        Self {
            faults,
            feedback: None,
            is_feedback_earlier: false,
            hint: None,
            start,
            moved: None,
            drawing,
            questions,
            index: 0,
            line: 0,
            is_done: false,
            was_shown: false,
            tries: PageRecord::default(),
        }
    }

    /// Where to go on from if the page is left now, unless it is untouched or finished.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let (question, line) =
            if self.is_done { (self.index + 1, 0) } else { (self.index, self.line) };
        ((question, line) != (0, 0) && !self.is_finished()).then_some(Bookmark {
            question,
            line,
            was_shown: self.was_shown,
        })
    }

    /// Goes on from `bookmark`, if the page has such a place.
    pub fn resume(&mut self, Bookmark { question, line, was_shown }: Bookmark) {
        if self.questions.get(question).is_some_and(|posed| line == 0 || line < posed.lines().len())
        {
            self.index = question;
            self.line = line;
            self.was_shown = was_shown;
        }
    }

    /// The scene as it now stands.
    pub fn givens(&self) -> &Givens {
        self.moved.as_ref().unwrap_or(&self.start)
    }

    /// Whether a point has been moved since the question in hand began.
    pub fn has_moved(&self) -> bool {
        self.moved.is_some()
    }

    /// All of its questions.
    pub fn questions(&self) -> &[Posed] {
        &self.questions
    }

    /// The index of the question in hand, and how many of its lines are answered.
    pub fn place(&self) -> (usize, usize) {
        (self.index, self.practice().map_or(self.line, |run| run.answered))
    }

    /// The question in hand, which may be done. A page that is only read has none.
    pub fn question(&self) -> Option<&Posed> {
        self.questions.get(self.index)
    }

    /// What that question asks the student to do.
    pub fn task(&self) -> Option<&Task> {
        Some(&self.question()?.task)
    }

    /// The practice that is in hand, if any is.
    pub fn practice(&self) -> Option<&PracticeRun> {
        if let Some(Task::Practice(run)) = self.task() { Some(run) } else { None }
    }

    /// The line that is being asked for, if one is.
    pub fn exercise(&self) -> Option<&Exercise> {
        match self.task()? {
            Task::Answer(lines) => lines.get(self.line),
            Task::Practice(run) => run.question(),
            _ => None,
        }
    }

    /// Whether the question in hand needs nothing more.
    pub fn is_question_done(&self) -> bool {
        match self.task() {
            None => true,
            Some(Task::Practice(run)) => run.solved >= run.goal(),
            Some(_) => self.is_done,
        }
    }

    /// Whether another question follows the one in hand.
    pub fn has_next_question(&self) -> bool {
        self.index + 1 < self.questions.len()
    }

    /// Whether there is an answer that could be shown.
    pub fn has_answer_to_show(&self) -> bool {
        self.exercise().is_some() || self.practice().is_none() && !self.is_question_done()
    }

    /// Whether there is nothing left that has to be done on it.
    pub fn is_finished(&self) -> bool {
        self.is_question_done() && !self.has_next_question()
    }

    /// Whether an answer has been shown, so that it can earn no tick until it is restarted.
    pub fn was_shown(&self) -> bool {
        self.was_shown
    }

    /// Whether all of it has been done with no answer shown, which is what earns its tick.
    pub fn is_passed(&self) -> bool {
        self.is_finished() && !self.was_shown && self.faults.is_empty()
    }

    /// The algorithm whose steps lead to the answer in hand, unless that has lines of its own to go through.
    pub fn steps_to_answer(&self) -> Option<Algorithm> {
        let deciding = || Some(Algorithm::deciding(&self.start.diagram.query()?.trace));
        match self.task()? {
            _ if self.is_question_done() || self.start.edge().is_none() => None,
            Task::StepThrough(algorithm) => Some(*algorithm),
            Task::Think => deciding(),
            // Show no steps that would work out a later question's answers.
            Task::Answer(_)
                if self.questions[self.index + 1..]
                    .iter()
                    .flat_map(Posed::lines)
                    .any(|line| line.unknown.is_some()) =>
            {
                None
            }
            Task::Answer(lines) => match &lines[..] {
                [Exercise { unknown: Some(Unknown::InReach), .. }] => Some(Algorithm::Projection),
                [Exercise { unknown: Some(Unknown::Inside), .. }] => Some(Algorithm::RedPoints),
                [Exercise { unknown: Some(Unknown::Hit), .. }] => deciding(),
                _ => None,
            },
            Task::Move(_) | Task::Practice(_) => None,
        }
    }

    /// Takes the tries that have been made since the last call.
    pub(super) fn take_tries(&mut self) -> PageRecord {
        std::mem::take(&mut self.tries)
    }
}

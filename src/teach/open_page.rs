//! The page of the course that is open, whatever its kind.

use super::course::{Chapter, Page, PageKind, pages};
use super::feedback::Feedback;
use super::{LessonRun, PracticePlace, PracticeRun};
use crate::figure::Diagram;
use crate::geometry::Point;
use crate::practice::{Attempt, Exercise};

/// A page, and all that the student has done on it.
pub(crate) struct OpenPage {
    /// Its index among all of the course's pages.
    pub index: usize,
    pub chapter: &'static Chapter,
    pub page: &'static Page,
    pub activity: Activity,
    pub feedback: Option<Feedback>,
    /// The hint that was asked for. It stays until its question or task is done.
    pub hint: Option<String>,
}

/// What goes on in a page.
pub(crate) enum Activity {
    Lesson(LessonRun),
    Practice(PracticeRun),
    Ending,
}

/// Something that a student does on a page.
pub(crate) enum StudentAction {
    Reply(Attempt),
    /// Moves the handle on its way somewhere. Passing through the answer does not count.
    Drag(Point),
    /// Moves the handle, and leaves it there.
    Place(Point),
    ReachLastStep,
    Hint,
    ShowMe,
    NextProblem,
}

impl OpenPage {
    /// The page with this `index`. Practice goes on from any `place`, or else starts the series of `seed`.
    pub fn new(index: usize, seed: u64, place: Option<PracticePlace>) -> Option<Self> {
        let (chapter, page) = pages().nth(index)?;
        let activity = match &page.kind {
            PageKind::Lesson(lesson) => Activity::Lesson(LessonRun::new(lesson)),
            PageKind::Practice(skill) => Activity::Practice(PracticeRun::new(
                *skill,
                place.unwrap_or(PracticePlace::start(seed)),
            )),
            PageKind::Ending => Activity::Ending,
        };
        Some(Self { index, chapter, page, activity, feedback: None, hint: None })
    }

    /// The lesson, if the page is one.
    pub fn lesson(&self) -> Option<&LessonRun> {
        if let Activity::Lesson(run) = &self.activity { Some(run) } else { None }
    }

    /// The question that is being asked, if one is.
    pub fn question(&self) -> Option<&Exercise> {
        match &self.activity {
            Activity::Lesson(run) => run.question.as_ref(),
            Activity::Practice(run) => run.question(),
            Activity::Ending => None,
        }
    }

    /// Whether there is nothing left that has to be done on it.
    pub fn is_finished(&self) -> bool {
        match &self.activity {
            Activity::Lesson(run) => run.is_task_done,
            Activity::Practice(run) => run.solved >= run.goal(),
            Activity::Ending => true,
        }
    }

    /// Whether it has been finished with no answer shown, which is what earns its tick.
    pub fn is_passed(&self) -> bool {
        self.is_finished() && self.lesson().is_none_or(|run| !run.was_shown)
    }

    /// Its picture as it now stands, with the mark of any wrong answer.
    pub fn diagram(&self) -> Diagram {
        let diagram = match &self.activity {
            Activity::Lesson(run) => run.diagram(),
            Activity::Practice(run) => run.problem.diagram(run.answered),
            Activity::Ending => Diagram::new(None, None),
        };
        diagram.with(self.feedback.as_ref().and_then(|feedback| feedback.mark.clone()))
    }

    /// The hint for the question or the task in hand, if there is one.
    fn available_hint(&self) -> Option<&str> {
        let for_task =
            self.lesson().filter(|run| !run.is_task_done).map(|run| run.lesson.task.hint);
        self.question().map(|question| question.hint.as_str()).or(for_task)
    }

    /// Does what the student asks.
    pub fn act(&mut self, action: &StudentAction) {
        if let StudentAction::Hint = action {
            self.hint = self.available_hint().map(str::to_owned);
            return;
        }
        self.feedback = match &mut self.activity {
            Activity::Lesson(run) => run.act(action),
            Activity::Practice(run) => run.act(action),
            Activity::Ending => None,
        };
        if self.hint.as_deref() != self.available_hint() {
            self.hint = None;
        }
    }
}

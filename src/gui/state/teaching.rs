//! Moving through the course, and through a step-through.

use egui::Context;

use super::WindowState;
use crate::editor::Selection;
use crate::gui::course::Course;
use crate::gui::files::Direction;
use crate::gui::input::Action;
use crate::gui::settings::Settings;
use crate::gui::stepper::{StepControl, Stepper};
use crate::teach::{Activity, Algorithm, LessonRun, StudentAction, pages};

impl WindowState {
    /// Opens the page of the course with this `index`: a lesson from its start, and practice as it was left.
    pub fn open_page(&mut self, index: usize, ctx: &Context) {
        let place = pages().nth(index).and_then(|(_, page)| self.settings.practice.get(page.id));
        self.course = Course::open(index, place.copied(), ctx);
        self.dialog = None;
        self.presenter.stepper = None;
        self.note_progress();
    }

    /// The index of the page at which the course goes on: the last that was open, or the next with no tick.
    ///
    /// Practice has no end, so a page of it is gone back to even if it has its tick.
    pub(super) fn page_to_resume(&self) -> usize {
        let Settings { last_page, completed_lessons, practice, .. } = &self.settings;
        let last = pages().position(|(_, page)| Some(page.id) == last_page.as_deref());
        if let Some(index) = last
            && last_page.as_ref().is_some_and(|id| practice.contains_key(id))
        {
            return index;
        }
        let from = last.unwrap_or(0);
        let skipped = pages().skip(from).position(|(_, page)| !completed_lessons.contains(page.id));
        from + skipped.unwrap_or(0)
    }

    /// Does what the student asks on the open page of the course.
    pub fn study(&mut self, action: &StudentAction) {
        if let Some(course) = self.course_mut() {
            course.act(action);
        }
        self.note_progress();
    }

    /// Records in the settings which page is open, how far its practice has got, and any tick that it has earned.
    fn note_progress(&mut self) {
        let Some(Course { page, .. }) = &self.course else { return };
        let id = page.page.id.to_owned();
        if page.is_passed() {
            self.settings.completed_lessons.insert(id.clone());
        }
        if let Activity::Practice(run) = &page.activity {
            self.settings.practice.insert(id.clone(), run.place());
        }
        self.settings.last_page = Some(id);
    }

    /// What Enter does on the open page of the course, if anything.
    pub fn way_on(&self) -> Option<Action> {
        let page = &self.course()?.page;
        let algorithm = page.lesson().and_then(LessonRun::algorithm);
        match &page.activity {
            _ if self.presenter.stepper.is_some() => Some(Action::Next),
            _ if page.question().is_some() => None,
            _ if page.is_finished() => Some(Action::Next),
            Activity::Practice(_) => Some(Action::NextProblem),
            _ => algorithm.map(Action::StepThrough),
        }
    }

    /// Starts the step-through of `algorithm` with P held, or ends it if that is what is on.
    pub fn toggle_stepper(&mut self, algorithm: Algorithm) {
        if self.presenter.is_stepping_through(algorithm) {
            self.presenter.stepper = None;
        } else {
            self.presenter.stepper = Some(Stepper::new(algorithm));
            if self.course().is_none() {
                let (p, editor) = (self.p_or_centre(), &mut self.session.editor);
                // A region's working would hide the click's.
                if editor.region().is_some() {
                    editor.select(Selection::default());
                }
                editor.hold_p(p);
            }
        }
    }

    /// Takes a step in `direction`, if a step-through is on and has one there. Returns whether it did.
    pub fn take_step(&mut self, direction: Direction, ctx: &Context) -> bool {
        let step = self.step();
        let next = step.and_then(|step| direction.step_from(step.index, step.count));
        if let Some(index) = next {
            self.control_stepper(StepControl::To(index), ctx);
        }
        next.is_some()
    }

    /// Moves, plays or pauses the step-through, if one is on.
    pub fn control_stepper(&mut self, control: StepControl, ctx: &Context) {
        let step = self.step();
        if let Some(stepper) = &mut self.presenter.stepper {
            stepper.control(control, step.as_ref(), ctx);
        }
        if self.step().is_some_and(|step| step.index + 1 == step.count) {
            self.study(&StudentAction::ReachLastStep);
        }
    }
}

//! All that the panels read, and which screen is in front.

use std::mem::take;

use egui::Context;

use super::course::Course;
use super::dialog::Dialog;
use super::files::{Direction, Files, WorksheetForm};
use super::input::{Action, Request};
use super::mode::Mode;
use super::platform;
use super::presentation::Presentation;
use super::sandbox::Sandbox;
use super::screen::Screen;
use super::settings::Settings;
use super::stepper::StepControl;
use crate::editor::Notice;
use crate::scene::SelectRule;
use crate::teach::{Algorithm, StudentAction};

/// The state of the window, apart from its files, its keyboard and its notices.
#[derive(Default)]
pub(super) struct WindowState {
    /// The user's own scene, which is there to be saved even while the course hides it.
    pub sandbox: Sandbox,
    front: Front,
    presentation: Option<Presentation>,
    pub settings: Settings,
    pub dialog: Option<Dialog>,
    pub worksheet: WorksheetForm,
}

/// Which screen is on show.
enum Front {
    Course(Course),
    Sandbox {
        /// The page of the course that was last open, to go back to.
        waiting: Option<Course>,
    },
}

impl Default for Front {
    fn default() -> Self {
        Self::Sandbox { waiting: None }
    }
}

impl WindowState {
    /// The screen that is on show.
    pub fn screen(&self) -> &dyn Screen {
        match &self.front {
            Front::Course(course) => course,
            Front::Sandbox { .. } => &self.sandbox,
        }
    }

    pub fn screen_mut(&mut self) -> &mut dyn Screen {
        match &mut self.front {
            Front::Course(course) => course,
            Front::Sandbox { .. } => &mut self.sandbox,
        }
    }

    /// The page of the course, if that is what is on show.
    pub fn course(&self) -> Option<&Course> {
        if let Front::Course(course) = &self.front { Some(course) } else { None }
    }

    pub fn course_mut(&mut self) -> Option<&mut Course> {
        if let Front::Course(course) = &mut self.front { Some(course) } else { None }
    }

    /// Goes to `mode`. The course opens where it was left, even in an earlier run.
    pub fn switch_to(&mut self, mode: Mode, ctx: &Context) {
        if mode == self.screen().mode() {
            return;
        }
        match mode {
            Mode::Sandbox(mode) => {
                self.show_sandbox();
                self.sandbox.set_mode(mode);
            }
            Mode::Learn => match take(&mut self.front) {
                Front::Sandbox { waiting: Some(course) } => self.show_course(course, ctx),
                _ => self.open_page(self.settings.page_to_resume(), ctx),
            },
        }
    }

    /// Brings the sandbox to the front as it was left. Any page of the course waits.
    pub fn show_sandbox(&mut self) {
        let waiting = match take(&mut self.front) {
            Front::Course(mut course) => {
                course.step_through(None);
                Some(course)
            }
            Front::Sandbox { waiting } => waiting,
        };
        self.front = Front::Sandbox { waiting };
    }

    /// Shows the page of the course with this `index`: a lesson from its start, and practice as it was left.
    pub fn open_page(&mut self, index: usize, ctx: &Context) {
        self.dialog = None;
        if let Some(course) = Course::open(index, &self.settings, ctx) {
            self.show_course(course, ctx);
        }
    }

    fn show_course(&mut self, course: Course, ctx: &Context) {
        self.sandbox.put_aside(ctx);
        self.settings.note_progress(&course.page);
        self.front = Front::Course(course);
    }

    /// Does what the student asks, if a page of the course is on show.
    pub fn study(&mut self, action: &StudentAction) {
        if let Front::Course(course) = &mut self.front {
            course.act(action);
            self.settings.note_progress(&course.page);
        }
    }

    /// Whether the window fills the screen, and is pared down for a projector.
    pub fn is_presenting(&self) -> bool {
        self.presentation.is_some()
    }

    /// Starts or ends a presentation.
    pub fn toggle_presenting(&mut self, ctx: &Context) {
        match self.presentation.take() {
            Some(presentation) => presentation.end(ctx),
            None => self.presentation = Some(Presentation::start(ctx)),
        }
        self.sandbox.set_presenting(self.is_presenting());
    }

    /// Whether `action` can be done just now.
    pub fn allows(&self, action: Action) -> bool {
        self.screen().allows(action, self.is_presenting())
    }

    /// Whether the action's switch is on, or `None` if it is no switch.
    pub fn is_on(&self, action: Action, files: &Files) -> Option<bool> {
        let sandbox = &self.sandbox;
        let editor = &sandbox.session.editor;
        Some(match action {
            Action::Use(tool) => editor.tool() == tool,
            Action::SelectWithin => editor.tool_settings().rule == SelectRule::Within,
            Action::SnapToGrid => editor.snapping().to_grid,
            Action::SnapToVertices => editor.snapping().to_vertices,
            Action::Hold => editor.query().held().is_some(),
            Action::Lock => editor.document().locked().is_some(),
            Action::BuiltInDialog => !files.uses_system_dialog,
            Action::ScrollPans => self.settings.scroll_pans,
            Action::SwitchTo(mode) => self.screen().mode() == mode,
            Action::ShapesPanel => sandbox.shows_shapes_panel,
            Action::Note => self.shows_note(),
            Action::AllRows => sandbox.shows_all_rows,
            Action::Show(overlay) => sandbox.session.options.overlays.shows(overlay),
            Action::Pitfall(pitfall) => sandbox.session.options.pitfall == pitfall,
            Action::Present => self.is_presenting(),
            Action::HideAnswers => !sandbox.shows_answers(),
            Action::StepThrough(algorithm) => self.is_stepping_through(algorithm),
            _ => return None,
        })
    }

    /// Whether the user wants the scene's note. The welcome is dismissed for good.
    pub fn shows_note(&self) -> bool {
        if self.sandbox.session.source.is_welcome() {
            !self.settings.is_welcome_dismissed
        } else {
            self.sandbox.session.shows_note
        }
    }

    /// Shows the scene's note, or dismisses it.
    pub fn toggle_note(&mut self) {
        if self.sandbox.session.source.is_welcome() {
            self.settings.is_welcome_dismissed ^= true;
        } else {
            self.sandbox.session.shows_note ^= true;
        }
    }

    /// How many of the scene's tests fail, if any do and the mode does not show them.
    ///
    /// A class is not told, since that would give answers away.
    pub fn unseen_failure_count(&self) -> Option<usize> {
        let is_told = self.screen().mode() == Mode::EXPLORE
            && self.sandbox.shows_answers()
            && !self.is_presenting();
        let count = self.sandbox.session.test_statuses().failure_count();
        (is_told && count > 0).then_some(count)
    }

    /// Brings up to date whatever follows from the last changes, or from the passing of time.
    pub fn catch_up(&mut self, ctx: &Context) -> Option<Notice> {
        let notice = self.sandbox.catch_up();
        if self.screen().stepper().is_some_and(|stepper| stepper.is_step_due(ctx)) {
            self.control_stepper(StepControl::PlayOn, ctx);
        }
        if platform::take_left_fullscreen() && self.is_presenting() {
            self.toggle_presenting(ctx);
        }
        if let Some(presentation) = &mut self.presentation {
            presentation.fit(ctx);
        }
        notice
    }

    /// Handles Esc, which ends a drag first, then a presentation, then what the screen is doing.
    pub fn escape(&mut self, ctx: &Context) -> Option<Notice> {
        if self.is_presenting() && !self.sandbox.session.editor.is_dragging() {
            self.toggle_presenting(ctx);
            return None;
        }
        self.screen_mut().escape()
    }

    /// Goes to the next or the previous step, or else asks the screen to turn its page.
    pub fn turn_page(&mut self, direction: Direction, ctx: &Context) -> Option<Request> {
        let step = self.screen().step();
        let Some(index) = step.and_then(|step| direction.step_from(step.index, step.count)) else {
            return self.screen_mut().turn_page(direction);
        };
        self.control_stepper(StepControl::To(index), ctx);
        None
    }

    fn is_stepping_through(&self, algorithm: Algorithm) -> bool {
        self.screen().stepper().is_some_and(|stepper| stepper.algorithm == algorithm)
    }

    /// Starts the step-through of `algorithm`, or ends it if that is what is on.
    pub fn toggle_stepper(&mut self, algorithm: Algorithm) {
        let next = if self.is_stepping_through(algorithm) { None } else { Some(algorithm) };
        self.screen_mut().step_through(next);
    }

    /// Moves, plays or pauses the step-through, if one is on.
    pub fn control_stepper(&mut self, control: StepControl, ctx: &Context) {
        let step = self.screen().step();
        if let Some(stepper) = self.screen_mut().stepper_mut() {
            stepper.control(control, step.as_ref(), ctx);
        }
        if self.screen().step().is_some_and(|step| step.index + 1 == step.count) {
            self.study(&StudentAction::ReachLastStep);
        }
    }
}

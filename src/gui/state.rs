//! All that the panels read, and which screen is in front.

use std::mem::take;
use std::sync::Arc;

use egui::Context;

use super::classroom::Classroom;
use super::dialog::Dialog;
use super::files::{Direction, Files, WorksheetForm};
use super::input::{Action, Request};
use super::live_figure::LiveFigure;
use super::mode::Mode;
use super::platform;
use super::presentation::Presentation;
use super::sandbox::Sandbox;
use super::screen::Screen;
use super::settings::Settings;
use super::stepper::StepControl;
use crate::editor::Notice;
use crate::phrases::Phrases;
use crate::scene::{Algorithm, SelectRule};
use crate::teach::{Course, StudentAction};

/// The state of the window, apart from its files, its keyboard and its notices.
#[derive(Default)]
pub(super) struct WindowState {
    /// The user's own scene, which is there to be saved even while the course hides it.
    pub sandbox: Sandbox,
    front: Front,
    /// The teacher's pages that Learn mode has in place of the built-in course, if any.
    class: Option<Arc<Course>>,
    presentation: Option<Presentation>,
    /// The figure that the window is pared down to, in someone's lecture notes.
    pub figure: Option<LiveFigure>,
    /// The name that is typed to hand in. It is not stored, since a computer may be shared.
    pub student_name: String,
    pub settings: Settings,
    pub dialog: Option<Dialog>,
    pub worksheet: WorksheetForm,
}

/// Which screen is on show.
enum Front {
    Classroom(Box<Classroom>),
    Sandbox {
        /// The page of the course that was last open, to go back to.
        waiting: Option<Box<Classroom>>,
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
            Front::Classroom(room) => &**room,
            Front::Sandbox { .. } => &self.sandbox,
        }
    }

    pub fn screen_mut(&mut self) -> &mut dyn Screen {
        match &mut self.front {
            Front::Classroom(room) => &mut **room,
            Front::Sandbox { .. } => &mut self.sandbox,
        }
    }

    /// The page of a course, if that is what is on show.
    pub fn classroom(&self) -> Option<&Classroom> {
        if let Front::Classroom(room) = &self.front { Some(room) } else { None }
    }

    pub fn classroom_mut(&mut self) -> Option<&mut Classroom> {
        if let Front::Classroom(room) = &mut self.front { Some(room) } else { None }
    }

    /// Whether Learn mode has a teacher's pages.
    pub fn has_class(&self) -> bool {
        self.class.is_some()
    }

    /// The course of Learn mode.
    pub fn home_course(&self) -> Arc<Course> {
        self.class.clone().unwrap_or_else(Course::built_in)
    }

    /// Makes the phrases of the screen that is on show the current ones.
    pub fn use_phrases(&self) {
        self.classroom()
            .map_or_else(Phrases::default, |room| room.course.phrases.clone())
            .make_current();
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
                Front::Sandbox { waiting: Some(room) } => self.show_classroom(room, ctx),
                _ => self.resume_course(ctx),
            },
        }
    }

    /// Makes `class` the course of Learn mode, and shows it.
    pub fn play_class(&mut self, class: Arc<Course>, ctx: &Context) {
        self.class = Some(class);
        self.resume_course(ctx);
    }

    fn resume_course(&mut self, ctx: &Context) {
        let course = self.home_course();
        let index = self.settings.progress.page_to_resume(&course);
        self.open_page_of(course, index, false, ctx);
    }

    /// Brings the sandbox to the front as it was left. Any page of a course waits, but not a preview.
    pub fn show_sandbox(&mut self) {
        let waiting = match take(&mut self.front) {
            Front::Classroom(room) if room.is_preview => None,
            Front::Classroom(mut room) => {
                room.step_through(None);
                Some(room)
            }
            Front::Sandbox { waiting } => waiting,
        };
        self.front = Front::Sandbox { waiting };
        self.dialog = None;
        self.use_phrases();
    }

    /// Shows the page with this `index` in the course that is on show.
    pub fn open_page(&mut self, index: usize, ctx: &Context) {
        if let Some(room) = self.classroom() {
            self.open_page_of(Arc::clone(&room.course), index, room.is_preview, ctx);
        }
    }

    /// Shows the page of `course` with this `index`: as far on as it was left.
    pub fn open_page_of(
        &mut self,
        course: Arc<Course>,
        index: usize,
        is_preview: bool,
        ctx: &Context,
    ) {
        self.dialog = None;
        course.phrases.make_current();
        let progress = if is_preview { None } else { Some(&self.settings.progress) };
        let mut room = Classroom::open(course, index, progress, ctx);
        // Go on from where a student left the page, but start it afresh for a lecture, or when it is opened over itself to restart it.
        let is_restart =
            self.classroom().is_some_and(|open| open.lesson().key == room.lesson().key);
        if let Some(&bookmark) =
            progress.and_then(|progress| progress.bookmarks.get(&room.lesson().key))
            && !is_restart
            && !self.is_lecture()
        {
            room.page.resume(bookmark);
        }
        self.show_classroom(Box::new(room), ctx);
    }

    fn show_classroom(&mut self, room: Box<Classroom>, ctx: &Context) {
        self.sandbox.put_aside(ctx);
        self.front = Front::Classroom(room);
        self.use_phrases();
        self.record_progress();
    }

    /// Does what the student asks, if a page of a course is on show.
    pub fn study(&mut self, action: &StudentAction) {
        if let Some(room) = self.classroom_mut() {
            room.act(action);
        }
        self.record_progress();
    }

    fn record_progress(&mut self) {
        if let Front::Classroom(room) = &mut self.front {
            room.record_in(&mut self.settings.progress);
        }
    }

    /// Wipes all that has been done in the course that is on show, and goes to its first page.
    pub fn start_again(&mut self, ctx: &Context) {
        if let Front::Classroom(room) = &self.front {
            self.settings.progress.start_again(&room.course);
        }
        self.student_name.clear();
        self.open_page(0, ctx);
    }

    /// Whether the window is pared down, for a projector or as a live figure, so that nothing can be edited.
    pub fn is_presenting(&self) -> bool {
        self.is_lecture() || self.figure.is_some()
    }

    /// Whether it fills the screen for a projector, where a clicker's keys lead through it.
    pub fn is_lecture(&self) -> bool {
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
            && (self.figure.is_none() || LiveFigure::has(action))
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
            Action::Questions => sandbox.questions.is_some(),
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
        if platform::take_left_fullscreen() && self.is_lecture() {
            self.toggle_presenting(ctx);
        }
        if let Some(presentation) = &mut self.presentation {
            presentation.fit(ctx);
        }
        notice
    }

    /// Handles Esc, which ends a drag first, then a presentation, then a preview, then what the screen is doing.
    ///
    /// It resets a live figure.
    pub fn escape(&mut self, ctx: &Context) -> Option<Notice> {
        if self.is_lecture() && !self.sandbox.session.editor.is_dragging() {
            self.toggle_presenting(ctx);
            return None;
        }
        if self.classroom().is_some_and(|room| room.is_preview && room.stepper().is_none()) {
            self.show_sandbox();
            return None;
        }
        if self.figure.is_some() {
            self.reset_figure();
            return None;
        }
        self.screen_mut().escape()
    }

    /// Goes to the next or the previous step, or else asks the screen to turn its page.
    pub fn turn_page(&mut self, direction: Direction, ctx: &Context) -> Option<Request> {
        let step = self.screen().step();
        let Some(index) = step.and_then(|step| direction.step_from(step.index, step.count)) else {
            let is_lecture = self.is_lecture();
            let request = self.screen_mut().turn_page(direction, is_lecture);
            self.record_progress();
            return request;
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

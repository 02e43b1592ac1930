//! All that the panels read, and the changes that involve more than one part of it.

mod picture;
mod teaching;
mod testing;

use egui::{Context, Event};

use super::course::Course;
use super::dialog::Dialog;
use super::files::WorksheetForm;
use super::input::{Input, Request};
use super::mode::{Mode, Policy};
use super::notices::Notices;
use super::platform;
use super::plot::Plot;
use super::presenter::Presenter;
use super::program::ProgramUnderTest;
use super::session::Session;
use super::settings::Settings;
use super::source::LoadedScene;
use super::stepper::StepControl;
use crate::editor::{Notice, Pointer, Selection, TestId, ToolKind};
use crate::figure::Overlay;
use crate::geometry::Point;
use crate::graph::Part;
use crate::scene::{EdgeId, Scene};
use crate::teach::page_count;

/// The state of the window, apart from its files and its notices.
#[derive(Default)]
pub(super) struct WindowState {
    /// The user's own document.
    pub session: Session,
    mode: Mode,
    /// The page of the course that was last opened, which waits while another mode is on.
    course: Option<Course>,
    pub presenter: Presenter,
    pub program: ProgramUnderTest,
    pub input: Input,
    pub settings: Settings,
    pub dialog: Option<Dialog>,
    pub worksheet: WorksheetForm,
    pub shows_shapes_panel: bool,
    /// Whether the working has all of its rows, and not only those that tell the story.
    pub shows_all_rows: bool,
}

/// What follows from the state.
impl WindowState {
    pub fn scene(&self) -> &Scene {
        self.session.editor.scene()
    }

    /// How many scene units one pixel of the plot spans.
    pub fn units_per_px(&self) -> f64 {
        self.session.plot.viewport.units_per_px()
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// What the window shows and allows just now.
    pub fn policy(&self) -> Policy {
        self.mode.policy(&self.presenter, &self.session.options)
    }

    /// The page of the course, if that is what is on show.
    pub fn course(&self) -> Option<&Course> {
        self.course.as_ref().filter(|_| self.mode == Mode::Learn)
    }

    /// As [`Self::course`], to change it.
    pub fn course_mut(&mut self) -> Option<&mut Course> {
        self.course.as_mut().filter(|_| self.mode == Mode::Learn)
    }

    /// The plot that is on show.
    pub fn plot(&self) -> &Plot {
        self.course().map_or(&self.session.plot, |course| &course.plot)
    }

    /// The number of the page or scene that is presented and how many there are, if it is one of several.
    pub fn page_number(&self) -> Option<(usize, usize)> {
        self.course().map(|course| (course.page.index + 1, page_count())).or(self.presenter.page())
    }

    /// Whether the user wants the card with the scene's note. The welcome is dismissed for good.
    pub fn shows_note(&self) -> bool {
        if self.session.source.is_welcome() {
            !self.settings.is_welcome_dismissed
        } else {
            self.session.shows_note
        }
    }

    /// The pointer, while it is over the plot or dragging from there.
    pub fn pointer(&self) -> Option<Pointer> {
        self.input.pointer(&self.session.plot, &self.policy())
    }

    /// Where P is, if anywhere.
    pub fn p(&self) -> Option<Point> {
        self.session.editor.query().position(self.pointer())
    }

    /// Where P is, or else the middle of the view, for an action that must have a P.
    pub fn p_or_centre(&self) -> Point {
        self.p().unwrap_or(self.session.plot.viewport.centre())
    }
}

/// Changes to the state.
impl WindowState {
    /// Handles one input event. Gestures on the plot take effect here, and a key becomes a request.
    ///
    /// `next` is the event after it. While a box over the window `is_covered`, events reach nothing.
    pub fn handle_event(
        &mut self,
        ctx: &Context,
        event: Event,
        next: Option<&Event>,
        is_covered: bool,
        notices: &mut Notices,
    ) -> Option<Request> {
        let policy = self.policy();
        self.input
            .aimed_at(ctx, &mut self.session, &policy, notices, self.settings.scroll_pans)
            .handle(event, next, is_covered)
    }

    /// Brings up to date whatever follows from the last changes, or from the passing of time.
    pub fn catch_up(&mut self, ctx: &Context) -> Option<Notice> {
        let notice =
            self.session.refuse_pitfall_if_too_slow().or(self.session.editor.take_parting_notice());
        self.session.update_test_statuses();
        // A step-through needs a P that stays still, and in sight.
        let editor = &self.session.editor;
        if self.course().is_none() && (editor.query().held().is_none() || editor.region().is_some())
        {
            self.presenter.stepper = None;
        }
        if self.presenter.stepper.is_some_and(|stepper| stepper.is_step_due(ctx)) {
            self.control_stepper(StepControl::PlayOn, ctx);
        }
        if platform::take_left_fullscreen() && self.presenter.is_presenting() {
            self.toggle_presenting(ctx);
        }
        self.presenter.catch_up(&self.session, ctx);
        notice
    }

    /// Puts `loaded` in place of the open document. The notice says what was left out of it.
    pub fn open(&mut self, loaded: LoadedScene) -> Option<Notice> {
        self.presenter.stepper = None;
        self.dialog = None;
        let notice = self.session.open(loaded);
        if self.program.is_on() {
            self.session.make_way_for_program();
        }
        self.mode = if self.session.options.pitfall.is_some() || self.program.is_on() {
            Mode::Test
        } else {
            Mode::for_scene(self.scene())
        };
        notice
    }

    /// Goes to `mode`. The course opens where it was left, even in an earlier run.
    pub fn switch_to(&mut self, mode: Mode, ctx: &Context) {
        if mode == self.mode {
            return;
        }
        if mode == Mode::Learn || self.mode == Mode::Learn {
            self.presenter.stepper = None;
        }
        if mode == Mode::Learn {
            self.session.editor.end_gesture();
            self.presenter.hides_answers = false;
            self.mode = mode;
            if self.course.is_none() {
                self.open_page(self.page_to_resume(), ctx);
            }
            return;
        }
        self.mode = mode;
        let editor = &mut self.session.editor;
        if mode == Mode::Test {
            self.session.options.overlays.set(Overlay::Probes, true);
        } else if editor.tool() == ToolKind::Probe || editor.document().selection().test().is_some()
        {
            editor.set_tool(ToolKind::Select);
            editor.select(Selection::default());
        }
    }

    /// Shows the card with the scene's note, or dismisses it.
    pub fn toggle_note(&mut self) {
        if self.session.source.is_welcome() {
            self.settings.is_welcome_dismissed ^= true;
        } else {
            self.session.shows_note ^= true;
        }
    }

    /// Stores what is on the screen in the scene's view.
    pub fn remember_view(&mut self) -> Notice {
        let options = self.mode().narrow(&self.session.options);
        self.session.remember_view(self.p(), &options)
    }

    /// Handles Enter.
    pub fn confirm(&mut self) -> Option<Notice> {
        if self.mode == Mode::Test && self.session.editor.has_region_to_keep() {
            return self.session.editor.keep_region();
        }
        let (p, units_per_px) = (self.p(), self.units_per_px());
        self.session.editor.confirm(p, units_per_px)
    }

    /// Handles Esc, which ends a drag first, then a presentation, then what the editor is doing.
    pub fn escape(&mut self, ctx: &Context) -> Option<Notice> {
        if self.presenter.is_presenting() && !self.session.editor.is_dragging() {
            self.toggle_presenting(ctx);
            return None;
        }
        if self.course().is_some() {
            self.presenter.stepper = None;
            return None;
        }
        self.session.editor.escape()
    }

    /// Starts or ends a presentation, with no shape selected and no drawing tool in hand.
    ///
    /// Any vertices that were tried elsewhere go back.
    pub fn toggle_presenting(&mut self, ctx: &Context) {
        self.session.editor.set_tool(ToolKind::Select);
        // A selection test is how a region is shown to a class.
        if !matches!(self.session.editor.document().selection().test(), Some(TestId::Selection(_)))
        {
            self.session.editor.select(Selection::default());
        }
        self.session.editor.end_trial();
        if self.presenter.is_presenting() {
            self.session.editor.fix_tolerance(None);
        } else {
            self.session.fix_tolerance_of_held_p();
        }
        self.presenter.toggle_presenting(ctx);
    }

    /// Unlocks the locked edge, or else locks the edge that the user means.
    pub fn toggle_lock(&mut self) -> Option<Notice> {
        let was_locked = self.session.editor.document().locked().is_some();
        let edge = if was_locked { None } else { self.edge_to_lock() };
        self.session.editor.lock(edge);
        (!was_locked && edge.is_none())
            .then(|| "Point at an edge, or select one, to lock it".to_owned())
    }

    /// The edge in focus. From a menu, with the pointer off the plot, it is the selected one.
    fn edge_to_lock(&self) -> Option<EdgeId> {
        let selected = self.session.editor.document().selection().single_item();
        let (shape, part) = if self.pointer().is_none()
            && let Some(item) = selected
            && let Some(part) = item.part
        {
            (item.shape, part)
        } else {
            let focus = self.focus()?;
            (self.scene().ids()[focus.shape], focus.nearest.part())
        };
        let Part::Edge(edge) = part else { return None };
        Some(EdgeId { shape, edge })
    }

    /// Holds P on the part whose projection is on show.
    pub fn hold_p_on_edge_in_focus(&mut self) -> Option<Notice> {
        let (p, units_per_px) = (self.p_or_centre(), self.units_per_px());
        self.session.editor.hold_p(p);
        let segment = self.focus()?.nearest.segment;
        self.session.editor.hold_p_on(segment, p, units_per_px)
    }
}

//! The screen of Explore and Test: the user's own scene, and what is on show of it.

mod picture;
mod questions;
mod screen;
mod testing;

use egui::Context;
use std::cell::OnceCell;

use super::input::PlotPointer;
use super::mode::SandboxMode;
use super::program::ProgramUnderTest;
use super::screen::Screen;
use super::session::Session;
use super::source::LoadedScene;
use super::stepper::Stepper;
use crate::editor::{Notice, Pointer, Selection, ToolKind};
use crate::figure::Overlay;
use crate::geometry::Point;
use crate::graph::Part;
use crate::scene::{EdgeId, Scene, TestId};
pub(super) use questions::QuestionPanel;

/// The open scene, with the ways of looking at it that outlast any one scene.
#[derive(Default)]
pub(super) struct Sandbox {
    pub session: Session,
    pub program: ProgramUnderTest,
    pub pointer: PlotPointer,
    pub shows_shapes_panel: bool,
    /// Whether the working has all of its rows, and not only those that tell the story.
    pub shows_all_rows: bool,
    /// The panel in which questions are written, while that is open.
    pub questions: Option<QuestionPanel>,
    mode: SandboxMode,
    showing: Showing,
    /// The scene's place among its neighbours, once a presentation has asked. Finding it reads a folder.
    page: OnceCell<Option<(usize, usize)>>,
}

/// What the sandbox shows of the click at P.
#[derive(Clone, Copy, Default)]
pub(super) enum Showing {
    #[default]
    Working,
    /// Nothing that would give away the answer, so that a class can predict it.
    Question,
    /// The working, as the answer to such a question. The next scene is a question again.
    Answer,
    /// One algorithm, a step at a time.
    Steps {
        stepper: Stepper,
        /// Whether it was begun from a question, to which it goes back.
        hides_answers: bool,
    },
}

impl Sandbox {
    pub fn scene(&self) -> &Scene {
        self.session.editor.scene()
    }

    /// How many scene units one pixel of the plot spans.
    pub fn units_per_px(&self) -> f64 {
        self.session.plot.viewport.units_per_px()
    }

    /// Which of its two modes it is in, even while the course hides it.
    pub fn sandbox_mode(&self) -> SandboxMode {
        self.mode
    }

    pub fn showing(&self) -> Showing {
        self.showing
    }

    /// Whether anything may say what a click picks, or how a probe stands.
    pub fn shows_answers(&self) -> bool {
        match self.showing {
            Showing::Working | Showing::Answer => true,
            Showing::Question => false,
            Showing::Steps { hides_answers, .. } => !hides_answers,
        }
    }

    /// Hides or shows the answers, in place of any step-through.
    pub fn toggle_answers(&mut self) {
        self.showing = if self.shows_answers() { Showing::Question } else { Showing::Working };
    }

    /// The pointer, while it is over the plot or dragging from there.
    pub fn pointer(&self) -> Option<Pointer> {
        self.pointer.on(&self.session.plot, self.shows_probes())
    }

    /// Puts `loaded` in place of the open document. The notice says what was left out of it.
    pub fn open(&mut self, loaded: LoadedScene) -> Option<Notice> {
        let asks_first = matches!(self.showing, Showing::Answer) || !self.shows_answers();
        self.showing = if asks_first { Showing::Question } else { Showing::Working };
        self.page.take();
        let notice = self.session.open(loaded);
        if let Some(panel) = &mut self.questions {
            *panel = QuestionPanel::default();
        }
        if self.program.is_on() {
            self.session.make_way_for_program();
        }
        let has_challenger = self.session.options.pitfall.is_some() || self.program.is_on();
        self.mode =
            if has_challenger { SandboxMode::Test } else { SandboxMode::for_scene(self.scene()) };
        notice
    }

    /// As [`Self::open`], for a new version of the open file. The mode stays, and the view too unless the file has another.
    ///
    /// If only its comments, its layout or its date have changed, the undo history stays too.
    pub fn reload(&mut self, loaded: LoadedScene) -> Option<Notice> {
        if loaded.scene == *self.session.editor.document().kept_scene() {
            self.session.source = loaded.source;
            return (!loaded.remarks.is_empty()).then(|| loaded.remarks.join("\n"));
        }
        let has_same_view = loaded.scene.settings().view == self.scene().settings().view;
        let (mode, query) = (self.mode, self.session.editor.query());
        let (held, radius) = (query.held(), query.radius_override());
        let (options, viewport) = (self.session.options.clone(), self.session.plot.viewport);
        let notice = self.open(loaded);
        if has_same_view {
            self.session.options = options;
            self.session.plot.keep_viewport(viewport);
            self.session.editor.fix_tolerance(radius);
            if let Some(p) = held {
                self.session.editor.hold_p(p);
            }
        }
        self.set_mode(mode);
        notice
    }

    /// Goes to `mode`, and puts down any tool or test that it does not have.
    pub fn set_mode(&mut self, mode: SandboxMode) {
        self.mode = mode;
        let editor = &mut self.session.editor;
        if mode == SandboxMode::Test {
            self.session.options.overlays.set(Overlay::Probes, true);
        } else if editor.tool() == ToolKind::Probe || editor.document().selection().test().is_some()
        {
            editor.set_tool(ToolKind::Select);
            editor.select(Selection::default());
        }
    }

    /// Ends all that is going on, since the course is about to hide it.
    pub fn put_aside(&mut self, ctx: &Context) {
        self.session.editor.end_gesture();
        self.showing = Showing::Working;
        self.pointer = PlotPointer::default();
        self.program.update(&self.session, None, None, ctx);
    }

    /// Gets ready for a presentation to start or end, with no shape selected and no drawing tool in hand.
    pub fn set_presenting(&mut self, is_presenting: bool) {
        let editor = &mut self.session.editor;
        editor.set_tool(ToolKind::Select);
        // Keep a selection test selected, since that is how a region is shown to a class.
        if !matches!(editor.document().selection().test(), Some(TestId::Selection(_))) {
            editor.select(Selection::default());
        }
        editor.end_trial();
        if is_presenting {
            self.session.fix_tolerance_of_held_p();
        } else {
            editor.fix_tolerance(None);
            if let Showing::Answer = self.showing {
                self.showing = Showing::Working;
            }
        }
        self.page.take();
    }

    /// Brings up to date whatever follows from the last changes.
    pub fn catch_up(&mut self) -> Option<Notice> {
        let notice =
            self.session.refuse_pitfall_if_too_slow().or(self.session.editor.take_parting_notice());
        self.session.update_test_statuses();
        // End any step-through once P is let go or hidden by a region, since it needs a still P in sight.
        let editor = &self.session.editor;
        if self.stepper().is_some()
            && (editor.query().held().is_none() || editor.region().is_some())
        {
            self.step_through(None);
        }
        self.catch_up_with_questions();
        notice
    }

    /// Where P is, or else the middle of the view, for an action that must have a P.
    pub fn p_or_centre(&self) -> Point {
        self.p().unwrap_or(self.session.plot.viewport.centre())
    }

    /// Stores what is on the screen in the scene's view.
    pub fn remember_view(&mut self) -> Notice {
        let options = self.mode.narrow(&self.session.options);
        self.session.remember_view(self.p(), &options)
    }

    /// Handles Enter.
    pub fn confirm(&mut self) -> Option<Notice> {
        if self.mode == SandboxMode::Test && self.session.editor.has_region_to_keep() {
            return self.session.editor.keep_region();
        }
        let (p, units_per_px) = (self.p(), self.units_per_px());
        self.session.editor.confirm(p, units_per_px)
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

//! Writing a scene's questions, which are about the P, the radius and the edge that its view remembers.

use super::Sandbox;
use crate::editor::{Command, Document, Editor, Notice, Selection, SettingChange};
use crate::figure::{Prose, ViewOptions, implied_radius};
use crate::geometry::Point;
use crate::practice::{Givens, grids, snapped};
use crate::scene::{EdgeId, Page, Scene, TestId, View};
use crate::teach::Posed;

/// What the panel of questions shows, and what it has last seen of the screen.
#[derive(Default)]
pub(in crate::gui) struct QuestionPanel {
    /// The numbers that the questions are about, in words.
    pub givens: String,
    /// Each question's answer, or why it has none.
    pub answers: Vec<Result<Vec<Prose>, String>>,
    /// The revision of the scene that was last looked at, and that scene without its words.
    revision: Option<u64>,
    answered: Option<Scene>,
    seen: Option<Setup>,
}

/// All that is on the screen, and not in the shapes, that an answer depends on.
#[derive(Clone, Copy, PartialEq)]
struct Setup {
    p: Option<Point>,
    radius: Option<f64>,
    lock: Option<EdgeId>,
    selection_test: Option<usize>,
}

impl Sandbox {
    /// Opens or closes the panel of questions. It opens on what a page asks about, or else with P held on the grid.
    pub fn toggle_questions(&mut self) {
        if self.questions.take().is_some() {
            return;
        }
        self.questions = Some(QuestionPanel::default());
        self.shows_shapes_panel = false;
        self.showing = super::Showing::Working;
        if self.scene().page().is_some() {
            self.show_what_is_asked();
        }
        if self.session.shown_selection_test().is_none() {
            self.hold_p_on_grid();
        }
    }

    /// Holds P at round coordinates near where it is, unless it is held already.
    fn hold_p_on_grid(&mut self) {
        let view = self.session.plot.viewport.world();
        if self.session.editor.query().held().is_none()
            && let Some(grid) = grids(view).next()
        {
            self.session.editor.hold_p(snapped(view, grid, self.p_or_centre()));
        }
    }

    /// Gives the scene the questions of `page`, about what is on the screen. The notice says why it cannot.
    pub fn set_page(&mut self, page: Page, is_typed: bool) -> Option<Notice> {
        if !is_typed {
            self.hold_p_on_grid();
            self.remember_view();
        }
        self.session.editor.run(Command::ChangeSetting(SettingChange::Page { page, is_typed }))
    }

    /// Makes a page open with the zoom and the overlays that are on the screen, if its questions are being written.
    pub fn keep_view_of_page(&mut self) {
        let is_writing = self.questions.is_some() && self.scene().page().is_some();
        if is_writing
            && self.session.editor.query().held().is_some()
            && self.session.differs_from_its_view(self.mode)
        {
            self.remember_view();
        }
    }

    /// Takes a `step` through the history. While questions are being written, the screen goes with their view.
    pub fn step_in_history(&mut self, step: fn(&mut Editor)) {
        let before = self.scene().settings().view.clone();
        step(&mut self.session.editor);
        if self.questions.is_some()
            && self.scene().page().is_some()
            && self.scene().settings().view != before
        {
            self.show_what_is_asked();
        }
    }

    /// Puts on the screen the P, the radius, the edge and the selection test that the questions are about.
    fn show_what_is_asked(&mut self) {
        let test = ViewOptions::selection_test_in_question(self.scene());
        if test != self.session.shown_selection_test() {
            self.session
                .editor
                .select(test.map(TestId::Selection).map(Selection::of_test).unwrap_or_default());
        }
        let editor = &mut self.session.editor;
        let View { p, radius, .. } = editor.scene().settings().view;
        editor.lock(editor.scene().locked_edge());
        if let Some(p) = p {
            editor.hold_p(p);
        }
        match radius.or(implied_radius(editor.scene())) {
            Some(radius) => editor.fix_radius(radius),
            None => editor.use_tolerance(),
        }
        if let Some(panel) = &mut self.questions {
            panel.seen = None;
        }
    }

    /// Has the questions follow any change of P, its radius or its edge, and works out their answers again.
    pub(super) fn catch_up_with_questions(&mut self) {
        let editor = &self.session.editor;
        let (Some(panel), false) = (&mut self.questions, editor.is_dragging()) else { return };
        let setup = Setup {
            p: editor.query().held(),
            radius: editor.query().radius_override(),
            lock: editor.document().locked(),
            selection_test: self.session.shown_selection_test(),
        };
        // Overlook a change of the locked edge that an edit has made, since the view has followed that by itself.
        if panel.revision != Some(editor.document().revision())
            && let Some(seen) = &mut panel.seen
        {
            seen.lock = setup.lock;
        }
        // Act on a change of the screen, and not on any difference from the view, or an undo could never stand.
        let has_changed = panel.seen.replace(setup).is_some_and(|seen| seen != setup);
        if has_changed && setup.p.is_some() && editor.scene().page().is_some() {
            self.remember_view();
        }

        if let Some(panel) = &mut self.questions {
            panel.work_out_answers(self.session.editor.document());
        }
    }
}

impl QuestionPanel {
    /// Works out the answers again, unless only words have changed. Finding a place for a point can be slow.
    fn work_out_answers(&mut self, document: &Document) {
        if self.revision.replace(document.revision()) == Some(document.revision()) {
            return;
        }
        let scene = document.scene().page().map(|_| document.scene().without_words());
        if scene == self.answered {
            return;
        }
        self.givens.clear();
        self.answers.clear();
        if let Some(scene) = &scene {
            let givens = Givens::of(scene);
            let posed = Posed::all(&givens);
            let unknowns: Vec<_> =
                posed.iter().flatten().flat_map(|posed| posed.unknowns(&givens)).collect();
            self.givens = givens.in_words(&unknowns);
            self.answers = posed.into_iter().map(|posed| Ok(posed?.answer(&givens))).collect();
        }
        self.answered = scene;
    }
}

//! A scene under edit, with its history and the things that point into it.

use std::cell::OnceCell;
use std::fmt::Display;
use std::mem::replace;

use super::gesture::GestureKind;
use super::history::{History, PenPath, StepId, UndoStep};
use super::lock::{LockedEdge, apply_keeping_lock};
use super::selection::SelectionExtent;
use super::{Editor, Notice, Selection};
use crate::scene::{EdgeId, Edit, Scene, SceneError};

/// What a change does to a scene, or why it cannot be made.
pub(super) type Edits = Result<Vec<Edit>, SceneError>;

/// A scene with its undo history, its selection and its locked edge, which are kept in step.
pub(crate) struct Document {
    scene: Scene,
    history: History,
    selection: Selection,
    /// The selection's extent, once it has been asked for. Every frame asks, and it reads every vertex.
    selection_extent: OnceCell<Option<SelectionExtent>>,
    /// The edge that stays in focus wherever P goes.
    locked: Option<EdgeId>,
    revision: u64,
    /// The scene as it really is, while vertices are being tried elsewhere.
    before_trial: Option<Scene>,
}

impl Document {
    /// A document that counts as saved, with nothing selected.
    pub(super) fn new(scene: Scene) -> Self {
        let history = History { saved: Some(StepId::default()), ..History::default() };
        Self {
            scene,
            history,
            selection: Selection::default(),
            selection_extent: OnceCell::new(),
            locked: None,
            revision: 0,
            before_trial: None,
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The scene without any moves that are only being tried, as it is to be saved.
    pub fn kept_scene(&self) -> &Scene {
        self.before_trial.as_ref().unwrap_or(&self.scene)
    }

    /// Whether some vertices have been moved only for show.
    pub fn is_trying(&self) -> bool {
        self.before_trial.is_some()
    }

    /// Puts back the vertices that have been moved only for show.
    pub(super) fn end_trial(&mut self) {
        if let Some(before) = self.before_trial.take() {
            self.history.open = None;
            self.change_scene(|scene| *scene = before);
        }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub(super) fn set_selection(&mut self, selection: Selection) {
        self.selection = selection;
        self.selection_extent.take();
    }

    /// The room that the selection takes up, unless it has no vertex.
    pub(super) fn selection_extent(&self) -> Option<SelectionExtent> {
        *self.selection_extent.get_or_init(|| SelectionExtent::of(&self.scene, &self.selection))
    }

    /// The edge that stays in focus wherever P goes, if there is one.
    pub fn locked(&self) -> Option<EdgeId> {
        self.locked
    }

    /// A count that goes up at every change to the scene, undo included. Caches are keyed on it.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The scene's tolerance as a radius in scene units, at this zoom.
    pub fn tolerance_radius(&self, units_per_px: f64) -> f64 {
        self.scene.tolerance_px() * units_per_px
    }

    /// Makes a change, and returns whether it changed anything. `pen_path` is kept for undo.
    ///
    /// A [continuous](GestureKind::is_continuous) change takes the place of the last one of its
    /// gesture. `edits` then sees the scene as it was before the gesture, so errors do not pile up.
    pub(super) fn change(
        &mut self,
        kind: GestureKind,
        pen_path: Option<PenPath>,
        edits: impl FnOnce(&Self) -> Edits,
    ) -> Result<bool, Notice> {
        if self.history.open.as_ref().is_some_and(|open| open.kind != kind) {
            self.end_gesture();
        }
        self.cancel_gesture();
        if kind != GestureKind::Try {
            self.end_trial();
        } else if !self.is_trying() {
            self.before_trial = Some(self.scene.clone());
        }
        let applied = edits(self)
            .and_then(|edits| self.change_scene(|scene| apply_keeping_lock(scene, edits)));
        let edits = applied.map_err(|error| self.refuse(error.fault))?;
        if edits.is_empty() {
            return Ok(false);
        }
        let (id, selection) = (StepId(self.revision), self.selection.clone());
        self.history.open = Some(UndoStep { id, kind, edits, selection, pen_path });
        if !kind.is_continuous() {
            self.end_gesture();
        }
        Ok(true)
    }

    /// Takes back what the present gesture has done, and returns a notice that says why.
    pub(super) fn refuse(&mut self, why: impl Display) -> Notice {
        self.cancel_gesture();
        format!("Not changed: {why}")
    }

    /// Ends the present gesture, and keeps what it did as an undo step.
    pub(super) fn end_gesture(&mut self) {
        if let Some(step) = self.history.open.take().filter(|step| step.kind != GestureKind::Try) {
            self.history.done.push(step);
            self.history.undone.clear();
        }
    }

    /// Takes back what the present gesture has done.
    pub(super) fn cancel_gesture(&mut self) {
        if let Some(step) = self.history.open.take() {
            self.change_scene(|scene| scene.revert(step.edits));
        }
    }

    /// Takes back the last step. It is given the pen's path, and returns the one to go on with.
    pub(super) fn undo(&mut self, mut pen_path: Option<PenPath>) -> Option<PenPath> {
        if let Some(step) = self.history.done.pop() {
            let redo = self.apply_step(step, &mut pen_path);
            self.history.undone.push(redo);
        }
        pen_path
    }

    /// Makes again the last step that was undone. The pen's path is passed as for [`Self::undo`].
    pub(super) fn redo(&mut self, mut pen_path: Option<PenPath>) -> Option<PenPath> {
        if let Some(step) = self.history.undone.pop() {
            let undo = self.apply_step(step, &mut pen_path);
            self.history.done.push(undo);
        }
        pen_path
    }

    /// Goes to the other side of `step`, and returns the step that leads back.
    fn apply_step(&mut self, step: UndoStep, pen_path: &mut Option<PenPath>) -> UndoStep {
        UndoStep {
            edits: self.change_scene(|scene| scene.revert(step.edits)),
            selection: replace(&mut self.selection, step.selection),
            pen_path: replace(pen_path, step.pen_path),
            ..step
        }
    }

    /// Runs `change` on the scene, and brings the revision and the locked edge up to date.
    fn change_scene<T>(&mut self, change: impl FnOnce(&mut Scene) -> T) -> T {
        let locked = self.locked.map(|id| LockedEdge::new(&self.scene, id));
        let is_edge_missing = locked.is_none() && self.scene.is_locked_edge_missing();
        let outcome = change(&mut self.scene);
        self.revision += 1;
        self.selection_extent.take();
        self.locked = match locked {
            Some(locked) => locked.after_edit(&self.scene),
            // Lock the view's edge again if it has come back, as it does when its deletion is undone.
            None if is_edge_missing => self.scene.locked_edge(),
            None => None,
        };
        outcome
    }
}

/// The changes to a document that are no undo step.
impl Editor {
    /// Keeps `edge` in focus wherever P goes, or with `None` unlocks any edge.
    pub fn lock(&mut self, edge: Option<EdgeId>) {
        self.workspace.document.locked = edge;
    }

    /// Records which state of the scene is in its file. With `None`, no undo makes it saved.
    pub fn set_saved_step(&mut self, step: Option<StepId>) {
        self.workspace.document.history.saved = step;
    }

    /// Takes back what is being typed in a field, and returns a notice that says `why`.
    pub fn refuse(&mut self, why: impl Display) -> Notice {
        self.workspace.document.refuse(why)
    }
}

//! Undo and redo. One gesture, however many frames it lasts, is one step.

use std::fmt::Display;
use std::mem::replace;

use super::{Editor, Place};
use crate::scene::{Edit, Scene, SceneError};

#[derive(Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// The step of a gesture that is still going on, such as a drag or the typing of a name.
    open: Option<Step>,
    /// Goes up at every change to the scene, undo included.
    revision: u64,
    /// The id of the last step that was done when the scene was saved.
    saved: Option<u64>,
}

/// How to get to the other side of one change, and where the user was on that side.
struct Step {
    id: u64,
    label: &'static str,
    edits: Vec<Edit>,
    place: Place,
}

impl History {
    fn latest(&self) -> Option<&Step> {
        self.open.as_ref().or(self.done.last())
    }
}

/// What a change does to a scene, or why it cannot be made.
pub(super) type Edits = Result<Vec<Edit>, SceneError>;

impl Editor {
    /// Makes a change that is a step by itself. Returns whether it was made.
    pub(super) fn commit(
        &mut self,
        label: &'static str,
        edits: impl FnOnce(&Scene) -> Edits,
    ) -> bool {
        self.settle();
        self.revise(label, edits);
        let was_made = self.history.open.is_some();
        self.settle();
        was_made
    }

    /// Makes a change in place of the last one with this label, unless that has been settled.
    ///
    /// `edits` sees the scene as it was before the gesture, so errors do not pile up.
    pub(super) fn revise(&mut self, label: &'static str, edits: impl FnOnce(&Scene) -> Edits) {
        if self.history.open.as_ref().is_some_and(|open| open.label != label) {
            self.settle();
        }
        self.roll_back();
        let applied = self.change_scene(|scene| edits(scene).and_then(|edits| scene.apply(edits)));
        self.notice = None;
        match applied {
            Ok(edits) if edits.is_empty() => {}
            Ok(edits) => {
                let (id, place) = (self.history.revision, self.place.clone());
                self.history.open = Some(Step { id, label, edits, place });
            }
            Err(error) => self.refuse(error.fault),
        }
    }

    /// Takes back what the present gesture has done, and says why.
    pub fn refuse(&mut self, why: impl Display) {
        self.roll_back();
        self.notice = Some(format!("Not changed: {why}"));
    }

    /// Ends the present gesture, keeping what it did.
    pub fn settle(&mut self) {
        self.drag = None;
        if let Some(step) = self.history.open.take() {
            self.history.done.push(step);
            self.history.undone.clear();
        }
    }

    /// Takes back what the present gesture has done.
    pub(super) fn roll_back(&mut self) {
        if let Some(step) = self.history.open.take() {
            self.change_scene(|scene| scene.revert(step.edits));
        }
    }

    pub fn undo(&mut self) {
        self.settle();
        if let Some(step) = self.history.done.pop() {
            let back = self.cross(step);
            self.history.undone.push(back);
        }
    }

    pub fn redo(&mut self) {
        self.settle();
        if let Some(step) = self.history.undone.pop() {
            let back = self.cross(step);
            self.history.done.push(back);
        }
    }

    /// Goes to the other side of `step`, and returns the step back.
    fn cross(&mut self, step: Step) -> Step {
        let edits = self.change_scene(|scene| scene.revert(step.edits));
        let place = replace(&mut self.place, step.place);
        if !self.tool.draws() {
            self.place.path = None;
        }
        Step { edits, place, ..step }
    }

    fn change_scene<T>(&mut self, change: impl FnOnce(&mut Scene) -> T) -> T {
        let lock = self.describe_lock();
        let outcome = change(&mut self.scene);
        self.history.revision += 1;
        self.locked = lock.and_then(|lock| lock.find_in(&self.scene));
        outcome
    }

    pub fn undo_label(&self) -> Option<&'static str> {
        self.history.latest().map(|step| step.label)
    }

    pub fn redo_label(&self) -> Option<&'static str> {
        self.history.undone.last().map(|step| step.label).filter(|_| self.history.open.is_none())
    }

    pub fn revision(&self) -> u64 {
        self.history.revision
    }

    /// Stands for the scene as it now is, through any undo and redo.
    pub fn latest_step(&self) -> Option<u64> {
        self.history.latest().map(|step| step.id)
    }

    pub fn mark_saved(&mut self, step: Option<u64>) {
        self.history.saved = step;
    }

    /// For a scene that is in no file, so that no amount of undoing makes it saved.
    pub fn mark_unsaved(&mut self) {
        self.history.saved = Some(u64::MAX);
    }

    pub fn is_unsaved(&self) -> bool {
        self.history.saved != self.latest_step()
    }
}

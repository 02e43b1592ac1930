//! The undo and redo stacks, and whether the scene has changed since it was saved.

use super::Selection;
use super::gesture::GestureKind;
use crate::scene::{Edit, VertexId};

/// A document's undo history. One gesture, however many frames it lasts, is one step.
#[derive(Default)]
pub(crate) struct History {
    pub(super) done: Vec<UndoStep>,
    pub(super) undone: Vec<UndoStep>,
    /// The step of a gesture that is still going on, such as a drag or the typing of a name.
    pub(super) open: Option<UndoStep>,
    /// The state of the scene that is in its file, unless it is in no file.
    pub(super) saved: Option<StepId>,
}

/// A name for the state of the scene after one step, which holds through any undo and redo.
///
/// The default is the state in which the scene was opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StepId(pub(super) u64);

/// The way to the other side of one change, and where the user was on that side.
pub(super) struct UndoStep {
    pub id: StepId,
    pub kind: GestureKind,
    pub edits: Vec<Edit>,
    pub selection: Selection,
    pub pen_path: Option<PenPath>,
}

/// The path that a pen is drawing. Undo steps keep it, so that drawing can go on after an undo.
#[derive(Clone, Copy)]
pub(super) struct PenPath {
    pub first: VertexId,
    /// The vertex that the next edge starts from.
    pub tip: VertexId,
    pub is_hole: bool,
    /// The step that added `first` as a dot by itself, if that is how the path began.
    pub dot_step: Option<StepId>,
}

impl PenPath {
    /// Whether it has got no further than its first vertex.
    pub fn is_one_vertex(self) -> bool {
        self.tip == self.first
    }
}

impl History {
    /// The step that undo would take back.
    fn latest(&self) -> Option<&UndoStep> {
        self.open.as_ref().filter(|step| step.kind != GestureKind::Try).or(self.done.last())
    }

    /// The state that the scene is in now.
    pub fn latest_step(&self) -> StepId {
        self.latest().map(|step| step.id).unwrap_or_default()
    }

    /// The state that the scene was in before the gesture that is going on, if one is.
    pub fn last_finished_step(&self) -> StepId {
        self.done.last().map(|step| step.id).unwrap_or_default()
    }

    /// What undo would take back, if anything.
    pub fn undo_kind(&self) -> Option<GestureKind> {
        self.latest().map(|step| step.kind)
    }

    /// What redo would make again, if anything.
    pub fn redo_kind(&self) -> Option<GestureKind> {
        if self.open.is_some() { None } else { self.undone.last().map(|step| step.kind) }
    }

    /// Whether the scene differs from its file, or from how it was opened if it was never saved.
    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.latest_step())
    }
}

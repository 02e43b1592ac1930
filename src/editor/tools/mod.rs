//! The tools. Each is a state machine whose states own their data, and [`Tool`] passes events on.

mod pen;
mod pen_click;
mod probe;
mod select;

pub(crate) use pen_click::PenPreview;
pub(super) use probe::{drop_probe, probe_under};
pub(crate) use select::item_under;

use super::history::PenPath;
use super::snap::vertex_near;
use super::{Notice, Pointer, Workspace};
use crate::geometry::Bounds;
use crate::scene::Scene;
use pen::Pen;
use probe::ProbeState;
use select::SelectState;

/// The hint while P or a probe is being dragged.
pub(super) const POINT_DRAG_HINT: &str = "Shift: snap · Esc: put it back";

/// A tool that the user can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ToolKind {
    Select,
    Pen,
    /// The pen, drawing a ring into the shape beneath it.
    Hole,
    Probe,
}

/// The tool in hand, with the state that it is in.
pub(super) enum Tool {
    Select(SelectState),
    Pen(Pen),
    Probe(ProbeState),
}

impl Tool {
    /// A tool of this kind, doing nothing yet.
    pub fn new(kind: ToolKind) -> Self {
        match kind {
            ToolKind::Select => Self::Select(SelectState::Idle),
            ToolKind::Pen => Self::Pen(Pen { starts_holes: false, path: None }),
            ToolKind::Hole => Self::Pen(Pen { starts_holes: true, path: None }),
            ToolKind::Probe => Self::Probe(ProbeState::Idle),
        }
    }

    /// The Select tool with hold of the vertex at `press`, to move it only for show, if one is there.
    pub fn trying_vertex(scene: &Scene, press: Pointer) -> Option<Self> {
        let vertex = vertex_near(scene, press, |_| true)?;
        Some(Self::Select(SelectState::PressedToTry { press, vertex }))
    }

    pub fn kind(&self) -> ToolKind {
        match self {
            Self::Select(_) => ToolKind::Select,
            Self::Pen(pen) if pen.starts_holes => ToolKind::Hole,
            Self::Pen(_) => ToolKind::Pen,
            Self::Probe(_) => ToolKind::Probe,
        }
    }

    /// Whether the button is down, and the tool is following the pointer.
    pub fn is_dragging(&self) -> bool {
        match self {
            Self::Select(state) => !matches!(state, SelectState::Idle),
            Self::Pen(_) => false,
            Self::Probe(state) => !matches!(state, ProbeState::Idle),
        }
    }

    /// Handles the button going down.
    pub fn press(&mut self, workspace: &mut Workspace, pointer: Pointer) -> Option<Notice> {
        match self {
            Self::Select(state) => {
                state.press(workspace, pointer);
                None
            }
            Self::Pen(pen) => pen.press(workspace, pointer),
            Self::Probe(state) => state.press(workspace, pointer),
        }
    }

    /// Handles a move of the pointer while the button is down.
    pub fn drag_to(&mut self, workspace: &mut Workspace, pointer: Pointer) -> Option<Notice> {
        match self {
            Self::Select(state) => state.drag_to(workspace, pointer),
            Self::Pen(_) => None,
            Self::Probe(state) => state.drag_to(workspace, pointer),
        }
    }

    /// Handles the button coming up.
    pub fn release(&mut self, workspace: &mut Workspace) {
        match self {
            Self::Select(state) => state.release(workspace),
            Self::Pen(_) => {}
            Self::Probe(state) => state.release(workspace),
        }
    }

    /// Ends any drag, and takes back what it did.
    pub fn cancel_drag(&mut self, workspace: &mut Workspace) {
        match self {
            Self::Select(state) => state.cancel(workspace),
            Self::Pen(_) => {}
            Self::Probe(state) => state.cancel(workspace),
        }
    }

    /// Stops following the pointer, and leaves things where they are.
    pub fn end_drag(&mut self) {
        if self.is_dragging() {
            *self = Self::new(self.kind());
        }
    }

    /// What the keys and the next click will do.
    pub fn hint(&self, workspace: &Workspace, pointer: Option<Pointer>) -> String {
        match self {
            Self::Select(state) => state.hint(workspace, pointer),
            Self::Pen(pen) => pen.hint(workspace, pointer),
            Self::Probe(state) => state.hint(workspace, pointer),
        }
    }

    /// The box that the Select tool is dragging out, if it is.
    pub fn selection_box(&self) -> Option<Bounds> {
        let Self::Select(SelectState::Boxing { origin, corner, .. }) = *self else { return None };
        Some(Bounds::between(origin, corner))
    }

    /// What a click would draw, if this is a pen.
    pub fn pen_preview(&self, workspace: &Workspace, pointer: Pointer) -> Option<PenPreview> {
        let Self::Pen(pen) = self else { return None };
        pen.preview(workspace, pointer)
    }

    /// The pen, if that is the tool in hand.
    pub fn pen(&mut self) -> Option<&mut Pen> {
        if let Self::Pen(pen) = self { Some(pen) } else { None }
    }

    /// The path that is being drawn, if this is a pen and it has one.
    pub fn pen_path(&self) -> Option<PenPath> {
        if let Self::Pen(pen) = self { pen.path } else { None }
    }

    /// Goes on drawing from `path`, or from nowhere, if this is a pen.
    pub fn resume_path(&mut self, path: Option<PenPath>) {
        if let Some(pen) = self.pen() {
            pen.path = path;
        }
    }
}

//! The tools. Each is a state machine whose states own their data, and [`Tool`] passes events on.

mod handles;
mod items;
mod pen;
mod pen_click;
mod preview;
mod probe;
mod region;
mod select;
mod settings;
mod sketch;
mod trail;

pub(crate) use handles::Handles;
pub(crate) use items::item_under;
pub(crate) use pen_click::PenPreview;
pub(super) use probe::{drop_probe, probe_under};
pub(crate) use settings::ToolSettings;
pub(crate) use sketch::SketchKind;

use super::history::PenPath;
use super::snap::vertex_near;
use super::{Item, Notice, Pointer, Workspace};
use crate::scene::{RegionKind, Scene};
use pen::Pen;
use probe::ProbeState;
use region::RegionTool;
use select::SelectState;
use sketch::SketchTool;

/// The hint while P or a probe is being dragged.
pub(super) const POINT_DRAG_HINT: &str = "Shift: snap · Esc: put it back";

/// A tool that the user can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ToolKind {
    Select,
    Pen,
    /// The pen, drawing a ring into the shape beneath it.
    Hole,
    /// The pencil, the rectangle or the ellipse.
    Sketch(SketchKind),
    /// The box, the lasso or, with a sweep, the eraser.
    Region(RegionKind),
    Probe,
}

impl ToolKind {
    pub const ALL: [Self; 10] = [
        Self::Select,
        Self::Pen,
        Self::Hole,
        Self::Sketch(SketchKind::Pencil),
        Self::Sketch(SketchKind::Rectangle),
        Self::Sketch(SketchKind::Ellipse),
        Self::Region(RegionKind::Box),
        Self::Region(RegionKind::Lasso),
        Self::Region(RegionKind::Sweep),
        Self::Probe,
    ];

    /// Whether all that it does is done by one drag.
    pub fn works_by_dragging(self) -> bool {
        matches!(self, Self::Sketch(_) | Self::Region(_))
    }

    /// Whether what it draws snaps to the grid and to vertices.
    pub fn snaps(self) -> bool {
        matches!(
            self,
            Self::Pen | Self::Hole | Self::Sketch(SketchKind::Rectangle | SketchKind::Ellipse)
        )
    }
}

/// The tool in hand, with the state that it is in.
pub(super) enum Tool {
    Select(SelectState),
    Pen(Pen),
    Sketch(SketchTool),
    Region(RegionTool),
    Probe(ProbeState),
}

impl Tool {
    /// A tool of this kind, doing nothing yet.
    pub fn new(kind: ToolKind) -> Self {
        match kind {
            ToolKind::Select => Self::Select(SelectState::Idle),
            ToolKind::Pen => Self::Pen(Pen { starts_holes: false, path: None }),
            ToolKind::Hole => Self::Pen(Pen { starts_holes: true, path: None }),
            ToolKind::Sketch(kind) => Self::Sketch(SketchTool::new(kind)),
            ToolKind::Region(kind) => Self::Region(RegionTool::new(kind)),
            ToolKind::Probe => Self::Probe(ProbeState::Idle),
        }
    }

    /// The Select tool with hold of the vertex at `press`, to move it only for show, if one is there.
    pub fn trying_vertex(scene: &Scene, press: Pointer) -> Option<Self> {
        let vertex = vertex_near(scene, press, |_| true)?;
        Some(Self::Select(SelectState::PressedToTry { press, vertex }))
    }

    /// The Select tool with its button down at `press`, on `item` or else on a handle.
    pub fn holding(item: Option<Item>, press: Pointer) -> Self {
        Self::Select(SelectState::Pressed { press, item })
    }

    pub fn kind(&self) -> ToolKind {
        match self {
            Self::Select(_) => ToolKind::Select,
            Self::Pen(pen) if pen.starts_holes => ToolKind::Hole,
            Self::Pen(_) => ToolKind::Pen,
            Self::Sketch(tool) => ToolKind::Sketch(tool.kind),
            Self::Region(tool) => ToolKind::Region(tool.kind),
            Self::Probe(_) => ToolKind::Probe,
        }
    }

    /// Whether the button is down, and the tool is following the pointer.
    pub fn is_dragging(&self) -> bool {
        match self {
            Self::Select(state) => !matches!(state, SelectState::Idle),
            Self::Pen(_) => false,
            Self::Sketch(tool) => tool.is_dragging(),
            Self::Region(tool) => tool.is_dragging(),
            Self::Probe(state) => !matches!(state, ProbeState::Idle),
        }
    }

    /// Handles the button going down. On what a box or a lasso has selected, Select takes over to move it.
    pub fn press(&mut self, workspace: &mut Workspace, pointer: Pointer) -> Option<Notice> {
        let document = &workspace.document;
        let is_selected = |item: Item| document.selection().contains(Item::whole(item.shape));
        if matches!(self.kind(), ToolKind::Region(RegionKind::Box | RegionKind::Lasso))
            && !pointer.shift
            && item_under(document, pointer).is_some_and(is_selected)
        {
            *self = Self::new(ToolKind::Select);
        }
        match self {
            Self::Select(state) => {
                state.press(workspace, pointer);
                None
            }
            Self::Pen(pen) => pen.press(workspace, pointer),
            Self::Sketch(tool) => {
                tool.press(workspace, pointer);
                None
            }
            Self::Region(tool) => tool.press(workspace, pointer),
            Self::Probe(state) => state.press(workspace, pointer),
        }
    }

    /// Handles a move of the pointer while the button is down.
    pub fn drag_to(&mut self, workspace: &mut Workspace, pointer: Pointer) -> Option<Notice> {
        match self {
            Self::Select(state) => state.drag_to(workspace, pointer),
            Self::Pen(_) => None,
            Self::Sketch(tool) => {
                tool.drag_to(pointer);
                None
            }
            Self::Region(tool) => tool.drag_to(workspace, pointer),
            Self::Probe(state) => state.drag_to(workspace, pointer),
        }
    }

    /// Handles the button coming up.
    pub fn release(&mut self, workspace: &mut Workspace) -> Option<Notice> {
        match self {
            Self::Select(state) => state.release(workspace),
            Self::Pen(_) => {}
            Self::Sketch(tool) => return tool.release(workspace),
            Self::Region(tool) => return tool.release(workspace),
            Self::Probe(state) => state.release(workspace),
        }
        None
    }

    /// Ends any drag, and takes back what it did.
    pub fn cancel_drag(&mut self, workspace: &mut Workspace) {
        match self {
            Self::Select(state) => state.cancel(workspace),
            Self::Pen(_) | Self::Sketch(_) | Self::Region(_) => self.end_drag(),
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
            Self::Sketch(tool) => tool.hint(),
            Self::Region(tool) => tool.hint(),
            Self::Probe(state) => state.hint(workspace, pointer),
        }
    }

    /// Lets go of a finished region, which no longer says what is selected once the scene changes.
    pub fn forget_region(&mut self) {
        if let Self::Region(tool) = self {
            *tool = RegionTool::new(tool.kind);
        }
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

//! What the tool in hand has to show on the plot.

use super::handles::Grip;
use super::select::SelectState;
use super::{Handles, PenPreview, Tool, ToolKind};
use crate::editor::{Editor, Pointer};
use crate::geometry::Bounds;
use crate::scene::{Region, SelectRule, Shape, TestId};

impl Editor {
    /// The box that the Select tool is dragging out, if it is.
    pub fn selection_box(&self) -> Option<Bounds> {
        let Tool::Select(SelectState::Boxing { origin, corner, .. }) = self.tool else {
            return None;
        };
        Some(Bounds::new(origin, corner))
    }

    /// The handles that rotate and scale the selection, if the Select tool is in hand and is not busy with a drag.
    pub fn handles(&self, units_per_px: f64) -> Option<Handles> {
        let Tool::Select(SelectState::Idle | SelectState::Pressed { .. }) = self.tool else {
            return None;
        };
        Handles::of(self.document(), units_per_px)
    }

    /// Whether a press at `pointer` would take hold of one of the [handles](Self::handles).
    pub fn is_on_handle(&self, pointer: Pointer) -> bool {
        self.tool() == ToolKind::Select && Grip::under(self.document(), pointer).is_some()
    }

    /// Whether a shape is being drawn, rotated or scaled.
    pub fn is_shaping(&self) -> bool {
        match &self.tool {
            Tool::Select(state) => matches!(state, SelectState::Transforming(_)),
            Tool::Pen(pen) => pen.path.is_some(),
            Tool::Sketch(tool) => tool.is_dragging(),
            Tool::Region(_) | Tool::Probe(_) => false,
        }
    }

    /// The shape that the pencil, the rectangle or the ellipse is dragging out, if one is.
    pub fn sketch(&self) -> Option<Shape> {
        let Tool::Sketch(tool) = &self.tool else { return None };
        tool.preview(&self.workspace)
    }

    /// What a click of the pen would draw, if a pen is in hand and a click would draw something.
    pub fn pen_preview(&self, pointer: Pointer) -> Option<PenPreview> {
        let Tool::Pen(pen) = &self.tool else { return None };
        if self.is_on_p(pointer) { None } else { pen.preview(&self.workspace, pointer) }
    }

    /// The region whose working is on show, with its rule: the tool's, or the selected test's.
    pub fn region(&self) -> Option<(&Region, SelectRule)> {
        if let Tool::Region(tool) = &self.tool
            && let Some(shown) = tool.shown_region(&self.workspace)
        {
            return Some(shown);
        }
        let Some(TestId::Selection(index)) = self.document().selection().test() else {
            return None;
        };
        let test = &self.scene().selection_tests()[index];
        Some((&test.region, test.rule))
    }
}

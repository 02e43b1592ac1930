//! What the tool in hand is doing: the box or the shape that is being dragged out, the pen's
//! rubber band, the eraser's circle, or the handles round the selection.

use super::selection_marks::draw_handle;
use crate::editor::{Editor, Handles, PenPreview, Pointer, ToolKind};
use crate::figure::{Canvas, Ink, LineStyle, draw_outline};
use crate::geometry::Segment;
use crate::scene::RegionKind;

/// Draws the marks of the tool in hand.
pub(super) fn draw(canvas: &mut Canvas, editor: &Editor, pointer: Option<Pointer>) {
    if let Some(bounds) = editor.selection_box() {
        canvas.frame(bounds, LineStyle::dashed(Ink::Selection, 1.5));
    }
    if let Some(preview) = pointer.and_then(|pointer| editor.pen_preview(pointer)) {
        draw_pen_preview(canvas, preview);
    }
    if let Some(shape) = editor.sketch() {
        draw_outline(canvas, &shape);
    }
    if let Some(handles) = editor.handles(canvas.viewport.units_per_px()) {
        draw_handles(canvas, &handles);
    }
    if let Some(pointer) = pointer
        && editor.tool() == ToolKind::Region(RegionKind::Sweep)
    {
        // During a sweep, take the circle from the sweep's own width, which stays the same if the view zooms.
        let width_px = match editor.region() {
            Some((sweep, _)) if editor.is_dragging() => {
                sweep.width() / canvas.viewport.units_per_px()
            }
            _ => editor.tool_settings().eraser_px,
        };
        let (at, radius) = (canvas.viewport.screen_from_world(pointer.at), width_px / 2.0);
        canvas.circle(at, radius, None, Some(LineStyle::solid(Ink::Selection, 2.0)));
    }
}

/// Draws the frame round the selection. Its handles are round, unlike those of the vertices.
fn draw_handles(canvas: &mut Canvas, handles: &Handles) {
    let (viewport, style) = (canvas.viewport, LineStyle::solid(Ink::Selection.faded(0.7), 1.0));
    canvas.frame(handles.frame, style);
    for stalk in handles.stalks.map(|stalk| viewport.screen_segment(stalk)) {
        canvas.line(stalk, style);
        canvas.dot(stalk.v2, 6.0, Ink::Selection);
    }
    for corner in handles.frame.corners() {
        canvas.hollow_dot(viewport.screen_from_world(corner), 5.0, Ink::Selection);
    }
}

/// Draws the rubber band, a handle where the click would land, and a ring if it would join there.
fn draw_pen_preview(canvas: &mut Canvas, PenPreview { from, to, joins }: PenPreview) {
    let to = canvas.viewport.screen_from_world(to);
    if let Some(from) = from {
        let band = Segment::new(canvas.viewport.screen_from_world(from), to);
        canvas.line(band, LineStyle::dashed(Ink::Selection, 2.5));
    }
    if joins {
        canvas.circle(to, 12.0, None, Some(LineStyle::solid(Ink::Selection, 2.5)));
    }
    draw_handle(canvas, to);
}

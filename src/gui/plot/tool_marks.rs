//! What the tool in hand is doing: the box that is being dragged, or the pen's rubber band.

use super::selection_marks::draw_handle;
use crate::editor::{Editor, PenClick, Pointer};
use crate::figure::{Canvas, Ink, Stroke};
use crate::geometry::Segment;

pub(super) fn draw(canvas: &mut Canvas, editor: &Editor, pointer: Option<Pointer>) {
    let viewport = canvas.viewport;
    if let Some(bounds) = editor.selection_box() {
        canvas.frame(bounds, Stroke::dashed(Ink::Selection, 1.5));
    }
    let drawing = pointer.filter(|&at| editor.tool().draws() && !editor.is_over_held_p(at));
    let Some(click) = drawing.map(|pointer| editor.pen_click(pointer)) else { return };
    let Some(landing) = editor.pen_landing(click).map(|at| viewport.screen_from_world(at)) else {
        return;
    };
    if let Some(tip) = editor.pen_tip() {
        canvas.line(
            Segment::new(viewport.screen_from_world(tip), landing),
            Stroke::dashed(Ink::Selection, 2.5),
        );
    }
    if matches!(click, PenClick::StartAt(_) | PenClick::JoinTo(..) | PenClick::CloseHole(_)) {
        canvas.circle(landing, 12.0, None, Some(Stroke::solid(Ink::Selection, 2.5)));
    }
    draw_handle(canvas, landing);
}

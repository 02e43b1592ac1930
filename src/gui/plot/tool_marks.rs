//! The marks that belong to editing: the selection, the hover preview and the rubber band.

use crate::editor::{Editor, Item, PenClick, Pointer, Tool};
use crate::figure::{Canvas, Ink, Paint, Stroke};
use crate::geometry::{Point, Segment};
use crate::scene::{Part, Piece, Shape};

/// With more edges than this, a selected shape gets no handles and no chevrons. Nor are more
/// items than this shown as selected.
const MAX_DETAILED: usize = 400;

pub(super) fn draw_selection(canvas: &mut Canvas, editor: &Editor, pointer: Option<Pointer>) {
    let shapes = editor.scene().shapes();
    let hovering = pointer.filter(|&pointer| {
        editor.tool() == Tool::Select && !editor.is_dragging() && !editor.is_over_held_p(pointer)
    });
    if let Some(item) = hovering.and_then(|pointer| editor.item_under(pointer)) {
        // When P is the pointer and a plain click would take the whole shape, it glows already.
        let glows = item.part.is_none()
            && editor.held_p().is_none()
            && hovering.is_some_and(|at| !at.command);
        if !glows && !editor.selection().contains(item) {
            highlight(canvas, &shapes[item.shape], item.part, Ink::Picked.faded(0.7));
        }
    }
    if let Some(index) = editor.selected_probe() {
        let at = canvas.viewport.screen_from_world(editor.scene().probes()[index].at);
        canvas.dot(at, 16.0, Ink::Selection.faded(0.35));
    }
    for Item { shape, part } in editor.selection().items().take(MAX_DETAILED) {
        let shape = &shapes[shape];
        highlight(canvas, shape, part, Ink::Selection.faded(0.35));
        match part {
            Some(part) => draw_details(canvas, shape, part),
            None if shape.edges().len() <= MAX_DETAILED => {
                shape.parts().for_each(|part| draw_details(canvas, shape, part));
            }
            None => {}
        }
    }
}

fn highlight(canvas: &mut Canvas, shape: &Shape, part: Option<Part>, paint: Paint) {
    let Some(parts) = part.map(|part| vec![part]).or_else(|| canvas.parts_worth_marking(shape))
    else {
        let bounds = shape.tree().bounds();
        return bounds.into_iter().for_each(|it| canvas.frame(it, Stroke::solid(paint, 3.0)));
    };
    for part in parts {
        let segment = canvas.viewport.screen_segment(shape.segment(part));
        match part {
            Part::Edge(_) => canvas.line(segment, Stroke::solid(paint, 9.0)),
            Part::Vertex(_) => canvas.dot(segment.v1, 11.0, paint),
        }
    }
}

/// Square handles at the ends, and a chevron for the way that the edge, or its ring, runs.
fn draw_details(canvas: &mut Canvas, shape: &Shape, part: Part) {
    let mut segment = canvas.viewport.screen_segment(shape.segment(part));
    for end in [segment.v1, segment.v2] {
        draw_handle(canvas, end);
    }
    if let Part::Edge(edge) = part
        && let Piece::Ring { backward: true, .. } = shape.pieces()[edge]
    {
        segment = segment.reversed();
    }
    let step = segment.v2 - segment.v1;
    if let Some(along) = step.unit().filter(|_| step.length() > 36.0) {
        let tip = segment.at(0.5) + along * 4.0;
        for side in [along.perpendicular(), -along.perpendicular()] {
            canvas.line(
                Segment::new(tip, tip + along * -8.0 + side * 6.0),
                Stroke::solid(Ink::Selection, 2.0),
            );
        }
    }
}

fn draw_handle(canvas: &mut Canvas, at: Point) {
    canvas.square(at, 5.0, Ink::Selection);
    canvas.square(at, 3.0, Ink::Paper);
}

pub(super) fn draw_tool(canvas: &mut Canvas, editor: &Editor, pointer: Option<Pointer>) {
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

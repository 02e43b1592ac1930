//! The selection and the hover preview. The more there is of it, the more plainly it is marked.

use crate::editor::{Editor, Item, Pointer, Selection, ToolKind, item_under};
use crate::figure::{Canvas, Ink, LineStyle, Paint, glow_width};
use crate::geometry::{Bounds, Point, Segment};
use crate::graph::{Graph, Part, Piece};
use crate::scene::Scene;

/// With more parts than this in view, the selection gets no handles and no chevrons.
const MAX_DETAILED: usize = 400;
/// More items than this get one box round them all.
const MAX_ITEMS: usize = 400;

/// Draws what is selected, and what a click at `pointer` would select.
pub(super) fn draw(canvas: &mut Canvas, editor: &Editor, pointer: Option<Pointer>) {
    // Mark nothing while a region is on show, since its own marks say what it takes.
    if editor.region().is_some() {
        return;
    }
    let (scene, selection) = (editor.scene(), editor.document().selection());
    if let Some(item) = pointer.and_then(|pointer| item_to_preview(editor, pointer)) {
        let is_outlined = count_in_view(canvas, scene, item) <= Canvas::MAX_MARKED;
        highlight(canvas, scene, item, is_outlined, Ink::Picked.faded(0.7));
    }
    if let Some(index) = selection.probe() {
        let at = canvas.viewport.screen_from_world(scene.probes()[index].at);
        canvas.dot(at, 16.0, Ink::Selection.faded(0.35));
    }
    draw_selection(canvas, scene, selection);
    // Draw a halo round a held P, to show that it can be dragged.
    if let Some(p) = editor.query().held() {
        canvas.dot(canvas.viewport.screen_from_world(p), 13.0, Ink::Selection.faded(0.2));
    }
}

/// What a click would select, unless that is marked already.
fn item_to_preview(editor: &Editor, pointer: Pointer) -> Option<Item> {
    if editor.tool() != ToolKind::Select
        || editor.is_dragging()
        || editor.is_on_p(pointer)
        || editor.is_on_handle(pointer)
    {
        return None;
    }
    let item = item_under(editor.document(), pointer)?;
    // Preview nothing if the whole shape already glows as picked, as it does when P is the pointer.
    let glows = item.part.is_none() && editor.query().held().is_none() && !pointer.command;
    if glows || editor.document().selection().contains(item) { None } else { Some(item) }
}

/// Marks the selected items, in as much detail as their number allows.
fn draw_selection(canvas: &mut Canvas, scene: &Scene, selection: &Selection) {
    if selection.items().len() > MAX_ITEMS {
        let boxes = selection.items().filter_map(|item| item_bounds(scene, item));
        if let Some(all) = boxes.reduce(Bounds::union) {
            let margin = 3.0 * canvas.viewport.units_per_px();
            canvas.frame(all.grown(margin), LineStyle::solid(Ink::Selection, 3.0));
        }
        return;
    }
    let count: usize = selection.items().map(|item| count_in_view(canvas, scene, item)).sum();
    for item in selection.items() {
        highlight(canvas, scene, item, count <= Canvas::MAX_MARKED, Ink::Selection.faded(0.35));
        if count <= MAX_DETAILED {
            for part in parts_in_view(canvas, scene, item) {
                draw_handles_and_chevron(canvas, scene.shape(item.shape).graph(), part);
            }
        }
    }
}

/// The bounding box of an item. A shape with no vertices has none.
fn item_bounds(scene: &Scene, item: Item) -> Option<Bounds> {
    let shape = scene.shape(item.shape);
    match item.part {
        Some(part) => Some(shape.graph().segment(part).bounds()),
        None => shape.index().bounds(),
    }
}

/// How many parts [`parts_in_view`] would give.
fn count_in_view(canvas: &Canvas, scene: &Scene, item: Item) -> usize {
    match item.part {
        Some(_) => 1,
        None => scene.shape(item.shape).index().count_parts_in(canvas.viewport.world()),
    }
}

/// The item's one part, or for a whole shape, its parts that are in view.
fn parts_in_view(canvas: &Canvas, scene: &Scene, item: Item) -> Vec<Part> {
    match item.part {
        Some(part) => vec![part],
        None => scene.shape(item.shape).index().parts_in(canvas.viewport.world()),
    }
}

/// Draws a glow along an item. A whole shape that is not to be `outlined` gets a box instead.
fn highlight(canvas: &mut Canvas, scene: &Scene, item: Item, is_outlined: bool, paint: Paint) {
    if !is_outlined && item.part.is_none() {
        if let Some(bounds) = item_bounds(scene, item) {
            canvas.frame(bounds, LineStyle::solid(paint, 3.0));
        }
        return;
    }
    let shape = scene.shape(item.shape);
    let (graph, width) = (shape.graph(), glow_width(&canvas.viewport, shape, 9.0));
    for part in parts_in_view(canvas, scene, item) {
        let segment = canvas.viewport.screen_segment(graph.segment(part));
        match part {
            Part::Edge(_) => canvas.line(segment, LineStyle::solid(paint, width)),
            Part::Vertex(_) => canvas.dot(segment.v1, 11.0, paint),
        }
    }
}

/// Draws square handles at a part's ends, and a chevron for the way that it, or its ring, runs.
fn draw_handles_and_chevron(canvas: &mut Canvas, graph: &Graph, part: Part) {
    let mut segment = canvas.viewport.screen_segment(graph.segment(part));
    for end in [segment.v1, segment.v2] {
        draw_handle(canvas, end);
    }
    if let Part::Edge(edge) = part
        && let Piece::Ring { backward: true, .. } = graph.pieces()[edge]
    {
        segment = segment.reversed();
    }
    if segment.length() > 36.0
        && let Some(along) = (segment.v2 - segment.v1).unit()
    {
        let tip = segment.at(0.5) + along * 4.0;
        for side in [along.perpendicular(), -along.perpendicular()] {
            let barb = Segment::new(tip, tip + along * -8.0 + side * 6.0);
            canvas.line(barb, LineStyle::solid(Ink::Selection, 2.0));
        }
    }
}

/// Draws the small square that marks a vertex as one that can be dragged.
pub(super) fn draw_handle(canvas: &mut Canvas, at: Point) {
    canvas.square(at, 5.0, Ink::Selection);
    canvas.square(at, 3.0, Ink::Paper);
}

//! The coordinates of the vertices, written beside them.

use super::Canvas;
use super::label::{Label, LabelKind};
use crate::figure::{Ink, Prose};
use crate::geometry::{Bounds, Point, Vector};
use crate::phrases::phrase;
use crate::scene::Scene;
use crate::text::format_roundtrip;

/// The most vertices in view that are labelled. More would hide each other.
const MAX_LABELLED: usize = 40;

/// A point as `(x, y)` with every digit, in a formula's notation.
pub(crate) fn format_point(p: Point) -> String {
    let [x, y] = [p.x, p.y].map(|value| format_roundtrip(value + 0.0).replace('-', "−"));
    format!("({x}, {y})")
}

/// Labels each vertex in view, other than those that are `named` and so have labels already.
pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, named: &[Point]) {
    let (viewport, world) = (canvas.viewport, canvas.viewport.world());
    let mut vertices: Vec<(Point, Vector)> = Vec::new();
    for (_, shape) in scene.shapes_in(world) {
        if shape.index().count_parts_in(world) > Canvas::MAX_MARKED {
            return say_too_many(canvas);
        }
        let parts = shape.index().parts_in(world);
        let middle = shape.index().bounds().map_or(world.centre(), Bounds::centre);
        for end in parts.into_iter().flat_map(|part| shape.graph().ends(part)) {
            let vertex = shape.vertices()[end];
            let is_new = !named.contains(&vertex) && vertices.iter().all(|(at, _)| *at != vertex);
            if is_new && world.contains(vertex) {
                vertices.push((vertex, viewport.flipped(vertex - middle)));
            }
            if vertices.len() > MAX_LABELLED {
                return say_too_many(canvas);
            }
        }
    }
    for (vertex, outward) in vertices {
        let label = Label::new(LabelKind::Number, Prose::math(format_point(vertex)));
        canvas.label(label.at(viewport.screen_from_world(vertex), outward).with_gap(6.0));
    }
}

/// Says in a corner why there are no coordinates.
fn say_too_many(canvas: &mut Canvas) {
    let text = phrase!("picture.too-many");
    let label = Label::words(LabelKind::Callout(Ink::Faint), text, Ink::Faint);
    canvas.label(label.in_a_corner(canvas.viewport.screen()));
}

//! The scene itself: fills, edges, vertices and names.

use super::canvas::{Canvas, Stroke};
use super::fills::Fills;
use super::labels::{Label, Rank};
use crate::figure::{Ink, Overlay, Overlays};
use crate::geometry::{Point, Vector};
use crate::pick::pick;
use crate::scene::{Piece, Scene, Shape};
use crate::text::printable;

/// With more vertices than this in view, their dots would only smudge the outline.
const MAX_DOTS: usize = 400;
/// With more shapes than this, their names do not try to keep off each other's shapes.
const MAX_DODGED: usize = 20;
const MAX_NAME_CHARS: usize = 28;

pub(super) fn draw(
    canvas: &mut Canvas,
    scene: &Scene,
    fills: &Fills,
    overlays: &Overlays,
    picked: Option<usize>,
) {
    for (index, shape) in scene.shapes().iter().enumerate() {
        let is_picked = picked == Some(index);
        if overlays.shows(Overlay::Fills) {
            // Nearly opaque: a covered shape cannot be picked, but it can still be made out.
            let ink = if is_picked { Ink::PickedFill } else { Ink::Fill };
            canvas.columns(fills.of(index), ink.faded(0.82));
        }
        if is_picked {
            draw_edges(canvas, shape, Stroke::solid(Ink::Picked.faded(0.55), 7.0));
        }
        draw_edges(canvas, shape, Stroke::solid(Ink::Outline, 2.0));

        let vertices = visible_vertices(canvas, shape);
        if vertices.len() <= MAX_DOTS {
            for &vertex in &vertices {
                canvas.dot(vertex, 3.5, Ink::Outline);
            }
        }
        if overlays.shows(Overlay::Names) {
            let label = Label::new(Rank::Caption, caption(scene, index, overlays), Ink::Faint);
            // Over another shape, it would be read as that one's name.
            let is_clear = |&(corner, way): &(Point, Vector)| {
                let spot = canvas.viewport.world_from_screen(corner + way * 16.0);
                scene.shapes().len() > MAX_DODGED
                    || pick(scene, spot, 0.0).is_none_or(|hit| hit.shape() == index)
            };
            let places: Vec<_> = outer_corners(&vertices).filter(is_clear).collect();
            canvas.label(label.at_any(places));
        }
    }
}

/// The vertex that lies farthest out in each diagonal direction, and that direction.
fn outer_corners(vertices: &[Point]) -> impl Iterator<Item = (Point, Vector)> {
    let ways = [(-0.5, -1.0), (0.5, -1.0), (-0.5, 1.0), (0.5, 1.0)].map(|(x, y)| Vector::new(x, y));
    ways.into_iter().filter_map(|way| {
        let farthest = vertices.iter().max_by(|&&a, &&b| (a - b).dot(way).total_cmp(&0.0))?;
        Some((*farthest, way))
    })
}

fn draw_edges(canvas: &mut Canvas, shape: &Shape, stroke: Stroke) {
    for segment in shape.segments() {
        canvas.line(canvas.viewport.screen_segment(segment), stroke);
    }
}

fn visible_vertices(canvas: &Canvas, shape: &Shape) -> Vec<Point> {
    let vertices = shape.vertices().iter().map(|&vertex| canvas.viewport.screen_from_world(vertex));
    vertices.filter(|&vertex| canvas.viewport.screen().contains(vertex)).collect()
}

/// Its name. With no fills to go by, a reader also needs its rule and its place in the stack.
fn caption(scene: &Scene, index: usize, overlays: &Overlays) -> String {
    let shape = &scene.shapes()[index];
    let mut caption = printable(shape.name());
    if let Some((cut, _)) = caption.char_indices().nth(MAX_NAME_CHARS) {
        caption.replace_range(cut.., "…");
    }
    let has_inside = |shape: &Shape| shape.pieces().iter().any(|&piece| piece != Piece::Loose);
    if !overlays.shows(Overlay::Fills) && scene.shapes().iter().any(has_inside) {
        caption.extend(has_inside(shape).then(|| format!(", {:?}", shape.fill())));
        caption.extend((scene.shapes().len() > 1).then(|| format!(", layer {}", index + 1)));
    }
    caption
}

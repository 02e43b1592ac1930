//! The scene itself: fills, edges, vertices and names.

use std::collections::BTreeSet;

use super::backdrop::Backdrop;
use super::label::{Label, LabelKind, Subject};
use super::{Canvas, stroke};
use crate::figure::{Ink, LineStyle, Overlay, Overlays};
use crate::geometry::{Point, Segment, Vector};
use crate::graph::{Fill, Part};
use crate::phrases::phrase;
use crate::pick::pick;
use crate::scene::{Scene, Shape};
use crate::text::printable;

/// The most vertices in view that get dots. More would only smudge the outline.
const MAX_DOTS: usize = 400;
/// A shape whose edges are mostly shorter than this is a curve, whose vertices get no dots.
const MIN_DOTTED_EDGE_PX: f64 = 24.0;
/// The most shapes in view whose names try to keep off each other's shapes.
const MAX_DODGED: usize = 20;
const MAX_NAME_CHARS: usize = 28;

/// Draws the shapes in the `backdrop`, bottom first. Those at the sorted positions `picked` glow.
pub(super) fn draw(
    canvas: &mut Canvas,
    scene: &Scene,
    backdrop: &Backdrop,
    overlays: &Overlays,
    picked: &[usize],
) {
    if let Some(raster) = &backdrop.raster {
        canvas.raster(raster.clone());
        return highlight_in_a_crowd(canvas, scene, backdrop, picked);
    }
    for &index in &backdrop.shapes {
        let (shape, is_picked) = (&scene.shapes()[index], picked.binary_search(&index).is_ok());
        let parts = stroke::parts_in_view(&canvas.viewport, shape);
        let edges = edges_on_screen(canvas, shape, &parts);
        let (fill, body) =
            if is_picked { (Ink::PickedFill, Ink::PickedMarker) } else { (Ink::Fill, Ink::Marker) };
        // Fill almost opaquely, so that a covered shape, which cannot be picked, can still be made out.
        canvas.columns(backdrop.fill_of(index), fill.faded(0.82));
        if is_picked {
            let width = stroke::glow_width(&canvas.viewport, shape, 7.0);
            for &edge in &edges {
                canvas.line(edge, LineStyle::solid(Ink::PickedMarker, width));
            }
        }
        let style = stroke::draw_ink(canvas, shape, &parts, body);
        for &edge in &edges {
            canvas.edge(index, edge, style);
        }

        let vertices = visible_vertices(canvas, shape, &parts);
        let has_dots =
            vertices.len() <= MAX_DOTS && backdrop.shapes.len() <= MAX_DOTS && !is_dense(&edges);
        let ink_px = shape.width() / 2.0 / canvas.viewport.units_per_px();
        // Keep a vertex's dot within the shape's ink, so that nothing is drawn beyond what picks.
        let dot_px = if 2.0 * ink_px > stroke::THIN_PX { ink_px.min(2.5) } else { 3.5 };
        for dot in if has_dots { vertices.clone() } else { specks(canvas, shape, &parts) } {
            canvas.dot(dot, dot_px, Ink::Outline);
        }
        if overlays.shows(Overlay::Names) {
            let label =
                Label::words(LabelKind::Caption, caption(scene, index, overlays), Ink::Faint);
            // Avoid a place over another shape, where the label would be read as that shape's name.
            let is_clear = |&(corner, way): &(Point, Vector)| {
                let spot = canvas.viewport.world_from_screen(corner + way * 16.0);
                backdrop.shapes.len() > MAX_DODGED
                    || pick(scene, spot, 0.0).is_none_or(|hit| hit.shape() == index)
            };
            let beyond_ink =
                outer_corners(&vertices).map(|(corner, way)| (corner + way * ink_px, way));
            let places: Vec<_> = beyond_ink.filter(is_clear).collect();
            canvas.label(label.naming(Subject::Shape(index)).at_any(places));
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

/// Highlights the `picked` shapes over a raster: along their edges, or by their boxes if those are many.
fn highlight_in_a_crowd(canvas: &mut Canvas, scene: &Scene, backdrop: &Backdrop, picked: &[usize]) {
    let (world, style) = (canvas.viewport.world(), LineStyle::solid(Ink::Picked, 2.0));
    let shapes = || picked.iter().map(|&index| &scene.shapes()[index]);
    if picked.len() > Canvas::MAX_MARKED {
        return;
    }
    for &index in picked {
        canvas.columns(backdrop.fill_of(index), Ink::PickedMarker.faded(0.55));
    }
    if shapes().map(|shape| shape.index().count_parts_in(world)).sum::<usize>()
        <= Canvas::MAX_MARKED
    {
        for shape in shapes() {
            let edges = edges_on_screen(canvas, shape, &shape.index().parts_in(world));
            // Draw the outline again on top of its glow, which would otherwise bury it.
            for style in
                [LineStyle::solid(Ink::PickedMarker, 4.0), LineStyle::solid(Ink::Outline, 1.2)]
            {
                for &edge in &edges {
                    canvas.line(edge, style);
                }
            }
        }
    } else if picked.len() > 1 {
        for bounds in shapes().filter_map(|shape| shape.index().bounds()) {
            canvas.frame(bounds, style);
        }
    }
}

/// Where on the screen those of `parts` are that are edges.
fn edges_on_screen(canvas: &Canvas, shape: &Shape, parts: &[Part]) -> Vec<Segment> {
    let edges = parts.iter().filter(|part| matches!(part, Part::Edge(_)));
    edges.map(|&part| canvas.viewport.screen_segment(shape.graph().segment(part))).collect()
}

/// Whether most of `edges` are so short that dots at their ends would smudge them.
fn is_dense(edges: &[Segment]) -> bool {
    2 * edges.iter().filter(|edge| edge.length() < MIN_DOTTED_EDGE_PX).count() > edges.len()
}

/// The screen positions of what would not be seen without a dot: lone vertices, or a tiny shape.
fn specks(canvas: &Canvas, shape: &Shape, parts: &[Part]) -> Vec<Point> {
    let is_tiny = shape
        .index()
        .bounds()
        .is_some_and(|bounds| bounds.longer_side() < 2.0 * canvas.viewport.units_per_px());
    let unseen = parts
        .iter()
        .enumerate()
        .filter(|(index, part)| matches!(part, Part::Vertex(_)) || is_tiny && *index == 0);
    unseen
        .map(|(_, &part)| canvas.viewport.screen_from_world(shape.graph().segment(part).v1))
        .collect()
}

/// The screen positions of the ends of `parts` that are in view, once each.
fn visible_vertices(canvas: &Canvas, shape: &Shape, parts: &[Part]) -> Vec<Point> {
    let ends: BTreeSet<usize> = parts.iter().flat_map(|&part| shape.graph().ends(part)).collect();
    let vertices =
        ends.into_iter().map(|end| canvas.viewport.screen_from_world(shape.vertices()[end]));
    vertices.filter(|&vertex| canvas.viewport.screen().contains(vertex)).collect()
}

/// The label for the shape at `index`.
///
/// It is the name, and with no fills to go by, also any unusual fill rule and the place in the stack.
fn caption(scene: &Scene, index: usize, overlays: &Overlays) -> String {
    let shape = &scene.shapes()[index];
    let mut caption = printable(shape.name());
    if let Some((cut, _)) = caption.char_indices().nth(MAX_NAME_CHARS) {
        caption.replace_range(cut.., "…");
    }
    if !overlays.shows(Overlay::Fills)
        && scene.shapes().len() <= MAX_DODGED
        && scene.shapes().iter().any(|shape| shape.graph().has_loops())
    {
        let fill = match shape.fill() {
            Fill::EvenOdd => None,
            Fill::NonZero => Some("picture.non-zero"),
            Fill::Hollow => Some("picture.hollow"),
        };
        if let Some(fill) = fill
            && shape.graph().has_loops()
        {
            caption = phrase!(fill, name = caption);
        }
        caption = match scene.shapes().len() - index {
            _ if scene.shapes().len() == 1 => caption,
            1 => phrase!("picture.on-top", name = caption),
            place => phrase!("picture.beneath", name = caption, place),
        };
    }
    caption
}

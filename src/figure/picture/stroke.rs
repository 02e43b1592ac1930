//! A shape's edges with their ink, which is painted just where it picks.

use super::Canvas;
use crate::figure::{Ink, LineStyle, Viewport};
use crate::geometry::{Bounds, Capsule, Point, Segment};
use crate::graph::Part;
use crate::scene::Shape;

/// The width that an edge is drawn with, unless its ink is wider.
pub(super) const THIN_PX: f64 = 2.0;
/// The width from which ink is pale with a dark rim, so that the working can be read over it.
pub(super) const BROAD_PX: f64 = 8.0;
/// The width of that rim, which is part of the ink.
pub(super) const RIM_PX: f64 = 1.25;

/// The parts of `shape` that can be seen, or whose ink can.
pub(super) fn parts_in_view(viewport: &Viewport, shape: &Shape) -> Vec<Part> {
    let margin = 10.0 * viewport.units_per_px() + shape.width() / 2.0;
    shape.index().parts_in(viewport.world().grown(margin))
}

/// Paints the ink round these `parts` of `shape`, and returns the style to draw its edges in.
///
/// Broad ink has the colour `body`.
pub(super) fn draw_ink(canvas: &mut Canvas, shape: &Shape, parts: &[Part], body: Ink) -> LineStyle {
    let units_per_px = canvas.viewport.units_per_px();
    let width_px = shape.width() / units_per_px;
    if width_px <= THIN_PX {
        return LineStyle::solid(Ink::Outline, THIN_PX);
    }
    let segments: Vec<Segment> = parts.iter().map(|&part| shape.graph().segment(part)).collect();
    paint(canvas, &segments, shape.width() / 2.0, Ink::Outline);
    if width_px >= BROAD_PX {
        paint(canvas, &segments, shape.width() / 2.0 - RIM_PX * units_per_px, body);
    }
    LineStyle::solid(Ink::Outline, RIM_PX)
}

/// Draws the edges and the ink of a shape that is in no scene yet.
pub(crate) fn draw_outline(canvas: &mut Canvas, shape: &Shape) {
    let parts = parts_in_view(&canvas.viewport, shape);
    let style = draw_ink(canvas, shape, &parts, Ink::Marker);
    for part in parts {
        canvas.line(canvas.viewport.screen_segment(shape.graph().segment(part)), style);
    }
}

/// How wide a glow along `shape` must be, to show as one that is `usual_px` wide does on a thin line.
///
/// On broad ink it runs along the centre line.
pub(crate) fn glow_width(viewport: &Viewport, shape: &Shape, usual_px: f64) -> f64 {
    let width_px = shape.width() / viewport.units_per_px();
    if (THIN_PX..BROAD_PX).contains(&width_px) { usual_px + width_px - THIN_PX } else { usual_px }
}

/// Paints every point within `radius` of any of `segments`. Both are in scene units.
pub(super) fn paint(canvas: &mut Canvas, segments: &[Segment], radius: f64, ink: Ink) {
    let viewport = canvas.viewport;
    let radius_px = radius / viewport.units_per_px();
    // Draw very broad ink as strips, since egui loses a curve whose centre is far off screen.
    if radius_px > viewport.size_px.length() {
        return canvas.columns(strips(&viewport, segments, radius).into(), ink.into());
    }
    let near = viewport.screen().grown(radius_px + 2.0);
    let lines = segments.iter().filter_map(|&segment| near.clip(viewport.screen_segment(segment)));
    let lines = lines.map(|line| Segment::new(near.clamp(line.v1), near.clamp(line.v2)));
    canvas.stroke(lines.collect(), radius_px, ink);
}

/// The same points as [`paint`] paints, as upright strips of the screen. None overlap, so they can be faded.
pub(super) fn strips(viewport: &Viewport, segments: &[Segment], radius: f64) -> Vec<Bounds> {
    let screen = viewport.screen();
    let to_screen = |p: Point| screen.clamp(viewport.screen_from_world(p));
    let mut columns: Vec<Vec<(f64, f64)>> = vec![Vec::new(); screen.max.x.ceil() as usize];
    for &segment in segments {
        if viewport
            .world()
            .corners()
            .iter()
            .all(|&corner| segment.rough_distance_to(corner) <= radius)
        {
            return vec![screen];
        }
        let (capsule, bounds) = (Capsule::new(segment, radius), segment.bounds().grown(radius));
        let (left, right) =
            (to_screen(bounds.min).x as usize, to_screen(bounds.max).x.ceil() as usize);
        for (column, spans) in columns.iter_mut().enumerate().take(right).skip(left) {
            let x = viewport.world_from_screen(Point::new(column as f64 + 0.5, 0.0)).x;
            if let Some((low, high)) = capsule.span_at(x) {
                let [from, to] = [low, high].map(|y| to_screen(Point::new(x, y)).y);
                add_span(spans, (from.min(to), from.max(to)));
            }
        }
    }
    let mut strips = Vec::new();
    for (column, spans) in columns.into_iter().enumerate() {
        let left = column as f64;
        for (top, bottom) in spans {
            strips.push(Bounds::new(Point::new(left, top), Point::new(left + 1.0, bottom)));
        }
    }
    strips
}

/// Adds a span to `spans`, of which no two overlap, by merging it with those that it meets.
fn add_span(spans: &mut Vec<(f64, f64)>, (mut top, mut bottom): (f64, f64)) {
    spans.retain(|&(from, to)| {
        let is_apart = to < top || bottom < from;
        if !is_apart {
            (top, bottom) = (top.min(from), bottom.max(to));
        }
        is_apart
    });
    spans.push((top, bottom));
}

/// Draws the line that is `radius` from `segment` all round. Both are in scene units.
pub(super) fn draw_contour(canvas: &mut Canvas, segment: Segment, radius: f64, style: LineStyle) {
    let radius_px = radius / canvas.viewport.units_per_px();
    let near = canvas.viewport.screen().grown(radius_px + 20.0);
    let line = near.clip(canvas.viewport.screen_segment(segment));
    // Draw no contour that is far larger than the view, since its ends would not look round.
    let is_drawable = radius_px < 20.0 * canvas.viewport.size_px.length();
    let (Some(line), true) = (line, is_drawable) else { return };
    canvas.ring(&Capsule::new(line, radius_px).corners(), style);
}

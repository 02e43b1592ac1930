//! A pitfall's working, drawn beside the right one.

use super::label::{Label, LabelKind};
use super::{Canvas, stroke};
use crate::figure::{Challenge, Ink, LineStyle, Prose, describe_answer};
use crate::geometry::{Point, Segment, Vector};
use crate::pick::PickTrace;
use crate::pitfall::{Comparison, FaultyExplanation, FaultyNearest, InkRule};

/// How far to the left of the scanline the pitfall's red points stand.
const ASIDE_PX: f64 = 20.0;
const LEFT: Vector = Vector::new(-1.0, 0.0);

/// Draws the step that the pitfall gets wrong.
pub(super) fn draw(canvas: &mut Canvas, trace: &PickTrace, comparison: &Comparison) {
    let viewport = canvas.viewport;
    let p = viewport.screen_from_world(trace.p);
    let dashed = LineStyle::dashed(Ink::Pitfall, 2.5);

    if let Some(bounds) = comparison.faulty_box().and_then(FaultyExplanation::vertex_box) {
        canvas.frame(bounds, dashed);
    }
    if let Some(nearest) = comparison.faulty_nearest() {
        draw_nearest(canvas, nearest, comparison.p);
    }
    if let Some(explanation) = comparison.faulty_scan() {
        draw_scan(canvas, explanation, trace.p.x);
    }
    let rules = &comparison.pitfall.record().rules;
    let reach = rules.reach(comparison.width(), trace.radius).upper_bound();
    let rim = LineStyle::solid(Ink::Pitfall, 2.0);
    if !rules.squares_radius {
        canvas.circle(p, reach / viewport.units_per_px(), None, Some(rim));
    }
    if rules.ink != InkRule::Half
        && let Some((explanation, nearest)) =
            comparison.explanation.as_ref().zip(comparison.faulty_nearest())
    {
        stroke::draw_contour(canvas, explanation.shape.graph().segment(nearest.part), reach, rim);
    }
}

/// Draws a callout with a challenger's answer over the right one, if they differ about a click.
pub(super) fn draw_callout(canvas: &mut Canvas, challenge: &Challenge) {
    let Challenge::Click { name, p, theirs, right } = challenge else { return };
    let [theirs, right] = [theirs, right].map(|answer| describe_answer(answer, None));
    let text = Prose::words(Ink::Pitfall, format!("{}: {theirs}\n", name.tag))
        .then(Ink::Text, format!("right: {right}"));
    let label = Label::new(LabelKind::Callout(Ink::Pitfall), text);
    canvas.label(
        label.at(canvas.viewport.screen_from_world(*p), Vector::new(1.0, 1.0)).with_gap(34.0),
    );
}

/// Draws the pitfall's closest point, and a dashed line from there to `p`.
fn draw_nearest(canvas: &mut Canvas, nearest: &FaultyNearest, p: Point) {
    if nearest.projection.closest.is_finite() {
        let d = canvas.viewport.screen_segment(Segment::new(nearest.projection.closest, p));
        canvas.line(d, LineStyle::dashed(Ink::Pitfall, 2.5));
        draw_square(canvas, d.v1);
    }
}

/// Draws the pitfall's red points as squares beside the scanline, with a bar for each pair.
fn draw_scan(canvas: &mut Canvas, explanation: &FaultyExplanation, x: f64) {
    let counted =
        explanation.red_points.iter().filter(|point| !point.is_loose && point.y.is_finite());
    let mut squares: Vec<Point> = Vec::new();
    for point in counted {
        let on_scanline = canvas.viewport.screen_from_world(Point::new(x, point.y));
        // Set a square further aside if the last is at its height, so that a point counted twice is seen twice.
        let twin = squares.last().filter(|last| (last.y - on_scanline.y).abs() < 1.0);
        let square = twin.map_or(on_scanline + LEFT * ASIDE_PX, |&twin| twin + LEFT * 14.0);
        canvas.line(Segment::new(on_scanline, square), LineStyle::solid(Ink::Pitfall, 1.5));
        squares.push(square);
    }
    for &[from, to] in squares.as_chunks().0 {
        let x = from.x.max(to.x);
        let bar = Segment::new(Point { x, ..from }, Point { x, ..to });
        canvas.line(bar, LineStyle::solid(Ink::Pitfall.faded(0.8), 4.0));
    }
    for square in squares {
        draw_square(canvas, square);
    }
}

/// Draws the square that marks a point of the pitfall's.
fn draw_square(canvas: &mut Canvas, at: Point) {
    canvas.square(at, 6.5, Ink::Paper);
    canvas.square(at, 5.0, Ink::Pitfall);
}

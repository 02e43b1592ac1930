//! A region on the plot, with a mark on each shape that says why it is taken.

use super::backdrop::fill_strips;
use super::label::{Label, LabelKind, Subject};
use super::projection::name_line;
use super::target::Outline;
use super::{Canvas, stroke};
use crate::figure::{Challenge, Ink, LineStyle, Term};
use crate::geometry::{Point, Segment, Vector};
use crate::phrases::phrase;
use crate::progress;
use crate::scene::{Region, RegionKind};
use crate::select::{Reason, RegionTrace, ShapeWorking};

/// The most reasons that get words as well as marks.
const MAX_WORDED: usize = 8;
/// The length of the shortest edge whose two ends have room for their names.
const MIN_NAMED_PX: f64 = 30.0;
const UP_RIGHT: Vector = Vector::new(1.0, -1.0);

/// Draws the reason for each shape that is taken, and the working for the one in focus.
pub(super) fn draw_reasons(
    canvas: &mut Canvas,
    trace: &RegionTrace<'_>,
    challenge: Option<&Challenge>,
) {
    let challenger = challenge.and_then(|challenge| challenge.shapes_taken(trace));
    let mut workings = trace.workings_of_taken();
    let wrongly_taken = challenger
        .iter()
        .flat_map(|(_, theirs)| theirs)
        .filter(|shape| trace.taken.binary_search(shape).is_err());
    workings.extend(wrongly_taken.take(MAX_WORDED).map(|&shape| trace.working(shape)));
    if let Some(focus) = trace.focus {
        if let Reason::Crosses { edge, border, .. } = focus.reason {
            draw_crossing_edges(canvas, edge, border);
        }
        workings.retain(|working| working.shape != focus.shape);
        workings.push(focus);
    }
    for (index, working) in workings.iter().enumerate() {
        let is_focus = index + 1 == workings.len();
        let Some((at, words, ink)) = draw_reason(canvas, trace, working, is_focus) else {
            continue;
        };
        if let Some((name, theirs)) = &challenger
            && theirs.binary_search(&working.shape).is_ok() != working.is_taken
        {
            let words =
                format!("{}: {}", name.tag, if working.is_taken { "not taken" } else { "taken" });
            let label = Label::words(LabelKind::Callout(Ink::Pitfall), words, Ink::Pitfall);
            canvas.label(label.at(at, UP_RIGHT).with_gap(12.0));
        } else if is_focus || workings.len() <= MAX_WORDED {
            let label = Label::words(LabelKind::Remark, words, ink).naming(Subject::Area);
            canvas.label(label.at(at, UP_RIGHT).with_gap(10.0));
        }
    }
}

/// Draws the mark of one reason, if it has one. Returns its place, and the words and ink for it.
fn draw_reason(
    canvas: &mut Canvas,
    trace: &RegionTrace<'_>,
    working: &ShapeWorking,
    is_focus: bool,
) -> Option<(Point, String, Ink)> {
    let viewport = canvas.viewport;
    let vertices = trace.scene.shapes()[working.shape].vertices();
    let (at, words, ink) = match working.reason {
        Reason::Crosses { edge, border, .. } => {
            (edge.crossing_point(border), "picture.crosses", Ink::Projection)
        }
        Reason::VertexInside(vertex) => (vertices[vertex], "picture.vertex-inside", Ink::Pass),
        Reason::VertexOutside(vertex) => (vertices[vertex], "picture.vertex-outside", Ink::Fail),
        Reason::Meets(approach) | Reason::Apart(Some(approach)) => {
            let d = viewport.screen_segment(Segment::new(approach.on_shape, approach.on_region));
            let meets = matches!(working.reason, Reason::Meets(_));
            let style = if meets { LineStyle::solid } else { LineStyle::dashed };
            canvas.line(d, style(Ink::Distance, 2.5));
            canvas.dot(d.v2, 4.0, Ink::Distance);
            if is_focus {
                let side = (d.v2 - d.v1).unit().unwrap_or(UP_RIGHT).perpendicular();
                name_line(canvas, Term::Distance, "d", d, 0.5, side);
            }
            (
                approach.on_shape,
                if meets { "picture.meets" } else { "picture.apart" },
                Ink::Distance,
            )
        }
        Reason::Apart(None) => return None,
    };
    let at = viewport.screen_from_world(at);
    canvas.circle(at, 5.5, Some(ink.into()), Some(LineStyle::solid(Ink::Paper, 1.5)));
    Some((at, phrase!(words), ink))
}

/// Draws the arrows b and c of a shape's `edge` and the region's `border`, and names their ends.
fn draw_crossing_edges(canvas: &mut Canvas, edge: Segment, border: Segment) {
    for (segment, (term, symbol), ends) in [
        (edge, (Term::B, "b"), [(Term::V1, "v₁"), (Term::V2, "v₂")]),
        (border, (Term::Border, "c"), [(Term::Q1, "q₁"), (Term::Q2, "q₂")]),
    ] {
        let line = canvas.viewport.screen_segment(segment);
        let along = (line.v2 - line.v1).unit().unwrap_or(UP_RIGHT);
        canvas.arrow(line, LineStyle::solid(term.ink(), 3.0));
        name_line(canvas, term, symbol, line, 0.75, along.perpendicular());
        for ((term, symbol), (end, side)) in
            ends.into_iter().zip([(line.v1, -along), (line.v2, along)])
        {
            canvas.target(term, Outline::Point(end));
            if line.length() >= MIN_NAMED_PX {
                canvas.dot(end, 3.5, Ink::Text);
                canvas.label(Label::symbol(term, symbol).at(end, side));
            }
        }
    }
}

/// Tints all that `region` covers with `ink`, and draws its edges in this `style`.
pub(super) fn draw_region(canvas: &mut Canvas, region: &Region, ink: Ink, style: LineStyle) {
    let (viewport, outline) = (canvas.viewport, region.outline());
    let parts = stroke::parts_in_view(&viewport, outline);
    let edges: Vec<Segment> = parts.into_iter().map(|part| outline.graph().segment(part)).collect();
    let (strips, opacity) = match region.kind() {
        RegionKind::Sweep => (stroke::strips(&viewport, &edges, region.width() / 2.0), 0.2),
        _ => (progress::finish(fill_strips(outline, &viewport, 1.0)), 0.07),
    };
    canvas.columns(strips.into(), ink.faded(opacity));
    for edge in edges {
        canvas.line(viewport.screen_segment(edge), style);
    }
}

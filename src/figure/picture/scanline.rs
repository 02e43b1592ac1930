//! The scanline, its red points and spans, and the band in which one edge counts.

use super::Canvas;
use super::label::{Label, LabelKind, Subject};
use super::target::Outline;
use crate::figure::words::numbered_red_points;
use crate::figure::{Ink, LineStyle, Prose, Term};
use crate::geometry::{Bounds, Crossing, Point, Segment, Vector};
use crate::phrases::phrase;
use crate::pick::{Nearest, PickTrace, RedPoint, RedPointRole};

const RIGHT: Vector = Vector::new(1.0, 0.0);
const DOWN: Vector = Vector::new(0.0, 1.0);
/// The most shapes on the scanline for which the unnumbered red points are drawn too.
const MAX_OTHERS: usize = 30;
/// The least distance at which two red points have room for a number each.
const MIN_NUMBERED_GAP_PX: f64 = 22.0;
/// The width that the longest usual number takes, with its gap.
const NUMBER_ROOM_PX: f64 = 110.0;

/// Draws the vertical line through P.
pub(super) fn draw_scanline(canvas: &mut Canvas, trace: &PickTrace) {
    let p = canvas.viewport.screen_from_world(trace.p);
    let scanline = canvas.across_screen(p, DOWN);
    canvas.line(scanline, LineStyle::solid(Ink::Red.faded(0.6), 1.2));
    canvas.target(Term::Scanline, Outline::Line(scanline));
}

/// The stroke of the bar between a pair of red points.
pub(super) fn span_stroke(is_emphasised: bool) -> LineStyle {
    if is_emphasised {
        LineStyle::solid(Ink::Red, 7.0)
    } else {
        LineStyle::solid(Ink::Red.faded(0.75), 4.0)
    }
}

/// Draws the scanline and a bar on each span, boldest on the one that P is in.
pub(super) fn draw_spans(canvas: &mut Canvas, trace: &PickTrace) {
    draw_scanline(canvas, trace);
    let Some(scanned) = trace.scanned else { return };
    let (_, explanation) = trace.explained_shape(scanned);
    for &span in &explanation.spans {
        let [from, to] = [span.from, span.to]
            .map(|index| screen_position(canvas, trace, &explanation.red_points()[index]));
        canvas
            .line(Segment::new(from, to), span_stroke(explanation.span_holding_p() == Some(span)));
    }
}

/// Draws the scanned shape's red points with their numbers, and those of other shapes faintly.
pub(super) fn draw_red_points(canvas: &mut Canvas, trace: &PickTrace) {
    let Some(scanned) = trace.scanned else { return };
    // Draw the other shapes' red points as plain dots, since each shape is paired by itself.
    let (x, world) = (trace.p.x, canvas.viewport.world());
    let scanline = Bounds::new(Point { x, ..world.min }, Point { x, ..world.max });
    let others = trace.scene.index().positions_in(scanline);
    if others.len() <= MAX_OTHERS {
        let others = others.into_iter().filter(|&index| index != scanned);
        for (_, point) in others
            .flat_map(|index| trace.scene.shapes()[index].index().crossings(x))
            .take(10 * MAX_OTHERS)
        {
            let at = canvas.viewport.screen_from_world(Point::new(x, point.approximate_y()));
            canvas.dot(at, 3.5, Ink::Red.faded(0.6));
        }
    }

    let (_, explanation) = trace.explained_shape(scanned);
    let points = numbered_red_points(&explanation).map(|index| {
        let point = &explanation.red_points()[index];
        (index, screen_position(canvas, trace, point), point.role)
    });
    draw_numbered(canvas, &points.collect::<Vec<_>>());
}

/// Draws the numbered red points as small dots with no numbers.
pub(super) fn draw_plain_red_points(canvas: &mut Canvas, trace: &PickTrace) {
    let Some(scanned) = trace.scanned else { return };
    let (_, explanation) = trace.explained_shape(scanned);
    for point in &explanation.red_points()[numbered_red_points(&explanation)] {
        canvas.dot(screen_position(canvas, trace, point), 3.5, Ink::Red);
    }
}

/// Draws red points, each given as its index in sorted order, its place on the screen and its role.
///
/// Those that are too close to have a number each share one label, such as "3, 4".
pub(super) fn draw_numbered(canvas: &mut Canvas, points: &[(usize, Point, RedPointRole)]) {
    for &(index, at, role) in points {
        draw_symbol(canvas, at, role);
        canvas.target(Term::RedPoint(index), Outline::Point(at));
    }
    for group in points.chunk_by(|(_, a, _), (_, b, _)| a.distance_to(*b) < MIN_NUMBERED_GAP_PX) {
        let ((first, from, role), (last, to, _)) = (group[0], group[group.len() - 1]);
        let numbers = match group.len() {
            1 => format!("{}", first + 1),
            2 => format!("{}, {}", first + 1, last + 1),
            _ => phrase!("picture.numbers", first = first + 1, last = last + 1),
        };
        let remark = match role {
            _ if group.iter().any(|&(.., other)| other != role) => String::new(),
            RedPointRole::Loose => format!(" {}", phrase!("picture.loose")),
            RedPointRole::Divider => format!(" {}", phrase!("picture.divider")),
            RedPointRole::Enters | RedPointRole::Leaves | RedPointRole::Grazes => String::new(),
        };
        let numbers = Prose::default().then_bold(Ink::Red, numbers);
        let mut label = Label::new(LabelKind::RedNumber, numbers.clone().then(Ink::Red, remark))
            .or_just(LabelKind::RedNumber, numbers)
            .with_gap(12.0);
        label.term = (first == last).then_some(Term::RedPoint(first));
        // Try the level of the point last, since there a stub of a level edge would read as a minus sign.
        let (at, side) = (from.lerp(to, 0.5), side_of_numbers(canvas, from.x));
        let rises = [1.0, -1.0, 3.5, -3.5, 0.0];
        canvas.label(label.at_any(rises.map(|rise| (at, side * 1.8 - DOWN * rise))));
    }
}

/// The side of the scanline at `x` on which the numbers stand: the right, unless the screen ends there.
pub(super) fn side_of_numbers(canvas: &Canvas, x: f64) -> Vector {
    if x < canvas.viewport.size_px.x - NUMBER_ROOM_PX { RIGHT } else { -RIGHT }
}

/// Where a red point is on the screen.
pub(super) fn screen_position(canvas: &Canvas, trace: &PickTrace, point: &RedPoint) -> Point {
    canvas.viewport.screen_from_world(Point::new(trace.p.x, point.crossing.approximate_y()))
}

/// Draws a disc for a paired point, a diamond for a divider and a cross for a loose one.
pub(super) fn draw_symbol(canvas: &mut Canvas, at: Point, role: RedPointRole) {
    let diamond = |size: f64| [RIGHT, DOWN, -RIGHT, -DOWN].map(|way| at + way * size).to_vec();
    match role {
        RedPointRole::Loose => {
            canvas.dot(at, 8.0, Ink::Paper.faded(0.85));
            for arm in [Vector::new(6.0, 6.0), Vector::new(6.0, -6.0)] {
                canvas.line(Segment::new(at - arm, at + arm), LineStyle::solid(Ink::Red, 3.0));
            }
        }
        RedPointRole::Divider => {
            canvas.polygon(diamond(11.0), Ink::Red);
            canvas.polygon(diamond(6.5), Ink::Paper);
        }
        RedPointRole::Enters | RedPointRole::Leaves | RedPointRole::Grazes => {
            canvas.dot(at, 8.0, Ink::Paper);
            canvas.dot(at, 6.5, Ink::Red);
        }
    }
}

/// Shades the band of x in which the edge in `focus` has a red point.
pub(super) fn shade_band(canvas: &mut Canvas, focus: &Nearest) {
    let Segment { v1, v2 } = focus.segment.rightward();
    let [left, right] = [v1.x, v2.x]
        .map(|x| canvas.viewport.screen_from_world(Point { x, ..canvas.viewport.centre() }));
    canvas.shade(&[(left, RIGHT), (right, -RIGHT)], Ink::Band.faded(0.07));
}

/// Draws the edge in `focus` extended both ways, and the sides of its band.
pub(super) fn draw_band(canvas: &mut Canvas, focus: &Nearest, p: Point) {
    let Some(crossing) = Crossing::extended(focus.segment, p.x) else { return };
    let Segment { v1, v2 } = canvas.viewport.screen_segment(focus.segment);
    let (left, right) = if focus.segment.runs_rightward() { (v1, v2) } else { (v2, v1) };
    let along = canvas.viewport.flipped(focus.projection().b.unit().unwrap_or(RIGHT));

    // Draw the band's left border solid and its right one dashed, since only the left is in the band.
    canvas.endless_line(left, DOWN, LineStyle::solid(Ink::Band.faded(0.45), 1.0));
    canvas.endless_line(right, DOWN, LineStyle::dashed(Ink::Band.faded(0.45), 1.0));
    canvas.target(Term::Band, Outline::Line(Segment::new(v1, v2)));
    let foot = canvas.viewport.screen_from_world(focus.projection().foot);
    canvas.endless_line(foot, along, LineStyle::solid(Ink::Band.faded(0.8), 1.3));

    let bottom = canvas.viewport.size_px.y - 1.0;
    let base = Segment::new(Point::new(left.x, bottom), Point::new(right.x, bottom));
    if let Some(base) = canvas.visible_part(base) {
        let text = phrase!("picture.band", edge = focus.part().in_words());
        let label =
            Label::words(LabelKind::Caption, text, Ink::Band).naming(Subject::Area).of(Term::Band);
        let places = [0.0, 60.0].map(|rise| (base.at(0.5) - DOWN * rise, -DOWN));
        canvas.label(label.at_any(places).with_gap(3.0));
    }
    if !focus.segment.crosses_scanline(p.x) {
        let ignored = canvas.viewport.screen_from_world(Point::new(p.x, crossing.y()));
        canvas.hollow_dot(ignored, 5.5, Ink::Red);
        canvas.label(
            Label::words(LabelKind::Remark, phrase!("picture.ignored"), Ink::Band)
                .at(ignored, RIGHT),
        );
    }
}

//! The marks that measure a against the edge: the ruler for t, the angle, and a·b as a shadow.

use super::Canvas;
use super::label::{Label, LabelKind, Subject};
use super::target::Outline;
use crate::figure::{Ink, LineStyle, Prose, Term};
use crate::geometry::{Point, Segment, Vector};
use crate::phrases::phrase;
use crate::pick::Nearest;

/// The length of the shortest edge that has room for a ruler.
const MIN_RULED_PX: f64 = 110.0;
/// The radius of the angle's arc, where the arrows are long enough.
const ARC_PX: f64 = 40.0;

/// Draws a tick for each tenth of the edge `b` on its `side`, and numbers the ends and the middle.
pub(super) fn draw_ruler(canvas: &mut Canvas, b: Segment, side: Vector) {
    if b.length() < MIN_RULED_PX {
        return;
    }
    for tenth in 0..=10_u8 {
        let (t, is_numbered) = (f64::from(tenth) / 10.0, tenth % 5 == 0);
        let tip = b.at(t) + side * if is_numbered { 11.0 } else { 6.5 };
        canvas.line(Segment::new(b.at(t), tip), LineStyle::solid(Ink::Projection.faded(0.75), 1.2));
        if is_numbered {
            let number = Prose::words(Ink::Projection, t.to_string()).unwrapped(13.0);
            let reach = (side.x * number.size.x).abs() + (side.y * number.size.y).abs();
            canvas.text_if_room(tip + side * (3.0 + reach / 2.0), number);
        }
    }
}

/// Draws an arc at v₁ from b to a, and names it.
pub(super) fn draw_angle(canvas: &mut Canvas, focus: &Nearest, p: Point) {
    let viewport = canvas.viewport;
    let (b, p) = (viewport.screen_segment(focus.segment), viewport.screen_from_world(p));
    let [a_way, b_way] =
        [focus.projection().a, focus.projection().b].map(|arrow| viewport.flipped(arrow));
    let (Some(angle), Some(along)) = (b_way.angle_to(a_way), b_way.unit()) else { return };
    let radius = ARC_PX.min(0.6 * b.length().min(b.v1.distance_to(p)));
    let way =
        |share: f64| along * (share * angle).cos() + along.perpendicular() * (share * angle).sin();

    const PIECES: u8 = 16;
    let on_arc = |piece: u8| b.v1 + way(f64::from(piece) / f64::from(PIECES)) * radius;
    for piece in 0..PIECES {
        let chord = Segment::new(on_arc(piece), on_arc(piece + 1));
        canvas.line(chord, LineStyle::solid(Ink::Text.faded(0.8), 1.6));
        canvas.target(Term::Angle, Outline::Line(chord));
    }
    let label = Label::symbol(Term::Angle, "θ").naming(Subject::Area);
    canvas.label(label.at(on_arc(PIECES / 2), way(0.5)).with_gap(4.0));
}

/// Draws the `shadow` of a as a broad bar, and says on its `side` that a·b measures it.
pub(super) fn draw_dot_product(canvas: &mut Canvas, shadow: Segment, side: Vector) {
    canvas.line(shadow, LineStyle::solid(Ink::Projection.faded(0.35), 14.0));
    let middle = canvas.visible_part(shadow).unwrap_or(shadow).at(0.5);
    let text = Prose::with_math(Ink::Text, &phrase!("picture.dot-product"));
    canvas.label(
        Label::new(LabelKind::Callout(Ink::Projection), text).at(middle, side).with_gap(14.0),
    );
}

//! The loupe: an inset that shows the few pixels round P in which a hit is decided.

use super::label::{Label, LabelKind, Subject};
use super::projection::draw_right_angle;
use super::{Backdrop, Canvas, Drawing, Picture, reach, scanline, shapes};
use crate::figure::{Ink, LineStyle, Overlay, Overlays, Prose, Reveal, Term, Viewport};
use crate::geometry::{Bounds, Case, Point, Segment, Vector};
use crate::phrases::phrase;
use crate::pick::{Nearest, PickTrace};

const MAGNIFICATION: f64 = 6.0;
/// The length from which a distance or a radius can be seen on the plot itself.
const VISIBLE_PX: f64 = 13.0;
/// The sides that the inset can have. It takes the smaller where the larger would hide more of the picture.
const SIDES_PX: [f64; 2] = [176.0, 124.0];
/// The most of the plot's shorter side that it takes.
const MAX_SHARE: f64 = 0.42;
/// How near P or the pointer may come to the inset, before that moves to another corner.
const CLEARANCE_PX: f64 = 36.0;
/// The weights by which a frame is chosen, beside the cost of what it would cover, which is about 8 for an edge.
///
/// A frame that P may soon come to costs more. The last one costs less, so that a line's passing does not move it.
const COST_NEAR_P: f64 = 12.0;
const WORTH_OF_STAYING: f64 = 5.0;
const WORTH_PER_PX: f64 = 1.0 / 15.0;
/// The most parts that it shows. More would be no clearer than the plot, and it opens only among half as many.
const MAX_PARTS: usize = 400;

/// Where the loupe is, which is kept from frame to frame so that it does not jump.
#[derive(Clone, Copy, Default)]
pub(crate) struct Loupe {
    /// The index of its frame among those that it could take, once it has had one.
    place: Option<usize>,
    /// Whether it is on show there, and so stays there for as long as it can.
    keeps_place: bool,
}

impl Loupe {
    /// The width that a figure leaves for it, beside the scene.
    pub(in crate::figure) const ROOM_PX: f64 = SIDES_PX[1];

    /// Whether `picture` has a distance and a reach that are too small to see in `viewport`.
    pub fn is_needed(picture: &Picture<'_>, viewport: &Viewport) -> bool {
        Self::subject(picture).is_some_and(|(trace, _)| Self::would_help(trace, viewport))
    }

    /// Whether the distance and the reach of `trace` are too small to see in `viewport`, and few edges are near.
    pub(in crate::figure) fn would_help(trace: &PickTrace<'_>, viewport: &Viewport) -> bool {
        let Some(nearest) = trace.focus.map(|focus| focus.nearest) else { return false };
        let distance = nearest.projection().distance();
        let gap = distance.min((distance - nearest.width / 2.0).abs());
        let px = viewport.units_per_px();
        let around = Bounds::in_reach(trace.p, SIDES_PX[0] / MAGNIFICATION * px);
        gap.max(trace.radius) < VISIBLE_PX * px
            && !trace.scene.index().has_more_parts_than(MAX_PARTS / 2, around, around)
    }

    /// The pick and the part that the loupe would show, if `picture` has it on and has got as far as the reach.
    fn subject<'a>(picture: &'a Picture<'a>) -> Option<(&'a PickTrace<'a>, &'a Nearest)> {
        let has_reach = picture.detail.reveal() == Reveal::Reach && !picture.is_question();
        picture
            .trace()
            .zip(picture.focus_for(Overlay::Loupe))
            .filter(|(trace, _)| has_reach && trace.p.is_finite())
    }

    /// Notes that it is not on show, so that it may open in a better corner.
    pub fn close(&mut self) {
        self.keeps_place = false;
    }

    /// Draws it over `picture`, in a corner that is clear of P and of any `pointer`.
    pub fn draw(&mut self, picture: &Picture<'_>, canvas: &mut Canvas, pointer: Option<Point>) {
        let Some((trace, focus)) = Self::subject(picture) else { return };
        let viewport = canvas.viewport;
        let points = [Some(viewport.screen_from_world(trace.p)), pointer];
        let Some(frame) = self.choose_frame(canvas, &points) else { return };
        let (size, units_per_px) = (frame.size(), viewport.units_per_px() / MAGNIFICATION);
        // Centre it between P and C, but keep P well inside however far C is.
        let step = (focus.projection().closest() - trace.p) * 0.5;
        let step = step.unit().unwrap_or_default() * step.length().min(0.2 * size.x * units_per_px);
        let world = Bounds::centred(trace.p + step, size * units_per_px);
        if !trace.scene.index().has_more_parts_than(MAX_PARTS, world, world) {
            let view = Viewport::filled_by(world, size, viewport.y_down);
            canvas.inset(frame, enlarged(picture, trace, focus, view));
        }
    }

    /// The frame that it has, until one of `points` comes near. On opening, it takes the one that hides least.
    fn choose_frame(&mut self, canvas: &Canvas, points: &[Option<Point>]) -> Option<Bounds> {
        let frames = possible_frames(canvas.viewport.screen());
        let cost = |place: usize| {
            let frame = *frames.get(place)?;
            let near = frame.grown(CLEARANCE_PX);
            let is_clear = !points.iter().flatten().any(|&point| near.contains(point));
            let is_close = points
                .iter()
                .flatten()
                .any(|&point| near.grown(2.0 * CLEARANCE_PX).contains(point));
            let risk = if is_close { COST_NEAR_P } else { 0.0 };
            let habit = if self.place == Some(place) { WORTH_OF_STAYING } else { 0.0 };
            is_clear.then_some(
                canvas.cost_of_inset(frame)? + risk - habit - WORTH_PER_PX * frame.size().x,
            )
        };
        let kept = self.place.filter(|&place| self.keeps_place && cost(place).is_some());
        let costs = (0..frames.len()).filter_map(|place| Some((place, cost(place)?)));
        let place = kept.or_else(|| Some(costs.min_by(|(_, a), (_, b)| a.total_cmp(b))?.0))?;
        *self = Self { place: Some(place), keeps_place: true };
        Some(frames[place])
    }
}

/// The frames that the loupe could take in the corners of the `screen`, with the best first.
fn possible_frames(screen: Bounds) -> Vec<Bounds> {
    let room = MAX_SHARE * screen.size().x.min(screen.size().y);
    let in_corners = |side: f64| {
        let centres = screen.grown(-side / 2.0 - 10.0).corners();
        [1, 0, 2, 3].map(|corner| Bounds::centred(centres[corner], Vector::new(side, side)))
    };
    SIDES_PX.into_iter().filter(|&side| side <= room).flat_map(in_corners).collect()
}

/// The shapes, the reach, d, C and P, as they look in `view`.
fn enlarged(
    picture: &Picture<'_>,
    trace: &PickTrace<'_>,
    focus: &Nearest,
    view: Viewport,
) -> Drawing {
    let mut canvas = Canvas::new(view);
    let backdrop = Backdrop::close_up(trace.scene, &view, picture.overlays.shows(Overlay::Fills));
    shapes::draw(&mut canvas, trace.scene, &backdrop, &Overlays::default(), &picture.picked());
    if picture.overlays.shows(Overlay::RedPoints) {
        scanline::draw_scanline(&mut canvas, trace);
        scanline::draw_plain_red_points(&mut canvas, trace);
    }
    reach::draw_contour(&mut canvas, focus, trace.radius);

    let d = view.screen_segment(Segment::new(focus.projection().closest(), trace.p));
    let (closest, p, radius) = (d.v1, d.v2, trace.radius / view.units_per_px());
    let outward = (p - closest).unit().unwrap_or(Vector::new(0.0, -1.0));
    let side = outward.perpendicular();
    canvas.circle(p, radius, Some(Ink::Text.faded(0.05)), Some(LineStyle::solid(Ink::Text, 1.2)));
    if focus.projection().case() == Case::Interior {
        draw_right_angle(&mut canvas, closest, p, closest + side, Ink::Distance);
    }
    canvas.line(d, LineStyle::solid(Ink::Distance, 3.0));
    canvas.dot(closest, 4.5, Ink::Distance);
    canvas.dot(p, 3.5, Ink::Text);

    let times =
        Prose::words(Ink::Faint, phrase!("picture.loupe", times = MAGNIFICATION)).unwrapped(12.5);
    canvas.caption(Point::new(6.0, view.size_px.y - times.size.y - 4.0), times);
    // Put the names of P and C beyond a small circle, which they would otherwise cross.
    let rim = if radius < 3.5 * VISIBLE_PX { radius + 2.0 } else { 0.0 };
    let has_room_inside = radius > 2.0 * VISIBLE_PX && !focus.distance.is_zero();
    let gap = if has_room_inside { 4.0 } else { rim.max(7.0) };
    let gap_of_c =
        if radius - d.length() > 2.0 * VISIBLE_PX { 6.0 } else { (rim - d.length()).max(8.0) };
    let name_of_p =
        |name| Label::name(Term::P, name).naming(Subject::Area).at(p, outward).with_gap(gap);
    if focus.distance.is_zero() {
        canvas.label(name_of_p("P = C").or_just(LabelKind::Name, Prose::math("P")));
    } else {
        canvas.label(name_of_p("P"));
        canvas.label(
            Label::symbol(Term::Closest, "C")
                .naming(Subject::Area)
                .at(closest, -outward)
                .with_gap(gap_of_c),
        );
    }
    if d.length() > 1.5 * VISIBLE_PX {
        let label = Label::symbol(Term::Distance, "d").naming(Subject::Line(d)).with_gap(5.0);
        canvas.label(label.at_any([side, -side].map(|way| (d.at(0.5), way))));
    }
    if radius > VISIBLE_PX {
        let way = (outward * 0.35 - side).unit().unwrap_or(side);
        canvas.line(Segment::new(p, p + way * radius), LineStyle::solid(Ink::Text, 1.0));
        let label = Label::symbol(Term::Radius, "r").naming(Subject::Area).with_gap(3.0);
        canvas.label(label.at(p + way * radius, way));
    }
    canvas.finish()
}

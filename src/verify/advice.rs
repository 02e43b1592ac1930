//! What is said of each mistake: its name, what goes wrong, and how to mend it.

use super::QuestionKind;
use super::mistake::{End, Mistake, Padding};
use crate::geometry::TickStep;
use crate::pitfall::Pitfall;
use crate::text::format_short;

/// What is said of a mistake: its name, what goes wrong, the right line and the faulty one.
type Texts = [&'static str; 4];

impl Mistake {
    /// What the report and the saved scene call it.
    pub fn name(self) -> &'static str {
        self.texts()[0]
    }

    /// Its name, what goes wrong in answers of this `kind`, and how to mend it.
    pub fn advice(self, kind: QuestionKind) -> String {
        let [name, mistake, right, faulty] = self.texts();
        let advice = match self {
            // A count of crossings cannot tell twice from never.
            Self::ClosedInterval => format!(
                "Where the ray runs through a vertex, both of its edges count it, or neither does. \
                 Put the ends in order along the axis that the ray crosses, and include just one: `{right}`."
            ),
            Self::VerticesOnly if kind != QuestionKind::Box => {
                "It measures to the vertices, so the middle of a long edge is a miss. Project P onto each edge."
                    .to_owned()
            }
            Self::BoundingBox if kind == QuestionKind::Box => {
                "It tests whether the path's bounding box overlaps, which is only a first check. Then test each edge."
                    .to_owned()
            }
            Self::ScaledReach(factor) => format!(
                "It reaches about {} times as far as it should, at every radius that it answers. \
                 Look for a stray factor, or a diameter taken for a radius.",
                roughly(factor)
            ),
            Self::FixedRadius(radius) => format!(
                "It uses about {}, whatever {} it is sent. If that is meant, give it as --radius, \
                 and answer `skip` to any other.",
                roughly(radius),
                if kind == QuestionKind::Stroke { "tolerance" } else { "radius" }
            ),
            Self::FixedReach(reach) => format!(
                "It reaches about {} units, whatever the width, the tolerance and the zoom are. \
                 Write `reach = w / 2 + tolerance / zoom`.",
                roughly(reach)
            ),
            Self::ZeroLengthAndDots => format!(
                "{mistake} Write `{right}`, not `{faulty}`. A path of one vertex fails too: test it as such an edge."
            ),
            _ => format!("{mistake} Write `{right}`, not `{faulty}`."),
        };
        format!("{name}. {advice}")
    }

    /// Its texts, which are the pitfall's own if it is one of those.
    fn texts(self) -> Texts {
        let pitfall = match self {
            Self::BoundingBox => Pitfall::BoundingBox,
            Self::VerticesOnly => Pitfall::VerticesOnly,
            Self::NoClamp => Pitfall::NoClamp,
            Self::ReversedClamp => Pitfall::ReversedClamp,
            Self::ZeroLength | Self::ZeroLengthAndDots => Pitfall::ZeroLength,
            Self::UnpaddedBox(Padding::Nothing) => Pitfall::UnpaddedBox,
            Self::UnsquaredRadius => Pitfall::UnsquaredRadius,
            Self::IgnoreWidth => Pitfall::IgnoreWidth,
            Self::FullWidth => Pitfall::FullWidth,
            Self::NoSwap(_) => Pitfall::NoSwap,
            Self::IntegerGradient => Pitfall::IntegerGradient,
            Self::ClosedInterval => Pitfall::ClosedInterval,

            Self::EdgeBoxes => return EDGE_BOXES,
            Self::EndEdgeMissed(End::First, _) => return FIRST_EDGE_MISSED,
            Self::EndEdgeMissed(End::Last, _) => return LAST_EDGE_MISSED,
            Self::PathClosed => return PATH_CLOSED,
            Self::DotMissed => return DOT_MISSED,
            Self::OneSidedClamp(End::First) => return NO_CLAMP_AT_START,
            Self::OneSidedClamp(End::Last) => return NO_CLAMP_AT_END,
            Self::UnpaddedBox(Padding::Ink) => return BOX_WITHOUT_TOLERANCE,
            Self::UnpaddedBox(Padding::Tolerance) => return BOX_WITHOUT_INK,
            Self::UnpaddedEdgeBoxes => return UNPADDED_EDGE_BOXES,
            Self::ZoomedWidth => return ZOOMED_WIDTH,
            Self::IgnoreTolerance => return IGNORE_TOLERANCE,
            Self::UnzoomedTolerance => return UNZOOMED_TOLERANCE,
            Self::ToleranceTimesZoom => return TOLERANCE_TIMES_ZOOM,
            Self::ClosingEdgeMissed => return CLOSING_EDGE_MISSED,
            Self::UnsortedCorners => return UNSORTED_CORNERS,
            Self::SidesOnly => return SIDES_ONLY,
            Self::WithinOnly => return WITHIN_ONLY,
            Self::FirstEdgeOnly => return FIRST_EDGE_ONLY,
            Self::NoCaps => return NO_CAPS,
            Self::UnsquaredLength => return UNSQUARED_LENGTH,
            Self::SquaredDistance => return SQUARED_DISTANCE,
            Self::SquaredRadius => return SQUARED_RADIUS,
            // What is said of these has their number in it.
            Self::FixedReach(_) => return ["fixed-reach", "", "", ""],
            Self::ScaledReach(_) => return ["scaled-reach", "", "", ""],
            Self::FixedRadius(_) => return ["fixed-radius", "", "", ""],
        };
        let record = pitfall.record();
        [record.name, record.mistake, record.right_line, record.faulty_line]
    }
}

/// A fitted `number` to the two digits that the evidence is good for.
fn roughly(number: f64) -> String {
    format_short(TickStep::decimal(number / 10.0).round(number))
}

const EDGE_BOXES: Texts = [
    "bounding-box",
    "Each edge's box stands in for the edge, so the empty corners beside a slanting one are hits.",
    "test(edge)",
    "test(box_around(edge))",
];
const FIRST_EDGE_MISSED: Texts = [
    "first-edge-missed",
    "The loop starts one edge late, so the first edge is never tested.",
    "for (i = 0; i < n - 1; i++)",
    "for (i = 1; i < n - 1; i++)",
];
const LAST_EDGE_MISSED: Texts = [
    "last-edge-missed",
    "The loop stops one edge early, so the last edge is never tested.",
    "for (i = 0; i < n - 1; i++)",
    "for (i = 0; i < n - 2; i++)",
];
const PATH_CLOSED: Texts = [
    "path-closed",
    "It tests an edge from the last vertex back to the first, which an open path does not have.",
    "edge(v[i], v[i + 1]) for i < n - 1",
    "edge(v[i], v[(i + 1) % n]) for i < n",
];
const DOT_MISSED: Texts = [
    "dot-missed",
    "A path of one vertex has no edge, so a loop over the edges never tests it.",
    "n == 1 ? test(v[0]) : any(test(edge))",
    "any(test(edge))",
];
const NO_CLAMP_AT_START: Texts = [
    "one-sided-clamp",
    "t is clamped at 1 but not at 0, so an edge can be hit far before its start.",
    "clamp(t, 0, 1)",
    "min(t, 1)",
];
const NO_CLAMP_AT_END: Texts = [
    "one-sided-clamp",
    "t is clamped at 0 but not at 1, so an edge can be hit far past its end.",
    "clamp(t, 0, 1)",
    "max(t, 0)",
];
const BOX_WITHOUT_TOLERANCE: Texts = [
    "unpadded-box",
    "It gives up outside the ink's box, though the tolerance reaches beyond that.",
    "pad(box, w / 2 + radius)",
    "pad(box, w / 2)",
];
const BOX_WITHOUT_INK: Texts = [
    "unpadded-box",
    "It pads the vertices' box by the tolerance, and forgets the ink.",
    "pad(box, w / 2 + radius)",
    "pad(box, radius)",
];
const UNPADDED_EDGE_BOXES: Texts = [
    "unpadded-box",
    "It skips an edge when P is outside that edge's box, though the reach goes beyond it.",
    "if P outside pad(box, reach): continue",
    "if P outside box: continue",
];
const ZOOMED_WIDTH: Texts = [
    "zoomed-width",
    "The width is in scene units already, so only the tolerance is divided by the zoom.",
    "reach = w / 2 + tolerance / zoom",
    "reach = (w / 2 + tolerance) / zoom",
];
const IGNORE_TOLERANCE: Texts = [
    "ignore-tolerance",
    "Only the ink itself is hit, so a thin line is hard to click.",
    "reach = w / 2 + tolerance / zoom",
    "reach = w / 2",
];
const UNZOOMED_TOLERANCE: Texts = [
    "unzoomed-tolerance",
    "The tolerance is in screen pixels but is used as scene units, which is right only at a zoom of 1.",
    "reach = w / 2 + tolerance / zoom",
    "reach = w / 2 + tolerance",
];
const TOLERANCE_TIMES_ZOOM: Texts = [
    "tolerance-times-zoom",
    "The zoom is in pixels a unit, so pixels are divided by it to give units.",
    "reach = w / 2 + tolerance / zoom",
    "reach = w / 2 + tolerance * zoom",
];
const CLOSING_EDGE_MISSED: Texts = [
    "closing-edge-missed",
    "The edge from the last vertex back to the first is never tested, so the ring has a gap.",
    "edge(v[i], v[(i + 1) % n]) for i < n",
    "edge(v[i], v[i + 1]) for i < n - 1",
];
const UNSORTED_CORNERS: Texts = [
    "unsorted-corners",
    "It is right only if the box is dragged towards larger x and y. Sort both x and y.",
    "left = min(ax, bx), right = max(ax, bx)",
    "left = ax, right = bx",
];
const SIDES_ONLY: Texts = [
    "sides-only",
    "It looks for an edge that crosses a side, so it misses a path that is wholly inside.",
    "inside(v[0]) || any(crosses(edge))",
    "any(crosses(edge))",
];
const WITHIN_ONLY: Texts = [
    "within-only",
    "It takes a path only if all of it is inside, though one that touches the box should be taken.",
    "any(touches(edge))",
    "all(inside(v))",
];
const FIRST_EDGE_ONLY: Texts = [
    "first-edge-only",
    "The loop returns after the first edge, whether that is hit or not.",
    "if (test(edge)) return true",
    "return test(edge)",
];
const NO_CAPS: Texts = [
    "no-caps",
    "It gives up when P is past an end of the edge, so the round ends and the outsides of corners are misses.",
    "t = clamp(t, 0, 1)",
    "if (t < 0 || t > 1) miss",
];
const UNSQUARED_LENGTH: Texts = [
    "unsquared-length",
    "It divides by the edge's length and not by its square, so t is in units and not a fraction of the edge.",
    "t = a·b / b·b",
    "t = a·b / length(b)",
];
const SQUARED_DISTANCE: Texts = [
    "squared-distance",
    "It gives the square of the distance.",
    "sqrt(dx * dx + dy * dy)",
    "dx * dx + dy * dy",
];
const SQUARED_RADIUS: Texts = [
    "squared-radius",
    "It squares the radius, but compares that with the distance itself.",
    "d <= radius",
    "d <= radius * radius",
];

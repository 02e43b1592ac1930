//! The mistakes that `verify` can name, and what it says of each.

use super::QuestionKind;
use super::question::{Form, Question};
use crate::geometry::{Point, TickStep};
use crate::pitfall::Pitfall;
use crate::text::format_short;

/// One way in which a hit test can be wrong. Variants with the same name are forms of one mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mistake {
    /// The shape's bounding box is tested in its place.
    BoundingBox,
    /// Each edge's bounding box is tested in its place.
    EdgeBoxes,
    VerticesOnly,
    /// The edge at this end of a path is left out, but for these of its vertices.
    EndEdgeMissed(End, KeptVertices),
    PathClosed,
    DotMissed,

    NoClamp,
    /// t is not clamped at this end.
    OneSidedClamp(End),
    ReversedClamp,
    ZeroLength,
    /// P must be in the path's box, which is grown by too little.
    UnpaddedBox(Padding),
    /// P must be in an edge's own box.
    UnpaddedEdgeBoxes,

    UnsquaredRadius,
    IgnoreWidth,
    FullWidth,
    ZoomedWidth,
    IgnoreTolerance,
    UnzoomedTolerance,
    ToleranceTimesZoom,
    /// The reach is this many times the right one.
    ScaledReach(f64),
    /// This number is used, whatever R or T is.
    FixedRadius(f64),

    ClosingEdgeMissed,
    /// Only the edges that have their lesser x at this end are crossed.
    NoSwap(End),
    IntegerGradient,
    ClosedInterval,

    UnsortedCorners,
    SidesOnly,
}

/// One end of an edge or a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum End {
    First,
    Last,
}

/// Which vertices of an edge are still tested when the edge is left out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum KeptVertices {
    Neither,
    /// The one that is not the end of the path.
    Inner,
    Both,
}

/// What a box is grown by, where it should be grown by both the ink and the tolerance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Padding {
    Nothing,
    Ink,
    Tolerance,
}

/// What is said of a mistake: its name, what goes wrong, the right line and the faulty one.
type Texts = [&'static str; 4];

impl Mistake {
    /// The mistakes that can show in answers of this `kind`, other than those that have a number to be fitted.
    pub fn all(kind: QuestionKind) -> Vec<Self> {
        use Mistake::*;
        let clamps = [NoClamp, OneSidedClamp(End::First), OneSidedClamp(End::Last), ReversedClamp];
        let of_edges = [&clamps[..], &[ZeroLength, VerticesOnly, BoundingBox]].concat();
        let mut of_paths = vec![PathClosed, EdgeBoxes];
        for kept in [KeptVertices::Neither, KeptVertices::Inner, KeptVertices::Both] {
            of_paths.extend([End::Last, End::First].map(|end| EndEdgeMissed(end, kept)));
        }
        let of_reach = [UnsquaredRadius, UnpaddedBox(Padding::Nothing), UnpaddedEdgeBoxes];
        let of_ink = [IgnoreWidth, FullWidth, ZoomedWidth, UnpaddedBox(Padding::Tolerance)];
        let of_tolerance =
            [IgnoreTolerance, UnzoomedTolerance, ToleranceTimesZoom, UnpaddedBox(Padding::Ink)];
        match kind {
            QuestionKind::Segment => of_edges,
            QuestionKind::Near => [&of_edges[..], &of_paths, &of_reach].concat(),
            QuestionKind::Stroke => {
                [&of_edges[..], &of_paths, &of_reach, &of_ink, &of_tolerance, &[DotMissed]].concat()
            }
            QuestionKind::Polygon => vec![
                BoundingBox,
                ClosingEdgeMissed,
                NoSwap(End::First),
                NoSwap(End::Last),
                IntegerGradient,
                ClosedInterval,
            ],
            QuestionKind::Box => {
                let of_boxes = [VerticesOnly, BoundingBox, DotMissed, UnsortedCorners, SidesOnly];
                [&of_paths[..], &of_boxes].concat()
            }
        }
    }

    /// Whether `question` has the rare input without which this mistake cannot strike.
    ///
    /// Programs go wrong on such input in too many ways to model. It is false for a mistake that needs none.
    pub fn is_triggered_by(self, question: &Question) -> bool {
        let is_in_line = |v: &Point| v.x == question.p.x || v.y == question.p.y;
        match self {
            Self::ZeroLength => question.has_zero_length_edge(),
            Self::UnsortedCorners => question.has_unsorted_corners(),
            Self::ClosedInterval => {
                question.form == Form::Polygon && question.vertices.iter().any(is_in_line)
            }
            _ => false,
        }
    }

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
            Self::ZeroLength => Pitfall::ZeroLength,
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
            // What is said of these two has their number in it.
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

//! What is said of each mistake, and the kinds of question in which it shows.

use super::QuestionKind::{self, Box, Near, Polygon, Segment, Stroke};
use super::{End, Mistake, Padding, Straight};

/// The kinds of question that measure the distance to an edge.
const DISTANCES: &[QuestionKind] = &[Segment, Near, Stroke];
/// The kinds that compare a distance with a reach.
const REACHES: &[QuestionKind] = &[Near, Stroke];
/// The kinds that loop over the edges of an open path.
const PATHS: &[QuestionKind] = &[Near, Stroke, Box];

/// A mistake's row in the catalogue.
pub(crate) struct MistakeRecord {
    /// What the command line and scene files call it. Scripts and saved scenes rely on this.
    pub name: &'static str,
    /// What goes wrong, in a sentence or two.
    pub summary: &'static str,
    /// The mistake as a line of pseudo-code.
    pub faulty_line: &'static str,
    /// The same line, corrected.
    pub right_line: &'static str,
    /// The kinds of question for which `verify`'s model tries it.
    pub shows_in: &'static [QuestionKind],
}

impl Mistake {
    /// Its row in the catalogue.
    #[expect(clippy::too_many_lines, reason = "it is a table, with a row for each mistake")]
    pub fn record(self) -> MistakeRecord {
        match self {
            Self::NoClamp => MistakeRecord {
                name: "no-clamp",
                summary: "It measures to the endless line, so an edge can be hit far past its ends.",
                faulty_line: "v1 + t * b",
                right_line: "v1 + clamp(t, 0, 1) * b",
                shows_in: DISTANCES,
            },
            Self::OneSidedClamp(End::First) => MistakeRecord {
                name: "one-sided-clamp",
                summary: "t is clamped at 1 but not at 0, so an edge can be hit far before its start.",
                faulty_line: "min(t, 1)",
                right_line: "clamp(t, 0, 1)",
                shows_in: DISTANCES,
            },
            Self::OneSidedClamp(End::Last) => MistakeRecord {
                name: "one-sided-clamp",
                summary: "t is clamped at 0 but not at 1, so an edge can be hit far past its end.",
                faulty_line: "max(t, 0)",
                right_line: "clamp(t, 0, 1)",
                shows_in: DISTANCES,
            },
            Self::ReversedClamp => MistakeRecord {
                name: "reversed-clamp",
                summary: "The end test is backwards, so it clamps along the edge and not past its end.",
                faulty_line: "if b·b > a·b: closest = v2",
                right_line: "if a·b > b·b: closest = v2",
                shows_in: DISTANCES,
            },
            Self::NoCaps => MistakeRecord {
                name: "no-caps",
                summary: "It gives up when P is past an end of the edge, so the round ends and the outsides of corners are misses.",
                faulty_line: "if (t < 0 || t > 1) miss",
                right_line: "t = clamp(t, 0, 1)",
                shows_in: REACHES,
            },
            Self::UnsquaredLength => MistakeRecord {
                name: "unsquared-length",
                summary: "It divides by the edge's length and not by its square, so t is in units and not a fraction of the edge.",
                faulty_line: "t = a·b / length(b)",
                right_line: "t = a·b / b·b",
                shows_in: DISTANCES,
            },
            Self::ZeroLength => MistakeRecord {
                name: "zero-length",
                summary: "An edge of no length makes t = 0 / 0, and NaN is never in reach.",
                faulty_line: "t = a·b / b·b",
                right_line: "t = b·b == 0 ? 0 : a·b / b·b",
                shows_in: DISTANCES,
            },
            Self::ZeroLengthAndDots => {
                MistakeRecord { shows_in: &[Stroke], ..Self::ZeroLength.record() }
            }
            Self::BoundingBox => MistakeRecord {
                name: "bounding-box",
                summary: "The box stands in for the shape, so its empty corners and notches are hits.",
                faulty_line: "test(box_around(shape), P)",
                right_line: "test(shape, P)",
                shows_in: &QuestionKind::FORMULAS,
            },
            Self::EdgeBoxes => MistakeRecord {
                name: "bounding-box",
                summary: "Each edge's box stands in for the edge, so the empty corners beside a slanting one are hits.",
                faulty_line: "test(box_around(edge))",
                right_line: "test(edge)",
                shows_in: PATHS,
            },
            Self::VerticesOnly => MistakeRecord {
                name: "vertices-only",
                summary: "A region tests only the vertices, so it misses an edge that passes right through.",
                faulty_line: "any(inside(v))",
                right_line: "any(inside(v)) || any(meets(edge))",
                shows_in: &[Segment, Near, Stroke, Box],
            },
            Self::EndEdgeMissed(End::First, _) => MistakeRecord {
                name: "first-edge-missed",
                summary: "The loop starts one edge late, so the first edge is never tested.",
                faulty_line: "for (i = 1; i < n - 1; i++)",
                right_line: "for (i = 0; i < n - 1; i++)",
                shows_in: PATHS,
            },
            Self::EndEdgeMissed(End::Last, _) => MistakeRecord {
                name: "last-edge-missed",
                summary: "The loop stops one edge early, so the last edge is never tested.",
                faulty_line: "for (i = 0; i < n - 2; i++)",
                right_line: "for (i = 0; i < n - 1; i++)",
                shows_in: PATHS,
            },
            Self::FirstEdgeOnly => MistakeRecord {
                name: "first-edge-only",
                summary: "The loop returns after the first edge, whether that is hit or not.",
                faulty_line: "return test(edge)",
                right_line: "if (test(edge)) return true",
                shows_in: PATHS,
            },
            Self::PathClosed => MistakeRecord {
                name: "path-closed",
                summary: "It tests an edge from the last vertex back to the first, which an open path does not have.",
                faulty_line: "edge(v[i], v[(i + 1) % n]) for i < n",
                right_line: "edge(v[i], v[i + 1]) for i < n - 1",
                shows_in: PATHS,
            },
            Self::DotMissed => MistakeRecord {
                name: "dot-missed",
                summary: "A path of one vertex has no edge, so a loop over the edges never tests it.",
                faulty_line: "any(test(edge))",
                right_line: "n == 1 ? test(v[0]) : any(test(edge))",
                shows_in: &[Stroke, Box],
            },
            Self::StraightEdgeMissed(Straight::WholePath | Straight::ThinPath) => MistakeRecord {
                name: "straight-edge-missed",
                summary: "A path that is level or vertical has a box with no area, and is passed over as empty.",
                faulty_line: "if box.width > 0 && box.height > 0: test(path)",
                right_line: "test(path)",
                shows_in: PATHS,
            },
            Self::StraightEdgeMissed(_) => MistakeRecord {
                name: "straight-edge-missed",
                summary: "Level or vertical edges are passed over, as when a gradient divides by 0 or a box with no area counts as empty. The projection needs no such case.",
                faulty_line: "if dx == 0 || dy == 0: continue",
                right_line: "test(edge)",
                shows_in: PATHS,
            },
            Self::AxisGap(_) => MistakeRecord {
                name: "axis-gap",
                summary: "It measures the gap to an edge along an axis, which is longer than the distance if the edge slants, and finds none past the ends.",
                faulty_line: "abs(P.y - (m * P.x + c))",
                right_line: "length(P - (v1 + clamp(t, 0, 1) * b))",
                shows_in: REACHES,
            },
            Self::SumOfDistances => MistakeRecord {
                name: "sum-of-distances",
                summary: "Adding the distances to both ends tests an ellipse, which is far too fat in the middle of a long edge and too short at its ends.",
                faulty_line: "|P - v1| + |P - v2| <= |b| + radius",
                right_line: "length(P - (v1 + clamp(t, 0, 1) * b)) <= radius",
                shows_in: REACHES,
            },
            Self::SignedDistance(_) => MistakeRecord {
                name: "signed-distance",
                summary: "The cross product is negative on one side of the edge, so every point on that side seems near.",
                faulty_line: "cross(b, a) / length(b)",
                right_line: "length(P - (v1 + clamp(t, 0, 1) * b))",
                shows_in: DISTANCES,
            },
            Self::SquaredDistance => MistakeRecord {
                name: "squared-distance",
                summary: "It gives the square of the distance.",
                faulty_line: "dx * dx + dy * dy",
                right_line: "sqrt(dx * dx + dy * dy)",
                shows_in: &[Segment],
            },
            Self::UnpaddedBox(Padding::Nothing) => MistakeRecord {
                name: "unpadded-box",
                summary: "It gives up outside the vertices' box, though the ink and the radius reach beyond that.",
                faulty_line: "if P outside box: miss",
                right_line: "if P outside pad(box, reach): miss",
                shows_in: REACHES,
            },
            Self::UnpaddedBox(Padding::Ink) => MistakeRecord {
                name: "unpadded-box",
                summary: "It gives up outside the ink's box, though the tolerance reaches beyond that.",
                faulty_line: "pad(box, w / 2)",
                right_line: "pad(box, w / 2 + radius)",
                shows_in: &[Stroke],
            },
            Self::UnpaddedBox(Padding::Tolerance) => MistakeRecord {
                name: "unpadded-box",
                summary: "It pads the vertices' box by the tolerance, and forgets the ink.",
                faulty_line: "pad(box, radius)",
                right_line: "pad(box, w / 2 + radius)",
                shows_in: &[Stroke],
            },
            Self::UnpaddedEdgeBoxes => MistakeRecord {
                name: "unpadded-box",
                summary: "It skips an edge when P is outside that edge's box, though the reach goes beyond it.",
                faulty_line: "if P outside box: continue",
                right_line: "if P outside pad(box, reach): continue",
                shows_in: REACHES,
            },
            Self::UnsquaredRadius => MistakeRecord {
                name: "unsquared-radius",
                summary: "It skips the square root but does not square the radius, so it reaches √radius.",
                faulty_line: "d² <= radius",
                right_line: "d² <= radius * radius",
                shows_in: REACHES,
            },
            Self::SquaredRadius => MistakeRecord {
                name: "squared-radius",
                summary: "It squares the radius, but compares that with the distance itself.",
                faulty_line: "d <= radius * radius",
                right_line: "d <= radius",
                shows_in: REACHES,
            },
            Self::IgnoreWidth => MistakeRecord {
                name: "ignore-width",
                summary: "It measures to the centre line, so most of a thick stroke's ink is a miss.",
                faulty_line: "reach = radius",
                right_line: "reach = w / 2 + radius",
                shows_in: &[Stroke],
            },
            Self::FullWidth => MistakeRecord {
                name: "full-width",
                summary: "Only half of the ink is on each side of the line, so it reaches w/2 too far.",
                faulty_line: "reach = w + radius",
                right_line: "reach = w / 2 + radius",
                shows_in: &[Stroke],
            },
            Self::ZoomedWidth => MistakeRecord {
                name: "zoomed-width",
                summary: "The width is in scene units already, so only the tolerance is divided by the zoom.",
                faulty_line: "reach = (w / 2 + tolerance) / zoom",
                right_line: "reach = w / 2 + tolerance / zoom",
                shows_in: &[Stroke],
            },
            Self::IgnoreTolerance => MistakeRecord {
                name: "ignore-tolerance",
                summary: "Only the ink itself is hit, so a thin line is hard to click.",
                faulty_line: "reach = w / 2",
                right_line: "reach = w / 2 + tolerance / zoom",
                shows_in: &[Stroke],
            },
            Self::UnzoomedTolerance => MistakeRecord {
                name: "unzoomed-tolerance",
                summary: "The tolerance is in screen pixels but is used as scene units, which is right only at a zoom of 1.",
                faulty_line: "reach = w / 2 + tolerance",
                right_line: "reach = w / 2 + tolerance / zoom",
                shows_in: &[Stroke],
            },
            Self::ToleranceTimesZoom => MistakeRecord {
                name: "tolerance-times-zoom",
                summary: "The zoom is in pixels a unit, so pixels are divided by it to give units.",
                faulty_line: "reach = w / 2 + tolerance * zoom",
                right_line: "reach = w / 2 + tolerance / zoom",
                shows_in: &[Stroke],
            },
            Self::ScaledReach(_) => MistakeRecord {
                name: "scaled-reach",
                summary: "It reaches a fixed multiple of the right distance.",
                faulty_line: "d <= 2 * radius",
                right_line: "d <= radius",
                shows_in: REACHES,
            },
            Self::FixedRadius(_) => MistakeRecord {
                name: "fixed-radius",
                summary: "It uses a radius of its own, and not the one that it is sent.",
                faulty_line: "d <= 5",
                right_line: "d <= radius",
                shows_in: REACHES,
            },
            Self::FixedReach(_) => MistakeRecord {
                name: "fixed-reach",
                summary: "It reaches the same distance, whatever the width, the tolerance and the zoom are.",
                faulty_line: "reach = 5",
                right_line: "reach = w / 2 + tolerance / zoom",
                shows_in: &[Stroke],
            },
            Self::ClosingEdgeMissed => MistakeRecord {
                name: "closing-edge-missed",
                summary: "The edge from the last vertex back to the first is never tested, so the ring has a gap.",
                faulty_line: "edge(v[i], v[i + 1]) for i < n - 1",
                right_line: "edge(v[i], v[(i + 1) % n]) for i < n",
                shows_in: &[Polygon],
            },
            Self::NoSwap(_) => MistakeRecord {
                name: "no-swap",
                summary: "The ends are never swapped, so an edge that runs leftward has no red point.",
                faulty_line: "if x1 > x1: swap(v1, v2)",
                right_line: "if x1 > x2: swap(v1, v2)",
                shows_in: &[Polygon],
            },
            Self::IntegerGradient => MistakeRecord {
                name: "integer-gradient",
                summary: "Integer division drops the fraction of m, so red points leave their edges.",
                faulty_line: "int m = dy / dx",
                right_line: "double m = (double) dy / dx",
                shows_in: &[Polygon],
            },
            Self::ClosedInterval => MistakeRecord {
                name: "closed-interval",
                summary: "Both edges at a vertex count it, which throws the pairs out along that one x.",
                faulty_line: "x1 <= P.x && P.x <= x2",
                right_line: "x1 <= P.x && P.x < x2",
                shows_in: &[Polygon],
            },
            Self::ConvexOnly => MistakeRecord {
                name: "convex-only",
                summary: "It wants P on the same side of every edge, which is right only for a convex ring.",
                faulty_line: "all(same_side(edge, P))",
                right_line: "count(crosses(edge, ray)) is odd",
                shows_in: &[Polygon],
            },
            Self::OneDirection(_) => MistakeRecord {
                name: "one-direction",
                summary: "It is right only for rings that run one way round. For the others the sign is reversed, and nothing is inside.",
                faulty_line: "winding == 1",
                right_line: "winding != 0",
                shows_in: &[Polygon],
            },
            Self::StalePrevious(_) => MistakeRecord {
                name: "stale-previous",
                summary: "The previous vertex never advances, so it tests a fan of lines from one vertex and not the edges.",
                faulty_line: "for (i = 0, j = n - 1; i < n; i++)",
                right_line: "for (i = 0, j = n - 1; i < n; j = i++)",
                shows_in: &[Polygon],
            },
            Self::ShortRay(_) => MistakeRecord {
                name: "short-ray",
                summary: "The ray ends too soon. Where its far end is inside the ring, the count of crossings is out by one.",
                faulty_line: "intersects(edge, segment(P, far_point))",
                right_line: "crossing(edge, P.x).y < P.y",
                shows_in: &[Polygon],
            },
            Self::UnsortedCorners => MistakeRecord {
                name: "unsorted-corners",
                summary: "It is right only if the box is dragged towards larger x and y. Sort both x and y.",
                faulty_line: "left = ax, right = bx",
                right_line: "left = min(ax, bx), right = max(ax, bx)",
                shows_in: &[Box],
            },
            Self::SidesOnly => MistakeRecord {
                name: "sides-only",
                summary: "It looks for an edge that crosses a side, so it misses a path that is wholly inside.",
                faulty_line: "any(crosses(edge))",
                right_line: "inside(v[0]) || any(crosses(edge))",
                shows_in: &[Box],
            },
            Self::WithinOnly => MistakeRecord {
                name: "within-only",
                summary: "It takes a path only if all of it is inside, though one that touches the box should be taken.",
                faulty_line: "all(inside(v))",
                right_line: "any(touches(edge))",
                shows_in: &[Box],
            },
            Self::PairLooseEdges => MistakeRecord {
                name: "pair-loose-edges",
                summary: "Edges that close no loop are paired too, which gives an open shape an inside.",
                faulty_line: "for edge in edges",
                right_line: "for edge in edges_on_loops",
                shows_in: &[],
            },
            Self::PlainFloats => MistakeRecord {
                name: "plain-floats",
                summary: "The algorithm is right, but f32 keeps about seven digits of each coordinate.",
                faulty_line: "float x, y",
                right_line: "double x, y  // exact near ties",
                shows_in: &[],
            },
        }
    }
}

//! One record for each pitfall: what to say about it, and the step that it does wrongly.

use super::projection::{self, FaultyProjection};
use super::scanline::{self, FaultyHeight};
use super::{Pitfall, explanation, f32_math};
use crate::geometry::{Point, Segment};
use crate::scene::Shape;

/// A pitfall's entry in the catalogue: its name, its texts, its example and its faulty rules.
pub(crate) struct Record {
    /// What the command line and scene files call it. Scripts and saved scenes rely on this.
    pub name: &'static str,
    /// What the window calls it.
    #[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window lists them so"))]
    pub title: &'static str,
    /// What goes wrong, in one sentence.
    pub mistake: &'static str,
    /// The mistake as a line of pseudo-code.
    pub faulty_line: &'static str,
    /// The same line, corrected.
    pub right_line: &'static str,
    /// The name of the built-in scene in which it fails.
    #[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window opens it"))]
    pub example: &'static str,
    pub stage: Stage,
    /// The kind of input that it needs in order to strike, if that is easy to recognise.
    pub trigger: Option<Trigger>,
    pub rules: HitTestRules,
}

/// Which part of the work a pitfall gets wrong, and so which part of its working is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    /// It tests some other shape.
    Shape,
    Projection,
    RedPoints,
    /// The projection and the red points alike.
    Both,
}

/// A kind of input on which a mistake shows, by which `verify` knows the mistake's relatives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    ZeroLengthEdge,
    /// The ray from P runs exactly through a vertex.
    RayThroughVertex,
    /// An `f64` can decide it, and an `f32` cannot.
    NeedsDoublePrecision,
}

/// A table of the functions and flags that both hit tests are made of. A pitfall replaces one with
/// a faulty one.
pub(crate) struct HitTestRules {
    /// Gives the shape to test in the real one's place, if there is one.
    pub stand_in: fn(&Shape) -> Option<Shape>,
    /// Gives P as the program holds it.
    pub stored_point: fn(Point) -> Point,
    /// Projects P onto a segment, and tests the distance against a radius.
    pub project: fn(Segment, Point, f64) -> FaultyProjection,
    /// Whether d² is compared with the radius squared, as it should be.
    pub squares_radius: bool,
    /// Finds an edge's red point on the scanline through P.
    pub red_point: fn(Segment, Point) -> Option<FaultyHeight>,
    /// Whether red points on loose edges are paired, as they should not be.
    pub pairs_loose_edges: bool,
}

/// The rules with nothing wrong in them.
const RIGHT_RULES: HitTestRules = HitTestRules {
    stand_in: |_| None,
    stored_point: |p| p,
    project: projection::right,
    squares_radius: true,
    red_point: scanline::right,
    pairs_loose_edges: false,
};

impl Pitfall {
    /// All that is known of this pitfall.
    pub fn record(self) -> &'static Record {
        match self {
            Self::BoundingBox => &BOUNDING_BOX,
            Self::NoClamp => &NO_CLAMP,
            Self::ReversedClamp => &REVERSED_CLAMP,
            Self::ZeroLength => &ZERO_LENGTH,
            Self::UnsquaredRadius => &UNSQUARED_RADIUS,
            Self::NoSwap => &NO_SWAP,
            Self::IntegerGradient => &INTEGER_GRADIENT,
            Self::ClosedInterval => &CLOSED_INTERVAL,
            Self::PairLooseEdges => &PAIR_LOOSE_EDGES,
            Self::PlainFloats => &PLAIN_FLOATS,
        }
    }
}

const BOUNDING_BOX: Record = Record {
    name: "bounding-box",
    title: "Testing the bounding box",
    mistake: "The box stands in for the shape, so its empty corners and notches are hits.",
    faulty_line: "test(box_around(shape), P)",
    right_line: "test(shape, P)",
    example: "between-pairs",
    stage: Stage::Shape,
    trigger: None,
    rules: HitTestRules { stand_in: explanation::box_around, ..RIGHT_RULES },
};

const NO_CLAMP: Record = Record {
    name: "no-clamp",
    title: "Forgetting to clamp",
    mistake: "It measures to the endless line, so an edge can be hit far past its ends.",
    faulty_line: "v1 + t * b",
    right_line: "v1 + clamp(t, 0, 1) * b",
    example: "clamps",
    stage: Stage::Projection,
    trigger: None,
    rules: HitTestRules { project: projection::with_no_clamp, ..RIGHT_RULES },
};

const REVERSED_CLAMP: Record = Record {
    name: "reversed-clamp",
    title: "Clamping the wrong way round",
    mistake: "The end test is backwards, so it clamps along the edge and not past its end.",
    faulty_line: "if b·b > a·b: closest = v2",
    right_line: "if a·b > b·b: closest = v2",
    example: "clamps",
    stage: Stage::Projection,
    trigger: None,
    rules: HitTestRules { project: projection::with_reversed_clamp, ..RIGHT_RULES },
};

const ZERO_LENGTH: Record = Record {
    name: "zero-length",
    title: "Dividing by a length of zero",
    mistake: "An edge of no length makes t = 0 / 0, and NaN is never in reach.",
    faulty_line: "t = a·b / b·b",
    right_line: "t = b·b == 0 ? 0 : a·b / b·b",
    example: "zero-length",
    stage: Stage::Projection,
    trigger: Some(Trigger::ZeroLengthEdge),
    rules: HitTestRules { project: projection::with_no_zero_check, ..RIGHT_RULES },
};

const UNSQUARED_RADIUS: Record = Record {
    name: "unsquared-radius",
    title: "Not squaring the radius",
    mistake: "It skips the square root but does not square the radius, so it reaches √radius.",
    faulty_line: "d² <= radius",
    right_line: "d² <= radius * radius",
    example: "five-pixels",
    stage: Stage::Projection,
    trigger: None,
    rules: HitTestRules { squares_radius: false, ..RIGHT_RULES },
};

const NO_SWAP: Record = Record {
    name: "no-swap",
    title: "Losing leftward edges",
    mistake: "The ends are never swapped, so an edge that runs leftward has no red point.",
    faulty_line: "if x1 > x1: swap(v1, v2)",
    right_line: "if x1 > x2: swap(v1, v2)",
    example: "between-pairs",
    stage: Stage::RedPoints,
    trigger: None,
    rules: HitTestRules { red_point: scanline::with_no_swap, ..RIGHT_RULES },
};

const INTEGER_GRADIENT: Record = Record {
    name: "integer-gradient",
    title: "Dividing as integers",
    mistake: "Integer division drops the fraction of m, so red points leave their edges.",
    faulty_line: "int m = dy / dx",
    right_line: "double m = (double) dy / dx",
    example: "between-pairs",
    stage: Stage::RedPoints,
    trigger: None,
    rules: HitTestRules { red_point: scanline::with_integer_gradient, ..RIGHT_RULES },
};

const CLOSED_INTERVAL: Record = Record {
    name: "closed-interval",
    title: "Counting a vertex twice",
    mistake: "Both edges at a vertex count it, which throws the pairs out along that one x.",
    faulty_line: "x1 <= P.x && P.x <= x2",
    right_line: "x1 <= P.x && P.x < x2",
    example: "through-a-vertex",
    stage: Stage::RedPoints,
    trigger: Some(Trigger::RayThroughVertex),
    rules: HitTestRules { red_point: scanline::with_closed_interval, ..RIGHT_RULES },
};

const PAIR_LOOSE_EDGES: Record = Record {
    name: "pair-loose-edges",
    title: "Filling an open shape",
    mistake: "Edges that close no loop are paired too, which gives an open shape an inside.",
    faulty_line: "for edge in edges",
    right_line: "for edge in edges_on_loops",
    example: "open-line",
    stage: Stage::RedPoints,
    trigger: None,
    rules: HitTestRules { pairs_loose_edges: true, ..RIGHT_RULES },
};

const PLAIN_FLOATS: Record = Record {
    name: "plain-floats",
    title: "Using single precision",
    mistake: "The algorithm is right, but f32 keeps about seven digits of each coordinate.",
    faulty_line: "float x, y",
    right_line: "double x, y  // exact near ties",
    example: "far-away",
    stage: Stage::Both,
    trigger: Some(Trigger::NeedsDoublePrecision),
    rules: HitTestRules {
        stored_point: f32_math::rounded,
        project: f32_math::project,
        red_point: f32_math::red_point,
        ..RIGHT_RULES
    },
};

impl HitTestRules {
    /// How far from an edge a click really hits, when it is meant to within `radius`.
    pub fn reach(&self, radius: f64) -> f64 {
        if self.squares_radius { radius } else { radius.sqrt() }
    }
}

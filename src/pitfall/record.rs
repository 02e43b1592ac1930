//! One record for each pitfall: what to say about it, and the step that it does wrongly.

use super::rules::{HitTestRules, InkRule, RIGHT_RULES};
use super::{Pitfall, explanation, f32_math, projection, scanline};

/// A pitfall's entry in the catalogue: its name, its texts, its example and its faulty rules.
pub(crate) struct Record {
    /// What the command line and scene files call it. Scripts and saved scenes rely on this.
    pub name: &'static str,
    /// What the window calls it.
    pub title: &'static str,
    /// What goes wrong, in one sentence.
    pub mistake: &'static str,
    /// The mistake as a line of pseudo-code.
    pub faulty_line: &'static str,
    /// The same line, corrected.
    pub right_line: &'static str,
    /// The name of the built-in scene in which it fails.
    pub example: &'static str,
    pub stage: Stage,
    pub rules: HitTestRules,
}

/// Which part of the work a pitfall gets wrong, and so which part of its working is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    /// It tests some other shape.
    Shape,
    /// The quick check of a shape's box, before any edge is tested.
    BoxCheck,
    Projection,
    RedPoints,
    /// The projection and the red points alike.
    Both,
    /// Selecting by a region. Its clicks are all right.
    Region,
}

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
            Self::IgnoreWidth => &IGNORE_WIDTH,
            Self::FullWidth => &FULL_WIDTH,
            Self::UnpaddedBox => &UNPADDED_BOX,
            Self::VerticesOnly => &VERTICES_ONLY,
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
    rules: HitTestRules {
        stored_point: f32_math::rounded,
        project: f32_math::project,
        red_point: f32_math::red_point,
        ..RIGHT_RULES
    },
};

const IGNORE_WIDTH: Record = Record {
    name: "ignore-width",
    title: "Ignoring the width",
    mistake: "It measures to the centre line, so most of a thick stroke's ink is a miss.",
    faulty_line: "reach = radius",
    right_line: "reach = w / 2 + radius",
    example: "thick-ink",
    stage: Stage::Projection,
    rules: HitTestRules { ink: InkRule::Ignored, ..RIGHT_RULES },
};

const FULL_WIDTH: Record = Record {
    name: "full-width",
    title: "Not halving the width",
    mistake: "Only half of the ink is on each side of the line, so it reaches w/2 too far.",
    faulty_line: "reach = w + radius",
    right_line: "reach = w / 2 + radius",
    example: "thick-ink",
    stage: Stage::Projection,
    rules: HitTestRules { ink: InkRule::Full, ..RIGHT_RULES },
};

const UNPADDED_BOX: Record = Record {
    name: "unpadded-box",
    title: "Not padding the box",
    mistake: "It gives up outside the vertices' box, though the ink and the radius reach beyond that.",
    faulty_line: "if P outside box: miss",
    right_line: "if P outside pad(box, reach): miss",
    example: "thick-ink",
    stage: Stage::BoxCheck,
    rules: HitTestRules { pads_box: false, ..RIGHT_RULES },
};

const VERTICES_ONLY: Record = Record {
    name: "vertices-only",
    title: "Selecting by vertices alone",
    mistake: "A region tests only the vertices, so it misses an edge that passes right through.",
    faulty_line: "any(inside(v))",
    right_line: "any(inside(v)) || any(meets(edge))",
    example: "box-select",
    stage: Stage::Region,
    rules: HitTestRules { selects_by_edges: false, ..RIGHT_RULES },
};

//! One record for each pitfall: its mistake, and the step that it does wrongly.

use super::rules::{HitTestRules, InkRule, RIGHT_RULES};
use super::{Pitfall, explanation, f32_math, projection, scanline};
use crate::mistake::{End, Mistake, Padding};

/// What a pitfall adds to a mistake of the catalogue: a title, an example, and faulty rules that run.
pub(crate) struct PitfallRecord {
    pub mistake: Mistake,
    /// What the window calls it.
    pub title: &'static str,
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
    #[expect(clippy::too_many_lines, reason = "it is a table, with a row for each pitfall")]
    pub fn record(self) -> &'static PitfallRecord {
        match self {
            Self::BoundingBox => &PitfallRecord {
                mistake: Mistake::BoundingBox,
                title: "Testing the bounding box",
                example: "between-pairs",
                stage: Stage::Shape,
                rules: HitTestRules { stand_in: explanation::box_around, ..RIGHT_RULES },
            },
            Self::NoClamp => &PitfallRecord {
                mistake: Mistake::NoClamp,
                title: "Forgetting to clamp",
                example: "clamps",
                stage: Stage::Projection,
                rules: HitTestRules { project: projection::with_no_clamp, ..RIGHT_RULES },
            },
            Self::ReversedClamp => &PitfallRecord {
                mistake: Mistake::ReversedClamp,
                title: "Clamping the wrong way round",
                example: "clamps",
                stage: Stage::Projection,
                rules: HitTestRules { project: projection::with_reversed_clamp, ..RIGHT_RULES },
            },
            Self::ZeroLength => &PitfallRecord {
                mistake: Mistake::ZeroLength,
                title: "Dividing by a length of zero",
                example: "zero-length",
                stage: Stage::Projection,
                rules: HitTestRules { project: projection::with_no_zero_check, ..RIGHT_RULES },
            },
            Self::UnsquaredRadius => &PitfallRecord {
                mistake: Mistake::UnsquaredRadius,
                title: "Not squaring the radius",
                example: "five-pixels",
                stage: Stage::Projection,
                rules: HitTestRules { squares_radius: false, ..RIGHT_RULES },
            },
            Self::NoSwap => &PitfallRecord {
                mistake: Mistake::NoSwap(End::First),
                title: "Losing leftward edges",
                example: "between-pairs",
                stage: Stage::RedPoints,
                rules: HitTestRules { red_point: scanline::with_no_swap, ..RIGHT_RULES },
            },
            Self::IntegerGradient => &PitfallRecord {
                mistake: Mistake::IntegerGradient,
                title: "Dividing as integers",
                example: "between-pairs",
                stage: Stage::RedPoints,
                rules: HitTestRules { red_point: scanline::with_integer_gradient, ..RIGHT_RULES },
            },
            Self::ClosedInterval => &PitfallRecord {
                mistake: Mistake::ClosedInterval,
                title: "Counting a vertex twice",
                example: "through-a-vertex",
                stage: Stage::RedPoints,
                rules: HitTestRules { red_point: scanline::with_closed_interval, ..RIGHT_RULES },
            },
            Self::PairLooseEdges => &PitfallRecord {
                mistake: Mistake::PairLooseEdges,
                title: "Filling an open shape",
                example: "open-line",
                stage: Stage::RedPoints,
                rules: HitTestRules { pairs_loose_edges: true, ..RIGHT_RULES },
            },
            Self::PlainFloats => &PitfallRecord {
                mistake: Mistake::PlainFloats,
                title: "Using single precision",
                example: "far-away",
                stage: Stage::Both,
                rules: HitTestRules {
                    stored_point: f32_math::rounded,
                    project: f32_math::project,
                    red_point: f32_math::red_point,
                    ..RIGHT_RULES
                },
            },
            Self::IgnoreWidth => &PitfallRecord {
                mistake: Mistake::IgnoreWidth,
                title: "Ignoring the width",
                example: "thick-ink",
                stage: Stage::Projection,
                rules: HitTestRules { ink: InkRule::Ignored, ..RIGHT_RULES },
            },
            Self::FullWidth => &PitfallRecord {
                mistake: Mistake::FullWidth,
                title: "Not halving the width",
                example: "thick-ink",
                stage: Stage::Projection,
                rules: HitTestRules { ink: InkRule::Full, ..RIGHT_RULES },
            },
            Self::UnpaddedBox => &PitfallRecord {
                mistake: Mistake::UnpaddedBox(Padding::Nothing),
                title: "Not padding the box",
                example: "thick-ink",
                stage: Stage::BoxCheck,
                rules: HitTestRules { pads_box: false, ..RIGHT_RULES },
            },
            Self::VerticesOnly => &PitfallRecord {
                mistake: Mistake::VerticesOnly,
                title: "Selecting by vertices alone",
                example: "box-select",
                stage: Stage::Region,
                rules: HitTestRules { selects_by_edges: false, ..RIGHT_RULES },
            },
        }
    }
}

//! The one catalogue of mistakes in hit testing.
//!
//! Two engines run its rows. A `pitfall` makes one mistake exactly, and yields a picture. `verify`'s model
//! combines any of them in plain floats, to find those that explain a program's answers.

mod catalogue;
mod kind;

use strum::{EnumIter, IntoEnumIterator};

pub(crate) use catalogue::MistakeRecord;
pub(crate) use kind::QuestionKind;

/// One way in which a hit test can be wrong. Variants with the same name are forms of one mistake.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
pub(crate) enum Mistake {
    NoClamp,
    /// t is not clamped at this end.
    OneSidedClamp(End),
    ReversedClamp,
    /// An edge is passed over when t is outside it.
    NoCaps,
    /// t is a·b over the length of b, and not over its square.
    UnsquaredLength,
    ZeroLength,
    /// The same, in a program that tests a dot as an edge of no length, and so misses that too.
    ZeroLengthAndDots,
    /// The shape's bounding box is tested in its place.
    BoundingBox,
    /// Each edge's bounding box is tested in its place.
    EdgeBoxes,
    VerticesOnly,
    /// The edge at this end of a path is left out, but for these of its vertices.
    EndEdgeMissed(End, KeptVertices),
    FirstEdgeOnly,
    PathClosed,
    DotMissed,
    /// Edges that run along an axis are passed over.
    StraightEdgeMissed(Straight),

    SquaredDistance,
    /// The gap to an edge is measured along this axis, and not at right angles.
    AxisGap(Axis),
    /// The distances to an edge's two ends are added up, and compared with its length.
    SumOfDistances,
    /// The distance is positive only on this side of an edge.
    SignedDistance(Side),
    /// P must be in the path's box, which is grown by too little.
    UnpaddedBox(Padding),
    /// P must be in an edge's own box.
    UnpaddedEdgeBoxes,

    UnsquaredRadius,
    SquaredRadius,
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
    /// This is the reach, whatever the width, the tolerance and the zoom are.
    FixedReach(f64),

    ClosingEdgeMissed,
    /// Only the edges that have their lesser x at this end are crossed.
    NoSwap(End),
    IntegerGradient,
    ClosedInterval,
    /// P must be on the same side of every edge.
    ConvexOnly,
    /// Only a ring that has its inside on this side of its edges has any.
    OneDirection(Side),
    /// Every edge is taken to start at the vertex at this end of the list.
    StalePrevious(End),
    ShortRay(RayEnd),

    UnsortedCorners,
    SidesOnly,
    WithinOnly,
    /// Edges that close no loop are paired too.
    PairLooseEdges,
    /// Every number is an `f32`.
    PlainFloats,
}

/// One end of an edge or a path.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum End {
    #[default]
    First,
    Last,
}

/// Which vertices of an edge are still tested when the edge is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum KeptVertices {
    #[default]
    Neither,
    /// The one that is not the end of the path.
    Inner,
    Both,
}

/// What a box is grown by, where it should be grown by both the ink and the tolerance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Padding {
    #[default]
    Nothing,
    Ink,
    Tolerance,
}

/// One side of an edge, looking along it with y up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Side {
    #[default]
    Left,
    Right,
}

/// The axis along which a gap is measured.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Axis {
    #[default]
    Y,
    X,
    /// Whichever is nearer to a right angle with the edge.
    Nearer,
}

/// Which of the edges that run along an axis are passed over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Straight {
    #[default]
    Vertical,
    Level,
    Both,
    /// Only those of a path whose box has no area.
    WholePath,
    /// The same, where the box is cut to whole numbers first.
    ThinPath,
}

/// Where a ray stops that should go on for ever.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RayEnd {
    /// At this coordinate.
    At(f64),
    /// This far from P.
    After(f64),
}

impl Default for RayEnd {
    fn default() -> Self {
        Self::At(0.0)
    }
}

impl Mistake {
    /// The mistakes that can show in answers of this `kind`, other than those that have a number to be fitted.
    pub fn all(kind: QuestionKind) -> Vec<Self> {
        let forms = Self::iter().flat_map(Self::forms);
        forms.filter(|form| form.record().shows_in.contains(&kind) && !form.is_fitted()).collect()
    }

    /// This variant with each of the values that it can carry.
    fn forms(self) -> Vec<Self> {
        use KeptVertices::{Both, Inner, Neither};
        match self {
            Self::OneSidedClamp(_) => [End::First, End::Last].map(Self::OneSidedClamp).into(),
            Self::NoSwap(_) => [End::First, End::Last].map(Self::NoSwap).into(),
            Self::UnpaddedBox(_) => {
                [Padding::Nothing, Padding::Tolerance, Padding::Ink].map(Self::UnpaddedBox).into()
            }
            Self::EndEdgeMissed(..) => [Neither, Inner, Both]
                .map(|kept| [End::Last, End::First].map(|end| Self::EndEdgeMissed(end, kept)))
                .concat(),
            Self::StalePrevious(_) => [End::Last, End::First].map(Self::StalePrevious).into(),
            Self::SignedDistance(_) => [Side::Left, Side::Right].map(Self::SignedDistance).into(),
            Self::OneDirection(_) => [Side::Left, Side::Right].map(Self::OneDirection).into(),
            Self::AxisGap(_) => [Axis::Y, Axis::X, Axis::Nearer].map(Self::AxisGap).into(),
            Self::StraightEdgeMissed(_) => [
                Straight::Vertical,
                Straight::Level,
                Straight::Both,
                Straight::WholePath,
                Straight::ThinPath,
            ]
            .map(Self::StraightEdgeMissed)
            .into(),
            Self::ShortRay(_) => [RayEnd::At(0.0), RayEnd::At(1000.0), RayEnd::After(100.0)]
                .map(Self::ShortRay)
                .into(),
            only => vec![only],
        }
    }

    /// What the command line, the report and saved scenes call it.
    pub fn name(self) -> &'static str {
        self.record().name
    }

    /// Whether it and `other` are forms of one mistake, which a user would mend in one place.
    pub fn is_form_of(self, other: Self) -> bool {
        self.name() == other.name()
    }

    /// Whether it has a number that is fitted to the answers.
    pub fn is_fitted(self) -> bool {
        matches!(self, Self::ScaledReach(_) | Self::FixedRadius(_) | Self::FixedReach(_))
    }
}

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

    SquaredDistance,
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

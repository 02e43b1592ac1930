//! The mistakes that `verify` can name, and where each can show.

use super::QuestionKind;
use super::question::{Form, Question};
use crate::geometry::Point;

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
    FirstEdgeOnly,
    PathClosed,
    DotMissed,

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

impl Mistake {
    /// The mistakes that can show in answers of this `kind`, other than those that have a number to be fitted.
    pub fn all(kind: QuestionKind) -> Vec<Self> {
        use Mistake::*;
        let clamps = [NoClamp, OneSidedClamp(End::First), OneSidedClamp(End::Last), ReversedClamp];
        let of_edges =
            [&clamps[..], &[UnsquaredLength, ZeroLength, VerticesOnly, BoundingBox]].concat();
        let mut of_paths = vec![PathClosed, FirstEdgeOnly, EdgeBoxes];
        for kept in [KeptVertices::Neither, KeptVertices::Inner, KeptVertices::Both] {
            of_paths.extend([End::Last, End::First].map(|end| EndEdgeMissed(end, kept)));
        }
        let of_reach = [
            UnsquaredRadius,
            SquaredRadius,
            NoCaps,
            UnpaddedBox(Padding::Nothing),
            UnpaddedEdgeBoxes,
        ];
        let of_ink = [IgnoreWidth, FullWidth, ZoomedWidth, UnpaddedBox(Padding::Tolerance)];
        let of_tolerance =
            [IgnoreTolerance, UnzoomedTolerance, ToleranceTimesZoom, UnpaddedBox(Padding::Ink)];
        match kind {
            QuestionKind::Segment => [&of_edges[..], &[SquaredDistance]].concat(),
            QuestionKind::Near => [&of_edges[..], &of_paths, &of_reach].concat(),
            QuestionKind::Stroke => {
                let of_dots = [DotMissed, ZeroLengthAndDots];
                [&of_edges[..], &of_paths, &of_reach, &of_ink, &of_tolerance, &of_dots].concat()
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
                let of_boxes =
                    [VerticesOnly, BoundingBox, DotMissed, UnsortedCorners, SidesOnly, WithinOnly];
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
            Self::ZeroLengthAndDots => question.has_zero_length_edge() || question.is_dot(),
            Self::UnsortedCorners => question.has_unsorted_corners(),
            Self::ClosedInterval => {
                question.form == Form::Polygon && question.vertices.iter().any(is_in_line)
            }
            _ => false,
        }
    }

    /// Whether it has a number that is fitted to the answers.
    pub fn is_fitted(self) -> bool {
        matches!(self, Self::ScaledReach(_) | Self::FixedRadius(_) | Self::FixedReach(_))
    }
}

//! The quantities that a formula and the picture have in common.

use super::Ink;
use crate::phrases::phrase;

/// A quantity with a symbol in the formulas and a mark in the picture. Pointing at one lights both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    P,
    V1,
    V2,
    A,
    B,
    DotProduct,
    /// θ, the angle between a and b.
    Angle,
    /// t, and the projection t b.
    T,
    /// C, the closest point.
    Closest,
    Distance,
    Radius,
    /// w, the width of a shape's ink.
    Width,
    Scanline,
    Gradient,
    Band,
    /// The red point with this index in sorted order.
    RedPoint(usize),
    /// The ends of an edge of a region, and c, the arrow from the first to the second.
    Q1,
    Q2,
    Border,
}

impl Term {
    /// The colour of its symbol and of its mark.
    pub fn ink(self) -> Ink {
        match self {
            Self::P | Self::V1 | Self::V2 | Self::DotProduct | Self::Angle => Ink::Text,
            Self::Radius | Self::Width | Self::Gradient | Self::Q1 | Self::Q2 => Ink::Text,
            Self::A | Self::Border => Ink::A,
            Self::B => Ink::B,
            Self::T => Ink::Projection,
            Self::Closest | Self::Distance => Ink::Distance,
            Self::Scanline | Self::RedPoint(_) => Ink::Red,
            Self::Band => Ink::Band,
        }
    }
}

impl Term {
    /// Whether pointing at it lights `mark`. A term with no mark of its own lights those it is made of.
    pub fn lights(self, mark: Self) -> bool {
        match self {
            Self::DotProduct => matches!(mark, Self::A | Self::B),
            Self::Angle => matches!(mark, Self::Angle | Self::A | Self::B),
            _ => self == mark,
        }
    }

    /// What it means, for a tooltip.
    pub fn meaning(self) -> String {
        phrase!(match self {
            Self::P => "meaning.p",
            Self::V1 => "meaning.v1",
            Self::V2 => "meaning.v2",
            Self::A => "meaning.a",
            Self::B => "meaning.b",
            Self::DotProduct => "meaning.dot-product",
            Self::Angle => "meaning.angle",
            Self::T => "meaning.t",
            Self::Closest => "meaning.closest",
            Self::Distance => "meaning.distance",
            Self::Radius => "meaning.radius",
            Self::Width => "meaning.width",
            Self::Q1 => "meaning.q1",
            Self::Q2 => "meaning.q2",
            Self::Border => "meaning.c",
            Self::Scanline => "meaning.scanline",
            Self::Gradient => "meaning.gradient",
            Self::Band => "meaning.band",
            Self::RedPoint(_) => "meaning.red-point",
        })
    }
}

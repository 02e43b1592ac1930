//! The quantities that a formula and the picture have in common.

use super::Ink;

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

    /// What it means, for a tooltip. The text between dollar signs is in a formula's notation.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::P => "$P$ is the point that is tested: where the click is.",
            Self::V1 => "$v₁$ is the start of the edge. Everything is measured from it.",
            Self::V2 => "$v₂$ is the end of the edge.",
            Self::A => "$a$ is the arrow from $v₁$ to $P$.",
            Self::B => "$b$ is the edge itself, as an arrow from $v₁$ to $v₂$.",
            Self::DotProduct => {
                "A dot product multiplies the $x$ parts, multiplies the $y$ parts, and adds. \
                 $a·b$ is the length of $b$ times how far $a$ reaches along it."
            }
            Self::Angle => "$θ$ is the angle between $a$ and $b$. Past $90°$, $a·b$ is negative.",
            Self::T => {
                "$t$ is how far the shadow of $a$ reaches, as a fraction of $b$. It is $0$ at $v₁$ \
                 and $1$ at $v₂$. The shadow itself, $t b$, is the projection."
            }
            Self::Closest => "$C$ is the point of the edge that is closest to $P$.",
            Self::Distance => {
                "$d$ is the distance from $P$ to the edge. Comparing its square saves a root."
            }
            Self::Radius => "$r$ is the radius: an edge this near to $P$ is in reach.",
            Self::Width => "$w$ is the width of the ink. Half of it lies on each side of the edge.",
            Self::Q1 => "$q₁$ is the start of the region's edge.",
            Self::Q2 => "$q₂$ is the end of the region's edge.",
            Self::Border => {
                "$c$ is the region's edge, as an arrow from $q₁$ to $q₂$. The sign of a cross \
                 product with it says which side of that edge a point is on."
            }
            Self::Scanline => {
                "The scanline is the vertical line through $P$. This is the height at which it \
                 meets the edge from $(x₁, y₁)$ to $(x₂, y₂)$."
            }
            Self::Gradient => "$m$ is an edge's gradient: how far it climbs for each step in $x$.",
            Self::Band => "An edge's band is the range of $x$ in which it has a red point.",
            Self::RedPoint(_) => {
                "A red point is where an edge crosses the scanline. They are numbered in order of \
                 $y$, and a bar joins those with inside between them."
            }
        }
    }
}

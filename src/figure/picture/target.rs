//! The marks that stand for terms, so that they can be pointed at and lit.

use crate::figure::Term;
use crate::geometry::{Bounds, Point, Segment};

/// A mark that stands for a term of the formulas.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub term: Term,
    pub outline: Outline,
}

/// The form of a mark, on the screen.
#[derive(Clone, Copy)]
pub(crate) enum Outline {
    Point(Point),
    Line(Segment),
    Circle {
        centre: Point,
        radius: f64,
    },
    /// The frame of a label.
    Frame(Bounds),
}

impl Outline {
    /// The box round it.
    pub fn bounds(self) -> Bounds {
        match self {
            Self::Point(at) => Bounds::new(at, at),
            Self::Line(line) => line.bounds(),
            Self::Circle { centre, radius } => Bounds::in_reach(centre, radius),
            Self::Frame(frame) => frame,
        }
    }

    /// How far it is from `p`.
    pub fn distance_to(self, p: Point) -> f64 {
        match self {
            Self::Point(at) => at.distance_to(p),
            Self::Line(line) => line.rough_distance_to(p),
            Self::Circle { centre, radius } => (centre.distance_to(p) - radius).abs(),
            Self::Frame(frame) => frame.clamp(p).distance_to(p),
        }
    }

    /// How far it is from the nearest point of `frame`.
    pub fn gap_to(self, frame: Bounds) -> f64 {
        let from = |p: Point| frame.clamp(p).distance_to(p);
        let from_corners = || frame.corners().map(|corner| self.distance_to(corner)).into_iter();
        match self {
            Self::Point(at) => from(at),
            Self::Line(line) if frame.clip(line).is_some() => 0.0,
            Self::Line(line) => from_corners().fold(from(line.v1).min(from(line.v2)), f64::min),
            Self::Circle { .. } | Self::Frame(_) => from_corners().fold(f64::INFINITY, f64::min),
        }
    }
}

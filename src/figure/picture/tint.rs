//! The tints of the map, each with a pattern as well as a colour.

use super::canvas::Canvas;
use crate::figure::Ink;
use crate::geometry::{Bounds, Point};
use crate::pick::Hit;

const HATCH_PX: f64 = 9.0;

/// What the map shows at a place: how a faulty test is wrong there, or else what a click picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tint {
    FalseHit,
    FalseMiss,
    /// Both hit, but not the same shape or not in the same way.
    OtherHit,
    Outline,
    Inside,
}

impl Tint {
    /// The tints of a map that shows where a faulty test is wrong.
    pub const MISTAKES: &[Self] = &[Self::FalseHit, Self::FalseMiss, Self::OtherHit];

    /// The tint for a place where a `faulty` test hits one thing and the `right` one another, if they do.
    pub fn of_mistake(faulty: Option<Hit>, right: Option<Hit>) -> Option<Self> {
        match (faulty, right) {
            _ if faulty == right => None,
            (_, None) => Some(Self::FalseHit),
            (None, _) => Some(Self::FalseMiss),
            _ => Some(Self::OtherHit),
        }
    }

    /// The words for it in the legend.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::FalseHit => "false hit",
            Self::FalseMiss => "false miss",
            Self::OtherHit => "another hit",
            Self::Outline => "picks an outline",
            Self::Inside => "picks an inside",
        }
    }

    /// Its colour.
    pub fn ink(self) -> Ink {
        match self {
            Self::FalseHit => Ink::Pitfall,
            Self::FalseMiss => Ink::FalseMiss,
            Self::OtherHit => Ink::Faint,
            Self::Outline | Self::Inside => Ink::Clickable,
        }
    }

    /// The slope of its hatching, which tells it from the others without colour. A solid one has
    /// none.
    fn hatch(self) -> Option<f64> {
        match self {
            Self::FalseHit | Self::Outline => None,
            Self::FalseMiss | Self::Inside => Some(-1.0),
            Self::OtherHit => Some(1.0),
        }
    }

    /// Paints upright `strips` in this tint.
    pub(super) fn paint(self, canvas: &mut Canvas, strips: Vec<Bounds>) {
        let Some(slope) = self.hatch() else {
            return canvas.columns(strips.into(), self.ink().faded(0.4));
        };
        let stripes = strips.iter().flat_map(|&strip| {
            let phase = (slope * strip.min.x).rem_euclid(HATCH_PX);
            let rows = (strip.min.y / HATCH_PX) as i32 - 2..=(strip.max.y / HATCH_PX) as i32;
            rows.filter_map(move |row| {
                let top = f64::from(row) * HATCH_PX + phase;
                let corner = |x, y| strip.clamp(Point::new(x, y));
                let stripe = Bounds::new(corner(strip.min.x, top), corner(strip.max.x, top + 3.0));
                (stripe.size().y > 0.0).then_some(stripe)
            })
        });
        let stripes = stripes.collect();
        canvas.columns(strips.into(), self.ink().faded(0.14));
        canvas.columns(stripes, self.ink().faded(0.42));
    }
}

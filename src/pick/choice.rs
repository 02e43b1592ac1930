//! The rule that chooses among the shapes that a click could hit.

use std::cmp::Reverse;

use super::HitKind;
use crate::geometry::{Closest, Gap};
use crate::index::OutlineCandidate;

/// Which outline wins at equal gaps, best first. Between equals, the topmost wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum TieRank {
    /// A line or dot, so that a road along a border can be picked.
    Stroke,
    /// The shape that P is in, so that of two countries, that one is picked.
    Cover,
    Other,
}

/// The best of the outlines offered so far. They may come in any order.
#[derive(Default)]
pub(super) struct Choice(Closest<(TieRank, Reverse<usize>), Gap>);

impl Choice {
    /// Considers an outline that is in reach, and that the cover does not hide.
    #[inline]
    pub fn offer(&mut self, OutlineCandidate { shape, is_cover, part }: OutlineCandidate) {
        let rank = if part.is_stroke {
            TieRank::Stroke
        } else if is_cover {
            TieRank::Cover
        } else {
            TieRank::Other
        };
        // Rank ink that P is on by its centre line, so that a line drawn over it can be picked.
        let width = if is_cover && part.is_on_ink() { 0.0 } else { part.width };
        self.0.offer((rank, Reverse(shape)), Gap { distance: part.distance, width });
    }

    /// The position of the best outline if one was offered, or else that of `cover`, and how it is hit.
    #[inline]
    pub fn winner(&self, cover: Option<usize>) -> Option<(usize, HitKind)> {
        match self.0.winner() {
            Some(((_, Reverse(shape)), _)) => Some((shape, HitKind::Outline)),
            None => Some((cover?, HitKind::Inside)),
        }
    }
}

//! Sorting the red points and pairing them up into the inside stretches of a scanline.

use std::collections::HashSet;

use super::scan::{Crossed, Tally, scan};
use super::web::Webs;
use crate::scene::{Piece, Shape};

/// A longest inside stretch of a scanline, between two red points given by their sorted indexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub from: usize,
    pub to: usize,
}

/// What a red point does to the scanline, going up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Outside below, inside above.
    Enters,
    /// Inside below, outside above.
    Leaves,
    /// Inside on both sides.
    Divider,
    /// Outside on both sides: the tip of a corner, or any point of a hollow shape.
    Grazes,
    /// On a loose edge, so it has no partner and is not counted.
    Loose,
}

pub(super) struct Pairing {
    /// From the lowest up. Points at one height are in the order of their edges.
    pub points: Vec<Crossed>,
    pub roles: Vec<Role>,
    pub spans: Vec<Span>,
}

pub(super) fn pair_up(shape: &Shape, x: f64) -> Pairing {
    let mut points = scan(shape, x);
    points.sort_by(|a, b| a.crossing.compare(&b.crossing));

    let webs = Webs::new(shape, &points);
    let mut holding = HashSet::new();
    let mut tally = Tally::default();
    let (mut roles, mut spans) = (Vec::new(), Vec::new());
    let mut open_since = None;

    // Points at one height have no stretch between them, so they are passed together.
    for level in points.chunk_by(|a, b| a.crossing.compare(&b.crossing).is_eq()) {
        let passed = roles.len()..roles.len() + level.len();
        for point in level {
            tally.winding += point.winding();
            if let Piece::Web { id } = point.piece {
                if webs.holds(id, |index| index < passed.end) {
                    tally.webs += i64::from(holding.insert(id));
                } else {
                    tally.webs -= i64::from(holding.remove(&id));
                }
            }
        }
        let role = match (open_since.is_some(), tally.is_inside(shape.fill())) {
            (false, true) => Role::Enters,
            (true, false) => Role::Leaves,
            (true, true) => Role::Divider,
            (false, false) => Role::Grazes,
        };
        roles
            .extend(level.iter().map(|p| if p.piece == Piece::Loose { Role::Loose } else { role }));

        let mut counted = passed.filter(|&index| roles[index] != Role::Loose);
        match role {
            Role::Enters => open_since = counted.next_back(),
            Role::Leaves => {
                spans.extend(
                    open_since.take().zip(counted.next()).map(|(from, to)| Span { from, to }),
                );
            }
            _ => {}
        }
    }
    Pairing { points, roles, spans }
}

/// The lower and upper y of each span at `x`. The window shades these, so what is shaded picks.
pub(crate) fn inside_stretches(shape: &Shape, x: f64) -> impl Iterator<Item = (f64, f64)> {
    let Pairing { points, spans, .. } = pair_up(shape, x);
    let y = move |index: usize| points[index].crossing.rough_y();
    spans.into_iter().map(move |span| (y(span.from), y(span.to)))
}

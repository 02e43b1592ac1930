//! A finished picture, whose terms can be pointed at and lit.

use super::target::{Outline, Target};
use crate::figure::{Ink, LineStyle, Mark, Term};
use crate::geometry::Point;

/// What a [`Canvas`](super::Canvas) comes to.
pub(crate) struct Drawing {
    /// Everything to paint, bottom first.
    pub marks: Vec<Mark>,
    /// The index of the first mark of the working, which is above those of the scene.
    pub(super) working_start: usize,
    pub(super) targets: Vec<Target>,
}

impl Drawing {
    /// How near the pointer must be to a mark to point at it.
    const REACH_PX: f64 = 7.0;

    /// The term whose mark or label is at `pointer`. A point is preferred to a line through it.
    pub fn term_at(&self, pointer: Point) -> Option<Term> {
        let near = self.targets.iter().filter_map(|&Target { term, outline }| {
            let distance = outline.distance_to(pointer);
            let (rank, reach) = match outline {
                Outline::Point(_) => (0, Self::REACH_PX + 2.0),
                Outline::Frame(_) => (1, 1.0),
                Outline::Line(_) | Outline::Circle { .. } => (2, Self::REACH_PX),
            };
            (distance <= reach).then_some((rank, distance.round() as u8, term))
        });
        // Search from the end, so that of two equally near marks the one that is drawn on top wins.
        near.rev().min_by_key(|&(rank, distance, _)| (rank, distance)).map(|(.., term)| term)
    }

    /// Adds a glow beneath the marks that `term` lights.
    pub fn light(&mut self, term: Term) {
        let lit = self.targets.iter().filter(|target| term.lights(target.term));
        let glows = lit.filter_map(|target| {
            let paint = Ink::Picked.faded(0.5);
            Some(match target.outline {
                Outline::Point(centre) => {
                    Mark::Circle { centre, radius: 15.0, fill: Some(paint), rim: None }
                }
                Outline::Line(line) => Mark::Line(line, LineStyle::solid(paint, 14.0)),
                Outline::Circle { centre, radius } => Mark::Circle {
                    centre,
                    radius,
                    fill: None,
                    rim: Some(LineStyle::solid(paint, 10.0)),
                },
                Outline::Frame(_) => return None,
            })
        });
        self.marks.splice(self.working_start..self.working_start, glows);
    }
}

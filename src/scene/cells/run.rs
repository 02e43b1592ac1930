//! A few edges in a row, and what a cell notes about them.

use std::ops::Range;

use crate::geometry::{Bounds, Point, RoughBox};
use crate::scene::Shape;

const MAX_EDGES: usize = 8;

/// Part of one chain, or else a lone vertex. Each cell that its box touches has a copy.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Run {
    pub rough_box: RoughBox,
    shape: u32,
    first_item: u32,
    first_corner: u32,
    count: u8,
    /// +1 if its ring runs along it, −1 if against it, and 0 if it is a stroke.
    sense: i8,
    /// Whether its start, and its end, is straight below the cell.
    pub(super) ends_below: [bool; 2],
    /// A part of the winding that is the same all over the cell. Only a shape's first run has it.
    pub(super) base: i32,
}

impl Run {
    /// Cuts up the shape at `index`, and adds the runs and their corners to the lists.
    pub(super) fn cut(index: usize, shape: &Shape, runs: &mut Vec<Self>, corners: &mut Vec<Point>) {
        let mut next = 0;
        while let Some(end_of_chain) = shape.end_of_chain(next) {
            let (items, first_corner) = (next..end_of_chain.min(next + MAX_EDGES), corners.len());
            corners.push(shape.item(next).1.v1);
            corners.extend(items.clone().map(|item| shape.item(item).1.v2));
            let bounds = Bounds::around(corners[first_corner..].iter().copied());
            let piece = shape.pieces().get(next).filter(|_| shape.can_have_inside());
            runs.push(Self {
                rough_box: RoughBox::around(bounds.expect("a run has corners")),
                shape: index as u32,
                first_item: next as u32,
                first_corner: first_corner as u32,
                count: items.len() as u8,
                sense: piece.map_or(0, |piece| piece.sense() as i8),
                ..Self::default()
            });
            next = items.end;
        }
    }

    #[inline]
    pub fn shape(&self) -> usize {
        self.shape as usize
    }

    /// Its place among the shape's parts.
    #[inline]
    pub fn items(&self) -> Range<usize> {
        self.first_item as usize..self.first_item as usize + usize::from(self.count)
    }

    #[inline]
    pub(super) fn corners<'a>(&self, all: &'a [Point]) -> &'a [Point] {
        &all[self.first_corner as usize..][..=self.count.into()]
    }

    #[inline]
    pub(super) fn ends(&self, all: &[Point]) -> [Point; 2] {
        [0, self.count.into()].map(|index| self.corners(all)[index])
    }

    #[inline]
    pub fn sense(&self) -> i64 {
        self.sense.into()
    }

    #[inline]
    pub fn is_stroke(&self) -> bool {
        self.sense == 0
    }

    /// Whether both are copies of one run.
    #[inline]
    pub fn is(&self, other: &Self) -> bool {
        self.first_corner == other.first_corner
    }
}

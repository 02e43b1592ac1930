//! The plane cut into square cells.

use super::{Bounds, Point, Vector};

/// The outer cells reach out without end, so every point is in one.
///
/// Rounding may shift a border, but it never changes an order: of two points in different
/// columns, the one in the lower column has the smaller x. That is all that is relied on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    origin: Point,
    cells_per_unit: f64,
    last: Square,
}

/// A cell, by its place in the lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub column: u32,
    pub row: u32,
}

/// The cells from one corner to the other, both included.
#[derive(Clone, Copy)]
pub(crate) struct Patch {
    pub min: Square,
    pub max: Square,
}

impl Lattice {
    /// About `count` cells over `bounds`, unless those are too small to divide.
    pub fn new(bounds: Bounds, count: usize) -> Option<Self> {
        let (size, count) = (bounds.size(), count as f64);
        let side = (size.x.sqrt() * (size.y / count).sqrt()).max(bounds.longer_side() / count);
        let last = Square { column: (size.x / side) as u32, row: (size.y / side) as u32 };
        side.is_normal().then(|| Self { origin: bounds.min, cells_per_unit: side.recip(), last })
    }

    #[inline]
    pub fn square(&self, p: Point) -> Square {
        let steps = (p - self.origin) * self.cells_per_unit;
        let Square { column, row } = self.last;
        Square { column: (steps.x as u32).min(column), row: (steps.y as u32).min(row) }
    }

    #[inline]
    pub fn patch(&self, bounds: Bounds) -> Patch {
        Patch { min: self.square(bounds.min), max: self.square(bounds.max) }
    }

    /// For drawing: it is not exact.
    pub fn bounds_of(&self, Square { column, row }: Square) -> Bounds {
        let corner = |step: f64| {
            let steps = Vector::new(f64::from(column) + step, f64::from(row) + step);
            self.origin + steps * self.cells_per_unit.recip()
        };
        Bounds::between(corner(0.0), corner(1.0))
    }

    pub fn whole(&self) -> Patch {
        Patch { min: Square { column: 0, row: 0 }, max: self.last }
    }

    /// Where `square` comes in the [`Patch::squares`] of the whole.
    #[inline]
    pub fn number(&self, square: Square) -> usize {
        square.column as usize * (self.last.row as usize + 1) + square.row as usize
    }
}

impl Patch {
    #[inline]
    pub fn count(self) -> usize {
        let Self { min, max } = self;
        (max.column - min.column + 1) as usize * (max.row - min.row + 1) as usize
    }

    /// Column by column, each from the bottom up.
    #[inline]
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let Self { min, max } = self;
        (min.column..max.column + 1)
            .flat_map(move |column| (min.row..max.row + 1).map(move |row| Square { column, row }))
    }
}

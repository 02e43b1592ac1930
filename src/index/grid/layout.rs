//! How the plane is cut into square cells.

use std::ops::Range;

use crate::geometry::{Bounds, Point, Segment, Vector};

/// The size and the place of a grid's cells. The outer ones are endless, so every point is in one.
///
/// Rounding may shift a border, but it never changes an order: of two points in different
/// columns, the one in the lower column has the smaller x. Only [`Self::cells_along`] relies on more.
#[derive(Clone, Copy, Debug)]
pub(super) struct GridLayout {
    origin: Point,
    cells_per_unit: f64,
    last: CellCoord,
}

/// A cell's column and row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CellCoord {
    pub column: u32,
    pub row: u32,
}

/// A rectangle of cells, from one corner to the other, both included.
#[derive(Clone, Copy)]
pub(super) struct CellRange {
    pub min: CellCoord,
    pub max: CellCoord,
}

impl GridLayout {
    /// About `count` cells over `bounds`, unless the bounds are too small to divide.
    pub fn new(bounds: Bounds, count: usize) -> Option<Self> {
        let (size, count) = (bounds.size(), count as f64);
        let side = (size.x.sqrt() * (size.y / count).sqrt()).max(bounds.longer_side() / count);
        let last = CellCoord { column: (size.x / side) as u32, row: (size.y / side) as u32 };
        side.is_normal().then(|| Self { origin: bounds.min, cells_per_unit: side.recip(), last })
    }

    /// How far `p` is from the origin, measured in cells.
    #[inline]
    fn steps_to(&self, p: Point) -> Vector {
        (p - self.origin) * self.cells_per_unit
    }

    /// The cells of one `column` that `edge` passes through, and any that it only just misses.
    ///
    /// The edge must lie within the bounds that the layout was made for.
    pub fn cells_along(&self, edge: Segment, column: u32) -> CellRange {
        /// A share of a cell that is far more than rounding can shift a border or the edge by.
        const MARGIN: f64 = 1e-3;
        let (from, to) = (self.steps_to(edge.v1), self.steps_to(edge.v2));
        let height_at =
            |x: f64| from.y + (to.y - from.y) * ((x - from.x) / (to.x - from.x)).clamp(0.0, 1.0);
        let [y1, y2] = if from.x == to.x {
            [from.y, to.y]
        } else {
            [-MARGIN, 1.0 + MARGIN].map(|across| height_at(f64::from(column) + across))
        };
        let cell = |y: f64| CellCoord { column, row: (y as u32).min(self.last.row) };
        CellRange { min: cell(y1.min(y2) - MARGIN), max: cell(y1.max(y2) + MARGIN) }
    }

    /// The cell that `p` is in.
    #[inline]
    pub fn cell_at(&self, p: Point) -> CellCoord {
        let (steps, CellCoord { column, row }) = (self.steps_to(p), self.last);
        CellCoord { column: (steps.x as u32).min(column), row: (steps.y as u32).min(row) }
    }

    /// The cells that `bounds` touches.
    #[inline]
    pub fn cells_over(&self, bounds: Bounds) -> CellRange {
        CellRange { min: self.cell_at(bounds.min), max: self.cell_at(bounds.max) }
    }

    /// The range that covers the whole grid.
    pub fn all_cells(&self) -> CellRange {
        CellRange { min: CellCoord { column: 0, row: 0 }, max: self.last }
    }

    /// The place of `cell` in a list of all the cells, column by column.
    #[inline]
    pub fn index_of(&self, cell: CellCoord) -> usize {
        cell.column as usize * (self.last.row as usize + 1) + cell.row as usize
    }

    /// The rectangle of a cell. It is for drawing, and not exact.
    pub fn bounds_of(&self, CellCoord { column, row }: CellCoord) -> Bounds {
        let corner = |step: f64| {
            let steps = Vector::new(f64::from(column) + step, f64::from(row) + step);
            self.origin + steps * self.cells_per_unit.recip()
        };
        Bounds::new(corner(0.0), corner(1.0))
    }
}

impl CellRange {
    /// How many cells there are.
    #[inline]
    pub fn count(self) -> usize {
        let Self { min, max } = self;
        (max.column - min.column + 1) as usize * (max.row - min.row + 1) as usize
    }

    /// Those of them that are in one `column`.
    #[inline]
    pub fn in_column(self, column: u32) -> Self {
        Self { min: CellCoord { column, ..self.min }, max: CellCoord { column, ..self.max } }
    }

    /// The columns that they are in.
    #[inline]
    pub fn columns(self) -> Range<u32> {
        self.min.column..self.max.column + 1
    }

    /// The cells column by column, each from the bottom up.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = CellCoord> {
        let Self { min, max } = self;
        self.columns().flat_map(move |column| {
            (min.row..max.row + 1).map(move |row| CellCoord { column, row })
        })
    }
}

//! The grid as a snapshot of a scene, which stays true wherever the scene has not been edited.
//!
//! An edit changes the answer only for clicks that reach into the box round what it changed. Outside
//! that box the changed edges are out of reach, and wind round a point just as the old ones did.

use std::ops::Range;
use std::sync::Arc;

use super::layout::{CellCoord, CellRange};
use super::search::Declined;
use super::{GridIndex, Pace};
use crate::geometry::Bounds;
use crate::index::click::PartObserver;
use crate::index::{Click, Found, Indexed, OutlineCandidate, ShapeId};

/// For a click that reaches more cells than this, the trees look at less than the grid would.
const MAX_CELLS_IN_REACH: usize = 25;

/// A grid, and which of its cells are *stale*: touched by an edit since it was built.
///
/// It knows each shape by the position that it had then.
#[derive(Clone, Debug)]
pub(in crate::index) struct GridSnapshot {
    grid: Arc<GridIndex>,
    /// The number of the id of the shape that was at each position, when the grid was begun.
    numbers: Arc<[u32]>,
    /// A bit for each cell. It is empty until the first edit.
    stale: Vec<u64>,
    stale_count: usize,
}

impl GridSnapshot {
    /// The work of building a grid over `shapes` as they are now. It gives none if none would help.
    pub fn new<S: Indexed>(
        shapes: &[S],
        ids: &[ShapeId],
    ) -> impl Future<Output = Option<Self>> + use<S> {
        let (shapes, numbers) = (shapes.to_vec(), ids.iter().map(|id| id.number).collect());
        async {
            let grid = Arc::new(GridIndex::new(shapes, &mut Pace::default()).await?);
            Some(Self { grid, numbers, stale: Vec::new(), stale_count: 0 })
        }
    }

    /// Marks as stale every cell that `region` touches.
    pub fn mark_stale(&mut self, region: Bounds) {
        let layout = &self.grid.layout;
        self.stale.resize(layout.all_cells().count().div_ceil(64), 0);
        let CellRange { min, max } = layout.cells_over(region);
        for column in min.column..=max.column {
            let [first, last] =
                [min.row, max.row].map(|row| layout.index_of(CellCoord { column, row }));
            self.stale_count += set_bits(&mut self.stale, first..last + 1);
        }
    }

    /// Whether so much of it is stale that it is no longer worth its memory, or the time to ask it.
    pub fn is_worn_out(&self) -> bool {
        self.stale_count > self.grid.layout.all_cells().count() / 4 * 3
    }

    /// Whether a new one is worth building, for a scene that now has `shape_count` shapes.
    ///
    /// The count matters since shapes that are added beyond its rim make few cells stale.
    pub fn is_due_for_renewal(&self, shape_count: usize) -> bool {
        self.stale_count > self.grid.layout.all_cells().count() / 32
            || shape_count > self.numbers.len() + self.numbers.len() / 8
    }

    /// The number of the id of each shape, by the position that it had.
    #[inline]
    pub fn numbers(&self) -> &[u32] {
        &self.numbers
    }

    /// Whether any of `cells` is stale.
    #[inline]
    fn has_stale(&self, cells: CellRange) -> bool {
        let is_set = |bit: usize| self.stale[bit / 64] >> (bit % 64) & 1 == 1;
        !self.stale.is_empty() && cells.iter().any(|cell| is_set(self.grid.layout.index_of(cell)))
    }

    /// Answers a click for the thin shapes, unless it reaches a stale cell or too many cells.
    ///
    /// It names each shape by the position that it had, which [`Self::numbers`] turns into its id.
    #[inline]
    pub fn find_candidates(
        &self,
        click: Click,
        has_challengers: bool,
        observe: &mut impl PartObserver,
        offer: &mut impl FnMut(OutlineCandidate),
    ) -> Result<Found, Declined> {
        let cells = self.grid.layout.cells_over(click.window());
        if cells.count() > MAX_CELLS_IN_REACH || self.has_stale(cells) {
            return Err(Declined);
        }
        self.grid.find_candidates(click, cells, has_challengers, observe, offer)
    }

    /// The rectangles of the cells that `window` touches, for drawing.
    pub fn cell_bounds_over(&self, window: Bounds) -> Vec<Bounds> {
        let layout = &self.grid.layout;
        layout.cells_over(window).iter().map(|cell| layout.bounds_of(cell)).collect()
    }
}

/// Sets these `bits`, a word at a time, and returns how many of them were clear.
fn set_bits(words: &mut [u64], mut bits: Range<usize>) -> usize {
    let mut newly_set = 0;
    while !bits.is_empty() {
        let count = bits.len().min(64 - bits.start % 64);
        let (word, mask) =
            (&mut words[bits.start / 64], u64::MAX >> (64 - count) << (bits.start % 64));
        newly_set += (mask & !*word).count_ones() as usize;
        *word |= mask;
        bits.start += count;
    }
    newly_set
}

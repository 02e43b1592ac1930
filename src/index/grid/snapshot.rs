//! The grid as a snapshot of a scene, which stays true wherever the scene has not been edited.
//!
//! An edit changes the answer only for clicks that reach into the box round what it changed. Outside
//! that box the changed edges are out of reach, and wind round a point just as the old ones did.

use std::ops::Range;
use std::sync::Arc;

use super::GridIndex;
use super::layout::{CellCoord, CellRange};
use super::search::Declined;
use crate::geometry::Bounds;
use crate::index::bounds_f32::BoundsF32;
use crate::index::click::PartObserver;
use crate::index::rtree::RTree;
use crate::index::shapes::ink_bounds;
use crate::index::{Click, Found, Indexed, OutlineCandidate};

/// For a click that reaches more cells than this, the trees look at less than the grid would.
const MAX_CELLS_IN_REACH: usize = 25;

/// A grid, and which of its cells are *stale*: touched by an edit since it was built.
///
/// It knows each shape by the position that it had then, which is the number of its id.
#[derive(Clone, Debug)]
pub(in crate::index) struct GridSnapshot {
    grid: Arc<GridIndex>,
    /// A bit for each cell. It is empty until the first edit.
    stale: Vec<u64>,
    stale_count: usize,
    /// The thick shapes, which the grid leaves out. This tree follows every edit.
    thick: Option<Arc<RTree>>,
}

impl GridSnapshot {
    /// A grid over `shapes`, unless none would help.
    pub fn new(shapes: &[impl Indexed]) -> Option<Self> {
        let grid = Arc::new(GridIndex::new(shapes)?);
        let thick = shapes.iter().any(Indexed::is_thick);
        let thick = thick.then(|| Arc::new(RTree::new(shapes.iter().map(bounds_if_thick))));
        Some(Self { grid, stale: Vec::new(), stale_count: 0, thick })
    }

    /// Takes note of the shape that now has the id of this `number`, or that none has.
    pub fn track_thick(&mut self, number: u32, shape: Option<&impl Indexed>) {
        if self.thick.is_some() || shape.is_some_and(Indexed::is_thick) {
            let tree = self.thick.get_or_insert_with(|| Arc::new(RTree::new(std::iter::empty())));
            Arc::make_mut(tree).set(number, shape.map_or(BoundsF32::EMPTY, bounds_if_thick));
        }
    }

    /// The tree of the thick shapes, if there have been any.
    #[inline]
    pub fn thick_shapes(&self) -> Option<&RTree> {
        self.thick.as_deref()
    }

    /// Marks as stale every cell that `region` touches.
    pub fn mark_stale(&mut self, region: Bounds) {
        if region == Bounds::EMPTY {
            return;
        }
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

    /// Whether any of `cells` is stale.
    #[inline]
    fn has_stale(&self, cells: CellRange) -> bool {
        let is_set = |bit: usize| self.stale[bit / 64] >> (bit % 64) & 1 == 1;
        !self.stale.is_empty() && cells.iter().any(|cell| is_set(self.grid.layout.index_of(cell)))
    }

    /// Answers a click for the thin shapes, unless it reaches a stale cell or too many cells.
    ///
    /// It names each shape by the number of its id, where the rest of the index would give a position.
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

/// The box round a thick shape. A thin one has the empty box, which keeps it out of a tree.
fn bounds_if_thick(shape: &impl Indexed) -> BoundsF32 {
    if shape.is_thick() { ink_bounds(shape) } else { BoundsF32::EMPTY }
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

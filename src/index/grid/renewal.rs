//! Building the grid again once edits have paid for that, a slice with each edit.
//!
//! The new grid is of the shapes as they were when it was begun. What is edited after that is noted,
//! and is stale in it from the start.

use std::fmt;
use std::pin::Pin;
use std::sync::{Mutex, PoisonError};

use super::GridSnapshot;
use crate::geometry::Bounds;
use crate::index::{Indexed, ShapeId};
use crate::progress;

/// Edits have paid for a new grid once they come to one in this many of the scene's parts.
const MAX_PARTS_BUILT_PER_PART_EDITED: usize = 10;
/// A shape pays in full again only after a whole round in which it was not edited.
const ROUNDS_BETWEEN_PAYMENTS: u32 = 2;
/// A grid that falls this many edited regions behind is given up, since to mark them all would stall.
const MAX_REGIONS_BEHIND: usize = 4096;

/// What has been paid towards a new grid, and the one that is being built.
#[derive(Debug, Default)]
pub(in crate::index) struct Renewal {
    /// The parts that have been edited since a grid was last begun.
    paid: usize,
    /// A new *round* starts whenever a grid is begun.
    round: u32,
    /// By the number of each id, the first round in which an edit of its shape pays in full again.
    pays_from: Vec<u32>,
    build: Option<Build>,
}

/// A grid that is not finished yet.
struct Build {
    /// The lock is never taken. It lets threads share the scene, which a bare future would not.
    work: Mutex<Pin<Box<dyn Future<Output = Option<GridSnapshot>> + Send>>>,
    /// Where the scene has been edited since the work began.
    edited: Vec<Bounds>,
}

impl Renewal {
    /// Counts an edit of the shape with this `id` and this many `parts` towards a new grid.
    ///
    /// A shape that was edited in this round or the last pays next to nothing. It is probably being
    /// dragged, and would at once make a new grid stale too.
    pub fn pay(&mut self, id: ShapeId, parts: usize) {
        let number = id.number as usize;
        if self.pays_from.len() <= number {
            self.pays_from.resize(number + 1, 0);
        }
        let pays_in_full = self.pays_from[number] <= self.round;
        self.pays_from[number] = self.round.saturating_add(ROUNDS_BETWEEN_PAYMENTS);
        self.paid = self.paid.saturating_add(if pays_in_full { parts } else { 1 });
    }

    /// Notes that the answers in `region` have changed, for any grid that is being built.
    pub fn mark_stale(&mut self, region: Bounds) {
        if let Some(build) = &mut self.build {
            build.edited.push(region);
        }
        self.build.take_if(|build| build.edited.len() > MAX_REGIONS_BEHIND);
    }

    /// Whether a grid could be begun now, for a scene of `part_count` parts.
    pub fn is_paid_for(&self, part_count: usize) -> bool {
        self.build.is_none() && self.paid >= part_count / MAX_PARTS_BUILT_PER_PART_EDITED
    }

    /// Begins a grid over `shapes`, which have these `ids`.
    pub fn begin(&mut self, shapes: &[impl Indexed], ids: &[ShapeId]) {
        let work = Box::pin(GridSnapshot::new(shapes, ids));
        self.build = Some(Build { work: Mutex::new(work), edited: Vec::new() });
        self.paid = 0;
        self.round = self.round.saturating_add(1);
    }

    /// Does a slice of any grid that has been begun, and returns the grid if that finishes it.
    pub fn advance(&mut self) -> Option<GridSnapshot> {
        let work = self.build.as_mut()?.work.get_mut().unwrap_or_else(PoisonError::into_inner);
        let outcome = progress::resume(work.as_mut())?;
        let Build { edited, .. } = self.build.take()?;
        let mut grid = outcome?;
        for region in edited {
            grid.mark_stale(region);
            if grid.is_worn_out() {
                return None;
            }
        }
        Some(grid)
    }
}

/// A grid that is not finished cannot be copied, so the clone begins its own when it has paid.
impl Clone for Renewal {
    fn clone(&self) -> Self {
        Self { pays_from: self.pays_from.clone(), build: None, ..*self }
    }
}

impl fmt::Debug for Build {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Build").field("edited", &self.edited).finish_non_exhaustive()
    }
}

//! A click answered from the grid: P's own cell gives the cover, and those round it the outlines.

use smallvec::SmallVec;

use super::layout::CellRange;
use super::{Cell, EdgeRun, GridIndex};
use crate::geometry::{Bounds, Closest, Distance, Point};
use crate::graph::{PartIndex, WindingCount};
use crate::index::bounds_f32::BoundsF32;
use crate::index::click::PartObserver;
use crate::index::{Click, Found, OutlineCandidate, PartInReach};

// The grid gives way to the trees past either of these limits, since they then look at less.
const MAX_RUNS_IN_CELL: usize = 160;
const MAX_RUNS_IN_REACH: usize = 48;

/// The runs of edges that may be in reach of a click, kept without allocating.
type NearbyRuns<'a> = SmallVec<[&'a EdgeRun; MAX_RUNS_IN_REACH]>;

/// The grid declines a click, because it is stale there, or too coarse, or too fine for the radius.
pub(in crate::index) struct Declined;

/// The result of searching a cell for the cover.
struct CoverSearch {
    /// The topmost shape that has P strictly inside.
    cover: Option<usize>,
    /// Whether P may be exactly on a part of the cover, or of a shape above it.
    may_be_on_a_part: bool,
}

impl GridIndex {
    /// [`IndexedShapes::find_candidates`](crate::index::IndexedShapes::find_candidates) by the grid.
    ///
    /// The `cells` are those in reach of the click. If it declines, it has offered nothing.
    /// `has_challengers` says that shapes which are not in the grid may be in reach too.
    #[inline]
    pub(super) fn find_candidates(
        &self,
        click: Click,
        cells: CellRange,
        has_challengers: bool,
        observe: &mut impl PartObserver,
        offer: &mut impl FnMut(OutlineCandidate),
    ) -> Result<Found, Declined> {
        // Answer at once if the click reaches into one or two columns and finds no edges there, as most do.
        let [left, right] = [cells.min.column, cells.max.column];
        let is_clear = |column| self.runs_in_column(column, cells).is_empty();
        if (right - left <= 1) & is_clear(left) & is_clear(right) {
            return Ok(Found::Cover(self.cell(cells.min).covering_shape));
        }
        let cell_of_p = self.cell(self.layout.cell_at(click.p));
        if cell_of_p.runs.len() > MAX_RUNS_IN_CELL {
            return Err(Declined);
        }

        // With no radius, search for the cover first, which usually shows that nothing is in reach.
        let mut known_cover = None;
        if click.radius == 0.0 {
            let found = self.find_cover(cell_of_p, click.p, observe);
            if !found.may_be_on_a_part {
                return Ok(Found::Cover(found.cover));
            }
            known_cover = Some(found.cover);
        }

        let mut nearby = NearbyRuns::new();
        self.gather_runs(&mut nearby, cells, click.window(), cell_of_p.covering_shape)?;
        if !has_challengers && let Some(shape) = unopposed_shape(&nearby, cell_of_p) {
            if self.has_part_in_reach(&nearby, click, observe) {
                return Ok(Found::OnlyOutline(shape));
            }
            nearby.clear();
        }

        let cover =
            known_cover.unwrap_or_else(|| self.find_cover(cell_of_p, click.p, observe).cover);
        for runs in nearby.chunk_by(|a, b| a.shape() == b.shape()) {
            let shape = runs[0].shape();
            if Some(shape) >= cover
                && let Some(part) = self.nearest_part_in_reach(runs, click, observe)
            {
                offer(OutlineCandidate { shape, is_cover: Some(shape) == cover, part });
            }
        }
        Ok(Found::Cover(cover))
    }

    /// Lists once each, bottom shape first, the runs in `cells` whose boxes overlap `window`.
    ///
    /// It leaves out the shapes beneath `covering_shape`, which are hidden.
    #[inline]
    fn gather_runs<'a>(
        &'a self,
        nearby: &mut NearbyRuns<'a>,
        cells: CellRange,
        window: Bounds,
        covering_shape: Option<usize>,
    ) -> Result<(), Declined> {
        let window = BoundsF32::query(window);
        for column in cells.columns() {
            for run in self.runs_in_column(column, cells) {
                if run.bounds.overlaps(window) & (Some(run.shape()) >= covering_shape)
                    && !nearby.iter().any(|known| known.is_same_as(run))
                {
                    if nearby.len() == MAX_RUNS_IN_REACH {
                        return Err(Declined);
                    }
                    nearby.push(run);
                }
            }
        }
        nearby.sort_unstable_by_key(|run| run.shape());
        Ok(())
    }

    /// Tests the shapes in `cell` from the topmost down, until one has `p` inside.
    #[inline]
    fn find_cover(&self, cell: Cell<'_>, p: Point, observe: &mut impl PartObserver) -> CoverSearch {
        let mut may_be_on_a_part = false;
        for runs in cell.runs.chunk_by(|a, b| a.shape() == b.shape()) {
            let shape = runs[0].shape();
            if Some(shape) <= cell.covering_shape {
                break;
            }
            match self.winding_round(runs, p, observe) {
                None => may_be_on_a_part = true,
                // Skip a winding of 0 without fetching the fill rule, since no rule has that inside.
                Some(0) => {}
                Some(winding) => {
                    if WindingCount::of_rings(winding).is_inside(self.fills[shape]) {
                        return CoverSearch { cover: Some(shape), may_be_on_a_part };
                    }
                }
            }
        }
        CoverSearch { cover: cell.covering_shape, may_be_on_a_part }
    }

    /// The winding number round `p` of the shape whose `runs` in P's cell these are.
    ///
    /// `None` means that `p` is not inside but may be on a part, so the distance test must run.
    #[inline]
    fn winding_round(
        &self,
        runs: &[EdgeRun],
        p: Point,
        observe: &mut impl PartObserver,
    ) -> Option<i64> {
        let mut winding = runs.iter().map(|run| run.unlisted_winding(&self.vertices, p.x)).sum();
        if winding == 0 && runs.iter().all(EdgeRun::is_stroke) {
            return None;
        }
        let ray = BoundsF32::query(Bounds::ray_down_from(p));
        for run in runs.iter().filter(|run| run.bounds.overlaps(ray)) {
            for (part, segment) in run.segments(&self.vertices) {
                observe(run.shape(), part);
                winding += run.direction() * segment.winding_round(p)?;
            }
        }
        Some(winding)
    }

    /// Whether any part of `runs` is in reach. It stops at the first that is.
    #[inline]
    fn has_part_in_reach(
        &self,
        runs: &[&EdgeRun],
        click: Click,
        observe: &mut impl PartObserver,
    ) -> bool {
        let mut is_found = false;
        self.visit_parts_in_reach(runs, click, observe, |_, _| {
            is_found = true;
            false
        });
        is_found
    }

    /// The nearest part of `runs`, if it is in reach. Of equals, it is the first in its shape.
    #[inline]
    fn nearest_part_in_reach(
        &self,
        runs: &[&EdgeRun],
        click: Click,
        observe: &mut impl PartObserver,
    ) -> Option<PartInReach> {
        let mut closest = Closest::default();
        self.visit_parts_in_reach(runs, click, observe, |index, part| {
            closest.offer((index, part.is_stroke), part.distance);
            true
        });
        let ((_, is_stroke), distance) = closest.winner()?;
        Some(PartInReach { distance, width: 0.0, is_stroke })
    }

    /// Calls `visit` with each part of `runs` that is in reach, for as long as it returns true.
    #[inline]
    fn visit_parts_in_reach(
        &self,
        runs: &[&EdgeRun],
        click: Click,
        observe: &mut impl PartObserver,
        mut visit: impl FnMut(PartIndex, PartInReach) -> bool,
    ) {
        let window = click.window();
        for run in runs {
            for (index, segment) in run.segments(&self.vertices) {
                observe(run.shape(), index);
                if segment.bounds().overlaps(window)
                    && let distance = Distance::new(segment, click.p)
                    && distance.is_within(click.radius)
                    && !visit(
                        index,
                        PartInReach { distance, width: 0.0, is_stroke: run.is_stroke() },
                    )
                {
                    return;
                }
            }
        }
    }
}

/// The shape that all of the `nearby` runs belong to, if no shape above it could cover P.
///
/// Such a shape has no rival, so any part of it that is in reach settles the pick.
#[inline]
fn unopposed_shape(nearby: &[&EdgeRun], cell_of_p: Cell<'_>) -> Option<usize> {
    let (lowest, highest) = (nearby.first()?.shape(), nearby.last()?.shape());
    let is_topmost = cell_of_p.runs.first().is_none_or(|run| run.shape() <= highest);
    (lowest == highest && is_topmost).then_some(highest)
}

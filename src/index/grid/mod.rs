//! A uniform grid over a scene, in which each cell knows enough to answer for any point in it.

mod layout;
mod pace;
mod renewal;
mod run;
mod search;
mod snapshot;
mod sweep;

use super::Indexed;
use super::bounds_f32::BoundsF32;
use crate::geometry::Point;
use crate::graph::Fill;
use layout::{CellCoord, CellRange, GridLayout};
use pace::Pace;
pub(super) use renewal::Renewal;
use run::EdgeRun;
pub(super) use snapshot::GridSnapshot;

/// The cells that a grid is tried with at first, even for a few parts, so that most are empty.
const MIN_CELLS: usize = 4000;
/// The memory that a grid may take, for each cell that it is tried with at first.
const MAX_BYTES_PER_CELL: usize = 40;
/// How many sizes are tried, each with ¾ of the cells of the last. In a large scene the coarsest has
/// about 24 parts to a cell, and any coarser would be too crowded to answer.
const SIZES_TRIED: usize = 12;

/// A grid whose cells list the edges that touch them, and sum up those that pass below.
#[derive(Debug)]
struct GridIndex {
    layout: GridLayout,
    /// One for each cell, and one more to end the last cell's runs.
    headers: Vec<CellHeader>,
    /// The runs of each cell in turn.
    runs: Vec<EdgeRun>,
    /// A copy of each run's vertices. To reach them through the shapes takes three more cache misses.
    vertices: Vec<Point>,
    /// The fill rule of each shape, by the position that it had.
    fills: Vec<Fill>,
}

/// What is stored for each cell, packed into 8 bytes.
#[derive(Clone, Copy, Debug, Default)]
struct CellHeader {
    first_run: u32,
    /// One more than the position of [`Cell::covering_shape`], or 0 for none.
    covering_shape: u32,
}

/// The contents of one cell.
#[derive(Clone, Copy)]
struct Cell<'a> {
    /// The runs that may touch the cell, by shape from the topmost down.
    runs: &'a [EdgeRun],
    /// The topmost shape that has the whole cell inside it, and no run here.
    covering_shape: Option<usize>,
}

impl GridIndex {
    /// The finest grid that fits in its share of memory, unless no grid would help.
    ///
    /// It leaves out the thick shapes, whose ink could reach any number of cells.
    async fn new(shapes: Vec<impl Indexed>, pace: &mut Pace) -> Option<Self> {
        let (mut part_count, mut has_filled_web) = (0, false);
        let mut fills = Vec::with_capacity(shapes.len());
        pace.for_each(shapes.iter(), |shape| {
            fills.push(shape.fill());
            if !shape.is_thick() {
                let graph = shape.index().graph();
                part_count += graph.part_count();
                has_filled_web |= graph.can_have_inside(shape.fill()) && graph.has_webs();
            }
            Pace::FETCH
        })
        .await;
        // Give up if there is a filled web: whether it holds P is no sum that cells could share.
        if part_count == 0 || has_filled_web {
            pace.drop_each(shapes).await;
            return None;
        }

        let (runs, vertices) = cut_into_runs(shapes, part_count, pace).await;
        let layout = finest_layout(&runs, &vertices, part_count, pace).await?;
        let (headers, runs) = list_in_cells(&layout, &runs, &vertices, pace).await;
        let mut grid = Self { layout, headers, runs, vertices, fills };
        grid.sweep_columns(pace).await;
        Some(grid)
    }

    /// The runs of all the `cells` that are in one `column`. They are stored one cell after another.
    #[inline]
    fn runs_in_column(&self, column: u32, cells: CellRange) -> &[EdgeRun] {
        let [bottom, top] = [cells.min.row, cells.max.row]
            .map(|row| self.layout.index_of(CellCoord { column, row }));
        &self.runs
            [self.headers[bottom].first_run as usize..self.headers[top + 1].first_run as usize]
    }

    /// What the grid stores for the cell at `coord`.
    #[inline]
    fn cell(&self, coord: CellCoord) -> Cell<'_> {
        let index = self.layout.index_of(coord);
        let [header, next] = [self.headers[index], self.headers[index + 1]];
        Cell {
            runs: &self.runs[header.first_run as usize..next.first_run as usize],
            covering_shape: (header.covering_shape as usize).checked_sub(1),
        }
    }
}

/// The runs of the thin `shapes`, which have `part_count` parts, from the topmost down, and their vertices.
async fn cut_into_runs(
    shapes: Vec<impl Indexed>,
    part_count: usize,
    pace: &mut Pace,
) -> (Vec<EdgeRun>, Vec<Point>) {
    let max_edges = EdgeRun::max_edges(part_count);
    // Make room beforehand for as many runs as is usual, since to move a long list would stall.
    let run_count = part_count / max_edges + shapes.len();
    let (mut runs, mut vertices) =
        (Vec::with_capacity(run_count), Vec::with_capacity(part_count + run_count));
    // Let go of each shape once it is cut, since an edit must copy a shape that is shared.
    for (position, shape) in shapes.into_iter().enumerate().rev() {
        if shape.is_thick() {
            pace.drop_each([shape]).await;
            continue;
        }
        pace.for_each(EdgeRun::parts_of_each(&shape, max_edges), |parts| {
            runs.push(EdgeRun::new(position, &shape, parts, &mut vertices));
            Pace::FETCH
        })
        .await;
    }
    vertices.shrink_to_fit();
    (runs, vertices)
}

/// The layout with the most cells whose grid fits in its memory. The first try has a cell for each part.
async fn finest_layout(
    runs: &[EdgeRun],
    vertices: &[Point],
    part_count: usize,
    pace: &mut Pace,
) -> Option<GridLayout> {
    let mut bounds = BoundsF32::EMPTY;
    pace.for_each(runs.iter(), |run| {
        bounds = bounds.union(run.bounds);
        1
    })
    .await;
    let mut cell_count = part_count.max(MIN_CELLS);
    let max_bytes = cell_count * MAX_BYTES_PER_CELL;
    for _ in 0..SIZES_TRIED {
        let layout = GridLayout::new(bounds.to_f64(), cell_count)?;
        let mut bytes =
            layout.all_cells().count() * size_of::<CellHeader>() + size_of_val(vertices);
        pace.for_each(runs.iter(), |run| {
            if bytes > max_bytes {
                return 1;
            }
            let copies = run.cell_count(&layout, vertices);
            bytes += copies * size_of::<EdgeRun>();
            copies
        })
        .await;
        if bytes <= max_bytes {
            return Some(layout);
        }
        cell_count = cell_count * 3 / 4;
    }
    None
}

/// Copies each run into the cells that it touches. A counting sort keeps them in their order.
async fn list_in_cells(
    layout: &GridLayout,
    each_once: &[EdgeRun],
    vertices: &[Point],
    pace: &mut Pace,
) -> (Vec<CellHeader>, Vec<EdgeRun>) {
    let mut headers: Vec<CellHeader> = pace.blank_list(layout.all_cells().count() + 1).await;
    pace.for_each(each_once.iter(), |run| {
        Pace::WRITE * run.visit_cells(layout, vertices, |cell| headers[cell].first_run += 1)
    })
    .await;
    // Turn each cell's count into the end of its runs. Filling them in then moves it back to their start.
    let mut total = 0;
    pace.for_each(headers.iter_mut(), |header| {
        total += header.first_run;
        header.first_run = total;
        1
    })
    .await;
    let mut runs = pace.blank_list(total as usize).await;
    pace.for_each(each_once.iter().rev(), |run| {
        Pace::WRITE
            * run.visit_cells(layout, vertices, |cell| {
                headers[cell].first_run -= 1;
                runs[headers[cell].first_run as usize] = *run;
            })
    })
    .await;
    (headers, runs)
}

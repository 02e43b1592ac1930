//! A uniform grid over a large scene, in which each cell knows enough to answer for any point in it.

mod layout;
mod run;
mod search;
mod snapshot;
mod sweep;

use super::Indexed;
use crate::geometry::{Bounds, Point};
use crate::graph::Fill;
use layout::{CellCoord, GridLayout};
use run::EdgeRun;
pub(super) use snapshot::GridSnapshot;

/// A scene with fewer parts than this gets no grid, since the trees are as quick.
const MIN_PARTS: usize = 100;
/// The memory that a grid may take.
const MAX_BYTES_PER_PART: usize = 40;
/// How many sizes are tried, each with ¾ of the cells of the last. The coarsest has about 24 parts
/// to a cell, and any coarser would be too crowded to answer.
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
    /// The fill rule of each shape.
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
    /// The runs whose boxes touch the cell, by shape from the topmost down.
    runs: &'a [EdgeRun],
    /// The topmost shape that has the whole cell inside it, and no run here.
    covering_shape: Option<usize>,
}

impl GridIndex {
    /// The finest grid that fits in its share of memory, unless no grid would help.
    ///
    /// It leaves out the thick shapes, whose ink could reach any number of cells.
    pub fn new(shapes: &[impl Indexed]) -> Option<Self> {
        let thin = || shapes.iter().enumerate().filter(|(_, shape)| !shape.is_thick());
        let part_count = thin().map(|(_, shape)| shape.index().graph().part_count()).sum();
        // Look for a filled web, which rules out a grid: whether it holds P is no sum that cells could share.
        let has_filled_web = thin().any(|(_, shape)| {
            let graph = shape.index().graph();
            graph.has_webs() && graph.can_have_inside(shape.fill())
        });
        if part_count < MIN_PARTS || has_filled_web {
            return None;
        }
        let (mut runs, mut vertices) = (Vec::new(), Vec::new());
        for (position, shape) in thin().rev() {
            EdgeRun::cut_shape(position, shape, &mut runs, &mut vertices);
        }
        vertices.shrink_to_fit();

        let layout = finest_layout(&runs, &vertices, part_count)?;
        let fills = shapes.iter().map(Indexed::fill).collect();
        let mut grid = Self::with_runs_in_cells(layout, &runs, vertices, fills);
        grid.sweep_columns();
        Some(grid)
    }

    /// Copies each run into the cells that it touches. A counting sort keeps them in their order.
    fn with_runs_in_cells(
        layout: GridLayout,
        all: &[EdgeRun],
        vertices: Vec<Point>,
        fills: Vec<Fill>,
    ) -> Self {
        let cells_of = |run: &EdgeRun| {
            layout.cells_over(run.bounds.to_f64()).iter().map(|cell| layout.index_of(cell))
        };
        let mut headers = vec![CellHeader::default(); layout.all_cells().count() + 1];
        for run in all {
            for cell in cells_of(run) {
                headers[cell].first_run += 1;
            }
        }
        // Turn each cell's count into the end of its runs. Filling them in then moves it back to their start.
        let mut total = 0;
        for header in &mut headers {
            total += header.first_run;
            header.first_run = total;
        }
        let mut runs = vec![EdgeRun::default(); total as usize];
        for run in all.iter().rev() {
            for cell in cells_of(run) {
                headers[cell].first_run -= 1;
                runs[headers[cell].first_run as usize] = *run;
            }
        }
        Self { layout, headers, runs, vertices, fills }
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

/// The layout with the most cells, up to one a part, whose grid is within [`MAX_BYTES_PER_PART`].
fn finest_layout(runs: &[EdgeRun], vertices: &[Point], part_count: usize) -> Option<GridLayout> {
    let boxes = || runs.iter().map(|run| run.bounds.to_f64());
    let bytes = |layout: &GridLayout| {
        let copies: usize = boxes().map(|bounds| layout.cells_over(bounds).count()).sum();
        layout.all_cells().count() * size_of::<CellHeader>()
            + copies * size_of::<EdgeRun>()
            + size_of_val(vertices)
    };
    let bounds = boxes().reduce(Bounds::union)?;
    let mut cell_count = part_count;
    for _ in 0..SIZES_TRIED {
        if let Some(layout) = GridLayout::new(bounds, cell_count)
            && bytes(&layout) <= part_count * MAX_BYTES_PER_PART
        {
            return Some(layout);
        }
        cell_count = cell_count * 3 / 4;
    }
    None
}

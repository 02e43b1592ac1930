//! What the edges below a cell add to the winding of a point in it.
//!
//! A run that is wholly below P adds 1 if its start is left of P, and takes 1 away if its end is.
//! For an end in another column, that is the same all over the cell, and goes into the *base
//! winding*. An end in the cell's own column is shared with the ring's next run. If that is below
//! the cell too, they cancel. If not, it is listed in the cell, and is marked to answer for that end.

use std::collections::BTreeSet;

use super::{CellCoord, EdgeRun, GridIndex, GridLayout, Pace};
use crate::geometry::Point;
use crate::graph::WindingCount;

impl GridIndex {
    /// Goes up each column, and notes in each cell the base windings and the covering shape.
    pub(super) async fn sweep_columns(&mut self, pace: &mut Pace) {
        let Self { layout, headers, runs, vertices, fills } = self;
        // Reuse these for every column, since each ring that enters a column leaves it and they end at zero.
        let mut base_windings = vec![0_i64; fills.len()];
        let mut inside_by_base = BTreeSet::new();

        pace.for_each(layout.all_cells().iter().enumerate(), |(index, cell)| {
            let [from, to] = [index, index + 1].map(|cell| headers[cell].first_run as usize);
            let listed = &mut runs[from..to];
            let is_listed =
                |shape: usize| listed.binary_search_by(|run| shape.cmp(&run.shape())).is_ok();
            let covering = inside_by_base.iter().rev().find(|&&shape| !is_listed(shape));
            headers[index].covering_shape = covering.map_or(0, |&shape| shape as u32 + 1);

            for of_shape in listed.chunk_by_mut(|a, b| a.shape() == b.shape()) {
                let shape = of_shape[0].shape();
                let before = base_windings[shape];
                of_shape[0].base_winding = before as i32;
                for run in of_shape {
                    base_windings[shape] += sweep_past(run, vertices, layout, cell);
                }
                let [was_inside, is_inside] = [before, base_windings[shape]]
                    .map(|base| WindingCount::of_rings(base).is_inside(fills[shape]));
                if is_inside && !was_inside {
                    inside_by_base.insert(shape);
                } else if was_inside && !is_inside {
                    inside_by_base.remove(&shape);
                }
            }
            1 + Pace::WRITE * (to - from)
        })
        .await;
    }
}

/// Marks the run's ends that are below `cell`, and returns what it adds to the base winding above.
///
/// The result is 0 except in the column's highest cell that lists the run.
fn sweep_past(run: &mut EdgeRun, vertices: &[Point], layout: &GridLayout, cell: CellCoord) -> i64 {
    if run.is_stroke() {
        return 0;
    }
    let ends = run.ends(vertices).map(|end| layout.cell_at(end));
    run.ends_below = ends.map(|end| end.column == cell.column && end.row < cell.row);
    let [start, end] = ends.map(|end| i64::from(end.column < cell.column));
    if run.is_highest_in(cell, layout, vertices) { run.direction() * (start - end) } else { 0 }
}

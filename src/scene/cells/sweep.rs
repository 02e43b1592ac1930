//! What the edges below a cell add to the winding of a point in it.
//!
//! A run that is wholly below P adds 1 if its start is left of P, and takes 1 away if its end is.
//! For an end in another column, that is the same all over the cell, and goes into the *base*.
//! An end in the cell's own column is shared with the ring's next run. If that is below the cell
//! too, they cancel. If not, it is listed in the cell, and is marked to answer for that end.

use std::collections::BTreeSet;

use super::{Cells, Run};
use crate::geometry::{Lattice, Point, Square};
use crate::scene::Shape;

impl Cells {
    /// Goes up each column, and notes in each cell what has been passed on the way.
    pub(super) fn sweep(&mut self, shapes: &[Shape]) {
        let Self { lattice, heads, runs, corners } = self;
        // Every ring that enters a column leaves it, so at its top these are back at nothing.
        let mut bases = vec![0_i64; shapes.len()];
        let mut covering = BTreeSet::new();

        for (number, square) in lattice.whole().squares().enumerate() {
            let [from, to] = [number, number + 1].map(|it| heads[it].first_run as usize);
            let here = &mut runs[from..to];
            let is_listed =
                |shape: usize| here.binary_search_by(|run| shape.cmp(&run.shape())).is_ok();
            let floor = covering.iter().rev().find(|&&shape| !is_listed(shape));
            heads[number].floor = floor.map_or(0, |&shape| shape as u32 + 1);

            for group in here.chunk_by_mut(|a, b| a.shape() == b.shape()) {
                let index = group[0].shape();
                let (shape, before) = (&shapes[index], bases[index]);
                group[0].base = before as i32;
                bases[index] +=
                    group.iter_mut().map(|it| pass(it, corners, lattice, square)).sum::<i64>();
                match [before, bases[index]].map(|base| shape.fill().is_inside(base, 0)) {
                    [false, true] => _ = covering.insert(index),
                    [true, false] => _ = covering.remove(&index),
                    _ => {}
                }
            }
        }
    }
}

/// Marks the ends that are below `here`, and returns what the run adds to the bases above it.
fn pass(run: &mut Run, corners: &[Point], lattice: &Lattice, here: Square) -> i64 {
    if run.is_stroke() {
        return 0;
    }
    let ends = run.ends(corners).map(|end| lattice.square(end));
    run.ends_below = ends.map(|end| end.column == here.column && end.row < here.row);
    let [start, end] = ends.map(|end| i64::from(end.column < here.column));
    let is_passed = lattice.square(run.rough_box.bounds().max).row == here.row;
    if is_passed { run.sense() * (start - end) } else { 0 }
}

//! The pick from the grid: P's own cell gives the cover, and the cells round it what is in reach.

use smallvec::SmallVec;

use super::Look;
use super::choice::{Choice, Hit, Reach};
use super::nearest::Best;
use crate::geometry::{Bounds, Distance, Point, RoughBox};
use crate::scene::{Cell, Cells, Run, Shape};

/// With more cells round P than this, or more runs in one or in reach, the trees do better.
const MAX_CELLS: usize = 25;
const MAX_RUNS: usize = 48;

/// The grid is too coarse here, or too fine for the radius.
pub(super) struct Crowded;

#[inline]
pub(super) fn pick(
    cells: &Cells,
    shapes: &[Shape],
    (p, radius): (Point, f64),
    look: &mut impl Look,
) -> Result<Option<Hit>, Crowded> {
    let window = Bounds::in_reach(p, radius);
    let patch = cells.lattice.patch(window);
    if patch.min == patch.max
        && let Cell { runs: [], floor } = cells.get(patch.min)
    {
        return Ok(Choice::above(floor).hit());
    }
    let home = cells.get(cells.lattice.square(p));
    if patch.count() > MAX_CELLS || home.runs.len() > MAX_RUNS {
        return Err(Crowded);
    }
    let (cover, may_touch) = cover(cells, shapes, home, p, look);
    let mut choice = Choice::above(cover);
    if radius == 0.0 && !may_touch {
        return Ok(choice.hit());
    }

    let mut near = SmallVec::<[&Run; MAX_RUNS]>::new();
    let rough_window = RoughBox::window(window);
    for square in patch.squares() {
        for run in cells.get(square).runs.iter().take_while(|run| choice.can_see(run.shape())) {
            if run.rough_box.overlaps(rough_window) && !near.iter().any(|it| it.is(run)) {
                if near.len() == MAX_RUNS {
                    return Err(Crowded);
                }
                near.push(run);
            }
        }
    }
    near.sort_unstable_by_key(|run| run.shape());
    for runs in near.chunk_by(|a, b| a.shape() == b.shape()) {
        let has_rivals = runs.len() < near.len();
        choice.offer(runs[0].shape(), reach(cells, runs, (p, radius), has_rivals, look));
    }
    Ok(choice.hit())
}

/// The topmost shape that has `p` inside, and whether `p` may be on that or one above it.
#[inline]
fn cover(
    cells: &Cells,
    shapes: &[Shape],
    Cell { runs, floor }: Cell<'_>,
    p: Point,
    look: &mut impl Look,
) -> (Option<usize>, bool) {
    let mut may_touch = false;
    let groups = runs.chunk_by(|a, b| a.shape() == b.shape());
    for runs in groups.take_while(|runs| Some(runs[0].shape()) > floor) {
        let index = runs[0].shape();
        match winding(cells, runs, p, look) {
            None => may_touch = true,
            Some(0) => {}
            Some(sum) if shapes[index].fill().is_inside(sum, 0) => return (Some(index), may_touch),
            Some(_) => {}
        }
    }
    (floor, may_touch)
}

/// The winding round `p` of the shape whose `runs` these are.
///
/// There is none if `p` is on one of them, nor is one sought for mere strokes.
#[inline]
fn winding(cells: &Cells, runs: &[Run], p: Point, look: &mut impl Look) -> Option<i64> {
    let mut sum = runs.iter().map(|run| cells.unlisted_winding(run, p.x)).sum();
    if sum == 0 && runs.iter().all(Run::is_stroke) {
        return None;
    }
    let ray = RoughBox::window(Bounds::ray_down_from(p));
    for run in runs.iter().filter(|run| run.rough_box.overlaps(ray)) {
        for (item, segment) in cells.segments(run) {
            look(run.shape(), item);
            sum += run.sense() * segment.winding_round(p)?;
        }
    }
    Some(sum)
}

/// The nearest part in reach among one shape's `runs`. With no rivals, any in reach will do.
#[inline]
fn reach(
    cells: &Cells,
    runs: &[&Run],
    (p, radius): (Point, f64),
    has_rivals: bool,
    look: &mut impl Look,
) -> Option<Reach> {
    let (window, mut best) = (Bounds::in_reach(p, radius), Best::default());
    for run in runs {
        for (item, segment) in cells.segments(run) {
            look(run.shape(), item);
            if segment.bounds().overlaps(window)
                && let distance = Distance::new(segment, p)
                && distance.is_within(radius)
            {
                if !has_rivals {
                    return Some(Reach { distance, is_stroke: run.is_stroke() });
                }
                best.offer((item, run.is_stroke()), distance);
            }
        }
    }
    best.0.map(|((_, is_stroke), distance)| Reach { distance, is_stroke })
}

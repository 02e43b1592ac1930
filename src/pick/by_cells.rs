//! The pick from the grid: P's own cell gives the cover, and the cells round it what is in reach.

use smallvec::SmallVec;

use super::Look;
use super::choice::{Choice, Hit, Reach};
use super::nearest::Best;
use crate::geometry::{Bounds, Distance, Patch, Point, RoughBox};
use crate::scene::{Cell, Cells, Run, Shape};

// With more cells round P than this, more runs in its own, or more in reach, the trees do better.
const MAX_CELLS: usize = 25;
const MAX_LISTED: usize = 160;
const MAX_RUNS: usize = 48;

type Runs<'a> = SmallVec<[&'a Run; MAX_RUNS]>;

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
    if patch.count() > MAX_CELLS || home.runs.len() > MAX_LISTED {
        return Err(Crowded);
    }
    // With no radius, the search for the cover usually settles what is in reach as well.
    let found = (radius == 0.0).then(|| cover(cells, shapes, home, p, look));
    if let Some((cover, false)) = found {
        return Ok(Choice::above(cover).hit());
    }

    let mut near = Runs::new();
    gather(&mut near, cells, (patch, window), home.floor)?;
    // A shape with no rival in reach, and none that could cover it, wins by any part in reach.
    if let (Some(lowest), Some(highest)) = (near.first(), near.last())
        && lowest.shape() == highest.shape()
        && home.runs.first().is_none_or(|topmost| topmost.shape() <= highest.shape())
    {
        if any_in_reach(cells, &near, (p, radius), look, |_, _, _| true) {
            return Ok(Some(Hit::outline(highest.shape())));
        }
        near.clear();
    }
    let mut choice = Choice::above(found.unwrap_or_else(|| cover(cells, shapes, home, p, look)).0);
    for runs in near.chunk_by(|a, b| a.shape() == b.shape()) {
        if choice.can_see(runs[0].shape()) {
            let mut best = Best::default();
            any_in_reach(cells, runs, (p, radius), look, |run, item, distance| {
                best.offer((item, run.is_stroke()), distance);
                false
            });
            let reach = best.0.map(|((_, is_stroke), distance)| Reach { distance, is_stroke });
            choice.offer(runs[0].shape(), reach);
        }
    }
    Ok(choice.hit())
}

/// Lists, by shape, the runs from `floor` up whose boxes meet `window`.
#[inline]
fn gather<'a>(
    near: &mut Runs<'a>,
    cells: &'a Cells,
    (patch, window): (Patch, Bounds),
    floor: Option<usize>,
) -> Result<(), Crowded> {
    let window = RoughBox::window(window);
    for square in patch.squares() {
        for run in cells.get(square).runs.iter().take_while(|run| Some(run.shape()) >= floor) {
            if run.rough_box.overlaps(window) && !near.iter().any(|it| it.is(run)) {
                if near.len() == MAX_RUNS {
                    return Err(Crowded);
                }
                near.push(run);
            }
        }
    }
    near.sort_unstable_by_key(|run| run.shape());
    Ok(())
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

/// Whether `is_enough` for any part of `runs` in reach. It is told the run, the item and how far.
#[inline]
fn any_in_reach(
    cells: &Cells,
    runs: &[&Run],
    (p, radius): (Point, f64),
    look: &mut impl Look,
    mut is_enough: impl FnMut(&Run, usize, Distance) -> bool,
) -> bool {
    let window = Bounds::in_reach(p, radius);
    for run in runs {
        for (item, segment) in cells.segments(run) {
            look(run.shape(), item);
            if segment.bounds().overlaps(window)
                && let distance = Distance::new(segment, p)
                && distance.is_within(radius)
                && is_enough(run, item, distance)
            {
                return true;
            }
        }
    }
    false
}

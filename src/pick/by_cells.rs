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
    let groups = home.runs.chunk_by(|a, b| a.shape() == b.shape());
    let cover = groups.take_while(|runs| Some(runs[0].shape()) > home.floor).find(|runs| {
        let fill = || shapes[runs[0].shape()].fill();
        winding(cells, runs, p, look).is_some_and(|sum| sum != 0 && fill().is_inside(sum, 0))
    });
    let mut choice = Choice::above(cover.map(|runs| runs[0].shape()).or(home.floor));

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
    // With no rival, it does not matter which of a shape's parts in reach is the nearest.
    let is_alone = near.first().map(|run| run.shape()) == near.last().map(|run| run.shape());
    for runs in near.chunk_by(|a, b| a.shape() == b.shape()) {
        let (index, mut best) = (runs[0].shape(), Best::default());
        'measuring: for run in runs {
            for (item, segment) in cells.segments(run) {
                look(index, item);
                if segment.bounds().overlaps(window)
                    && let distance = Distance::new(segment, p)
                    && distance.is_within(radius)
                {
                    best.offer((item, run.is_stroke()), distance);
                    if is_alone {
                        break 'measuring;
                    }
                }
            }
        }
        choice.offer(index, best.0.map(|((_, is_stroke), distance)| Reach { distance, is_stroke }));
    }
    Ok(choice.hit())
}

/// The winding round `p` of the shape whose `runs` these are, unless `p` is on one of them.
#[inline]
fn winding(cells: &Cells, runs: &[Run], p: Point, look: &mut impl Look) -> Option<i64> {
    let mut sum = runs.iter().map(|run| cells.unlisted_winding(run, p.x)).sum();
    if sum == 0 && runs.iter().all(Run::is_stroke) {
        return Some(0);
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

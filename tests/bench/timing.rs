//! Timing several ways to answer the same points.

use std::hint::black_box;
use std::time::Instant;

use hitlab::Point;

pub const ROUNDS: usize = 5;

/// The least of each of the times that `round` gives. The rivals take turns, so a busy spell slows all.
pub fn best_of_rounds<const N: usize>(mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..ROUNDS {
        for (best, time) in best.iter_mut().zip(round()) {
            *best = best.min(time);
        }
    }
    best
}

/// Nanoseconds for each of `items`, to do `work` on it.
pub fn time_each<I, T>(
    items: impl ExactSizeIterator<Item = I>,
    mut work: impl FnMut(I) -> T,
) -> f64 {
    let (count, started) = (items.len(), Instant::now());
    items.for_each(|item| _ = black_box(work(black_box(item))));
    started.elapsed().as_secs_f64() * 1e9 / count as f64
}

/// Nanoseconds for a point in a second pass, since the first finds the caches full of another's data.
pub fn time_picks<T>(points: &[Point], answer: impl Fn(Point) -> T) -> f64 {
    time_each(points.iter().copied(), &answer);
    time_each(points.iter().copied(), &answer)
}

//! The pick beside geo with rstar and geo with parry2d, on the same points.

use hitlab::{HitKind, Point, Scene, pick};

use crate::peer::{Areas, Form, Outlines};
use crate::segments::{Parry, Rstar};
use crate::timing::{best_of_rounds, time_picks};
use crate::workloads;

pub const COLUMNS: &[&str] =
    &["Points", "Radius", "hitlab, ns", "With rstar, ns", "With parry2d, ns", "Ratio"];

/// A row for each kind of point and each radius, if the peers can hold the scene.
pub fn rows(scene: &Scene) -> Vec<Vec<String>> {
    if workloads::has_junctions(scene)
        || workloads::is_scattered(scene)
        || workloads::is_small(scene)
        || workloads::has_ink(scene)
    {
        return Vec::new();
    }
    let forms = [Form::IntervalTree, Form::Monotone].map(|form| Areas::new(scene, form));
    let (rstar, parry) = (Outlines::<Rstar>::new(scene), Outlines::<Parry>::new(scene));

    let mut rows = Vec::new();
    for (kind, points) in workloads::both_kinds_of_point(scene) {
        for (size, radius) in [("0", 0.0), ("one edge", workloads::typical_length(scene))] {
            let ours = |p| pick(scene, p, radius).map(|hit| (hit.shape(), hit.kind()));
            // The monotone form is promised only for valid polygons, and real maps have others.
            assert_same(&points, ours, |p| rstar.pick(&forms[0], p, radius));
            assert_same(&points, ours, |p| parry.pick(&forms[0], p, radius));

            let time_with_parry = |areas| time_picks(&points, |p| parry.pick(areas, p, radius));
            let is_first_faster = time_with_parry(&forms[0]) < time_with_parry(&forms[1]);
            let areas = &forms[usize::from(!is_first_faster)];
            let times = best_of_rounds(|| {
                let with_rstar = time_picks(&points, |p| rstar.pick(areas, p, radius));
                [time_picks(&points, ours), with_rstar, time_with_parry(areas)]
            });

            let mut row = vec![kind.to_owned(), size.to_owned()];
            row.extend(times.map(|time| format!("{time:.0}")));
            row.push(format!("{:.2}", times[1].min(times[2]) / times[0]));
            rows.push(row);
        }
    }
    rows
}

type Answer = Option<(usize, HitKind)>;

/// Panics unless both give the same answer at each of `points`.
fn assert_same(points: &[Point], ours: impl Fn(Point) -> Answer, theirs: impl Fn(Point) -> Answer) {
    for &p in points {
        assert_eq!(ours(p), theirs(p), "{p:?}");
    }
}

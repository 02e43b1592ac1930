//! Selecting from a whiteboard with a box, beside the editable peer, and with a lasso and a sweep.

use std::f64::consts::TAU;

use hitlab::{Point, Region, Scene, Vector, touching};

use crate::stroke_peer::{Stroke, StrokePeer};
use crate::timing::{best_of_rounds, time_picks};
use crate::workloads;

pub const COLUMNS: &[&str] =
    &["Strokes in a box", "Box, µs", "Peer, µs", "Box ÷ peer", "Lasso, µs", "Sweep, µs"];

/// How many edges the lasso has.
const LASSO_EDGES: u32 = 100;

/// One row, for regions that each cover about 1% of the board. Making the region is part of its time.
pub fn rows(scene: &Scene) -> Vec<Vec<String>> {
    if !workloads::is_all_strokes(scene) {
        return Vec::new();
    }
    let peer = StrokePeer::new(scene.shapes().iter().map(|shape| Stroke::new(shape.vertices())));
    let (centres, side) = (workloads::uniform(scene, 2000), workloads::width(scene) / 10.0);
    let half = Vector::new(side, side) * 0.5;
    let by_box =
        |centre: Point| touching(scene, &Region::rectangle(centre + -half, centre + half).unwrap());
    let by_peer = |centre: Point| peer.touching(centre + -half, centre + half);
    let by_lasso = |centre: Point| {
        let angles = (0..LASSO_EDGES).map(|step| TAU * f64::from(step) / f64::from(LASSO_EDGES));
        let ring =
            angles.map(|angle| centre + Vector::new(angle.cos(), angle.sin()) * (0.56 * side));
        touching(scene, &Region::lasso(ring).unwrap())
    };
    let by_sweep = |centre: Point| {
        touching(scene, &Region::sweep([centre + -half, centre + half], side / 2.0).unwrap())
    };

    let mut taken = 0;
    for &centre in &centres {
        let theirs: Vec<_> =
            by_peer(centre).into_iter().map(|number| scene.ids()[number]).collect();
        assert_eq!(by_box(centre), theirs, "{centre:?}");
        taken += theirs.len();
    }
    let [ours, theirs, lasso, sweep] = best_of_rounds(|| {
        [
            time_picks(&centres, by_box),
            time_picks(&centres, by_peer),
            time_picks(&centres, by_lasso),
            time_picks(&centres, by_sweep),
        ]
    });
    let micros = |time: f64| format!("{:.1}", time / 1e3);
    let count = (taken / centres.len()).to_string();
    vec![vec![
        count,
        micros(ours),
        micros(theirs),
        format!("{:.2}", ours / theirs),
        micros(lasso),
        micros(sweep),
    ]]
}

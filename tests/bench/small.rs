//! The pick on a small scene, beside a scan in plain floats.

use hitlab::{Scene, pick};

use crate::plain::Scan;
use crate::timing::{best_of_rounds, time_picks};
use crate::workloads;

pub const COLUMNS: &[&str] = &["Points", "hitlab, ns", "Plain scan, ns", "Ratio"];

pub fn rows(scene: &Scene) -> Vec<Vec<String>> {
    if !workloads::is_small(scene) {
        return Vec::new();
    }
    // This is 5 px, if the scene fills 800.
    let (scan, radius) = (Scan::new(scene), workloads::width(scene) / 160.0);
    let ours = |p| pick(scene, p, radius).map(|hit| (hit.shape(), hit.kind()));
    let rows = workloads::both_kinds_of_point(scene).map(|(kind, points)| {
        assert!(points.iter().all(|&p| ours(p) == scan.pick(p, radius)), "the answers differ");
        let [ours, plain] = best_of_rounds(|| {
            [time_picks(&points, ours), time_picks(&points, |p| scan.pick(p, radius))]
        });
        vec![
            kind.to_owned(),
            format!("{ours:.0}"),
            format!("{plain:.0}"),
            format!("{:.2}", plain / ours),
        ]
    });
    rows.into()
}

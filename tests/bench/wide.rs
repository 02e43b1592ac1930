//! What one very wide stroke does to the picks among many thin ones.

use hitlab::{Point, Scene, Shape, pick};

use crate::timing::{best_of_rounds, time_picks};
use crate::workloads;

pub const COLUMNS: &[&str] =
    &["The wide stroke", "Without it, ns", "With it, ns", "With ÷ without"];

/// A row for a stroke across the board that is a fifth as wide, beneath the others and on top.
pub fn rows(scene: &Scene) -> Vec<Vec<String>> {
    if !workloads::is_all_strokes(scene) {
        return Vec::new();
    }
    let (points, radius) =
        (workloads::near_edges(scene, 100_000), workloads::typical_length(scene));
    let side = workloads::width(scene);
    let ends = [Point::new(0.0, 0.0), Point::new(side, side)];
    let wide = Shape::path("wide", ends).unwrap().with_width(side / 5.0).unwrap();

    let row = |(place, position): (&str, usize)| {
        let mut shapes = scene.shapes().to_vec();
        shapes.insert(position, wide.clone());
        let with_it = Scene::new(shapes).unwrap();
        let [without, with] = best_of_rounds(|| {
            [scene, &with_it].map(|scene| time_picks(&points, |p| pick(scene, p, radius)))
        });
        vec![
            place.to_owned(),
            format!("{without:.0}"),
            format!("{with:.0}"),
            format!("{:.2}", with / without),
        ]
    };
    [("beneath", 0), ("on top", scene.shapes().len())].map(row).into()
}

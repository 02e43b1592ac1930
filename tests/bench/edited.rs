//! The pick on a scene that has been edited, beside the pick on the fresh scene.

use std::f64::consts::TAU;

use hitlab::{Point, Scene, Shape, Vector, pick};

use crate::timing::{best_of_rounds, time_picks};
use crate::workloads;

pub const COLUMNS: &[&str] = &["Points", "Fresh, ns", "Edited, ns", "With no grid, ns"];

pub fn rows(scene: &Scene) -> Vec<Vec<String>> {
    if workloads::has_junctions(scene)
        || workloads::has_ink(scene)
        || workloads::is_scattered(scene)
        || workloads::is_small(scene)
    {
        return Vec::new();
    }
    let scenes = [scene.clone(), edited(scene), without_grid(scene)];
    let radius = workloads::typical_length(scene);
    let rows = workloads::both_kinds_of_point(scene).map(|(kind, points)| {
        let times = best_of_rounds(|| {
            scenes.each_ref().map(|it| time_picks(&points, |p| pick(it, p, radius)))
        });
        [kind.to_owned()].into_iter().chain(times.map(|time| format!("{time:.0}"))).collect()
    });
    rows.into()
}

/// The scene with a vertex of its largest shape dragged by 1% of its width, and a disc of 5% added there.
fn edited(scene: &Scene) -> Scene {
    let (mut edited, width) = (scene.clone(), workloads::width(scene));
    let largest = scene.shapes().iter().max_by_key(|shape| shape.edges().len()).unwrap();
    let mut vertices = largest.vertices().to_vec();
    vertices[0] += Vector::new(0.006, 0.008) * width;
    let centre = vertices[vertices.len() / 2];
    let dragged = Shape::new(largest.name(), vertices, largest.edges().to_vec()).unwrap();
    edited
        .replace(scene.id_of(largest.name()).unwrap(), dragged.with_fill(largest.fill()))
        .unwrap();

    let on_circle = |step: u8| -> Point {
        centre + Vector::from((TAU * f64::from(step) / 100.0).sin_cos()) * (0.025 * width)
    };
    edited.push(Shape::ring("added", (0..100).map(on_circle)).unwrap()).unwrap();
    edited
}

/// The scene built one shape at a time. Its picks are as slow as edits can make them.
fn without_grid(scene: &Scene) -> Scene {
    let mut built = Scene::default();
    for shape in scene.shapes() {
        built.push(shape.clone()).unwrap();
    }
    built
}

//! The pick on a scene that has been edited, beside the pick on the fresh scene.

use std::f64::consts::TAU;
use std::time::{Duration, Instant};

use hitlab::{Point, Scene, Shape, Vector, pick};

use crate::timing::{best_of_rounds, time_picks};
use crate::workloads;

pub const COLUMNS: &[&str] = &[
    "Points",
    "Fresh, ns",
    "Edited, ns",
    "All replaced, ns",
    "All replaced ÷ fresh",
    "Mean edit, µs",
    "Slowest edit, µs",
];

pub fn rows(scene: &Scene) -> Vec<Vec<String>> {
    if workloads::has_junctions(scene)
        || workloads::has_ink(scene)
        || workloads::is_scattered(scene)
        || workloads::is_small(scene)
    {
        return Vec::new();
    }
    let (replaced, edit_times) = all_replaced(scene);
    let mean = edit_times.iter().sum::<Duration>() / edit_times.len() as u32;
    let edit_times =
        [mean, edit_times.into_iter().max().unwrap()].map(|time| time.as_micros().to_string());
    let scenes = [scene.clone(), edited(scene), replaced];
    let radius = workloads::typical_length(scene);
    let rows = workloads::both_kinds_of_point(scene).map(|(kind, points)| {
        let times = best_of_rounds(|| {
            scenes.each_ref().map(|it| time_picks(&points, |p| pick(it, p, radius)))
        });
        let ratio = format!("{:.2}", times[2] / times[0]);
        [&[kind.to_owned()][..], &times.map(|time| format!("{time:.0}")), &[ratio], &edit_times]
            .concat()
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

/// The same drawing, reached by replacing each shape in a random order with one that is a little aside.
///
/// It also gives the time of each replacement.
fn all_replaced(scene: &Scene) -> (Scene, Vec<Duration>) {
    let step = Vector::new(3.0, 4.0) * workloads::typical_length(scene);
    let shifted = |shape: &Shape| {
        let vertices = shape.vertices().iter().map(|&vertex| vertex + step);
        Shape::new(shape.name(), vertices, shape.edges().to_vec()).unwrap().with_fill(shape.fill())
    };
    let mut replaced = Scene::new(scene.shapes().iter().map(shifted)).unwrap();
    let mut edits: Vec<_> = replaced.ids().iter().copied().zip(scene.shapes()).collect();
    fastrand::Rng::with_seed(7).shuffle(&mut edits);
    let mut times = Vec::new();
    for (id, shape) in edits {
        let started = Instant::now();
        replaced.replace(id, shape.clone()).unwrap();
        times.push(started.elapsed());
    }
    (replaced, times)
}

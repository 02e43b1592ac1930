//! What the index costs: time to build it, memory to keep it, and allocations to use it.

use std::hint::black_box;
use std::time::Instant;

use allocation_counter::measure;
use hitlab::{Scene, Shape, pick};

use crate::workloads;

pub const COLUMNS: &[&str] = &["Build, ms", "Bytes an edge", "Picks that allocate, of 20,000"];

pub fn rows(scene: &Scene) -> Vec<Vec<String>> {
    let (started, mut built) = (Instant::now(), Scene::default());
    let kept = measure(|| built = rebuilt(scene)).bytes_current as usize;
    let time = started.elapsed();

    let bare = |shape: &Shape| size_of_val(shape.vertices()) + size_of_val(shape.edges());
    let extra = kept - scene.shapes().iter().map(bare).sum::<usize>();

    let points = [workloads::uniform, workloads::near_edges].map(|it| it(scene, 5_000)).concat();
    let radii = [0.0, workloads::typical_length(scene)];
    let picks = points.iter().flat_map(|&p| radii.map(|radius| (p, radius)));
    let allocating = picks
        .filter(|&(p, radius)| measure(|| _ = black_box(pick(&built, p, radius))).count_total > 0);
    vec![vec![
        format!("{:.1}", time.as_secs_f64() * 1e3),
        extra.div_ceil(workloads::edges(scene).count()).to_string(),
        allocating.count().to_string(),
    ]]
}

/// From bare vertices and edges: the pieces, the trees and the grid.
fn rebuilt(scene: &Scene) -> Scene {
    let shape = |it: &Shape| {
        let shape = Shape::new(it.name(), it.vertices().to_vec(), it.edges().to_vec());
        shape.unwrap().with_fill(it.fill())
    };
    Scene::new(scene.shapes().iter().map(shape)).unwrap()
}

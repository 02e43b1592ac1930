//! What the index keeps, and that a pick asks for no memory.

use std::f64::consts::TAU;

use allocation_counter::measure;
use fastrand::Rng;
use hitlab::{Scene, Shape, pick};

const SHAPES: usize = 200;
const EDGES_EACH: usize = 100;

/// Circles in and round the unit square, each over many others if `radius` is large.
fn circles(radius: f64) -> Scene {
    let mut random = Rng::with_seed(1);
    let circle = |name: usize| {
        let (x, y) = (random.f64(), random.f64());
        let angles = (0..EDGES_EACH).map(|step| TAU * step as f64 / EDGES_EACH as f64);
        let vertices = angles.map(|angle| (x + radius * angle.cos(), y + radius * angle.sin()));
        Shape::ring(&name.to_string(), vertices).unwrap()
    };
    Scene::new((0..SHAPES).map(circle)).unwrap()
}

#[test]
fn a_pick_allocates_nothing_however_many_shapes_are_in_reach() {
    let mut random = Rng::with_seed(2);
    for scene in [0.02, 0.6].map(circles) {
        let mut hits = 0;
        let picking = measure(|| {
            for radius in [0.0, 0.003, 0.1, 5.0].into_iter().cycle().take(200) {
                hits += usize::from(pick(&scene, (random.f64(), random.f64()), radius).is_some());
            }
            for shape in scene.shapes().iter().step_by(9) {
                hits += usize::from(pick(&scene, shape.vertices()[17], 0.0).is_some());
            }
        });
        assert!(hits > 100, "{hits}");
        assert_eq!(picking.count_total, 0);
    }
}

#[test]
fn a_scene_keeps_at_most_64_bytes_an_edge_beyond_its_vertices_and_edges() {
    for radius in [0.002, 0.02, 0.6] {
        let mut scene = Scene::default();
        let kept = measure(|| scene = circles(radius)).bytes_current as usize;
        let bare = |shape: &Shape| size_of_val(shape.vertices()) + size_of_val(shape.edges());
        let extra = kept - scene.shapes().iter().map(bare).sum::<usize>();
        assert!(extra <= 64 * SHAPES * EDGES_EACH, "{radius}: {extra}");
    }
}

//! Seeded scenes, and points to ask about.

use std::f64::consts::TAU;

use fastrand::Rng;
use hitlab::{Point, Scene, Shape, Vector};

/// A scene's name, and the function that builds it.
pub type Workload = (&'static str, fn() -> Scene);

pub const ALL: [Workload; 11] = [
    ("ring of 1k", || ring(1000)),
    ("ring of 100k", || ring(100_000)),
    ("ring of 1M", || ring(1_000_000)),
    ("whiteboard", whiteboard),
    ("inked", inked),
    ("map", map),
    ("web", web),
    ("squares", squares),
    ("shuffled", shuffled),
    ("sketch", sketch),
    ("polygon", || ring(20)),
];

/// Like a coast: each wiggle has wiggles a third its size, down to a few edges.
fn ring(edges: u32) -> Scene {
    let vertex = |step: u32| {
        let angle = TAU * f64::from(step) / f64::from(edges);
        let waves = std::iter::successors(Some(5.0), |waves| Some(waves * 3.0))
            .take_while(|&waves| waves < f64::from(edges) / 4.0);
        let radius = 1000.0
            + waves.map(|waves: f64| 900.0 / waves * (waves * angle + waves).sin()).sum::<f64>();
        (radius * angle.cos(), radius * angle.sin())
    };
    Scene::new([Shape::ring("ring", (0..edges).map(vertex)).unwrap()]).unwrap()
}

/// 10,000 open strokes of 100 edges.
fn whiteboard() -> Scene {
    let mut random = Rng::with_seed(1);
    let stroke = |number: usize| {
        let (mut at, mut heading) = (Point::new(random.f64(), random.f64()), random.f64() * TAU);
        let vertices = (0..=100).map(|_| {
            heading += random.f64() - 0.5;
            at += Vector::new(heading.cos(), heading.sin()) * 2e-4;
            at
        });
        Shape::path(&number.to_string(), vertices).unwrap()
    };
    Scene::new((0..10_000).map(stroke)).unwrap()
}

/// The whiteboard with widths of 1 to 8 edges' lengths, and every hundredth stroke 40 wide.
fn inked() -> Scene {
    let mut random = Rng::with_seed(6);
    let with_width = |(number, stroke): (usize, &Shape)| {
        let edges_wide = if number % 100 == 50 { 40.0 } else { 1.0 + 7.0 * random.f64() };
        stroke.clone().with_width(edges_wide * 2e-4).unwrap()
    };
    Scene::new(whiteboard().shapes().iter().enumerate().map(with_width)).unwrap()
}

/// 2,500 adjoining polygons of 400 edges: a grid, warped.
fn map() -> Scene {
    let warp = |(i, j): (i32, i32)| {
        let (x, y) = (f64::from(i) / 100.0, f64::from(j) / 100.0);
        (
            x + 0.1 * (5.0 * y).sin() + 0.01 * (47.0 * y).sin(),
            y + 0.1 * (4.0 * x).sin() + 0.01 * (53.0 * x).sin(),
        )
    };
    let cell = |number: i32| {
        let (i, j) = (number % 50 * 100, number / 50 * 100);
        let side = |side| {
            (0..100).map(move |k| {
                [(i + k, j), (i + 100, j + k), (i + 100 - k, j + 100), (i, j + 100 - k)][side]
            })
        };
        Shape::ring(&number.to_string(), (0..4).flat_map(side).map(warp)).unwrap()
    };
    Scene::new((0..2500).map(cell)).unwrap()
}

/// One shape: a square net of 708 by 708 knots, each a little out of line.
fn web() -> Scene {
    const SIDE: usize = 708;
    let mut random = Rng::with_seed(4);
    let mut near = |line: usize| line as f64 + 0.3 * random.f64();
    let knots = (0..SIDE * SIDE).map(|knot| (near(knot / SIDE), near(knot % SIDE)));
    let upright = (1..SIDE * SIDE).filter(|knot| knot % SIDE > 0).map(|knot| (knot - 1, knot));
    let level = (0..SIDE).flat_map(|row| {
        (1..SIDE).map(move |column| ((column - 1) * SIDE + row, column * SIDE + row))
    });
    Scene::new([Shape::new("web", knots, upright.chain(level)).unwrap()]).unwrap()
}

/// 500 by 500 separate squares, each 0.8 wide and 1 from the next.
fn squares() -> Scene {
    let square = |number: u32| {
        let (x, y) = (f64::from(number % 500), f64::from(number / 500));
        let corners = [(x, y), (x + 0.8, y), (x + 0.8, y + 0.8), (x, y + 0.8)];
        Shape::ring(&number.to_string(), corners).unwrap()
    };
    Scene::new((0..250_000).map(square)).unwrap()
}

/// The ring of a million edges, with its edges listed at random.
fn shuffled() -> Scene {
    let ordered = ring(1_000_000);
    let shape = &ordered.shapes()[0];
    let mut edges = shape.edges().to_vec();
    Rng::with_seed(5).shuffle(&mut edges);
    Scene::new([Shape::new("ring", shape.vertices().to_vec(), edges).unwrap()]).unwrap()
}

/// A small drawing of 20 edges: a house with a door and a roof, a tree, and a path.
fn sketch() -> Scene {
    let shapes = [
        Shape::ring("wall", [(1.0, 1.0), (6.0, 1.1), (6.1, 4.0), (0.9, 4.1)]),
        Shape::ring("roof", [(0.4, 3.9), (6.6, 3.8), (3.5, 6.5)]),
        Shape::ring("door", [(3.0, 1.2), (4.0, 1.2), (4.1, 3.0), (2.9, 3.1)]),
        Shape::ring("tree", [(8.4, 1.5), (9.9, 3.0), (9.3, 5.2), (7.7, 5.3), (7.0, 3.1)]),
        Shape::path("path", [(3.5, 0.9), (4.2, 0.3), (6.0, 0.5), (7.5, 0.1), (10.0, 0.7)]),
    ];
    Scene::new(shapes.map(Result::unwrap)).unwrap()
}

/// Whether the scene is so small that a program would not think of an index.
pub fn is_small(scene: &Scene) -> bool {
    edges(scene).nth(100).is_none()
}

/// Whether any shape has a width. The peers know nothing of ink.
pub fn has_ink(scene: &Scene) -> bool {
    scene.shapes().iter().any(|shape| shape.width() > 0.0)
}

/// Whether every shape is one open path with no width.
pub fn is_all_strokes(scene: &Scene) -> bool {
    let is_path = |shape: &Shape| {
        shape.edges().iter().copied().eq((1..shape.vertices().len()).map(|next| (next - 1, next)))
    };
    !has_ink(scene) && scene.shapes().iter().all(is_path)
}

/// How far the scene reaches from left to right.
pub fn width(scene: &Scene) -> f64 {
    let xs = || edges(scene).map(|(_, v1, _)| v1.x);
    xs().fold(f64::MIN, f64::max) - xs().fold(f64::MAX, f64::min)
}

/// 100,000 points of each kind, with its name.
pub fn both_kinds_of_point(scene: &Scene) -> [(&'static str, Vec<Point>); 2] {
    [("uniform", uniform(scene, 100_000)), ("near edges", near_edges(scene, 100_000))]
}

/// Whether most edges do not follow on from the one before. The peers read rings in order.
pub fn is_scattered(scene: &Scene) -> bool {
    scene.shapes().iter().any(|shape| {
        let breaks = shape.edges().windows(2).filter(|pair| pair[0].1 != pair[1].0).count();
        2 * breaks > shape.edges().len()
    })
}

/// Whether a shape has more edges than rings and paths could have. geo has nothing like a web.
pub fn has_junctions(scene: &Scene) -> bool {
    scene.shapes().iter().any(|shape| shape.edges().len() > shape.vertices().len())
}

/// The ends of every edge, each with the index of its shape.
pub fn edges(scene: &Scene) -> impl Iterator<Item = (usize, Point, Point)> {
    let shapes = scene.shapes().iter().enumerate();
    shapes.flat_map(|(index, it)| {
        it.edges().iter().map(move |&(v1, v2)| (index, it.vertices()[v1], it.vertices()[v2]))
    })
}

/// The median length of an edge.
pub fn typical_length(scene: &Scene) -> f64 {
    let mut lengths: Vec<f64> = edges(scene).map(|(_, v1, v2)| (v2 - v1).length()).collect();
    let middle = lengths.len() / 2;
    *lengths.select_nth_unstable_by(middle, f64::total_cmp).1
}

pub fn uniform(scene: &Scene, count: usize) -> Vec<Point> {
    let mut random = Rng::with_seed(2);
    let [xs, ys] = [|p: Point| p.x, |p: Point| p.y].map(|axis| {
        let values = || edges(scene).map(|(_, v1, _)| axis(v1));
        (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max))
    });
    let mut between = |(low, high): (f64, f64)| low + (high - low) * random.f64();
    (0..count).map(|_| Point::new(between(xs), between(ys))).collect()
}

/// Near some point on an edge: within an edge's length each way, and within 1% of the scene's width.
pub fn near_edges(scene: &Scene, count: usize) -> Vec<Point> {
    let mut random = Rng::with_seed(3);
    let (edges, length) =
        (edges(scene).collect::<Vec<_>>(), typical_length(scene).min(width(scene) / 100.0));
    let point = |_| {
        let (_, v1, v2) = edges[random.usize(..edges.len())];
        v1 + (v2 - v1) * random.f64()
            + Vector::new(random.f64() - 0.5, random.f64() - 0.5) * (2.0 * length)
    };
    (0..count).map(point).collect()
}

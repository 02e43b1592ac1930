//! The pick as the articles do it, by looking at every edge. The tests hold the index to it.

use fastrand::Rng;

use super::{Finding, Hit, Reach, Tally, Working, choose, explain, nearest_part, pick, tally};
use crate::geometry::{Crossing, Distance, Point};
use crate::scene::{Edit, Fill, Part, Scene, Shape};

fn plain_nearest(shape: &Shape, p: Point) -> Option<(Part, Distance)> {
    let distances = shape.parts().map(|part| (part, Distance::new(shape.segment(part), p)));
    distances.min_by(|(_, a), (_, b)| a.compare(b))
}

/// The edges with red points, and their tally.
fn plain_scan(shape: &Shape, p: Point) -> (Vec<usize>, Tally) {
    let crossings =
        shape.segments().enumerate().filter_map(|(edge, it)| Some((edge, Crossing::new(it, p.x)?)));
    let (edges, is_below): (Vec<_>, Vec<_>) =
        crossings.map(|(edge, it)| (edge, it.compare_to_height(p.y).is_lt())).unzip();
    let tally = Tally::new(shape, &edges, &is_below);
    (edges, tally)
}

fn plain_pick(scene: &Scene, p: Point, radius: f64) -> Option<Hit> {
    choose(0..scene.shapes().len(), |index| {
        let shape = &scene.shapes()[index];
        let Some((part, distance)) = plain_nearest(shape, p) else { return Finding::default() };
        Finding {
            reach: distance
                .is_within(radius)
                .then(|| Reach { distance, is_stroke: shape.is_stroke(part) }),
            is_inside: !distance.is_zero() && plain_scan(shape, p).1.is_inside(shape.fill()),
        }
    })
}

/// Random walks on a lattice, long enough for a tree of three levels: rings, paths, webs and dots.
fn wanderer(random: &mut Rng, name: usize, place: impl Fn(i32, i32) -> Point) -> Shape {
    let (mut vertices, mut edges) = (Vec::new(), Vec::new());
    for _ in 0..random.usize(..3) {
        let (first, mut x, mut y) = (vertices.len(), random.i32(0..30), random.i32(0..30));
        for _ in 0..random.choice([1, 5, 40, 150]).unwrap() {
            (x, y) = (x + random.i32(-2..=2), y + random.i32(-2..=2));
            vertices.push(place(x, y));
        }
        let walk = first..vertices.len();
        edges.extend(
            walk.clone().zip(walk.clone().cycle().skip(1)).skip(usize::from(random.u8(..4) == 0)),
        );
        edges.extend(
            (0..random.choice([0, 0, 3]).unwrap())
                .map(|_| (random.usize(walk.clone()), random.usize(walk.clone()))),
        );
    }
    if let Some(edge) = edges.first_mut().filter(|_| random.bool()) {
        *edge = (edge.1, edge.0);
    }
    let fill = random.choice([Fill::EvenOdd, Fill::NonZero, Fill::NonZero, Fill::Hollow]).unwrap();
    Shape::new(&name.to_string(), vertices, edges).unwrap().with_fill(fill)
}

#[test]
fn the_index_changes_no_answer_before_or_after_a_drag() {
    let mut random = Rng::with_seed(8);
    for (step, offset) in [(1.0, 0.0), (1.0, -15.0), (0.1, 0.0), (1.0, 3e7), (1e-42, 0.0)]
        .into_iter()
        .cycle()
        .take(30)
    {
        let place =
            |x: i32, y: i32| Point::new(offset + f64::from(x) * step, offset + f64::from(y) * step);
        let count = random.choice([1, 3, 12]).unwrap();
        let mut scene =
            Scene::new((0..count).map(|name| wanderer(&mut random, name, place))).unwrap();
        for _ in 0..25 {
            let p = place(random.i32(-5..35), random.i32(-5..35))
                .towards(place(15, 15), random.choice([0.0, 0.0, 0.25]).unwrap());
            let radius = step * random.choice([0.0, 1.0, 2.5]).unwrap();
            assert_eq!(
                pick(&scene, p, radius),
                plain_pick(&scene, p, radius),
                "{p:?} {radius} {scene:?}"
            );

            let index = random.usize(..count);
            let shape = &scene.shapes()[index];
            assert_eq!(
                nearest_part(shape, p).map(|it| it.0),
                plain_nearest(shape, p).map(|it| it.0)
            );
            let mut found: Vec<_> =
                explain(shape, p).red_points().iter().map(|point| point.edge()).collect();
            found.sort_unstable();
            assert_eq!((found, tally(shape, p)), plain_scan(shape, p), "{p:?} {shape:?}");

            let all = scene
                .shapes()
                .iter()
                .enumerate()
                .rev()
                .filter_map(|(index, it)| Some((index, plain_nearest(it, p)?.1)));
            assert_eq!(
                Working::new(&scene, p, radius, None).nearest_shape(),
                all.min_by(|a, b| a.1.compare(&b.1)).map(|it| it.0)
            );

            let how_many = random.choice([1, 20]).unwrap();
            let moved = random.choose_multiple(0..shape.vertices().len(), how_many);
            let moves = moved
                .into_iter()
                .map(|vertex| (vertex, place(random.i32(-9..39), random.i32(-9..39))))
                .collect();
            scene.apply(vec![Edit::MoveVertices(index, moves)]).unwrap();
        }
    }
}

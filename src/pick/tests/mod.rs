//! The index against the plain pick, which looks at every edge.

mod edits;

use fastrand::Rng;

use self::edits::small_shape;
use super::{Hit, PickTrace, explain, pick, pick_where, plain};
use crate::geometry::{Point, Vector};
use crate::graph::{CrossedWebs, Fill, WindingCount};
use crate::index::Click;
use crate::scene::{Edit, Scene, Shape};

/// The edges with red points, and what those below `p` add up to, found with no index.
fn plain_scan(shape: &Shape, p: Point) -> (Vec<usize>, WindingCount) {
    let (edges, points): (Vec<_>, Vec<_>) = plain::crossings(shape, p.x).into_iter().unzip();
    let is_below = |point: usize| points[point].compare_to_height(p.y).is_lt();
    let below = (0..points.len()).filter(|&point| is_below(point));
    let winding = below.map(|point| shape.graph().winding_of(edges[point])).sum();
    let webs = CrossedWebs::new(shape.graph(), &edges).count_holding(is_below);
    (edges, WindingCount { winding, webs })
}

fn move_vertices(scene: &mut Scene, position: usize, moves: Vec<(usize, Point)>) {
    scene.apply(vec![Edit::MoveVertices(scene.ids()[position], moves)]).unwrap();
}

/// The pick with no help from the grid.
fn pick_in_trees(scene: &Scene, p: Point, radius: f64) -> Option<Hit> {
    pick_where(scene, p, radius, |_| true)
}

fn uses_grid(scene: &Scene, p: Point, radius: f64) -> bool {
    !scene.index().report_search(Click { p, radius }).cells.is_empty()
}

/// Random walks on a lattice, long enough for a tree of three levels: rings, paths, webs and dots.
fn random_walks(random: &mut Rng, name: usize, place: impl Fn(i32, i32) -> Point) -> Shape {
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
    if let Some(edge) = edges.first_mut()
        && random.bool()
    {
        *edge = (edge.1, edge.0);
    }
    let fill = random.choice([Fill::EvenOdd, Fill::NonZero, Fill::NonZero, Fill::Hollow]).unwrap();
    Shape::new(&name.to_string(), vertices, edges).unwrap().with_fill(fill)
}

/// The step and offset of lattices on which ties are common, or rounding is, or `f32` is too coarse.
const SCALES: [(f64, f64); 5] = [(1.0, 0.0), (1.0, -15.0), (0.1, 0.0), (1.0, 3e7), (1e-42, 0.0)];

#[test]
fn the_grid_changes_no_answer() {
    let mut random = Rng::with_seed(9);
    let mut answered = 0;
    for (step, offset) in SCALES.into_iter().cycle().take(40) {
        let place =
            |x: i32, y: i32| Point::new(offset + f64::from(x) * step, offset + f64::from(y) * step);
        let count = random.choice([2, 4, 10]).unwrap();
        let shapes = (0..).map(|name| random_walks(&mut random, name, place));
        let shapes = shapes.filter(|shape| {
            !(shape.graph().has_webs() && shape.graph().can_have_inside(shape.fill()))
        });
        let frame = [(-9, -9), (40, -8), (39, 40), (-8, 41)].map(|(x, y)| place(x, y));
        let mut shapes: Vec<_> = shapes.take(count).collect();
        shapes.insert(random.usize(..count), Shape::ring("frame", frame).unwrap());
        for name in 0..random.choice([0, 3]).unwrap() {
            let width = step * random.choice([0.5, 2.0, 12.0]).unwrap();
            let thick = random_walks(&mut random, 100 + name, place).with_width(width).unwrap();
            shapes.insert(random.usize(..=count), thick);
        }
        let scene = Scene::new(shapes).unwrap();
        let mut pushed = Scene::default();
        for shape in scene.shapes() {
            pushed.push(shape.clone()).unwrap();
        }
        for _ in 0..100 {
            let p = place(random.i32(-12..45), random.i32(-12..45))
                .lerp(place(15, 15), random.choice([0.0, 0.0, 0.5]).unwrap());
            let radius = step * random.choice([0.0, 0.0, 1.0, 2.5, -1.0]).unwrap();
            let right = plain::pick(&scene, p, radius);
            assert_eq!(pick(&pushed, p, radius), right);
            assert_eq!(pick_in_trees(&scene, p, radius), right);
            assert_eq!(pick(&scene, p, radius), right, "{p:?} {radius} {:?}", scene.shapes());
            answered += usize::from(uses_grid(&scene, p, radius));
        }
    }
    assert!(answered > 2000, "the grid should answer for most points: {answered}");
}

#[test]
fn the_fine_grid_of_a_few_long_edges_changes_no_answer_along_them() {
    let mut random = Rng::with_seed(17);
    let mut answered = 0;
    for (step, offset) in SCALES.into_iter().cycle().take(60) {
        let mut corner = |_| [(); 2].map(|()| offset + f64::from(random.u8(..9)) * step);
        let mut ring = |name: &str| Shape::ring(name, (0..5).map(&mut corner)).unwrap();
        let scene = Scene::new([ring("below"), ring("above").with_fill(Fill::NonZero)]).unwrap();
        let edges: Vec<_> =
            scene.shapes().iter().flat_map(|shape| shape.graph().segments()).collect();
        for _ in 0..150 {
            let on_edge = random.choice(&edges).unwrap().at(f64::from(random.u8(..=64)) / 64.0);
            let aside = Vector::new(random.f64() - 0.5, random.f64() - 0.5);
            let p = on_edge + aside * (step * random.choice([0.0, 0.001, 0.3]).unwrap());
            let radius = step * random.choice([0.0, 0.0, 0.1]).unwrap();
            assert_eq!(
                pick(&scene, p, radius),
                plain::pick(&scene, p, radius),
                "{p:?} {radius} {:?}",
                scene.shapes()
            );
            answered += usize::from(uses_grid(&scene, p, radius));
        }
    }
    assert!(answered > 6000, "{answered}");
}

#[test]
fn the_trees_change_no_answer_before_or_after_a_drag() {
    let mut random = Rng::with_seed(8);
    for (step, offset) in SCALES.into_iter().cycle().take(30) {
        let place =
            |x: i32, y: i32| Point::new(offset + f64::from(x) * step, offset + f64::from(y) * step);
        let count = random.choice([1, 3, 12]).unwrap();
        let mut scene =
            Scene::new((0..count).map(|name| random_walks(&mut random, name, place))).unwrap();
        for _ in 0..25 {
            let p = place(random.i32(-5..35), random.i32(-5..35))
                .lerp(place(15, 15), random.choice([0.0, 0.0, 0.25]).unwrap());
            let radius = step * random.choice([0.0, 1.0, 2.5]).unwrap();
            assert_eq!(
                [pick(&scene, p, radius), pick_in_trees(&scene, p, radius)],
                [plain::pick(&scene, p, radius); 2],
                "{p:?} {radius} {scene:?}"
            );

            let index = random.usize(..count);
            let shape = &scene.shapes()[index];
            assert_eq!(
                shape.index().nearest_part(p).map(|nearest| nearest.0),
                plain::nearest_part(shape, p).map(|nearest| nearest.0)
            );
            let mut found: Vec<_> =
                explain(shape, p).red_points().iter().map(|point| point.edge()).collect();
            found.sort_unstable();
            assert_eq!(
                (found, shape.index().winding_at(p)),
                plain_scan(shape, p),
                "{p:?} {shape:?}"
            );

            let all = scene
                .shapes()
                .iter()
                .enumerate()
                .rev()
                .filter_map(|(index, shape)| Some((index, plain::nearest_part(shape, p)?.1)));
            assert_eq!(
                PickTrace::new(&scene, p, radius, None).nearest_shape(),
                all.min_by(|a, b| a.1.compare(&b.1)).map(|nearest| nearest.0)
            );

            let how_many = random.choice([1, 20]).unwrap();
            let moved = random.choose_multiple(0..shape.vertices().len(), how_many);
            let moves = moved
                .into_iter()
                .map(|vertex| (vertex, place(random.i32(-9..39), random.i32(-9..39))))
                .collect();
            move_vertices(&mut scene, index, moves);
        }
    }
}

#[test]
fn a_pick_among_some_shapes_is_the_pick_in_a_scene_of_those_alone() {
    let mut random = Rng::with_seed(16);
    let mut hits = 0;
    for count in [30, 300, 300] {
        // Pile the shapes up, so that there are more at a point than fit in one batch of the search.
        let shrunk =
            |shape: Shape| shape.map_points(|at| Point::new(at.x % 7.0, at.y % 7.0)).unwrap();
        let scene =
            Scene::new((0..count).map(|name| shrunk(small_shape(&mut random, name)))).unwrap();
        let mut wanted = scene.ids().to_vec();
        wanted.retain(|_| random.u8(..8) > 0);
        let alone = Scene::new(wanted.iter().map(|&id| scene.shape(id).clone())).unwrap();
        for _ in 0..40 {
            let (p, radius) = (
                Point::new(9.0 * random.f64() - 1.0, 9.0 * random.f64() - 1.0),
                4.0 * random.f64(),
            );
            let found = pick_where(&scene, p, radius, |id| wanted.contains(&id));
            let right = plain::pick(&alone, p, radius);
            assert_eq!(
                found.map(|hit| (hit.id(), hit.kind())),
                right.map(|hit| (wanted[hit.shape()], hit.kind()))
            );
            hits += usize::from(found.is_some());
        }
    }
    assert!(hits > 100, "{hits}");
}

#[test]
fn the_cover_is_found_among_hundreds_of_shapes_round_one_point() {
    let mut random = Rng::with_seed(10);
    let triangle = |name: usize| {
        let corners = [(); 3].map(|()| (random.f64(), random.f64()));
        let fill =
            if name > 20 && !name.is_multiple_of(150) { Fill::Hollow } else { Fill::EvenOdd };
        Shape::ring(&name.to_string(), corners).unwrap().with_fill(fill)
    };
    let scene = Scene::new((0..700).map(triangle)).unwrap();
    for _ in 0..40 {
        let p = Point::new(random.f64(), random.f64());
        assert_eq!(pick(&scene, p, 0.0), plain::pick(&scene, p, 0.0), "{p:?}");
    }
}

#[test]
fn edges_in_no_order_give_the_same_answers_and_few_are_looked_at() {
    let mut random = Rng::with_seed(11);
    let angles = (0..3000).map(|step| f64::from(step) / 3000.0 * std::f64::consts::TAU);
    let ring = Shape::ring("ring", angles.map(f64::sin_cos)).unwrap();
    let mut edges = ring.edges().to_vec();
    random.shuffle(&mut edges);
    let vertices = ring.vertices().iter().copied().chain([Point::new(0.1, 0.2)]);
    let nothing = Shape::path("nothing", Vec::<Point>::new()).unwrap();
    let mut scene =
        Scene::new([Shape::new("shuffled", vertices, edges).unwrap(), nothing]).unwrap();
    for round in 0..30 {
        let shape = &scene.shapes()[0];
        let near = shape.vertices()[if round == 0 { 3000 } else { random.usize(..3000) }];
        let p = near.lerp(Point::new(random.f64(), 0.0), 0.02 * (random.f64() - 0.5));
        assert_eq!(pick(&scene, p, 0.005), plain::pick(&scene, p, 0.005), "{p:?}");
        let looked_at = scene.index().report_search(Click { p, radius: 0.005 }).parts.len();
        assert!(looked_at < 300, "{looked_at}");
        let edges = shape.index().crossings(p.x).into_iter().map(|(edge, _)| edge).collect();
        assert_eq!((edges, shape.index().winding_at(p)), plain_scan(shape, p));

        let moved = random.choose_multiple(0..3000, 1 + 5 * (round % 2));
        let moves =
            moved.into_iter().map(|index| (index, shape.vertices()[index].lerp(p, 0.01))).collect();
        move_vertices(&mut scene, 0, moves);
    }
}

#[test]
fn a_very_wide_stroke_leaves_the_grid_to_answer_for_the_thin_ones() {
    let dash = |number: u32| {
        let (x, y) = (f64::from(number % 40), f64::from(number / 40));
        Shape::path(&number.to_string(), (0..9).map(|step| (x + f64::from(step) / 16.0, y)))
            .unwrap()
    };
    let wide = Shape::path("wide", [(0.0, 0.0), (40.0, 40.0)]).unwrap().with_width(80.0).unwrap();
    let mut scene = Scene::new((0..1600).map(dash)).unwrap();
    let id = scene.push(wide).unwrap();
    scene.restack(id, 0).unwrap();

    let click = Click { p: Point::new(30.2, 10.05), radius: 0.1 };
    assert_eq!(pick(&scene, click.p, click.radius).map(|hit| hit.shape()), Some(431));
    let report = scene.index().report_search(click);
    assert!(!report.cells.is_empty() && report.parts.len() < 20, "{:?}", report.parts);
}

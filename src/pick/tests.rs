//! The index against the plain pick, which looks at every edge.

use fastrand::Rng;

use super::{Hit, PickTrace, explain, pick, pick_all, pick_where, plain};
use crate::geometry::{Point, Vector};
use crate::graph::{CrossedWebs, Fill, WindingCount};
use crate::index::Click;
use crate::scene::{Edit, Scene, Shape, ShapeId};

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

/// A ring or a path of a few vertices, within 3 of some point of the lattice from 0 to 60.
fn small_shape(random: &mut Rng, name: usize) -> Shape {
    let (x, y) = (random.i32(0..60), random.i32(0..60));
    let count = random.choice([0, 1, 4, 4, 12, 30]).unwrap();
    let mut near = |middle: i32| f64::from(middle + random.i32(-3..=3));
    let vertices: Vec<_> = (0..count).map(|_| (near(x), near(y))).collect();
    let build = if random.u8(..4) == 0 { Shape::path } else { Shape::ring };
    let fill = random.choice([Fill::EvenOdd, Fill::NonZero, Fill::Hollow]).unwrap();
    let width = random.choice([0.0, 0.0, 0.0, 1.0, 5.0]).unwrap();
    build(&name.to_string(), vertices).unwrap().with_fill(fill).with_width(width).unwrap()
}

/// Makes one edit of any kind to `scene`, and the same to `model`, which is a plain list of shapes.
///
/// It returns the vertices of the shape that it chose, and of the one that is now in its place or on top.
fn edit_both(
    random: &mut Rng,
    scene: &mut Scene,
    model: &mut Vec<Shape>,
    name: usize,
) -> Vec<Point> {
    let position = random.usize(..model.len());
    let (id, old) = (scene.ids()[position], model[position].clone());
    let step = Vector::new(random.i8(-4..=4).into(), random.i8(-4..=4).into());
    let moved = |is_moved: &dyn Fn(usize) -> bool| {
        let vertices = old.vertices().iter().enumerate();
        let vertices = vertices.map(|(index, &at)| if is_moved(index) { at + step } else { at });
        old.clone().with_graph(vertices.collect(), old.edges().to_vec()).unwrap()
    };
    match random.u8(..10) {
        0 => {
            model.push(small_shape(random, name));
            scene.push(model[model.len() - 1].clone()).unwrap();
        }
        1 => assert_eq!(scene.remove(id), Some(model.remove(position))),
        2 => {
            let (to, shape) = (random.usize(..model.len()), model.remove(position));
            model.insert(to, shape);
            scene.restack(id, to).unwrap();
        }
        3 => {
            model[position] = moved(&|_| true);
            scene.translate(id, step).unwrap();
        }
        4 if old.vertices().len() > 1 => {
            model[position] = moved(&|index| index == 1);
            move_vertices(scene, position, vec![(1, model[position].vertices()[1])]);
        }
        8 => {
            let undo = scene.apply(vec![Edit::Remove(id)]).unwrap();
            scene.revert(undo);
        }
        kind => {
            model[position] = match kind {
                5 => moved(&|index| index % 9 == 2),
                6 => old.clone().with_fill(Fill::NonZero).with_name(&name.to_string()),
                9 => old.clone().with_width(if old.width() > 0.0 { 0.0 } else { 3.0 }).unwrap(),
                _ => small_shape(random, name),
            };
            assert_eq!(scene.replace(id, model[position].clone()).unwrap(), old);
        }
    }
    let now = model.get(position).into_iter().chain(model.last());
    now.chain([&old]).flat_map(Shape::vertices).copied().collect()
}

#[test]
fn after_any_edits_a_scene_answers_as_a_fresh_one_and_as_the_plain_pick() {
    let mut random = Rng::with_seed(12);
    let mut answered = [0, 0];
    for _ in 0..12 {
        let angles = (0..900).map(|step| f64::from(step) / 900.0 * std::f64::consts::TAU);
        let rim = angles.map(|angle| (30.0 + 28.0 * angle.cos(), 30.0 + 28.0 * angle.sin()));
        let mut model: Vec<_> = (0..40).map(|name| small_shape(&mut random, name)).collect();
        model.insert(10, Shape::ring("disc", rim).unwrap());
        let mut scene = Scene::new(model.clone()).unwrap();
        for name in 100..140 {
            let edited = edit_both(&mut random, &mut scene, &mut model, name);
            let fresh = Scene::new(model.clone()).unwrap();
            assert_eq!(scene, fresh);
            for (position, (shape, &id)) in model.iter().zip(scene.ids()).enumerate() {
                assert_eq!(
                    (scene.id_of(shape.name()), scene.position(id)),
                    (Some(id), Some(position))
                );
            }
            for round in 0..60 {
                let anywhere = Point::new(random.u8(..120).into(), random.u8(..120).into())
                    .lerp(Point::default(), 0.5);
                // Put half of the points on what has been edited, where the grid must give way.
                let p = match random.choice(&edited) {
                    Some(&vertex) if round % 2 == 1 => vertex,
                    _ => anywhere,
                };
                let radius = random.choice([0.0, 0.5, 1.0]).unwrap();
                let hit = pick(&scene, p, radius);
                assert_eq!(
                    [pick(&fresh, p, radius), pick_in_trees(&scene, p, radius)],
                    [hit; 2],
                    "{p:?} {radius}"
                );
                answered[usize::from(uses_grid(&scene, p, radius))] += 1;
                if round % 10 == 0 {
                    assert_eq!(hit, plain::pick(&scene, p, radius), "{p:?} {radius}");
                    assert_eq!(pick_all(&scene, p, radius), pick_all(&fresh, p, radius));
                }
            }
        }
    }
    assert!(answered.iter().all(|&count| count > 3000), "by the trees, and the grid: {answered:?}");
}

/// Rings of 24 edges that overlap their neighbours, enough for a grid to take several slices.
fn many_rings() -> Vec<Shape> {
    let ring = |number: u32| {
        let (x, y) = (f64::from(number % 60), f64::from(number / 60));
        let angles = (0..24).map(|step| f64::from(step) / 24.0 * std::f64::consts::TAU);
        let vertices = angles.map(|angle| (x + 0.6 * angle.cos(), y + 0.6 * angle.sin()));
        Shape::ring(&format!("ring {number}"), vertices).unwrap()
    };
    (0..3600).map(ring).collect()
}

/// Of 200 points in the square from 0 to 60, how many the grid answers for. Each must agree with the trees.
fn answered_by_grid(random: &mut Rng, scene: &Scene) -> usize {
    let points = (0..200).map(|_| Point::new(60.0 * random.f64(), 60.0 * random.f64()));
    let checked = points
        .inspect(|&p| assert_eq!(pick(scene, p, 0.05), pick_in_trees(scene, p, 0.05), "{p:?}"));
    checked.filter(|&p| uses_grid(scene, p, 0.05)).count()
}

#[test]
fn a_grid_that_is_built_among_edits_is_right_for_them() {
    let mut random = Rng::with_seed(13);
    let mut model = many_rings();
    let mut scene = Scene::new(model.clone()).unwrap();
    let (mut places, mut renewed) = (Vec::new(), 0);
    for name in 0..1200 {
        places.extend(edit_both(&mut random, &mut scene, &mut model, name).into_iter().step_by(12));
        // Look again at all that was edited while any new grid was being built.
        for &p in places.iter().rev().take(150) {
            assert_eq!(
                pick(&scene, p, 0.05),
                pick_in_trees(&scene, p, 0.05),
                "{p:?} after edit {name}"
            );
        }
        // Count the edited places that the grid answers for again. It is at its most just after a new one.
        if name % 20 == 0 {
            renewed = renewed.max(places.iter().filter(|&&p| uses_grid(&scene, p, 0.05)).count());
        }
    }
    assert!(renewed > places.len() / 2, "{renewed} of {}", places.len());
}

#[test]
fn a_scene_that_is_pushed_or_all_moved_has_a_grid_for_most_of_it() {
    let mut random = Rng::with_seed(14);
    let mut scene = Scene::default();
    for shape in many_rings() {
        scene.push(shape).unwrap();
    }
    assert!(answered_by_grid(&mut random, &scene) > 120);
    for id in scene.ids().to_vec() {
        scene.translate(id, (0.25, 0.0)).unwrap();
    }
    assert!(answered_by_grid(&mut random, &scene) > 120);
}

#[test]
fn a_batch_of_edits_waits_for_one_slice_of_a_new_grid_and_later_edits_finish_it() {
    let mut random = Rng::with_seed(15);
    let mut scene = Scene::new(many_rings()).unwrap();
    let nudge = |(&id, shape): (&ShapeId, &Shape)| {
        Edit::Replace(id, shape.map_points(|at| at + Vector::new(0.25, 0.0)).unwrap())
    };
    scene.apply(scene.ids().iter().zip(scene.shapes()).map(nudge).collect()).unwrap();
    assert_eq!(answered_by_grid(&mut random, &scene), 0);
    for _ in 0..30 {
        scene.translate(scene.ids()[0], (0.01, 0.0)).unwrap();
    }
    assert!(answered_by_grid(&mut random, &scene) > 190);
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

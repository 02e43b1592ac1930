//! A scene that has been edited against a fresh one, and the renewal of its grid.

use fastrand::Rng;

use super::{move_vertices, pick_in_trees, uses_grid};
use crate::geometry::{Point, Vector};
use crate::graph::Fill;
use crate::pick::{pick, pick_all, plain};
use crate::scene::{Edit, Scene, Shape, ShapeId};

/// A ring or a path of a few vertices, within 3 of some point of the lattice from 0 to 60.
pub(super) fn small_shape(random: &mut Rng, name: usize) -> Shape {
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

//! Selecting by region agrees with the rules taken word for word, in fractions and with no index.

use fastrand::Rng;
use hitlab::{
    Fill, Location, Point, Region, Scene, SceneErrorKind, Shape, to_ron, touching, within,
};

use crate::random::Lattice;
use crate::reference;

/// The positions of the shapes that touch the region that `outline` is, and of those within it.
fn by_the_rules(scene: &Scene, outline: &Shape) -> [Vec<usize>; 2] {
    let (mut touching, mut within) = (Vec::new(), Vec::new());
    for (position, shape) in scene.shapes().iter().enumerate() {
        let meets = reference::meet(shape, outline);
        let is_inside =
            |&vertex: &Point| reference::work(outline, vertex).location == Location::Inside;
        if meets || shape.vertices().iter().any(is_inside) {
            touching.push(position);
        }
        if !meets && !shape.vertices().is_empty() && shape.vertices().iter().all(is_inside) {
            within.push(position);
        }
    }
    [touching, within]
}

/// A region of any kind through these `points`, and the shape that the rules say it is.
fn region_through(random: &mut Rng, points: Vec<Point>, width: f64) -> (Region, Shape) {
    let (a, b) = (points[0], points[points.len() - 1]);
    match random.u8(..3) {
        0 => {
            let corners = [a, Point::new(b.x, a.y), b, Point::new(a.x, b.y)];
            (Region::rectangle(a, b).unwrap(), Shape::ring("box", corners).unwrap())
        }
        1 => {
            let ring = Shape::ring("lasso", points.clone()).unwrap();
            (Region::lasso(points).unwrap(), ring.with_fill(Fill::NonZero))
        }
        _ => {
            let path = Shape::path("sweep", points.clone()).unwrap();
            (Region::sweep(points, width).unwrap(), path.with_width(width).unwrap())
        }
    }
}

/// Holds both selections to the rules, and returns how many shapes each took.
fn agrees(scene: &Scene, (region, outline): (Region, Shape)) -> [usize; 2] {
    let wanted = by_the_rules(scene, &outline);
    let found = [touching(scene, &region), within(scene, &region).unwrap_or_default()];
    let found =
        found.map(|ids| ids.iter().map(|&id| scene.position(id).unwrap()).collect::<Vec<_>>());
    assert_eq!(found, wanted, "{outline:?} in {}", to_ron(scene));
    found.map(|positions| positions.len())
}

#[test]
fn small_scenes_full_of_ties() {
    let mut random = Rng::with_seed(1);
    for (step, offset, scenes) in
        [(1.0, 0.0, 250), (0.1, 0.3, 40), (0.125, 9e14, 40), (1e-170, 0.0, 8)]
    {
        let lattice = Lattice { step, offset };
        for _ in 0..scenes {
            let scene = lattice.scene(&mut random);
            let points =
                (0..random.usize(1..6)).map(|_| lattice.query(&mut random, &scene)).collect();
            let width = step * random.choice([0.0, 1.0]).unwrap();
            agrees(&scene, region_through(&mut random, points, width));
        }
    }
}

#[test]
fn a_wide_eraser_over_dots_that_are_just_on_and_just_off_its_rim() {
    let dot = |number: u32| {
        Shape::path(&number.to_string(), [(f64::from(number % 24), f64::from(number / 24))])
    };
    let scene = Scene::new((0..24 * 24).map(|number| dot(number).unwrap())).unwrap();
    // The edges run 4 across and 3 up, so many dots are exactly 5 from them.
    let points = [(4.0, 5.0), (12.0, 11.0), (20.0, 5.0)];
    let taken = [10_f64.next_down(), 10.0, 60.0].map(|width| {
        let outline = Shape::path("sweep", points).unwrap().with_width(width).unwrap();
        agrees(&scene, (Region::sweep(points, width).unwrap(), outline))[0]
    });
    assert!(taken[0] < taken[1] && taken[2] == 24 * 24, "{taken:?}");
}

#[test]
fn a_crowd_of_strokes() {
    let mut random = Rng::with_seed(2);
    let mut stroke = |number: u8| {
        let (mut x, mut y) = (random.i32(0..60), random.i32(0..60));
        let width = random.choice([0.0, 0.0, 2.0]).unwrap();
        let vertices = (0..if number == 0 { 140 } else { 3 }).map(|_| {
            (x, y) = (x + random.i32(-2..=2), y + random.i32(-2..=2));
            (f64::from(x), f64::from(y))
        });
        Shape::path(&number.to_string(), vertices).unwrap().with_width(width).unwrap()
    };
    let scene = Scene::new((0..70).map(&mut stroke)).unwrap();
    let mut taken = [0, 0];
    for _ in 0..20 {
        let points = (0..4).map(|_| Point::new(random.i8(0..60).into(), random.i8(0..60).into()));
        let points = points.collect();
        let counts = agrees(&scene, region_through(&mut random, points, 4.0));
        taken = [taken[0] + counts[0], taken[1] + counts[1]];
    }
    assert!(taken[0] > 150 && taken[1] > 20, "touching and within: {taken:?}");
}

#[test]
fn a_region_that_cannot_be_is_an_error_and_an_empty_one_takes_nothing() {
    let scene = Scene::new([Shape::path("dot", [(0.0, 0.0)]).unwrap()]).unwrap();
    let sweep = Region::sweep([(0.0, 0.0)], 1.0).unwrap();
    assert_eq!(within(&scene, &sweep).unwrap_err().kind(), SceneErrorKind::NoInside);
    let error = Region::lasso([(0.0, 0.0), (f64::NAN, 1.0)]).unwrap_err();
    assert_eq!(error.to_string(), "region, point 1: NaN is not a finite number");
    assert_eq!(Region::sweep([(0.0, 0.0)], -1.0).unwrap_err().kind(), SceneErrorKind::Negative);
    assert_eq!(touching(&scene, &Region::lasso(Vec::<Point>::new()).unwrap()), []);
    assert_eq!(touching(&scene, &Region::sweep(Vec::<Point>::new(), 9.0).unwrap()), []);
}

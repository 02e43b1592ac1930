//! Cases that would surprise a reader, with answers worked out on paper.

use hitlab::{Case, Fill, HitKind, Location, Point, Scene, Shape, explain, pick};

const SQUARE: [(f64, f64); 4] = [(0.0, 0.0), (6.0, 0.0), (6.0, 6.0), (0.0, 6.0)];

fn picked(scene: &Scene, p: (f64, f64), radius: f64) -> Option<(&str, HitKind)> {
    pick(scene, p, radius).map(|hit| (scene.shapes()[hit.shape()].name(), hit.kind()))
}

/// A square round a smaller one, both anticlockwise, with `bridges` between them.
fn nested(bridges: &[(usize, usize)]) -> Shape {
    let inner = [(2.0, 2.0), (4.0, 2.0), (4.0, 4.0), (2.0, 4.0)];
    let rings = [(0, 1), (1, 2), (2, 3), (3, 0), (4, 5), (5, 6), (6, 7), (7, 4)];
    Shape::new("nested", [SQUARE, inner].concat(), [&rings, bridges].concat()).unwrap()
}

#[test]
fn the_ends_themselves_are_interior_and_t_is_not_clamped() {
    let line = Shape::path("line", [(0.0, 0.0), (4.0, 0.0)]).unwrap();
    for (x, case, t, closest_x) in [
        (-2.0, Case::Start, -0.5, 0.0),
        (0.0, Case::Interior, 0.0, 0.0),
        (4.0, Case::Interior, 1.0, 4.0),
        (6.0, Case::End, 1.5, 4.0),
    ] {
        let found = *explain(&line, (x, 3.0)).nearest().unwrap().projection();
        assert_eq!(
            (found.case(), found.t(), found.closest()),
            (case, t, Point::new(closest_x, 0.0))
        );
    }
}

#[test]
fn t_saturates_on_the_shortest_edge() {
    let speck = Shape::path("speck", [(0.0, 0.0), (5e-324, 0.0)]).unwrap();
    let found = *explain(&speck, (1e15, 0.0)).nearest().unwrap().projection();
    assert_eq!((found.case(), found.t(), found.distance()), (Case::End, f64::MAX, 1e15));
}

#[test]
fn a_hole_joined_twice_is_a_room() {
    let middle = |shape: Shape| explain(&shape, (3.0, 3.0)).location();
    assert_eq!(middle(nested(&[])), Location::Outside);
    assert_eq!(middle(nested(&[(0, 4)])), Location::Outside);
    assert_eq!(middle(nested(&[(0, 4), (2, 6)])), Location::Inside);
    assert_eq!(middle(nested(&[]).with_fill(Fill::NonZero)), Location::Inside);
}

#[test]
fn coinciding_ends_do_not_close_a_path() {
    let unjoined = Shape::path("unjoined", [&SQUARE[..], &SQUARE[..1]].concat()).unwrap();
    assert_eq!(explain(&unjoined, (3.0, 3.0)).location(), Location::Outside);
}

#[test]
fn a_border_goes_to_the_road_then_to_the_country_that_p_is_in() {
    let road = Shape::path("road", [(6.0, 0.0), (6.0, 3.0)]).unwrap();
    let west = Shape::ring("west", SQUARE).unwrap();
    let east = Shape::ring("east", SQUARE.map(|(x, y)| (x + 6.0, y))).unwrap();
    let scene = Scene::new([west, road, east]).unwrap();
    assert_eq!(picked(&scene, (5.5, 1.0), 1.0), Some(("road", HitKind::Outline)));
    assert_eq!(picked(&scene, (5.5, 5.0), 1.0), Some(("west", HitKind::Outline)));
    assert_eq!(picked(&scene, (6.0, 5.0), 0.0), Some(("east", HitKind::Outline)));
    assert_eq!(
        picked(&scene, (6.5, 1.0), 1.0),
        Some(("east", HitKind::Outline)),
        "east hides the road"
    );
}

#[test]
fn numbers_that_are_no_numbers_hit_nothing() {
    let scene = Scene::new([Shape::ring("square", SQUARE).unwrap()]).unwrap();
    for bad in [f64::NAN, f64::INFINITY, f64::MAX] {
        assert_eq!(picked(&scene, (3.0, bad), 1.0), None);
        assert_eq!(explain(&scene.shapes()[0], (bad, 3.0)).location(), Location::Outside);
    }
    assert_eq!(picked(&scene, (0.0, 3.0), f64::NAN), None);
    assert_eq!(picked(&scene, (3.0, 3.0), -9.0), Some(("square", HitKind::Inside)));
    assert_eq!(picked(&scene, (9.0, 9.0), f64::INFINITY), Some(("square", HitKind::Outline)));
}

#[test]
fn a_long_ring_does_not_overflow_the_stack() {
    let angles = (0..200_000).map(|step| f64::from(step) / 200_000.0 * std::f64::consts::TAU);
    let circle = Shape::ring("circle", angles.map(f64::sin_cos)).unwrap();
    assert_eq!(explain(&circle, (0.3, 0.2)).location(), Location::Inside);
}

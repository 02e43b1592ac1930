//! The engine agrees with the reference, on lattices from the subnormal to the limit.

use fastrand::Rng;
use hitlab::{Explanation, Point, explain, pick, to_ron};
use num_rational::BigRational as Fraction;
use num_traits::Signed;

use crate::random::Lattice;
use crate::reference::{self, Working, exact};

#[test]
fn on_whole_numbers() {
    agrees(&Lattice { step: 1.0, offset: 0.0 }, 800);
}

#[test]
fn on_tenths_which_floats_cannot_hold() {
    agrees(&Lattice { step: 0.1, offset: 0.3 }, 150);
}

#[test]
fn far_from_the_origin() {
    agrees(&Lattice { step: 0.125, offset: 9e14 }, 100);
    agrees(&Lattice { step: 3e14, offset: 0.1 }, 100);
}

#[test]
fn where_squares_underflow() {
    for step in [1e-158, 1e-170, 1e-310] {
        agrees(&Lattice { step, offset: 0.0 }, 25);
    }
}

fn agrees(lattice: &Lattice, scenes: usize) {
    let mut random = Rng::with_seed(lattice.step.to_bits());
    for _ in 0..scenes {
        let scene = lattice.scene(&mut random);
        for _ in 0..4 {
            let p = lattice.query(&mut random, &scene);
            let context = format!("at {p:?} in {}", to_ron(&scene));
            let wanted: Vec<_> =
                scene.shapes().iter().map(|shape| reference::work(shape, p)).collect();
            let mut radii = vec![0.0, lattice.step / 2.0, lattice.step * 9.0];
            for (shape, wanted) in scene.shapes().iter().zip(&wanted) {
                let found = explain(shape, p);
                assert_eq!(found.location(), wanted.location, "{context}");
                check_nearest(&found, wanted, 5.0 * lattice.step, &context);
                check_red_points(&found, wanted, p, 5.0 * lattice.step, &context);
                // The rounded distance is a hair to one side of the true one, or dead on it.
                let distance = found.nearest().map(|nearest| nearest.projection().distance());
                radii.extend(distance.map(|distance| (distance - shape.width() / 2.0).abs()));
            }
            for radius in radii {
                let found = pick(&scene, p, radius).map(|hit| (hit.shape(), hit.kind()));
                assert_eq!(
                    found,
                    reference::pick(scene.shapes(), &wanted, radius),
                    "{radius} {context}"
                );
            }
        }
    }
}

/// To a billionth of its own size or of `extent`.
fn is_close(found: f64, wanted: &Fraction, extent: f64) -> bool {
    (exact(found) - wanted).abs() <= wanted.abs().max(exact(extent)) * exact(1e-9)
}

fn check_nearest(found: &Explanation, wanted: &Working, extent: f64, context: &str) {
    assert_eq!(found.nearest().is_some(), wanted.nearest.is_some(), "{context}");
    let Some((found, wanted)) = found.nearest().zip(wanted.nearest.as_ref()) else { return };
    let projection = found.projection();
    assert_eq!((found.part(), projection.case()), (wanted.part, wanted.case), "{context}");
    assert!(is_close(projection.t(), &wanted.t, 1.0), "{context}");
    assert!(is_close(projection.closest().x, &wanted.closest[0], extent), "{context}");
    assert!(is_close(projection.closest().y, &wanted.closest[1], extent), "{context}");
    let slack = exact(extent) * exact(1e-9);
    let [least, most] =
        [-&slack, slack].map(|slack| (exact(projection.distance()) + slack).max(exact(0.0)));
    assert!((&least * &least..=&most * &most).contains(&wanted.distance_squared), "{context}");
}

fn check_red_points(found: &Explanation, wanted: &Working, p: Point, extent: f64, context: &str) {
    let points = found.red_points();
    assert_eq!(points.len(), wanted.red_ys.iter().flatten().count(), "{context}");
    assert!(points.is_sorted_by(|a, b| a.y() <= b.y()), "{context}");
    for point in points {
        let y = wanted.red_ys[point.edge()].as_ref().expect(context);
        assert!(is_close(point.y(), y, extent), "{context}");
        assert_eq!(point.y().partial_cmp(&p.y), y.partial_cmp(&exact(p.y)), "{context}");
        assert_eq!(point.is_loose(), wanted.is_loose[point.edge()], "{context}");
    }
}

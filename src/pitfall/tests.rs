use super::*;
use crate::figure::{TestStatus, TestStatuses};
use crate::format::Example;
use crate::graph::Fill;
use crate::pick::pick;
use crate::scene::Shape;

#[test]
fn each_has_its_own_record_and_fails_a_test_of_its_example() {
    for pitfall in Pitfall::all() {
        assert_eq!(pitfall.name().replace('-', ""), format!("{pitfall:?}").to_lowercase());
        let scene = Example::named(pitfall.record().example).unwrap().scene();
        let statuses = TestStatuses::of(&scene, Some(pitfall));
        assert!(
            statuses.all().any(|status| status == TestStatus::CatchesChallenger),
            "{pitfall:?}"
        );
    }
}

/// Rings and webs of whole numbers, in which no edge is loose or has no length.
fn closed_scene(random: &mut fastrand::Rng) -> Scene {
    let shapes = ["a", "b"].map(|name| {
        let mut places: Vec<_> = (0..36).map(|n| (f64::from(n % 6), f64::from(n / 6))).collect();
        random.shuffle(&mut places);
        let edges =
            [(0, 1), (2, 1), (2, 3), (3, 4), (4, 0), (0, 2)].into_iter().take(random.usize(5..=6));
        let fill = if random.bool() { Fill::EvenOdd } else { Fill::NonZero };
        Shape::new(name, places.into_iter().take(5), edges).unwrap().with_fill(fill)
    });
    Scene::new(shapes).unwrap()
}

#[test]
fn where_its_mistake_has_no_chance_a_pitfall_is_right() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..600 {
        let scene = closed_scene(&mut random);
        // Keep P off every vertex's x, and give each pitfall a radius at which it is harmless, such as 1 = 1².
        let p = Point::new(f64::from(random.i8(-2..7)) + 0.5, f64::from(random.i8(-4..14)) / 2.0);
        for (pitfall, radius) in [
            (Pitfall::ZeroLength, 0.5),
            (Pitfall::ClosedInterval, 0.5),
            (Pitfall::PairLooseEdges, 0.5),
            (Pitfall::UnsquaredRadius, 1.0),
            (Pitfall::IgnoreWidth, 0.5),
            (Pitfall::FullWidth, 0.5),
            (Pitfall::UnpaddedBox, 0.0),
            (Pitfall::VerticesOnly, 0.5),
        ] {
            assert_eq!(
                pitfall.pick(&scene, p, radius),
                pick(&scene, p, radius),
                "{pitfall:?} {p:?} {scene:?}"
            );
        }
    }
}

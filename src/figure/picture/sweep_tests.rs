//! Sweeps P over the catalogue's awkward places, and holds every label apart from the others and on the plot.

use super::placing::LABEL_GAP;
use super::tests::labels;
use super::*;
use crate::figure::{Mark, Viewport};
use crate::format::EXAMPLES;
use crate::geometry::{Bounds, Point, Segment};

/// The plots of a desk, a small window and a phone.
const SIZES_PX: [Vector; 3] =
    [Vector::new(840.0, 590.0), Vector::new(560.0, 420.0), Vector::new(390.0, 340.0)];

/// Places for P at the vertices of `edge`, near it, and in line with it. `px` is a pixel in scene units.
fn awkward_places(edge: Segment, px: f64, random: &mut fastrand::Rng) -> Vec<Point> {
    let mut jitter =
        |reach: f64| Vector::new(random.f64() - 0.5, random.f64() - 0.5) * (2.0 * reach * px);
    let mut places = vec![edge.v1, edge.v2, edge.at(0.5), edge.at(-0.3), edge.at(1.3)];
    for (t, reach) in [
        (0.0, 5.0),
        (0.1, 5.0),
        (0.5, 5.0),
        (0.95, 9.0),
        (1.0, 5.0),
        (-0.2, 9.0),
        (1.2, 9.0),
        (0.4, 40.0),
    ] {
        places.push(edge.at(t) + jitter(reach));
    }
    places
}

/// The marks of `scene` with P at `p`, as it opens and with any `more` overlays.
fn marks(
    scene: &Scene,
    viewport: Viewport,
    backdrop: &Backdrop,
    p: Point,
    more: &[Overlay],
) -> Vec<Mark> {
    let mut options = ViewOptions::of(scene).0;
    for &overlay in [Overlay::Projection, Overlay::RedPoints, Overlay::Loupe].iter().chain(more) {
        options.overlays.set(overlay, true);
    }
    let trace = PickTrace::new(scene, p, 5.0 * viewport.units_per_px(), None);
    let layers = Layers { backdrop, map: None, statuses: TestStatuses::NONE };
    let picture = Picture::new(
        scene,
        options,
        Detail::Full,
        layers,
        Some(PictureQuery { trace, tolerance_px: None }),
    );
    picture.still(viewport).finish().marks
}

/// Asserts that the texts among `marks` are on the `screen`, and at least `gap` from each other and from any inset.
#[track_caller]
fn assert_apart(marks: &[Mark], screen: Bounds, gap: Vector, place: &str) {
    let mut frames = labels(marks);
    for mark in marks {
        if let Mark::Inset { frame, marks } = mark {
            assert_apart(
                marks,
                Bounds::new(Point::default(), Point::default() + frame.size()),
                gap,
                place,
            );
            frames.push(("the loupe", *frame));
        }
    }
    for (index, &(text, frame)) in frames.iter().enumerate() {
        assert!(
            screen.contains(frame.min) && screen.contains(frame.max),
            "{place}: {text} is cut off"
        );
        let spaced = Bounds::new(frame.min - gap, frame.max + gap).grown(-1e-6);
        let other = frames[..index].iter().find(|(_, other)| other.overlaps(spaced));
        assert!(other.is_none(), "{place}: {text} runs into {other:?}");
    }
}

#[test]
fn labels_stay_apart_and_on_the_plot_wherever_p_is() {
    let mut random = fastrand::Rng::with_seed(26);
    let (mut pictures, mut loupes) = (0, 0);
    for (example, size_px) in
        EXAMPLES.iter().flat_map(|example| SIZES_PX.map(|size| (example, size)))
    {
        let scene = example.scene();
        let viewport = Viewport::around(&scene, None, size_px);
        let backdrop = Backdrop::new(&scene, &viewport, 16.0, FillPolicy::No);
        let edges: Vec<Segment> =
            scene.shapes().iter().flat_map(|shape| shape.graph().segments()).collect();
        for edge in random.choose_multiple(edges, 2) {
            for p in awkward_places(edge, viewport.units_per_px(), &mut random) {
                let more: &[_] = if random.u8(..4) == 0 { &[Overlay::Coordinates] } else { &[] };
                let marks = marks(&scene, viewport, &backdrop, p, more);
                let (place, p_px) =
                    (format!("{} at {p:?}", example.name), viewport.screen_from_world(p));
                assert_apart(&marks, viewport.screen(), LABEL_GAP, &place);
                if more.is_empty() && viewport.screen().grown(-40.0).contains(p_px) {
                    assert!(
                        labels(&marks).iter().any(|(text, _)| *text == "P"),
                        "{place}: P has no name"
                    );
                }
                assert_red_numbers_on_one_side(&marks, p_px.x, &place);
                for mark in &marks {
                    if let Mark::Inset { frame, .. } = mark {
                        assert!(!frame.grown(20.0).contains(p_px), "{place}: the loupe is over P");
                        loupes += 1;
                    }
                }
                pictures += 1;
            }
        }
    }
    assert!(pictures > 1500 && loupes > pictures / 3, "{loupes} loupes in {pictures} pictures");
}

/// Asserts that the numbers of the red points are all on one side of the scanline at `x`.
fn assert_red_numbers_on_one_side(marks: &[Mark], x: f64, place: &str) {
    let sides = marks.iter().filter_map(|mark| match mark {
        Mark::Text { corner, block } if block.runs.first()?.ink == Ink::Red => Some(corner.x > x),
        _ => None,
    });
    let sides: Vec<bool> = sides.collect();
    assert!(sides.windows(2).all(|pair| pair[0] == pair[1]), "{place}: {sides:?}");
}

#[test]
fn the_edge_laid_flat_names_everything_clearly_for_any_p() {
    let edge = Segment::new(Point::new(0.0, 0.0), Point::new(1.0, 0.0));
    let steps = (-12..=32).map(|step| f64::from(step) / 20.0);
    for t in steps.chain([-1e12, -3.0, -1e-9, 1e-9, 1.0 + 1e-9, 4.0, 1e12]) {
        for height in [0.0, 1e-12, 0.05, 0.15, -0.2, 1.0, 1e12] {
            for (width, em) in [(268.0, 14.0), (352.0, 16.0), (454.0, 21.0)] {
                let is_on_the_edge = height == 0.0 && (0.0..=1.0).contains(&t);
                let figure = FlatEdge::of(&edge.project(Point::new(t, height)), is_on_the_edge);
                let (marks, place) =
                    (figure.draw(width, em).marks, format!("({t}, {height}) at {em} px"));
                let screen =
                    Bounds::new(Point::default(), Point::new(width, FlatEdge::HEIGHT * em));
                // Let the frames overlap a little from row to row, since each has blank space above and below its letters.
                assert_apart(&marks, screen.grown(2.0), Vector::new(2.0, -0.3 * em), &place);
                let texts: String =
                    labels(&marks).iter().map(|(text, _)| format!("{text};")).collect();
                let wanted: &[&str] = if height == 0.0 {
                    &["P", "C", "v₁", "v₂", "t b;"]
                } else {
                    &["P", "C", "v₁", "v₂", "t b;", "a", "d"]
                };
                assert!(wanted.iter().all(|name| texts.contains(name)), "{place}: {texts}");
                let is_far_off = height.abs() >= 1.0 || height == 1e-12 || t.abs() >= 3.0;
                assert!(!is_far_off || texts.contains("not to scale"), "{place}: {texts}");
            }
        }
    }
}

#[test]
fn vectors_on_one_line_are_drawn_side_by_side() {
    let scene =
        Scene::new([crate::Shape::path("line", [(0.0, 0.0), (4.0, 0.0)]).unwrap()]).unwrap();
    let viewport = Viewport::fitting(
        Some(Bounds::new(Point::new(-4.0, -4.0), Point::new(9.0, 4.0))),
        SIZES_PX[0],
        false,
    );
    let backdrop = Backdrop::new(&scene, &viewport, 16.0, FillPolicy::No);
    for (x, y) in [(-3.0, 0.0), (7.0, 0.0), (4.0, 0.0), (-2.0, 2.0), (7.0, 0.05)] {
        let marks = marks(&scene, viewport, &backdrop, Point::new(x, y), &[]);
        let lines = marks.iter().filter_map(|mark| match mark {
            Mark::Line(line, style) if style.width >= 3.0 && line.length() > 20.0 => {
                Some((style.paint.ink, *line))
            }
            _ => None,
        });
        let inks = [Ink::A, Ink::B, Ink::Projection, Ink::Distance];
        let vectors: Vec<_> = lines.filter(|(ink, _)| inks.contains(ink)).collect();
        assert!(vectors.len() >= 3);
        for (ink, line) in &vectors {
            let is_on = |(other, beneath): &&(Ink, Segment)| {
                other != ink && beneath.rough_distance_to(line.at(0.6)) < 5.0
            };
            assert_eq!(
                vectors.iter().find(is_on).map(|(other, _)| other),
                None,
                "{ink:?} at ({x}, {y})"
            );
        }
    }
}

use super::drawing::Drawing;
use super::*;
use crate::figure::{Figure, ImageFormat, Mark, Theme, Viewport};
use crate::format::{EXAMPLES, Example};
use crate::geometry::{Bounds, Point};
use crate::pitfall::Pitfall;

const SIZE_PX: Vector = Vector::new(480.0, 520.0);

/// The picture of `scene` with every overlay on.
fn drawing(scene: &Scene, viewport: Viewport, p: Point, pitfall: Option<Pitfall>) -> Drawing {
    let mut canvas = Canvas::new(viewport);
    let trace = PickTrace::new(scene, p, 5.0 * viewport.units_per_px(), None);
    let backdrop = &Backdrop::new(scene, &viewport, 16.0, FillPolicy::Yes);
    let layers = Layers { backdrop, map: None, statuses: &TestStatuses::of(scene, pitfall) };
    let options = ViewOptions { overlays: Overlay::all().collect(), pitfall };
    let query = PictureQuery { trace, tolerance_px: None };
    let picture = Picture::new(scene, options, Detail::Full, layers, Some(query));
    picture.draw_scene(&mut canvas);
    picture.draw_working(&mut canvas);
    canvas.finish()
}

/// Each text among `marks`, with its frame.
pub(super) fn labels(marks: &[Mark]) -> Vec<(&str, Bounds)> {
    let labels = marks.iter().filter_map(|mark| match mark {
        Mark::Text { corner, block } => {
            Some((block.text.as_str(), Bounds::new(*corner, *corner + block.size)))
        }
        _ => None,
    });
    labels.collect()
}

#[test]
fn labels_never_overlap_and_lines_never_stray_at_any_zoom() {
    let mut random = fastrand::Rng::with_seed(2);
    for example in EXAMPLES {
        let scene = example.scene();
        for zoom in [1.0, 1.0, 1.0, 1e-3, 1e-9, 1e-300, 1e6, 1e300] {
            let mut viewport = Viewport::fitting(scene.bounds(), SIZE_PX, random.bool());
            let p_px = Point::new(random.f64() * SIZE_PX.x, random.f64() * SIZE_PX.y);
            viewport.zoom_to(viewport.units_per_px() * zoom, p_px);
            let Drawing { marks, .. } = drawing(
                &scene,
                viewport,
                viewport.world_from_screen(p_px),
                random.choice(Pitfall::all().collect::<Vec<_>>()),
            );

            let labels = labels(&marks);
            for (index, (text, frame)) in labels.iter().enumerate() {
                let other = labels[..index].iter().find(|(_, other)| other.overlaps(*frame));
                assert!(other.is_none(), "{}: {text} is on {other:?}", example.name);
            }
            let near = viewport.screen().grown(50.0);
            for mark in &marks {
                if let Mark::Line(line, _) = mark {
                    assert!(near.contains(line.v1) && near.contains(line.v2), "{line:?}");
                }
            }
        }
    }
}

#[test]
fn a_label_is_nearest_to_its_own_mark_or_has_a_line_to_it() {
    let mut random = fastrand::Rng::with_seed(13);
    let mut checked = 0;
    for example in EXAMPLES.iter().flat_map(|example| [example; 4]) {
        let scene = example.scene();
        let viewport = Viewport::fitting(scene.bounds(), SIZE_PX, false);
        let p_px = Point::new(random.f64() * SIZE_PX.x, random.f64() * SIZE_PX.y);
        let Drawing { marks, targets, .. } =
            drawing(&scene, viewport, viewport.world_from_screen(p_px), None);
        for label in &targets {
            let Outline::Frame(frame) = label.outline else { continue };
            let has_leader = marks.iter().any(|mark| {
                matches!(mark, Mark::Line(line, style) if style.width == 1.0 && frame.grown(1.5).contains(line.v2))
            });
            let gap_to_nearest = |is_own: bool| {
                let points =
                    targets.iter().filter(|point| matches!(point.outline, Outline::Point(_)));
                let points = points.filter(|point| (point.term == label.term) == is_own);
                // A red number is told from the others by its colour, and P's name stands for the cluster that P is in.
                let points = points.filter(|point| {
                    is_own
                        || match label.term {
                            Term::RedPoint(_) => matches!(point.term, Term::RedPoint(_)),
                            Term::P => point.outline.distance_to(p_px) > placing::CLUSTER_PX,
                            _ => true,
                        }
                });
                points.map(|point| point.outline.gap_to(frame)).reduce(f64::min)
            };
            if let (false, Some(own), Some(other)) =
                (has_leader, gap_to_nearest(true), gap_to_nearest(false))
            {
                assert!(own <= other + 1.5, "{}: {:?} at {p_px:?}", example.name, label.term);
                checked += 1;
            }
        }
    }
    assert!(checked > 200, "{checked}");
}

#[test]
fn the_tip_of_the_projection_is_on_the_foot() {
    let scene =
        Scene::new([crate::Shape::path("line", [(0.0, 0.0), (4.0, 0.0)]).unwrap()]).unwrap();
    let bounds = Bounds::new(Point::new(-4.0, -4.0), Point::new(9.0, 6.0));
    let viewport = Viewport::fitting(Some(bounds), SIZE_PX, false);
    for x in [-2.0, 3.0, 7.0] {
        let marks = drawing(&scene, viewport, Point::new(x, 3.0), None).marks;
        let tip = marks.iter().rev().find_map(|mark| match mark {
            Mark::Area(corners, paint) if paint.ink == Ink::Projection => Some(corners[0]),
            _ => None,
        });
        assert!(tip.unwrap().distance_to(viewport.screen_from_world(Point::new(x, 0.0))) < 1e-9);
    }
}

#[test]
fn a_dense_curve_has_no_dots_until_it_is_zoomed_into() {
    let corners = (0..200).map(|step| (f64::from(step) / 200.0 * std::f64::consts::TAU).sin_cos());
    let scene = Scene::new([crate::Shape::ring("disc", corners).unwrap()]).unwrap();
    let mut viewport = Viewport::fitting(scene.bounds(), SIZE_PX, false);
    let count_dots = |viewport| {
        let marks = drawing(&scene, viewport, Point::default(), None).marks;
        let is_dot = |mark: &&Mark| matches!(mark, Mark::Circle { fill: Some(fill), .. } if fill.ink == Ink::Outline);
        marks.iter().filter(is_dot).count()
    };
    assert_eq!(count_dots(viewport), 0);
    viewport
        .zoom_to(viewport.units_per_px() / 8.0, viewport.screen_from_world(Point::new(0.0, 1.0)));
    assert!(count_dots(viewport) > 5);
}

#[test]
fn a_clamp_shows_the_ghost_the_endpoint_and_the_ignored_point() {
    let line = crate::Shape::path("line", [(0.0, 0.0), (4.0, 1.0)]).unwrap();
    let scene = Scene::new([line]).unwrap();
    let bounds = Bounds::new(Point::new(-4.0, -4.0), Point::new(9.0, 6.0));
    let viewport = Viewport::fitting(Some(bounds), SIZE_PX * 2.0, false);
    for (p, closest) in [((7.0, 5.0), "C = v₂ = (4, 1)"), ((-2.0, -3.0), "C = v₁ = (0, 0)")] {
        let marks = drawing(&scene, viewport, p.into(), None).marks;
        let texts: Vec<_> = labels(&marks).into_iter().map(|(text, _)| text).collect();
        for wanted in [
            &format!("P = {}", format_point(p.into())),
            "a",
            "b",
            "d",
            "unclamped",
            "ignored",
            "edge 0",
            "θ",
            closest,
        ] {
            assert!(texts.contains(&wanted), "{wanted} is not among {texts:?}");
        }
    }
}

#[test]
fn every_overlay_draws_something() {
    let scene = Example::named("welcome").unwrap().scene();
    let viewport = Viewport::fitting(scene.bounds(), SIZE_PX, false);
    let (p, radius) = (Point::new(11.55, 3.0), 5.0 * viewport.units_per_px());
    let params = HitMapParams { viewport, radius, pitfall: None };
    let map = crate::progress::finish(params.sample(&scene)).unwrap();
    let svg = |overlays: Overlays| {
        let fills = if overlays.shows(Overlay::Fills) { FillPolicy::Yes } else { FillPolicy::No };
        let layers = Layers {
            backdrop: &Backdrop::new(&scene, &viewport, 16.0, fills),
            map: overlays.shows(Overlay::Map).then_some(&map),
            statuses: &TestStatuses::of(&scene, None),
        };
        let trace = PickTrace::new(&scene, p, radius, None);
        let query = Some(PictureQuery { trace, tolerance_px: None });
        let options = ViewOptions { overlays, pitfall: None };
        let picture = Picture::new(&scene, options, Detail::Full, layers, query);
        Figure::new(&picture, viewport, Theme::Light, None, &[]).to_bytes(ImageFormat::Svg).unwrap()
    };
    let bare = svg(Overlays::default());
    for overlay in Overlay::all() {
        assert!(svg(Overlays::from_iter([overlay])) != bare, "{overlay:?}");
    }
}

#[test]
fn a_close_up_has_the_fill_and_no_raster_however_large_the_scene() {
    let corners =
        (0..6000).map(|step| (f64::from(step) / 6000.0 * std::f64::consts::TAU).sin_cos());
    let scene =
        Scene::new([crate::Shape::ring("disc", corners).unwrap().with_width(0.01).unwrap()])
            .unwrap();
    let world = Bounds::centred(Point::new(0.6, 0.8), Vector::new(0.02, 0.02));
    let backdrop = Backdrop::close_up(
        &scene,
        &Viewport::filled_by(world, Vector::new(100.0, 100.0), false),
        true,
    );
    let is_filled = |x, y| backdrop.fill_of(0).iter().any(|strip| strip.contains(Point::new(x, y)));
    assert!(backdrop.raster.is_none() && is_filled(45.5, 55.0) && !is_filled(55.5, 45.0));
}

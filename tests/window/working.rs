use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, TouchPhase, vec2,
};
use hitlab::Location;

use crate::driver::{SQUARE, Window};

const LINE: &str = r#"(name: "line", vertices: [(0, 0), (40, 30)], edges: [(0, 1)])"#;

#[test]
fn the_first_screen_shows_a_projection_and_four_red_points_and_then_rests() {
    let mut window = Window::new(None);
    window.assert_shows("Projection onto edge 2 of 'polygon'");
    window.assert_shows("on the edge");
    window.assert_shows("2 counted below P");
    window.hover((2.0, 2.0));
    window.assert_shows("A click here hits 'polygon': P is between red points 1 and 2");
    window.harness.run();
    assert_eq!(window.harness.run(), 1, "an idle window asks for no frames");
}

#[test]
fn the_panel_has_the_working_in_pixels() {
    let mut window = Window::with_shapes(&[LINE]);
    window.key(Key::Num0);
    window.hold_p_at("17", "19");
    window.assert_shows("t = a·b / b·b = 1250 / 2500 = 0.5");
    assert!(!window.shows("‖b‖"));
    window.press("Every row of the working");
    for line in [
        "a = P − v₁ = (17, 19)",
        "b = v₂ − v₁ = (40, 30)",
        "a·b = 17×40 + 19×30 = 1250",
        "b·b = 40×40 + 30×30 = 2500",
        "‖b‖ = √(b·b) = 50",
        "= b / ‖b‖ = (0.8, 0.6)",
        "t b = (20, 15)",
        "C = v₁ + t b = (20, 15)",
        "d² = ‖P − C‖² = 25",
        "r² = 5² = 25  (r is 5 px)",
        "d² ≤ 25: in reach",
        "y = 12.75   edge 0, m = 0.75  loose",
        "A click here hits 'line': edge 0 is in reach",
    ] {
        window.assert_shows(line);
    }
    window.chord(Modifiers::ALT, Key::ArrowUp);
    assert_eq!(window.p(), Some((17.0, 19_f64.next_up())));
    window.assert_shows("out of reach (by less than the digits show)");
}

#[test]
fn each_clamp_is_named() {
    let mut window = Window::with_shapes(&[LINE, "(vertices: [(0, 30)], edges: [])"]);
    window.key(Key::W);
    for (at, case) in [
        ((-2.0, -2.0), "a·b < 0: case start"),
        ((42.0, 32.0), "a·b > b·b: case end"),
        ((1.0, 29.0), "b·b = 0: case point"),
    ] {
        window.hover(at);
        window.assert_shows(case);
    }
}

#[test]
fn a_held_p_stays_drags_nudges_and_snaps() {
    let mut window = Window::with_shapes(&[LINE]);
    window.hover((10.0, 20.0));
    window.key(Key::H);
    window.frame(Event::PointerGone);
    assert_eq!(window.p(), Some((10.0, 20.0)));

    window.drag((10.0, 20.0), (15.0, 25.0));
    window.key(Key::ArrowRight);
    assert_eq!(window.p(), Some((15.1, 25.0)));
    window.key(Key::E);
    assert_eq!(window.location(0, window.p().unwrap()), Location::Boundary);
    window.assert_shows("P is exactly on edge 0");
    window.key(Key::X);
    assert_eq!(window.p().unwrap().0, 40.0);
}

#[test]
fn a_locked_edge_stays_in_focus_until_it_is_gone() {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.hover((4.0, 7.5));
    window.key(Key::L);
    window.click((4.0, 0.0));
    window.assert_shows("Projection onto locked edge 2");
    window.key(Key::Delete);
    window.assert_shows("Projection onto locked edge 1");
    window.click((4.0, 8.0));
    window.key(Key::Delete);
    assert!(!window.shows("locked edge"));
}

#[test]
fn the_wheel_zooms_at_the_pointer_a_drag_pans_and_f_fits() {
    let mut window = Window::with_shapes(&[SQUARE]);
    let [pivot, corner] = [(2.0, 2.0), (8.0, 8.0)].map(|at| window.position(at));
    let wheel = |unit, y| Event::MouseWheel {
        unit,
        delta: vec2(0.0, y),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    };
    window.hover((2.0, 2.0));
    window.frame(wheel(MouseWheelUnit::Line, 1.0));
    assert!(window.position((2.0, 2.0)).distance(pivot) < 0.01);
    assert!(window.position((8.0, 8.0)).distance(pivot + (corner - pivot) * 1.2) < 0.01);

    window.frame(wheel(MouseWheelUnit::Point, -10.0));
    window.stroke(pivot, pivot + vec2(30.0, 0.0), PointerButton::Secondary, Modifiers::NONE);
    assert!(window.position((2.0, 2.0)).distance(pivot + vec2(30.0, -10.0)) < 0.01);
    window.key(Key::F);
    assert!(window.position((8.0, 8.0)).distance(corner) < 0.01);
}

#[test]
fn off_the_plot_p_rests_where_the_pointer_last_paused() {
    let mut window = Window::with_shapes(&[LINE]);
    window.hover((10.0, 20.0));
    window.settle();
    window.hover((40.0, 20.0));
    window.frame(Event::PointerGone);
    window.press("Hold P");
    assert_eq!(window.p(), Some((10.0, 20.0)));
}

#[test]
fn a_crowded_scene_is_drawn_as_an_image_and_the_index_looks_at_little_of_it() {
    let angles = (0..20_000).map(|step| f64::from(step) / 20_000.0 * std::f64::consts::TAU);
    let scene =
        hitlab::Scene::new([hitlab::Shape::ring("disc", angles.map(f64::sin_cos)).unwrap()]);
    let mut window = Window::new(Some((scene.unwrap(), "disc.ron".into())));
    window.hover((0.3, 0.2));
    window.key(Key::I);
    window.assert_shows("A click here hits 'disc': P is between red points 1 and 2");
    window.harness.run();
    assert!(window.harness.output().shapes.len() < 2000);

    let texts = window.painted().filter_map(|shape| match shape {
        egui::Shape::Text(text) => text.galley.text().strip_prefix("The index looked at "),
        _ => None,
    });
    let (seen, all) = texts.last().unwrap().split_once(" of ").unwrap();
    assert!(seen.parse::<usize>().unwrap() < 100 && all.starts_with("20,000 edges, in "));
}

#[test]
fn the_red_points_are_listed_as_they_stand_on_the_screen() {
    for y_down in [false, true] {
        let window = Window::held_at((4.0, 3.0), &format!("y_down: {y_down}, shapes: [{SQUARE}]"));
        let [first, p, second] =
            ["1   y = 0", "P   y = 3", "2   y = 8"].map(|row| window.rect_of(row).top());
        assert_eq!([first < p, p < second], [y_down; 2]);
        window.assert_shows(if y_down { "1 counted above P" } else { "1 counted below P" });
    }
}

#[test]
fn an_edge_stays_in_focus_while_p_goes_round_its_end() {
    let mut window = Window::new(None);
    for at in [(10.5, 0.5), (9.8, 0.2), (9.0, 0.4), (8.3, 0.8), (8.2, 1.3)] {
        window.hover(at);
        window.assert_shows("edge 0 of 'segment'");
    }
    window.assert_shows("clamp to v₁");
    window.assert_shows("from 'polygon'. The working stays on a farther edge");
    window.hover((8.3, 0.8));
    window.key(Key::H);
    window.chord(Modifiers::COMMAND, Key::R);
    Window::on(&hitlab::to_ron(window.scene())).assert_shows("edge 0 of 'segment'");

    let mut window = Window::new(None);
    window.hover((8.3, 0.8));
    window.assert_shows("of 'polygon'");
    assert!(!window.shows("edge 0 of 'segment'"));
}

#[test]
fn the_loupe_waits_before_it_opens_and_keeps_clear_of_the_pointer() {
    let loupe = |window: &Window| {
        window.painted().find_map(|shape| match shape {
            egui::Shape::Text(text) if text.galley.text().contains("round P") => Some(text.pos),
            _ => None,
        })
    };
    let mut window = Window::with_shapes(&[SQUARE]);
    window.hover((4.0, 8.02));
    window.hover((4.0, 6.0));
    window.settle();
    assert_eq!(loupe(&window), None, "crossing an edge does not open it");

    window.hover((4.0, 8.02));
    window.settle();
    let first = loupe(&window).unwrap();
    window.hover((3.0, 7.98));
    assert_eq!(loupe(&window), Some(first));

    window.key(Key::H);
    window.frame(Event::PointerMoved(first));
    assert!(loupe(&window).unwrap().distance(first) > 200.0);
    window.key(Key::Z);
    assert_eq!(loupe(&window), None);
}

#[test]
fn the_working_stands_back_while_the_pen_draws() {
    let mut window = Window::blank();
    window.clicks(&[(2.0, 2.0), (8.0, 2.0), (5.0, 8.0)]);
    window.hover((5.0, 4.0));
    assert!(window.shows("when the path is finished") && !window.shows("loose"));
    window.click((2.0, 2.0));
    window.hover((5.0, 4.0));
    window.assert_shows("between red points 1 and 2");
}

#[test]
fn a_presentation_cuts_off_none_of_the_working() {
    let mut window = Window::new(None);
    window.key(Key::F5);
    for size in [vec2(1024.0, 640.0), vec2(1280.0, 700.0), vec2(700.0, 420.0)] {
        window.harness.set_size(size);
        window.settle();
        let last = window.rect_of("1   y = 1");
        assert!(last.bottom() <= size.y, "{last} at {size}");
    }
}

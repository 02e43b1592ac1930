//! Fingers on the plot, and the layout for a phone.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use crate::driver::{SQUARE, Window};

/// One finger's event. The first finger also stands in for the mouse, as it does on any platform.
fn touch(window: &mut Window, finger: u64, phase: TouchPhase, pos: Pos2) {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let as_mouse = match phase {
        TouchPhase::Move => Event::PointerMoved(pos),
        _ => Event::PointerButton { pos, button, pressed: phase == TouchPhase::Start, modifiers },
    };
    window.harness.input_mut().events.extend((finger == 0).then_some(as_mouse));
    window.frame(Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(finger),
        phase,
        pos,
        force: None,
    });
}

/// Puts one finger down at `from`, and lifts it at `to`.
fn swipe(window: &mut Window, from: Pos2, to: Pos2) {
    touch(window, 0, TouchPhase::Start, from);
    touch(window, 0, TouchPhase::Move, to);
    touch(window, 0, TouchPhase::End, to);
    window.frame(Event::PointerGone);
    window.settle();
}

#[test]
fn a_tap_places_p_and_a_drag_keeps_it_above_the_finger() {
    let mut window = Window::with_shapes(&[SQUARE]);
    let before = window.scene().clone();
    let [tapped, lifted] = [(2.0, 3.0), (6.0, 3.0)].map(|at| window.position(at));
    swipe(&mut window, tapped, tapped);
    assert_eq!(window.p(), Some((2.0, 3.0)));
    swipe(&mut window, tapped, lifted);
    assert!(window.position(window.p().unwrap()).distance(lifted - vec2(0.0, 56.0)) < 1.0);
    assert_eq!(*window.scene(), before);

    let [corner, inside] = [(8.0, 8.0), (7.0, 7.0)].map(|at| window.position(at));
    swipe(&mut window, corner, inside);
    assert_eq!(window.vertices(0)[1..3], [(8.0, 0.0), (7.0, 7.0)]);
}

#[test]
fn two_fingers_pan_and_pinch_and_draw_nothing() {
    let mut window = Window::blank();
    let [first, second] = [(4.0, 5.0), (6.0, 5.0)].map(|at| window.position(at));
    let further = second + vec2(90.0, 0.0);
    touch(&mut window, 0, TouchPhase::Start, first);
    touch(&mut window, 1, TouchPhase::Start, second);
    touch(&mut window, 1, TouchPhase::Move, further);
    touch(&mut window, 1, TouchPhase::End, further);
    touch(&mut window, 0, TouchPhase::End, first);
    assert!(
        window.position((4.0, 5.0)).distance(first) < 0.1
            && window.position((6.0, 5.0)).distance(further) < 0.1
    );
    assert!(window.names().is_empty());
    swipe(&mut window, first, first);
    assert_eq!(window.vertices(0), [(4.0, 5.0)]);
}

#[test]
fn on_a_phone_the_panel_is_below_the_plot() {
    let mut window = Window::new(None);
    window.harness.set_size(vec2(390.0, 760.0));
    window.settle();
    for (mode, text) in [
        ("Explore", "How near is it to an edge?"),
        ("Explore", "a = P − v₁"),
        ("Learn", "You click at a point"),
    ] {
        window.press(mode);
        let (plot, text) = (window.harness.state().plot_rect(), window.rect_of(text));
        assert!(
            plot.width() == 390.0
                && plot.height() >= 380.0
                && text.top() > plot.bottom()
                && text.right() < 390.0,
            "{plot} {text}"
        );
    }
    window.press("Explore");
    assert!(window.has_control("Undo"));
    window.press("Menu");
    assert!(window.has_control("Open…") && window.has_control("Glossary"));
}

#[test]
fn on_a_small_phone_a_lesson_still_has_its_way_on_its_contents_and_the_licences() {
    for size in [vec2(360.0, 640.0), vec2(320.0, 568.0), vec2(640.0, 320.0)] {
        let mut window = Window::new(None);
        window.harness.set_size(size);
        window.chord(Modifiers::COMMAND, Key::Num1);
        let first = window.harness.state().lesson_id().unwrap().to_owned();
        window.press("Skip");
        assert_ne!(window.harness.state().lesson_id(), Some(first.as_str()), "{size}");
        window.press("Contents");
        window.press("Licences");
        assert!(window.has_control("The font Inter"), "{size}");
    }
}

#[test]
fn each_page_of_the_help_fits_a_phone() {
    let mut window = Window::new(None);
    window.harness.set_size(vec2(390.0, 760.0));
    window.key(Key::F1);
    for page in ["Glossary", "Errors in the articles", "Licences", "Mouse and keys"] {
        window.press(page);
        window.settle();
        let [first, last] = ["Mouse and keys", "Licences"].map(|tab| window.rect_of(tab));
        assert!(first.left() > 0.0 && last.right() < 390.0, "{page}: {first} {last}");
    }
}

#[test]
fn a_finger_draws_and_erases() {
    let mut window = Window::blank();
    for (tool, from, to, count) in
        [("Pencil", (2.0, 5.0), (8.0, 5.0), 1), ("Eraser", (5.0, 7.0), (5.0, 2.0), 0)]
    {
        window.press("More tools");
        window.press(tool);
        let [from, to] = [from, to].map(|at| window.position(at));
        swipe(&mut window, from, to);
        assert_eq!(window.names().len(), count, "{tool}");
    }
}

fn tap(window: &mut Window, at: Pos2) {
    swipe(window, at, at);
}

#[test]
fn a_second_finger_cancels_what_the_first_had_begun() {
    for key in [Key::Q, Key::D, Key::V] {
        let mut window = Window::with_shapes(&[SQUARE]);
        let before = window.scene().clone();
        window.key(key);
        let first = window.position((8.0, 8.0));
        let [slid, second] = [13.0, 90.0].map(|px| first + vec2(-px, px));
        touch(&mut window, 0, TouchPhase::Start, first);
        touch(&mut window, 0, TouchPhase::Move, slid);
        touch(&mut window, 1, TouchPhase::Start, second);
        touch(&mut window, 1, TouchPhase::End, second);
        touch(&mut window, 0, TouchPhase::End, slid);
        assert_eq!(*window.scene(), before, "{key:?}");
    }
}

#[test]
fn a_tapped_vertex_can_be_dragged_or_deleted_and_a_selected_shape_dragged() {
    let mut window = Window::with_shapes(&[SQUARE]);
    let [corner, moved] = [(8.0, 8.0), (7.0, 7.0)].map(|at| window.position(at));
    tap(&mut window, corner + vec2(8.0, 8.0));
    swipe(&mut window, corner, moved);
    assert_eq!(window.vertices(0)[2], (7.0, 7.0));
    window.key(Key::Delete);
    assert_eq!(window.vertices(0), [(0.0, 0.0), (8.0, 0.0), (0.0, 8.0)]);

    let mut window = Window::with_shapes(&[SQUARE]);
    let [inside, from, to] = [(2.0, 2.0), (4.0, 4.0), (5.0, 4.0)].map(|at| window.position(at));
    tap(&mut window, inside);
    swipe(&mut window, from, to);
    assert_eq!(window.vertices(0)[..2], [(1.0, 0.0), (9.0, 0.0)]);
}

#[test]
fn a_tap_near_the_first_vertex_closes_the_ring() {
    let mut window = Window::blank();
    let [first, second, third] = [(2.0, 2.0), (8.0, 2.0), (5.0, 7.0)].map(|at| window.position(at));
    for at in [first, second, third, first + vec2(15.0, 0.0)] {
        tap(&mut window, at);
    }
    assert_eq!(window.shape(0).edges(), [(0, 1), (1, 2), (2, 0)]);
}

#[test]
fn a_pinch_that_is_also_reported_as_a_zoom_zooms_once() {
    let mut window = Window::blank();
    let [first, second] = [(4.0, 5.0), (6.0, 5.0)].map(|at| window.position(at));
    touch(&mut window, 0, TouchPhase::Start, first);
    touch(&mut window, 1, TouchPhase::Start, second);
    window.frame(Event::Zoom(2.0));
    assert_eq!(window.position((6.0, 5.0)), second);
}

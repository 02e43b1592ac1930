//! The pencil, the rectangle and the ellipse, and changing what they drew.

use egui::{Event, Key, Modifiers, PointerButton, vec2};
use hitlab::{Location, explain, pick};

use crate::driver::{At, SQUARE, Window};

#[test]
fn a_pencil_stroke_is_simplified_has_ink_and_is_one_step() {
    let mut window = Window::blank();
    window.press("More tools");
    window.press("Pencil");
    let across = (10..=60).map(|step| (f64::from(step) / 10.0, 2.0));
    let up = (20..=70).map(|step| (6.0, f64::from(step) / 10.0));
    window.trace(&across.chain(up).collect::<Vec<At>>());
    assert!(window.names().is_empty());
    window.let_go();
    assert_eq!(window.vertices(0), [(1.0, 2.0), (6.0, 2.0), (6.0, 7.0)]);
    let unit_px = f64::from(window.position((0.0, 0.0)).distance(window.position((1.0, 0.0))));
    assert!((window.shape(0).width() * unit_px - 6.0).abs() < 0.5);

    window.click((3.0, 5.0));
    assert_eq!(
        (window.names(), window.vertices(1)),
        (vec!["stroke 0", "stroke 1"], vec![(3.0, 5.0)])
    );
    window.undo();
    window.undo();
    assert!(window.names().is_empty());
}

#[test]
fn rectangles_and_ellipses_snap_and_shift_makes_them_even() {
    let mut window = Window::blank();
    window.key(Key::U);
    window.drag((5.1, 3.9), (1.1, 2.1));
    assert_eq!(window.vertices(0), [(1.0, 2.0), (5.0, 2.0), (5.0, 4.0), (1.0, 4.0)]);
    window.drag((7.0, 2.0), (9.0, 2.0));
    window.assert_shows("Drag from corner to corner");

    window.key(Key::Y);
    window.drag_with((6.0, 5.0), (10.0, 6.0), Modifiers::SHIFT);
    assert_eq!(window.names(), ["rectangle 0", "ellipse 1"]);
    let from_centre = explain(window.shape(1), (8.0, 7.0));
    assert_eq!(from_centre.location(), Location::Inside);
    assert!((1.99..2.0).contains(&from_centre.nearest().unwrap().projection().distance()));
    assert!(window.vertices(1).contains(&(8.0, 9.0)));
}

#[test]
fn escape_drops_the_stroke_in_hand() {
    let mut window = Window::blank();
    window.key(Key::D);
    window.trace(&[(1.0, 1.0), (4.0, 4.0)]);
    window.key(Key::Escape);
    window.let_go();
    assert!(window.names().is_empty());
}

#[test]
fn a_width_a_turn_and_a_scale_are_typed_each_as_one_step() {
    let mut window = Window::with_shapes(&[SQUARE]);
    let before = window.scene().clone();
    window.click((2.0, 4.0));
    window.open_shapes_panel();
    window.fill_in("Width", "1.5");
    assert!(pick(window.scene(), (8.75, 4.0), 0.0).is_some());
    window.assert_shows("(w/2 + r)²");
    window.fill_in("Rotate by", "90");
    assert_eq!(window.vertices(0), [(8.0, 0.0), (8.0, 8.0), (0.0, 8.0), (0.0, 0.0)]);
    window.fill_in("Scale to", "25");
    assert_eq!(window.vertices(0), [(5.0, 3.0), (5.0, 5.0), (3.0, 5.0), (3.0, 3.0)]);
    window.fill_in("Scale to", "0");
    window.assert_shows("would leave only a point");
    (0..3).for_each(|_| window.undo());
    assert_eq!(*window.scene(), before);
}

/// A window on the square, which is selected, with `text` typed into the field of this `name`.
fn typing_in(name: &str, text: &str) -> Window {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.click((2.0, 4.0));
    window.open_shapes_panel();
    window.press(name);
    text.chars().for_each(|c| window.frame(Event::Text(c.into())));
    window
}

#[test]
fn a_number_that_is_rubbed_out_leaves_nothing_behind() {
    let mut window = typing_in("Rotate by", "45");
    [Key::Backspace, Key::Backspace, Key::Enter].into_iter().for_each(|key| window.key(key));
    assert_eq!(window.scene(), Window::with_shapes(&[SQUARE]).scene());
}

#[test]
fn shapes_get_their_own_widths_back_when_the_typed_one_is_rubbed_out() {
    let mut window = Window::with_shapes(&[SQUARE, "(width: 2, path: [(1, 1)])"]);
    let before = window.scene().clone();
    window.chord(Modifiers::COMMAND, Key::A);
    window.open_shapes_panel();
    window.press("Width");
    window.frame(Event::Text("3".into()));
    [Key::Backspace, Key::Enter].into_iter().for_each(|key| window.key(key));
    assert_eq!(*window.scene(), before);
}

#[test]
fn a_scale_goes_on_from_where_it_was_after_a_visit_to_another_window() {
    let mut window = typing_in("Scale to", "20");
    for is_focused in [false, true] {
        window.harness.input_mut().focused = is_focused;
        window.frame(Event::WindowFocused(is_focused));
        window.settle();
    }
    window.frame(Event::Text("0".into()));
    assert_eq!(window.vertices(0)[0], (-4.0, -4.0));
}

#[test]
fn a_scale_starts_again_from_100_once_its_step_has_ended() {
    let folder = tempfile::tempdir().unwrap();
    let scene = Window::with_shapes(&[SQUARE]).scene().clone();
    let mut window = Window::new(Some((scene, folder.path().join("square.ron"))));
    window.click((2.0, 4.0));
    window.open_shapes_panel();
    window.press("Scale to");
    window.frame(Event::Text("50".into()));
    window.chord(Modifiers::COMMAND, Key::S);
    window.frame(Event::Text("200".into()));
    assert_eq!(window.vertices(0)[0], (0.0, 0.0));
}

#[test]
fn the_handles_scale_and_rotate_the_selection() {
    let mut window = Window::blank();
    window.key(Key::P);
    window.clicks(&[(2.0, 2.0), (6.0, 2.0), (2.0, 4.0), (2.0, 2.0)]);
    window.key(Key::V);
    let [from, to] = [(6.0, 4.0), (8.1, 5.9)].map(|at| window.position(at) + vec2(16.0, -16.0));
    window.stroke(from, to, PointerButton::Primary, Modifiers::NONE);
    assert_eq!(window.vertices(0), [(2.0, 2.0), (8.0, 2.0), (2.0, 6.0)]);

    let (knob, left) = (window.position((5.0, 6.0)) - vec2(0.0, 40.0), window.position((1.0, 4.2)));
    window.stroke(knob, left, PointerButton::Primary, Modifiers::SHIFT);
    assert_eq!(window.vertices(0), [(7.0, 1.0), (7.0, 7.0), (3.0, 1.0)]);
    window.undo();
    window.undo();
    assert_eq!(window.vertices(0), [(2.0, 2.0), (6.0, 2.0), (2.0, 4.0)]);
}

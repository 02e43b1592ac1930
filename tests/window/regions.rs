//! The box, the lasso and the eraser, and the selection tests that they make.

use egui::{Key, Modifiers};
use hitlab::to_ron;

use crate::driver::{SQUARE, Window};

const ROAD: &str = r#"(name: "road", vertices: [(1, 2), (7, 2)], edges: [(0, 1)])"#;
const DOT: &str = r#"(name: "dot", width: 0.5, vertices: [(4, 4)], edges: [])"#;

/// A filled square, with a line and a dot on it.
fn field() -> Window {
    Window::with_shapes(&[SQUARE, ROAD, DOT])
}

#[test]
fn a_box_shows_its_working_and_switches_between_its_rules() {
    let mut window = field();
    window.key(Key::B);
    window.trace(&[(3.0, 5.0), (5.0, 1.5)]);
    window.assert_shows("The box touches 'dot' and 'road'");
    window.assert_shows("Taken: edge 0 crosses the box");
    window.let_go();
    window.press("Within");
    window.assert_shows("The box encloses 'dot'");
    window.key(Key::Delete);
    assert_eq!(window.names(), ["square", "road"]);
}

#[test]
fn a_lasso_adds_with_shift_and_what_it_took_can_be_dragged() {
    let mut window = field();
    window.chord(Modifiers::SHIFT, Key::B);
    window.trace(&[(3.0, 3.0), (5.0, 3.0), (4.0, 6.0)]);
    window.let_go();
    window.assert_shows("The lasso touches 'dot'");
    window.drag_with((6.0, 3.0), (6.0, 1.0), Modifiers::SHIFT);
    window.drag((2.0, 2.0), (2.0, 3.0));
    assert_eq!((window.vertices(1)[0], window.vertices(2)[0]), ((1.0, 3.0), (4.0, 5.0)));
    assert_eq!(window.vertices(0)[0], (0.0, 0.0));
}

#[test]
fn the_eraser_cuts_what_lies_between_two_samples_in_one_step() {
    let mut window = field();
    window.key(Key::Q);
    window.trace(&[(4.0, 7.0), (4.0, 1.0)]);
    window.assert_shows("The sweep touches 'dot' and 'road'");
    window.let_go();
    assert_eq!(window.names(), ["square"]);
    window.undo();
    assert_eq!(window.names(), ["square", "road", "dot"]);
}

#[test]
fn the_select_tools_box_takes_an_edge_that_passes_through_it() {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.drag((8.7, 3.0), (7.0, 5.0));
    window.drag((8.0, 4.0), (7.0, 4.0));
    assert_eq!(window.vertices(0), [(0.0, 0.0), (7.0, 0.0), (7.0, 8.0), (0.0, 8.0)]);

    // Round a corner it takes two edges as well, which only stretch.
    window.drag((7.7, 8.7), (6.0, 7.0));
    window.drag((7.0, 8.0), (6.0, 6.0));
    assert_eq!(window.vertices(0), [(0.0, 0.0), (7.0, 0.0), (6.0, 6.0), (0.0, 8.0)]);
}

#[test]
fn a_kept_region_passes_and_fails_live_and_can_be_accepted() {
    let mut window = field();
    window.press("Test");
    window.key(Key::B);
    window.drag((3.0, 3.0), (5.0, 5.0));
    window.press("Keep as a test");
    let saved = to_ron(window.scene());
    assert!(saved.contains(r#"(region: Box((3.0, 3.0), (5.0, 5.0)), expect: ["dot"])"#), "{saved}");
    window.assert_shows("1 of 1 pass");

    window.key(Key::V);
    window.drag((2.0, 2.0), (2.0, 4.0));
    window.press("Selection 0 fails");
    window.assert_shows("found 'dot' and 'road'");
    window.press("road");
    window.assert_shows("1 of 1 pass");
    window.undo();
    window.press("Accept all failing");
    window.assert_shows("1 of 1 pass");
    window.key(Key::Delete);
    assert!(
        to_ron(window.scene()).contains("version: 3")
            && window.scene().selection_tests().is_empty()
    );
}

#[test]
fn keeping_a_sweep_brings_back_what_it_erased() {
    let mut window = field();
    window.press("Test");
    window.key(Key::Q);
    window.drag((2.0, 3.0), (2.0, 1.0));
    window.key(Key::Enter);
    assert_eq!(window.names(), ["square", "road", "dot"]);
    let test = &window.scene().selection_tests()[0];
    assert!(test.expected().iter().eq(["road"]) && test.passes(window.scene()));
}

#[test]
fn zooming_out_in_mid_sweep_does_not_widen_the_eraser() {
    let mut window = field();
    window.key(Key::Q);
    window.trace(&[(2.0, 3.0), (3.0, 3.0)]);
    window.frame(egui::Event::Zoom(0.05));
    window.hover((3.0, 3.5));
    window.let_go();
    assert_eq!(window.names(), ["square", "road", "dot"]);
}

#[test]
fn a_region_in_a_fill_says_why_it_takes_nothing_and_can_be_presented() {
    let mut window = field();
    window.press("Test");
    window.key(Key::B);
    window.drag((6.5, 6.5), (7.0, 7.0));
    window.assert_shows("it surrounds the box, and a fill does not count");
    window.press("Keep as a test");
    window.key(Key::F5);
    window.assert_shows("The box touches no shape");
}

#[test]
fn a_box_round_a_corner_gives_its_coordinates() {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.drag((-0.7, -0.7), (1.0, 1.0));
    window.open_shapes_panel();
    window.fill_in("At x", "-1");
    assert_eq!(window.vertices(0)[0], (-1.0, 0.0));
}

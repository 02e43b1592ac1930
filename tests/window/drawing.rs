use egui::{Key, Modifiers};
use hitlab::{Location, to_ron};

use crate::driver::{SQUARE, Window};

#[test]
fn the_pen_draws_a_ring_then_an_open_line() {
    let mut window = Window::blank();
    window.clicks(&[(1.1, 0.9), (6.0, 1.0), (3.0, 5.0)]);
    window.hover((1.0, 1.0));
    window.assert_shows("Click: close the loop");
    window.clicks(&[(1.0, 1.0), (7.0, 7.0), (9.0, 8.0)]);
    window.key(Key::Enter);
    window.click((9.0, 2.0));

    assert_eq!(window.vertices(0), [(1.0, 1.0), (6.0, 1.0), (3.0, 5.0)]);
    assert_eq!(window.shape(0).edges(), [(0, 1), (1, 2), (2, 0)]);
    assert_eq!(window.shape(1).edges(), [(0, 1)]);
    assert_eq!(window.names(), ["shape 0", "shape 1", "shape 2"]);
}

#[test]
fn undo_steps_back_along_the_path_and_drawing_goes_on() {
    let mut window = Window::blank();
    window.clicks(&[(1.0, 1.0), (6.0, 1.0), (3.0, 5.0)]);
    window.undo();
    window.click((6.0, 6.0));
    assert_eq!(window.vertices(0), [(1.0, 1.0), (6.0, 1.0), (6.0, 6.0)]);
    assert_eq!(window.shape(0).edges(), [(0, 1), (1, 2)]);
}

#[test]
fn a_line_from_edge_to_edge_is_a_divider() {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.key(Key::P);
    window.clicks(&[(0.0, 3.0), (8.0, 5.0)]);
    assert_eq!(window.vertices(0)[4..], [(0.0, 3.0), (8.0, 5.0)]);
    window.hover((4.0, 6.0));
    window.assert_shows("A click here hits 'square': P is between red points 1 and 3");
    window.assert_shows("divider");
}

#[test]
fn joined_shapes_become_one_and_probes_follow() {
    let line = r#"(name: "line", vertices: [(10, 2), (10, 6)], edges: [(0, 1)])"#;
    let probe = r#"(at: (10, 4), expect: Outline("line"))"#;
    let mut window = Window::on(&format!("(shapes: [{SQUARE}, {line}], probes: [{probe}])"));
    let before = window.scene().clone();
    window.key(Key::P);
    window.clicks(&[(10.0, 6.0), (8.0, 8.0)]);

    assert_eq!(window.names(), ["square"]);
    assert_eq!(window.shape(0).edges()[4..], [(4, 5), (5, 2)]);
    assert!(to_ron(window.scene()).contains(r#"Outline("square")"#));
    window.undo();
    assert_eq!(*window.scene(), before);
}

#[test]
fn the_modifier_draws_on_a_vertex_without_joining() {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.key(Key::P);
    for at in [(8.1, 8.1), (8.0, 0.0)] {
        window.drag_with(at, at, Modifiers::COMMAND);
    }
    assert_eq!(window.vertices(0).len(), 4);
    assert_eq!(window.vertices(1), [(8.0, 8.0), (8.0, 0.0)]);
}

#[test]
fn a_hole_drawn_either_way_round_is_a_hole_under_either_rule() {
    for corners in [[(6.0, 2.0), (4.0, 6.0)], [(4.0, 6.0), (6.0, 2.0)]] {
        let mut window = Window::with_shapes(&[SQUARE]);
        window.key(Key::O);
        window.clicks(&[(2.0, 2.0), corners[0], corners[1], (2.0, 2.0)]);
        window.open_shapes_panel();
        for fill in ["NonZero", "EvenOdd"] {
            window.press(fill);
            assert_eq!(format!("{:?}", window.shape(0).fill()), fill);
            assert_eq!(window.location(0, (4.0, 3.0)), Location::Outside);
            assert_eq!(window.location(0, (1.0, 3.0)), Location::Inside);
        }
    }
}

#[test]
fn a_ring_that_can_make_no_hole_says_so() {
    let web = SQUARE.replace("(3, 0)]", "(3, 0), (0, 2)], fill: NonZero");
    let mut window = Window::with_shapes(&[&web]);
    window.key(Key::O);
    window.clicks(&[(4.0, 1.0), (7.0, 1.0), (7.0, 4.0), (4.0, 1.0)]);
    window.assert_shows("try the EvenOdd fill for 'square'");
}

#[test]
fn backspace_takes_back_one_click_and_escape_leaves_no_stray_dot() {
    let mut window = Window::blank();
    window.clicks(&[(1.0, 1.0), (6.0, 1.0), (3.0, 5.0)]);
    window.key(Key::Backspace);
    assert_eq!(window.vertices(0), [(1.0, 1.0), (6.0, 1.0)]);
    window.key(Key::Escape);
    window.click((8.0, 8.0));
    window.key(Key::Escape);
    assert_eq!(window.names(), ["shape 0"]);
}

#[test]
fn a_click_on_the_edge_just_drawn_splits_it_and_doubles_nothing() {
    let mut window = Window::blank();
    window.clicks(&[(1.0, 1.0), (7.0, 1.0), (4.0, 1.0)]);
    assert_eq!(window.shape(0).edges(), [(0, 2), (2, 1)]);
}

#[test]
fn taking_up_another_tool_says_that_a_hole_was_left_open() {
    let mut window = Window::with_shapes(&[crate::driver::SQUARE]);
    window.key(Key::O);
    window.clicks(&[(2.0, 2.0), (5.0, 2.0), (5.0, 5.0)]);
    window.key(Key::V);
    window.assert_shows("The hole was not closed");
}

#[test]
fn escape_in_a_number_field_takes_back_what_was_typed() {
    let mut window = Window::on(&format!(
        r#"(shapes: [{}], probes: [(at: (4, 4), expect: Inside("square"))])"#,
        crate::driver::SQUARE
    ));
    window.press("Test");
    window.press("Probe 0 passes");
    window.press("At x");
    window.frame(egui::Event::Text("7".to_owned()));
    window.settle();
    assert_eq!(window.scene().probes()[0].at().x, 7.0);
    window.key(Key::Escape);
    window.settle();
    assert_eq!(window.scene().probes()[0].at().x, 4.0);
    assert!(!window.title.starts_with('*'));
}

#[test]
fn backspace_takes_back_only_a_click_of_the_pen() {
    let mut window = Window::blank();
    window.clicks(&[(1.0, 1.0), (5.0, 1.0), (5.0, 5.0)]);
    window.chord(Modifiers::SHIFT, Key::ArrowRight);
    let nudged = window.scene().clone();
    window.key(Key::Backspace);
    window.assert_shows("not a click of the pen");
    assert_eq!(*window.scene(), nudged);
}

use egui::{Event, Key, Modifiers, PointerButton};
use hitlab::{Location, to_ron};

use crate::driver::{SQUARE, Window};

const SMALL: &str =
    r#"(name: "small", vertices: [(2, 2), (5, 2), (2, 5)], edges: [(0, 1), (1, 2), (2, 0)])"#;

#[test]
fn vertices_edges_and_shapes_drag_each_as_one_step() {
    let mut window = Window::with_shapes(&[SQUARE]);
    let before = window.scene().clone();
    window.drag((8.0, 8.0), (7.1, 5.9));
    assert_eq!(window.vertices(0), [(0.0, 0.0), (8.0, 0.0), (7.0, 6.0), (0.0, 8.0)]);
    window.drag((4.0, 0.0), (4.0, 1.0));
    assert_eq!(window.vertices(0), [(0.0, 1.0), (8.0, 1.0), (7.0, 6.0), (0.0, 8.0)]);
    window.drag((3.0, 4.0), (2.0, 4.0));
    assert_eq!(window.vertices(0), [(-1.0, 1.0), (7.0, 1.0), (6.0, 6.0), (-1.0, 8.0)]);

    let after = window.scene().clone();
    (0..3).for_each(|_| window.undo());
    assert_eq!(*window.scene(), before);
    (0..3).for_each(|_| window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z));
    assert_eq!(*window.scene(), after);
}

#[test]
fn escape_takes_back_a_drag() {
    let mut window = Window::with_shapes(&[SQUARE]);
    let before = window.scene().clone();
    window.button(window.position((4.0, 4.0)), PointerButton::Primary, true, Modifiers::NONE);
    window.hover((6.0, 6.0));
    assert_ne!(*window.scene(), before);
    window.key(Key::Escape);
    window.button(window.position((7.0, 7.0)), PointerButton::Primary, false, Modifiers::NONE);
    assert_eq!(*window.scene(), before);
}

#[test]
fn a_box_selects_and_a_deleted_corner_leaves_the_ring_closed() {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.drag((8.7, 8.7), (7.0, 7.0));
    window.key(Key::Delete);
    assert_eq!(window.vertices(0), [(0.0, 0.0), (8.0, 0.0), (0.0, 8.0)]);
    assert_eq!(window.location(0, (2.0, 2.0)), Location::Inside);

    window.click((4.0, 0.0));
    window.key(Key::Delete);
    assert_eq!(window.location(0, (2.0, 2.0)), Location::Outside);

    window.drag((-0.7, -0.7), (8.7, 8.7));
    window.key(Key::Delete);
    assert!(window.names().is_empty());
}

#[test]
fn a_covered_shape_can_be_reached_moved_and_raised() {
    let mut window = Window::with_shapes(&[SMALL, SQUARE]);
    window.hover((3.0, 3.0));
    window.assert_shows("Click: select 'square'");
    window.drag_with((3.0, 3.0), (3.0, 3.0), Modifiers::COMMAND);
    window.drag_with((3.0, 3.0), (4.0, 3.0), Modifiers::COMMAND);
    assert_eq!(window.vertices(0)[0], (3.0, 2.0));
    window.key(Key::CloseBracket);
    assert_eq!(window.names(), ["square", "small"]);
    window.chord(Modifiers::COMMAND, Key::D);
    assert_eq!(window.names(), ["square", "small", "small 2"]);
}

#[test]
fn a_double_click_takes_the_whole_line() {
    let mut window =
        Window::with_shapes(&["(vertices: [(0, 0), (4, 4), (8, 0)], edges: [(0, 1), (1, 2)])"]);
    let at = window.position((2.0, 2.0));
    for pressed in [true, false, true, false] {
        window.button(at, PointerButton::Primary, pressed, Modifiers::NONE);
    }
    window.settle();
    window.drag((2.0, 2.0), (2.0, 3.0));
    assert_eq!(window.vertices(0), [(0.0, 1.0), (4.0, 5.0), (8.0, 1.0)]);
}

#[test]
fn typed_coordinates_are_exact_and_bad_ones_are_refused() {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.click((8.0, 8.0));
    window.open_shapes_panel();
    window.fill_in("At x", "-0.1234567890123456");
    assert_eq!(window.vertices(0)[2], (-0.123_456_789_012_345_6, 8.0));
    window.undo();
    assert_eq!(window.vertices(0)[2], (8.0, 8.0));

    // On its way to being too large, this is 1e2.
    window.fill_in("At y", "1e20");
    assert_eq!(window.vertices(0)[2], (8.0, 8.0));
    window.assert_shows("1e20 is too large");
}

#[test]
fn a_rename_takes_its_probes_along_and_refuses_a_name_in_use() {
    let probe = r#"(at: (7, 7), expect: Inside("square"))"#;
    let mut window = Window::on(&format!("(shapes: [{SQUARE}, {SMALL}], probes: [{probe}])"));
    window.click((7.0, 5.0));
    window.open_shapes_panel();
    window.fill_in("Shape name", "small");
    assert_eq!(window.names(), ["square", "small"]);
    window.assert_shows("cannot share the name");
    window.fill_in("Shape name", "small field");
    assert_eq!(window.names(), ["small field", "small"]);
    assert!(to_ron(window.scene()).contains(r#"Inside("small field")"#));
}

#[test]
fn an_edge_and_a_ring_reverse() {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.click((8.0, 4.0));
    window.key(Key::R);
    assert_eq!(window.shape(0).edges(), [(0, 1), (2, 1), (2, 3), (3, 0)]);
    window.chord(Modifiers::SHIFT, Key::R);
    assert_eq!(window.shape(0).edges(), [(1, 0), (1, 2), (3, 2), (0, 3)]);
}

#[test]
fn the_title_and_the_y_direction_are_edited_and_undone() {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.open_shapes_panel();
    window.fill_in("Title", "Plot");
    window.press("y points down");
    assert_eq!((window.scene().title(), window.scene().y_down()), ("Plot", true));
    assert!(window.position((0.0, 8.0)).y > window.position((0.0, 0.0)).y);
    window.undo();
    window.undo();
    assert_eq!((window.scene().title(), window.scene().y_down()), ("", false));
}

#[test]
fn letters_typed_in_a_field_are_not_shortcuts() {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.click((4.0, 4.0));
    window.open_shapes_panel();
    window.press("Note");
    window.frame(Event::Text("hi".into()));
    window.key(Key::Backspace);
    assert_eq!((window.scene().note(), window.names()), ("h", vec!["square"]));
}

#[test]
fn undo_in_a_field_does_not_bring_in_another_vertex() {
    let mut window = Window::with_shapes(&[SQUARE]);
    let before = window.scene().clone();
    window.open_shapes_panel();
    for corner in [(0.0, 0.0), (0.0, 8.0)] {
        window.click(corner);
        window.press("At x");
        (0..4).for_each(|_| window.settle());
    }
    window.undo();
    assert_eq!(*window.scene(), before);
}

#[test]
fn a_selected_shape_moves_whole_even_if_it_is_taken_by_a_vertex() {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.click((4.0, 4.0));
    window.drag((8.0, 8.0), (7.0, 7.0));
    assert_eq!(window.vertices(0), [(-1.0, -1.0), (7.0, -1.0), (7.0, 7.0), (-1.0, 7.0)]);
}

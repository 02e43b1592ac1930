//! Gestures on an editor, with no window.

use super::gesture::GestureKind;
use super::*;
use crate::graph::{Fill, Part};
use crate::scene::test_shapes::square;
use crate::scene::{EdgeId, Shape};

/// A zoom at which the grid's step is 1.
const UNITS_PER_PX: f64 = 0.05;

fn at(x: f64, y: f64) -> Pointer {
    let at = Point::new(x, y);
    Pointer {
        at,
        units_per_px: UNITS_PER_PX,
        is_finger: false,
        shift: false,
        command: false,
        sees_probes: true,
    }
}

/// An editor on the squares a and b, from x = 0 to 4 and from 10 to 14.
fn two_squares(tool: ToolKind) -> Editor {
    let scene = Scene::new([square("a", 0.0), square("b", 10.0)]).unwrap();
    let mut editor = Editor::new(scene, SnapSettings::default());
    editor.set_tool(tool);
    editor
}

fn drag(editor: &mut Editor, pointers: &[Pointer]) {
    assert_eq!(editor.press(pointers[0]), None);
    for &pointer in pointers {
        assert_eq!(editor.drag_to(pointer), None);
    }
    assert_eq!(editor.release(), None);
}

fn click(editor: &mut Editor, x: f64, y: f64) {
    drag(editor, &[at(x, y)]);
}

fn names(editor: &Editor) -> Vec<&str> {
    editor.scene().shapes().iter().map(Shape::name).collect()
}

#[test]
fn a_drag_of_many_moves_is_one_step() {
    let mut editor = two_squares(ToolKind::Select);
    let before = editor.scene().clone();
    drag(&mut editor, &[at(4.0, 4.0), at(5.0, 5.0), at(6.2, 6.9)]);
    assert_eq!(editor.scene().shapes()[0].vertices()[2], Point::new(6.0, 7.0));
    assert_eq!(editor.document().history().undo_kind(), Some(GestureKind::Move));

    editor.undo();
    assert_eq!(*editor.scene(), before);
    assert!(!editor.document().history().is_unsaved());
}

#[test]
fn typing_is_one_step_until_it_ends_and_a_refusal_takes_it_back() {
    let mut editor = two_squares(ToolKind::Select);
    let a = editor.scene().ids()[0];
    for name in ["x", "xy"] {
        assert_eq!(editor.run(Command::Rename(a, name.to_owned())), None);
    }
    editor.end_gesture();
    assert_eq!(editor.run(Command::Rename(a, "z".to_owned())), None);
    let refusal = editor.run(Command::Rename(a, "b".to_owned())).unwrap();
    assert_eq!(refusal, "Not changed: two shapes cannot share the name \"b\"");
    assert_eq!(names(&editor), ["xy", "b"]);
    editor.undo();
    assert_eq!(names(&editor), ["a", "b"]);
}

#[test]
fn the_selection_and_the_lock_follow_a_shape_that_is_renamed_and_raised() {
    let mut editor = two_squares(ToolKind::Select);
    let a = editor.scene().ids()[0];
    editor.lock(Some(EdgeId { shape: a, edge: 2 }));
    click(&mut editor, 2.0, 2.0);
    editor.run(Command::Rename(a, "top".to_owned()));
    editor.run(Command::Raise);

    assert_eq!(names(&editor), ["b", "top"]);
    assert_eq!(editor.document().selection().single_item(), Some(Item::whole(a)));
    assert_eq!(editor.document().locked(), Some(EdgeId { shape: a, edge: 2 }));
}

#[test]
fn the_lock_follows_its_edge_into_a_merged_shape() {
    let mut editor = two_squares(ToolKind::Pen);
    let [a, b] = editor.scene().ids().try_into().unwrap();
    editor.lock(Some(EdgeId { shape: b, edge: 1 }));
    click(&mut editor, 4.0, 4.0);
    click(&mut editor, 10.0, 4.0);
    assert_eq!(editor.document().locked(), Some(EdgeId { shape: a, edge: 5 }));
}

#[test]
fn escape_undoes_only_the_dot_that_its_own_path_began_with() {
    let mut editor = two_squares(ToolKind::Pen);
    click(&mut editor, 7.0, 7.0);
    editor.confirm(None, UNITS_PER_PX);
    click(&mut editor, 4.0, 4.0);
    editor.escape();
    assert_eq!(names(&editor), ["a", "b", "shape 2"]);

    click(&mut editor, 7.0, 9.0);
    editor.escape();
    assert_eq!(names(&editor), ["a", "b", "shape 2"]);
}

#[test]
fn undo_brings_a_path_back_only_to_a_pen() {
    let mut editor = two_squares(ToolKind::Pen);
    for x in [5.0, 6.0, 7.0] {
        click(&mut editor, x, 7.0);
    }
    editor.undo();
    assert_eq!(editor.pen_preview(at(9.0, 9.0)).unwrap().from, Some(Point::new(6.0, 7.0)));
    editor.set_tool(ToolKind::Select);
    editor.undo();
    editor.set_tool(ToolKind::Pen);
    assert_eq!(editor.pen_preview(at(9.0, 9.0)).unwrap().from, None);
}

#[test]
fn a_box_takes_the_place_of_a_selected_probe() {
    let mut editor = two_squares(ToolKind::Probe);
    click(&mut editor, 2.0, 2.0);
    editor.set_tool(ToolKind::Select);
    click(&mut editor, 2.0, 2.0);
    assert_eq!(editor.document().selection().probe(), Some(0));

    drag(&mut editor, &[at(9.0, -1.0), at(15.0, 5.0)]);
    editor.delete();
    assert_eq!((names(&editor), editor.scene().probes().len()), (vec!["a"], 1));
}

#[test]
fn a_copy_a_duplicate_and_a_deleted_part_all_keep_the_style() {
    let mut editor = two_squares(ToolKind::Select);
    let a = editor.scene().ids()[0];
    editor.select(Selection::of_shapes([a]));
    editor.run(Command::SetFill(Fill::Hollow));
    let style = editor.scene().shape(a).style();
    assert_eq!(copy_selection(editor.document()).unwrap().shapes()[0].style(), style);

    editor.run(Command::Duplicate { units_per_px: UNITS_PER_PX });
    assert_eq!(editor.scene().shapes()[2].style(), style);
    editor.select(Selection::from_iter([Item::part(a, Part::Edge(0))]));
    editor.delete();
    assert_eq!(
        (editor.scene().shape(a).edges().len(), editor.scene().shape(a).style()),
        (3, style)
    );
}

#[test]
fn imported_selection_tests_follow_their_shapes_to_new_names() {
    let mut other = Scene::new([square("a", 20.0)]).unwrap();
    let region = crate::scene::Region::rectangle((19.0, -1.0), (21.0, 1.0)).unwrap();
    other.set_selection_tests([crate::scene::SelectionTest::touching(region, ["a"])]);
    let mut editor = two_squares(ToolKind::Select);
    editor.run(Command::Import { scene: Box::new(other), keeps_upright: true, centre_on: None });
    let test = &editor.scene().selection_tests()[0];
    assert!(test.expected().iter().eq(["a 2"]) && test.passes(editor.scene()));
}

//! Writing a page's questions, and keeping them true while its scene is edited.

use std::fs;
use std::path::Path;

use egui::{Event, Key, Modifiers};
use hitlab::{load, to_ron};

use crate::driver::Window;
use crate::lessons::answer;
use crate::teaching::{ROAD, VIEW};

/// Types `text` into the field with this `name`, and does not press Enter.
fn type_into(window: &mut Window, name: &str, text: &str) {
    window.press(name);
    window.frame(Event::Text(text.to_owned()));
    window.settle();
}

#[test]
fn questions_are_written_in_the_window_and_follow_p() {
    let mut window = Window::on(&format!("({VIEW}, shapes: [{ROAD}])"));
    window.press("Teach");
    window.press("Write questions");
    window.press("Find quantities");
    window.assert_shows("It cannot be answered yet: it has nothing to find");
    window.press("Question 1: t");
    window.assert_shows("40 / 80 = 0.5");
    window.hold_p_at("8", "4");
    window.assert_shows("80 / 80 = 1");

    window.press("Move a point");
    type_into(&mut window, "Question 2: until", "t < 0");
    window.assert_shows("One answer is P = ");
    window.press("Choose an option");
    type_into(&mut window, "Question 3: option 1", "Yes");
    type_into(&mut window, "Question 3: option 2", "No");
    window.press("Question 3: option 2 is right");
    window.press("Question 3: move up");
    let saved = to_ron(window.scene());
    assert!(
        saved.contains("p: (8.0, 4.0)") && saved.contains(r#"(text: "No", right: true)"#),
        "{saved}"
    );

    window.press("Preview");
    assert!(window.shows("Question 1 of 3") && !window.shows("80 / 80"));
    answer(&mut window, "1");
    window.press("No");
    window.drag((8.0, 4.0), (-1.0, 1.0));
    window.assert_shows("Done.");
    window.press("End the preview");
    assert_eq!(to_ron(window.scene()), saved);
    window.undo();
    window.assert_shows("2. Move a point");
}

/// A window on a page at `path`, which asks for t on the road and has that edge locked.
fn on_a_locked_page(path: &Path) -> Window {
    let view = VIEW.replace("held", "lock: ((0, 0), (8, 4)), held");
    fs::write(path, format!("({view}, shapes: [{ROAD}], page: (questions: [(find: [T])]))"))
        .unwrap();
    Window::new(Some((load(path).unwrap(), path.to_owned())))
}

#[test]
fn a_pages_locked_edge_goes_with_its_shape_in_the_same_step() {
    let folder = tempfile::tempdir().unwrap();
    for is_writing_questions in [false, true] {
        let mut window = on_a_locked_page(&folder.path().join("page.ron"));
        let before = window.scene().clone();
        if is_writing_questions {
            window.key(Key::F3);
        }
        window.chord(Modifiers::COMMAND, Key::A);
        window.key(Key::F2);
        window.fill_in("Scale to", "200");
        assert_eq!(window.vertices(0), [(-4.0, -2.0), (12.0, 6.0)]);
        let saved = to_ron(window.scene());
        assert!(saved.contains("lock: ((-4.0, -2.0), (12.0, 6.0))"), "{saved}");
        window.undo();
        assert_eq!(*window.scene(), before);
    }
}

#[test]
fn a_move_of_p_that_is_undone_does_not_come_back_with_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.ron");
    let mut window = on_a_locked_page(&path);
    window.key(Key::F3);
    window.chord(Modifiers::SHIFT, Key::ArrowUp);
    let moved = window.p();
    assert_ne!(moved, Some((3.0, 4.0)));
    window.undo();
    window.chord(Modifiers::COMMAND, Key::Y);
    assert_eq!(window.p(), moved);
    window.undo();
    window.chord(Modifiers::COMMAND, Key::S);
    let saved = to_ron(&load(&path).unwrap());
    assert!(saved.contains("p: (3.0, 4.0)"), "{saved}");
}

#[test]
fn a_pages_edge_is_missed_when_it_is_deleted_and_is_locked_again_by_one_undo() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.ron");
    for is_writing_questions in [false, true] {
        let mut window = on_a_locked_page(&path);
        let before = window.scene().clone();
        if is_writing_questions {
            window.key(Key::F3);
        }
        window.chord(Modifiers::COMMAND, Key::A);
        window.key(Key::Delete);
        window.undo();
        assert_eq!(*window.scene(), before);
        window.chord(Modifiers::COMMAND, Key::S);
        assert!(to_ron(&load(&path).unwrap()).contains("lock: ((0.0, 0.0), (8.0, 4.0))"));

        window.key(Key::Delete);
        window.chord(Modifiers::COMMAND, Key::S);
        window.assert_shows("has been split or deleted");
    }
}

#[test]
fn a_page_about_a_region_is_not_changed_by_a_look_at_its_questions() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.ron");
    let text = format!(
        r#"(shapes: [{ROAD}], selections: [(region: Box((1, 0), (3, 3)), expect: ["road"])], page: (questions: [(find: [Taken])]))"#
    );
    fs::write(&path, &text).unwrap();
    let mut window = Window::blank();
    window.drop_file(&path);
    window.key(Key::F3);
    window.assert_shows("The box touches");
    window.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
}

//! Other formats, and the clipboard.

use std::fs;

use egui::{Event, Key, Modifiers, PointerButton};
use hitlab::{Location, load};

use crate::driver::{SQUARE, Window};

const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path id="square" d="M1 1h4v2z"/><set/></svg>"#;

#[test]
fn an_import_is_added_upright_under_a_free_name_as_one_step() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("icon.svg");
    fs::write(&path, SVG).unwrap();
    let mut window = Window::with_shapes(&[SQUARE]);
    window.chord(Modifiers::COMMAND, Key::I);
    window.fill_in("File name", path.to_str().unwrap());
    window.assert_shows("An animation is not applied.");
    assert_eq!(window.names(), ["square", "square 2"]);
    assert_eq!(window.vertices(1), [(1.0, -1.0), (5.0, -1.0), (5.0, -3.0)]);
    window.undo();
    assert_eq!(window.names(), ["square"]);
}

#[test]
fn a_foreign_file_is_never_saved_over_whatever_it_is_called() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("icon.ron");
    fs::write(&path, SVG).unwrap();
    let mut window = Window::blank();
    window.drop_file(&path);
    window.chord(Modifiers::COMMAND, Key::S);
    window.fill_in("File name", "icon");
    window.assert_shows("The file was not saved");
    assert_eq!(fs::read_to_string(path).unwrap(), SVG);
}

#[test]
fn comments_are_not_dropped_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("typed.ron");
    fs::write(&path, include_str!("../files/typed.ron")).unwrap();
    let mut window = Window::blank();
    window.drop_file(&path);
    window.chord(Modifiers::COMMAND, Key::S);
    window.assert_shows("drops the file's comments");
    window.press("Replace");
    window.chord(Modifiers::COMMAND, Key::S);
    assert!(!window.shows("comments") && load(path).unwrap() == *window.scene());
}

#[test]
fn pasted_pairs_become_a_path_or_a_ring_and_a_copy_pastes_back() {
    let mut window = Window::blank();
    for choice in ["Open path", "Ring"] {
        window.frame(Event::Paste("[[1,1],[7,1],[7,7],[1,1]]".into()));
        window.settle();
        window.press(choice);
    }
    assert_eq!(
        [0, 1].map(|shape| window.location(shape, (6.0, 2.0))),
        [Location::Outside, Location::Inside]
    );

    window.frame(Event::Copy);
    window.frame(Event::PointerGone);
    window.frame(Event::Paste(window.clipboard.clone()));
    assert_eq!((window.names()[2], window.vertices(2)), ("pasted 2 2", window.vertices(1)));
}

#[test]
fn a_cut_shape_is_pasted_at_the_pointer() {
    let dot = r#"(name: "dot", vertices: [(20, 20)], edges: [])"#;
    let mut window = Window::with_shapes(&[dot, SQUARE]);
    window.click((4.0, 4.0));
    window.frame(Event::Cut);
    assert_eq!(window.names(), ["dot"]);
    window.hover((14.0, 10.0));
    window.frame(Event::Paste(window.clipboard.clone()));
    assert_eq!(window.vertices(1), [(10.0, 6.0), (18.0, 6.0), (18.0, 14.0), (10.0, 14.0)]);
}

#[test]
fn a_right_click_has_a_menu_for_what_is_under_it() {
    let mut window = Window::with_shapes(&[SQUARE]);
    let right_click = |window: &mut Window, at| {
        let at = window.position(at);
        window.stroke(at, at, PointerButton::Secondary, Modifiers::NONE);
    };
    right_click(&mut window, (2.0, 6.0));
    window.press("Cut");
    assert!(window.names().is_empty());

    right_click(&mut window, (6.0, 7.0));
    assert!(!window.has_control("Cut"));
    window.press("Paste");
    window.frame(Event::Paste(window.clipboard.clone()));
    assert_eq!(window.vertices(0)[0], (2.0, 3.0));
}

#[test]
fn a_foreign_file_opens_with_grid_snapping_off() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("icon.svg");
    fs::write(&path, SVG).unwrap();
    let mut window = Window::blank();
    window.drop_file(&path);
    window.drag((5.0, 3.0), (4.63, 2.77));
    assert_eq!(window.vertices(0)[2], (4.63, 2.77));
}

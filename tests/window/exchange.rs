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
fn a_commented_suite_is_listed_reloaded_accepted_and_saved_with_only_its_changed_lines() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("suite.ron");
    let text = "// Mine.\n(\n  shapes: [(name: \"a\", ring: [(0, 0), (8, 0), (0, 8)])], // The roof.\n  \
                probes: [\n    (at: (1, 1), expect: Miss), // Stale.\n  ],\n)\n";
    fs::write(&path, text).unwrap();
    let mut window = Window::blank();
    window.drop_file(folder.path());
    window.press("suite.ron: 1 of 1 fail");

    let edited = text.replace("(8, 0)", "(10, 0)");
    fs::write(&path, &edited).unwrap();
    window.wait_for("has been reloaded");
    assert_eq!(window.vertices(0)[1], (10.0, 0.0));
    window.press("Test");
    window.press("Probe 0 fails");
    window.press("Accept");
    window.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(fs::read_to_string(&path).unwrap(), edited.replace("Miss", "Inside(\"a\")"));

    window.undo();
    fs::write(&path, text).unwrap();
    window.wait_for("you have unsaved changes here");
    assert!(window.has_control("Reload from disk") && window.vertices(0)[1] == (10.0, 0.0));
    assert!(load(&path).unwrap() != *window.scene());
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

#[test]
fn a_file_that_is_rewritten_with_the_same_scene_keeps_its_undo_history() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("dot.ron");
    fs::write(&path, "(shapes: [(path: [(1, 1)])])").unwrap();
    let mut window = Window::blank();
    window.drop_file(&path);
    window.chord(Modifiers::COMMAND, Key::A);
    window.key(Key::Delete);
    window.chord(Modifiers::COMMAND, Key::S);
    fs::write(&path, "// Tidied.\n(shapes: [])").unwrap();
    window.wait_for("has been reloaded");
    window.undo();
    window.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(window.vertices(0), [(1.0, 1.0)]);
    assert!(fs::read_to_string(&path).unwrap().starts_with("// Tidied."));
}

#[test]
fn a_reload_says_what_it_left_out_even_if_the_shapes_are_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("box.svg");
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>"#;
    fs::write(&path, svg).unwrap();
    let mut window = Window::blank();
    window.drop_file(&path);
    fs::write(&path, svg.replace("</svg>", "<script/></svg>")).unwrap();
    window.wait_for("A script is not run");
}

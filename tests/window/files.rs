use std::fs;
use std::path::PathBuf;

use egui::{Key, Modifiers, ViewportCommand};
use hitlab::{from_ron, load};
use tempfile::TempDir;

use crate::driver::{SQUARE, Window};

/// A window on a saved square, with one corner moved since.
fn edited() -> (Window, PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("square.ron");
    fs::write(&path, format!("(shapes: [{SQUARE}])")).unwrap();
    let mut window = Window::new(Some((load(&path).unwrap(), path.clone())));
    window.drag((8.0, 8.0), (7.0, 7.0));
    (window, path, folder)
}

#[test]
fn a_drawing_is_saved_and_opened_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::new(None);
    window.chord(Modifiers::COMMAND, Key::N);
    window.clicks(&[(1.0, 1.0), (6.0, 1.0), (3.0, 5.0), (1.0, 1.0)]);
    assert_eq!(window.title, "*untitled – hitlab");
    let drawn = window.scene().clone();

    window.chord(Modifiers::COMMAND, Key::S);
    window.fill_in("File name", folder.path().join("v1.2").to_str().unwrap());
    assert_eq!(window.title, "v1.2.ron – hitlab");

    window.press("Examples…");
    window.press("A hole");
    assert_eq!(window.names(), ["frame"]);
    window.chord(Modifiers::COMMAND, Key::O);
    window.fill_in("File name", folder.path().to_str().unwrap());
    window.press("v1.2.ron");
    window.press("Open");
    assert_eq!(*window.scene(), drawn);
}

#[test]
fn the_unsaved_mark_follows_undo_and_save() {
    let (mut window, path, _folder) = edited();
    assert_eq!(window.title, "*square.ron – hitlab");
    window.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(window.title, "square.ron – hitlab");
    assert_eq!(load(path).unwrap(), *window.scene());
    window.undo();
    assert_eq!(window.title, "*square.ron – hitlab");
    window.chord(Modifiers::COMMAND, Key::Y);
    assert_eq!(window.title, "square.ron – hitlab");
}

#[test]
fn an_export_is_a_copy_and_asks_before_it_replaces() {
    let (mut window, _, folder) = edited();
    let copy = folder.path().join("copy.ron");
    fs::write(&copy, "precious").unwrap();
    window.chord(Modifiers::COMMAND, Key::E);
    window.fill_in("File name", "copy");
    assert_eq!(fs::read_to_string(&copy).unwrap(), "precious");
    window.press("Replace");
    assert_eq!(load(&copy).unwrap(), *window.scene());
    assert_eq!(window.title, "*square.ron – hitlab");
}

#[test]
fn unsaved_work_is_asked_about() {
    let (mut window, path, _folder) = edited();
    let work = window.scene().clone();
    window.chord(Modifiers::COMMAND, Key::N);
    window.press("Cancel");
    assert_eq!(*window.scene(), work);

    window.chord(Modifiers::COMMAND, Key::N);
    window.press("Save");
    assert!(window.names().is_empty());
    assert_eq!(load(path).unwrap(), work);
}

#[test]
fn closing_waits_for_an_answer() {
    let (mut window, ..) = edited();
    window.ask_to_close();
    assert!(window.commands.contains(&ViewportCommand::CancelClose));
    assert!(!window.commands.contains(&ViewportCommand::Close));
    window.press("Discard");
    assert!(window.commands.contains(&ViewportCommand::Close));
}

#[test]
fn a_failed_save_keeps_the_work() {
    let (mut window, _, folder) = edited();
    let work = window.scene().clone();
    drop(folder);
    window.chord(Modifiers::COMMAND, Key::N);
    window.press("Save");
    window.assert_shows("square.ron: cannot save it");
    window.press("OK");
    assert_eq!((window.scene(), window.title.as_str()), (&work, "*square.ron – hitlab"));
}

#[test]
fn a_dropped_file_opens_unless_it_is_bad() {
    let (mut window, _, folder) = edited();
    let (work, other) = (window.scene().clone(), folder.path().join("other.ron"));
    fs::write(&other, "(shapes: [(vertices: [(NaN, 0)], edges: [])])").unwrap();
    window.drop_file(&other);
    window.assert_shows("other.ron: line 1, column 24: NaN is not a finite number");
    window.key(Key::Escape);
    assert_eq!(*window.scene(), work);

    fs::write(&other, "(shapes: [])").unwrap();
    window.drop_file(&other);
    window.press("Discard");
    assert_eq!(*window.scene(), from_ron("(shapes: [])").unwrap());
}

#[test]
fn opening_the_same_file_and_saving_first_shows_what_was_saved() {
    let (mut window, path, _folder) = edited();
    let work = window.scene().clone();
    window.drop_file(&path);
    window.key(Key::Enter);
    assert_eq!((window.scene(), &load(path).unwrap()), (&work, &work));
}

#[test]
fn a_change_on_disk_is_not_overwritten_unasked() {
    let (mut window, path, _folder) = edited();
    fs::write(&path, "theirs").unwrap();
    fs::File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    window.chord(Modifiers::COMMAND, Key::S);
    window.assert_shows("changed by something else");
    assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");
    window.press("Replace");
    assert_eq!(load(path).unwrap(), *window.scene());
}

#[test]
fn a_double_click_on_discard_draws_nothing_in_the_new_scene() {
    let mut window = Window::blank();
    window.clicks(&[(1.0, 1.0), (2.0, 2.0)]);
    window.chord(Modifiers::COMMAND, Key::N);
    window.settle();
    window.double_press("Discard");
    assert_eq!((window.title.as_str(), window.names().len()), ("untitled – hitlab", 0));
}

#[test]
fn a_new_scene_that_has_been_exported_is_not_asked_about() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("copy.ron");
    let mut window = Window::new(None);
    window.chord(Modifiers::COMMAND, Key::N);
    window.clicks(&[(1.0, 1.0), (2.0, 2.0)]);
    window.chord(Modifiers::COMMAND, Key::E);
    window.fill_in("File name", path.to_str().unwrap());
    window.assert_shows("Exported a copy to");
    window.drop_file(&path);
    assert_eq!(window.title, "copy.ron – hitlab");
}

#[test]
fn a_save_with_no_name_asks_for_one() {
    let mut window = Window::blank();
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.settle();
    window.key(Key::Backspace);
    window.key(Key::Enter);
    window.assert_shows("Type a name for the file");
}

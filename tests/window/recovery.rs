//! Unsaved work that outlives its window.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Key, Modifiers};
use hitlab::load;

use crate::driver::{SQUARE, Window};

const WARNING: &str = "would not survive a crash";

/// A window with its state in `home`, on the file that it returns, with one corner moved since.
fn edited_at(home: &Path) -> (Window, PathBuf) {
    let path = home.join("square.ron");
    fs::write(&path, format!("(shapes: [{SQUARE}])")).unwrap();
    let mut window = Window::at_home(home);
    window.drop_file(&path);
    window.drag((8.0, 8.0), (7.0, 7.0));
    (window, path)
}

#[test]
fn unsaved_work_comes_back_once_its_window_is_gone_and_not_before() {
    let home = tempfile::tempdir().unwrap();
    let mut works = Vec::new();
    let mut windows = Vec::new();
    for x in [2.0, 3.0] {
        let mut window = Window::at_home(home.path());
        assert!(!window.shows("Restore"));
        window.chord(Modifiers::COMMAND, Key::N);
        window.clicks(&[(x, 1.0), (6.0, 6.0)]);
        works.push(window.scene().clone());
        windows.push(window);
    }
    // Neither is closed properly.
    drop(windows);

    let mut first = Window::at_home(home.path());
    first.press("Restore");
    first.assert_shows("There is more");
    let mut second = Window::at_home(home.path());
    second.press("Restore");
    assert!(
        first.scene() != second.scene()
            && works.contains(first.scene())
            && works.contains(second.scene())
    );
    assert_eq!(first.title, "*recovered work – hitlab");

    first.chord(Modifiers::COMMAND, Key::S);
    first.fill_in("File name", home.path().join("kept").to_str().unwrap());
    second.chord(Modifiers::COMMAND, Key::N);
    second.press("Discard");
    drop((first, second));

    let mut last = Window::at_home(home.path());
    assert!(!last.shows("Restore"));
    last.press("File");
    last.press("kept.ron");
    assert!(works.contains(last.scene()));
}

#[test]
fn restored_work_saves_to_its_own_file_and_asks_if_that_has_changed() {
    for is_changed in [false, true] {
        let home = tempfile::tempdir().unwrap();
        let (window, path) = edited_at(home.path());
        let work = window.scene().clone();
        drop(window);
        if is_changed {
            fs::write(&path, "theirs").unwrap();
        }

        let mut window = Window::at_home(home.path());
        window.assert_shows("square.ron, last changed just now");
        window.press("Restore");
        assert_eq!(window.title, "*square.ron – hitlab");
        window.chord(Modifiers::COMMAND, Key::S);
        assert_eq!(window.shows("changed by something else"), is_changed);
        assert_eq!(load(&path).ok(), (!is_changed).then_some(work));
    }
}

#[test]
fn copies_that_each_release_left_are_offered_back() {
    for (copy, title) in [
        (include_str!("../files/version-1.ron"), "*recovered work – hitlab"),
        (include_str!("../files/recovery-copy.ron"), "*garden.ron – hitlab"),
    ] {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("recovery")).unwrap();
        fs::write(home.path().join("recovery/work-abcdef.ron"), copy).unwrap();
        let mut window = Window::at_home(home.path());
        window.press("Restore");
        assert_eq!(
            (window.title.as_str(), window.scene()),
            (title, &hitlab::from_ron(copy).unwrap())
        );
    }
}

#[test]
fn a_warning_stands_for_as_long_as_the_copy_cannot_be_written() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("recovery");
    fs::write(&folder, "in the way").unwrap();
    let (mut window, _) = edited_at(home.path());
    window.wait_for(WARNING);
    window.click((4.0, 4.0));
    window.assert_shows(WARNING);

    // It tries again by itself.
    fs::remove_file(&folder).unwrap();
    window.wait_until("the warning to go", |window| !window.shows(WARNING));

    // A later write can fail too, and the last try is as the window goes.
    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "in the way").unwrap();
    window.drag((0.0, 0.0), (1.0, 1.0));
    window.wait_for(WARNING);
    fs::remove_file(&folder).unwrap();
    let work = window.scene().clone();
    drop(window);
    let mut window = Window::at_home(home.path());
    window.press("Restore");
    assert_eq!(*window.scene(), work);
}

#[cfg(unix)]
#[test]
fn only_their_owner_can_read_the_copies() {
    use std::os::unix::fs::PermissionsExt;

    let home = tempfile::tempdir().unwrap();
    drop(edited_at(home.path()));
    let folder = home.path().join("recovery");
    let mut paths: Vec<_> =
        fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(paths.len(), 2, "a copy and its lock");
    paths.push(folder);
    for path in paths {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
}

/// A home in which these `copies` have been left.
fn home_with(copies: &[&str]) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("recovery")).unwrap();
    for (number, copy) in copies.iter().enumerate() {
        fs::write(home.path().join(format!("recovery/work-{number}.ron")), copy).unwrap();
    }
    home
}

#[test]
fn every_copy_is_listed_and_a_double_click_discards_only_one() {
    let copy = format!("(shapes: [{SQUARE}])");
    let home = home_with(&[&copy, &copy, &copy]);
    let mut window = Window::at_home(home.path());
    window.assert_shows("1 of 3");
    window.assert_shows("3 of 3");
    window.double_press("Discard");
    assert_eq!(window.count("Shapes: 1"), 2);
}

#[test]
fn a_copy_that_cannot_be_read_has_its_path_its_cause_and_a_way_out() {
    for (copy, cause) in
        [("(shapes: [", "ends too soon"), ("(version: 99, shapes: [])", "update hitlab")]
    {
        let home = home_with(&[copy]);
        let mut window = Window::at_home(home.path());
        let message = window.text_with("This copy cannot be read");
        assert!(message.contains("work-0.ron") && message.contains(cause), "{message}");
        assert!(!window.has_control("Restore"));
        window.press("Discard");
        drop(window);
        assert!(!Window::at_home(home.path()).shows("cannot be read"));
    }
}

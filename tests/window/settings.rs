//! The choices and the progress that survive a restart.

use std::fs;

use egui::accesskit::Role;
use egui::{Key, Modifiers, Theme, vec2};
use egui_kittest::kittest::Queryable;

use crate::driver::Window;

/// Does the one task of the first lesson.
fn complete_the_first_lesson(window: &mut Window) {
    window.press("Learn");
    window.drag(window.p().unwrap(), (7.0, 5.0));
}

#[test]
fn the_theme_the_sizes_the_welcome_and_the_progress_are_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::at_home(home.path());
    window.press("Dismiss the note");
    complete_the_first_lesson(&mut window);
    window.harness.set_size(vec2(1100.0, 700.0));
    window.harness.ctx.set_theme(Theme::Light);
    window.settle();
    window.settle();
    assert!(fs::read_to_string(home.path().join("settings.json")).unwrap().contains("1100"));
    window.chord(Modifiers::COMMAND, Key::Plus);
    window.ask_to_close();
    drop(window);

    let mut window = Window::at_home(home.path());
    let ctx = &window.harness.ctx;
    assert_eq!((ctx.theme(), ctx.zoom_factor()), (Theme::Light, 1.1));
    assert!(!window.has_control("Take the lessons"));
    window.press("Learn");
    window.assert_shows("page 2 of");
}

#[test]
fn the_settings_that_each_release_left_are_read_whole() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.json"), include_str!("../files/settings-1.json")).unwrap();
    let mut window = Window::at_home(home.path());
    let ctx = &window.harness.ctx;
    assert_eq!((ctx.theme(), ctx.zoom_factor()), (Theme::Light, 1.2));
    assert!(!window.has_control("Take the lessons"));
    window.key(Key::Escape);
    window.chord(Modifiers::COMMAND, Key::Num1);
    window.assert_shows("page 3 of");
    window.press("Explore");
    window.key(Key::S);
    window.assert_shows("function distanceSquared");
}

#[test]
fn a_bad_setting_costs_only_itself_and_an_unknown_one_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("settings.json");
    let stored = r#"{"theme": "light", "text_size": "huge", "from_a_later_release": 7}"#;
    fs::write(&path, format!("\u{FEFF}{stored}")).unwrap();
    let mut window = Window::at_home(home.path());
    let ctx = &window.harness.ctx;
    assert_eq!((ctx.theme(), ctx.zoom_factor()), (Theme::Light, 1.0));
    complete_the_first_lesson(&mut window);
    let stored = fs::read_to_string(path).unwrap();
    assert!(stored.contains("bounding-box") && stored.contains(r#""from_a_later_release": 7"#));
}

#[test]
fn settings_that_cannot_be_read_are_set_aside_and_the_user_is_told() {
    for damaged in [
        &br#"{"completed_lessons": ["arrows"],}"#[..],
        br#"{"completed_lessons": ["arrows", 7]}"#,
        br#"{"practice": {"projection-practice": {"solved": "two"}}}"#,
        b"{\"completed_lessons\": [\"\xe9\"]}",
    ] {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("settings.unread-1.json"), "earlier").unwrap();
        fs::write(home.path().join("settings.json"), damaged).unwrap();
        let mut window = Window::at_home(home.path());
        window.assert_shows("settings.unread-2.json");
        complete_the_first_lesson(&mut window);
        let read = |name| fs::read(home.path().join(name)).unwrap();
        assert_eq!(read("settings.unread-1.json"), b"earlier");
        assert_eq!(read("settings.unread-2.json"), damaged);
        assert!(String::from_utf8(read("settings.json")).unwrap().contains("bounding-box"));
    }
}

#[test]
fn progress_that_cannot_be_stored_is_reported() {
    let blocker = tempfile::NamedTempFile::new().unwrap();
    let mut window = Window::at_home(&blocker.path().join("home"));
    window.settle();
    window.assert_shows("Your progress and settings are not being kept");
}

#[test]
fn a_half_solved_problem_comes_back_after_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let texts = |window: &Window| -> Vec<String> {
        window.harness.query_all_by_role(Role::Label).filter_map(|node| node.value()).collect()
    };
    let mut window = Window::at_home(home.path());
    window.press("Learn");
    while !window.shows(" solved") {
        window.key(Key::PageDown);
    }
    while !window.has_control("Another problem") {
        window.press("Show me");
    }
    window.press("Another problem");
    let untouched = texts(&window);
    window.press("Show me");
    let half_solved = texts(&window);
    assert_ne!(half_solved, untouched);
    drop(window);

    let mut window = Window::at_home(home.path());
    window.press("Learn");
    assert_eq!(texts(&window), half_solved);
}

#[test]
fn the_place_in_the_course_is_read_from_its_stored_form() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.json"), include_str!("../files/settings-1-practice.json"))
        .unwrap();
    let mut window = Window::at_home(home.path());
    window.press("Learn");
    window.assert_shows("2 of 3 solved");
}

#[test]
fn a_window_that_only_passes_a_page_leaves_the_practice_of_another_alone() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("settings.json");
    let mut stale = Window::at_home(home.path());
    stale.press("Learn");
    fs::write(&path, include_str!("../files/settings-1-practice.json")).unwrap();
    while !stale.shows("0 of 3 solved") {
        stale.key(Key::PageDown);
    }
    drop(stale);
    let mut window = Window::at_home(home.path());
    window.press("Learn");
    window.assert_shows("2 of 3 solved");
}

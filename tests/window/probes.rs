use egui::Key;
use hitlab::to_ron;

use crate::driver::{SQUARE, Window};

fn with_probes(probes: &str) -> Window {
    let mut window = Window::on(&format!("(shapes: [{SQUARE}], probes: [{probes}])"));
    window.press("Test");
    window
}

#[track_caller]
fn assert_saves(window: &Window, text: &str) {
    let saved = to_ron(window.scene());
    assert!(saved.contains(text), "{saved}");
}

#[test]
fn a_dropped_probe_records_the_answer_the_radius_and_the_case() {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.key(Key::Num0);
    window.key(Key::T);
    window.hold_p_at("11", "12");
    window.key(Key::Enter);
    window.click((40.0, 50.0));
    assert_saves(
        &window,
        r#"(at: (11.0, 12.0), radius: 5.0, expect: Outline("square"), case: End)"#,
    );
    assert_saves(&window, "(at: (40.0, 50.0), radius: 5.0, expect: Miss)");
    window.undo();
    window.assert_shows("1 of 1 pass");
}

#[test]
fn a_probe_fails_as_the_geometry_is_dragged_and_can_be_accepted() {
    let mut window = with_probes(r#"(at: (6, 6), expect: Inside("square"))"#);
    window.assert_shows("Probe 0 passes");
    window.drag((8.0, 8.0), (5.0, 5.0));
    window.assert_shows("Probe 0 fails");
    window.press("Accept all failing");
    assert_saves(&window, "(at: (6.0, 6.0), expect: Miss)");
    window.undo();
    window.assert_shows("1 of 1 fail");
}

#[test]
fn clicking_a_probe_holds_p_there_with_its_radius() {
    let mut window = with_probes(r#"(at: (4, 1.5), radius: 2, expect: Outline("square"))"#);
    window.click((4.05, 1.5));
    window.hover((7.0, 7.0));
    assert_eq!(window.p(), Some((4.0, 1.5)));
    window.assert_shows("d² ≤ 2² = 4: in reach");
    window.press("More about P");
    window.assert_shows("Radius 2, in units");
    window.press("Use tolerance");
    window.assert_shows(": out of reach");
}

#[test]
fn a_probe_is_edited_moved_and_deleted() {
    let mut window = with_probes("(at: (4, 4), expect: Miss)");
    window.press("Probe 0 fails");
    window.fill_in("Probe radius", "0.25");
    window.press("Expect");
    window.press("inside 'square'");
    window.fill_in("Probe note", "middle");
    window.key(Key::Escape);
    window.key(Key::T);
    window.drag((4.0, 4.0), (5.0, 3.0));
    assert_saves(
        &window,
        r#"(at: (5.0, 3.0), radius: 0.25, expect: Inside("square"), note: "middle"#,
    );
    window.key(Key::Delete);
    assert_saves(&window, "probes: []");
}

#[test]
fn each_pitfall_opens_an_example_with_p_where_it_fails() {
    let mut window = Window::new(None);
    window.press("Test");
    let mut names = window.menu_items("Pitfall");
    names.retain(|name| name != "None");
    assert!(names.len() >= 10, "{names:?}");
    for name in &names {
        window.choose_pitfall(name);
        window.press("See it fail");
        window.assert_shows("but the right answer is");
        window.assert_shows("catches it");
    }
    window.choose_pitfall("None");
    assert!(!window.shows("catches it"));
}

#[test]
fn a_newly_dropped_probe_is_the_one_being_edited() {
    let mut window = with_probes("(at: (4, 4), expect: Miss)");
    window.press("Probe 0 fails");
    window.key(Key::T);
    window.click((2.0, 6.0));
    window.fill_in("Probe radius", "0.5");
    assert_saves(&window, "(at: (4.0, 4.0), expect: Miss)");
    assert_saves(&window, "(at: (2.0, 6.0), radius: 0.5");
}

#[test]
fn a_file_with_a_failing_probe_says_so_as_it_opens_and_leads_to_the_tests() {
    let mut window = Window::on(&format!(
        "(shapes: [{}], probes: [(at: (4, 4), expect: Miss), (at: (9, 9), expect: Miss)])",
        crate::driver::SQUARE
    ));
    window.assert_shows("Of this scene's 2 tests, 1 fails");
    window.press("Show the tests");
    window.assert_shows("Probe 0 fails");
}

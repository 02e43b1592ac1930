//! What each of the three modes shows, and in which of them a scene opens.

use egui::accesskit::Live;
use egui::{Key, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::driver::{SQUARE, Window};

#[test]
fn each_mode_has_only_its_own_controls() {
    let mut window = Window::new(None);
    for (mode, expected) in [
        ("Explore", [true, false, false, false]),
        ("Test", [true, true, true, false]),
        ("Learn", [false, false, false, true]),
    ] {
        window.press(mode);
        let found = ["Pen", "Probe", "Pitfall", "Hint"].map(|name| window.has_control(name));
        assert_eq!(found, expected, "{mode}");
    }
}

#[test]
fn the_plot_has_over_half_of_the_window_and_nothing_lies_over_it() {
    let mut window = Window::new(None);
    for size in
        [vec2(1024.0, 640.0), vec2(1200.0, 640.0), vec2(1280.0, 720.0), vec2(1920.0, 1080.0)]
    {
        window.harness.set_size(size);
        for (mode, least) in [("Learn", 0.6), ("Explore", 0.52), ("Test", 0.52)] {
            window.press(mode);
            let share = window.harness.state().plot_rect().area() / (size.x * size.y);
            assert!(share >= least, "{mode} at {size}: {share}");
            window.assert_plot_is_clear();
        }
        window.open_shapes_panel();
        window.chord(egui::Modifiers::COMMAND, egui::Key::R);
        window.assert_shows("the scene will open like this");
        window.assert_plot_is_clear();
        window.press("Close the shapes panel");
    }
}

#[test]
fn a_file_opens_in_test_mode_only_if_its_view_calls_for_that() {
    for (view, is_test) in [
        ("", false),
        (r#"overlays: ["projection", "band"]"#, false),
        (r#"overlays: ["probes"]"#, true),
        (r#"overlays: ["map"]"#, true),
        (r#"pitfall: "no-clamp""#, true),
    ] {
        let probes = "[(at: (9, 9), expect: Miss)]";
        let window = Window::on(&format!("(view: ({view}), shapes: [{SQUARE}], probes: {probes})"));
        assert_eq!(window.has_control("Pitfall"), is_test, "{view}");
    }
}

#[test]
fn a_key_that_belongs_to_test_mode_goes_there() {
    for key in [Key::T, Key::M] {
        let mut window = Window::with_shapes(&[SQUARE]);
        window.key(key);
        assert!(window.has_control("Pitfall"), "{key:?}");
    }
}

#[test]
fn the_help_has_the_glossary_and_the_errors_of_the_articles() {
    let mut window = Window::new(None);
    assert!(!window.shows("X1 > X1"));
    window.press("Help");
    window.press("Glossary");
    window.assert_shows("An edge on no loop");
    window.press("Errors in the articles");
    window.assert_shows("X1 > X1");
    window.key(Key::Escape);
    assert!(!window.shows("X1 > X1"));
}

#[test]
fn the_help_has_the_licences() {
    let mut window = Window::new(None);
    window.press("Help");
    window.press("Licences");
    assert!(!window.shows("SIL OPEN FONT LICENSE"));
    window.press("The font Inter");
    window.assert_shows("SIL OPEN FONT LICENSE");
}

#[test]
fn the_verdict_and_the_notices_are_live_regions() {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.click((4.0, 4.0));
    window.hover((9.0, 4.0));
    window.fill_in("P x", "nine");
    for text in ["A click here misses", "nine"] {
        let mut nodes = window.harness.get_all_by_label_contains(text);
        assert!(nodes.any(|node| node.accesskit_node().live() == Live::Polite), "{text}");
    }
}

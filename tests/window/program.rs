//! The user's own program, run live in Test mode.

use std::fs;

use egui::Key;

use crate::driver::{SQUARE, Window};
use crate::student_build::STUDENT;

const BOARD: &str = r#"shapes: [(name: "ink", width: 2, vertices: [(0, 0), (4, 0)], edges: [(0, 1)])],
    probes: [(at: (2, 0.8), radius: 0.1, expect: Outline("ink")), (at: (8, 0), radius: 0.1, expect: Miss)],
    selections: [(region: Box((3, 3), (1, -3)), expect: ["ink"])]"#;

/// A window in Test mode with P held past the end of a stroke, and the student started with these `habits`.
fn running(habits: &str) -> Window {
    let mut window = Window::held_at((7.0, 0.0), BOARD);
    window.press("Test");
    window.fill_in("Command", &format!("'{}' {habits}", STUDENT.display()));
    window
}

#[test]
fn its_answer_its_failing_probes_and_its_map_show_until_it_is_mended_and_restarted() {
    let habits = tempfile::NamedTempFile::new().unwrap();
    fs::write(&habits, "no-clamp").unwrap();
    let mut window = running(&format!("'@{}'", habits.path().display()));
    window.wait_for("Your program says outline of 'ink', but the right answer is miss");
    window.wait_for("Probe 1 catches it");
    window.wait_for("Wrong where tinted");
    window.assert_shows("Probe 0 passes");
    window.assert_shows("near 7 0 ");

    fs::write(&habits, "plain-floats").unwrap();
    window.key(Key::F6);
    window.wait_for("No difference in ");
    window.assert_shows("Here your program is right: miss");
    assert!(!window.shows("catches it"));

    window.press("Stop your program");
    window.assert_shows("A click here misses");
    assert!(window.has_control("Pitfall"));
}

#[test]
fn strokes_and_boxes_are_asked() {
    let mut window = running("ignore-width vertices-only skip-near");
    window.wait_for("Selection 0 catches it");
    window.assert_shows("Probe 0 catches it");
    window.press("Selection 0 catches it");
    window.wait_for("Your program takes no shape, but the right answer is 'ink'");
}

#[test]
fn a_program_with_its_radius_built_in_is_asked_to_scale() {
    let mut window = running("no-clamp only-5 skip-stroke");
    window.wait_for("Your program says outline of 'ink'");
    window.press("Verify");
    window.wait_for("near-no-clamp");
}

#[test]
fn it_gets_no_credit_for_what_the_engine_answered() {
    let mut window = Window::held_at((4.0, 0.0), &format!("shapes: [{SQUARE}]"));
    window.press("Test");
    window.fill_in("Command", &format!("'{}' skip-near skip-stroke", STUDENT.display()));
    window.hold_p_at("4", "4");
    window.wait_for("Here your program is right: inside 'square'");
    window.hold_p_at("4", "-0.05");
    window
        .wait_for("Your polygon answers are right. The engine does the rest: outline of 'square'");
}

#[test]
fn a_failure_of_the_whole_verification_opens_where_the_program_is_wrong() {
    let mut window = running("unzoomed-tolerance full-width");
    window.press("Verify");
    window.wait_for(" skipped");
    for name in ["stroke-unzoomed-tolerance", "stroke-full-width"] {
        window.press(name);
        assert_eq!(window.title, format!("{name} (failure) – hitlab"));
        window.wait_for("Your program says");
    }
    assert!(window.has_control("Back to never-saved.ron"));
    window.fill_in("Command", &format!("'{}'", STUDENT.display()));
    assert!(!window.has_control("stroke-full-width"), "those were another program's");
}

#[test]
fn a_program_that_breaks_off_is_reported_with_its_standard_error() {
    for (habits, wanted) in [
        ("insists-on-5", ["Stopped: the program ended", "the radius is built in"]),
        ("babbles floods", ["printed \"thinking\"", "still going"]),
    ] {
        let mut window = running(habits);
        for text in wanted {
            window.wait_for(text);
        }
        window.assert_shows("A click here misses");
        window.assert_shows("2 of 2 not asked");
    }
    let mut window = running("");
    window.fill_in("Command", "no-such-program");
    window.wait_for("cannot start");
    window.assert_shows(&format!("starts in {}", std::env::current_dir().unwrap().display()));
    window.fill_in("Command", "'unclosed");
    window.assert_shows("never closed");
}

#[test]
fn the_window_goes_on_while_a_slow_program_thinks() {
    let mut window = running("dawdles");
    window.wait_for("Waiting for your program");
    window.assert_shows("Probe 1 pending");
    window.drag((4.0, 0.0), (5.0, 1.0));
    assert_eq!(window.vertices(0)[1], (5.0, 1.0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_hung_program_ends_with_the_window() {
    let mut window = running("says-its-id sleeps");
    window.wait_for("process ");
    let process = window.text_with("process ").replace("process ", "/proc/");
    assert!(fs::exists(&process).unwrap());
    drop(window);
    Window::blank().wait_until("the program to end", |_| !fs::exists(&process).unwrap());
}

#[test]
fn a_saved_failure_shows_its_whole_radius_and_keeps_it() {
    let mut window = Window::on(
        "(view: (p: (1, 4), held: true, radius: 5), shapes: [(vertices: [(0, 0), (2, 0)], edges: [(0, 1)])])",
    );
    for rim in [(-4.0, 4.0), (6.0, 4.0), (1.0, 9.0), (1.0, -1.0)] {
        assert!(window.harness.state().plot_rect().contains(window.position(rim)), "{rim:?}");
    }
    window.key(Key::H);
    window.hover((1.0, 3.0));
    window.assert_shows("d² ≤ 5² = 25: in reach");
}

#[test]
fn a_test_that_its_own_answers_do_not_settle_is_not_asked() {
    let mut window = Window::held_at(
        (2.0, 0.4),
        r#"shapes: [(name: "low", vertices: [(0, 0), (4, 0)], edges: [(0, 1)]),
                    (name: "high", vertices: [(0, 0.41), (4, 0.41)], edges: [(0, 1)])],
           probes: [(at: (2, 0.1), radius: 1, expect: Outline("low")), (at: (2, -0.1), radius: 0.2, expect: Outline("low"))],
           selections: [(region: Lasso([(1, 1), (3, 1), (2, -1)]), expect: ["low", "high"]),
                        (region: Path([(1, 1), (1, -1)], 0.1), expect: ["low", "high"]),
                        (region: Box((1, 1), (3, -1)), expect: ["low", "high"])]"#,
    );
    window.press("Test");
    window.fill_in("Command", &format!("'{}'", STUDENT.display()));
    window.wait_for("Selection 2 passes");
    for text in [
        "Probe 0 not asked",
        "Probe 1 passes",
        "Selection 0 not asked",
        "Selection 1 not asked",
        "2 of 3 not asked",
    ] {
        window.assert_shows(text);
    }
    window.press("Probe 0 not asked");
    window.wait_for("answers are right. The engine ranks the shapes: outline of 'low'");
    assert!(!window.shows("your program is right"));
}

#[test]
fn a_program_that_skips_everything_passes_no_test() {
    let mut window = running("skip-near skip-stroke skip-box");
    window.wait_for("Left to the engine: near, stroke");
    window.wait_for("Nothing was answered");
    window.assert_shows("2 of 2 not asked");
    window.assert_shows("1 of 1 not asked");
}

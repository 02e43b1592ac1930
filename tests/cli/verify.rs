//! `hitlab verify`: what it asks, what it saves, and programs that break off.

use std::fs;
#[cfg(unix)]
use std::process::Command;

use crate::student_build::STUDENT;
use crate::{Run, hitlab, scene_file};

/// Runs `hitlab verify` with these `options` on the student, with these space-separated `habits`.
pub fn verify(options: &[&str], habits: &str) -> Run {
    let habits: Vec<_> = habits.split_whitespace().collect();
    hitlab(&[&["verify"], options, &["--", STUDENT.to_str().unwrap()], &habits].concat(), "")
}

/// The names of the failures in a report.
pub fn failures(run: &Run) -> Vec<&str> {
    run.out.lines().filter_map(|line| line.strip_prefix("FAIL ")?.split(' ').next()).collect()
}

#[test]
fn right_programs_pass_at_either_precision_with_either_ray_and_rule() {
    for (seed, habits) in
        ["", "level-ray non-zero", "plain-floats non-zero always-5", "plain-floats level-ray"]
            .iter()
            .enumerate()
    {
        let run = verify(&["--seed", &seed.to_string()], habits);
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{habits}\n{}", run.out);
        assert!(run.out.contains("Not tried: any R or T but 5."), "{}", run.out);
        assert_eq!(run.out.matches(" passed, 0 failed, 0 skipped\n").count(), 5, "{}", run.out);
    }
}

/// The failures are just those named, and each is saved as a small scene.
pub fn catches(options: &[&str], habits: &str, wanted: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    let run = verify(&[options, &["--save", path]].concat(), habits);
    assert_eq!((run.status, failures(&run)), (1, wanted.to_vec()), "{}{}", run.out, run.err);
    for name in wanted {
        let scene = hitlab::load(folder.path().join(format!("{name}.ron"))).unwrap();
        assert!(scene.shapes()[0].vertices().len() <= 6, "{}", run.out);
        assert!(
            ["yours: miss; right: hit", "yours: hit; right: miss"].contains(&scene.title()),
            "{}",
            scene.title()
        );
    }
    assert_eq!(hitlab(&["check", path], "").status, 0);
    let replay = verify(&[options, &[path]].concat(), habits);
    for name in wanted {
        let is_named = |line: &str| line.contains("fails your test") && line.contains(name);
        assert!(replay.out.lines().any(is_named), "{name} must fail again:\n{}", replay.out);
    }
    if !options.contains(&"--strict") {
        let run = verify(&[options, &[path]].concat(), "plain-floats");
        assert_eq!(run.status, 0, "a right program passes what was saved");
    }
}

#[test]
fn the_users_probes_are_asked_at_their_own_radius_and_nothing_is_overwritten() {
    let (_file, scene) = scene_file(
        r#"(shapes: [(name: "line", vertices: [(0, 0), (90, 0)], edges: [(0, 1)])],
            probes: [(at: (40, 15), radius: 20, expect: Outline("line"))])"#,
    );
    let folder = tempfile::tempdir().unwrap();
    let taken = folder.path().join("near-fixed-radius.ron");
    fs::write(&taken, "mine").unwrap();
    let run = verify(&[&scene, "--save", folder.path().to_str().unwrap()], "always-5 skip-polygon");
    assert!(run.status == 1 && run.out.contains("within 20 of the path"), "{}", run.out);
    assert_eq!(fs::read_to_string(taken).unwrap(), "mine");

    let saved = folder.path().join("near-fixed-radius-2.ron");
    assert_eq!(verify(&[saved.to_str().unwrap()], "always-5 skip-polygon").status, 1);
    assert_eq!(verify(&[saved.to_str().unwrap()], "skip-polygon").status, 0);
}

#[test]
fn a_program_that_dies_on_a_kind_that_it_does_not_know_is_told_to_skip_it() {
    let run = verify(&[], "knows-no-strokes");
    assert!(run.status == 2 && run.err.contains("have it answer `skip`"), "{}", run.err);
    assert_eq!(verify(&["--ask", "segment,near,polygon"], "knows-no-strokes").status, 0);
}

#[test]
fn every_kind_is_asked_unless_some_are_named_and_the_report_says_so() {
    for options in [&[][..], &["--ask", "all"]] {
        let run = verify(options, "ignore-width unsorted-corners");
        assert_eq!(run.status, 1);
        assert_eq!(failures(&run), ["stroke-ignore-width", "box-unsorted-corners"]);
    }
    let run = verify(&["--ask", "box,segment"], "ignore-width");
    assert_eq!((run.status, run.out.matches("not asked").count()), (0, 9), "{}", run.out);
    assert_eq!(verify(&["--ask", "circle"], "").status, 2);
}

#[test]
fn a_failure_names_the_users_file_and_test_and_a_wrong_expectation_is_warned_of() {
    let (_file, path) = scene_file(
        r#"(shapes: [(name: "ink", width: 8, vertices: [(0, 0), (90, 0)], edges: [(0, 1)])],
            probes: [(at: (40, 30), radius: 1, expect: Outline("ink")), (at: (40, 3), radius: 1, expect: Outline("ink"))],
            selections: [(region: Box((50, 9), (40, -9)), expect: ["ink"])])"#,
    );
    let run = verify(&[&path, "--ask", "stroke,box"], "ignore-width unsorted-corners");
    let named: Vec<_> =
        run.out.lines().filter_map(|it| it.strip_prefix("  fails your test: ")).collect();
    assert_eq!(named, [format!("{path}, probe 1"), format!("{path}, selection 0")], "{}", run.out);
    let warning = format!("{path}, probe 0 expects outline of 'ink', but the engine finds miss");
    assert!(run.err.contains(&warning) && run.err.lines().count() == 1, "{}", run.err);
}

#[test]
fn a_saved_stroke_is_asked_again_at_its_own_zoom() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    assert_eq!(verify(&["--ask", "stroke", "--save", path], "unzoomed-tolerance").status, 1);
    let run = verify(&["--ask", "stroke", path], "unzoomed-tolerance");
    assert!(run.out.contains("stroke-unzoomed-tolerance.ron, probe 0"), "{}", run.out);
}

#[test]
fn dying_at_a_follow_up_question_changes_no_exit_status() {
    let run = verify(&["--ask", "near"], "insists-on-5 no-clamp");
    assert_eq!((run.status, failures(&run)), (1, vec!["near-no-clamp"]), "{}", run.err);
    assert!(run.err.contains("not shrunk"), "{}", run.err);
}

#[test]
fn the_window_takes_one_file_and_saves_nothing() {
    for (options, wanted) in [
        (&["--window", "scenes/hole.ron", "scenes/house.ron"][..], "opens one file"),
        (&["--window", "--save", "failures"], "cannot be used with"),
    ] {
        let run = verify(options, "");
        assert!(run.status == 2 && run.err.contains(wanted), "{}", run.err);
    }
}

#[test]
fn a_program_that_cannot_be_tested_exits_with_2() {
    for (habits, wanted) in [
        ("throws", "did the program divide by b·b = 0?"),
        ("babbles", "printed \"thinking\""),
        ("repeats", "the program printed"),
        ("skip-segment skip-near skip-polygon skip-stroke skip-box", "skipped every question"),
    ] {
        let run = verify(&[], habits);
        let has_counts = ["throws", "babbles"].contains(&habits);
        assert_eq!(run.status, 2, "{habits}");
        assert!(habits == "repeats" || run.out.is_empty() != has_counts, "{habits}: {}", run.out);
        assert!(run.err.contains(wanted), "{}", run.err);
    }
    let run = hitlab(&["verify", "--", "no-such-program; echo 1"], "");
    assert!(run.status == 2 && run.err.contains("cannot start"), "{}", run.err);
}

/// The grandchild shares our standard error, so the run could not end while it lived.
#[test]
fn a_hung_program_is_stopped_along_with_its_children() {
    let started = std::time::Instant::now();
    let run = verify(&["--timeout", "0.3"], "has-a-child sleeps");
    assert!(run.status == 2 && run.err.contains("flush"), "{}", run.err);
    assert!(started.elapsed().as_secs() < 100, "the child slept its full time");
}

#[test]
fn a_timeout_that_rounds_to_no_time_is_refused() {
    for seconds in ["0", "1e-12"] {
        let run = hitlab(&["verify", "--timeout", seconds, "--", "never-started"], "");
        assert!(run.status == 2 && run.err.contains("it must be above 0"), "{}", run.err);
    }
}

#[test]
fn a_radius_at_which_every_click_would_hit_is_refused() {
    let run = hitlab(&["verify", "--radius", "20000", "--", "never-started"], "");
    assert!(run.status == 2 && run.err.contains("at most 10000"), "{}", run.err);
}

#[test]
fn skipping_only_the_hard_questions_does_not_pass() {
    let run = verify(&[], "dodges");
    assert!(run.status == 1 && run.out.contains("but skips others"), "{}", run.out);
}

#[test]
fn the_question_that_crashed_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(verify(&["--save", folder.path().to_str().unwrap()], "throws").status, 2);
    let scene = hitlab::load(folder.path().join("segment-crash.ron")).unwrap();
    assert_eq!(scene.shapes()[0].vertices()[0], scene.shapes()[0].vertices()[1]);
}

/// Runs `verify` from a shell that first runs `setup`, on a program that sends hitlab `signal`.
#[cfg(unix)]
fn verify_and_signal(setup: &str, signal: &str) -> std::process::Output {
    let program = format!("kill -s {signal} $PPID; exec \"$0\"");
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup} exec \"$@\""), "sh", env!("CARGO_BIN_EXE_hitlab")]);
    shell.args(["verify", "--", "sh", "-c", &program]).arg(&*STUDENT).output().unwrap()
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_it_by_that_signal_so_that_a_loop_ends_too() {
    use std::os::unix::process::ExitStatusExt;

    // A test runner that is in the background ignores Ctrl+C, and so must what it starts.
    let is_ignored = Command::new("sh").args(["-c", "kill -s INT $$"]).status().unwrap().success();
    let run = verify_and_signal("", "INT");
    assert_eq!(run.status.signal(), if is_ignored { None } else { Some(2) });
    assert_eq!(String::from_utf8_lossy(&run.stderr).contains("interrupted"), !is_ignored);
    assert_eq!(verify_and_signal("", "TERM").status.code(), Some(2));
}

#[cfg(unix)]
#[test]
fn a_signal_that_it_was_started_to_ignore_stays_ignored() {
    for signal in ["HUP", "INT"] {
        let run = verify_and_signal(&format!("trap '' {signal};"), signal);
        assert_eq!(run.status.code(), Some(0), "{signal}");
    }
}

#[cfg(unix)]
#[test]
fn a_failure_that_cannot_be_saved_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    // With a limit of 0 on the size of files, every write fails as it does on a full disk.
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        "trap '' XFSZ; ulimit -f 0; exec \"$@\"",
        "sh",
        env!("CARGO_BIN_EXE_hitlab"),
    ]);
    shell.args(["verify", "--ask", "segment", "--save"]).arg(folder.path());
    let run = shell.arg("--").arg(&*STUDENT).arg("no-clamp").output().unwrap();
    assert!(String::from_utf8_lossy(&run.stderr).contains("cannot save it"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_test_that_the_programs_answers_do_not_settle_is_named_as_not_asked() {
    let (_file, path) = scene_file(
        r#"(shapes: [(name: "ring", vertices: [(0, 0), (90, 0), (0, 90)], edges: [(0, 1), (1, 2), (2, 0)])],
            selections: [(region: Lasso([(0, 9), (9, 9), (5, -9)]), expect: ["ring"]),
                         (region: Box((50, 9), (40, -9)), expect: ["ring"])])"#,
    );
    for (habits, unasked) in [("", &[0][..]), ("skip-box", &[0, 1])] {
        let run = verify(&[&path, "--ask", "segment,box"], habits);
        let named: Vec<_> = run
            .out
            .lines()
            .filter_map(|line| line.strip_prefix("Your test is not asked: "))
            .collect();
        let wanted: Vec<_> =
            unasked.iter().map(|index| format!("{path}, selection {index}")).collect();
        assert_eq!(named, wanted, "{}", run.out);
    }
}

#[test]
fn a_probe_is_not_asked_if_only_an_incidental_question_about_it_was() {
    let (_file, path) = scene_file(
        r#"(shapes: [(name: "ring", vertices: [(0, 0), (90, 0), (0, 90)], edges: [(0, 1), (1, 2), (2, 0)])],
            probes: [(at: (20, 20), expect: Inside("ring"))])"#,
    );
    for (kind, is_unasked) in [("segment", true), ("polygon", false)] {
        let run = verify(&[&path, "--ask", kind], "");
        assert_eq!(run.out.contains("Your test is not asked"), is_unasked, "{}", run.out);
    }
}

#[test]
fn the_mark_is_by_skill_and_a_crash_costs_only_its_own() {
    let report = |options: &[&str], habits| {
        let run = verify(&[&["--json", "--ask", "segment,polygon"], options].concat(), habits);
        (run.status, serde_json::from_str::<serde_json::Value>(&run.out).unwrap())
    };
    let (status, guess) = report(&["--require", "polygon"], "never-inside");
    assert_eq!((status, guess["mark"].as_f64()), (1, Some(0.0)));
    let (status, half) = report(&["--require", "segment,polygon"], "skip-polygon");
    assert_eq!((status, half["mark"].as_f64()), (1, Some(0.5)));
    let (status, crash) = report(&[], "throws");
    assert_eq!((status, crash["mark"].as_f64()), (2, Some(7.0 / 8.0)));
    assert_eq!(crash["skills"]["segment-no-length"], false);
    assert_eq!(crash["kinds"]["polygon"]["failed"], 0);
    assert_eq!(report(&[], "no-clamp").1["causes"], serde_json::json!(["no-clamp"]));
}

#[test]
fn check_runs_saved_tests_through_the_program_and_accept_changes_only_their_lines() {
    let text = "(\n  shapes: [(name: \"a\", path: [(0, 0)]), (name: \"b\", path: [(9, 0)])],\n  probes: [\n    \
                (at: (0, 0), expect: Outline(\"a\")), // Kept.\n    (at: (9, 0), expect: \"b\"), // Also.\n  ],\n)\n";
    let (_file, path) = scene_file(text);
    let check = |options: &[&str], habit| {
        hitlab(
            &[&["check", &path], options, &["--", STUDENT.to_str().unwrap(), habit]].concat(),
            "",
        )
    };
    let run = check(&[], "picks-the-bottom");
    assert!(run.status == 1 && run.out.contains(&format!("{path}:5\n")), "{}", run.out);
    assert!(run.out.ends_with("1 passed, 1 failed, 0 not asked\n"), "{}", run.out);
    let run = check(&[], "skip-pick");
    assert!(
        run.status == 1 && run.out.ends_with("0 passed, 0 failed, 2 not asked\n"),
        "{}",
        run.out
    );
    for habit in ["babbles", "picks-the-bottom repeats"] {
        assert_eq!(check(&["--accept"], habit).status, 2);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }

    assert_eq!(check(&["--accept"], "picks-the-bottom").status, 0);
    assert_eq!(fs::read_to_string(&path).unwrap(), text.replace("expect: \"b\"", "expect: \"a\""));
    assert_eq!(hitlab(&["check", "--accept", &path], "").status, 0);
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
}

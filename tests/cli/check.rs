use std::fs;

use serde_json::{Value, json};

use crate::{command, hitlab, scene_file};

const LINE: &str = r#"(name: "line", vertices: [(0, 0), (4, 0)], edges: [(0, 1)])"#;
const PASSES: &str = "(at: (9, 9), expect: Miss)";

fn scene(probes: &[&str]) -> String {
    format!("(shapes: [{LINE}], probes: [{}])", probes.join(", "))
}

#[test]
fn the_catalogue_passes() {
    let run = hitlab(&["check", "scenes"], "");
    assert_eq!((run.status, run.err.as_str()), (0, ""), "{}", run.out);
    assert!(run.out.ends_with(" passed, 0 failed\n"));
}

#[test]
fn a_failure_has_the_file_the_probe_both_answers_and_the_reason() {
    let (_file, path) = scene_file(scene(&[
        PASSES,
        r#"(at: (2, 3), radius: 1, expect: Outline("line"), note: "too far")"#,
        r#"(at: (5, 0), radius: 1, expect: Outline("line"), case: Start)"#,
        r#"(at: (2, 0), expect: Outline("lion"))"#,
        "(at: (9, 9), expect: Miss, case: End)",
    ]));
    let run = hitlab(&["check", &path], "");
    assert_eq!(run.status, 1);
    let first = format!(
        "FAIL {path}: probe 1 at (2.0, 3.0), radius 1.0\n  note:     too far\n  expected: outline of 'line'\n  found:    miss\n"
    );
    assert!(run.out.starts_with(&first), "{}", run.out);
    for reason in [
        "P is inside no shape, and 3 from 'line'",
        "The nearest part is edge 0, where a·b > b·b: case end",
        "The scene has no shape called 'lion'",
        "A miss picks no shape",
        "\n1 passed, 4 failed\n",
    ] {
        assert!(run.out.contains(reason), "{}", run.out);
    }
}

#[test]
fn json_is_an_object_for_each_probe() {
    let (_file, path) = scene_file(scene(&[PASSES, "(at: (2, 0), expect: Miss)"]));
    let run = hitlab(&["check", "--json", &path], "");
    let objects: Vec<Value> =
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let miss = json!({"hit": "miss", "name": null, "case": null});
    let wanted = [
        json!({"file": path, "probe": 0, "passed": true, "expected": miss, "found": miss, "why": null, "line": 1, "asked": true}),
        json!({"file": path, "probe": 1, "passed": false, "expected": miss,
               "found": {"hit": "outline", "name": "line", "case": "interior"},
               "why": "Selected 'line': P is exactly on edge 0", "line": 1, "asked": true}),
    ];
    assert_eq!((run.status, objects), (1, wanted.into()));
}

#[test]
fn folders_are_searched_and_a_bad_file_does_not_stop_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("deep/.hidden")).unwrap();
    for (name, text) in [
        ("a.ron", "(".to_owned()),
        ("deep/B.RON", scene(&[PASSES])),
        ("deep/.hidden/c.ron", scene(&[PASSES])),
        ("notes.txt", "(".to_owned()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let run = hitlab(&["check", "missing.ron", folder.path().to_str().unwrap()], "");
    assert_eq!((run.status, run.out.as_str()), (2, "1 passed, 0 failed\n"));
    assert!(
        run.err.contains("missing.ron: cannot read") && run.err.contains("a.ron: line 1"),
        "{}",
        run.err
    );
    assert!(run.err.ends_with("could not be read: 2\n"), "{}", run.err);
}

#[test]
fn no_probe_at_all_is_no_pass() {
    let (_file, path) = scene_file(scene(&[]));
    let run = hitlab(&["check", &path], "");
    assert_eq!(run.status, 2);
    assert!(run.err.contains("no probe"), "{}", run.err);
}

#[test]
fn a_closed_pipe_is_quiet_and_hides_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output =
        command(&["check", "scenes", "--pitfall", "no-swap"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), Vec::new()));
}

#[test]
fn a_folder_has_its_json_scenes_run_and_its_other_json_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let failing =
        r#"{"shapes": [], "probes": [{"at": [0, 0], "expect": {"hit": "inside", "name": "a"}}]}"#;
    for (name, text) in [
        ("a.ron", scene(&[PASSES]).as_str()),
        ("b.json", failing),
        ("package.json", r#"{"name": "board"}"#),
        ("labels.json", r#"{"shapes": [{"label": "cat"}]}"#),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let run = hitlab(&["check", folder.path().to_str().unwrap()], "");
    assert_eq!((run.status, run.err.as_str()), (1, ""));
    assert!(run.out.contains("b.json: probe 0") && run.out.ends_with("1 passed, 1 failed\n"));

    fs::write(folder.path().join("b.json"), failing.replace("shapes", "shape")).unwrap();
    let run = hitlab(&["check", folder.path().to_str().unwrap()], "");
    assert!(run.status == 2 && run.err.contains("b.json"), "{}", run.err);
}

#[test]
fn an_error_is_in_the_users_words_and_not_in_a_librarys() {
    let deep = format!("(shapes: [], view: {}{})", "[".repeat(500), "]".repeat(500));
    for (text, wanted) in [
        ("(shapes: [(width: 1,5, vertices: [], edges: [])])", "a decimal is written with a point"),
        (&deep, "the brackets are nested too deeply"),
        (r#"(note: "$a \cdot b$", shapes: [])"#, "a backslash in quotes must be doubled"),
        (r#"{"note": "$a \cdot b$", "shapes": []}"#, "a backslash in quotes must be doubled"),
    ] {
        let (_file, path) = scene_file(text);
        let run = hitlab(&["check", &path], "");
        assert!(run.status == 2 && run.err.contains(wanted), "{}", run.err);
    }
}

#[test]
fn a_name_cannot_turn_round_the_text_on_a_terminal() {
    let (_file, path) = scene_file(scene(&["(at: (2, 0), expect: Outline(\"a\u{202E}b\"))"]));
    let run = hitlab(&["check", &path], "");
    assert!(run.out.contains(r"'a\u{202e}b'") && !run.out.contains('\u{202E}'), "{}", run.out);
}

#[test]
fn a_json_file_that_is_cut_short_before_its_tests_fails_the_run() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy("scenes/house.ron", folder.path().join("house.ron")).unwrap();
    for length in [0, 30, 100] {
        std::fs::write(
            folder.path().join("cut.json"),
            &include_bytes!("../files/version-2.json")[..length],
        )
        .unwrap();
        let run = hitlab(&["check", folder.path().to_str().unwrap()], "");
        assert!(run.status == 2 && run.err.contains("cut.json"), "{length}: {}", run.err);
    }
}

#[test]
fn a_page_cannot_ask_what_paper_and_the_engine_answer_differently() {
    for (view, question, shape) in [
        ("p: (4, 1), radius: 0.7", "find: [InReach]", "width: 0.6, path: [(0, 0), (8, 0)]"),
        ("p: (4, 1.1), radius: 0.3", "find: [Hit]", "path: [(0, 0.8), (8, 0.8)]"),
        ("p: (1.2, 1.6), radius: 0", "find: [Hit]", "path: [(1, 1), (1.3, 1.9)]"),
        ("p: (0.1, 0)", "find: [Inside]", "ring: [(0, -0.3), (0.7, 1.8), (-0.5, 1.8)]"),
        ("p: (0.3, -0.1)", "step_through: Projection", "path: [(0, 0), (0.7, 2.1)]"),
    ] {
        let (_file, path) = scene_file(format!(
            "(view: ({view}, held: true), page: (questions: [({question})]), shapes: [({shape})])"
        ));
        let run = hitlab(&["check", &path], "");
        assert!(run.status == 1 && run.out.contains("rounded to binary"), "{view}: {}", run.out);
    }
}

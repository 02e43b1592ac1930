//! Scenes as JSON: `hitlab convert` writes them, and every subcommand reads them.

use std::fs;

use serde_json::{Value, json};

use crate::{hitlab, scene_file};

#[test]
fn every_scene_comes_back_from_json_bit_for_bit() {
    let folder = tempfile::tempdir().unwrap();
    let [json, back] = ["it.json", "back.ron"].map(|name| folder.path().join(name));
    let catalogue = fs::read_dir("scenes").unwrap().map(|entry| entry.unwrap().path());
    let frozen = [1, 2, 3].map(|version| format!("tests/files/version-{version}.ron").into());
    for path in catalogue.filter(|path| path.is_file()).chain(frozen) {
        for (from, to) in [(&path, &json), (&json, &back)] {
            let run = hitlab(&["convert", from.to_str().unwrap(), "-o", to.to_str().unwrap()], "");
            assert_eq!((run.status, run.err.as_str()), (0, ""), "{path:?}");
        }
        let original = hitlab::to_ron(&hitlab::load(&path).unwrap());
        assert_eq!(fs::read_to_string(&back).unwrap(), original, "{path:?}");
    }
}

#[test]
fn the_frozen_json_is_the_frozen_scene() {
    let folder = tempfile::tempdir().unwrap();
    let back = folder.path().join("back.ron");
    for frozen in ["tests/files/version-2", "tests/files/version-3"] {
        assert_eq!(
            hitlab(&["convert", &format!("{frozen}.json"), "-o", back.to_str().unwrap()], "")
                .status,
            0
        );
        assert_eq!(hitlab::load(&back).unwrap(), hitlab::load(format!("{frozen}.ron")).unwrap());
    }
}

#[test]
fn every_key_is_written_and_text_stays_text() {
    let (_file, path) = scene_file(
        r#"(title: "\"type\": \"shapes\"", shapes: [(name: "a\"b", vertices: [(0, 0), (4, 0)], edges: [(0, 1)])],
            probes: [(at: (5, 0), radius: 2, expect: Outline("a\"b"), case: End), (at: (9, 9), expect: Miss)],
            selections: [(region: Box((3, 1), (1, -1)), expect: ["a\"b"])])"#,
    );
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("cases.json").to_str().unwrap().to_owned();
    assert_eq!(hitlab(&["convert", &path, "-o", &output], "").status, 0);
    let wanted = json!({
        "version": 3, "title": "\"type\": \"shapes\"", "note": "", "tolerance": 5.0, "y_down": false, "view": {}, "page": null,
        "shapes": [{"name": "a\"b", "fill": "EvenOdd", "width": 0.0, "vertices": [[0.0, 0.0], [4.0, 0.0]], "edges": [[0, 1]]}],
        "probes": [
            {"at": [5.0, 0.0], "radius": 2.0, "expect": {"hit": "outline", "name": "a\"b", "case": "end"}, "note": ""},
            {"at": [9.0, 9.0], "radius": 0.0, "expect": {"hit": "miss", "name": null, "case": null}, "note": ""},
        ],
        "selections": [
            {"region": {"kind": "box", "points": [[3.0, 1.0], [1.0, -1.0]]}, "within": false, "expect": ["a\"b"], "note": ""},
        ],
    });
    assert_eq!(serde_json::from_slice::<Value>(&fs::read(&output).unwrap()).unwrap(), wanted);
    assert_eq!(hitlab(&["check", &output], "").out, "3 passed, 0 failed\n");
}

#[test]
fn json_as_people_type_it_reads_like_a_clean_one() {
    let (_file, path) = scene_file(
        "\u{FEFF}// Één lijn\r\n{\"shapes\": [{\"name\": \"a//b,]\", \"vertices\": [[0, 0], [4, 0],], /* one */ \"edges\": [[0, 1]]},],}",
    );
    assert!(hitlab(&["pick", &path, "1", "0"], "").out.contains("Selected 'a//b,]'"));
}

#[test]
fn bad_json_is_refused_with_its_place_and_its_cause() {
    for (text, wanted) in [
        ("{\"shapes\": [],\n \"colour\": 1}", "line 2, column 9: unknown field `colour`"),
        (r#"{"shapes": [{"vertices": [[0, 1e99]], "edges": []}]}"#, "line 1, column 35"),
        (
            r#"{"shapes": [], "probes": [{"at": [0, 0], "expect": {"hit": "inside"}}]}"#,
            "needs the `name`",
        ),
        (r#"{"shapes": [{"vertices": [[0, 0]], "edges": [[0, 1]]}]}"#, "edge 0"),
        (r#"{"version": 9, "shapes": [], "layers": [],}"#, "version 9 is newer"),
        (r#"{"shapes": ["#, "line 1, column 12"),
    ] {
        let run = hitlab(&["pick", &scene_file(text).1, "0", "0"], "");
        assert!(run.status == 2 && run.err.contains(wanted), "{text}: {}", run.err);
    }
}

#[test]
fn json_that_is_no_scene_is_never_written_over() {
    const LABELS: &str = r#"{"shapes": [{"label": "cat", "points": [[1, 2]]}]}"#;
    let folder = tempfile::tempdir().unwrap();
    let theirs = folder.path().join("labels.json");
    fs::write(&theirs, LABELS).unwrap();
    assert_eq!(
        hitlab(&["convert", "scenes/hole.ron", "-o", theirs.to_str().unwrap()], "").status,
        2
    );
    assert_eq!(fs::read_to_string(theirs).unwrap(), LABELS);
}

#[test]
fn a_scene_that_an_editor_has_saved_with_a_byte_order_mark_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let ours = folder.path().join("cases.json");
    fs::write(&ours, "\u{FEFF}{\"shapes\": []}\r\n").unwrap();
    assert_eq!(hitlab(&["convert", "scenes/hole.ron", "-o", ours.to_str().unwrap()], "").status, 0);
}

#[test]
fn the_manual_shows_the_test_suite_that_ci_runs() {
    assert!(
        include_str!("../../docs/verify.md")
            .contains(include_str!("../../docs/examples/cases.test.mjs"))
    );
}

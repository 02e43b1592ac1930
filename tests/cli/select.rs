//! `hitlab select`, selection tests under `hitlab check`, and `pick --all`.

use serde_json::{Value, json};

use crate::{Run, hitlab, scene_file};

/// Runs `hitlab select` on the example of this name, with these space-separated `options`.
fn select(example: &str, options: &str) -> Run {
    let file = format!("scenes/{example}.ron");
    hitlab(&[vec!["select", &file], options.split(' ').collect()].concat(), "")
}

#[test]
fn each_region_lists_its_shapes_bottom_first() {
    for (example, options, shapes, names) in [
        ("box-select", "--box 8 6 4 2", json!([0, 1, 3]), json!(["road", "pond", "marker"])),
        ("box-select", "--within --box 3 1 7 6", json!([1]), json!(["pond"])),
        ("box-select", "--box -3 -3 -1 -1", json!([]), json!([])),
        ("lasso-and-eraser", "--lasso 1 1 7 1 4 5 --within", json!([2]), json!(["log"])),
        ("lasso-and-eraser", "--path 8.5 7.5 10.5 7.5 --width 2", json!([3]), json!(["post"])),
    ] {
        let run = select(example, &format!("{options} --json"));
        let found: Value = serde_json::from_str(&run.out).expect(&run.err);
        assert_eq!(
            (run.status, found),
            (0, json!({"shapes": shapes, "names": names})),
            "{options}"
        );
    }
}

#[test]
fn a_pitfall_about_clicks_is_not_said_to_select_rightly() {
    let run = select("box-select", "--box 4 2 8 6 --pitfall ignore-width");
    assert!(
        run.out.starts_with("The box touches") && run.err.contains("about clicks"),
        "{}",
        run.out
    );
}

#[test]
fn a_faulty_selection_is_set_beside_the_right_one() {
    let (_file, path) = scene_file(r#"(shapes: [(name: "road", path: [(0, 0), (8, 0)])])"#);
    let run =
        hitlab(&["select", &path, "--box", "3", "-1", "4", "1", "--pitfall", "vertices-only"], "");
    assert_eq!(run.out, "The faulty test takes no shape, but the right answer is 'road'\n");
}

#[test]
fn a_region_that_makes_no_sense_is_refused() {
    for options in [
        "--path 0 0 1 1 --within",
        "--lasso 0 0 1",
        "--box 0 0 1 NaN",
        "--path 0 0 --width -1",
        "--json",
    ] {
        let run = select("box-select", options);
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{options}");
        assert!(!run.err.is_empty() && !run.err.contains("panicked"), "{options}: {}", run.err);
    }
}

#[test]
fn check_says_why_a_selection_test_fails() {
    let (_file, path) = scene_file(
        r#"(shapes: [(name: "line", vertices: [(0, 1), (9, 1)], edges: [(0, 1)])], selections: [
            (region: Box((4, 0), (5, 2)), expect: ["line"]),
            (region: Box((4, 0), (5, 2)), expect: []),
            (region: Path([(7, 7)], 1), expect: ["lion"]),
        ])"#,
    );
    let run = hitlab(&["check", &path], "");
    assert_eq!(run.status, 1);
    for words in [
        "'line' is taken, since edge 0 crosses the box",
        "no shape called 'lion'",
        "1 passed, 2 failed",
    ] {
        assert!(run.out.contains(words), "{}", run.out);
    }
    let run = hitlab(&["check", "--json", &path], "");
    let second: Value = serde_json::from_str(run.out.lines().nth(1).unwrap()).unwrap();
    let found = ["selection", "passed", "expected", "found"].map(|key| second[key].clone());
    assert_eq!(found, [json!(1), json!(false), json!([]), json!(["line"])]);
}

#[test]
fn pick_all_lists_what_the_ink_hides() {
    let run = hitlab(&["pick", "scenes/highlighter.ron", "4", "5", "--all", "--json"], "");
    let answer: Value = serde_json::from_str(&run.out).unwrap();
    let wanted = json!([
        {"shape": 1, "name": "highlighter", "hit": "outline"},
        {"shape": 0, "name": "under", "hit": "outline"},
    ]);
    assert_eq!((&answer["name"], &answer["all"]), (&json!("highlighter"), &wanted));
}

#[test]
fn a_filled_shape_is_said_to_surround_a_box_that_is_inside_it() {
    let (_file, path) = crate::scene_file(
        r#"(shapes: [(name: "field", vertices: [(0, 0), (9, 0), (9, 9), (0, 9)], edges: [(0, 1), (1, 2), (2, 3), (3, 0)])],
            selections: [(region: Box((2, 2), (4, 4)), expect: ["field"]), (region: Box((12, 2), (14, 4)), expect: ["field"])])"#,
    );
    let run = hitlab(&["check", &path], "");
    let reasons: Vec<_> =
        run.out.lines().filter_map(|line| line.split(", since ").nth(1)).collect();
    assert_eq!(
        reasons,
        ["it surrounds the box, and a fill does not count", "it is wholly outside the box"]
    );
}

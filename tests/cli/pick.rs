use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::{command, hitlab, scene_file};

const HOUSE: &str = "scenes/house.ron";

fn objects(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_the_promised_keys() {
    let (_file, path) = scene_file(
        r#"(shapes: [
            (name: "say \"hi\"", vertices: [(0, 0), (4, 0)], edges: [(0, 1)]),
            (vertices: [(4, 7)], edges: []),
            (vertices: [], edges: []),
        ])"#,
    );
    let run = hitlab(&["pick", &path, "1", "3", "--radius", "3", "--json", "--explain"], "");
    let wanted = json!({
        "at": [1.0, 3.0], "hit": "outline", "shape": 0, "name": "say \"hi\"",
        "shapes": [
            {"location": "outside", "red_points": [{"edge": 0, "y": 0.0, "loose": true}],
             "nearest": {"edge": 0, "case": "interior", "t": 0.25, "closest": [1.0, 0.0], "distance": 3.0}},
            {"location": "outside", "red_points": [],
             "nearest": {"vertex": 0, "case": "point", "t": 0.0, "closest": [4.0, 7.0], "distance": 5.0}},
            {"location": "outside", "red_points": [], "nearest": null},
        ],
    });
    assert_eq!((run.status, objects(&run.out)), (0, vec![wanted]));
}

#[test]
fn negative_numbers_need_no_dashes_and_a_miss_is_no_failure() {
    let run = hitlab(&["pick", "--json", HOUSE, "-1e-3", "-.5"], "");
    let wanted = json!({"at": [-0.001, -0.5], "hit": "miss", "shape": null, "name": null});
    assert_eq!((run.status, objects(&run.out)), (0, vec![wanted]));
}

#[test]
fn plain_output_is_the_verdict_and_the_working() {
    let run = hitlab(&["pick", HOUSE, "2", "4.25", "--explain"], "");
    assert!(run.out.starts_with("(2.0, 4.25) Selected 'house': P is between red points 1 and 3\n"));
    assert!(run.out.contains("C = v₁ + t b = (1.625, 4.625)"), "{}", run.out);
    assert!(run.out.contains("divider"), "{}", run.out);
}

#[test]
fn a_bad_line_is_an_error_with_its_number_after_the_good_ones() {
    let run = hitlab(&["pick", HOUSE, "--json"], "\u{FEFF}1 1\r\n\n  9, 9\n1 2 3\n1 1\n");
    let hits: Vec<_> = objects(&run.out).iter().map(|object| object["hit"].clone()).collect();
    assert_eq!((run.status, hits), (2, vec![json!("inside"), json!("miss")]));
    assert!(run.err.contains("standard input, line 4"), "{}", run.err);
}

#[test]
fn bad_arguments_exit_with_2() {
    let cases: [(&[&str], &str); 6] = [
        (&["1"], "<Y>"),
        (&["nan", "1"], "not a finite number"),
        (&["1", "2e15"], "too large"),
        (&["1", "one"], "not a number"),
        (&["1", "1", "--radius", "-1"], "negative"),
        (&["--jsno"], "--jsno"),
    ];
    for (arguments, wanted) in cases {
        let run = hitlab(&[&["pick", HOUSE], arguments].concat(), "");
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{arguments:?}");
        assert!(run.err.contains(wanted), "{}", run.err);
    }
}

#[test]
fn a_view_that_cannot_be_applied_is_a_warning() {
    let (_file, path) = scene_file(r#"(view: (tilt: 3, overlays: ["sparkles"]), shapes: [])"#);
    let run = hitlab(&["pick", &path, "0", "0"], "");
    assert_eq!(run.status, 0);
    assert!(run.err.contains("`tilt`") && run.err.contains("\"sparkles\""), "{}", run.err);
}

#[test]
fn it_answers_before_the_input_ends_and_a_closed_pipe_ends_it_quietly() {
    let mut child = command(&["pick", HOUSE]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"1 1\n\n").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "(1.0, 1.0) inside 'house'\n");

    input.write_all(b"2 2\n").unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

use serde_json::{Value, json};

use crate::{hitlab, scene_file};

/// Each pitfall of a click, with its example and a question there: the point, the radius, its answer, the right one.
const WRONG: [(&str, &str, [&str; 3], &str, &str); 13] = [
    ("bounding-box", "between-pairs", ["6", "5", "0"], "inside", "miss"),
    ("no-clamp", "clamps", ["-4", "-3", "1"], "outline", "miss"),
    ("reversed-clamp", "clamps", ["4", "3", "1"], "miss", "outline"),
    ("zero-length", "zero-length", ["1", "5", "1"], "miss", "outline"),
    ("unsquared-radius", "five-pixels", ["110", "103", "5"], "miss", "outline"),
    ("no-swap", "vertical-edge", ["2", "4", "0"], "miss", "inside"),
    ("integer-gradient", "between-pairs", ["8", "0.5", "0"], "inside", "miss"),
    ("closed-interval", "through-a-vertex", ["4", "2", "0"], "miss", "inside"),
    ("pair-loose-edges", "open-line", ["3", "3", "0"], "inside", "miss"),
    ("plain-floats", "far-away", ["20000012.5", "20000010.75", "0"], "outline", "miss"),
    ("ignore-width", "thick-ink", ["5", "2.75", "0.5"], "miss", "outline"),
    ("full-width", "thick-ink", ["6", "4", "0.5"], "outline", "miss"),
    ("unpadded-box", "thick-ink", ["7", "1.25", "0.5"], "miss", "outline"),
];

fn pick(file: &str, [x, y, radius]: [&str; 3], pitfall: &str) -> Value {
    let run = hitlab(
        &["pick", file, x, y, "--radius", radius, "--pitfall", pitfall, "--json", "--explain"],
        "",
    );
    serde_json::from_str(&run.out).expect(&run.err)
}

#[test]
fn every_pitfall_that_the_program_lists_has_a_case_here() {
    let run = hitlab(&["pick", "scenes/house.ron", "--pitfall", "?"], "");
    let (_, listed) = run.err.split_once("[possible values: ").expect(&run.err);
    let listed: Vec<_> = listed.split(']').next().unwrap().split(", ").collect();
    assert_eq!(listed, [&WRONG.map(|(name, ..)| name)[..], &["vertices-only"]].concat());
}

#[test]
fn testing_only_the_vertices_misses_an_edge_that_passes_through() {
    let run =
        hitlab(&["check", "scenes/box-select.ron", "--pitfall", "vertices-only", "--json"], "");
    let first: Value = serde_json::from_str(run.out.lines().next().unwrap()).unwrap();
    assert_eq!((run.status, &first["found"]), (1, &json!(["marker", "pond"])));
}

#[test]
fn each_makes_its_mistake_and_the_catalogue_catches_it() {
    for (pitfall, example, question, wrong, right) in WRONG {
        let answer = pick(&format!("scenes/{example}.ron"), question, pitfall);
        assert_eq!(
            (&answer["hit"], &answer["engine"]["hit"]),
            (&json!(wrong), &json!(right)),
            "{pitfall}"
        );
        assert_eq!(hitlab(&["check", "scenes", "--pitfall", pitfall], "").status, 1, "{pitfall}");
    }
}

#[test]
fn each_is_right_at_easy_points() {
    let (_file, path) = scene_file(
        "(shapes: [(vertices: [(0, 0), (8, 0), (8, 8), (0, 8)], edges: [(0, 1), (1, 2), (3, 2), (3, 0)])])",
    );
    for (pitfall, ..) in WRONG {
        for (question, hit) in [
            (["3", "4", "0.5"], "inside"),
            (["0", "0", "0.5"], "outline"),
            (["20", "30", "0.5"], "miss"),
        ] {
            let answer = pick(&path, question, pitfall);
            assert_eq!(
                (&answer["hit"], &answer["engine"]["hit"]),
                (&json!(hit), &json!(hit)),
                "{pitfall}"
            );
        }
    }
}

#[test]
fn the_working_is_the_pitfalls_own() {
    let answer = pick("scenes/through-a-vertex.ron", ["4", "2", "0"], "closed-interval");
    let points = answer["shapes"][0]["red_points"].as_array().unwrap();
    assert_eq!((points.len(), &points[0]["y"], &points[1]["y"]), (5, &json!(0.0), &json!(0.0)));

    let run = hitlab(
        &["pick", "scenes/zero-length.ron", "1", "5", "--pitfall", "zero-length", "--explain"],
        "",
    );
    assert!(
        run.out.starts_with("(1.0, 5.0) zero-length: miss; right: outline of 'tap'\n"),
        "{}",
        run.out
    );
    assert!(run.out.contains("t = NaN"), "{}", run.out);
}

#[test]
fn an_unknown_name_lists_the_known_ones() {
    let run = hitlab(&["check", "scenes", "--pitfall", "typo"], "");
    assert_eq!(run.status, 2);
    assert!(WRONG.iter().all(|(name, ..)| run.err.contains(name)), "{}", run.err);
}

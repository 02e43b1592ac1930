use std::fs;
use std::io::Write;

use hitlab::{Fill, Scene, Shape};
use serde_json::Value;

use crate::{hitlab, scene_file};

/// The scene that `convert` makes, and what it says. The input's name always ends in `.ron`.
pub fn converted(text: &str) -> (Scene, String) {
    let ((_input, input), (_output, output)) = (scene_file(text), scene_file(""));
    let run = hitlab(&["convert", &input, "-o", &output], "");
    assert_eq!(run.status, 0, "{}", run.err);
    (hitlab::load(output).unwrap(), run.err)
}

/// For each point, the name of what is picked, or "-".
pub fn picks(file: &str, points: &str) -> String {
    picks_at(&format!("tests/files/{file}"), points).0
}

/// As [`picks`], for a file with these `contents`. It also returns what the program said of them.
pub fn picks_in(contents: impl AsRef<[u8]>, points: &str) -> (String, String) {
    let (_file, path) = scene_file(contents);
    picks_at(&path, points)
}

fn picks_at(path: &str, points: &str) -> (String, String) {
    let run = hitlab(&["pick", path, "--json"], &points.replace(';', "\n"));
    assert_eq!(run.status, 0, "{}", run.err);
    let answers = run.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let names: Vec<_> =
        answers.map(|answer| answer["name"].as_str().unwrap_or("-").to_owned()).collect();
    (names.join(";"), run.err)
}

/// The error with which a file of these `contents` is refused.
pub fn refusal(contents: impl AsRef<[u8]>) -> String {
    let (_file, path) = scene_file(contents);
    let run = hitlab(&["pick", &path, "0", "0"], "");
    assert_eq!(run.status, 2, "{}", run.err);
    run.err
}

fn names(scene: &Scene) -> Vec<&str> {
    scene.shapes().iter().map(Shape::name).collect()
}

#[test]
fn svg_has_its_transforms_uses_styles_and_rules() {
    let (scene, said) = converted(include_str!("../files/drawing.svg"));
    assert_eq!(names(&scene), ["frame", "moved", "left", "right", "wire", "words", "shape 6"]);
    assert!(scene.y_down() && scene.shapes()[4].fill() == Fill::Hollow);
    assert!(said.lines().count() == 1 && said.contains("text is an estimate"), "{said}");
    assert_eq!(
        picks("drawing.svg", "15 5;20 20;95 35;65 5;20 80;60 80;140 30;120 30"),
        "frame;-;moved;-;left;right;-;wire"
    );

    // The circle's edges, at their ends and their middles, within a ten-thousandth of the picture.
    let circle = &scene.shapes()[2];
    for &(v1, v2) in circle.edges() {
        let (v1, v2) = (circle.vertices()[v1], circle.vertices()[v2]);
        for p in [v1, v1 + (v2 - v1) * 0.5] {
            assert!(
                ((p - hitlab::Point::new(20.0, 80.0)).length() - 10.0).abs() <= 200.0 / 10_000.0
            );
        }
    }
}

#[test]
fn geojson_has_a_shape_for_each_feature() {
    let (scene, said) = converted(include_str!("../files/map.geojson"));
    assert_eq!(names(&scene), ["isle", "shape 1", "isle 2", "dateline"]);
    for remark in
        ["Z or M of a point (4 times).", "no geometry as an empty shape.", "longitude 180."]
    {
        assert!(said.contains(remark), "{said}");
    }
    let found = picks("map.geojson", "1 1;3 3;13 2;23 1;22 0;30 0.1;175 65;-175 65;0 65");
    assert_eq!(found, "isle;-;isle 2;-;isle 2;isle 2;dateline;dateline;-");
}

#[test]
fn geojson_may_be_bare_or_one_a_line_and_a_box_round_the_world_stays_whole() {
    let world = r#"{"type": "Polygon", "coordinates": [[[-180, -90], [180, -90], [180, 90], [-180, 90], [-180, -90]]]}"#;
    let dot = r#"{"type": "Feature", "geometry": {"type": "Point", "coordinates": [0.30000000000000004, 2]}}"#;
    let (scene, _) = converted(&format!("\u{1E}{world}\n\u{1E}{dot}\n"));
    assert_eq!(hitlab::pick(&scene, (0.0, 0.0), 0.0).map(|hit| hit.shape()), Some(0));
    let (wide, _) = converted(&world.replace("180", "179.9"));
    assert!(hitlab::pick(&wide, (0.0, 0.0), 0.0).is_some());
    assert_eq!(scene.shapes()[1].vertices()[0].x, 0.1 + 0.2);
}

#[test]
fn wkt_has_a_shape_for_each_geometry() {
    assert_eq!(converted(include_str!("../files/shapes.wkt")).0.shapes().len(), 6);
    let found = picks("shapes.wkt", "1 1;3 3;11 0;10.5 0;13 0;22 0;23 1;33 1;42 0");
    assert_eq!(found, "shape 0;-;shape 2;-;shape 3;shape 4;-;shape 5;shape 5");
}

#[test]
fn a_compressed_file_opens_and_is_never_written_over() {
    let (_file, path) = scene_file("");
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(include_bytes!("../files/drawing.svg")).unwrap();
    let packed = packer.finish().unwrap();
    fs::write(&path, &packed).unwrap();
    assert!(hitlab(&["pick", &path, "15", "5"], "").out.contains("Selected 'frame'"));
    assert_eq!(hitlab(&["convert", &path, "-o", &path], "").status, 2);
    assert_eq!(fs::read(&path).unwrap(), packed);
}

#[test]
fn bad_and_swelling_files_are_refused_with_a_reason() {
    let svg = |inside: &str| {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">{inside}</svg>"#)
    };
    let doubling: String = (1..40)
        .map(|n| format!(r##"<g id="g{n}"><use href="#g{0}"/><use href="#g{0}"/></g>"##, n - 1))
        .collect();
    let entity = format!(
        "<!DOCTYPE svg [<!ENTITY a \"{}\">]>{}",
        "x".repeat(100_000),
        svg(&"&a;".repeat(100_000))
    );
    let cases = [
        (svg(&format!(r#"<rect id="g0" width="1" height="1"/>{doubling}"#)), "expands to more"),
        (entity, "expands to more"),
        (svg(&"<g>".repeat(100_000)), "nested more than"),
        (
            svg(&format!(r#"<path d="M0 0{}"/>"#, "C1e12 0 0 1e12 1 1".repeat(1000))),
            "more than 5000000 vertices",
        ),
        (svg("<path>"), "not valid XML"),
        ("<html/>".to_owned(), "is not a scene"),
        ("GEOMETRYCOLLECTION(".repeat(100_000), "nested more than"),
        (
            "POINT (1 2)\nLINESTRING (0 0, 1 1 2 2 3 3)".to_owned(),
            "line 2: 1 1 2 2 3 3 is not a point",
        ),
        ("LINESTRING (0 0, 1 1 2 2, 3 3)".to_owned(), "is a comma missing"),
        ("SRID=4326 POINT(1 2);".to_owned(), "an SRID must"),
        ("id,wkt".to_owned(), "is not a scene"),
        ("POINT (1 2e15)".to_owned(), "too large"),
        (r#"{"type": "GeometryCollection", "geometries": ["#.repeat(100_000), "recursion limit"),
        ("{\"type\": \"Point\",\n\"coordinates\": [1, }".to_owned(), "line 2"),
    ];
    for (text, wanted) in cases {
        let (_file, path) = scene_file(&text);
        let run = hitlab(&["pick", &path, "0", "0"], "");
        assert!(
            run.status == 2 && run.err.contains(wanted) && run.err.contains(&path),
            "{wanted}: {}",
            run.err
        );
    }
}

#[test]
fn convert_does_not_drop_comments() {
    let (_file, path) = scene_file("// mine\n(shapes: [])");
    let run = hitlab(&["convert", "tests/files/shapes.wkt", "-o", &path], "");
    assert!(run.status == 2 && fs::read_to_string(&path).unwrap().starts_with("// mine"));
}

#[test]
fn convert_replaces_a_plain_scene_and_no_file_that_it_cannot_read() {
    let convert_onto = |old: &[u8]| {
        let (file, path) = crate::scene_file(old);
        let run = hitlab(&["convert", "tests/files/drawing.svg", "-o", &path], "");
        (run, std::fs::read(file).unwrap() == old)
    };
    for old in [
        &b"// My notes\n(shapes: [] probes: [])"[..],
        b"(version: 99, shapes: [])",
        b"Config(port: 80)",
        b"0 0\n1 1\n",
        b"(shapes: [], probes: [(at: (0, 0), expect: Miss)])",
        b"(shapes: [], view: (p: (1, 2)))",
        b"\xff\x00\xfe",
    ] {
        let (run, is_kept) = convert_onto(old);
        assert!(run.status == 2 && is_kept && run.err.contains("would be lost"), "{}", run.err);
    }
    for old in [&b"(shapes: [])"[..], b""] {
        let (run, is_kept) = convert_onto(old);
        assert!(run.status == 0 && !is_kept, "{}", run.err);
    }
}

#[test]
fn a_comment_does_not_hide_that_a_file_is_a_scene() {
    let text =
        r#"{ /* "type": none */ "shapes": [{"name": "a", "ring": [[0, 0], [4, 0], [0, 4]]}] }"#;
    assert_eq!(picks_in(text, "1 1").0, "a");
}

#[test]
fn a_table_with_a_ring_and_a_path_is_said_to_have_both() {
    let (_, said) = converted("shape,x,y\na,0,0\na,4,0\na,0,4\na,0,0\nb,5,5\nb,6,6\n");
    assert!(said.contains("taken as a ring, and any other as an open path"), "{said}");
}

use std::fs;

use hitlab::{Fill, Scene, from_ron, load, to_ron};

use crate::{VERSION_1, VERSION_2};

/// The frozen file of version 1 as it is saved again, which changes only its version.
fn version_1_saved_again() -> String {
    VERSION_1.replacen("version: 1,", "version: 3,", 1)
}

/// The text that `scene` is saved as, with the edges of each plain ring and path listed as the frozen files have them.
fn with_all_edges(scene: &Scene) -> String {
    let (mut text, mut shapes, mut edges) = (String::new(), scene.shapes().iter(), None);
    let mut shape = None;
    for line in to_ron(scene).split_inclusive('\n') {
        if line.starts_with("            fill:") {
            shape = shapes.next();
        }
        if ["ring: [", "path: ["].contains(&line.trim()) {
            edges = shape.map(|shape| shape.edges());
            text += "            vertices: [\n";
            continue;
        }
        text += line;
        match edges.take_if(|_| line.trim() == "],") {
            Some([]) => text += "            edges: [],\n",
            Some(edges) => {
                text += "            edges: [\n";
                text.extend(edges.iter().map(|edge| format!("                {edge:?},\n")));
                text += "            ],\n";
            }
            None => {}
        }
    }
    text
}

#[test]
fn plain_rings_and_paths_and_a_bare_name_open_whole() {
    let text = include_str!("version-3-plain.ron");
    let scene = from_ron(text).unwrap();
    assert_eq!(to_ron(&scene), text);
    assert_eq!(scene.shapes()[0].edges(), [(0, 1), (1, 2), (2, 0)]);
    assert_eq!(scene.shapes()[1].edges(), [(0, 1)]);
    assert!(scene.probes()[0].passes(&scene));
}

#[test]
fn version_1_opens_whole() {
    assert_eq!(with_all_edges(&from_ron(VERSION_1).unwrap()), version_1_saved_again());
}

#[test]
fn version_2_opens_whole() {
    let scene = from_ron(VERSION_2).unwrap();
    assert_eq!(with_all_edges(&scene), VERSION_2.replacen("version: 2,", "version: 3,", 1));
    assert!(scene.selection_tests().iter().all(|test| test.passes(&scene)));
}

#[test]
fn version_3_opens_whole() {
    let text = include_str!("version-3.ron");
    assert_eq!(with_all_edges(&from_ron(text).unwrap()), text);
}

#[test]
fn a_scene_is_saved_as_the_newest_version_whatever_it_states_or_uses() {
    for text in [
        "(version: 1, shapes: [])",
        "(version: 1, shapes: [(width: 3, vertices: [], edges: [])])",
        "(shapes: [], selections: [(region: Lasso([]), expect: [])])",
    ] {
        let saved = to_ron(&from_ron(text).unwrap());
        assert!(saved.starts_with("(\n    version: 3,"), "{saved}");
    }
}

#[test]
fn what_is_left_out_has_its_default() {
    let scene = from_ron("(shapes: [(vertices: [(1, 2)], edges: [])]) // no line end").unwrap();
    assert_eq!(
        (scene.title(), scene.note(), scene.tolerance_px(), scene.y_down()),
        ("", "", 5.0, false)
    );
    assert_eq!((scene.shapes()[0].name(), scene.shapes()[0].fill()), ("shape 0", Fill::EvenOdd));
}

#[test]
fn files_from_other_editors_read_like_clean_ones() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{VERSION_1}").encode_utf16().flat_map(bytes).collect()
    };
    let variants: [Vec<u8>; 5] = [
        format!("\u{FEFF}{VERSION_1}").into(),
        VERSION_1.replace("\\n", "\n").replace('\n', "\r\n").into(),
        format!("// a comment\n{VERSION_1}").replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    let file = tempfile::NamedTempFile::new().unwrap();
    for bytes in variants {
        fs::write(&file, bytes).unwrap();
        assert_eq!(with_all_edges(&load(&file).unwrap()), version_1_saved_again());
    }
}

#[test]
fn errors_name_the_place_and_the_cause() {
    let shape = |fields: &str| format!("(shapes: [\n({fields}),\n])");
    let cases = [
        (" \n".to_owned(), "the file is empty"),
        ("(shapes: [".to_owned(), "the file ends too soon"),
        ("hello".to_owned(), "line 1, column 1: expected the `(` that opens a scene"),
        ("(title: \"x\")".to_owned(), "missing field named `shapes`"),
        (
            "(shapes: [], colour: 1)".to_owned(),
            "line 1, column 14: unexpected field named `colour`",
        ),
        ("(shapes: [], colour: Red(1), version: 4)".to_owned(), "version 4 is newer"),
        ("(version: 0, shapes: [])".to_owned(), "there is no version 0"),
        ("(tolerance: -1, shapes: [])".to_owned(), "tolerance: -1.0 is negative"),
        (shape("vertices: [(NaN, 0)], edges: []"), "line 2, column 14: NaN is not a finite number"),
        (shape("vertices: [(1e999, 0)], edges: []"), "inf is not a finite number"),
        (shape("vertices: [(0, -2e15)], edges: []"), "-2e15 is too large: the limit is 1e15"),
        (shape("vertices: [(0, 0) (1, 1)], edges: []"), "line 2, column 20: expected comma"),
        (shape("vertices: [(0, 0)], edges: [(0, 0.5)]"), "a whole number from 0 up, but found 0.5"),
        (shape("vertices: [(0, 0)], edges: [(0, -1)]"), "a whole number from 0 up, but found -1"),
        (
            shape("vertices: [(0, 0)], edges: [(0, 1)]"),
            "shape \"shape 0\", edge 0: there is no vertex 1",
        ),
        (shape("verticies: [], edges: []"), "did you mean `vertices`?"),
        (shape("name: “a”, vertices: [], edges: []"), "“ is a curly quote"),
        (shape("name: \"a”, vertices: [], edges: []"), "” is a curly quote"),
        (shape("vertices: [(0, 0, 0)], edges: []"), "a third coordinate"),
        (shape("vertices: [[0, 0, -1]], edges: []"), "a third coordinate"),
        (shape("vertices: [] edges: []"), "one is missing before this\n    (vertices: [] edges"),
        (shape("fill: Solid, vertices: [], edges: []"), "`Solid`"),
        (
            shape("vertices: [], edges: []), (name: \"shape 0\", vertices: [], edges: []"),
            "shapes 0 and 1: two shapes cannot share the name \"shape 0\"",
        ),
        (
            "(shapes: [], probes: [(at: (0, 0), radius: -1, expect: Miss)])".to_owned(),
            "probe 0, radius: -1.0 is negative",
        ),
    ];
    for (text, wanted) in cases {
        let message = from_ron(&text).unwrap_err().to_string();
        assert!(message.contains(wanted), "{text}\ngave: {message}");
    }
}

#[test]
fn the_limits_on_size_hold() {
    let dots = |name| hitlab::Shape::new(name, vec![(0.0, 0.0); 2_500_001], []).unwrap();
    let error = Scene::new([dots("a"), dots("b")]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "shapes: 5000002 vertices is too many: the limit is 5000000 a scene"
    );

    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((512 << 20) + 1).unwrap();
    assert!(load(&file).unwrap_err().to_string().ends_with("512 MiB at most"));
}

#[test]
fn a_bad_view_is_ignored_and_the_scene_still_opens() {
    for view in [
        "7",
        "()",
        "(p: (NaN, 1))",
        "(zoom: Far(3), held: \"yes\")",
        "[1, 2]",
        "(overlays: [Fills])",
    ] {
        assert_eq!(from_ron(&format!("(view: {view}, shapes: [])")).unwrap(), Scene::default());
    }
}

#[test]
fn a_mangled_file_gives_an_error_or_a_scene_that_saves() {
    let mut random = fastrand::Rng::with_seed(3);
    let alphabet: Vec<char> = "()[]{},:\"'\\/*#.-+e019 \n\r\té\0".chars().collect();
    let mut opened = 0;
    for file in [VERSION_1; 3000].into_iter().chain([VERSION_2; 1000]) {
        let mut text: Vec<char> = file.chars().collect();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..text.len());
            match random.u8(..7) {
                0 => text.truncate(at + 1),
                1..4 => text[at] = *random.choice(&alphabet).unwrap(),
                _ => text.insert(at, *random.choice(&alphabet).unwrap()),
            }
        }
        let text = String::from_iter(text);
        match from_ron(&text) {
            Ok(scene) => {
                assert_eq!(to_ron(&from_ron(&to_ron(&scene)).unwrap()), to_ron(&scene));
                opened += 1;
            }
            Err(error) => assert_names_its_place(&error.to_string(), &text),
        }
    }
    assert!((300..2700).contains(&opened), "both outcomes should be common: {opened}");
}

/// An error gives a line that the file has and points at a column, or else it names what is at fault.
fn assert_names_its_place(error: &str, text: &str) {
    if let Some(rest) = error.strip_prefix("line ") {
        let line: usize = rest.split(',').next().unwrap().parse().unwrap();
        assert!((1..=text.split(['\n', '\r']).count()).contains(&line), "{error}");
        assert!(error.ends_with('^'), "{error}");
    } else {
        let subjects =
            ["shape ", "shapes ", "probe ", "version ", "tolerance", "the file is empty"];
        assert!(subjects.iter().any(|subject| error.contains(subject)), "{error}");
    }
}

#[test]
fn a_missing_file_can_be_told_from_a_bad_one() {
    let missing = load("no/such.ron").unwrap_err();
    assert_eq!(missing.io_error().unwrap().kind(), std::io::ErrorKind::NotFound);
    assert!(from_ron("(").unwrap_err().io_error().is_none());
}

#[test]
fn new_shapes_leave_the_rest_of_a_scene_alone() {
    let scene = from_ron(VERSION_1).unwrap();
    let emptied = scene.with_shapes([]).unwrap();
    assert!(emptied.shapes().is_empty());
    assert_eq!(emptied.with_shapes(scene.shapes().to_vec()).unwrap(), scene);
}

#[test]
fn a_scene_as_people_type_it_reads_like_a_clean_one() {
    let clean = r#"(title: "kept as typed: [1, 2] \" evenodd", y_down: true,
        shapes: [(name: "a \"b\"", fill: NonZero, vertices: [(0, 0), (4, 0), (4, 3.5)], edges: [(0, 1), (1, 2), (2, 0)])],
        probes: [(at: (3, 1), expect: Inside("a \"b\""), case: Interior)])"#;
    assert_eq!(from_ron(include_str!("typed.ron")).unwrap(), from_ron(clean).unwrap());
}

#[test]
fn spaces_and_minus_signs_from_a_web_page_read_as_plain_ones() {
    let scene =
        from_ron("(\u{A0}shapes: [(name: \"−\u{A0}\", vertices: [[−1,\u{A0}2]], edges: [])])")
            .unwrap();
    assert_eq!((scene.shapes()[0].name(), scene.shapes()[0].vertices()[0].x), ("−\u{A0}", -1.0));
}

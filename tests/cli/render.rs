use std::fs;

use roxmltree::Document;
use vello_cpu::Pixmap;

use crate::{hitlab, scene_file};

fn render(arguments: &[&str], ending: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let figure = folder.path().join(format!("figure.{ending}"));
    let run = hitlab(&[&["render"], arguments, &["-o", figure.to_str().unwrap()]].concat(), "");
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    fs::read(figure).unwrap()
}

/// The text of an SVG, which must be well formed and hold only drawing.
fn texts(arguments: &[&str]) -> Vec<String> {
    let svg = String::from_utf8(render(arguments, "svg")).unwrap();
    let document = Document::parse(&svg).unwrap();
    let tags = ["svg", "title", "desc", "rect", "path", "polygon", "circle", "text", "g"];
    let elements = document.descendants().filter(|node| node.is_element());
    let elements =
        elements.inspect(|node| assert!(tags.contains(&node.tag_name().name()), "{node:?}"));
    elements
        .filter_map(|node| node.attribute("aria-label").or(node.text()))
        .map(str::to_owned)
        .collect()
}

fn decoded(png: Vec<u8>) -> Pixmap {
    Pixmap::from_png(std::io::Cursor::new(png)).unwrap()
}

fn has(texts: &[String], wanted: &str) -> bool {
    texts.iter().any(|text| text == wanted)
}

#[test]
fn with_no_view_it_shows_both_tests_and_the_verdict() {
    let (_file, path) = scene_file(
        "(shapes: [(vertices: [(-9, 0), (1, 1), (-5, 9)], edges: [(0, 1), (1, 2), (2, 0)])])",
    );
    let found = texts(&[&path, "-4", "3"]);
    for wanted in
        ["P", "a", "b", "d", "A click here hits 'shape 0': P is between red points 1 and 2"]
    {
        assert!(has(&found, wanted), "{wanted} is not among {found:?}");
    }
    assert!(has(
        &texts(&[&path, "-4", "3", "--radius", "3"]),
        "A click here hits 'shape 0': P is 2.488 from edge 0, within 3"
    ));
    assert!(has(&texts(&[&path]), "P"));
}

#[test]
fn the_working_is_beside_the_plot_only_when_it_is_asked_for() {
    let row = "t = a·b / b·b = 121 / 100 = 1.21";
    assert!(has(&texts(&["scenes/clamps.ron", "--formulas"]), row));
    assert!(!has(&texts(&["scenes/clamps.ron"]), row));
}

#[test]
fn it_follows_the_view() {
    let (_file, path) = scene_file(
        r#"(view: (region: ((0, 0), (10, 8)), size: (500, 400), p: (5, 4), overlays: ["red-points"], pitfall: "no-clamp"),
            shapes: [(vertices: [(1, 4), (3, 4)], edges: [(0, 1)])])"#,
    );
    let found = texts(&[&path]);
    assert!(
        !has(&found, "a")
            && found.concat().contains(
                "The faulty test says outline of 'shape 0', but the right answer is miss"
            )
    );
    assert!(
        String::from_utf8(render(&[&path], "svg")).unwrap().contains(r#"width="500" height="400""#)
    );
}

#[test]
fn a_question_gives_nothing_away() {
    // The scene's own title and note are the teacher's to word.
    let house = fs::read_to_string("scenes/house.ron").unwrap();
    let is_wording = |line: &&str| line.starts_with("    title:") || line.starts_with("    note:");
    let (_file, path) =
        scene_file(house.lines().filter(|line| !is_wording(line)).collect::<String>());
    let all = texts(&[&path, "--question"]).concat();
    assert!(all.contains("What does a click at P = (2, 4.25) hit"));
    for giveaway in ["hits", "divider", "edge", "attic"] {
        assert!(!all.contains(giveaway), "{giveaway}");
    }
}

#[test]
fn names_and_notes_stay_text() {
    let (_file, path) = scene_file(
        r#"(title: "]]></title><script/>", note: "a & b \u{0} \u{FFFF} -->",
            shapes: [(name: "<g>&amp;\"\u{1B}", vertices: [(0, 0), (4, 0)], edges: [(0, 1)])])"#,
    );
    let found = texts(&[&path, "2", "0"]);
    for wanted in ["]]></title><script/>", "a & b \u{FFFD} \u{FFFD} -->", "<g>&amp;\"\\u{1b}"] {
        assert!(has(&found, wanted), "{wanted} is not among {found:?}");
    }
    assert!(render(&[&path], "PNG").starts_with(b"\x89PNG"));
}

#[test]
fn a_png_has_the_fill_and_the_caption() {
    let picture = decoded(render(&["scenes/house.ron"], "png"));
    let width = usize::from(picture.width());
    let count = |rows: std::ops::Range<usize>, test: fn(u8, u8, u8) -> bool| {
        let pixels = &picture.data()[rows.start * width..rows.end * width];
        pixels.iter().filter(|pixel| test(pixel.r, pixel.g, pixel.b)).count()
    };
    let height = usize::from(picture.height());
    assert!(count(0..height, |r, g, b| r > 240 && g > 220 && b < 200) > 300_000, "the picked fill");
    assert!(count(height - 70..height, |r, _, _| r < 100) > 1000, "the caption's letters");
}

#[test]
fn an_unknown_ending_is_refused_and_nothing_is_overwritten() {
    let (_file, path) = scene_file("(shapes: [])");
    let run = hitlab(&["render", &path, "-o", &path], "");
    assert_eq!((run.status, fs::read_to_string(&path).unwrap().as_str()), (2, "(shapes: [])"));
    assert!(run.err.contains(".svg or .png"), "{}", run.err);
}

#[test]
fn a_crowded_scene_keeps_its_fill_and_outline() {
    let angles = (0..6000).map(|step| f64::from(step) / 6000.0 * std::f64::consts::TAU);
    let disc = hitlab::Shape::ring("disc", angles.map(f64::sin_cos)).unwrap();
    let (_file, path) = scene_file(hitlab::to_ron(&hitlab::Scene::new([disc]).unwrap()));
    let picture = decoded(render(&[&path, "1", "1"], "png"));
    let count = |rgb| picture.data().iter().filter(|it| [it.r, it.g, it.b] == rgb).count() as f64;
    // The disc is 480 px across, and the PNG has four pixels for each of those.
    let area = 4.0 * std::f64::consts::PI * 240.0 * 240.0;
    assert!((count([0xDB, 0xE2, 0xF0]) / area - 1.0).abs() < 0.05);
    assert!(count([0x43, 0x4E, 0x62]) > 4.0 * 1000.0);
}

#[test]
fn the_figures_in_the_docs_are_what_render_makes() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/figures");
    let figures: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(!figures.is_empty());
    for figure in figures {
        let name = figure.file_stem().unwrap().to_str().unwrap();
        let scene = format!("scenes/{name}.ron");
        assert!(
            render(&[&scene], "svg") == fs::read(&figure).unwrap(),
            "out of date: run `hitlab render {scene} -o docs/figures/{name}.svg`"
        );
    }
}

#[test]
fn a_pitfalls_map_of_a_very_large_scene_is_left_out_and_that_is_said() {
    let vertices: String = (0..5002).map(|x| format!("({x}, {}),", x % 2)).collect();
    let edges: String = (0..5001).map(|v| format!("({v}, {}),", v + 1)).collect();
    let (_file, path) = crate::scene_file(format!(
        r#"(view: (pitfall: "no-clamp"), shapes: [(vertices: [{vertices}], edges: [{edges}])])"#
    ));
    let figure = tempfile::Builder::new().suffix(".svg").tempfile().unwrap().into_temp_path();
    let run = crate::hitlab(&["render", &path, "-o", figure.to_str().unwrap()], "");
    assert!(run.status == 0 && run.err.contains("only for 5,000 edges or fewer"), "{}", run.err);
}

#[test]
fn a_figure_replaces_a_figure_and_never_a_drawing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("art.svg");
    let render = || hitlab(&["render", "scenes/hole.ron", "-o", path.to_str().unwrap()], "").status;
    assert_eq!([render(), render()], [0, 0]);
    std::fs::write(&path, "<svg/>").unwrap();
    assert_eq!((render(), std::fs::read_to_string(&path).unwrap().as_str()), (2, "<svg/>"));
}

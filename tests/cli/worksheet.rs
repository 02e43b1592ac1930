use std::fs;
use std::path::Path;

use crate::{hitlab, scene_file};

/// The page that `hitlab worksheet` writes with these `arguments`.
fn sheet(arguments: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.html");
    let run = hitlab(&[&["worksheet", "-o", path.to_str().unwrap()], arguments].concat(), "");
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    fs::read_to_string(path).unwrap()
}

/// The heading and the statement of each question.
fn questions(page: &str) -> Vec<&str> {
    page.split("<h2>").skip(1).map(|section| section.split_once("<figure>").unwrap().0).collect()
}

/// Writes a scene of a square with these `fields`.
fn write_scene(path: &Path, fields: &str) {
    let square = r#"(name: "<i>", vertices: [(0, 0), (8, 0), (8, 8), (0, 8)], edges: [(0, 1), (1, 2), (2, 3), (3, 0)])"#;
    fs::write(path, format!("({fields}, shapes: [{square}])")).unwrap();
}

#[test]
fn the_same_arguments_give_the_same_page_and_the_key_asks_the_same() {
    let page = sheet(&["--seed", "7"]);
    assert_eq!(page, sheet(&["--seed", "7"]));
    assert_eq!(questions(&page).len(), 8);
    assert_ne!(questions(&page), questions(&sheet(&["--seed", "8"])));

    let key = sheet(&["--seed", "7", "--count", "3", "--answers"]);
    assert_eq!(questions(&key), questions(&page)[..3]);
    assert!(key.contains("t = a·b / b·b = ") && !page.contains("a·b / b·b"));
    for outside in ["<script", "<link", "src=", "href=", "url("] {
        assert!(!key.contains(outside), "{outside}");
    }
}

#[test]
fn scenes_ask_their_own_questions_in_order_and_their_words_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    write_scene(&folder.path().join("10.ron"), r#"title: "Last""#);
    write_scene(
        &folder.path().join("2.ron"),
        r#"title: "</h2><script>", note: "Is $x^2$ & <b>P</b> $\text{<img>}$ in?", view: (p: (3, 4)),
           probes: [(at: (9, 9), expect: Miss), (at: (1, 1), expect: Inside("<i>"))]"#,
    );
    let path = folder.path().to_str().unwrap();
    let (page, key) = (sheet(&[path]), sheet(&[path, "--answers"]));
    let [first, second] = questions(&page)[..] else { panic!("{page}") };
    assert!(
        first.starts_with("1. &lt;/h2&gt;&lt;script&gt;</h2>") && second.starts_with("2. Last")
    );
    assert!(first.contains("&amp; &lt;b&gt;P&lt;/b&gt;") && first.contains(r#"aria-label="x^2""#));
    assert!(page.contains(r#"aria-label="(8, 8)""#) && !page.contains("red points"));
    for words in ["hits '&lt;i&gt;'", "#0 misses", "#1 hits"] {
        assert!(key.contains(words) && !page.contains(words), "{words}");
    }
    assert!(["<script", "<img", "<i>"].iter().all(|tag| !key.contains(tag)));
    assert_eq!(questions(&sheet(&[path, "--count", "1"])).len(), 3);
}

#[test]
fn what_cannot_be_made_is_refused_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [empty, sheet, pdf] =
        ["", "sheet.html", "sheet.pdf"].map(|name| folder.path().join(name).display().to_string());
    for (arguments, why) in [
        (vec!["-o", &pdf], "must end in .html"),
        (vec![&empty, "-o", &sheet], "no .ron file"),
        (vec!["missing.ron", "-o", &sheet], "missing.ron"),
        (vec!["--count", "0", "-o", &sheet], "--count"),
    ] {
        let run = hitlab(&[vec!["worksheet"], arguments].concat(), "");
        assert!(run.status == 2 && run.err.contains(why), "{}", run.err);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_question_figure_has_the_scenes_own_question() {
    let folder = tempfile::tempdir().unwrap();
    let [scene, figure] = ["scene.ron", "figure.svg"].map(|name| folder.path().join(name));
    write_scene(&scene, r#"note: "Which edge is nearest?", view: (p: (3, 4))"#);
    hitlab(&["render", scene.to_str().unwrap(), "--question", "-o", figure.to_str().unwrap()], "");
    let svg = fs::read_to_string(figure).unwrap();
    assert!(svg.contains("Which edge is nearest?\nThe click is at P = (3, 4)"), "{svg}");

    write_scene(&scene, r#"view: (p: (3, 1)), page: (questions: [(text: "How far?", find: [T])])"#);
    let figure = folder.path().join("page.svg");
    hitlab(&["render", scene.to_str().unwrap(), "--question", "-o", figure.to_str().unwrap()], "");
    let svg = fs::read_to_string(figure).unwrap();
    assert!(svg.contains("How far?\nt = …") && !svg.contains("What does a click"), "{svg}");
}

#[test]
fn a_sheet_and_its_key_ask_and_answer_just_what_the_page_asks() {
    let folder = tempfile::tempdir().unwrap();
    write_scene(
        &folder.path().join("1.ron"),
        r#"view: (p: (3, 1)), page: (questions: [(text: "How far along?", find: [T], explanation: "Under half."),
           (options: [(text: "Tea", right: true), (text: "Coffee")]), (until: "t > 1")])"#,
    );
    write_scene(
        &folder.path().join("2.ron"),
        r#"selections: [(region: Box((7, 7), (9, 10)), expect: ["<i>"])]"#,
    );
    fs::write(folder.path().join("phrases.txt"), "sheet.name = Nom").unwrap();
    let arguments = [
        folder.path().to_str().unwrap(),
        "--title",
        "<Week 3>",
        "--seed",
        "4242",
        "--topic",
        "ink",
        "--count",
        "2",
    ];
    let (page, key) = (sheet(&arguments), sheet(&[&arguments[..], &["--answers"]].concat()));
    for words in [
        "<h1>&lt;Week 3&gt;</h1>",
        ">Nom<",
        "How far along?",
        "Tea / Coffee",
        r#"aria-label="(9, 10)""#,
        "touch '&lt;i&gt;'?",
        "hit the ink?",
        "segments cross?",
    ] {
        assert!(page.contains(words), "{words}");
    }
    for words in ["Seed 4242", "Under half.", "24 / 64 = 0.375", "One answer is", "<b>taken</b>"] {
        assert!(key.contains(words) && !page.contains(words), "{words}");
    }
    assert!(!key.contains("Coffee") && !key.contains("red point"));
}

#[test]
fn a_pages_practice_and_the_sheets_own_problems_are_all_different() {
    let folder = tempfile::tempdir().unwrap();
    write_scene(&folder.path().join("1.ron"), "page: (questions: [(practice: Vectors)])");
    let page = sheet(&[folder.path().to_str().unwrap(), "--topic", "vectors", "--count", "2"]);
    let statements: std::collections::BTreeSet<_> =
        questions(&page).into_iter().map(|it| it.split_once("</h2>").unwrap().1).collect();
    assert_eq!(statements.len(), 4);
}

/// The key to a page that asks these `questions` about `shape`, with P and the radius as in `view`.
fn key_to(view: &str, questions: &str, shape: &str) -> String {
    let (_file, path) = scene_file(format!(
        "(view: ({view}, held: true), page: (questions: [{questions}]), shapes: [({shape})])"
    ));
    sheet(&[&path, "--answers"])
}

#[test]
fn a_key_works_decimals_as_they_are_on_paper() {
    let square = key_to(
        "p: (0.3, -0.1)",
        "(find: [ADotB, Angle, Shadow, T, Closest])",
        "path: [(0, 0), (0.7, 2.1)]",
    );
    assert!(square.contains("t = a·b / b·b = 0 / 4.9 = 0") && !square.contains("t &lt; 0"));
    let in_line =
        key_to("p: (1.2, 1.6)", "(find: [Cross, DistanceSquared])", "path: [(1, 1), (1.3, 1.9)]");
    assert!(in_line.contains("(0.3)(0.6) − (0.9)(0.2) = 0\""));
    let on_the_axis = key_to("p: (0.1, 5)", "(find: [Height])", "path: [(0, -0.3), (0.7, 1.8)]");
    for key in [square, in_line, on_the_axis] {
        assert!(!key.contains("e−1"));
    }
}

#[test]
fn a_long_step_through_ends_in_its_answer() {
    let ring: String = (0..70).map(|x| format!("({x}, {}), ", x % 2)).collect();
    let key = key_to(
        "p: (3.5, 4)",
        "(step_through: RedPoints)",
        &format!("ring: [{ring} (69, 9), (0, 9)]"),
    );
    let last = key.rsplit_once("Step ").unwrap().1.split_once("</p>").unwrap().0;
    let words: Vec<_> = last.split([' ', ':', '.', '<']).collect();
    assert!(words[0] == words[2] && last.contains("inside"), "{last}");
}

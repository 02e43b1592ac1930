//! Saving into a user's own text.

use super::*;

const SUITE: &str = r#"// The suite.
(
    shapes: [
        (ring: [(0, 0), (4, 0), (4, 4)]), // unnamed
        // The road.
        (name: "road", vertices: [[0, 9], /* bend */ [4, 9]], edges: [(0, 1)]),
    ],
    probes: [
        // Corners

        // The first.
        (at: (1, 1), expect: Miss), // one
        (at: (2, 9), expect: "road") // two
    ],
    selections: [ /* none yet */ ],
)
"#;

/// `text` once it has been saved with the scene that it would hold after these `edits`.
fn saved(text: &str, edits: &[(&str, &str)]) -> String {
    let edited = edits.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let scene = read(&edited).unwrap();
    let saved = WrittenText(text.into()).changed_to(&scene).unwrap();
    assert_eq!(read(&saved), Some(scene));
    saved
}

#[test]
fn only_what_has_changed_is_rewritten() {
    assert_eq!(saved(SUITE, &[]), SUITE);
    for text in [SUITE.to_owned(), SUITE.replace('\n', "\r\n")] {
        for edit in [
            ("Miss", "Inside(\"road\")"),
            ("[4, 9]", "[4.5, 9]"),
            ("\"road\"", "\"lane\""),
            ("(4, 4)", "(4, 4), (0.0, 4.0)"),
        ] {
            assert_eq!(saved(&text, &[edit]), text.replace(edit.0, edit.1));
        }
    }
}

#[test]
fn a_comment_goes_with_its_item_and_one_that_is_set_apart_stays() {
    let first = "        // The first.\n        (at: (1, 1), expect: Miss), // one\n";
    assert_eq!(saved(SUITE, &[(first, "")]), SUITE.replace(first, ""));
    let added = ("\"road\") // two", "\"road\"), // two\n        (at: (7.0, 7.0), expect: Miss)");
    assert_eq!(saved(SUITE, &[added]), SUITE.replace(added.0, added.1));

    let ring = "        (ring: [(0, 0), (4, 0), (4, 4)]), // unnamed\n";
    let named = ring.replace("(ring", "(name: \"shape 0\", ring");
    let raised = [(ring, ""), ("(0, 1)]),\n", &format!("(0, 1)]),\n{named}"))];
    assert_eq!(saved(SUITE, &raised), SUITE.replace(ring, "").replace(raised[1].0, raised[1].1));
}

#[test]
fn every_comment_stays_in_place_through_any_one_edit_of_a_shape_or_a_setting() {
    for edit in [
        ("[4, 9]], edges: [(0, 1)]", "[4, 9], [5, 5]], edges: [(0, 1), (1, 2)]"),
        ("edges: [(0, 1)]", "edges: [(1, 0)]"),
        (
            "(ring: [(0, 0), (4, 0), (4, 4)])",
            "(width: 2, vertices: [(0, 0), (4, 0), (4, 4)], edges: [])",
        ),
        ("    shapes", "title: \"T\", view: (p: (1, 2)), shapes"),
        ("/* none yet */", "(region: Box((0, 0), (1, 1)), expect: [\"road\"])"),
    ] {
        let text = saved(SUITE, &[edit]);
        assert!(
            comments(&text).eq(comments(SUITE)) && text.starts_with("// The suite.\n(\n"),
            "{text}"
        );
    }
}

#[test]
fn json_keeps_its_comments_and_gains_no_comma() {
    let text = "{ // Mine.\n \"shapes\": [{\"name\": \"a\", \"path\": [[0, 0]]}],\n \"probes\": [{\"at\": [0, 0], \"expect\": {\"hit\": \"miss\"}}]\n}\n";
    let saved = saved(text, &[("\"hit\": \"miss\"", "\"name\": \"a\"")]);
    assert_eq!(saved, text.replace("\"miss\"", "\"any\", \"name\":\"a\""));
}

#[test]
fn a_comment_stays_with_a_test_that_survives_and_never_passes_to_another() {
    let text = "(shapes: [], probes: [\n  (at: (1, 1), expect: Inside(/* in */ \"b\"), case: End /* why */), // one\n  (at: (1, 1), expect: Miss), // two\n])\n";
    let accepted = saved(text, &[("Inside(/* in */ \"b\"), case: End", "Miss")]);
    assert!(comments(&accepted).eq(comments(text)), "{accepted}");
    assert!(!saved(text, &[("(1, 1), expect: Miss", "(5, 5), expect: \"c\"")]).contains("two"));
}

//! A teacher's own pages: lecturing from them, translating them, and getting the results.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use egui::accesskit::Role;
use egui::{Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};
use hitlab::load;

use crate::driver::{SQUARE, Window};
use crate::lessons::answer;

pub const ROAD: &str = r#"(name: "road", vertices: [(0, 0), (8, 4)], edges: [(0, 1)])"#;
pub const VIEW: &str = "view: (region: ((-2, -2), (12, 9)), p: (3, 4), held: true, radius: 2)";

/// Writes a class of three pages into `folder`.
fn write_class(folder: &Path) {
    for (name, shape, questions) in [
        ("1-near", ROAD, r#"(find: [T, Closest], explanation: "Half way."), (until: "t > 1")"#),
        ("2-inside", SQUARE, "(find: [Inside])"),
        (
            "10-why",
            ROAD,
            r#"(text: "Why?", options: [(text: "Luck", reply: "No luck."), (text: "$d^2$", right: true)])"#,
        ),
    ] {
        let text = format!(
            "(title: {name:?}, {VIEW}, shapes: [{shape}], page: (questions: [{questions}]))"
        );
        fs::write(folder.join(format!("{name}.ron")), text).unwrap();
    }
}

#[test]
fn one_key_leads_from_each_question_through_its_steps_to_its_answer() {
    let folder = tempfile::tempdir().unwrap();
    write_class(folder.path());
    let first = folder.path().join("1-near.ron");
    for key in [Key::PageDown, Key::ArrowRight] {
        let mut window = Window::new(Some((load(&first).unwrap(), first.clone())));
        window.key(Key::F5);
        window.settle();
        for next in
            ["= 0.5", "Half way.", "Question 2 of 2", "That is one answer", "2-inside", "Step 1 of"]
        {
            assert!(!window.shows(next), "{next}");
            window.key(key);
            window.assert_shows(next);
        }
        while window.shows("Leave the step-through") {
            window.key(key);
        }
        for (shown, key) in
            [("so P is inside", Key::PageUp), ("Where is P?", Key::PageUp), ("1-near", Key::Escape)]
        {
            window.assert_shows(shown);
            window.key(key);
        }
    }
}

#[test]
fn with_answers_hidden_the_same_key_leads_through_a_scene_that_is_no_page() {
    let mut window = Window::on(&format!(r#"(note: "What is $t$?", {VIEW}, shapes: [{ROAD}])"#));
    window.key(Key::F5);
    window.key(Key::A);
    assert!(window.shows("The click is at P = (3, 4)") && !window.shows("What does a click"));
    window.key(Key::PageDown);
    window.assert_shows("Step 1 of");
    window.key(Key::End);
    window.key(Key::PageDown);
    assert!(window.shows("A click here misses") && !window.shows("Leave the step-through"));
    window.key(Key::PageUp);
    assert!(!window.shows("A click here misses"));
}

#[test]
fn two_students_hand_in_from_one_computer_and_the_teacher_reads_their_results() {
    let [class, home, inbox] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    write_class(class.path());
    let hand_in = |window: &mut Window, name: &str| {
        window.press("Hand in");
        window.fill_in("Your name", name);
        window.fill_in("File name", inbox.path().join(name).to_str().unwrap());
    };
    let mut window = Window::at_home(home.path());
    window.drop_file(class.path());
    assert!(window.shows("page 1 of 3") && !window.has_control("File"));
    for line in ["2", "1/2", "4;2"] {
        answer(&mut window, line);
    }
    window.drag((3.0, 4.0), (10.0, 5.0));
    drop(window);

    let mut window = Window::at_home(home.path());
    window.drop_file(class.path());
    window.assert_shows("page 2 of 3");
    window.press("Show me");
    hand_in(&mut window, "Ann");
    window.press("Hand in");
    window.press("Start again");
    window.press("Wipe it, and start again");
    answer(&mut window, "2");
    hand_in(&mut window, "Bo");

    window.press("Open this page in Explore");
    window.press("Teach");
    window.press("Read hand-ins…");
    window.fill_in("File name", inbox.path().join("Bo.json").to_str().unwrap());
    for line in [
        "Ann: did 1 of 3 pages. Shown an answer: 1. Wrong answers: 1.",
        "Bo: did 0 of 3 pages. Shown an answer: 0. Wrong answers: 1.",
        "2 students on 1. 1-near: t-upside-down",
    ] {
        window.assert_shows(line);
    }
    window.press("Save the marks as CSV…");
    window.fill_in("File name", inbox.path().join("marks").to_str().unwrap());
    assert_eq!(fs::read_to_string(inbox.path().join("marks.csv")).unwrap().lines().count(), 3);

    window.press("Learn");
    assert!(window.shows("page 1 of 3"));
}

/// `text` with a Cyrillic letter for each Latin one, other than in formulas, placeholders and escapes.
fn in_another_script(text: &str) -> String {
    let (mut is_math, mut is_placeholder, mut last) = (false, false, ' ');
    let change = |c: char| {
        is_math ^= c == '$';
        is_placeholder = c == '{' || is_placeholder && c != '}';
        let is_kept = is_math
            || is_placeholder
            || std::mem::replace(&mut last, c) == '\\'
            || !c.is_ascii_alphabetic();
        if is_kept {
            c
        } else {
            char::from_u32(0x430 + c.to_ascii_lowercase() as u32 - 'a' as u32).unwrap()
        }
    };
    text.chars().map(change).collect()
}

/// Changes every phrase and every text of a page in the course `folder`.
fn translate(folder: &Path) {
    for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let mut text = fs::read_to_string(&file).unwrap();
        if file.ends_with("phrases.txt") {
            let entries = text
                .lines()
                .filter(|line| !line.starts_with('#'))
                .filter_map(|line| line.split_once('='));
            text = entries
                .map(|(name, words)| format!("{name}={}\n", in_another_script(words)))
                .collect();
        }
        for field in ["title", "note", "chapter", "text", "hint", "explanation", "reply", "name"] {
            let opening = format!("{field}: \"");
            let mut pieces: Vec<String> = text.split(&opening).map(str::to_owned).collect();
            for piece in &mut pieces[1..] {
                let (words, rest) = piece.split_once('"').unwrap();
                *piece = format!("{}\"{rest}", in_another_script(words));
            }
            text = pieces.join(&opening);
        }
        fs::write(file, text.replace(r#"["edge"]"#, &format!("[{:?}]", in_another_script("edge"))))
            .unwrap();
    }
}

/// Adds to `words` each Latin word that `window` paints, or gives a screen reader. Code is left out.
fn gather_latin_words(window: &Window, words: &mut BTreeSet<String>) {
    let nodes = window.harness.query_all_by(|node| node.role() != Role::TextRun);
    let mut texts: Vec<String> =
        nodes.flat_map(|node| [node.accesskit_node().label(), node.value()]).flatten().collect();
    texts.retain(|text| !text.starts_with("  ") && !text.starts_with('▶'));
    for shape in window.painted() {
        if let egui::Shape::Text(text) = shape
            && text
                .galley
                .job
                .sections
                .iter()
                .all(|section| section.format.font_id.family != egui::FontFamily::Monospace)
        {
            texts.push(text.galley.text().to_owned());
        }
    }
    texts.push(window.title.clone());
    let all = texts.iter().flat_map(|text| text.split(|c: char| !c.is_ascii_alphabetic()));
    words.extend(all.filter(|word| word.len() > 1).map(str::to_owned));
}

#[test]
fn a_copy_of_the_course_with_every_phrase_changed_has_none_of_ours_left() {
    let folder = tempfile::tempdir().unwrap();
    let run = |command: &[&str]| {
        Command::new(env!("CARGO_BIN_EXE_hitlab"))
            .args(command)
            .arg(folder.path())
            .output()
            .unwrap()
    };
    assert!(run(&["course", "-o"]).status.success());
    translate(folder.path());
    assert!(run(&["check"]).status.success(), "{:?}", run(&["check"]));

    let mut window = Window::new(None);
    window.drop_file(folder.path());
    let (mut words, mut pages) = (BTreeSet::new(), BTreeSet::new());
    let [hint, show_me, check, step_through, hand_in, start_again] =
        ["Hint", "Show me", "Check", "Step through the code", "Hand in", "Start again"]
            .map(in_another_script);
    let mut look = |window: &Window| gather_latin_words(window, &mut words);
    while pages.insert(window.harness.state().lesson_id().unwrap().to_owned()) {
        look(&window);
        while window.has_control(&show_me) {
            if window.has_control(&check) {
                let is_one_number = window.has_control(&in_another_script("Answer"));
                answer(&mut window, if is_one_number { "3" } else { "3;3" });
            } else {
                window.key(Key::ArrowLeft);
            }
            look(&window);
            for button in [&hint, &show_me] {
                if window.has_control(button) {
                    window.activate(button);
                    look(&window);
                }
            }
        }
        if window.has_control(&step_through) {
            window.activate(&step_through);
            while !window.has_control(&step_through) {
                look(&window);
                window.key(Key::PageDown);
            }
        }
        look(&window);
        window.key(Key::PageDown);
    }
    look(&window);
    window.activate(&start_again);
    look(&window);
    window.key(Key::Escape);
    window.chord(Modifiers::NONE, Key::C);
    look(&window);
    window.activate(&hand_in);
    window.key(Key::Escape);
    window.key(Key::F5);
    look(&window);

    assert_eq!(pages.len(), fs::read_dir(folder.path()).unwrap().count() - 1);
    let names_and_symbols = ["JavaScript", "Python", "cos", "hit", "py"];
    assert_eq!(Vec::from_iter(words), names_and_symbols);
}

#[test]
fn a_page_counts_as_shown_only_once_it_has_really_opened_in_explore() {
    let (home, class) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    write_class(class.path());
    let mut window = Window::at_home(home.path());
    window.chord(Modifiers::COMMAND, Key::A);
    window.key(Key::Delete);
    window.drop_file(class.path());
    for (choice, is_shown) in [("Cancel", false), ("Discard", true)] {
        window.press("Open this page in Explore");
        window.press(choice);
        window.ask_to_close();
        window.key(Key::Escape);
        let stored = fs::read_to_string(home.path().join("settings.json")).unwrap();
        assert_eq!(stored.contains(r#""shown": true"#), is_shown, "{stored}");
    }
}

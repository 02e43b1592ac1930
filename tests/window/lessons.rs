//! The course, as a student goes through it.

use egui::{Event, Key, Modifiers, ViewportCommand};
use std::sync::LazyLock;

use crate::driver::{At, SQUARE, Window};

/// What a student does on a lesson's page, first wrongly and then rightly.
struct Script {
    /// The page's id.
    page: &'static str,
    /// The answers to the first question: a wrong one, and then the right one for each line.
    /// They have spaces between them, and a number after `#` is that of an option.
    answers: &'static str,
    /// Where the handle starts, a near miss, and a solution.
    places: [At; 3],
}

const fn script(page: &'static str, answers: &'static str, places: [At; 3]) -> Script {
    Script { page, answers, places }
}

const SCRIPTS: &[Script] = &[
    script("bounding-box", "", [(2., 3.), (2., 10.), (10., 9.)]),
    script("arrows", "7;5 4;3", [(7., 5.), (2., 5.), (5., 7.)]),
    script("edge-arrow", "6;3 6;-3", [(2., 7.), (5., 6.), (11., 2.)]),
    script("length", "3;4 4;3 5", [(10., 6.), (9., 7.), (3., 7.)]),
    script("unit-vector", "5;5 3;4 5 0,6;4/5", [(5., 5.), (6., 6.), (8., 9.)]),
    script("dot-product", "4;6 2;4 5;1 2*5+4*1", [(4., 6.), (7., 1.), (6., 5.)]),
    script("dot-sign", "#1 #3", [(2., 5.), (5., 6.), (5., 7.)]),
    script("right-angle", "1;3 -1;3 6;2 0", [(4., 7.), (5., 3.), (6., 1.)]),
    script("shadow", "5;5 2;4 4;3 20 5 4", [(5., 5.), (6., 5.), (8., 1.)]),
    script("cosine", "1.25 4/5", [(8., 6.), (3., 6.), (3., 3.)]),
    script("why-it-works", "11 7.6", [(8., 7.), (1., 3.), (0., 5.)]),
    script("fraction", "40 20 80 1/4", [(1., 7.), (7., 8.), (8., 8.)]),
    script("closest-point", "4/3 0.75 7;5", [(6., 7.), (7., 3.), (8., 3.)]),
    script("clamps", "1 4/3 8;5", [(9., 8.), (1., 4.), (1., 3.)]),
    script("no-length", "#3 #2", [(7., 4.), (5., 3.), (4., 3.)]),
    script("no-root", "4;2 5;4 20 #2", [(3., 8.), (3., 7.), (4., 6.)]),
    script("one-red-point", "3 6", [(8., 8.), (2., 8.), (1., 8.)]),
    script("pairing", "#1 #2", [(6., 5.), (6., 2.), (6., 7.)]),
    script("through-a-vertex", "#2 #1", [(5., 4.), (10., 4.), (1., 4.)]),
    script("open-shapes", "#1 #2", [(5., 4.), (5., 3.), (5., 2.)]),
    script("holes", "1 2 #2", [(6., 5.), (6., 2.), (6., 7.)]),
    script("fill-rules", "0 2", [(6., 5.), (6., 7.), (6., 9.)]),
    script("thick-lines", "5 3", [(4., 8.), (4., 7.), (4., 6.)]),
    script("which-side", "4;1 1;4 6;3 21", [(4., 7.), (7., 5.), (9., 5.)]),
    script("segments-cross", "#1 #2", [(4., 3.), (6., 9.), (10., 5.)]),
    script("boxes", "#1 #2", [(11., 4.), (3., 4.), (4., 9.)]),
];
/// The pages of practice that can be solved from their statements, each with its number of problems.
const PRACTICE_PAGES: [(&str, usize); 4] = [
    ("vectors-practice", 2),
    ("dot-product-practice", 2),
    ("projection-practice", 3),
    ("red-points-practice", 2),
];

/// Gives an answer from the keyboard, with a semicolon between its two numbers.
pub fn answer(window: &mut Window, text: &str) {
    if let Some(option) = text.strip_prefix('#') {
        return window.key(Key::from_name(option).unwrap());
    }
    for (index, number) in text.split(';').enumerate() {
        if index > 0 {
            window.key(Key::Tab);
        }
        window.frame(Event::Text(number.to_owned()));
    }
    window.key(Key::Enter);
    window.step();
}

/// Moves the handle with Shift and the arrow keys, as in a presentation: across, and then up or down.
fn walk(window: &mut Window, from: At, to: At) {
    for (steps, back, on) in [
        (to.0 - from.0, Key::ArrowLeft, Key::ArrowRight),
        (to.1 - from.1, Key::ArrowDown, Key::ArrowUp),
    ] {
        for _ in 0..steps.abs() as usize {
            window.chord(Modifiers::SHIFT, if steps < 0.0 { back } else { on });
        }
    }
}

/// The id of the page that is on show.
fn page_id(window: &Window) -> &str {
    window.harness.state().lesson_id().expect("the course has ended")
}

/// The id of each page of the course, in order.
static PAGES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut window = Window::new(None);
    window.press("Learn");
    let next_page = || {
        let id = window.harness.state().lesson_id()?.to_owned();
        window.key(Key::PageDown);
        Some(id)
    };
    std::iter::from_fn(next_page).collect()
});

/// The number that the course shows for the page with this `id`.
fn number_of(id: &str) -> usize {
    PAGES.iter().position(|page| page == id).unwrap_or_else(|| panic!("there is no page {id}")) + 1
}

/// A window on the page with this `id`, which is chosen from the contents by its `title`.
fn on_page(id: &str, title: &str) -> Window {
    let mut window = Window::new(None);
    window.press("Learn");
    window.press("Contents");
    window.press(&format!("{}. {title}", number_of(id)));
    assert_eq!(page_id(&window), id);
    window
}

/// Goes through the lessons, each wrongly and then rightly. `move_handle` goes from one place to another.
fn play_the_lessons(window: &mut Window, move_handle: fn(&mut Window, At, At)) {
    for script in SCRIPTS {
        let page = script.page;
        while page_id(window) != page {
            let is_passed_over =
                ["-practice", "-summary"].iter().any(|end| page_id(window).ends_with(end));
            assert!(is_passed_over || window.shows("Done."), "before {page}");
            window.key(Key::PageDown);
        }
        window.assert_shows(&format!("{} of {}", number_of(page), PAGES.len()));
        if let Some((wrong, right)) = script.answers.split_once(' ') {
            answer(window, wrong);
            assert!(window.shows("Not yet:") && window.shows("Question 1 of 2."), "page {page}");
            right.split(' ').for_each(|line| answer(window, line));
            assert!(window.shows("Tick:") && window.shows("Question 2 of 2."), "page {page}");
        }
        let [start, near_miss, solution] = script.places;
        move_handle(window, start, near_miss);
        assert!(window.shows("Not yet:") && !window.shows("Done."), "page {page}");
        move_handle(window, near_miss, solution);
        assert!(window.shows("Done."), "page {page}");
    }
}

#[test]
fn each_lesson_fails_a_wrong_answer_and_passes_a_right_one() {
    let mut window = Window::new(None);
    window.press("Take the lessons");
    play_the_lessons(&mut window, Window::drag);
    window.press("Contents");
    let summaries_passed = 4;
    window.assert_shows(&format!(
        "{} of {} pages done",
        SCRIPTS.len() + summaries_passed,
        PAGES.len()
    ));
}

#[test]
fn each_lesson_can_be_done_from_the_keyboard_in_a_presentation() {
    let mut window = Window::new(None);
    window.chord(Modifiers::COMMAND, Key::Num1);
    window.key(Key::F5);
    play_the_lessons(&mut window, walk);
}

#[test]
fn the_pages_of_code_are_done_by_stepping_through_and_the_course_ends() {
    let mut window = on_page("nearness-in-code", "Nearness, in code");
    for (wrong, right, first_line) in
        [("#3", "#2", "▶     ax, ay = "), ("#1", "#2", "▶         if not v1.x <= p.x")]
    {
        answer(&mut window, wrong);
        window.assert_shows("Not yet:");
        answer(&mut window, right);
        window.key(Key::Enter);
        window.assert_shows(first_line);
        window.key(Key::Escape);
        assert!(!window.shows("Done."));
        window.key(Key::Enter);
        window.key(Key::End);
        window.key(Key::Enter);
        window.assert_shows("Page done");
        window.key(Key::Enter);
    }
    window.assert_shows("That is the end of the course");
    window.press("JavaScript");
    window.assert_shows("hitlab verify -- node hit.mjs");
    window.press("Copy the code");
    assert_eq!(window.clipboard, include_str!("../../docs/adapters/adapter.mjs"));
    window.press("Go and explore");
    window.assert_shows("Projection onto");
}

/// The statement of the problem that is on show.
fn statement(window: &Window) -> String {
    let is_statement =
        |text: &String| text.starts_with("A polygon joins") || text.starts_with("An edge runs");
    window.labels().into_iter().find(is_statement).unwrap()
}

/// The points that the statement of the problem on show gives, in order.
fn given_points(window: &Window) -> Vec<At> {
    let statement = statement(window);
    let pairs = statement
        .split('(')
        .skip(1)
        .map(|rest| rest.split_once(')').unwrap().0.split_once(", ").unwrap());
    pairs.map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).collect()
}

/// The right answer to each line of the problem on show, which is on this practice `page`.
fn solve(window: &Window, page: &str) -> Vec<String> {
    let (number, pair) = (|it: f64| format!("{it:.2}"), |x: f64, y: f64| format!("{x:.2};{y:.2}"));
    let points = given_points(window);
    let (&(px, py), vertices) = points.split_last().unwrap();
    if page == "red-points-practice" {
        let working =
            hitlab::explain(&hitlab::Shape::ring("", vertices.to_vec()).unwrap(), (px, py));
        let heights: Vec<f64> = working.red_points().iter().map(hitlab::RedPoint::y).collect();
        let below = heights.iter().filter(|&&y| y < py).count();
        let lines = [heights.len() as f64].into_iter().chain(heights).chain([below as f64]);
        return lines.map(number).chain([format!("#{}", 2 - below % 2)]).collect();
    }
    let ((x1, y1), (x2, y2)) = (vertices[0], vertices[1]);
    let (ax, ay, bx, by) = (px - x1, py - y1, x2 - x1, y2 - y1);
    let (ab, bb, length) = (ax * bx + ay * by, bx * bx + by * by, bx.hypot(by));
    let mut lines = vec![pair(ax, ay), pair(bx, by)];
    if page == "vectors-practice" {
        lines.extend([number(length), pair(bx / length, by / length)]);
    } else if page == "dot-product-practice" {
        lines.extend([
            number(ab),
            if ab > 0.0 { "#1" } else { "#3" }.to_owned(),
            number(length),
            number(ab / length),
        ]);
    } else {
        let t = (ab / bb).clamp(0.0, 1.0);
        let dd = (ax - t * bx).powi(2) + (ay - t * by).powi(2);
        let radius: f64 = statement(window).split_once("r = ").unwrap().1[..1].parse().unwrap();
        lines.extend([
            number(ab),
            number(bb),
            number(ab / bb),
            pair(x1 + t * bx, y1 + t * by),
            number(dd),
        ]);
        lines.push(if dd <= radius * radius + 1e-9 { "#1" } else { "#2" }.to_owned());
    }
    lines
}

#[test]
fn practice_is_passed_by_solving_problems() {
    for (page, goal) in PRACTICE_PAGES {
        let mut window = on_page(page, "Practice");
        for solved in 0..goal {
            window.assert_shows(&format!("{solved} of {goal} solved"));
            answer(&mut window, if page == "red-points-practice" { "99" } else { "99;99" });
            window.assert_shows("Not yet:");
            for line in solve(&window, page) {
                answer(&mut window, &line);
            }
            window.assert_shows("Solved.");
            if solved + 1 < goal {
                assert!(!window.shows("Page done"));
                window.key(Key::Enter);
            }
        }
        window.assert_shows("Page done");
    }
}

#[test]
fn the_practice_on_ink_has_a_thick_line_and_then_two_segments() {
    let mut window = on_page("ink-practice", "Practice");
    for (title, lines) in [("Does the click hit the ink?", 3), ("Do the segments cross?", 7)] {
        window.assert_shows(title);
        (0..lines).for_each(|_| window.press("Show me"));
        window.assert_shows("That is the whole working");
        window.press("Another problem");
    }
}

#[test]
fn being_shown_the_answers_earns_no_tick() {
    let mut window = on_page("arrows", "An arrow is a difference");
    window.press("Hint");
    window.assert_shows("Tip minus tail");
    window.press("Show me");
    window.key(Key::H);
    window.key(Key::ArrowUp);
    assert!(window.shows("count 2 to the right") && !window.shows("Tip minus tail"));
    window.drag((7.0, 6.0), (5.0, 7.0));
    assert!(window.shows("Done.") && !window.shows("Page done"));

    let mut window = on_page("vectors-practice", "Practice");
    for _ in 0..4 {
        window.press("Show me");
    }
    window.assert_shows("0 of 2 solved");
    assert!(window.has_control("Another problem"));
}

#[test]
fn nothing_moves_before_the_prediction_and_only_the_handle_after_it() {
    let mut window = on_page("dot-product", "Multiply and add");
    window.drag((4.0, 6.0), (6.0, 5.0));
    assert_eq!(window.p(), Some((4.0, 6.0)));
    assert!(!window.shows("= 14"));
    for line in ["2;4", "5;1", "14"] {
        answer(&mut window, line);
    }
    window.drag((7.0, 3.0), (8.2, 3.9));
    window.assert_shows("a·b = 6×5 + 2×1 = 32");
}

fn in_a_lesson_with_unsaved_work() -> (Window, hitlab::Scene) {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.drag((8.0, 8.0), (7.0, 7.0));
    let work = window.scene().clone();
    window.press("Learn");
    (window, work)
}

#[test]
fn no_key_in_the_course_changes_the_users_scene() {
    let (mut window, work) = in_a_lesson_with_unsaved_work();
    window.chord(Modifiers::COMMAND, Key::A);
    window.key(Key::Delete);
    window.key(Key::ArrowUp);
    window.undo();
    window.frame(Event::Paste("LINESTRING (0 0, 1 1)".to_owned()));
    window.press("Explore");
    assert_eq!((window.scene(), window.title.as_str()), (&work, "*never-saved.ron – hitlab"));
    window.undo();
    assert_eq!(window.vertices(0)[2], (8.0, 8.0));
}

#[test]
fn work_that_the_course_hides_is_still_asked_about() {
    let (mut window, _) = in_a_lesson_with_unsaved_work();
    window.chord(Modifiers::COMMAND, Key::N);
    window.assert_shows("Save your changes to never-saved.ron?");

    let (mut window, _) = in_a_lesson_with_unsaved_work();
    window.ask_to_close();
    assert!(window.commands.contains(&ViewportCommand::CancelClose));
}

#[test]
fn a_pair_may_be_typed_in_one_box_and_a_problem_waits_while_a_lesson_is_reread() {
    let mut window = on_page("vectors-practice", "Practice");
    let [(x1, y1), _, (px, py)] = given_points(&window)[..] else { panic!() };
    answer(&mut window, &format!("{},{}", px - x1, py - y1));
    let (statement, working) = (statement(&window), window.text_with("a = P − v₁"));
    window.key(Key::PageUp);
    window.key(Key::PageDown);
    assert!(window.shows(&statement) && window.shows(&working));
}

#[test]
fn a_file_dialog_over_a_question_has_the_keyboard() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = on_page("arrows", "An arrow is a difference");
    window.press("File");
    window.press("Export worksheet…");
    window.key(Key::Enter);
    window.settle();
    window.frame(Event::Text(folder.path().join("sheet").to_str().unwrap().to_owned()));
    window.key(Key::Enter);
    assert!(folder.path().join("sheet.html").exists());
}

#[test]
fn a_double_click_does_not_reach_what_the_first_click_brings() {
    let mut window = Window::new(None);
    window.press("Learn");
    window.drag(window.p().unwrap(), (7.0, 5.0));
    window.double_press("Next");
    window.assert_shows("page 2 of");

    while !window.shows(" solved") {
        window.key(Key::PageDown);
    }
    window.settle();
    window.double_press("Show me");
    assert!(window.has_control("Show me"), "only one line is shown");
}

use egui::{Key, Modifiers, ViewportCommand};

use crate::driver::{At, SQUARE, Window};

fn drag_p(window: &mut Window, to: At) {
    window.drag(window.p().unwrap(), to);
}

fn line_up(window: &mut Window, near: At) {
    drag_p(window, near);
    window.key(Key::X);
}

/// For each lesson, what a student would do for each of its tasks.
const SOLUTIONS: &[&[fn(&mut Window)]] = &[
    &[|w| drag_p(w, (7.0, 5.0))],
    &[|w| drag_p(w, (3.0, 6.0))],
    &[|w| drag_p(w, (7.0, 7.0)), |w| drag_p(w, (0.0, 4.0))],
    &[|w| drag_p(w, (5.6, 1.1))],
    &[|w| drag_p(w, (0.0, 4.0)), |w| drag_p(w, (9.0, 6.0)), |w| w.drag((8.0, 4.0), (2.0, 2.0))],
    &[|w| drag_p(w, (18.6, 14.3))],
    &[|w| drag_p(w, (6.0, 7.0)), |w| drag_p(w, (9.0, 7.0))],
    &[|w| drag_p(w, (6.0, 8.0)), |w| drag_p(w, (6.0, 5.0))],
    &[|w| line_up(w, (3.3, 4.0)), |w| line_up(w, (8.5, 4.0))],
    &[
        |w| drag_p(w, (4.5, 0.6)),
        |w| {
            w.press("Pen");
            w.clicks(&[(8.0, 1.0), (7.0, 7.0)]);
            drag_p(w, (4.0, 3.0));
        },
    ],
    &[
        |w| {
            w.click((2.0, 2.0));
            w.press("NonZero");
        },
        |w| {
            w.click((7.0, 4.5));
            w.press("Reverse ring");
        },
    ],
];

fn tasks_done(window: &Window) -> usize {
    window.count("Done: ")
}

#[test]
fn every_task_starts_undone_and_can_be_done() {
    let mut window = Window::new(None);
    window.press("Take the lessons");
    for (lesson, tasks) in SOLUTIONS.iter().enumerate() {
        window.assert_shows(&format!("Lesson {} of {}", lesson + 1, SOLUTIONS.len()));
        assert!(!window.shows("view: "), "lesson {lesson} has a view that cannot be applied");
        for (task, solve) in tasks.iter().enumerate() {
            window.settle();
            assert_eq!(tasks_done(&window), task, "lesson {lesson}");
            solve(&mut window);
        }
        assert_eq!(tasks_done(&window), tasks.len(), "lesson {lesson}");
        assert!(!window.shows("Now: "), "lesson {lesson}");
        window.key(Key::PageDown);
    }
    assert_eq!(window.title, "welcome (example) – hitlab");
}

fn in_a_lesson_with_unsaved_work() -> (Window, hitlab::Scene) {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.drag((8.0, 8.0), (7.0, 7.0));
    let work = window.scene().clone();
    window.press("Learn");
    window.press("All the lessons");
    window.press("2. Two arrows");
    assert_eq!(window.names(), ["segment"]);
    (window, work)
}

#[test]
fn the_users_scene_comes_back_with_its_undo_history() {
    let (mut window, work) = in_a_lesson_with_unsaved_work();
    window.key(Key::PageDown);
    window.press("Explore");
    assert_eq!((window.scene(), window.title.as_str()), (&work, "*never-saved.ron – hitlab"));
    window.undo();
    assert_eq!(window.vertices(0)[2], (8.0, 8.0));
}

#[test]
fn work_that_is_set_aside_is_still_asked_about() {
    let (mut window, _) = in_a_lesson_with_unsaved_work();
    window.chord(Modifiers::COMMAND, Key::N);
    window.assert_shows("Save your changes to never-saved.ron?");

    let (mut window, _) = in_a_lesson_with_unsaved_work();
    window.ask_to_close();
    assert!(window.commands.contains(&ViewportCommand::CancelClose));
}

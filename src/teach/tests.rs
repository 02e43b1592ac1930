use std::collections::BTreeSet;

use super::*;
use crate::figure::{Ink, Prose};
use crate::format::{Class, from_ron, to_ron};
use crate::geometry::Point;
use crate::practice::{Attempt, Quantity};
use crate::scene::{Ask, Scene};

const EDGE: &str = "(name: \"road\", vertices: [(0, 0), (8, 4)], edges: [(0, 1)])";

/// A scene of one edge and P, which asks these `questions`.
fn scene_asking(questions: &str) -> String {
    format!(
        "(view: (region: ((-2, -2), (12, 9)), p: (3, 5), radius: 2),\nshapes: [{EDGE}],\npage: (questions: [\n{questions}]))"
    )
}

fn open(scene: &Scene) -> OpenPage {
    OpenPage::new(scene, PracticePlace::start(1))
}

fn built_in_class() -> Class {
    Class::of_files(
        String::new(),
        built_in_files().map(|(name, text)| (name.to_owned(), text.to_owned())),
    )
}

/// The course of pages that have these names and these questions.
fn course_of(pages: &[(&str, &str)]) -> Course {
    let files = pages.iter().map(|(name, questions)| ((*name).to_owned(), scene_asking(questions)));
    Course::read(&Class::of_files("Week 3".to_owned(), files)).0.unwrap()
}

fn typed(text: &str) -> StudentAction {
    StudentAction::Reply(Attempt::Typed(text.split(';').map(str::to_owned).collect()))
}

/// Every whole place in the built-in course's view.
fn places() -> impl Iterator<Item = Point> {
    (0..=11).flat_map(|x| (0..=9).map(move |y| Point::new(x.into(), y.into())))
}

#[test]
fn the_built_in_course_is_its_whole_folder_and_has_no_fault() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scenes/course")).unwrap();
    let files: BTreeSet<_> =
        folder.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(files, built_in_files().map(|(name, _)| name.to_owned()).collect());
    assert_eq!(Course::faults_of(&built_in_class()), [""; 0]);

    let course = Course::built_in();
    for lesson in &course.lessons {
        assert_eq!(lesson.key, lesson.id, "progress that was stored under the id must carry over");
        assert!(!lesson.id.contains(' '), "two pages are called {}", lesson.id);
        assert_eq!(from_ron(&to_ron(&lesson.scene)).unwrap(), lesson.scene);
    }
    assert!(
        course.chapters().all(|chapter| chapter.last().unwrap().is_only_read()),
        "each ends with a summary"
    );
}

#[test]
fn every_slip_can_be_made_and_every_formula_is_typeset_wherever_the_handle_is() {
    for Lesson { id, scene, .. } in &Course::built_in().lessons {
        let mut page = open(scene);
        let mut all = vec![Prose::of_note(scene)];
        for question in &scene.page().unwrap().questions {
            let mut texts = vec![question.text.as_str(), &question.hint, &question.explanation];
            texts.extend(page.question().unwrap().lines().iter().flat_map(|line| line.texts()));
            all.extend(texts.into_iter().map(|text| Prose::with_math(Ink::Text, text)));
            if let (Ask::Move { slips, .. }, Some(Task::Move(goal))) = (&question.ask, page.task())
            {
                let moved = places().filter_map(|at| page.givens().moved(goal.handle, at));
                let made: BTreeSet<_> = moved
                    .filter(|it| !goal.is_met(it))
                    .filter_map(|it| goal.slip(&it))
                    .map(|slip| &slip.when)
                    .collect();
                assert!(!slips.is_empty() && made.len() == slips.len(), "{id}: only {made:?}");
                all.extend(slips.iter().map(|slip| Prose::with_math(Ink::Text, &slip.reply)));
            }
            while page.has_answer_to_show() {
                page.act(&StudentAction::ShowMe);
            }
            page.act(&StudentAction::NextQuestion);
        }
        for at in places() {
            page.act(&StudentAction::Place(at));
            page.diagram();
            all.extend(page.rows().into_iter().map(|row| row.prose));
        }
        for prose in all {
            let text = prose.to_string();
            assert!(
                prose.is_typeset() && !["NaN", "inf", "$", "*"].iter().any(|it| text.contains(it)),
                "{id}: {text}"
            );
        }
    }
}

#[test]
fn a_question_that_cannot_be_answered_is_found_with_its_line() {
    for (question, why) in [
        ("(find: [])", "nothing to find"),
        ("(find: [Taken])", "shows no selection test"),
        (r#"(options: [(text: "x", right: true)])"#, "two options or more"),
        (r#"(options: [(text: "x"), (text: "y")])"#, "just one option must be right, and 0 are"),
        (r#"(options: [(text: "x", right: true), (text: " x")])"#, "option 2 is the same"),
        (r#"(until: "d < 0")"#, "holds at no point"),
        (r#"(until: "t > 0")"#, "holds already"),
        (r#"(until: "tt > 1")"#, "`tt` means nothing"),
        (r#"(until: "t > 1", slips: [(when: "t", reply: "")])"#, "true or false"),
        ("(practice: Ink)", "only one set of practice"),
    ] {
        let text = scene_asking(&format!("(practice: Vectors),\n{question}"));
        let [Ok(()), Err(fault)] = &check_page(&from_ron(&text).unwrap(), &text)[..] else {
            panic!("{question}")
        };
        assert!(
            fault.starts_with("line 5: question 2 cannot be answered") && fault.contains(why),
            "{fault}"
        );
        assert_eq!(open(&from_ron(&text).unwrap()).faults.len(), 1);
    }
}

#[test]
fn the_picture_and_the_rows_never_show_what_is_still_to_be_asked() {
    use crate::figure::{Overlay, Reveal};
    let mut page = open(
        &from_ron(&scene_asking(
            "(find: [T, Closest]), (find: [DistanceSquared, InReach]), (find: [Height])",
        ))
        .unwrap(),
    );
    for (reveal, row_count) in [
        (Reveal::B, 0),
        (Reveal::B, 1),
        (Reveal::Closest, 2),
        (Reveal::Distance, 3),
        (Reveal::Distance, 4),
    ] {
        let diagram = page.diagram();
        assert_eq!((diagram.detail.reveal(), page.rows().len()), (reveal, row_count));
        assert!(!diagram.options.overlays.shows(Overlay::RedPoints) && page.handle().is_none());
        page.act(&StudentAction::ShowMe);
        page.go_on_from_answer();
    }
    assert!(
        page.is_finished()
            && !page.is_passed()
            && page.diagram().options.overlays.shows(Overlay::RedPoints)
    );
}

#[test]
fn a_lecture_can_be_taken_back_step_by_step() {
    let mut page = open(&from_ron(&scene_asking(r#"(until: "t > 1"), (find: [A, B])"#)).unwrap());
    let state = |page: &OpenPage| (page.place(), page.is_question_done(), page.givens().diagram.p);
    let mut states = Vec::new();
    while !page.is_finished() {
        states.push(state(&page));
        page.act(if page.has_answer_to_show() {
            &StudentAction::ShowMe
        } else {
            &StudentAction::NextQuestion
        });
    }
    assert_eq!(states.len(), 4);
    for earlier in states.into_iter().rev() {
        assert!(page.take_back());
        assert_eq!(state(&page), earlier);
    }
    assert!(!page.take_back());
}

#[test]
fn a_page_keeps_its_progress_when_it_is_reworded_and_not_when_it_asks_something_else() {
    let key = |name, questions| course_of(&[(name, questions)]).lessons.remove(0).key;
    assert_eq!(
        key("1-near.ron", "(find: [T])"),
        key("07_near.ron", r#"(text: "Finde t.", find: [T])"#)
    );
    assert_ne!(key("1-near.ron", "(find: [T])"), key("1-near.ron", "(find: [Closest])"));
    let week_4 = Class::of_files(
        "Week 4".to_owned(),
        [("1-near.ron".to_owned(), scene_asking("(find: [T])"))],
    );
    assert_ne!(key("1-near.ron", "(find: [T])"), Course::read(&week_4).0.unwrap().lessons[0].key);
    assert_ne!(key("1-clamps.ron", "(find: [T])"), "clamps");
    assert_eq!(
        key("1-near.ron", "(find: [T])"),
        "near#9131aee9",
        "stored progress relies on the checksum"
    );
}

/// The progress of a student who gives these answers to the first page of `course`.
fn progress_after(course: &Course, actions: &[StudentAction]) -> Progress {
    let (mut progress, mut page) = (Progress::default(), open(&course.lessons[0].scene));
    for action in actions {
        page.act(action);
        progress.note(&course.lessons[0], &mut page);
    }
    progress
}

/// The results of files that have these texts, and are called 0.json, 1.json and so on.
fn results_of(texts: &[String]) -> Results {
    Results::read(
        texts
            .iter()
            .enumerate()
            .map(|(index, text)| (format!("{index}.json"), text.len() as u64, || Ok(text.clone()))),
    )
}

#[test]
fn hand_ins_give_a_row_each_and_name_the_commonest_mistake() {
    let course = course_of(&[
        ("1-arrow.ron", "(find: [A])"),
        ("2-read.ron", ""),
        ("3-more.ron", "(find: [T])"),
    ]);
    let hand_in = |name, actions: &[StudentAction]| {
        HandIn::new(name, &course, &progress_after(&course, actions)).to_json()
    };
    let results = results_of(&[
        hand_in("Zoë", &[typed("-3;-5"), typed("x;"), typed("3;5")]),
        hand_in("=1+1;@x \"", &[typed("-3;-5"), StudentAction::ShowMe]),
        hand_in("Al", &[]),
    ]);
    let csv = results.to_csv();
    let rows: Vec<&str> = csv.split_terminator("\r\n").collect();
    assert!(rows[0].starts_with("\u{FEFF}\"name\"") && rows[0].ends_with(r#""2. more: shown""#));
    assert_eq!(
        rows[1..],
        [
            r#""'=1+1;'@x ""","1.json",0,2,1,1,"a-reversed",0,1,1,1,0,0,0,0"#,
            r#""Al","2.json",0,2,0,0,"",0,0,0,0,0,0,0,0"#,
            r#""Zoë","0.json",1,2,0,1,"a-reversed",1,2,1,0,0,0,0,0"#,
        ]
    );
    let report = results.report();
    assert!(
        report.contains("1. arrow: 2 of the 2 who tried it had trouble")
            && !report.contains("more:"),
        "{report}"
    );
    assert!(report.contains("2 students on 1. arrow: a-reversed (“That is v₁ − P"), "{report}");
}

#[test]
fn a_file_that_is_no_sound_hand_in_is_left_out_and_says_why() {
    let course = course_of(&[("1.ron", "(find: [A])")]);
    let good = HandIn::new("Al", &course, &progress_after(&course, &[typed("3;5")])).to_json();
    for (bad, why) in [
        ("{}".to_owned(), "it is no hand-in"),
        (good.clone(), "the same as 0.json"),
        (good.replace("Week 3", "A\\u001b[2J"), r"for the class “A\u{1b}[2J”"),
        (good.replace("\"wrong\": 0", "\"wrong\": 7"), "contradicts itself"),
        (good.replace("\"tries\": 1", "\"tries\": -1"), "it is no hand-in"),
        (good.replace("hand_in\": 1", "hand_in\": 2"), "version 2"),
        (" ".repeat(2 << 20), "too large"),
    ] {
        let results = results_of(&[good.clone(), bad]);
        assert!(
            results.remarks[0].starts_with("1.json is left out")
                && results.remarks[0].contains(why),
            "{:?}",
            results.remarks
        );
        assert_eq!(results.to_csv().lines().count(), 2);
    }
}

#[test]
fn starting_again_is_not_undone_by_another_window() {
    let course = course_of(&[("1.ron", "(find: [A])")]);
    let old = progress_after(&course, &[typed("1;1"), typed("3;5")]);
    let mut wiped = old.clone();
    wiped.start_again(&course);
    for (mut ours, theirs) in [(old.clone(), wiped.clone()), (wiped.clone(), old.clone())] {
        ours.merge(theirs, &old);
        assert_eq!(ours, wiped);
    }
    let mut fresh = Progress::default();
    fresh.merge(old.clone(), &Progress::default());
    assert_eq!((fresh.completed, fresh.records), (old.completed, old.records));
}

#[test]
fn a_bookmark_of_another_window_is_kept_unless_this_one_has_gone_on_from_it() {
    let course = course_of(&[("1.ron", "(find: [A, B])")]);
    let half_done = progress_after(&course, &[typed("3;5")]);
    assert_eq!(half_done.bookmarks.len(), 1);
    for (before, wanted) in [(Progress::default(), 1), (half_done.clone(), 0)] {
        let mut ours = Progress::default();
        ours.merge(half_done.clone(), &before);
        assert_eq!(ours.bookmarks.len(), wanted);
    }
    let mut stale = half_done.clone();
    stale.merge(Progress::default(), &half_done);
    assert!(stale.bookmarks.is_empty());
}

#[test]
fn a_rounded_answer_is_carried_forward() {
    let text = "(view: (p: (5, 5)), shapes: [(vertices: [(0, 0), (9, 3)], edges: [(0, 1)])], page: (questions: [(find: [T, Closest])]))";
    let mut page = open(&from_ron(text).unwrap());
    assert_eq!(page.exercise().unwrap().answer, Quantity::Number(2.0 / 3.0));
    page.act(&typed("0.67"));
    page.act(&typed("6.03;2.01"));
    assert!(page.is_passed());
}

#[test]
fn a_task_does_not_show_the_number_that_a_later_question_asks_for() {
    let page =
        open(&from_ron(&scene_asking(r#"(until: "t > 1 and d < 9"), (find: [T])"#)).unwrap());
    let rows: Vec<String> = page.rows().iter().map(ToString::to_string).collect();
    assert!(rows.len() == 1 && rows[0].starts_with("d²"), "{rows:?}");
}

#[test]
fn seeing_the_working_counts_as_being_shown_while_a_question_is_left() {
    for (questions, is_shown) in
        [("(practice: Ink)", false), ("(practice: Ink), (find: [T])", true)]
    {
        let mut page = open(&from_ron(&scene_asking(questions)).unwrap());
        page.act(&StudentAction::LookAtWorking);
        assert_eq!(page.take_tries().shown, is_shown);
    }
}

#[test]
fn a_second_hand_in_is_not_counted_twice_and_an_odd_one_crowds_none_out() {
    let course = course_of(&[("1.ron", "(find: [A])")]);
    let hand_in = |name, actions: &[StudentAction]| {
        HandIn::new(name, &course, &progress_after(&course, actions)).to_json()
    };
    let pages: String = (0..999)
        .map(|number| format!(r#"{{"page": "{number}", "title": "", "done": true}},"#))
        .collect();
    let odd = hand_in("X", &[]).replacen('[', &format!("[{pages}"), 1).replace("1#", "2#");
    let results = results_of(&[
        odd,
        hand_in("Bo", &[typed("1;1")]),
        hand_in("bo", &[typed("1;1"), typed("3;5")]),
    ]);
    assert!(results.remarks.iter().any(|remark| remark.starts_with("0.json is left out")));
    assert!(
        results.report().contains("1 of the 1 who tried it had trouble. Done: 1."),
        "{}",
        results.report()
    );
}

/// A page with these `questions`, on which P is nearer to the lower of two lines that are both in reach.
fn two_lines(questions: &str) -> OpenPage {
    let text = format!(
        r#"(view: (p: (2, 1), held: true, radius: 3), page: (questions: [{questions}]),
            shapes: [(name: "near", path: [(0, 0), (4, 0)]), (name: "top", path: [(0, 3), (4, 3)])])"#
    );
    OpenPage::new(&crate::from_ron(&text).unwrap(), PracticePlace::default())
}

#[test]
fn what_is_hit_is_the_engines_pick_and_a_later_question_does_not_give_it_away() {
    let (alone, followed) =
        (two_lines("(find: [Hit])"), two_lines("(find: [Hit]), (find: [A, T])"));
    assert_eq!(alone.exercise().unwrap().right_option(), Some("'near'"));
    assert!(alone.diagram().options == followed.diagram().options);
    assert!(alone.steps_to_answer().is_some() && followed.steps_to_answer().is_none());
}

#[test]
fn a_page_that_is_left_half_done_goes_on_from_there_and_remembers_what_was_shown() {
    let [mut page, mut again] = [(); 2].map(|()| two_lines("(find: [A, B, T])"));
    assert_eq!(page.bookmark(), None);
    page.act(&StudentAction::ShowMe);
    again.resume(page.bookmark().unwrap());
    assert_eq!((again.place(), again.was_shown()), ((0, 1), true));
}

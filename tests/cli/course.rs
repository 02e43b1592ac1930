use std::fs;

use crate::hitlab;

#[test]
fn the_course_is_written_out_whole_and_never_over_a_copy() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy").display().to_string();
    assert_eq!(hitlab(&["course", "-o", &copy], "").status, 0);
    for file in fs::read_dir("scenes/course").unwrap().map(Result::unwrap) {
        assert_eq!(
            fs::read(file.path()).unwrap(),
            fs::read(folder.path().join("copy").join(file.file_name())).unwrap()
        );
    }
    let again = hitlab(&["course", "-o", &copy], "");
    assert!(again.status == 2 && again.err.contains("has files in it already"), "{}", again.err);
}

#[test]
fn a_mistake_in_a_page_or_a_phrase_fails_the_check_and_stops_the_packing() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let page = "(shapes: [(vertices: [(0, 0), (0, 0)], edges: [(0, 1)])],\r\npage: (questions: [\r\n(find: [A]),\r\n(find: [T])]))";
    fs::write(path("1.ron"), page).unwrap();
    fs::write(path("phrases.txt"), "\u{FEFF}button.next = Weiter\r\nbutton.nxt = Weiter\r\n")
        .unwrap();
    let faults = [
        "1.ron: line 4: question 2 cannot be answered: for T, the edge has no length",
        "phrases.txt: line 2: there is no phrase `button.nxt`",
    ];

    let run = hitlab(&["check", &path("")], "");
    assert!(run.status == 1 && run.out.ends_with("1 passed, 2 failed\n"), "{}", run.out);
    assert!(faults.iter().all(|fault| run.out.contains(fault)), "{}", run.out);
    for command in [&["page", "--app", "src/gui/platform/web/page.html"][..], &["worksheet"]] {
        let run = hitlab(&[command, &[&path(""), "-o", &path("out.html")]].concat(), "");
        assert!(
            run.status == 2 && faults.iter().all(|fault| run.err.contains(fault)),
            "{}",
            run.err
        );
    }
    assert!(!folder.path().join("out.html").exists());
}

#[test]
fn the_frozen_hand_in_is_read_as_editors_and_mail_programs_leave_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let text = fs::read_to_string("tests/files/hand-in-1.json").unwrap();
    fs::create_dir(path("late")).unwrap();
    fs::write(path("a.json"), &text).unwrap();
    fs::write(
        path("late/B.JSON"),
        format!("\u{FEFF}{}", text.replace("Zoë", "Bo").replace('\n', "\r\n")),
    )
    .unwrap();
    fs::write(path("cut.json"), &text[..60]).unwrap();

    let run = hitlab(&["results", &path(""), "-o", &path("marks.csv")], "");
    assert!(run.status == 0 && run.err.contains("cut.json is left out"), "{}", run.err);
    assert!(
        run.out.contains("Hand-ins for “Week 3”: 2")
            && run.out.contains("2 students on 1. Near: no-clamp"),
        "{}",
        run.out
    );
    let marks = fs::read_to_string(path("marks.csv")).unwrap();
    assert!(
        marks.lines().nth(2).unwrap().ends_with(r#",1,2,1,2,"no-clamp",1,4,2,0,0,0,0,1"#),
        "{marks}"
    );

    for (arguments, why) in [
        ([path("late").as_str(), "-o", &path("a.json")], "must end in .csv"),
        ([&path("cut.json"), "-o", &path("x.csv")], "no hand-in"),
    ] {
        let run = hitlab(&[&["results"], &arguments[..]].concat(), "");
        assert!(run.status == 2 && run.err.contains(why), "{}", run.err);
    }
}

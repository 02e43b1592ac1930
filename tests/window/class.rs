use std::fs;

use egui::{Key, Modifiers, ViewportCommand};
use hitlab::{load, to_ron};

use crate::driver::{NO_CLAMP, SQUARE, Window};

#[test]
fn a_remembered_view_opens_as_it_was() {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.hover((4.0, 7.5));
    window.key(Key::L);
    window.frame(egui::Event::Zoom(1.7));
    window.hover((5.0, 5.0));
    for key in [Key::H, Key::Num6] {
        window.key(key);
    }
    window.choose_pitfall(NO_CLAMP);
    window.chord(Modifiers::COMMAND, Key::R);
    window.click((3.0, 4.0));
    window.open_shapes_panel();
    window.fill_in("Shape name", "field");
    window.press("Close the shapes panel");

    let mut again = Window::on(&to_ron(window.scene()));
    again.hover((3.0, 3.0));
    assert_eq!(again.p(), Some((5.0, 5.0)));
    assert!(again.position((6.0, 3.0)).distance(window.position((6.0, 3.0))) < 0.01);
    again.assert_shows("Projection onto locked edge 2 of 'field'");
    again.assert_shows("With no-clamp");
    assert!(!again.shows("Red points of"));
}

#[test]
fn the_page_keys_go_through_a_folder_by_number_and_past_a_bad_file() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("1.ron", "(shapes: [])"),
        ("2.ron", "(shapes: [])"),
        ("3.ron", "("),
        ("10.ron", "(shapes: [])"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let first = folder.path().join("1.ron");
    let mut window = Window::new(Some((load(&first).unwrap(), first)));
    for (key, title) in [
        (Key::PageDown, "2.ron"),
        (Key::PageDown, "10.ron"),
        (Key::PageDown, "10.ron"),
        (Key::PageUp, "2.ron"),
    ] {
        window.key(key);
        assert_eq!(window.title, format!("{title} – hitlab"));
    }
    window.assert_shows("3.ron: line 1");
}

#[test]
fn hidden_answers_are_nowhere_to_be_read() {
    let probe = r#"(at: (6, 6), expect: Inside("square"), note: "secret")"#;
    let mut window = Window::held_at((2.0, 2.0), &format!("shapes: [{SQUARE}], probes: [{probe}]"));
    window.press("Test");
    window.key(Key::A);
    window.click((6.0, 6.0));
    window.hover((3.0, 5.0));
    window.assert_shows("What does a click at P = (6, 6) hit");
    for giveaway in ["hits", "Inside", "inside", "pass", "a·b", "select 'square'", "secret"] {
        assert!(!window.shows(giveaway), "{giveaway}");
    }
    for key in [Key::S, Key::S] {
        window.key(key);
    }
    window.assert_shows("What does a click");
    window.key(Key::A);
    window.assert_shows("A click here hits 'square'");
}

#[test]
fn a_presentation_fills_the_screen_and_shows_its_question_and_its_page() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["1.ron", "2.ron", "3.ron", "4.ron"] {
        let text = format!(r#"(title: "T{name}", note: "Is $d^2$ small?", shapes: [{SQUARE}])"#);
        fs::write(folder.path().join(name), text).unwrap();
    }
    let second = folder.path().join("2.ron");
    let mut window = Window::new(Some((load(&second).unwrap(), second)));
    window.harness.set_size(egui::vec2(1920.0, 1050.0));
    window.key(Key::F5);
    window.settle();
    window.hover((2.0, 3.0));
    for kept in ["T2.ron", "Is d^2 small?", "2 of 4", "a = P − v₁", "Step through"] {
        window.assert_shows(kept);
    }
    assert!(window.commands.contains(&ViewportCommand::Fullscreen(true)));
    assert!(!window.has_control("File") && !window.has_control("Pen"));
    assert!(window.harness.ctx.zoom_factor() >= 1.5);

    window.key(Key::Escape);
    assert!(window.commands.contains(&ViewportCommand::Fullscreen(false)));
    assert_eq!(window.harness.ctx.zoom_factor(), 1.0);
}

#[test]
fn a_vertex_that_is_dragged_in_a_presentation_goes_back_afterwards() {
    let mut window = Window::held_at((2.0, 3.0), &format!("shapes: [{SQUARE}]"));
    let before = window.scene().clone();
    window.key(Key::F5);
    window.settle();
    window.drag((6.0, 6.0), (5.0, 4.0));
    assert_eq!((window.scene(), window.p()), (&before, Some((5.0, 4.0))));

    window.drag((8.0, 8.0), (4.0, 3.0));
    assert_eq!(window.vertices(0)[2], (4.0, 3.0));
    window.assert_shows("A click here misses");
    assert!(!window.title.starts_with('*'), "nothing is unsaved");
    window.key(Key::F5);
    assert_eq!(*window.scene(), before);
}

#[test]
fn a_clicker_goes_through_the_steps_before_it_changes_scene() {
    let mut window = Window::new(None);
    window.key(Key::S);
    for (key, step) in [(Key::PageDown, 2), (Key::PageDown, 3), (Key::PageUp, 2), (Key::End, 9)] {
        window.key(key);
        window.assert_shows(&format!("Step {step} of 9"));
    }
    assert_eq!(window.scene().title(), "What did that click hit?");
    window.key(Key::PageDown);
    assert_eq!(window.title, "clamps (example) – hitlab");
}

#[test]
fn a_save_offers_to_remember_a_view_that_has_changed() {
    const OFFER: &str = "Remember this view, and save again";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class.ron");
    fs::write(&path, format!("(view: (p: (2, 3), held: true), shapes: [{SQUARE}])")).unwrap();
    let mut window = Window::new(Some((load(&path).unwrap(), path.clone())));
    window.chord(Modifiers::COMMAND, Key::S);
    assert!(window.shows("Saved") && !window.has_control(OFFER));

    window.drag((2.0, 3.0), (5.0, 5.0));
    window.chord(Modifiers::COMMAND, Key::S);
    assert!(fs::read_to_string(&path).unwrap().contains("p: (2.0, 3.0)"));
    window.press(OFFER);
    assert!(fs::read_to_string(&path).unwrap().contains("p: (5.0, 5.0)"));
    assert!(!window.has_control(OFFER));
}

#[test]
fn the_projection_is_walked_forward_and_back() {
    let mut window =
        Window::held_at((6.0, 1.0), "shapes: [(vertices: [(0, 0), (4, 0)], edges: [(0, 1)])]");
    window.key(Key::S);
    window.assert_shows("▶     ax, ay = p.x - v1.x");
    assert!(!window.shows("b = v₂ − v₁") && !window.shows("A click here misses"));
    (0..5).for_each(|_| window.key(Key::Period));
    window.assert_shows("▶     elif ab > bb:\n▶         c = v2");
    window.press("C++");
    window.assert_shows("▶   } else if (ab > bb) {");
    window.assert_shows("C = v₂ = (4, 0)");
    window.key(Key::Comma);
    window.assert_shows("P is not behind v₁");
    window.key(Key::End);
    window.assert_shows("Step 8 of 8");
    window.assert_shows("A click here misses");
}

#[test]
fn the_red_points_play_through_to_the_engines_answer() {
    let house = SQUARE.replace("(3, 0)]", "(3, 0), (0, 2)]");
    let mut window = Window::held_at((2.0, 6.0), &format!("shapes: [{house}]"));
    window.chord(Modifiers::SHIFT, Key::S);
    window.key(Key::K);
    for remark in [
        "Take edge 0",
        "Edge 1 has x₁ = x₂",
        "Edge 2 runs leftward",
        "The last will have no partner",
        "P is not between red points 1 and 2",
        "may be a mere divider",
        "The answer for this shape is: inside",
    ] {
        for _ in 0..80 {
            if !window.shows(remark) {
                window.step();
            }
        }
        window.assert_shows(remark);
    }
    window.settle();
    window.assert_shows("Play");
}

#[test]
fn the_menu_exports_what_the_plot_shows() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::held_at((2.0, 3.0), &format!("shapes: [{SQUARE}]"));
    window.press("File");
    window.press("Export figure as SVG…");
    window.fill_in("File name", folder.path().join("slide").to_str().unwrap());
    let svg = fs::read_to_string(folder.path().join("slide.svg")).unwrap();
    assert!(svg.contains("P is between red points 1 and 2") && svg.contains("a = P − v₁"));
    assert!(!window.title.contains("slide"), "a figure is not the scene's file");
}

#[test]
fn an_exported_step_has_its_caption_and_its_formulas() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::held_at((2.0, 3.0), &format!("shapes: [{SQUARE}]"));
    for key in [Key::S, Key::Period] {
        window.key(key);
    }
    window.press("File");
    window.press("Export figure as SVG…");
    window.fill_in("File name", folder.path().join("step").to_str().unwrap());
    let svg = fs::read_to_string(folder.path().join("step.svg")).unwrap();
    assert!(svg.contains("Step 2 of 9. b is the arrow") && svg.contains("b = v₂ − v₁ = (0, −8)"));
    assert!(!svg.contains("held") && !svg.contains("d²"));
}

#[test]
fn the_menu_exports_a_worksheet_of_problems_or_of_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for title in ["1-one", "2-two"] {
        fs::write(path(&format!("{title}.ron")), format!("(title: {title:?}, shapes: [{SQUARE}])"))
            .unwrap();
    }
    let mut window = Window::new(Some((load(path("2-two.ron")).unwrap(), path("2-two.ron"))));
    let mut export = |choices: &[&str], name: &str| {
        for control in [&["File", "Export worksheet…"], choices, &["Export…"]].concat() {
            window.press(control);
        }
        window.fill_in("File name", path(name).to_str().unwrap());
        fs::read_to_string(path(&format!("{name}.html"))).unwrap()
    };
    assert_eq!(export(&[], "problems").matches("<section").count(), 8);
    let key = export(&["Every scene in its folder", "With the answers"], "key");
    assert!(
        key.contains("1. 1-one") && key.contains("2. 2-two") && key.contains("The click <b>hits")
    );
}

#[test]
fn no_key_edits_the_scene_in_a_presentation() {
    let mut window = Window::with_shapes(&[SQUARE]);
    window.drag((8.0, 8.0), (7.0, 7.0));
    let before = window.scene().clone();
    window.key(Key::F5);
    window.chord(Modifiers::COMMAND, Key::A);
    window.key(Key::Delete);
    window.undo();
    window.frame(egui::Event::Paste("LINESTRING (0 0, 1 1)".to_owned()));
    window.settle();
    assert_eq!(*window.scene(), before);
}

/// The scene that the window's own would be, once its view is remembered.
fn remembered(window: &mut Window) -> String {
    window.chord(Modifiers::COMMAND, Key::R);
    hitlab::to_ron(window.scene())
}

#[test]
fn a_held_p_has_one_answer_at_every_size() {
    let line = r#"shapes: [(name: "line", vertices: [(0, 0), (10, 0)], edges: [(0, 1)])]"#;
    let mut window = Window::on(&format!("({line})"));
    window.hold_p_at("5", "0.12");
    window.assert_shows("A click here misses");
    let typed = format!("(view: (p: (5, 0.12), held: true), {line})");
    for text in [remembered(&mut window), typed] {
        let mut window = Window::on(&text);
        window.harness.set_size(egui::vec2(390.0, 760.0));
        window.settle();
        window.assert_shows("A click here misses");
    }

    let mut window = Window::on(&format!("({line})"));
    window.hold_p_at("5", "0.12");
    window.key(Key::F5);
    window.harness.set_size(egui::vec2(390.0, 760.0));
    window.settle();
    window.assert_shows("A click here misses");
    window.key(Key::F5);
    window.settle();
    window.assert_shows("A click here hits");
}

#[test]
fn a_view_keeps_the_selection_test_that_was_on_show() {
    let mut window = Window::on(&format!(
        r#"(shapes: [{}], selections: [(region: Box((9, 9), (10, 10)), expect: []),
            (region: Lasso([(7, 7), (9, 7), (9, 9), (7, 9)]), expect: ["square"])])"#,
        crate::driver::SQUARE
    ));
    window.press("Test");
    window.press("Selection 1 passes");
    let mut window = Window::on(&remembered(&mut window));
    window.assert_shows("The lasso touches 'square'");

    window.press("Selection 0 passes");
    window.key(Key::Delete);
    Window::on(&hitlab::to_ron(window.scene())).assert_shows("The lasso touches 'square'");
}

#[test]
fn in_a_presentation_the_arrow_keys_step_and_leave_p_alone() {
    let mut window = Window::held_at((4.0, 1.0), &format!("shapes: [{}]", crate::driver::SQUARE));
    window.key(Key::F5);
    window.key(Key::S);
    for (key, step) in [(Key::ArrowRight, 2), (Key::ArrowDown, 3), (Key::ArrowLeft, 2)] {
        window.key(key);
        window.assert_shows(&format!("Step {step} of"));
    }
    assert_eq!(window.p(), Some((4.0, 1.0)));
}

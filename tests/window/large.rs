//! Scenes that are too large to read, save or fill within one frame.

use std::f64::consts::TAU;
use std::path::{Path, PathBuf};

use egui::{Event, Key, Modifiers, ViewportCommand};
use egui_kittest::kittest::Queryable;
use hitlab::{Scene, Shape, load, save};

use crate::driver::{NO_CLAMP, SQUARE, Window};

fn disc(edges: u32) -> Scene {
    let angles = (0..edges).map(|step| TAU * f64::from(step) / f64::from(edges));
    let vertices = angles.map(|angle| (10.0 * angle.cos(), 10.0 * angle.sin()));
    Scene::new([Shape::ring("disc", vertices).unwrap()]).unwrap()
}

#[test]
fn a_large_file_is_opened_edited_and_saved_behind_a_box() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("disc.ron");
    save(&disc(30_000), &path).unwrap();

    let mut window = Window::with_shapes(&[SQUARE]);
    window.drop_file(&path);
    window.wait_until("the large scene to open", |window| window.names() == ["disc"]);
    window.hover((1.0, 2.0));
    window.assert_shows("A click here hits 'disc': P is between red points 1 and 2");

    window.drag((10.0, 0.0), (12.0, 0.0));
    window.hover((11.0, 5.0));
    window.assert_shows("A click here misses");
    window.chord(Modifiers::COMMAND, Key::S);
    window.wait_until("the save to end", |window| window.title == "disc.ron – hitlab");
    assert!(load(&path).unwrap() == *window.scene() && *window.scene() != disc(30_000));
}

/// A named pipe with no writer is a file that takes as long to read as the test likes.
#[cfg(unix)]
#[test]
fn reading_shows_a_box_and_cancelling_it_leaves_the_scene() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slow.ron");
    assert!(std::process::Command::new("mkfifo").arg(&path).status().unwrap().success());

    let mut window = Window::with_shapes(&[SQUARE]);
    window.drop_file(&path);
    window.assert_shows("Reading slow.ron");
    window.press("Cancel");
    std::fs::write(&path, "(shapes: [])").unwrap();
    window.settle();
    assert!(!window.shows("Reading slow.ron"));
    assert_eq!(window.names(), ["square"]);
}

#[cfg(unix)]
#[test]
fn a_file_that_changes_while_it_is_read_is_not_overwritten_unasked() {
    use std::io::Write;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slow.ron");
    assert!(std::process::Command::new("mkfifo").arg(&path).status().unwrap().success());
    let mut window = Window::blank();
    window.drop_file(&path);

    let mut pipe = std::fs::File::options().write(true).open(&path).unwrap();
    std::fs::remove_file(&path).unwrap();
    std::fs::write(&path, "theirs").unwrap();
    write!(pipe, "(shapes: [{SQUARE}])").unwrap();
    drop(pipe);
    window.wait_until("the next scene to open", |window| window.names() == ["square"]);

    window.chord(Modifiers::COMMAND, Key::S);
    window.assert_shows("changed by something else");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "theirs");
}

#[test]
fn a_pitfall_is_refused_where_it_would_freeze_the_window() {
    let mut window = Window::new(Some((disc(50_001), "disc.ron".into())));
    window.choose_pitfall(NO_CLAMP);
    window.assert_shows("the window runs one on 50,000 edges at most");
    assert!(!window.shows("See it fail"));
}

/// A window on a scene that takes many frames to save, and the file that it is saved to.
fn saving(folder: &Path) -> (Window, PathBuf) {
    let path = folder.join("disc.ron");
    let mut window = Window::new(Some((disc(300_000), path.clone())));
    window.open_shapes_panel();
    window.press("Title");
    window.frame(Event::Text("X".into()));
    let (key, modifiers) = (Key::S, Modifiers::COMMAND);
    window.frame(Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers });
    (window, path)
}

#[test]
fn what_is_typed_as_a_save_begins_is_never_taken_for_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, path) = saving(folder.path());
    window.frame(Event::Text("Y".into()));
    window.wait_for("Saved ");
    assert_eq!(load(path).unwrap().title(), "X");
    assert_eq!(window.title.starts_with('*'), window.scene().title() != "X");
}

#[test]
fn closing_waits_for_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, path) = saving(folder.path());
    window.ask_to_close();
    window.wait_until("the window to close", |window| {
        window.commands.contains(&ViewportCommand::Close)
    });
    assert!(!window.shows("Save your changes"));
    assert_eq!(load(path).unwrap().title(), "X");
}

#[test]
fn a_short_edge_far_from_p_is_told_with_digits_enough() {
    let mut window = Window::new(Some((disc(50_000), "disc.ron".into())));
    window.hover((1.0, 2.0));
    window.key(Key::W);
    window.assert_shows("v₁ ≈ (4.4");
    let ends = window.harness.get_by_label_contains("v₁ ≈ (4.4").value().unwrap();
    let (v1, v2) = ends.trim_start_matches("v₁ ≈ ").split_once(",  v₂ ≈ ").unwrap();
    assert_ne!(v1, v2);
}

#[test]
fn a_selection_is_counted_by_kind() {
    let mut window = Window::new(Some((disc(20_000), "disc.ron".into())));
    window.drag((-11.0, 11.0), (11.0, 1.0));
    window.open_shapes_panel();
    let boxed = window.vertices(0).into_iter().filter(|&(_, y)| y >= 1.0).count();
    window.assert_shows(&format!(
        "Selection: 2 edges, {},{:03} vertices",
        boxed / 1000,
        boxed % 1000
    ));
    assert!((9000..10_000).contains(&boxed));
}

#[test]
fn a_crowded_scene_is_drawn_in_a_window_wider_than_any_texture() {
    let mut window = Window::new(Some((disc(60_000), "disc.ron".into())));
    window.harness.set_size(egui::vec2(3840.0, 2400.0));
    window.settle();
    window.hover((1.0, 2.0));
    window.assert_shows("A click here hits 'disc'");

    let ctx = &window.harness.ctx;
    let (limit, textures) = (ctx.input(|input| input.max_texture_side), ctx.tex_manager());
    let textures = textures.read();
    let tiles = textures.allocated().filter(|(_, texture)| texture.name == "scene");
    let sizes: Vec<_> = tiles.map(|(_, texture)| texture.resolution).collect();
    assert!(sizes.len() >= 4 && sizes.iter().flatten().all(|&side| side <= limit), "{sizes:?}");
}

//! Seeded random gestures: nothing panics, undo leads all the way back, and redo retraces it.

use egui::{Event, Key, Modifiers, PointerButton, pos2, vec2};
use fastrand::Rng;
use hitlab::Scene;

use crate::driver::{SQUARE, Window};

const KEYS: &str = "P P V V O T D U Y B Q J A S Period Period End H L X E R F G N W 0 3 4 5 Delete Escape Enter [ ] Left Up";
const MOVES: usize = 200;
const CHORDS: [Key; 5] = [Key::Z, Key::Z, Key::Y, Key::D, Key::A];

#[test]
fn on_ordinary_shapes() {
    let tangle = "(vertices: [(2, 2), (6, 2), (4, 6), (4, 6), (1, 7)], edges: [(0, 1), (1, 2), (2, 0), (2, 3), (1, 1), (1, 0)])";
    for seed in 0..3 {
        play(Window::with_shapes(&[SQUARE, tangle, "(vertices: [], edges: [])"]), seed);
    }
}

#[test]
fn on_shapes_at_the_limits() {
    for vertices in [
        "(-1e15, -1e15), (1e15, -1e15), (0, 1e15)",
        "(0, 0), (5e-324, 0), (0, 1e-170)",
        "(1e15, 1e15), (999999999999999.9, 1e15), (1e15, 999999999999999)",
    ] {
        let shape = format!("(vertices: [{vertices}], edges: [(0, 1), (1, 2), (2, 0)])");
        play(Window::with_shapes(&[&shape]), 7);
    }
}

fn play(mut window: Window, seed: u64) {
    let mut random = Rng::with_seed(seed);
    let start = window.scene().clone();
    // The part of the plot that no tool and no chip covers.
    let clear = window.harness.state().plot_rect().shrink2(vec2(60.0, 56.0));
    let mut is_down = false;
    for _ in 0..MOVES {
        let anywhere = clear.lerp_inside(vec2(random.f32(), random.f32()));
        let vertices: Vec<_> =
            (0..window.names().len()).flat_map(|shape| window.vertices(shape)).collect();
        let vertex = random.choice(vertices).map(|at| window.position(at));
        let at = vertex.filter(|&at| random.bool() && clear.contains(at));
        let at = at.unwrap_or(anywhere);
        let modifiers = random
            .choice([Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND])
            .unwrap();
        match random.u8(..12) {
            0..3 => {
                let key =
                    random.choice(KEYS.split(' ').collect::<Vec<_>>()).and_then(Key::from_name);
                window.key(key.unwrap());
            }
            3 => window.chord(Modifiers::COMMAND, random.choice(CHORDS).unwrap()),
            4 => window.frame(Event::Zoom(random.choice([0.5, 2.0, 1e-9, 1e9]).unwrap())),
            5 => window.frame(Event::PointerMoved(at)),
            _ => {
                is_down ^= true;
                window.button(at, PointerButton::Primary, is_down, modifiers);
            }
        }
    }
    window.button(pos2(400.0, 300.0), PointerButton::Primary, false, Modifiers::NONE);

    let mut undone = scenes_on_repeating(&mut window, Key::Z);
    assert_eq!(*window.scene(), start);
    assert!(undone.len() > 3, "the gestures should have made several changes");
    undone.reverse();
    // Redo may go further, into steps that the gestures themselves had undone.
    let redone = scenes_on_repeating(&mut window, Key::Y);
    assert!(redone.starts_with(&undone), "seed {seed}");
}

/// The scenes that the window passes through, as Ctrl and `key` are pressed once for every move.
fn scenes_on_repeating(window: &mut Window, key: Key) -> Vec<Scene> {
    let modifiers = Modifiers::COMMAND;
    let mut scenes = vec![window.scene().clone()];
    for _ in 0..MOVES {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        window.harness.input_mut().events.push(event(true));
        window.frame(event(false));
        scenes.push(window.scene().clone());
    }
    scenes.dedup();
    scenes
}

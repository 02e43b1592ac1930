//! Keys on layouts other than the US one, sent as egui's winit backend sends them.

use egui::{Event, Key, Modifiers};

use crate::driver::{SQUARE, Window};

/// Presses the key at `place`, which egui calls `down` and which types `text`. It comes up as `up`.
fn strike(window: &mut Window, place: Key, [down, up]: [Key; 2], text: &str) {
    let event = |key, pressed| Event::Key {
        key,
        physical_key: Some(place),
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    window.harness.input_mut().events.push(event(down, true));
    if !text.is_empty() {
        window.harness.input_mut().events.push(Event::Text(text.to_owned()));
    }
    window.step();
    window.frame(event(up, false));
    window.step();
}

/// Three shapes, with "square" at the bottom and selected.
fn stack() -> Window {
    let dots = [
        r#"(name: "a", vertices: [(20, 0)], edges: [])"#,
        r#"(name: "b", vertices: [(22, 0)], edges: [])"#,
    ];
    let mut window = Window::with_shapes(&[SQUARE, dots[0], dots[1]]);
    window.click((4.0, 4.0));
    window
}

#[test]
fn a_german_bracket_works_every_time_and_an_umlaut_is_no_bracket() {
    let mut window = stack();
    for _ in 0..2 {
        // It is AltGr+9, and AltGr comes up first.
        strike(&mut window, Key::Num9, [Key::CloseBracket, Key::Num9], "]");
    }
    assert_eq!(window.names(), ["a", "b", "square"]);

    // The German `ü`, and the French dead key `^`.
    for text in ["ü", ""] {
        strike(&mut window, Key::OpenBracket, [Key::OpenBracket; 2], text);
        assert_eq!(window.names(), ["a", "b", "square"]);
    }
    // A US bracket, and the Russian letter in its place.
    for text in ["[", "х"] {
        strike(&mut window, Key::OpenBracket, [Key::OpenBracket; 2], text);
    }
    assert_eq!(window.names(), ["square", "a", "b"]);
}

#[test]
fn the_top_row_of_azerty_does_what_its_digits_do() {
    let overlays_after = |keys: &[(Key, Key, &str)]| {
        let mut window = stack();
        for &(place, name, text) in keys {
            strike(&mut window, place, [name; 2], text);
        }
        window.chord(Modifiers::COMMAND, Key::R);
        let saved = hitlab::to_ron(window.scene());
        ["\"origin\"", "\"red-points\"", "\"band\""].map(|name| saved.contains(name))
    };
    assert_eq!(overlays_after(&[]), [false, true, false]);
    let azerty =
        [(Key::Num4, Key::Quote, "'"), (Key::Num6, Key::Minus, "-"), (Key::Num7, Key::Num7, "è")];
    assert_eq!(overlays_after(&azerty), [true, false, true]);
}

#[test]
fn alt_with_a_key_is_not_that_key() {
    let mut window = stack();
    window.chord(Modifiers::ALT, Key::Backspace);
    assert_eq!(window.names(), ["square", "a", "b"]);
    // A German Mac types its brackets with Alt.
    window.chord(Modifiers::ALT, Key::CloseBracket);
    assert_eq!(window.names(), ["a", "square", "b"]);
    window.key(Key::Backspace);
    assert_eq!(window.names(), ["a", "b"]);
}

//! The keyboard in a page, where eframe reports it otherwise and the browser has uses of its own for it.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};
use serde_json::{Value, json};

use super::host;

/// The key that stands in for `shortcut`, if the browser keeps that for a new window or a reload.
pub(in crate::gui) fn usable_shortcut(shortcut: (Modifiers, Key)) -> (Modifiers, Key) {
    match shortcut {
        (Modifiers::COMMAND, key @ (Key::N | Key::R)) => (Modifiers::ALT, key),
        (_, Key::F5) => (Modifiers::ALT, Key::P),
        _ => shortcut,
    }
}

/// Gives the page the table of keys, so that it keeps the browser from acting on them too.
pub(in crate::gui) fn claim_keys(table: impl Iterator<Item = (String, KeyboardShortcut)>) {
    let entry = |(action, shortcut): (String, KeyboardShortcut)| {
        let Modifiers { command, shift, alt, .. } = shortcut.modifiers;
        let key = shortcut.logical_key.name();
        json!({ "action": action, "key": key, "command": command, "shift": shift, "alt": alt })
    };
    host::claim_keys(&table.map(entry).collect::<Value>().to_string());
}

/// Makes the keyboard's `events` those that a desktop would send, which the rest of the window expects.
pub(super) fn make_like_a_desktops(events: &mut Vec<Event>, ctx: &Context) {
    // Drop the key Ctrl+V, since the browser's own paste event follows it and both would paste.
    events.retain(
        |event| !matches!(event, Event::Key { key: Key::V, modifiers, .. } if modifiers.command),
    );

    // Leave the order alone in a field, where text already follows its key. Elsewhere eframe puts it first.
    if ctx.text_edit_focused() {
        return;
    }
    let mut index = 0;
    while let Some(pair) = events.get(index..index + 2) {
        match pair {
            // Drop the sign, such as ®, that a Mac types with Option, so that the letter counts.
            [Event::Text(_), Event::Key { pressed: true, modifiers, .. }] if modifiers.alt => {
                events.remove(index);
            }
            [Event::Text(_), Event::Key { pressed: true, .. }] => {
                events.swap(index, index + 1);
                index += 1;
            }
            _ => {}
        }
        index += 1;
    }
}

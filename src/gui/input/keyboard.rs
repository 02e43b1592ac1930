//! Telling which key the user means, on any keyboard layout.
//!
//! egui names a key by the character that it types. If egui has no name for that character, it gives
//! the name that the key in that place has on a US keyboard, and does not say that it has done so.

use std::collections::HashSet;

use egui::{Event, Key, Modifiers};

use super::Action;
use super::keys::{is_digit, is_punctuation};

/// A key going down.
pub(super) struct KeyPress {
    pub key: Key,
    pub modifiers: Modifiers,
    /// Whether it comes from holding the key.
    pub is_repeat: bool,
}

/// The keys that are down, by their places.
///
/// egui tracks them by name, and so misses the release of a `]` whose AltGr comes up first.
#[derive(Default)]
pub(super) struct Keyboard(HashSet<Key>);

impl Keyboard {
    /// The press that `event` stands for, if any. `next` is the event after it, which has its text.
    pub fn read(&mut self, event: &Event, next: Option<&Event>) -> Option<KeyPress> {
        let &Event::Key { key, physical_key, pressed, repeat, modifiers } = event else {
            if *event == Event::WindowFocused(false) {
                self.0.clear();
            }
            return None;
        };
        let place = physical_key.unwrap_or(key);
        if !pressed {
            self.0.remove(&place);
            return None;
        }
        let was_down = !self.0.insert(place);
        let typed = match next {
            Some(Event::Text(text)) => text.chars().next(),
            _ => None,
        };
        let key = match physical_key {
            Some(place) => meant_key(key, place, typed, modifiers)?,
            None => key,
        };
        Some(KeyPress { key, modifiers, is_repeat: repeat && was_down })
    }
}

/// The key that is meant by one that egui calls `key`, which is at `place` and types `typed`.
fn meant_key(key: Key, place: Key, typed: Option<char>, modifiers: Modifiers) -> Option<Key> {
    if is_digit(place) {
        // Read a key of the top row as its digit even where, as on AZERTY, the digit needs Shift.
        let has_own_use = Action::for_key(key, modifiers).is_some();
        return Some(if has_own_use || modifiers.any() { key } else { place });
    }
    let may_be_named_by_place = key == place && !modifiers.command;
    match typed {
        // Ignore a Latin letter that egui has named by its place, such as the German `ü`, which is no bracket.
        Some(c)
            if may_be_named_by_place
                && Key::from_name(&c.to_string()).is_none()
                && !is_of_another_script(c) =>
        {
            None
        }
        // Ignore a dead key, such as the French `^`, which types nothing yet.
        None if may_be_named_by_place && is_punctuation(key) => None,
        _ => Some(key),
    }
}

/// Whether `c` is of a script such as Greek or Cyrillic, whose layouts have no Latin letters.
fn is_of_another_script(c: char) -> bool {
    const FIRST_AFTER_LATIN: char = '\u{370}';
    const MORE_LATIN: std::ops::RangeInclusive<char> = '\u{1E00}'..='\u{1EFF}';
    c.is_alphabetic() && c >= FIRST_AFTER_LATIN && !MORE_LATIN.contains(&c)
}

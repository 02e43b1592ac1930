//! Finding the action for a key, and the key for an action.

use std::sync::LazyLock;

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::{Action, Scope};
use crate::gui::platform;

/// A key that does something.
struct Binding {
    action: Action,
    shortcut: KeyboardShortcut,
    /// Whether it means this only in the course.
    is_for_course: bool,
}

/// Every key that does something on this platform. Those of the course come last.
static BINDINGS: LazyLock<Vec<Binding>> = LazyLock::new(|| {
    let mut bindings = Vec::new();
    for action in Action::all().into_iter().filter(|action| action.record().is_offered) {
        let record = action.record();
        for (modifiers, key) in record.keys.into_iter().map(platform::usable_shortcut) {
            let shortcut = KeyboardShortcut::new(modifiers, key);
            bindings.push(Binding {
                action,
                shortcut,
                is_for_course: record.scope == Scope::Course,
            });
        }
    }
    bindings.sort_by_key(|binding| binding.is_for_course);
    bindings
});

impl Action {
    /// Every key that does something, with the [code](Self::code) of its action.
    pub fn table_of_keys() -> impl Iterator<Item = (String, KeyboardShortcut)> {
        BINDINGS.iter().map(|binding| {
            let place = if binding.is_for_course { "course: " } else { "" };
            (format!("{place}{}", binding.action.code()), binding.shortcut)
        })
    }

    /// A text that tells it from every other action, for the page's script.
    pub fn code(self) -> String {
        format!("{self:?}")
    }

    /// The action for a key with these modifiers `held`, if there is one outside the course.
    pub fn for_key(key: Key, held: Modifiers) -> Option<Self> {
        let find = |matches: fn(&Modifiers, Modifiers) -> bool| {
            let mut bindings = bindings_of(key).filter(|binding| !binding.is_for_course);
            Some(bindings.find(|binding| matches(&held, binding.shortcut.modifiers))?.action)
        };
        // Overlook an extra Shift, which may be down for snapping, and an Alt that some keyboards need to type the key.
        let may_ignore_extras = !held.alt || is_digit(key) || is_punctuation(key);
        match find(Modifiers::matches_exact) {
            None if may_ignore_extras => find(Modifiers::matches_logically),
            exact => exact,
        }
    }

    /// The action for a key in the course.
    pub fn for_key_in_course(key: Key, held: Modifiers) -> Option<Self> {
        match bindings_of(key).find(|binding| binding.is_for_course) {
            Some(binding) if !held.command && !held.ctrl => Some(binding.action),
            _ => Self::for_key(key, held),
        }
    }

    /// The action's first key as a menu shows it, or nothing if it has none.
    pub fn shortcut_text(self, ctx: &Context) -> String {
        let binding = BINDINGS.iter().find(|binding| binding.action == self);
        debug_assert!(
            binding.is_some() || self.record().keys.is_empty() || !self.record().is_offered,
            "{self:?} has a key, and is missing from `Action::all`"
        );
        binding
            .map(|binding| with_punctuation(&ctx.format_shortcut(&binding.shortcut)))
            .unwrap_or_default()
    }

    /// Its name and its key, and what it is for where the name does not say.
    pub fn tooltip(self, ctx: &Context) -> String {
        let (record, key) = (self.record(), self.shortcut_text(ctx));
        let mut tooltip = self.label();
        if !key.is_empty() {
            tooltip += &format!(" ({key})");
        }
        if let Some(purpose) = record.purpose {
            tooltip += &format!("\n{purpose}");
        }
        tooltip
    }
}

/// The bindings of `key`, with any modifiers.
fn bindings_of(key: Key) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |binding| binding.shortcut.logical_key == key)
}

/// The text of a `shortcut`, with each punctuation mark in place of egui's word for it.
fn with_punctuation(shortcut: &str) -> String {
    shortcut
        .replace("OpenBracket", "[")
        .replace("CloseBracket", "]")
        .replace("Comma", ",")
        .replace("Period", ".")
}

/// Whether `key` is one of the ten digits.
pub(super) fn is_digit(key: Key) -> bool {
    key.name().starts_with(|c: char| c.is_ascii_digit())
}

/// Whether `key` is one of the marks that shortcuts use.
pub(super) fn is_punctuation(key: Key) -> bool {
    matches!(key, Key::OpenBracket | Key::CloseBracket | Key::Comma | Key::Period)
}

#[cfg(test)]
mod tests {
    use egui::ModifierNames;

    use super::*;

    #[test]
    fn every_shortcut_leads_to_its_own_action() {
        for Binding { action, shortcut, is_for_course } in &*BINDINGS {
            let find = if *is_for_course { Action::for_key_in_course } else { Action::for_key };
            assert_eq!(find(shortcut.logical_key, shortcut.modifiers), Some(*action));
        }
    }

    #[test]
    fn the_manuals_table_of_keys_is_the_one_that_the_records_give() {
        let mut table = "| Action | Keys | Where |\n| --- | --- | --- |\n".to_owned();
        for alike in BINDINGS.chunk_by(|a, b| a.action.label() == b.action.label()) {
            let key = |binding: &Binding| {
                let text = binding.shortcut.format(&ModifierNames::NAMES, false);
                format!("`{}`", with_punctuation(&text))
            };
            let keys: Vec<String> = alike.iter().map(key).collect();
            let record = alike[0].action.record();
            let place = match record.scope {
                Scope::Anywhere => "Anywhere",
                Scope::Course => "Learn",
                Scope::Sandbox => "Explore, Test",
                Scope::Editing => "Explore, Test; not while presenting",
            };
            table += &format!("| {} | {} | {place} |\n", record.label, keys.join(" "));
        }
        let page = include_str!("../../../docs/keys.md").replace('\r', "");
        assert!(page.ends_with(&table), "docs/keys.md should end with:\n{table}");
    }
}

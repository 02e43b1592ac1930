//! The message to the user, which stands at the foot of the side panel.

use super::input::Action;
use crate::editor::Notice;

/// The one owner of what the user is being told. A message stays until their next action.
#[derive(Default)]
pub(super) struct Notices {
    message: Option<Notice>,
    offer: Option<Action>,
    /// Warnings from the start, which a scene that opens by itself must not clear away unread.
    opening_warnings: Vec<Notice>,
    opening_offer: Option<Action>,
}

impl Notices {
    /// The message on show, if there is one.
    pub fn current(&self) -> Option<&str> {
        self.message.as_deref()
    }

    /// The action that the message has a button for, if any.
    pub fn offer(&self) -> Option<Action> {
        self.offer.or(self.opening_offer)
    }

    /// Shows `notice` in place of the present message. With `None`, that message stays.
    pub fn show(&mut self, notice: Option<Notice>) {
        if notice.is_some() {
            self.message = notice;
            self.offer = None;
            self.opening_offer = None;
        }
    }

    /// Shows `warning`, if there is one, until the user's first action.
    pub fn warn_at_opening(&mut self, warning: Option<Notice>) {
        self.prepend(Vec::from_iter(warning.clone()));
        self.opening_warnings.extend(warning);
    }

    /// Gives the warnings from the start a button for `action`.
    pub fn offer_at_opening(&mut self, action: Action) {
        self.opening_offer = Some(action);
    }

    /// Drops what was said of the last scene, and shows any `notice` about the one that has opened.
    pub fn show_for_new_scene(&mut self, notice: Option<Notice>) {
        self.message = notice;
        self.offer = None;
        self.prepend(self.opening_warnings.clone());
    }

    /// Shows `lines` above the present message.
    pub fn prepend(&mut self, mut lines: Vec<String>) {
        if !lines.is_empty() {
            lines.extend(self.message.take());
            self.message = Some(lines.join("\n"));
        }
    }

    /// Shows `line` beneath the present message, with a button for `action`.
    pub fn append_offer(&mut self, line: &str, action: Action) {
        let lines: Vec<&str> = self.current().into_iter().chain([line]).collect();
        self.message = Some(lines.join("\n"));
        self.offer = Some(action);
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

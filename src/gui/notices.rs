//! The message to the user that floats over the plot.

use super::action::Action;
use crate::editor::Notice;

/// The one owner of what the user is being told. A message stays until their next action.
#[derive(Default)]
pub(super) struct Notices {
    message: Option<Notice>,
    offer: Option<Action>,
}

impl Notices {
    /// The message on show, if there is one.
    pub fn current(&self) -> Option<&str> {
        self.message.as_deref()
    }

    /// The action that the message has a button for, if any.
    pub fn offer(&self) -> Option<Action> {
        self.offer
    }

    /// Shows `notice` in place of the present message. With `None`, that message stays.
    pub fn show(&mut self, notice: Option<Notice>) {
        if notice.is_some() {
            *self = Self { message: notice, offer: None };
        }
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
        *self = Self { message: Some(lines.join("\n")), offer: Some(action) };
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

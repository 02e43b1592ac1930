//! What the user can ask for, and how keys, the mouse and fingers come to ask for it.

mod action;
mod click_guard;
mod keyboard;
mod keys;
mod plot_pointer;
mod record;
mod request;
pub(super) mod touch;

use egui::{Context, Event, Popup};

pub(super) use action::Action;
pub(super) use click_guard::ClickGuard;
pub(super) use plot_pointer::PlotPointer;
pub(super) use record::Scope;
pub(super) use request::Request;

use super::mode::Mode;
use super::notices::Notices;
use super::screen::Screen;
use crate::editor::Nudge;
use keyboard::{KeyPress, Keyboard};
use record::WhileTyping;

/// The state of the keyboard, and of whatever else may have it.
#[derive(Default)]
pub(super) struct Input {
    keyboard: Keyboard,
    /// Whether a field had the keyboard as the last frame ended. egui may since have let Esc end that.
    was_typing: bool,
    /// Whether a menu was open as the last frame ended.
    was_in_menu: bool,
}

/// The circumstances of an event.
pub(super) struct EventContext<'a> {
    pub ctx: &'a Context,
    pub notices: &'a mut Notices,
    /// Whether a box or a menu is over the screen, and takes the event.
    pub is_covered: bool,
    pub is_presenting: bool,
    /// Whether the arrow keys are a clicker's.
    pub is_lecture: bool,
    /// Whether a wheel pans, and does not zoom.
    pub scroll_pans: bool,
}

impl Input {
    /// Handles one event, given the `next`. A gesture takes effect on `screen`, and a key becomes a request.
    pub fn handle(
        &mut self,
        event: Event,
        next: Option<&Event>,
        screen: &mut dyn Screen,
        mut context: EventContext<'_>,
    ) -> Option<Request> {
        if self.was_typing && matches!(event, Event::Copy | Event::Cut | Event::Paste(_)) {
            return None;
        }
        // Let a paste through an open menu, since the one that the menu asked for comes as it closes.
        context.is_covered |= self.was_in_menu && !matches!(event, Event::Paste(_));
        let action = match self.keyboard.read(&event, next) {
            Some(press) if !context.is_covered => self.action_for_key(press, screen, &context),
            _ => None,
        };
        screen.handle_event(event, context).or(action.map(Request::Perform))
    }

    /// Notes whether a field or a menu has the keyboard, for the next frame's events.
    pub fn end_frame(&mut self, ctx: &Context) {
        self.was_typing = ctx.text_edit_focused();
        self.was_in_menu = Popup::is_any_open(ctx);
    }

    /// The action that a key asks for, unless the key is meant for a field or another widget.
    fn action_for_key(
        &self,
        KeyPress { key, modifiers, is_repeat }: KeyPress,
        screen: &dyn Screen,
        context: &EventContext<'_>,
    ) -> Option<Action> {
        let in_course = screen.mode() == Mode::Learn;
        let find = if in_course { Action::for_key_in_course } else { Action::for_key };
        let mut action = find(key, modifiers)?;
        // Turn the page with the arrows that many clickers send. With Shift they still move a point.
        if let Action::Nudge(way, Nudge::Pixel) = action
            && context.is_lecture
            && (in_course || !self.was_typing)
        {
            action = if way.x + way.y > 0.0 { Action::Next } else { Action::Previous };
        }
        // Leave the arrows and Enter to a button or a slider that has the keyboard's focus.
        let is_for_widget = matches!(action, Action::Nudge(..) | Action::Confirm | Action::GoOn)
            && context.ctx.egui_wants_keyboard_input();
        let record = action.record();
        let beats_typing = match record.while_typing {
            WhileTyping::Never => false,
            WhileTyping::InCourse => in_course,
            WhileTyping::Always => true,
        };
        // Leave a key with Alt to the field, since on a Mac it types another letter. An answer has no use for one.
        let is_typed = self.was_typing && (!beats_typing || modifiers.alt && !in_course);
        let is_unwanted_repeat = is_repeat && !record.repeats;
        if is_for_widget || is_typed || is_unwanted_repeat { None } else { Some(action) }
    }
}

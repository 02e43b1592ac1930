//! The top of a presentation: the scene's title, its question in large type, and its page number.

use egui::{Align, Layout, Rect, RichText, Ui, UiBuilder, vec2};
use lucide_icons::Icon;

use super::Controls;
use super::controls::heading_row;
use crate::figure::{Block, Ink, Prose};
use crate::gui::input::Action;
use crate::gui::screen::Headline;
use crate::gui::style::{bold, colour, space, text_size};
use crate::phrases::phrase;

const TITLE_ROW_HEIGHT: f32 = 40.0;
/// The most of the window's height that the question takes. A longer one is set smaller.
const MAX_QUESTION_SHARE: f32 = 0.16;

/// The height that the headline needs for this `note` in this `window`.
pub(super) fn height(note: &str, window: Rect) -> f32 {
    let question_height =
        question(note, window).map_or(0.0, |block| block.size.y as f32 + space::LARGE);
    (TITLE_ROW_HEIGHT + question_height).min(window.height() / 3.0).round()
}

/// The `note`, as large as fits, unless it is empty.
fn question(note: &str, window: Rect) -> Option<Block> {
    if note.is_empty() {
        return None;
    }
    let prose = Prose::from_note(Ink::Text, note);
    let at_size =
        |size: f32| prose.wrapped(size.into(), (window.width() - 2.0 * space::LARGE).into());
    // Keep it in proportion to the width, as the working beside it is.
    let sizes =
        [24.0, text_size::TITLE, 19.0].into_iter().filter(|&size| size <= window.width() / 32.0);
    let mut larger = sizes.map(at_size);
    let fitting = larger.find(|block| block.size.y as f32 <= MAX_QUESTION_SHARE * window.height());
    Some(fitting.unwrap_or_else(|| at_size(text_size::LARGE)))
}

/// Shows the headline.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>) {
    let Headline { title, note, page } = controls.state.screen().headline();
    let room = ui.clip_rect().with_max_y(ui.ctx().content_rect().bottom());
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(ui.max_rect().shrink2(vec2(space::MEDIUM, 0.0))));
    ui.spacing_mut().item_spacing = vec2(space::SMALL, 0.0);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), TITLE_ROW_HEIGHT),
        Layout::right_to_left(Align::Center),
        |ui| {
            controls.icon_button(ui, Action::Present, Icon::X);
            if controls.state.allows(Action::HideAnswers) {
                let eye = if controls.sandbox.shows_answers() { Icon::Eye } else { Icon::EyeOff };
                controls.icon_button(ui, Action::HideAnswers, eye);
            }
            if let Some((number, count)) = page {
                controls.icon_button(ui, Action::Next, Icon::ChevronRight);
                ui.label(
                    RichText::new(phrase!("page.short-number", number, count))
                        .size(text_size::LARGE),
                );
                controls.icon_button(ui, Action::Previous, Icon::ChevronLeft);
            }
            heading_row(ui, bold(title).size(text_size::LARGE).color(colour(ui, Ink::Accent)));
        },
    );
    if let Some(question) = question(note, room) {
        controls.block(&mut ui, &question);
    }
}

//! The card with the scene's title and note. On the first screen, it offers the lessons.

use egui::{Align, Align2, Layout, Rect, ScrollArea, Ui, vec2};

use super::Controls;
use super::controls::ICON_BUTTON_SIZE;
use super::floating::float;
use crate::figure::{Block, Ink, Prose};
use crate::gui::input::Action;
use crate::gui::mode::Mode;
use crate::gui::screen::Screen;
use crate::gui::state::WindowState;
use crate::gui::style::{card, space, text_size};
use crate::text::printable;

const MAX_WIDTH: f32 = 720.0;
/// The most of the plot's height that the text takes. A longer one scrolls.
const MAX_HEIGHT_SHARE: f32 = 0.2;
/// The width that the button to the lessons takes, with its gaps.
const OFFER_WIDTH: f32 = 152.0;

/// About how much of the height of the `plot` the card takes, which is 0 if there is none.
pub(super) fn height(state: &WindowState, plot: Rect) -> f32 {
    let text = text_beside_buttons(state, plot.width() - 4.0 * ICON_BUTTON_SIZE);
    text.map_or(0.0, |text| text_height(&text, plot) + 3.0 * space::MEDIUM)
}

/// The height that is given to `text` on this `plot`.
fn text_height(text: &Block, plot: Rect) -> f32 {
    (text.size.y as f32 + space::MEDIUM).min(MAX_HEIGHT_SHARE * plot.height())
}

/// The card's text for a `room` of this width that also holds its buttons, if the card is on show.
fn text_beside_buttons(state: &WindowState, room: f32) -> Option<Block> {
    let offer = if state.sandbox.session.source.is_welcome() { OFFER_WIDTH } else { 0.0 };
    text(state, room.min(MAX_WIDTH) - offer - ICON_BUTTON_SIZE - 3.0 * space::LARGE)
}

/// The card's text at this `width`, if the card is on show.
fn text(state: &WindowState, width: f32) -> Option<Block> {
    let scene = state.sandbox.scene();
    let sandbox = &state.sandbox;
    let can_offer_lessons = sandbox.mode() == Mode::EXPLORE && sandbox.stepper().is_none();
    let has_a_place =
        !state.is_presenting() && (can_offer_lessons || !sandbox.session.source.is_welcome());
    if !has_a_place || !state.shows_note() || scene.note().trim().is_empty() {
        return None;
    }
    let mut prose = Prose::default();
    if !scene.title().is_empty() {
        prose = prose.then_bold(Ink::Text, printable(&format!("{:.200}", scene.title())) + "\n");
    }
    let prose = prose.then_prose(Prose::from_note(Ink::Text, scene.note().trim()));
    Some(prose.wrapped(text_size::BODY.into(), width.max(120.0).into()))
}

/// Shows the card at the bottom of `room`, if it is on show, and returns its rectangle.
pub(super) fn show(ui: &Ui, controls: &mut Controls<'_>, room: Rect) -> Option<Rect> {
    let text = text_beside_buttons(controls.state, room.width())?;
    let height = text_height(&text, controls.sandbox.session.plot.frame());
    let size = vec2(text.size.x as f32 + space::LARGE, height);
    Some(float(ui, "note", Align2::CENTER_BOTTOM, room.center_bottom(), |ui| {
        card(ui, space::MEDIUM).show(ui, |ui| {
            let row = vec2(0.0, size.y.max(ICON_BUTTON_SIZE));
            ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(space::MEDIUM);
                ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
                    ScrollArea::vertical().min_scrolled_height(size.y).auto_shrink(false).show(
                        ui,
                        |ui| {
                            ui.add_space(space::SMALL);
                            controls.block(ui, &text);
                        },
                    );
                });
                offer_lessons(ui, controls);
                controls.close_button(ui, Action::Note, "Dismiss the note");
            });
        });
    }))
}

/// Shows the note in a panel, if it is on show. A phone's plot has no room for the card.
pub(super) fn show_in_panel(ui: &mut Ui, controls: &mut Controls<'_>) {
    let width = ui.available_width() - ICON_BUTTON_SIZE - space::LARGE;
    let Some(text) = text(controls.state, width) else { return };
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        controls.close_button(ui, Action::Note, "Dismiss the note");
        ui.vertical(|ui| {
            controls.block(ui, &text);
            offer_lessons(ui, controls);
        });
    });
    ui.separator();
}

/// Shows the button to the lessons, on the first screen.
fn offer_lessons(ui: &mut Ui, controls: &mut Controls<'_>) {
    if controls.sandbox.session.source.is_welcome() {
        controls.primary_button(ui, Action::SwitchTo(Mode::Learn), "Take the lessons");
    }
}

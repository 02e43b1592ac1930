//! The chips that switch the main overlays, at the bottom of the plot.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Align2, Button, PopupCloseBehavior, Rect, Stroke, Ui};
use lucide_icons::Icon;

use super::floating::float;
use super::{Controls, menu};
use crate::gui::input::Action;
use crate::gui::style::{card, icon, space, text_size};

/// About how wide a chip is. Those that a narrow plot has no room for are left to the menu.
const CHIP_WIDTH: f32 = 96.0;

/// Shows the chips at the bottom of `room`, if the mode has any, and returns their rectangle.
pub(super) fn show(ui: &Ui, controls: &mut Controls<'_>, room: Rect) -> Option<Rect> {
    let chips = Some(controls.policy.chips).filter(|chips| !chips.is_empty())?;
    let fitting = ((room.width() / CHIP_WIDTH) as usize).saturating_sub(1);
    Some(float(ui, "chips", Align2::CENTER_BOTTOM, room.center_bottom(), |ui| {
        card(ui, space::SMALL).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = space::SMALL;
            ui.horizontal(|ui| {
                for &overlay in chips.iter().take(fitting) {
                    let action = Action::Show(overlay);
                    let chip =
                        Button::selectable(controls.is_on(action) == Some(true), action.label());
                    controls
                        .plain_button(ui, action, chip.stroke(Stroke::NONE))
                        .on_hover_text(action.tooltip(ui.ctx()));
                }
                let more = Button::selectable(
                    false,
                    ("More", icon(Icon::ChevronUp).size(text_size::BODY)),
                );
                let stays_open =
                    MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
                let more = MenuButton::from_button(more.stroke(Stroke::NONE)).config(stays_open);
                more.ui(ui, |ui| menu::overlay_items(ui, controls))
                    .0
                    .accessible_name("More overlays");
            });
        });
    }))
}

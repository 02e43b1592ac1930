//! The chips that switch the main overlays, at the bottom of the plot.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Align2, Button, PopupCloseBehavior, Rect, Stroke, Ui};
use lucide_icons::Icon;

use super::floating::float;
use super::{Controls, menu};
use crate::figure::Overlay;
use crate::gui::input::Action;
use crate::gui::mode::SandboxMode;
use crate::gui::sandbox::Showing;
use crate::gui::state::WindowState;
use crate::gui::style::{card, icon, space, text_size};

/// About how wide a chip is. Those that a narrow plot has no room for are left to the menu.
const CHIP_WIDTH: f32 = 96.0;

/// The overlays that have chips just now, most wanted first.
pub(super) fn overlays(state: &WindowState) -> &'static [Overlay] {
    use Overlay::{Angle, ClampRegions, Map, Probes, Projection, RedPoints};
    if state.is_presenting() || !matches!(state.sandbox.showing(), Showing::Working) {
        return &[];
    }
    match state.sandbox.sandbox_mode() {
        SandboxMode::Explore => &[Projection, RedPoints, ClampRegions, Angle],
        SandboxMode::Test => &[Probes, Map, Projection, RedPoints],
    }
}

/// Shows the chips at the bottom of `room`, if the mode has any, and returns their rectangle.
pub(super) fn show(ui: &Ui, controls: &mut Controls<'_>, room: Rect) -> Option<Rect> {
    let chips = overlays(controls.state);
    if chips.is_empty() {
        return None;
    }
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

//! The chips that switch the main overlays, in the bar beneath the plot.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, PopupCloseBehavior, Stroke, Ui};
use lucide_icons::Icon;

use super::{Controls, menu};
use crate::figure::Overlay;
use crate::gui::input::Action;
use crate::gui::mode::SandboxMode;
use crate::gui::sandbox::Showing;
use crate::gui::state::WindowState;
use crate::gui::style::{icon, space, text_size};

/// About how wide a chip is. Those that a narrow plot has no room for are left to the menu.
const CHIP_WIDTH: f32 = 88.0;

/// The overlays that have chips just now, most wanted first.
fn overlays(state: &WindowState) -> &'static [Overlay] {
    use Overlay::{Angle, ClampRegions, Map, Probes, Projection, RedPoints};
    if state.is_presenting()
        || state.classroom().is_some()
        || !matches!(state.sandbox.showing(), Showing::Working)
    {
        return &[];
    }
    match state.sandbox.sandbox_mode() {
        SandboxMode::Explore => &[Projection, RedPoints, ClampRegions, Angle],
        SandboxMode::Test => &[Probes, Map, Projection, RedPoints],
    }
}

/// Shows as many chips as fit in `width`, if the mode has any, and the menu of all the overlays.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>, width: f32) {
    let chips = overlays(controls.state);
    if chips.is_empty() {
        return;
    }
    ui.spacing_mut().item_spacing.x = space::SMALL;
    let fitting = ((width / CHIP_WIDTH) as usize).saturating_sub(1);
    for &overlay in chips.iter().take(fitting) {
        let action = Action::Show(overlay);
        let chip = Button::selectable(controls.is_on(action) == Some(true), action.label());
        controls
            .plain_button(ui, action, chip.stroke(Stroke::NONE))
            .on_hover_text(action.tooltip(ui.ctx()));
    }
    let name = if fitting == 0 { "Show" } else { "More" };
    let more = Button::selectable(false, (name, icon(Icon::ChevronUp).size(text_size::BODY)));
    let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let more = MenuButton::from_button(more.stroke(Stroke::NONE)).config(stays_open);
    more.ui(ui, |ui| menu::overlay_items(ui, controls)).0.accessible_name("More overlays");
}

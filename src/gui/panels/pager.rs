//! The way through the scenes of a class that is packed into the page, for those with no page keys.

use egui::Ui;
use lucide_icons::Icon;

use super::Controls;
use super::controls::{heading_row, row_from_right};
use crate::gui::action::Action;
use crate::gui::platform::ABILITIES;
use crate::gui::style::bold;

/// Shows which of the class's scenes is open, and the buttons to the others, if it is one of several.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>) {
    let source = &controls.state.session.source;
    // Where there are folders, the files beside a scene need be no class, and counting them reads the disk.
    let is_packed =
        !ABILITIES.has_folders && source.file().is_some() && !controls.policy.shows_headline;
    let page = if is_packed { source.page() } else { None };
    let Some((number, count)) = page.filter(|&(_, count)| count > 1) else { return };
    row_from_right(ui, |ui| {
        controls.icon_button(ui, Action::Next, Icon::ChevronRight);
        controls.icon_button(ui, Action::Previous, Icon::ChevronLeft);
        heading_row(ui, bold(format!("Scene {number} of {count}")));
    });
    ui.separator();
}

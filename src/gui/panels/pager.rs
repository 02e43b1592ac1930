//! The way through the scenes of a class that is packed into the page, for those with no page keys.

use egui::Ui;
use lucide_icons::Icon;

use super::Controls;
use super::controls::{heading_row, row_from_right};
use crate::gui::input::{Action, Request};
use crate::gui::platform;
use crate::gui::style::bold;

/// Shows which of the class's scenes is open and the buttons to the others, or else the way back to them.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>) {
    let Some(first) = platform::packed_scene(0) else { return };
    if controls.state.is_presenting() {
        return;
    }
    let source = &controls.sandbox.session.source;
    let page = source.file().and_then(|_| source.page()).filter(|&(_, count)| count > 1);
    let Some((number, count)) = page else {
        if source.file().is_none_or(|file| file.index_in_class().is_none()) {
            if ui.button("Back to the class's scenes").clicked() {
                controls.request(Request::OpenFile(first));
            }
            ui.separator();
        }
        return;
    };
    row_from_right(ui, |ui| {
        controls.icon_button(ui, Action::Next, Icon::ChevronRight);
        controls.icon_button(ui, Action::Previous, Icon::ChevronLeft);
        heading_row(ui, bold(format!("Scene {number} of {count}")));
    });
    ui.separator();
}

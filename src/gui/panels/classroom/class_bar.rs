//! The bar at the top of a teacher's class. It has no menus, so that all of its words can be the teacher's.

use egui::{Align, Layout, Ui};
use lucide_icons::Icon;

use crate::gui::classroom::Classroom;
use crate::gui::dialog::Dialog;
use crate::gui::input::Action;
use crate::gui::panels::Controls;
use crate::gui::panels::controls::heading_row;
use crate::gui::style::{bold, space, text_size};

/// Shows the class's title and Hand in, or in a preview the way back.
pub(in crate::gui::panels) fn show(ui: &mut Ui, controls: &mut Controls<'_>, room: &Classroom) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = space::SMALL;
        controls.icon_button(ui, Action::Present, Icon::Presentation);
        let title = if room.is_preview {
            controls.primary_button(ui, Action::EndPreview, &Action::EndPreview.label());
            "Preview: nothing is recorded"
        } else {
            controls.icon_button(ui, Action::ExplorePage, Icon::Compass);
            controls.action_button(ui, Action::Dialog(Some(Dialog::HandIn)));
            &room.course.title
        };
        heading_row(ui, bold(title).size(text_size::LARGE));
    });
}

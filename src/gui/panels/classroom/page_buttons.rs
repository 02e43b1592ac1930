//! The buttons at the foot of a page's column.

use egui::{Button, Ui};

use crate::gui::classroom::Classroom;
use crate::gui::input::Action;
use crate::gui::panels::Controls;
use crate::gui::panels::controls::{from_left, row_from_right};
use crate::gui::style::space;
use crate::phrases::phrase;
use crate::teach::Task;

/// Shows Restart, Back and the way on, which stands out once the page is finished.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>, room: &Classroom) {
    let (page, way_out) = (&room.page, room.way_out());
    row_from_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = space::MEDIUM;
        ui.spacing_mut().button_padding.x = space::MEDIUM + space::SMALL;
        let label = match way_out {
            Action::Page(_) if page.is_finished() => phrase!("button.next"),
            Action::Page(_) => phrase!("button.skip"),
            Action::SwitchTo(_) => phrase!("button.explore"),
            other => other.label(),
        };
        if page.is_finished() {
            // Give Next an id apart from Skip's, so that a double-click does not skip the next page.
            ui.push_id("next", |ui| controls.primary_button(ui, way_out, &label));
        } else {
            controls.plain_button(ui, way_out, Button::new(label));
        }
        if let Some(earlier) = room.index.checked_sub(1) {
            controls.button(ui, Action::Page(earlier), Button::new(phrase!("button.back")));
        }
        if page.questions().iter().any(|posed| !matches!(posed.task, Task::Practice(_))) {
            from_left(ui, |ui| {
                controls.button(
                    ui,
                    Action::Page(room.index),
                    Button::new(phrase!("button.restart")),
                )
            });
        }
    });
}

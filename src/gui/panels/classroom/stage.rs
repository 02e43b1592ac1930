//! A page's picture, in which only the page's handle can be moved.

use egui::accesskit::Role;
use egui::{CursorIcon, Id, Sense, Ui, Vec2, WidgetInfo};

use crate::figure::{Drawing, Ink, Picture, Prose};
use crate::gui::classroom::Classroom;
use crate::gui::input::{Request, touch};
use crate::gui::panels::Controls;
use crate::teach::StudentAction;

/// Draws `picture`, and asks for the handle to be moved to wherever the plot is pressed.
pub(super) fn draw(
    ui: &Ui,
    controls: &mut Controls<'_>,
    room: &Classroom,
    picture: &Picture<'_>,
) -> Drawing {
    let plot = &room.plot;
    let drawing = plot.draw(ui.ctx(), picture, None);

    let response = ui.interact(plot.frame(), Id::unique("stage"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Image,
            true,
            Prose::with_math(Ink::Text, &room.page.description()),
        )
    });
    if let Some(at) = response.interact_pointer_pos() {
        let is_finger = touch::is_touch_frame(ui.ctx());
        let to = plot.world_from_window(if is_finger && !response.clicked() {
            at + touch::LIFT
        } else {
            at
        });
        if response.clicked() || response.drag_stopped() {
            controls.request(Request::Study(StudentAction::Place(to)));
        } else if response.drag_delta() != Vec2::ZERO {
            controls.request(Request::Study(StudentAction::Drag(to)));
        }
    } else if let Some(at) = response.hover_pos() {
        controls.lit = drawing.term_at(plot.screen_from_window(at));
    }
    if response.hovered() && room.page.handle().is_some() {
        ui.ctx().set_cursor_icon(if response.dragged() {
            CursorIcon::Grabbing
        } else {
            CursorIcon::Grab
        });
    }
    drawing
}

//! A page's picture, in which only the lesson's handle can be moved.

use egui::{CursorIcon, Id, Sense, Ui, Vec2};

use crate::figure::{Drawing, Picture};
use crate::gui::course::Course;
use crate::gui::input::{Request, touch};
use crate::gui::panels::Controls;
use crate::teach::{LessonRun, StudentAction};

/// Draws `picture`, and asks for the handle to be moved to wherever the plot is pressed.
pub(super) fn draw(
    ui: &Ui,
    controls: &mut Controls<'_>,
    course: &Course,
    picture: &Picture<'_>,
) -> Drawing {
    let plot = &course.plot;
    let drawing = plot.draw(ui.ctx(), picture, None);

    let response = ui.interact(plot.frame(), Id::unique("stage"), Sense::CLICK | Sense::DRAG);
    let lesson = course.page.lesson();
    if let Some(at) = response.interact_pointer_pos()
        && lesson.is_some()
    {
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
    if response.hovered() && lesson.and_then(LessonRun::handle).is_some() {
        ui.ctx().set_cursor_icon(if response.dragged() {
            CursorIcon::Grabbing
        } else {
            CursorIcon::Grab
        });
    }
    drawing
}

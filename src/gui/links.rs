//! Making a link to what is on show, and following one to a lesson.

use egui::Context;

use super::mode::Mode;
use super::platform;
use super::state::WindowState;
use crate::editor::Notice;
use crate::format::Link;
use crate::teach::pages;

/// Puts a link to what is on show on the clipboard, and returns a notice that says how that went.
pub(super) fn copy(state: &WindowState, ctx: &Context) -> Notice {
    let (link, what) = match state.course() {
        Some(course) => {
            (Some(Link::Lesson(course.page.page.id.to_owned())), "this page of the course")
        }
        None => {
            (Link::to_scene(&state.session.scene_as_shown(state.mode())), "this scene and its view")
        }
    };
    let Some(link) = link else {
        return "This scene is too large for a link. Save it, and send the file.".to_owned();
    };
    let address = platform::address();
    ctx.copy_text(format!("{address}#{}", link.to_fragment()));
    let caveat = if address.starts_with("file:") {
        ". It leads to a file on this computer: for others, put the page on a site first."
    } else {
        ""
    };
    format!("Copied a link to {what}{caveat}")
}

/// Opens the page of the course that is called `id`, or says that there is none.
pub(super) fn open_lesson(state: &mut WindowState, id: &str, ctx: &Context) -> Option<Notice> {
    let Some(index) = pages().position(|(_, page)| page.id == id) else {
        return Some(
            "The link leads to a lesson that this version of hitlab does not have".to_owned(),
        );
    };
    state.switch_to(Mode::Learn, ctx);
    state.open_page(index, ctx);
    None
}

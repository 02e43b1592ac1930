//! Making a link to what is on show, following one to a lesson, and keeping the page's address true.

use egui::Context;

use super::screen::Screen;
use super::state::WindowState;
use super::{App, platform};
use crate::editor::Notice;
use crate::format::Link;
use crate::teach::Course;

/// Puts a link to `screen` on the clipboard, and returns a notice that says how that went.
pub(super) fn copy(screen: &dyn Screen, ctx: &Context) -> Notice {
    let Some(link) = screen.link() else {
        return "This scene is too large for a link. Save it, and send the file.".to_owned();
    };
    let what = match link {
        Link::Lesson(_) | Link::ClassScene(_) => "this page of the course",
        _ => "this scene and its view",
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

impl App {
    /// Follows a link that has brought the user here, once no question is waiting for its answer.
    pub(super) fn follow_any_link(&mut self, ctx: &Context) {
        if self.files.is_asking() || self.state.figure.is_some() {
            return;
        }
        match self.address.take_link() {
            Some(Link::Scene(packed) | Link::Figure { packed, .. }) => {
                self.with_files(ctx, |files| files.open_link(packed))
            }
            Some(Link::Lesson(id)) => self.notices.show(open_lesson(&mut self.state, &id, ctx)),
            Some(Link::ClassScene(number)) => {
                let course = self.state.home_course();
                if course.is_built_in() || number.get() > course.lessons.len() {
                    self.notices.show(Some(format!("This page has no scene {number}")));
                } else {
                    self.state.open_page_of(course, number.get() - 1, false, ctx);
                }
            }
            Some(Link::Sandbox) => self.state.show_sandbox(),
            None => {}
        }
        if !self.files.is_asking() {
            self.address.follow(self.state.screen());
        }
    }
}

/// Opens the page that is called `id`, in any class or else in the built-in course, or says that there is none.
fn open_lesson(state: &mut WindowState, id: &str, ctx: &Context) -> Option<Notice> {
    for course in [state.home_course(), Course::built_in()] {
        if let Some(index) = course.position_of(id) {
            state.open_page_of(course, index, false, ctx);
            return None;
        }
    }
    Some("The link leads to a lesson that this version of hitlab does not have".to_owned())
}

/// The page's address. A link can be a megabyte, so it is set only when it changes.
#[derive(Default)]
pub(super) struct Address {
    link: Option<Link>,
    /// Whether the browser is known to show `link`.
    is_set: bool,
}

impl Address {
    /// Takes the link that the user has just followed, if there is one.
    fn take_link(&mut self) -> Option<Link> {
        let fragment = platform::take_fragment()?;
        // Have the address set again, since the link may be cancelled or damaged.
        self.is_set = false;
        Link::parse(&fragment)
    }

    /// Makes the address lead to `screen`.
    fn follow(&mut self, screen: &dyn Screen) {
        let link = screen.address();
        if !self.is_set || link != self.link {
            platform::note_fragment(&link.as_ref().map(Link::to_fragment).unwrap_or_default());
            *self = Self { link, is_set: true };
        }
    }
}

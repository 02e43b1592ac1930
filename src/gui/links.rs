//! Making a link to what is on show, following one to a lesson, and keeping the page's address true.

use egui::Context;

use super::platform;
use super::screen::Screen;
use super::state::WindowState;
use crate::editor::Notice;
use crate::format::Link;
use crate::teach::pages;

/// Puts a link to `screen` on the clipboard, and returns a notice that says how that went.
pub(super) fn copy(screen: &dyn Screen, ctx: &Context) -> Notice {
    let Some(link) = screen.link() else {
        return "This scene is too large for a link. Save it, and send the file.".to_owned();
    };
    let what = match link {
        Link::Lesson(_) => "this page of the course",
        Link::Scene(_) | Link::ClassScene(_) => "this scene and its view",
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

    state.open_page(index, ctx);
    None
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
    pub fn take_link(&mut self) -> Option<Link> {
        let fragment = platform::take_fragment()?;
        // Have the address set again, since the link may be cancelled or damaged.
        self.is_set = false;
        Link::parse(&fragment)
    }

    /// Makes the address lead to `screen`.
    pub fn follow(&mut self, screen: &dyn Screen) {
        let link = screen.address();
        if !self.is_set || link != self.link {
            platform::note_fragment(&link.as_ref().map(Link::to_fragment).unwrap_or_default());
            *self = Self { link, is_set: true };
        }
    }
}

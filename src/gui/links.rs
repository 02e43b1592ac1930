//! Making a link to what is on show, following one to a lesson, and keeping the page's address true.

use std::num::NonZero;

use egui::Context;

use super::mode::Mode;
use super::platform;
use super::session::SessionId;
use super::source::Source;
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

/// What the page's address was last set for. A link can be a megabyte, so it is not set in every frame.
#[derive(Default)]
pub(super) struct Address(Option<Place>);

/// All that the address depends on.
#[derive(PartialEq)]
struct Place {
    session: SessionId,
    has_file: bool,
    lesson: Option<&'static str>,
}

impl Address {
    /// Takes the link that the user has just followed, if there is one.
    pub fn take_link(&mut self) -> Option<Link> {
        let fragment = platform::take_fragment()?;
        // The link may be cancelled or damaged, and the address must then be put back.
        self.0 = None;
        Link::parse(&fragment)
    }

    /// Makes the address lead to what is open.
    pub fn follow(&mut self, state: &WindowState) {
        let source = &state.session.source;
        let lesson = state.course().map(|course| course.page.page.id);
        let place =
            Some(Place { session: state.session.id, has_file: source.file().is_some(), lesson });
        if place == self.0 {
            return;
        }
        self.0 = place;
        let link = match (lesson, source) {
            (Some(id), _) => Some(Link::Lesson(id.to_owned())),
            (None, Source::Link(packed)) => Some(Link::Scene(packed.clone())),
            (None, _) => {
                let index = source.file().and_then(|file| file.index_in_class());
                index.map(|index| Link::ClassScene(NonZero::<usize>::MIN.saturating_add(index)))
            }
        };
        platform::note_fragment(&link.map(|link| link.to_fragment()).unwrap_or_default());
    }
}

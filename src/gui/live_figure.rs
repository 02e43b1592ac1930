//! A live figure in someone's lecture notes: the plot and perhaps the working, with a reset and no menus.

use egui::Context;

use super::input::Action;
use super::platform;
use super::sandbox::Sandbox;
use super::source::{LoadedScene, Source};
use super::state::WindowState;
use crate::editor::Notice;
use crate::figure::escaped;
use crate::format::Link;
use crate::scene::Scene;
use crate::text::printable;

/// What a figure starts from.
pub(super) struct LiveFigure {
    scene: Scene,
    pub shows_working: bool,
}

impl LiveFigure {
    /// The figure that the page's address leads to, if it leads to one that can be read.
    pub fn of_address() -> Option<Self> {
        let Link::Figure { packed, shows_working } = Link::parse(&platform::figure_fragment()?)?
        else {
            return None;
        };
        Some(Self { scene: Link::unpack_scene(&packed).ok()?, shows_working })
    }

    /// Whether a figure has `action`. It has only those that try things in the picture.
    pub fn has(action: Action) -> bool {
        use Action::{AllRows, Escape, Hold, Nudge, ResetFigure, Step, StepThrough, Undo};
        matches!(
            action,
            AllRows | Escape | Hold | Nudge(..) | ResetFigure | Step(_) | StepThrough(_) | Undo
        )
    }
}

impl WindowState {
    /// Puts the live figure as it starts, if the window is one.
    pub fn reset_figure(&mut self) {
        if let Some(figure) = &self.figure {
            self.sandbox = Sandbox::default();
            self.sandbox.open(LoadedScene::new(figure.scene.clone(), Source::Untitled));
            self.sandbox.set_presenting(true);
        }
    }
}

/// Puts on the clipboard the HTML for a figure of what `sandbox` shows, and returns a notice that says what to do with it.
pub(super) fn copy_html(sandbox: &Sandbox, shows_working: bool, ctx: &Context) -> Notice {
    // Leave out any questions, which a figure never asks, and whose answers would be there to read in its address.
    let shown = sandbox.session.scene_as_shown(sandbox.sandbox_mode());
    let Some(Link::Scene(packed)) = Link::to_scene(&shown.without_page()) else {
        return "This scene is too large for a live figure.".to_owned();
    };
    // Name the page by its file alone unless it is on a site, since a path on this computer is of no use to readers.
    let address = platform::address();
    let (page, advice) = match address.starts_with("http") {
        true => (address.as_str(), ""),
        false => ("hitlab.html", ", and put hitlab.html in the same folder"),
    };
    let source = format!("{page}#{}", Link::Figure { packed, shows_working }.to_fragment());
    let title = match sandbox.scene().title().trim() {
        "" => "A live figure of a hit test".to_owned(),
        title => printable(title),
    };
    let (width, height) = if shows_working { (860, 560) } else { (640, 440) };
    ctx.copy_text(format!(
        r#"<iframe src="{}" title="{}" width="{width}" height="{height}" loading="lazy" style="max-width: 100%; border: 1px solid #ccc"></iframe>"#,
        escaped(&source),
        escaped(&title)
    ));
    format!("Copied the figure. Paste it into the HTML of your notes{advice}.")
}

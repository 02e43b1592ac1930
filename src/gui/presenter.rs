//! The switches for giving a class: presenting, hiding the answers, and stepping through.

use egui::{Context, ViewportCommand};

use super::session::{Session, SessionId};
use super::stepper::Stepper;
use crate::teach::Algorithm;

/// Presenting enlarges the window as far as still leaves it this tall, so that the working fits.
const PRESENTING_HEIGHT: f32 = 700.0;

/// A teacher's switches, which can be combined with each other and with any mode.
#[derive(Default)]
pub(super) struct Presenter {
    pub hides_answers: bool,
    /// The step-through that is on, if one is.
    pub stepper: Option<Stepper>,
    presentation: Option<Presentation>,
}

/// The state of a presentation that is going on.
struct Presentation {
    /// The size of text to go back to afterwards.
    zoom_before: f32,
    /// The height of the window that the text was last enlarged for, in the system's logical pixels.
    fitted_height: f32,
    /// The session whose `page` is known. Finding a file's page reads its folder.
    session: Option<SessionId>,
    /// The scene's number among those that the page keys go through, and how many they are.
    page: Option<(usize, usize)>,
}

impl Presenter {
    /// Whether the window fills the screen, and is pared down for a projector.
    pub fn is_presenting(&self) -> bool {
        self.presentation.is_some()
    }

    /// The number of the scene that is presented, and how many there are, if it is one of several.
    pub fn page(&self) -> Option<(usize, usize)> {
        self.presentation.as_ref()?.page.filter(|&(_, count)| count > 1)
    }

    /// Fills the screen for a projector, or puts the window back.
    pub fn toggle_presenting(&mut self, ctx: &Context) {
        match self.presentation.take() {
            Some(presentation) => ctx.set_zoom_factor(presentation.zoom_before),
            None => {
                let zoom_before = ctx.zoom_factor();
                self.presentation = Some(Presentation {
                    zoom_before,
                    fitted_height: 0.0,
                    session: None,
                    page: None,
                });
            }
        }
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.is_presenting()));
    }

    /// Brings a presentation up to date with the window's height and the open `session`.
    pub fn catch_up(&mut self, session: &Session, ctx: &Context) {
        let Some(presentation) = &mut self.presentation else { return };
        // The window fills the screen only some frames after it is asked to.
        let height = ctx.content_rect().height() * ctx.zoom_factor();
        if (height - presentation.fitted_height).abs() > 8.0 {
            presentation.fitted_height = height;
            ctx.set_zoom_factor((height / PRESENTING_HEIGHT).max(presentation.zoom_before));
        }
        if presentation.session != Some(session.id) {
            (presentation.session, presentation.page) = (Some(session.id), session.source.page());
        }
    }

    /// Hides or shows the answers, and ends any step-through.
    pub fn toggle_answers(&mut self) {
        self.hides_answers = !self.hides_answers;
        self.stepper = None;
    }

    /// Whether a step-through of this algorithm is on.
    pub fn is_stepping_through(&self, algorithm: Algorithm) -> bool {
        self.stepper.is_some_and(|stepper| stepper.algorithm == algorithm)
    }
}

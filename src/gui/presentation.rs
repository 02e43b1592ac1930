//! Filling the screen for a projector, with everything enlarged.

use egui::{Context, ViewportCommand};

/// Presenting enlarges the window as far as still leaves it this tall, so that the working fits.
const PRESENTING_HEIGHT: f32 = 700.0;

/// A presentation that is going on.
pub(super) struct Presentation {
    /// The size of text to go back to afterwards.
    zoom_before: f32,
    /// The height of the window that the text was last enlarged for, in the system's logical pixels.
    fitted_height: f32,
}

impl Presentation {
    /// Asks the system to fill the screen.
    pub fn start(ctx: &Context) -> Self {
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
        Self { zoom_before: ctx.zoom_factor(), fitted_height: 0.0 }
    }

    /// Puts the window back as it was.
    pub fn end(self, ctx: &Context) {
        ctx.set_zoom_factor(self.zoom_before);
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(false));
    }

    /// Enlarges everything for the window's height, which changes some frames after the start.
    pub fn fit(&mut self, ctx: &Context) {
        let height = ctx.content_rect().height() * ctx.zoom_factor();
        if (height - self.fitted_height).abs() > 8.0 {
            self.fitted_height = height;
            ctx.set_zoom_factor((height / PRESENTING_HEIGHT).max(self.zoom_before));
        }
    }
}

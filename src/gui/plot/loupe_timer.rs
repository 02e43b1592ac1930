//! When the window's loupe is open. It waits before it opens or closes, so that crossing an edge does not make it flicker.

use egui::Context;

use crate::figure::{Canvas, Loupe, Picture};
use crate::geometry::Point;

const OPENING_SECONDS: f64 = 0.15;
const CLOSING_SECONDS: f64 = 0.6;

/// A [`Loupe`] that follows the need for it with a delay.
#[derive(Default)]
pub(super) struct LoupeTimer {
    loupe: Loupe,
    is_open: bool,
    /// The time at which it will open or close, if the need stays as it now is.
    change_at: Option<f64>,
}

impl LoupeTimer {
    /// Draws the loupe over `picture` if it is open, clear of any `pointer` on the screen.
    pub fn draw(
        &mut self,
        ctx: &Context,
        picture: &Picture<'_>,
        canvas: &mut Canvas,
        pointer: Option<Point>,
    ) {
        let now = ctx.input(|input| input.time);
        if Loupe::is_needed(picture, &canvas.viewport) == self.is_open {
            self.change_at = None;
        } else {
            let delay = if self.is_open { CLOSING_SECONDS } else { OPENING_SECONDS };
            let change_at = *self.change_at.get_or_insert(now + delay);
            if now < change_at {
                ctx.request_repaint_after_secs((change_at - now) as f32);
            } else {
                self.is_open = !self.is_open;
                self.change_at = None;
            }
        }
        if self.is_open {
            self.loupe.draw(picture, canvas, pointer);
        } else {
            self.loupe.close();
        }
    }
}

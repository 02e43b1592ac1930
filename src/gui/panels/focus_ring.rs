//! The ring round the control that has the keyboard's focus.

use egui::{Context, Painter, Stroke, StrokeKind, TextEdit};

use crate::figure::Ink;
use crate::gui::style::{colour_in, space, theme};

/// Paints the ring, unless the control is a text field, which shows its focus itself.
///
/// It stands outside the control, so that it shows on one that is filled or has no frame.
pub(super) fn paint(ctx: &Context) {
    let focused =
        ctx.memory(|memory| memory.focused()).filter(|&id| TextEdit::load_state(ctx, id).is_none());
    if let Some(control) = focused.and_then(|id| ctx.read_response(id)) {
        let painter =
            Painter::new(ctx.clone(), control.layer_id, control.interact_rect.expand(space::SMALL));
        let stroke = Stroke::new(2.0, colour_in(theme(ctx), Ink::Text.into()));
        painter.rect_stroke(control.rect.expand(1.5), space::MEDIUM, stroke, StrokeKind::Outside);
    }
}

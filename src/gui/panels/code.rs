//! Code to take away: the choice of language, the Copy button, and lines with some of them lit.

use std::ops::Range;

use egui::accesskit::Role;
use egui::{Align2, Button, FontId, Rect, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use lucide_icons::Icon;

use super::Controls;
use super::controls::{from_left, row_from_right};
use crate::figure::Ink;
use crate::gui::input::Request;
use crate::gui::style::{colour, icon, space, text_size};
use crate::phrases::phrase;
use crate::teach::Language;

/// How many ems wide a letter of the code's font is.
const LETTER_EMS: f32 = 0.61;

/// Code that would have to be smaller than this to fit runs off to the right instead.
const MIN_FONT_SIZE: f32 = 11.0;

/// Shows a button for each language, and one that copies the whole program in the chosen one.
pub(super) fn language_row(ui: &mut Ui, controls: &mut Controls<'_>) {
    let chosen = controls.state.settings.language;
    row_from_right(ui, |ui| {
        let face = (icon(Icon::Copy).size(text_size::BODY), phrase!("button.copy"));
        let copy = ui.add(Button::new(face)).accessible_name(phrase!("button.copy-code"));
        if copy.on_hover_text(phrase!("code.copy")).clicked() {
            ui.ctx().copy_text(chosen.program().to_owned());
            let (file, commands) = chosen.how_to_verify();
            let notice = phrase!("code.copied", file);
            controls.request(Request::Notify(format!("{notice}\n{commands}")));
        }
        from_left(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for language in Language::ALL {
                if ui
                    .add(
                        Button::selectable(language == chosen, language.name())
                            .stroke(Stroke::NONE),
                    )
                    .clicked()
                {
                    controls.request(Request::UseLanguage(language));
                }
            }
        });
    });
}

/// Shows `lines` as large as fits, up to this font `size`. It returns the rectangle of the `lit` ones.
pub(super) fn lines(ui: &mut Ui, lines: &[&str], lit: Range<usize>, size: f32) -> Option<Rect> {
    let letters = lines.iter().map(|line| line.len()).max().unwrap_or(0) + 1;
    let ems = LETTER_EMS * letters as f32;
    let font = FontId::monospace(size.min(ui.available_width() / ems).max(MIN_FONT_SIZE));
    let (line_height, width) =
        ((1.35 * font.size).round(), ui.available_width().max(ems * font.size - 1.0));
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, line_height * lines.len() as f32), Sense::hover());
    let marked =
        |(index, line)| format!("{} {line}\n", if lit.contains(&index) { '▶' } else { ' ' });
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Label,
            true,
            lines.iter().enumerate().map(marked).collect::<String>(),
        )
    });

    let top_of = |index: usize| rect.top() + line_height * index as f32;
    let lit_rect = (!lit.is_empty())
        .then(|| Rect::from_x_y_ranges(rect.x_range(), top_of(lit.start)..=top_of(lit.end)));
    if let Some(lit_rect) = lit_rect {
        ui.painter().rect_filled(lit_rect, space::SMALL, colour(ui, Ink::Lit));
        ui.painter().vline(
            lit_rect.left() + 1.0,
            lit_rect.y_range(),
            Stroke::new(2.0, colour(ui, Ink::Projection)),
        );
    }
    for (index, line) in lines.iter().enumerate() {
        let ink = if lit.is_empty() || lit.contains(&index) { Ink::Text } else { Ink::Faint };
        let start = pos2(rect.left() + space::SMALL, top_of(index) + line_height / 2.0);
        ui.painter().text(start, Align2::LEFT_CENTER, line, font.clone(), colour(ui, ink));
    }
    lit_rect
}

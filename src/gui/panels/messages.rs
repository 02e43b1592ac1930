//! The verdict and the notices, above the plot and beside it. A screen reader says each as it changes.

use egui::{Align2, Area, Id, Label, Order, Rect, RichText, Ui};

use super::Controls;
use super::controls::announce;
use crate::editor::ToolKind;
use crate::figure::{Ink, Picture, Prose};
use crate::gui::input::Action;
use crate::gui::notices::Notices;
use crate::gui::platform;
use crate::gui::screen::Screen;
use crate::gui::style::{card, colour, space};

/// Shows the picture's caption in the strip `ui`, or why there is none.
pub(super) fn show_verdict(ui: &mut Ui, controls: &mut Controls<'_>, picture: &Picture<'_>) {
    let (session, has_fingers) =
        (&controls.sandbox.session, ui.input(|input| input.has_touch_screen()));
    let faint = |text| Prose::words(Ink::Faint, text);
    let prose = match picture.caption() {
        _ if picture.scene.shapes().is_empty() => faint(match session.editor.tool() {
            ToolKind::Sketch(_) => "Drag to draw a shape",
            _ if has_fingers => "Tap with the pen to draw a shape",
            _ => "Click with the pen to draw a shape",
        }),
        Some(caption) => caption,
        None if session.is_working_put_off() && session.editor.is_dragging() => {
            faint("The working comes back when you let go")
        }
        None if session.is_working_put_off() => {
            faint("The working comes back when the path is finished")
        }
        None if picture.narrator().is_some() => match controls.sandbox.stepper() {
            Some(_) => faint("The answer comes at the last step"),
            None => return,
        },
        None if has_fingers => faint("Tap the plot to put P there"),
        None => faint("Move the pointer over the plot: it is P"),
    };
    let (room, width) = (ui.max_rect(), f64::from(ui.available_width()));
    let size = (width / 36.0).clamp(15.0, 22.0).round();
    // Set a sentence that is a little too long in smaller type, and wrap only one that is far too long.
    let least = 14.0_f64.max(0.75 * size);
    let mut block = prose.fitted(size, width);
    if prose.unwrapped(least).size.x > width {
        let sizes = [least, 13.0, 11.0].map(|size| prose.wrapped(size, width));
        block =
            sizes.into_iter().find(|block| block.size.y <= room.height().into()).unwrap_or(block);
    }
    ui.add_space(((room.height() - block.size.y as f32) / 2.0).round());
    announce(&controls.block(ui, &block));
}

/// Shows any notice and any warning at the bottom of `room`, and returns their rectangle.
pub(super) fn show_notices(
    ui: &Ui,
    controls: &mut Controls<'_>,
    notices: &Notices,
    room: Rect,
) -> Option<Rect> {
    let warning = controls.files.autosave_failure().map(|why| {
        format!("Save your work: it has no recovery copy, and would not survive a crash. {why}")
    });
    let progress = controls.sandbox.session.plot.hit_map_progress();
    let progress =
        progress.map(|done| format!("Working out the map: {:.0}% · M: stop", done * 100.0));
    let notice = notices.current().or(progress.as_deref());
    let in_doubt = download_question(&platform::downloads_in_doubt());
    if notice.is_none() && warning.is_none() && in_doubt.is_none() {
        return None;
    }

    let area = Area::new(Id::unique(("notice", notices.current(), &warning, &in_doubt)))
        .order(Order::Middle)
        .fade_in(false);
    let area = area.pivot(Align2::LEFT_BOTTOM).fixed_pos(room.left_bottom());
    let shown = area.show(ui.ctx(), |ui| {
        card(ui, space::MEDIUM).fill(colour(ui, Ink::Lit)).show(ui, |ui| {
            ui.set_width(room.width() - 2.0 * space::MEDIUM - 2.0);
            if let Some(warning) = &warning {
                announce(&ui.add(
                    Label::new(RichText::new(warning).color(ui.visuals().error_fg_color)).wrap(),
                ));
            }
            if let Some(notice) = notice {
                announce(&ui.add(Label::new(notice).wrap()));
            }
            if let Some(action) = notices.offer() {
                controls.primary_button(ui, action, &action.label());
            }
            if let Some(question) = &in_doubt {
                announce(&ui.add(Label::new(question).wrap()));
                controls.action_button(ui, Action::ConfirmDownload);
            }
        });
    });
    Some(shown.response.rect)
}

/// The question whether the downloads with these `names` have arrived, if there are any.
fn download_question(names: &[String]) -> Option<String> {
    let what = match names {
        [] => return None,
        [only] => only.clone(),
        [_, last] => format!("{last} and the save before it"),
        [earlier @ .., last] => format!("{last} and the {} saves before it", earlier.len()),
    };
    Some(format!("Did {what} arrive? Until you say so, File › Recover unsaved work has a copy."))
}

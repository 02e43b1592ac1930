//! The verdict and the notices, at the top of the plot. A screen reader says each as it changes.

use egui::accesskit::Live;
use egui::{
    Align2, Area, Id, Label, LayerId, Order, Rect, Response, RichText, Ui, UiBuilder, Vec2, vec2,
};

use super::Controls;
use crate::editor::ToolKind;
use crate::figure::{Ink, Picture, Prose};
use crate::gui::input::Action;
use crate::gui::notices::Notices;
use crate::gui::platform;
use crate::gui::style::{card, space};

const VERDICT_PADDING: Vec2 = vec2(space::LARGE, space::MEDIUM);

/// Shows the picture's caption at the top of `room`, or why there is none, and returns its rectangle.
pub(super) fn show_verdict(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    picture: &Picture<'_>,
    room: Rect,
) -> Option<Rect> {
    let faint = |text| Prose::words(Ink::Faint, text);
    let prose = match picture.caption() {
        _ if picture.scene().shapes().is_empty() => match controls.sandbox.session.editor.tool() {
            ToolKind::Sketch(_) => faint("Drag to draw a shape"),
            _ => faint("Click with the pen to draw a shape"),
        },
        Some(caption) => caption,
        None if controls.sandbox.session.is_working_put_off() => {
            faint("The working comes back when you let go")
        }
        None if picture.narrator().is_none() => faint("Move the pointer over the plot: it is P"),
        None => return None,
    };
    // Set a sentence that is a little too long in smaller type, and wrap only one that is far too long.
    let size = f64::from(room.width() / 46.0).clamp(16.0, 22.0).round();
    let width = f64::from(room.width() - 2.0 * VERDICT_PADDING.x);
    let is_far_too_long = prose.unwrapped(size).size.x * 0.85 > width;
    let block =
        if is_far_too_long { prose.wrapped(0.85 * size, width) } else { prose.fitted(size, width) };

    // Place the card by its known size, since an egui area would be one frame late when the text changes.
    let size =
        vec2(block.size.x as f32, block.size.y as f32 + space::SMALL) + 2.0 * VERDICT_PADDING;
    let rect = Align2::CENTER_TOP.anchor_size(room.center_top(), size);
    let layer = LayerId::new(Order::Middle, Id::unique("verdict"));
    let inside = rect.shrink2(VERDICT_PADDING + vec2(0.0, space::SMALL / 2.0));
    let mut ui = ui.new_child(UiBuilder::new().id_salt("verdict").layer_id(layer).max_rect(inside));
    ui.painter().add(card(&ui, 0.0).paint(rect));
    announce(&controls.block(&mut ui, &block));
    Some(rect)
}

/// Shows any notice and any warning at the top of `room`, and returns their rectangle.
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
    // Let the pointer through the notice, so that P can pass beneath it, unless it has a button.
    let area = Area::new(Id::unique(("notice", notices.current(), &warning, &in_doubt)))
        .order(Order::Middle)
        .fade_in(false);
    let area = area
        .interactable(notices.offer().is_some() || in_doubt.is_some())
        .pivot(Align2::CENTER_TOP)
        .fixed_pos(room.center_top());
    let shown = area.show(ui.ctx(), |ui| {
        ui.set_max_width(room.width());
        card(ui, space::MEDIUM).show(ui, |ui| {
            if let Some(warning) = &warning {
                announce(&ui.add(
                    Label::new(RichText::new(warning).color(ui.visuals().error_fg_color)).wrap(),
                ));
            }
            if let Some(notice) = notice {
                announce(&ui.add(Label::new(notice).wrap()));
            }
            if let Some(action) = notices.offer() {
                controls.primary_button(ui, action, action.label());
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

/// Makes a widget a live region, which a screen reader says whenever its text changes.
fn announce(widget: &Response) {
    widget.ctx.accesskit_node_builder(widget.id, |node| node.set_live(Live::Polite));
}

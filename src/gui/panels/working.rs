//! The working, as formulas with live numbers.

use egui::text::LayoutJob;
use egui::{FontId, TextFormat, Ui};
use lucide_icons::Icon;

use super::Controls;
use super::controls::{heading_row, row_from_right};
use crate::figure::{Face, Ink, Picture, Section, Topic};
use crate::gui::input::Action;
use crate::gui::style::{colour, space, text_family, text_size};
use crate::teach::Algorithm;

/// How many ems the usual working is wide, and tall.
const WORKING_EMS: [f32; 2] = [21.0, 27.0];
/// The height in the side panel that is not rows of working.
const OTHER_HEIGHT: f32 = 150.0;

/// The font size at which the usual working fills the side panel `ui`.
pub(super) fn font_size(ui: &Ui) -> f64 {
    let [wide, tall] = WORKING_EMS;
    let size = (ui.available_width() / wide).min((ui.available_height() - OTHER_HEIGHT) / tall);
    f64::from(size.clamp(text_size::BODY, text_size::TITLE).floor())
}

/// Shows the working that goes with `picture`, or a line that says why there is none.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>, picture: &Picture<'_>, size: f64) {
    let sections = picture.sections();
    if sections.is_empty() {
        ui.add_space(space::MEDIUM);
        ui.weak(if picture.is_question() {
            "The working is hidden. Press A, or switch off Hide answers."
        } else if picture.scene().shapes().is_empty() {
            "The working appears here, once there is a shape."
        } else if controls.sandbox.session.is_working_put_off() {
            "The working appears here, once you let go."
        } else if picture.narrator().is_none() {
            "The working appears here, while the pointer is over the plot."
        } else {
            "Switch on Projection or Red points to see their working."
        });
    }
    for (index, section) in sections.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        heading(ui, controls, section, size);
        rows(ui, controls, section, size);
    }
}

/// Shows the heading of `section`, with the icons for more rows and for its step-through.
fn heading(ui: &mut Ui, controls: &mut Controls<'_>, section: &Section, size: f64) {
    row_from_right(ui, |ui| {
        let algorithm = match section.topic {
            Topic::Projection => Some(Algorithm::Projection),
            Topic::RedPoints => Some(Algorithm::RedPoints),
            Topic::Region(_) | Topic::Pitfall(_) => None,
        };
        if let Some(algorithm) = algorithm {
            controls.icon_button(ui, Action::StepThrough(algorithm), Icon::StepForward);
            controls.icon_button(ui, Action::AllRows, Icon::ListCollapse);
        }
        title(ui, section, size);
    });
}

/// Shows the title of `section`, and as much of its subject as there is room for.
pub(super) fn title(ui: &mut Ui, section: &Section, size: f64) {
    let (title, subject) = section.title();
    let mut job = LayoutJob::default();
    for (text, face, size, ink, gap) in [
        (title, Face::Bold, size as f32, Ink::Text, 0.0),
        (&subject, Face::Regular, (0.85 * size as f32).round(), Ink::Faint, space::MEDIUM),
    ] {
        job.append(
            text,
            gap,
            TextFormat::simple(FontId::new(size, text_family(face)), colour(ui, ink)),
        );
    }
    let label = heading_row(ui, job);
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_value(section.heading()));
}

/// Shows the rows of `section`, with no gaps between them.
pub(super) fn rows(ui: &mut Ui, controls: &mut Controls<'_>, section: &Section, size: f64) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for row in &section.rows {
            controls.row(ui, row, size);
        }
    });
}

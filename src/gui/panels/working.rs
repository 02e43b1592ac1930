//! The working, as formulas with live numbers.

use egui::text::LayoutJob;
use egui::{FontId, TextFormat, Ui};
use lucide_icons::Icon;

use super::Controls;
use super::controls::{heading_row, row_from_right};
use crate::figure::{Face, Ink, Picture, Row, RowForm, Section, Topic};
use crate::gui::input::Action;
use crate::gui::style::{colour, space, text_family, text_size};
use crate::scene::Algorithm;

/// How many ems the usual row is wide, and how many the usual step-through is tall.
const ROW_EMS: f32 = 20.0;
const STEP_EMS: f32 = 27.0;
/// The height in the side panel that is not a step-through's rows.
const OTHER_HEIGHT: f32 = 150.0;
/// The height of a section's heading, with the line above it.
const HEADING_HEIGHT: f32 = 46.0;
/// How many listed rows are allowed for, so that the type keeps its size as red points come and go.
const USUAL_LISTED: usize = 5;
/// The font sizes of the working, least and most: at a desk, where it can scroll, and in a hall, where it must fit.
const DESK_SIZES: [f32; 2] = [14.0, text_size::TITLE];
const HALL_SIZES: [f32; 2] = [10.0, 26.0];

/// The font size at which a step-through or a page of the course fills the side panel `ui`.
pub(super) fn font_size(ui: &Ui) -> f64 {
    let size =
        (ui.available_width() / ROW_EMS).min((ui.available_height() - OTHER_HEIGHT) / STEP_EMS);
    f64::from(size.clamp(text_size::BODY, text_size::TITLE).floor())
}

/// The largest font size at which `sections` fit in this `width` and `height`.
///
/// A desk allows for the usual red points and scrolls for more. In a hall, the type shrinks to show them all.
fn fitting_size(sections: &[Section], width: f32, height: f32, is_hall: bool) -> f64 {
    let mut ems = 0.0;
    for section in sections {
        let is_listed = |row: &&Row| matches!(row.form, RowForm::Listed { .. });
        let (listed, others): (Vec<_>, Vec<_>) = section.rows.iter().partition(is_listed);
        let usual = if section.topic == Topic::RedPoints { USUAL_LISTED } else { 0 };
        let count = if is_hall { listed.len().max(usual) } else { usual };
        ems += others.into_iter().map(Row::ems).sum::<f64>() + count as f64 * Row::LISTED_EMS;
    }
    let [least, most] = if is_hall { HALL_SIZES } else { DESK_SIZES };
    let size = (height - HEADING_HEIGHT * sections.len() as f32) / ems as f32;
    f64::from(size.min(width / ROW_EMS).clamp(least, most).floor())
}

/// Shows the working that goes with `picture`, as large as fits in `height`, or a line that says why there is none.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>, picture: &Picture<'_>, height: f32) {
    let mut sections = picture.sections();
    // Leave the room to the tests in Test mode, unless every row is asked for.
    if controls.shows_test_controls() && !controls.sandbox.shows_all_rows {
        sections = sections.into_iter().map(Section::without_figure).collect();
    }
    let size =
        fitting_size(&sections, ui.available_width(), height, controls.state.is_presenting());
    if sections.is_empty() {
        ui.add_space(space::MEDIUM);
        ui.weak(if picture.is_question() {
            "The working is hidden. Press A, or switch off Hide answers."
        } else if picture.scene.shapes().is_empty() {
            "The working appears here, once there is a shape."
        } else if controls.sandbox.session.is_working_put_off() {
            "The working appears here, once the shape is done."
        } else if picture.narrator().is_none() {
            "The working appears here, once P is on the plot."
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
        (&title, Face::Bold, size as f32, Ink::Text, 0.0),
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
        let mut figure = None;
        for row in &section.rows {
            match row.form {
                RowForm::Figure(edge) => figure = Some(controls.figure(ui, row, edge, size)),
                _ => _ = controls.row(ui, row, size),
            }
        }
        // Paint the figure last, so that it lights with whichever row is pointed at.
        if let Some((painter, mut drawing)) = figure {
            if let Some(term) = controls.lit {
                drawing.light(term);
            }
            drawing.marks.iter().for_each(|mark| painter.paint(mark));
        }
    });
}

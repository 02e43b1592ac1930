//! The list of probes, and the fields of the selected one.

use egui::text::LayoutJob;
use egui::{Button, ComboBox, Grid, Response, TextFormat, TextStyle, Ui};

use super::Controls;
use super::controls::{from_left, list, row_from_right};
use crate::editor::{Command, ProbeChange, Selection};
use crate::figure::{Ink, TestStatus, describe_answer, describe_outcome};
use crate::geometry::Case;
use crate::gui::action::Action;
use crate::gui::fields;
use crate::gui::request::Request;
use crate::gui::style::{bold, colour};
use crate::pitfall::run_probe;
use crate::scene::{Answer, Probe};
use crate::text::{format_roundtrip, parse_radius, printable};

/// Shows a row for each probe, and the fields of the selected one.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>) {
    let (probes, selected) = (controls.scene().probes(), controls.selection().probe());
    let statuses = &controls.state.session.test_statuses().probes;
    let shows_answers = controls.policy.shows_answers;
    row_from_right(ui, |ui| {
        from_left(ui, |ui| {
            ui.label(bold("Probes"));
            if shows_answers && !probes.is_empty() {
                ui.weak(summary(statuses, controls.policy.options.pitfall.is_some()));
            }
        })
    });
    if probes.is_empty() {
        ui.weak("A probe is a click that is saved with its answer, as a test. Press T, and click to drop one.");
        return;
    }
    let clicked = list(ui, "probes", probes.len(), |ui, index| {
        let is_selected = selected == Some(index);
        if shows_answers {
            row_with_status(ui, index, &probes[index], statuses[index], is_selected)
        } else {
            ui.add(Button::selectable(is_selected, format!("Probe {index}")))
        }
    });
    if let Some(index) = clicked {
        let is_let_go = selected == Some(index) && controls.state.p() == Some(probes[index].at);
        controls.request(Request::Select(if is_let_go {
            Selection::default()
        } else {
            Selection::of_probe(index)
        }));
    }
    if shows_answers && statuses.contains(&TestStatus::Fails) {
        controls.action_button(ui, Action::AcceptAll);
    }
    if let Some(index) = selected {
        probe_inspector(ui, controls, index);
    }
}

/// The line over the list, such as "2 of 5 fail".
fn summary(statuses: &[TestStatus], has_pitfall: bool) -> String {
    let count = |wanted: TestStatus| statuses.iter().filter(|&&status| status == wanted).count();
    let (all, failing) = (statuses.len(), count(TestStatus::Fails));
    if failing > 0 {
        format!("{failing} of {all} fail")
    } else if has_pitfall {
        format!("{} of {all} catch it", count(TestStatus::CatchesPitfall))
    } else {
        format!("{all} of {all} pass")
    }
}

/// Adds the row for one probe: how it stands, and what it expects.
fn row_with_status(
    ui: &mut Ui,
    index: usize,
    probe: &Probe,
    status: TestStatus,
    is_selected: bool,
) -> Response {
    let font = TextStyle::Button.resolve(ui.style());
    let wants = if status == TestStatus::Passes { "" } else { "wants " };
    let mut row = LayoutJob::default();
    for (text, ink) in [
        (format!("#{index} {}: ", status.word()), status.ink()),
        (format!("{wants}{}", describe_answer(&probe.expect, None)), Ink::Faint),
    ] {
        row.append(&text, 0.0, TextFormat::simple(font.clone(), colour(ui, ink)));
    }
    let row = ui.add(Button::selectable(is_selected, row).truncate());
    let row = row.accessible_name(format!("Probe {index} {}", status.word()));
    if probe.note.is_empty() { row } else { row.on_hover_text(&probe.note) }
}

/// Shows whether the probe with this index passes, and a field for each thing in it.
fn probe_inspector(ui: &mut Ui, controls: &mut Controls<'_>, index: usize) {
    if !controls.policy.shows_answers {
        ui.weak(format!("Probe {index}: its answer is hidden."));
        return;
    }
    let probe = &controls.scene().probes()[index];
    let outcome = run_probe(controls.scene(), probe, None);
    if outcome.passes(probe) {
        let with =
            if controls.state.session.options.pitfall.is_some() { " the right test" } else { "" };
        ui.label(bold(format!("Probe {index} passes{with}")));
    } else {
        let text = format!("Probe {index} fails: found {}", describe_outcome(probe, &outcome));
        ui.colored_label(colour(ui, Ink::Fail), text);
    }

    let change = |change| Command::ChangeProbe(index, change);
    controls.edit_from_field(fields::labelled_point(ui, "At", probe.at), |at| {
        change(ProbeChange::At(at))
    });
    let width = ui.available_width() - 60.0;
    Grid::new("probe").show(ui, |ui| {
        ui.label("Radius");
        let shown = format_roundtrip(probe.radius);
        let typed = fields::number(ui, "Probe radius", &shown, width, parse_radius);
        controls.edit_from_field(typed, |radius| change(ProbeChange::Radius(radius)));
        ui.end_row();
        if let Some(expectation) = expectation_rows(ui, controls, probe, width) {
            controls.edit(change(expectation));
        }
    });
    if let Some(note) = fields::note(ui, "Probe note", &probe.note, 74.0) {
        controls.edit(change(ProbeChange::Note(note)));
    }
    ui.horizontal(|ui| {
        let accept = ui.add_enabled(!outcome.passes(probe), Button::new("Accept"));
        if accept.on_hover_text("Expect what is found now").clicked() {
            controls.edit(Command::AcceptProbes(vec![index]));
        }
        controls.action_button(ui, Action::Delete);
    });
}

/// Shows the rows for the expected answer and its case, and returns a change to either.
fn expectation_rows(
    ui: &mut Ui,
    controls: &Controls<'_>,
    probe: &Probe,
    width: f32,
) -> Option<ProbeChange> {
    let scene = controls.scene();
    let shapes = scene.shapes().iter().map(|shape| shape.name().to_owned());
    let hits = shapes.flat_map(|shape| [Answer::Inside(shape.clone()), Answer::Outline(shape)]);
    let answers = [Answer::Miss].into_iter().chain(hits);
    let expect =
        drop_down_row(ui, "Expect", width, &probe.expect, answers, |it| describe_answer(it, None));

    let mut cases = vec![None];
    if probe.expect != Answer::Miss {
        cases.extend(Case::ALL.map(Some));
    }
    let case = drop_down_row(ui, "Case", width, &probe.case, cases.into_iter(), |case| {
        case.map_or("any", Case::name).to_owned()
    });

    if expect == probe.expect && case == probe.case {
        return None;
    }
    let case = if expect == Answer::Miss { None } else { case };
    Some(ProbeChange::Expectation(expect, case))
}

/// Shows a row of the grid with a drop-down list, and returns what is chosen in it.
fn drop_down_row<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    current: &T,
    options: impl Iterator<Item = T>,
    text: impl Fn(&T) -> String,
) -> T {
    let mut chosen = current.clone();
    ui.label(name);
    ui.scope(|ui| {
        ui.set_max_width(width);
        let list = ComboBox::from_id_salt(name)
            .width(width)
            .truncate()
            .selected_text(printable(&text(current)));
        let shown = list.show_ui(ui, |ui| {
            for option in options {
                let label = text(&option);
                ui.selectable_value(&mut chosen, option, label);
            }
        });
        shown.response.accessible_name(name);
    });
    ui.end_row();
    chosen
}

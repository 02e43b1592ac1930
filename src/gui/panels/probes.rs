//! The list of probes, and the fields of the selected one.

use egui::{ComboBox, Grid, Ui};

use super::controls::list;
use super::{Controls, selection_tests, test_list};
use crate::editor::{Command, ProbeChange, Selection};
use crate::figure::{TestStatus, describe_answer, describe_outcome};
use crate::geometry::Case;
use crate::gui::fields;
use crate::gui::input::{Action, Request};
use crate::gui::screen::Screen;
use crate::pitfall::run_probe;
use crate::scene::{Answer, Probe, TestId};
use crate::text::{format_roundtrip, parse_radius, printable};

/// Shows a row for each probe, and the fields of the selected one.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>) {
    let (probes, selected) = (controls.scene().probes(), controls.selection().probe());
    let statuses = controls.sandbox.session.test_statuses();
    // Hide an empty list of probes while regions are being tested, since it would push their working out of sight.
    if probes.is_empty() && selection_tests::is_shown(controls) {
        return;
    }
    test_list::heading(ui, controls, "Probes", &statuses.probes);
    if probes.is_empty() {
        ui.weak("A probe is a click that is saved with its answer, as a test. Press T, and click to drop one.");
        return;
    }
    // List those that fail first, unless that would give a class the answers.
    let mut order: Vec<usize> = (0..probes.len()).collect();
    if controls.sandbox.shows_answers() {
        order.sort_by_key(|&index| statuses.probes[index] != TestStatus::Fails);
    }
    let clicked = list(ui, "probes", probes.len(), |ui, row| {
        let index = order[row];
        let Probe { expect, note, .. } = &probes[index];
        test_list::row(ui, controls, TestId::Probe(index), &describe_answer(expect, None), note)
    });
    if let Some(index) = clicked.map(|row| order[row]) {
        let is_let_go = selected == Some(index) && controls.sandbox.p() == Some(probes[index].at);
        controls.request(Request::Select(if is_let_go {
            Selection::default()
        } else {
            Selection::of_probe(index)
        }));
    }
    if controls.sandbox.shows_answers() && statuses.probes.contains(&TestStatus::Fails) {
        controls.action_button(ui, Action::AcceptAll);
    }
    if let Some(index) = selected {
        probe_inspector(ui, controls, index);
    }
}

/// Shows whether the probe with this index passes, and a field for each thing in it.
fn probe_inspector(ui: &mut Ui, controls: &mut Controls<'_>, index: usize) {
    if !controls.sandbox.shows_answers() {
        ui.weak(format!("Probe {index}: its answer is hidden."));
        return;
    }
    let probe = &controls.scene().probes()[index];
    let outcome = run_probe(controls.scene(), probe, None);
    let fails = !outcome.passes(probe);
    let wrongly_found = fails.then(|| describe_outcome(probe, &outcome));
    test_list::verdict(ui, controls, &format!("Probe {index}"), wrongly_found);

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
    test_list::buttons(ui, controls, TestId::Probe(index), fails);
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
    let hits = shapes.flat_map(|shape| {
        [Answer::Shape(shape.clone()), Answer::Inside(shape.clone()), Answer::Outline(shape)]
    });
    let answers = [Answer::Miss].into_iter().chain(hits);
    let expect = drop_down_row(ui, "Expect", width, &probe.expect, answers, |answer| {
        describe_answer(answer, None)
    });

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

//! The list of selection tests, and the fields of the selected one.

use egui::Ui;

use super::controls::list;
use super::{Controls, test_list};
use crate::editor::{Command, Selection, SelectionTestChange, ToolKind};
use crate::figure::{TestStatus, describe_names};
use crate::gui::fields;
use crate::gui::input::{Action, Request};
use crate::scene::TestId;
use crate::text::printable;

/// The most shapes that get a box to tick.
const MAX_TICK_BOXES: usize = 12;

/// Whether the list is on show. It is not until there is a test, or a tool in hand that could make one.
pub(super) fn is_shown(controls: &Controls<'_>) -> bool {
    has_region_tool(controls) || !controls.scene().selection_tests().is_empty()
}

fn has_region_tool(controls: &Controls<'_>) -> bool {
    matches!(controls.sandbox.session.editor.tool(), ToolKind::Region(_))
}

/// Shows a row for each selection test, and the fields of the selected one.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>) {
    let (tests, selected) = (controls.scene().selection_tests(), controls.selection().test());
    if !is_shown(controls) {
        return;
    }
    let statuses = controls.sandbox.session.test_statuses();
    test_list::heading(ui, controls, "Selection tests", &statuses.selections);
    let clicked = list(ui, "selection tests", tests.len(), |ui, index| {
        let test = &tests[index];
        let expected = format!("{} {}", describe_names(&test.expect), test.relation());
        test_list::row(ui, controls, TestId::Selection(index), &expected, &test.note)
    });
    if let Some(test) = clicked.map(TestId::Selection) {
        let is_let_go = selected == Some(test);
        controls.request(Request::Select(if is_let_go {
            Selection::default()
        } else {
            Selection::of_test(test)
        }));
    }
    // Show Accept all here only if no probe fails, since the one button under the first list accepts both kinds.
    let has_failure = |statuses: &[TestStatus]| statuses.contains(&TestStatus::Fails);
    if controls.sandbox.shows_answers()
        && has_failure(&statuses.selections)
        && !has_failure(&statuses.probes)
    {
        controls.action_button(ui, Action::AcceptAll);
    }
    match selected {
        Some(TestId::Selection(index)) if controls.sandbox.shows_answers() => {
            inspector(ui, controls, index)
        }
        _ if has_region_tool(controls) => controls.action_button(ui, Action::KeepRegion),
        _ => {}
    }
}

/// Shows whether the test with this index passes, the shapes that it expects, and its note.
fn inspector(ui: &mut Ui, controls: &mut Controls<'_>, index: usize) {
    let (scene, change) = (controls.scene(), |change| Command::ChangeSelectionTest(index, change));
    let test = &scene.selection_tests()[index];
    let found = test.run(scene);
    let fails = found != test.expect;
    test_list::verdict(
        ui,
        controls,
        &format!("Selection {index}"),
        fails.then(|| describe_names(&found)),
    );

    // Offer every shape of a small scene, but in a large one only those that are in question.
    let mut names: Vec<&str> = if scene.shapes().len() <= MAX_TICK_BOXES {
        scene.shapes().iter().map(|shape| shape.name()).collect()
    } else {
        found.symmetric_difference(&test.expect).map(String::as_str).collect()
    };
    for name in test.expect.union(&found).take(MAX_TICK_BOXES) {
        if !names.contains(&name.as_str()) {
            names.push(name);
        }
    }
    names.truncate(2 * MAX_TICK_BOXES);
    ui.horizontal_wrapped(|ui| {
        ui.label("Expect");
        for name in names {
            if ui.checkbox(&mut test.expect.contains(name), printable(name)).clicked() {
                controls.edit(change(SelectionTestChange::ToggleExpected(name.to_owned())));
            }
        }
    });
    if let Some(note) = fields::note(ui, "Selection note", &test.note, 74.0) {
        controls.edit(change(SelectionTestChange::Note(note)));
    }
    test_list::buttons(ui, controls, TestId::Selection(index), fails);
}

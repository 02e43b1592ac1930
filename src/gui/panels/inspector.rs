//! The inspector: what is selected, and the ways to change it.

use egui::{Label, Ui};

use super::Controls;
use crate::editor::{Command, Item, Selection};
use crate::graph::{Fill, Part};
use crate::gui::action::Action;
use crate::gui::fields;
use crate::gui::style::bold;
use crate::scene::{ShapeId, VertexId};
use crate::text::{format_count, quoted};

/// Shows the fields and buttons that suit the selection.
pub(super) fn inspector(ui: &mut Ui, controls: &mut Controls<'_>) {
    use Action::{Delete, Duplicate, Lower, Raise, ReverseEdges, ReverseRings};
    let selection = controls.selection();
    if !selection.has_items() {
        ui.weak("Select something to edit it.");
        return;
    }
    let actions: &[Action] = match selection.single_item() {
        Some(Item { shape, part: Some(part) }) => {
            part_fields(ui, controls, shape, part);
            match part {
                Part::Edge(_) => &[ReverseRings, ReverseEdges, Delete],
                Part::Vertex(_) => &[ReverseRings, Delete],
            }
        }
        single => {
            match single {
                Some(item) => name_field(ui, controls, item.shape),
                None => _ = ui.label(bold(selection_summary(selection))),
            }
            ui.horizontal_wrapped(|ui| fill_choice(ui, controls));
            &[Raise, Lower, Duplicate, ReverseRings, Delete]
        }
    };
    ui.horizontal_wrapped(|ui| {
        for &action in actions {
            controls.action_button(ui, action);
        }
    });
}

/// The selection counted by kind, such as "Selection: 2 shapes, 1 vertex".
fn selection_summary(selection: &Selection) -> String {
    let (mut shapes, mut edges, mut vertices) = (0, 0, 0);
    for item in selection.items() {
        match item.part {
            None => shapes += 1,
            Some(Part::Edge(_)) => edges += 1,
            Some(Part::Vertex(_)) => vertices += 1,
        }
    }
    let mut counts = Vec::new();
    for (count, one, many) in
        [(shapes, "shape", "shapes"), (edges, "edge", "edges"), (vertices, "vertex", "vertices")]
    {
        if count > 0 {
            counts.push(format!("{} {}", format_count(count), if count == 1 { one } else { many }));
        }
    }
    format!("Selection: {}", counts.join(", "))
}

/// Shows fields for the coordinates of a vertex, or of both ends of an edge.
fn part_fields(ui: &mut Ui, controls: &mut Controls<'_>, id: ShapeId, part: Part) {
    let shape = controls.scene().shape(id);
    let heading = bold(format!("{part} of {}", quoted(shape.name())));
    ui.add(Label::new(heading).truncate());
    let [v1, v2] = shape.graph().ends(part);
    let ends: &[_] = match part {
        Part::Edge(_) => &[("v₁", v1), ("v₂", v2)],
        Part::Vertex(_) => &[("At", v1)],
    };
    for &(name, vertex) in ends {
        let typed = fields::labelled_point(ui, name, shape.vertices()[vertex]);
        controls
            .edit_from_field(typed, |to| Command::PlaceVertex(VertexId { shape: id, vertex }, to));
    }
}

/// Shows a field for the shape's name.
fn name_field(ui: &mut Ui, controls: &mut Controls<'_>, id: ShapeId) {
    ui.horizontal(|ui| {
        ui.label("Name");
        let name = controls.scene().shape(id).name();
        if let Some(typed) = fields::line(ui, "Shape name", name, f32::INFINITY) {
            controls.edit(Command::Rename(id, typed));
        }
    });
}

/// Shows a radio button for each fill rule. One is on if all of the selected shapes have it.
fn fill_choice(ui: &mut Ui, controls: &mut Controls<'_>) {
    let selected = controls.selection().shapes();
    for fill in Fill::ALL {
        let is_chosen = selected.iter().all(|&id| controls.scene().shape(id).fill() == fill);
        if ui.radio(is_chosen, fill.name()).on_hover_text(fill_meaning(fill)).clicked() {
            controls.edit(Command::SetFill(fill));
        }
    }
}

/// The tooltip of a fill rule.
fn fill_meaning(fill: Fill) -> &'static str {
    match fill {
        Fill::EvenOdd => {
            "Inside is between the first red point and the second, the third and the fourth, and \
             so on."
        }
        Fill::NonZero => {
            "Each red point counts +1 or −1, by the way its ring runs. Inside is where the sum is \
             not 0."
        }
        Fill::Hollow => "There is no inside: the shape is picked by distance alone.",
    }
}

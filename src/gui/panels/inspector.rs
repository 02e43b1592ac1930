//! The inspector: what is selected, and the ways to change it.

use egui::{Grid, Label, Ui};

use super::Controls;
use super::controls::has_changed;
use crate::editor::{Command, Item, Selection, Transform};
use crate::geometry::Vector;
use crate::graph::{Fill, Part};
use crate::gui::fields;
use crate::gui::input::Action;
use crate::gui::style::bold;
use crate::scene::{ShapeId, VertexId};
use crate::text::{format_count, format_roundtrip, parse_number, parse_radius, quoted};

/// The width of a field for one short number.
const NUMBER_WIDTH: f32 = 72.0;
/// The most selected items that are looked through, to see if they are one vertex and its edges.
const MAX_ITEMS_AT_A_CORNER: usize = 64;

/// Shows the fields and buttons that suit the selection.
pub(super) fn inspector(ui: &mut Ui, controls: &mut Controls<'_>) {
    use Action::{Delete, Duplicate, Lower, Raise, ReverseEdges, ReverseRings};
    let selection = controls.selection();
    if !selection.has_items() {
        ui.weak("Select something to edit it.");
        return;
    }
    // Treat a vertex that is selected with its edges as just the vertex, since a box round it takes those too.
    let corner = || selection.without_trailing_edges(controls.scene()).single_item();
    let is_few = selection.items().len() <= MAX_ITEMS_AT_A_CORNER;
    let actions: &[Action] = match is_few.then(corner).flatten() {
        Some(Item { shape, part: Some(part) }) => {
            part_fields(ui, controls, shape, part);
            Grid::new("part").show(ui, |ui| width_row(ui, controls));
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
            Grid::new("shape numbers").show(ui, |ui| {
                width_row(ui, controls);
                transform_rows(ui, controls);
            });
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

/// Shows a row of a grid for the width of the selected shapes. It is blank if they differ.
fn width_row(ui: &mut Ui, controls: &mut Controls<'_>) {
    let selected = controls.selection().shapes();
    let mut widths = selected.iter().map(|&id| controls.scene().shape(id).width());
    let common = widths.next().filter(|&first| widths.all(|width| width == first));
    let shown = common.map(format_roundtrip).unwrap_or_default();
    let typed = number_row(ui, "Width", &shown, "units", parse_radius);
    controls.edit_from_field(typed, Command::SetWidth);
}

/// Shows the rows of a grid that rotate and scale the selection about its middle.
fn transform_rows(ui: &mut Ui, controls: &mut Controls<'_>) {
    // Start the fields afresh when something such as a save ends their step, or the next digit would act on top of it.
    let base = controls.sandbox.session.editor.document().history().last_finished_step();
    if has_changed(ui, "transform base", base) {
        fields::forget_draft(ui, "Rotate by");
        fields::forget_draft(ui, "Scale to");
    }
    let units_per_px = controls.sandbox.units_per_px();
    let command = |how| Command::Transform { how, units_per_px };
    let degrees = number_row(ui, "Rotate by", "0", "degrees", parse_number);
    controls.edit_from_field(degrees, |degrees| command(Transform::Rotate(degrees)));
    let percent = number_row(ui, "Scale to", "100", "%", parse_percent);
    controls.edit_from_field(percent, |percent| {
        command(Transform::Scale(Vector::new(percent / 100.0, percent / 100.0)))
    });
}

/// A scale as it is typed, which may not be 0.
fn parse_percent(text: &str) -> Result<f64, String> {
    match parse_number(text)? {
        0.0 => Err("a scale of 0% would leave only a point".to_owned()),
        percent => Ok(percent),
    }
}

/// Shows a row of a grid with a [field for a number](fields::number), between its `name` and its `unit`.
fn number_row(
    ui: &mut Ui,
    name: &str,
    shown: &str,
    unit: &str,
    parse: fn(&str) -> Result<f64, String>,
) -> Option<Result<f64, String>> {
    ui.label(name);
    let typed = ui.horizontal(|ui| {
        ui.set_min_width(2.0 * NUMBER_WIDTH);
        let typed = fields::number(ui, name, shown, NUMBER_WIDTH, parse);
        ui.weak(unit);
        typed
    });
    ui.end_row();
    typed.inner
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

//! The tools' icons and the switches for snapping, beside the plot.

use egui::containers::menu::MenuButton;
use egui::{Align2, Button, FontId, Ui, Vec2};
use lucide_icons::Icon;

use super::Controls;
use super::controls::icon_face;
use crate::editor::{SketchKind, ToolKind};
use crate::figure::Ink;
use crate::gui::input::Action;
use crate::gui::mode::SandboxMode;
use crate::gui::style::{colour, icon, space};
use crate::scene::RegionKind;

/// The tools in the menu, with a line between one group and the next: those that draw, and regions.
const MORE_TOOLS: [&[ToolKind]; 2] = [
    &[
        ToolKind::Sketch(SketchKind::Pencil),
        ToolKind::Sketch(SketchKind::Rectangle),
        ToolKind::Sketch(SketchKind::Ellipse),
    ],
    &[
        ToolKind::Region(RegionKind::Box),
        ToolKind::Region(RegionKind::Lasso),
        ToolKind::Region(RegionKind::Sweep),
    ],
];

/// The tools that have buttons of their own in this mode.
fn main_tools(controls: &Controls<'_>) -> &'static [ToolKind] {
    match controls.sandbox.sandbox_mode() {
        SandboxMode::Explore => &[ToolKind::Select, ToolKind::Pen, ToolKind::Hole],
        SandboxMode::Test => &[ToolKind::Select, ToolKind::Pen, ToolKind::Hole, ToolKind::Probe],
    }
}

/// Shows the tools down the rail, each over its name.
pub(super) fn show_rail(ui: &mut Ui, controls: &mut Controls<'_>) {
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(space::MEDIUM);
        for &tool in main_tools(controls) {
            controls.icon_button(ui, Action::Use(tool), icon_of(tool));
            caption(ui, &Action::Use(tool).label());
        }
        ui.scope(|ui| more_tools(ui, controls));
        caption(ui, "More");
        // Show the switches for snapping only with a tool that snaps.
        if controls.sandbox.session.editor.tool().snaps() {
            ui.separator();
            controls.icon_button(ui, Action::SnapToGrid, Icon::Grid3x3);
            caption(ui, "Grid");
            controls.icon_button(ui, Action::SnapToVertices, Icon::Magnet);
            caption(ui, "Vertex");
        }
    });
}

/// Shows the tools in a row, and then Undo and Redo, for a phone.
pub(super) fn show_row(ui: &mut Ui, controls: &mut Controls<'_>) {
    ui.spacing_mut().item_spacing.x = space::SMALL;
    for &tool in main_tools(controls) {
        controls.icon_button(ui, Action::Use(tool), icon_of(tool));
    }
    ui.scope(|ui| more_tools(ui, controls));
    ui.separator();
    controls.icon_button(ui, Action::Undo, Icon::Undo2);
    controls.icon_button(ui, Action::Redo, Icon::Redo2);
    ui.separator();
}

/// Paints the name of the button above. A screen reader has it from the button itself.
fn caption(ui: &mut Ui, name: &str) {
    let (_, rect) = ui.allocate_space(Vec2::new(ui.available_width(), 20.0));
    let font = FontId::proportional(11.5);
    ui.painter().text(rect.center_top(), Align2::CENTER_TOP, name, font, colour(ui, Ink::Faint));
}

/// Adds the button for the menu of tools. It has the icon of the one that is in hand, if any is.
fn more_tools(ui: &mut Ui, controls: &mut Controls<'_>) {
    let in_hand = Some(controls.sandbox.session.editor.tool())
        .filter(|tool| !main_tools(controls).contains(tool));
    ui.spacing_mut().button_padding = Vec2::ONE;
    let face = icon_face(in_hand.map_or(Icon::Shapes, icon_of));
    let face = face.selected(in_hand.is_some()).frame_when_inactive(in_hand.is_some());
    let (button, _) = MenuButton::from_button(face).ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, group) in MORE_TOOLS.into_iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for &tool in group {
                let action = Action::Use(tool);
                let key = format!("   {}", action.shortcut_text(ui.ctx()));
                let item = Button::new((icon(icon_of(tool)), action.label())).shortcut_text(key);
                controls
                    .button(ui, action, item)
                    .accessible_name(action.label())
                    .on_hover_text(action.tooltip(ui.ctx()));
            }
        }
    });
    button
        .accessible_name("More tools")
        .on_hover_text("More tools\nPencil, shapes, box, lasso and eraser");
}

fn icon_of(tool: ToolKind) -> Icon {
    match tool {
        ToolKind::Select => Icon::MousePointer2,
        ToolKind::Pen => Icon::PenTool,
        ToolKind::Hole => Icon::SquareSquare,
        ToolKind::Sketch(SketchKind::Pencil) => Icon::Pencil,
        ToolKind::Sketch(SketchKind::Rectangle) => Icon::RectangleHorizontal,
        ToolKind::Sketch(SketchKind::Ellipse) => Icon::Circle,
        ToolKind::Region(RegionKind::Box) => Icon::SquareDashedMousePointer,
        ToolKind::Region(RegionKind::Lasso) => Icon::Lasso,
        ToolKind::Region(RegionKind::Sweep) => Icon::Eraser,
        ToolKind::Probe => Icon::MapPinCheck,
    }
}

//! The tools' icons and the switches for snapping, at the left of the plot.

use egui::containers::menu::MenuButton;
use egui::{Align2, Button, Rect, Ui, Vec2};
use lucide_icons::Icon;

use super::Controls;
use super::controls::{ICON_BUTTON_SIZE, icon_face};
use super::floating::float;
use crate::editor::{SketchKind, ToolKind};
use crate::gui::input::Action;
use crate::gui::mode::SandboxMode;
use crate::gui::style::{card, icon, space};
use crate::scene::RegionKind;

/// The tools in the menu, with a line between one group and the next: those that draw, and regions.
const MORE_TOOLS: [&[ToolKind]; 2] = [
    &[
        ToolKind::Sketch(SketchKind::Pencil),
        ToolKind::Sketch(SketchKind::Rectangle),
        ToolKind::Sketch(SketchKind::Ellipse),
        ToolKind::Hole,
    ],
    &[
        ToolKind::Region(RegionKind::Box),
        ToolKind::Region(RegionKind::Lasso),
        ToolKind::Region(RegionKind::Sweep),
    ],
];

/// Shows the icons in the top left of `room`, unless presenting, and returns their rectangle.
pub(super) fn show(ui: &Ui, controls: &mut Controls<'_>, room: Rect) -> Option<Rect> {
    if controls.state.is_presenting() {
        return None;
    }
    let tools: &[ToolKind] = match controls.sandbox.sandbox_mode() {
        SandboxMode::Explore => &[ToolKind::Select, ToolKind::Pen],
        SandboxMode::Test => &[ToolKind::Select, ToolKind::Pen, ToolKind::Probe],
    };
    let in_hand = controls.sandbox.session.editor.tool();
    Some(float(ui, "tools", Align2::LEFT_TOP, room.left_top(), |ui| {
        card(ui, space::SMALL).show(ui, |ui| {
            ui.set_width(ICON_BUTTON_SIZE);
            for &tool in tools {
                controls.icon_button(ui, Action::Use(tool), icon_of(tool));
            }
            ui.scope(|ui| more_tools(ui, controls, (!tools.contains(&in_hand)).then_some(in_hand)));
            // Show the switches for snapping only with a tool that snaps.
            if in_hand.snaps() {
                ui.separator();
                controls.icon_button(ui, Action::SnapToGrid, Icon::Grid3x3);
                controls.icon_button(ui, Action::SnapToVertices, Icon::Magnet);
            }
        });
    }))
}

/// Adds the button for the menu of tools. It has the icon of the one that is `in_hand`, if any is.
fn more_tools(ui: &mut Ui, controls: &mut Controls<'_>, in_hand: Option<ToolKind>) {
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

//! The tools' icons and the switches for snapping, at the left of the plot.

use egui::{Align2, Rect, Ui};
use lucide_icons::Icon;

use super::Controls;
use super::controls::ICON_BUTTON_SIZE;
use super::floating::float;
use crate::editor::ToolKind;
use crate::gui::action::Action;
use crate::gui::style::{card, space};

/// Shows the icons in the top left of `room`, if the mode has any, and returns their rectangle.
pub(super) fn show(ui: &Ui, controls: &mut Controls<'_>, room: Rect) -> Option<Rect> {
    let tools = Some(controls.policy.tools).filter(|tools| !tools.is_empty())?;
    Some(float(ui, "tools", Align2::LEFT_TOP, room.left_top(), |ui| {
        card(ui, space::SMALL).show(ui, |ui| {
            ui.set_width(ICON_BUTTON_SIZE);
            for &tool in tools {
                controls.icon_button(ui, Action::Use(tool), icon_of(tool));
            }
            // Snapping matters only once something is being drawn.
            if matches!(controls.state.session.editor.tool(), ToolKind::Pen | ToolKind::Hole) {
                ui.separator();
                controls.icon_button(ui, Action::SnapToGrid, Icon::Grid3x3);
                controls.icon_button(ui, Action::SnapToVertices, Icon::Magnet);
            }
        });
    }))
}

fn icon_of(tool: ToolKind) -> Icon {
    match tool {
        ToolKind::Select => Icon::MousePointer2,
        ToolKind::Pen => Icon::PenTool,
        ToolKind::Hole => Icon::SquareSquare,
        ToolKind::Probe => Icon::MapPinCheck,
    }
}

//! The examples as thumbnails, grouped by idea.

use std::sync::LazyLock;

use egui::accesskit::Role;
use egui::{Context, Rect, Sense, Ui, WidgetInfo, vec2};

use super::Controls;
use super::controls::dialog;
use super::prose::add_block;
use crate::figure::{Ink, Prose};
use crate::format::{EXAMPLES, Example};
use crate::geometry::Point;
use crate::gui::input::Action;
use crate::gui::paint::MarkPainter;
use crate::gui::style::{bold, space, text_size};
use crate::gui::thumbnail::Thumbnail;
use crate::scene::Scene;

const TITLE_HEIGHT: f32 = 40.0;
const COLUMNS: f32 = 5.0;

/// An example, with its thumbnail.
struct Tile {
    example: &'static Example,
    scene: Scene,
    thumbnail: Thumbnail,
}

static ENTRIES: LazyLock<Vec<Tile>> = LazyLock::new(|| {
    let entry = |example: &'static Example| {
        let scene = example.scene();
        Tile { example, thumbnail: Thumbnail::of(&scene), scene }
    };
    EXAMPLES.iter().map(entry).collect()
});

/// Shows the gallery in a box over the window.
pub(super) fn show(ctx: &Context, controls: &mut Controls<'_>) {
    let width = COLUMNS * (Thumbnail::SIZE.x + space::LARGE);
    dialog(
        ctx,
        controls,
        width,
        |ui, _| _ = ui.heading("Examples"),
        |ui, controls| {
            ui.spacing_mut().item_spacing = vec2(space::LARGE, space::SMALL);
            for group in ENTRIES.chunk_by(|a, b| a.example.group == b.example.group) {
                ui.label(bold(group[0].example.group).weak());
                ui.horizontal_wrapped(|ui| {
                    for entry in group {
                        tile(ui, controls, entry);
                    }
                });
            }
        },
    );
}

/// Shows one example's thumbnail and title, as a button that opens it.
fn tile(ui: &mut Ui, controls: &mut Controls<'_>, entry: &Tile) {
    let (rect, response) =
        ui.allocate_exact_size(Thumbnail::SIZE + vec2(0.0, TITLE_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, entry.scene.title()));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if ui.is_rect_visible(rect) {
        let picture = Rect::from_min_size(rect.min, Thumbnail::SIZE);
        entry.thumbnail.paint(ui, picture.min, response.hovered() || response.has_focus());

        let title = Prose::words(Ink::Text, entry.scene.title())
            .wrapped(text_size::SMALL.into(), rect.width().into());
        MarkPainter::new(ui.painter().clone(), picture.left_bottom())
            .paint_block(Point::new(0.0, space::MEDIUM.into()), &title);
    }
    if response.clicked() {
        controls.perform(Action::Example(entry.example.name));
    }
    response.on_hover_ui(|ui| {
        let width = ui.spacing().tooltip_width - 2.0 * space::MEDIUM;
        add_block(
            ui,
            &Prose::from_note(Ink::Text, entry.scene.note())
                .wrapped(text_size::BODY.into(), width.into()),
        );
    });
}

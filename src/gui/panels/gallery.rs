//! The examples as thumbnails, grouped by idea.

use std::sync::LazyLock;

use egui::accesskit::Role;
use egui::{Context, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::Controls;
use super::controls::dialog;
use super::prose::add_block;
use crate::figure::{
    Backdrop, Canvas, Detail, FillPolicy, Ink, Layers, Mark, Picture, PictureQuery, Prose,
    TestStatuses, Viewport,
};
use crate::format::{EXAMPLES, Example};
use crate::geometry::{Point, Vector};
use crate::gui::action::Action;
use crate::gui::mode::Mode;
use crate::gui::paint::MarkPainter;
use crate::gui::session::opening_options;
use crate::gui::style::{bold, colour, space, text_size};
use crate::pick::PickTrace;
use crate::scene::Scene;

const THUMBNAIL_SIZE: Vec2 = vec2(154.0, 96.0);
/// A thumbnail is drawn this much larger than it is shown, which keeps its lines and dots in scale.
const OVERSIZE: f32 = 2.0;
const TITLE_HEIGHT: f32 = 40.0;
const COLUMNS: f32 = 5.0;

/// An example, with the marks of its thumbnail.
struct Entry {
    example: &'static Example,
    scene: Scene,
    marks: Vec<Mark>,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entry = |example: &'static Example| {
        let scene = example.scene();
        Entry { example, marks: thumbnail(&scene), scene }
    };
    EXAMPLES.iter().map(entry).collect()
});

/// Shows the gallery in a box over the window.
pub(super) fn show(ctx: &Context, controls: &mut Controls<'_>) {
    let width = COLUMNS * (THUMBNAIL_SIZE.x + space::LARGE);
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
fn tile(ui: &mut Ui, controls: &mut Controls<'_>, entry: &Entry) {
    let (rect, response) =
        ui.allocate_exact_size(THUMBNAIL_SIZE + vec2(0.0, TITLE_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, entry.scene.title()));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if ui.is_rect_visible(rect) {
        let picture = Rect::from_min_size(rect.min, THUMBNAIL_SIZE);
        ui.painter().rect_filled(picture, space::MEDIUM, colour(ui, Ink::Paper));
        let painter = MarkPainter::new(ui.painter_at(picture.shrink(2.0)), picture.min)
            .scaled(OVERSIZE.recip());
        for mark in &entry.marks {
            painter.paint(mark);
        }
        let is_chosen = response.hovered() || response.has_focus();
        let (width, ink) = if is_chosen { (2.0, Ink::Accent) } else { (1.0, Ink::Border) };
        ui.painter().rect_stroke(
            picture,
            space::MEDIUM,
            Stroke::new(width, colour(ui, ink)),
            StrokeKind::Inside,
        );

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

/// The marks of `scene` as it opens, less its text.
fn thumbnail(scene: &Scene) -> Vec<Mark> {
    let size = THUMBNAIL_SIZE * OVERSIZE;
    let p = scene.settings().view.p;
    let viewport = Viewport::around(scene, p, Vector::new(size.x.into(), size.y.into()));
    let backdrop = &Backdrop::new(scene, &viewport, 1.0, FillPolicy::Yes);
    let query =
        p.map(|p| PictureQuery { trace: PickTrace::new(scene, p, 0.0, None), tolerance_px: None });
    let options = Mode::Explore.narrow(&opening_options(scene).0);
    let picture = Picture::new(
        scene,
        options,
        Detail::Full,
        Layers { backdrop, map: None, statuses: TestStatuses::NONE },
        query,
    );

    let mut canvas = Canvas::new(viewport);
    picture.draw_scene(&mut canvas);
    picture.draw_working(&mut canvas);
    canvas.finish_without_text()
}

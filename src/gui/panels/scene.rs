//! The scene's title and note, and its list of shapes.

use eframe::egui::{
    Align, Button, CentralPanel, Frame, Layout, Margin, Panel, ScrollArea, TextEdit, TextStyle, Ui,
};

use crate::editor::Item;
use crate::gui::App;
use crate::text::printable;

const LISTED_SHAPES: f32 = 8.0;

impl App {
    pub(in crate::gui) fn scene_controls(&mut self, ui: &mut Ui) {
        let frame = Frame::NONE.inner_margin(Margin::symmetric(0, 6));
        Panel::bottom("selection").frame(frame).resizable(false).show(ui, |ui| self.inspector(ui));
        CentralPanel::default().frame(frame).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                self.settings(ui);
                ui.separator();
                self.shape_list(ui);
            });
        });
    }

    fn settings(&mut self, ui: &mut Ui) {
        let scene = self.scene();
        let (mut title, mut note, mut y_down) =
            (scene.title().to_owned(), scene.note().to_owned(), scene.y_down());
        let field =
            TextEdit::singleline(&mut title).hint_text("Title").desired_width(f32::INFINITY);
        if ui.add(field).accessible_name("Title").changed() {
            self.editor.revise_settings("Edit title", |settings| settings.title = title);
        }
        let field = TextEdit::multiline(&mut note).hint_text("Note").desired_rows(2);
        if ui.add(field.desired_width(f32::INFINITY)).accessible_name("Note").changed() {
            self.editor.revise_settings("Edit note", |settings| settings.note = note);
        }
        let flip = ui.checkbox(&mut y_down, "y points down");
        if flip.on_hover_text("As in screen coordinates. It changes no answer.").changed() {
            self.editor.revise_settings("Flip y", |settings| settings.y_down = y_down);
            self.editor.settle();
        }
    }

    fn shape_list(&mut self, ui: &mut Ui) {
        let count = self.scene().shapes().len();
        ui.weak(if count == 0 {
            "No shapes yet. Draw one with the Pen."
        } else {
            "Shapes, topmost first"
        });
        let selected = self.editor.selection().shapes();
        let row_height =
            ui.text_style_height(&TextStyle::Button) + 2.0 * ui.spacing().button_padding.y;
        let list =
            ScrollArea::vertical().id_salt("shapes").max_height(LISTED_SHAPES * (row_height + 4.0));
        list.min_scrolled_height(3.0 * row_height).show_rows(ui, row_height, count, |ui, rows| {
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                for index in rows.map(|row| count - 1 - row) {
                    let name = printable(self.scene().shapes()[index].name());
                    if ui
                        .add(Button::selectable(selected.contains(&index), name).truncate())
                        .clicked()
                    {
                        let adds =
                            ui.input(|input| input.modifiers.shift || input.modifiers.command);
                        let others =
                            if adds { self.editor.selection().clone() } else { Default::default() };
                        self.editor.select(others.toggled(Item::whole(index)).items());
                    }
                }
            });
        });
    }
}

//! The window's state, and the order in which one frame happens.

use std::path::PathBuf;

use eframe::egui::{CentralPanel, Context, Frame, Id, Panel, Pos2, Ui};

use super::action::Action;
use super::files::{Document, Files};
use super::input::Input;
use super::plot::Plot;
use super::{panels, style};
use crate::editor::Editor;
use crate::figure::{Overlay, Overlays, Status, Words, view_warnings};
use crate::geometry::Point;
use crate::pick::Working;
use crate::pitfall::{Pitfall, Trial};
use crate::scene::Scene;

/// The whole window.
pub struct App {
    pub(super) editor: Editor,
    pub(super) overlays: Overlays,
    pub(super) pitfall: Option<Pitfall>,
    pub(super) plot: Plot,
    pub(super) input: Input,
    pub(super) files: Files,
    pub(super) shows_scene_panel: bool,
    is_narrow: bool,
    pub(super) shows_help: bool,
    /// What menus and buttons asked for. It is done when the frame is drawn and nothing is borrowed.
    pub(super) requests: Vec<Action>,
    /// The field or slider that is in use. When that changes, its undo step ends.
    busy_widget: Option<Id>,
}

impl App {
    /// A window on `opened`, a scene and its path, or else on the first example.
    pub fn new(ctx: &Context, opened: Option<(Scene, PathBuf)>) -> Self {
        style::install(ctx);
        let mut app = Self {
            editor: Editor::new(Scene::default()),
            overlays: Overlays::default(),
            pitfall: None,
            plot: Plot::default(),
            input: Input::default(),
            files: Files::default(),
            shows_scene_panel: true,
            is_narrow: false,
            shows_help: false,
            requests: Vec::new(),
            busy_widget: None,
        };
        app.show(opened.map_or_else(
            || Document::example("welcome"),
            |(scene, path)| Document::file(scene, path),
        ));
        app
    }

    /// Never opens the system's file dialog, only the built-in one.
    #[must_use]
    pub fn without_system_dialogs(mut self) -> Self {
        self.files.has_system_dialog = false;
        self
    }

    /// The scene as it now stands.
    pub fn scene(&self) -> &Scene {
        self.editor.scene()
    }

    /// Where a point of the scene is in the window.
    pub fn position_of(&self, point: impl Into<Point>) -> Pos2 {
        self.plot.window_from_world(point.into())
    }

    /// Where P is, if anywhere.
    pub fn p(&self) -> Option<Point> {
        self.editor.p(self.pointer())
    }

    /// Puts `document` in place of whatever is open.
    pub(super) fn show(&mut self, Document { scene, source, demonstrates }: Document) {
        let warnings = view_warnings(&scene);
        self.overlays = Overlays::of(&scene.settings().view);
        self.pitfall = scene.settings().view.pitfall.as_deref().and_then(Pitfall::named);
        self.editor.open(scene);
        self.editor.notice = (!warnings.is_empty()).then(|| warnings.join("\n"));
        self.files.source = source;
        self.plot.start_afresh();
        if demonstrates.is_some() {
            self.switch_on(demonstrates);
            let statuses = self.plot.statuses(&self.editor, demonstrates);
            if let Some(index) =
                statuses.iter().position(|&status| status == Status::CatchesPitfall)
            {
                self.editor.select_probe(index);
            }
        }
    }

    /// A pitfall brings its map with it, in place of the other shading.
    pub(super) fn switch_on(&mut self, pitfall: Option<Pitfall>) {
        self.pitfall = pitfall;
        self.overlays.set(Overlay::Map, pitfall.is_some());
        if pitfall.is_some() {
            self.overlays.set(Overlay::Probes, true);
            self.overlays.set(Overlay::Regions, false);
            self.overlays.set(Overlay::Band, false);
        }
    }

    pub(super) fn working(&self) -> Option<Working<'_>> {
        let radius = self.editor.p_radius(self.plot.viewport.pixel());
        Some(Working::new(self.scene(), self.p()?, radius, self.editor.locked()))
    }

    fn end_finished_gesture(&mut self, ctx: &Context) {
        let busy = ctx.dragged_id().or(ctx.memory(|memory| memory.focused()));
        if std::mem::replace(&mut self.busy_widget, busy) != busy && !self.editor.is_dragging() {
            self.editor.settle();
        }
    }
}

impl eframe::App for App {
    /// Unlike `ui`, this runs while the window is hidden, and a hidden window can be closed.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.guard_closing(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();

        // First all that can change the scene or P, so that what follows is of this very frame.
        self.end_finished_gesture(&ctx);
        self.editor.shows_probes = self.overlays.shows(Overlay::Probes);
        self.handle_input(&ctx);
        self.update_files(&ctx);
        Panel::top("menus").show(ui, |ui| self.menu_bar(ui));
        let mut verdict_bar = Panel::top("tools").show(ui, |ui| self.tool_bar(ui)).inner;
        Panel::bottom("status")
            .show(ui, |ui| panels::status(ui, &self.editor.hint(self.pointer())));
        let is_narrow = panels::is_narrow(ui);
        if std::mem::replace(&mut self.is_narrow, is_narrow) != is_narrow {
            self.shows_scene_panel = !is_narrow;
        }
        if self.shows_scene_panel {
            panels::scene_panel(ui).show(ui, |ui| self.scene_controls(ui));
        }
        let mut formulas = panels::working_panel(ui).show(ui, |ui| self.p_controls(ui)).inner;

        CentralPanel::default().frame(Frame::central_panel(ui.style()).inner_margin(6)).show(
            ui,
            |ui| {
                self.plot.show_grid(ui, &self.editor);
                self.plot.prepare(&ctx, &self.editor, &self.overlays, self.pitfall);
                if self.pointer().is_some() {
                    ctx.set_cursor_icon(self.cursor_icon());
                }
                let working = self.working();
                let trial = self
                    .pitfall
                    .zip(working.as_ref())
                    .map(|(pitfall, working)| Trial::new(pitfall, working));
                let words = working
                    .as_ref()
                    .map(|working| Words::in_pixels(working, self.plot.viewport.pixel()));
                let picture = self.plot.picture(
                    &self.editor,
                    &self.overlays,
                    working.as_ref(),
                    trial.as_ref(),
                );
                self.plot.paint(ui, &picture, &self.editor, self.pointer());
                panels::verdict(&mut verdict_bar, words.as_ref(), trial.as_ref());
                panels::formulas(
                    &mut formulas,
                    words.map(|words| words.sections(trial.as_ref(), &self.overlays)),
                );
            },
        );
        panels::help(&ctx, &mut self.shows_help);

        for action in std::mem::take(&mut self.requests) {
            self.perform(action, &ctx);
            ctx.request_repaint();
        }
        self.update_title(&ctx);
        self.input.end_frame(&ctx);
    }
}

//! The owner of the window's parts, and the order in which one frame happens.

use std::time::Duration;

use egui::{Context, Id, Pos2, Rect, Ui, ViewportCommand};

use super::files::Files;
use super::input::{ClickGuard, EventContext, Input, Request};
use super::links::Address;
use super::notices::Notices;
use super::panels::{Controls, Layout};
use super::platform::{self, FileRef, Folder, SettingsStore};
use super::settings_keeper::SettingsKeeper;
use super::source::LoadedScene;
use super::state::WindowState;
use super::{fields, style};
use crate::format::Opening;
use crate::geometry::Point;
use crate::scene::Scene;

/// The whole window.
pub struct App {
    pub(super) state: WindowState,
    pub(super) files: Files,
    input: Input,
    pub(super) notices: Notices,
    pub(super) address: Address,
    settings_keeper: Option<SettingsKeeper>,
    /// egui's context, in which the stored theme and text size take effect.
    ctx: Context,
    /// The field or slider that is in use. When that changes, its undo step ends.
    widget_in_use: Option<Id>,
    /// The large file or the folder that the window starts on. It waits for the first frame, when stored progress is known.
    opens_later: Option<FileRef>,
    /// The title that the system was last given.
    title: String,
}

impl App {
    /// A window on `file`, or else on the first example.
    pub fn new(ctx: &Context, file: Option<Opening>) -> Self {
        style::install(ctx);
        ctx.add_plugin(ClickGuard::default());
        let mut app = Self {
            state: WindowState::default(),
            files: Files::default(),
            input: Input::default(),
            notices: Notices::default(),
            address: Address::default(),
            settings_keeper: None,
            ctx: ctx.clone(),
            widget_in_use: None,
            opens_later: None,
            title: String::new(),
        };
        match file {
            None => app.open(LoadedScene::example("welcome"), ctx),
            Some(Opening::Done(opened)) => app.open((*opened).into(), ctx),
            Some(Opening::Later(path)) => app.opens_later = Some(FileRef::new(path)),
        }
        app
    }

    /// Keeps settings, recent files and unsaved work in `folder`, and offers back any work left there.
    #[must_use]
    pub fn with_home(mut self, folder: Folder) -> Self {
        let (mut keeper, settings) = SettingsKeeper::open(SettingsStore::in_folder(&folder));
        self.notices.warn_at_opening(keeper.take_notice());
        self.ctx.set_theme(settings.theme);
        self.ctx.set_zoom_factor(settings.text_size);
        self.settings_keeper = Some(keeper);
        self.state.settings = settings;

        self.files.use_state_folder(folder);
        self.files.note_recent(&self.state.sandbox.session.source);
        self
    }

    /// Never opens the system's file dialog, only the built-in one.
    #[must_use]
    pub fn without_system_dialogs(mut self) -> Self {
        self.files.uses_system_dialog = false;
        self
    }

    /// Sets how long a small file is waited for, before a box shows that it is being read or written.
    #[must_use]
    pub fn with_patience(mut self, blocking_timeout: Duration) -> Self {
        self.files.blocking_timeout = blocking_timeout;
        self
    }

    /// The user's scene as it now stands.
    pub fn scene(&self) -> &Scene {
        self.state.sandbox.scene()
    }

    /// Where a point of the scene is in the window.
    pub fn position_of(&self, point: impl Into<Point>) -> Pos2 {
        self.state.screen().plot().window_from_world(point.into())
    }

    /// The part of the window that the plot takes.
    pub fn plot_rect(&self) -> Rect {
        self.state.screen().plot().frame()
    }

    /// Where P is, if anywhere.
    pub fn p(&self) -> Option<Point> {
        self.state.screen().p()
    }

    /// The id of the page of the course, if one is on show.
    pub fn lesson_id(&self) -> Option<&str> {
        Some(&self.state.classroom()?.lesson().id)
    }

    /// Ends the undo step of a field or slider that has just been left.
    fn end_finished_gesture(&mut self, ctx: &Context) {
        // Wait a frame after Esc, so that the field's old value cancels its step and adds no other.
        if fields::is_escaped(ctx) {
            return;
        }
        let in_use = ctx.dragged_id().or(ctx.memory(|memory| memory.focused()));
        let editor = &mut self.state.sandbox.session.editor;
        if in_use != self.widget_in_use && !editor.is_dragging() {
            editor.end_gesture();
        }
        self.widget_in_use = in_use;
    }

    /// Handles this frame's keys and pointer events, in the order in which they came.
    fn handle_input(&mut self, ctx: &Context) {
        let mut events = ctx.input(|input| input.events.clone()).into_iter().peekable();
        while let Some(event) = events.next() {
            let context = EventContext {
                ctx,
                notices: &mut self.notices,
                is_covered: self.files.is_asking() || self.state.dialog.is_some(),
                is_presenting: self.state.is_presenting(),
                is_lecture: self.state.is_lecture(),
                scroll_pans: self.state.settings.scroll_pans,
            };
            let request = self.input.handle(event, events.peek(), self.state.screen_mut(), context);
            if let Some(Request::Perform(action)) = request {
                platform::note_key(&action.code());
            }
            match request {
                Some(Request::Perform(action)) if !self.state.allows(action) => {}
                Some(request) => self.handle(request, ctx),
                None => {}
            }
        }
    }

    /// Shows the plot and the panels, and then does what they have asked for.
    fn show_panels(&mut self, ui: &mut Ui) {
        let layout = Layout::arrange(ui.max_rect(), &mut self.state);
        self.state.screen().plot().show_grid(ui);
        self.state.screen_mut().prepare_picture(ui.ctx());
        let mut controls = Controls::new(&self.state, &self.files);
        layout.show(ui, &mut controls, &self.notices);
        for request in controls.into_requests() {
            self.handle(request, ui.ctx());
            // Ask for another frame, since the panels were drawn as they were before the change.
            ui.ctx().request_repaint();
        }
    }

    /// Stores any change of setting. A presentation's sizes are not the user's choice.
    fn keep_settings(&mut self, ctx: &Context) {
        if !self.state.is_presenting() {
            self.state.settings.follow_window(ctx);
        }
        if let Some(keeper) = &mut self.settings_keeper {
            keeper.update(&self.state.settings, ctx);
            if let Some(notice) = keeper.take_notice() {
                self.notices.prepend(vec![notice]);
                ctx.request_repaint();
            }
        }
    }

    /// Tells the system the window's title, if that has changed.
    fn update_title(&mut self, ctx: &Context) {
        let session = &self.state.sandbox.session;
        let mark = if session.is_unsaved() { "*" } else { "" };
        let title = match self.state.classroom() {
            Some(room) if room.is_class() && !room.is_preview => {
                format!("{} – {}", room.lesson().title(), room.course.title)
            }
            _ => format!("{mark}{} – hitlab", session.source),
        };
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    /// Keeps the window open while closing it would lose work.
    ///
    /// Unlike `ui`, this runs while the window is hidden, and a hidden window can be closed.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let is_closing = ctx.input(|input| input.viewport().close_requested());
        if is_closing && let Some(keeper) = &mut self.settings_keeper {
            keeper.store(&self.state.settings);
        }
        if is_closing && !self.files.put_off_closing_for_a_write(ctx) {
            self.files.put_off_closing_for_unsaved_work(&self.state.sandbox.session, ctx);
        }
    }

    /// Runs one frame. All that can change the scene or P comes before the picture is drawn.
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();

        self.state.use_phrases();
        if let Some(file) = self.opens_later.take() {
            self.with_files(&ctx, |files| files.open(file));
        }
        self.end_finished_gesture(&ctx);
        self.handle_input(&ctx);
        self.follow_any_link(&ctx);
        self.with_files(&ctx, |files| files.update());
        self.notices.show(self.state.catch_up(&ctx));
        self.show_panels(ui);

        // Put off the recovery copy during a drag, since a shared scene would have its vertices copied in every frame.
        if !self.state.sandbox.session.editor.is_dragging() {
            self.files.autosave(&self.state.sandbox.session, &ctx);
        }
        self.keep_settings(&ctx);
        self.update_title(&ctx);
        self.input.end_frame(&ctx);
    }
}

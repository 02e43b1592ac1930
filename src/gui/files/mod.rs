//! New, Open, Save, Copy, Paste and Quit, arranged so that no work is lost on the way.
//!
//! A [`Workflow`] joins [`Files`] to a look at the open session for one frame, and returns [`FileEvent`]s
//! for the app to act on. It changes nothing but its own prompts and the files themselves.

mod classes;
mod dismissed_dialog;
mod found_work;
mod messages;
mod prompt;
mod reading;
mod reloading;
mod suite;
mod task;
mod workflow;
mod worksheet;
mod writing;

use std::time::Duration;

use egui::{Context, ViewportCommand};

pub(super) use messages::{Direction, FileEvent, Next, Purpose};
pub(super) use workflow::Workflow;
pub(super) use worksheet::{WorksheetForm, WorksheetSource};

use super::platform::{DialogParent, FileRef, FileWatcher, Folder, StateDir, UnsavedWork};
use super::session::{Session, SessionId};
use super::source::Source;
use dismissed_dialog::DismissedDialog;
use prompt::Prompt;

/// The state of the window's file handling: the prompt that is up, and what is kept between runs.
pub(super) struct Files {
    /// Whether to try the system's file dialog. It is turned off if there proves to be none.
    pub uses_system_dialog: bool,
    /// How long the window waits for a small file, before it shows a box and carries on.
    pub blocking_timeout: Duration,
    pub dialog_parent: DialogParent,
    prompt: Option<Prompt>,
    dismissed_dialogs: Vec<DismissedDialog>,
    /// The path of the open file, and what notices a change to it.
    watcher: Option<(String, FileWatcher)>,
    /// The folder whose scenes were last listed, or a file in it.
    listed_folder: Option<FileRef>,
    state_dir: Option<StateDir>,
    /// Whether work that was left behind has yet to be offered back.
    should_offer_recovery: bool,
    /// The session and the revision of the unsaved work that was last sent to the recovery file.
    autosaved: Option<(SessionId, u64)>,
    /// Why unsaved work has no up-to-date copy, while that is so.
    autosave_failure: Option<String>,
    /// Whether the user has settled what becomes of unsaved work, so that the window may close.
    may_quit: bool,
}

impl Default for Files {
    fn default() -> Self {
        Self {
            uses_system_dialog: true,
            blocking_timeout: Duration::from_millis(250),
            dialog_parent: DialogParent::default(),
            prompt: None,
            dismissed_dialogs: Vec::new(),
            watcher: None,
            listed_folder: None,
            state_dir: None,
            should_offer_recovery: false,
            autosaved: None,
            autosave_failure: None,
            may_quit: false,
        }
    }
}

impl Files {
    /// Whether a prompt is over the window, which must be answered before anything else happens.
    pub fn is_asking(&self) -> bool {
        self.prompt.is_some()
    }

    /// If a file is being written, keeps the window open until that ends. Returns whether it did.
    pub fn put_off_closing_for_a_write(&mut self, ctx: &Context) -> bool {
        let Some(Prompt::Busy(task)) = &mut self.prompt else { return false };
        if !task.is_writing() {
            return false;
        }
        task.closes_window = true;
        // Restore the window, since a minimised one runs no frames and would never hear that the write has ended.
        ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        true
    }

    /// If `session` has unsaved work, keeps the window open and asks about it.
    pub fn put_off_closing_for_unsaved_work(&mut self, session: &Session, ctx: &Context) {
        if session.is_unsaved() && !self.may_quit {
            let replaced = self.prompt.replace(Prompt::Unsaved(Next::Quit));
            if let Some(Prompt::SystemDialog(purpose, dialog)) = replaced {
                self.dismissed_dialogs.push(DismissedDialog::new(dialog, purpose, session));
            }
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
        }
    }

    /// Keeps recent files and unsaved work in `folder`.
    pub fn use_state_folder(&mut self, folder: Folder) {
        self.should_offer_recovery = true;
        self.state_dir = Some(StateDir::new(folder));
    }

    /// Brings the recovery file up to date with `session`, if that has changed.
    pub fn autosave(&mut self, session: &Session, ctx: &Context) {
        let Some(state_dir) = &mut self.state_dir else { return };
        let document = session.editor.document();
        let is_needed = session.is_unsaved() && !self.may_quit;
        let wanted = is_needed.then(|| (session.id, document.revision()));
        if wanted != self.autosaved {
            let work = || UnsavedWork {
                scene: document.kept_scene().clone(),
                origin: session.source.origin(),
            };
            state_dir.autosave(is_needed.then(work), ctx);
            self.autosaved = wanted;
        }
        let failure = if is_needed { state_dir.autosave_failure() } else { None };
        if failure != self.autosave_failure {
            self.autosave_failure = failure;
            ctx.request_repaint();
        }
    }

    /// Why the unsaved work would not survive a crash, for as long as it would not.
    pub fn autosave_failure(&self) -> Option<&str> {
        self.autosave_failure.as_deref()
    }

    /// The recent files, newest first.
    pub fn recent_files(&self) -> Vec<FileRef> {
        self.state_dir.as_ref().map(StateDir::recent_files).unwrap_or_default()
    }

    /// Puts the file of `source`, if it has one, at the head of the recent files.
    pub fn note_recent(&self, source: &Source) {
        if let (Some(state_dir), Some(file)) = (&self.state_dir, source.file()) {
            state_dir.note_recent(file);
        }
    }
}

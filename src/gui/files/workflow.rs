//! What reading and writing share: prompts, file dialogs, background tasks, and leaving a scene.

use std::time::Duration;

use egui::Context;

use super::dismissed_dialog::DismissedDialog;
use super::found_work::FoundWork;
use super::prompt::{Prompt, PromptAnswer};
use super::task::{FileTask, TaskHeading};
use super::{FileEvent, Files, Next, Purpose};
use crate::gui::platform::{self, ABILITIES, DialogOutcome, FileBrowser, FileRef, SystemDialog};
use crate::gui::session::Session;

/// The file handling during one frame. Each method goes as far as it can, and stops at a prompt.
pub(in crate::gui) struct Workflow<'a> {
    pub(super) files: &'a mut Files,
    pub(super) session: &'a Session,
    pub(super) ctx: &'a Context,
    pub(super) events: Vec<FileEvent>,
    /// Whether the scene has just been saved, which the session has yet to hear.
    pub(super) has_saved: bool,
}

impl<'a> Workflow<'a> {
    pub fn new(files: &'a mut Files, session: &'a Session, ctx: &'a Context) -> Self {
        Self { files, session, ctx, events: Vec::new(), has_saved: false }
    }

    /// What the app has to act on, in order.
    pub fn into_events(self) -> Vec<FileEvent> {
        self.events
    }

    /// Does one frame's work: it shows the prompt, opens a dropped file, offers recovered work, or follows the open file.
    pub fn update(&mut self) {
        if let Some(prompt) = self.files.prompt.take() {
            self.show_prompt(prompt);
        } else if let Some((purpose, file)) =
            DismissedDialog::take_answer(&mut self.files.dismissed_dialogs, self.session)
        {
            self.use_file(purpose, file);
        } else if let Some(file) = platform::dropped_file(self.ctx) {
            self.open(file);
        } else if std::mem::take(&mut self.files.should_offer_recovery) {
            self.offer_left_behind();
        } else {
            self.follow_open_file();
        }
    }

    /// Shows `prompt` for one frame, and acts on its answer. With none, the prompt stays up.
    fn show_prompt(&mut self, mut prompt: Prompt) {
        use PromptAnswer::{Cancel, Chosen, Discard, No, Restore, Yes};
        let answer = prompt.show(self.ctx, &self.session.source);
        if answer.is_some() {
            self.ctx.request_repaint();
        }
        match (prompt, answer) {
            (Prompt::Busy(task), Some(Cancel)) => {
                task.cancel();
                // Go on waiting for a write, which may be past stopping, so that it can say whether the file was saved.
                if task.is_writing() {
                    self.ask(Prompt::Busy(task));
                }
            }
            (Prompt::SystemDialog(purpose, dialog), Some(Cancel)) => self.dismiss(dialog, purpose),
            (_, Some(Cancel)) => {}
            (Prompt::Busy(task), _) => self.wait_for(task, Duration::ZERO),
            (Prompt::Unsaved(next), Some(Yes)) => self.save(Some(next)),
            (Prompt::Unsaved(next), Some(No)) => self.go_on_to(next),
            (Prompt::Recover(mut list), Some(Restore(index))) => {
                let chosen = list.remove(index);
                // Let go of the other copies first, so that they count as left behind again.
                drop(list);
                if let FoundWork { file, contents: Ok((loaded, _)), .. } = chosen {
                    self.leave_for(Next::Restore(file, loaded));
                }
            }
            (Prompt::Recover(mut list), Some(Discard(index))) => {
                list.remove(index).file.clear();
                if !list.is_empty() {
                    self.ask(Prompt::Recover(list));
                }
            }
            (Prompt::Results(results), Some(Yes)) => {
                self.choose_file(Purpose::Marks(results.to_csv().into()))
            }
            (Prompt::Suite(_), Some(Chosen(file))) => self.open(file),
            (Prompt::RingOrPath(points), Some(Yes)) => self.import_points(points, true),
            (Prompt::RingOrPath(points), Some(No)) => self.import_points(points, false),
            (Prompt::Replace { purpose, file, .. }, Some(Yes)) => self.write(purpose, file),
            (Prompt::Replace { purpose, .. }, Some(No)) => self.choose_file(purpose),
            (Prompt::SystemDialog(purpose, _), Some(No)) if !ABILITIES.has_folders => {
                self.choose_file(purpose)
            }
            (Prompt::SystemDialog(purpose, dialog), Some(No)) => {
                self.dismiss(dialog, purpose.by_itself());
                self.use_built_in_dialog(purpose);
            }
            (Prompt::SystemDialog(purpose, dialog), _) => self.wait_for_dialog(purpose, dialog),
            (Prompt::BuiltInDialog(purpose, _), Some(Chosen(file))) => self.use_file(purpose, file),
            (Prompt::BuiltInDialog(purpose, mut browser), Some(Yes)) => match browser.accept() {
                Some(file) => self.use_file(purpose, file),
                None => self.ask(Prompt::BuiltInDialog(purpose, browser)),
            },
            (prompt, _) => self.ask(prompt),
        }
    }

    /// Puts `prompt` up.
    pub(super) fn ask(&mut self, prompt: Prompt) {
        self.files.prompt = Some(prompt);
    }

    /// Emits a notice for the user.
    pub(super) fn notify(&mut self, notice: impl Into<String>) {
        self.events.push(FileEvent::Notice(notice.into()));
    }

    /// Puts up a box with this `heading`, which says `why` something failed.
    pub(super) fn fail(&mut self, heading: &'static str, why: impl ToString) {
        self.ask(Prompt::Failed { heading, why: why.to_string() });
    }

    /// Asks about any unsaved work, and then leaves the open scene for `next`.
    pub fn leave_for(&mut self, next: Next) {
        if self.session.is_unsaved() && !self.has_saved {
            self.ask(Prompt::Unsaved(next));
        } else {
            self.go_on_to(next);
        }
    }

    /// Leaves the open scene for `next`, with no further question.
    fn go_on_to(&mut self, next: Next) {
        match next {
            Next::Open(loaded) => self.events.push(FileEvent::Open(loaded)),
            Next::Restore(file, loaded) => self.restore(file, loaded),
            Next::Quit => {
                self.files.may_quit = true;
                self.ctx.send_viewport_cmd(egui::ViewportCommand::Close);
            }
        }
    }

    /// Opens a file dialog.
    pub fn choose_file(&mut self, purpose: Purpose) {
        let source = &self.session.source;
        let (folder, name) =
            (platform::dialog_folder(source.file()), purpose.suggested_name(source));
        let extensions = purpose.extensions();
        if let (Purpose::HandIn(hand_in), false) = (&purpose, ABILITIES.has_folders) {
            // Download it with no question, since its name is what tells the teacher whose it is.
            let file = FileRef::new(hand_in.file_name().into());
            self.write(purpose, file);
        } else if self.files.uses_system_dialog && (ABILITIES.has_folders || purpose.reads()) {
            let dialog = SystemDialog::open(
                &self.files.dialog_parent,
                purpose.heading(),
                &folder,
                name,
                extensions,
                purpose.reads_several(),
                self.ctx,
            );
            self.ask(Prompt::SystemDialog(purpose, dialog));
        } else {
            self.ask(Prompt::BuiltInDialog(purpose, FileBrowser::new(folder, name, extensions)));
        }
    }

    /// Stops waiting for the system's `dialog`, but goes on listening for its answer.
    fn dismiss(&mut self, dialog: SystemDialog, purpose: Purpose) {
        self.files.dismissed_dialogs.push(DismissedDialog::new(dialog, purpose, self.session));
    }

    /// Gives up on the system's dialog for the rest of this run, and opens the built-in one.
    fn use_built_in_dialog(&mut self, purpose: Purpose) {
        self.files.uses_system_dialog = false;
        self.choose_file(purpose);
    }

    /// Acts on the system's dialog if it has closed, and otherwise goes on waiting.
    fn wait_for_dialog(&mut self, purpose: Purpose, dialog: SystemDialog) {
        match dialog.outcome() {
            None => self.ask(Prompt::SystemDialog(purpose, dialog)),
            Some(DialogOutcome::Chosen(file)) => self.use_file(purpose, file),
            Some(DialogOutcome::Cancelled) if !ABILITIES.has_folders => {}
            Some(DialogOutcome::Cancelled) => self.notify(
                "No file was chosen. If no dialog appeared, switch on File › Built-in file dialog.",
            ),
            Some(DialogOutcome::Unavailable) => self.use_built_in_dialog(purpose),
        }
    }

    /// Reads or writes the `file` that was chosen in a dialog.
    fn use_file(&mut self, purpose: Purpose, file: FileRef) {
        match purpose {
            Purpose::Open => self.open(file),
            Purpose::Import => self.import(file),
            Purpose::Pages => self.pack(&file),
            Purpose::HandIns => self.read_hand_ins(&file),
            _ => {
                let file = file.ending_in(purpose.extensions()[0]);
                self.write_unless_it_replaces(purpose, file);
            }
        }
    }

    /// Does `work` in the background, and `then` acts on its result. A small task is waited for, so that no box flashes up.
    pub(super) fn run<T: Send + 'static>(
        &mut self,
        heading: TaskHeading,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Workflow<'_>, T) + Send + 'static,
    ) {
        let timeout = if heading.is_large { Duration::ZERO } else { self.files.blocking_timeout };
        self.wait_for(FileTask::start(self.ctx, heading, work, then), timeout);
        if self.files.is_asking() {
            self.ctx.memory_mut(|memory| memory.stop_text_input());
            self.ctx.request_repaint();
        }
    }

    /// Acts on the result of `task` if it ends within `timeout`, and otherwise shows its progress.
    fn wait_for(&mut self, task: FileTask, timeout: Duration) {
        let Some(follow_up) = task.poll(timeout) else { return self.ask(Prompt::Busy(task)) };
        follow_up(self);
        if task.closes_window && !task.is_cancelled() {
            self.events.push(FileEvent::MayClose);
        }
        self.ctx.request_repaint();
    }
}

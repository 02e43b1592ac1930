//! The steps from a request, through its prompts and background tasks, to the events that come of it.

use std::time::Duration;

use egui::Context;

use super::dismissed_dialog::DismissedDialog;
use super::found_work::FoundWork;
use super::prompt::{Prompt, PromptAnswer};
use super::task::{FileTask, NOT_PASTED, NOT_SAVED, TaskResult};
use super::{Direction, FileEvent, FileRequest, Files, Next, Purpose};
use crate::editor::{StepId, copy_selection};
use crate::format::{Content, EXAMPLES, FileVersion};
use crate::gui::platform::{
    self, ABILITIES, DialogOutcome, FileBrowser, FileRef, RecoveryFile, StateDir, SystemDialog,
};
use crate::gui::session::Session;
use crate::gui::source::{Import, LoadedScene, Source};
use crate::scene::Scene;
use crate::text::PointList;

/// The file handling during one call. It goes as far as it can, and stops at a prompt.
pub(super) struct Workflow<'a> {
    files: &'a mut Files,
    session: &'a Session,
    ctx: &'a Context,
    events: Vec<FileEvent>,
}

impl<'a> Workflow<'a> {
    pub fn new(files: &'a mut Files, session: &'a Session, ctx: &'a Context) -> Self {
        Self { files, session, ctx, events: Vec::new() }
    }

    /// What the app has to act on, in order.
    pub fn into_events(self) -> Vec<FileEvent> {
        self.events
    }

    /// Takes the first steps for `request`.
    pub fn start(&mut self, request: FileRequest) {
        match request {
            FileRequest::Choose(purpose) => self.choose_file(purpose),
            FileRequest::Open(file) => self.open(file),
            FileRequest::OpenLink(packed) => {
                self.start_task(FileTask::unpack_link(self.ctx, packed))
            }
            FileRequest::OpenRecent(index) => {
                if let Some(file) = self.files.recent_files().into_iter().nth(index) {
                    self.open(file);
                }
            }
            FileRequest::TurnPage(direction) => self.turn_page(direction),
            FileRequest::Recover => self.offer_all_copies(),
            FileRequest::Save => self.save(None),
            FileRequest::LeaveFor(next) if self.session.is_unsaved() => {
                self.ask(Prompt::Unsaved(next))
            }
            FileRequest::LeaveFor(next) => self.go_on_to(next),
            FileRequest::Copy => {
                if let Ok(scene) = copy_selection(self.session.editor.document())
                    && !scene.shapes().is_empty()
                {
                    self.start_task(FileTask::copy(self.ctx, scene));
                }
            }
            FileRequest::Paste(text, at) => self.start_task(FileTask::paste(self.ctx, text, at)),
        }
    }

    /// Takes the prompt that is up, to be shown.
    pub fn take_prompt(&mut self) -> Option<Prompt> {
        self.files.prompt.take()
    }

    /// Shows `prompt` for one frame, and acts on its answer. With none, the prompt stays up.
    pub fn show_prompt(&mut self, mut prompt: Prompt) {
        use PromptAnswer::{Cancel, Chosen, Discard, No, Restore, Yes};
        let answer = prompt.show(self.ctx, &self.session.source);
        if answer.is_some() {
            self.ctx.request_repaint();
        }
        match (prompt, answer) {
            (Prompt::Busy(task), Some(Cancel)) => {
                task.cancel();
                // A write may be past stopping, so it is left to say whether the file was saved.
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
                if let FoundWork { file, contents: Ok((loaded, _)), .. } = list.remove(index) {
                    self.events.push(FileEvent::WantsToLeave(Next::Restore(file, loaded)));
                }
            }
            (Prompt::Recover(mut list), Some(Discard(index))) => {
                list.remove(index).file.clear();
                if !list.is_empty() {
                    self.ask(Prompt::Recover(list));
                }
            }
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
    fn ask(&mut self, prompt: Prompt) {
        self.files.prompt = Some(prompt);
    }

    /// Emits a notice for the user.
    fn notify(&mut self, notice: impl Into<String>) {
        self.events.push(FileEvent::Notice(notice.into()));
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

    /// Reads `file` in order to open it. A bad file thus never leads to a question about saving.
    fn open(&mut self, file: FileRef) {
        self.start_task(FileTask::read(self.ctx, file, TaskResult::Read));
    }

    /// Goes to the example, or the scene file in the same folder, that is beside the open one.
    fn turn_page(&mut self, direction: Direction) {
        match &self.session.source {
            Source::File { file, .. } | Source::Foreign(file) => {
                let (before, after) = file.scenes_beside();
                let files = match direction {
                    Direction::Back => before.into_iter().rev().collect(),
                    Direction::Forward => after,
                };
                self.start_task(FileTask::turn_page(self.ctx, files, direction));
            }
            Source::Example(name) => {
                let index = EXAMPLES.iter().position(|example| example.name == *name);
                let next = index.and_then(|index| direction.step_from(index, EXAMPLES.len()));
                self.turn_to(
                    next.map(|index| LoadedScene::example(EXAMPLES[index].name)),
                    direction,
                );
            }
            Source::Untitled | Source::Recovered | Source::Link(_) | Source::Failure { .. } => {
                self.turn_to(None, direction)
            }
        }
    }

    /// Leaves for the `next` scene, or says that there is none in that direction.
    fn turn_to(&mut self, next: Option<LoadedScene>, direction: Direction) {
        match next {
            Some(loaded) => self.events.push(FileEvent::WantsToLeave(Next::open(loaded))),
            None => self.notify(direction.no_scene_notice()),
        }
    }

    /// Adds a pasted `list` of points to the scene, as a ring or as an open path.
    fn import_points(&mut self, list: PointList, is_ring: bool) {
        match list.to_scene("pasted", is_ring) {
            Ok(scene) => {
                let import =
                    Import { scene, keeps_upright: false, centre_on: None, remarks: list.remarks };
                self.events.push(FileEvent::Import(Box::new(import)));
            }
            Err(error) => self.ask(Prompt::Failed { heading: NOT_PASTED, why: error.to_string() }),
        }
    }

    /// Offers back work that was left behind, the first time that this is called.
    pub fn offer_recovery_once(&mut self) {
        if std::mem::take(&mut self.files.should_offer_recovery) {
            let files =
                self.files.state_dir.as_ref().map(StateDir::left_behind).unwrap_or_default();
            if !files.is_empty() {
                self.start_task(FileTask::recover(self.ctx, files));
            }
        }
    }

    /// Offers back any saves that may not have arrived, and any work that was left behind.
    fn offer_all_copies(&mut self) {
        let mut files = Vec::new();
        if let Some(state_dir) = &self.files.state_dir {
            files.extend(state_dir.unconfirmed_downloads());
            files.extend(state_dir.left_behind());
        }
        if files.is_empty() {
            self.notify("No unsaved work has been left");
        } else {
            self.start_task(FileTask::recover(self.ctx, files));
        }
    }

    /// Opens recovered work, whose recovery `file` becomes this window's own.
    fn restore(&mut self, file: RecoveryFile, loaded: Box<LoadedScene>) {
        self.events.push(FileEvent::Open(loaded));
        let Some(state_dir) = &mut self.files.state_dir else { return };
        state_dir.adopt(file, self.ctx);
        if !state_dir.left_behind().is_empty() {
            self.notify("There is more: see File › Recover unsaved work");
        }
    }

    /// Saves to the scene's own file, or asks for one. `then` is what to go on to afterwards.
    fn save(&mut self, then: Option<Next>) {
        let (purpose, source) = (Purpose::Save { then }, &self.session.source);
        let Source::File { file, .. } = source else { return self.choose_file(purpose) };
        match source.overwrite_question() {
            Some(question) => self.ask(Prompt::Replace { question, purpose, file: file.clone() }),
            None => self.write(purpose, file.clone()),
        }
    }

    /// Opens a file dialog.
    fn choose_file(&mut self, purpose: Purpose) {
        let source = &self.session.source;
        let (folder, name) =
            (platform::dialog_folder(source.file()), purpose.suggested_name(source));
        let extensions = purpose.extensions();
        if self.files.uses_system_dialog && (ABILITIES.has_folders || purpose.reads()) {
            let dialog = SystemDialog::open(
                &self.files.dialog_parent,
                purpose.heading(),
                &folder,
                name,
                extensions,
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
    pub fn use_file(&mut self, purpose: Purpose, file: FileRef) {
        match purpose {
            Purpose::Open => self.open(file),
            Purpose::Import => {
                self.start_task(FileTask::read(self.ctx, file, TaskResult::ReadForImport))
            }
            Purpose::Save { .. }
            | Purpose::Export(_)
            | Purpose::Figure(..)
            | Purpose::Worksheet(_) => {
                let file = file.ending_in(purpose.extensions()[0]);
                self.write_unless_it_replaces(purpose, file);
            }
        }
    }

    /// Writes a new file. Over one that exists it asks first, and over an imported one it refuses.
    fn write_unless_it_replaces(&mut self, purpose: Purpose, file: FileRef) {
        let source = &self.session.source;
        let is_source = source.file().is_some_and(|open| open.is_same_as(&file));
        if is_source && matches!(source, Source::Foreign(_)) {
            let why = "hitlab never writes over a file that it has imported. Choose another name.";
            self.ask(Prompt::Failed { heading: NOT_SAVED, why: why.to_owned() });
        } else if file.exists() {
            // Not every system dialog asks, and none can ask about a name that is completed here.
            let question = if is_source { source.overwrite_question() } else { None };
            let question = question.unwrap_or("Replace this file?");
            self.ask(Prompt::Replace { question, purpose, file });
        } else {
            self.write(purpose, file);
        }
    }

    /// Writes `file`, with no further question.
    fn write(&mut self, purpose: Purpose, file: FileRef) {
        let document = self.session.editor.document();
        let (scene, step) = (document.kept_scene().clone(), document.history().latest_step());
        self.start_task(FileTask::write(self.ctx, purpose, file, scene, step));
    }

    /// Reports a finished write, and after a save goes on to whatever was waiting for it.
    fn after_writing(
        &mut self,
        purpose: Purpose,
        file: FileRef,
        version: Option<FileVersion>,
        step: StepId,
    ) {
        let source = &self.session.source;
        let is_own_file = source.file().is_some_and(|own| own.is_same_as(&file));
        let is_open_scene = |copy: &Scene| copy == self.session.editor.document().kept_scene();
        let then = match purpose {
            Purpose::Save { then } => then,
            Purpose::Export(copy) if is_own_file && is_open_scene(&copy) => None,
            Purpose::Export(copy) => {
                // A scene with no file of its own is as safe now as a save would make it.
                if !matches!(source, Source::File { .. }) && is_open_scene(&copy) {
                    self.events.push(FileEvent::Exported { step });
                }
                return self.notify(platform::written_notice("Exported a copy to", &file));
            }
            _ => return self.notify(platform::written_notice("Saved", &file)),
        };
        self.notify(platform::written_notice("Saved", &file));
        let source = Source::File { file: file.clone().absolute(), version, has_comments: false };
        self.events.push(FileEvent::Saved { source, step });
        match then {
            // What was read before this save is out of date if it is the very same file.
            Some(Next::Open(next)) if next.source.file().is_some_and(|it| it.is_same_as(&file)) => {
                self.open(file);
            }
            Some(next) => self.events.push(FileEvent::WantsToLeave(next)),
            None => {}
        }
    }

    /// Sees `task` through. A small one is waited for at once, so that no box flashes up.
    fn start_task(&mut self, task: FileTask) {
        let timeout = if task.is_large { Duration::ZERO } else { self.files.blocking_timeout };
        self.wait_for(task, timeout);
        if self.files.is_asking() {
            self.ctx.memory_mut(|memory| memory.stop_text_input());
            self.ctx.request_repaint();
        }
    }

    /// Acts on the result of `task` if it ends within `timeout`, and otherwise shows its progress.
    fn wait_for(&mut self, task: FileTask, timeout: Duration) {
        let Some(result) = task.poll(timeout) else { return self.ask(Prompt::Busy(task)) };
        match result {
            TaskResult::Read(opened) => {
                self.events.push(FileEvent::WantsToLeave(Next::open(opened.into())));
            }
            TaskResult::Linked(scene, packed) => {
                self.events.push(FileEvent::WantsToLeave(Next::open(LoadedScene::new(
                    *scene,
                    Source::Link(packed),
                ))));
            }
            TaskResult::ReadForImport(opened) => {
                self.events.push(FileEvent::Import(Box::new(opened.into())))
            }
            TaskResult::TurnedPage { next, skipped, direction } => {
                self.turn_to(next.map(LoadedScene::from), direction);
                self.events.push(FileEvent::Skipped(skipped));
            }
            TaskResult::Recovered(list) => self.ask(Prompt::Recover(list)),
            TaskResult::Pasted(Content::Shapes(opened), at) => {
                // Another program's coordinates, and those of a test, are the point of pasting them.
                let centre_on = at.filter(|_| !opened.is_foreign && !opened.scene.has_tests());
                self.events
                    .push(FileEvent::Import(Box::new(Import { centre_on, ..(*opened).into() })));
            }
            TaskResult::Pasted(Content::Points(points), _) => self.ask(Prompt::RingOrPath(points)),
            TaskResult::Copied(text) => {
                self.ctx.copy_text(text);
                self.notify("Copied the selection as RON");
            }
            TaskResult::Written { purpose, file, version, step } => {
                self.after_writing(purpose, file, version, step)
            }
            TaskResult::WriteCancelled => self.notify("Cancelled: nothing was saved"),
            TaskResult::Failed { heading, why } => self.ask(Prompt::Failed { heading, why }),
        }
        if task.closes_window && !task.is_cancelled() {
            self.events.push(FileEvent::MayClose);
        }
        self.ctx.request_repaint();
    }
}

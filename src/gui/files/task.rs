//! Reading and writing in the background. If it takes long, a box shows how far it has come.

use std::time::Duration;

use egui::{Context, ProgressBar, Ui};

use super::found_work::FoundWork;
use super::{Direction, Purpose};
use crate::editor::{Pointer, StepId};
use crate::format::{self, Content, FileVersion, Link, Opened};
use crate::gui::platform::{FileRef, Job, Poll, RecoveryFile};
use crate::progress;
use crate::scene::Scene;

/// The headings of the boxes that report a failure.
pub(super) const NOT_SAVED: &str = "The file was not saved";
pub(super) const NOT_PASTED: &str = "That was not pasted";

/// A read, a write or a copy that is running in the background.
pub(super) struct FileTask {
    kind: TaskKind,
    /// What is read or written, for the heading of the box.
    subject: String,
    /// Whether it is large enough that the window should not wait for it at all.
    pub is_large: bool,
    /// Whether the window was asked to close meanwhile.
    pub closes_window: bool,
    job: Job<TaskResult>,
}

/// What a file task does, which decides how it is worded and whether closing waits for it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TaskKind {
    Reading,
    Writing,
    Copying,
}

/// What a task ends with.
pub(super) enum TaskResult {
    /// A file was read, to be opened.
    Read(Opened),
    /// A link was unpacked, to be opened: its scene, and that as it was packed.
    Linked(Box<Scene>, String),
    /// A file was read, to be added to the scene.
    ReadForImport(Opened),
    /// The `next` scene in a folder, if any opened, and a line for each that was `skipped`.
    TurnedPage {
        next: Option<Opened>,
        skipped: Vec<String>,
        direction: Direction,
    },
    /// The work that was left behind.
    Recovered(Vec<FoundWork>),
    Pasted(Content, Option<Pointer>),
    /// The text for the clipboard.
    Copied(String),
    /// The file was written, from the scene as it was at `step`.
    Written {
        purpose: Purpose,
        file: FileRef,
        version: Option<FileVersion>,
        step: StepId,
    },
    WriteCancelled,
    Failed {
        heading: &'static str,
        why: String,
    },
}

impl FileTask {
    /// Starts `work`, which handles about this many `bytes`.
    fn start(
        ctx: &Context,
        kind: TaskKind,
        subject: impl Into<String>,
        bytes: u64,
        work: impl FnOnce() -> TaskResult + Send + 'static,
    ) -> Self {
        let (subject, is_large) = (subject.into(), format::is_large(bytes));
        Self {
            kind,
            subject,
            is_large,
            closes_window: false,
            job: Job::start(ctx, async move || work()),
        }
    }

    /// Starts to read `file`, which becomes the result by way of `finish`.
    pub fn read(ctx: &Context, file: FileRef, finish: fn(Opened) -> TaskResult) -> Self {
        Self::start(ctx, TaskKind::Reading, file.name(), file.size(), move || match file.open() {
            Ok(opened) => finish(opened),
            Err(error) => failure("That file was not opened", error),
        })
    }

    /// Starts to read the scene that is `packed` in a link.
    pub fn unpack_link(ctx: &Context, packed: String) -> Self {
        // A repetitive scene packs very small, and must not stop the page with no message.
        let bytes = 200 * packed.len() as u64;
        Self::start(ctx, TaskKind::Reading, "the link", bytes, move || {
            match Link::unpack_scene(&packed) {
                Ok(scene) => TaskResult::Linked(Box::new(scene), packed),
                Err(why) => failure("That link was not opened", why),
            }
        })
    }

    /// Starts to read the first of `files` that opens. One bad file must not stop a class.
    pub fn turn_page(ctx: &Context, files: Vec<FileRef>, direction: Direction) -> Self {
        let subject = format!("the {} scene", direction.adjective());
        let bytes = files.first().map_or(0, FileRef::size);
        Self::start(ctx, TaskKind::Reading, subject, bytes, move || {
            let (mut next, mut skipped) = (None, Vec::new());
            for file in files {
                if next.is_some() || progress::check().is_err() {
                    break;
                }
                match file.open().map_err(|error| error.to_string()) {
                    Ok(opened) => next = Some(opened),
                    Err(why) => {
                        skipped.push(format!("Skipped {}", why.lines().next().unwrap_or("")))
                    }
                }
            }
            TaskResult::TurnedPage { next, skipped, direction }
        })
    }

    /// Starts to read the recovery `files`.
    pub fn recover(ctx: &Context, files: Vec<RecoveryFile>) -> Self {
        let subject = "the unsaved work from last time";
        let bytes = files.iter().map(RecoveryFile::size).sum();
        Self::start(ctx, TaskKind::Reading, subject, bytes, || {
            TaskResult::Recovered(files.into_iter().map(FoundWork::read).collect())
        })
    }

    /// Starts to read `text` that was pasted with the pointer `at` a place on the plot, or off it.
    pub fn paste(ctx: &Context, text: String, at: Option<Pointer>) -> Self {
        let bytes = text.len() as u64;
        Self::start(ctx, TaskKind::Reading, "what was pasted", bytes, move || {
            match format::read_text(text) {
                Ok(content) => TaskResult::Pasted(content, at),
                Err(error) => match error.why_unrecognised() {
                    Some(why) => failure("That is neither a scene nor a list of points", why),
                    None => failure(NOT_PASTED, error),
                },
            }
        })
    }

    /// Starts to turn `scene` into text for the clipboard.
    pub fn copy(ctx: &Context, scene: Scene) -> Self {
        Self::start(
            ctx,
            TaskKind::Copying,
            "the selection",
            estimated_file_size(&scene),
            move || TaskResult::Copied(format::to_ron_unless_cancelled(&scene).unwrap_or_default()),
        )
    }

    /// Starts to write to `file` the figure or the copy in `purpose`, or else `scene`, which is at `step`.
    pub fn write(
        ctx: &Context,
        mut purpose: Purpose,
        file: FileRef,
        scene: Scene,
        step: StepId,
    ) -> Self {
        Self::start(ctx, TaskKind::Writing, file.name(), estimated_file_size(&scene), move || {
            let written = match &purpose {
                Purpose::Figure(figure, format) => file.write_figure(figure, *format),
                Purpose::Worksheet(order) => order.to_html().and_then(|page| {
                    file.write(page.as_bytes()).map_err(|error| error.to_string())
                }),
                Purpose::Export(copy) => file.save_scene(copy).map_err(|error| error.to_string()),
                _ => file.save_scene(&scene).map_err(|error| error.to_string()),
            };
            let is_cancelled = progress::check().is_err();
            // If it was too late to stop, what was to follow the save is still called off.
            if is_cancelled && let Purpose::Save { then } = &mut purpose {
                *then = None;
            }
            match written {
                Ok(()) => TaskResult::Written { purpose, version: file.version(), file, step },
                Err(_) if is_cancelled => TaskResult::WriteCancelled,
                Err(why) => failure(NOT_SAVED, why),
            }
        })
    }

    /// The result, if the task has ended or does so within `timeout`.
    pub fn poll(&self, timeout: Duration) -> Option<TaskResult> {
        match self.job.poll(timeout) {
            Poll::Busy => None,
            Poll::Done(result) => Some(result),
            Poll::Panicked => Some(failure("That went wrong inside hitlab", &self.subject)),
        }
    }

    /// Whether it writes a file, so that the window must not close before it ends.
    pub fn is_writing(&self) -> bool {
        self.kind == TaskKind::Writing
    }

    /// Tells the work to stop. A write may be past stopping.
    pub fn cancel(&self) {
        self.job.meter().cancel();
    }

    /// Whether the user has asked it to stop.
    pub fn is_cancelled(&self) -> bool {
        self.job.meter().is_cancelled()
    }

    /// Shows what it is doing and how far it has come.
    pub fn show_progress(&self, ui: &mut Ui) {
        let verb = match self.kind {
            _ if self.is_cancelled() => "Cancelling the save of",
            TaskKind::Reading => "Reading",
            TaskKind::Writing => "Saving",
            TaskKind::Copying => "Copying",
        };
        ui.heading(format!("{verb} {}", self.subject));
        // The usual white would not show how long the bar is.
        ui.visuals_mut().extreme_bg_color = ui.visuals().widgets.inactive.bg_fill;
        if let Some(fraction) = self.job.meter().fraction()
            && fraction < 1.0
        {
            ui.add(ProgressBar::new(fraction).show_percentage());
        } else {
            ui.horizontal(|ui| {
                ui.spinner();
                ui.label(format!("{:.1} s", self.job.elapsed().as_secs_f32()));
            });
        }
        ui.ctx().request_repaint_after(Duration::from_millis(50));
    }
}

/// The result of a task that failed, with the heading and the reason for its message.
fn failure(heading: &'static str, why: impl ToString) -> TaskResult {
    TaskResult::Failed { heading, why: why.to_string() }
}

/// The estimated size of the saved file, at 80 bytes a part.
fn estimated_file_size(scene: &Scene) -> u64 {
    80 * scene.part_count() as u64
}

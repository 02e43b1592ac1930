//! Reading and writing in the background. If it takes long, a box shows how far it has come.

use std::time::Duration;

use egui::{Context, ProgressBar, Ui};

use super::Workflow;
use crate::format;
use crate::gui::platform::{Job, Poll};

/// A read, a write or a copy that is running in the background.
pub(super) struct FileTask {
    heading: TaskHeading,
    /// Whether the window was asked to close meanwhile.
    pub closes_window: bool,
    job: Job<FollowUp>,
}

/// What is to be done on the window's thread, with the result of a task that has ended.
type FollowUp = Box<dyn FnOnce(&mut Workflow<'_>) + Send>;

/// What a task is doing, for the box that shows its progress.
pub(super) struct TaskHeading {
    verb: &'static str,
    /// What is read or written.
    subject: String,
    /// Whether that is large enough that the window should not wait for it at all.
    pub is_large: bool,
    is_writing: bool,
}

impl TaskHeading {
    /// Reading `subject`, which has about this many `bytes`.
    pub fn reading(subject: impl Into<String>, bytes: u64) -> Self {
        Self {
            verb: "Reading",
            subject: subject.into(),
            is_large: format::is_large(bytes),
            is_writing: false,
        }
    }

    /// Writing the file called `name`, which will have about this many `bytes`.
    pub fn saving(name: String, bytes: u64) -> Self {
        Self { verb: "Saving", is_writing: true, ..Self::reading(name, bytes) }
    }

    /// Turning `subject` into about this many `bytes` for the clipboard.
    pub fn copying(subject: &str, bytes: u64) -> Self {
        Self { verb: "Copying", ..Self::reading(subject, bytes) }
    }
}

impl FileTask {
    /// Starts `work`, whose result `then` will be given.
    pub fn start<T: Send + 'static>(
        ctx: &Context,
        heading: TaskHeading,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Workflow<'_>, T) + Send + 'static,
    ) -> Self {
        let job = Job::start(ctx, async move || {
            let result = work();
            let follow_up: FollowUp = Box::new(move |workflow| then(workflow, result));
            follow_up
        });
        Self { heading, closes_window: false, job }
    }

    /// What is to be done next, if the task has ended or does so within `timeout`.
    pub fn poll(&self, timeout: Duration) -> Option<FollowUp> {
        match self.job.poll(timeout) {
            Poll::Busy => None,
            Poll::Done(follow_up) => Some(follow_up),
            Poll::Panicked => {
                let subject = self.heading.subject.clone();
                Some(Box::new(|workflow| workflow.fail("That went wrong inside hitlab", subject)))
            }
        }
    }

    /// Whether it writes a file, so that the window must not close before it ends.
    pub fn is_writing(&self) -> bool {
        self.heading.is_writing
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
        let verb = if self.is_cancelled() { "Cancelling the save of" } else { self.heading.verb };
        ui.heading(format!("{verb} {}", self.heading.subject));
        // Darken the bar's track, since the usual white would not show how long the bar is.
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

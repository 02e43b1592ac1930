//! The system's file dialog, waited for on a thread of its own.

use std::path::Path;
use std::pin::Pin;
use std::time::{Duration, Instant};

use egui::Context;
use rfd::{AsyncFileDialog, FileHandle};

use super::{FileRef, Job};
use crate::gui::platform::{DialogOutcome, Poll};

/// The least time in which a person could cancel a dialog.
///
/// rfd answers "there is no dialog here" just as it answers Cancel, only sooner than this.
const QUICKEST_CANCEL: Duration = Duration::from_millis(600);

/// A file dialog of the system's that is open.
pub(in crate::gui) struct SystemDialog(Job<DialogOutcome>);

/// The window that a dialog belongs to, and stays in front of. By default there is none.
#[derive(Default)]
pub(in crate::gui) struct DialogParent(AsyncFileDialog);

impl DialogParent {
    /// The window that is being created in `context`.
    pub(super) fn of(context: &eframe::CreationContext<'_>) -> Self {
        Self(AsyncFileDialog::new().set_parent(context))
    }
}

impl SystemDialog {
    /// Opens a dialog for saving if there is a `name` to offer, or else one for opening.
    ///
    /// One file is always enough, since it leads to the others in its folder.
    pub fn open(
        parent: &DialogParent,
        title: &str,
        folder: &Path,
        name: Option<String>,
        extensions: &[&str],
        _takes_several: bool,
        ctx: &Context,
    ) -> Self {
        let mut dialog = parent.0.clone().set_title(title).set_directory(folder);
        // Set no filter for opening on macOS, which merges the filters and would bar every other file.
        if name.is_some() || !cfg!(target_os = "macos") {
            let either_case: Vec<_> = extensions
                .iter()
                .flat_map(|extension| [extension.to_lowercase(), extension.to_uppercase()])
                .collect();
            dialog = dialog
                .add_filter(extensions.join(", "), &either_case)
                .add_filter("All files", &["*"]);
        }
        let opened = Instant::now();
        let choice: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match name {
            Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
            None => Box::pin(dialog.pick_file()),
        };
        Self(Job::start(ctx, async move || match pollster::block_on(choice) {
            Some(file) => DialogOutcome::Chosen(FileRef(file.path().to_owned())),
            None if opened.elapsed() < QUICKEST_CANCEL => DialogOutcome::Unavailable,
            None => DialogOutcome::Cancelled,
        }))
    }

    /// A stand-in for a dialog, in which the user chooses the file that is sent to `choice`.
    #[cfg(test)]
    pub fn answered_by(choice: std::sync::mpsc::Receiver<FileRef>, ctx: &Context) -> Self {
        Self(Job::start(ctx, async move || {
            choice.recv().map_or(DialogOutcome::Cancelled, DialogOutcome::Chosen)
        }))
    }

    /// How the dialog ended, or `None` while it is open.
    pub fn outcome(&self) -> Option<DialogOutcome> {
        match self.0.poll(Duration::ZERO) {
            Poll::Done(outcome) => Some(outcome),
            Poll::Busy => None,
            Poll::Panicked => Some(DialogOutcome::Unavailable),
        }
    }
}

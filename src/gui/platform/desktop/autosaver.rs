//! The thread that keeps a recovery file up to date.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use egui::Context;

use super::RecoveryFile;
use crate::gui::platform::UnsavedWork;

/// How long changes are gathered before they are written.
const DELAY: Duration = Duration::from_millis(400);
/// How long after a failed write it is tried again, in case room has been made on the disk.
const RETRY_DELAY: Duration = Duration::from_secs(5);

/// A request to write or clear the recovery file, with the window to wake if that fails.
struct AutosaveRequest {
    /// `None` stands for no unsaved work.
    work: Option<UnsavedWork>,
    ctx: Context,
}

/// A background thread that keeps a recovery file up to date with the unsaved work.
pub(super) struct Autosaver {
    requests: Option<Sender<AutosaveRequest>>,
    /// The outcome of each attempt to bring the file up to date.
    outcomes: Receiver<Result<(), String>>,
    writer: Option<JoinHandle<()>>,
    /// Why the last attempt failed, if it did.
    failure: Option<String>,
}

impl Autosaver {
    /// Starts the thread that writes to `file`. With none, it makes one in `folder` when there is work.
    pub fn new(folder: PathBuf, file: Option<RecoveryFile>) -> Self {
        let ((requests, received), (report, outcomes)) = (mpsc::channel(), mpsc::channel());
        let writer = thread::spawn(move || Writer { folder, file }.run(&received, &report));
        Self { requests: Some(requests), outcomes, writer: Some(writer), failure: None }
    }

    /// Sets what the file is to hold, after a short delay. `None` stands for no unsaved work.
    pub fn set_unsaved(&self, work: Option<UnsavedWork>, ctx: &Context) {
        if let Some(requests) = &self.requests {
            let _ = requests.send(AutosaveRequest { work, ctx: ctx.clone() });
        }
    }

    /// Why the file is not up to date, for as long as it cannot be written.
    pub fn failure(&mut self) -> Option<&str> {
        if let Some(latest) = self.outcomes.try_iter().last() {
            self.failure = latest.err();
        }
        self.failure.as_deref()
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        // Close the channel, which has the writer finish its last copy and end.
        self.requests = None;
        if let Some(writer) = self.writer.take() {
            let _ = writer.join();
        }
    }
}

/// The autosaver's thread.
struct Writer {
    folder: PathBuf,
    /// The recovery file, from the first time that one is needed and can be made.
    file: Option<RecoveryFile>,
}

impl Writer {
    /// Carries out the latest of each burst of `requests`, and tries a failed one again until another comes.
    fn run(mut self, requests: &Receiver<AutosaveRequest>, outcomes: &Sender<Result<(), String>>) {
        let mut failed: Option<AutosaveRequest> = None;
        loop {
            let had_failed = failed.is_some();
            let mut request = match (requests.recv_timeout(RETRY_DELAY), failed.take()) {
                (Ok(request), _) | (Err(RecvTimeoutError::Timeout), Some(request)) => request,
                (Err(RecvTimeoutError::Timeout), None) => continue,
                (Err(RecvTimeoutError::Disconnected), Some(last)) => {
                    return drop(self.write(&last));
                }
                (Err(RecvTimeoutError::Disconnected), None) => return,
            };
            let due = Instant::now() + DELAY;
            while let Ok(newer) =
                requests.recv_timeout(due.saturating_duration_since(Instant::now()))
            {
                request = newer;
            }
            let outcome = self.write(&request);
            let has_failed = outcome.is_err();
            let _ = outcomes.send(outcome);
            if has_failed != had_failed {
                request.ctx.request_repaint();
            }
            if has_failed {
                failed = Some(request);
            }
        }
    }

    /// Writes or clears the file. The error names the folder and the cause.
    fn write(&mut self, request: &AutosaveRequest) -> Result<(), String> {
        let Some(work) = &request.work else {
            if let Some(file) = &self.file {
                file.clear();
            }
            return Ok(());
        };
        // Start a new recovery file if the folder has been deleted, since the lock has gone with it.
        if !self.folder.is_dir() {
            self.file = None;
        }
        let failed = |why: &dyn Display| format!("{}: {why}", self.folder.display());
        let file = match &self.file {
            Some(file) => file,
            None => self
                .file
                .insert(RecoveryFile::create(&self.folder).map_err(|error| failed(&error))?),
        };
        file.save(&work.scene, work.origin.as_ref()).map_err(|error| match error.io_error() {
            Some(cause) => failed(cause),
            None => error.to_string(),
        })
    }
}

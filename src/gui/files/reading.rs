//! Reading a file on another thread, so that a large one does not freeze the window.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::Context;

use crate::format::{Opened, open};

/// Dropping it cancels the wait. The thread runs to its end, and its result is thrown away.
pub(super) struct Reading {
    pub started: Instant,
    result: Receiver<Result<Opened, String>>,
}

impl Reading {
    pub fn start(path: &Path, ctx: &Context) -> Self {
        let (sender, result) = mpsc::channel();
        let (path, ctx) = (path.to_owned(), ctx.clone());
        thread::spawn(move || {
            let _ = sender.send(open(&path).map_err(|error| error.to_string()));
            ctx.request_repaint();
        });
        Self { started: Instant::now(), result }
    }

    pub fn wait(&self, patience: Duration) -> Option<Result<Opened, String>> {
        match self.result.recv_timeout(patience) {
            Err(RecvTimeoutError::Timeout) => None,
            result => Some(result.unwrap_or_else(|_| Err("it could not be read".to_owned()))),
        }
    }
}

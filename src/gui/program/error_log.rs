//! The end of what the program under test has written to its standard error.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use egui::Context;

use crate::text::printable;
use crate::verify::ErrorSink;

/// The most lines that are kept, so that a flood takes no more memory and no more time to show.
const MAX_LINES: usize = 60;
/// The most characters of a line that are kept.
const MAX_LINE_LENGTH: usize = 300;
/// How long new lines may wait to be shown.
const REPAINT_DELAY: Duration = Duration::from_millis(200);

/// The last lines, shared with the threads that read them.
#[derive(Clone, Default)]
pub(super) struct ErrorLog(Arc<Mutex<VecDeque<String>>>);

impl ErrorLog {
    /// A function that adds a line, from any thread.
    pub fn sink(&self, ctx: &Context) -> ErrorSink {
        let (log, ctx) = (self.clone(), ctx.clone());
        Arc::new(move |line| {
            let line = printable(&format!("{:.MAX_LINE_LENGTH$}", line.replace('\t', "    ")));
            let mut lines = log.lines();
            if lines.len() == MAX_LINES {
                lines.pop_front();
            }
            lines.push_back(line);
            drop(lines);
            ctx.request_repaint_after(REPAINT_DELAY);
        })
    }

    /// All the lines that are kept.
    pub fn text(&self) -> String {
        self.lines().make_contiguous().join("\n")
    }

    fn lines(&self) -> MutexGuard<'_, VecDeque<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

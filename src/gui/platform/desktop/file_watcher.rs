//! Noticing that the open file has changed on disk.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use egui::Context;

use super::FileRef;

/// How often the file is looked at.
const INTERVAL: Duration = Duration::from_millis(300);

/// Looks at one file from a thread of its own, so that an idle window stays idle and a slow disk cannot stall it.
pub(in crate::gui) struct FileWatcher {
    has_changed: Arc<AtomicBool>,
}

impl FileWatcher {
    /// Watches `file` until it is dropped, and wakes the window at each change.
    pub fn new(file: &FileRef, ctx: &Context) -> Self {
        let has_changed = Arc::new(AtomicBool::new(false));
        let (flag, file, ctx) = (Arc::downgrade(&has_changed), file.clone(), ctx.clone());
        let mut told = file.version();
        thread::spawn(move || {
            let mut last = told;
            loop {
                thread::sleep(INTERVAL);
                let (Some(flag), now) = (flag.upgrade(), file.version()) else { return };
                // Wait until a change has stood for one interval, since the file may still be half written.
                if now == last && now != told && now.is_some() {
                    told = now;
                    flag.store(true, Ordering::Relaxed);
                    ctx.request_repaint();
                }
                last = now;
            }
        });
        Self { has_changed }
    }

    /// Whether the file has changed since this was last asked.
    pub fn take_change(&self) -> bool {
        self.has_changed.swap(false, Ordering::Relaxed)
    }
}

//! Work on another thread, so that the window stays live.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use egui::Context;

use crate::gui::platform::Poll;
use crate::progress::{self, ProgressMeter};

/// Work that is running in the background and will give a `T`. Dropping the job cancels it.
pub(in crate::gui) struct Job<T> {
    started: Instant,
    meter: Arc<ProgressMeter>,
    result: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work` on a thread of its own. The window is repainted when it ends.
    pub fn start(ctx: &Context, work: impl AsyncFnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let meter = Arc::<ProgressMeter>::default();
        let (ctx, workers_meter) = (ctx.clone(), Arc::clone(&meter));
        thread::spawn(move || {
            if sender.send(workers_meter.watch(|| progress::finish(work()))).is_ok() {
                ctx.request_repaint();
            }
        });
        Self { started: Instant::now(), meter, result }
    }

    /// Takes the result if it is ready, or becomes so within `timeout`.
    pub fn poll(&self, timeout: Duration) -> Poll<T> {
        match self.result.recv_timeout(timeout) {
            Ok(result) => Poll::Done(result),
            Err(RecvTimeoutError::Timeout) => Poll::Busy,
            Err(RecvTimeoutError::Disconnected) => Poll::Panicked,
        }
    }

    /// How long it has been running.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// The meter that says how far it has come, and by which it can be told to stop.
    pub fn meter(&self) -> &ProgressMeter {
        &self.meter
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.meter.cancel();
    }
}

//! Work that is done a slice at a time between frames, since a page has one thread.

use std::cell::RefCell;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use egui::Context;
use web_time::Instant;

use crate::gui::platform::Poll;
use crate::progress::{self, ProgressMeter};

/// How long the work goes on in each frame.
const SLICE: Duration = Duration::from_millis(12);
/// How many frames a box takes to appear. Work with no pauses blocks the page, which must say so first.
const FRAMES_FOR_A_MESSAGE: u64 = 3;

/// Work that will give a `T`. Dropping the job cancels it.
pub(in crate::gui) struct Job<T> {
    started: Instant,
    first_frame: u64,
    meter: Arc<ProgressMeter>,
    work: RefCell<Pin<Box<dyn Future<Output = T>>>>,
    ctx: Context,
}

impl<T: 'static> Job<T> {
    /// Keeps `work` to be done as the job is polled.
    pub fn start(ctx: &Context, work: impl AsyncFnOnce() -> T + 'static) -> Self {
        ctx.request_repaint();
        Self {
            started: Instant::now(),
            first_frame: ctx.cumulative_frame_nr(),
            meter: Arc::default(),
            work: RefCell::new(Box::pin(async move { work().await })),
            ctx: ctx.clone(),
        }
    }

    /// Does a slice of the work, or as much as `timeout` allows, and takes the result if that ends it.
    pub fn poll(&self, timeout: Duration) -> Poll<T> {
        self.ctx.request_repaint();
        if timeout.is_zero()
            && self.ctx.cumulative_frame_nr() < self.first_frame + FRAMES_FOR_A_MESSAGE
        {
            return Poll::Busy;
        }
        let (deadline, mut work) = (Instant::now() + timeout.max(SLICE), self.work.borrow_mut());
        self.meter.watch(|| {
            while Instant::now() < deadline {
                if let Some(result) = progress::resume(work.as_mut()) {
                    return Poll::Done(result);
                }
            }
            Poll::Busy
        })
    }

    /// How long ago it was started.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// The meter that says how far it has come, and by which it can be told to stop.
    pub fn meter(&self) -> &ProgressMeter {
        &self.meter
    }
}

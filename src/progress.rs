//! Progress, cancelling and pauses, for long work.
//!
//! serde gives its callbacks no context, so the meter belongs to the working thread and is not
//! passed through the calls. On a thread that has no meter, all of this does nothing.
//!
//! A web page has one thread, so work that must not block it is `async`, only so that it can
//! [`pause`]. It waits for nothing, and needs no runtime.

use std::cell::RefCell;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

/// How far a thread's work has come, and whether it has been asked to stop.
#[derive(Default)]
pub(crate) struct ProgressMeter {
    done: AtomicUsize,
    total: AtomicUsize,
    is_cancelled: AtomicBool,
}

/// The error with which work stops once it has been asked to.
#[derive(Debug, thiserror::Error)]
#[error("it was cancelled")]
pub(crate) struct Cancelled;

thread_local! {
    static METER: RefCell<Option<Arc<ProgressMeter>>> = const { RefCell::new(None) };
}

impl ProgressMeter {
    /// Does `work` with this meter as the current thread's own.
    pub fn watch<T>(self: &Arc<Self>, work: impl FnOnce() -> T) -> T {
        let outer = METER.replace(Some(Arc::clone(self)));
        let result = work();
        METER.set(outer);
        result
    }

    /// The share of the work that is done, from 0 to 1. `None` until the work has given its total.
    pub fn fraction(&self) -> Option<f32> {
        let [done, total] = [&self.done, &self.total].map(|count| count.load(Relaxed));
        (total > 0).then(|| done.min(total) as f32 / total as f32)
    }

    /// Asks the work to stop, which it does at its next [`advance`] or [`check`].
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// Whether the work has been asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }
}

/// Starts to count towards `total`, which is worked out only if someone is watching.
pub(crate) fn begin(total: impl FnOnce() -> usize) {
    METER.with_borrow(|meter| {
        if let Some(meter) = meter {
            meter.done.store(0, Relaxed);
            meter.total.store(total(), Relaxed);
        }
    });
}

/// Counts `steps` more as done, and fails if the work has been cancelled.
#[inline]
pub(crate) fn advance(steps: usize) -> Result<(), Cancelled> {
    METER.with_borrow(|meter| {
        let Some(meter) = meter else { return Ok(()) };
        meter.done.store(meter.done.load(Relaxed) + steps, Relaxed);
        if meter.is_cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    })
}

/// Fails if the work has been cancelled.
pub(crate) fn check() -> Result<(), Cancelled> {
    advance(0)
}

/// Does `work` on a stack of `bytes`, under this thread's meter. A web page has only its own stack.
pub(crate) fn with_stack<T: Send>(bytes: usize, work: impl FnOnce() -> T + Send) -> T {
    if cfg!(target_arch = "wasm32") {
        return work();
    }
    let meter = METER.with_borrow(Clone::clone);
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(bytes).spawn_scoped(scope, || {
            METER.set(meter);
            work()
        });
        let result = thread.expect("the system can start a thread").join();
        result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// A point at which long work may be put aside for a while.
pub(crate) async fn pause() {
    let mut has_paused = false;
    let once = |_: &mut Context<'_>| {
        if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }
    };
    std::future::poll_fn(once).await;
}

/// Does `work` as far as its next [`pause`], and returns its result if that was the last of it.
pub(crate) fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Does all of `work`, straight through its pauses.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = resume(work.as_mut()) {
            return result;
        }
    }
}

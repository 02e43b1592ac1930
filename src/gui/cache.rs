//! A value that is worked out again only when what it depends on has changed.

use std::time::Duration;

use egui::Context;

use super::platform::{Job, Poll};

/// The latest value of something slow, and the key that it was worked out for.
///
/// The next value can be worked out at once, or by a background job while the old one is still used.
pub(super) struct KeyedCache<K, V> {
    latest: Option<(K, V)>,
    /// It gives `None` if it is cancelled.
    pending: Option<(K, Job<Option<V>>)>,
}

impl<K, V> Default for KeyedCache<K, V> {
    fn default() -> Self {
        Self { latest: None, pending: None }
    }
}

impl<K: PartialEq, V: Send + 'static> KeyedCache<K, V> {
    /// The latest value, which may be for an old key.
    pub fn value(&self) -> Option<&V> {
        self.latest.as_ref().map(|(_, value)| value)
    }

    /// The key of the latest value.
    pub fn key(&self) -> Option<&K> {
        self.latest.as_ref().map(|(key, _)| key)
    }

    /// The job that is working out the next value, if one is running, and its key.
    pub fn pending(&self) -> Option<&(K, Job<Option<V>>)> {
        self.pending.as_ref()
    }

    /// Works out the value for `key` on this thread, unless it is the latest. Any job is cancelled.
    pub fn compute_now(&mut self, key: K, compute: impl FnOnce() -> V) {
        if self.key() != Some(&key) {
            *self = Self { latest: Some((key, compute())), pending: None };
        }
    }

    /// Starts a job that works out the value for `key`, in place of any other job.
    pub fn compute_in_background(
        &mut self,
        ctx: &Context,
        key: K,
        compute: impl AsyncFnOnce() -> Option<V> + Send + 'static,
    ) {
        self.pending = Some((key, Job::start(ctx, compute)));
    }

    /// Takes the job's value as the latest, if the job has finished.
    pub fn poll(&mut self) {
        let Some((key, job)) = self.pending.take() else { return };
        match job.poll(Duration::ZERO) {
            Poll::Done(value) => self.latest = value.map(|value| (key, value)),
            // Keep a job that panicked as pending, since a new one for its key would only panic again.
            Poll::Busy | Poll::Panicked => self.pending = Some((key, job)),
        }
    }

    /// Cancels the job, if one is running.
    pub fn cancel_pending(&mut self) {
        self.pending = None;
    }

    /// Drops the latest value, and leaves any job running.
    pub fn forget_value(&mut self) {
        self.latest = None;
    }
}

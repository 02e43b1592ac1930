//! Something that is worked out from its owner, and so makes no two owners unequal.

use std::sync::{Arc, OnceLock};

/// It starts empty. Clones share the value.
#[derive(Debug)]
pub(super) struct Cache<T>(OnceLock<Arc<T>>);

impl<T> Cache<T> {
    pub fn of(value: T) -> Self {
        Self(OnceLock::from(Arc::new(value)))
    }

    #[inline]
    pub fn peek(&self) -> Option<&T> {
        self.0.get().map(Arc::as_ref)
    }

    pub fn get(&self, work_out: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(|| Arc::new(work_out()))
    }
}

impl<T: Clone> Cache<T> {
    /// The value, if it has been worked out, for mending.
    pub fn get_mut(&mut self) -> Option<&mut T> {
        self.0.get_mut().map(Arc::make_mut)
    }
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T> Clone for Cache<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Cache<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

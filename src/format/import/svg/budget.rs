//! Limits on the work that a small SVG can ask for.

use std::cell::Cell;

/// The deepest that elements may be nested, counting those that uses bring in.
pub(super) const MAX_DEPTH: usize = 256;
/// The most that `use` elements or entities may add to a file, if they were written out.
pub(super) const MAX_EXPANDED_BYTES: usize = 100 << 20;

/// An amount of work that is left. It is shared, since selectors spend it deep inside their matching.
#[derive(Debug)]
pub(super) struct Budget(Cell<usize>);

impl Budget {
    /// A budget of this many `steps`.
    pub fn new(steps: usize) -> Self {
        Self(Cell::new(steps))
    }

    /// Spends `steps`, and returns whether any are left.
    pub fn spend(&self, steps: usize) -> bool {
        self.0.set(self.0.get().saturating_sub(steps));
        !self.is_spent()
    }

    /// Spends `steps` only if that many are left, and returns whether they were.
    pub fn try_to_spend(&self, steps: usize) -> bool {
        steps < self.0.get() && self.spend(steps)
    }

    /// Whether nothing is left.
    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}

/// The error for a file that would grow past [`MAX_EXPANDED_BYTES`].
pub(super) const TOO_LARGE: &str = "it expands to more than a scene can hold";

/// The error for a file that goes past [`MAX_DEPTH`].
pub(super) fn too_deep() -> String {
    format!("its elements are nested more than {MAX_DEPTH} deep")
}

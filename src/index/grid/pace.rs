//! Pauses in the building of a grid, so that it can be spread over several edits.

use crate::progress;

/// A count of the work since the last pause. One *step* is about the time to pass one cell.
#[derive(Default)]
pub(super) struct Pace {
    steps: usize,
}

impl Pace {
    /// The steps for fetching a shape, or some of its vertices, from memory.
    pub const FETCH: usize = 32;
    /// The steps for writing to one cell or one run.
    pub const WRITE: usize = 3;
    /// The steps between two pauses, which take about half a millisecond.
    const SLICE: usize = 100_000;

    /// Does `work` on each of `items`, with a pause after each slice. `work` returns how many steps it took.
    pub async fn for_each<I: Iterator>(
        &mut self,
        mut items: I,
        mut work: impl FnMut(I::Item) -> usize,
    ) {
        while self.fill_slice(&mut items, &mut work) {
            self.steps = 0;
            progress::pause().await;
        }
    }

    /// Works through `items` until the slice is full, and returns whether it is.
    ///
    /// This loop is in a plain function, since it would be slower in an `async` one.
    fn fill_slice<I: Iterator>(
        &mut self,
        items: &mut I,
        work: &mut impl FnMut(I::Item) -> usize,
    ) -> bool {
        items.any(|item| {
            self.steps += work(item);
            self.steps >= Self::SLICE
        })
    }

    /// Lets go of `shapes`, each of which has to be fetched for that.
    pub async fn drop_each(&mut self, shapes: impl IntoIterator) {
        self.for_each(shapes.into_iter(), |_| Self::FETCH).await;
    }

    /// A list of `length` default items. It is filled in batches, since fresh memory is slow to touch.
    pub async fn blank_list<T: Clone + Default>(&mut self, length: usize) -> Vec<T> {
        const BATCH: usize = 1024;
        let mut list = Vec::with_capacity(length);
        self.for_each((0..length).step_by(BATCH), |start| {
            list.resize(length.min(start + BATCH), T::default());
            (list.len() - start) * size_of::<T>() / 8
        })
        .await;
        list
    }
}

//! Keeping the closest of several things, with ties settled by a rule and not by chance.

use std::cmp::Ordering;

use super::Distance;

/// A measure of how far away a thing is, which compares exactly.
pub(crate) trait Measure: Copy {
    fn compare(&self, other: &Self) -> Ordering;
}

impl Measure for Distance {
    #[inline]
    fn compare(&self, other: &Self) -> Ordering {
        Self::compare(self, other)
    }
}

/// The closest thing offered so far. At equal distances it keeps the least `T`, in any order.
pub(crate) struct Closest<T, M = Distance>(Option<(T, M)>);

impl<T, M> Default for Closest<T, M> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Ord + Copy, M: Measure> Closest<T, M> {
    /// Keeps `thing` if it beats what is kept already.
    #[inline]
    pub fn offer(&mut self, thing: T, distance: M) {
        let is_better = match &self.0 {
            Some((kept, its_distance)) => {
                distance.compare(its_distance).then(thing.cmp(kept)).is_lt()
            }
            None => true,
        };
        if is_better {
            self.0 = Some((thing, distance));
        }
    }

    /// The closest thing and its distance, unless nothing was offered.
    #[inline]
    pub fn winner(&self) -> Option<(T, M)> {
        self.0
    }
}

impl<T> Closest<T> {
    /// A squared distance beyond which nothing can beat what is kept.
    #[inline]
    pub fn squared_limit(&self) -> f64 {
        self.0.as_ref().map_or(f64::INFINITY, |(_, distance)| distance.squared_upper_bound())
    }
}

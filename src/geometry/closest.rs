//! Keeping the closest of several things, with ties settled by a rule and not by chance.

use super::Distance;

/// The closest thing offered so far. At equal distances it keeps the least `T`, in any order.
pub(crate) struct Closest<T>(Option<(T, Distance)>);

impl<T> Default for Closest<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Ord> Closest<T> {
    /// Keeps `thing` if it beats what is kept already.
    #[inline]
    pub fn offer(&mut self, thing: T, distance: Distance) {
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

    /// A squared distance beyond which nothing can beat what is kept.
    #[inline]
    pub fn squared_limit(&self) -> f64 {
        self.0.as_ref().map_or(f64::INFINITY, |(_, distance)| distance.squared_upper_bound())
    }

    /// The closest thing and its distance, unless nothing was offered.
    #[inline]
    pub fn winner(&self) -> Option<(T, Distance)>
    where
        T: Copy,
    {
        self.0
    }
}

//! Making up names that no other shape has.

use std::collections::HashMap;

use super::Shape;

/// The names that are in use, each with the next number to try after it.
#[derive(Default)]
pub(crate) struct UniqueNames(HashMap<String, usize>);

impl UniqueNames {
    /// The names that `shapes` have taken.
    pub fn of(shapes: &[Shape]) -> Self {
        Self(shapes.iter().map(|shape| (shape.name().to_owned(), 2)).collect())
    }

    /// Takes and returns `wanted` if it is free, or else `wanted 2`, `wanted 3` and so on.
    pub fn claim(&mut self, wanted: &str) -> String {
        match self.0.get(wanted) {
            Some(&next) => self.claim_numbered(wanted, next),
            None => {
                self.0.insert(wanted.to_owned(), 2);
                wanted.to_owned()
            }
        }
    }

    /// Takes and returns the first free name of the form `stem N`, counting from `first`.
    pub fn claim_numbered(&mut self, stem: &str, first: usize) -> String {
        let mut number = first;
        while self.0.contains_key(&format!("{stem} {number}")) {
            number += 1;
        }
        if let Some(next) = self.0.get_mut(stem) {
            *next = number + 1;
        }
        self.claim(&format!("{stem} {number}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::test_shapes::square;

    #[test]
    fn a_name_in_use_gets_the_first_free_number() {
        let mut names = UniqueNames::of(&[square("a", 0.0), square("a 3", 0.0)]);
        assert_eq!(
            ["a", "a", "b", "a 2"].map(|name| names.claim(name)),
            ["a 2", "a 4", "b", "a 2 2"]
        );
        assert_eq!(names.claim_numbered("a", 3), "a 5");
    }
}

//! Hands out names that no other shape has.

use std::collections::HashMap;

use super::Shape;

/// For each name in use, the next number to try after it.
#[derive(Default)]
pub(crate) struct Names(HashMap<String, usize>);

impl Names {
    pub fn of(shapes: &[Shape]) -> Self {
        Self(shapes.iter().map(|shape| (shape.name().to_owned(), 2)).collect())
    }

    /// `wanted` if it is free, or else `wanted 2`, `wanted 3` and so on.
    pub fn claim(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while self.0.contains_key(&name) {
            let number = self.0.entry(wanted.to_owned()).or_insert(2);
            name = format!("{wanted} {number}");
            *number += 1;
        }
        self.0.insert(name.clone(), 2);
        name
    }
}

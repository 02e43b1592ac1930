//! Ids for shapes, which outlast the edits that change a shape's name and its position in the stack.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

/// The identity of a shape in one scene, and in the clones that are made of that scene afterwards.
///
/// It is not saved. In any other scene it names no shape. Ids can be sorted, but not into the order of
/// the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShapeId {
    /// How many shapes the scene had been given before this one. The index knows a shape by this.
    pub(super) number: u32,
    /// What tells it from the id with the same number in another scene, or in an older clone.
    serial: u32,
}

/// A serial number for new ids. It comes round again only after four billion others.
fn next_serial() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// The id of the shape at each position in the stack, and the position of each id.
#[derive(Clone, Debug)]
pub(super) struct ShapeIds {
    stack: Vec<ShapeId>,
    /// One for each id that has been issued. A shape that is not in the stack has [`ABSENT`].
    positions: Vec<u32>,
    /// The serial of each id that has been issued, by which a removed shape's id is known again.
    serials: Vec<u32>,
}

const ABSENT: u32 = u32::MAX;

impl ShapeIds {
    /// Ids for a stack of `count` shapes. Each is numbered by its position.
    pub fn new(count: usize) -> Self {
        let (numbers, serial) = (0..count as u32, next_serial());
        Self {
            stack: numbers.clone().map(|number| ShapeId { number, serial }).collect(),
            positions: numbers.collect(),
            serials: vec![serial; count],
        }
    }

    /// The ids, bottom first.
    #[inline]
    pub fn as_slice(&self) -> &[ShapeId] {
        &self.stack
    }

    /// The position of the shape with this id, if it is in the stack.
    #[inline]
    pub fn position_of(&self, id: ShapeId) -> Option<usize> {
        self.position_of_number(id.number).filter(|&position| self.stack[position] == id)
    }

    /// The position of the shape whose id has this `number`, if it is in the stack.
    #[inline]
    pub fn position_of_number(&self, number: u32) -> Option<usize> {
        let position = *self.positions.get(number as usize)?;
        (position != ABSENT).then_some(position as usize)
    }

    /// Whether `id` is that of a shape that is in this stack, or once was.
    pub fn has_issued(&self, id: ShapeId) -> bool {
        self.serials.get(id.number as usize) == Some(&id.serial)
    }

    /// An id that no shape has had yet.
    pub fn unused(&self) -> ShapeId {
        ShapeId { number: self.positions.len() as u32, serial: next_serial() }
    }

    /// Puts `id` at `position` in the stack, which moves those above it up.
    pub fn insert(&mut self, position: usize, id: ShapeId) {
        if id.number as usize == self.positions.len() {
            self.positions.push(ABSENT);
            self.serials.push(id.serial);
        }
        self.stack.insert(position, id);
        self.renumber(position..self.stack.len());
    }

    /// Takes out the id at `position` in the stack, which moves those above it down.
    pub fn remove(&mut self, position: usize) -> ShapeId {
        let id = self.stack.remove(position);
        self.positions[id.number as usize] = ABSENT;
        self.renumber(position..self.stack.len());
        id
    }

    /// Moves the id at the position `from` to the position `to`.
    pub fn restack(&mut self, from: usize, to: usize) {
        move_within(&mut self.stack, from, to);
        self.renumber(from.min(to)..from.max(to) + 1);
    }

    /// Records the position of each id at these `positions`.
    fn renumber(&mut self, positions: Range<usize>) {
        for (position, id) in positions.clone().zip(&self.stack[positions]) {
            self.positions[id.number as usize] = position as u32;
        }
    }
}

/// Moves the item at `from` to `to`, and shifts those between by one place.
pub(super) fn move_within<T>(items: &mut [T], from: usize, to: usize) {
    if from < to {
        items[from..=to].rotate_left(1);
    } else {
        items[to..=from].rotate_right(1);
    }
}

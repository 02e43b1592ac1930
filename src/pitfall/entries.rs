//! What there is to say about each pitfall.

use super::Pitfall;

pub(crate) struct Entry {
    /// Scripts and saved scenes rely on it.
    pub name: &'static str,
    pub mistake: &'static str,
    pub faulty_line: &'static str,
    pub right_line: &'static str,
    pub step: Step,
    /// The example in which it fails.
    pub example: &'static str,
}

/// Which part of the work a pitfall gets wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step {
    Shape,
    Projection,
    RedPoints,
    Both,
}

impl Pitfall {
    pub fn entry(self) -> &'static Entry {
        &ENTRIES[self as usize]
    }
}

/// In the order of [`Pitfall`]'s variants.
const ENTRIES: [Entry; Pitfall::ALL.len()] = [
    Entry {
        name: "bounding-box",
        mistake: "The box stands in for the shape, so its empty corners and notches are hits.",
        faulty_line: "test(box_around(shape), P)",
        right_line: "test(shape, P)",
        step: Step::Shape,
        example: "between-pairs",
    },
    Entry {
        name: "no-clamp",
        mistake: "It measures to the endless line, so an edge can be hit far past its ends.",
        faulty_line: "v1 + t * b",
        right_line: "v1 + clamp(t, 0, 1) * b",
        step: Step::Projection,
        example: "clamps",
    },
    Entry {
        name: "reversed-clamp",
        mistake: "The end test is backwards, so it clamps along the edge and not past its end.",
        faulty_line: "if b·b > a·b: closest = v2",
        right_line: "if a·b > b·b: closest = v2",
        step: Step::Projection,
        example: "clamps",
    },
    Entry {
        name: "zero-length",
        mistake: "An edge of no length makes t = 0 / 0, and NaN is never in reach.",
        faulty_line: "t = a·b / b·b",
        right_line: "t = b·b == 0 ? 0 : a·b / b·b",
        step: Step::Projection,
        example: "zero-length",
    },
    Entry {
        name: "unsquared-radius",
        mistake: "It skips the square root but does not square the radius, so it reaches √radius.",
        faulty_line: "d² <= radius",
        right_line: "d² <= radius * radius",
        step: Step::Projection,
        example: "five-pixels",
    },
    Entry {
        name: "no-swap",
        mistake: "The ends are never swapped, so an edge that runs leftward has no red point.",
        faulty_line: "if x1 > x1: swap(v1, v2)",
        right_line: "if x1 > x2: swap(v1, v2)",
        step: Step::RedPoints,
        example: "between-pairs",
    },
    Entry {
        name: "integer-gradient",
        mistake: "Integer division drops the fraction of m, so red points leave their edges.",
        faulty_line: "int m = dy / dx",
        right_line: "double m = (double) dy / dx",
        step: Step::RedPoints,
        example: "between-pairs",
    },
    Entry {
        name: "closed-interval",
        mistake: "Both edges at a vertex count it, which throws the pairs out along that one x.",
        faulty_line: "x1 <= P.x && P.x <= x2",
        right_line: "x1 <= P.x && P.x < x2",
        step: Step::RedPoints,
        example: "through-a-vertex",
    },
    Entry {
        name: "pair-loose-edges",
        mistake: "Edges that close no loop are paired too, which gives an open shape an inside.",
        faulty_line: "for edge in edges",
        right_line: "for edge in edges_on_loops",
        step: Step::RedPoints,
        example: "open-line",
    },
    Entry {
        name: "plain-floats",
        mistake: "The algorithm is right, but f32 keeps about seven digits of each coordinate.",
        faulty_line: "float x, y",
        right_line: "double x, y  // exact near ties",
        step: Step::Both,
        example: "far-away",
    },
];

//! The step-through of the projection onto the edge in focus, a line of code at a time.

use super::Step;
use crate::figure::{Depth, Detail, Ink, Narrator, Prose, Reveal};
use crate::geometry::Case;

/// The pseudo-code that the steps run through.
pub(super) const CODE: &[&str] = &[
    "a = P − v1",
    "b = v2 − v1",
    "ab = a·b;  bb = b·b",
    "if bb = 0:       C = v1",
    "else if ab < 0:  C = v1",
    "else if ab > bb: C = v2",
    "else: C = v1 + (ab / bb) b",
    "dd = (P − C)·(P − C)",
    "return dd ≤ r²",
];

/// The four branches, in the order of the code: the case, and what to say if it is taken or not.
const BRANCHES: [(Case, &str, &str); 4] = [
    (
        Case::Point,
        "$b·b$ is 0: the edge is a single point, so $v₁$ is closest.",
        "$b·b$ is not 0, so it is safe to divide by.",
    ),
    (
        Case::Start,
        "$a·b$ is negative: $P$ is behind $v₁$, so $v₁$ is closest.",
        "$a·b$ is not negative, so $P$ is not behind $v₁$.",
    ),
    (
        Case::End,
        "$a·b$ is more than $b·b$: $P$ is past $v₂$, so $v₂$ is closest.",
        "$a·b$ is no more than $b·b$, so $P$ is not past $v₂$.",
    ),
    (Case::Interior, "No clamp is needed. Go from $v₁$ along $b$, as far as the projection.", ""),
];
/// The line of [`CODE`] that has the first of the [`BRANCHES`].
const FIRST_BRANCH_LINE: usize = 3;

/// The step with this index, or the last if there are fewer. `None` if no edge is in focus.
pub(super) fn step(narrator: &Narrator<'_>, index: usize) -> Option<Step> {
    let trace = narrator.trace();
    let focus = trace.focus?;
    let mut steps = vec![
        (0, Detail::Projection(Reveal::A), "$a$ is the arrow from $v₁$ to $P$."),
        (1, Detail::Projection(Reveal::B), "$b$ is the arrow from $v₁$ to $v₂$."),
        (
            2,
            Detail::Projection(Reveal::DotProducts),
            "$a·b$ says how far $a$ goes along $b$, and $b·b$ is what it would be at $v₂$.",
        ),
    ];
    for (line, (case, taken, passed)) in (FIRST_BRANCH_LINE..).zip(BRANCHES) {
        let holds = case == focus.nearest.projection().case();
        steps.push((line, Detail::Branch { case, holds }, if holds { taken } else { passed }));
        if holds {
            break;
        }
    }
    steps.push((
        7,
        Detail::Projection(Reveal::Distance),
        "$d$ runs from the closest point to $P$.",
    ));
    let is_in_reach = focus.nearest.is_within(trace.radius);
    let is_picked = trace.hit.is_some_and(|hit| hit.shape() == focus.shape);
    let ending = match (is_in_reach, is_picked) {
        (true, true) => "It is in reach, and no square root was needed.",
        (true, false) => "It is in reach, but another shape is nearer, wins the tie, or covers it.",
        (false, true) => {
            "It is out of reach. The shape is picked all the same, by its inside or by another edge."
        }
        (false, false) => "It is out of reach, and no square root was needed.",
    };
    steps.push((8, Detail::Full, ending));

    let index = index.min(steps.len() - 1);
    let (line, detail, remark) = steps[index];
    Some(Step {
        index,
        count: steps.len(),
        line,
        remark: Prose::with_math(Ink::Text, remark),
        variables: narrator.projection(focus.shape, &focus.nearest, detail.reveal(), Depth::Code),
        detail,
    })
}

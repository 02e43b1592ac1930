//! The step-through of the projection onto the edge in focus, a line of code at a time.

use super::Step;
use super::listing::Statement;
use crate::figure::{Depth, Detail, Ink, Narrator, Prose, Reveal, RowForm};
use crate::geometry::Case;

const FIND_A: Statement = Statement::new(&["p.x - v1.x"], 1);
const FIND_B: Statement = Statement::new(&["v2.x - v1.x"], 1);
const FIND_DOT_PRODUCTS: Statement = Statement::new(&["ab = "], 2);
const FIND_DISTANCE: Statement = Statement::new(&["p.x - c.x"], 2);
const COMPARE: Statement = Statement::new(&["dd <= r * r"], 1);

/// The four branches, in the order of the code: the case, its code, and what to say if it is taken or not.
const BRANCHES: [(Case, Statement, &str, &str); 4] = [
    (
        Case::Point,
        Statement::new(&["bb =="], 2),
        "$b·b$ is 0: the edge is a single point, so $v₁$ is closest.",
        "$b·b$ is not 0, so it is safe to divide by.",
    ),
    (
        Case::Start,
        Statement::new(&["ab < 0"], 2),
        "$a·b$ is negative: $P$ is behind $v₁$, so $v₁$ is closest.",
        "$a·b$ is not negative, so $P$ is not behind $v₁$.",
    ),
    (
        Case::End,
        Statement::new(&["ab > bb"], 2),
        "$a·b$ is more than $b·b$: $P$ is past $v₂$, so $v₂$ is closest.",
        "$a·b$ is no more than $b·b$, so $P$ is not past $v₂$.",
    ),
    (
        Case::Interior,
        Statement::new(&["ab / bb"], 3),
        "No clamp is needed. Go from $v₁$ along $b$, as far as the projection.",
        "",
    ),
];

/// The step with this index, or the last if there are fewer. `None` if no edge is in focus.
pub(super) fn step(narrator: &Narrator<'_>, index: usize) -> Option<Step> {
    let trace = narrator.trace();
    let focus = trace.focus?;
    let mut steps = vec![
        (FIND_A, Detail::Projection(Reveal::A), "$a$ is the arrow from $v₁$ to $P$."),
        (FIND_B, Detail::Projection(Reveal::B), "$b$ is the arrow from $v₁$ to $v₂$."),
        (
            FIND_DOT_PRODUCTS,
            Detail::Projection(Reveal::DotProducts),
            "$a·b$ says how far $a$ goes along $b$, and $b·b$ is what it would be at $v₂$.",
        ),
    ];
    for (case, statement, taken, passed) in BRANCHES {
        let holds = case == focus.nearest.projection().case();
        steps.push((
            statement.as_condition(holds),
            Detail::Branch { case, holds },
            if holds { taken } else { passed },
        ));
        if holds {
            break;
        }
    }
    steps.push((
        FIND_DISTANCE,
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
    steps.push((COMPARE, Detail::Full, ending));

    let index = index.min(steps.len() - 1);
    let (statement, detail, remark) = steps[index];
    let mut variables = narrator
        .projection(focus.shape, &focus.nearest, detail.reveal(), Depth::Code)
        .without_figure();
    // Drop the row for t at a clamp, where the code never works t out.
    if focus.nearest.projection().case() != Case::Interior {
        variables.rows.retain(|row| !matches!(row.form, RowForm::TallEquation));
    }
    let has_ink = detail == Detail::Full && focus.nearest.width > 0.0;
    let aside =
        if has_ink { "This edge has ink, so the code's r stands for $w/2 + r$. " } else { "" };
    Some(Step {
        index,
        count: steps.len(),
        statement: Some(statement),
        remark: Prose::with_math(Ink::Text, &format!("{aside}{remark}")),
        variables,
        detail,
    })
}

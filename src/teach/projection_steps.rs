//! The step-through of the projection onto the edge in focus, a line of code at a time.

use super::Step;
use super::listing::Statement;
use crate::figure::{Depth, Detail, Ink, Narrator, Prose, Reveal, RowForm};
use crate::geometry::Case;
use crate::phrases::phrase;

const FIND_A: Statement = Statement::new("p.x - v1.x", 1);
const FIND_B: Statement = Statement::new("v2.x - v1.x", 1);
const FIND_DOT_PRODUCTS: Statement = Statement::new("ab = ", 2);
const FIND_DISTANCE: Statement = Statement::new("p.x - c.x", 2);
const COMPARE: Statement = Statement::new("dd <= r * r", 1);

/// The four branches, in the order of the code: the case, its code, and the phrases for taking it or not.
const BRANCHES: [(Case, Statement, &str, &str); 4] = [
    (Case::Point, Statement::new("bb ==", 2), "step.no-length", "step.has-length"),
    (Case::Start, Statement::new("ab < 0", 2), "step.behind", "step.not-behind"),
    (Case::End, Statement::new("ab > bb", 2), "step.past", "step.not-past"),
    (Case::Interior, Statement::new("ab / bb", 3), "step.between", ""),
];

/// The step with this index, or the last if there are fewer. `None` if no edge is in focus.
pub(super) fn step(narrator: &Narrator<'_>, index: usize) -> Option<Step> {
    let trace = narrator.trace();
    let focus = trace.focus?;
    let mut steps = vec![
        (FIND_A, Detail::Projection(Reveal::A), "step.a"),
        (FIND_B, Detail::Projection(Reveal::B), "step.b"),
        (FIND_DOT_PRODUCTS, Detail::Projection(Reveal::DotProducts), "step.dot-products"),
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
    steps.push((FIND_DISTANCE, Detail::Projection(Reveal::Distance), "step.d"));
    let is_in_reach = focus.nearest.is_within(trace.radius);
    let is_picked = trace.hit.is_some_and(|hit| hit.shape() == focus.shape);
    let ending = match (is_in_reach, is_picked) {
        (true, true) => "step.hit",
        (true, false) => "step.other-shape",
        (false, true) => "step.hit-otherwise",
        (false, false) => "step.miss",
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
    let mut remark = phrase!(remark);
    if has_ink {
        remark = phrase!("step.ink") + " " + &remark;
    }
    Some(Step {
        index,
        count: steps.len(),
        statement: Some(statement),
        remark: Prose::with_math(Ink::Text, &remark),
        variables,
        detail,
    })
}

//! The last chapter: both tests as code, and the ending.

use super::red_points::kite;
use super::{Page, PageKind};
use crate::figure::{Diagram, Reveal, Row};
use crate::practice::{Exercise, Points, Quantity};
use crate::teach::Algorithm;
use crate::teach::lesson::{Goal, Handle, Lesson, Prediction, Task};

/// The pages, in order.
pub(super) const PAGES: &[Page] = &[
    Page { id: "nearness-in-code", title: "Nearness, in code", kind: PageKind::Lesson(NEARNESS) },
    Page { id: "inside-in-code", title: "Inside, in code", kind: PageKind::Lesson(INSIDE) },
    Page { id: "ending", title: "Test your own", kind: PageKind::Ending },
];

const NEARNESS: Lesson = Lesson {
    text: "The code does what you did on paper, with one change. It tests for the clamps first, \
        and divides only if it has to. You can read it in Python, JavaScript or C++.",
    start: Points::new((2, 2), (8, 5), (10, 7)),
    prediction: Some(Prediction {
        prompt: "Here $a·b = 63$ and $b·b = 45$. Which point will the code choose as $C$?",
        question: ask_branch,
    }),
    task: Task {
        text: "Step through the code, to its last line. You can move $P$ at any step.",
        hint: "Press *Step through the code*, and then PageDown for each step.",
        handle: Handle::P,
        goal: Goal::LastStep(Algorithm::Projection),
    },
    takeaway: "Four cases, one division and no square root.",
    diagram: |points, _| Diagram { radius: 3.0, ..points.diagram(Reveal::B) },
    rows: |_| Vec::new(),
};

const INSIDE: Lesson = Lesson {
    text: "The code goes through the edges one at a time. It skips those that have no red \
        point, and lists the heights of the rest. Then it sorts the list, and looks for $P$ \
        within a pair.",
    start: Points::new((0, 0), (0, 0), (6, 5)),
    prediction: Some(Prediction {
        prompt: "How many of these four edges will it skip?",
        question: ask_skipped,
    }),
    task: Task {
        text: "Step through the code, to its last line. You can move $P$ at any step.",
        hint: "Press *Step through the code*, and then PageDown for each step.",
        handle: Handle::P,
        goal: Goal::LastStep(Algorithm::RedPoints),
    },
    takeaway: "One loop, one sort, and one look at each pair.",
    diagram: |points, _| Diagram::new(Some(kite()), Some(points.p)),
    rows: |_| Vec::new(),
};

/// Asks which branch of the code is taken, when P is past v₂.
fn ask_branch(_: Points) -> Exercise {
    let working = Row::with_math("$a·b > b·b$, so $C = v₂$.");
    Exercise::new(
        "",
        Quantity::Choice(1),
        working,
        "$a·b$ is more than $b·b$. What does that say of $t$?",
    )
    .among(&["v₁", "v₂", "One in between"])
}

/// Asks how many of the kite's edges have no red point.
fn ask_skipped(points: Points) -> Exercise {
    let count = kite().graph().segments().filter(|edge| !edge.crosses_scanline(points.p.x)).count();
    let working = Row::with_math("Two edges lie wholly to one side of $P$.");
    Exercise::new(
        "",
        count as f64,
        working,
        "An edge is skipped unless $P.x = 6$ is between its ends.",
    )
}

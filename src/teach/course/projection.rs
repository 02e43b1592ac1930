//! The third chapter: from the shadow to the closest point, and the test of distance.

use super::{Page, PageKind};
use crate::figure::{Detail, Diagram, Overlay, Reveal, Row};
use crate::geometry::Case;
use crate::practice::{Exercise, Points, Quantity, Skill, working};
use crate::teach::lesson::Outcome::{Done, NearMiss, NotYet};
use crate::teach::lesson::{Goal, Handle, Lesson, Prediction, Task};

/// The radius of the last lesson's click.
const RADIUS: f64 = 3.0;

/// The pages, in order.
pub(super) const PAGES: &[Page] = &[
    Page { id: "fraction", title: "How far along?", kind: PageKind::Lesson(FRACTION) },
    Page { id: "closest-point", title: "The closest point", kind: PageKind::Lesson(CLOSEST) },
    Page { id: "clamps", title: "Where the edge ends", kind: PageKind::Lesson(CLAMPS) },
    Page { id: "no-length", title: "An edge of no length", kind: PageKind::Lesson(NO_LENGTH) },
    Page { id: "no-root", title: "Near enough, with no root", kind: PageKind::Lesson(NO_ROOT) },
    Page {
        id: "projection-practice",
        title: "Practice",
        kind: PageKind::Practice(Skill::Projection),
    },
];

const FRACTION: Lesson = Lesson {
    text: "The share of the edge that the shadow covers is $t$. Dividing $a·b$ by $‖b‖$ gives \
        the shadow's length, and dividing by $‖b‖$ again gives its share. Since $b·b = b.x² + b.y² = ‖b‖²$, \
        one division does both: $t = [a·b / b·b]$.",
    start: Points::new((1, 2), (9, 6), (1, 7)),
    prediction: Some(Prediction {
        prompt: "Here $a·b = 20$ and $b·b = 80$. What is $t$?",
        question: Points::ask_t,
    }),
    task: Task {
        text: "Make $t = 1$, without putting $P$ on $v₂$.",
        hint: "The shadow must end at $v₂$. Step off $v₂$ square to the edge: 1 left and 2 up.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match points.projection().t() {
                _ if points.p == points.v2 => {
                    NearMiss("That is $v₂$ itself. Other places cast the same shadow.")
                }
                1.0 => Done,
                0.8..1.0 => NearMiss("Nearly. The shadow stops just short of $v₂$."),
                1.0..=1.2 => NearMiss("Nearly. The shadow goes just past $v₂$."),
                _ => NotYet,
            },
            solution: (8, 8),
        },
    },
    takeaway: "$t$ is 0 at $v₁$ and 1 at $v₂$. Multiply both numbers of $b$ by $t$, and you have \
        the shadow as an arrow. That arrow, $t b$, is the *projection* of $a$ onto $b$.",
    diagram: |points, is_revealed| match is_revealed {
        true => points.diagram(Reveal::Projection),
        false => points.diagram(Reveal::B).with(points.shadow_marks("shadow".to_owned())),
    },
    rows: |points| vec![points.rows().a_dot_b(), points.rows().b_dot_b(), working::t(points)],
};

const CLOSEST: Lesson = Lesson {
    text: "The shortest way from $P$ to the edge is square to it, so it lands on the tip of the \
        shadow. That is the *closest point*, $C$. To get there, start at $v₁$ and go $t$ of \
        the way along $b$: $C = v₁ + t b$.",
    start: Points::new((1, 2), (9, 6), (6, 7)),
    prediction: Some(Prediction {
        prompt: "Here $b = (8, 4)$ and $t = 0.75$. Where is $C$?",
        question: Points::ask_closest,
    }),
    task: Task {
        text: "Move $P$ below the edge, so that $C$ stays at $(7, 5)$.",
        hint: "Go on from $P$ through $C$, in a straight line.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match (points.projection().t(), points.p.y) {
                (0.75, ..5.0) => Done,
                (_, ..5.0) if points.p.x == 7.0 => NearMiss(
                    "That is straight below $(7, 5)$. But the edge slopes, so square to it is not straight down.",
                ),
                (0.75, 5.0) => NearMiss("That is on the edge. Keep going the same way."),
                _ => NotYet,
            },
            solution: (8, 3),
        },
    },
    takeaway: "The same formula finds $C$ from either side of the edge.",
    diagram: |points, is_revealed| revealing(points, is_revealed, Reveal::Closest),
    rows: |points| vec![working::t(points), working::closest(points)],
};

const CLAMPS: Lesson = Lesson {
    text: "The shadow can fall off the end of the edge. Then $v₁ + t b$ is on the edge's line, \
        but not on the edge, and the nearer end has to take its place. This holds $t$ between \
        0 and 1, and is called a *clamp*.",
    start: Points::new((2, 2), (8, 5), (9, 8)),
    prediction: Some(Prediction {
        prompt: "Here $b = (6, 3)$ and $t = [4 / 3]$. Which point of the edge is closest to $P$?",
        question: Points::ask_closest,
    }),
    task: Task {
        text: "Move $P$ so that the other clamp is needed.",
        hint: "Make $t$ negative, by putting $P$ behind $v₁$.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match points.projection() {
                it if it.case() == Case::Start => Done,
                it if it.t() == 0.0 => {
                    NearMiss("$t$ is exactly 0, which needs no clamp. Go a little further.")
                }
                it if points.p.x < points.v1.x && it.case() == Case::Interior => {
                    NearMiss("$P$ is left of $v₁$, but its shadow is still on the edge.")
                }
                _ => NotYet,
            },
            solution: (0, 3),
        },
    },
    takeaway: "If $t < 0$, take $v₁$. If $t > 1$, take $v₂$. Code can tell before it divides: the \
        tests are $a·b < 0$ and $a·b > b·b$.",
    diagram: |points, is_revealed| revealing(points, is_revealed, Reveal::Closest),
    rows: |points| vec![working::t(points), working::closest(points)],
};

const NO_LENGTH: Lesson = Lesson {
    text: "Click with a pen and do not move it, and a drawing program stores an edge whose two \
        ends are the same point. Real drawings are full of them.",
    start: Points::new((4, 3), (7, 4), (5, 7)),
    prediction: Some(Prediction {
        prompt: "What would go wrong with $t = [a·b / b·b]$ on such an edge?",
        question: ask_what_goes_wrong,
    }),
    task: Task {
        text: "Move $v₂$ onto $v₁$, and watch $b·b$.",
        hint: "Go 3 left and 1 down.",
        handle: Handle::V2,
        goal: Goal::Place {
            judge: |points| match points.b().length() {
                0.0 => Done,
                ..1.5 => NearMiss("That is short, but it still has a length."),
                _ => NotYet,
            },
            solution: (4, 3),
        },
    },
    takeaway: "Test for $b·b = 0$ before anything else. The edge is then one point, and that point \
        is $C$.",
    diagram: |points, _| points.diagram(Reveal::Closest),
    rows: |points| vec![points.rows().b_dot_b(), working::t(points), working::closest(points)],
};

const NO_ROOT: Lesson = Lesson {
    text: "Nobody clicks exactly on a line. So a click hits if its *distance* $d$ from $C$ is \
        no more than some *radius* $r$, which is 3 here. Finding $d$ takes a square root, \
        but comparing squares works as well: $d² ≤ r²$.",
    start: Points::new((1, 2), (9, 6), (3, 8)),
    prediction: Some(Prediction {
        prompt: "Here $C = (5, 4)$. What is $d²$, the square of the length of $P − C$?",
        question: Points::ask_distance_squared,
    }),
    task: Task {
        text: "Move $P$ so that the click hits, though $d²$ is more than 3.",
        hint: "$d²$ may be anything up to $r² = 9$. Bring $P$ about 2 from the edge.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match working::distance_squared_of(points) {
                ..=3.0 => NearMiss("That hits, but $d²$ is not more than 3. Back away a little."),
                _ if points.is_within(RADIUS) => Done,
                ..=16.0 => NearMiss("The circle does not quite reach: $d²$ is more than 9."),
                _ => NotYet,
            },
            solution: (4, 6),
        },
    },
    takeaway: "Square both sides. Comparing $d²$ with $r$ is a classic slip, and would have missed \
        here. That is the whole of the first test.",
    diagram: |points, is_revealed| {
        let diagram = match is_revealed {
            true => points.diagram(Reveal::Reach).showing(&[Overlay::Tolerance], Detail::Full),
            false => points.diagram(Reveal::Distance),
        };
        Diagram { radius: RADIUS, ..diagram }
    },
    rows: |points| vec![working::distance_squared(points), working::reach(points, RADIUS)],
};

/// The picture of a and b, which goes as far as `reveal` once it `is_revealed`.
fn revealing(points: Points, is_revealed: bool, reveal: Reveal) -> Diagram {
    points.diagram(if is_revealed { reveal } else { Reveal::B })
}

/// Asks what an edge of no length does to the formula for t.
fn ask_what_goes_wrong(_: Points) -> Exercise {
    let working = Row::with_math("$b$ would be $(0, 0)$, so $b·b = 0$.");
    Exercise::new(
        "",
        Quantity::Choice(1),
        working,
        "Work out $b = v₂ − v₁$ when the two are the same, and then $b·b$.",
    )
    .among(&["Nothing", "Division by 0", "t is negative"])
}

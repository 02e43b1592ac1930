//! The fifth chapter: thick lines, the cross product, two segments that cross, and boxes.

use std::cmp::Ordering;

use super::{Page, PageKind};
use crate::figure::{Annotation, Detail, Diagram, Ink, Marking, Reveal, Row, Term};
use crate::geometry::{Bounds, Point, Segment};
use crate::practice::{
    Exercise, InkClick, Points, Quantity, SegmentPair, SideTest, Skill, working,
};
use crate::scene::{Region, SelectRule};
use crate::teach::lesson::Outcome::{Done, NearMiss, NotYet};
use crate::teach::lesson::{Goal, Handle, Lesson, Prediction, Task};

/// The width of the first lesson's ink.
const WIDTH: f64 = 4.0;
/// The segment from q₁ to q₂, which the third lesson's edge is to cross.
const BORDER: Segment = Segment::new(Point::new(8.0, 1.0), Point::new(6.0, 8.0));
/// The last lesson's box.
const BOX: Bounds = Bounds { min: Point::new(4.0, 3.0), max: Point::new(8.0, 7.0) };

/// The pages, in order.
pub(super) const PAGES: &[Page] = &[
    Page { id: "thick-lines", title: "Thick lines", kind: PageKind::Lesson(THICK_LINES) },
    Page { id: "which-side", title: "Which side?", kind: PageKind::Lesson(WHICH_SIDE) },
    Page { id: "segments-cross", title: "When segments cross", kind: PageKind::Lesson(CROSSING) },
    Page { id: "boxes", title: "Selecting with a box", kind: PageKind::Lesson(BOXES) },
    Page { id: "ink-practice", title: "Practice", kind: PageKind::Practice(Skill::Ink) },
];

const THICK_LINES: Lesson = Lesson {
    text: "A marker leaves ink of some *width* $w$, with the edge running down its middle. People \
        aim at the ink, so the radius $r$ is measured from its rim. How far from the edge a click \
        can be, and still hit, is the *reach*.",
    start: Points::new((2, 3), (10, 5), (4, 8)),
    prediction: Some(Prediction {
        prompt: "Here $w = 4$ and $r = 1$. What is the reach?",
        question: |points| ink_click(points).ask_reach(),
    }),
    task: Task {
        text: "Move $P$ so that the click hits, though $P$ is off the ink.",
        hint: "Put $P$ between the rim of the ink and the dashed line.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match working::distance_squared_of(points) {
                _ if points.is_within(WIDTH / 2.0) => {
                    NearMiss("That hits, but $P$ is on the ink. Back away a little.")
                }
                _ if ink_click(points).is_hit() => Done,
                ..=16.0 => {
                    NearMiss("The circle does not quite reach the ink: $d²$ is more than 9.")
                }
                _ => NotYet,
            },
            solution: (4, 6),
        },
    },
    takeaway: "It is the old test with a longer reach: $d² ≤ (w/2 + r)²$. The clamps are what make \
        the ends of the ink round.",
    diagram: |points, is_revealed| ink_click(points).diagram(is_revealed),
    rows: |points| {
        let click = ink_click(points);
        vec![working::distance_squared(points), click.reach_row(), click.verdict_row()]
    },
};

const WHICH_SIDE: Lesson = Lesson {
    text: "The dot product tells how far along an edge $P$ is. To tell which side it is on, multiply \
        each $x$ by the other arrow's $y$, and subtract. That is the *cross product*: \
        $b × a = b.x×a.y − b.y×a.x$.",
    start: Points::new((3, 3), (9, 6), (4, 7)),
    prediction: Some(Prediction {
        prompt: "Here $b = (6, 3)$ and $a = (1, 4)$. What is $b × a$?",
        question: |points| side_of_p(points).ask(),
    }),
    task: Task {
        text: "Move $P$ so that $b × a$ is negative, though $P$ is higher up than $v₁$.",
        hint: "The sign changes where $P$ passes the edge's line. Try below $v₂$.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match points.edge().side_of(points.p) {
                Ordering::Less if points.p.y > points.v1.y => Done,
                Ordering::Less => {
                    NearMiss("That is negative. Now go higher than $v₁$, on the same side.")
                }
                Ordering::Equal => {
                    NearMiss("That is 0: $P$ is on the edge's line, and on neither side.")
                }
                Ordering::Greater => NotYet,
            },
            solution: (9, 4),
        },
    },
    takeaway: "Look along $b$. The cross product is positive on your left, negative on your right, \
        and 0 on the line. Only its sign is needed, and there is no division.",
    diagram: |points, is_revealed| {
        let left = points.b().perpendicular();
        let sides =
            [(left, Ink::Pass, "left: $b × a > 0$"), (-left, Ink::Fail, "right: $b × a < 0$")].map(
                |(side, ink, label)| {
                    Annotation::new(Marking::HalfPlane(points.v1, side), ink).labelled(label)
                },
            );
        points.diagram(Reveal::B).revealing(is_revealed, sides)
    },
    rows: |points| vec![points.rows().a(), side_of_p(points).row()],
};

const CROSSING: Lesson = Lesson {
    text: "A box, a lasso and an eraser are made of segments too. One of them, $c$, runs from $q₁$ \
        to $q₂$. Two cross products with $b$ tell which side of the edge each of those ends is on. \
        If the signs differ, $b$ *parts* them.",
    start: Points::new((1, 2), (4, 3), (0, 0)),
    prediction: Some(Prediction {
        prompt: "Here $b × (q₁ − v₁) = −10$ and $b × (q₂ − v₁) = 13$. What does that show?",
        question: ask_what_the_signs_show,
    }),
    task: Task {
        text: "Move $v₂$ so that the last two signs differ as well as the first two.",
        hint: "Carry on in the direction of $b$, until $v₂$ is beyond $c$.",
        handle: Handle::V2,
        goal: Goal::Place {
            judge: |points| match points.edge() {
                edge if edge.crosses(BORDER) => Done,
                edge if BORDER.separates_ends_of(edge) => NearMiss(
                    "Now $c$ parts $v₁$ from $v₂$, but $b$ no longer parts $q₁$ from $q₂$.",
                ),
                _ => NotYet,
            },
            solution: (10, 5),
        },
    },
    takeaway: "Two segments cross when each parts the ends of the other. If they do not, they are \
        nearest at one of the four ends, and four projections find that distance.",
    diagram: |points, is_revealed| {
        // Extend b past its end, since the first two signs are about its whole line.
        let beyond =
            points.b().unit().map(|along| Segment::new(points.v2, points.v2 + along * 30.0));
        let line = beyond.map(|line| Annotation::new(Marking::Dashes(line), Term::B.ink()));
        segment_pair(points).diagram().revealing(is_revealed, line)
    },
    rows: |points| {
        let pair = segment_pair(points);
        pair.side_tests().map(SideTest::row).into_iter().chain([pair.verdict_row()]).collect()
    },
};

const BOXES: Lesson = Lesson {
    text: "A box *touches* an edge if an end is inside it, or if the edge meets one of its four sides. \
        Programs often try to do with less: they test only the ends, or only the edge's own *bounding \
        box*, which is dashed here.",
    start: Points::new((1, 5), (11, 4), (0, 0)),
    prediction: Some(Prediction {
        prompt: "A program tests only the ends. What does it do with this edge?",
        question: ask_what_the_ends_give,
    }),
    task: Task {
        text: "Now fool the other shortcut. Move $v₂$ so that the two boxes overlap, though the edge is not touched.",
        hint: "Let the edge pass a corner of the box, on the outside.",
        handle: Handle::V2,
        goal: Goal::Place {
            judge: |points| match points.edge() {
                edge if edge.touches_box(BOX) => NotYet,
                edge if edge.bounds().overlaps(BOX) => Done,
                _ => NearMiss("The edge is not touched, but nor is its bounding box."),
            },
            solution: (5, 9),
        },
    },
    takeaway: "A bounding box can rule an edge out, but never in. A lasso works as a box does, with \
        red points to tell whether an end is inside.",
    diagram: box_diagram,
    rows: box_rows,
};

/// The first lesson's click.
fn ink_click(points: Points) -> InkClick {
    InkClick { points, width: WIDTH, radius: 1.0 }
}

/// The cross product that tells which side of the edge P is on.
fn side_of_p(points: Points) -> SideTest {
    SideTest { formula: "b × a", term: Term::DotProduct, line: points.edge(), point: points.p }
}

/// The edge, with the segment that it is to cross.
fn segment_pair(points: Points) -> SegmentPair {
    SegmentPair { edge: points.edge(), border: BORDER }
}

/// Asks what follows from one pair of signs that differ.
fn ask_what_the_signs_show(_: Points) -> Exercise {
    let working =
        Row::with_math("Only the line of $b$ passes between $q₁$ and $q₂$. The edge stops short.");
    let hint = "A cross product knows the line of $b$, but not where the edge ends.";
    Exercise::new("", Quantity::Choice(1), working, hint)
        .among(&["The edge crosses c", "Its line crosses c"])
}

/// Asks what a test of the ends alone makes of an edge that passes through the box.
fn ask_what_the_ends_give(_: Points) -> Exercise {
    let working = Row::with_math("Neither end is inside, though the edge passes right through.");
    Exercise::new("", Quantity::Choice(1), working, "Is either end of the edge inside the box?")
        .among(&["Selects it", "Misses it"])
}

/// The sides of a rectangle.
fn sides_of(bounds: Bounds) -> [Segment; 4] {
    let corners = bounds.corners();
    [0, 1, 2, 3].map(|side| Segment::new(corners[side], corners[(side + 1) % 4]))
}

/// The box and the edge with its bounding box. Once it `is_revealed`, it shows why the edge is taken.
fn box_diagram(points: Points, is_revealed: bool) -> Diagram {
    let region = Region::rectangle(BOX.min, BOX.max).expect("the coordinates are small");
    let dashes = sides_of(points.edge().bounds())
        .map(|side| Annotation::new(Marking::Dashes(side), Ink::Faint));
    let diagram = Diagram::new(Some(points.shape()), None).with(dashes);
    let detail = if is_revealed { Detail::Full } else { Detail::Question };
    Diagram { region: Some((region, SelectRule::Touching)), detail, ..diagram }
}

/// What each of the two shortcuts says, and the right answer.
fn box_rows(points: Points) -> Vec<Row> {
    let edge = points.edge();
    [
        ("An end is inside:", BOX.contains(edge.v1) || BOX.contains(edge.v2)),
        ("The two boxes overlap:", edge.bounds().overlaps(BOX)),
        ("The box touches the edge:", edge.touches_box(BOX)),
    ]
    .map(|(claim, holds)| {
        Row::with_math(&format!("{claim} *{}*", if holds { "yes" } else { "no" }))
    })
    .into()
}

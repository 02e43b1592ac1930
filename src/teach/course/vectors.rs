//! The first chapter: what a hit test is, arrows as differences, length, and the unit vector.

use super::red_points::jaw;
use super::{Page, PageKind};
use crate::figure::{Annotation, Detail, Diagram, Ink, Marking, Overlay, Reveal, Row, Term};
use crate::geometry::{Bounds, Point, Segment, Vector};
use crate::pick::{Location, explain};
use crate::practice::{Points, Skill};
use crate::teach::lesson::Outcome::{Done, NearMiss, NotYet};
use crate::teach::lesson::{Goal, Handle, Lesson, Prediction, Task};

/// The pages, in order.
pub(super) const PAGES: &[Page] = &[
    Page {
        id: "bounding-box",
        title: "What did that click hit?",
        kind: PageKind::Lesson(HIT_TEST),
    },
    Page { id: "arrows", title: "An arrow is a difference", kind: PageKind::Lesson(ARROW) },
    Page { id: "edge-arrow", title: "An edge is an arrow too", kind: PageKind::Lesson(EDGE) },
    Page { id: "length", title: "Length", kind: PageKind::Lesson(LENGTH) },
    Page { id: "unit-vector", title: "The unit vector", kind: PageKind::Lesson(UNIT) },
    Page { id: "vectors-practice", title: "Practice", kind: PageKind::Practice(Skill::Vectors) },
];

const HIT_TEST: Lesson = Lesson {
    text: "You click at a point $P$, and a drawing program must work out what you hit. That is \
        a *hit test*. The laziest one only asks whether $P$ is in the dashed box round a \
        shape.",
    start: Points::new((0, 0), (0, 0), (2, 3)),
    prediction: None,
    task: Task {
        text: "Move $P$ to where the box is hit, but the shape is not.",
        hint: "Drag the glowing point, or press the arrow keys. Try the shape's open mouth.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match (is_in_box(points.p), is_in_shape(points.p)) {
                (true, false) => Done,
                (false, _) => NearMiss("That misses the box as well. Stay within the dashes."),
                (true, true) => NotYet,
            },
            solution: (7, 5),
        },
    },
    takeaway: "A box is not enough. This course builds two tests that are: *how near* is $P$ to an \
        edge, and is $P$ *inside*? The first needs a little arithmetic with arrows.",
    diagram: |points, _| {
        let corners = jaw_box().corners();
        let side = |index: usize| Segment::new(corners[index], corners[(index + 1) % 4]);
        let sides = (0..4).map(|index| Annotation::new(Marking::Dashes(side(index)), Ink::Pitfall));
        let diagram = Diagram::new(Some(jaw()), Some(points.p))
            .showing(&[Overlay::Fills], Detail::Full)
            .without(Overlay::Coordinates);
        diagram.with(sides)
    },
    rows: |points| {
        let row = |place, is_hit| {
            Row::with_math(&format!("The {place} is *{}*", if is_hit { "hit" } else { "missed" }))
        };
        vec![row("box", is_in_box(points.p)), row("shape", is_in_shape(points.p))]
    },
};

const ARROW: Lesson = Lesson {
    text: "A *vector* is an arrow: so many steps across, and so many up. Call the one from the \
        point $v₁$ to $P$ the vector $a$. To find it, take the tip minus the tail, $a = P − \
        v₁$: first the $x$ coordinates, and then the $y$.",
    start: Points::new((3, 2), (3, 2), (7, 5)),
    prediction: Some(Prediction { prompt: "What is $a$ here?", question: Points::ask_a }),
    task: Task {
        text: "Move $P$ until $a = (2, 5)$.",
        hint: "Start at $v₁$, and count 2 across and 5 up.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match (points.a().x, points.a().y) {
                (2.0, 5.0) => Done,
                _ if points.p == Point::new(2.0, 5.0) => NearMiss(
                    "Now $P$ itself is at $(2, 5)$. But $a$ counts its steps from $v₁$, not from $(0, 0)$.",
                ),
                (5.0, 2.0) => NearMiss("That is 5 across and 2 up. The first number goes across."),
                (-2.0, 5.0) => NearMiss("A positive first number goes to the right."),
                _ => NotYet,
            },
            solution: (5, 7),
        },
    },
    takeaway: "A point is a place. A vector is a way from one place to another.",
    diagram: |points, is_revealed| match is_revealed {
        true => points.diagram(Reveal::A).with(steps(Segment::new(points.v1, points.p))),
        false => points.diagram(Reveal::A),
    },
    rows: |points| vec![points.rows().a()],
};

const EDGE: Lesson = Lesson {
    text: "Shapes are made of straight lines called *edges*. Each runs between two corners, its \
        *vertices* $v₁$ and $v₂$. As an arrow, the edge is $b = v₂ − v₁$. Steps to the left \
        and steps down are negative.",
    start: Points::new((2, 7), (8, 4), (0, 0)),
    prediction: Some(Prediction { prompt: "What is $b$ here?", question: Points::ask_b }),
    task: Task {
        text: "Move the tail, $v₁$, until $b = (−3, 2)$.",
        hint: "The arrow must go 3 left and 2 up to arrive at $v₂$. So it starts 3 to the right of \
            $v₂$, and 2 below.",
        handle: Handle::V1,
        goal: Goal::Place {
            judge: |points| match (points.b().x, points.b().y) {
                (-3.0, 2.0) => Done,
                (3.0, -2.0) => {
                    NearMiss("That is the opposite arrow. $b$ leaves $v₁$ and arrives at $v₂$.")
                }
                (3.0, 2.0) | (-3.0, -2.0) => {
                    NearMiss("One sign is wrong. $b$ must point left and up.")
                }
                _ => NotYet,
            },
            solution: (11, 2),
        },
    },
    takeaway: "Both $a$ and $b$ start at $v₁$. These two arrows are all it takes to tell how near $P$ is to \
        the edge.",
    diagram: |points, is_revealed| {
        edge(points, is_revealed).revealing(is_revealed, steps(points.edge()))
    },
    rows: |points| vec![points.rows().b()],
};

const LENGTH: Lesson = Lesson {
    text: "The *length* of $b$ is written $‖b‖$. Its steps across and up are $b.x$ and $b.y$. \
        They make a right-angled triangle with it, so by Pythagoras $‖b‖ = √⟨b.x² + b.y²⟩$.",
    start: Points::new((6, 3), (10, 6), (0, 0)),
    prediction: Some(Prediction {
        prompt: "Here $b = (4, 3)$. How long is it?",
        question: Points::ask_length,
    }),
    task: Task {
        text: "Move $v₂$ so that $b$ points leftward, and is still 5 long.",
        hint: "A minus sign goes when it is squared, so $(−4, 3)$ is as long as $(4, 3)$.",
        handle: Handle::V2,
        goal: Goal::Place {
            judge: |points| match points.b() {
                b if b.dot(b) == 25.0 && b.x < 0.0 => Done,
                b if b.dot(b) == 25.0 => {
                    NearMiss("That is 5 long, but it does not point leftward.")
                }
                b if b.x.abs() + b.y.abs() == 5.0 => NearMiss(
                    "The two steps add up to 5, but the arrow cuts the corner. Their squares must add up to 25.",
                ),
                _ => NotYet,
            },
            solution: (2, 6),
        },
    },
    takeaway: "Length has no sign. Every tip that is 5 from $v₁$ lies on this circle.",
    diagram: |points, is_revealed| {
        let circle =
            Annotation::new(Marking::Circle { centre: points.v1, radius: 5.0 }, Ink::Faint);
        edge(points, true).with(steps(points.edge())).with(is_revealed.then_some(circle))
    },
    rows: |points| vec![points.rows().b(), points.rows().length()],
};

const UNIT: Lesson = Lesson {
    text: "To keep only an arrow's direction, shrink it to a length of 1. Divide both of its \
        numbers by its length: $b̂ = [b / ‖b‖]$. That is its *unit vector*, which is read as \
        “b hat”.",
    start: Points::new((2, 1), (5, 5), (0, 0)),
    prediction: Some(Prediction {
        prompt: "Here $b = (3, 4)$ and $‖b‖ = 5$. What is $b̂$?",
        question: Points::ask_unit,
    }),
    task: Task {
        text: "Make $b$ longer without changing $b̂$.",
        hint: "Keep the direction: go another 3 across and 4 up.",
        handle: Handle::V2,
        goal: Goal::Place {
            judge: |points| match points.b() {
                b if b == Vector::new(6.0, 8.0) => Done,
                b if b.x - 3.0 == b.y - 4.0 && b.x > 3.0 => NearMiss(
                    "Adding the same to both numbers turns the arrow. Multiply both by the same instead.",
                ),
                b if b.length() > 5.0 => {
                    NearMiss("That is longer, but it has turned: $b̂$ must stay $(0.6, 0.8)$.")
                }
                _ => NotYet,
            },
            solution: (8, 9),
        },
    },
    takeaway: "Multiplying both numbers of a vector by the same amount stretches it, and does \
        not turn it. Twice $b$ is written $2 b$.",
    diagram: |points, is_revealed| {
        let circle =
            Annotation::new(Marking::Circle { centre: points.v1, radius: 1.0 }, Ink::Faint);
        let unit = points.b().unit().map(|unit| Segment::new(points.v1, points.v1 + unit));
        edge(points, true).with([circle]).revealing(
            is_revealed,
            unit.map(|unit| Annotation::of_term(Marking::Bar(unit), Term::B, "b̂")),
        )
    },
    rows: |points| vec![points.rows().b(), points.rows().length(), points.rows().unit()],
};

/// The box round the first page's shape.
fn jaw_box() -> Bounds {
    jaw().index().bounds().expect("it has vertices")
}

/// Whether a click at `p` hits the first page's box.
fn is_in_box(p: Point) -> bool {
    jaw_box().contains(p)
}

/// Whether a click at `p` hits the first page's shape.
fn is_in_shape(p: Point) -> bool {
    explain(&jaw(), p).location() != Location::Outside
}

/// A picture of the edge's two ends with no P, and of b if it `has_arrow`.
fn edge(points: Points, has_arrow: bool) -> Diagram {
    let (b, line) = (points.b(), points.edge());
    let joining = match has_arrow {
        true => Annotation::of_term(Marking::Arrow(line), Term::B, "b"),
        false => Annotation::new(Marking::Dashes(line), Ink::Outline),
    };
    Diagram::new(None, None).with([
        joining,
        Annotation::named_point(Term::V1, "v₁", points.v1, -b),
        Annotation::named_point(Term::V2, "v₂", points.v2, b),
    ])
}

/// The step across and the step up that make up `arrow`, each labelled on its outer side.
fn steps(arrow: Segment) -> impl Iterator<Item = Annotation> {
    let (step, corner) = (arrow.v2 - arrow.v1, Point::new(arrow.v2.x, arrow.v1.y));
    let across = format!("{} {}", step.x.abs(), if step.x < 0.0 { "left" } else { "across" });
    let up = format!("{} {}", step.y.abs(), if step.y < 0.0 { "down" } else { "up" });
    let legs = [(Segment::new(arrow.v1, corner), across), (Segment::new(corner, arrow.v2), up)];
    legs.into_iter().map(move |(leg, label)| {
        let leg = if step.x * step.y < 0.0 { leg.reversed() } else { leg };
        Annotation::new(Marking::Dashes(leg), Ink::Faint).labelled(label)
    })
}

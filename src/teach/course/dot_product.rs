//! The second chapter: how to work out a dot product, and what it means.

use super::{Page, PageKind};
use crate::figure::{
    Annotation, Detail, Diagram, Ink, Marking, Overlay, Reveal, Rounded, Row, Term,
};
use crate::geometry::{Point, Segment, Vector};
use crate::practice::{Exercise, Landing, Points, Quantity, Skill, working};
use crate::teach::lesson::Outcome::{Done, NearMiss, NotYet};
use crate::teach::lesson::{Goal, Handle, Lesson, Prediction, Task};
use crate::text::format_short;

/// The pages, in order.
pub(super) const PAGES: &[Page] = &[
    Page { id: "dot-product", title: "Multiply and add", kind: PageKind::Lesson(MULTIPLY) },
    Page { id: "dot-sign", title: "The sign tells the angle", kind: PageKind::Lesson(SIGN) },
    Page { id: "right-angle", title: "A right angle", kind: PageKind::Lesson(RIGHT_ANGLE) },
    Page { id: "shadow", title: "Shadow times length", kind: PageKind::Lesson(SHADOW) },
    Page { id: "cosine", title: "The cosine", kind: PageKind::Lesson(COSINE) },
    Page {
        id: "why-it-works",
        title: "Why multiplying and adding works",
        kind: PageKind::Lesson(WHY),
    },
    Page {
        id: "dot-product-practice",
        title: "Practice",
        kind: PageKind::Practice(Skill::DotProduct),
    },
];

const MULTIPLY: Lesson = Lesson {
    text: "The *dot product* makes one number from two vectors. Multiply their steps across, \
        multiply their steps up, and add: $a·b = a.x b.x + a.y b.y$. The next pages show \
        what that number is good for.",
    start: Points::new((2, 2), (7, 3), (4, 6)),
    prediction: Some(Prediction {
        prompt: "Here $a = (2, 4)$ and $b = (5, 1)$. What is $a·b$?",
        question: Points::ask_a_dot_b,
    }),
    task: Task {
        text: "Move $P$ until $a·b = 23$.",
        hint: "Each step across adds 5, and each step up adds 1.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match dot(points) {
                23.0 => Done,
                _ if (points.p - Point::default()).dot(points.b()) == 23.0 => NearMiss(
                    "That makes $P·b = 23$. It is $a$, measured from $v₁$, that is multiplied.",
                ),
                21.0..=25.0 => NearMiss("Nearly. A step up or down changes it by 1."),
                _ => NotYet,
            },
            solution: (6, 5),
        },
    },
    takeaway: "The more that $a$ goes the way that $b$ points, the larger $a·b$ is.",
    diagram: |points, _| points.diagram(Reveal::B),
    rows: |points| vec![points.rows().a(), points.rows().a_dot_b()],
};

const SIGN: Lesson = Lesson {
    text: "Call the *angle* between the two arrows $θ$, which is read as “theta”. Where their steps \
        agree, as when both go right, the product adds to the total. Where they disagree, it takes \
        from it.",
    start: Points::new((6, 4), (10, 6), (2, 5)),
    prediction: Some(Prediction {
        prompt: "These arrows point away from each other. What do you expect of $a·b$?",
        question: ask_sign,
    }),
    task: Task {
        text: "Move $P$ until $a·b$ is positive, with $P$ still to the left of $v₁$.",
        hint: "$b$ points up as well as across. Try a little to the left of $v₁$, and well above \
            it.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match (dot(points), points.a().x < 0.0) {
                (0.0, true) => NearMiss("That is exactly 0. Go a little higher."),
                (0.0.., true) => Done,
                (1.0.., false) => NearMiss("That is positive, but $P$ has to be left of $v₁$."),
                _ => NotYet,
            },
            solution: (5, 8),
        },
    },
    takeaway: "$a·b$ is positive while $θ$ is under $90°$, and negative when it is over. So the \
        sign says whether $P$ is ahead of $v₁$, or *behind* it.",
    diagram: |points, is_revealed| with_angle(points).revealing(is_revealed, sides(points)),
    rows: |points| vec![points.rows().a_dot_b(), working::angle(points)],
};

const RIGHT_ANGLE: Lesson = Lesson {
    text: "Between the positive side and the negative one runs a line. On it, $a$ is *square \
        to* $b$: the two make a *right angle*, of $90°$.",
    start: Points::new((5, 4), (11, 6), (4, 7)),
    prediction: Some(Prediction {
        prompt: "Here $a = (−1, 3)$ is square to $b = (6, 2)$. What is $a·b$?",
        question: Points::ask_a_dot_b,
    }),
    task: Task {
        text: "Find a place below the edge where $a·b$ is the same.",
        hint: "Turn $a$ right round: change the sign of both of its numbers.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match (dot(points), points.a().y) {
                (0.0, 0.0) => NearMiss("Now $a$ has no length, so it has no angle. Move off $v₁$."),
                (0.0, ..0.0) => Done,
                (-6.0..=6.0, ..0.0) => {
                    NearMiss("Nearly square. The two products must cancel exactly.")
                }
                _ => NotYet,
            },
            solution: (6, 1),
        },
    },
    takeaway: "A dot product of 0 means a right angle. No protractor is needed.",
    diagram: |points, _| with_angle(points).with(sides(points)),
    rows: |points| vec![points.rows().a_dot_b(), working::angle(points)],
};

const SHADOW: Lesson = Lesson {
    text: "Shine a light at the edge, so that it falls at a right angle. Then $a$ casts a *shadow* \
        along the edge. The dot product measures it: $a·b$ is the shadow's length, times $‖b‖$.",
    start: Points::new((3, 1), (7, 4), (5, 5)),
    prediction: Some(Prediction {
        prompt: "The shadow is 4 long, and $‖b‖ = 5$. What is $a·b$?",
        question: ask_shadow_times_length,
    }),
    task: Task {
        text: "Move $P$ somewhere else, without changing $a·b$.",
        hint: "The shadow must stay the same, so slide $P$ along the dashes. They go 3 left for \
            each 4 up.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match dot(points) {
                _ if points == SHADOW.start => NotYet,
                20.0 => Done,
                20.0.. => NearMiss("The shadow has grown. Move square to the edge, not along it."),
                _ => NearMiss("The shadow has shrunk. Move square to the edge, not along it."),
            },
            solution: (2, 9),
        },
    },
    takeaway: "$a·b$ says how far $P$ is *along* the edge, and nothing of how far it is to the \
        side. A shadow behind $v₁$ counts as negative.",
    diagram: |points, _| with_shadow(points, points.diagram(Reveal::B)),
    rows: |points| vec![points.rows().a_dot_b(), shadow_times_length(points)],
};

const COSINE: Lesson = Lesson {
    text: "The share of its length that an arrow casts as shadow depends only on the angle. \
        That share is the *cosine*, $cos θ$. So the shadow is $‖a‖ cos θ$, and $a·b = ‖a‖‖b‖ \
        cos θ$.",
    start: Points::new((4, 3), (10, 3), (8, 6)),
    prediction: Some(Prediction {
        prompt: "Here $a$ is 5 long, and its shadow is 4. What is $cos θ$?",
        question: ask_cosine,
    }),
    task: Task {
        text: "Move $P$ until $cos θ = −1$.",
        hint: "All of $a$ must be shadow, and all of it behind $v₁$.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match cosine(points) {
                Some(-1.0) => Done,
                Some(1.0) => NearMiss("That is $+1$: $a$ points the same way as $b$."),
                Some(..0.0) => NearMiss("That is negative, but the shadow is shorter than $a$."),
                _ => NotYet,
            },
            solution: (1, 3),
        },
    },
    takeaway: "$cos θ$ is 1 at $0°$, 0 at $90°$ and $−1$ at $180°$. That is where the dot product \
        gets its sign.",
    diagram: |points, _| with_shadow(points, with_angle(points)),
    rows: |points| vec![cosine_row(points), lengths_times_cosine(points), points.rows().a_dot_b()],
};

const WHY: Lesson = Lesson {
    text: "Walk $a$ in two legs, across and then up. Its shadow is their two shadows, end to end. \
        This edge has $b̂ = (0.8, 0.6)$, and those are the cosines of its angles with the two legs. \
        So each step across casts 0.8 of shadow, and each step up casts 0.6.",
    start: Points::new((3, 1), (11, 7), (8, 7)),
    prediction: Some(Prediction {
        prompt: "Here $a$ goes 5 across and 6 up. How long is its whole shadow?",
        question: ask_two_shadows,
    }),
    task: Task {
        text: "Move $P$ until the two shadows cancel.",
        hint: "Steps to the left cast a negative shadow. How many of them cancel 4 steps up?",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match (dot(points), points.a()) {
                (_, Vector { x: 0.0, y: 0.0 }) => {
                    NearMiss("Now there are no shadows at all. Take a step left, and some up.")
                }
                (0.0, _) => Done,
                (_, a) if a.x == -a.y => NearMiss(
                    "The legs are equal, but a step across casts more shadow than a step up.",
                ),
                _ => NotYet,
            },
            solution: (0, 5),
        },
    },
    takeaway: "The shadow is $a.x×0.8 + a.y×0.6$. Multiply that by $‖b‖ = 10$, and it is $a.x×8 + \
        a.y×6$: multiply and add.",
    diagram: two_shadows,
    rows: |points| {
        vec![two_shadows_row(points), shadow_times_length(points), points.rows().a_dot_b()]
    },
};

/// a·b.
fn dot(points: Points) -> f64 {
    points.a().dot(points.b())
}

/// cos θ, unless a has no length.
fn cosine(points: Points) -> Option<f64> {
    Some(points.shadow_length() / points.a().length()).filter(|cosine| cosine.is_finite())
}

/// The picture of a and b, with the angle between them.
fn with_angle(points: Points) -> Diagram {
    points.diagram(Reveal::B).showing(&[Overlay::Angle], Detail::Projection(Reveal::B))
}

/// `diagram` with the shadow of a, labelled with its length.
fn with_shadow(points: Points, diagram: Diagram) -> Diagram {
    let length = Rounded::short(points.shadow_length()).equated();
    diagram.with(points.shadow_marks(format!("shadow ${length}$")))
}

/// The tints of the sides on which a·b is positive and negative.
fn sides(points: Points) -> [Annotation; 2] {
    [
        Annotation::new(Marking::HalfPlane(points.v1, points.b()), Ink::Pass)
            .labelled("$a·b$ is positive"),
        Annotation::new(Marking::HalfPlane(points.v1, -points.b()), Ink::Fail)
            .labelled("$a·b$ is negative"),
    ]
}

/// The picture of a's two legs, each in the colour of its shadow. Those get their lengths once revealed.
fn two_shadows(points: Points, is_revealed: bool) -> Diagram {
    let (a, along) = (points.a(), points.b().unit().unwrap_or_default());
    let corner = Point::new(points.p.x, points.v1.y);
    let foot = |at: Point| points.v1 + along * (at - points.v1).dot(along);
    // Set the second shadow aside if the two run opposite ways, since they would hide each other.
    let aside = along.perpendicular() * if a.x * a.y < 0.0 { -0.28 } else { 0.0 };
    let legs = [
        (
            points.v1,
            corner,
            format!("{} across", format_short(a.x)),
            Ink::Distance,
            Vector::default(),
        ),
        (corner, points.p, format!("{} up", format_short(a.y)), Ink::Projection, aside),
    ];
    let mut diagram = points.diagram(Reveal::B).without(Overlay::Coordinates);
    for (from, to, name, ink, aside) in legs {
        let length = if is_revealed {
            format!("shadow {}", format_short((to - from).dot(along)))
        } else {
            String::new()
        };
        diagram = diagram.with([
            Annotation::new(Marking::Dashes(Segment::new(to, foot(to))), Ink::Faint),
            Annotation::new(Marking::Bar(Segment::new(foot(from) + aside, foot(to) + aside)), ink)
                .labelled(length),
            Annotation::new(Marking::Arrow(Segment::new(from, to)), ink).labelled(name),
        ]);
    }
    diagram
}

/// The row that gives a·b as the shadow times the length of b.
fn shadow_times_length(points: Points) -> Row {
    let (shadow, length) = (Rounded::short(points.shadow_length()), points.b().length());
    Row::with_math(&format!("shadow × $‖b‖ = {shadow}×{length} = {}$", format_short(dot(points))))
}

/// The row that adds up the shadows of a's two legs.
fn two_shadows_row(points: Points) -> Row {
    let sum = Rounded::dot_product(points.a(), points.b().unit().unwrap_or_default());
    Row::with_math(&format!("shadow ${}$", sum.equated_to(Rounded::short(points.shadow_length()))))
}

/// The row that gives cos θ as the shadow's share of a.
fn cosine_row(points: Points) -> Row {
    if cosine(points).is_none() {
        return working::angle(points).tall();
    }
    let share = working::quotient(points.shadow_length(), points.a().length());
    Row::equation(Term::Angle, format!("cos θ {share}")).tall()
}

/// The row that gives a·b from the two lengths and the cosine.
fn lengths_times_cosine(points: Points) -> Row {
    let [a, b, cosine] = [points.a().length(), points.b().length(), cosine(points).unwrap_or(0.0)]
        .map(Rounded::short);
    let product = Rounded::made_of(format!("{a}×{b}×{}", cosine.operand()), &[&a, &cosine]);
    Row::equation(
        Term::DotProduct,
        format!("‖a‖‖b‖ cos θ {}", product.equated_to(Rounded::short(dot(points)))),
    )
}

/// Asks for the sign of a·b, where it is negative.
fn ask_sign(points: Points) -> Exercise {
    let hint =
        "$a = (−4, 1)$ and $b = (4, 2)$. Work out both products. Which is the larger in size?";
    Exercise::new("", Quantity::Choice(2), points.rows().a_dot_b(), hint)
        .among(&["Positive", "Zero", "Negative"])
}

/// Asks for a·b, given the shadow and the length of b.
fn ask_shadow_times_length(points: Points) -> Exercise {
    let (shadow, length) = (points.shadow_length(), points.b().length());
    Exercise::new("$a·b =$", dot(points), shadow_times_length(points), "Multiply the two lengths.")
        .mistake(shadow, "That is the shadow alone. Multiply it by $‖b‖$.")
        .mistake(shadow + length, "The two are multiplied, not added.")
}

/// Asks for cos θ, given the lengths of a and of its shadow.
fn ask_cosine(points: Points) -> Exercise {
    let (shadow, length) = (points.shadow_length(), points.a().length());
    let hint = "What fraction of $a$'s length is the shadow?";
    Exercise::new("$cos θ =$", shadow / length, cosine_row(points), hint)
        .mistake(length / shadow, "That is upside down. A shadow is never longer than its arrow.")
        .mistake(
            shadow / points.b().length(),
            "That is the shadow's share of $b$. The cosine is its share of $a$.",
        )
}

/// Asks for the shadow of a, as the sum of those of its legs.
fn ask_two_shadows(points: Points) -> Exercise {
    let (a, along) = (points.a(), points.b().unit().unwrap_or_default());
    let hint = "5 steps cast 0.8 each, and 6 steps cast 0.6 each.";
    Exercise::new("shadow $=$", points.shadow_length(), two_shadows_row(points), hint)
        .landing(Landing::Steps(points.v1, along), "the end of your shadow")
        .mistake(a.x + a.y, "That is the length of the legs. Their shadows are shorter.")
        .mistake(
            a.x * along.y + a.y * along.x,
            "It is the steps across that cast 0.8, and the steps up that cast 0.6.",
        )
}

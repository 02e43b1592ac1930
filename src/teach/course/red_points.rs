//! The fourth chapter: the scanline, and the test of whether P is inside.

use super::{Page, PageKind};
use crate::figure::{Annotation, Detail, Diagram, Ink, Marking, Overlay, Row};
use crate::geometry::{Point, Segment};
use crate::graph::Fill;
use crate::pick::{Location, RedPoint, explain};
use crate::practice::{Exercise, Landing, Points, Quantity, Skill, working};
use crate::scene::Shape;
use crate::teach::lesson::Outcome::{Done, NearMiss, NotYet};
use crate::teach::lesson::{Goal, Handle, Lesson, Prediction, Task};
use crate::text::format_short;

/// The pages, in order.
pub(super) const PAGES: &[Page] = &[
    Page { id: "one-red-point", title: "One red point", kind: PageKind::Lesson(ONE) },
    Page { id: "pairing", title: "Sort and pair", kind: PageKind::Lesson(PAIRING) },
    Page { id: "through-a-vertex", title: "Through a vertex", kind: PageKind::Lesson(VERTEX) },
    Page { id: "open-shapes", title: "Open shapes", kind: PageKind::Lesson(OPEN) },
    Page { id: "holes", title: "Holes", kind: PageKind::Lesson(HOLES) },
    Page { id: "fill-rules", title: "Another way to count", kind: PageKind::Lesson(NON_ZERO) },
    Page {
        id: "red-points-practice",
        title: "Practice",
        kind: PageKind::Practice(Skill::RedPoints),
    },
];

const ONE: Lesson = Lesson {
    text: "Now for insides. The upright line through $P$ is the *scanline*, and where it meets \
        an edge is a *red point*. An edge runs from $(x₁, y₁)$ on the left to $(x₂, y₂)$. Its \
        *gradient* $m$ is how far it climbs for each step across, so it reaches the height \
        $y = m (P.x − \
        x₁) + y₁$.",
    start: Points::new((2, 3), (10, 7), (8, 8)),
    prediction: Some(Prediction {
        prompt: "This edge climbs 4 in 8 steps, so $m = 0.5$. The scanline is hidden for now. \
            How high is its red point?",
        question: |points| points.ask_height("$y =$".to_owned()),
    }),
    task: Task {
        text: "Move $P$ until the edge has no red point.",
        hint: "Only $P.x$ matters. Take the scanline past an end of the edge.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match points.crossing() {
                None if points.p.x == points.v2.x => NearMiss(
                    "That is exactly at the end, which gets a page of its own. Go one step further.",
                ),
                None => Done,
                Some(_) if points.p.x == points.v1.x => {
                    NearMiss("The scanline still meets the left end. Go one step further.")
                }
                Some(_) if points.p.x == ONE.start.p.x && points != ONE.start => {
                    NearMiss("Moving up or down leaves the scanline where it is.")
                }
                Some(_) => NotYet,
            },
            solution: (11, 8),
        },
    },
    takeaway: "An edge has a red point only while $P.x$ is between its ends.",
    diagram: |points, is_revealed| {
        let red_point = points
            .crossing()
            .map(|crossing| Marking::RedPoint(Point::new(points.p.x, crossing.y())));
        let forms = [Marking::Scanline(points.p.x)].into_iter().chain(red_point);
        Diagram::new(Some(points.shape()), Some(points.p)).revealing(is_revealed, forms.map(red))
    },
    rows: |points| vec![working::gradient(points), working::height(points)],
};

const PAIRING: Lesson = Lesson {
    text: "Come up the scanline from far below a closed shape. You start outside, and each red \
        point takes you in or out, by turns. So sort the red points by height, and *pair* \
        them off: first \
        with second, and third with fourth. Inside is within a pair.",
    start: Points::new((0, 0), (0, 0), (6, 5)),
    prediction: Some(Prediction {
        prompt: "A hidden shape has these four red points. Where is $P$?",
        question: ask_between_pairs,
    }),
    task: Task {
        text: "Move $P$ inside the second pair.",
        hint: "Go up past red point 3, and stop before 4.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match count_below(&jaw(), points) {
                Some(3) => Done,
                Some(1) => NearMiss("That is inside, but in the first pair."),
                None => NearMiss(ON_THE_OUTLINE),
                _ => NotYet,
            },
            solution: (6, 7),
        },
    },
    takeaway: "There is a short cut: $P$ is inside when an *odd* number of red points are below it.",
    diagram: |points, is_revealed| {
        if is_revealed {
            return scanned(jaw(), points, true);
        }
        let explanation = explain(&jaw(), points.p);
        let red_points = explanation
            .red_points()
            .iter()
            .map(|red| Marking::RedPoint(Point::new(points.p.x, red.y())));
        Diagram::new(None, Some(points.p))
            .with([Marking::Scanline(points.p.x)].into_iter().chain(red_points).map(red))
    },
    rows: |points| counting_rows(&jaw(), points),
};

const VERTEX: Lesson = Lesson {
    text: "When the scanline goes through a vertex, it meets two edges at once. Counting both \
        could spoil the pairs. So there is a rule: an edge has a red point at its left end, \
        but not at its right end. In symbols, $x₁ ≤ P.x < x₂$.",
    start: Points::new((0, 0), (0, 0), (5, 4)),
    prediction: Some(Prediction {
        prompt: "Two edges meet below $P$, at $(5, 1)$. How many red points do they have there?",
        question: ask_at_vertex,
    }),
    task: Task {
        text: "Find a vertex where the scanline gets two red points.",
        hint: "Both edges must have their left ends there.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match points.p.x {
                1.0 => Done,
                10.0 => NearMiss("Both edges have their right ends there, so neither counts."),
                7.0 => {
                    NearMiss("There one edge ends and the next starts, so the vertex counts once.")
                }
                _ => NotYet,
            },
            solution: (1, 7),
        },
    },
    takeaway: "Where the outline goes across, a vertex counts once. Where it turns back, it counts \
        twice or not at all. An upright edge never counts, so its gradient is never needed.",
    diagram: |points, is_revealed| scanned(kite(), points, is_revealed),
    rows: |points| counting_rows(&kite(), points),
};

const OPEN: Lesson = Lesson {
    text: "Pairing needs an outline that closes. A pen stroke whose ends do not meet is \
        an *open* shape. \
        Its red points are called *loose*, are drawn as crosses, and are never paired.",
    start: Points::new((0, 0), (0, 0), (5, 4)),
    prediction: Some(Prediction {
        prompt: "The scanline meets this stroke once below $P$, and once above. Where is $P$?",
        question: ask_open,
    }),
    task: Task {
        text: "Move $P$ so that a click hits the stroke. The radius is 1.",
        hint: "With no inside, only the test of nearness is left. Bring the circle to the line.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match explain(&stroke(), points.p).nearest() {
                Some(nearest) if nearest.is_within(1.0) => Done,
                Some(nearest) if nearest.is_within(2.0) => {
                    NearMiss("The circle does not reach the line yet.")
                }
                _ => NotYet,
            },
            solution: (5, 2),
        },
    },
    takeaway: "Use nearness for every edge, and red points only for outlines that close.",
    diagram: |points, is_revealed| {
        let diagram = scanned(stroke(), points, is_revealed);
        if is_revealed {
            Diagram { radius: 1.0, ..diagram.showing(&[Overlay::Tolerance], Detail::Full) }
        } else {
            diagram
        }
    },
    rows: |points| {
        let is_hit =
            explain(&stroke(), points.p).nearest().is_some_and(|nearest| nearest.is_within(1.0));
        vec![Row::with_math(if is_hit {
            "An edge is in reach: the click *hits*"
        } else {
            "No edge is in reach: the click *misses*"
        })]
    },
};

const HOLES: Lesson = Lesson {
    text: "A closed outline is called a *ring*, or a *polygon*. \
        A shape with a *hole* has a second ring inside \
        the first. It needs no new rule: put the red points of both rings in one list.",
    start: Points::new((0, 0), (0, 0), (6, 5)),
    prediction: Some(Prediction {
        prompt: "How many red points are below $P$?",
        question: ask_in_hole,
    }),
    task: Task {
        text: "Move $P$ so that 3 red points are below it.",
        hint: "Go up through the top of the hole, but not out of the shape.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match count_below(&frame(), points) {
                Some(3) => Done,
                Some(1) => NearMiss("That is inside, but with only 1 below."),
                None => NearMiss(ON_THE_OUTLINE),
                _ => NotYet,
            },
            solution: (6, 7),
        },
    },
    takeaway: "Odd is inside and even is outside, however many rings there are. This is the \
        *even-odd rule*.",
    diagram: |points, is_revealed| scanned(frame(), points, is_revealed),
    rows: |points| counting_rows(&frame(), points),
};

const NON_ZERO: Lesson = Lesson {
    text: "Many drawing programs count another way, by the *non-zero rule*. Each edge has \
        a direction. A red point below $P$ counts $+1$ if its edge runs right, and $−1$ if \
        it runs left. $P$ is inside unless the sum is 0.",
    start: Points::new((0, 0), (0, 0), (6, 5)),
    prediction: Some(Prediction {
        prompt: "Follow the arrows. What is the sum below $P$?",
        question: ask_sum,
    }),
    task: Task {
        text: "Move $P$ straight up, until the sum is 0.",
        hint: "Each edge that runs left takes 1 off. You need to pass two.",
        handle: Handle::P,
        goal: Goal::Place {
            judge: |points| match (count_below(&frame(), points), winding(points)) {
                (None, _) => NearMiss(ON_THE_OUTLINE),
                (Some(4), 0) => Done,
                (_, 0) => NearMiss("The sum is 0 there too. Now find it above the hole."),
                (Some(3), _) => NearMiss("That took 1 off. There is one more to go."),
                _ => NotYet,
            },
            solution: (6, 9),
        },
    },
    takeaway: "By this rule the inner ring is filled, because it runs the same way round as the \
        outer one. To be a hole, it must run the other way.",
    diagram: directed_frame,
    rows: |points| vec![winding_row(points)],
};

const ON_THE_OUTLINE: &str =
    "That is on the outline, which the test of nearness looks after. Move off it.";

/// The points with these whole coordinates.
fn whole(vertices: &[(u8, u8)]) -> Vec<Point> {
    vertices.iter().map(|&(x, y)| Point::new(x.into(), y.into())).collect()
}

/// A shape with an open mouth, which a scanline can meet four times.
pub(super) fn jaw() -> Shape {
    let vertices = whole(&[(1, 0), (11, 2), (9, 4), (3, 2), (4, 5), (10, 8), (9, 9), (2, 9)]);
    Shape::ring("jaw", vertices).expect("a test opens every lesson")
}

/// A shape with each kind of vertex.
pub(super) fn kite() -> Shape {
    Shape::ring("kite", whole(&[(1, 5), (5, 1), (10, 4), (7, 8)]))
        .expect("a test opens every lesson")
}

/// An open line that nearly surrounds the middle.
fn stroke() -> Shape {
    Shape::path("stroke", whole(&[(9, 2), (2, 1), (1, 7), (9, 8)]))
        .expect("a test opens every lesson")
}

/// A shape of two rings, which run the same way round.
fn frame() -> Shape {
    let vertices = whole(&[(1, 1), (11, 1), (11, 8), (1, 8), (4, 3), (8, 3), (8, 6), (4, 6)]);
    let edges = [(0, 1), (1, 2), (2, 3), (3, 0), (4, 5), (5, 6), (6, 7), (7, 4)];
    Shape::new("frame", vertices, edges).expect("a test opens every lesson")
}

/// `form` in the colour of the scanline.
fn red(form: Marking) -> Annotation {
    Annotation::new(form, Ink::Red)
}

/// The picture of `shape` and the scanline, with its red points and its fill once it `is_revealed`.
fn scanned(shape: Shape, points: Points, is_revealed: bool) -> Diagram {
    let diagram = Diagram::new(Some(shape), Some(points.p));
    if !is_revealed {
        return diagram.with([red(Marking::Scanline(points.p.x))]);
    }
    diagram
        .without(Overlay::Coordinates)
        .showing(&[Overlay::RedPoints, Overlay::Fills], Detail::Full)
}

/// The picture of the frame with its edges' directions, and once it `is_revealed`, what each counts.
fn directed_frame(points: Points, is_revealed: bool) -> Diagram {
    let shape = frame().with_fill(Fill::NonZero);
    let arrow = |edge: Segment| {
        Annotation::new(Marking::Arrow(Segment::new(edge.v1, edge.at(0.3))), Ink::Outline)
    };
    let diagram = scanned(shape.clone(), points, false)
        .with(shape.graph().segments().map(arrow))
        .without(Overlay::Coordinates);
    if !is_revealed {
        return diagram;
    }
    let counts =
        |point: &RedPoint| {
            red(Marking::RedPoint(Point::new(points.p.x, point.y())))
                .labelled(if point.winding > 0 { "+1" } else { "−1" })
        };
    diagram
        .showing(&[Overlay::Fills], Detail::Full)
        .with(explain(&shape, points.p).red_points().iter().map(counts))
}

/// How many red points of `shape` are below P, unless P is on its outline.
fn count_below(shape: &Shape, points: Points) -> Option<usize> {
    let explanation = explain(shape, points.p);
    (explanation.location() != Location::Boundary).then(|| explanation.count_below())
}

/// The rows that list the red points of `shape`, and count those below P.
fn counting_rows(shape: &Shape, points: Points) -> Vec<Row> {
    let heights: Vec<_> =
        explain(shape, points.p).red_points().iter().map(|red| format_short(red.y())).collect();
    let list = if heights.is_empty() {
        "No red points".to_owned()
    } else {
        format!("Red points at $y = {}$", heights.join(", "))
    };
    let verdict = match count_below(shape, points) {
        None => "$P$ is *on the outline*".to_owned(),
        Some(count) if count % 2 == 1 => format!("{count} below $P$, which is odd: *inside*"),
        Some(count) => format!("{count} below $P$, which is even: *outside*"),
    };
    vec![Row::with_math(&list), Row::with_math(&verdict)]
}

/// The sum of the directions of the frame's edges below P.
fn winding(points: Points) -> i64 {
    explain(&frame(), points.p).winding_count.winding
}

/// The row that adds up the directions of the frame's edges below P.
fn winding_row(points: Points) -> Row {
    let Some(below) = count_below(&frame(), points) else {
        return Row::with_math("$P$ is *on the outline*");
    };
    let explanation = explain(&frame(), points.p);
    let terms: String = explanation.red_points()[..below]
        .iter()
        .map(|red| if red.winding > 0 { " + 1" } else { " − 1" })
        .collect();
    let place = if winding(points) == 0 { "outside" } else { "inside" };
    Row::with_math(&format!("The sum is $0{terms} = {}$: *{place}*", winding(points)))
}

/// Asks where P is, when it is between two pairs.
fn ask_between_pairs(_: Points) -> Exercise {
    let working = Row::with_math("In at 1 and out at 2, so $P$ is between the pairs.");
    let hint =
        "Start at the bottom, outside. The first red point takes you in. What does the second do?";
    Exercise::new("", Quantity::Choice(1), working, hint).among(&["Inside", "Outside"])
}

/// Asks how many red points a vertex gives, where the outline goes across the scanline.
fn ask_at_vertex(_: Points) -> Exercise {
    let working = Row::with_math("Only the edge on the right has its left end there.");
    Exercise::new("", 1.0, working, "For each of the two edges, is that vertex its left end or its right end?")
        .landing(Landing::Mark(Point::new(5.0, 1.0)), "look at this vertex")
        .mistake(2.0, "That counts the vertex twice: in and straight out again, so $P$ would be outside. It is the right end of one edge.")
        .mistake(0.0, "Then you would never come in. It is the left end of one edge.")
}

/// Asks whether P is inside an open shape.
fn ask_open(_: Points) -> Exercise {
    let working = Row::with_math("An open shape has no inside.");
    Exercise::new(
        "",
        Quantity::Choice(1),
        working,
        "Does the stroke close? Look to the right of $P$.",
    )
    .among(&["Inside", "Outside"])
    .mistake(
        Quantity::Choice(0),
        "Pairing would say so. But $P$ can walk out to the right, without crossing anything.",
    )
}

/// Asks how many red points are below a P that is in a hole.
fn ask_in_hole(points: Points) -> Exercise {
    let count = explain(&frame(), points.p).count_below() as f64;
    let working = Row::with_math("One from each ring makes 2, so $P$ is outside.");
    Exercise::new(
        "",
        count,
        working,
        "Follow the scanline down from $P$, and count the edges that it meets.",
    )
    .mistake(1.0, "Count the red points of both rings.")
    .mistake(4.0, "That is all of them. Count only those below $P$.")
}

/// Asks for the sum of the directions below P.
fn ask_sum(points: Points) -> Exercise {
    let hint = "Two edges pass below $P$. Which way does the arrow on each point?";
    Exercise::new("", winding(points) as f64, winding_row(points), hint).mistake(
        0.0,
        "They would cancel if they ran opposite ways. Both edges below $P$ run to the right.",
    )
}

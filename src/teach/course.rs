//! The lessons, in order.

use super::lesson::{Lesson, Task};
use crate::figure::{Depth, Detail, Reveal};
use crate::geometry::{Case, Projection, Vector};
use crate::graph::Fill;
use crate::pick::{Explanation, HitKind, Location, PickTrace};
use crate::pitfall::Pitfall;

const SEGMENT: &str = r#"(name: "segment", vertices: [(2, 2), (8, 4)], edges: [(0, 1)])"#;
const JAW: &str = r#"(name: "jaw",
    vertices: [(0, 0), (10, 2), (9, 4), (3, 3), (4, 7), (9, 6), (10, 9), (1, 10)],
    edges: [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (6, 7), (7, 0)])"#;

/// Whether there is an edge in focus, and P's projection onto it passes `test`.
fn projection_satisfies(trace: &PickTrace<'_>, test: fn(&Projection) -> bool) -> bool {
    trace.focus.is_some_and(|focus| test(focus.nearest.projection()))
}

/// Whether there is a shape, and the first one's explanation passes `test`.
fn explanation_satisfies(trace: &PickTrace<'_>, test: impl Fn(&Explanation) -> bool) -> bool {
    !trace.scene.shapes().is_empty() && test(&trace.explained_shape(0).1)
}

/// Every lesson, in the order of the course.
pub(crate) const LESSONS: &[Lesson] = &[
    Lesson {
        id: "bounding-box",
        title: "A box is not enough",
        text: "A hit test says what a click at P has hit. The quickest one asks whether P is in the \
            dashed box round a shape. Here it runs beside the true test.",
        tasks: &[Task {
            text: "Drag P to where the box is hit and the shape is not.",
            is_done: |trace| {
                trace.hit.is_none()
                    && Pitfall::BoundingBox.pick(trace.scene, trace.p, trace.radius).is_some()
            },
        }],
        takeaway: "A box can rule a shape out, but never in. Two tests do better: how near P is to an \
            edge, and whether P is inside.",
        detail: Detail::Full,
        depth: Depth::Story,
        needs_pen: false,
        shapes: JAW,
        view: r#"p: (2, 5), pitfall: "bounding-box", overlays: ["fills"]"#,
    },
    Lesson {
        id: "arrows",
        title: "Two arrows",
        text: "To find how near P is to an edge, measure everything from the edge's start, $v₁$. An \
            arrow is its tip minus its tail.",
        tasks: &[Task {
            text: "Drag P until $a$ is about $(1, 4)$.",
            is_done: |trace| {
                projection_satisfies(trace, |it| (it.a + -Vector::new(1.0, 4.0)).length() < 0.25)
            },
        }],
        takeaway: "From here on only $a$ and $b$ matter, and not where the origin is.",
        detail: Detail::Projection(Reveal::B),
        depth: Depth::Code,
        needs_pen: false,
        shapes: SEGMENT,
        view: r#"p: (-1, 5), region: ((-3, -1), (10, 9)), overlays: ["projection", "origin"]"#,
    },
    Lesson {
        id: "shadow",
        title: "The shadow of a",
        text: "The dot product $a·b$ multiplies the $x$ parts, multiplies the $y$ parts, and adds. \
            It comes to the length of the shadow that $a$ casts on the edge, times the length $‖b‖$. \
            Divide by $‖b‖$ once, and you have the shadow's length. Divide again, and you have its \
            share of the edge, $t$. Since $‖b‖² = b·b$, one division does both.",
        tasks: &[
            Task {
                text: "Drag P until $t$ is about 1.",
                is_done: |trace| projection_satisfies(trace, |it| (it.t() - 1.0).abs() < 0.04),
            },
            Task {
                text: "Drag P until $a·b$ is below 0.",
                is_done: |trace| projection_satisfies(trace, |it| it.case() == Case::Start),
            },
        ],
        takeaway: "$t$ is 0 at $v₁$, 1 at $v₂$ and negative behind $v₁$. The projection is $t b$. Finding it takes no square root.",
        detail: Detail::Projection(Reveal::Projection),
        depth: Depth::Code,
        needs_pen: false,
        shapes: SEGMENT,
        view: r#"p: (4, 6), region: ((-1, -1), (11, 9)), overlays: ["projection"]"#,
    },
    Lesson {
        id: "closest-point",
        title: "The closest point",
        text: "Start at $v₁$ and follow the projection: you arrive at $C$, the point of the edge that is \
            closest to P. The way from there to P is square to the edge, and its length is the \
            distance $d$.",
        tasks: &[Task {
            text: "Put P on the other side of the edge, with $d²$ about 4.",
            is_done: |trace| {
                projection_satisfies(trace, |it| {
                    let has_crossed = it.a.dot(it.b.perpendicular()) < 0.0;
                    has_crossed && it.case() == Case::Interior && (it.distance() - 2.0).abs() < 0.2
                })
            },
        }],
        takeaway: "On either side, $C = v₁ + t b$ and $d = ‖P − C‖$.",
        detail: Detail::Projection(Reveal::Distance),
        depth: Depth::Story,
        needs_pen: false,
        shapes: SEGMENT,
        view: r#"p: (4, 6), region: ((-1, -1), (11, 9)), overlays: ["projection"]"#,
    },
    Lesson {
        id: "clamps",
        title: "Where the edge ends",
        text: "The shadow can fall off the edge, and then the nearer end is the closest point. That \
            is a clamp. One more case needs care: if the ends coincide, $b·b$ is 0 and cannot be \
            divided by.",
        tasks: &[
            Task {
                text: "Make $v₁$ the closest point.",
                is_done: |trace| projection_satisfies(trace, |it| it.case() == Case::Start),
            },
            Task {
                text: "Make $v₂$ the closest point.",
                is_done: |trace| projection_satisfies(trace, |it| it.case() == Case::End),
            },
            Task {
                text: "Drag $v₂$ onto $v₁$.",
                is_done: |trace| projection_satisfies(trace, |it| it.case() == Case::Point),
            },
        ],
        takeaway: "Test in this order:\n    $b·b = 0$ gives $v₁$\n    $a·b < 0$ gives $v₁$\n    $a·b > b·b$ gives $v₂$\nOnly then divide.",
        detail: Detail::Projection(Reveal::Distance),
        depth: Depth::Story,
        needs_pen: false,
        shapes: SEGMENT,
        view: r#"p: (4, 6), region: ((-1, -1), (11, 9)), overlays: ["projection", "regions"]"#,
    },
    Lesson {
        id: "no-root",
        title: "No square root",
        text: "Nobody clicks exactly on a line, so allow a radius: here it is 5. To know whether \
            $d ≤ 5$ you do not need $d$. Compare its square, which is a dot product, with $5² = 25$.",
        tasks: &[Task {
            text: "Bring P just in reach, with $d²$ between 16 and 25.",
            is_done: |trace| {
                trace.hit.is_some()
                    && projection_satisfies(trace, |it| (4.0..=5.0).contains(&it.distance()))
            },
        }],
        takeaway: "Square both sides. Comparing $d²$ with 5 is a classic slip, and would have missed here.",
        detail: Detail::Full,
        depth: Depth::Story,
        needs_pen: false,
        shapes: r#"(name: "stroke", vertices: [(5, 5), (35, 15)], edges: [(0, 1)])"#,
        view: r#"p: (18, 24), radius: 5, region: ((-2, -4), (42, 34)), overlays: ["projection", "tolerance"]"#,
    },
    Lesson {
        id: "one-red-point",
        title: "One red point",
        text: "Now for insides. Draw a vertical line through P. Where it meets an edge is a red \
            point. The edge climbs by its gradient $m$ for each step to the right, so that point is \
            at $y = m (P.x − x₁) + y₁$. This one is drawn as a cross, and called loose, because its edge closes no shape.",
        tasks: &[
            Task {
                text: "Drag P until the red point is at about $y = 4$.",
                is_done: |trace| {
                    explanation_satisfies(trace, |it| {
                        it.red_points().iter().any(|point| (point.y() - 4.0).abs() < 0.1)
                    })
                },
            },
            Task {
                text: "Drag P out of the green band.",
                is_done: |trace| explanation_satisfies(trace, |it| it.red_points().is_empty()),
            },
        ],
        takeaway: "An edge counts only while $P.x$ is between its ends. If it runs leftward, with $x₁ > x₂$, \
            swap the ends before you test that. And $m$ is a fraction, so do not divide as integers.",
        detail: Detail::Full,
        depth: Depth::Story,
        needs_pen: false,
        shapes: r#"(name: "edge", vertices: [(2, 2), (8, 5)], edges: [(0, 1)])"#,
        view: r#"p: (4, 6), region: ((-1, -1), (11, 9)), overlays: ["red-points", "band"]"#,
    },
    Lesson {
        id: "pairing",
        title: "Sort and pair",
        text: "Follow the line up through a closed shape. Each red point takes you in or out, by \
            turns. So sort them by $y$ and pair them off: 1 with 2, and 3 with 4.",
        tasks: &[
            Task {
                text: "Put P between red points 3 and 4.",
                is_done: |trace| explanation_satisfies(trace, |it| it.count_below() == 3),
            },
            Task {
                text: "Put P between red points 2 and 3.",
                is_done: |trace| {
                    explanation_satisfies(trace, |it| {
                        it.count_below() == 2 && it.red_points().len() == 4
                    })
                },
            },
        ],
        takeaway: "P is inside when it is within a pair: when an odd number of red points come before it.",
        detail: Detail::Full,
        depth: Depth::Story,
        needs_pen: false,
        shapes: JAW,
        view: r#"p: (6, 2.5), overlays: ["red-points", "fills"]"#,
    },
    Lesson {
        id: "through-a-vertex",
        title: "Exactly in line",
        text: "Through a vertex, two edges meet the line at one point, and counting both would spoil \
            the pairs. So a band includes its left end and leaves out its right. A vertical edge's \
            band is then empty, and its gradient is never needed.",
        tasks: &[
            Task {
                text: "Drag P nearly in line with the lowest vertex, then press X to line it up.",
                is_done: |trace| trace.p.x == 3.0,
            },
            Task {
                text: "Do the same to put P on the vertical edge.",
                is_done: |trace| {
                    trace.p.x == 9.0
                        && explanation_satisfies(trace, |it| it.location() == Location::Boundary)
                },
            },
        ],
        takeaway: "Include the left end only: $x₁ ≤ P.x < x₂$. Leave points on the outline to the distance test.",
        detail: Detail::Full,
        depth: Depth::Story,
        needs_pen: false,
        shapes: r#"(name: "kite", vertices: [(0, 4), (3, 0), (9, 2), (9, 7), (1, 9)],
            edges: [(0, 1), (1, 2), (2, 3), (3, 4), (4, 0)])"#,
        view: r#"p: (5.5, 4.5), lock: ((0, 4), (3, 0)), overlays: ["red-points", "fills", "band"]"#,
    },
    Lesson {
        id: "open-shapes",
        title: "Open shapes",
        text: "Pairing needs an outline that closes. These edges are on no loop, so their red points \
            are loose, and P is not inside even with one on each side.",
        tasks: &[
            Task { text: "Select the line: drag P onto it.", is_done: |trace| trace.hit.is_some() },
            Task {
                text: "Close it: take the pen, and click its two free ends. Then drag P inside.",
                is_done: |trace| trace.hit.is_some_and(|hit| hit.kind() == HitKind::Inside),
            },
        ],
        takeaway: "Use distance for every edge, and red points only for edges that are on a loop.",
        detail: Detail::Full,
        depth: Depth::Story,
        needs_pen: true,
        shapes: r#"(name: "line", vertices: [(8, 1), (1, 0), (0, 5), (7, 7)], edges: [(0, 1), (1, 2), (2, 3)])"#,
        view: r#"p: (4, 3), radius: 0.25, overlays: ["red-points", "fills", "tolerance"]"#,
    },
    Lesson {
        id: "fill-rules",
        title: "Holes and fill rules",
        text: "A second ring adds two more red points, so pairing makes it a hole. That rule is \
            EvenOdd. The other rule, NonZero, counts +1 where a ring runs rightward below P and −1 \
            where it runs leftward. P is inside unless the sum is 0.",
        tasks: &[
            Task {
                text: "Click the shape, and choose NonZero below. The hole fills.",
                is_done: |trace| {
                    trace.scene.shapes().iter().any(|shape| shape.fill() == Fill::NonZero)
                },
            },
            Task {
                text: "Open the hole again: click an inner edge, and press Reverse ring.",
                is_done: |trace| {
                    let is_non_zero =
                        trace.scene.shapes().iter().any(|shape| shape.fill() == Fill::NonZero);
                    is_non_zero
                        && explanation_satisfies(trace, |it| {
                            it.count_below() == 2 && it.location() == Location::Outside
                        })
                },
            },
        ],
        takeaway: "Under NonZero, a hole runs against its outline. You now have both tests: go to \
            Explore and press S to step through them as code.",
        detail: Detail::Full,
        depth: Depth::Story,
        needs_pen: false,
        shapes: r#"(name: "frame", vertices: [(0, 0), (10, 1), (9, 9), (1, 8), (3, 3), (7, 3), (7, 6), (3, 6)],
            edges: [(0, 1), (1, 2), (2, 3), (3, 0), (4, 5), (5, 6), (6, 7), (7, 4)])"#,
        view: r#"p: (5, 4.5), overlays: ["red-points", "fills"]"#,
    },
];

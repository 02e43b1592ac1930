//! Two segments that may cross: their working, their questions and their problems.

use fastrand::Rng;

use super::landing::Landing;
use super::points::Points;
use super::problem::{Problem, random_point};
use super::question::{Exercise, Quantity};
use super::working;
use crate::figure::{Annotation, Diagram, Ink, Marking, Rounded, Row, Term, format_point};
use crate::geometry::{Point, Segment, Vector};
use crate::phrases::phrase;

/// How near an end of one segment may come to the line of the other, in a problem.
const CLEARANCE: f64 = 1.0;

/// Two segments to test for crossing: an `edge` from v₁ to v₂, and a region's `border` from q₁ to q₂.
#[derive(Clone, Copy)]
pub(crate) struct SegmentPair {
    pub edge: Segment,
    pub border: Segment,
}

/// One cross product, which tells the side of a `line` that a `point` is on.
#[derive(Clone, Copy)]
pub(crate) struct SideTest {
    /// The product in symbols.
    pub formula: &'static str,
    /// The term of the point.
    pub term: Term,
    pub line: Segment,
    pub point: Point,
}

impl SideTest {
    /// The cross product that tells which side of the edge P is on.
    pub fn of_p(points: Points) -> Self {
        Self { formula: "b × a", term: Term::DotProduct, line: points.edge(), point: points.p }
    }

    /// The line as an edge and the point as P, so that the product is their b × a.
    fn points(self) -> Points {
        Points { v1: self.line.v1, v2: self.line.v2, p: self.point }
    }

    /// The row that works it out.
    pub fn row(self) -> Row {
        Row::equation(
            self.term,
            format!("{} = {}", self.formula, working::cross_product(self.points())),
        )
    }

    /// Asks for its value.
    pub fn ask(self) -> Exercise {
        let points = self.points();
        let (along, out, value) = (points.b(), points.a(), points.b_cross_a());
        let [first, second] = [along, out].map(|arrow| format_point(Point::default() + arrow));
        let hint = phrase!("hint.cross", first, second);
        Exercise::new(format!("${} =$", self.formula), value, self.row(), hint)
            .usual_mistake(-value, "mistake.cross-reversed")
            .mistake(along.dot(out), "mistake.dot-for-cross")
            .mistake(along.x * out.y + along.y * out.x, "mistake.cross-added")
    }
}

impl SegmentPair {
    /// The sides of the edge that q₁ and q₂ are on, and the sides of the border that v₁ and v₂ are on.
    pub fn side_tests(self) -> [SideTest; 4] {
        let Self { edge, border } = self;
        [
            ("b × (q₁ − v₁)", Term::Q1, edge, border.v1),
            ("b × (q₂ − v₁)", Term::Q2, edge, border.v2),
            ("c × (v₁ − q₁)", Term::V1, border, edge.v1),
            ("c × (v₂ − q₁)", Term::V2, border, edge.v2),
        ]
        .map(|(formula, term, line, point)| SideTest { formula, term, line, point })
    }

    /// The row that says whether they cross, and why.
    pub fn verdict_row(self) -> Row {
        let [q1, q2, v1, v2] = self.side_tests().map(|test| test.points().b_cross_a());
        Row::with_math(&phrase!(match (q1 * q2 < 0.0, v1 * v2 < 0.0) {
            (true, true) => "working.cross",
            (false, _) => "working.same-side-of-b",
            (true, false) => "working.same-side-of-c",
        }))
    }

    /// The four ends with their coordinates.
    fn diagram_of_ends(self) -> Diagram {
        let mut ends = Vec::new();
        for (line, [start, end]) in [
            (self.edge, [(Term::V1, "v₁"), (Term::V2, "v₂")]),
            (self.border, [(Term::Q1, "q₁"), (Term::Q2, "q₂")]),
        ] {
            let along = (line.v2 - line.v1).unit().unwrap_or(Vector::new(1.0, 0.0));
            ends.push(Annotation::named_point(start.0, start.1, line.v1, -along));
            ends.push(Annotation::named_point(end.0, end.1, line.v2, along));
        }
        Diagram::new(None, None).with(ends)
    }

    /// The two arrows, and the point where they cross if they do.
    pub fn diagram(self) -> Diagram {
        let Self { edge, border } = self;
        let crossing = edge.crosses(border).then(|| {
            let dot = Marking::Dot(edge.crossing_point(border), Vector::new(1.0, 1.0));
            Annotation::new(dot, Ink::Projection).labelled(phrase!("picture.crosses"))
        });
        let arrows = [
            Annotation::of_term(Marking::Arrow(edge), Term::B, "b"),
            Annotation::of_term(Marking::Arrow(border), Term::Border, "c"),
        ];
        self.diagram_of_ends().with(arrows).with(crossing)
    }

    /// Asks whether they cross.
    fn ask_crosses(self) -> Exercise {
        let hint = phrase!("hint.crosses");
        let right = Quantity::Choice(usize::from(!self.edge.crosses(self.border)));
        Exercise::new(phrase!("ask.crosses"), right, self.verdict_row(), hint)
            .among(&["option.yes", "option.no"])
    }
}

/// Asks for the arrow along `line`, which is this `term` and has this `symbol`.
fn ask_arrow(term: Term, symbol: &str, line: Segment) -> Exercise {
    let working =
        Row::equation(term, format!("{symbol} = {}", Rounded::difference(line.v2, line.v1)));
    Exercise::new(format!("${symbol} =$"), line.v2 - line.v1, working, phrase!("hint.arrow"))
        .landing(Landing::ArrowFrom(line.v1), "yours.arrow")
        .mistake(line.v1 - line.v2, "mistake.arrow-reversed")
}

/// A problem on two segments, which `cross` or not. It tries random points once, and may reject them.
///
/// If they do not, one pair of signs still differs, so that both pairs have to be looked at.
pub(super) fn two_segments(random: &mut Rng, cross: bool) -> Option<Problem> {
    let [edge, border] = [(); 2].map(|()| Segment::new(random_point(random), random_point(random)));
    let pair = SegmentPair { edge, border };
    let is_clear = |test: &SideTest| {
        let length = test.line.length();
        length >= 3.0 && test.line.cross_product(test.point).abs() >= CLEARANCE * length
    };
    if !pair.side_tests().iter().all(is_clear)
        || edge.crosses(border) != cross
        || !(edge.separates_ends_of(border) || border.separates_ends_of(edge))
    {
        return None;
    }
    let [q1, q2, v1, v2] = pair.side_tests().map(SideTest::ask);
    let (b, c) = (ask_arrow(Term::B, "b", edge), ask_arrow(Term::Border, "c", border));
    let questions = vec![b, q1, q2, c, v1, v2, pair.ask_crosses()];
    let count = questions.len();
    let [v1, v2, q1, q2] = [edge.v1, edge.v2, border.v1, border.v2].map(format_point);
    Some(Problem {
        title: phrase!("problem.crossing-title"),
        statement: phrase!("problem.crossing", start = v1, end = v2, from = q1, to = q2),
        questions,
        paper_leads: None,
        // Draw only the ends until every line is answered, since the segments would give the answer away.
        diagram: Box::new(
            move |answered| if answered == count { pair.diagram() } else { pair.diagram_of_ends() },
        ),
    })
}

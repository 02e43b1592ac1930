//! The step-through of one shape's red points: each edge, the sort, each pair, and the corrections
//! that pairing needs.

use super::Step;
use super::listing::Statement;
use crate::figure::{Detail, Ink, Narrator, Prose, Row, ScanStage, Section, Topic};
use crate::graph::{Fill, Part, Piece};
use crate::phrases::phrase;
use crate::pick::{Explanation, Location, RedPoint};
use crate::scene::Shape;
use crate::text::{format_short, quoted};

const SKIP_VERTICAL: Statement = Statement::new("v1.x ==", 2);
const SWAP: Statement = Statement::new("v1.x > v2.x", 2);
const SKIP_OUT_OF_BAND: Statement = Statement::new("v1.x <= p.x", 2);
const TAKE: Statement = Statement::new("m = ", 2);
const SORT: Statement = Statement::new("sort(", 1);
const TEST_PAIR: Statement = Statement::new("ys[i - 1] <", 2);
const RETURN: Statement = Statement::new("return inside", 1);

/// What the algorithm does in one step. The numbers are those of an edge, or of a pair.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Event {
    Vertical(usize),
    Swap(usize),
    OutOfBand(usize),
    Take(usize),
    Sort,
    Pair(usize),
    Loose,
    Web,
    NonZero,
    Hollow,
    Boundary,
    Return,
}

/// The events of a scan at `x`, in order, each with the answer as it stands afterwards.
fn events(shape: &Shape, explanation: &Explanation, x: f64) -> Vec<(Event, Location)> {
    let mut events = Vec::new();
    for (edge, segment) in shape.graph().segments().enumerate() {
        if segment.is_vertical() {
            events.push(Event::Vertical(edge));
        } else {
            if !segment.runs_rightward() {
                events.push(Event::Swap(edge));
            }
            events.push(if segment.crosses_scanline(x) {
                Event::Take(edge)
            } else {
                Event::OutOfBand(edge)
            });
        }
    }
    let points = explanation.red_points();
    events.push(Event::Sort);
    events.extend((0..points.len() / 2).map(Event::Pair));
    let corrections = [
        (Event::Loose, points.iter().any(RedPoint::is_loose)),
        (Event::Web, points.iter().any(|point| matches!(point.piece, Piece::Web { .. }))),
        (Event::NonZero, shape.fill() == Fill::NonZero),
        (Event::Hollow, shape.fill() == Fill::Hollow),
        (Event::Boundary, explanation.location() == Location::Boundary),
        (Event::Return, true),
    ];
    for (event, applies) in corrections {
        if applies {
            events.push(event);
        }
    }

    let mut answer = Location::Outside;
    let inside_if = |is_inside| if is_inside { Location::Inside } else { Location::Outside };
    let with_answer = |event| {
        answer = match event {
            Event::Pair(pair) if is_between_pair(points, pair) => Location::Inside,
            Event::Loose => inside_if(explanation.count_paired_below() % 2 == 1),
            Event::Web => inside_if(explanation.winding_count.is_inside(Fill::EvenOdd)),
            Event::NonZero | Event::Hollow => {
                inside_if(explanation.winding_count.is_inside(shape.fill()))
            }
            Event::Boundary => Location::Boundary,
            _ => answer,
        };
        (event, answer)
    };
    events.into_iter().map(with_answer).collect()
}

/// Whether P is strictly between the two red points of this pair.
fn is_between_pair(points: &[RedPoint], pair: usize) -> bool {
    points[2 * pair].side.is_lt() && points[2 * pair + 1].side.is_gt()
}

/// The step with this index, or the last if there are fewer. `None` if the scene has no shape.
pub(super) fn step(narrator: &Narrator<'_>, index: usize) -> Option<Step> {
    let trace = narrator.trace();
    let (shape, explanation) = trace.explained_shape(trace.scanned_or_focus()?);
    let explanation = &*explanation;
    let events = events(shape, explanation, trace.p.x);
    let index = index.min(events.len() - 1);
    let (event, answer) = events[index];

    let at_edge = |edge, is_done| Detail::Scan(ScanStage::Edge { edge, is_done });
    let corrected = |rule| (None, Detail::Scan(ScanStage::Corrected { rule, answer }));
    let (statement, detail) = match event {
        Event::Vertical(edge) => (Some(SKIP_VERTICAL), at_edge(edge, true)),
        Event::Swap(edge) => (Some(SWAP), at_edge(edge, false)),
        Event::OutOfBand(edge) => (Some(SKIP_OUT_OF_BAND), at_edge(edge, true)),
        Event::Take(edge) => (Some(TAKE), at_edge(edge, true)),
        Event::Sort => (Some(SORT), Detail::Scan(ScanStage::Pairs(0))),
        Event::Pair(pair) => (
            Some(TEST_PAIR.as_condition(is_between_pair(explanation.red_points(), pair))),
            Detail::Scan(ScanStage::Pairs(pair + 1)),
        ),
        Event::Return => (Some(RETURN), Detail::Full),
        Event::Loose => corrected("picture.after-loose"),
        Event::Web => corrected("picture.after-web"),
        Event::NonZero => corrected("picture.after-non-zero"),
        Event::Hollow => corrected("picture.after-hollow"),
        Event::Boundary => corrected("picture.after-boundary"),
    };
    let mut remark =
        Prose::with_math(Ink::Text, &remark(narrator, shape, explanation, event, answer));
    if statement.is_none() {
        remark = remark.then(Ink::Faint, format!(" {}", phrase!("step.beyond-the-code")));
    }
    Some(Step {
        index,
        count: events.len(),
        statement,
        remark,
        variables: Section {
            topic: Topic::RedPoints,
            subject: quoted(shape.name()),
            rows: variables(narrator, explanation, detail, answer),
        },
        detail,
    })
}

/// The sentence that tells the student what `event` did, with its formulas between dollar signs.
fn remark(
    narrator: &Narrator<'_>,
    shape: &Shape,
    explanation: &Explanation,
    event: Event,
    answer: Location,
) -> String {
    let points = explanation.red_points();
    let segment = |edge| shape.graph().segment(Part::Edge(edge));
    let answer = answer.in_words();
    match event {
        Event::Vertical(edge) => phrase!("step.vertical", edge),
        Event::Swap(edge) => phrase!("step.swap", edge),
        Event::OutOfBand(edge) => {
            phrase!("step.skip", edge, band = narrator.band_inequality(segment(edge)))
        }
        Event::Take(edge) => {
            let band = narrator.band_inequality(segment(edge));
            let height = narrator.height_formula(segment(edge).rightward()).unwrap_or_default();
            phrase!("step.take", edge, band, height)
        }
        Event::Sort if points.len() < 2 => phrase!("step.too-few"),
        Event::Sort if points.len() % 2 == 1 => phrase!("step.sort-odd"),
        Event::Sort => phrase!("step.sort"),
        Event::Pair(pair) => {
            let key =
                if is_between_pair(points, pair) { "step.in-pair" } else { "step.not-in-pair" };
            phrase!(key, first = 2 * pair + 1, second = 2 * pair + 2)
        }
        Event::Loose => phrase!("step.loose", answer),
        Event::Web => phrase!("step.web", answer),
        Event::NonZero => {
            let key = if explanation.winding_count.webs > 0 {
                "step.non-zero-in-web"
            } else {
                "step.non-zero"
            };
            phrase!(key, sum = format_short(explanation.winding_count.winding as f64), answer)
        }
        Event::Hollow => phrase!("step.hollow"),
        Event::Boundary => phrase!("step.boundary"),
        Event::Return => phrase!("step.return", answer),
    }
}

/// The rows that list P, the red points found so far and the answer so far.
fn variables(
    narrator: &Narrator<'_>,
    explanation: &Explanation,
    detail: Detail,
    answer: Location,
) -> Vec<Row> {
    let mut points: Vec<_> = explanation.red_points().iter().collect();
    if let Detail::Scan(ScanStage::Edge { edge, is_done }) = detail {
        points.retain(|point| point.edge() < edge + usize::from(is_done));
        points.sort_by_key(|point| point.edge());
        return narrator.red_points_so_far(&points);
    }
    let mut rows = narrator.red_points_so_far(&points);
    rows.push(Row::with_math(&phrase!("step.answer", answer = answer.in_words())));
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pick::explain;
    use crate::scene::test_shapes::random_tangle;

    #[test]
    fn the_last_step_is_the_engines_answer() {
        let mut random = fastrand::Rng::with_seed(6);
        let mut corrected = 0;
        for _ in 0..4000 {
            let shape = random_tangle(&mut random);
            let p = (f64::from(random.u8(..12)) / 2.0, f64::from(random.u8(..20)) / 4.0);
            let explanation = explain(&shape, p);
            let events = events(&shape, &explanation, p.0);
            assert_eq!(
                events.last(),
                Some(&(Event::Return, explanation.location())),
                "{shape:?} {p:?}"
            );

            let paired =
                events.iter().rfind(|(event, _)| matches!(event, Event::Sort | Event::Pair(_)));
            corrected += usize::from(paired.unwrap().1 != explanation.location());
        }
        assert!(corrected > 200, "plain pairing should often fall short here: {corrected}");
    }
}

//! The drawings of the two sides of an edge, of two segments, and of two boxes.

use super::claim_row;
use super::vectors::dashed_box;
use crate::figure::{Annotation, Detail, Diagram, Ink, Marking, Reveal, Row, Term};
use crate::geometry::{Bounds, Segment};
use crate::phrases::phrase;
use crate::practice::{Givens, Points, SegmentPair, SideTest};

/// The two arrows, and once it `is_revealed`, the sides on which their cross product is positive and negative.
pub(super) fn left_and_right(_: &Givens, points: Points, is_revealed: bool) -> Diagram {
    let left = points.b().perpendicular();
    let sides =
        [(left, Ink::Pass, "picture.on-the-left"), (-left, Ink::Fail, "picture.on-the-right")];
    let tint = |(side, ink, key)| {
        Annotation::new(Marking::HalfPlane(points.v1, side), ink).labelled(phrase!(key))
    };
    points.diagram(Reveal::B).revealing(is_revealed, sides.map(tint))
}

/// The arrow a, and its cross product with b.
pub(super) fn side_rows(_: &Givens, points: Points) -> Vec<Row> {
    vec![points.rows().a(), SideTest::of_p(points).row()]
}

/// The segment between the first two points of the region: a sweep's first edge, or a box's diagonal.
fn border(givens: &Givens) -> Segment {
    let (region, _) = givens.diagram.region.as_ref().expect("the drawing was checked");
    Segment::new(region.points()[0], region.points()[1])
}

/// The edge and the region's first edge, with the line of b once it `is_revealed`.
pub(super) fn two_segments(givens: &Givens, points: Points, is_revealed: bool) -> Diagram {
    // Extend b past its end, since the first two signs are about its whole line.
    let beyond = points.b().unit().map(|along| {
        Segment::new(points.v2, points.v2 + along * 3.0 * givens.bounds.longer_side())
    });
    let line = beyond.map(|line| Annotation::new(Marking::Dashes(line), Term::B.ink()));
    SegmentPair { edge: points.edge(), border: border(givens) }
        .diagram()
        .revealing(is_revealed, line)
}

/// The four cross products, and whether the segments cross.
pub(super) fn crossing_rows(givens: &Givens, points: Points) -> Vec<Row> {
    let pair = SegmentPair { edge: points.edge(), border: border(givens) };
    pair.side_tests().map(SideTest::row).into_iter().chain([pair.verdict_row()]).collect()
}

/// The region, and the edge with its bounding box. Once it `is_revealed`, it shows why the edge is taken or left.
pub(super) fn two_boxes(givens: &Givens, points: Points, is_revealed: bool) -> Diagram {
    let diagram = Diagram::new(Some(points.shape()), None)
        .with(dashed_box(points.edge().bounds(), Ink::Faint));
    let detail = if is_revealed { Detail::Full } else { Detail::Question };
    Diagram { region: givens.diagram.region.clone(), detail, ..diagram }
}

/// What each of the two shortcuts says of the box, and the right answer.
pub(super) fn box_rows(givens: &Givens, points: Points) -> Vec<Row> {
    let (edge, Segment { v1, v2 }) = (points.edge(), border(givens));
    let bounds = Bounds::new(v1, v2);
    vec![
        claim_row("working.end-in-box", bounds.contains(edge.v1) || bounds.contains(edge.v2)),
        claim_row("working.boxes-overlap", edge.bounds().overlaps(bounds)),
        claim_row("working.box-touches", edge.touches_box(bounds)),
    ]
}

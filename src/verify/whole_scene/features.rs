//! What sets one question about a scene apart from another: the skill that it tests, and what might set a bug off.

use super::sent_shape::SentShape;
use super::{Query, SceneQuestion};
use crate::graph::Fill;
use crate::pick::pick_all;
use crate::scene::{Region, RegionKind, SelectRule};
use crate::select::select;
use crate::verify::question::those_that_hold;
use crate::verify::vertex_list::VertexList;

/// The one skill of its kind that `question` belongs to.
pub(super) fn skill_of(question: &SceneQuestion) -> &'static str {
    match (&question.query, question.sent.shapes()) {
        (Query::Click { .. }, [only]) => match only.ring_count() {
            0 => "path",
            1 => "ring",
            _ => "hole",
        },
        (Query::Click { .. }, _) => "order-of-shapes",
        (Query::Region(_, SelectRule::Within), _) => "within",
        (Query::Region(region, _), _) if region.kind() != RegionKind::Sweep => "touching",
        (Query::Region(region, _), _) if region.points().len() == 1 => "one-point",
        (Query::Region(..), _) => "moving",
    }
}

/// What is true of `question` that might set a bug off.
pub(super) fn of(question: &SceneQuestion) -> Vec<&'static str> {
    let (scene, shapes) = (question.scene(), question.sent.shapes());
    let near: Vec<&SentShape> = scene
        .index()
        .positions_in(question.query.bounds())
        .into_iter()
        .map(|position| &shapes[position])
        .collect();
    let is_near = |test: fn(&SentShape) -> bool| near.iter().any(|shape| test(shape));
    let mut features = those_that_hold([
        (shapes.len() > 1, "in scenes of several shapes"),
        (shapes.len() > 10, "in scenes of more than ten shapes"),
        (is_near(|shape| shape.ring_count() > 1), "at a shape with a hole"),
        (is_near(|shape| shape.ring_count() > 0 && shape.fill != Fill::Hollow), "at a filled ring"),
        (is_near(|shape| shape.ring_count() > 0 && shape.fill == Fill::Hollow), "at a hollow ring"),
        (is_near(|shape| shape.ring_count() == 0), "at an open path or a dot"),
        (is_near(|shape| shape.vertices().count() == 1), "at a dot"),
        (is_near(|shape| shape.width > 0.0), "at a shape that has a width"),
    ]);
    features.extend(match &question.query {
        Query::Click { p, radius } => those_that_hold([(
            pick_all(scene, *p, *radius).len() > 1,
            "where several shapes are in reach",
        )]),
        Query::Region(region, rule) => of_region(question, region, *rule),
    });
    features
}

/// The features of a question about a `region`.
fn of_region(question: &SceneQuestion, region: &Region, rule: SelectRule) -> Vec<&'static str> {
    let (points, taken) = (region.points(), question.engines_shapes());
    let by_rule =
        (true, if rule == SelectRule::Within { "where WITHIN is 1" } else { "where WITHIN is 0" });
    let has_no_vertex_inside = |&position: &usize| {
        let is_inside =
            |&vertex| region.outline().index().winding_at(vertex).is_inside(Fill::NonZero);
        !question.scene().shapes()[position].vertices().iter().any(is_inside)
    };
    let by_edges = (
        taken.iter().any(has_no_vertex_inside),
        "where a shape touches the region with no vertex inside it",
    );
    match region.kind() {
        RegionKind::Box => {
            let is_backwards = points[1].x < points[0].x || points[1].y < points[0].y;
            those_that_hold([
                by_rule,
                by_edges,
                (is_backwards, "where the box is dragged towards a smaller x or y"),
            ])
        }
        RegionKind::Lasso => {
            let is_concave = !points.iter().copied().collect::<VertexList>().is_convex();
            those_that_hold([by_rule, by_edges, (is_concave, "with a concave lasso")])
        }
        RegionKind::Sweep => {
            let dabs = points.iter().filter_map(|&p| Region::sweep([p], region.width()).ok());
            let at_points: Vec<usize> =
                dabs.flat_map(|dab| select(question.scene(), &dab, rule)).collect();
            those_that_hold([
                (
                    taken.iter().any(|position| !at_points.contains(position)),
                    "where the eraser meets a shape between two of its points",
                ),
                (points.len() == 1, "with an eraser that does not move"),
                (region.width() > 0.0, "with an eraser that has a width"),
            ])
        }
    }
}

//! What sets one question about a formula apart from another: the skill that it tests, and what might set a bug off.

use super::{Form, FormulaQuestion};
use crate::geometry::{Bounds, Case, Segment};
use crate::verify::question::those_that_hold;

/// A path with more vertices than this counts as a freehand one.
const MAX_SHORT_PATH: usize = 100;

/// The one skill of its kind that `question` belongs to. The rarer input comes first, since it brings bugs of its own.
pub(super) fn skill_of(question: &FormulaQuestion) -> &'static str {
    let vertices = &question.vertices;
    match question.form {
        _ if question.is_dot() => "dot",
        _ if question.has_zero_length_edge() => "no-length",
        Form::Polygon if question.is_in_line_with_a_vertex() => "ray-through-a-vertex",
        Form::Polygon if vertices.is_convex() => "convex-ring",
        Form::Polygon => "concave-ring",
        Form::Stroke { .. } | Form::Box { .. } if vertices.len() > MAX_SHORT_PATH => "freehand",
        Form::Stroke { zoom, .. } if zoom != 1.0 => "zoom",
        Form::Stroke { .. } => "width",
        Form::Box { .. } if question.has_unsorted_corners() => "dragged-backwards",
        Form::Box { .. } => "dragged-forwards",
        Form::Near { .. } if vertices.len() > 2 => "several-edges",
        Form::Segment | Form::Near { .. } => match question.nearest().distance.case() {
            Case::Point | Case::Start => "start-clamp",
            Case::Interior => "interior",
            Case::End => "end-clamp",
        },
    }
}

/// What is true of `question` that might set a bug off.
pub(super) fn of(question: &FormulaQuestion) -> Vec<&'static str> {
    let (vertices, has_any) = (&question.vertices, |test: fn(f64) -> bool| {
        question.points().any(|p| test(p.x) || test(p.y))
    });
    let mut features = those_that_hold([
        (question.is_dot(), "on a path of one vertex"),
        (question.has_zero_length_edge(), "where an edge has no length"),
        (vertices.len() > MAX_SHORT_PATH, "on paths of over 100 vertices"),
        (has_any(|number| number < 0.0), "where a coordinate is negative"),
        (has_any(|number| number.fract() != 0.0), "where a coordinate is not a whole number"),
    ]);
    features.extend(match question.form {
        Form::Polygon => those_that_hold([
            (vertices.is_convex(), "on convex rings"),
            (!vertices.is_convex(), "on concave rings"),
            (vertices.is_anticlockwise(), "on rings that run anticlockwise, with y up"),
            (!vertices.is_anticlockwise(), "on rings that run clockwise, with y up"),
            (question.is_in_line_with_a_vertex(), "where P is in line with a vertex"),
            (question.is_outside_the_box(), "where P is outside the ring's bounding box"),
            (!question.is_outside_the_box(), "where P is inside the ring's bounding box"),
            (
                question.nearest().projection().distance() < 1.5,
                "where P is within about a unit of an edge",
            ),
        ]),
        Form::Box { opposite } => those_that_hold([
            (question.has_unsorted_corners(), "where the box is dragged towards a smaller x or y"),
            (
                vertices.edges().any(is_level_or_vertical),
                "on paths with a level or a vertical edge",
            ),
            (
                !vertices.iter().any(|&vertex| Bounds::new(question.p, opposite).contains(vertex)),
                "where no vertex is in the box",
            ),
        ]),
        Form::Segment | Form::Near { .. } | Form::Stroke { .. } => of_distance(question),
    });
    features
}

/// The features of a question about a distance.
fn of_distance(question: &FormulaQuestion) -> Vec<&'static str> {
    let (nearest, form) = (question.nearest(), question.form);
    let (case, edge) = (nearest.distance.case(), question.shape().graph().segment(nearest.part()));
    let zoom = if let Form::Stroke { zoom, .. } = form { zoom } else { 1.0 };
    let is_near_the_rim =
        (nearest.projection().distance() - form.reach()).abs() < form.reach() / 2.0;
    those_that_hold([
        (question.vertices.len() > 2, "on paths of several edges"),
        (case == Case::Interior, "where the closest point is in the interior of an edge"),
        (case != Case::Interior, "where the closest point is a vertex"),
        (case == Case::Start, "where P is before the start of the nearest edge"),
        (case == Case::End, "where P is past the end of the nearest edge"),
        (is_level_or_vertical(edge), "where the nearest edge is level or vertical"),
        (!is_level_or_vertical(edge), "where the nearest edge slants"),
        (is_near_the_rim, "where the distance is within half a reach of the reach"),
        (form.width() > 0.0, "on strokes that have a width"),
        (zoom != 1.0, "at a zoom other than 1"),
    ])
}

pub(super) fn is_level_or_vertical(Segment { v1, v2 }: Segment) -> bool {
    v1.x == v2.x || v1.y == v2.y
}

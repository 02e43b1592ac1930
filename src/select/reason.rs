//! The one fact that settles whether a region takes a shape.

use crate::geometry::{Closest, Distance, Point, Reach, Segment};
use crate::graph::Part;
use crate::index::Side;
use crate::scene::{Region, SelectRule, Shape};

/// The most vertices of a shape that are tried, to find where it comes nearest to a region.
const MAX_TRIED_VERTICES: usize = 20_000;

/// Why a shape is taken or left.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reason {
    /// The shape's `part`, which lies at `edge`, crosses the edge `border` of the region.
    Crosses { part: Part, edge: Segment, border: Segment },
    /// Nothing crosses, but they meet all the same: an end rests on an edge, or their inks overlap.
    Meets(Approach),
    /// They do not meet, and this vertex is inside the region.
    VertexInside(usize),
    /// They do not meet, and this vertex is outside the region, so the shape is not within it.
    VertexOutside(usize),
    /// They do not meet, and no vertex is inside. There is no nearest pair if either is empty, or the shape is very large.
    Apart(Option<Approach>),
}

/// The nearest pair of points on a shape and on a region's outline.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Approach {
    /// The part of the shape that its point is on.
    pub part: Part,
    pub on_shape: Point,
    pub on_region: Point,
    pub distance: f64,
}

/// The nearest pair of the parts that have been offered so far.
#[derive(Default)]
struct NearestPair {
    /// The number of the offer, and which of its four end distances is least.
    closest: Closest<(usize, usize)>,
    offers: Vec<(Part, Segment, Segment)>,
}

impl Reason {
    /// Finds the reason for `shape`. Of several crossings, it is the one nearest to `pointer`.
    ///
    /// Only the first `max_meetings` pairs of edges that meet are compared.
    pub fn find(
        shape: &Shape,
        region: &Region,
        rule: SelectRule,
        pointer: Point,
        max_meetings: usize,
    ) -> Self {
        if let Some(meeting) = find_meeting(shape, region, pointer, max_meetings) {
            return meeting;
        }
        let query = region.query();
        let first_on = |side| {
            // Ask the index first whether there is such a vertex, which usually spares a look at every one.
            let vertices = query.is_met_or_entered_by(shape, side).then(|| shape.vertices())?;
            vertices.iter().position(|&vertex| query.side_of(vertex) == side)
        };
        if rule == SelectRule::Within
            && let Some(vertex) = first_on(Side::Outside)
        {
            return Self::VertexOutside(vertex);
        }
        match first_on(Side::Inside) {
            Some(vertex) => Self::VertexInside(vertex),
            None => Self::Apart(nearest_approach(shape, region.outline())),
        }
    }

    /// Whether a region takes the shape by `rule`, for this reason.
    pub fn is_taken_by(self, rule: SelectRule) -> bool {
        match self {
            Self::Crosses { .. } | Self::Meets(_) => rule == SelectRule::Touching,
            Self::VertexInside(_) => true,
            Self::VertexOutside(_) | Self::Apart(_) => false,
        }
    }
}

/// Where `shape` crosses the outline of `region`, or else where they meet most closely, if they do.
fn find_meeting(
    shape: &Shape,
    region: &Region,
    pointer: Point,
    max_meetings: usize,
) -> Option<Reason> {
    let query = region.query();
    let (mut crossings, mut nearest) = (Vec::new(), NearestPair::default());
    let mut meetings = 0;
    query.visit_parts_near_outline(shape, |part, edge| {
        if meetings == max_meetings {
            return;
        }
        query.any_meeting(edge, shape.width(), |border| {
            if edge.crosses(border) {
                let away = edge.crossing_point(border).distance_to(pointer);
                crossings.push((away, Reason::Crosses { part, edge, border }));
            } else if crossings.is_empty() {
                nearest.offer(part, edge, border);
            }
            meetings += 1;
            meetings == max_meetings
        });
    });
    let crossing = crossings.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
    crossing.map(|(_, reason)| reason).or_else(|| nearest.winner().map(Reason::Meets))
}

/// The nearest pair of points on two shapes that do not cross. One of the two is a vertex.
fn nearest_approach(shape: &Shape, outline: &Shape) -> Option<Approach> {
    if shape.vertices().len() > MAX_TRIED_VERTICES {
        return None;
    }
    let mut nearest = NearestPair::default();
    for &vertex in outline.vertices() {
        let (part, _) = shape.index().nearest_part(vertex)?;
        nearest.offer(part, shape.graph().segment(part), Segment::new(vertex, vertex));
    }
    // Search only as far round the outline's box as the best distance so far, since no other vertex can be nearer.
    let window = outline.index().bounds()?.padded(Reach::of_click(0.0, nearest.winner()?.distance));
    for part in shape.index().parts_in(window) {
        let edge = shape.graph().segment(part);
        for end in [edge.v1, edge.v2] {
            let (border, _) = outline.index().nearest_part(end)?;
            nearest.offer(part, edge, outline.graph().segment(border));
        }
    }
    nearest.winner()
}

impl NearestPair {
    /// Considers a `part` of the shape, which lies at `edge`, and a `border` that it does not cross.
    fn offer(&mut self, part: Part, edge: Segment, border: Segment) {
        let distances: [Distance; 4] = edge.end_distances(border);
        for (end, distance) in distances.into_iter().enumerate() {
            self.closest.offer((self.offers.len(), end), distance);
        }
        self.offers.push((part, edge, border));
    }

    fn winner(&self) -> Option<Approach> {
        let ((offer, end), _) = self.closest.winner()?;
        let (part, edge, border) = self.offers[offer];
        let from = [edge.v1, edge.v2, border.v1, border.v2][end];
        let is_on_shape = end < 2;
        let projection = if is_on_shape { border } else { edge }.project(from);
        let (on_shape, on_region) =
            if is_on_shape { (from, projection.closest()) } else { (projection.closest(), from) };
        Some(Approach { part, on_shape, on_region, distance: projection.distance() })
    }
}

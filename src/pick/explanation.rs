//! Both hit tests on one shape, with the working kept.

use std::cmp::Ordering;

use super::Nearest;
use super::pairing::{Pairing, RedPointRole, Span};
use crate::geometry::{Crossing, Point};
use crate::graph::{Piece, WindingCount};
use crate::scene::Shape;

/// Where a point is in relation to one shape. No tolerance enters into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    /// In the filled area, and on no edge.
    Inside,
    /// Exactly on an edge or a lone vertex.
    Boundary,
    /// Anywhere else.
    Outside,
}

/// Where a point is in relation to a shape, and how both hit tests found that out.
#[derive(Clone, Debug)]
pub struct Explanation {
    location: Location,
    nearest: Option<Nearest>,
    red_points: Vec<RedPoint>,
    /// The inside stretches of the scanline.
    pub(crate) spans: Vec<Span>,
    /// What the red points below P add up to.
    pub(crate) winding_count: WindingCount,
}

/// Where an edge crosses the vertical line through P.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RedPoint {
    edge: usize,
    pub(crate) crossing: Crossing,
    p_height: f64,
    /// `Less` when the red point is below P.
    pub(crate) side: Ordering,
    pub(crate) piece: Piece,
    pub(crate) role: RedPointRole,
    /// What it adds to the winding number of the points above it.
    pub(crate) winding: i64,
}

/// Runs both hit tests on `shape` at `p`, as [`pick`](fn@crate::pick) does, and keeps the working.
///
/// A point that is not finite is outside, with no nearest part and no red points.
///
/// ```
/// # use hitlab::{Location, Shape, explain};
/// let triangle = Shape::ring("triangle", [(0.0, 0.0), (8.0, 0.0), (0.0, 8.0)])?;
/// let working = explain(&triangle, (2.0, 1.0));
/// let heights: Vec<_> = working.red_points().iter().map(|point| point.y()).collect();
/// assert_eq!((working.location(), heights), (Location::Inside, vec![0.0, 6.0]));
/// assert_eq!(working.nearest().unwrap().projection().distance(), 1.0);
/// # Ok::<(), hitlab::SceneError>(())
/// ```
pub fn explain(shape: &Shape, p: impl Into<Point>) -> Explanation {
    let p = p.into();
    let Some((part, distance)) = shape.index().nearest_part(p) else {
        return Explanation {
            location: Location::Outside,
            nearest: None,
            red_points: Vec::new(),
            spans: Vec::new(),
            winding_count: WindingCount::default(),
        };
    };

    // Take the verdict from the very red points that are shown. The index only has to agree.
    let pairing = Pairing::at(shape, p.x);
    let below = pairing.count_below(p.y);
    let location = if distance.is_zero() {
        Location::Boundary
    } else if pairing.spans.iter().any(|span| span.holds_point_above(below)) {
        Location::Inside
    } else {
        Location::Outside
    };
    let winding_count = pairing.winding_count_above(shape, below);
    debug_assert_eq!(winding_count, shape.index().winding_at(p));
    debug_assert!(
        distance.is_zero()
            || winding_count.is_inside(shape.fill()) == (location == Location::Inside)
    );

    let red_point = |index: usize| {
        let (edge, crossing) = (pairing.edges[index], pairing.points[index]);
        RedPoint {
            edge,
            crossing,
            p_height: p.y,
            side: crossing.compare_to_height(p.y),
            piece: shape.graph().pieces()[edge],
            role: pairing.roles[index],
            winding: shape.graph().winding_of(edge),
        }
    };
    Explanation {
        location,
        nearest: Some(Nearest::on(shape, part, p)),
        red_points: (0..pairing.points.len()).map(red_point).collect(),
        spans: pairing.spans,
        winding_count,
    }
}

impl Explanation {
    /// Inside, outside or on the boundary.
    pub fn location(&self) -> Location {
        self.location
    }

    /// The nearest edge or lone vertex. A shape with no vertices has none.
    ///
    /// A tie goes to an edge before a vertex, and then to the lowest index.
    pub fn nearest(&self) -> Option<&Nearest> {
        self.nearest.as_ref()
    }

    /// The red points, from the lowest up.
    pub fn red_points(&self) -> &[RedPoint] {
        &self.red_points
    }
}

/// What the picture and its words ask.
impl Explanation {
    /// How many red points are below P.
    pub(crate) fn count_below(&self) -> usize {
        self.red_points.partition_point(|point| point.side.is_lt())
    }

    /// How many red points are below P and not loose.
    pub(crate) fn count_paired_below(&self) -> usize {
        self.red_points[..self.count_below()].iter().filter(|point| !point.is_loose()).count()
    }

    /// The span that P is in, when P is inside.
    pub(crate) fn span_holding_p(&self) -> Option<Span> {
        if self.location != Location::Inside {
            return None;
        }
        let below = self.count_below();
        self.spans.iter().copied().find(|span| span.holds_point_above(below))
    }
}

impl RedPoint {
    /// The edge's index in [`Shape::edges`].
    pub fn edge(&self) -> usize {
        self.edge
    }

    /// The height, rounded, but never onto P's or past it.
    pub fn y(&self) -> f64 {
        // Keep the rounded y strictly on the point's true side of P, since rounding may land on P's own y.
        match self.side {
            Ordering::Less => self.crossing.y().min(self.p_height.next_down()),
            Ordering::Equal => self.p_height,
            Ordering::Greater => self.crossing.y().max(self.p_height.next_up()),
        }
    }

    /// Whether the edge is on no loop, so that the point is not counted.
    pub fn is_loose(&self) -> bool {
        self.role == RedPointRole::Loose
    }
}

impl Location {
    /// The word for it in messages and JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Inside => "inside",
            Self::Boundary => "boundary",
            Self::Outside => "outside",
        }
    }
}

//! The vertices that a question is about.

use std::f64::consts::TAU;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::question::write_numbers;
use crate::geometry::{Bounds, Point, Segment};
use crate::scene::{Shape, check_point, check_totals};

/// A list of vertices that many questions can share, with what has been worked out from it.
///
/// A user's ring may have 100,000 vertices and 10,000 probes, so nothing here is done for each probe.
#[derive(Clone, Debug)]
pub(crate) struct VertexList(Arc<Shared>);

/// What the clones of a [`VertexList`] share.
#[derive(Debug)]
struct Shared {
    vertices: Vec<Point>,
    bounds: Option<Bounds>,
    is_within_limits: bool,
    is_convex: OnceLock<bool>,
    path: OnceLock<Shape>,
    ring: OnceLock<Shape>,
    text: OnceLock<String>,
}

impl VertexList {
    /// The box round the vertices, if there are any.
    pub(super) fn bounds(&self) -> Option<Bounds> {
        self.0.bounds
    }

    /// Whether a scene could hold them all.
    pub(super) fn is_within_limits(&self) -> bool {
        self.0.is_within_limits
    }

    /// The vertices as a ring, or else as an open path. They must be within a scene's limits.
    pub(super) fn shape(&self, is_ring: bool) -> &Shape {
        const CHECKED: &str = "a question is checked before it is asked";
        let vertices = self.iter().copied();
        if is_ring {
            self.0.ring.get_or_init(|| Shape::ring("ring", vertices).expect(CHECKED))
        } else {
            self.0.path.get_or_init(|| Shape::path("path", vertices).expect(CHECKED))
        }
    }

    /// Whether the open path through the vertices has a point in `bounds`, or on its border.
    pub(super) fn touches(&self, bounds: Bounds) -> bool {
        self.first().is_some_and(|&first| bounds.contains(first))
            || self.edges().any(|edge| edge.touches_box(bounds))
    }

    /// Whether the ring through the vertices has a positive area.
    pub(super) fn is_anticlockwise(&self) -> bool {
        let doubled_area =
            |edge: Segment| (edge.v1 - self[0]).perpendicular().dot(edge.v2 - self[0]);
        self.edges().map(doubled_area).sum::<f64>() > 0.0
    }

    /// Whether the ring through the vertices turns the same way at each of them, and goes round once.
    pub(super) fn is_convex(&self) -> bool {
        *self.0.is_convex.get_or_init(|| {
            let steps: Vec<_> = Segment::sides_of(self)
                .filter(|edge| edge.v1 != edge.v2)
                .map(|edge| edge.v2 - edge.v1)
                .collect();
            let corners = steps.iter().zip(steps.iter().cycle().skip(1));
            let turning: f64 = corners
                .map(|(into, out)| into.perpendicular().dot(*out).atan2(into.dot(*out)).abs())
                .sum();
            turning < TAU + 1e-9
        })
    }

    /// The edges of the open path through the vertices.
    pub(super) fn edges(&self) -> impl Iterator<Item = Segment> {
        self.windows(2).map(|ends| Segment::new(ends[0], ends[1]))
    }

    /// The coordinates as they are sent to the program under test, each after a space.
    pub(super) fn text(&self) -> &str {
        self.0.text.get_or_init(|| {
            let mut text = String::new();
            let _ = write_numbers(&mut text, self.iter().flat_map(|p| [p.x, p.y]));
            text
        })
    }
}

impl FromIterator<Point> for VertexList {
    fn from_iter<I: IntoIterator<Item = Point>>(vertices: I) -> Self {
        let vertices: Vec<Point> = vertices.into_iter().collect();
        Self(Arc::new(Shared {
            bounds: Bounds::around(vertices.iter().copied()),
            is_within_limits: check_totals(vertices.len(), vertices.len()).is_ok()
                && vertices.iter().all(|&vertex| check_point(vertex).is_ok()),
            vertices,
            is_convex: OnceLock::new(),
            path: OnceLock::new(),
            ring: OnceLock::new(),
            text: OnceLock::new(),
        }))
    }
}

impl Deref for VertexList {
    type Target = [Point];

    fn deref(&self) -> &[Point] {
        &self.0.vertices
    }
}

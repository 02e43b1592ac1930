//! The vertices that a question is about.

use std::fmt::Write;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use crate::geometry::{Bounds, Point, Segment};
use crate::scene::{Shape, check_point, check_totals};
use crate::text::format_roundtrip;

/// A list of vertices that many questions can share, with what has been worked out from it.
///
/// A user's ring may have 100,000 vertices and 10,000 probes, so nothing here is done for each probe.
#[derive(Clone, Debug)]
pub(crate) struct VertexList(Arc<Shared>);

/// What the clones of an [`VertexList`] share.
#[derive(Debug)]
struct Shared {
    vertices: Vec<Point>,
    bounds: Option<Bounds>,
    is_within_limits: bool,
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

    /// The edges of the open path through the vertices.
    pub(super) fn edges(&self) -> impl Iterator<Item = Segment> {
        self.windows(2).map(|ends| Segment::new(ends[0], ends[1]))
    }

    /// The coordinates as they are sent to the program under test, each after a space.
    pub(super) fn text(&self) -> &str {
        self.0.text.get_or_init(|| {
            let mut text = String::new();
            for Point { x, y } in self.iter().copied() {
                let _ = write!(text, " {} {}", format_roundtrip(x), format_roundtrip(y));
            }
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

//! A shape as the protocol has it: a fill, a width, and paths that are open or closed.

use std::fmt::{self, Write};

use crate::geometry::{Point, Segment};
use crate::graph::Fill;
use crate::scene::{SceneError, Shape};
use crate::text::format_roundtrip;
use crate::verify::pieces::Pieces;
use crate::verify::question::points_in_words;
use crate::verify::vertex_list::VertexList;

/// The most vertices of a shape that is looked at to see if it is plain, which takes every pair of edges.
const MAX_PLAIN_VERTICES: usize = 60;

/// One shape of a scene that is sent to the program under test.
#[derive(Clone, Debug)]
pub(super) struct SentShape {
    pub fill: Fill,
    pub width: f64,
    pub paths: Vec<SentPath>,
}

/// One ring, open path or dot of such a shape.
#[derive(Clone, Debug)]
pub(super) struct SentPath {
    pub is_closed: bool,
    pub vertices: VertexList,
}

impl SentShape {
    /// `shape` as paths, unless it is a filled web, whose inside no paths could give.
    pub fn of(shape: &Shape) -> Option<Self> {
        if shape.fill() != Fill::Hollow && shape.graph().has_webs() {
            return None;
        }
        let Pieces { rings, paths } = Pieces::of(shape);
        let rings =
            rings.into_iter().map(|ring| SentPath { is_closed: true, vertices: ring.polygon });
        let paths = paths.into_iter().map(|vertices| SentPath { is_closed: false, vertices });
        Some(Self { fill: shape.fill(), width: shape.width(), paths: rings.chain(paths).collect() })
    }

    /// An open path with no fill.
    pub fn path(vertices: VertexList, width: f64) -> Self {
        Self { fill: Fill::Hollow, width, paths: vec![SentPath { is_closed: false, vertices }] }
    }

    /// It as a shape of a scene.
    pub fn to_shape(&self, name: &str) -> Result<Shape, SceneError> {
        let (mut first, mut edges) = (0, Vec::new());
        for path in &self.paths {
            let end = first + path.vertices.len();
            edges.extend((first + 1..end).map(|next| (next - 1, next)));
            if path.is_closed {
                edges.push((end - 1, first));
            }
            first = end;
        }
        Shape::new(name, self.vertices(), edges)?.with_fill(self.fill).with_width(self.width)
    }

    pub fn vertices(&self) -> impl Iterator<Item = Point> {
        self.paths.iter().flat_map(|path| path.vertices.iter().copied())
    }

    /// The same shape with `change` applied to each vertex.
    pub fn map_points(&self, change: impl Fn(Point) -> Point) -> Self {
        let changed = |path: &SentPath| SentPath {
            vertices: path.vertices.iter().copied().map(&change).collect(),
            ..*path
        };
        Self { paths: self.paths.iter().map(changed).collect(), ..*self }
    }

    pub fn ring_count(&self) -> usize {
        self.paths.iter().filter(|path| path.is_closed).count()
    }

    /// Whether any editor could hold it: it is one open path, or one simple ring with holes that run the other way.
    pub fn is_plain(&self) -> bool {
        let Some((outer, holes)) = self.paths.split_first() else { return false };
        if !outer.is_closed {
            return holes.is_empty() && outer.vertices.edges().all(|edge| edge.v1 != edge.v2);
        }
        let is_hole = |hole: &SentPath| {
            hole.is_closed
                && hole.vertices.is_anticlockwise() != outer.vertices.is_anticlockwise()
                && outer
                    .vertices
                    .shape(true)
                    .index()
                    .winding_at(hole.vertices[0])
                    .is_inside(Fill::EvenOdd)
        };
        self.vertices().count() <= MAX_PLAIN_VERTICES
            && are_simple_rings(self.paths.iter().map(|path| &path.vertices))
            && holes.iter().all(is_hole)
    }

    /// It in a few words, with its vertices.
    pub fn in_words(&self) -> String {
        let mut words = Vec::new();
        for (index, path) in self.paths.iter().enumerate() {
            let noun = match (path.is_closed, self.fill) {
                (false, _) if path.vertices.len() == 1 => "the dot",
                (false, _) => "the path",
                (true, _) if index > 0 && self.is_plain() => "the hole",
                (true, Fill::Hollow) => "the hollow ring",
                (true, Fill::EvenOdd) => "the filled ring",
                (true, Fill::NonZero) => "the filled (non-zero) ring",
            };
            words.push(format!("{noun} {}", points_in_words(&path.vertices)));
        }
        let width = if self.width > 0.0 {
            format!(", of width {}", format_roundtrip(self.width))
        } else {
            String::new()
        };
        format!("{:.400}{width}", words.join(" with "))
    }

    /// Writes its part of a question's line.
    pub fn write(&self, line: &mut String) -> fmt::Result {
        let fill = match self.fill {
            Fill::Hollow => 0,
            Fill::EvenOdd => 1,
            Fill::NonZero => 2,
        };
        write!(line, " {fill} {} {}", format_roundtrip(self.width), self.paths.len())?;
        for SentPath { is_closed, vertices } in &self.paths {
            write!(line, " {} {}{}", u8::from(*is_closed), vertices.len(), vertices.text())?;
        }
        Ok(())
    }
}

/// Whether each of the `rings` has three vertices or more, and no two edges meet other than end to end.
pub(super) fn are_simple_rings<'a>(rings: impl Iterator<Item = &'a VertexList>) -> bool {
    let mut edges: Vec<Segment> = Vec::new();
    for ring in rings {
        if ring.len() < 3 {
            return false;
        }
        edges.extend(Segment::sides_of(ring));
    }
    let side = |edge: &Segment, p: Point| (edge.v2 - edge.v1).perpendicular().dot(p - edge.v1);
    let straddles = |a: &Segment, b: &Segment| side(a, b.v1) * side(a, b.v2) < 0.0;
    let starts_on = |a: &Segment, b: &Segment| side(b, a.v1) == 0.0 && b.bounds().contains(a.v1);
    // Allow each vertex to lie on just two edges, which are its own.
    edges.iter().all(|a| {
        edges.iter().filter(|b| starts_on(a, b)).count() == 2
            && !edges.iter().any(|b| straddles(a, b) && straddles(b, a))
    })
}

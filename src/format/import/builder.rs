//! Gathers imported rings, lines and points into shapes, within a scene's limits.

use std::mem::take;

use super::Opened;
use super::remarks::Remarks;
use crate::geometry::Point;
use crate::graph::Fill;
use crate::progress;
use crate::scene::{MAX_COUNT, Scene, SceneSettings, Shape, Style, UniqueNames, check_point};

/// The shapes that an importer has read so far, and the one that it is reading.
///
/// They are kept as bare lists until [`Self::finish`], so a file over the limit is refused cheaply.
#[derive(Default)]
pub(super) struct SceneBuilder {
    pub remarks: Remarks,
    pub y_down: bool,
    /// The vertices of every shape, one shape after another.
    vertices: Vec<Point>,
    /// The edges of every shape, as indexes into all of the `vertices`.
    edges: Vec<(u32, u32)>,
    shapes: Vec<EndedShape>,
    /// How many polygons the shape in hand has.
    polygons: usize,
}

/// A shape that has been read, and where its parts end in the builder's lists.
struct EndedShape {
    name: Box<str>,
    style: Style,
    vertices_end: u32,
    edges_end: u32,
}

impl SceneBuilder {
    /// Fails unless a scene could hold this many `more` vertices.
    pub fn check_room_for(&self, more: usize) -> Result<(), String> {
        if self.vertices.len() + more > MAX_COUNT {
            return Err(too_many_vertices());
        }
        Ok(())
    }

    /// Adds an open line, or a lone vertex, to the shape in hand.
    pub fn add_path(&mut self, points: &[Point]) -> Result<(), String> {
        self.check_room_for(points.len())?;
        for &point in points {
            check_point(point).map_err(|fault| fault.to_string())?;
        }
        let first = self.vertices.len() as u32;
        self.vertices.extend(points);
        self.edges.extend((first + 1..self.vertices.len() as u32).map(|next| (next - 1, next)));
        Ok(())
    }

    /// Adds a closed line, whether or not its first point is repeated at its end.
    pub fn add_ring(&mut self, points: &[Point]) -> Result<(), String> {
        let points = match points {
            [first, .., last] if first == last => &points[..points.len() - 1],
            _ => points,
        };
        let first = self.vertices.len() as u32;
        self.add_path(points)?;
        if points.len() > 2 {
            self.edges.push((self.vertices.len() as u32 - 1, first));
        }
        Ok(())
    }

    /// Notes that the shape in hand has another polygon, whose rings come next.
    pub fn start_polygon(&mut self) {
        self.polygons += 1;
    }

    /// Adds a ring of a polygon, turned if need be: an outline anticlockwise, and a hole clockwise.
    ///
    /// Its vertices keep their order, and only its edges turn round.
    pub fn add_polygon_ring(&mut self, ring: &[Point], is_outline: bool) -> Result<(), String> {
        let first_edge = self.edges.len();
        self.add_ring(ring)?;

        let twice_area: f64 = ring
            .windows(2)
            .map(|edge| (edge[0] - ring[0]).perpendicular().dot(edge[1] - ring[0]))
            .sum();
        if (twice_area > 0.0) != is_outline {
            for (v1, v2) in &mut self.edges[first_edge..] {
                std::mem::swap(v1, v2);
            }
            // Reverse the order of the edges too, so that they stay a chain that the index can pass over whole.
            self.edges[first_edge..].reverse();
        }
        Ok(())
    }

    /// How many shapes have been ended.
    pub fn shape_count(&self) -> usize {
        self.shapes.len()
    }

    /// Whether the shape in hand has no vertices yet.
    fn is_shape_empty(&self) -> bool {
        self.vertices.len() as u32 == self.shapes.last().map_or(0, |shape| shape.vertices_end)
    }

    /// Ends the shape in hand as a geographic feature, whose polygons make a union if they overlap.
    pub fn end_feature(&mut self, name: &str) -> Result<(), String> {
        if self.is_shape_empty() {
            self.remarks.add("Kept a feature with no geometry as an empty shape");
        }
        let fill = if take(&mut self.polygons) > 1 { Fill::NonZero } else { Fill::EvenOdd };
        self.end_shape(name, Style { fill, width: 0.0 })
    }

    /// Ends the shape in hand. With a blank `name`, it is named after its place.
    pub fn end_shape(&mut self, name: &str, style: Style) -> Result<(), String> {
        if self.shapes.len() == MAX_COUNT {
            return Err(format!("it comes to more than {MAX_COUNT} shapes, which is the limit"));
        }
        let (vertices_end, edges_end) = (self.vertices.len() as u32, self.edges.len() as u32);
        self.shapes.push(EndedShape { name: name.into(), style, vertices_end, edges_end });
        Ok(())
    }

    /// Builds and indexes the scene.
    pub fn finish(self) -> Result<Opened, String> {
        let settings = SceneSettings { y_down: self.y_down, ..SceneSettings::default() };
        let mut remarks = self.remarks.lines();
        if self.shapes.is_empty() {
            remarks.push("It has no shapes.".to_owned());
        }
        let scene = Scene::from_parts(settings, self.into_shapes()?, Vec::new());
        Ok(Opened::imported(scene.map_err(|error| error.to_string())?, remarks))
    }

    /// Builds each shape, with a name that no other has.
    fn into_shapes(self) -> Result<Vec<Shape>, String> {
        let mut names = UniqueNames::default();
        let mut shapes = Vec::with_capacity(self.shapes.len());
        let (mut first_vertex, mut first_edge) = (0, 0);
        for EndedShape { name, style, vertices_end, edges_end } in self.shapes {
            progress::check().map_err(|error| error.to_string())?;
            let name = match name.trim() {
                "" => names.claim(&format!("shape {}", shapes.len())),
                _ => names.claim(&name),
            };
            let vertices = self.vertices[first_vertex..vertices_end as usize].iter().copied();
            let edges = self.edges[first_edge..edges_end as usize].iter();
            let edges =
                edges.map(|&(v1, v2)| (v1 as usize - first_vertex, v2 as usize - first_vertex));
            let shape = Shape::new(&name, vertices, edges)
                .and_then(|shape| shape.with_fill(style.fill).with_width(style.width));
            shapes.push(shape.map_err(|error| error.to_string())?);
            (first_vertex, first_edge) = (vertices_end as usize, edges_end as usize);
        }
        Ok(shapes)
    }
}

/// The error for a file with more vertices than a scene can hold.
pub(super) fn too_many_vertices() -> String {
    format!("it comes to more than {MAX_COUNT} vertices, which is the limit")
}

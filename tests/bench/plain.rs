//! Hit testing in plain floats, as most programs do it.

use hitlab::{HitKind, Point, Scene};

/// d² from `p` to the segment from `v1` to `v2`.
#[inline]
pub fn squared_distance(v1: Point, v2: Point, p: Point) -> f64 {
    let (a, b) = (p - v1, v2 - v1);
    let t = if b.dot(b) > 0.0 { (a.dot(b) / b.dot(b)).clamp(0.0, 1.0) } else { 0.0 };
    let d = a - b * t;
    d.dot(d)
}

/// A list of polygons and paths with a box round each, and no index.
pub struct Scan(Vec<Outline>);

struct Outline {
    min: Point,
    max: Point,
    /// A polygon's first vertex is also its last.
    vertices: Vec<Point>,
    is_polygon: bool,
}

impl Scan {
    /// Each shape must be one ring or one path.
    pub fn new(scene: &Scene) -> Self {
        let outlines = scene.shapes().iter().map(|shape| {
            let mut vertices = shape.vertices().to_vec();
            let is_polygon = shape.edges().len() == vertices.len();
            vertices.extend(is_polygon.then_some(vertices[0]));
            let (min, max) = corners(&vertices);
            Outline { min, max, vertices, is_polygon }
        });
        Self(outlines.collect())
    }

    /// The shape that a click hits, by hitlab's rule.
    pub fn pick(&self, p: Point, radius: f64) -> Option<(usize, HitKind)> {
        let (mut nearest, mut least, mut cover) = (None, radius * radius, None);
        for (index, Outline { min, max, vertices, is_polygon }) in self.0.iter().enumerate().rev() {
            if p.x < min.x - radius
                || p.x > max.x + radius
                || p.y < min.y - radius
                || p.y > max.y + radius
            {
                continue;
            }
            let mut is_inside = false;
            for &[v1, v2] in vertices.array_windows() {
                let squared = squared_distance(v1, v2, p);
                if squared < least {
                    (nearest, least) = (Some((index, HitKind::Outline)), squared);
                }
                if *is_polygon && (v1.x <= p.x) != (v2.x <= p.x) {
                    is_inside ^= (v2.y - v1.y) / (v2.x - v1.x) * (p.x - v1.x) + v1.y < p.y;
                }
            }
            if is_inside {
                cover = Some((index, HitKind::Inside));
                break;
            }
        }
        nearest.or(cover)
    }
}

/// The lowest and the highest corner of the box round `points`.
#[inline]
pub fn corners(points: &[Point]) -> (Point, Point) {
    points.iter().fold((points[0], points[0]), |(min, max), p| {
        (Point::new(min.x.min(p.x), min.y.min(p.y)), Point::new(max.x.max(p.x), max.y.max(p.y)))
    })
}

//! Seeded random questions, with the awkward ones made likely.

use std::f64::consts::TAU;

use fastrand::Rng;

use super::{Form, FormulaQuestion};
use crate::geometry::{Bounds, Point, Vector};
use crate::verify::chance::{Chance, rounded, unit_for};
use crate::verify::vertex_list::VertexList;
use crate::verify::{QuestionKind, VerifyOptions};

const SHAPES_PER_KIND: usize = 250;
const POINTS_PER_SHAPE: usize = 6;
/// How many more segments and polygons are only a few units across, and how much they are shrunk.
const SMALL_SHAPES_PER_KIND: usize = 100;
const SMALL_UNIT: f64 = 1.0 / 64.0;
/// How many more questions about polygons have P far from the ring, or the ring far from the origin.
const DISTANT_QUESTIONS: usize = 400;
/// How many shapes the follow-up questions have at each threshold.
const FOLLOW_UP_SHAPES: usize = 70;

/// The random questions about formulas, for the seed in `options`. Some may be unfair.
pub(crate) fn questions(options: &VerifyOptions) -> Vec<FormulaQuestion> {
    let mut generator = Generator(Rng::with_seed(options.seed));
    let mut questions = Vec::new();
    let about_centre_lines = [QuestionKind::Segment, QuestionKind::Near, QuestionKind::Polygon];
    for kind in (0..SHAPES_PER_KIND).flat_map(|_| about_centre_lines) {
        let form = match kind {
            QuestionKind::Near => Form::Near { radius: options.radius },
            QuestionKind::Polygon => Form::Polygon,
            _ => Form::Segment,
        };
        let unit = unit_for(form.radius());
        let vertices = scaled(generator.vertices(kind), unit);
        for _ in 0..POINTS_PER_SHAPE {
            let p = generator.query_point(&vertices, form.radius(), unit);
            let question = FormulaQuestion::new(p, form, vertices.clone());
            if options.is_strict && generator.0.bool() {
                questions.push(generator.near_the_threshold(&question));
            }
            questions.push(question);
        }
    }
    let unit = unit_for(options.radius);
    for _ in 0..SHAPES_PER_KIND {
        let path = scaled(generator.drawn_path(), unit);
        let form = generator.stroke(options.radius, unit);
        for _ in 0..POINTS_PER_SHAPE {
            let stretch = generator.stretch_of(&path);
            let p = generator.query_point(&stretch, form.reach(), unit);
            questions.push(FormulaQuestion::new(p, form, path.clone()));
            questions.push(generator.dragged_box(&path, unit));
        }
    }
    // Add shapes on which a fraction of a unit matters, to catch a coordinate that is cut to an integer.
    for form in (0..SMALL_SHAPES_PER_KIND).flat_map(|_| [Form::Segment, Form::Polygon]) {
        let vertices = scaled(generator.vertices(form.kind()), SMALL_UNIT);
        for _ in 0..POINTS_PER_SHAPE {
            let p = generator.query_point(&vertices, 0.0, SMALL_UNIT);
            questions.push(FormulaQuestion::new(p, form, vertices.clone()));
        }
    }
    questions.extend((0..DISTANT_QUESTIONS).map(|_| generator.distant_question()));
    questions
}

/// More `near` or `stroke` questions, which tell one wrong reach from another.
///
/// They are at the usual threshold, a larger one and a smaller one, with P at every fraction of the reach.
pub(crate) fn follow_ups(kind: QuestionKind, options: &VerifyOptions) -> Vec<FormulaQuestion> {
    let mut generator = Generator(Rng::with_seed(!options.seed));
    let usual = if options.radius > 0.0 { options.radius } else { 5.0 };
    let mut questions = Vec::new();
    for threshold in [usual, 4.0 * usual, usual / 8.0] {
        let unit = unit_for(threshold);
        for _ in 0..FOLLOW_UP_SHAPES {
            let path = scaled(generator.vertices(QuestionKind::Near), unit);
            let form = match kind {
                QuestionKind::Stroke => generator.stroke(threshold, unit),
                _ => Form::Near { radius: threshold },
            };
            for _ in 0..POINTS_PER_SHAPE {
                let distance = form.reach() * (5.0 * generator.0.f64() - 3.0).exp2();
                let edge = generator.0.edge_of(&path);
                let p = rounded(generator.0.point_beside(edge, distance), unit / 64.0);
                questions.push(FormulaQuestion::new(p, form, path.clone()));
            }
        }
    }
    questions
}

/// `vertices`, `unit` times as far from the origin.
fn scaled(vertices: Vec<Point>, unit: f64) -> VertexList {
    vertices.into_iter().map(|v| Point::new(v.x * unit, v.y * unit)).collect()
}

/// A seeded source of random shapes and points.
struct Generator(Rng);

impl Generator {
    /// The vertices of a random shape for this kind of question.
    fn vertices(&mut self, kind: QuestionKind) -> Vec<Point> {
        let count = match kind {
            QuestionKind::Segment => 2,
            QuestionKind::Polygon => self.0.one_of(&[3, 3, 4, 4, 5, 6, 8, 12]),
            _ => self.0.one_of(&[2, 2, 3, 4, 6]),
        };
        // Often choose a coarse lattice, on which vertices line up and edges lie horizontal or vertical.
        let (steps, step) =
            self.0.one_of(&[(4, 40.0), (6, 30.0), (200, 1.0), (200, 1.0), (300, 0.25)]);
        let origin = Vector::new(
            self.0.one_of(&[0.0, -100.0, -400.0, 700.0]),
            self.0.one_of(&[0.0, -100.0, -400.0, 500.0]),
        );
        let mut coordinate = || f64::from(self.0.i32(0..=steps)) * step;
        let mut vertices: Vec<_> =
            (0..count).map(|_| Point::new(coordinate(), coordinate()) + origin).collect();

        if kind == QuestionKind::Polygon && self.0.u8(..5) > 0 {
            // Sort the vertices by angle round their mean, so that the ring does not cross itself.
            let mean = vertices
                .iter()
                .fold(vertices[0], |sum, &v| sum + (v - vertices[0]) * (count as f64).recip());
            let angle = |v: &Point| (v.y - mean.y).atan2(v.x - mean.x);
            vertices.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        }
        if self.0.bool() {
            vertices.reverse();
        }
        if self.0.u8(..8) == 0 {
            let index = self.0.usize(1..count);
            match kind {
                QuestionKind::Polygon => vertices.insert(index, vertices[index]),
                _ => vertices[index] = vertices[index - 1],
            }
        }
        vertices
    }

    /// The vertices of what someone might draw on a whiteboard: a dot, a few lines, or a scribble.
    fn drawn_path(&mut self) -> Vec<Point> {
        let lines = self.vertices(QuestionKind::Stroke);
        match self.0.u8(..10) {
            0 => vec![lines[0]],
            1 => self.freehand(lines[0]),
            _ => lines,
        }
    }

    /// A winding path of hundreds of short edges. Some repeat a vertex, as when the pointer rests.
    fn freehand(&mut self, start: Point) -> Vec<Point> {
        let (mut heading, mut turn) = (self.0.f64() * TAU, 0.0);
        let (mut at, has_rests) = (start, self.0.u8(..4) == 0);
        let mut vertices = vec![start];
        for _ in 0..self.0.usize(150..500) {
            if !has_rests || self.0.u8(..30) > 0 {
                turn = 0.9 * turn + 0.1 * (self.0.f64() - 0.5);
                heading += turn;
                at += Vector::new(heading.cos(), heading.sin()) * self.0.one_of(&[1.0, 2.0, 5.0]);
            }
            vertices.push(rounded(at, 0.25));
        }
        vertices
    }

    /// The vertices to aim at: all of `path`, an edge at one end, or the gap between its ends.
    fn stretch_of(&mut self, path: &[Point]) -> Vec<Point> {
        let last = path.len() - 1;
        match self.0.u8(..6) {
            _ if last == 0 => vec![path[0]; 2],
            0 => path[..2].to_vec(),
            1 => path[last - 1..].to_vec(),
            2 => vec![path[last], path[0]],
            _ => path.to_vec(),
        }
    }

    /// A random width and zoom, with this tolerance.
    fn stroke(&mut self, tolerance_px: f64, unit: f64) -> Form {
        let width = self.0.one_of(&[0.0, 1.0, 2.0, 4.0, 10.0, 24.0, 40.0]) * unit;
        Form::Stroke { width, tolerance_px, zoom: self.0.one_of(&[0.25, 0.5, 1.0, 1.0, 2.0, 4.0]) }
    }

    /// A box on, near or round `path`, dragged in any of the four directions.
    fn dragged_box(&mut self, path: &VertexList, unit: f64) -> FormulaQuestion {
        let stretch = self.stretch_of(path);
        let aim = self.0.edge_of(&stretch).at(self.0.f64());
        let mut half_side =
            || self.0.one_of(&[3.0, 8.0, 20.0, 50.0, 200.0]) * self.0.one_of(&[-unit, unit]);
        let half = Vector::new(half_side(), half_side());
        let mut offset = |half_side: f64| half_side * 4.0 * (self.0.f64() - 0.5);
        let centre = rounded(aim + Vector::new(offset(half.x), offset(half.y)), unit);
        FormulaQuestion::new(centre - half, Form::Box { opposite: centre + half }, path.clone())
    }

    /// A random P, often in line with a vertex or an edge, or about `radius` from the path. Its
    /// coordinates are round numbers of `unit`.
    fn query_point(&mut self, vertices: &[Point], radius: f64, unit: f64) -> Point {
        let bounds = Bounds::around(vertices.iter().copied())
            .expect("a shape has vertices")
            .grown(15.0 * unit);
        let size = bounds.size();
        let anywhere =
            rounded(bounds.min + Vector::new(size.x * self.0.f64(), size.y * self.0.f64()), unit);
        let (edge, vertex, other) =
            (self.0.edge_of(vertices), self.0.one_of(vertices), self.0.one_of(vertices));
        match self.0.u8(..if radius > 0.0 { 14 } else { 8 }) {
            0 | 1 => anywhere,
            2 | 3 => Point { x: vertex.x, ..anywhere },
            4 | 5 => Point { y: vertex.y, ..anywhere },
            6 => Point::new(vertex.x, other.y),
            7 => edge.at(self.0.one_of(&[-1.0, -0.25, 0.25, 0.5, 1.25, 2.0])),
            _ => {
                let reach = radius * self.0.one_of(&[0.3, 0.6, 0.8, 0.9, 1.1, 1.2, 1.5, 3.0]);
                rounded(self.0.point_beside(edge, reach), unit / 8.0)
            }
        }
    }

    /// A question about a polygon that only a ray of unlimited length is sure to get right.
    fn distant_question(&mut self) -> FormulaQuestion {
        let shift = self.0.one_of(&[0.0, 0.0, 900.0, 1500.0]);
        let ring = self.vertices(QuestionKind::Polygon);
        let ring: VertexList =
            ring.into_iter().map(|vertex| vertex + Vector::new(shift, shift)).collect();
        let size = ring.bounds().map_or(0.0, Bounds::longer_side);
        let way = self.0.one_of(&[(0.0, 0.0), (1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)]);
        let step = Vector::new(way.0, way.1) * (size * (1.0 + 1.5 * self.0.f64())).round();
        FormulaQuestion::new(self.query_point(&ring, 0.0, 1.0) + step, Form::Polygon, ring)
    }

    /// A question about the same shape, perhaps far from the origin, with P almost where the answer
    /// changes.
    fn near_the_threshold(&mut self, question: &FormulaQuestion) -> FormulaQuestion {
        let far = self.0.one_of(&[0.0, 0.0, 0.1, 2e7 + 1.0, -1e12]);
        let moved = question.map_points(|p| p + Vector::new(far, far));
        let edge = self.0.edge_of(&moved.vertices);
        let gap = self.0.one_of(&[0.0, 0.0, 1e-9, -1e-6, 1e-6, 0.25]);
        let p = self.0.point_beside(edge, question.form.radius() + gap);
        FormulaQuestion {
            p: Point::new(p.x, self.0.one_of(&[p.y, p.y.next_up(), p.y.next_down()])),
            ..moved
        }
    }
}

//! What a page's questions are about: its scene and P, and the edge and the shape that are in focus.

use super::points::Points;
use crate::figure::{Diagram, Prose, USUAL_SIZE_PX, format_point};
use crate::geometry::{Bounds, Point, Segment};
use crate::graph::{Fill, Part};
use crate::phrases::phrase;
use crate::scene::{Handle, RegionKind, Scene, Shape, Unknown, View, check_point};
use crate::text::{format_roundtrip, quoted};

/// The most shapes, and the most edges of one shape, that are put into words.
const MAX_DESCRIBED_SHAPES: usize = 9;
const MAX_DESCRIBED_EDGES: usize = 16;

/// A scene as a page shows it. Its edge and its shape stay the same however the points are moved.
#[derive(Clone)]
pub(crate) struct Givens {
    /// The scene, with all of the working that its view asks for.
    pub diagram: Diagram,
    /// The part of the plane that is on show.
    pub bounds: Bounds,
    /// The position of the edge's shape, and the edge's index there.
    edge: Option<(usize, usize)>,
    /// The position of the shape whose red points are asked about.
    shape: Option<usize>,
}

impl Givens {
    /// The givens of `scene`. The edge is the one that its view locks, or else the one that the working is about.
    pub fn of(scene: &Scene) -> Self {
        let (diagram, viewport) = Diagram::of_scene(scene.clone(), None, None, USUAL_SIZE_PX);
        let remembered = scene.settings().view.region.filter(|region| region.longer_side() > 0.0);
        let bounds = remembered.unwrap_or(viewport.world());
        let trace = diagram.query().map(|query| query.trace);
        let (edge, shape) = match trace.as_ref().and_then(|trace| Some((trace, trace.focus?))) {
            Some((trace, focus)) => {
                let edge = if let Part::Edge(edge) = focus.nearest.part() {
                    Some((focus.shape, edge))
                } else {
                    None
                };
                (edge, if focus.is_locked { Some(focus.shape) } else { trace.scanned_or_focus() })
            }
            // Take the locked edge or the very first, where a region is on show and there is no P.
            None => {
                let locked = scene.locked_edge().map(|id| (scene.position_of(id.shape), id.edge));
                let first = scene.shapes().iter().position(|shape| !shape.edges().is_empty());
                let edge = locked.or(first.map(|shape| (shape, 0)));
                (edge, edge.map(|(shape, _)| shape))
            }
        };
        drop(trace);
        Self { diagram, bounds, edge, shape }
    }

    pub fn scene(&self) -> &Scene {
        &self.diagram.scene
    }

    /// The edge with its shape, if there is one.
    pub fn edge(&self) -> Option<(Segment, &Shape)> {
        let (shape, edge) = self.edge?;
        let shape = &self.scene().shapes()[shape];
        Some((shape.graph().segment(Part::Edge(edge)), shape))
    }

    /// The edge's ends with P, if there is an edge. Where there is no P, v₁ stands in for it.
    pub fn points(&self) -> Option<Points> {
        let (Segment { v1, v2 }, _) = self.edge()?;
        Some(Points { v1, v2, p: self.diagram.p.unwrap_or(v1) })
    }

    /// The shape whose red points are asked about, if there is one.
    pub fn shape(&self) -> Option<&Shape> {
        Some(&self.scene().shapes()[self.shape?])
    }

    /// Where `handle` is, if the page has it.
    pub fn place_of(&self, handle: Handle) -> Option<Point> {
        match handle {
            Handle::P => self.diagram.p,
            Handle::V1 => Some(self.points()?.v1),
            Handle::V2 => Some(self.points()?.v2),
        }
    }

    /// About how many shapes and edges [`Self::moved`] copies.
    pub(super) fn cost_of_moving(&self, handle: Handle) -> usize {
        let rebuilt = self.edge().map_or(0, |(_, shape)| shape.edges().len());
        self.scene().shapes().len() + if handle == Handle::P { 0 } else { rebuilt }
    }

    /// The same givens with `handle` at another place, unless it cannot go there.
    pub fn moved(&self, handle: Handle, to: Point) -> Option<Self> {
        let mut moved = self.clone();
        if handle == Handle::P {
            check_point(to).ok()?;
            moved.diagram.p = Some(to);
            return Some(moved);
        }
        let (position, edge) = self.edge?;
        let shape = self.scene().shapes()[position].clone();
        let (mut vertices, edges) = (shape.vertices().to_vec(), shape.edges().to_vec());
        vertices[if handle == Handle::V1 { edges[edge].0 } else { edges[edge].1 }] = to;
        let id = self.scene().ids()[position];
        moved.diagram.scene.replace(id, shape.with_graph(vertices, edges).ok()?).ok()?;
        Some(moved)
    }

    /// Its diagram, with the working held on the edge even where another is nearer to P.
    pub fn diagram_of_edge(&self) -> Diagram {
        let lock = self.edge().map(|(segment, _)| segment);
        let scene = self.scene().with_view(View { lock, ..self.scene().settings().view.clone() });
        Diagram { scene, ..self.diagram.clone() }
    }

    /// Sentences that give the numbers from which `unknowns` are found, other than the outlines of shapes.
    pub fn in_words(&self, unknowns: &[Unknown]) -> String {
        use Unknown::{A, B, BDotB, Hit, InReach, Length, Reach, Unit};
        let asks = |test: fn(Unknown) -> bool| unknowns.iter().copied().any(test);
        let (p, radius) = (self.diagram.p.map(format_point), format_roundtrip(self.diagram.radius));
        let mut sentences = Vec::new();
        let mut has_given_p = !asks(|it| !matches!(it, B | Length | Unit | BDotB | Reach));
        if let Some((edge, shape)) = self.edge()
            && asks(Unknown::is_about_edge)
        {
            let (v1, v2) = (format_point(edge.v1), format_point(edge.v2));
            match &p {
                Some(p) if !has_given_p && asks(Unknown::is_about_projection) => {
                    let key = if asks(|it| it != A) { "problem.given" } else { "given.a" };
                    sentences.push(phrase!(key, v1, v2, p));
                    has_given_p = true;
                }
                _ => sentences.push(phrase!("given.edge", v1, v2)),
            }
            if shape.width() > 0.0 {
                sentences.push(phrase!("given.width", width = format_roundtrip(shape.width())));
            }
        }
        let needs_radius = asks(|it| matches!(it, Reach | InReach | Hit));
        match p {
            Some(p) if !has_given_p && needs_radius => {
                sentences.push(phrase!("given.click", p, radius))
            }
            Some(p) if !has_given_p => sentences.push(phrase!("given.p", p)),
            _ if needs_radius => sentences.push(phrase!("given.radius", radius)),
            _ => {}
        }
        if let Some(shape) = self.shape()
            && self.scene().shapes().len() > 1
            && asks(|it| it.is_about_scanline() && !it.is_about_edge())
        {
            sentences.push(phrase!("given.shape", name = name_of(shape)));
        }
        sentences.extend(self.region_in_words());
        sentences.join(" ")
    }

    /// As [`Self::in_words`], with the shapes too unless all of `unknowns` are about the one edge.
    pub fn in_full(&self, unknowns: &[Unknown]) -> String {
        if unknowns.is_empty() {
            return self.in_full(&[Unknown::Hit]);
        }
        let needs_shapes = !unknowns.iter().all(|unknown| unknown.is_about_edge());
        let shapes = if needs_shapes { self.shapes_in_words() + " " } else { String::new() };
        shapes + &self.in_words(unknowns)
    }

    /// The sentence that gives the region, if one is on show.
    fn region_in_words(&self) -> Option<String> {
        let (region, _) = self.diagram.region.as_ref()?;
        let key = match region.kind() {
            RegionKind::Box => "given.box",
            RegionKind::Lasso => "given.lasso",
            RegionKind::Sweep => "given.sweep",
        };
        Some(phrase!(
            key,
            points = listed(region.points()),
            width = format_roundtrip(region.width())
        ))
    }

    /// Sentences that give each shape in view by its edges, from the top of the stack down.
    fn shapes_in_words(&self) -> String {
        let positions = self.scene().index().positions_in(self.bounds);
        let shapes = positions.iter().rev().take(MAX_DESCRIBED_SHAPES);
        let mut sentences: Vec<_> =
            shapes.map(|&at| shape_in_words(&self.scene().shapes()[at])).collect();
        if positions.len() > 1 {
            sentences.insert(0, phrase!("given.shapes", count = positions.len()));
        }
        sentences.join(" ")
    }
}

/// The name of `shape` in quotes, to put in a phrase.
pub(super) fn name_of(shape: &Shape) -> String {
    Prose::verbatim(&quoted(shape.name()))
}

/// The first few of `points`, with commas between them.
fn listed(points: &[Point]) -> String {
    let mut list: Vec<_> = points
        .iter()
        .take(MAX_DESCRIBED_EDGES + 1)
        .map(|&at| format!("${}$", format_point(at)))
        .collect();
    if list.len() < points.len() {
        list.push("…".to_owned());
    }
    list.join(", ")
}

/// The sentences that give `shape`, with one for each run of edges that follow on from one another.
fn shape_in_words(shape: &Shape) -> String {
    let name = name_of(shape);
    if shape.edges().len() > MAX_DESCRIBED_EDGES || shape.edges().is_empty() {
        return phrase!("given.large-shape", name, count = shape.edges().len());
    }
    let mut sentences = Vec::new();
    for run in shape.edges().chunk_by(|edge, next| edge.1 == next.0) {
        let path = [run[0].0].into_iter().chain(run.iter().map(|edge| edge.1));
        let points = listed(&path.map(|vertex| shape.vertices()[vertex]).collect::<Vec<_>>());
        sentences.push(phrase!("given.outline", name, points));
    }
    if shape.width() > 0.0 {
        sentences.push(phrase!("given.width", width = format_roundtrip(shape.width())));
    }
    match shape.fill() {
        Fill::EvenOdd => {}
        Fill::NonZero => sentences.push(phrase!("given.non-zero")),
        Fill::Hollow => sentences.push(phrase!("given.hollow")),
    }
    sentences.join(" ")
}

//! A scene's probes as questions. The protocol knows only paths and rings, so shapes are taken apart.

use std::collections::{BTreeMap, HashMap};

use super::outline::Outline;
use super::question::{Precision, Question, QuestionKind};
use crate::geometry::Bounds;
use crate::graph::{Fill, Piece};
use crate::scene::{Scene, Shape};

/// The questions that a scene's probes give. Each probe asks about the shape that it names, or else
/// the nearest.
pub(super) fn questions(scene: &Scene, precision: Precision) -> Vec<Question> {
    let mut questions = Vec::new();
    let mut pieces_by_shape = BTreeMap::new();
    for probe in scene.probes() {
        let nearest = || {
            let (position, _) =
                scene.index().nearest_shape(probe.at, Bounds::EVERYWHERE, |_| true)?;
            Some(scene.ids()[position])
        };
        let Some(id) =
            probe.expect.shape_name().and_then(|name| scene.id_of(name)).or_else(nearest)
        else {
            continue;
        };
        let shape = scene.shape(id);
        let mut ask = |kind, vertices: &Outline| {
            let radius = if kind == QuestionKind::Near { probe.radius } else { 0.0 };
            questions.push(Question {
                kind,
                p: probe.at,
                radius,
                vertices: vertices.clone(),
                precision,
            });
        };
        if let Some((part, _)) = shape.index().nearest_part(probe.at) {
            ask(QuestionKind::Segment, &outline(shape, &shape.graph().ends(part)));
        }
        let Pieces { rings, paths } =
            pieces_by_shape.entry(id).or_insert_with(|| Pieces::of(shape));
        for Ring { polygon, closed_path } in rings {
            if shape.fill() != Fill::Hollow {
                ask(QuestionKind::Polygon, polygon);
            }
            // With no radius, a probe on a ring is only about its inside.
            if probe.radius > 0.0 {
                ask(QuestionKind::Near, closed_path);
            }
        }
        for path in paths {
            ask(QuestionKind::Near, path);
        }
    }
    questions
}

/// A shape taken apart, once for all of its probes.
struct Pieces {
    rings: Vec<Ring>,
    paths: Vec<Outline>,
}

/// A ring as it is sent to the program under test: as a polygon, and as a closed path.
struct Ring {
    polygon: Outline,
    /// The same, with its last vertex in front of its first as well.
    closed_path: Outline,
}

impl Pieces {
    /// The rings of `shape`, and the paths that its other edges make.
    fn of(shape: &Shape) -> Self {
        let ring = |vertices: &Vec<usize>| Ring {
            polygon: outline(shape, &vertices[1..]),
            closed_path: outline(shape, vertices),
        };
        Self {
            rings: rings(shape).iter().map(ring).collect(),
            paths: paths(shape).iter().map(|path| outline(shape, path)).collect(),
        }
    }
}

/// The outline through these `vertices` of `shape`.
fn outline(shape: &Shape, vertices: &[usize]) -> Outline {
    vertices.iter().map(|&vertex| shape.vertices()[vertex]).collect()
}

/// Each ring's vertices in order, with the last put in front of the first as well.
fn rings(shape: &Shape) -> Vec<Vec<usize>> {
    let mut next = HashMap::new();
    let mut starts = Vec::new();
    for (edge, (&(v1, v2), piece)) in shape.edges().iter().zip(shape.graph().pieces()).enumerate() {
        if let Piece::Ring { id, backward } = *piece {
            let (from, to) = if backward { (v2, v1) } else { (v1, v2) };
            next.insert((id, from), to);
            // A ring's id is the number of its first edge.
            if id as usize == edge {
                starts.push((id, from));
            }
        }
    }
    let walk = |(id, start): (u32, usize)| {
        let onward = |&vertex: &usize| next.get(&(id, vertex)).copied().filter(|&to| to != start);
        let mut ring: Vec<usize> = std::iter::successors(Some(start), onward).collect();
        ring.insert(0, ring[ring.len() - 1]);
        ring
    };
    starts.into_iter().map(walk).collect()
}

/// The vertices of each open path: the edges on no ring, joined wherever one starts at the end of
/// the one before.
fn paths(shape: &Shape) -> Vec<Vec<usize>> {
    let edges = shape.edges().iter().zip(shape.graph().pieces());
    let edges: Vec<_> = edges
        .filter(|(_, piece)| !matches!(piece, Piece::Ring { .. }))
        .map(|(&edge, _)| edge)
        .collect();
    let runs = edges.chunk_by(|(_, end), (start, _)| end == start);
    runs.map(|run| [run[0].0].into_iter().chain(run.iter().map(|&(_, end)| end)).collect())
        .collect()
}

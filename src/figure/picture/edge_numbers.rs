//! The numbers of the edges that the words speak of.

use std::collections::BTreeSet;

use super::label::{Label, LabelKind, Subject};
use super::{Canvas, Picture};
use crate::figure::words::numbered_red_points;
use crate::figure::{Depth, Detail, Ink, Overlay, ScanStage};
use crate::geometry::Vector;
use crate::graph::Part;
use crate::pick::{HitKind, Location, PickTrace};

/// Labels each edge or lone vertex that the picture's caption or sections name by its number.
pub(super) fn draw(canvas: &mut Canvas, picture: &Picture<'_>, trace: &PickTrace<'_>) {
    for (shape, part) in named_parts(picture, trace) {
        let segment = trace.scene.shapes()[shape].graph().segment(part);
        let Some(line) = canvas.visible_part(canvas.viewport.screen_segment(segment)) else {
            continue;
        };
        let side = (line.v2 - line.v1).unit().map_or(Vector::new(1.0, 1.0), Vector::perpendicular);
        let places = [0.75, 0.88, 0.6, 0.45, 0.3, 0.15].map(|t| (line.at(t), side));
        let label = Label::words(LabelKind::EdgeNumber, part.in_words(), Ink::Faint);
        canvas.label(label.naming(Subject::Line(line)).at_any(places).with_gap(7.0));
    }
}

/// The parts that are named, each with the position of its shape.
fn named_parts(picture: &Picture<'_>, trace: &PickTrace<'_>) -> BTreeSet<(usize, Part)> {
    let mut parts = BTreeSet::new();
    let Some((focus, scanned)) = trace.focus.zip(trace.scanned_or_focus()) else { return parts };
    match picture.detail {
        Detail::Question => return parts,
        Detail::Scan(ScanStage::Edge { edge, .. }) => return [(scanned, Part::Edge(edge))].into(),
        _ => {}
    }
    let nearest_of = |shape| Some((shape, trace.explained_shape(shape).1.nearest()?.part()));

    if picture.tells_projection() || picture.overlays.shows(Overlay::Band) {
        parts.insert((focus.shape, focus.nearest.part()));
    }
    if let Some(hit) = trace.hit.filter(|hit| hit.kind() == HitKind::Outline) {
        parts.extend(nearest_of(hit.shape()));
    }
    if picture.tells_red_points() {
        let (_, explanation) = trace.explained_shape(scanned);
        if explanation.location() == Location::Boundary {
            parts.extend(nearest_of(scanned));
        }
        if picture.depth == Depth::All {
            let listed = &explanation.red_points()[numbered_red_points(&explanation)];
            parts.extend(listed.iter().map(|point| (scanned, Part::Edge(point.edge()))));
        }
    }
    if let Some(comparison) = &picture.comparison
        && let Some((shape, nearest)) = comparison.position.zip(comparison.faulty_nearest())
    {
        parts.insert((shape, nearest.part));
    }
    parts
}

//! A pitfall's pick beside the right one, with the working that best shows how they differ.

use super::{FaultyExplanation, FaultyNearest, Pitfall, Stage};
use crate::geometry::Point;
use crate::pick::{Hit, HitKind, PickTrace};

/// A pitfall's answer and working for the click in a [`PickTrace`], to be shown beside the right
/// ones.
pub(crate) struct Comparison<'a> {
    pub pitfall: Pitfall,
    /// What the pitfall picks.
    pub hit: Option<Hit>,
    /// P as the pitfall holds it, which may be rounded.
    pub p: Point,
    /// The position of the shape that matters most here.
    pub position: Option<usize>,
    /// The pitfall's working on that shape.
    pub explanation: Option<FaultyExplanation<'a>>,
    /// Its projection onto the edge that it hit, or else onto the one that it should have.
    nearest: Option<FaultyNearest>,
}

impl<'a> Comparison<'a> {
    /// Runs `pitfall` on the click that `trace` is of.
    pub fn new(pitfall: Pitfall, trace: &PickTrace<'a>) -> Self {
        let PickTrace { scene, p, radius, focus, scanned, .. } = *trace;
        let hit = pitfall.pick(scene, p, radius);
        let stage = pitfall.record().stage;

        // Explain the higher of the two picked shapes, which is the one that was misjudged or hid the other.
        let picked = hit.map(|hit| hit.shape()).max(trace.hit.map(|hit| hit.shape()));
        let scanned = if stage == Stage::RedPoints { scanned } else { None };
        let shape = picked.or(scanned).or(focus.map(|focus| focus.shape));
        let explanation =
            shape.map(|shape| FaultyExplanation::new(pitfall, &scene.shapes()[shape], p, radius));

        let has_hit_its_outline =
            hit.is_some_and(|hit| Some(hit.shape()) == shape && hit.kind() == HitKind::Outline);
        let nearest = match (&explanation, focus) {
            (Some(explanation), Some(focus))
                if !has_hit_its_outline && stage != Stage::Shape && Some(focus.shape) == shape =>
            {
                Some(FaultyNearest::on(
                    pitfall,
                    &explanation.shape,
                    focus.nearest.part(),
                    p,
                    radius,
                ))
            }
            (Some(explanation), _) => explanation.nearest,
            (None, _) => None,
        };
        Self {
            pitfall,
            hit,
            p: (pitfall.record().rules.stored_point)(p),
            position: shape,
            explanation,
            nearest,
        }
    }

    /// Which part of the work the pitfall gets wrong.
    pub fn stage(&self) -> Stage {
        self.pitfall.record().stage
    }

    /// The pitfall's working, if the mistake is in what it does with the shape's box.
    pub fn faulty_box(&self) -> Option<&FaultyExplanation<'a>> {
        matches!(self.stage(), Stage::Shape | Stage::BoxCheck).then_some(self.explanation.as_ref()?)
    }

    /// The pitfall's projection, if the mistake is in that.
    pub fn faulty_nearest(&self) -> Option<&FaultyNearest> {
        matches!(self.stage(), Stage::Projection | Stage::Both).then_some(self.nearest.as_ref()?)
    }

    /// The pitfall's working, if the mistake is in its red points.
    pub fn faulty_scan(&self) -> Option<&FaultyExplanation<'a>> {
        matches!(self.stage(), Stage::RedPoints | Stage::Both).then_some(self.explanation.as_ref()?)
    }

    /// The width of the shape that matters most here.
    pub fn width(&self) -> f64 {
        self.explanation.as_ref().map_or(0.0, |explanation| explanation.shape.width())
    }
}

//! A pitfall's pick beside the right one, with the working that best shows how they differ.

use super::{Attempt, Guess, Pitfall, Step, single};
use crate::geometry::Point;
use crate::pick::{Hit, HitKind, Working};

pub(crate) struct Trial<'a> {
    pub pitfall: Pitfall,
    pub hit: Option<Hit>,
    /// P as the pitfall sees it.
    pub p: Point,
    /// The pitfall's work on the shape that matters most here.
    pub attempt: Option<Attempt<'a>>,
    /// Its measurement to the edge that it hit, or else to the one that it should have.
    pub guess: Option<Guess>,
}

impl<'a> Trial<'a> {
    pub fn new(pitfall: Pitfall, working: &Working<'a>) -> Self {
        let Working { scene, p, radius, focus, scanned, .. } = *working;
        let hit = pitfall.pick(scene, p, radius);
        let step = pitfall.entry().step;

        // Of two shapes picked, the higher is the one that was misjudged, or hid the other.
        let picked = hit.iter().chain(&working.hit).map(Hit::shape).max();
        let scanned = scanned.filter(|_| step == Step::RedPoints);
        let shape = picked.or(scanned).or(focus.map(|focus| focus.shape));
        let attempt = shape.map(|shape| Attempt::new(pitfall, &scene.shapes()[shape], p, radius));

        let has_hit_it =
            hit.is_some_and(|hit| Some(hit.shape()) == shape && hit.kind() == HitKind::Outline);
        let guess = match (&attempt, focus) {
            (Some(attempt), Some(focus))
                if !has_hit_it && step != Step::Shape && Some(focus.shape) == shape =>
            {
                Some(Guess::new(pitfall, &attempt.shape, focus.nearest.part(), p, radius))
            }
            _ => attempt.as_ref().and_then(|attempt| attempt.nearest),
        };
        let p = if pitfall == Pitfall::PlainFloats { single::rounded(p) } else { p };
        Self { pitfall, hit, p, attempt, guess }
    }

    pub fn of(pitfall: Option<Pitfall>, working: Option<&Working<'a>>) -> Option<Self> {
        Some(Self::new(pitfall?, working?))
    }

    /// The attempt, if the mistake is in which shape it tests.
    pub fn faulty_shape(&self) -> Option<&Attempt<'a>> {
        self.attempt.as_ref().filter(|_| self.pitfall.entry().step == Step::Shape)
    }

    /// The measurement, if the mistake is in measuring.
    pub fn faulty_guess(&self) -> Option<&Guess> {
        self.guess
            .as_ref()
            .filter(|_| matches!(self.pitfall.entry().step, Step::Projection | Step::Both))
    }

    /// The attempt, if the mistake is in its red points.
    pub fn faulty_scan(&self) -> Option<&Attempt<'a>> {
        self.attempt
            .as_ref()
            .filter(|_| matches!(self.pitfall.entry().step, Step::RedPoints | Step::Both))
    }
}

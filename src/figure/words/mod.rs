//! The working as sentences and formulas, for the panel and the command line alike.

mod departures;
mod pitfall;
mod probe;
mod projection;
mod red_points;
mod verdict;

use std::fmt;

pub(crate) use probe::{answer, found, why_it_fails};

use super::{Ink, Overlay, Overlays};
use crate::geometry::Point;
use crate::pick::Working;
use crate::pitfall::{Step, Trial};
use crate::text::{at_scale, quoted};

/// Puts one pick's working into words.
pub(crate) struct Words<'a> {
    working: &'a Working<'a>,
    /// The width of a pixel in scene units, where distances are to be told in pixels.
    pixel: Option<f64>,
}

/// A heading, and the lines beneath it.
pub(crate) type Section = (String, Vec<Line>);

/// One line of working, in runs of colour.
#[derive(Default)]
pub(crate) struct Line {
    pub runs: Vec<(Ink, String)>,
    /// Why this step differs from the article that it comes from.
    pub departure: Option<&'static str>,
}

impl<'a> Words<'a> {
    pub fn in_scene_units(working: &'a Working<'a>) -> Self {
        Self { working, pixel: None }
    }

    pub fn in_pixels(working: &'a Working<'a>, pixel: f64) -> Self {
        Self { working, pixel: Some(pixel) }
    }

    /// The projection in focus and the red points on show, each under a heading.
    ///
    /// A pitfall's working comes first, and then the step that it gets wrong.
    pub fn sections(&self, trial: Option<&Trial>, overlays: &Overlays) -> Vec<Section> {
        let Working { focus, scanned, .. } = *self.working;
        let Some(focus) = focus else { return Vec::new() };
        let (heading, lines) = self.projection(focus.shape, &focus.nearest);
        let locked = if focus.is_locked { "Locked: " } else { "" };
        let (scan_heading, mut scan) = self.red_points(scanned.unwrap_or(focus.shape));
        scan.extend(self.band(&focus, scanned).filter(|_| overlays.shows(Overlay::Band)));
        let mut right = [(format!("{locked}{heading}"), lines), (scan_heading, scan)];
        if trial.is_some_and(|trial| trial.pitfall.entry().step != Step::Projection) {
            right.reverse();
        }
        trial.map(|trial| self.trial(trial)).into_iter().chain(right).collect()
    }

    fn name(&self, shape: usize) -> String {
        quoted(self.working.scene.shapes()[shape].name())
    }

    /// A distance in the unit that the reader compares in.
    fn measured(&self, distance: f64) -> f64 {
        (distance / self.pixel.unwrap_or(1.0)).min(f64::MAX)
    }

    fn unit(&self) -> &'static str {
        if self.pixel.is_some() { " px" } else { "" }
    }

    /// A coordinate. Far from the origin it needs more digits to differ from its neighbours.
    fn coordinate(&self, value: f64) -> String {
        let scale = self.working.focus.map_or(0.0, |focus| {
            let projection = focus.nearest.projection();
            projection.a.length().max(projection.b.length())
        });
        at_scale(value, scale)
    }

    fn point(&self, p: Point) -> String {
        format!("({}, {})", self.coordinate(p.x), self.coordinate(p.y))
    }
}

/// In brackets if it is negative, so that it can follow an operator.
fn operand(number: String) -> String {
    if number.starts_with('−') { format!("({number})") } else { number }
}

impl Line {
    fn of(ink: Ink, text: impl Into<String>) -> Self {
        Self::default().then(ink, text)
    }

    /// `name = formula = value`, with the name and the value in `ink`.
    fn equation(ink: Ink, name: &str, formula: &str, value: impl Into<String>) -> Self {
        Self::of(ink, name).then(Ink::Faint, format!(" = {formula} = ")).then(ink, value)
    }

    fn then(mut self, ink: Ink, text: impl Into<String>) -> Self {
        self.runs.push((ink, text.into()));
        self
    }

    fn departing(self, why: &'static str) -> Self {
        Self { departure: Some(why), ..self }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.runs.iter().try_for_each(|(_, text)| f.write_str(text))
    }
}

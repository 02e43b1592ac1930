//! A step-through: an algorithm as a row of steps, which the student takes one at a time.

use super::listing::Statement;
use super::{projection_steps, red_point_steps};
use crate::figure::{Detail, Ink, Narrator, Overlay, Overlays, Prose, Section};
use crate::phrases::phrase;
use crate::pick::{HitKind, PickTrace};
use crate::scene::Algorithm;

/// One moment of a step-through, with all that the window shows of it.
pub(crate) struct Step {
    /// Which step this is, counting from 0.
    pub index: usize,
    /// How many steps there are.
    pub count: usize,
    /// The code that has just run. There is none for a rule that goes beyond closed rings.
    pub statement: Option<Statement>,
    /// A sentence about what has just happened.
    pub remark: Prose,
    /// The variables that have values by now.
    pub variables: Section,
    /// How much of the working the picture shows.
    pub detail: Detail,
}

impl Step {
    /// Its number and its remark, to stand under a figure of it.
    pub fn caption(&self) -> Prose {
        let number = phrase!("step.number", number = self.index + 1, count = self.count) + " ";
        Prose::default().then_bold(Ink::Text, number).then_prose(self.remark.clone())
    }
}

impl Algorithm {
    /// The one that explains the answer to a click: the red points if it may be inside a shape, and no edge is in reach.
    pub fn deciding(trace: &PickTrace<'_>) -> Self {
        let is_closed = |shape: usize| trace.scene.shapes()[shape].graph().has_loops();
        match trace.hit {
            Some(hit) if hit.kind() == HitKind::Outline => Self::Projection,
            _ if trace.scanned_or_focus().is_some_and(is_closed) => Self::RedPoints,
            _ => Self::Projection,
        }
    }

    /// The overlays that are on during its step-through.
    pub fn overlays(self) -> Overlays {
        let own: &[_] = match self {
            Self::Projection => &[Overlay::Projection, Overlay::Tolerance, Overlay::Loupe],
            Self::RedPoints => &[Overlay::RedPoints],
        };
        own.iter().copied().chain([Overlay::Fills, Overlay::Names]).collect()
    }

    /// The step with this index, or the last if there are fewer. An empty scene has none.
    pub fn step(self, narrator: &Narrator<'_>, index: usize) -> Option<Step> {
        match self {
            Self::Projection => projection_steps::step(narrator, index),
            Self::RedPoints => red_point_steps::step(narrator, index),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::{
        Backdrop, Figure, FillPolicy, ImageFormat, Layers, Picture, PictureQuery, TestStatuses,
        Theme, ViewOptions, Viewport,
    };
    use crate::geometry::Vector;
    use crate::teach::Language;

    #[test]
    fn every_step_changes_the_picture_and_finds_its_code() {
        for example in crate::format::EXAMPLES.iter().filter(|example| example.name != "luxembourg")
        {
            let scene = example.scene();
            let first_probe = scene.probes().first().map(|probe| probe.at);
            let p = scene.settings().view.p.or(first_probe).unwrap_or((5.0, 4.5).into());
            let viewport = Viewport::around(&scene, Some(p), Vector::new(800.0, 600.0));
            let backdrop = &Backdrop::new(&scene, &viewport, 16.0, FillPolicy::No);
            let radius = 5.0 * viewport.units_per_px();
            let query = || PictureQuery {
                trace: PickTrace::new(&scene, p, radius, None),
                tolerance_px: None,
            };
            for algorithm in [Algorithm::Projection, Algorithm::RedPoints] {
                let step = |index| algorithm.step(&query().narrator(), index).unwrap();
                let figure = |index| {
                    let options = ViewOptions { overlays: algorithm.overlays(), pitfall: None };
                    let layers = Layers { backdrop, map: None, statuses: TestStatuses::NONE };
                    let picture =
                        Picture::new(&scene, options, step(index).detail, layers, Some(query()));
                    Figure::new(&picture, viewport, Theme::Light, None, &[])
                        .to_bytes(ImageFormat::Svg)
                };
                for (language, index) in Language::ALL
                    .into_iter()
                    .flat_map(|language| (0..step(0).count).map(move |index| (language, index)))
                {
                    let Some(statement) = step(index).statement else { continue };
                    let listing = language.listing(algorithm);
                    let lines = statement.lines_in(&listing);
                    assert!(
                        !lines.is_empty() && lines.end <= listing.len(),
                        "{language:?}: {statement:?}"
                    );
                }
                let figures: Vec<_> = (0..step(0).count).map(figure).collect();
                let same = figures.windows(2).position(|pair| pair[0] == pair[1]);
                assert_eq!(same, None, "{}, {algorithm:?}", example.name);
            }
        }
    }
}

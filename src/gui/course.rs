//! Learn mode's part of the window's state: the open page, and its own plot.

use std::hash::{BuildHasher, RandomState};

use egui::{Context, Rect};

use super::plot::Plot;
use super::stepper::Stepper;
use crate::figure::{Diagram, FramedDiagram, Overlay, Picture};
use crate::practice::REGION;
use crate::teach::{OpenPage, PracticePlace, Step, StudentAction};

/// The page of the course that is open. It never touches the user's own scene.
pub(super) struct Course {
    pub page: OpenPage,
    pub plot: Plot,
    /// A number that tells this opening of the page from every other.
    pub id: u64,
    /// A number that changes whenever the page has answered the student, so that the keyboard's
    /// focus can go back to the question.
    pub turn: u64,
    /// The picture as of the last [`Self::prepare`].
    framed: FramedDiagram,
}

impl Course {
    /// The page with this `index`, if there is one. Practice goes on from any `place`, or else is new.
    pub fn open(index: usize, place: Option<PracticePlace>, ctx: &Context) -> Option<Self> {
        // Where the system has no randomness, the moment at which the page is opened still differs.
        let seed = RandomState::new().hash_one(ctx.input(|input| input.time).to_bits());
        let (page, plot) = (OpenPage::new(index, seed, place)?, Plot::default());
        let framed = page.diagram().framed(plot.viewport);
        Some(Self { page, plot, id: seed, turn: 0, framed })
    }

    /// Does what the student asks.
    pub fn act(&mut self, action: &StudentAction) {
        self.page.act(action);
        self.turn += 1;
    }

    /// The step that `stepper` is at, on the page's shapes.
    pub fn step(&self, stepper: Stepper) -> Option<Step> {
        stepper.step(&self.page.diagram().query()?.narrator())
    }

    /// Puts the plot in `frame`.
    pub fn lay_out(&mut self, frame: Rect) {
        self.plot.show_region(frame, REGION);
    }

    /// Brings the picture up to date with the page, and with any step-through that is on.
    pub fn prepare(&mut self, stepper: Option<Stepper>) {
        let mut diagram = self.page.diagram();
        if let Some((stepper, step)) = stepper.and_then(|it| Some((it, self.step(it)?))) {
            diagram.options.overlays = stepper.algorithm.overlays();
            diagram.options.overlays.set(Overlay::Names, false);
            diagram = Diagram { detail: step.detail, numbers_edges: true, ..diagram };
        }
        self.framed = diagram.framed(self.plot.viewport);
    }

    /// What the picture is made from.
    pub fn diagram(&self) -> &Diagram {
        &self.framed.diagram
    }

    /// What the plot shows.
    pub fn picture(&self) -> Picture<'_> {
        self.framed.picture()
    }
}

//! What the rest of the window asks of whichever is on show: the course or the sandbox.

use egui::{Context, Event};

use super::files::Direction;
use super::input::{Action, EventContext, Request};
use super::mode::Mode;
use super::plot::Plot;
use super::stepper::Stepper;
use crate::editor::{Notice, Nudge};
use crate::figure::{Picture, Prose, Section};
use crate::format::Link;
use crate::geometry::{Point, Vector};
use crate::scene::Algorithm;
use crate::teach::Step;

/// Something that fills the window. Each has its own plot, picture and step-through.
pub(super) trait Screen {
    fn mode(&self) -> Mode;

    fn plot(&self) -> &Plot;

    /// Where P is, if anywhere.
    fn p(&self) -> Option<Point>;

    /// What stands at the top of a presentation.
    fn headline(&self) -> Headline<'_>;

    /// A link that opens it as it now looks, unless it is too large for one.
    fn link(&self) -> Option<Link>;

    /// The link that the page's own address should be, if any leads here.
    fn address(&self) -> Option<Link>;

    /// Whether `action` can be done. A button for one that cannot is greyed, and its key does nothing.
    fn allows(&self, action: Action, is_presenting: bool) -> bool;

    /// Handles an event of the pointer or the clipboard, and returns any request that it makes.
    fn handle_event(&mut self, event: Event, context: EventContext<'_>) -> Option<Request>;

    /// Handles an arrow key, which points in this `direction` in scene units.
    fn nudge(&mut self, direction: Vector, nudge: Nudge) -> Option<Request>;

    /// Handles Esc.
    fn escape(&mut self) -> Option<Notice>;

    /// Handles a page key that no step-through has a use for. In a lecture, a question is answered before it is left.
    fn turn_page(&mut self, direction: Direction, is_lecture: bool) -> Option<Request>;

    /// The step-through that is on, if one is.
    fn stepper(&self) -> Option<Stepper>;

    fn stepper_mut(&mut self) -> Option<&mut Stepper>;

    /// Starts the step-through of an `algorithm`, or with `None` ends any.
    fn step_through(&mut self, algorithm: Option<Algorithm>);

    /// The step that the step-through is at, if one is on.
    fn step(&self) -> Option<Step>;

    /// Brings up to date the parts of the picture that are too slow to work out in every frame.
    fn prepare_picture(&mut self, ctx: &Context);

    /// What the plot shows. [`Self::prepare_picture`] must have been called since the last change.
    fn picture(&self) -> Picture<'_>;

    /// The words that stand beneath an exported figure of `picture`.
    fn figure_caption(&self, picture: &Picture<'_>) -> Option<Prose>;

    /// What the plot shows, with the caption and the working that are on the screen with it.
    fn picture_with_words(&self) -> (Picture<'_>, Option<Prose>, Vec<Section>) {
        let picture = self.picture();
        let (caption, sections) = match self.step() {
            Some(step) => (Some(step.caption()), vec![step.variables]),
            None => (self.figure_caption(&picture), picture.sections()),
        };
        (picture, caption, sections)
    }
}

/// The top of a presentation.
pub(super) struct Headline<'a> {
    pub title: String,
    /// The question in large type, which may be empty.
    pub note: &'a str,
    /// The number of the page or scene and how many there are, if it is one of several.
    pub page: Option<(usize, usize)>,
}

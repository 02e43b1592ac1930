//! The screen of Learn mode: the open page, with its own plot and step-through.

use std::hash::{BuildHasher, RandomState};

use egui::{Context, Event, Rect};

use super::files::Direction;
use super::input::{Action, EventContext, Request, Scope};
use super::mode::Mode;
use super::plot::Plot;
use super::screen::{Headline, Screen};
use super::settings::Settings;
use super::stepper::Stepper;
use crate::editor::{Notice, Nudge};
use crate::figure::{Diagram, FramedDiagram, Overlay, Picture, Prose};
use crate::format::Link;
use crate::geometry::{Point, Vector};
use crate::practice::REGION;
use crate::teach::{
    Activity, Algorithm, LessonRun, OpenPage, Step, StudentAction, page_count, pages,
};

/// The page of the course that is open. It never touches the user's own scene.
pub(super) struct Course {
    pub page: OpenPage,
    pub plot: Plot,
    /// A number that tells this opening of the page from every other.
    pub id: u64,
    /// A number that changes whenever the page has answered the student, so that the keyboard's
    /// focus can go back to the question.
    pub turn: u64,
    stepper: Option<Stepper>,
    /// The picture as it was last prepared.
    framed: FramedDiagram,
}

impl Course {
    /// The page with this `index`, if there is one. Practice goes on from where the `settings` have it.
    pub fn open(index: usize, settings: &Settings, ctx: &Context) -> Option<Self> {
        let place = settings.practice.get(pages().nth(index)?.1.id).copied();
        // Mix the time into the seed, since a web page's hasher has no randomness.
        let seed = RandomState::new().hash_one(ctx.input(|input| input.time).to_bits());
        let (page, plot) = (OpenPage::new(index, seed, place)?, Plot::default());
        let framed = page.diagram().framed(plot.viewport);
        Some(Self { page, plot, id: seed, turn: 0, stepper: None, framed })
    }

    /// Does what the student asks.
    pub fn act(&mut self, action: &StudentAction) {
        self.page.act(action);
        self.turn += 1;
    }

    /// Puts the plot in `frame`.
    pub fn lay_out(&mut self, frame: Rect) {
        self.plot.show_region(frame, REGION);
    }

    /// What Enter does on the page, if anything.
    pub fn way_on(&self) -> Option<Action> {
        match &self.page.activity {
            _ if self.stepper.is_some() => Some(Action::Next),
            _ if self.page.question().is_some() => None,
            _ if self.page.is_finished() => Some(Action::Next),
            Activity::Practice(_) => Some(Action::NextProblem),
            _ => self.algorithm().map(Action::StepThrough),
        }
    }

    /// The algorithm that the page steps through, if it does.
    fn algorithm(&self) -> Option<Algorithm> {
        self.page.lesson().and_then(LessonRun::algorithm)
    }
}

impl Screen for Course {
    fn mode(&self) -> Mode {
        Mode::Learn
    }

    fn plot(&self) -> &Plot {
        &self.plot
    }

    fn p(&self) -> Option<Point> {
        self.framed.diagram.p
    }

    fn headline(&self) -> Headline<'_> {
        Headline {
            title: self.page.chapter.title.to_owned(),
            note: "",
            page: Some((self.page.index + 1, page_count())),
        }
    }

    fn link(&self) -> Option<Link> {
        Some(Link::Lesson(self.page.page.id.to_owned()))
    }

    fn address(&self) -> Option<Link> {
        self.link()
    }

    fn allows(&self, action: Action, _: bool) -> bool {
        match action {
            Action::Choose(option) => {
                self.page.question().is_some_and(|question| option < question.options.len())
            }
            Action::StepThrough(algorithm) => self.algorithm() == Some(algorithm),
            Action::Step(_) => self.stepper.is_some(),
            _ => matches!(action.record().scope, Scope::Anywhere | Scope::Course),
        }
    }

    /// Does nothing, since the page's picture is a widget that follows the pointer itself.
    fn handle_event(&mut self, _: Event, _: EventContext<'_>) -> Option<Request> {
        None
    }

    /// Moves the lesson's handle by a whole step.
    fn nudge(&mut self, direction: Vector, _: Nudge) -> Option<Request> {
        let handle = self.page.lesson().and_then(LessonRun::handle)?;
        Some(Request::Study(StudentAction::Place(handle + direction)))
    }

    fn escape(&mut self) -> Option<Notice> {
        self.step_through(None);
        None
    }

    fn turn_page(&mut self, direction: Direction) -> Option<Request> {
        // End a step-through without turning the page, which has its takeaway still to show.
        if self.stepper.take().is_some() {
            return None;
        }
        match (direction.step_from(self.page.index, page_count()), direction) {
            (Some(index), _) => Some(Request::Perform(Action::Page(index))),
            (None, Direction::Forward) => Some(Request::Perform(Action::SwitchTo(Mode::EXPLORE))),
            (None, Direction::Back) => None,
        }
    }

    fn stepper(&self) -> Option<Stepper> {
        self.stepper
    }

    fn stepper_mut(&mut self) -> Option<&mut Stepper> {
        self.stepper.as_mut()
    }

    fn step_through(&mut self, algorithm: Option<Algorithm>) {
        self.stepper = algorithm.map(Stepper::new);
    }

    fn step(&self) -> Option<Step> {
        self.stepper?.step(&self.page.diagram().query()?.narrator())
    }

    fn prepare_picture(&mut self, _: &Context) {
        let mut diagram = self.page.diagram();
        if let Some((stepper, step)) = self.stepper.zip(self.step()) {
            diagram.options.overlays = stepper.algorithm.overlays();
            diagram.options.overlays.set(Overlay::Names, false);
            diagram = Diagram { detail: step.detail, numbers_edges: true, ..diagram };
        }
        self.framed = diagram.framed(self.plot.viewport);
    }

    fn picture(&self) -> Picture<'_> {
        self.framed.picture()
    }

    fn figure_caption(&self, _: &Picture<'_>) -> Option<Prose> {
        None
    }
}

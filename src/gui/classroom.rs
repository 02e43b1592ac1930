//! The screen of Learn mode: the open page of a course, with its own plot and step-through.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use egui::{Context, Event, Rect};

use super::dialog::Dialog;
use super::files::Direction;
use super::input::{Action, EventContext, Request, Scope};
use super::mode::Mode;
use super::plot::Plot;
use super::screen::{Headline, Screen};
use super::stepper::Stepper;
use crate::editor::{Notice, Nudge};
use crate::figure::{Diagram, FramedDiagram, Picture, Prose, Viewport};
use crate::format::Link;
use crate::geometry::{Point, Vector};
use crate::scene::Algorithm;
use crate::teach::{Course, Lesson, OpenPage, PracticePlace, Progress, Step, StudentAction, Task};

/// The page of a course that is open. It never touches the user's own scene.
pub(super) struct Classroom {
    pub course: Arc<Course>,
    /// The page's index in the course.
    pub index: usize,
    pub page: OpenPage,
    /// Whether a teacher is trying their own scene, of which nothing is recorded.
    pub is_preview: bool,
    pub plot: Plot,
    /// A number that tells this opening of the page from every other.
    pub id: u64,
    /// A number that changes whenever the page has answered the student.
    pub turn: u64,
    stepper: Option<Stepper>,
    /// The picture as it was last prepared, and what that was for.
    framed: FramedDiagram,
    framed_for: Option<PictureKey>,
}

/// All that a page's picture depends on: the turn, the view, and any algorithm with the index of its step.
type PictureKey = (u64, Viewport, Option<(Algorithm, usize)>);

impl Classroom {
    /// The page of `course` with this `index`. Practice goes on from where any `progress` has it.
    ///
    /// With none, it is a preview. The course's phrases must be current.
    pub fn open(
        course: Arc<Course>,
        index: usize,
        progress: Option<&Progress>,
        ctx: &Context,
    ) -> Self {
        let lesson = &course.lessons[index];
        // Mix the time into the seed, since a web page's hasher has no randomness.
        let seed = RandomState::new().hash_one(ctx.input(|input| input.time).to_bits());
        let place = progress.and_then(|progress| progress.practice.get(&lesson.key).copied());
        let page = OpenPage::new(&lesson.scene, place.unwrap_or(PracticePlace::start(seed)));
        let plot = Plot::default();
        let framed = page.diagram().framed(plot.viewport);
        Self {
            course,
            index,
            page,
            is_preview: progress.is_none(),
            plot,
            id: seed,
            turn: 0,
            stepper: None,
            framed,
            framed_for: None,
        }
    }

    pub fn lesson(&self) -> &Lesson {
        &self.course.lessons[self.index]
    }

    /// Whether it has a teacher's pages, which students see with none of hitlab's menus.
    pub fn is_class(&self) -> bool {
        !self.course.is_built_in()
    }

    /// Does what the student asks.
    pub fn act(&mut self, action: &StudentAction) {
        self.page.act(action);
        if matches!(action, StudentAction::Reply(_) | StudentAction::ShowMe) {
            self.page.go_on_from_answer();
        }
        self.turn += 1;
    }

    /// Adds to `progress` all that has been done since the last call, unless this is a preview.
    pub fn record_in(&mut self, progress: &mut Progress) {
        if !self.is_preview {
            progress.note(&self.course.lessons[self.index], &mut self.page);
        }
    }

    /// Puts the plot in `frame`.
    pub fn lay_out(&mut self, frame: Rect) {
        let (region, y_down) = self.page.region();
        self.plot.show_region(frame, region, y_down);
    }

    /// What Enter does on the page, if anything.
    pub fn way_on(&self) -> Option<Action> {
        match self.page.task() {
            _ if self.stepper.is_some() => Some(Action::Next),
            _ if self.page.exercise().is_some() => None,
            _ if self.page.is_finished() => Some(self.way_out()),
            _ if self.page.is_question_done() => Some(Action::NextQuestion),
            Some(Task::Practice(_)) => Some(Action::NextProblem),
            Some(Task::StepThrough(algorithm)) => Some(Action::StepThrough(*algorithm)),
            Some(Task::Think) => Some(Action::ShowMe),
            _ => None,
        }
    }

    /// What follows the page: the next one, or after the last, handing in or the sandbox.
    pub fn way_out(&self) -> Action {
        match Direction::Forward.step_from(self.index, self.course.lessons.len()) {
            Some(index) => Action::Page(index),
            None if self.is_preview => Action::EndPreview,
            None if self.is_class() => Action::Dialog(Some(Dialog::HandIn)),
            None => Action::SwitchTo(Mode::EXPLORE),
        }
    }

    /// Shows the next thing in a lecture: a step-through, a line of the answer, or the next question.
    ///
    /// It returns whether the page had any of those left.
    fn lecture_on(&mut self, has_just_stepped: bool) -> bool {
        if !has_just_stepped && let Some(algorithm) = self.page.steps_to_answer() {
            if self.page.exercise().is_some() {
                self.page.act(&StudentAction::LookAtWorking);
            }
            self.stepper = Some(Stepper::new(algorithm));
        } else if self.page.has_answer_to_show() {
            self.page.act(&StudentAction::ShowMe);
        } else if has_just_stepped {
            // Stay, since the last step has finished the question, and its explanation has yet to be seen.
        } else if self.page.has_next_question() {
            self.page.act(&StudentAction::NextQuestion);
        } else {
            return false;
        }
        true
    }
}

impl Screen for Classroom {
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
        let chapter = self.lesson().chapter();
        Headline {
            title: if chapter.is_empty() { self.course.title.clone() } else { chapter },
            note: "",
            page: Some((self.index + 1, self.course.lessons.len())),
        }
    }

    fn link(&self) -> Option<Link> {
        self.address().or_else(|| Link::to_scene(&self.lesson().scene))
    }

    fn address(&self) -> Option<Link> {
        if self.is_preview { None } else { Some(Link::Lesson(self.lesson().id.clone())) }
    }

    fn allows(&self, action: Action, _: bool) -> bool {
        match action {
            Action::Choose(option) => {
                self.stepper.is_none()
                    && self.page.exercise().is_some_and(|line| option < line.options.len())
            }
            Action::ShowMe | Action::Hint => self.stepper.is_none(),
            Action::StepThrough(algorithm) => match (self.stepper, self.page.task()) {
                (Some(stepper), _) => stepper.algorithm == algorithm,
                (None, Some(Task::StepThrough(own))) => *own == algorithm,
                (None, _) => false,
            },
            Action::Step(_) => self.stepper.is_some(),
            Action::Dialog(Some(Dialog::HandIn)) | Action::ExplorePage => !self.is_preview,
            _ => matches!(action.record().scope, Scope::Anywhere | Scope::Course),
        }
    }

    /// Does nothing, since the page's picture is a widget that follows the pointer itself.
    fn handle_event(&mut self, _: Event, _: EventContext<'_>) -> Option<Request> {
        None
    }

    /// Moves the page's handle to the next line of its grid.
    fn nudge(&mut self, direction: Vector, _: Nudge) -> Option<Request> {
        self.page.handle().map(|_| Request::Study(StudentAction::Step(direction)))
    }

    fn escape(&mut self) -> Option<Notice> {
        self.step_through(None);
        None
    }

    fn turn_page(&mut self, direction: Direction, is_lecture: bool) -> Option<Request> {
        self.turn += 1;
        // End a step-through without turning the page, which has its answer still to show.
        let has_just_stepped = self.stepper.take().is_some();
        let stays = match direction {
            Direction::Forward if is_lecture => self.lecture_on(has_just_stepped),
            Direction::Back if is_lecture => has_just_stepped || self.page.take_back(),
            _ => has_just_stepped,
        };
        match (direction.step_from(self.index, self.course.lessons.len()), direction) {
            _ if stays => None,
            (Some(index), _) => Some(Request::Perform(Action::Page(index))),
            (None, Direction::Forward) if !is_lecture => Some(Request::Perform(self.way_out())),
            (None, _) => None,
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
        let stepper = self.stepper?;
        stepper.step(&self.page.diagram_for_steps(stepper.algorithm).query()?.narrator())
    }

    fn prepare_picture(&mut self, _: &Context) {
        let stepping = self.stepper.map(|stepper| stepper.algorithm).zip(self.step());
        let key = (
            self.turn,
            self.plot.viewport,
            stepping.as_ref().map(|(algorithm, step)| (*algorithm, step.index)),
        );
        if self.framed_for.replace(key) == Some(key) {
            return;
        }
        let diagram = match stepping {
            Some((algorithm, step)) => {
                Diagram { detail: step.detail, ..self.page.diagram_for_steps(algorithm) }
            }
            None => self.page.diagram(),
        };
        self.framed = diagram.framed(self.plot.viewport);
    }

    fn picture(&self) -> Picture<'_> {
        self.framed.picture()
    }

    fn figure_caption(&self, _: &Picture<'_>) -> Option<Prose> {
        None
    }
}

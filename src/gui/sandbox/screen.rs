//! The sandbox as a [`Screen`].

use egui::{Context, Event};

use super::{Sandbox, Showing};
use crate::editor::{Notice, Nudge, Selection};
use crate::figure::{Depth, Detail, Overlay, Picture, Prose};
use crate::format::Link;
use crate::geometry::{Point, Vector};
use crate::graph::Piece;
use crate::gui::files::Direction;
use crate::gui::input::{Action, EventContext, Request, Scope};
use crate::gui::mode::Mode;
use crate::gui::plot::Plot;
use crate::gui::program::ProgramControl;
use crate::gui::screen::{Headline, Screen};
use crate::gui::stepper::Stepper;
use crate::scene::Algorithm;
use crate::teach::Step;
use crate::text::printable;

impl Screen for Sandbox {
    fn mode(&self) -> Mode {
        Mode::Sandbox(self.mode)
    }

    fn plot(&self) -> &Plot {
        &self.session.plot
    }

    fn p(&self) -> Option<Point> {
        self.session.editor.query().position(self.pointer())
    }

    fn headline(&self) -> Headline<'_> {
        let source = &self.session.source;
        let title = match self.scene().title() {
            "" => source.to_string(),
            title => printable(title),
        };
        let page = self.page.get_or_init(|| source.page()).filter(|&(_, count)| count > 1);
        Headline { title, note: self.scene().note().trim(), page }
    }

    fn link(&self) -> Option<Link> {
        Link::to_scene(&self.session.scene_as_shown(self.mode))
    }

    fn address(&self) -> Option<Link> {
        self.session.source.link()
    }

    fn allows(&self, action: Action, is_presenting: bool) -> bool {
        let document = self.session.editor.document();
        let is_in_scope = match action.record().scope {
            Scope::Anywhere | Scope::Sandbox => true,
            Scope::Editing => !is_presenting,
            Scope::Course => false,
        };
        let selection = document.selection();
        match action {
            Action::Undo if document.is_trying() => true,
            _ if !is_in_scope => false,
            Action::Note => !self.scene().note().is_empty(),
            Action::Step(_) => self.stepper().is_some(),
            Action::Undo => document.history().undo_kind().is_some(),
            Action::Redo => document.history().redo_kind().is_some(),
            Action::ReverseRings => selection.shapes().into_iter().any(|id| {
                let pieces = self.scene().shape(id).graph().pieces();
                pieces.iter().any(|piece| matches!(piece, Piece::Ring { .. }))
            }),
            Action::Delete => selection.has_items() || selection.test().is_some(),
            Action::Program(ProgramControl::Start) => {
                action.record().is_offered && !self.program.typed.trim().is_empty()
            }
            Action::KeepRegion => self.session.editor.has_region_to_keep(),
            Action::Cut
            | Action::Copy
            | Action::Duplicate
            | Action::ReverseEdges
            | Action::Raise
            | Action::Lower => selection.has_items(),
            Action::CopyLatex | Action::Lock | Action::ToVertexX | Action::OntoEdge => {
                !self.scene().shapes().is_empty()
            }
            _ => true,
        }
    }

    fn handle_event(&mut self, event: Event, context: EventContext<'_>) -> Option<Request> {
        let sees_probes = self.shows_probes();
        self.pointer.handle(event, &mut self.session, sees_probes, context)
    }

    fn nudge(&mut self, direction: Vector, nudge: Nudge) -> Option<Request> {
        let units_per_px = self.units_per_px();
        self.session.editor.nudge(direction, nudge, units_per_px).map(Request::Notify)
    }

    fn escape(&mut self) -> Option<Notice> {
        self.session.editor.escape()
    }

    fn turn_page(&mut self, direction: Direction, is_lecture: bool) -> Option<Request> {
        match (self.showing, direction) {
            _ if !is_lecture => return Some(Request::OpenNeighbour(direction)),
            (Showing::Question, Direction::Forward) => {
                let query = if self.region_trace().is_none() { self.query() } else { None };
                match query
                    .filter(|query| query.trace.focus.is_some())
                    .map(|query| Algorithm::deciding(&query.trace))
                {
                    Some(algorithm) => self.step_through(Some(algorithm)),
                    None => self.showing = Showing::Answer,
                }
            }
            (Showing::Steps { hides_answers: true, .. }, Direction::Forward) => {
                self.showing = Showing::Answer
            }
            (Showing::Steps { hides_answers: true, .. } | Showing::Answer, Direction::Back) => {
                self.showing = Showing::Question
            }
            _ => return Some(Request::OpenNeighbour(direction)),
        }
        None
    }

    fn stepper(&self) -> Option<Stepper> {
        if let Showing::Steps { stepper, .. } = self.showing { Some(stepper) } else { None }
    }

    fn stepper_mut(&mut self) -> Option<&mut Stepper> {
        if let Showing::Steps { stepper, .. } = &mut self.showing { Some(stepper) } else { None }
    }

    fn step_through(&mut self, algorithm: Option<Algorithm>) {
        let hides_answers = !self.shows_answers();
        let Some(algorithm) = algorithm else {
            self.showing = if hides_answers { Showing::Question } else { Showing::Working };
            return;
        };
        self.showing = Showing::Steps { stepper: Stepper::new(algorithm), hides_answers };
        let p = self.p_or_centre();
        let editor = &mut self.session.editor;
        // Let go of any region, whose working would hide the click's.
        if editor.region().is_some() {
            editor.select(Selection::default());
        }
        editor.hold_p(p);
    }

    fn step(&self) -> Option<Step> {
        self.stepper()?.step(&self.query()?.narrator())
    }

    fn prepare_picture(&mut self, ctx: &Context) {
        self.consult_program(ctx);
        let mut options = self.options();
        if self.shows_program() {
            // Switch off the engine's map, since the program's own job makes the one that is shown.
            options.overlays.set(Overlay::Map, false);
        }
        self.session.update_test_statuses();
        self.session.plot.prepare(ctx, &self.session.editor, &options);
    }

    fn picture(&self) -> Picture<'_> {
        let detail = match self.step() {
            Some(step) => step.detail,
            None if self.shows_answers() => Detail::Full,
            None => Detail::Question,
        };
        let (mut layers, live) =
            (self.session.plot.layers(self.session.test_statuses()), self.program_on_show());
        if let Some(found) = live.and_then(|live| live.map.as_ref()) {
            layers.map = Some(&found.map);
        }
        let mut picture = Picture::new(self.scene(), self.options(), detail, layers, self.query())
            .with_region(self.region_trace());
        if let Some(challenge) = live.and_then(|live| live.answer.as_ref()?.challenge.clone()) {
            picture.challenge = Some(challenge);
        }
        picture.depth = if self.shows_all_rows { Depth::All } else { Depth::Story };
        picture
    }

    fn figure_caption(&self, picture: &Picture<'_>) -> Option<Prose> {
        picture.figure_caption()
    }
}

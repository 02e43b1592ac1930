//! The picture that the sandbox shows.

use egui::Context;

use super::{Sandbox, Showing};
use crate::editor::ToolKind;
use crate::figure::{Depth, Detail, Drawing, Overlay, Picture, PictureQuery, Term, ViewOptions};
use crate::gui::screen::Screen;
use crate::pick::Focus;
use crate::select::RegionTrace;

impl Sandbox {
    /// The overlays and the pitfall on show: the user's, narrowed by the mode, a question or a step-through.
    pub fn options(&self) -> ViewOptions {
        let chosen = self.mode.narrow(&self.session.options);
        match self.showing {
            Showing::Working => chosen,
            Showing::Question => chosen.as_question(),
            Showing::Steps { stepper, .. } => {
                ViewOptions { overlays: stepper.algorithm.overlays(), pitfall: None }
            }
        }
    }

    /// Whether the probes are on the plot, where the pointer can take hold of them.
    pub(super) fn shows_probes(&self) -> bool {
        self.options().overlays.shows(Overlay::Probes)
    }

    /// Brings up to date the program's answers, the tests, the fills and the map.
    pub(super) fn prepare(&mut self, ctx: &Context) {
        self.consult_program(ctx);
        let mut options = self.options();
        if self.shows_program() {
            // Switch off the engine's map, since the program's own job makes the one that is shown.
            options.overlays.set(Overlay::Map, false);
        }
        self.session.update_test_statuses();
        self.session.plot.prepare(ctx, &self.session.editor, &options);
    }

    /// The pick at P with its working, unless there is no P or the working is put off.
    pub(super) fn query(&self) -> Option<PictureQuery<'_>> {
        self.session.query(self.p()?)
    }

    /// The part whose projection is on show.
    pub(super) fn focus(&self) -> Option<Focus> {
        self.query()?.trace.focus
    }

    /// The selection by the region that is on show, with the working for the shape at the pointer.
    fn region_trace(&self) -> Option<RegionTrace<'_>> {
        let (region, rule) = self.session.editor.region()?;
        let pointer = self.pointer().map(|pointer| pointer.at);
        Some(RegionTrace::new(self.scene(), region.clone(), rule, pointer))
    }

    /// What the plot shows.
    pub(super) fn build_picture(&self) -> Picture<'_> {
        let detail = match self.step() {
            Some(step) => step.detail,
            None if self.shows_answers() => Detail::Full,
            None => Detail::Question,
        };
        let (mut layers, live) = (self.session.layers(), self.program_on_show());
        if let Some(found) = live.and_then(|live| live.map.as_ref()) {
            layers.map = Some(&found.map);
        }
        let picture = Picture::new(self.scene(), self.options(), detail, layers, self.query())
            .with_region(self.region_trace())
            .with_challenge(live.and_then(|live| live.answer.as_ref()?.verdict.challenge()));
        picture.with_depth(if self.shows_all_rows { Depth::All } else { Depth::Story })
    }

    /// The term whose mark in `drawing` the pointer is on, unless it is busy drawing or dragging.
    pub fn term_under_pointer(&self, drawing: &Drawing) -> Option<Term> {
        let editor = &self.session.editor;
        if editor.tool() != ToolKind::Select || editor.is_dragging() {
            return None;
        }
        let pointer = self.pointer()?;
        drawing.term_at(
            self.session.plot.viewport.screen_from_world(pointer.at),
            editor.query().held().is_none(),
        )
    }
}

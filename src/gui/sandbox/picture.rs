//! The picture that the sandbox shows.

use super::{Sandbox, Showing};
use crate::editor::ToolKind;
use crate::figure::{Drawing, Overlay, PictureQuery, Term, ViewOptions};
use crate::gui::screen::Screen;
use crate::pick::Focus;
use crate::select::RegionTrace;

impl Sandbox {
    /// The overlays and the pitfall on show: the user's, narrowed by the mode, a question or a step-through.
    pub fn options(&self) -> ViewOptions {
        let chosen = self.mode.narrow(&self.session.options);
        match self.showing {
            Showing::Working | Showing::Answer => chosen,
            Showing::Question => {
                chosen.as_question(self.scene(), self.session.editor.document().locked().is_some())
            }
            Showing::Steps { stepper, hides_answers } => {
                let mut overlays = stepper.algorithm.overlays();
                overlays.set(Overlay::Fills, !hides_answers);
                ViewOptions { overlays, pitfall: None }
            }
        }
    }

    /// Whether the probes are on the plot, where the pointer can take hold of them.
    pub(super) fn shows_probes(&self) -> bool {
        self.options().overlays.shows(Overlay::Probes)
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
    pub(super) fn region_trace(&self) -> Option<RegionTrace<'_>> {
        let (region, rule) = self.session.editor.region()?;
        let pointer = self.pointer().map(|pointer| pointer.at);
        Some(RegionTrace::new(self.scene(), region.clone(), rule, pointer))
    }

    /// The term whose mark in `drawing` the pointer is on, unless it is busy drawing or dragging.
    pub fn term_under_pointer(&self, drawing: &Drawing) -> Option<Term> {
        let editor = &self.session.editor;
        // Light nothing while the pointer is P, since on any edge it is then on several marks without meaning to be.
        if editor.tool() != ToolKind::Select
            || editor.is_dragging()
            || editor.query().held().is_none()
        {
            return None;
        }
        drawing.term_at(self.session.plot.viewport.screen_from_world(self.pointer()?.at))
    }
}

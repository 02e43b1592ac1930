//! The picture that the window's state gives, with its words.

use egui::Context;

use super::WindowState;
use crate::editor::ToolKind;
use crate::figure::{Depth, Drawing, Overlay, Picture, PictureQuery, Prose, Section, Term};
use crate::pick::Focus;
use crate::select::RegionTrace;
use crate::teach::Step;

impl WindowState {
    /// Brings up to date the parts of the picture that are too slow to work out in every frame.
    pub fn prepare_picture(&mut self, ctx: &Context) {
        self.consult_program(ctx);
        let (mut options, stepper) = (self.policy().options, self.presenter.stepper);
        if let Some(course) = self.course_mut() {
            return course.prepare(stepper);
        }
        if self.shows_program() {
            // The map is then the program's own.
            options.overlays.set(Overlay::Map, false);
        }
        self.session.update_test_statuses();
        self.session.plot.prepare(ctx, &self.session.editor, &options);
    }

    /// The pick at P with its working, unless there is no P or the working is put off.
    fn query(&self) -> Option<PictureQuery<'_>> {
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

    /// The step that the step-through is at, if one is on.
    pub(super) fn step(&self) -> Option<Step> {
        let stepper = self.presenter.stepper?;
        match self.course() {
            Some(course) => course.step(stepper),
            None => stepper.step(&self.query()?.narrator()),
        }
    }

    /// What the plot shows, and the step of the step-through that it belongs to.
    ///
    /// [`Self::prepare_picture`] must have been called since the scene last changed.
    pub fn picture(&self) -> (Picture<'_>, Option<Step>) {
        let step = self.step();
        if let Some(course) = self.course() {
            return (course.picture(), step);
        }
        let policy = self.policy();
        let detail = step.as_ref().map_or(policy.detail, |step| step.detail);
        let (mut layers, live) = (self.session.layers(), self.program_on_show());
        if let Some(found) = live.and_then(|live| live.map.as_ref()) {
            layers.map = Some(&found.map);
        }
        let picture = Picture::new(self.scene(), policy.options, detail, layers, self.query())
            .with_region(self.region_trace())
            .with_program(live.and_then(|live| Some(&live.answer.as_ref()?.verdict)));
        (picture.with_depth(if self.shows_all_rows { Depth::All } else { Depth::Story }), step)
    }

    /// What the plot shows, with the caption and the working that are on the screen with it.
    pub fn picture_with_words(&self) -> (Picture<'_>, Option<Prose>, Vec<Section>) {
        let (picture, step) = self.picture();
        let (caption, sections) = match step {
            Some(step) => (Some(step.caption()), vec![step.variables]),
            None if self.course().is_some() => (None, picture.sections()),
            None => (picture.figure_caption(), picture.sections()),
        };
        (picture, caption, sections)
    }

    /// The term whose mark in `drawing` the pointer is on, unless it is busy drawing or dragging.
    pub fn term_under_pointer(&self, drawing: &Drawing) -> Option<Term> {
        let editor = &self.session.editor;
        let pointer = self
            .pointer()
            .filter(|_| editor.tool() == ToolKind::Select && !editor.is_dragging())?;
        drawing.term_at(
            self.session.plot.viewport.screen_from_world(pointer.at),
            editor.query().held().is_none(),
        )
    }
}

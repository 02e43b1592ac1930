//! Running the user's own program beside the engine.

use egui::Context;

use super::{Sandbox, Showing};
use crate::editor::Notice;
use crate::figure::{Overlay, TestStatus, TestStatuses};
use crate::gui::mode::SandboxMode;
use crate::gui::program::LiveRun;
use crate::gui::screen::Screen;
use crate::verify::Query;

impl Sandbox {
    /// Starts the program under test or starts it again, in Test mode. The notice says why it cannot.
    pub fn start_program(&mut self, ctx: &Context) -> Result<(), Notice> {
        let was_on = self.program.is_on();
        self.program.start(ctx)?;
        if self.mode != SandboxMode::Test {
            self.set_mode(SandboxMode::Test);
        }
        if !was_on {
            self.session.make_way_for_program();
        }
        Ok(())
    }

    /// Stops the program under test, whose map goes with it.
    pub fn stop_program(&mut self) {
        self.program.stop();
        self.session.set_pitfall(None);
    }

    /// Whether the program under test stands in a pitfall's place in the picture.
    pub fn shows_program(&self) -> bool {
        self.program.is_on()
            && self.mode == SandboxMode::Test
            && matches!(self.showing, Showing::Working | Showing::Answer)
    }

    /// The run of the program under test, if it is running and on show.
    pub fn program_on_show(&self) -> Option<&LiveRun> {
        if self.shows_program() { self.program.live() } else { None }
    }

    /// Asks the program under test about what is on show, and takes in its answers.
    pub(super) fn consult_program(&mut self, ctx: &Context) {
        let (mut query, mut view) = (None, None);
        if self.shows_program() {
            let editor = &self.session.editor;
            let radius = editor.query().radius(self.scene(), self.units_per_px());
            query = match editor.region() {
                Some((region, rule)) => Some(Query::Region(region.clone(), rule)),
                None => self.p().map(|p| Query::Click { p, radius }),
            };
            let shows_map =
                self.session.options.overlays.shows(Overlay::Map) && editor.region().is_none();
            view = shows_map.then_some((self.session.plot.viewport, radius));
        }
        self.program.update(&self.session, query, view, ctx);
        self.session.program_statuses = self.program_statuses();
    }

    /// How the program under test does on each test, if it is on show. One that has died is asked nothing.
    fn program_statuses(&self) -> Option<TestStatuses> {
        if !self.shows_program() {
            return None;
        }
        let everywhere = |status| TestStatuses::uniform(self.scene(), status);
        Some(match self.program.live() {
            Some(live) => live.statuses.clone().unwrap_or_else(|| everywhere(TestStatus::Pending)),
            None => everywhere(TestStatus::NotAsked),
        })
    }
}

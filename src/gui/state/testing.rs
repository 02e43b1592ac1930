//! Running the user's own program beside the engine.

use egui::Context;

use super::WindowState;
use crate::editor::Notice;
use crate::figure::{Overlay, TestStatus, TestStatuses};
use crate::gui::mode::Mode;
use crate::gui::program::LiveRun;
use crate::verify::live::Query;

impl WindowState {
    /// Starts the program under test or starts it again, in Test mode. The notice says why it cannot.
    pub fn start_program(&mut self, ctx: &Context) -> Result<(), Notice> {
        let was_on = self.program.is_on();
        self.program.start(ctx)?;
        self.switch_to(Mode::Test, ctx);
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
        self.program.is_on() && self.policy().can_show_program
    }

    /// The run of the program under test, if it is running and on show.
    pub fn program_on_show(&self) -> Option<&LiveRun> {
        self.program.live().filter(|_| self.shows_program())
    }

    /// How many of the scene's tests fail, if any do and the mode does not show them.
    ///
    /// A class is not told, since that would give answers away.
    pub fn unseen_failure_count(&self) -> Option<usize> {
        let is_told = self.mode() == Mode::Explore
            && self.policy().shows_answers
            && !self.presenter.is_presenting();
        let count = self.session.test_statuses().failure_count();
        (is_told && count > 0).then_some(count)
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

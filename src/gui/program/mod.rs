//! The user's own program, which Test mode runs in a pitfall's place.
//!
//! Its command comes only from the command line or from the keyboard, and is never stored.

mod command_text;
mod error_log;
mod full_check;
mod live_run;

use egui::Context;

pub(super) use full_check::{FullCheck, Report};
pub(super) use live_run::LiveRun;

use super::session::Session;
use crate::editor::Notice;
use crate::figure::Viewport;
use crate::verify::{Failure, ProgramSetup, Query};
use error_log::ErrorLog;

/// What is said if a job ends without a word.
const OWN_FAULT: &str = "hitlab stopped asking, through a fault of its own";

/// What the user can do with the program under test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ProgramControl {
    /// Starts it, or starts it again.
    Start,
    Stop,
    /// Runs the whole verification on it.
    Verify,
    /// Opens the failure with this index in the last verification.
    OpenFailure(usize),
}

/// The program under test: its command, and all that has come of running it.
#[derive(Default)]
pub(super) struct ProgramUnderTest {
    /// The command as it stands in its field.
    pub typed: String,
    setup: ProgramSetup,
    /// The run, or why it has ended. There is none until the user starts one.
    run: Option<Result<LiveRun, String>>,
    pub check: Option<FullCheck>,
    errors: ErrorLog,
}

impl ProgramUnderTest {
    /// The program that the command line gives, not yet started.
    pub fn with_setup(setup: ProgramSetup) -> Self {
        Self { typed: command_text::join(&setup.command), setup, ..Self::default() }
    }

    /// Whether it has been started and not stopped, even if it has since died.
    pub fn is_on(&self) -> bool {
        self.run.is_some()
    }

    /// Its run, while it is running.
    pub fn live(&self) -> Option<&LiveRun> {
        self.run.as_ref()?.as_ref().ok()
    }

    /// Why it is no longer running, if it has broken off.
    pub fn breakdown(&self) -> Option<&str> {
        Some(self.run.as_ref()?.as_ref().err()?)
    }

    /// The end of what it has written to its standard error.
    pub fn error_output(&self) -> String {
        self.errors.text()
    }

    /// The failure with this `index` in the last verification.
    pub fn failure(&self, index: usize) -> Option<&Failure> {
        let Some(FullCheck::Done(report)) = &self.check else { return None };
        report.failures.get(index)
    }

    /// Starts the typed command, in place of any that is running.
    pub fn start(&mut self, ctx: &Context) -> Result<(), Notice> {
        // Parse the text only if it was changed, since an argument from the command line need not be Unicode.
        if self.setup.command.is_empty() || self.typed != command_text::join(&self.setup.command) {
            let command = command_text::split(&self.typed)?;
            // Drop the report if the command has changed, since its failures are another program's.
            self.check.take_if(|_| command != self.setup.command);
            self.setup.command = command;
        }
        match &mut self.check {
            Some(FullCheck::Done(report)) if !report.failures.is_empty() => {
                report.is_outdated = true
            }
            _ => self.check = None,
        }
        self.errors = ErrorLog::default();
        self.run = Some(Ok(LiveRun::start(self.setup.clone(), &self.errors, ctx)));
        Ok(())
    }

    /// Starts the whole verification of the command that was last started.
    pub fn verify(&mut self, session: &Session, ctx: &Context) {
        self.check = Some(FullCheck::start(self.setup.clone(), session, &self.errors, ctx));
    }

    /// Stops it, and forgets all but its command.
    pub fn stop(&mut self) {
        self.run = None;
        self.check = None;
        self.errors = ErrorLog::default();
    }

    /// Takes in what has been found out, and asks about the `query` and the `view` that are now on show.
    pub fn update(
        &mut self,
        session: &Session,
        query: Option<Query>,
        view: Option<(Viewport, f64)>,
        ctx: &Context,
    ) {
        if let Some(check) = &mut self.check {
            check.collect(ctx);
        }
        if let Some(Ok(live)) = &mut self.run {
            match live.collect(ctx) {
                Ok(()) => live.follow(session, query, view, ctx),
                Err(why) => self.run = Some(Err(why)),
            }
        }
    }
}

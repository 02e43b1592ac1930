//! The whole verification, run from the window on a second copy of the program.

use std::sync::Arc;
use std::time::Duration;

use egui::Context;

use super::error_log::ErrorLog;
use crate::gui::platform::{self, Job, Poll};
use crate::gui::session::Session;
use crate::gui::source::Source;
use crate::progress::{self, ProgressMeter};
use crate::verify::{Failure, ProgramSetup, QuestionKind, Verification};

/// How often the progress is shown afresh.
const REPAINT_DELAY: Duration = Duration::from_millis(150);

/// A verification that is going on, or is over.
pub(in crate::gui) enum FullCheck {
    Running(Job<Report>),
    Done(Report),
}

/// What a verification found.
pub(in crate::gui) struct Report {
    /// The counts, and whatever else has to be said.
    pub summary: String,
    pub failures: Vec<Failure>,
    /// Whether the program has been restarted since, and so may have been mended.
    pub is_outdated: bool,
}

impl FullCheck {
    /// Starts to verify the program, on the tests of the open scene first.
    pub(super) fn start(
        setup: ProgramSetup,
        session: &Session,
        errors: &ErrorLog,
        ctx: &Context,
    ) -> Self {
        // Pass the scene only if it is the user's, since hitlab's own examples are asked anyway, and more fairly.
        let is_users = session.is_unsaved() || !matches!(session.source, Source::Example(_));
        let scene = is_users.then(|| (session.source.to_string(), session.editor.scene().clone()));
        let sink = errors.sink(ctx);
        Self::Running(Job::start(ctx, async move || {
            // Make the questions under a spare meter, so that reading the examples neither moves the bar nor is cancelled.
            let (questions, unfair) =
                Arc::<ProgressMeter>::default().watch(|| setup.options.questions(scene.as_slice()));
            progress::begin(|| questions.len());
            let counted = questions.into_iter().take_while(|_| progress::advance(1).is_ok());
            match platform::start_program(&setup, sink) {
                Ok(mut program) => {
                    let run =
                        Verification::run(&mut *program, counted, scene.as_slice(), &setup.options);
                    run.map_or_else(
                        |why| Report::saying(format!("Verifying stopped: {why}")),
                        |run| Report::of(run, unfair),
                    )
                }
                Err(error) => Report::saying(error.to_string()),
            }
        }))
    }

    /// Takes the report, if it has come.
    pub(super) fn collect(&mut self, ctx: &Context) {
        let Self::Running(job) = self else { return };
        match job.poll(Duration::ZERO) {
            Poll::Busy => ctx.request_repaint_after(REPAINT_DELAY),
            Poll::Done(report) => *self = Self::Done(report),
            Poll::Panicked => *self = Self::Done(Report::saying(super::OWN_FAULT.to_owned())),
        }
    }
}

impl Report {
    /// The report of `run`, from which this many `unfair` questions were left out.
    fn of(run: Verification, unfair: usize) -> Self {
        let mut lines = vec![run.tally(None).to_string()];
        lines.extend(run.breakdown_report().map(|report| format!("It broke off: {report}")));
        let unasked = QuestionKind::all().filter(|&kind| !run.has_asked(kind));
        lines.extend(QuestionKind::list(unasked).map(|names| format!("Not asked: {names}")));
        lines.extend(run.unasked_test_lines());
        lines.extend(run.one_threshold_line());
        if unfair > 0 {
            lines.push(format!("Questions from your tests with no one fair answer: {unfair}"));
        }
        lines.extend(run.unshrunk_remark().map(|remark| format!("Note that {remark}")));
        lines.extend(run.skip_complaints().iter().map(|skip| format!("It fails, since {skip}")));
        Self { failures: run.failures, ..Self::saying(lines.join("\n")) }
    }

    /// A report that is only this `summary`.
    fn saying(summary: String) -> Self {
        Self { summary, failures: Vec::new(), is_outdated: false }
    }
}

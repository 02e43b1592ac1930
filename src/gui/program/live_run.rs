//! One run of the program under test, which is kept informed of what the window shows.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use egui::Context;

use super::error_log::ErrorLog;
use crate::figure::{CaughtTests, HitMap, ProgramVerdict, Viewport};
use crate::gui::platform::{self, Job, Poll};
use crate::gui::session::{Session, SessionId};
use crate::verify::live::{Finding, Query, Task, serve};
use crate::verify::{Breakdown, ProgramSetup};

/// How long the program's last answer stays on show while its next is awaited.
const PATIENCE_SECONDS: f64 = 0.4;

/// A running program, with what has been found out about it. Dropping it stops the program.
pub(in crate::gui) struct LiveRun {
    job: Job<Result<(), Breakdown>>,
    tasks: Sender<Task>,
    findings: Receiver<Finding>,

    // What the job was last told.
    scene: Option<(SessionId, u64)>,
    query: Option<Query>,
    view: Option<(Viewport, f64)>,

    /// Since when an answer has been awaited and none has come, in egui's seconds.
    waiting_since: Option<f64>,
    pub verdict: Option<ProgramVerdict>,
    /// The line of the question that it gets wrong at P, if there is one.
    pub wrong_line: Option<String>,
    pub caught: CaughtTests,
    /// The map so far, and the share of it that is done.
    pub map: Option<(HitMap, f32)>,
}

impl LiveRun {
    /// Starts the program. If it cannot start, [`Self::collect`] will say so.
    pub(super) fn start(setup: ProgramSetup, errors: &ErrorLog, ctx: &Context) -> Self {
        let ((tasks, task_queue), (found, findings)) = (mpsc::channel(), mpsc::channel());
        let (sink, workers_ctx) = (errors.sink(ctx), ctx.clone());
        let job = Job::start(ctx, async move || {
            let mut program = platform::start_program(&setup, sink)?;
            serve(&mut *program, &setup.options, &task_queue, &|finding| {
                // If the window has let go of the run, the tasks end too.
                let _ = found.send(finding);
                workers_ctx.request_repaint();
            })
        });
        Self {
            job,
            tasks,
            findings,
            scene: None,
            query: None,
            view: None,
            waiting_since: None,
            verdict: None,
            wrong_line: None,
            caught: CaughtTests::default(),
            map: None,
        }
    }

    /// Takes in what has been found since the last frame. It fails, with the reason, once the run has ended.
    pub(super) fn collect(&mut self, ctx: &Context) -> Result<(), String> {
        let now = ctx.input(|input| input.time);
        for finding in self.findings.try_iter() {
            match finding {
                Finding::Answer { query, verdict, wrong_line } => {
                    self.waiting_since =
                        self.query.as_ref().filter(|&wanted| *wanted != query).map(|_| now);
                    (self.verdict, self.wrong_line) = (Some(verdict), wrong_line);
                }
                Finding::Tests(caught) => self.caught = caught,
                Finding::Map(map, progress) => self.map = Some((map, progress)),
            }
        }
        if self.waiting_since.is_some_and(|since| now - since > PATIENCE_SECONDS) {
            (self.verdict, self.wrong_line) = (Some(ProgramVerdict::Waiting), None);
        }
        match self.job.poll(Duration::ZERO) {
            Poll::Busy => Ok(()),
            Poll::Done(Err(breakdown)) => Err(breakdown.to_string()),
            Poll::Done(Ok(())) | Poll::Panicked => Err(super::OWN_FAULT.to_owned()),
        }
    }

    /// Tells the job whatever has changed: the scene, the `query`, and the `view` and radius to map.
    pub(super) fn follow(
        &mut self,
        session: &Session,
        query: Option<Query>,
        view: Option<(Viewport, f64)>,
        ctx: &Context,
    ) {
        let mut tasks = Vec::new();
        let scene = (session.id, session.editor.document().revision());
        if self.scene.is_some_and(|(id, _)| id != session.id) {
            (self.verdict, self.map, self.caught) = (None, None, CaughtTests::default());
        }
        if self.scene.replace(scene) != Some(scene) {
            tasks.push(Task::Scene(Box::new(session.editor.scene().clone())));
        }
        if self.query != query {
            tasks.push(Task::Query(query.clone()));
            self.query = query;
        }
        if self.query.is_none() {
            (self.verdict, self.wrong_line, self.waiting_since) = (None, None, None);
        } else if !tasks.is_empty() {
            self.waiting_since.get_or_insert(ctx.input(|input| input.time));
        }
        if self.waiting_since.is_some() && self.verdict != Some(ProgramVerdict::Waiting) {
            ctx.request_repaint_after_secs(PATIENCE_SECONDS as f32 / 2.0);
        }
        if std::mem::replace(&mut self.view, view) != view {
            tasks.push(Task::Map(view));
        }
        if view.is_none() {
            self.map = None;
        }
        for task in tasks {
            // If the job has ended, the next frame finds out why.
            let _ = self.tasks.send(task);
        }
    }
}

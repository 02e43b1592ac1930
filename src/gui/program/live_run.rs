//! One run of the program under test, which is kept informed of what the window shows.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use egui::Context;

use super::error_log::ErrorLog;
use crate::figure::{TestStatuses, Viewport};
use crate::gui::platform::{self, Job, Poll};
use crate::gui::session::{Session, SessionId};
use crate::verify::live::{Finding, ProgramMap, Update, serve};
use crate::verify::{Breakdown, ProgramAnswer, ProgramSetup, Query};

/// How long the program's last answers stay on show while its next are awaited, so that nothing flickers.
const PATIENCE_SECONDS: f64 = 0.4;

/// A running program, with what has been found out about it. Dropping it stops the program.
pub(in crate::gui) struct LiveRun {
    job: Job<Result<(), Breakdown>>,
    updates: Sender<Update>,
    findings: Receiver<(u64, Finding)>,

    // The next five fields record what the job was last told.
    scene: Option<SceneKey>,
    /// How many scenes the job has been sent. The last has this edition.
    edition: u64,
    /// The first edition that has the present scene's tests. Findings about earlier ones would mislead.
    first_edition: u64,
    query: Option<Query>,
    view: Option<(Viewport, f64)>,

    /// Since when an answer has been awaited and none has come, in egui's seconds.
    waiting_since: Option<f64>,
    pub answer: Option<ProgramAnswer>,
    /// How it does on each test, as far as it has got.
    pub statuses: Option<TestStatuses>,
    /// Since when those have been about an earlier edition of the scene, in egui's seconds.
    statuses_outdated_since: Option<f64>,
    pub map: Option<ProgramMap>,
}

/// What tells one state of the open scene from another.
#[derive(Clone, Copy, PartialEq)]
struct SceneKey {
    session: SessionId,
    /// How many probes and selection tests it has.
    test_counts: [usize; 2],
    revision: u64,
}

impl LiveRun {
    /// Starts the program. If it cannot start, [`Self::collect`] will say so.
    pub(super) fn start(setup: ProgramSetup, errors: &ErrorLog, ctx: &Context) -> Self {
        let ((updates, update_queue), (found, findings)) = (mpsc::channel(), mpsc::channel());
        let (sink, workers_ctx) = (errors.sink(ctx), ctx.clone());
        let job = Job::start(ctx, async move || {
            let mut program = platform::start_program(&setup, sink)?;
            serve(&mut *program, &setup.options, &update_queue, &|edition, finding| {
                // Ignore a failed send, which means that the window has dropped the run and the job is about to end.
                let _ = found.send((edition, finding));
                workers_ctx.request_repaint();
            })
        });
        Self {
            job,
            updates,
            findings,
            scene: None,
            edition: 0,
            first_edition: 0,
            query: None,
            view: None,
            waiting_since: None,
            answer: None,
            statuses: None,
            statuses_outdated_since: None,
            map: None,
        }
    }

    /// Takes in what has been found since the last frame. It fails, with the reason, once the run has ended.
    pub(super) fn collect(&mut self, ctx: &Context) -> Result<(), String> {
        let now = ctx.input(|input| input.time);
        for (edition, finding) in self.findings.try_iter() {
            match finding {
                _ if edition < self.first_edition => {}
                Finding::Answer(query, answer) => {
                    let is_current = edition == self.edition && self.query == Some(query);
                    self.waiting_since = (!is_current).then_some(now);
                    self.answer = Some(answer);
                }
                Finding::Tests(statuses) => {
                    self.statuses = Some(statuses);
                    self.statuses_outdated_since = (edition != self.edition).then_some(now);
                }
                Finding::Map(map) if edition == self.edition && self.view == Some(map.view) => {
                    self.map = Some(map)
                }
                Finding::Map(map) => self.map = Some(ProgramMap { progress: 0.0, ..map }),
            }
        }
        if self.waiting_since.is_some_and(|since| now - since > PATIENCE_SECONDS) {
            self.answer = Some(ProgramAnswer::awaited());
        }
        if self.statuses_outdated_since.take_if(|since| now - *since > PATIENCE_SECONDS).is_some() {
            self.statuses = None;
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
        let mut updates = Vec::from_iter(self.follow_scene(session));
        let is_scene_new = !updates.is_empty();
        if self.query != query {
            updates.push(Update::Query(query.clone()));
            self.query = query;
        }
        if self.query.is_none() {
            self.answer = None;
            self.waiting_since = None;
        } else if !updates.is_empty() {
            self.waiting_since.get_or_insert(ctx.input(|input| input.time));
        }
        if is_scene_new {
            self.statuses_outdated_since.get_or_insert(ctx.input(|input| input.time));
        }
        if self.waiting_since.is_some() || self.statuses_outdated_since.is_some() {
            ctx.request_repaint_after_secs(PATIENCE_SECONDS as f32 / 2.0);
        }
        let is_view_new = std::mem::replace(&mut self.view, view) != view;
        if is_view_new {
            updates.push(Update::Map(view));
        }
        self.map.take_if(|_| view.is_none());
        // Keep an outdated map on show, but set its progress back, so that it is not taken as finished.
        if let Some(map) = &mut self.map
            && (is_scene_new || is_view_new)
        {
            map.progress = 0.0;
        }
        for update in updates {
            // Ignore a failed send, since the next frame finds out why the job has ended.
            let _ = self.updates.send(update);
        }
    }

    /// The update that gives the job the open scene, if that has changed.
    fn follow_scene(&mut self, session: &Session) -> Option<Update> {
        let (scene, revision) = (session.editor.scene(), session.editor.document().revision());
        let test_counts = [scene.probes().len(), scene.selection_tests().len()];
        let key = SceneKey { session: session.id, test_counts, revision };
        let old = self.scene.replace(key);
        if old == Some(key) {
            return None;
        }
        self.edition += 1;
        if old.is_none_or(|old| SceneKey { revision, ..old } != key) {
            self.first_edition = self.edition;
            self.answer = None;
            self.map = None;
            self.statuses = None;
        }
        Some(Update::Scene(Box::new(scene.clone()), self.edition))
    }
}

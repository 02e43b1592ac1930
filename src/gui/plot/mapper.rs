//! Keeps the map up to date on another thread, since it takes many frames' worth of picks.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::Context;

use crate::editor::Editor;
use crate::figure::{Map, Survey};

/// An outdated map that is nearly ready is still worth having: in a drag, all of them are outdated.
const PATIENCE: Duration = Duration::from_millis(700);

/// The scene's revision, and what is surveyed of it.
type Key = (u64, Survey);

#[derive(Default)]
pub(super) struct Mapper {
    latest: Option<(Key, Map)>,
    job: Option<Job>,
}

struct Job {
    key: Key,
    started: Instant,
    is_cancelled: Arc<AtomicBool>,
    result: Receiver<Map>,
}

impl Mapper {
    /// The newest map, which may lag a little behind the scene and the view.
    pub fn map(&self) -> Option<&Map> {
        self.latest.as_ref().map(|(_, map)| map)
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn update(&mut self, ctx: &Context, editor: &Editor, survey: Option<Survey>) {
        let Some(survey) = survey else { return *self = Self::default() };
        let key = (editor.revision(), survey);
        if let Some(job) = self.job.take() {
            match job.result.try_recv() {
                Ok(map) => self.latest = Some((job.key, map)),
                Err(_) if job.key == key || job.started.elapsed() < PATIENCE => {
                    self.job = Some(job)
                }
                Err(_) => {}
            }
        }
        self.latest.take_if(|((_, old), _)| old.pitfall != survey.pitfall);
        if self.job.is_none() && self.latest.as_ref().is_none_or(|(latest, _)| *latest != key) {
            self.job = Some(Job::start(ctx, editor, key));
        } else if self.job.as_ref().is_some_and(|job| job.key != key) {
            ctx.request_repaint_after(PATIENCE);
        }
    }
}

impl Job {
    fn start(ctx: &Context, editor: &Editor, key: Key) -> Self {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let (sender, result) = mpsc::channel();
        let (ctx, scene, flag) = (ctx.clone(), editor.scene().clone(), Arc::clone(&is_cancelled));
        thread::spawn(move || {
            if key.1.map(&scene, &flag).is_some_and(|map| sender.send(map).is_ok()) {
                ctx.request_repaint();
            }
        });
        Self { key, started: Instant::now(), is_cancelled, result }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

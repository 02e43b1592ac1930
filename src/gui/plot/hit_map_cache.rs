//! Keeps the hit map up to date in the background, since it takes many frames' worth of picks.

use std::time::Duration;

use egui::Context;

use crate::editor::Document;
use crate::figure::{HitMap, HitMapParams};
use crate::gui::cache::KeyedCache;

/// How long a job may go on after its map has become outdated.
///
/// One that is nearly ready is still worth having: in a drag, all of them are outdated.
const GRACE: Duration = Duration::from_millis(700);

/// The hit map, keyed on the scene's revision and on what is mapped.
#[derive(Default)]
pub(super) struct HitMapCache(KeyedCache<(u64, HitMapParams), HitMap>);

impl HitMapCache {
    /// The newest map, which may lag a little behind the scene and the view.
    pub fn map(&self) -> Option<&HitMap> {
        self.0.value()
    }

    /// How far the next map has come, if there is no map to look at or it is slow to come.
    pub fn progress(&self) -> Option<f32> {
        let (_, job) = self.0.pending()?;
        let is_missed = self.map().is_none() || job.elapsed() > GRACE;
        is_missed.then(|| job.meter().fraction().unwrap_or_default())
    }

    /// Collects a finished map, and starts on the one for `params`. With `None` it keeps no map.
    pub fn update(&mut self, ctx: &Context, document: &Document, params: Option<HitMapParams>) {
        let Some(params) = params else { return *self = Self::default() };
        let (cache, key) = (&mut self.0, (document.revision(), params));
        cache.poll();
        if cache.pending().is_some_and(|(its_key, job)| *its_key != key && job.elapsed() >= GRACE) {
            cache.cancel_pending();
        }
        // Forget the map of another pitfall at once, since it would be wrong and not merely late.
        if cache.key().is_some_and(|(_, old)| old.pitfall != params.pitfall) {
            cache.forget_value();
        }
        if cache.pending().is_none() && cache.key() != Some(&key) {
            let scene = document.scene().clone();
            cache.compute_in_background(ctx, key, async move || params.sample(&scene).await.ok());
        }
        if cache.pending().is_some() {
            ctx.request_repaint_after(GRACE / 3);
        }
    }
}

//! Keeps the backdrop up to date. A crowded one gets its fills later, from the background.

use egui::Context;

use crate::editor::Editor;
use crate::figure::{Backdrop, FillPolicy, Viewport};
use crate::gui::cache::KeyedCache;

/// How long a crowded view must be still before its fills are worked out.
const STILL_SECONDS: f64 = 0.1;

/// The inputs that a backdrop depends on, by which it is cached.
#[derive(Clone, Copy, PartialEq)]
struct BackdropKey {
    revision: u64,
    viewport: Viewport,
    column_px: f64,
    has_fills: bool,
}

/// The backdrop for the present scene and view.
#[derive(Default)]
pub(super) struct BackdropCache {
    cache: KeyedCache<BackdropKey, Backdrop>,
    /// When the key last changed, in egui's seconds.
    changed_at: f64,
}

impl BackdropCache {
    /// The backdrop as of the last [`Self::update`], which must have been called.
    pub fn backdrop(&self) -> &Backdrop {
        self.cache.value().expect("a plot is prepared before its picture is made")
    }

    /// Works out the quick part of the backdrop at once, and any slow fills once the view is still.
    pub fn update(&mut self, ctx: &Context, editor: &Editor, viewport: Viewport, has_fills: bool) {
        let column_px = f64::from(ctx.pixels_per_point().recip());
        let revision = editor.document().revision();
        let key = BackdropKey { revision, viewport, column_px, has_fills };
        let now = ctx.input(|input| input.time);
        self.cache.compute_now(key, || {
            self.changed_at = now;
            let fills = if has_fills { FillPolicy::IfQuick } else { FillPolicy::No };
            Backdrop::new(editor.scene(), &viewport, column_px, fills)
        });
        self.cache.poll();

        let needs_job = self.backdrop().is_unfinished && self.cache.pending().is_none();
        // Start no job during a drag, since its copy of the scene would make each frame copy vertices.
        if !needs_job || editor.is_dragging() {
            return;
        }
        if now - self.changed_at < STILL_SECONDS {
            ctx.request_repaint_after_secs(STILL_SECONDS as f32);
        } else {
            let scene = editor.scene().clone();
            let fill = async move || {
                Some(Backdrop::with_pauses(&scene, &viewport, column_px, FillPolicy::Yes).await)
            };
            self.cache.compute_in_background(ctx, key, fill);
        }
    }
}

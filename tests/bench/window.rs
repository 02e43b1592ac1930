//! The CPU time of the real app's frames, tessellation included, at the 95th percentile.

use std::time::{Duration, Instant};

use eframe::App as _;
use eframe::egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use hitlab::Scene;
use hitlab::gui::App;

use crate::workloads;

const FRAMES: usize = 100;

struct Window {
    ctx: Context,
    app: App,
    time: f64,
}

impl Window {
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        self.time += 1.0 / 60.0;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1360.0, 820.0)));
        let input = RawInput { screen_rect, events, time: Some(self.time), ..RawInput::default() };
        let started = Instant::now();
        let mut output =
            self.ctx.run_ui(input, |ui| self.app.ui(ui, &mut eframe::Frame::_new_kittest()));
        std::hint::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), 1.0));
        output.textures_delta.clear();
        started.elapsed()
    }

    /// Fits the scene, and lets the fills catch up.
    fn rest(&mut self) {
        let key = |pressed| Event::Key {
            key: Key::F,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![key(true), key(false)]);
        (0..30).for_each(|_| _ = self.frame(Vec::new()));
    }

    fn gesture(
        &mut self,
        from: Pos2,
        button: Option<PointerButton>,
        event: impl Fn(usize) -> Event,
    ) -> Duration {
        self.rest();
        let press = |pressed| {
            button.map(|button| Event::PointerButton {
                pos: from,
                button,
                pressed,
                modifiers: Modifiers::NONE,
            })
        };
        self.frame([Event::PointerMoved(from)].into_iter().chain(press(true)).collect());
        let mut times: Vec<_> = (0..FRAMES).map(|step| self.frame(vec![event(step)])).collect();
        self.frame(press(false).into_iter().collect());
        times.sort();
        times[FRAMES * 95 / 100]
    }
}

/// Hovering, panning, zooming, and dragging a vertex.
pub fn frame_times(scene: &Scene) -> [Duration; 4] {
    let ctx = Context::default();
    let app = App::new(&ctx, Some((scene.clone(), "bench.ron".into()).into()));
    let mut window = Window { ctx, app, time: 0.0 };
    window.rest();

    let points = workloads::uniform(scene, FRAMES);
    let places: Vec<_> = points.into_iter().map(|p| window.app.position_of(p)).collect();
    let vertex = window.app.position_of(scene.shapes()[scene.shapes().len() - 1].vertices()[0]);
    let away =
        |step: usize| Event::PointerMoved(vertex + vec2(-6.0 - step as f32, 0.5 * step as f32));
    [
        window.gesture(vertex, None, |step| Event::PointerMoved(places[step])),
        window.gesture(vertex, Some(PointerButton::Secondary), away),
        window.gesture(vertex, None, |_| Event::Zoom(1.05)),
        window.gesture(vertex, Some(PointerButton::Primary), away),
    ]
}

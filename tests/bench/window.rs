//! The CPU time of the real app's frames, tessellation included, at the 95th percentile.

use std::time::{Duration, Instant};

use eframe::App as _;
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use hitlab::Scene;
use hitlab::gui::App;

use crate::workloads;

pub const COLUMNS: &[&str] =
    &["Hover, ms", "Pan, ms", "Zoom, ms", "Drag a vertex, ms", "Slowest frame, ms"];

const FRAMES: usize = 100;

struct Window {
    ctx: Context,
    app: App,
    time: f64,
    slowest: Duration,
}

impl Window {
    fn new(scene: &Scene, set_up: impl FnOnce(App) -> App) -> Self {
        let ctx = Context::default();
        let app = set_up(App::new(&ctx, Some((scene.clone(), "bench.ron".into()).into())));
        Self { ctx, app, time: 0.0, slowest: Duration::ZERO }
    }

    /// Where the first vertex of the topmost shape is in the window.
    fn top_vertex(&self) -> Pos2 {
        self.app.position_of(self.app.scene().shapes().last().unwrap().vertices()[0])
    }

    fn frame(&mut self, events: Vec<Event>) -> Duration {
        self.time += 1.0 / 60.0;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1360.0, 820.0)));
        let input = RawInput { screen_rect, events, time: Some(self.time), ..RawInput::default() };
        let started = Instant::now();
        let mut output =
            self.ctx.run_ui(input, |ui| self.app.ui(ui, &mut eframe::Frame::_new_kittest()));
        std::hint::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), 1.0));
        output.textures_delta.clear();
        self.slowest = self.slowest.max(started.elapsed());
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
        for _ in 0..40 {
            std::thread::sleep(Duration::from_millis(50));
            self.frame(Vec::new());
        }
    }

    fn gesture(
        &mut self,
        from: Pos2,
        button: Option<PointerButton>,
        event: impl Fn(usize) -> Event,
    ) -> Duration {
        self.rest();
        let modifiers = Modifiers::NONE;
        let press = |pos, pressed| {
            button.map(|button| Event::PointerButton { pos, button, pressed, modifiers })
        };
        self.frame([Event::PointerMoved(from)].into_iter().chain(press(from, true)).collect());
        let mut times: Vec<_> = (0..FRAMES).map(|step| self.frame(vec![event(step)])).collect();
        self.frame(press(self.ctx.pointer_latest_pos().unwrap(), false).into_iter().collect());
        times.sort();
        times[FRAMES * 95 / 100]
    }
}

pub fn rows(scene: &Scene) -> Vec<Vec<String>> {
    let row = || frame_times(scene).map(|time| format!("{:.1}", time.as_secs_f64() * 1e3)).into();
    (workloads::edges(scene).count() > 200_000).then(row).into_iter().collect()
}

fn frame_times(scene: &Scene) -> [Duration; 5] {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::new(scene, |app| app.with_home(home.path().to_owned()));
    window.rest();
    // The first frames load the fonts.
    window.slowest = Duration::ZERO;

    let points = workloads::uniform(scene, FRAMES);
    let places: Vec<_> = points.into_iter().map(|p| window.app.position_of(p)).collect();
    let vertex = window.top_vertex();
    let away =
        |step: usize| Event::PointerMoved(vertex + vec2(-6.0 - step as f32, 0.5 * step as f32));
    let [hover, pan, zoom, drag] = [
        window.gesture(vertex, None, |step| Event::PointerMoved(places[step])),
        window.gesture(vertex, Some(PointerButton::Secondary), away),
        window.gesture(vertex, None, |_| Event::Zoom(1.05)),
        window.gesture(vertex, Some(PointerButton::Primary), away),
    ];
    window.rest();
    assert!(window.app.scene() != scene, "the drag should have moved a vertex");
    [hover, pan, zoom, drag, window.slowest]
}

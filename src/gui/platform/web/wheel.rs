//! Telling a mouse's wheel from a trackpad, which most browsers report alike.

use egui::{Event, MouseWheelUnit, RawInput, Vec2, vec2};

/// How many pixels a browser reports for one notch of a wheel, and scrolls a page by.
pub(super) const NOTCH_PX: f32 = 100.0;
/// The least that a wheel's first event moves. A trackpad starts more gently.
const MIN_NOTCH_PX: f32 = 40.0;
/// On macOS a wheel starts gently too, but always moves by a multiple of this.
const MAC_NOTCH_PX: f32 = 4.0 + 1.0 / 4096.0;
/// The pause after which the next event may come from another device.
const PAUSE_SECONDS: f64 = 0.3;

/// The device of the present run of scrolling. It is decided once, so that one swipe does one thing.
#[derive(Default)]
pub(super) struct Wheel {
    is_trackpad: bool,
    /// When the last event came, in egui's seconds.
    last_time: Option<f64>,
}

impl Wheel {
    /// Gives a wheel's events in lines and leaves a trackpad's in points, as a desktop does.
    pub fn classify(&mut self, input: &mut RawInput) {
        let now = input.time.unwrap_or_default();
        for event in &mut input.events {
            let Event::MouseWheel { unit, delta, .. } = event else { continue };
            match unit {
                // Count at most one notch, since Firefox reports each as however many lines it would scroll.
                MouseWheelUnit::Line => delta.y = delta.y.clamp(-1.0, 1.0),
                MouseWheelUnit::Point => {
                    let last_time = self.last_time.replace(now);
                    if last_time.is_none_or(|time| now - time > PAUSE_SECONDS) {
                        self.is_trackpad = !starts_like_a_wheel(*delta);
                    }
                    if !self.is_trackpad {
                        *unit = MouseWheelUnit::Line;
                        *delta = vec2(0.0, delta.y / NOTCH_PX);
                    }
                }
                MouseWheelUnit::Page => {}
            }
        }
    }
}

/// Whether a run of scrolling that starts with this `delta` comes from a wheel.
fn starts_like_a_wheel(delta: Vec2) -> bool {
    let is_mac_notch = delta.y != 0.0 && delta.y % MAC_NOTCH_PX == 0.0;
    delta.x == 0.0 && (delta.y.abs() >= MIN_NOTCH_PX || is_mac_notch)
}

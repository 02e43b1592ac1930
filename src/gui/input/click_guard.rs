//! Keeping the second click of a double-click from whatever has taken the first one's place.

use egui::{Context, Event, Id, Plugin, Pos2, RawInput, TouchPhase, Ui};

/// The longest time between the clicks of a double-click, which is Windows's default.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
/// How far apart the two may land. A finger wanders more than a mouse.
const DOUBLE_CLICK_PX: f32 = 16.0;

/// A plugin that drops a press where a widget has just been clicked and has gone.
#[derive(Default)]
pub(in crate::gui) struct ClickGuard(Option<WidgetClick>);

/// The last click on a widget.
struct WidgetClick {
    widget: Id,
    at: Pos2,
    /// When it was, in egui's seconds.
    time: f64,
    /// Whether the widget is no longer there.
    is_gone: bool,
}

impl Plugin for ClickGuard {
    fn debug_name(&self) -> &'static str {
        "hitlab's click guard"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let (time, pointer) = ui.input(|input| (input.time, input.pointer.interact_pos()));
        if let Some(widget) = ui.ctx().interaction_snapshot(|snapshot| snapshot.clicked)
            && let Some(at) = pointer
        {
            self.0 = Some(WidgetClick { widget, at, time, is_gone: false });
        } else if let Some(click) = &mut self.0 {
            let place = ui.ctx().viewport(|viewport| {
                viewport.this_pass.widgets.get(click.widget).map(|widget| widget.rect)
            });
            click.is_gone =
                !place.is_some_and(|rect| rect.expand(DOUBLE_CLICK_PX).contains(click.at));
        }
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_else(|| ctx.input(|input| input.time));
        self.0.take_if(|click| now - click.time > DOUBLE_CLICK_SECONDS);
        let Some(WidgetClick { at, is_gone: true, .. }) = self.0 else { return };
        // Drop only the presses near the old click, since a release with no press does nothing.
        input.events.retain(|event| match event {
            Event::PointerButton { pos, pressed: true, .. }
            | Event::Touch { pos, phase: TouchPhase::Start, .. } => {
                pos.distance(at) > DOUBLE_CLICK_PX
            }
            _ => true,
        });
    }
}

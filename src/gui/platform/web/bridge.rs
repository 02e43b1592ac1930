//! What eframe leaves undone in a page: the wheel, the keys, the title, the clipboard, and screen readers.

use egui::{Context, Event, FullOutput, OutputCommand, RawInput, ViewportCommand};

use super::wheel::{self, Wheel};
use super::{host, keys, mirror};

/// A plugin that stands between egui and the page.
#[derive(Default)]
pub(super) struct Bridge {
    wheel: Wheel,
}

impl egui::Plugin for Bridge {
    fn debug_name(&self) -> &'static str {
        "hitlab's page"
    }

    fn setup(&mut self, ctx: &Context) {
        ctx.options_mut(|options| options.input_options.line_scroll_speed = wheel::NOTCH_PX);
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.wheel.classify(input);
        keys::make_like_a_desktops(&mut input.events, ctx);
        input.events.extend(host::take_pasted().map(Event::Paste));
        input.events.extend(mirror::take_events());
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            match command {
                ViewportCommand::Title(title) => host::set_title(title),
                ViewportCommand::Fullscreen(is_on) => host::set_fullscreen(*is_on),
                ViewportCommand::RequestPaste => host::request_paste(),
                _ => {}
            }
        }
        // Copy through the page's script, since eframe fails in silence where the page may not use the clipboard.
        output.platform_output.commands.retain(|command| {
            let OutputCommand::CopyText(text) = command else { return true };
            host::copy_text(text);
            false
        });
        if let Some(update) = &output.platform_output.accesskit_update {
            mirror::show(update, ctx.zoom_factor());
        }
    }
}

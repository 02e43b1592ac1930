//! What eframe leaves undone in a page: the wheel, the keys, the title, the clipboard, and text for screen readers.

use std::collections::HashMap;

use egui::accesskit::{Node, NodeId, Role, TreeUpdate};
use egui::{Context, Event, FullOutput, OutputCommand, RawInput, ViewportCommand};
use serde_json::{Value, json};

use super::wheel::{self, Wheel};
use super::{host, keys};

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
            host::mirror(&Value::from(widgets(update, ctx.zoom_factor())).to_string());
        }
    }
}

/// Each widget that has a name or a text, in reading order, with its box in CSS pixels.
fn widgets(update: &TreeUpdate, zoom: f32) -> Vec<Value> {
    let nodes: HashMap<NodeId, &Node> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let (mut widgets, mut to_visit) =
        (Vec::new(), Vec::from_iter(update.tree.as_ref().map(|tree| tree.root)));
    while let Some(id) = to_visit.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        to_visit.extend(node.children().iter().rev());
        let is_text = node.role() == Role::Label;
        let name = if is_text { node.value() } else { node.label() };
        if let Some((name, at)) = name.zip(node.bounds())
            && node.role() != Role::TextRun
        {
            let frame =
                [at.x0, at.y0, at.width(), at.height()].map(|length| length * f64::from(zoom));
            widgets.push(json!({ "name": name, "isText": is_text, "isLive": node.live().is_some(), "box": frame }));
        }
    }
    widgets
}

//! What eframe leaves undone in a page: the wheel, the title, the clipboard, and text for screen readers.

use std::collections::HashMap;

use egui::accesskit::{Node, NodeId, Role, TreeUpdate};
use egui::{Context, Event, FullOutput, MouseWheelUnit, OutputCommand, RawInput, ViewportCommand};
use serde_json::{Value, json};

use super::host;

/// How many pixels a browser reports for one notch of a wheel.
const NOTCH_PX: f32 = 100.0;

/// A plugin that stands between egui and the page.
pub(super) struct Bridge;

impl egui::Plugin for Bridge {
    fn debug_name(&self) -> &'static str {
        "hitlab's page"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for event in &mut input.events {
            let Event::MouseWheel { unit, delta, .. } = event else { continue };
            match unit {
                // Firefox reports each notch as however many lines it would scroll.
                MouseWheelUnit::Line => delta.y = delta.y.clamp(-1.0, 1.0),
                // Others report a wheel as they do a trackpad. Only a trackpad also moves sideways.
                MouseWheelUnit::Point if delta.x == 0.0 => {
                    (*unit, delta.y) = (MouseWheelUnit::Line, delta.y / NOTCH_PX);
                }
                MouseWheelUnit::Point | MouseWheelUnit::Page => {}
            }
        }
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
        // eframe's own copying fails in silence where the page is not trusted with the clipboard.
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
        if let Some((name, at)) = name.zip(node.bounds()).filter(|_| node.role() != Role::TextRun) {
            let frame = [at.x0, at.y0, at.width(), at.height()].map(|it| it * f64::from(zoom));
            widgets.push(json!({ "name": name, "isText": is_text, "isLive": node.live().is_some(), "box": frame }));
        }
    }
    widgets
}

//! egui's accessibility tree as elements of the page, since eframe drops it. Working an element works its widget.

use std::collections::HashMap;

use egui::accesskit::{
    Action, ActionData, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use egui::{Event, Key, Modifiers};
use serde::Deserialize;
use serde_json::{Value, json};

use super::host;
use crate::phrases::phrase;

/// Something that has been done to an element.
#[derive(Deserialize)]
struct ElementAction {
    /// The id of its widget, as text, since it has too many digits for JavaScript.
    id: String,
    kind: String,
    /// What a field now holds, or the name of a key.
    value: String,
}

/// Gives the page each widget that has a name or a text, in reading order, with its box in CSS pixels.
pub(super) fn show(update: &TreeUpdate, zoom: f32) {
    let nodes: HashMap<NodeId, &Node> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut to_visit = Vec::from_iter(update.tree.as_ref().map(|tree| (tree.root, false)));
    let mut widgets = Vec::new();
    while let Some((id, is_in_dialog)) = to_visit.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        let is_in_dialog = is_in_dialog || node.role() == Role::Dialog;
        to_visit.extend(node.children().iter().rev().map(|&child| (child, is_in_dialog)));
        let name = if node.role() == Role::Label { node.value() } else { node.label() };
        let (Some(kind), Some(name), Some(at)) = (kind_of(node), name, node.bounds()) else {
            continue;
        };
        widgets.push(json!({
            "id": id.0.to_string(),
            "kind": kind,
            "name": name,
            "value": node.numeric_value().map(|number| number.to_string()).as_deref().or(node.value()),
            "isOn": node.toggled().map(|toggled| toggled == Toggled::True),
            "isDisabled": node.is_disabled(),
            "isFocused": id == update.focus,
            "isLive": node.live().is_some(),
            "isUrgent": node.live() == Some(Live::Assertive),
            "isInDialog": is_in_dialog,
            "box": ([at.x0, at.y0, at.width(), at.height()].map(|length| length * f64::from(zoom))),
        }));
    }
    host::mirror(&Value::from(widgets).to_string(), &phrase!("course.language"));
}

/// Which kind of element stands for `node`, if any does.
fn kind_of(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::TextRun | Role::Dialog => return None,
        Role::Heading => "heading",
        Role::Image => "image",
        Role::TextInput => "field",
        Role::MultilineTextInput => "area",
        Role::CheckBox => "checkbox",
        Role::RadioButton => "radio",
        Role::Slider | Role::SpinButton => "number",
        Role::Label => "text",
        _ if node.supports_action(Action::Click) || node.role() == Role::Button => "button",
        _ => "text",
    })
}

/// The events for the next thing that has been done to an element. There is one a frame, so that each sees the last one's result.
pub(super) fn take_events() -> Vec<Event> {
    let action = host::take_mirror_action().and_then(|json| serde_json::from_str(&json).ok());
    let Some(ElementAction { id, kind, value }) = action else { return Vec::new() };
    let target_node = NodeId(id.parse().unwrap_or_default());
    let request = |action, data| {
        vec![Event::AccessKitActionRequest(ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node,
            data,
        })]
    };
    let key_event = |key, pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    match kind.as_str() {
        "click" => request(Action::Click, None),
        "focus" => request(Action::Focus, None),
        "text" => request(Action::SetValue, Some(ActionData::Value(value.into()))),
        "number" => request(Action::SetValue, value.parse().ok().map(ActionData::NumericValue)),
        _ => Key::from_name(&value)
            .map_or(Vec::new(), |key| vec![key_event(key, true), key_event(key, false)]),
    }
}

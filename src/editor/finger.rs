//! What a finger takes hold of with the Select tool.
//!
//! A finger has no hover, so it has to move P as well as the shapes. It moves a vertex, a handle or
//! what is selected if it starts on one, and otherwise P.

use super::snap::vertex_near;
use super::tools::Tool;
use super::{Document, Editor, Item, Pointer, Selection};
use crate::graph::Part;
use crate::pick::{pick, pick_where};

impl Editor {
    /// Selects what a tap lands on: a vertex, or else the whole shape that a click there hits.
    pub fn select_by_tap(&mut self, finger: Pointer) {
        let (document, scene) = (self.document(), self.scene());
        let hit = pick(scene, finger.at, document.tolerance_radius(finger.units_per_px));
        let shape = hit.map(|hit| Item::whole(scene.ids()[hit.shape()]));
        self.select(Selection::from_iter(lone_vertex_under(document, finger).or(shape)));
    }

    /// Takes hold of what a drag from `finger` is to move, unless that is P.
    pub fn press_with_finger(&mut self, finger: Pointer) {
        let document = self.document();
        let vertex = lone_vertex_under(document, finger);
        let is_selected = |item: Item| document.selection().contains(item);
        // Give a handle only a mouse's reach when a vertex is under the finger too, since handles lie near corners.
        let handle_press = Pointer { is_finger: vertex.is_none(), ..finger };

        if vertex.is_some_and(is_selected) {
            self.tool = Tool::holding(vertex, finger);
        } else if self.is_on_handle(handle_press) {
            self.tool = Tool::holding(None, handle_press);
        } else if self.is_on_p(finger) {
            // Take hold of nothing, so that the drag moves P and not the shape that the last tap selected beneath it.
        } else if vertex.is_some() {
            self.select(Selection::from_iter(vertex));
            self.tool = Tool::holding(vertex, finger);
        } else {
            let is_wanted = |id| is_selected(Item::whole(id));
            if let Some(hit) = pick_where(self.scene(), finger.at, finger.grab_radius(), is_wanted)
            {
                self.tool = Tool::holding(Some(Item::whole(hit.id())), finger);
            }
        }
    }
}

/// The vertex under `finger`, unless its shape has another there. On a curve, a finger means the shape.
fn lone_vertex_under(document: &Document, finger: Pointer) -> Option<Item> {
    let id = vertex_near(document.scene(), finger, |_| true)?;
    let other =
        vertex_near(document.scene(), finger, |other| other.shape == id.shape && other != id);
    other.is_none().then(|| Item::part(id.shape, Part::Vertex(id.vertex)))
}

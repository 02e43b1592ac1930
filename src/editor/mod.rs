//! Drawing, selecting and undoing, with no window in sight.
//!
//! The window turns its events into calls on an [`Editor`], and paints what it finds there. Pointer
//! gestures go to the state machine of the tool in hand, and everything else is a [`Command`].

mod command;
mod document;
mod edits;
mod exchange;
mod finger;
mod gesture;
mod history;
mod lock;
mod pointer;
mod query_point;
mod scene_tests;
mod selection;
mod snap;
#[cfg(test)]
mod tests;
mod tools;
mod transform;

pub(crate) use command::{Command, SettingChange};
pub(crate) use document::Document;
pub(crate) use exchange::copy_selection;
pub(crate) use history::StepId;
pub(crate) use pointer::Pointer;
pub(crate) use query_point::QueryPoint;
pub(crate) use scene_tests::{ProbeChange, SelectionTestChange};
pub(crate) use selection::{Item, Selection};
pub(crate) use snap::{Nudge, SnapSettings};
pub(crate) use tools::{Handles, PenPreview, SketchKind, ToolKind, ToolSettings, item_under};
pub(crate) use transform::Transform;

use crate::geometry::{Point, Vector};
use crate::scene::{Scene, SelectRule};
use gesture::GestureKind;
use tools::Tool;

/// A sentence for the user about what they just did. The editor returns it, and the window shows it.
pub(crate) type Notice = String;

/// A document, and the tool that is being used on it.
pub(crate) struct Editor {
    workspace: Workspace,
    tool: Tool,
    /// What the last tool had to say as it was put down, until the window takes it.
    parting_notice: Option<Notice>,
}

/// The state that the tools change: the document, P and the tools' own settings.
struct Workspace {
    document: Document,
    query: QueryPoint,
    snapping: SnapSettings,
    tool_settings: ToolSettings,
}

impl Editor {
    /// An editor on `scene`, with P where its view says. An empty scene starts with the pen in hand.
    pub fn new(scene: Scene, snapping: SnapSettings) -> Self {
        let tool = if scene.shapes().is_empty() { ToolKind::Pen } else { ToolKind::Select };
        let query = QueryPoint::from_view(&scene.settings().view);
        let workspace = Workspace {
            document: Document::new(scene),
            query,
            snapping,
            tool_settings: ToolSettings::default(),
        };
        Self { workspace, tool: Tool::new(tool), parting_notice: None }
    }

    pub fn document(&self) -> &Document {
        &self.workspace.document
    }

    pub fn scene(&self) -> &Scene {
        self.document().scene()
    }

    pub fn query(&self) -> &QueryPoint {
        &self.workspace.query
    }

    pub fn snapping(&self) -> SnapSettings {
        self.workspace.snapping
    }

    pub fn toggle_snapping_to_grid(&mut self) {
        self.workspace.snapping.to_grid ^= true;
    }

    pub fn toggle_snapping_to_vertices(&mut self) {
        self.workspace.snapping.to_vertices ^= true;
    }

    pub fn tool_settings(&self) -> ToolSettings {
        self.workspace.tool_settings
    }

    pub fn set_tool_settings(&mut self, settings: ToolSettings) {
        self.workspace.tool_settings = settings;
    }

    /// The tool in hand.
    pub fn tool(&self) -> ToolKind {
        self.tool.kind()
    }

    /// Takes up another tool, and ends whatever the last one was doing.
    pub fn set_tool(&mut self, tool: ToolKind) {
        self.end_gesture();
        if let Some(notice) = self.tool.pen().and_then(|pen| pen.end_path()) {
            self.parting_notice = Some(notice);
        }
        self.tool = Tool::new(tool);
    }

    /// Takes the notice of anything that a tool left unfinished as it was put down.
    pub fn take_parting_notice(&mut self) -> Option<Notice> {
        self.parting_notice.take()
    }

    /// Whether the button is down, and a move of the pointer would drag something.
    pub fn is_dragging(&self) -> bool {
        self.query().is_dragged() || self.tool.is_dragging()
    }

    /// Whether a press at `pointer` would take hold of P. A region's working hides P.
    pub fn is_on_p(&self, pointer: Pointer) -> bool {
        self.query().would_be_grabbed_by(pointer) && self.region().is_none()
    }

    /// Whether the tool in hand has a finished region, which could be kept as a test.
    pub fn has_region_to_keep(&self) -> bool {
        matches!(&self.tool, Tool::Region(tool) if tool.has_finished_region())
    }

    /// Keeps the tool's finished region as a selection test, if it has one.
    pub fn keep_region(&mut self) -> Option<Notice> {
        let Tool::Region(tool) = &mut self.tool else { return None };
        tool.keep_as_test(&mut self.workspace)
    }

    /// Switches the box and the lasso between touching and within. One that is on show selects again.
    pub fn toggle_rule(&mut self) {
        let rule = &mut self.workspace.tool_settings.rule;
        *rule = match rule {
            SelectRule::Touching => SelectRule::Within,
            SelectRule::Within => SelectRule::Touching,
        };
        if let Tool::Region(tool) = &self.tool {
            tool.select_again(&mut self.workspace);
        }
    }

    /// What the keys and the next click will do, for the status bar.
    pub fn hint(&self, pointer: Option<Pointer>) -> String {
        let is_over_p = pointer.is_some_and(|pointer| self.is_on_p(pointer));
        if self.query().is_dragged() {
            tools::POINT_DRAG_HINT.to_owned()
        } else if is_over_p && !self.tool.is_dragging() && self.tool() != ToolKind::Probe {
            "Drag: move P · Shift+drag: snap it · H: let go".to_owned()
        } else {
            self.tool.hint(&self.workspace, pointer)
        }
    }

    /// Handles the button going down. A held P can be grabbed with any tool.
    pub fn press(&mut self, pointer: Pointer) -> Option<Notice> {
        self.end_gesture();
        let grabs_probe =
            self.tool() == ToolKind::Probe && tools::probe_under(self.scene(), pointer).is_some();
        if self.is_on_p(pointer) && !grabs_probe {
            self.workspace.query.start_drag(pointer);
            return None;
        }
        self.tool.press(&mut self.workspace, pointer)
    }

    /// Handles a press that must change no file. It tries a vertex elsewhere, or else brings P there.
    pub fn press_without_editing(&mut self, pointer: Pointer) {
        let Workspace { document, query, .. } = &mut self.workspace;
        if !query.would_be_grabbed_by(pointer) {
            if let Some(index) = tools::probe_under(document.scene(), pointer) {
                query.hold_on_probe(&document.scene().probes()[index]);
            } else if let Some(tool) = Tool::trying_vertex(document.scene(), pointer) {
                self.tool = tool;
                return;
            } else {
                query.hold(pointer.at);
            }
        }
        query.start_drag(pointer);
    }

    /// Puts back the vertices that have been tried elsewhere.
    pub fn end_trial(&mut self) {
        self.workspace.document.end_trial();
    }

    /// Handles a right click, which selects what is under the pointer unless that is selected already.
    pub fn right_click(&mut self, pointer: Pointer) {
        let selection = self.document().selection();
        match item_under(self.document(), pointer) {
            Some(item)
                if selection.contains(item) || selection.contains(Item::whole(item.shape)) => {}
            item => self.select(Selection::of_shapes(item.map(|item| item.shape))),
        }
    }

    /// Handles a move of the pointer while the button is down.
    pub fn drag_to(&mut self, pointer: Pointer) -> Option<Notice> {
        let Workspace { document, query, snapping, .. } = &mut self.workspace;
        if query.is_dragged() {
            query.drag_to(pointer, snapping.snap_on_shift(document.scene(), pointer));
            return None;
        }
        self.tool.drag_to(&mut self.workspace, pointer)
    }

    /// Handles the button coming up.
    pub fn release(&mut self) -> Option<Notice> {
        match self.workspace.query.end_drag() {
            Some(click) if self.tool() == ToolKind::Probe => {
                self.confirm(Some(click.at), click.units_per_px)
            }
            _ => self.tool.release(&mut self.workspace),
        }
    }

    /// Handles a double-click, which with the Select tool takes a whole shape.
    pub fn double_click(&mut self, pointer: Pointer) {
        let is_plain = !pointer.shift && !pointer.command;
        if self.tool() == ToolKind::Select && is_plain && !self.is_on_p(pointer) {
            let item = item_under(self.document(), pointer);
            self.select(Selection::of_shapes(item.map(|item| item.shape)));
        }
    }

    /// Handles Enter: it drops a probe at `p` with the Probe tool, and ends the path of a pen.
    pub fn confirm(&mut self, p: Option<Point>, units_per_px: f64) -> Option<Notice> {
        if self.tool() == ToolKind::Probe {
            self.end_gesture();
            return tools::drop_probe(&mut self.workspace, p?, units_per_px);
        }
        self.tool.pen()?.end_path()
    }

    /// Handles Esc, which backs out of the innermost thing that is going on.
    pub fn escape(&mut self) -> Option<Notice> {
        if self.is_dragging() {
            self.cancel_drag();
        } else if self.tool.pen_path().is_some() {
            return self.tool.pen()?.abandon_path(&mut self.workspace.document);
        } else if self.tool() != ToolKind::Select {
            self.set_tool(ToolKind::Select);
        } else {
            self.select(Selection::default());
        }
        None
    }

    /// Ends any drag, and takes back what it did.
    pub fn cancel_drag(&mut self) {
        self.workspace.query.cancel_drag();
        self.tool.cancel_drag(&mut self.workspace);
    }

    /// Handles Delete: it takes back a pen's last click, or deletes what is selected.
    pub fn delete(&mut self) -> Option<Notice> {
        let last_step = self.document().history().undo_kind();
        match self.tool.pen_path() {
            Some(path) if path.is_one_vertex() => {
                self.tool.pen()?.abandon_path(&mut self.workspace.document)
            }
            Some(_) if last_step.is_some_and(GestureKind::is_pen_click) => {
                self.undo();
                None
            }
            Some(_) => {
                Some("The last change was not a click of the pen. Undo takes it back.".to_owned())
            }
            None => match self.document().selection().test() {
                Some(test) => self.run(Command::DeleteTest(test)),
                None => self.run(Command::DeleteSelection),
            },
        }
    }

    /// Handles an arrow key: it moves a held P, or else the selection, one step along `direction`.
    pub fn nudge(&mut self, direction: Vector, nudge: Nudge, units_per_px: f64) -> Option<Notice> {
        match self.query().held() {
            Some(p) if self.region().is_none() => {
                self.workspace.query.hold(nudge.apply(p, direction, units_per_px));
                None
            }
            _ => self.run(Command::Nudge { direction, nudge, units_per_px }),
        }
    }

    /// Replaces the selection, and ends any drag or path. Selecting a probe holds P on it.
    pub fn select(&mut self, selection: Selection) {
        self.set_tool(self.tool());
        self.workspace.select(selection);
    }

    /// Ends the present drag or typing, and keeps what it did as one undo step.
    pub fn end_gesture(&mut self) {
        self.workspace.query.end_drag();
        self.tool.end_drag();
        self.workspace.document.end_gesture();
    }

    /// Takes back the last step, and brings back the selection and the pen's path from before it.
    pub fn undo(&mut self) {
        self.end_gesture();
        if self.document().is_trying() {
            return self.end_trial();
        }
        self.tool.forget_region();
        let path = self.workspace.document.undo(self.tool.pen_path());
        self.tool.resume_path(path);
    }

    /// Makes again the last step that was undone.
    pub fn redo(&mut self) {
        self.end_gesture();
        self.end_trial();
        self.tool.forget_region();
        let path = self.workspace.document.redo(self.tool.pen_path());
        self.tool.resume_path(path);
    }
}

impl Workspace {
    /// Replaces the selection. Selecting a probe holds P on it.
    fn select(&mut self, selection: Selection) {
        if let Some(index) = selection.probe() {
            self.query.hold_on_probe(&self.document.scene().probes()[index]);
        }
        self.document.set_selection(selection);
    }
}

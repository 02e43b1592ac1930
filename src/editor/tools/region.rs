//! The Box, Lasso and Eraser tools. Each drags out a region, and acts on the shapes that it takes.

use super::settings::width_in_units;
use super::trail::Trail;
use crate::editor::gesture::GestureKind;
use crate::editor::scene_tests::change_selection_tests;
use crate::editor::{Document, Item, Notice, Pointer, Selection, StepId, Workspace, edits};
use crate::scene::{Region, RegionKind, SelectRule, SelectionTest, TestId};
use crate::select::{names_at, select};

/// A tool that drags out a region. The scene and the selection change when the button comes up.
pub(in crate::editor) struct RegionTool {
    pub kind: RegionKind,
    trail: Option<Trail>,
    /// The region that is being dragged out, or else the last one that was.
    region: Option<Region>,
    /// What stays selected besides the shapes that the region takes, if Shift was down.
    kept: Selection,
    /// The undo step in which the last sweep erased something.
    erased: Option<StepId>,
}

impl RegionTool {
    pub(super) fn new(kind: RegionKind) -> Self {
        Self { kind, trail: None, region: None, kept: Selection::default(), erased: None }
    }

    pub(super) fn is_dragging(&self) -> bool {
        self.trail.is_some()
    }

    /// Whether there is a finished region, which could be kept as a test.
    pub fn has_finished_region(&self) -> bool {
        self.region.is_some() && !self.is_dragging()
    }

    /// The region to show, with its rule. A finished sweep has nothing left to explain.
    pub fn shown_region(&self, workspace: &Workspace) -> Option<(&Region, SelectRule)> {
        let is_shown = self.is_dragging() || self.kind != RegionKind::Sweep;
        if is_shown { Some((self.region.as_ref()?, self.rule(workspace))) } else { None }
    }

    /// The rule that it takes shapes by. An eraser takes whatever it touches.
    fn rule(&self, workspace: &Workspace) -> SelectRule {
        match self.kind {
            RegionKind::Box | RegionKind::Lasso => workspace.tool_settings.rule,
            RegionKind::Sweep => SelectRule::Touching,
        }
    }

    /// Starts a new region, in place of the last.
    pub(super) fn press(&mut self, workspace: &mut Workspace, pointer: Pointer) -> Option<Notice> {
        *self = Self { trail: Some(Trail::new(pointer)), ..Self::new(self.kind) };
        if pointer.shift && self.kind != RegionKind::Sweep {
            self.kept = workspace.document.selection().items().collect();
        }
        self.drag_to(workspace, pointer)
    }

    /// Makes the region reach to `pointer`. A mere click makes none, except with the eraser.
    pub(super) fn drag_to(&mut self, workspace: &Workspace, pointer: Pointer) -> Option<Notice> {
        let trail = self.trail.as_mut()?;
        trail.extend_to(pointer);
        let region = match self.kind {
            RegionKind::Box | RegionKind::Lasso if !trail.has_moved => return None,
            RegionKind::Box => Region::rectangle(trail.press.at, pointer.at),
            RegionKind::Lasso => Region::lasso(trail.simplified()),
            RegionKind::Sweep => {
                let width =
                    width_in_units(workspace.tool_settings.eraser_px, trail.press.units_per_px);
                Region::sweep(trail.simplified(), width)
            }
        };
        match region {
            Ok(region) => self.region = Some(region),
            Err(error) => {
                return Some(format!("The {} cannot go there: {}", self.kind.name(), error.fault));
            }
        }
        None
    }

    /// Selects the shapes that the region takes. The eraser then deletes them, as one undo step.
    pub(super) fn release(&mut self, workspace: &mut Workspace) -> Option<Notice> {
        self.trail.take()?;
        let taken = self.taken(workspace);
        if self.kind != RegionKind::Sweep {
            workspace.select(taken);
            return None;
        }
        workspace.select(Selection::default());
        let document = &mut workspace.document;
        match document
            .change(GestureKind::Erase, None, |document| edits::delete(document.scene(), &taken))
        {
            Ok(has_erased) => self.erased = has_erased.then(|| document.history().latest_step()),
            Err(why) => return Some(why),
        }
        None
    }

    /// Selects with a finished box or lasso again, for when the rule has changed.
    pub fn select_again(&self, workspace: &mut Workspace) {
        if self.has_finished_region() && self.kind != RegionKind::Sweep {
            workspace.select(self.taken(workspace));
        }
    }

    /// The shapes that the region takes, together with what is kept.
    fn taken(&self, workspace: &Workspace) -> Selection {
        let (scene, rule) = (workspace.document.scene(), self.rule(workspace));
        let positions = self.region.iter().flat_map(|region| select(scene, region, rule));
        let taken: Selection =
            Selection::of_shapes(positions.map(|position| scene.ids()[position]));
        let is_covered = |item: &Item| taken.contains(Item::whole(item.shape));
        self.kept.items().filter(|item| !is_covered(item)).chain(taken.items()).collect()
    }

    /// Keeps the finished region as a selection test that expects what it takes, and selects that.
    ///
    /// What a sweep erased comes back first, since a test of shapes that are gone would say nothing.
    pub fn keep_as_test(&mut self, workspace: &mut Workspace) -> Option<Notice> {
        if !self.has_finished_region() {
            return None;
        }
        let (region, rule) = (self.region.take()?, self.rule(workspace));
        let document = &mut workspace.document;
        if self.erased.take() == Some(document.history().latest_step()) {
            document.undo(None);
        }
        let (scene, index) = (document.scene(), document.scene().selection_tests().len());
        let expect = names_at(scene, &select(scene, &region, rule));
        let test = SelectionTest { region, rule, expect, note: String::new() };
        let edits = |document: &Document| {
            Ok(change_selection_tests(document.scene(), |all| all.push(test)))
        };
        if let Err(why) = document.change(GestureKind::AddSelectionTest, None, edits) {
            return Some(why);
        }
        workspace.select(Selection::of_test(TestId::Selection(index)));
        None
    }

    /// What the keys and the next drag will do.
    pub(super) fn hint(&self) -> String {
        let noun = self.kind.name();
        match (self.kind, self.is_dragging()) {
            (RegionKind::Sweep, true) => "Release: erase these · Esc: cancel".to_owned(),
            (RegionKind::Sweep, false) => {
                "Drag: erase each shape that it touches · V or Esc: select".to_owned()
            }
            (_, true) => "Release: select these · J: touching or within · Esc: cancel".to_owned(),
            _ if self.region.is_some() => {
                "Point at a shape: its working · J: touching or within · V: move, rotate or scale"
                    .to_owned()
            }
            _ => format!(
                "Drag: a {noun} · Shift+drag: add · J: touching or within · V or Esc: select"
            ),
        }
    }
}

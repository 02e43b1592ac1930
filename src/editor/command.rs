//! The changes that come from a menu, a key or a typed field.

use super::document::Edits;
use super::gesture::GestureKind;
use super::{
    Document, Editor, Notice, Nudge, Pointer, ProbeChange, Selection, SelectionTestChange,
    Transform, edits, exchange, scene_tests,
};
use crate::geometry::{Point, Vector};
use crate::graph::Fill;
use crate::scene::{Page, Scene, SceneSettings, ShapeId, TestId, VertexId, View};

/// A change to the document that needs no pointer. Those that name nothing act on the selection.
pub(crate) enum Command {
    Nudge {
        direction: Vector,
        nudge: Nudge,
        units_per_px: f64,
    },
    /// Rotates or scales the selection about its middle.
    Transform {
        how: Transform,
        units_per_px: f64,
    },
    PlaceVertex(VertexId, Point),
    Rename(ShapeId, String),
    SetFill(Fill),
    SetWidth(f64),
    /// Swaps v₁ and v₂ of each selected edge.
    ReverseEdges,
    /// Turns round each ring that has a selected part.
    ReverseRings,
    Raise,
    Lower,
    Duplicate {
        units_per_px: f64,
    },
    /// Adds another scene's shapes and tests. With `keeps_upright` they look as they did there.
    Import {
        scene: Box<Scene>,
        keeps_upright: bool,
        /// Where to put their middle. With `None`, they keep their coordinates.
        centre_on: Option<Pointer>,
    },
    DeleteSelection,

    ChangeProbe(usize, ProbeChange),
    ChangeSelectionTest(usize, SelectionTestChange),
    /// Makes these tests expect what the engine finds.
    AcceptTests(Vec<TestId>),
    DeleteTest(TestId),

    ChangeSetting(SettingChange),
}

/// A new value for one of a scene's settings.
#[derive(Clone)]
pub(crate) enum SettingChange {
    Title(String),
    Note(String),
    TolerancePx(f64),
    YDown(bool),
    View(Box<View>),
    /// The questions. A change that `is_typed` is one undo step with the rest of that typing.
    Page {
        page: Page,
        is_typed: bool,
    },
}

impl Editor {
    /// Carries out `command`, and moves the selection or P to what it made.
    pub fn run(&mut self, command: Command) -> Option<Notice> {
        let kind = command.kind();
        if !kind.is_continuous() {
            self.end_gesture();
        }
        if matches!(command, Command::SetFill(_) | Command::ReverseEdges | Command::ReverseRings) {
            self.tool.resume_path(None);
        }
        self.tool.forget_region();
        let (old_count, pen_path) = (self.scene().shapes().len(), self.tool.pen_path());
        let outcome =
            self.workspace.document.change(kind, pen_path, |document| command.edits(document));

        let has_changed = outcome == Ok(true);
        match command {
            Command::DeleteSelection | Command::DeleteTest(_) => self.select(Selection::default()),
            Command::Duplicate { .. } | Command::Import { .. } if has_changed => {
                self.select(Selection::of_shapes(self.scene().ids()[old_count..].iter().copied()));
            }
            Command::Raise | Command::Lower if has_changed => {
                self.select(Selection::of_shapes(self.document().selection().shapes()));
            }
            Command::ChangeProbe(index, _) => self.workspace.select(Selection::of_probe(index)),
            Command::ReverseRings if !has_changed => {
                return Some("Nothing selected is on a ring: a single closed loop".to_owned());
            }
            _ => {}
        }
        outcome.err()
    }
}

impl Command {
    /// The kind of undo step that it makes.
    fn kind(&self) -> GestureKind {
        match self {
            Self::Nudge { .. } => GestureKind::Nudge,
            Self::Transform { how, .. } => how.kind(),
            Self::PlaceVertex(..) => GestureKind::TypeCoordinates,
            Self::Rename(..) => GestureKind::Rename,
            Self::SetFill(_) => GestureKind::SetFill,
            Self::SetWidth(_) => GestureKind::SetWidth,
            Self::ReverseEdges => GestureKind::ReverseEdges,
            Self::ReverseRings => GestureKind::ReverseRings,
            Self::Raise | Self::Lower => GestureKind::Reorder,
            Self::Duplicate { .. } => GestureKind::Duplicate,
            Self::Import { .. } => GestureKind::Import,
            Self::DeleteSelection => GestureKind::Delete,
            Self::ChangeProbe(_, ProbeChange::At(_)) => GestureKind::MoveProbe,
            Self::ChangeProbe(_, ProbeChange::Radius(_)) => GestureKind::SetProbeRadius,
            Self::ChangeProbe(_, ProbeChange::Expectation(..)) => GestureKind::SetExpectation,
            Self::ChangeProbe(_, ProbeChange::Note(_)) => GestureKind::EditProbeNote,
            Self::ChangeSelectionTest(_, SelectionTestChange::ToggleExpected(_)) => {
                GestureKind::SetExpectation
            }
            Self::ChangeSelectionTest(_, SelectionTestChange::Note(_)) => {
                GestureKind::EditSelectionNote
            }
            Self::AcceptTests(_) => GestureKind::AcceptTests,
            Self::DeleteTest(TestId::Probe(_)) => GestureKind::DeleteProbe,
            Self::DeleteTest(TestId::Selection(_)) => GestureKind::DeleteSelectionTest,
            Self::ChangeSetting(SettingChange::Title(_)) => GestureKind::EditTitle,
            Self::ChangeSetting(SettingChange::Note(_)) => GestureKind::EditNote,
            Self::ChangeSetting(SettingChange::TolerancePx(_)) => GestureKind::SetTolerance,
            Self::ChangeSetting(SettingChange::YDown(_)) => GestureKind::FlipY,
            Self::ChangeSetting(SettingChange::View(_)) => GestureKind::RememberView,
            Self::ChangeSetting(SettingChange::Page { is_typed: true, .. }) => {
                GestureKind::TypeQuestion
            }
            Self::ChangeSetting(SettingChange::Page { .. }) => GestureKind::ChangeQuestions,
        }
    }

    /// The edits that carry it out. There are none if it would change nothing.
    fn edits(&self, document: &Document) -> Edits {
        let (scene, selection) = (document.scene(), document.selection());
        match self {
            &Self::Nudge { direction, nudge, units_per_px } => {
                let nudged = |at| nudge.apply(at, direction, units_per_px);
                Ok(edits::move_vertices(scene, &selection.moving_vertices(scene), nudged))
            }
            &Self::Transform { how, units_per_px } => {
                Ok(edits::transform(scene, selection, how, units_per_px))
            }
            &Self::PlaceVertex(id, to) => {
                Ok(edits::move_vertices(scene, &[(id.shape, [id.vertex].into())].into(), |_| to))
            }
            Self::Rename(id, name) => Ok(edits::rename(scene, *id, name)),
            Self::SetFill(fill) => edits::set_fill(scene, selection, *fill),
            Self::SetWidth(width) => edits::set_width(scene, selection, *width),
            Self::ReverseEdges => edits::reverse_edges(scene, selection),
            Self::ReverseRings => edits::reverse_rings(scene, selection),
            Self::Raise => Ok(edits::raise(scene, selection)),
            Self::Lower => Ok(edits::lower(scene, selection)),
            Self::Duplicate { units_per_px } => edits::duplicate(scene, selection, *units_per_px),
            Self::Import { scene: other, keeps_upright, centre_on } => {
                exchange::import(scene, other, *keeps_upright, *centre_on)
            }
            Self::DeleteSelection => edits::delete(scene, selection),
            Self::ChangeProbe(index, change) => Ok(scene_tests::change_probes(scene, |probes| {
                change.clone().apply(&mut probes[*index])
            })),
            Self::ChangeSelectionTest(index, change) => {
                Ok(scene_tests::change_selection_tests(scene, |tests| {
                    change.clone().apply(&mut tests[*index])
                }))
            }
            Self::AcceptTests(ids) => Ok(scene_tests::accept(scene, ids)),
            Self::DeleteTest(id) => Ok(scene_tests::delete(scene, *id)),
            Self::ChangeSetting(change) => {
                Ok(edits::change_settings(scene, |settings| change.clone().apply(settings)))
            }
        }
    }
}

impl SettingChange {
    /// Makes this change to `settings`.
    fn apply(self, settings: &mut SceneSettings) {
        match self {
            Self::Title(title) => settings.title = title,
            Self::Note(note) => settings.note = note,
            Self::TolerancePx(tolerance_px) => settings.tolerance_px = tolerance_px,
            Self::YDown(y_down) => settings.y_down = y_down,
            Self::View(view) => settings.view = *view,
            Self::Page { page, .. } => settings.page = Some(page),
        }
    }
}

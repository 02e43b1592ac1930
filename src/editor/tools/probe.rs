//! The Probe tool: click to drop a probe, and drag one to move it.

use std::mem::replace;

use super::POINT_DRAG_HINT;
use crate::editor::gesture::GestureKind;
use crate::editor::scene_tests::change_probes;
use crate::editor::{Document, Notice, Pointer, Selection, Workspace};
use crate::geometry::{Point, TickStep};
use crate::pick::ProbeOutcome;
use crate::scene::{Probe, Scene};

/// What the Probe tool is doing. Each `index` is of a probe in the scene.
pub(in crate::editor) enum ProbeState {
    Idle,
    /// The button went down at `origin`, on a probe. A mere click must not move it.
    Pressed {
        index: usize,
        origin: Point,
    },
    Moving {
        index: usize,
    },
}

impl ProbeState {
    /// Takes hold of the probe under the pointer, or drops a new one there.
    pub(super) fn press(&mut self, workspace: &mut Workspace, pointer: Pointer) -> Option<Notice> {
        let Some(index) = probe_under(workspace.document.scene(), pointer) else {
            return drop_probe(workspace, pointer.at, pointer.units_per_px);
        };
        workspace.select(Selection::of_probe(index));
        *self = Self::Pressed { index, origin: pointer.at };
        None
    }

    /// Moves the probe that is held, once the pointer has gone further than a click would.
    pub(super) fn drag_to(
        &mut self,
        workspace: &mut Workspace,
        pointer: Pointer,
    ) -> Option<Notice> {
        if let Self::Pressed { index, origin } = *self
            && pointer.has_left(origin)
        {
            *self = Self::Moving { index };
        }
        let Self::Moving { index } = *self else { return None };
        let to = workspace.snapping.snap_on_shift(workspace.document.scene(), pointer);
        let edits =
            |document: &Document| Ok(change_probes(document.scene(), |all| all[index].at = to));
        let outcome = workspace.document.change(GestureKind::MoveProbe, None, edits);
        // Select the probe again, which moves P onto its new place.
        workspace.select(Selection::of_probe(index));
        outcome.err()
    }

    /// Lets go of the probe, which ends its move as one undo step.
    pub(super) fn release(&mut self, workspace: &mut Workspace) {
        if let Self::Moving { .. } = replace(self, Self::Idle) {
            workspace.document.end_gesture();
        }
    }

    /// Puts the probe that is held back where it was.
    pub(super) fn cancel(&mut self, workspace: &mut Workspace) {
        if let Self::Pressed { index, .. } | Self::Moving { index } = replace(self, Self::Idle) {
            workspace.document.cancel_gesture();
            workspace.select(Selection::of_probe(index));
        }
    }

    /// What the keys and the next click will do.
    pub(super) fn hint(&self, workspace: &Workspace, pointer: Option<Pointer>) -> String {
        let under = pointer.and_then(|pointer| probe_under(workspace.document.scene(), pointer));
        if !matches!(self, Self::Idle) {
            POINT_DRAG_HINT.to_owned()
        } else if let Some(index) = under {
            format!("Click: hold P at probe {index} · Drag: move the probe · V or Esc: select")
        } else if workspace.query.held().is_some() {
            "Click: drop a probe there · Click P, or Enter: drop it at P · H: let go of P"
                .to_owned()
        } else {
            "Click: drop a probe that expects the present answer · V or Esc: select".to_owned()
        }
    }
}

/// The index of the nearest probe that is on show and close enough to grab.
pub(in crate::editor) fn probe_under(scene: &Scene, pointer: Pointer) -> Option<usize> {
    if !pointer.sees_probes || pointer.command {
        return None;
    }
    let distances = scene.probes().iter().map(|probe| probe.at.distance_to(pointer.at));
    let near = distances.enumerate().filter(|&(_, distance)| distance <= pointer.grab_radius());
    near.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(index, _)| index)
}

/// Adds a probe at `at`, with P's radius, that expects what the engine finds there, and selects it.
pub(in crate::editor) fn drop_probe(
    workspace: &mut Workspace,
    at: Point,
    units_per_px: f64,
) -> Option<Notice> {
    let Workspace { document, query, .. } = workspace;
    let mut radius = query.radius(document.scene(), units_per_px);
    let outcome = ProbeOutcome::at(document.scene(), at, radius);
    // Round a radius that came from pixels to three digits, unless that would change the answer.
    if radius == document.tolerance_radius(units_per_px) {
        let rounded = TickStep::decimal(units_per_px / 10.0).round(radius);
        if ProbeOutcome::at(document.scene(), at, rounded) == outcome {
            radius = rounded;
        }
    }
    let probe =
        Probe { at, radius, expect: outcome.answer, case: outcome.case, note: String::new() };
    let edits =
        |document: &Document| Ok(change_probes(document.scene(), |probes| probes.push(probe)));
    if let Err(why) = document.change(GestureKind::AddProbe, None, edits) {
        return Some(why);
    }
    // Select the new probe without holding P, which stays free to show where the next would go.
    document.set_selection(Selection::of_probe(document.scene().probes().len() - 1));
    None
}

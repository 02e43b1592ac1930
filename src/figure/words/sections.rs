//! Which sections of working go with a picture.

use super::projection::angle_row;
use super::{Narrator, RowForm, Section};
use crate::figure::{Overlay, Picture, Term};
use crate::pick::Focus;
use crate::pitfall::Stage;

impl Picture<'_> {
    /// The working of each hit test that is on show. A pitfall's comes first.
    ///
    /// The red points come last, since their number changes as P moves.
    pub fn sections(&self) -> Vec<Section> {
        if self.is_question() {
            return Vec::new();
        }
        if let Some(region) = &self.region {
            let Some(focus) = &region.focus else { return Vec::new() };
            let faulty = self.pitfall.map(|pitfall| region.pitfall_section(pitfall, focus.shape));
            return faulty.into_iter().chain([region.section(focus)]).collect();
        }
        let Some(narrator) = self.narrator() else { return Vec::new() };
        let Some((focus, scanned)) = narrator.trace.focus.zip(narrator.trace.scanned_or_focus())
        else {
            return Vec::new();
        };
        let mut sections = Vec::new();
        if let Some(comparison) = &self.comparison {
            sections.push(narrator.pitfall_section(comparison));
        }
        if self.tells_projection() {
            sections.push(self.projection_section(&narrator, &focus));
        }
        if self.tells_red_points() {
            let band = self.overlays.shows(Overlay::Band).then_some(&focus);
            sections.push(narrator.red_points(scanned, band, self.depth));
        }
        sections
    }

    /// Whether the projection has a section. It gives way to the red points that a pitfall gets wrong.
    pub(in crate::figure) fn tells_projection(&self) -> bool {
        match self.faulty_stage() {
            Some(Stage::Projection) => true,
            Some(Stage::RedPoints) => false,
            _ => self.overlays.shows(Overlay::Projection),
        }
    }

    /// Whether the red points have a section.
    pub(in crate::figure) fn tells_red_points(&self) -> bool {
        self.overlays.shows(Overlay::RedPoints) || self.faulty_stage() == Some(Stage::RedPoints)
    }

    /// The part of the work that the pitfall gets wrong, if one is on.
    fn faulty_stage(&self) -> Option<Stage> {
        Some(self.comparison.as_ref()?.stage())
    }

    /// The section of the projection, with the angle if that is on show.
    fn projection_section(&self, narrator: &Narrator<'_>, focus: &Focus) -> Section {
        let mut section =
            narrator.projection(focus.shape, &focus.nearest, self.detail.reveal(), self.depth);
        if focus.is_locked {
            section.subject.insert_str(0, "locked ");
        } else if focus.is_kept {
            section.subject.insert_str(0, "farther ");
        }
        if self.overlays.shows(Overlay::Angle)
            && let Some(b) = section.rows.iter().position(|row| row.term == Some(Term::B))
        {
            section.rows.insert(b + 1, angle_row(focus.nearest.projection()));
        }
        // Put the figure first, where it keeps its place however many rows follow.
        section.rows.sort_by_key(|row| !matches!(row.form, RowForm::Figure(_)));
        section
    }
}

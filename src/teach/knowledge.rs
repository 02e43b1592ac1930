//! The picture of a page, which shows what has been found and nothing that is still to be asked.

use crate::figure::{Annotation, Detail, Diagram, Ink, Marking, Overlay, Reveal, Rounded};
use crate::phrases::phrase;
use crate::practice::Givens;
use crate::scene::Unknown;

/// How far a student is with a page, as far as its picture is concerned.
#[derive(Default)]
pub(super) struct Knowledge {
    /// All that the page is about.
    pub topic: Vec<Unknown>,
    /// What has been found, or is to be watched while a point is moved.
    pub known: Vec<Unknown>,
    /// What is being asked for, or will be.
    pub pending: Vec<Unknown>,
    /// Whether the question in hand is a teacher's own, which any of the working might give away.
    pub hides_working: bool,
    /// The marks of the lines that are answered.
    pub findings: Vec<Annotation>,
}

impl Knowledge {
    /// Whether anything is being kept from the picture.
    fn has_secrets(&self) -> bool {
        self.hides_working || !self.pending.is_empty()
    }

    /// The picture of `givens`. If the page is about one test, the other is left out.
    pub fn diagram(&self, givens: &Givens) -> Diagram {
        // Mark no edge and no shape while the question is which shape, since those marks would point to the answer.
        if let Some(&which @ (Unknown::Hit | Unknown::Taken)) = self.pending.first()
            && self.topic != [which]
        {
            return Self { topic: vec![which], pending: vec![which], ..Self::default() }
                .diagram(givens);
        }
        let is_about = |test: fn(Unknown) -> bool| self.topic.iter().copied().any(test);
        let has_projection = is_about(Unknown::is_about_projection);
        let has_scanline = is_about(Unknown::is_about_scanline);
        let is_about_scene =
            self.topic.is_empty() || is_about(|it| matches!(it, Unknown::Hit | Unknown::Taken));

        let mut diagram = if is_about(Unknown::is_about_edge) {
            givens.diagram_of_edge()
        } else {
            givens.diagram.clone()
        };
        diagram.numbers_edges = false;
        diagram = diagram.without(Overlay::Probes).without(Overlay::Band);
        if !is_about_scene && !has_projection {
            diagram = diagram
                .without(Overlay::Projection)
                .without(Overlay::Tolerance)
                .without(Overlay::Loupe);
        }
        if !is_about_scene && !has_scanline {
            diagram = diagram.without(Overlay::RedPoints);
        }
        if self.has_secrets() {
            diagram = diagram.into_question();
        }
        diagram.options.overlays.set(
            Overlay::Coordinates,
            self.has_secrets()
                || has_projection
                || givens.diagram.options.overlays.shows(Overlay::Coordinates),
        );
        if is_about(|it| matches!(it, Unknown::Hit | Unknown::Taken))
            && diagram.scene.shapes().len() > 1
        {
            diagram.options.overlays.set(Overlay::Names, true);
        }
        if has_scanline {
            diagram = self.with_scanline(diagram);
        }
        if has_projection && (self.has_secrets() || !is_about_scene) {
            diagram = self.with_projection(diagram, givens);
        }
        diagram
    }

    /// `diagram` with the red points, or with only the scanline and those that have been found.
    fn with_scanline(&self, diagram: Diagram) -> Diagram {
        let is_secret =
            self.hides_working || self.pending.iter().any(|it| !it.is_about_projection());
        if !is_secret {
            return diagram.showing(&[Overlay::RedPoints, Overlay::Fills], Detail::Full);
        }
        let scanline = diagram.p.map(|p| Annotation::new(Marking::Scanline(p.x), Ink::Red));
        diagram.with(scanline).with(self.findings.iter().cloned())
    }

    /// `diagram` with as much of the projection as has been found, and gives nothing away.
    fn with_projection(&self, diagram: Diagram, givens: &Givens) -> Diagram {
        let needs_b = self.topic.iter().any(|&it| it.is_about_projection() && it != Unknown::A);
        let arrows = if needs_b { Reveal::B } else { Reveal::A };
        if self.hides_working {
            return diagram.showing(&[Overlay::Projection], Detail::Projection(arrows));
        }
        let found = self.known.iter().map(|&it| stage_that_shows(it)).fold(arrows, Reveal::max);
        let reveal =
            self.pending.iter().map(|&it| last_stage_that_hides(it)).fold(found, Reveal::min);
        let mut diagram = match reveal {
            Reveal::Reach if !self.has_secrets() => {
                diagram.showing(&[Overlay::Projection, Overlay::Tolerance], Detail::Full)
            }
            _ => diagram
                .showing(&[Overlay::Projection], Detail::Projection(reveal))
                .without(Overlay::Loupe),
        };
        let is_known = |unknown| self.known.contains(&unknown);
        if (is_known(Unknown::Angle) || is_known(Unknown::Cosine))
            && !self.pending.contains(&Unknown::Angle)
        {
            diagram.options.overlays.set(Overlay::Angle, true);
        }
        match givens.points() {
            Some(points)
                if is_known(Unknown::Shadow) && reveal == Reveal::B && points.v1 != points.v2 =>
            {
                let length = Rounded::short(points.shadow_length()).equated();
                diagram.with(points.shadow_marks(phrase!("working.shadow", working = length)))
            }
            _ => diagram,
        }
    }
}

/// The first stage of the projection's picture that shows `unknown`.
fn stage_that_shows(unknown: Unknown) -> Reveal {
    match unknown {
        Unknown::T => Reveal::Projection,
        Unknown::Closest => Reveal::Closest,
        Unknown::DistanceSquared => Reveal::Distance,
        Unknown::Reach | Unknown::InReach => Reveal::Reach,
        _ => Reveal::A,
    }
}

/// The last stage of the projection's picture that does not give `unknown` away.
fn last_stage_that_hides(unknown: Unknown) -> Reveal {
    match unknown {
        Unknown::DistanceSquared => Reveal::Closest,
        Unknown::Reach | Unknown::InReach => Reveal::Distance,
        _ if unknown.is_about_projection() => Reveal::B,
        _ => Reveal::Distance,
    }
}

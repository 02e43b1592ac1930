//! A scene's `view`, turned into the things that it names, and back.

use super::{Overlay, Overlays, Viewport};
use crate::pitfall::Pitfall;
use crate::scene::{Scene, View};

/// The overlays and the pitfall that a picture shows.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct ViewOptions {
    pub overlays: Overlays,
    pub pitfall: Option<Pitfall>,
}

impl ViewOptions {
    /// The options in the scene's view, and a warning for each part of that view that cannot be used.
    pub fn of(scene: &Scene) -> (Self, Vec<String>) {
        let view = &scene.settings().view;
        let mut warnings = view.warnings.0.clone();
        let mut warn_of_missing = |what: String| warnings.push(format!("view: there is no {what}"));

        let pitfall = view.pitfall.as_deref().and_then(Pitfall::named);
        if let (Some(name), None) = (&view.pitfall, pitfall) {
            warn_of_missing(format!("pitfall called {name:?}"));
        }
        if scene.is_locked_edge_missing() {
            warn_of_missing("edge with the ends that `lock` gives".to_owned());
        }
        if let Some(index) = view.selection
            && Self::shown_selection_test(scene).is_none()
        {
            warn_of_missing(format!("selection test {index}"));
        }

        let mut overlays = Overlays::default();
        if let Some(names) = &view.overlays {
            for name in names {
                match Overlay::named(name) {
                    Some(overlay) => overlays.set(overlay, true),
                    None => warn_of_missing(format!("overlay called {name:?}")),
                }
            }
        } else {
            overlays = Overlay::all().filter(|overlay| overlay.record().is_on_by_default).collect();
            overlays.set(Overlay::Map, pitfall.is_some());
        }
        (Self { overlays, pitfall }, warnings)
    }

    /// The index of the selection test that a figure or a page of `scene` is about: its view's, or the first if it has no click.
    pub fn selection_test_in_question(scene: &Scene) -> Option<usize> {
        let has_only_regions = scene.settings().view.p.is_none()
            && scene.probes().is_empty()
            && !scene.selection_tests().is_empty();
        Self::shown_selection_test(scene).or(has_only_regions.then_some(0))
    }

    /// The index of the selection test that the scene's view shows, if it names one that is there.
    pub fn shown_selection_test(scene: &Scene) -> Option<usize> {
        scene.settings().view.selection.filter(|&index| index < scene.selection_tests().len())
    }

    /// These options, less whatever would give away the answer to a question about `scene`.
    ///
    /// The projection stays, to name the ends of its edge, if that `is_locked` or is the only one.
    /// Otherwise those names would tell which edge is nearest.
    pub fn as_question(&self, scene: &Scene, is_locked: bool) -> Self {
        let names_ends = is_locked || scene.part_count() == 1;
        let is_kept = |&overlay: &Overlay| {
            !overlay.record().shows_answer || overlay == Overlay::Projection && names_ends
        };
        let overlays = self.overlays.iter().filter(is_kept).collect();
        Self { overlays, pitfall: None }
    }

    /// The view that brings back these options and `viewport`. It has no P and no lock.
    pub fn to_view(&self, viewport: &Viewport) -> View {
        View {
            region: Some(viewport.world()),
            size_px: Some(viewport.size_px),
            one_to_one: viewport.units_per_px() == 1.0,
            overlays: Some(
                self.overlays.iter().map(|overlay| overlay.record().name.to_owned()).collect(),
            ),
            pitfall: self.pitfall.map(|pitfall| pitfall.name().to_owned()),
            ..View::default()
        }
    }
}

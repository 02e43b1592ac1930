//! The window's mode, and the one function that says what each mode shows and allows.

use super::presenter::Presenter;
use crate::editor::ToolKind;
use crate::figure::{Detail, Overlay, ViewOptions};
use crate::scene::Scene;

const STEPPING_HINT: &str =
    "Full stop: step forward · Comma: step back · K: play · Drag P to try elsewhere · H: leave";
const CLASS_HINT: &str =
    "A: hide or show the answers · H: hold P · S, Shift+S: step through · PageDown: next";

/// The overlays that belong to Test mode.
const TEST_OVERLAYS: [Overlay; 2] = [Overlay::Probes, Overlay::Map];

/// One of the window's three uses. The [`Presenter`]'s switches work in any of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mode {
    /// The course.
    Learn,
    /// The sandbox.
    #[default]
    Explore,
    /// The sandbox with its tests, the pitfalls, the map and the user's own program.
    Test,
}

/// The flags for what the window shows and allows just now.
pub(super) struct Policy {
    /// Whether the plot shows the user's own scene, and not a page of the course.
    pub shows_scene: bool,
    /// Whether the scene can be edited. If not, a press on the plot moves P, or tries a vertex elsewhere.
    pub can_edit: bool,
    /// Whether the plain arrow keys do what PageUp and PageDown do.
    pub arrows_turn_pages: bool,

    /// The overlays and the pitfall on show: the user's, narrowed by a question or a step-through.
    pub options: ViewOptions,
    /// How much of the working is on show, unless a step-through says otherwise.
    pub detail: Detail,
    /// Whether anything may say what a click picks, or how a probe stands.
    pub shows_answers: bool,

    /// Whether the scene's title and note stand at the top, in place of the menus.
    pub shows_headline: bool,
    pub shows_p_fields: bool,
    /// Whether the side panel has the choice of pitfall and the lists of tests.
    pub shows_test_controls: bool,
    /// Whether the answers of the program under test are on show, if one is running.
    pub can_show_program: bool,
    /// Whether the scene's note and the shapes panel may float over the plot.
    pub shows_scene_cards: bool,
    /// Whether the welcome may too, with its button to the lessons.
    pub offers_lessons: bool,
    /// The tools that always have icons on the plot. The rest are in a menu beneath those.
    pub tools: &'static [ToolKind],
    /// The overlays that have chips on the plot, most wanted first.
    pub chips: &'static [Overlay],
    /// The text of the status bar, in place of the tool's hint.
    pub fixed_hint: Option<&'static str>,
}

impl Mode {
    /// Every mode, in the order of the switch.
    pub const ALL: [Self; 3] = [Self::Learn, Self::Explore, Self::Test];

    /// The mode in which `scene` opens: Test if its view asks for what only that shows.
    pub fn for_scene(scene: &Scene) -> Self {
        let ViewOptions { overlays, pitfall } = ViewOptions::of(scene).0;
        let asks_for_probes = scene.settings().view.overlays.is_some()
            && overlays.shows(Overlay::Probes)
            && scene.has_tests();
        let shows_a_test = ViewOptions::shown_selection_test(scene).is_some();
        if pitfall.is_some() || overlays.shows(Overlay::Map) || asks_for_probes || shows_a_test {
            Self::Test
        } else {
            Self::Explore
        }
    }

    /// Whether `overlay` can be seen in this mode.
    pub fn has_overlay(self, overlay: Overlay) -> bool {
        self != Self::Explore || !TEST_OVERLAYS.contains(&overlay)
    }

    /// Those of the `chosen` options that this mode has.
    pub fn narrow(self, chosen: &ViewOptions) -> ViewOptions {
        ViewOptions {
            overlays: chosen.overlays.iter().filter(|&overlay| self.has_overlay(overlay)).collect(),
            pitfall: chosen.pitfall.filter(|_| self != Self::Explore),
        }
    }

    /// What this mode shows and allows, given the `chosen` options.
    pub fn policy(self, presenter: &Presenter, chosen: &ViewOptions) -> Policy {
        let mut policy = Policy {
            shows_scene: true,
            can_edit: true,
            // A lesson needs them to move its point, unless it is stepping through code.
            arrows_turn_pages: presenter.is_presenting()
                && (self != Self::Learn || presenter.stepper.is_some()),
            options: self.narrow(chosen),
            detail: Detail::Full,

            shows_answers: true,
            shows_headline: false,

            shows_p_fields: true,
            shows_test_controls: false,
            can_show_program: self == Self::Test
                && !presenter.hides_answers
                && presenter.stepper.is_none(),
            shows_scene_cards: true,
            offers_lessons: self == Self::Explore
                && !presenter.is_presenting()
                && presenter.stepper.is_none(),
            tools: &[ToolKind::Select, ToolKind::Pen],
            chips: &[
                Overlay::Projection,
                Overlay::RedPoints,
                Overlay::ClampRegions,
                Overlay::Angle,
            ],
            fixed_hint: None,
        };
        if self == Self::Test {
            policy.shows_test_controls = true;
            policy.tools = &[ToolKind::Select, ToolKind::Pen, ToolKind::Probe];
            policy.chips =
                &[Overlay::Probes, Overlay::Map, Overlay::Projection, Overlay::RedPoints];
        }
        if self == Self::Learn {
            (policy.shows_scene, policy.can_edit, policy.tools, policy.chips) =
                (false, false, &[], &[]);
            (policy.shows_p_fields, policy.shows_scene_cards) = (false, false);
        }
        if presenter.is_presenting() {
            (policy.can_edit, policy.tools, policy.chips) = (false, &[], &[]);
            policy.shows_headline = true;
            (policy.shows_p_fields, policy.shows_test_controls, policy.shows_scene_cards) =
                (false, false, false);
            policy.fixed_hint = Some(CLASS_HINT);
        }
        if presenter.hides_answers {
            policy.options = policy.options.as_question();
            policy.detail = Detail::Question;
            (policy.shows_answers, policy.chips) = (false, &[]);
            // The tool's hint names what a click would pick.
            policy.fixed_hint = Some(CLASS_HINT);
        }
        if let Some(stepper) = presenter.stepper {
            policy.options = ViewOptions { overlays: stepper.algorithm.overlays(), pitfall: None };
            (policy.shows_test_controls, policy.chips) = (false, &[]);
            policy.fixed_hint = Some(STEPPING_HINT);
        }
        policy
    }
}

/// The index of the selection test that `scene` opens on: its view's, or the first if it has no click to show.
pub(super) fn opening_selection_test(scene: &Scene) -> Option<usize> {
    let has_only_regions = Mode::for_scene(scene) == Mode::Test
        && scene.settings().view.p.is_none()
        && scene.probes().is_empty()
        && !scene.selection_tests().is_empty();
    ViewOptions::shown_selection_test(scene).or(has_only_regions.then_some(0))
}

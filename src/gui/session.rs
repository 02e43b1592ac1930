//! The open document, with its history, its view and the place that it came from.

use std::sync::atomic::{AtomicU64, Ordering};

use super::cache::KeyedCache;
use super::kept_focus::KeptFocus;
use super::mode::{SandboxMode, opening_selection_test};
use super::plot::Plot;
use super::source::{Import, LoadedScene, Source};
use crate::editor::{
    Command, Editor, Item, Notice, Selection, SettingChange, SnapSettings, StepId, ToolKind,
};
use crate::figure::{
    Overlay, PictureQuery, TestStatus, TestStatuses, ViewOptions, implied_radius,
    tolerance_in_units,
};
use crate::geometry::Point;
use crate::graph::Part;
use crate::pick::PickTrace;
use crate::pitfall::Pitfall;
use crate::scene::{EdgeId, Scene, TestId, View};
use crate::text::format_count;

/// A pitfall looks at every edge, so on a scene with more parts it would freeze the window.
const MAX_PARTS_FOR_PITFALLS: usize = 50_000;
/// A web with more parts takes too long to index again in each frame of a drag.
const MAX_PARTS_OF_LIVE_WEB: usize = 50_000;

/// Everything that belongs to one open scene.
pub(super) struct Session {
    pub id: SessionId,
    pub editor: Editor,
    /// The overlays and the pitfall that the user has chosen.
    pub options: ViewOptions,
    pub plot: Plot,
    pub source: Source,
    /// Whether its note has yet to be dismissed.
    pub shows_note: bool,
    /// How the program under test does on each test, if one is on show.
    pub program_statuses: Option<TestStatuses>,
    kept_focus: KeptFocus,
    /// How each test stands, for one revision of the scene, and one pitfall or program.
    test_statuses: KeyedCache<(u64, Option<Pitfall>, Option<TestStatuses>), TestStatuses>,
}

/// A number that tells one opening of a scene from every other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SessionId(u64);

impl SessionId {
    /// An id that no other session has.
    fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// An empty, untitled scene.
impl Default for Session {
    fn default() -> Self {
        let editor = Editor::new(Scene::default(), SnapSettings::default());
        Self::new(editor, Plot::default(), Source::Untitled)
    }
}

impl Session {
    fn new(editor: Editor, plot: Plot, source: Source) -> Self {
        Self {
            id: SessionId::new(),
            options: opening_options(editor.scene()).0,
            editor,
            plot,
            source,
            shows_note: true,
            program_statuses: None,
            kept_focus: KeptFocus::default(),
            test_statuses: KeyedCache::default(),
        }
    }

    /// Starts again on `loaded`, and keeps only the tools' settings. The notice says what was left out.
    pub fn open(&mut self, loaded: LoadedScene) -> Option<Notice> {
        let LoadedScene { scene, source, mut remarks, demonstrates, is_unsaved } = loaded;
        remarks.extend(opening_options(&scene).1);

        let locked = scene.locked_edge();
        let mut snapping = self.editor.snapping();
        // Switch off snapping to the grid for another program's file, whose vertices would jump at the first touch.
        if [&source, &self.source].iter().any(|source| matches!(source, Source::Foreign(_))) {
            snapping.to_grid = !matches!(source, Source::Foreign(_));
        }
        let mut editor = Editor::new(scene, snapping);
        editor.set_tool_settings(self.editor.tool_settings());
        editor.lock(locked);
        if let Some(radius) = implied_radius(editor.scene()) {
            editor.fix_radius(radius);
        }
        if is_unsaved {
            editor.set_saved_step(None);
        }
        *self = Self::new(editor, self.plot.for_another_scene(), source);
        if let Some(pitfall) = demonstrates {
            self.demonstrate(pitfall);
        } else if let Some(index) = opening_selection_test(self.editor.scene()) {
            self.editor.select(Selection::of_test(TestId::Selection(index)));
        }
        if remarks.is_empty() { None } else { Some(remarks.join("\n")) }
    }

    /// Switches `pitfall` on, and selects the first test that catches it.
    fn demonstrate(&mut self, pitfall: Pitfall) {
        self.set_pitfall(Some(pitfall));
        self.update_test_statuses();
        let catching = TestId::all(self.editor.scene())
            .zip(self.test_statuses().all())
            .find(|&(_, status)| status == TestStatus::CatchesChallenger);
        if let Some((test, _)) = catching {
            self.editor.select(Selection::of_test(test));
        }
    }

    /// Adds imported shapes to the scene and brings them into view. The notice says how it went.
    pub fn import(
        &mut self,
        Import { scene, keeps_upright, centre_on, remarks }: Import,
    ) -> Notice {
        let added = format!("Shapes added: {}", scene.shapes().len());
        let refusal =
            self.editor.run(Command::Import { scene: Box::new(scene), keeps_upright, centre_on });

        let (scene, view) = (self.editor.scene(), self.plot.viewport.world());
        let is_in_view =
            |id| scene.shape(id).vertices().iter().all(|&vertex| view.contains(vertex));
        if centre_on.is_none()
            && !self.editor.document().selection().shapes().into_iter().all(is_in_view)
        {
            self.plot.fit_to_scene();
        }
        refusal.unwrap_or_else(|| [vec![added], remarks].concat().join("\n"))
    }

    /// Whether the scene has changes that are in no file.
    pub fn is_unsaved(&self) -> bool {
        self.editor.document().history().is_unsaved()
    }

    /// Records that the scene, as it was at `step`, is now in the file `source`.
    pub fn mark_saved(&mut self, source: Source, step: StepId) {
        self.editor.set_saved_step(Some(step));
        self.source = source;
    }

    /// Takes up a tool. The Probe tool brings the probes into view.
    pub fn set_tool(&mut self, tool: ToolKind) {
        self.editor.set_tool(tool);
        if tool == ToolKind::Probe {
            self.options.overlays.set(Overlay::Probes, true);
        }
    }

    /// Switches `overlay` on if it is off, and off if it is on.
    pub fn toggle_overlay(&mut self, overlay: Overlay) {
        let overlays = &mut self.options.overlays;
        overlays.set(overlay, !overlays.shows(overlay));
    }

    /// Switches a pitfall on, or any off.
    pub fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        self.options.pitfall = pitfall;
        self.show_mistakes(pitfall.is_some());
    }

    /// Switches any pitfall off, and shows the mistakes of the program under test in its place.
    pub fn make_way_for_program(&mut self) {
        self.options.pitfall = None;
        self.show_mistakes(true);
    }

    /// Switches the map of mistakes on or off. It brings the probes, and takes the place of the other shading.
    fn show_mistakes(&mut self, is_on: bool) {
        let overlays = &mut self.options.overlays;
        overlays.set(Overlay::Map, is_on);
        if is_on {
            overlays.set(Overlay::Probes, true);
            overlays.set(Overlay::ClampRegions, false);
            overlays.set(Overlay::Band, false);
        }
    }

    /// Switches the pitfall off if the scene is too large for it, and says so.
    pub fn refuse_pitfall_if_too_slow(&mut self) -> Option<Notice> {
        self.options.pitfall?;
        if self.editor.scene().part_count() <= MAX_PARTS_FOR_PITFALLS {
            return None;
        }
        self.set_pitfall(None);
        Some(format!(
            "A pitfall looks at every edge, so the window runs one on {} edges at most. \
             `hitlab pick` and `hitlab check` have no such limit.",
            format_count(MAX_PARTS_FOR_PITFALLS)
        ))
    }

    /// Stores the zoom, the lock, `p` and the `options` in the scene's view.
    pub fn remember_view(&mut self, p: Option<Point>, options: &ViewOptions) -> Notice {
        self.editor.lock(self.edge_to_keep());
        let view = self.view_on_screen(p, options);
        if let Some(radius) = view.radius
            && view.held
        {
            self.editor.fix_radius(radius);
        }
        let refusal = self.editor.run(Command::ChangeSetting(SettingChange::View(Box::new(view))));
        refusal.unwrap_or_else(|| "Once it is saved, the scene will open like this".to_owned())
    }

    /// Gives a held P the radius that it now has, so that a change of size changes no answer.
    pub fn fix_tolerance_of_held_p(&mut self) {
        if self.editor.query().held().is_some()
            && let Some(radius) = self.radius_to_keep()
        {
            self.editor.fix_tolerance(Some(radius));
        }
    }

    /// The radius in scene units that a view must keep: one that is in use, or else that of a held P.
    fn radius_to_keep(&self) -> Option<f64> {
        let (scene, query) = (self.editor.scene(), self.editor.query());
        let units_per_px = self.plot.viewport.units_per_px();
        query
            .radius_override()
            .or_else(|| Some(tolerance_in_units(scene, query.held()?, units_per_px)))
    }

    /// The edge that a view must lock: the locked one, or one that a held P has kept in focus though another is nearer.
    fn edge_to_keep(&self) -> Option<EdgeId> {
        self.editor.document().locked().or_else(|| {
            let focus = self.query(self.editor.query().held()?)?.trace.focus?;
            let Part::Edge(edge) = focus.nearest.part() else { return None };
            focus.is_kept.then(|| EdgeId { shape: self.editor.scene().ids()[focus.shape], edge })
        })
    }

    /// The index of the selection test whose working is on show, if there is one.
    pub fn shown_selection_test(&self) -> Option<usize> {
        match self.editor.document().selection().test()? {
            TestId::Selection(index) => Some(index),
            TestId::Probe(_) => None,
        }
    }

    /// The view that brings back the zoom, the lock, `p` and the `options`.
    fn view_on_screen(&self, p: Option<Point>, options: &ViewOptions) -> View {
        let (query, locked) = (self.editor.query(), self.edge_to_keep());
        View {
            p,
            held: query.held().is_some(),
            radius: self.radius_to_keep(),
            selection: self.shown_selection_test(),
            lock: locked.map(|id| self.editor.scene().segment(id)),
            ..options.to_view(&self.plot.viewport)
        }
    }

    /// A copy of the scene that opens as it looks in `mode`. A P that is not held is no part of that.
    pub fn scene_as_shown(&self, mode: SandboxMode) -> Scene {
        let scene = self.editor.document().kept_scene();
        // Keep the view of a scene that the course has hidden from the start, and has never been on screen.
        if !self.plot.is_laid_out() {
            return scene.clone();
        }
        let p = self.editor.query().held().or(scene.settings().view.p);
        scene.with_view(self.view_on_screen(p, &mode.narrow(&self.options)))
    }

    /// The scene whose questions a student would get. A page has its own view, and any other is taken as it looks in `mode`.
    pub fn scene_to_ask(&self, mode: SandboxMode) -> Scene {
        let scene = self.editor.document().kept_scene();
        if scene.page().is_some() { scene.clone() } else { self.scene_as_shown(mode) }
    }

    /// Whether the scene has a view, and would open otherwise than it now looks in `mode`.
    pub fn differs_from_its_view(&self, mode: SandboxMode) -> bool {
        let (scene, query) = (self.editor.scene(), self.editor.query());
        let view = &scene.settings().view;
        let visible = |mode: SandboxMode, options: &ViewOptions| {
            let mut options = mode.narrow(options);
            options
                .overlays
                .set(Overlay::Probes, options.overlays.shows(Overlay::Probes) && scene.has_tests());
            options
        };
        let is_as_remembered = visible(mode, &self.options)
            == visible(SandboxMode::for_scene(scene), &opening_options(scene).0)
            && query.held() == if view.held { view.p } else { None }
            && query.radius_override() == view.radius.or(implied_radius(scene))
            && self.shown_selection_test() == opening_selection_test(scene)
            && self.edge_to_keep() == scene.locked_edge()
            && self.plot.shows_remembered_region(scene);
        *view != View::default() && !is_as_remembered
    }

    /// Whether the working has to wait until the button comes up, or the pen ends its path.
    ///
    /// It would hide a shape that is being drawn or turned, and for a large web it would slow the drag.
    pub fn is_working_put_off(&self) -> bool {
        let is_slow = |item: Item| {
            let shape = self.editor.scene().shape(item.shape);
            shape.index().needs_web_clusters() && shape.graph().part_count() > MAX_PARTS_OF_LIVE_WEB
        };
        self.editor.is_shaping()
            || self.editor.is_dragging() && self.editor.document().selection().items().any(is_slow)
    }

    /// The pick at `p` with its working, unless that is [put off](Self::is_working_put_off).
    ///
    /// Its focus follows on from the last call's, so `p` must be where P is.
    pub fn query(&self, p: Point) -> Option<PictureQuery<'_>> {
        if self.is_working_put_off() {
            return None;
        }
        let (scene, query) = (self.editor.scene(), self.editor.query());
        let units_per_px = self.plot.viewport.units_per_px();
        let radius = query.radius(scene, units_per_px);
        let document = self.editor.document();
        let trace = PickTrace::new(scene, p, radius, document.locked());
        Some(PictureQuery {
            trace: self.kept_focus.follow(trace, document.revision(), units_per_px),
            tolerance_px: query.radius_override().is_none().then_some(scene.tolerance_px()),
        })
    }

    /// Runs the tests again, if the scene, the pitfall or the program's answers have changed.
    pub fn update_test_statuses(&mut self) {
        let (document, pitfall) = (self.editor.document(), self.options.pitfall);
        let key = (document.revision(), pitfall, self.program_statuses.clone());
        self.test_statuses.compute_now(key, || {
            let statuses = TestStatuses::of(document.scene(), pitfall);
            match &self.program_statuses {
                Some(program) => statuses.with_challenger(program),
                None => statuses,
            }
        });
    }

    /// How each test stood when they were [last run](Self::update_test_statuses).
    pub fn test_statuses(&self) -> &TestStatuses {
        self.test_statuses.value().unwrap_or(TestStatuses::NONE)
    }
}

/// The options that `scene` opens with, and a warning for each part of its view that cannot be used.
///
/// They are those of a figure, except that the window leaves the band off until it is asked for.
pub(super) fn opening_options(scene: &Scene) -> (ViewOptions, Vec<String>) {
    let (mut options, warnings) = ViewOptions::of(scene);
    if scene.settings().view.overlays.is_none() {
        options.overlays.set(Overlay::Band, false);
    }
    (options, warnings)
}

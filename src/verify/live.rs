//! Asking the program under test about whatever is on the screen, for as long as it runs.
//!
//! [`serve`] runs on a thread of its own. The window sends it [`Update`]s and reads its [`Finding`]s, and
//! so never waits for the program.

use std::collections::BTreeSet;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::picker::{Clicking, Picker};
use super::{Breakdown, ProgramAnswer, Query, QuestionKind, Respondent, VerifyOptions};
use crate::figure::{HitMap, MapSketch, TestStatus, TestStatuses, Tint, Viewport};
use crate::pick::pick;
use crate::scene::{Answer, Scene, TestId};

/// How often an idle program is looked at, to see that it is still there.
const IDLE_CHECK: Duration = Duration::from_millis(200);
/// How often the map and the tests are handed over as they go on. An outdated map is begun again no sooner.
const REPORT_INTERVAL: Duration = Duration::from_millis(250);

/// How long a batch of the map's questions should take. A longer one would keep the pointer's question waiting.
const BATCH_TIME: Duration = Duration::from_millis(20);
/// The most vertical and horizontal lines through vertices that are sampled, since its ray may run either way.
const MAX_LINES: [usize; 2] = [40, 40];

/// A change in what the window shows.
pub(crate) enum Update {
    /// The scene, and its edition: a number that each finding about it comes back with.
    Scene(Box<Scene>, u64),
    /// The click or the region whose answer is wanted, if any.
    Query(Option<Query>),
    /// The view to map and the radius of its clicks, if a map is wanted.
    Map(Option<(Viewport, f64)>),
}

/// Something that has been found out about the program.
pub(crate) enum Finding {
    Answer(Query, ProgramAnswer),
    Tests(TestStatuses),
    Map(ProgramMap),
}

/// The map of the program's mistakes, so far.
pub(crate) struct ProgramMap {
    pub map: HitMap,
    /// The view and the radius that it is of.
    pub view: (Viewport, f64),
    /// The share of it that is done.
    pub progress: f32,
    pub tally: MapTally,
}

/// What a map has tried, which is all that a clear one can vouch for.
#[derive(Clone, Default)]
pub(crate) struct MapTally {
    /// How many clicks the program has answered anything about.
    pub answered: usize,
    /// At how many of those it gave a wrong answer.
    pub wrong: usize,
    /// The kinds of question that it has answered.
    pub kinds: BTreeSet<QuestionKind>,
}

/// The scene's tests, as they are being run.
struct TestWork {
    /// The index of the next, among the probes and then the selection tests.
    next: usize,
    statuses: TestStatuses,
    /// When they were begun, or last handed over.
    reported: Instant,
}

/// The work that is left to do.
struct Server<'a> {
    program: &'a mut dyn Respondent,
    options: &'a VerifyOptions,
    report: &'a dyn Fn(u64, Finding),
    picker: Picker,
    edition: u64,
    query: Option<Query>,
    is_query_due: bool,
    tests: Option<TestWork>,
    view: Option<(Viewport, f64)>,
    is_map_outdated: bool,
    map: Option<MapWork>,
}

/// A map that is being made, of the scene as it was when that began.
struct MapWork {
    picker: Picker,
    edition: u64,
    tally: MapTally,
    sketch: MapSketch,
    clicking: Clicking,
    /// How many samples are asked for at once. It grows for as long as the program keeps up.
    batch_size: usize,
    /// When it was begun, or last handed over.
    reported: Instant,
}

/// Does the `updates` as they come, until their sender is dropped or the program breaks off.
pub(crate) fn serve(
    program: &mut dyn Respondent,
    options: &VerifyOptions,
    updates: &Receiver<Update>,
    report: &dyn Fn(u64, Finding),
) -> Result<(), Breakdown> {
    let mut server = Server {
        program,
        options,
        report,
        picker: Picker::new(Scene::default(), options.clone()),
        edition: 0,
        query: None,
        is_query_due: false,
        tests: None,
        view: None,
        is_map_outdated: false,
        map: None,
    };
    loop {
        match updates.recv_timeout(if server.is_idle() { IDLE_CHECK } else { Duration::ZERO }) {
            Ok(update) => server.take(update),
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            Err(RecvTimeoutError::Timeout) if server.is_idle() => server.program.check()?,
            // Do a little of each job in turn, so that none has to wait for another.
            Err(RecvTimeoutError::Timeout) => {
                server.answer_query()?;
                server.run_next_test()?;
                server.refine_map()?;
            }
        }
    }
}

impl Server<'_> {
    fn is_idle(&self) -> bool {
        !self.is_query_due && self.tests.is_none() && !self.is_map_outdated && self.map.is_none()
    }

    /// Notes the work that `update` calls for.
    fn take(&mut self, update: Update) {
        match update {
            Update::Scene(scene, edition) => {
                self.edition = edition;
                let statuses = TestStatuses::uniform(&scene, TestStatus::Pending);
                self.tests = Some(TestWork { next: 0, statuses, reported: Instant::now() });
                self.picker = Picker::new(*scene, self.options.clone());
                self.is_query_due = true;
                self.is_map_outdated = true;
            }
            Update::Query(query) => {
                self.query = query;
                self.is_query_due = true;
            }
            Update::Map(view) => {
                self.view = view;
                self.is_map_outdated = true;
            }
        }
    }

    /// Reports the program's answer to the query, if that has not been done.
    fn answer_query(&mut self) -> Result<(), Breakdown> {
        let is_due = std::mem::take(&mut self.is_query_due);
        let (Some(query), true) = (self.query.clone(), is_due) else { return Ok(()) };
        let answer = match query {
            Query::Click { p, radius } => {
                let (hit, replies) = self
                    .picker
                    .pick_each(self.program, &[p], Clicking { radius, margin: 0.0 })?
                    .remove(0);
                let scene = self.picker.scene();
                let [theirs, right] =
                    [hit, pick(scene, p, radius)].map(|hit| Answer::of(scene, hit));
                ProgramAnswer::to_click(p, theirs, right, replies)
            }
            Query::Region(ref region, rule) => {
                let (misjudged, replies) =
                    self.picker.misjudged_shapes(self.program, region, rule)?;
                ProgramAnswer::to_region(misjudged, replies)
            }
        };
        (self.report)(self.edition, Finding::Answer(query, answer));
        Ok(())
    }

    /// Runs one more of the scene's tests, and hands over how they all stand from time to time.
    fn run_next_test(&mut self) -> Result<(), Breakdown> {
        let Some(mut work) = self.tests.take() else { return Ok(()) };
        let TestStatuses { probes, selections } = &mut work.statuses;
        let statuses = probes.iter_mut().chain(selections.iter_mut());
        if let Some((test, status)) = TestId::all(self.picker.scene()).zip(statuses).nth(work.next)
        {
            *status = self.picker.run_test(self.program, test)?.status();
        }
        work.next += 1;
        let is_done = work.next >= probes.len() + selections.len();
        if is_done || work.reported.elapsed() >= REPORT_INTERVAL {
            (self.report)(self.edition, Finding::Tests(work.statuses.clone()));
            work.reported = Instant::now();
        }
        if !is_done {
            self.tests = Some(work);
        }
        Ok(())
    }

    /// Takes one more batch of samples for the map, and hands that over from time to time.
    ///
    /// In a drag every map is outdated, so one is kept until it has been handed over.
    fn refine_map(&mut self) -> Result<(), Breakdown> {
        if self.map.is_none() && std::mem::take(&mut self.is_map_outdated) {
            self.map = self.view.map(|(viewport, radius)| MapWork {
                picker: Picker::new(self.picker.scene().clone(), self.options.clone()),
                edition: self.edition,
                tally: MapTally::default(),
                sketch: MapSketch::new(viewport, self.picker.scene(), Tint::MISTAKES, MAX_LINES),
                batch_size: 1,
                // Overlook mistakes within half a pixel of a border, where an `f32`'s rounding would only make specks.
                clicking: Clicking { radius, margin: viewport.units_per_px() / 2.0 },
                reported: Instant::now(),
            });
        }
        let Some(MapWork { picker, edition, tally, sketch, clicking, batch_size, reported }) =
            &mut self.map
        else {
            return Ok(());
        };
        let (points, started) = (sketch.next_points(*batch_size), Instant::now());
        for (&p, (hit, replies)) in
            points.iter().zip(picker.pick_each(self.program, &points, *clicking)?)
        {
            tally.answered += usize::from(!replies.answered.is_empty());
            tally.wrong += usize::from(replies.wrong.is_some());
            tally.kinds.extend(&replies.answered);
            let right = if replies.wrong.is_some() {
                pick(picker.scene(), p, clicking.radius)
            } else {
                hit
            };
            sketch.record(Tint::of_mistake(hit, right));
        }
        *batch_size =
            if started.elapsed() < BATCH_TIME { 2 * points.len() } else { points.len() / 2 }.max(1);
        let is_done = sketch.next_points(1).is_empty();
        if is_done || reported.elapsed() >= REPORT_INTERVAL {
            let map = ProgramMap {
                map: sketch.to_map(),
                view: (sketch.viewport, clicking.radius),
                progress: sketch.progress(),
                tally: tally.clone(),
            };
            (self.report)(*edition, Finding::Map(map));
            *reported = Instant::now();
            if is_done || self.is_map_outdated {
                self.map = None;
            }
        }
        Ok(())
    }
}

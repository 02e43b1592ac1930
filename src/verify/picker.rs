//! What the program under test would pick or select in a whole scene.
//!
//! It is asked about one path or ring at a time. The engine answers whatever it skips or is not
//! fair to ask, and chooses among the shapes. [`Replies`] records how much was the program's own.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::fairness::Precision;
use super::question::{Exchange, Form};
use super::respondent::put_to;
use super::scene_questions::{SceneQuestions, box_corners, surroundings};
use super::vertex_list::VertexList;
use super::{Breakdown, Question, QuestionKind, Reply, Respondent, VerifyOptions};
use crate::figure::TestStatus;
use crate::geometry::{Bounds, Point, Reach};
use crate::graph::{Fill, WindingCount};
use crate::index::PartInReach;
use crate::pick::plain::{ShapeVerdict, pick_all_by, pick_by};
use crate::pick::{Hit, HitKind, pick, pick_all};
use crate::scene::{Region, Scene, SelectRule, Shape};
use crate::select::select;

/// In a scene with more shapes than this, the program is asked only about those near the click or the box.
const MAX_SHAPES_ALL_ASKED: usize = 24;
/// How many times its radius counts as near to a click.
const NEAR_IN_RADII: f64 = 4.0;

/// Puts the clicks and boxes in one scene to the program under test.
pub(super) struct Picker {
    source: SceneQuestions,
    options: VerifyOptions,
    /// What the program has skipped, and is not asked again: the shape, the kind, and the bits of R or T.
    skipped: HashSet<(usize, QuestionKind, Option<u64>)>,
}

/// A click for the program to answer.
#[derive(Clone, Copy)]
pub(super) struct AskedClick {
    pub p: Point,
    pub radius: f64,
    /// How far from a change of answer P must be, if an `f32` could not decide it.
    pub margin: f64,
}

/// How the program did on the questions for one click or one box.
#[derive(Default)]
pub(super) struct Replies {
    /// The kinds that it answered.
    pub answered: BTreeSet<QuestionKind>,
    /// The kinds that it skipped.
    pub skipped: BTreeSet<QuestionKind>,
    /// Whether it differed from the engine where that is no fault.
    pub has_fair_difference: bool,
    /// The first that it got wrong.
    pub wrong: Option<Exchange>,
    /// Whether its answers settle the outcome by themselves, with nothing left to the engine.
    pub are_decisive: bool,
    /// Whether the engine chose among several shapes that the click would hit.
    pub is_ranked: bool,
}

/// What the program makes of one yes-or-no matter, such as whether a shape is in reach.
#[derive(Clone, Copy, PartialEq)]
enum Opinion {
    /// It skipped some of the questions, or they could not be put.
    Unknown,
    Right,
    /// It is wrong, and this is its answer.
    Wrong(bool),
}

/// The questions for one click or one box, as they are being asked.
struct Inquiry<'a> {
    picker: &'a mut Picker,
    program: &'a mut dyn Respondent,
    /// P, or the first corner of the box.
    p: Point,
    margin: f64,
    replies: Replies,
}

impl Replies {
    /// How a test stands that these replies are about.
    pub fn status(&self) -> TestStatus {
        if self.wrong.is_some() {
            TestStatus::CatchesChallenger
        } else if self.are_decisive && !self.has_fair_difference {
            TestStatus::Passes
        } else {
            TestStatus::NotAsked
        }
    }
}

impl Opinion {
    /// Its answer, if that is wrong.
    fn wrong_answer(self) -> Option<bool> {
        if let Self::Wrong(answer) = self { Some(answer) } else { None }
    }
}

impl Picker {
    pub fn new(scene: Scene, options: VerifyOptions) -> Self {
        Self { source: SceneQuestions::new(scene), options, skipped: HashSet::new() }
    }

    pub fn scene(&self) -> &Scene {
        &self.source.scene
    }

    /// How `program` does on the test with this `index`, among the probes and then the selection tests.
    pub fn run_test(
        &mut self,
        program: &mut dyn Respondent,
        index: usize,
    ) -> Result<Replies, Breakdown> {
        let probes = self.scene().probes();
        if let Some(probe) = probes.get(index) {
            let click = AskedClick { p: probe.at, radius: probe.radius, margin: 0.0 };
            return Ok(self.pick(program, click)?.1);
        }
        let test = self.scene().selection_tests()[index - probes.len()].clone();
        Ok(self.misjudged_shapes(program, &test.region, test.rule)?.1)
    }

    /// What `program` makes `click` hit, and how it did on the way.
    pub fn pick(
        &mut self,
        program: &mut dyn Respondent,
        AskedClick { p, radius, margin }: AskedClick,
    ) -> Result<(Option<Hit>, Replies), Breakdown> {
        let positions = self.shapes_to_ask(Bounds::in_reach(p, NEAR_IN_RADII * radius));
        let mut inquiry = Inquiry { picker: self, program, p, margin, replies: Replies::default() };
        let mut opinions = Vec::new();
        for position in positions {
            opinions.push((
                position,
                inquiry.on_reach(position, radius)?,
                inquiry.on_inside(position)?,
            ));
        }
        let (mut replies, scene) = (inquiry.replies, self.scene());
        if replies.wrong.is_none() {
            let hit = pick(scene, p, radius);
            replies.is_ranked = pick_all(scene, p, radius).len() > 1;
            replies.are_decisive = !replies.answered.is_empty()
                && !replies.is_ranked
                && are_enough_for(hit, &opinions);
            return Ok((hit, replies));
        }
        let mut verdicts = HashMap::new();
        for (position, reach, inside) in opinions {
            let shape = &scene.shapes()[position];
            verdicts.insert(
                shape.name(),
                verdict(shape, p, radius, reach.wrong_answer(), inside.wrong_answer()),
            );
        }
        let verdict_on = |shape: &Shape| verdicts.get(shape.name()).copied().unwrap_or_default();
        replies.is_ranked = pick_all_by(scene, p, verdict_on).len() > 1;
        Ok((pick_by(scene, p, verdict_on), replies))
    }

    /// The shapes that `program` wrongly takes or leaves: the position of each, and whether it takes it.
    pub fn misjudged_shapes(
        &mut self,
        program: &mut dyn Respondent,
        region: &Region,
        rule: SelectRule,
    ) -> Result<(Vec<(usize, bool)>, Replies), Breakdown> {
        let Some([corner, opposite]) = box_corners(region, rule) else {
            return Ok(Default::default());
        };
        let bounds = Bounds::between(corner, opposite);
        let positions = self.shapes_to_ask(surroundings(bounds));
        let mut inquiry =
            Inquiry { picker: self, program, p: corner, margin: 0.0, replies: Replies::default() };
        let taken = select(inquiry.picker.scene(), region, rule);
        let (mut misjudged, mut is_all_asked) = (Vec::new(), true);
        for position in positions {
            let paths = inquiry.picker.source.pieces(position).all_as_paths();
            // Note a shape that only its ink brings in, which a `box` question cannot settle since it has no width.
            let is_only_ink_touched = taken.binary_search(&position).is_ok()
                && !paths.iter().any(|path| path.touches(bounds));
            match inquiry.on_any(position, Form::Box { opposite }, paths)? {
                Opinion::Wrong(is_taken) => misjudged.push((position, is_taken)),
                Opinion::Right if !is_only_ink_touched => {}
                Opinion::Right | Opinion::Unknown => is_all_asked = false,
            }
        }
        let mut replies = inquiry.replies;
        replies.are_decisive = is_all_asked && !replies.answered.is_empty();
        Ok((misjudged, replies))
    }

    /// The positions of the shapes to ask about: all of them if they are few, or else those in `window`.
    fn shapes_to_ask(&self, window: Bounds) -> Vec<usize> {
        match self.scene().shapes().len() {
            count @ ..=MAX_SHAPES_ALL_ASKED => (0..count).collect(),
            _ => self.scene().index().shapes_in(window),
        }
    }
}

impl Inquiry<'_> {
    /// The program's opinion on whether the shape at `position` is in reach. Either kind of question gives it.
    fn on_reach(&mut self, position: usize, radius: f64) -> Result<Opinion, Breakdown> {
        let mut opinion = Opinion::Unknown;
        for form in self.picker.source.reach_forms(position, radius) {
            let paths = self.picker.source.pieces(position).all_as_paths();
            match self.on_any(position, form, paths)? {
                wrong @ Opinion::Wrong(_) => return Ok(wrong),
                Opinion::Right => opinion = Opinion::Right,
                Opinion::Unknown => {}
            }
        }
        Ok(opinion)
    }

    /// The program's opinion on whether P is inside the shape at `position`, from each of its rings.
    fn on_inside(&mut self, position: usize) -> Result<Opinion, Breakdown> {
        let shape = self.picker.scene().shapes()[position].clone();
        if shape.fill() == Fill::Hollow {
            return Ok(Opinion::Right);
        }
        // Give no opinion on the inside of a web, for which the protocol has no question.
        if shape.graph().has_webs() {
            return Ok(Opinion::Unknown);
        }
        let rings = &self.picker.source.pieces(position).rings;
        let (mut winding, mut is_wrong, mut is_all_answered) = (0, false, true);
        for ring in rings.iter().map(|ring| ring.polygon.clone()).collect::<Vec<_>>() {
            let (theirs, right) = self.ask(position, Form::Polygon, ring.clone())?;
            is_wrong |= theirs == Some(!right);
            is_all_answered &= theirs.is_some();
            if theirs.unwrap_or(right) {
                winding += if ring.is_anticlockwise() { 1 } else { -1 };
            }
        }
        Ok(if is_wrong {
            Opinion::Wrong(WindingCount::of_rings(winding).is_inside(shape.fill()))
        } else if is_all_answered {
            Opinion::Right
        } else {
            Opinion::Unknown
        })
    }

    /// The program's opinion on whether the answer is yes for any of `paths`.
    fn on_any(
        &mut self,
        position: usize,
        form: Form,
        paths: Vec<VertexList>,
    ) -> Result<Opinion, Breakdown> {
        let (mut any_theirs, mut any_right, mut is_all_answered) = (false, false, true);
        for path in paths {
            let (theirs, right) = self.ask(position, form, path)?;
            any_theirs |= theirs.unwrap_or(right);
            any_right |= right;
            is_all_answered &= theirs.is_some();
        }
        Ok(if any_theirs != any_right {
            Opinion::Wrong(any_theirs)
        } else if is_all_answered {
            Opinion::Right
        } else {
            Opinion::Unknown
        })
    }

    /// The program's yes or no to one question, if it gives one, and the engine's.
    ///
    /// They differ only if the program is at fault.
    fn ask(
        &mut self,
        position: usize,
        form: Form,
        vertices: VertexList,
    ) -> Result<(Option<bool>, bool), Breakdown> {
        let question = Question::new(self.p, form, vertices);
        if !question.vertices.is_within_limits() {
            return Ok((None, false));
        }
        let right = question.correct_reply() == Reply::Hit(true);
        if !self.picker.options.kinds.contains(&form.kind()) {
            return Ok((None, right));
        }
        let mut answered = self.ask_unless_skipped(position, question.clone())?;
        // If the question is skipped, scale it to the usual threshold and ask again, in case that is built in.
        let usual = self.picker.options.radius;
        let skips_usual =
            self.picker.skipped.contains(&(position, form.kind(), Some(usual.to_bits())));
        if answered.is_none() && !skips_usual && form.radius() > 0.0 && usual > 0.0 {
            answered = self.ask_unless_skipped(position, question.with_threshold(usual))?;
        }
        let Some(exchange) = answered else { return Ok((None, right)) };
        let theirs = exchange.reply == Reply::Hit(true);
        self.replies.answered.insert(form.kind());
        if theirs != right {
            let question = self.picker.options.as_users_own(exchange.question);
            let scale = if form.reach() > 0.0 { question.form.reach() / form.reach() } else { 1.0 };
            let is_clear = question.precision == Precision::Single
                || question.is_clear_by(self.margin * scale);
            if question.is_fair() && is_clear {
                self.replies.wrong.get_or_insert(Exchange { question, reply: exchange.reply });
                return Ok((Some(theirs), right));
            }
            self.replies.has_fair_difference = true;
        }
        Ok((Some(right), right))
    }

    /// Asks `question` about the shape at `position`, unless it cannot be asked or is one that the program skips.
    fn ask_unless_skipped(
        &mut self,
        position: usize,
        question: Question,
    ) -> Result<Option<Exchange>, Breakdown> {
        let kind = question.kind();
        let key = (position, kind, question.form.threshold().map(f64::to_bits));
        if !question.is_valid() {
            return Ok(None);
        }
        if !self.picker.skipped.contains(&key) {
            let exchange = put_to(self.program, question)?;
            if exchange.reply != Reply::Skip {
                self.replies.skipped.remove(&kind);
                return Ok(Some(exchange));
            }
            self.picker.skipped.insert(key);
        }
        self.replies.skipped.insert(kind);
        Ok(None)
    }
}

/// Whether the program's `opinions` on each shape's reach and inside are enough to give `hit`.
///
/// A hit needs only the test that made it. A miss needs both tests, of every shape.
fn are_enough_for(hit: Option<Hit>, opinions: &[(usize, Opinion, Opinion)]) -> bool {
    let Some(hit) = hit else {
        return opinions.iter().all(|&(_, reach, inside)| [reach, inside] == [Opinion::Right; 2]);
    };
    opinions.iter().any(|&(position, reach, inside)| {
        let deciding = if hit.kind() == HitKind::Inside { inside } else { reach };
        position == hit.shape() && deciding == Opinion::Right
    })
}

/// The engine's results for `shape`, with the program's in their place where those are given.
fn verdict(
    shape: &Shape,
    p: Point,
    radius: f64,
    is_in_reach: Option<bool>,
    is_inside: Option<bool>,
) -> ShapeVerdict {
    let Some((part, distance)) = shape.index().nearest_part(p) else {
        return ShapeVerdict::default();
    };
    let (width, is_stroke) = (shape.width(), shape.graph().is_stroke(part, shape.fill()));
    let is_in_reach =
        is_in_reach.unwrap_or_else(|| distance.is_in_reach(Reach::of_click(width, radius)));
    ShapeVerdict {
        part_in_reach: is_in_reach.then_some(PartInReach { distance, width, is_stroke }),
        is_inside: is_inside.unwrap_or_else(|| {
            !distance.is_zero() && shape.index().winding_at(p).is_inside(shape.fill())
        }),
    }
}

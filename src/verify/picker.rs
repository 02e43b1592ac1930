//! What the program under test would pick or select in a whole scene.
//!
//! It is asked about one path or ring at a time. The engine answers whatever it skips or is not
//! fair to ask, and chooses among the shapes.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::fairness::Precision;
use super::outline::Outline;
use super::question::{Exchange, Form};
use super::respondent::put_to;
use super::scene_questions::{SceneQuestions, box_corners, surroundings};
use super::{Breakdown, Question, QuestionKind, Reply, Respondent, VerifyOptions};
use crate::geometry::{Bounds, Point, Reach};
use crate::graph::{Fill, WindingCount};
use crate::index::PartInReach;
use crate::pick::plain::{ShapeVerdict, pick_by};
use crate::pick::{Hit, pick};
use crate::scene::{Answer, Region, Scene, SelectRule, Shape};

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
pub(super) struct Click {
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
    pub wrong: Option<Question>,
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
    /// Whether it answered the kind of question that gives this `answer`. Any kind can give a miss.
    pub fn bear_on(&self, answer: &Answer) -> bool {
        self.answered.iter().any(|&kind| match answer {
            Answer::Miss => true,
            Answer::Inside(_) => kind == QuestionKind::Polygon,
            Answer::Outline(_) => kind != QuestionKind::Polygon,
        })
    }
}

impl Picker {
    pub fn new(scene: Scene, options: VerifyOptions) -> Self {
        Self { source: SceneQuestions::new(scene), options, skipped: HashSet::new() }
    }

    pub fn scene(&self) -> &Scene {
        &self.source.scene
    }

    /// What `program` makes `click` hit, and how it did on the way.
    pub fn pick(
        &mut self,
        program: &mut dyn Respondent,
        Click { p, radius, margin }: Click,
    ) -> Result<(Option<Hit>, Replies), Breakdown> {
        let positions = self.shapes_to_ask(Bounds::in_reach(p, NEAR_IN_RADII * radius));
        let mut inquiry = Inquiry { picker: self, program, p, margin, replies: Replies::default() };
        let mut mistakes = Vec::new();
        for position in positions {
            mistakes.push((
                position,
                inquiry.wrong_reach(position, radius)?,
                inquiry.wrong_inside(position)?,
            ));
        }
        let (replies, scene) = (inquiry.replies, self.scene());
        if replies.wrong.is_none() {
            return Ok((pick(scene, p, radius), replies));
        }
        let mut verdicts = HashMap::new();
        for (position, is_in_reach, is_inside) in mistakes {
            let shape = &scene.shapes()[position];
            verdicts.insert(shape.name(), verdict(shape, p, radius, is_in_reach, is_inside));
        }
        let hit =
            pick_by(scene, p, |shape| verdicts.get(shape.name()).copied().unwrap_or_default());
        Ok((hit, replies))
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
        let mut misjudged = Vec::new();
        for position in positions {
            let pieces = inquiry.picker.source.pieces(position);
            let is_ring_touched = pieces.rings.iter().any(|ring| ring.closed_path.touches(bounds));
            let paths = pieces.paths.clone();
            if let Some(is_taken) = inquiry.wrong_any(position, Form::Box { opposite }, paths)? {
                misjudged.push((position, is_taken || is_ring_touched));
            }
        }
        Ok((misjudged, inquiry.replies))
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
    /// Whether the program has the shape at `position` in reach, if it is wrong about that.
    fn wrong_reach(&mut self, position: usize, radius: f64) -> Result<Option<bool>, Breakdown> {
        for form in self.picker.source.reach_forms(position, radius) {
            let pieces = self.picker.source.pieces(position);
            let rings = pieces.rings.iter().map(|ring| &ring.closed_path);
            let paths = rings.chain(&pieces.paths).cloned().collect();
            if let Some(is_in_reach) = self.wrong_any(position, form, paths)? {
                return Ok(Some(is_in_reach));
            }
        }
        Ok(None)
    }

    /// Whether the program has P inside the shape at `position`, if it is wrong about one of its rings.
    fn wrong_inside(&mut self, position: usize) -> Result<Option<bool>, Breakdown> {
        let shape = self.picker.scene().shapes()[position].clone();
        // The protocol has no question for the inside of a web.
        if shape.fill() == Fill::Hollow || shape.graph().has_webs() {
            return Ok(None);
        }
        let rings = &self.picker.source.pieces(position).rings;
        let (mut winding, mut is_wrong) = (0, false);
        for ring in rings.iter().map(|ring| ring.polygon.clone()).collect::<Vec<_>>() {
            let (theirs, right) = self.ask(position, Form::Polygon, ring.clone())?;
            is_wrong |= theirs != right;
            if theirs {
                winding += if ring.is_anticlockwise() { 1 } else { -1 };
            }
        }
        Ok(is_wrong.then(|| WindingCount::of_rings(winding).is_inside(shape.fill())))
    }

    /// Whether the program says yes to any of `paths`, if it is wrong about that.
    fn wrong_any(
        &mut self,
        position: usize,
        form: Form,
        paths: Vec<Outline>,
    ) -> Result<Option<bool>, Breakdown> {
        let (mut any_theirs, mut any_right) = (false, false);
        for path in paths {
            let (theirs, right) = self.ask(position, form, path)?;
            (any_theirs, any_right) = (any_theirs || theirs, any_right || right);
        }
        Ok((any_theirs != any_right).then_some(any_theirs))
    }

    /// The program's yes or no to one question, and the engine's. They differ only if it is at fault.
    ///
    /// Both are no for a kind that is not asked.
    fn ask(
        &mut self,
        position: usize,
        form: Form,
        vertices: Outline,
    ) -> Result<(bool, bool), Breakdown> {
        let question = Question::new(self.p, form, vertices);
        if !self.picker.options.kinds.contains(&form.kind())
            || !question.vertices.is_within_limits()
        {
            return Ok((false, false));
        }
        let right = question.correct_reply() == Reply::Hit(true);
        let mut answered = self.ask_unless_skipped(position, question.clone())?;
        // A program that has its threshold built in can still answer the same question to scale.
        let usual = self.picker.options.radius;
        let skips_usual =
            self.picker.skipped.contains(&(position, form.kind(), Some(usual.to_bits())));
        if answered.is_none() && !skips_usual && form.radius() > 0.0 && usual > 0.0 {
            answered = self.ask_unless_skipped(position, question.with_threshold(usual))?;
        }
        let Some(exchange) = answered else { return Ok((right, right)) };
        let theirs = exchange.reply == Reply::Hit(true);
        self.replies.answered.insert(form.kind());
        if theirs != right {
            let question = self.picker.options.as_users_own(exchange.question);
            let scale = if form.reach() > 0.0 { question.form.reach() / form.reach() } else { 1.0 };
            let is_clear = question.precision == Precision::Single
                || question.is_clear_by(self.margin * scale);
            if question.is_fair() && is_clear {
                self.replies.wrong.get_or_insert(question);
                return Ok((theirs, right));
            }
            self.replies.has_fair_difference = true;
        }
        Ok((right, right))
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

//! What the program under test would pick or select in one scene.
//!
//! It is asked about the whole scene. If it skips that, `piecewise` asks about one path or ring at a time, and the
//! engine does the rest. [`Replies`] records how much was the program's own.

mod piecewise;
mod replies;

use std::collections::{BTreeSet, HashSet};

use piecewise::Piecewise;
pub(super) use replies::Replies;

use super::respondent::put_all_to;
use super::{
    Breakdown, Exchange, Query, Question, QuestionKind, Reply, Respondent, SceneQuestion,
    SentScene, VerifyOptions,
};
use crate::geometry::Point;
use crate::pick::{Hit, HitKind, pick};
use crate::scene::{Region, Scene, SelectRule, TestId};
use crate::select::{names_at, select};

/// Puts the clicks and regions in one scene to the program under test.
pub(super) struct Picker {
    /// The scene as it is sent whole, if it can be.
    sent: Option<SentScene>,
    kinds: Vec<QuestionKind>,
    /// The questions about the whole scene that the program has skipped, by their kind, and the bits of their radius or their rule.
    skipped: HashSet<(QuestionKind, u64)>,
    piecewise: Piecewise,
}

/// What some clicks have in common.
#[derive(Clone, Copy)]
pub(super) struct Clicking {
    pub radius: f64,
    /// How far from a change of answer P must be, if an `f32` could not decide it.
    pub margin: f64,
}

/// The shapes that a program picks or takes in the whole scene, and how right that is.
struct WholeAnswer {
    shapes: BTreeSet<usize>,
    replies: Replies,
}

impl Picker {
    pub fn new(scene: Scene, options: VerifyOptions) -> Self {
        let kinds = options.kinds.clone();
        Self {
            sent: SentScene::of(&scene),
            kinds,
            skipped: HashSet::new(),
            piecewise: Piecewise::new(scene, options),
        }
    }

    pub fn scene(&self) -> &Scene {
        self.piecewise.scene()
    }

    /// How `program` does on this `test` of the scene.
    pub fn run_test(
        &mut self,
        program: &mut dyn Respondent,
        test: TestId,
    ) -> Result<Replies, Breakdown> {
        let query = Query::of_test(self.scene(), test);
        if let Some(WholeAnswer { shapes, replies }) =
            self.ask_whole(program, vec![query.clone()], 0.0)?.remove(0)
        {
            let found = names_at(self.scene(), &Vec::from_iter(shapes));
            return Ok(Replies {
                is_as_expected: Some(found == test.expected_names(self.scene())),
                ..replies
            });
        }
        Ok(match query {
            Query::Click { p, radius } => {
                self.piecewise
                    .pick_each(program, &[p], Clicking { radius, margin: 0.0 })?
                    .remove(0)
                    .1
            }
            Query::Region(region, rule) => {
                self.piecewise.misjudged_shapes(program, &region, rule)?.1
            }
        })
    }

    /// What `program` makes a click at each of `points` hit, and how it did on the way. They are asked in one batch.
    pub fn pick_each(
        &mut self,
        program: &mut dyn Respondent,
        points: &[Point],
        clicking: Clicking,
    ) -> Result<Vec<(Option<Hit>, Replies)>, Breakdown> {
        let Clicking { radius, margin } = clicking;
        let wholes = self.ask_whole(
            program,
            points.iter().map(|&p| Query::Click { p, radius }).collect(),
            margin,
        )?;
        let left: Vec<Point> = points
            .iter()
            .zip(&wholes)
            .filter(|(_, whole)| whole.is_none())
            .map(|(&p, _)| p)
            .collect();
        let mut pieced = self.piecewise.pick_each(program, &left, clicking)?.into_iter();

        let mut picks = Vec::new();
        for (&p, whole) in points.iter().zip(wholes) {
            picks.push(match whole {
                Some(WholeAnswer { shapes, replies }) => {
                    (shapes.first().map(|&shape| self.hit_on(shape, p, radius)), replies)
                }
                None => {
                    let (hit, replies) =
                        pieced.next().expect("each click that is left has an outcome");
                    (hit, self.noting_skip(QuestionKind::Pick, replies))
                }
            });
        }
        Ok(picks)
    }

    /// The shapes that `program` takes or leaves otherwise than the engine: the position of each, and whether it takes it.
    pub fn misjudged_shapes(
        &mut self,
        program: &mut dyn Respondent,
        region: &Region,
        rule: SelectRule,
    ) -> Result<(Vec<(usize, bool)>, Replies), Breakdown> {
        let query = Query::Region(region.clone(), rule);
        if let Some(WholeAnswer { shapes, replies }) =
            self.ask_whole(program, vec![query.clone()], 0.0)?.remove(0)
        {
            let right = select(self.scene(), region, rule).into_iter().collect();
            let differences = shapes
                .symmetric_difference(&right)
                .map(|position| (*position, shapes.contains(position)));
            return Ok((differences.collect(), replies));
        }
        let (misjudged, replies) = self.piecewise.misjudged_shapes(program, region, rule)?;
        Ok((misjudged, self.noting_skip(query.kind(), replies)))
    }

    /// The program's answer to each of `queries` about the whole scene, where it gives one. They must be of one kind and radius.
    fn ask_whole(
        &mut self,
        program: &mut dyn Respondent,
        queries: Vec<Query>,
        margin: f64,
    ) -> Result<Vec<Option<WholeAnswer>>, Breakdown> {
        let unanswered = || Ok(queries.iter().map(|_| None).collect());
        let (Some(sent), Some(first)) = (&self.sent, queries.first()) else { return unanswered() };
        let key = match *first {
            Query::Click { radius, .. } => (first.kind(), radius.to_bits()),
            Query::Region(_, rule) => (first.kind(), rule as u64),
        };
        if !self.kinds.contains(&first.kind()) || self.skipped.contains(&key) {
            return unanswered();
        }
        let questions = queries
            .into_iter()
            .map(|query| Question::Scene(SceneQuestion::new(sent.clone(), query)));
        let answers: Vec<_> = put_all_to(program, questions.collect())?
            .into_iter()
            .map(|exchange| WholeAnswer::of(exchange, margin))
            .collect();
        if answers.iter().all(Option::is_none) {
            self.skipped.insert(key);
        }
        Ok(answers)
    }

    /// `replies` with `kind` among those that were skipped, if it was or could not be put, and that left the engine something to do.
    fn noting_skip(&self, kind: QuestionKind, mut replies: Replies) -> Replies {
        let is_unasked =
            self.sent.is_none() || self.skipped.iter().any(|(skipped, _)| *skipped == kind);
        if is_unasked && !replies.are_decisive {
            replies.skipped.insert(kind);
        }
        replies
    }

    /// A hit on the shape at `position`. A program does not say on which part, so it is the engine's if that has the same shape.
    fn hit_on(&self, position: usize, p: Point, radius: f64) -> Hit {
        match pick(self.scene(), p, radius) {
            Some(hit) if hit.shape() == position => hit,
            _ => Hit::new(self.scene(), position, HitKind::Outline, p),
        }
    }
}

impl WholeAnswer {
    /// The answer in `exchange`, if it has one. It is wrong only if the question is clear by `margin`.
    fn of(exchange: Exchange, margin: f64) -> Option<Self> {
        let Exchange { question: Question::Scene(question), reply: Reply::Shapes(shapes) } =
            &exchange
        else {
            return None;
        };
        let mut replies = Replies {
            answered: [question.query.kind()].into(),
            is_whole: true,
            are_decisive: true,
            ..Replies::default()
        };
        let shapes = shapes.clone();
        if shapes != question.engines_shapes() {
            if exchange.is_wrong() && question.is_clear_by(margin) {
                replies.wrong = Some(exchange);
            } else {
                replies.has_fair_difference = true;
            }
        }
        Some(Self { shapes, replies })
    }
}

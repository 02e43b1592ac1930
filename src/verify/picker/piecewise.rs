//! A pick or a box selection that is put together from a program's answers about one path or ring at a time.
//!
//! The engine answers whatever the program skips or is not fair to ask, and chooses among the shapes.

use std::collections::{HashMap, HashSet};

use super::{Clicking, Replies};
use crate::geometry::{Bounds, Point, Reach};
use crate::graph::{Fill, WindingCount};
use crate::index::PartInReach;
use crate::pick::plain::{ShapeVerdict, pick_all_by, pick_by};
use crate::pick::{Hit, HitKind, pick, pick_all};
use crate::scene::{Region, Scene, SelectRule, Shape};
use crate::select::select;
use crate::verify::formula::scene_in_pieces::{SceneInPieces, box_corners, surroundings};
use crate::verify::formula::{Form, FormulaExchange, FormulaQuestion, Precision};
use crate::verify::respondent::put_all_to;
use crate::verify::{Askable, Breakdown, Question, QuestionKind, Reply, Respondent, VerifyOptions};

/// In a scene with more shapes than this, the program is asked only about those near the click or the box.
const MAX_SHAPES_ALL_ASKED: usize = 24;
/// How many times its radius counts as near to a click.
const NEAR_IN_RADII: f64 = 4.0;

/// Puts the paths and rings of one scene to the program under test.
pub(super) struct Piecewise {
    source: SceneInPieces,
    options: VerifyOptions,
    /// What the program has skipped, and is not asked again: the shape, the kind, and the bits of R or T.
    skipped: HashSet<(usize, QuestionKind, Option<u64>)>,
}

/// A question about one path or ring of the shape at `position`, and what came of it.
struct Piece {
    position: usize,
    question: FormulaQuestion,
    /// The question as it was put, which may be scaled, with the program's answer.
    answered: Option<FormulaExchange>,
    is_skipped: bool,
}

/// The engine's yes or no to the question about one piece, and the program's if it gives one.
///
/// They differ only if the program is at fault.
#[derive(Clone, Copy)]
struct Votes {
    theirs: Option<bool>,
    right: bool,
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

impl Opinion {
    /// The opinion on whether the answer is yes for any of the pieces that have these `votes`.
    fn on_any(votes: &[Votes]) -> Self {
        let theirs = votes.iter().any(|votes| votes.theirs.unwrap_or(votes.right));
        if theirs != votes.iter().any(|votes| votes.right) {
            Self::Wrong(theirs)
        } else if votes.iter().all(|votes| votes.theirs.is_some()) {
            Self::Right
        } else {
            Self::Unknown
        }
    }

    /// Its answer, if that is wrong.
    fn wrong_answer(self) -> Option<bool> {
        if let Self::Wrong(answer) = self { Some(answer) } else { None }
    }
}

impl Piecewise {
    pub fn new(scene: Scene, options: VerifyOptions) -> Self {
        Self { source: SceneInPieces::new(scene), options, skipped: HashSet::new() }
    }

    pub fn scene(&self) -> &Scene {
        &self.source.scene
    }

    /// What `program` makes a click at each of `points` hit, and how it did on the way.
    pub fn pick_each(
        &mut self,
        program: &mut dyn Respondent,
        points: &[Point],
        clicking: Clicking,
    ) -> Result<Vec<(Option<Hit>, Replies)>, Breakdown> {
        let mut clicks: Vec<Vec<Piece>> =
            points.iter().map(|&p| self.pieces_for_click(p, clicking.radius)).collect();
        self.ask(program, &mut clicks.iter_mut().flatten().collect::<Vec<_>>())?;
        Ok(points
            .iter()
            .zip(&clicks)
            .map(|(&p, pieces)| self.pick_from(pieces, p, clicking))
            .collect())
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
        let mut pieces = Vec::new();
        for position in self.shapes_to_ask(surroundings(Bounds::new(corner, opposite))) {
            let paths = self.source.pieces(position).all_as_paths().into_iter();
            pieces.extend(paths.map(|path| {
                Piece::new(position, FormulaQuestion::new(corner, Form::Box { opposite }, path))
            }));
        }
        self.ask(program, &mut pieces.iter_mut().collect::<Vec<_>>())?;

        let taken = select(self.scene(), region, rule);
        let (mut misjudged, mut is_all_asked, mut replies) = (Vec::new(), true, Replies::default());
        for of_shape in pieces.chunk_by(|a, b| a.position == b.position) {
            let (position, votes) = (
                of_shape[0].position,
                self.votes_on(of_shape, QuestionKind::Box, 0.0, &mut replies),
            );
            // Note a shape that only its ink brings in, which a `box` question cannot settle since it has no width.
            let is_only_ink_touched =
                taken.binary_search(&position).is_ok() && !votes.iter().any(|votes| votes.right);
            match Opinion::on_any(&votes) {
                Opinion::Wrong(is_taken) => misjudged.push((position, is_taken)),
                Opinion::Right if !is_only_ink_touched => {}
                Opinion::Right | Opinion::Unknown => is_all_asked = false,
            }
        }
        replies.are_decisive = is_all_asked && !replies.answered.is_empty();
        Ok((misjudged, replies))
    }

    /// The positions of the shapes to ask about: all of them if they are few, or else those in `window`.
    fn shapes_to_ask(&self, window: Bounds) -> Vec<usize> {
        match self.scene().shapes().len() {
            count @ ..=MAX_SHAPES_ALL_ASKED => (0..count).collect(),
            _ => self.scene().index().positions_in(window),
        }
    }

    /// The questions that a click needs: whether each path and ring is in reach, and whether P is in each filled ring.
    fn pieces_for_click(&mut self, p: Point, radius: f64) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for position in self.shapes_to_ask(Bounds::in_reach(p, NEAR_IN_RADII * radius)) {
            let shape = &self.scene().shapes()[position];
            let asks_inside = shape.fill() != Fill::Hollow && !shape.graph().has_webs();
            let forms = self.source.reach_forms(position, radius);
            let of_shape = self.source.pieces(position);
            let mut add = |form, vertices| {
                pieces.push(Piece::new(position, FormulaQuestion::new(p, form, vertices)))
            };
            for form in forms {
                of_shape.all_as_paths().into_iter().for_each(|path| add(form, path));
            }
            if asks_inside {
                of_shape.rings.iter().for_each(|ring| add(Form::Polygon, ring.polygon.clone()));
            }
        }
        pieces
    }

    /// Asks about all the `pieces` in one batch. Those that are skipped are scaled to the usual threshold, in case
    /// that is built in, and asked in a second.
    fn ask(
        &mut self,
        program: &mut dyn Respondent,
        pieces: &mut [&mut Piece],
    ) -> Result<(), Breakdown> {
        let usual = self.options.radius;
        for is_scaled in [false, true] {
            let (mut asked, mut questions) = (Vec::new(), Vec::new());
            for piece in pieces.iter_mut().filter(|piece| piece.answered.is_none()) {
                let (kind, form) = (piece.question.kind(), piece.question.form);
                let can_scale = piece.is_skipped && form.radius() > 0.0 && usual > 0.0;
                if !self.options.kinds.contains(&kind)
                    || !piece.question.is_valid()
                    || is_scaled && !can_scale
                {
                    continue;
                }
                let threshold = if is_scaled { Some(usual) } else { form.threshold() };
                let key = (piece.position, kind, threshold.map(f64::to_bits));
                if self.skipped.contains(&key) {
                    piece.is_skipped = true;
                    continue;
                }
                let question = if is_scaled {
                    piece.question.clone().with_threshold(usual)
                } else {
                    piece.question.clone()
                };
                if question.is_valid() {
                    questions.push(Question::Formula(question));
                    asked.push((piece, key));
                }
            }
            for ((piece, key), exchange) in asked.into_iter().zip(put_all_to(program, questions)?) {
                piece.is_skipped = exchange.reply == Reply::Skip;
                if piece.is_skipped {
                    self.skipped.insert(key);
                } else {
                    piece.answered = exchange.about_formula();
                }
            }
        }
        Ok(())
    }

    /// What a click at `p` hits, going by the answers about its `pieces`.
    fn pick_from(
        &self,
        pieces: &[Piece],
        p: Point,
        Clicking { radius, margin }: Clicking,
    ) -> (Option<Hit>, Replies) {
        let (scene, mut replies, mut opinions) = (self.scene(), Replies::default(), Vec::new());
        for of_shape in pieces.chunk_by(|a, b| a.position == b.position) {
            let reach = self.on_reach(of_shape, margin, &mut replies);
            opinions.push((
                of_shape[0].position,
                reach,
                self.on_inside(of_shape, margin, &mut replies),
            ));
        }
        if replies.wrong.is_none() {
            let hit = pick(scene, p, radius);
            replies.is_ranked = pick_all(scene, p, radius).len() > 1;
            replies.are_decisive = !replies.answered.is_empty()
                && !replies.is_ranked
                && are_enough_for(hit, &opinions);
            return (hit, replies);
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
        (pick_by(scene, p, verdict_on), replies)
    }

    /// The program's opinion on whether the shape that has these `pieces` is in reach. Either kind of question gives it.
    fn on_reach(&self, pieces: &[Piece], margin: f64, replies: &mut Replies) -> Opinion {
        let mut opinion = Opinion::Unknown;
        for kind in [QuestionKind::Near, QuestionKind::Stroke] {
            match Opinion::on_any(&self.votes_on(pieces, kind, margin, replies)) {
                wrong @ Opinion::Wrong(_) => return wrong,
                Opinion::Right => opinion = Opinion::Right,
                Opinion::Unknown => {}
            }
        }
        opinion
    }

    /// The program's opinion on whether P is inside the shape that has these `pieces`, from each of its rings.
    fn on_inside(&self, pieces: &[Piece], margin: f64, replies: &mut Replies) -> Opinion {
        let shape = &self.scene().shapes()[pieces[0].position];
        // Give no opinion on the inside of a web, for which the protocol has no question.
        if shape.fill() != Fill::Hollow && shape.graph().has_webs() {
            return Opinion::Unknown;
        }
        let votes = self.votes_on(pieces, QuestionKind::Polygon, margin, replies);
        if votes.iter().all(|votes| votes.theirs != Some(!votes.right)) {
            return Opinion::on_any(&votes);
        }
        let rings = pieces
            .iter()
            .map(|piece| &piece.question)
            .filter(|question| question.form == Form::Polygon);
        let around_p = rings.zip(votes).filter(|(_, votes)| votes.theirs.unwrap_or(votes.right));
        let winding =
            around_p.map(|(ring, _)| if ring.vertices.is_anticlockwise() { 1 } else { -1 }).sum();
        Opinion::Wrong(WindingCount::of_rings(winding).is_inside(shape.fill()))
    }

    /// The votes on those `pieces` that are of this `kind`. What they show of the program goes into `replies`.
    fn votes_on(
        &self,
        pieces: &[Piece],
        kind: QuestionKind,
        margin: f64,
        replies: &mut Replies,
    ) -> Vec<Votes> {
        let of_kind = pieces.iter().filter(|piece| piece.question.kind() == kind);
        of_kind.map(|piece| self.votes(piece, margin, replies)).collect()
    }

    fn votes(&self, piece: &Piece, margin: f64, replies: &mut Replies) -> Votes {
        let (kind, form) = (piece.question.kind(), piece.question.form);
        let right =
            piece.question.vertices.is_within_limits() && piece.question.correct_reply().is_hit();
        if piece.is_skipped {
            replies.skipped.insert(kind);
        }
        let Some(exchange) = &piece.answered else { return Votes { theirs: None, right } };
        replies.answered.insert(kind);
        if exchange.reply.is_hit() != right {
            let question = self.options.as_users_own(exchange.question.clone());
            let scale = if form.reach() > 0.0 { question.form.reach() / form.reach() } else { 1.0 };
            let is_clear =
                question.precision == Precision::Single || question.is_clear_by(margin * scale);
            if question.is_fair() && is_clear {
                replies.wrong.get_or_insert(
                    FormulaExchange { question, reply: exchange.reply.clone() }.into(),
                );
                return Votes { theirs: Some(!right), right };
            }
            replies.has_fair_difference = true;
        }
        Votes { theirs: Some(right), right }
    }
}

impl Piece {
    fn new(position: usize, question: FormulaQuestion) -> Self {
        Self { position, question, answered: None, is_skipped: false }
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

//! The protocol's lines, fairness, and the naming of causes, with no other program involved.

use std::collections::HashSet;

use super::model::Model;
use super::scene_in_pieces::SceneInPieces;
use super::*;
use crate::geometry::Point;
use crate::mistake::Mistake;
use crate::pitfall::{Pitfall, select_with};
use crate::scene::{Region, Scene, SelectRule};
use crate::verify::{picker, *};

const SQUARE: &[(f64, f64)] = &[(0.0, 0.0), (100.0, 0.0), (100.0, 100.0), (0.0, 100.0)];
const NEAR: Form = Form::Near { radius: 5.0 };

/// A program that is a function.
struct InProcess<F>(F);

impl<F: Fn(&FormulaQuestion) -> Reply> Respondent for InProcess<F> {
    fn send(&mut self, _: &[Question]) -> Result<(), ProtocolError> {
        Ok(())
    }

    fn receive(&mut self, question: &Question) -> Result<Reply, ProtocolError> {
        Ok(if let Question::Formula(question) = question { self.0(question) } else { Reply::Skip })
    }

    fn restart(&mut self) -> Result<(), ProtocolError> {
        Ok(())
    }

    fn check(&mut self) -> Result<(), ProtocolError> {
        Ok(())
    }

    fn finish(&mut self) -> Result<(), ProtocolError> {
        Ok(())
    }
}

fn question(form: Form, p: (f64, f64), vertices: &[(f64, f64)]) -> FormulaQuestion {
    FormulaQuestion::new(p.into(), form, vertices.iter().copied().map(Point::from).collect())
}

/// hitlab's own questions of these `kinds`.
fn questions_of(kinds: &[QuestionKind]) -> Vec<FormulaQuestion> {
    let questions =
        VerifyOptions { kinds: kinds.into(), ..VerifyOptions::default() }.questions(&[]).0;
    questions
        .into_iter()
        .filter_map(|any| if let Question::Formula(question) = any { Some(question) } else { None })
        .collect()
}

/// The names of the failures of a program that answers `segment` so.
fn failures_of(distance: impl Fn(&FormulaQuestion) -> f64) -> Vec<String> {
    let mut program = InProcess(|question: &FormulaQuestion| Reply::Distance(distance(question)));
    let run = Verification::run(
        &mut program,
        questions_of(&[QuestionKind::Segment]).into_iter().map(Question::Formula),
        &[],
        &VerifyOptions::default(),
    );
    run.unwrap().failures.iter().map(Failure::name).collect()
}

/// The distance from P to the point at `choose_t(t)` along the segment, in plain floats.
fn distance_with(question: &FormulaQuestion, choose_t: fn(f64) -> f64) -> f64 {
    let (a, b) = (question.p - question.vertices[0], question.vertices[1] - question.vertices[0]);
    let t = if b.dot(b) == 0.0 { 0.0 } else { choose_t(a.dot(b) / b.dot(b)) };
    question.p.distance_to(question.vertices[0] + b * t)
}

#[test]
fn each_kind_of_question_has_its_line_and_its_answer() {
    let edge = &SQUARE[..2];
    for (question, line, reply) in [
        (
            question(Form::Segment, (-3.0, 4.0), edge),
            "segment -3 4 0 0 100 0",
            Reply::Distance(5.0),
        ),
        (question(NEAR, (50.0, 4.5), edge), "near 50 4.5 5 2 0 0 100 0", Reply::Hit(true)),
        (
            question(Form::Polygon, (10.0, 50.0), &SQUARE[..3]),
            "polygon 10 50 3 0 0 100 0 100 100",
            Reply::Hit(false),
        ),
        (
            question(
                Form::Stroke { width: 8.0, tolerance_px: 5.0, zoom: 4.0 },
                (3.0, 4.0),
                &SQUARE[..1],
            ),
            "stroke 3 4 8 5 4 1 0 0",
            Reply::Hit(true),
        ),
        (
            question(Form::Box { opposite: Point::new(40.0, -1.0) }, (60.0, 1.0), edge),
            "box 60 1 40 -1 2 0 0 100 0",
            Reply::Hit(true),
        ),
    ] {
        assert_eq!((question.to_string().as_str(), question.correct_reply()), (line, reply));
    }
}

#[test]
fn a_reply_must_suit_its_question() {
    let segment = Question::Formula(question(Form::Segment, (1.0, 1.0), &SQUARE[..2]));
    let polygon = Question::Formula(question(Form::Polygon, (1.0, 1.0), SQUARE));
    assert_eq!(segment.parse_reply(" 1e1 ").ok(), Some(Reply::Distance(10.0)));
    assert_eq!(segment.parse_reply("true").ok(), None);
    assert_eq!(polygon.parse_reply("False").ok(), Some(Reply::Hit(false)));
    assert_eq!(polygon.parse_reply("SKIP").ok(), Some(Reply::Skip));
    assert_eq!(polygon.parse_reply("0.5").ok(), None);
}

#[test]
fn a_question_that_turns_on_a_convention_or_on_rounding_is_unfair() {
    let polygon = |p| question(Form::Polygon, p, SQUARE);
    assert!(polygon((50.0, 1.0)).is_fair());
    assert!(!polygon((50.0, 0.0)).is_fair(), "on the boundary");
    assert!(!polygon((50.0, 0.01)).is_fair(), "too close for an f32");
    assert!(FormulaQuestion { precision: Precision::Double, ..polygon((50.0, 0.01)) }.is_fair());

    let twice_round = question(Form::Polygon, (50.0, 50.0), &SQUARE.repeat(2));
    assert!(!twice_round.is_fair(), "the fill rules differ");
    let on_the_rim = question(NEAR, (50.0, 5.0), &SQUARE[..2]);
    assert!(!FormulaQuestion { precision: Precision::Exact, ..on_the_rim }.is_fair());
    let down_to =
        |y| question(Form::Box { opposite: Point::new(40.0, y) }, (60.0, 9.0), &SQUARE[..2]);
    assert_eq!(
        [1.0, 0.01, 0.0, -0.01, -1.0].map(|y| down_to(y).is_fair()),
        [true, false, false, false, true]
    );
}

#[test]
fn the_probes_of_one_ring_share_its_vertices() {
    let probes = r#"(at: (20, 30), radius: 1, expect: Inside("shape 0")),"#.repeat(3);
    let ring = "(vertices: [(0, 0), (90, 0), (0, 90)], edges: [(0, 1), (1, 2), (2, 0)])";
    let scene = crate::from_ron(&format!("(shapes: [{ring}], probes: [{probes}])")).unwrap();
    let questions = SceneInPieces::of_tests(&scene, None);
    for kind in [QuestionKind::Polygon, QuestionKind::Near] {
        let lists: Vec<_> = questions
            .iter()
            .filter(|question| question.kind() == kind)
            .map(|question| question.vertices.as_ptr())
            .collect();
        assert_eq!(lists, [lists[0]; 3]);
    }
}

#[test]
fn a_correct_program_has_no_failure_and_a_missing_clamp_is_named() {
    assert_eq!(failures_of(|question| distance_with(question, |t| t.clamp(0.0, 1.0))), [""; 0]);
    assert_eq!(failures_of(|question| distance_with(question, |t| t)), ["segment-no-clamp"]);
    assert_eq!(failures_of(|_| f64::NAN), ["segment-not-finite"]);
}

#[test]
fn only_strokes_and_boxes_have_dots_and_long_paths_and_they_come_at_every_zoom_and_direction() {
    let random = generator::questions(&VerifyOptions::default());
    for kind in QuestionKind::FORMULAS {
        let counts = || {
            random
                .iter()
                .filter(|question| question.kind() == kind)
                .map(|question| question.vertices.len())
        };
        let is_drawn = matches!(kind, QuestionKind::Stroke | QuestionKind::Box);
        let has_both = [counts().any(|n| n == 1), counts().any(|n| n > 100)];
        assert_eq!(has_both, [is_drawn; 2], "{kind:?}");
        assert!(
            is_drawn || questions_of(&[kind]).iter().all(|question| question.vertices.len() > 1)
        );
    }
    let (mut zooms, mut directions) = (HashSet::new(), HashSet::new());
    for question in &random {
        match question.form {
            Form::Stroke { zoom, .. } => zooms.insert(zoom.to_bits()),
            Form::Box { opposite } => {
                directions.insert((opposite.x < question.p.x, opposite.y < question.p.y))
            }
            _ => false,
        };
    }
    assert_eq!((zooms.len(), directions.len()), (5, 4));
}

#[test]
fn a_model_with_no_mistake_is_right() {
    for question in questions_of(&QuestionKind::FORMULAS) {
        assert!(
            question.replies_agree(&Model::default().reply(&question), &question.correct_reply()),
            "{question}"
        );
    }
}

/// Whether `pitfall` says yes to a question that has a yes or a no for its answer.
fn pitfall_says_yes(pitfall: Pitfall, question: &FormulaQuestion) -> bool {
    let shape = question.shape().clone().with_width(question.form.width()).unwrap();
    let scene = Scene::new([shape]).unwrap();
    if let Form::Box { opposite } = question.form {
        let region = Region::rectangle(question.p, opposite).unwrap();
        return !select_with(&scene, &region, SelectRule::Touching, Some(pitfall)).is_empty();
    }
    pitfall.pick(&scene, question.p, question.form.radius()).is_some()
}

#[test]
fn a_model_goes_wrong_just_where_the_pitfall_of_the_same_mistake_does() {
    let mut questions = questions_of(&QuestionKind::FORMULAS);
    questions.retain(|question| {
        question.kind() != QuestionKind::Segment && (2..10).contains(&question.vertices.len())
    });
    let shared =
        Pitfall::all().filter(|pitfall| !pitfall.record().mistake.record().shows_in.is_empty());
    assert_eq!(shared.clone().count(), 12);
    for pitfall in shared {
        let mistake = pitfall.record().mistake;
        let (model, kinds) = (Model::default().with(mistake), mistake.record().shows_in);
        let mut wrong_count = 0;
        for question in
            questions.iter().step_by(5).filter(|question| kinds.contains(&question.kind()))
        {
            // Pass over what the pitfall leaves to the engine, since each is about clicks or about regions.
            if pitfall.affects_regions() != (question.kind() == QuestionKind::Box) {
                continue;
            }
            let reply = Reply::Hit(pitfall_says_yes(pitfall, question));
            let exchange = Exchange { question: question.clone(), reply };
            assert!(model.predicts(&exchange), "{mistake:?}: {question}");
            wrong_count += usize::from(exchange.is_wrong());
        }
        assert!(wrong_count > 0, "{mistake:?} was never caught");
    }
}

#[test]
fn the_model_makes_every_mistake_of_the_catalogue_in_each_of_its_kinds() {
    for kind in QuestionKind::FORMULAS {
        let questions = questions_of(&[kind]);
        for mistake in Mistake::all(kind) {
            let model = Model::default().with(mistake);
            let is_wrong = |question: &FormulaQuestion| {
                !question.replies_agree(&model.reply(question), &question.correct_reply())
            };
            assert!(questions.iter().any(is_wrong), "{mistake:?} in {kind:?}");
        }
    }
}

#[test]
fn the_engine_ranks_the_programs_answers_and_fills_in_for_what_is_skipped_or_unfair() {
    let scene = crate::from_ron(
        r#"(shapes: [
            (name: "ring", vertices: [(0, 0), (90, 0), (90, 90), (0, 90)], edges: [(0, 1), (1, 2), (2, 3), (3, 0)]),
            (name: "line", vertices: [(10, 50), (20, 50)], edges: [(0, 1)]),
        ])"#,
    )
    .unwrap();
    let name_at = |reply: &dyn Fn(&FormulaQuestion) -> Reply, p: (f64, f64)| {
        let click = picker::Clicking { radius: 5.0, margin: 0.0 };
        let mut picker = picker::Picker::new(scene.clone(), VerifyOptions::default());
        let (hit, _) =
            picker.pick_each(&mut InProcess(reply), &[p.into()], click).unwrap().remove(0);
        hit.map_or("nothing", |hit| scene.shapes()[hit.shape()].name())
    };
    let unclamped =
        |question: &FormulaQuestion| Model::default().with(Mistake::NoClamp).reply(question);
    assert_eq!(name_at(&unclamped, (60.0, 50.0)), "line");
    assert_eq!(
        name_at(&unclamped, (88.0, 50.0)),
        "ring",
        "both are in reach, and this is the nearer"
    );
    assert_eq!(name_at(&|_| Reply::Skip, (60.0, 50.0)), "ring");
    assert_eq!(name_at(&|_| Reply::Hit(false), (60.0, 50.0)), "nothing");
    assert_eq!(name_at(&|_| Reply::Hit(false), (95.0, 50.0)), "ring", "on the very rim");
}

//! The lines of the questions about whole scenes, the answers that they accept, and the skills.

use std::collections::{BTreeMap, BTreeSet};

use super::{Query, SceneQuestion, SentScene};
use crate::scene::{Region, SelectRule};
use crate::verify::{Askable, Question, Reply, VerifyOptions};

/// A question about a square, a line that is drawn over it, and a second line above that.
fn question(query: Query) -> SceneQuestion {
    let shapes = "(ring: [(0, 0), (90, 0), (90, 90), (0, 90)]), (fill: Hollow, path: [(10, 50), (20, 50)]), \
                  (fill: Hollow, width: 2, path: [(10, 55), (20, 55)])";
    let scene = crate::from_ron(&format!("(shapes: [{shapes}])")).unwrap();
    SceneQuestion::new(SentScene::of(&scene).unwrap(), query)
}

fn accepted(question: &SceneQuestion) -> Vec<&'static str> {
    let answers = ["-1", "0", "1", "2", "1 0"].into_iter();
    answers
        .filter(|line| question.parse_answer(line).is_ok_and(|reply| question.accepts(&reply)))
        .collect()
}

#[test]
fn each_kind_has_the_line_that_the_protocol_gives() {
    let scene = "3 1 0 1 1 4 0 0 90 0 90 90 0 90 0 0 1 0 2 10 50 20 50 0 2 1 0 2 10 55 20 55";
    let points = [(1.0, 2.0), (3.0, 4.0), (5.0, 0.0)];
    for (query, start) in [
        (Query::Click { p: points[0].into(), radius: 5.0 }, "pick 1 2 5"),
        (
            Query::Region(Region::rectangle(points[1], points[0]).unwrap(), SelectRule::Within),
            "marquee 3 4 1 2 1",
        ),
        (
            Query::Region(Region::lasso(points).unwrap(), SelectRule::Touching),
            "lasso 0 3 1 2 3 4 5 0",
        ),
        (
            Query::Region(Region::sweep([points[0]], 7.0).unwrap(), SelectRule::Touching),
            "sweep 7 1 1 2",
        ),
    ] {
        assert_eq!(question(query).to_string(), format!("{start} {scene}"));
    }
}

#[test]
fn either_the_nearest_or_the_topmost_is_accepted_and_a_backdrop_may_be_taken() {
    let click = |y: f64| question(Query::Click { p: (15.0, y).into(), radius: 5.0 });
    assert_eq!(accepted(&click(51.0)), ["1", "2"]);
    assert_eq!(accepted(&click(47.0)), ["1"]);
    assert!(click(47.0).is_fair() && !click(45.0).is_fair());
    let down_to = |y| {
        question(Query::Region(
            Region::rectangle((5.0, 40.0), (30.0, y)).unwrap(),
            SelectRule::Touching,
        ))
    };
    assert_eq!(accepted(&down_to(45.0)), ["-1", "0"]);
    assert_eq!(accepted(&down_to(52.0)), ["1", "1 0"]);
    assert!(down_to(52.0).is_fair() && !down_to(54.0).is_fair());
}

#[test]
fn every_skill_has_both_answers_and_every_generated_shape_is_plain() {
    for seed in 0..3 {
        let mut answers: BTreeMap<_, BTreeSet<bool>> = BTreeMap::new();
        for question in (VerifyOptions { seed, ..VerifyOptions::default() }).questions(&[]).0 {
            let seen = answers.entry((question.kind(), question.skill())).or_default();
            if seen.len() < 2 {
                seen.insert(match question.correct_reply() {
                    Reply::Distance(distance) => distance > 10.0,
                    reply => reply.is_hit(),
                });
                assert!(
                    !matches!(question, Question::Scene(_)) || !question.troubles().contains(&true)
                );
            }
        }
        assert_eq!(answers.len(), 39);
        answers.retain(|_, seen| seen.len() < 2);
        assert!(answers.is_empty(), "{answers:?}");
    }
}

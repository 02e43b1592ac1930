//! Generated problems, held against the exact reference that the engine is tested with.

#[path = "../../tests/engine/reference.rs"]
#[expect(dead_code, reason = "the engine's own tests use the rest")]
mod reference;

use std::collections::BTreeSet;

use num_rational::BigRational as Fraction;

use super::question::{Attempt, Exercise, Judgement, Quantity};
use super::{Points, Problem};
use crate::figure::{Ink, Prose, Reveal};
use crate::geometry::{Case, Point};
use crate::pick::Location;
use crate::scene::{Shape, Skill};
use reference::exact;

const SKILLS: [Skill; 5] =
    [Skill::Vectors, Skill::DotProduct, Skill::Projection, Skill::RedPoints, Skill::Ink];

/// 250 problems of each skill.
fn problems() -> impl Iterator<Item = (Skill, Problem)> {
    let series = |skill| {
        (0..250)
            .map(move |index| (skill, Problem::generate(skill, index / 10, index as usize % 10)))
    };
    SKILLS.into_iter().flat_map(series)
}

/// The shape and the P that a problem's picture shows.
fn given(problem: &Problem) -> (Shape, Point) {
    let diagram = problem.diagram(0);
    (diagram.scene.shapes()[0].clone(), diagram.p.unwrap())
}

/// `numbers` typed as exact fractions.
fn typed(numbers: &[&Fraction]) -> Attempt {
    Attempt::Typed(numbers.iter().map(ToString::to_string).collect())
}

/// The reply to each line of a problem about an edge, worked out in fractions.
fn edge_replies(skill: Skill, problem: &Problem) -> Vec<Attempt> {
    let (shape, p) = given(problem);
    let nearest = reference::work(&shape, p).nearest.unwrap();
    let [v1, v2] = [shape.vertices()[0], shape.vertices()[1]];
    let [a, b] = [p, v2].map(|tip| [exact(tip.x) - exact(v1.x), exact(tip.y) - exact(v1.y)]);
    let [ab, bb] = [&a, &b].map(|u| &u[0] * &b[0] + &u[1] * &b[1]);
    let length = Fraction::from(bb.to_integer().sqrt());

    let mut replies = vec![typed(&[&a[0], &a[1]]), typed(&[&b[0], &b[1]])];
    if skill == Skill::Projection {
        let radius = exact(problem.diagram(0).radius);
        if nearest.case == Case::Point {
            replies.push(typed(&[&bb]));
        } else {
            replies.extend([typed(&[&ab]), typed(&[&bb]), typed(&[&nearest.t])]);
        }
        replies.push(typed(&[&nearest.closest[0], &nearest.closest[1]]));
        replies.push(typed(&[&nearest.distance_squared]));
        replies.push(Attempt::Chosen(usize::from(nearest.distance_squared > &radius * &radius)));
        return replies;
    }
    assert_eq!(&length * &length, bb, "the length is whole");
    if skill == Skill::Vectors {
        replies.extend([typed(&[&length]), typed(&[&(&b[0] / &length), &(&b[1] / &length)])]);
    } else {
        let angle = Attempt::Chosen((1 - ab.cmp(&exact(0.0)) as i32) as usize);
        replies.extend([typed(&[&ab]), angle, typed(&[&length]), typed(&[&(&ab / &length)])]);
    }
    replies
}

/// The reply to each line of a problem about a polygon, worked out in fractions.
fn ring_replies(problem: &Problem) -> Vec<Attempt> {
    let (shape, p) = given(problem);
    let working = reference::work(&shape, p);
    assert_ne!(working.location, Location::Boundary);
    let mut heights: Vec<Fraction> = working.red_ys.into_iter().flatten().collect();
    heights.sort();
    let below = heights.iter().filter(|y| **y < exact(p.y)).count();

    let mut replies = vec![typed(&[&exact(heights.len() as f64)])];
    replies.extend(heights.iter().map(|y| typed(&[y])));
    replies.push(typed(&[&exact(below as f64)]));
    replies.push(Attempt::Chosen(usize::from(working.location == Location::Outside)));
    replies
}

/// The reply to each line of a problem about a thick line, worked out in fractions.
fn ink_replies(problem: &Problem) -> Vec<Attempt> {
    let (shape, p) = given(problem);
    let distance_squared = reference::work(&shape, p).nearest.unwrap().distance_squared;
    let reach = exact(shape.width()) / exact(2.0) + exact(problem.diagram(0).radius);
    let is_miss = distance_squared > &reach * &reach;
    vec![typed(&[&distance_squared]), typed(&[&reach]), Attempt::Chosen(is_miss.into())]
}

/// The reply to each line of a problem about two segments, from the whole numbers in its statement.
fn crossing_replies(problem: &Problem) -> Vec<Attempt> {
    let words = problem.statement.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<i32> = words.filter_map(|word| word.parse().ok()).collect();
    let [v1, v2, q1, q2] = [0, 2, 4, 6].map(|at| (numbers[at], numbers[at + 1]));
    let minus = |tip: (i32, i32), tail: (i32, i32)| (tip.0 - tail.0, tip.1 - tail.1);
    let (mut replies, mut cross) = (Vec::new(), true);
    for (start, end, others) in [(v1, v2, [q1, q2]), (q1, q2, [v1, v2])] {
        let along = minus(end, start);
        let sides =
            others.map(|other| minus(other, start)).map(|out| along.0 * out.1 - along.1 * out.0);
        replies.push(Attempt::Typed(vec![along.0.to_string(), along.1.to_string()]));
        replies.extend(sides.map(|side| Attempt::Typed(vec![side.to_string()])));
        cross &= sides[0] * sides[1] < 0;
    }
    replies.push(Attempt::Chosen(usize::from(!cross)));
    replies
}

/// `answer` as a student would type it, to two places.
fn to_two_places(answer: Quantity) -> Attempt {
    match answer {
        Quantity::Choice(option) => Attempt::Chosen(option),
        _ => Attempt::Typed(
            answer
                .numbers()
                .iter()
                .map(|number| format!("{number:.2}").replace('.', ","))
                .collect(),
        ),
    }
}

/// What `question` says is wrong with `answer`, and whether it draws that.
fn objection(question: &Exercise, answer: Quantity) -> (String, bool) {
    match question.judge(&to_two_places(answer)) {
        Judgement::Wrong { why, mark, .. } => (why, mark.is_some()),
        _ => panic!("{answer:?} was not refused for {}", question.working),
    }
}

#[test]
fn the_problems_agree_with_the_exact_reference() {
    for (skill, problem) in problems() {
        let replies = match skill {
            Skill::RedPoints => ring_replies(&problem),
            Skill::Ink if problem.diagram(0).p.is_some() => ink_replies(&problem),
            Skill::Ink => crossing_replies(&problem),
            _ => edge_replies(skill, &problem),
        };
        assert_eq!(replies.len(), problem.questions.len(), "{}", problem.statement);
        for (question, reply) in problem.questions.iter().zip(replies) {
            for reply in [reply, to_two_places(question.answer)] {
                assert!(matches!(question.judge(&reply), Judgement::Right), "{}", question.working);
            }
            for (wrong, mistake) in question
                .mistakes
                .iter()
                .filter(|(wrong, _)| wrong.numbers().iter().all(|number| number.is_finite()))
            {
                assert_eq!(objection(question, *wrong).0, mistake.why, "{}", problem.statement);
            }
        }
    }
}

#[test]
fn five_problems_meet_every_clamp_and_two_meet_a_vertex() {
    for seed in 0..10 {
        let case_of = |number| {
            let (shape, p) = given(&Problem::generate(Skill::Projection, seed, number));
            reference::work(&shape, p).nearest.unwrap().case.name()
        };
        assert_eq!((0..5).map(case_of).collect::<BTreeSet<_>>().len(), Case::ALL.len());

        let problem = Problem::generate(Skill::RedPoints, seed, 1);
        let (shape, p) = given(&problem);
        assert!(shape.vertices().iter().any(|vertex| vertex.x == p.x));
        let count = problem.questions[0].answer.numbers()[0];
        let (why, is_drawn) = objection(&problem.questions[0], Quantity::Number(count + 1.0));
        assert!(why.contains("counted a vertex") && is_drawn, "{why}");
    }
}

#[test]
fn the_usual_mistakes_are_named_and_drawn() {
    for seed in 0..20 {
        let problem = Problem::generate(Skill::Projection, seed, 1);
        let (shape, p) = given(&problem);
        let (v1, v2) = (shape.vertices()[0], shape.vertices()[1]);
        let (a, b) = (p - v1, v2 - v1);
        for (line, wrong, words) in [
            (0, Quantity::from(v1 - p), "opposite way"),
            (0, p.into(), "where $P$ is"),
            (2, (p.x * b.x + p.y * b.y).into(), "multiplied $P$"),
            (4, (a.dot(b) / b.length()).into(), "divided by $‖b‖$"),
            (5, (v1 + b * (a.dot(b) / b.dot(b))).into(), "*clamp*"),
            (6, p.distance_to(v2).into(), "That is $d$."),
        ] {
            let (why, is_drawn) = objection(&problem.questions[line], wrong);
            assert!(why.contains(words) && is_drawn, "{why}");
        }
    }
}

#[test]
fn the_picture_never_shows_the_line_that_is_asked() {
    let problem = Problem::generate(Skill::Projection, 3, 0);
    let shown_by = [
        Reveal::A,
        Reveal::B,
        Reveal::DotProducts,
        Reveal::DotProducts,
        Reveal::DotProducts,
        Reveal::DotProducts,
        Reveal::Distance,
        Reveal::Reach,
    ];
    for (line, reveal) in shown_by.into_iter().enumerate() {
        assert!(problem.diagram(line).detail.reveal() < reveal, "line {line}");
    }
    // Check that while a height is asked, only the scanline and the red points before it are drawn.
    let problem = Problem::generate(Skill::RedPoints, 3, 2);
    let drawn: Vec<usize> = (0..5).map(|line| problem.diagram(line).annotations.len()).collect();
    assert_eq!(drawn, [1, 1, 2, 3, 4]);
}

#[test]
fn every_formula_of_a_problem_is_typeset() {
    for (skill, number) in
        SKILLS.into_iter().flat_map(|skill| (0..5).map(move |number| (skill, number)))
    {
        let problem = Problem::generate(skill, 1, number);
        let blanks = problem.blanks();
        let mut texts = vec![problem.statement.as_str()];
        texts.extend(blanks.iter().map(String::as_str));
        for question in &problem.questions {
            assert!(question.working.prose.is_typeset(), "{}", question.working);
            texts.extend(question.texts());
        }
        for text in texts {
            assert!(Prose::with_math(Ink::Text, text).is_typeset(), "{text}");
        }
    }
}

/// What `question` says of these typed `texts`, or "right".
fn said(question: &Exercise, texts: &[&str]) -> String {
    match question.judge(&Attempt::Typed(texts.iter().map(|&text| text.to_owned()).collect())) {
        Judgement::Right => "right".to_owned(),
        Judgement::Unreadable(why) | Judgement::Wrong { why, .. } => why,
    }
}

#[test]
fn the_slips_of_a_weak_student_are_told_for_what_they_are() {
    let points = |v1: (f64, f64), v2: (f64, f64), p: (f64, f64)| Points {
        v1: v1.into(),
        v2: v2.into(),
        p: p.into(),
    };
    let plain = points((2.0, 2.0), (7.0, 3.0), (4.0, 6.0)).ask_a_dot_b();
    let square = points((5.0, 4.0), (11.0, 6.0), (4.0, 7.0)).ask_a_dot_b();
    let thirds = points((1.0, 1.0), (10.0, 4.0), (6.0, 6.0));
    // Here P·b and the lost sign both give 7.
    let both = points((2.0, 0.0), (5.0, 2.0), (1.0, 2.0)).ask_a_dot_b();
    for (question, texts, words) in [
        (&plain, &["2*5+4*1"][..], "right"),
        (&plain, &["10,4"], "a pair of numbers"),
        (&plain, &["(10, 4)"], "a pair of numbers"),
        (&square, &["90"], "That is the angle"),
        (&square, &["12"], "A minus sign has gone missing"),
        (&both, &["7"], "Or else a minus sign"),
        (&thirds.ask_t(), &["0,67"], "right"),
        (&thirds.ask_t(), &["1"], "That is not it"),
        (&thirds.ask_closest(), &["7.03", "3.01"], "right"),
        (&thirds.ask_closest(), &["7.2", "3"], "Look again at the first"),
    ] {
        let said = said(question, texts);
        assert!(said == words || words != "right" && said.contains(words), "{texts:?}: {said}");
    }
}

use std::collections::BTreeSet;

use super::*;
use crate::figure::{Ink, Prose};
use crate::geometry::Point;
use crate::practice::REGION;
use crate::teach::lesson::{Goal, Outcome};

/// Every lesson, with its page's id.
fn lessons() -> impl Iterator<Item = (&'static str, &'static Lesson)> {
    pages().filter_map(|(_, page)| match &page.kind {
        PageKind::Lesson(lesson) => Some((page.id, lesson)),
        _ => None,
    })
}

/// Every place that a handle can be put.
fn places() -> impl Iterator<Item = Point> {
    let grid = (-2..14).flat_map(|x| (-2..12).map(move |y| Point::new(x.into(), y.into())));
    grid.filter(|&at| REGION.contains(at))
}

#[test]
fn no_two_pages_share_an_id() {
    assert_eq!(pages().map(|(_, page)| page.id).collect::<BTreeSet<_>>().len(), page_count());
}

#[test]
fn every_task_starts_undone_and_has_a_solution_and_a_near_miss() {
    for (id, lesson) in lessons() {
        let Goal::Place { judge, solution: (x, y) } = lesson.task.goal else { continue };
        let outcome_at = |at| judge(lesson.task.handle.moved(lesson.start, at));
        assert_ne!(judge(lesson.start), Outcome::Done, "{id}");
        assert_eq!(outcome_at(Point::new(x.into(), y.into())), Outcome::Done, "{id}");
        assert!(places().any(|at| matches!(outcome_at(at), Outcome::NearMiss(_))), "{id}");
    }
}

#[test]
fn every_formula_is_typeset_wherever_the_handle_is() {
    for (id, lesson) in lessons() {
        let mut texts = vec![lesson.text, lesson.task.text, lesson.task.hint, lesson.takeaway];
        texts.extend(lesson.prediction.as_ref().map(|prediction| prediction.prompt));
        let question =
            lesson.prediction.as_ref().map(|prediction| (prediction.question)(lesson.start));
        texts.extend(question.iter().flat_map(|question| question.texts()));
        let mut all: Vec<Prose> =
            texts.into_iter().map(|text| Prose::with_math(Ink::Text, text)).collect();
        for at in places() {
            let points = lesson.task.handle.moved(lesson.start, at);
            (lesson.diagram)(points, true);
            if let Goal::Place { judge, .. } = lesson.task.goal
                && let Outcome::NearMiss(why) = judge(points)
            {
                all.push(Prose::with_math(Ink::Text, why));
            }
            all.extend((lesson.rows)(points).into_iter().map(|row| row.prose));
        }
        for prose in all {
            let text = prose.to_string();
            assert!(
                prose.is_typeset() && !text.contains("NaN") && !text.contains("inf"),
                "{id}: {text}"
            );
        }
    }
}

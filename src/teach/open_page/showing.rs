//! The picture, the rows of working and the givens of a page, as it now stands.

use super::OpenPage;
use crate::figure::{Annotation, Diagram, Ink, Marking, Overlay, Row};
use crate::geometry::{Bounds, Point};
use crate::practice::{Exercise, REGION};
use crate::scene::{Algorithm, Handle, Unknown};
use crate::teach::Task;
use crate::teach::knowledge::Knowledge;
use crate::teach::task::unknowns_in_view;

impl OpenPage {
    /// The point that can be moved and where it is, if there is one. On a finished page that is P.
    pub fn handle(&self) -> Option<(Handle, Point)> {
        let handle = match self.task() {
            Some(Task::Move(goal)) => goal.handle,
            Some(Task::StepThrough(_)) => Handle::P,
            Some(Task::Practice(_)) => return None,
            _ if self.is_finished() && self.drawing.is_none_or(|drawing| drawing.has_p()) => {
                Handle::P
            }
            _ => return None,
        };
        Some((handle, self.givens().place_of(handle)?))
    }

    /// Whether it has the whole program in place of a picture.
    pub fn shows_program(&self) -> bool {
        self.drawing.is_some_and(|drawing| drawing.is_program())
    }

    /// The part of the plane that its picture shows, and whether y grows down the screen.
    pub fn region(&self) -> (Bounds, bool) {
        match self.practice() {
            Some(_) => (REGION, false),
            None => (self.start.bounds, self.start.scene().y_down()),
        }
    }

    /// All that its questions are about. A note that asks its own question may be about any of the scene.
    pub fn topic(&self) -> Vec<Unknown> {
        match self.task() {
            Some(Task::Think) => vec![Unknown::Hit],
            _ => self.questions.iter().flat_map(|posed| posed.unknowns(&self.start)).collect(),
        }
    }

    /// The lines that have been answered, in this question and those before it.
    fn answered_lines(&self) -> impl Iterator<Item = &Exercise> {
        let earlier = self.questions[..self.index].iter().flat_map(|posed| posed.lines());
        earlier.chain(self.question().into_iter().flat_map(|posed| &posed.lines()[..self.line]))
    }

    /// What the student has found, and what is still to be asked.
    fn knowledge(&self) -> Knowledge {
        let mut knowledge = Knowledge { topic: self.topic(), ..Knowledge::default() };
        knowledge.known = self.answered_lines().filter_map(|line| line.unknown).collect();
        knowledge.findings =
            self.answered_lines().filter_map(|line| line.finding.clone()).collect();
        let Some(posed) = self.question() else { return knowledge };
        let later = self.questions[self.index + 1..].iter().flat_map(|posed| posed.lines());
        knowledge.pending = posed.lines()[self.line..]
            .iter()
            .chain(later)
            .filter_map(|line| line.unknown)
            .collect();
        match &posed.task {
            Task::Answer(_) => {
                knowledge.hides_working = self.exercise().is_some_and(|line| line.unknown.is_none())
            }
            Task::StepThrough(_) | Task::Think if !self.is_done => knowledge.hides_working = true,
            _ => knowledge.known.extend(posed.unknowns(&self.start)),
        }
        knowledge
    }

    /// Its picture as it now stands, with the glow of its handle and the mark of any wrong answer.
    pub fn diagram(&self) -> Diagram {
        let diagram = match (self.practice(), self.drawing) {
            (Some(run), _) => run.problem.diagram(run.answered),
            (None, Some(drawing)) => drawing.diagram(self.givens(), self.exercise().is_none()),
            (None, None) => self.knowledge().diagram(self.givens()),
        };
        diagram
            .with(self.glow())
            .with(self.feedback.as_ref().and_then(|feedback| feedback.mark.clone()))
    }

    /// Its picture on paper: as it starts, or with all that is found by its end.
    pub fn diagram_on_paper(&self, has_answers: bool) -> Diagram {
        if let Some(drawing) = self.drawing {
            return drawing.diagram(&self.start, has_answers || self.questions.is_empty());
        }
        let topic = self.topic();
        let knowledge = match has_answers || self.questions.is_empty() {
            true => Knowledge { known: topic.clone(), topic, ..Knowledge::default() },
            false => {
                let pending = topic
                    .iter()
                    .copied()
                    .filter(|it| matches!(it, Unknown::Hit | Unknown::Taken))
                    .collect();
                Knowledge { topic, pending, hides_working: true, ..Knowledge::default() }
            }
        };
        knowledge.diagram(&self.start)
    }

    /// The diagram on which `algorithm` is stepped through.
    pub fn diagram_for_steps(&self, algorithm: Algorithm) -> Diagram {
        let is_about_edge =
            self.question().is_some_and(|posed| posed.unknowns(&self.start) == [Unknown::InReach]);
        let mut diagram = if is_about_edge {
            self.givens().diagram_of_edge()
        } else {
            self.givens().diagram.clone()
        };
        diagram.options.pitfall = None;
        diagram.options.overlays = algorithm.overlays();
        let has_one_shape = diagram.scene.shapes().len() == 1;
        diagram.options.overlays.set(Overlay::Names, !has_one_shape);
        diagram.with(self.glow())
    }

    fn glow(&self) -> Option<Annotation> {
        self.handle().map(|(_, at)| Annotation::new(Marking::Handle(at), Ink::Accent))
    }

    /// The lines of working so far. While a point can be moved, their numbers follow it.
    pub fn rows(&self) -> Vec<Row> {
        if let Some(run) = self.practice() {
            return run.problem.questions[..run.answered]
                .iter()
                .map(|line| line.working.clone())
                .collect();
        }
        let is_moving = matches!(self.task(), Some(Task::Move(_)));
        if let Some(rows) = self.drawing.and_then(|drawing| drawing.rows(self.givens()))
            && (is_moving || self.question().is_none())
        {
            return rows;
        }
        let mut unknowns = match self.task() {
            // Leave out the working of a page that is only read, unless it has no text to make room for.
            None if self.start.scene().note().trim().is_empty() => unknowns_in_view(&self.start),
            Some(Task::Answer(_)) if self.moved.is_none() => {
                let lines = self.answered_lines().filter(|line| line.unknown.is_some());
                return lines.map(|line| line.working.clone()).collect();
            }
            Some(Task::StepThrough(_)) => Vec::new(),
            _ => {
                let Knowledge { mut known, pending, .. } = self.knowledge();
                known.retain(|unknown| !pending.contains(unknown));
                known
            }
        };
        unknowns.sort_unstable();
        unknowns.dedup();
        self.givens().rows(&unknowns)
    }

    /// The numbers that the line in hand is worked from, in words. It is empty if there are none to give.
    pub fn givens_in_words(&self) -> String {
        match (self.question(), self.exercise()) {
            (Some(posed), Some(Exercise { unknown: Some(_), .. })) if self.practice().is_none() => {
                self.start.in_words(&posed.unknowns(&self.start))
            }
            _ => String::new(),
        }
    }

    /// The picture in words, for paper and for those who cannot see it.
    pub fn description(&self) -> String {
        match self.practice() {
            Some(run) => run.problem.statement.clone(),
            None => self.givens().in_full(&self.topic()),
        }
    }
}

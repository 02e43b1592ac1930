//! What each of a student's actions does to the page.

use super::{OpenPage, StudentAction};
use crate::geometry::{Point, TickStep};
use crate::phrases::phrase;
use crate::practice::{Attempt, Judgement, grids, snapped};
use crate::teach::{Feedback, Task, Tone};

impl OpenPage {
    /// Does what the student asks.
    pub fn act(&mut self, action: &StudentAction) {
        match action {
            StudentAction::Hint => self.hint = self.available_hint(),
            StudentAction::Reply(attempt) => self.judge(attempt),
            StudentAction::ShowMe => self.show_answer(),
            StudentAction::Drag(to) => _ = self.move_handle(*to),
            StudentAction::Place(to) => {
                if self.move_handle(*to) {
                    self.judge_place(true);
                }
            }
            StudentAction::Step(direction) => {
                let from = self.handle().map(|(_, at)| at).unwrap_or_default();
                if self.move_handle(from + *direction * self.grid().step()) {
                    self.judge_place(false);
                }
            }
            StudentAction::ReachLastStep => {
                if matches!(self.task(), Some(Task::StepThrough(_))) && !self.is_done {
                    self.finish(Tone::Right, phrase!("reply.done"));
                }
            }
            StudentAction::NextProblem => {
                if let Some(Task::Practice(run)) = self.task_mut() {
                    run.next_problem();
                    self.hint = None;
                    self.say(None);
                }
            }
            StudentAction::NextQuestion if self.has_next_question() => {
                self.was_shown |= !self.is_question_done();
                self.begin_question(self.index + 1);
                self.say(None);
            }
            StudentAction::NextQuestion => {}
            StudentAction::LookAtWorking => {
                let mut left = self.questions.iter().skip(self.index + usize::from(self.is_done));
                if left.any(|posed| matches!(posed.task, Task::Answer(_) | Task::Move(_))) {
                    self.was_shown = true;
                    self.tries.shown = true;
                }
            }
        }
    }

    /// Goes straight on from a question whose lines are all answered. What was said of it stays on show.
    ///
    /// A lecture does not do this, since the answer is to be talked about first.
    pub fn go_on_from_answer(&mut self) {
        if self.is_done && self.has_next_question() && matches!(self.task(), Some(Task::Answer(_)))
        {
            self.begin_question(self.index + 1);
            self.is_feedback_earlier = true;
        }
    }

    /// Hides the last answer that was given or shown, or goes back to the question before. Returns whether it could.
    pub fn take_back(&mut self) -> bool {
        self.say(None);
        if let Some(Task::Practice(run)) = self.task_mut()
            && run.take_back()
        {
            return true;
        }
        if self.is_done || self.line > 0 {
            let line = self.line.saturating_sub(1);
            self.begin_question(self.index);
            self.line = line;
        } else if let Some(earlier) = self.index.checked_sub(1) {
            self.begin_question(earlier);
            while self.has_answer_to_show() {
                self.show_answer();
            }
        } else {
            return false;
        }
        true
    }

    fn task_mut(&mut self) -> Option<&mut Task> {
        Some(&mut self.questions.get_mut(self.index)?.task)
    }

    /// Starts the question with this `index`, with every point where the page has it.
    fn begin_question(&mut self, index: usize) {
        self.index = index;
        self.line = 0;
        self.is_done = false;
        self.moved = None;
        self.hint = None;
    }

    /// Puts `feedback` in place of whatever was last said.
    fn say(&mut self, feedback: Option<Feedback>) {
        self.feedback = feedback;
        self.is_feedback_earlier = false;
    }

    /// Ends the question in hand, and says `verdict` and then its explanation.
    fn finish(&mut self, tone: Tone, verdict: String) {
        let explanation = self.question().map_or("", |posed| &posed.explanation);
        let text = format!("{verdict} {explanation}");
        self.say((!text.trim().is_empty()).then(|| Feedback::new(tone, text.trim())));
        self.is_done = true;
        self.hint = None;
    }

    /// The hint for the line or the task in hand, if there is one. The teacher's comes first, and then hitlab's.
    pub fn available_hint(&self) -> Option<String> {
        if !self.has_answer_to_show() {
            return None;
        }
        let posed = self.question()?;
        let ours = match (&posed.task, self.exercise()) {
            (_, Some(exercise)) if exercise.unknown.is_some() || self.practice().is_some() => {
                exercise.hint.clone()
            }
            _ if !posed.hint.is_empty() => String::new(),
            (_, Some(exercise)) => exercise.hint.clone(),
            (Task::Move(_), _) => phrase!("hint.move"),
            _ => return None,
        };
        Some(format!("{} {ours}", posed.hint).trim().to_owned())
    }

    /// Judges an `attempt` at the line in hand.
    fn judge(&mut self, attempt: &Attempt) {
        let Some(exercise) = self.exercise() else { return };
        match exercise.judge(attempt) {
            Judgement::Right => {
                self.tries.tries += 1;
                self.go_on_from_line(false);
            }
            Judgement::Unreadable(why) => self.say(Some(Feedback::new(Tone::Help, &why))),
            Judgement::Wrong { why, name, mark } => {
                self.tries.count_wrong(name);
                self.say(Some(Feedback { mark, ..Feedback::new(Tone::Wrong, &why) }));
            }
        }
    }

    /// Goes on from the line in hand, which has been answered or `was_shown`.
    fn go_on_from_line(&mut self, was_shown: bool) {
        self.hint = None;
        if let Some(Task::Practice(run)) = self.task_mut() {
            let feedback = run.go_on(was_shown);
            return self.say(feedback);
        }
        // Repeat the right option of a teacher's choice, which has no row of working to show it.
        let choice = self
            .exercise()
            .filter(|it| it.unknown.is_none())
            .and_then(|it| it.right_option())
            .map(str::to_owned);
        self.line += 1;
        self.was_shown |= was_shown;
        match (choice, was_shown) {
            _ if self.exercise().is_some() => self.say(None),
            (Some(option), false) => {
                self.finish(Tone::Right, phrase!("reply.right-option", option))
            }
            (Some(option), true) => self.finish(Tone::Help, phrase!("reply.shown-option", option)),
            (None, false) => self.finish(Tone::Right, phrase!("reply.right")),
            (None, true) => self.finish(Tone::Help, phrase!("reply.shown")),
        }
    }

    /// Shows the answer to the line or the task in hand.
    fn show_answer(&mut self) {
        match self.task() {
            _ if !self.has_answer_to_show() => {}
            Some(Task::Think) => self.finish(Tone::Help, String::new()),
            Some(Task::Answer(_) | Task::Practice(_)) => {
                self.tries.shown = true;
                self.go_on_from_line(true);
            }
            task => {
                if let Some(Task::Move(goal)) = task {
                    self.moved = self.start.moved(goal.handle, goal.solution);
                }
                self.tries.shown = true;
                self.was_shown = true;
                self.finish(Tone::Help, phrase!("reply.shown-place"));
            }
        }
    }

    /// The grid that the handle moves on.
    pub fn grid(&self) -> TickStep {
        match self.task() {
            Some(Task::Move(goal)) => goal.grid,
            _ => grids(self.start.bounds).next().expect("there is always a coarsest grid"),
        }
    }

    /// Puts the handle on the point of its grid that is nearest `to`, and returns whether there is a handle.
    fn move_handle(&mut self, to: Point) -> bool {
        let Some((handle, _)) = self.handle() else {
            // Keep what was said of a wrong answer, which a stray touch must not wipe away.
            if self.has_answer_to_show() && self.feedback.is_none() {
                self.say(Some(Feedback::new(Tone::Help, &phrase!("reply.answer-first"))));
            }
            return false;
        };
        let to = snapped(self.start.bounds, self.grid(), to);
        self.moved = self.start.moved(handle, to).or(self.moved.take());
        if !self.is_question_done() {
            self.say(None);
        }
        true
    }

    /// Judges where the handle now is. A place that `was_chosen` is a try, but is wrong only if it is a slip,
    /// since looking about is part of the task.
    fn judge_place(&mut self, was_chosen: bool) {
        let (Some(Task::Move(goal)), false) = (self.task(), self.is_done) else { return };
        if goal.is_met(self.givens()) {
            self.tries.tries += 1;
            return self.finish(Tone::Right, phrase!("reply.done"));
        }
        let slip = goal.slip(self.givens()).cloned();
        match &slip {
            _ if !was_chosen => {}
            Some(slip) => {
                self.tries.count_wrong(Some(format!("stopped where {}", slip.when.trim())))
            }
            None => self.tries.tries += 1,
        }
        self.say(slip.map(|slip| Feedback::new(Tone::Wrong, &slip.reply)));
    }
}

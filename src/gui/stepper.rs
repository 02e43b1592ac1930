//! How far a step-through has got, and playing it.

use std::time::Duration;

use egui::Context;

use crate::figure::Narrator;
use crate::scene::Algorithm;
use crate::teach::Step;

const SECONDS_PER_STEP: f64 = 1.4;
/// The index that stands for the last step, however many steps there are as P moves.
const LAST: usize = usize::MAX;

/// The user's place in the step-through of an algorithm.
#[derive(Clone, Copy)]
pub(super) struct Stepper {
    pub algorithm: Algorithm,
    index: usize,
    /// While it is playing, when the next step is due, in egui's seconds.
    next_step_at: Option<f64>,
}

/// A way to move through the steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StepControl {
    First,
    Back,
    Forward,
    Last,
    /// Goes to the step with this index.
    To(usize),
    PlayOrPause,
    /// Goes forward, and keeps playing unless that is the end.
    PlayOn,
}

impl Stepper {
    /// A step-through that is paused at its first step.
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, index: 0, next_step_at: None }
    }

    /// The step that it is at, for the pick that `narrator` tells of. An empty scene has none.
    pub fn step(self, narrator: &Narrator<'_>) -> Option<Step> {
        self.algorithm.step(narrator, self.index)
    }

    pub fn is_playing(self) -> bool {
        self.next_step_at.is_some()
    }

    /// Whether it is playing and the next step's time has come. It asks for a frame at that time.
    pub fn is_step_due(self, ctx: &Context) -> bool {
        let Some(due) = self.next_step_at else { return false };
        let wait = due - ctx.input(|input| input.time);
        ctx.request_repaint_after(Duration::from_secs_f64(wait.max(0.0)));
        wait <= 0.0
    }

    /// Moves on from the `current` step as `control` says. A move by the user stops the playing.
    pub fn control(&mut self, control: StepControl, current: Option<&Step>, ctx: &Context) {
        let one_step_from_now = Some(ctx.input(|input| input.time) + SECONDS_PER_STEP);
        let was_playing = self.next_step_at.take().is_some();
        match (control, current) {
            (StepControl::PlayOrPause, _) if was_playing => {}
            (StepControl::PlayOrPause, _) => {
                if self.index == LAST {
                    self.index = 0;
                }
                self.next_step_at = one_step_from_now;
            }
            (_, None) => {}
            (StepControl::First, Some(step)) => self.go_to(0, step.count),
            (StepControl::Back, Some(step)) => self.go_to(step.index.saturating_sub(1), step.count),
            (StepControl::Forward, Some(step)) => self.go_to(step.index + 1, step.count),
            (StepControl::To(index), Some(step)) => self.go_to(index, step.count),
            (StepControl::Last, Some(_)) => self.index = LAST,
            (StepControl::PlayOn, Some(step)) => {
                self.go_to(step.index + 1, step.count);
                if self.index != LAST {
                    self.next_step_at = one_step_from_now;
                }
            }
        }
    }

    /// Goes to step `index` of `count`.
    fn go_to(&mut self, index: usize, count: usize) {
        self.index = if index + 1 >= count { LAST } else { index };
    }
}

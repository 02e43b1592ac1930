//! Telling taps, drags and pinches from the comings and goings of fingers.

use egui::{Context, Event, Pos2, TouchId, TouchPhase, Vec2, vec2};

use crate::gui::platform;

/// How far above a finger the point that it drags is, so that it can be seen.
pub(in crate::gui) const LIFT: Vec2 = vec2(0.0, -56.0);
/// A finger that wanders less than this still taps.
const TAP_PX: f32 = 10.0;

/// What fingers on the plot have just done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    Tap(Pos2),
    /// One finger has left the place where it came down, for this one.
    StartDrag {
        from: Pos2,
        to: Pos2,
    },
    Drag(Pos2),
    EndDrag,
    /// What seemed a drag was the start of a pinch, or the system has taken the finger for itself.
    CancelDrag,
    /// Two fingers have moved their middle by `step` to `centre`, and spread by the factor `zoom`.
    Pinch {
        centre: Pos2,
        step: Vec2,
        zoom: f32,
    },
}

/// The fingers that came down on the plot and are still down.
#[derive(Default)]
pub(super) struct Fingers {
    down: Vec<(TouchId, Pos2)>,
    state: State,
}

/// What the fingers are doing, from the first coming down to the last coming up.
#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    /// One finger is still where it came down, if any is down.
    #[default]
    Still,
    Dragging,
    /// There has been a second finger, so the last to leave does not tap or drag.
    Pinching,
}

/// Whether this frame's pointer events only stand in for a finger's.
pub(in crate::gui) fn is_touch_frame(ctx: &Context) -> bool {
    platform::is_finger_in_use()
        || ctx.input(|input| input.events.iter().any(|event| matches!(event, Event::Touch { .. })))
}

impl Fingers {
    /// Whether any is down.
    pub fn are_down(&self) -> bool {
        !self.down.is_empty()
    }

    /// The gesture that a finger's event makes, if any. Only one that starts `is_on_plot` counts.
    pub fn read(
        &mut self,
        id: TouchId,
        phase: TouchPhase,
        at: Pos2,
        is_on_plot: bool,
    ) -> Option<Gesture> {
        let index = self.down.iter().position(|(finger, _)| *finger == id);
        match (phase, index) {
            (TouchPhase::Start, None) if is_on_plot => {
                self.down.push((id, at));
                let state = if self.down.len() == 1 { State::Still } else { State::Pinching };
                let before = std::mem::replace(&mut self.state, state);
                (before == State::Dragging && state == State::Pinching)
                    .then_some(Gesture::CancelDrag)
            }
            (TouchPhase::Move, Some(index)) => self.follow(index, at),
            (TouchPhase::End | TouchPhase::Cancel, Some(index)) => {
                let (_, place) = self.down.remove(index);
                match self.state {
                    State::Still if phase == TouchPhase::End => Some(Gesture::Tap(place)),
                    State::Dragging if phase == TouchPhase::End => Some(Gesture::EndDrag),
                    State::Dragging => Some(Gesture::CancelDrag),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// Follows the finger with this `index` to another place.
    fn follow(&mut self, index: usize, to: Pos2) -> Option<Gesture> {
        let from = self.down[index].1;
        if self.state == State::Still && from.distance(to) < TAP_PX {
            return None;
        }
        self.down[index].1 = to;
        match self.state {
            State::Still => {
                self.state = State::Dragging;
                Some(Gesture::StartDrag { from, to })
            }
            State::Dragging => Some(Gesture::Drag(to)),
            State::Pinching => {
                let (_, other) = *self.down.get(1_usize.checked_sub(index)?)?;
                let zoom = to.distance(other).max(1.0) / from.distance(other).max(1.0);
                Some(Gesture::Pinch { centre: to.lerp(other, 0.5), step: (to - from) / 2.0, zoom })
            }
        }
    }
}

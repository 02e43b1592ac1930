//! Turns the events of the mouse and the fingers into gestures on the sandbox's plot.

use egui::{CursorIcon, Event, Key, Modifiers, MouseWheelUnit, Order, PointerButton, Pos2, Vec2};

use super::touch::{self, Fingers, Gesture};
use super::{Action, EventContext, Request};
use crate::editor::{Pointer, ToolKind};
use crate::geometry::{Point, TickStep, Vector};
use crate::gui::notices::Notices;
use crate::gui::plot::Plot;
use crate::gui::session::Session;

/// How far one notch of a wheel pans, and how far a trackpad must move to zoom as a notch does.
const NOTCH_PX: f64 = 40.0;
const ZOOM_PER_NOTCH: f64 = 1.2;
/// How long the pointer must stay still for P to remember the place.
const PAUSE_SECONDS: f64 = 0.35;
/// A press that wanders less than this is still a click.
const CLICK_PX: f32 = 4.0;
/// A place that is never on the plot.
const OFF_WINDOW: Pos2 = Pos2::new(-1.0, -1.0);

/// The state of the mouse and the fingers, as far as the plot is concerned.
#[derive(Default)]
pub(in crate::gui) struct PlotPointer {
    /// The last right click on the plot, which its menu is about.
    pub right_click: Option<Pointer>,
    /// Where the next paste goes, if a menu has asked for it. The system sends it a frame later.
    pub paste_at: Option<Pointer>,
    /// Where the pointer is in the window, while it is over the plot or dragging from there.
    position: Option<Pos2>,
    /// When it got there, in egui's seconds.
    moved_at: f64,
    modifiers: Modifiers,

    fingers: Fingers,
    /// Where P was held before a finger began to drag, to put it back if that was a pinch.
    held_before_drag: Option<Point>,
    capture: Option<PointerCapture>,
}

/// A button that went down on the plot and is still down. The plot gets its moves wherever it goes.
#[derive(Clone, Copy)]
struct PointerCapture {
    button: PointerButton,
    /// Whether it pans the view. Otherwise it works the tool.
    pans: bool,
    /// Where it went down, for as long as the pointer has stayed near enough for a click.
    click_at: Option<Pos2>,
}

/// The [`PlotPointer`], together with the things that an event can act on.
struct EventHandler<'a> {
    input: &'a mut PlotPointer,
    session: &'a mut Session,
    sees_probes: bool,
    ctx: &'a egui::Context,
    notices: &'a mut Notices,
    can_edit: bool,
    scroll_pans: bool,
}

impl PlotPointer {
    /// The pointer in scene units, while it is over the plot or dragging from there.
    pub fn on(&self, plot: &Plot, sees_probes: bool) -> Option<Pointer> {
        Some(self.pointer_at(self.position?, plot, sees_probes))
    }

    /// A pointer at this place in the window, in scene units.
    ///
    /// It is rounded by less than a pixel, so that the numbers on show are the ones in use.
    fn pointer_at(&self, at: Pos2, plot: &Plot, sees_probes: bool) -> Pointer {
        let units_per_px = plot.viewport.units_per_px();
        Pointer {
            at: TickStep::decimal(units_per_px).snap(plot.world_from_window(at)),
            units_per_px,
            is_finger: false,
            shift: self.modifiers.shift,
            command: self.modifiers.command,
            sees_probes,
        }
    }

    /// The cursor to show over the plot. `can_grab` is whether a press would grab P or a handle.
    pub fn cursor_icon(&self, can_grab: bool) -> CursorIcon {
        match self.capture {
            Some(capture) if capture.pans && capture.click_at.is_none() => CursorIcon::Grabbing,
            None if can_grab => CursorIcon::Grab,
            _ => CursorIcon::Crosshair,
        }
    }

    /// Handles one event, whose gesture acts on `session`.
    pub fn handle(
        &mut self,
        event: Event,
        session: &mut Session,
        sees_probes: bool,
        context: EventContext<'_>,
    ) -> Option<Request> {
        let EventContext { ctx, notices, is_covered, is_presenting, scroll_pans, .. } = context;
        let can_edit = !is_presenting;
        EventHandler { input: self, session, sees_probes, ctx, notices, can_edit, scroll_pans }
            .handle(event, is_covered)
    }
}

impl EventHandler<'_> {
    /// Handles one event. If the plot `is_covered`, it only ends drags.
    fn handle(&mut self, event: Event, is_covered: bool) -> Option<Request> {
        if let Event::Touch { id, phase, pos, .. } = event {
            let is_on_plot = !is_covered && self.is_over_plot(pos);
            let gesture = self.input.fingers.read(id, phase, pos, is_on_plot)?;
            self.touch(gesture);
            return None;
        }
        if matches!(
            event,
            Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. }
        ) {
            self.input.paste_at = None;
        }
        if is_covered {
            self.release_capture();
            self.rest_p_at_pointer();
            self.input.position = None;
            return None;
        }
        // Ask egui where the pointer is, since a box that closes over the plot leaves it there with no move.
        if matches!(event, Event::MouseWheel { .. } | Event::Zoom(_))
            && self.input.position.is_none()
            && let Some(at) = self.ctx.pointer_hover_pos()
        {
            self.move_pointer(at);
        }
        match event {
            Event::Copy => return Some(Request::Perform(Action::Copy)),
            Event::Cut => return Some(Request::Perform(Action::Cut)),
            Event::Paste(text) if self.can_edit => {
                let at = self.input.paste_at.take().or(self.pointer());
                return Some(Request::Paste(text, at));
            }
            Event::ModifiersChanged(modifiers) => self.input.modifiers = modifiers,
            Event::PointerMoved(_) | Event::PointerButton { .. }
                if touch::is_touch_frame(self.ctx) => {}
            Event::PointerMoved(to) => self.move_pointer(to),
            Event::PointerButton { pos, button, pressed, modifiers } => {
                self.input.modifiers = modifiers;
                self.move_pointer(pos);
                if !pressed {
                    return self.release(button);
                }
                self.press(button);
            }
            Event::PointerGone if self.input.capture.is_none() => self.move_pointer(OFF_WINDOW),
            Event::WindowFocused(false) => {
                self.release_capture();
                self.input.modifiers = Modifiers::NONE;
            }
            Event::MouseWheel { unit, delta, modifiers, .. } => self.scroll(unit, delta, modifiers),
            // Ignore a zoom while fingers are down, since iOS reports a pinch both as its fingers and as a zoom.
            Event::Zoom(factor) if !self.input.fingers.are_down() => self.zoom(factor.into()),
            _ => {}
        }
        None
    }

    /// The pointer as the tools see it, if it is over the plot.
    fn pointer(&self) -> Option<Pointer> {
        self.input.on(&self.session.plot, self.sees_probes)
    }

    /// Makes the pointer's place the one that P goes back to when the pointer leaves the plot.
    fn rest_p_at_pointer(&mut self) {
        if let Some(pointer) = self.pointer() {
            self.session.editor.rest_p_at(pointer.at);
        }
    }

    /// Whether a place in the window is on the plot, and not on a menu or a box that is open over it.
    fn is_over_plot(&self, at: Pos2) -> bool {
        self.session.plot.frame().contains(at)
            && self.ctx.layer_id_at(at).is_none_or(|layer| layer.order == Order::Background)
    }

    /// Handles a gesture of the fingers. One draws with a tool that drags. With Select it may take
    /// hold of something, and otherwise it drags P.
    fn touch(&mut self, gesture: Gesture) {
        let Session { editor, plot, .. } = &mut *self.session;
        if let Gesture::StartDrag { .. } = gesture {
            self.input.held_before_drag = editor.query().held();
        }
        let pointer_at =
            |at| Pointer { is_finger: true, ..self.input.pointer_at(at, plot, self.sees_probes) };
        let is_selecting = self.can_edit && editor.tool() == ToolKind::Select;
        match gesture {
            Gesture::Tap(at) if self.can_edit && !is_selecting => {
                self.notices.clear();
                self.notices.show(editor.press(pointer_at(at)).or(editor.release()));
            }
            Gesture::Tap(at) => {
                self.notices.clear();
                editor.hold_p(pointer_at(at).at);
                if is_selecting {
                    editor.select_by_tap(pointer_at(at));
                }
            }
            Gesture::StartDrag { from, to } => {
                if is_selecting {
                    editor.press_with_finger(pointer_at(from));
                } else if self.can_edit && editor.tool().works_by_dragging() {
                    self.notices.clear();
                    self.notices.show(editor.press(pointer_at(from)));
                }
                self.touch(Gesture::Drag(to));
            }
            Gesture::CancelDrag if editor.is_dragging() => editor.cancel_drag(),
            Gesture::CancelDrag => match self.input.held_before_drag {
                Some(p) => editor.hold_p(p),
                None => editor.let_go_of_p(),
            },
            Gesture::Drag(at) if editor.is_dragging() => {
                self.notices.show(editor.drag_to(pointer_at(at)))
            }
            Gesture::Drag(at) => editor.hold_p(pointer_at(at + touch::LIFT).at),
            Gesture::EndDrag => self.notices.show(editor.release()),
            Gesture::Pinch { centre, step, zoom } => {
                plot.pan(vector(step));
                plot.zoom_to(plot.viewport.units_per_px() / f64::from(zoom), centre);
            }
        }
    }

    /// Follows the pointer to `to`, and pans or drags if a button is down.
    fn move_pointer(&mut self, to: Pos2) {
        // Remember where the pointer has paused, so that P goes back there and not to where it slid off the plot.
        let now = self.ctx.input(|input| input.time);
        if now - self.input.moved_at > PAUSE_SECONDS {
            self.rest_p_at_pointer();
        }
        self.input.moved_at = now;

        let is_over_plot = self.is_over_plot(to) && self.ctx.dragged_id().is_none();
        let from = self.input.position;
        self.input.position = (is_over_plot || self.input.capture.is_some()).then_some(to);

        let Some(capture) = &mut self.input.capture else { return };
        if capture.pans {
            // Start to pan only once the pointer has moved too far for a click.
            let start = capture.click_at.take_if(|start| start.distance(to) > CLICK_PX);
            if capture.click_at.is_none() {
                self.session.plot.pan(vector(to - start.or(from).unwrap_or(to)));
            }
        } else if self.session.editor.is_dragging()
            && let Some(pointer) = self.pointer()
        {
            self.notices.clear();
            self.notices.show(self.session.editor.drag_to(pointer));
        }
    }

    /// Handles a button going down, if it is the first and the pointer is over the plot.
    fn press(&mut self, button: PointerButton) {
        let (Some(pointer), None) = (self.pointer(), self.input.capture) else { return };
        let pans =
            button != PointerButton::Primary || self.ctx.input(|input| input.key_down(Key::Space));
        self.input.capture = Some(PointerCapture { button, pans, click_at: self.input.position });
        // Take the keyboard from any text field, which egui would do for a click but not for a drag.
        self.ctx.memory_mut(|memory| memory.stop_text_input());
        if pans {
            return;
        }
        self.notices.clear();
        if self.can_edit {
            self.notices.show(self.session.editor.press(pointer));
        } else {
            self.session.editor.press_without_editing(pointer);
        }
    }

    /// Handles a button coming up, if it is the one that went down on the plot.
    fn release(&mut self, button: PointerButton) -> Option<Request> {
        let (pointer, capture) = self.pointer().zip(self.input.capture)?;
        if capture.button != button {
            return None;
        }
        self.release_capture();
        self.input.position.take_if(|at| !self.session.plot.frame().contains(*at));
        if !self.can_edit {
            return None;
        }
        if !capture.pans && self.ctx.input(|input| input.pointer.button_double_clicked(button)) {
            self.session.editor.double_click(pointer);
        }
        if button != PointerButton::Secondary || capture.click_at.is_none() {
            return None;
        }
        self.session.editor.right_click(pointer);
        self.session.editor.rest_p_at(pointer.at);
        self.input.right_click = Some(pointer);
        Some(Request::OpenPlotMenu)
    }

    /// Ends the press or drag that is going on, as if its button had come up.
    fn release_capture(&mut self) {
        if self.input.capture.take().is_some() {
            self.notices.show(self.session.editor.release());
        }
    }

    /// Zooms for a wheel and pans for a trackpad, where the system tells them apart.
    fn scroll(&mut self, unit: MouseWheelUnit, delta: Vec2, modifiers: Modifiers) {
        let is_trackpad = unit == MouseWheelUnit::Point;
        let delta_px = vector(delta) * if is_trackpad { 1.0 } else { NOTCH_PX };
        let pans = is_trackpad || self.scroll_pans || delta.x != 0.0;
        if !pans || modifiers.command || modifiers.ctrl {
            self.zoom(ZOOM_PER_NOTCH.powf(delta_px.y / NOTCH_PX));
        } else if self.input.position.is_some() {
            self.session.plot.pan(delta_px);
        }
    }

    /// Magnifies the view by `factor` about the pointer, if that is over the plot.
    fn zoom(&mut self, factor: f64) {
        if let Some(pivot) = self.input.position {
            let plot = &mut self.session.plot;
            plot.zoom_to(plot.viewport.units_per_px() / factor, pivot);
        }
    }
}

/// An egui vector as one of ours.
fn vector(step: Vec2) -> Vector {
    Vector::new(step.x.into(), step.y.into())
}

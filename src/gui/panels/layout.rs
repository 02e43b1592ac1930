//! Where the panels go, and the order in which they are shown.

use egui::{Align, Label, Rangef, Rect, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::{
    Controls, chips, course, gallery, headline, help, menu, messages, note_card, p_controls, pager,
    pitfall, probes, program, selection_tests, shapes, stepper, tool_options, tools, top_bar,
    working, worksheet,
};
use crate::figure::{Ink, Picture};
use crate::gui::dialog::Dialog;
use crate::gui::notices::Notices;
use crate::gui::sandbox::Showing;
use crate::gui::screen::Screen;
use crate::gui::state::WindowState;
use crate::gui::style::{colour, space};
use crate::teach::Step;

const STEPPING_HINT: &str =
    "Full stop: step forward · Comma: step back · K: play · Drag P to try elsewhere · H: leave";
const CLASS_HINT: &str =
    "A: hide or show the answers · H: hold P · S, Shift+S: step through · PageDown: next";

const TOP_BAR_HEIGHT: f32 = 44.0;
const STATUS_BAR_HEIGHT: f32 = 24.0;
/// How much of the plot's height the verdict takes, and the chips.
const FLOATING_ROW_HEIGHT: f32 = 46.0;
/// How much of a narrow plot's height the verdict takes, on two lines.
const NARROW_VERDICT_HEIGHT: f32 = 68.0;
/// The share of the window's width that the side panel takes, which leaves the plot over 60% of it.
const SIDE_SHARE: f32 = 0.3;
/// The share that a page of the course takes, whose text needs more.
const COURSE_SHARE: f32 = 0.32;
/// A window that is narrower than this has its panel below the plot.
pub(super) const NARROW_WIDTH: f32 = 640.0;
/// The share of a narrow window's height that the plot takes.
const NARROW_PLOT_SHARE: f32 = 0.45;
/// A plot that is narrower than this has no room to centre what floats over it.
const NARROW_PLOT_WIDTH: f32 = 480.0;
/// A plot that is shorter than this has no room for the note's card.
const SHORT_PLOT_HEIGHT: f32 = 380.0;
const MIN_SIDE_WIDTH: f32 = 300.0;
const MAX_SIDE_WIDTH: f32 = 560.0;

/// The rectangles that the window is divided into. They do not depend on P, so the plot never jumps.
pub(in crate::gui) struct Layout {
    top: Rect,
    side: Rect,
    status: Rect,
    pub plot: Rect,
}

impl Layout {
    /// Divides up the `window`, and puts the plot of the screen that is on show in its place.
    pub fn arrange(window: Rect, state: &mut WindowState) -> Self {
        let top_height = if state.is_presenting() {
            headline::height(state.screen().headline().note, window)
        } else {
            TOP_BAR_HEIGHT
        };
        if let Some(course) = state.course_mut() {
            let layout = Self::new(window, top_height, COURSE_SHARE, Align::Min);
            course.lay_out(layout.plot);
            return layout;
        }
        let layout = Self::new(window, top_height, SIDE_SHARE, Align::Max);
        let clear = layout.clear_heights(state);
        let session = &mut state.sandbox.session;
        session.plot.lay_out(layout.plot, clear, session.editor.scene());
        layout
    }

    /// The layout with a side panel that takes this `share` of the width, at this `side`.
    fn new(window: Rect, top_height: f32, share: f32, side: Align) -> Self {
        let (top, rest) = window.split_top_bottom_at_y(window.top() + top_height);
        if window.width() < NARROW_WIDTH {
            let (plot, side) = rest
                .split_top_bottom_at_y(rest.top() + (rest.height() * NARROW_PLOT_SHARE).round());
            // Give the status bar no height on a phone, since it is about a mouse and keys.
            return Self { top, side, status: side.with_max_y(side.top()), plot };
        }

        let side_width = (window.width() * share).clamp(MIN_SIDE_WIDTH, MAX_SIDE_WIDTH);
        let side_width = side_width.min(window.width() / 2.0).round();
        let (side, middle) = if side == Align::Max {
            let (middle, side) = rest.split_left_right_at_x(rest.right() - side_width);
            (side, middle)
        } else {
            rest.split_left_right_at_x(rest.left() + side_width)
        };
        let (plot, status) = middle.split_top_bottom_at_y(middle.bottom() - STATUS_BAR_HEIGHT);
        Self { top, side, status, plot }
    }

    /// The heights of the plot that the verdict, the note and the chips leave clear.
    fn clear_heights(&self, state: &WindowState) -> Rangef {
        let chips = if chips::overlays(state).is_empty() { 0.0 } else { FLOATING_ROW_HEIGHT };
        let is_wrapped = self.plot.width() < NARROW_PLOT_WIDTH;
        let verdict = if is_wrapped { NARROW_VERDICT_HEIGHT } else { FLOATING_ROW_HEIGHT };
        let note = if self.has_note_in_panel() { 0.0 } else { note_card::height(state, self.plot) };
        Rangef::new(self.plot.top() + verdict, self.plot.bottom() - chips - note)
    }

    /// Whether the scene's note is in the panel, as on a phone, and not over the plot.
    fn has_note_in_panel(&self) -> bool {
        self.is_narrow() || self.plot.height() < SHORT_PLOT_HEIGHT
    }

    /// Whether the panel is below the plot.
    fn is_narrow(&self) -> bool {
        self.top.width() < NARROW_WIDTH
    }

    /// Shows everything but the plot's grid. The picture must have been prepared.
    pub fn show(&self, ui: &mut Ui, controls: &mut Controls<'_>, notices: &Notices) {
        let state = controls.state;
        let mut top = region(ui, "top", self.top, Ink::Paper, space::MEDIUM);
        if controls.state.is_presenting() {
            headline::show(&mut top, controls);
        } else {
            top_bar::show(&mut top, controls);
        }

        let mut side = region(ui, "side", self.side, Ink::Panel, space::LARGE);
        let hint = if let Some(course) = state.course() {
            course::show(ui, &mut side, controls, course);
            messages::show_notices(ui, controls, notices, self.plot.shrink(space::MEDIUM));
            course::key_hint(course).to_owned()
        } else {
            self.show_scene(ui, &mut side, controls, notices);
            key_hint(state)
        };

        if self.status.is_positive() {
            status_bar(&mut region(ui, "status", self.status, Ink::Paper, space::MEDIUM), &hint);
        }
        self.paint_borders(ui);
        match state.dialog {
            Some(Dialog::Gallery) => gallery::show(ui.ctx(), controls),
            Some(Dialog::Contents) => course::show_contents(ui.ctx(), controls),
            Some(Dialog::Worksheet) => worksheet::show(ui.ctx(), controls),
            Some(Dialog::Help(page)) => help::show(ui.ctx(), controls, page),
            None => {}
        }
    }

    /// Shows the picture of the user's scene, and its working in the `side` panel.
    fn show_scene(
        &self,
        ui: &mut Ui,
        side: &mut Ui,
        controls: &mut Controls<'_>,
        notices: &Notices,
    ) {
        let sandbox = controls.sandbox;
        let (picture, step) = (sandbox.picture(), sandbox.step());
        // Draw the picture, show the panel, and only then paint, so that a term pointed at in either lights both.
        let covered = self.show_over_plot(ui, controls, &picture, notices);
        let (session, pointer) = (&sandbox.session, sandbox.pointer());
        let mut drawing = session.plot.draw(&picture, &session.editor, pointer, &covered);
        controls.lit = sandbox.term_under_pointer(&drawing);
        side_panel(side, controls, &picture, step.as_ref(), self.has_note_in_panel());
        if let Some(term) = controls.lit {
            drawing.light(term);
        }
        session.plot.paint(ui, &drawing);
        if let Some(pointer) = pointer {
            let can_grab = session.editor.is_on_p(pointer) || session.editor.is_on_handle(pointer);
            ui.ctx().set_cursor_icon(sandbox.pointer.cursor_icon(can_grab));
        }
        menu::plot_menu(ui, controls);
    }

    /// Shows what floats over the plot, and returns the rectangles that it covers.
    fn show_over_plot(
        &self,
        ui: &mut Ui,
        controls: &mut Controls<'_>,
        picture: &Picture<'_>,
        notices: &Notices,
    ) -> Vec<Rect> {
        let room = self.plot.shrink(space::MEDIUM);
        let (tools, shapes) = (tools::show(ui, controls, room), shapes::show(ui, controls, room));
        // Centre the rest in the width that the tools and the shapes panel leave clear.
        let left = tools.map_or(room.left(), |tools| tools.right() + space::MEDIUM);
        let right = shapes
            .map_or(room.right() - (left - room.left()), |panel| panel.left() - space::MEDIUM);
        let middle = Rect::from_x_y_ranges(left..=right.max(left + 100.0), room.y_range());

        let middle =
            if self.plot.width() < NARROW_PLOT_WIDTH { room.with_min_x(left) } else { middle };

        let chips = chips::show(ui, controls, middle);
        let above_chips =
            chips.map_or(middle, |chips| middle.with_max_y(chips.top() - space::MEDIUM));
        let note = if self.has_note_in_panel() {
            None
        } else {
            note_card::show(ui, controls, above_chips)
        };
        let verdict = messages::show_verdict(ui, controls, picture, middle);
        let below_verdict =
            verdict.map_or(middle, |card| middle.with_min_y(card.bottom() + space::MEDIUM));
        let notice = messages::show_notices(ui, controls, notices, below_verdict);
        [tools, shapes, chips, note, verdict, notice].into_iter().flatten().collect()
    }

    /// Paints the lines between the rectangles.
    fn paint_borders(&self, ui: &Ui) {
        let stroke = ui.visuals().widgets.noninteractive.bg_stroke;
        let x =
            if self.side.left() < self.plot.left() { self.side.right() } else { self.side.left() };
        ui.painter().hline(self.top.x_range(), self.top.bottom() - 0.5, stroke);
        ui.painter().hline(self.status.x_range(), self.status.top() + 0.5, stroke);
        if !self.is_narrow() {
            ui.painter().vline(x, self.side.y_range(), stroke);
        }
    }
}

/// Fills `rect` with `background`, and returns a `Ui` for it with this `margin` at its sides.
fn region(ui: &mut Ui, name: &str, rect: Rect, background: Ink, margin: f32) -> Ui {
    ui.painter().rect_filled(rect, 0.0, colour(ui, background));
    let mut child =
        ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect.shrink2(vec2(margin, 0.0))));
    child.set_clip_rect(rect);
    child
}

/// Shows the working or the step-through, under whichever controls the mode has.
fn side_panel(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    picture: &Picture<'_>,
    step: Option<&Step>,
    has_note: bool,
) {
    let size = working::font_size(ui);
    ui.add_space(space::MEDIUM);
    pager::show(ui, controls);
    if !controls.state.is_presenting() {
        p_controls::show(ui, controls);
        ui.separator();
    }
    tool_options::show(ui, controls);
    if let Some(step) = step {
        return stepper::show(ui, controls, step, size);
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if has_note {
            note_card::show_in_panel(ui, controls);
        }
        if controls.shows_test_controls() {
            test_controls(ui, controls);
        }
        if let Some(pitfall) = controls.sandbox.options().pitfall {
            pitfall::card(ui, controls, pitfall);
        }
        if controls.shows_test_controls() || controls.sandbox.options().pitfall.is_some() {
            ui.separator();
        }
        working::show(ui, controls, picture, size);
    });
}

/// Shows the lists of tests, with the program under test or else the choice of what to test.
fn test_controls(ui: &mut Ui, controls: &mut Controls<'_>) {
    let has_program = controls.sandbox.program.is_on();
    program::way_back(ui, controls);
    if has_program {
        program::card(ui, controls);
        ui.separator();
    }
    probes::show(ui, controls);
    selection_tests::show(ui, controls);
    if !has_program {
        ui.separator();
        if controls.sandbox.options().pitfall.is_none() {
            program::command_row(ui, controls);
        }
        pitfall::chooser(ui, controls);
    }
}

/// What the keys and the next click will do in the sandbox.
fn key_hint(state: &WindowState) -> String {
    let sandbox = &state.sandbox;
    match sandbox.showing() {
        Showing::Steps { .. } => STEPPING_HINT.to_owned(),
        Showing::Working if !state.is_presenting() => {
            sandbox.session.editor.hint(sandbox.pointer())
        }
        // Keep the tool's hint from a class, since it names what a click would pick.
        Showing::Working | Showing::Question => CLASS_HINT.to_owned(),
    }
}

/// Shows the `hint` about the keys.
fn status_bar(ui: &mut Ui, hint: &str) {
    let hint = hint.replace("Ctrl+click", &format!("{}+click", help::command_key(ui.ctx())));
    ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(RichText::new(hint).small().weak()).truncate());
    });
}

//! Where the panels go, and the order in which they are shown. Each takes room, and none lies over the plot.

use egui::{Align, Rect, Ui, UiBuilder, vec2};
use lucide_icons::Icon;

use super::{
    Controls, chips, classroom, focus_ring, gallery, headline, help, hint, menu, messages, shapes,
    side, tools, top_bar, worksheet,
};
use crate::figure::Ink;
use crate::gui::dialog::Dialog;
use crate::gui::input::Action;
use crate::gui::notices::Notices;
use crate::gui::screen::Screen;
use crate::gui::state::WindowState;
use crate::gui::style::{colour, space};

const TOP_BAR_HEIGHT: f32 = 44.0;
const VERDICT_HEIGHT: f32 = 44.0;
/// The height of the bar beneath the plot: with buttons in it, and with only a hint.
const BAR_HEIGHT: f32 = 38.0;
const HINT_HEIGHT: f32 = 24.0;
const RAIL_WIDTH: f32 = 52.0;
const SHAPES_WIDTH: f32 = 252.0;
/// The share of the window's width that the side panel takes: at a desk, for the course's text, and in a hall.
const DESK_SHARE: f32 = 0.3;
const COURSE_SHARE: f32 = 0.32;
const HALL_SHARE: f32 = 0.41;
const MIN_SIDE_WIDTH: f32 = 300.0;
const MAX_SIDE_WIDTH: f32 = 620.0;
/// A window that is narrower than this is a phone's, with its panel below the plot.
pub(super) const NARROW_WIDTH: f32 = 640.0;
/// A window that is lower than this is a phone's on its side.
const LOW_HEIGHT: f32 = 440.0;
/// A narrow window that is lower than this has a phone's keyboard over the rest of it.
const KEYBOARD_HEIGHT: f32 = 520.0;
/// The room for a live figure's one button.
const RESET_WIDTH: f32 = 48.0;
/// The narrowest that the shapes panel may leave the plot. Failing that, it takes the side panel's place.
const MIN_PLOT_WIDTH: f32 = 320.0;

/// The rectangles that the window is divided into. They do not depend on P, so the plot never jumps.
pub(in crate::gui) struct Layout {
    top: Rect,
    /// The strip above the plot, which the course does not have.
    verdict: Option<Rect>,
    /// The tools beside the plot. A phone has them in the bar.
    rail: Option<Rect>,
    /// The bar beneath the plot.
    bar: Option<Rect>,
    /// The shapes panel, if it is open. Where there is no room for both, it is the same as `side`.
    shapes: Option<Rect>,
    side: Rect,
    pub plot: Rect,
}

/// Cuts a strip of this `height` from the top of `rest`.
fn cut_top(rest: &mut Rect, height: f32) -> Rect {
    let strip = rest.with_max_y(rest.top() + height.min(rest.height()).round());
    rest.set_top(strip.bottom());
    strip
}

/// Cuts a strip of this `height` from the bottom of `rest`.
fn cut_bottom(rest: &mut Rect, height: f32) -> Rect {
    let strip = rest.with_min_y(rest.bottom() - height.min(rest.height()));
    rest.set_bottom(strip.top());
    strip
}

/// Cuts a column of this `width` from one `side` of `rest`.
fn cut_column(rest: &mut Rect, width: f32, side: Align) -> Rect {
    let x = if side == Align::Min { rest.left() + width } else { rest.right() - width };
    let (left, right) = rest.split_left_right_at_x(x.round());
    *rest = if side == Align::Min { right } else { left };
    if side == Align::Min { left } else { right }
}

impl Layout {
    /// Divides up the `window`, and puts the plot of the screen that is on show in its place.
    pub fn arrange(window: Rect, state: &mut WindowState) -> Self {
        let layout = match (window.width() < NARROW_WIDTH, state.classroom().is_some()) {
            _ if state.figure.is_some() => Self::for_figure(window, state),
            (true, _) => Self::for_phone(window, state),
            (false, true) => Self::for_course(window, state),
            (false, false) if state.is_presenting() => Self::for_hall(window, state),
            (false, false) => Self::for_desk(window, state),
        };
        if let Some(room) = state.classroom_mut() {
            room.lay_out(layout.plot);
        } else {
            let session = &mut state.sandbox.session;
            session.plot.lay_out(layout.plot, session.editor.scene());
        }
        layout
    }

    /// The tools at the left of the plot and the working at its right, with the shapes panel between if that is open.
    fn for_desk(mut rest: Rect, state: &WindowState) -> Self {
        if rest.height() < LOW_HEIGHT {
            return Self::for_phone_on_its_side(rest, state);
        }
        let top = cut_headline(&mut rest, state);
        let side = cut_side(&mut rest, DESK_SHARE, Align::Max);
        let shapes = state.sandbox.shows_shapes_panel.then(|| {
            let has_room = rest.width() - RAIL_WIDTH - SHAPES_WIDTH >= MIN_PLOT_WIDTH;
            if has_room { cut_column(&mut rest, SHAPES_WIDTH, Align::Max) } else { side }
        });
        let verdict = Some(cut_top(&mut rest, VERDICT_HEIGHT));
        let bar = Some(cut_bottom(&mut rest, BAR_HEIGHT));
        let rail = Some(cut_column(&mut rest, RAIL_WIDTH, Align::Min));
        Self { top, verdict, rail, bar, shapes, side, plot: rest }
    }

    /// The plot in the whole height beneath the top bar, with the verdict, the tools and the working in a column beside it.
    fn for_phone_on_its_side(mut rest: Rect, state: &WindowState) -> Self {
        let top = cut_headline(&mut rest, state);
        let mut side = cut_side(&mut rest, HALL_SHARE, Align::Max);
        let verdict = Some(cut_top(&mut side, VERDICT_HEIGHT));
        let bar = Some(cut_bottom(&mut side, BAR_HEIGHT));
        let shapes = state.sandbox.shows_shapes_panel.then_some(side);
        Self { top, verdict, rail: None, bar, shapes, side, plot: rest }
    }

    /// The question over the plot, and beside them a wide panel of the whole height, so that the working can be large.
    fn for_hall(mut rest: Rect, state: &WindowState) -> Self {
        let side = cut_side(&mut rest, HALL_SHARE, Align::Max);
        let top = cut_headline(&mut rest, state);
        let verdict = Some(cut_top(&mut rest, VERDICT_HEIGHT));
        let bar = Some(cut_bottom(&mut rest, HINT_HEIGHT));
        Self { top, verdict, rail: None, bar, shapes: None, side, plot: rest }
    }

    /// The page's text at the left of its picture.
    fn for_course(mut rest: Rect, state: &WindowState) -> Self {
        let top = cut_headline(&mut rest, state);
        let share = if state.is_lecture() || rest.height() < LOW_HEIGHT {
            HALL_SHARE
        } else {
            COURSE_SHARE
        };
        let side = cut_side(&mut rest, share, Align::Min);
        let bar = Some(cut_bottom(&mut rest, HINT_HEIGHT));
        Self { top, verdict: None, rail: None, bar, shapes: None, side, plot: rest }
    }

    /// The verdict and a reset over the plot, with any working beside them or beneath.
    fn for_figure(mut rest: Rect, state: &WindowState) -> Self {
        let side = match state.figure.as_ref().is_some_and(|figure| figure.shows_working) {
            false => cut_column(&mut rest, 0.0, Align::Max),
            true if rest.width() < NARROW_WIDTH => {
                let half = (rest.height() / 2.0).floor();
                cut_bottom(&mut rest, half)
            }
            true => cut_side(&mut rest, HALL_SHARE, Align::Max),
        };
        let mut verdict = cut_top(&mut rest, VERDICT_HEIGHT);
        let top = cut_column(&mut verdict, RESET_WIDTH, Align::Max);
        Self { top, verdict: Some(verdict), rail: None, bar: None, shapes: None, side, plot: rest }
    }

    /// One column, in which the plot has half of the height. While an answer is typed, the page's text needs more of it.
    fn for_phone(mut rest: Rect, state: &WindowState) -> Self {
        let is_sandbox = state.classroom().is_none();
        let is_under_keyboard = !is_sandbox && rest.height() < KEYBOARD_HEIGHT;
        let plot_height = rest.height() * if is_under_keyboard { 0.28 } else { 0.5 };
        let can_edit = is_sandbox && !state.is_presenting();
        let top = cut_headline(&mut rest, state);
        let verdict = is_sandbox.then(|| cut_top(&mut rest, VERDICT_HEIGHT));
        let plot = cut_top(&mut rest, plot_height.ceil());
        let bar = can_edit.then(|| cut_top(&mut rest, BAR_HEIGHT));
        let shapes = (can_edit && state.sandbox.shows_shapes_panel).then_some(rest);
        Self { top, verdict, rail: None, bar, shapes, side: rest, plot }
    }

    /// Shows everything but the plot's grid. The picture must have been prepared.
    pub fn show(&self, ui: &mut Ui, controls: &mut Controls<'_>, notices: &Notices) {
        let state = controls.state;
        let mut top = region(ui, "top", self.top, Ink::Paper, space::MEDIUM);
        match state.classroom() {
            _ if state.figure.is_some() => {
                top.horizontal_centered(|ui| {
                    controls.icon_button(ui, Action::ResetFigure, Icon::RotateCcw)
                });
            }
            _ if state.is_presenting() => headline::show(&mut top, controls),
            Some(room) if room.is_class() => classroom::show_class_bar(&mut top, controls, room),
            _ => top_bar::show(&mut top, controls),
        }

        // Give any notice the foot of the side panel, so that neither the plot nor what is above it moves.
        ui.painter().rect_filled(self.side, 0.0, colour(ui, Ink::Panel));
        let notice = messages::show_notices(ui, controls, notices, self.side.shrink(space::MEDIUM));
        let bottom = notice.map_or(self.side.bottom(), |card| card.top().max(self.side.top()));
        let mut side = region(ui, "side", self.side.with_max_y(bottom), Ink::Panel, space::LARGE);
        match state.classroom() {
            Some(room) => classroom::show(ui, &mut side, controls, room),
            None => self.show_scene(ui, &mut side, controls),
        }
        if let Some(bar) = self.bar {
            self.show_bar(&mut region(ui, "bar", bar, Ink::Paper, space::MEDIUM), controls);
        }
        self.paint_borders(ui);
        match (state.dialog, state.classroom()) {
            (Some(Dialog::Gallery), _) => gallery::show(ui.ctx(), controls),
            (Some(Dialog::Worksheet), _) => worksheet::show(ui.ctx(), controls),
            (Some(Dialog::Help(page)), _) => help::show(ui.ctx(), controls, page),
            (Some(Dialog::Contents), Some(room)) => {
                classroom::show_contents(ui.ctx(), controls, room)
            }
            (Some(Dialog::HandIn), Some(room)) => classroom::show_hand_in(ui.ctx(), controls, room),
            (Some(Dialog::StartAgain), _) => classroom::show_start_again(ui.ctx(), controls),
            (Some(Dialog::Contents | Dialog::HandIn), None) | (None, _) => {}
        }
        focus_ring::paint(ui.ctx());
    }

    /// Shows the picture of the user's scene with the panels round it, and its working in the `side` panel.
    fn show_scene(&self, ui: &mut Ui, side: &mut Ui, controls: &mut Controls<'_>) {
        let sandbox = controls.sandbox;
        let (picture, step) = (sandbox.picture(), sandbox.step());
        if let Some(rail) = self.rail {
            tools::show_rail(&mut region(ui, "tools", rail, Ink::Paper, 0.0), controls);
        }
        if let Some(strip) = self.verdict {
            let mut strip = region(ui, "verdict", strip, Ink::Paper, space::LARGE);
            messages::show_verdict(&mut strip, controls, &picture);
        }
        // Draw the picture, show the panel, and only then paint, so that a term pointed at in either lights both.
        let (session, pointer) = (&sandbox.session, sandbox.pointer());
        let mut drawing = session.plot.draw(ui.ctx(), &picture, Some((&session.editor, pointer)));
        controls.lit = sandbox.term_under_pointer(&drawing);
        match self.shapes {
            Some(panel) if panel == self.side => shapes::show(side, controls),
            Some(panel) => {
                shapes::show(&mut region(ui, "shapes", panel, Ink::Panel, space::MEDIUM), controls);
                side::show(side, controls, &picture, step.as_ref());
            }
            None if self.side.is_positive() => side::show(side, controls, &picture, step.as_ref()),
            None => {}
        }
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

    /// Shows the bar beneath the plot: the chips and the hint, or on a phone the tools and Undo.
    fn show_bar(&self, ui: &mut Ui, controls: &mut Controls<'_>) {
        ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| {
            if self.rail.is_none()
                && controls.state.classroom().is_none()
                && !controls.state.is_presenting()
            {
                tools::show_row(ui, controls);
                chips::show(ui, controls, 0.0);
            } else {
                chips::show(ui, controls, 0.5 * ui.available_width());
                hint::show(ui, controls.state);
            }
        });
    }

    /// Paints the lines between the rectangles.
    fn paint_borders(&self, ui: &Ui) {
        let stroke = ui.visuals().widgets.noninteractive.bg_stroke;
        let panels =
            [Some(self.top), self.verdict, self.rail, self.bar, self.shapes, Some(self.side)];
        for panel in panels.into_iter().flatten() {
            ui.painter().hline(panel.x_range(), panel.top() - 0.5, stroke);
            ui.painter().hline(panel.x_range(), panel.bottom() - 0.5, stroke);
            ui.painter().vline(panel.left() - 0.5, panel.y_range(), stroke);
        }
        ui.painter().vline(self.plot.left() - 0.5, self.plot.y_range(), stroke);
    }
}

/// Cuts the top bar from `rest`, or the headline of a presentation.
fn cut_headline(rest: &mut Rect, state: &WindowState) -> Rect {
    let note = state.is_presenting().then(|| state.screen().headline().note);
    cut_top(rest, note.map_or(TOP_BAR_HEIGHT, |note| headline::height(note, *rest)))
}

/// Cuts the side panel from one `side` of `rest`, with about this `share` of its width.
fn cut_side(rest: &mut Rect, share: f32, side: Align) -> Rect {
    let width = (rest.width() * share).clamp(MIN_SIDE_WIDTH, MAX_SIDE_WIDTH);
    cut_column(rest, width.min(rest.width() / 2.0), side)
}

/// Fills `rect` with `background`, and returns a `Ui` for it with this `margin` at its sides.
fn region(ui: &mut Ui, name: &str, rect: Rect, background: Ink, margin: f32) -> Ui {
    ui.painter().rect_filled(rect, 0.0, colour(ui, background));
    let mut child =
        ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect.shrink2(vec2(margin, 0.0))));
    child.set_clip_rect(rect);
    child
}

//! What every panel is given, and the buttons and lists that they share.

use egui::accesskit::{Live, Role};
use egui::{
    Align, Atom, Button, Context, Frame, Id, Label, Layout, Modal, Response, RichText, ScrollArea,
    Stroke, Ui, Vec2, WidgetText, vec2,
};
use lucide_icons::Icon;

use crate::editor::{Command, Selection};
use crate::figure::{Ink, Term};

use crate::gui::files::Files;
use crate::gui::input::{Action, Request};
use crate::gui::mode::Mode;
use crate::gui::sandbox::Sandbox;
use crate::gui::screen::Screen;
use crate::gui::state::WindowState;
use crate::gui::style::{colour, icon, space};
use crate::scene::Scene;

/// The fewest rows of a long list that are in sight at once.
const MIN_LISTED_ROWS: f32 = 5.0;
/// The share of its panel's height that a long list takes.
const LIST_SHARE: f32 = 0.55;
/// The width and the height of a button that is only an icon.
pub(super) const ICON_BUTTON_SIZE: f32 = 32.0;

/// A read-only look at the window's state, and the requests that the panels have made so far.
pub(in crate::gui) struct Controls<'a> {
    pub(super) state: &'a WindowState,
    pub(super) files: &'a Files,
    pub(super) sandbox: &'a Sandbox,
    /// The term that the pointer is on, in the picture or in a formula.
    pub(super) lit: Option<Term>,
    requests: Vec<Request>,
}

impl<'a> Controls<'a> {
    pub fn new(state: &'a WindowState, files: &'a Files) -> Self {
        Self { state, files, sandbox: &state.sandbox, lit: None, requests: Vec::new() }
    }

    /// What the panels asked for, in order.
    pub fn into_requests(self) -> Vec<Request> {
        self.requests
    }

    pub(super) fn scene(&self) -> &'a Scene {
        self.sandbox.scene()
    }

    pub(super) fn selection(&self) -> &'a Selection {
        self.sandbox.session.editor.document().selection()
    }

    /// Whether the side panel has the choice of pitfall and the lists of tests.
    pub(super) fn shows_test_controls(&self) -> bool {
        self.sandbox.mode() == Mode::TEST
            && !self.state.is_presenting()
            && self.sandbox.stepper().is_none()
    }

    /// Asks the app for a change, which it makes once the controls are drawn.
    pub(super) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Asks for one of the named actions.
    pub(super) fn perform(&mut self, action: Action) {
        self.request(Request::Perform(action));
    }

    /// Asks for a change to the document.
    pub(super) fn edit(&mut self, command: Command) {
        self.request(Request::Edit(command));
    }

    /// Asks for the edit that `command` makes of what was `typed`, or refuses what is not valid.
    pub(super) fn edit_from_field<T>(
        &mut self,
        typed: Option<Result<T, String>>,
        command: impl FnOnce(T) -> Command,
    ) {
        match typed {
            Some(Ok(value)) => self.edit(command(value)),
            Some(Err(why)) => self.request(Request::Refuse(why)),
            None => {}
        }
    }

    /// Whether the action's switch is on, or `None` if it is no switch.
    pub(super) fn is_on(&self, action: Action) -> Option<bool> {
        self.state.is_on(action, self.files)
    }

    /// Adds `button` as it is, greyed unless `action` can be done. A click asks for the action.
    pub(super) fn plain_button(
        &mut self,
        ui: &mut Ui,
        action: Action,
        button: Button<'_>,
    ) -> Response {
        let response = ui.add_enabled(self.state.allows(action), button);
        if response.clicked() {
            self.perform(action);
        }
        response
    }

    /// Adds `button` for `action`, highlighted while that is a switch that is on.
    pub(super) fn button(&mut self, ui: &mut Ui, action: Action, button: Button<'_>) -> Response {
        let button = if self.is_on(action) == Some(true) { button.selected(true) } else { button };
        self.plain_button(ui, action, button)
    }

    /// Adds a button with the action's own name, and its key in a tooltip.
    pub(super) fn action_button(&mut self, ui: &mut Ui, action: Action) {
        self.button(ui, action, Button::new(action.label()))
            .on_hover_text(action.tooltip(ui.ctx()));
    }

    /// Adds a button called `label` that stands out, for the action that is most likely wanted.
    pub(super) fn primary_button(&mut self, ui: &mut Ui, action: Action, label: &str) {
        self.plain_button(ui, action, accent_face(ui, label));
    }

    /// Adds a button that is only an icon, with the action's name and key in a tooltip.
    pub(super) fn icon_button(&mut self, ui: &mut Ui, action: Action, icon: Icon) {
        let is_on = self.is_on(action) == Some(true) && action != Action::Present;
        let button = icon_face(icon).selected(is_on).frame_when_inactive(is_on);
        let tooltip = action.tooltip(ui.ctx());
        let response = without_padding(ui, |ui| self.plain_button(ui, action, button));
        response
            .accessible_name(action.label())
            .on_hover_text(&tooltip)
            .on_disabled_hover_text(tooltip);
    }

    /// Adds a cross called `name`, which closes something by `action`.
    pub(super) fn close_button(&mut self, ui: &mut Ui, action: Action, name: &str) {
        let response = without_padding(ui, |ui| self.plain_button(ui, action, icon_face(Icon::X)));
        response.accessible_name(name).on_hover_text(name);
    }
}

/// A button called `label` that stands out.
pub(super) fn accent_face(ui: &Ui, label: &str) -> Button<'static> {
    Button::new(RichText::new(label).color(colour(ui, Ink::Paper))).fill(colour(ui, Ink::Accent))
}

/// A square button with `glyph` in its middle, which has no frame until it is pointed at.
pub(super) fn icon_face(glyph: Icon) -> Button<'static> {
    let button =
        Button::new((Atom::grow(), icon(glyph), Atom::grow())).gap(0.0).stroke(Stroke::NONE);
    button.frame_when_inactive(false).min_size(Vec2::splat(ICON_BUTTON_SIZE))
}

/// Adds a button that needs no padding, since it has a size of its own.
pub(super) fn without_padding(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> Response) -> Response {
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding, Vec2::ONE);
    let response = add(ui);
    ui.spacing_mut().button_padding = padding;
    response
}

/// Shows a row that is as high as an icon and is filled from the right, where its icons go.
pub(super) fn row_from_right(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), ICON_BUTTON_SIZE);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        contents(ui);
    });
}

/// Fills what is left of a [`row_from_right`], from its left.
pub(super) fn from_left<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    ui.add_space(space::SMALL);
    let row = ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = space::MEDIUM;
        contents(ui)
    });
    row.inner
}

/// Fills what is left of a [`row_from_right`] with as much of `heading` as fits.
pub(super) fn heading_row(ui: &mut Ui, heading: impl Into<WidgetText>) -> Response {
    from_left(ui, |ui| ui.add(Label::new(heading).truncate()))
}

/// Shows a box over the window, at most `width` wide, with a `heading` row over a scrolling `body`.
pub(super) fn dialog<'a>(
    ctx: &Context,
    controls: &mut Controls<'a>,
    width: f32,
    heading: impl FnOnce(&mut Ui, &mut Controls<'a>),
    body: impl FnOnce(&mut Ui, &mut Controls<'a>),
) {
    let room = ctx.content_rect().size() - vec2(3.0, 5.0) * space::LARGE;
    let frame = Frame::popup(&ctx.global_style()).inner_margin(space::LARGE);
    let modal = Modal::new(Id::unique("dialog")).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(room.x).max(100.0));
        row_from_right(ui, |ui| {
            controls.close_button(ui, Action::Dialog(None), &Action::Dialog(None).label());
            from_left(ui, |ui| heading(ui, controls));
        });
        ui.separator();
        let height = (room.y - ICON_BUTTON_SIZE).clamp(50.0, 720.0);
        let page = ScrollArea::vertical().id_salt(format!("{:?}", controls.state.dialog));
        page.max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false)
            .show(ui, |ui| body(ui, controls));
    });
    if modal.should_close() {
        controls.perform(Action::Dialog(None));
    }
}

/// Shows a box over the window that is only as large as its `body`, under this `title`.
pub(super) fn small_dialog<'a>(
    ctx: &Context,
    controls: &mut Controls<'a>,
    title: &str,
    body: impl FnOnce(&mut Ui, &mut Controls<'a>),
) {
    let room = ctx.content_rect().size() - vec2(4.0, 4.0) * space::LARGE;
    let frame = Frame::popup(&ctx.global_style()).inner_margin(space::LARGE);
    let modal = Modal::new(Id::unique(("small dialog", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(room.x.min(400.0));
        ui.spacing_mut().item_spacing.y = space::MEDIUM;
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
            as_heading(&ui.heading(title), title);
            body(ui, controls);
        });
    });
    if modal.should_close() {
        controls.perform(Action::Dialog(None));
    }
}

/// Whether `value` differs from the last that was given under this `name`, or is the first.
pub(super) fn has_changed<T: Copy + PartialEq + Send + Sync + 'static>(
    ui: &Ui,
    name: &str,
    value: T,
) -> bool {
    ui.data_mut(|data| data.get_temp_mut_or(Id::unique(name), None).replace(value)) != Some(value)
}

/// Makes a widget a live region, which a screen reader says whenever its text changes.
pub(super) fn announce(widget: &Response) {
    widget.ctx.accesskit_node_builder(widget.id, |node| node.set_live(Live::Polite));
}

/// Makes a `label` with this `text` a heading, to which a screen reader can jump.
pub(super) fn as_heading(label: &Response, text: &str) {
    label.ctx.accesskit_node_builder(label.id, |node| {
        node.set_role(Role::Heading);
        node.set_level(1);
        node.set_label(text);
    });
}

/// Shows a scrolling list of `count` rows, and returns the index of one that is clicked.
///
/// `row` is called only for those in sight.
pub(super) fn list(
    ui: &mut Ui,
    name: &str,
    count: usize,
    row: impl Fn(&mut Ui, usize) -> Response,
) -> Option<usize> {
    let row_height = ui.spacing().interact_size.y;
    let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
    let rows = (LIST_SHARE * ui.clip_rect().height() / row_height).floor().max(MIN_LISTED_ROWS);
    let height = rows * row_height;
    let area = ScrollArea::vertical().id_salt(name).max_height(height).min_scrolled_height(height);
    let mut clicked = None;
    area.show_rows(ui, row_height, count, |ui, in_sight| {
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            for index in in_sight {
                if row(ui, index).clicked() {
                    clicked = Some(index);
                }
            }
        });
    });
    ui.spacing_mut().item_spacing.y = spacing;
    ui.add_space(spacing);
    clicked
}

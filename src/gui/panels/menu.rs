//! The menus, and the one that a right click opens on the plot.

use egui::containers::menu::menu_style;
use egui::gui_zoom::kb_shortcuts;
use egui::{
    Align, Atom, AtomExt as _, Button, Context, Id, Layout, MenuBar, Popup, PopupKind, Response,
    RichText, ScrollArea, ThemePreference, Ui, vec2,
};
use lucide_icons::Icon;

use super::Controls;
use super::layout::NARROW_WIDTH;
use crate::figure::{ImageFormat, Overlay};
use crate::gui::dialog::{self, HelpPage};
use crate::gui::input::Action::{self, *};
use crate::gui::input::Request;
use crate::gui::settings::Settings;
use crate::gui::style::{bold, icon, space, text_size};
use crate::scene::Algorithm;

// Each menu below is a list of groups, and is shown with a line between one group and the next.
const FILE_MENU: &[&[Action]] = &[
    &[New, Open, Action::ListFolder, Action::Reload, Dialog(Some(dialog::Dialog::Gallery)), Import],
    &[Save, SaveAs, RememberView, CopyLink],
    &[
        Export,
        Figure(ImageFormat::Svg),
        Figure(ImageFormat::Png),
        Dialog(Some(dialog::Dialog::Worksheet)),
    ],
    &[Recover, BuiltInDialog, Quit],
];
const EDIT_MENU: &[&[Action]] = &[
    &[Undo, Redo],
    &[Cut, Copy, Paste, Duplicate, Delete, SelectAll],
    &[Raise, Lower, ReverseEdges, ReverseRings],
    &[SnapToGrid, SnapToVertices],
    &[CopyLatex],
];
const VIEW_MENU: &[&[Action]] = &[
    &[Fit, UnitPixel],
    &[ShapesPanel, Note, AllRows],
    &[StepThrough(Algorithm::Projection), StepThrough(Algorithm::RedPoints)],
    &[Present, HideAnswers, Previous, Next],
];
const TEACH_MENU: &[&[Action]] = &[
    &[Questions, Preview, ExplorePage],
    &[PackClass, ReadHandIns],
    &[CopyFigure { shows_working: false }, CopyFigure { shows_working: true }],
];

/// A menu's name, and the function that adds its items.
type Menu = (&'static str, fn(&mut Ui, &mut Controls<'_>));
const MENUS: [Menu; 5] = [
    ("File", file_items),
    ("Edit", edit_items),
    ("View", view_items),
    ("Teach", teach_items),
    ("Help", help_items),
];

/// Shows the menus, and returns the x at which they end. A narrow window has them all in one.
pub(super) fn menu_bar(ui: &mut Ui, controls: &mut Controls<'_>) -> f32 {
    let bar = MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = space::MEDIUM;
        ui.spacing_mut().item_spacing.x = 0.0;
        if ui.ctx().content_rect().width() < NARROW_WIDTH {
            menu(ui, icon(Icon::Menu), |ui| {
                for (name, add_items) in MENUS {
                    ui.label(bold(name));
                    add_items(ui, controls);
                    ui.add_space(space::LARGE);
                }
            })
            .accessible_name("Menu");
        } else {
            for (name, add_items) in MENUS {
                menu(ui, name.into(), |ui| add_items(ui, controls));
            }
        }
        ui.cursor().left()
    });
    bar.inner
}

/// Adds the items of the File menu.
fn file_items(ui: &mut Ui, controls: &mut Controls<'_>) {
    items(ui, controls, FILE_MENU);
    recent_file_items(ui, controls);
}

/// Adds the items of the Edit menu.
fn edit_items(ui: &mut Ui, controls: &mut Controls<'_>) {
    items(ui, controls, EDIT_MENU);
}

/// Adds the items of the View menu.
fn view_items(ui: &mut Ui, controls: &mut Controls<'_>) {
    items(ui, controls, VIEW_MENU);
    ui.separator();
    ui.menu_button((mark(false), "Overlays"), |ui| overlay_items(ui, controls));
    ui.menu_button((mark(false), "Text size"), text_size_items);
    ui.menu_button((mark(false), "Theme"), theme_items);
    item(ui, controls, ScrollPans);
}

/// Adds the items of the Teach menu.
fn teach_items(ui: &mut Ui, controls: &mut Controls<'_>) {
    items(ui, controls, TEACH_MENU);
}

/// Adds the items of the Help menu.
fn help_items(ui: &mut Ui, controls: &mut Controls<'_>) {
    items(ui, controls, &[&HelpPage::ALL.map(|page| Dialog(Some(dialog::Dialog::Help(page))))]);
}

/// Adds a menu with this `face`, which scrolls if the window is too low for its `contents`.
fn menu(ui: &mut Ui, face: RichText, contents: impl FnOnce(&mut Ui)) -> Response {
    let height = ui.ctx().content_rect().bottom() - ui.max_rect().bottom() - 2.0 * space::LARGE;
    let shown = ui.menu_button(face, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
    });
    shown.response
}

/// The id of the menu that a right click opens.
fn plot_menu_id() -> Id {
    Id::unique("plot menu")
}

/// Opens the menu for the place on the plot that was last right-clicked.
pub(in crate::gui) fn open_plot_menu(ctx: &Context) {
    Popup::open_id(ctx, plot_menu_id());
}

/// Shows the menu for a right click on the plot, while it is open.
pub(super) fn plot_menu(ui: &Ui, controls: &mut Controls<'_>) {
    let Some(click) = controls.sandbox.pointer.right_click else { return };
    let at = controls.sandbox.session.plot.window_from_world(click.at);
    let popup =
        Popup::new(plot_menu_id(), ui.ctx().clone(), at, ui.layer_id()).kind(PopupKind::Menu);
    popup.open_memory(None).style(menu_style).layout(Layout::top_down_justified(Align::Min)).show(
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let has_selection = controls.selection().has_items();
            if has_selection {
                items(ui, controls, &[&[Cut, Copy]]);
            }
            if item(ui, controls, Paste).clicked() {
                controls.request(Request::PasteAt(click));
            }
            if has_selection {
                items(
                    ui,
                    controls,
                    &[&[Duplicate, Delete], &[Raise, Lower, ReverseEdges, ReverseRings]],
                );
            } else {
                items(ui, controls, &[&[SelectAll, Fit]]);
            }
            ui.separator();
            if ui.button((mark(false), "Hold P here")).clicked() {
                controls.request(Request::HoldP(click.at));
            }
            items(ui, controls, &[&[Lock, ShapesPanel]]);
        },
    );
}

/// Adds a menu item for each action, with a line between the `groups`.
fn items(ui: &mut Ui, controls: &mut Controls<'_>, groups: &[&[Action]]) {
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &action in group.iter().filter(|action| action.record().is_offered) {
            item(ui, controls, action);
        }
    }
}

/// Adds the menu item for `action`, with its key, and a tick if it is a switch that is on.
pub(super) fn item(ui: &mut Ui, controls: &mut Controls<'_>, action: Action) -> Response {
    let history = controls.sandbox.session.editor.document().history();
    let label = match (action, history.undo_kind(), history.redo_kind()) {
        (Undo, Some(step), _) | (Redo, _, Some(step)) => {
            format!("{} {}", action.label(), step.label())
        }
        _ => action.label(),
    };
    let button = Button::new((mark(controls.is_on(action) == Some(true)), label.as_str()));
    let has_room = ui.ctx().content_rect().width() >= NARROW_WIDTH;
    let button = if has_room {
        button.shortcut_text(format!("   {}", action.shortcut_text(ui.ctx())))
    } else {
        button
    };
    controls.plain_button(ui, action, button).accessible_name(label)
}

/// The room at the left of a menu item, with a tick in it if the item `is_on`.
fn mark(is_on: bool) -> Atom<'static> {
    let mark = if is_on { icon(Icon::Check).size(text_size::BODY).into() } else { Atom::default() };
    mark.atom_size(vec2(space::LARGE, space::LARGE))
}

/// Adds an item for each overlay that the mode has.
pub(super) fn overlay_items(ui: &mut Ui, controls: &mut Controls<'_>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let mode = controls.sandbox.sandbox_mode();
    for overlay in Overlay::all().filter(|&overlay| mode.has_overlay(overlay)) {
        item(ui, controls, Show(overlay));
    }
}

/// Adds an item for each recent file, under a heading.
fn recent_file_items(ui: &mut Ui, controls: &mut Controls<'_>) {
    let files = controls.files.recent_files();
    if !files.is_empty() {
        ui.separator();
        ui.weak("Recent files");
    }
    for file in files {
        if ui.button((mark(false), file.name())).on_hover_text(file.to_string()).clicked() {
            controls.request(Request::OpenFile(file));
        }
    }
}

/// Adds the items that change the size of text. The size is egui's, and it handles their keys.
fn text_size_items(ui: &mut Ui) {
    let (zoom, [smallest, largest]) = (ui.ctx().zoom_factor(), Settings::TEXT_SIZES);
    for (label, shortcut, zoom) in [
        ("Larger text", kb_shortcuts::ZOOM_IN, (zoom + 0.1).min(largest)),
        ("Smaller text", kb_shortcuts::ZOOM_OUT, (zoom - 0.1).max(smallest)),
        ("Usual text size", kb_shortcuts::ZOOM_RESET, 1.0),
    ] {
        if ui.add(Button::new(label).shortcut_text(ui.ctx().format_shortcut(&shortcut))).clicked() {
            ui.ctx().set_zoom_factor(zoom);
        }
    }
}

/// Adds the items that choose the theme, which egui keeps.
fn theme_items(ui: &mut Ui) {
    let chosen = ui.ctx().options(|options| options.theme_preference);
    for (theme, label) in [
        (ThemePreference::System, "As the system"),
        (ThemePreference::Light, "Light"),
        (ThemePreference::Dark, "Dark"),
    ] {
        if ui.button((mark(chosen == theme), label)).accessible_name(label).clicked() {
            ui.ctx().set_theme(theme);
        }
    }
}

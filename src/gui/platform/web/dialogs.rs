//! The browser's file chooser, and the field that names a download.

use egui::{Context, Key, TextEdit, Ui};

use super::host::{self, Upload};
use super::{FileRef, Folder};
use crate::gui::fields;
use crate::gui::platform::{DialogOutcome, NO_NAME};

/// The window that a dialog belongs to. The browser knows.
#[derive(Default)]
pub(in crate::gui) struct DialogParent {}

/// The browser's chooser of a file to open.
pub(in crate::gui) struct SystemDialog(Upload);

impl SystemDialog {
    /// Opens the chooser. It lists every file, since a phone greys out those of an unknown kind.
    pub fn open(
        _: &DialogParent,
        _title: &str,
        _: &Folder,
        _name: Option<String>,
        _extensions: &[&str],
        takes_several: bool,
        _: &Context,
    ) -> Self {
        Self(host::choose_file(takes_several))
    }

    /// How the chooser ended, or `None` while it is open.
    pub fn outcome(&self) -> Option<DialogOutcome> {
        let chosen =
            || FileRef::uploaded(&self.0).map_or(DialogOutcome::Cancelled, DialogOutcome::Chosen);
        self.0.is_done().then(chosen)
    }
}

/// A field for the name of a download.
pub(in crate::gui) struct FileBrowser {
    typed: String,
    wants_focus: bool,
    /// Whether the user has tried to go on with no name.
    lacks_name: bool,
}

impl FileBrowser {
    /// A field with `name` typed in already.
    pub fn new(_: Folder, name: Option<String>, _extensions: &[&str]) -> Self {
        Self { typed: name.unwrap_or_default(), wants_focus: true, lacks_name: false }
    }

    /// Shows the field, and returns the file if Enter is pressed in it.
    pub fn show(&mut self, ui: &mut Ui) -> Option<FileRef> {
        ui.label("Your browser will download it under this name.");
        let field = fields::add(
            ui,
            "File name",
            TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY),
        );
        if self.wants_focus && !ui.is_sizing_pass() {
            self.wants_focus = false;
            field.request_focus();
            fields::select_all(&field, &self.typed);
        }
        if self.lacks_name && self.typed.trim().is_empty() {
            ui.colored_label(ui.visuals().error_fg_color, NO_NAME);
        }
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if is_entered { self.accept() } else { None }
    }

    /// The file whose name is typed, if one is.
    pub fn accept(&mut self) -> Option<FileRef> {
        let name = self.typed.trim();
        if name.is_empty() {
            self.lacks_name = true;
            self.wants_focus = true;
            return None;
        }
        Some(FileRef::new(name.into()))
    }
}

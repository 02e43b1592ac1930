//! The built-in file dialog, for systems that have none.

use std::path::{Path, PathBuf};
use std::{fs, io};

use egui::{Align, Button, Frame, Key, Label, Layout, ScrollArea, TextEdit, Ui};

use super::FileRef;
use crate::format::has_extension;
use crate::gui::fields;
use crate::gui::platform::NO_NAME;

const ROW_HEIGHT: f32 = 21.0;

/// A file dialog drawn with egui: a folder's listing, and a field for a name.
pub(in crate::gui) struct FileBrowser {
    folder: PathBuf,
    entries: io::Result<Vec<FolderEntry>>,
    /// A name in the folder, or any path.
    typed: String,
    /// Only files with these endings are listed.
    extensions: &'static [&'static str],
    wants_focus: bool,
    /// Whether the user has tried to go on with no name.
    lacks_name: bool,
}

/// A file or a folder in the listing. Folders sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FolderEntry {
    is_file: bool,
    name: String,
    path: PathBuf,
}

impl FileBrowser {
    /// A dialog in `folder`, with `name` typed in already, which lists files with these
    /// `extensions`.
    pub fn new(folder: PathBuf, name: Option<String>, extensions: &'static [&'static str]) -> Self {
        let folder = fs::canonicalize(&folder).unwrap_or(folder);
        Self {
            entries: list_folder(&folder, extensions),
            extensions,
            folder,
            typed: name.unwrap_or_default(),
            wants_focus: true,
            lacks_name: false,
        }
    }

    /// Shows the folder and the name, and returns a file that is double-clicked or entered.
    pub fn show(&mut self, ui: &mut Ui) -> Option<FileRef> {
        ui.horizontal(|ui| {
            if ui.add_enabled(self.folder.parent().is_some(), Button::new("Up")).clicked() {
                self.enter(self.folder.join(".."));
            }
            ui.add(Label::new(self.folder.display().to_string()).truncate());
        });
        let double_clicked = Frame::canvas(ui.style()).show(ui, |ui| self.listing(ui)).inner;
        let is_entered = ui.horizontal(|ui| self.name_field(ui)).inner;
        if self.lacks_name && self.typed.trim().is_empty() {
            ui.colored_label(ui.visuals().error_fg_color, NO_NAME);
        }
        if double_clicked.is_none() && is_entered { self.accept() } else { double_clicked }
    }

    /// The file whose name is typed. If that is a folder, the dialog goes there and returns `None`.
    pub fn accept(&mut self) -> Option<FileRef> {
        let typed = self.typed.trim();
        if typed.is_empty() {
            self.lacks_name = true;
            self.wants_focus = true;
            return None;
        }
        let path = match (typed.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        };
        if !path.is_dir() {
            return Some(FileRef(path));
        }
        self.typed.clear();
        self.enter(path);
        None
    }

    /// Goes to another folder, and keeps what is typed.
    fn enter(&mut self, folder: PathBuf) {
        *self = Self::new(folder, Some(std::mem::take(&mut self.typed)), self.extensions);
    }

    /// Shows the folder's entries, and returns a file that is double-clicked.
    fn listing(&mut self, ui: &mut Ui) -> Option<FileRef> {
        ui.set_min_size([ui.available_width(), 10.0 * ROW_HEIGHT].into());
        let entries = match &self.entries {
            Ok(entries) if !entries.is_empty() => entries,
            Ok(_) => {
                ui.weak("There are no such files or folders here.");
                return None;
            }
            Err(error) => {
                ui.weak(format!("This folder cannot be read: {error}"));
                return None;
            }
        };
        let mut clicked = None;
        let list = ScrollArea::vertical()
            .id_salt(&self.folder)
            .max_height(10.0 * ROW_HEIGHT)
            .auto_shrink(false);
        list.show_rows(ui, ROW_HEIGHT, entries.len(), |ui, rows| {
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                for entry in &entries[rows] {
                    let label = format!("{}{}", entry.name, if entry.is_file { "" } else { "/" });
                    let row =
                        ui.add(Button::selectable(entry.name == self.typed, label).truncate());
                    if row.clicked() {
                        clicked = Some((entry, row.double_clicked()));
                    }
                }
            });
        });
        let (entry, is_double) = clicked?;
        if !entry.is_file {
            self.enter(entry.path.clone());
            return None;
        }
        // Choose a file only if both clicks were on it, since a folder's second click lands on what takes its place.
        let is_chosen = is_double && self.typed == entry.name;
        self.typed.clone_from(&entry.name);
        self.wants_focus = true;
        is_chosen.then(|| FileRef(entry.path.clone()))
    }

    /// Shows the field for the name, and returns whether Enter was pressed in it.
    fn name_field(&mut self, ui: &mut Ui) -> bool {
        ui.label("Name or path");
        let field = TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY);
        let response = fields::add(ui, "File name", field);
        if self.wants_focus && !ui.is_sizing_pass() {
            self.wants_focus = false;
            response.request_focus();
            fields::select_all(&response, &self.typed);
        }
        response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }
}

/// The subfolders of `folder` and its files with these `extensions`, sorted. Hidden ones are left
/// out.
fn list_folder(folder: &Path, extensions: &[&str]) -> io::Result<Vec<FolderEntry>> {
    let entries = fs::read_dir(folder)?.flatten().map(|entry| FolderEntry {
        is_file: !entry.path().is_dir(),
        name: entry.file_name().to_string_lossy().into_owned(),
        path: entry.path(),
    });
    let is_listed = |entry: &FolderEntry| {
        !entry.name.starts_with('.')
            && (!entry.is_file
                || extensions.iter().any(|extension| has_extension(&entry.path, extension)))
    };
    let mut entries: Vec<_> = entries.filter(is_listed).collect();
    entries.sort();
    Ok(entries)
}

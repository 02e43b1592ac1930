//! A folder of scenes as a list, with how the tests of each stand.

use egui::{Button, RichText, ScrollArea, Ui};

use super::Workflow;
use super::prompt::Prompt;
use super::task::TaskHeading;
use crate::figure::{Ink, TestStatuses};
use crate::gui::platform::FileRef;
use crate::gui::style::colour;
use crate::progress;
use crate::text::format_count;

/// The share of the window's height that the list may take.
const HEIGHT_SHARE: f32 = 0.6;

/// The scenes in a folder and beneath it.
pub(super) struct Suite {
    name: String,
    rows: Vec<Row>,
    /// Whether a scene in the folder itself is a page, which makes the folder a course.
    has_page: bool,
}

/// One scene of a [`Suite`].
struct Row {
    name: String,
    file: FileRef,
    /// How many tests it has and how many of those fail, or why it cannot be read.
    counts: Result<(usize, usize), String>,
}

impl Workflow<'_> {
    /// Plays `folder` if it is a course, and otherwise lists its scenes.
    pub(super) fn open_folder(&mut self, folder: FileRef) {
        self.read_suite(folder, |workflow, folder, suite| {
            if suite.has_page
                || suite.rows.is_empty()
                || folder.companions().iter().any(FileRef::holds_phrases)
            {
                workflow.play(&folder);
            } else {
                workflow.show_suite(folder, suite);
            }
        });
    }

    /// Lists the folder that was last listed if the open file is in it, and otherwise the file's own folder.
    pub fn list_folder(&mut self) {
        let open = self.session.source.file();
        let listed = self
            .files
            .listed_folder
            .as_ref()
            .filter(|folder| open.is_none_or(|file| folder.holds(file)));
        match listed.or(open) {
            Some(folder) => self.read_suite(folder.clone(), |workflow, folder, suite| {
                workflow.show_suite(folder, suite)
            }),
            None => {
                self.notify("Open a scene of the folder first, or drop the folder on the window.")
            }
        }
    }

    fn show_suite(&mut self, folder: FileRef, suite: Suite) {
        self.files.listed_folder = Some(folder);
        self.ask(Prompt::Suite(suite));
    }

    /// Runs the tests of each scene in `folder`, and `then` uses what was found.
    fn read_suite(&mut self, folder: FileRef, then: fn(&mut Workflow<'_>, FileRef, Suite)) {
        let heading = TaskHeading::reading(folder.folder_name(), 0);
        self.run(
            heading,
            move || (Suite::read(&folder), folder),
            move |workflow, (suite, folder)| then(workflow, folder, suite),
        );
    }
}

impl Suite {
    fn read(folder: &FileRef) -> Self {
        let mut suite = Self { name: folder.folder_name(), rows: Vec::new(), has_page: false };
        for (name, file) in
            folder.scenes_beneath().into_iter().take_while(|_| progress::check().is_ok())
        {
            let scene = file.open().map(|opened| opened.scene).map_err(|error| error.to_string());
            suite.has_page |=
                name == file.name() && scene.as_ref().is_ok_and(|scene| scene.page().is_some());
            let statuses = scene.map(|scene| TestStatuses::of(&scene, None));
            suite.rows.push(Row {
                name,
                file,
                counts: statuses.map(|statuses| (statuses.all().count(), statuses.failure_count())),
            });
        }
        suite
    }

    /// Shows the totals and a row for each scene, and returns the file whose row is clicked.
    pub fn show(&self, ui: &mut Ui) -> Option<FileRef> {
        ui.heading(format!("The scenes in {}", self.name));
        let counts = self.rows.iter().filter_map(|row| row.counts.as_ref().ok());
        let (all, failing) =
            counts.fold((0, 0), |(all, failing), row| (all + row.0, failing + row.1));
        ui.label(format!(
            "With hitlab's own engine: {} passed, {} failed.",
            format_count(all - failing),
            format_count(failing)
        ));

        let (height, mut chosen) = (HEIGHT_SHARE * ui.ctx().content_rect().height(), None);
        let area = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true]);
        area.show_rows(ui, ui.spacing().interact_size.y, self.rows.len(), |ui, shown| {
            for row in &self.rows[shown] {
                if row.show(ui) {
                    chosen = Some(row.file.clone());
                }
            }
        });
        chosen
    }
}

impl Row {
    /// Shows its name and how its tests stand, and returns whether it is clicked.
    fn show(&self, ui: &mut Ui) -> bool {
        let (words, ink) = match self.counts {
            Ok((0, _)) => ("no tests".to_owned(), Ink::Faint),
            Ok((all, 0)) => (format!("{all} of {all} pass"), Ink::Pass),
            Ok((all, failing)) => (format!("{failing} of {all} fail"), Ink::Fail),
            Err(_) => ("cannot be read".to_owned(), Ink::Fail),
        };
        let button = Button::selectable(false, &self.name)
            .right_text(RichText::new(&words).color(colour(ui, ink)));
        let row = ui.add(button.truncate().min_size([ui.available_width(), 0.0].into()));
        row.accessible_name(format!("{}: {words}", self.name)).clicked()
    }
}

//! New, Open, Save and Quit, arranged so that no work is lost on the way.

mod browser;
mod document;
mod prompts;
mod system_dialog;
mod turning;

use std::path::{Path, PathBuf};

use eframe::egui::{Context, ViewportCommand};

pub(super) use document::{Document, Source};

use super::App;
use crate::figure::{Figure, Format};
use crate::format::{has_ending, load, save, write_file};
use browser::Browser;
use system_dialog::SystemDialog;

pub(super) struct Files {
    pub source: Source,
    /// Until it is found that the system has no file dialog.
    pub has_system_dialog: bool,
    prompt: Option<Prompt>,
    may_quit: bool,
    window_title: String,
}

/// What will take the open scene's place.
pub(super) enum Next {
    Show(Box<Document>),
    Quit,
}

/// What a file is being chosen for.
pub(super) enum Purpose {
    Open,
    Save {
        then: Option<Next>,
    },
    /// Writes a copy, and goes on with the file that is open.
    Export,
    Figure(Box<Figure>, Format),
}

/// A question that must be answered before anything else can happen.
enum Prompt {
    Unsaved(Next),
    System(Purpose, SystemDialog),
    Browse(Purpose, Browser),
    Replace { question: &'static str, purpose: Purpose, path: PathBuf },
    Failed { heading: &'static str, why: String },
}

impl Default for Files {
    fn default() -> Self {
        Self {
            source: Source::Nowhere,
            has_system_dialog: true,
            prompt: None,
            may_quit: false,
            window_title: String::new(),
        }
    }
}

impl Files {
    pub fn is_asking(&self) -> bool {
        self.prompt.is_some()
    }
}

impl Purpose {
    fn heading(&self) -> &'static str {
        match self {
            Self::Open => "Open a scene",
            Self::Save { .. } => "Save the scene",
            Self::Export => "Export the scene as RON",
            Self::Figure(..) => "Export the figure",
        }
    }

    fn ending(&self) -> &'static str {
        if let Self::Figure(_, format) = self { format.ending() } else { "ron" }
    }
}

impl App {
    pub(super) fn guard_closing(&mut self, ctx: &Context) {
        let is_closing = ctx.input(|input| input.viewport().close_requested());
        if is_closing {
            self.leave_lessons();
        }
        if is_closing && self.editor.is_unsaved() && !self.files.may_quit {
            self.files.prompt = Some(Prompt::Unsaved(Next::Quit));
            for command in [
                ViewportCommand::CancelClose,
                ViewportCommand::Minimized(false),
                ViewportCommand::Focus,
            ] {
                ctx.send_viewport_cmd(command);
            }
        }
    }

    pub(super) fn update_files(&mut self, ctx: &Context) {
        let dropped = ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        if let Some(path) = dropped.filter(|_| !self.files.is_asking()) {
            self.open(path, ctx);
        }
        self.show_prompt(ctx);
    }

    pub(super) fn update_title(&mut self, ctx: &Context) {
        let mark = if self.editor.is_unsaved() && self.course.is_none() { "*" } else { "" };
        let title = format!("{mark}{} – hitlab", self.files.source);
        if title != self.files.window_title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.files.window_title = title;
        }
    }

    pub(super) fn switch_to(&mut self, document: Document, ctx: &Context) {
        self.leave_lessons();
        let next = Next::Show(Box::new(document));
        if self.editor.is_unsaved() {
            self.files.prompt = Some(Prompt::Unsaved(next));
        } else {
            self.go_on_to(next, ctx);
        }
    }

    fn go_on_to(&mut self, next: Next, ctx: &Context) {
        match next {
            Next::Show(document) => self.show(*document),
            Next::Quit => {
                self.files.may_quit = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    pub(super) fn save(&mut self, then: Option<Next>, ctx: &Context) {
        match &self.files.source {
            Source::File { path, .. } if self.files.source.has_changed_on_disk() => {
                let question = "The file has been changed by something else. Replace it?";
                self.files.prompt = Some(Prompt::Replace {
                    question,
                    purpose: Purpose::Save { then },
                    path: path.clone(),
                });
            }
            Source::File { path, .. } => self.write(Purpose::Save { then }, path.clone(), ctx),
            _ => self.choose_file(Purpose::Save { then }, ctx),
        }
    }

    pub(super) fn choose_file(&mut self, purpose: Purpose, ctx: &Context) {
        let folder = self.files.source.folder();
        let name = (!matches!(purpose, Purpose::Open)).then(|| self.files.source.file_name());
        let ending = purpose.ending();
        let name = name.map(|name| Path::new(&name).with_extension(ending).display().to_string());
        self.files.prompt = Some(if self.files.has_system_dialog {
            let dialog = SystemDialog::open(purpose.heading(), &folder, name, ending, ctx);
            Prompt::System(purpose, dialog)
        } else {
            Prompt::Browse(purpose, Browser::new(folder, name, ending))
        });
    }

    fn file_chosen(&mut self, purpose: Purpose, path: PathBuf, ctx: &Context) {
        if matches!(purpose, Purpose::Open) {
            return self.open(path, ctx);
        }
        // Not every system dialog asks, and none can ask about a name that is completed here.
        let path = if has_ending(&path, purpose.ending()) {
            path
        } else {
            path.with_added_extension(purpose.ending())
        };
        if path.exists() {
            self.files.prompt =
                Some(Prompt::Replace { question: "Replace this file?", purpose, path });
        } else {
            self.write(purpose, path, ctx);
        }
    }

    /// The file is read first, so that a bad one never leads to a question about unsaved work.
    fn open(&mut self, path: PathBuf, ctx: &Context) {
        match load(&path) {
            Ok(scene) => self.switch_to(Document::file(scene, path), ctx),
            Err(error) => self.fail("That file was not opened", &error),
        }
    }

    fn write(&mut self, purpose: Purpose, path: PathBuf, ctx: &Context) {
        let written = match &purpose {
            Purpose::Figure(figure, format) => figure
                .to_bytes(*format)
                .and_then(|bytes| write_file(&path, &bytes).map_err(|error| error.to_string())),
            _ => save(self.scene(), &path).map_err(|error| error.to_string()),
        };
        if let Err(why) = written {
            return self.fail("The file was not saved", &why);
        }
        self.editor.notice = Some(format!("Saved {}", path.display()));
        if let Purpose::Save { then } = purpose {
            self.editor.mark_saved();
            self.files.source = Source::file(path);
            match then {
                // It was read before this save, which may have been to the very same file.
                Some(Next::Show(ref document))
                    if let Source::File { path, .. } = &document.source =>
                {
                    self.open(path.clone(), ctx)
                }
                Some(next) => self.go_on_to(next, ctx),
                None => {}
            }
        }
    }

    fn fail(&mut self, heading: &'static str, why: &impl ToString) {
        self.files.prompt = Some(Prompt::Failed { heading, why: why.to_string() });
    }
}

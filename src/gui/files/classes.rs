//! A teacher's files: playing a folder of pages, packing it as a class, and reading what is handed in.

use std::sync::Arc;

use super::prompt::Prompt;
use super::task::TaskHeading;
use super::{FileEvent, Purpose, Workflow};
use crate::format::{Class, to_ron};
use crate::gui::platform::{self, FileRef};
use crate::scene::Scene;
use crate::teach::{Course, Results};

/// The most faults that one message lists.
const MAX_LISTED: usize = 8;
/// The heading of the box that says why a class cannot be packed.
const NOT_PACKED: &str = "The class was not packed";

impl Workflow<'_> {
    /// Makes the pages in `folder` the course of Learn mode.
    pub(super) fn play(&mut self, folder: &FileRef) {
        let (title, files) = (folder.folder_name(), course_files(folder));
        self.run(
            TaskHeading::reading(folder.name(), total_size(&files)),
            move || read_course(title, &files, None),
            |workflow, (course, faults)| match course {
                Some(course) => {
                    workflow.events.push(FileEvent::Play(course.into()));
                    workflow.events.push(FileEvent::Skipped(first_few(faults)));
                }
                None if faults.is_empty() => {
                    workflow.fail("That folder was not opened", "It has no .ron file.")
                }
                None => workflow.fail("That folder was not opened", first_few(faults).join("\n")),
            },
        );
    }

    /// Shows `scene`, which is the open one, as a student would have it. The other pages of its folder go with it.
    pub fn preview(&mut self, scene: Scene) {
        let source = &self.session.source;
        let name = format!("{}.ron", source.file_stem());
        let title = source.file().map(FileRef::folder_name).unwrap_or_default();
        let mut files = source.file().map(course_files).unwrap_or_default();
        files.retain(|file| !file.has_extension("ron") || file.stem() != source.file_stem());
        let page = name.clone();
        self.run(
            TaskHeading::reading("the pages", total_size(&files)),
            move || read_course(title, &files, Some((page, to_ron(&scene)))),
            move |workflow, (course, faults)| {
                if let Some(course) = course {
                    let index = course.lessons.iter().position(|lesson| lesson.file == name);
                    workflow.events.push(FileEvent::Preview(course.into(), index.unwrap_or(0)));
                }
                workflow.events.push(FileEvent::Skipped(first_few(faults)));
            },
        );
    }

    /// Checks the pages that go with `chosen`, and then asks where to write them as a class.
    pub(super) fn pack(&mut self, chosen: &FileRef) {
        let files = course_files(chosen);
        let is_stale = self.session.is_unsaved()
            && self
                .session
                .source
                .file()
                .is_some_and(|open| files.iter().any(|file| file.is_same_as(open)));
        if is_stale {
            return self.fail(NOT_PACKED, "The open scene is one of its pages, and has changes that are not saved. Save it first.");
        }
        self.run(
            TaskHeading::reading("the pages", total_size(&files)),
            move || {
                let (class, mut faults) = read_class(String::new(), &files, None);
                faults.extend(Course::faults_of(&class));
                if class.scenes.is_empty() {
                    faults.push("There is no .ron file among those that were chosen.".to_owned());
                }
                (class, faults)
            },
            |workflow, (class, faults)| match platform::own_page() {
                _ if !faults.is_empty() => workflow.fail(NOT_PACKED, first_few(faults).join("\n")),
                Err(why) => workflow.fail(NOT_PACKED, why),
                Ok(page) => workflow.choose_file(Purpose::Class(Arc::new((class, page)))),
            },
        );
    }

    /// Reads the hand-ins that go with `chosen`, and shows their results.
    pub(super) fn read_hand_ins(&mut self, chosen: &FileRef) {
        let mut files = chosen.companions();
        files.retain(|file| file.has_extension("json"));
        self.run(
            TaskHeading::reading("the hand-ins", total_size(&files)),
            move || {
                Results::read(files.iter().map(|file| (file.name(), file.size(), || file.text())))
            },
            |workflow, results| {
                if results.is_empty() {
                    let why = [
                        vec![
                            "A hand-in is a .json file that a student saves with Hand in."
                                .to_owned(),
                        ],
                        first_few(results.remarks),
                    ];
                    workflow.fail("There is no hand-in to read", why.concat().join("\n"));
                } else {
                    workflow.ask(Prompt::Results(results));
                }
            },
        );
    }
}

/// The pages and the phrases among the companions of `file`.
pub(super) fn course_files(file: &FileRef) -> Vec<FileRef> {
    let mut files = file.companions();
    files.retain(|file| file.has_extension("ron") || file.holds_phrases());
    files
}

fn total_size(files: &[FileRef]) -> u64 {
    files.iter().map(FileRef::size).sum()
}

/// The class of `files` and any `extra` name and text, with a message for each file that cannot be read.
fn read_class(
    title: String,
    files: &[FileRef],
    extra: Option<(String, String)>,
) -> (Class, Vec<String>) {
    let (mut texts, mut faults) = (Vec::from_iter(extra), Vec::new());
    for file in files {
        match file.text() {
            Ok(text) => texts.push((file.name(), text)),
            Err(why) => faults.push(why),
        }
    }
    (Class::of_files(title, texts), faults)
}

/// As [`read_class`], but as a course if any of its pages can be read.
fn read_course(
    title: String,
    files: &[FileRef],
    extra: Option<(String, String)>,
) -> (Option<Course>, Vec<String>) {
    let (class, unreadable) = read_class(title, files, extra);
    let (course, faults) = Course::read(&class);
    let first_line =
        |fault: &String| format!("Left out: {}", fault.lines().next().unwrap_or_default());
    (course, unreadable.iter().chain(&faults).map(first_line).collect())
}

/// The first few `messages`, and a count of any others.
fn first_few(mut messages: Vec<String>) -> Vec<String> {
    if messages.len() > MAX_LISTED {
        let others = messages.split_off(MAX_LISTED).len();
        messages.push(format!("There are {others} more."));
    }
    messages
}

//! Reading scenes: from files, links, the clipboard and recovery copies.

use super::found_work::FoundWork;
use super::prompt::Prompt;
use super::task::TaskHeading;
use super::{Direction, FileEvent, Next, Workflow};
use crate::editor::Pointer;
use crate::format::{self, Content, EXAMPLES, Link, Opened, PointList};
use crate::gui::platform::{FileRef, RecoveryFile, StateDir};
use crate::gui::source::{Import, LoadedScene, Source};
use crate::progress;
use std::sync::Arc;

/// The heading of the box that reports a failed paste.
const NOT_PASTED: &str = "That was not pasted";

impl Workflow<'_> {
    /// Opens `file`, which may be a folder. It is read first, so that a bad file never leads to a question about saving.
    pub fn open(&mut self, file: FileRef) {
        if file.is_folder() {
            return self.open_folder(file);
        }
        self.read(file, |workflow, opened| workflow.leave_for(Next::open(opened.into())));
    }

    /// Adds the shapes of `file` to the open scene.
    pub(super) fn import(&mut self, file: FileRef) {
        self.read(file, |workflow, opened| workflow.add_shapes(opened.into()));
    }

    /// Reads `file`, and `then` uses its scene.
    fn read(&mut self, file: FileRef, then: fn(&mut Workflow<'_>, Opened)) {
        let heading = TaskHeading::reading(file.name(), file.size());
        self.run(
            heading,
            move || file.open(),
            move |workflow, result| match result {
                Ok(opened) => then(workflow, opened),
                Err(error) => workflow.fail("That file was not opened", error),
            },
        );
    }

    /// Opens the scene that is `packed` in a link.
    pub fn open_link(&mut self, packed: Arc<str>) {
        // Allow for a scene that packs 200 to 1, so that unpacking never stops the page with no message.
        let heading = TaskHeading::reading("the link", 200 * packed.len() as u64);
        let source = Source::Link(packed.clone());
        self.run(
            heading,
            move || Link::unpack_scene(&packed),
            |workflow, result| match result {
                Ok(scene) => workflow.leave_for(Next::open(LoadedScene::new(scene, source))),
                Err(why) => workflow.fail("That link was not opened", why),
            },
        );
    }

    /// Goes to the example, or the scene file in the same folder, that is beside the open one.
    pub fn turn_page(&mut self, direction: Direction) {
        let mut next = None;
        match &self.session.source {
            Source::File { file, .. } | Source::Foreign(file) => {
                return self.turn_from(file, direction);
            }
            Source::Example(name) => {
                let index = EXAMPLES.iter().position(|example| example.name == *name);
                let index = index.and_then(|index| direction.step_from(index, EXAMPLES.len()));
                next = index.map(|index| LoadedScene::example(EXAMPLES[index].name));
            }
            Source::Untitled
            | Source::Recovered
            | Source::Link(_)
            | Source::Page(_)
            | Source::Failure { .. } => {}
        }
        self.turn_to(next, direction);
    }

    /// Goes from `file` to the nearest in its folder that opens, since one bad file must not stop a class.
    fn turn_from(&mut self, file: &FileRef, direction: Direction) {
        let (before, after) = file.scenes_beside();
        let files = match direction {
            Direction::Back => before.into_iter().rev().collect(),
            Direction::Forward => after,
        };
        let subject = format!("the {} scene", direction.adjective());
        let heading = TaskHeading::reading(subject, files.first().map_or(0, FileRef::size));
        self.run(
            heading,
            || open_first(files),
            move |workflow, (next, skipped)| {
                workflow.turn_to(next.map(LoadedScene::from), direction);
                workflow.events.push(FileEvent::Skipped(skipped));
            },
        );
    }

    /// Leaves for the `next` scene, or says that there is none in that direction.
    fn turn_to(&mut self, next: Option<LoadedScene>, direction: Direction) {
        match next {
            Some(loaded) => self.leave_for(Next::open(loaded)),
            None => self.notify(format!("There is no {} scene", direction.adjective())),
        }
    }

    /// Adds the shapes or points in `text` to the scene. Shapes that hitlab copied go to the `pointer`.
    pub fn paste(&mut self, text: String, pointer: Option<Pointer>) {
        let heading = TaskHeading::reading("what was pasted", text.len() as u64);
        self.run(
            heading,
            || format::read_text(text),
            move |workflow, result| match result {
                Ok(Content::Shapes(opened)) => {
                    // Leave another program's shapes, and a test's, where they are: their coordinates are the point.
                    let keeps_place = opened.is_foreign || opened.scene.has_tests();
                    let centre_on = if keeps_place { None } else { pointer };
                    workflow.add_shapes(Import { centre_on, ..(*opened).into() });
                }
                Ok(Content::Points(points)) => workflow.ask(Prompt::RingOrPath(points)),
                Err(error) => workflow.fail(NOT_PASTED, error),
            },
        );
    }

    /// Adds a pasted `list` of points to the scene, as a ring or as an open path.
    pub(super) fn import_points(&mut self, list: PointList, is_ring: bool) {
        match list.into_scene("pasted", |_| is_ring) {
            Ok(opened) => self.add_shapes(Import { keeps_upright: false, ..opened.into() }),
            Err(error) => self.fail(NOT_PASTED, error),
        }
    }

    fn add_shapes(&mut self, import: Import) {
        self.events.push(FileEvent::Import(Box::new(import)));
    }

    /// Offers back any work that was left behind.
    pub(super) fn offer_left_behind(&mut self) {
        let files = self.files.state_dir.as_ref().map(StateDir::left_behind).unwrap_or_default();
        if !files.is_empty() {
            self.offer(files);
        }
    }

    /// Offers back any saves that may not have arrived, and any work that was left behind.
    pub fn offer_all_copies(&mut self) {
        let mut files = Vec::new();
        if let Some(state_dir) = &self.files.state_dir {
            files.extend(state_dir.unconfirmed_downloads());
            files.extend(state_dir.left_behind());
        }
        if files.is_empty() {
            self.notify("No unsaved work has been left");
        } else {
            self.offer(files);
        }
    }

    /// Reads the recovery `files`, and lists them for the user to choose from.
    fn offer(&mut self, files: Vec<RecoveryFile>) {
        let bytes = files.iter().map(RecoveryFile::size).sum();
        let heading = TaskHeading::reading("the unsaved work from last time", bytes);
        let read = || files.into_iter().map(FoundWork::read).collect();
        self.run(heading, read, |workflow, list| workflow.ask(Prompt::Recover(list)));
    }

    /// Opens recovered work, whose recovery `file` becomes this window's own.
    pub(super) fn restore(&mut self, file: RecoveryFile, loaded: Box<LoadedScene>) {
        self.events.push(FileEvent::Open(loaded));
        let Some(state_dir) = &mut self.files.state_dir else { return };
        state_dir.adopt(file, self.ctx);
        if !state_dir.left_behind().is_empty() {
            self.notify("There is more: see File › Recover unsaved work");
        }
    }
}

/// The first of `files` that opens, if any does, and a line for each that was skipped on the way.
fn open_first(files: Vec<FileRef>) -> (Option<Opened>, Vec<String>) {
    let mut skipped = Vec::new();
    for file in files.iter().take_while(|_| progress::check().is_ok()) {
        match file.open().map_err(|error| error.to_string()) {
            Ok(opened) => return (Some(opened), skipped),
            Err(why) => skipped.push(format!("Skipped {}", why.lines().next().unwrap_or(""))),
        }
    }
    (None, skipped)
}

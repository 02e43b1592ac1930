//! What keys and panels ask the app to do. They change nothing themselves.

use super::Action;
use crate::editor::{Command, Notice, Pointer, Selection, ToolSettings};
use crate::geometry::Point;
use crate::gui::files::{Direction, WorksheetForm};
use crate::gui::platform::FileRef;
use crate::scene::Page;
use crate::teach::{Language, StudentAction};

/// A change that the user has asked for.
pub(in crate::gui) enum Request {
    /// One of the named actions that menus, buttons and keys share.
    Perform(Action),
    /// A change to the document.
    Edit(Command),
    /// A field of the document holds something that it cannot take, for this reason.
    Refuse(String),
    Select(Selection),
    SetToolSettings(ToolSettings),
    HoldP(Point),
    /// Gives P the scene's tolerance again, in place of a probe's radius.
    UseTolerance,
    /// Gives P this radius in scene units, in place of the tolerance.
    UseRadius(f64),
    Notify(Notice),
    OpenFile(FileRef),
    /// Opens the example or the file that is beside the open one.
    OpenNeighbour(Direction),
    /// Adds the shapes or points in this text to the scene, at the pointer if that is on the plot.
    Paste(String, Option<Pointer>),
    /// Opens the menu for a right click on the plot.
    OpenPlotMenu,
    /// Makes this the place for the paste that has just been asked for.
    PasteAt(Pointer),
    /// Something that is done on the open page of the course.
    Study(StudentAction),
    /// Changes the name that the student hands in under.
    TypeName(String),
    /// Gives the scene these questions. The flag is whether a text is being typed.
    SetPage(Page, bool),
    /// Changes the text of the command for the program under test.
    TypeCommand(String),
    /// Chooses the language that code is shown in.
    UseLanguage(Language),
    DescribeWorksheet(WorksheetForm),
}

//! The boxes that the user can open over the window to read or choose something.

/// A box over the window, other than a question about a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    /// The examples, as thumbnails.
    Gallery,
    /// The pages of the course.
    Contents,
    /// The student's name, and saving their work.
    HandIn,
    /// Whether to wipe that work.
    StartAgain,
    /// What to put on a worksheet.
    Worksheet,
    Help(HelpPage),
}

/// A page of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HelpPage {
    Keys,
    Glossary,
    /// Where hitlab parts from the two articles that it follows.
    Articles,
    Licences,
}

impl HelpPage {
    /// Every page, in the order of the menu.
    pub const ALL: [Self; 4] = [Self::Keys, Self::Glossary, Self::Articles, Self::Licences];
}

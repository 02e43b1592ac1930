//! Why a scene could not be read or written.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use ron::error::{Error as RonError, Position, SpannedError};

use super::VERSION;
use crate::progress::Cancelled;
use crate::scene::SceneError;
use crate::text::{is_control, printable, printable_lines};

/// Messages that RON and JSON share.
pub(super) const DOUBLE_THE_BACKSLASH: &str =
    r"a backslash in quotes must be doubled, as in \\cdot";
pub(super) const NESTED_TOO_DEEP: &str = "the brackets are nested too deeply";

/// Why a scene could not be read or written. Its text names the file, the place and the cause.
#[derive(Debug)]
pub struct FileError {
    path: Option<PathBuf>,
    cause: Box<Cause>,
}

/// The cause of a [`FileError`], for a program to match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileErrorKind {
    /// The file could not be read or written. [`FileError::io_error`] says why.
    Io,
    /// The file is over 512 MiB.
    TooLarge,
    /// The file is of a format version that this release does not read.
    Version,
    /// The file does not read as a scene. [`FileError::line`] says where, if any one place is at fault.
    Syntax,
    /// The scene in the file is not valid. [`FileError::scene_error`] says why.
    Invalid,
}

/// What went wrong with a file, in full.
#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("cannot read it: {0}")]
    Read(io::Error),
    #[error("cannot save it: {0}")]
    Write(io::Error),
    #[error("a scene file can be 512 MiB at most")]
    TooLarge,
    #[error("line {line}: this is not UTF-8 text; save it as UTF-8")]
    NotText { line: usize },
    #[error("the file is empty; the smallest scene is `(shapes: [])`")]
    Empty,
    #[error("version {0} is newer than this hitlab, which reads up to {VERSION}; update hitlab")]
    Newer(usize),
    #[error("there is no version 0; the first is 1")]
    VersionZero,
    #[error("line {line}, column {column}: {message}\n{excerpt}")]
    Syntax { line: usize, column: usize, message: String, excerpt: String },
    /// A file of another format cannot be imported, for this reason.
    #[error("{0}")]
    Foreign(String),
    #[error(transparent)]
    Invalid(#[from] SceneError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Cause {
    /// The error that this causes in the file at `path`.
    pub fn in_file(self, path: &Path) -> FileError {
        FileError { path: Some(path.to_owned()), cause: Box::new(self) }
    }

    /// Turns ron's error into one with a plain message, the right place, and an excerpt of `text`.
    pub fn syntax(text: &str, error: &SpannedError) -> Self {
        // Decide which end of ron's span to point at: it covers the culprit for these errors, and otherwise the gap before.
        let blames_what_was_read = matches!(
            error.code,
            RonError::Message(_)
                | RonError::ExpectedDifferentStructName { .. }
                | RonError::NoSuchStructField { .. }
                | RonError::NoSuchEnumVariant { .. }
                | RonError::DuplicateStructField { .. }
        );
        let at = if blames_what_was_read { error.span.start } else { error.span.end };
        let (last_index, last_line) =
            text.trim_end().lines().enumerate().last().unwrap_or_default();
        let end = Position { line: last_index + 1, col: last_line.chars().count() + 1 };
        let at = at.min(end);
        let line = text.lines().nth(at.line - 1).unwrap_or_default();
        let next = line.chars().skip(at.col - 1).find(|c| !c.is_whitespace());
        let message = match &error.code {
            _ if let Some(curly) = stray_curly_quote(line) => {
                format!("{curly} is a curly quote; type a straight \" instead")
            }
            RonError::NoSuchStructField { expected, found, .. } => {
                unknown_name_message("field", found, expected)
            }
            RonError::NoSuchEnumVariant { expected, found, .. } => {
                unknown_name_message("word", found, expected)
            }
            RonError::ExpectedStructLikeEnd
                if next.is_some_and(|c| c.is_ascii_digit() || c == '-') =>
            {
                "there is a third coordinate here, but hitlab works in x and y alone".to_owned()
            }
            RonError::MissingStructField { field, .. } => format!("missing field named `{field}`"),
            _ if at == end && !blames_what_was_read => {
                "the file ends too soon: a bracket or a quote is not closed".to_owned()
            }
            RonError::ExpectedDifferentStructName { expected: name, .. }
            | RonError::ExpectedNamedStructLike(name) => {
                format!("expected the `(` that opens a {}", name.to_lowercase())
            }
            RonError::Message(message) => message.clone(),
            RonError::ExpectedComma => "expected comma: one is missing before this".to_owned(),
            RonError::ExpectedFloat => "expected a number".to_owned(),
            RonError::SuggestRawIdentifier(word)
                if word.starts_with(|c: char| c.is_ascii_digit()) =>
            {
                "expected the name of a field; a decimal is written with a point, as in 1.5"
                    .to_owned()
            }
            RonError::SuggestRawIdentifier(word) => {
                format!("`{word}` is not a field or a word of a scene")
            }
            RonError::ExpectedIdentifier => {
                "expected the name of a field, or a word such as Miss".to_owned()
            }
            RonError::InvalidEscape(_) => DOUBLE_THE_BACKSLASH.to_owned(),
            RonError::ExceededRecursionLimit => NESTED_TOO_DEEP.to_owned(),
            RonError::TrailingCharacters => {
                "there is more text after the scene's closing bracket".to_owned()
            }
            code => lowercase_first(&code.to_string()),
        };
        Self::Syntax { line: at.line, column: at.col, message, excerpt: excerpt(line, at.col) }
    }
}

/// The message for a field or a word that is not among those `known`, with the likeliest one meant.
fn unknown_name_message(kind: &str, found: &str, known: &[&str]) -> String {
    let likeness = |name: &&&str| strsim::jaro(&found.to_lowercase(), &name.to_lowercase());
    let advice = match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(name) if likeness(&name) > 0.7 => format!("did you mean `{name}`?"),
        _ => format!("it can be `{}`", known.join("`, `")),
    };
    format!("unexpected {kind} named `{found}`; {advice}")
}

/// A curly quote that stands where a straight one should: outside any string, or in one that never
/// ends.
fn stray_curly_quote(line: &str) -> Option<char> {
    let pieces: Vec<&str> = line.split('"').collect();
    let outside = pieces.iter().step_by(2).chain(pieces.last());
    outside.flat_map(|piece| piece.chars()).find(|&c| "“”„‘’".contains(c))
}

/// `text` with its first letter in lower case.
fn lowercase_first(text: &str) -> String {
    let (first, rest) = text.split_at(text.ceil_char_boundary(1));
    first.to_lowercase() + rest
}

/// The part of `line` around `column`, with a caret under that column.
pub(super) fn excerpt(line: &str, column: usize) -> String {
    const CONTEXT: usize = 34;
    let indent = line.chars().take_while(|c| c.is_whitespace()).count().min(column - 1);
    let skipped = (column - 1).saturating_sub(CONTEXT).max(indent);
    // Blank what would be escaped, so that the caret stays under its column.
    let blank_if_control = |c: char| if is_control(c) { ' ' } else { c };
    let shown: String =
        line.chars().skip(skipped).take(2 * CONTEXT).map(blank_if_control).collect();
    format!("    {shown}\n    {:>width$}", "^", width = column - skipped)
}

impl FileError {
    /// What is wrong.
    pub fn kind(&self) -> FileErrorKind {
        match *self.cause {
            Cause::Read(_) | Cause::Write(_) | Cause::Cancelled(_) => FileErrorKind::Io,
            Cause::TooLarge => FileErrorKind::TooLarge,
            Cause::Newer(_) | Cause::VersionZero => FileErrorKind::Version,
            Cause::NotText { .. } | Cause::Empty | Cause::Syntax { .. } => FileErrorKind::Syntax,
            Cause::Foreign(_) => FileErrorKind::Syntax,
            Cause::Invalid(_) => FileErrorKind::Invalid,
        }
    }

    /// The line that is at fault, counted from 1, if one is.
    pub fn line(&self) -> Option<usize> {
        match *self.cause {
            Cause::NotText { line } | Cause::Syntax { line, .. } => Some(line),
            _ => None,
        }
    }

    /// The place in that line, in characters counted from 1, if it is known.
    pub fn column(&self) -> Option<usize> {
        match *self.cause {
            Cause::Syntax { column, .. } => Some(column),
            _ => None,
        }
    }

    /// Why the scene is not valid, if the file was read but its scene is not.
    pub fn scene_error(&self) -> Option<&SceneError> {
        match &*self.cause {
            Cause::Invalid(error) => Some(error),
            _ => None,
        }
    }

    /// What the system said, if the trouble was in reaching the file and not in what it holds.
    pub fn io_error(&self) -> Option<&io::Error> {
        match &*self.cause {
            Cause::Read(error) | Cause::Write(error) => Some(error),
            _ => None,
        }
    }

    /// An error that names no file yet.
    pub(super) fn new(cause: impl Into<Cause>) -> Self {
        Self { path: None, cause: Box::new(cause.into()) }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(f, "{}: ", printable(&path.to_string_lossy()))?;
        }
        // Escape control characters, since the cause may quote the file, which must not work the terminal.
        f.write_str(&printable_lines(&self.cause.to_string()))
    }
}

impl std::error::Error for FileError {}

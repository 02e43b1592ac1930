//! Saving a scene into the text that it was read from, so that its comments and its layout are kept.
//!
//! The scene as it was and the scene as it is are both put in the standard layout. Wherever those two differ, the
//! user's text is changed, and everywhere else it is copied.

mod layout;
mod merge;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

use super::error::{Cause, FileError};
use super::syntax::{Token, Value, comments, tokens};
use super::{disk, folder, from_ron, json, text, to_ron_unless_cancelled};
use crate::progress::Cancelled;
use crate::scene::Scene;

/// The text of a scene file as someone wrote it, in RON or in JSON.
#[derive(Clone)]
pub(crate) struct WrittenText(Arc<str>);

impl WrittenText {
    /// `text`, unless it is large and has no comments. Nobody keeps such a file by hand, and it is quicker to write afresh.
    pub(super) fn if_worth_keeping(text: &str) -> Option<Self> {
        (!folder::is_large(text.len() as u64) || has_comments(text)).then(|| Self(text.into()))
    }

    /// The text of the file at `path`, if that is a scene in RON or in JSON.
    pub fn read(path: &Path) -> Option<Self> {
        let text = disk::read(path).and_then(text::decode).ok()?;
        read(&text).is_some().then(|| Self(text.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn has_comments(&self) -> bool {
        has_comments(&self.0)
    }

    /// Writes `scene` to `path` as this text with the fewest changes, and as safely as [`save`](super::save) does.
    pub fn save_with(&self, scene: &Scene, path: &Path) -> Result<(), FileError> {
        let text = self.changed_to(scene).map_err(Cause::from).and_then(disk::fit_to_load);
        disk::write_file(path, text.map_err(|cause| cause.in_file(path))?.as_bytes())
    }

    /// This text, changed just enough to hold `scene`.
    pub fn changed_to(&self, scene: &Scene) -> Result<String, Cancelled> {
        let written = text::normalize_line_ends(&*self.0);
        let write = |scene: &Scene| {
            if is_json(&written) {
                Ok(json::to_json(scene))
            } else {
                to_ron_unless_cancelled(scene)
            }
        };
        let (old_scene, new) = (read(&written), write(scene)?);
        let old = old_scene.as_ref().map(write).transpose()?;
        if old.as_ref() == Some(&new) {
            return Ok(self.0.to_string());
        }
        let merged = old.map(|old| {
            merge::merged_file(Value::root(&written), Value::root(&old), Value::root(&new))
        });
        // Read the result back. If it is not the scene, use the standard layout with every comment above it, so that nothing is lost.
        let is_right = |merged: &String| {
            read(merged).is_some_and(|read| write(&read).is_ok_and(|text| text == new))
        };
        let changed = merged.filter(is_right).unwrap_or_else(|| {
            comments(&written).flat_map(|comment| [comment, "\n"]).collect::<String>() + &new
        });
        Ok(if 2 * self.0.matches("\r\n").count() > self.0.matches('\n').count() {
            changed.replace('\n', "\r\n")
        } else {
            changed
        })
    }
}

fn has_comments(text: &str) -> bool {
    (text.contains("//") || text.contains("/*")) && comments(text).next().is_some()
}

fn is_json(text: &str) -> bool {
    tokens(text)
        .find(|(token, _)| *token != Token::Comment)
        .is_some_and(|(token, _)| token == Token::Mark(b'{'))
}

/// The scene that `text` holds, in whichever of the two forms it is.
fn read(text: &str) -> Option<Scene> {
    if is_json(text) { json::from_json(text).ok() } else { from_ron(text).ok() }
}

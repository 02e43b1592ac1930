//! The small file in which a student sends their work back.

use serde::{Deserialize, Serialize};

use super::{Course, PageRecord, Progress};

/// The version of the file's form.
const VERSION: u32 = 1;

/// One student's work on one course. Files that have been handed in rely on these fields.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HandIn {
    /// The version, whose name also tells this from any other JSON.
    hitlab_hand_in: u32,
    /// The name that the student typed.
    pub(super) name: String,
    /// The course's title.
    pub(super) class: String,
    /// Every page that asks something, in order.
    pub(super) pages: Vec<HandedPage>,
}

/// What was done on one page.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct HandedPage {
    /// The page's [key](super::Lesson::key).
    pub page: String,
    pub title: String,
    /// Whether it has its tick.
    pub done: bool,
    #[serde(flatten)]
    pub record: PageRecord,
}

impl HandIn {
    /// The size of the largest file that is read as one. A real one is a few kilobytes.
    pub const MAX_BYTES: u64 = 1 << 20;

    /// The work of the student called `name`, who has made this `progress` in `course`.
    pub fn new(name: &str, course: &Course, progress: &Progress) -> Self {
        let pages = course.lessons.iter().filter(|lesson| !lesson.is_only_read()).map(|lesson| {
            HandedPage {
                page: lesson.key.clone(),
                title: match lesson.chapter().as_str() {
                    "" => lesson.title(),
                    chapter => format!("{chapter}: {}", lesson.title()),
                },
                done: progress.has_passed(lesson),
                record: progress.records.get(&lesson.key).cloned().unwrap_or_default(),
            }
        });
        Self {
            hitlab_hand_in: VERSION,
            name: name.trim().to_owned(),
            class: course.title.clone(),
            pages: pages.collect(),
        }
    }

    /// The hand-in that `text` holds, or why it holds none.
    pub(super) fn from_json(text: &str) -> Result<Self, String> {
        let hand_in: Self =
            serde_json::from_str(text).map_err(|error| format!("it is no hand-in: {error}"))?;
        match hand_in.hitlab_hand_in {
            VERSION => Ok(hand_in),
            version => Err(format!(
                "it is a hand-in of version {version}, and this hitlab reads version {VERSION}"
            )),
        }
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("it is plain data") + "\n"
    }

    /// A name for its file that any system allows, and that tells it from those of other students and classes.
    pub fn file_name(&self) -> String {
        let plain = |text: &str| {
            let words: Vec<&str> = text
                .split(|c: char| !c.is_alphanumeric())
                .filter(|word| !word.is_empty())
                .collect();
            format!("{:.30}", words.join("-"))
        };
        format!("{}_{}.json", plain(&self.name), plain(&self.class))
    }
}

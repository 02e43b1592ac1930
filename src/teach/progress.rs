//! How far a student has got, in every course that they have opened.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Bookmark, Course, Lesson, OpenPage, PageRecord, PracticePlace};

/// All that is kept of a student's work. Each page goes by its [key](Lesson::key). Stored settings rely on these fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The pages that have their ticks.
    #[serde(rename = "completed_lessons")]
    pub completed: BTreeSet<String>,
    /// The page that was last open.
    pub last_page: Option<String>,
    pub practice: BTreeMap<String, PracticePlace>,
    /// The pages that were left half done.
    pub bookmarks: BTreeMap<String, Bookmark>,
    pub records: BTreeMap<String, PageRecord>,
    /// How often each page has been wiped, so that another window does not bring its old work back.
    pub restarts: BTreeMap<String, u32>,
}

impl Progress {
    /// Whether anything has been done.
    pub fn is_begun(&self) -> bool {
        !self.completed.is_empty()
            || !self.records.is_empty()
            || self.practice.values().any(|place| place.is_begun())
    }

    /// Whether `lesson` has its tick.
    pub fn has_passed(&self, lesson: &Lesson) -> bool {
        self.completed.contains(&lesson.key)
    }

    /// How many pages of `course` have their ticks.
    pub fn count_passed(&self, course: &Course) -> usize {
        course.lessons.iter().filter(|lesson| self.has_passed(lesson)).count()
    }

    /// The index of the page at which `course` goes on: the last that was open, or the next with no tick.
    ///
    /// Practice has no end, so a page of it is gone back to even if it has its tick.
    pub fn page_to_resume(&self, course: &Course) -> usize {
        let last =
            course.lessons.iter().position(|lesson| Some(&lesson.key) == self.last_page.as_ref());
        let from = last.unwrap_or(0);
        if last.is_some() && self.practice.contains_key(&course.lessons[from].key) {
            return from;
        }
        from + course.lessons[from..]
            .iter()
            .position(|lesson| !self.has_passed(lesson))
            .unwrap_or(0)
    }

    /// Records that `lesson` is open as `page`, with all that has been done there since the last call.
    pub fn note(&mut self, lesson: &Lesson, page: &mut OpenPage) {
        let (key, tries) = (&lesson.key, page.take_tries());
        if page.is_passed() {
            self.completed.insert(key.clone());
        }
        self.bookmarks.remove(key);
        self.bookmarks.extend(page.bookmark().map(|bookmark| (key.clone(), bookmark)));
        if let Some(run) = page.practice() {
            self.practice.insert(key.clone(), run.place());
        }
        if tries != PageRecord::default() {
            self.records.entry(key.clone()).or_default().add(tries);
        }
        self.last_page = Some(key.clone());
    }

    /// Wipes all that has been done in `course`, for the next student at this computer.
    pub fn start_again(&mut self, course: &Course) {
        for Lesson { key, .. } in &course.lessons {
            self.forget(key);
            let restarts = self.restarts.entry(key.clone()).or_default();
            *restarts = restarts.saturating_add(1);
        }
    }

    fn forget(&mut self, key: &str) {
        self.completed.remove(key);
        self.practice.remove(key);
        self.bookmarks.remove(key);
        self.records.remove(key);
    }

    /// Takes in what `other` windows have stored, wherever they have got further or have started again.
    ///
    /// Their bookmark for a page, or their lack of one, stands unless this window has moved its own since it was as `before`.
    pub fn merge(&mut self, mut other: Self, before: &Self) {
        let keys: BTreeSet<String> =
            self.restarts.keys().chain(other.restarts.keys()).cloned().collect();
        for key in keys {
            let [ours, theirs] =
                [&*self, &other].map(|it| it.restarts.get(&key).copied().unwrap_or(0));
            if ours > theirs {
                other.forget(&key);
            } else if theirs > ours {
                self.forget(&key);
                self.restarts.insert(key, theirs);
            }
        }
        self.completed.extend(other.completed);
        let keys: Vec<String> =
            self.bookmarks.keys().chain(other.bookmarks.keys()).cloned().collect();
        for key in keys {
            if self.bookmarks.get(&key) == before.bookmarks.get(&key) {
                self.bookmarks.remove(&key);
                self.bookmarks.extend(other.bookmarks.get(&key).map(|&theirs| (key, theirs)));
            }
        }
        for (key, theirs) in other.practice {
            if self.practice.get(&key).is_none_or(|ours| theirs.is_ahead_of(*ours)) {
                self.practice.insert(key, theirs);
            }
        }
        for (key, theirs) in other.records {
            self.records.entry(key).or_default().merge(theirs);
        }
    }
}

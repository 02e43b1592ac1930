//! Courses and their pages, a student's progress, and the step-throughs of the two algorithms.
//!
//! A page is a scene with something to ask, and a course is a folder of pages. Nothing here uses the window.

mod built_in;
mod course;
mod drawings;
mod feedback;
mod hand_in;
mod knowledge;
mod lesson;
mod listing;
mod open_page;
mod practice_run;
mod progress;
mod projection_steps;
mod record;
mod red_point_steps;
mod results;
mod step_through;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use built_in::built_in_files;
pub(crate) use course::Course;
pub(crate) use feedback::{Feedback, Tone};
pub(crate) use hand_in::HandIn;
pub(crate) use lesson::{Lesson, check_page};
pub(crate) use listing::Language;
pub(crate) use open_page::{Bookmark, OpenPage, StudentAction};
pub(crate) use practice_run::{PracticePlace, PracticeRun};
pub(crate) use progress::Progress;
pub(crate) use record::PageRecord;
pub(crate) use results::Results;
pub(crate) use step_through::Step;
pub(crate) use task::{Posed, Task};

//! The course, and the step-throughs of the two algorithms. Nothing here uses the window.

mod course;
mod feedback;
mod lesson;
mod lesson_run;
mod listing;
mod open_page;
mod practice_run;
mod projection_steps;
mod red_point_steps;
mod step_through;

pub(crate) use course::{CHAPTERS, Page, page_count, pages};
pub(crate) use feedback::{Feedback, Tone};
pub(crate) use lesson_run::LessonRun;
pub(crate) use listing::Language;
pub(crate) use open_page::{Activity, OpenPage, StudentAction};
pub(crate) use practice_run::{PracticePlace, PracticeRun};
pub(crate) use step_through::{Algorithm, Step};

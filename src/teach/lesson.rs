//! What a lesson is made of, and noticing that its tasks are done.

use super::LESSONS;
use crate::figure::{Depth, Detail};
use crate::format::from_ron;
use crate::pick::PickTrace;
use crate::scene::Scene;

/// One page of the course: a text, a scene and some tasks to do in it.
pub(crate) struct Lesson {
    /// What the stored progress calls it. It never changes.
    pub id: &'static str,
    pub title: &'static str,
    /// This, the tasks and the takeaway have their formulas between dollar signs.
    pub text: &'static str,
    pub tasks: &'static [Task],
    /// What to take away, shown when the tasks are done.
    pub takeaway: &'static str,
    /// How much of the working the picture and the panel show.
    pub detail: Detail,
    pub depth: Depth,
    pub needs_pen: bool,
    /// The insides of the scene's `shapes` and `view`, in RON.
    pub(super) shapes: &'static str,
    pub(super) view: &'static str,
}

/// Something that the student is asked to do, and the test that it is done.
pub(crate) struct Task {
    pub text: &'static str,
    pub(super) is_done: fn(&PickTrace<'_>) -> bool,
}

impl Lesson {
    /// The scene that the lesson starts with.
    pub fn scene(&self) -> Scene {
        let Self { title, view, shapes, .. } = self;
        let text = format!("(title: {title:?}, view: (held: true, {view}), shapes: [{shapes}])");
        from_ron(&text).expect("a test opens every lesson")
    }
}

/// How far the student is with one lesson.
pub(crate) struct LessonProgress {
    pub index: usize,
    /// Tasks are done in order, and stay done.
    pub tasks_done: usize,
}

impl LessonProgress {
    /// The start of the lesson with this index.
    pub fn new(index: usize) -> Self {
        Self { index, tasks_done: 0 }
    }

    /// The lesson that this is the progress of.
    pub fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.index]
    }

    /// Whether every task is done.
    pub fn is_complete(&self) -> bool {
        self.tasks_done == self.lesson().tasks.len()
    }

    /// Whether the pick in `trace` does what the next task asks.
    pub fn is_next_task_done(&self, trace: &PickTrace<'_>) -> bool {
        self.lesson().tasks.get(self.tasks_done).is_some_and(|task| (task.is_done)(trace))
    }
}

//! A scene as one page of a course, and checking that it can be answered.

use std::fmt::Write as _;

use flate2::Crc;

use super::built_in::built_in_scene;
use super::drawings::PageDrawing;
use super::task::Posed;
use crate::format::lines_of_items;
use crate::practice::Givens;
use crate::scene::{Ask, Scene};
use crate::text::printable;

/// One page of a course.
pub(crate) struct Lesson {
    /// The name of its file.
    pub file: String,
    /// What a link calls it.
    pub id: String,
    /// What stored progress and hand-ins call it.
    ///
    /// One browser may see many classes, so any page but one of ours has a checksum after its id.
    pub key: String,
    pub scene: Scene,
}

impl Lesson {
    /// The page that `scene` is, in the course with this `title`.
    pub(super) fn new(title: &str, file: String, id: String, scene: Scene) -> Self {
        let is_ours = built_in_scene(&id)
            .is_some_and(|ours| checksum_of("", &ours) == checksum_of("", &scene));
        let key =
            if is_ours { id.clone() } else { format!("{id}#{:08x}", checksum_of(title, &scene)) };
        Self { file, id, key, scene }
    }

    /// Its title, or its id if it has none.
    pub fn title(&self) -> String {
        printable(&format!(
            "{:.200}",
            match self.scene.title().trim() {
                "" => &self.id,
                title => title,
            }
        ))
    }

    /// The heading that it stands under, which may be empty.
    pub fn chapter(&self) -> String {
        printable(self.scene.page().map_or("", |page| page.chapter.trim()))
    }

    /// Whether it asks nothing.
    pub fn is_only_read(&self) -> bool {
        self.scene.page().is_some_and(|page| page.questions.is_empty())
    }
}

/// A checksum of a course's `title`, and of the numbers and the questions of one of its pages. The page's words are left out, so that rewording keeps a tick.
///
/// Stored progress relies on this.
fn checksum_of(title: &str, scene: &Scene) -> u32 {
    let (view, mut numbers) = (&scene.settings().view, Vec::new());
    for shape in scene.shapes() {
        numbers.extend(shape.vertices().iter().flat_map(|vertex| [vertex.x, vertex.y]));
        numbers.extend(shape.edges().iter().flat_map(|&(start, end)| [start as f64, end as f64]));
        numbers.extend([shape.width(), f64::from(shape.fill() as u8)]);
    }
    let region = view.selection.and_then(|index| scene.selection_tests().get(index));
    let ends = view.lock.into_iter().flat_map(|edge| [edge.v1, edge.v2]);
    let corners = region.into_iter().flat_map(|test| test.region.points().iter().copied());
    numbers.extend(view.p.into_iter().chain(ends).chain(corners).flat_map(|at| [at.x, at.y]));
    numbers.extend(view.radius);

    if let Some(test) = region {
        numbers.extend([
            test.region.width(),
            f64::from(test.region.kind() as u8),
            f64::from(test.rule as u8),
        ]);
    }

    let mut asks = title.to_owned();
    for question in scene.page().into_iter().flat_map(|page| &page.questions) {
        let _ = match &question.ask {
            Ask::Find(unknowns) => write!(asks, "find {unknowns:?};"),
            Ask::Choose(options) => {
                write!(
                    asks,
                    "choose {:?} of {};",
                    options.iter().position(|option| option.is_right),
                    options.len()
                )
            }
            Ask::Move { handle, until, .. } => {
                write!(asks, "move {handle:?} {};", until.replace(' ', ""))
            }
            Ask::Practice(skill) => write!(asks, "practice {skill:?};"),
            Ask::StepThrough(algorithm) => write!(asks, "step {algorithm:?};"),
        };
    }
    let mut crc = Crc::new();
    numbers.iter().for_each(|number| crc.update(&number.to_le_bytes()));
    crc.update(asks.as_bytes());
    crc.sum()
}

/// Whether each question of `scene` can be answered. A failure names its line in `text`, which is the scene's file.
///
/// A drawing that cannot be made is one more failure, after those of the questions.
pub(crate) fn check_page(scene: &Scene, text: &str) -> Vec<Result<(), String>> {
    let Some(page) = scene.page() else { return Vec::new() };
    let (givens, lines) = (Givens::of(scene), lines_of_items(text, &["page", "questions"]));
    let located = |line: Option<usize>, fault: String| match line {
        Some(line) => format!("line {line}: {fault}"),
        None => fault,
    };
    let mut outcomes = Vec::new();
    for (index, posed) in Posed::all(&givens).into_iter().enumerate() {
        let fault = |why| format!("question {} cannot be answered: {why}", index + 1);
        outcomes
            .push(posed.map(drop).map_err(|why| located(lines.get(index).copied(), fault(why))));
    }
    if let Err(why) = PageDrawing::of(page, &givens) {
        let line = text.lines().position(|line| line.replace('"', "").contains("drawing:"));
        outcomes.push(Err(located(line.map(|index| index + 1), why)));
    }
    outcomes
}

//! A sheet of problems or its key, as one HTML page that needs nothing else.

mod section;

use std::fmt::Write as _;

use crate::practice::{Problem, Skill};
use crate::scene::Scene;
use section::SheetSection;

const STYLE: &str = include_str!("style.css");
/// What the generated problems are about, by turns. One round has both clamps, and a scanline
/// through a vertex.
const SKILLS: [Skill; 8] = [
    Skill::Vectors,
    Skill::DotProduct,
    Skill::Projection,
    Skill::RedPoints,
    Skill::Projection,
    Skill::RedPoints,
    Skill::Projection,
    Skill::RedPoints,
];

/// What a worksheet has on it.
pub(crate) struct Worksheet {
    /// The scenes whose own questions come first.
    pub scenes: Vec<Scene>,
    /// How many generated problems follow.
    pub count: usize,
    pub seed: u64,
    /// Whether it is the key, with the working in place of the blanks.
    pub has_answers: bool,
}

impl Worksheet {
    /// How many problems are generated for a sheet with no scenes, unless a number is asked for.
    pub const USUAL_COUNT: usize = SKILLS.len();
    pub const MAX_COUNT: usize = 1000;

    /// The page. The same worksheet always gives the same text.
    pub fn to_html(&self) -> String {
        let title = if self.has_answers { "Hit testing: answers" } else { "Hit testing" };
        let mut aside = if self.count > 0 { format!("Seed {}", self.seed) } else { String::new() };
        if !self.has_answers {
            aside.insert_str(0, r#"<span class="name">Name</span> "#);
        }
        let mut page = format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
             <style>\n{STYLE}</style>\n<header><h1>{title}</h1><p>{aside}</p></header>\n"
        );
        let scenes =
            self.scenes.iter().map(|scene| SheetSection::of_scene(scene, self.has_answers));
        let problems =
            self.problems().map(|problem| SheetSection::of_problem(&problem, self.has_answers));
        for (index, section) in scenes.chain(problems).enumerate() {
            let _ = writeln!(page, "{}", section.to_html(index + 1));
        }
        page + "</html>\n"
    }

    /// The generated problems, in order.
    fn problems(&self) -> impl Iterator<Item = Problem> {
        let skills = || SKILLS.into_iter().cycle();
        skills().take(self.count).enumerate().map(move |(index, skill)| {
            let earlier = skills().take(index).filter(|&other| other == skill).count();
            Problem::generate(skill, self.seed, earlier)
        })
    }
}

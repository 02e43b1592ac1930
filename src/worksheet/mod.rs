//! A sheet of problems or its key, as one HTML page that needs nothing else.

mod section;

use std::fmt::Write as _;

use crate::figure::escaped;
use crate::phrases::{Phrases, phrase};
use crate::practice::Problem;
use crate::scene::{Scene, Skill};
use crate::text::printable;
use section::SheetSection;

const STYLE: &str = include_str!("style.css");
/// What the generated problems are about by turns, unless topics are chosen. One round has both clamps, and a scanline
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
    /// Its heading. If that is empty, the phrases give it.
    pub title: String,
    pub phrases: Phrases,
    /// The scenes whose own questions come first.
    pub scenes: Vec<Scene>,
    /// How many generated problems follow.
    pub count: usize,
    /// What they are about, by turns. With none, they are the usual mixture.
    pub topics: Vec<Skill>,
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
        self.phrases.during(|| {
            let scenes = self
                .scenes
                .iter()
                .flat_map(|scene| SheetSection::of_scene(scene, self.seed, self.has_answers));
            let problems =
                self.problems().map(|problem| SheetSection::of_problem(&problem, self.has_answers));
            let mut page = self.head();
            for (index, section) in scenes.chain(problems).enumerate() {
                let _ = writeln!(page, "{}", section.to_html(index + 1));
            }
            page + "</html>\n"
        })
    }

    /// The start of the page. Only the key has the seed, from which a student could make the key.
    fn head(&self) -> String {
        let mut title = match self.title.trim() {
            "" => phrase!("course.title"),
            title => printable(title),
        };
        let aside = if self.has_answers {
            title = phrase!("sheet.key", title);
            let seed = phrase!("sheet.seed", seed = self.seed);
            if self.count > 0 { escaped(&seed).to_string() } else { String::new() }
        } else {
            format!(r#"<span class="name">{}</span>"#, escaped(&phrase!("sheet.name")))
        };
        format!(
            "<!DOCTYPE html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
             <style>\n{STYLE}</style>\n<header><h1>{title}</h1><p>{aside}</p></header>\n",
            language = escaped(&phrase!("course.language")),
            title = escaped(&title),
        )
    }

    /// The generated problems, in order.
    fn problems(&self) -> impl Iterator<Item = Problem> {
        let round: &[Skill] = if self.topics.is_empty() { &SKILLS } else { &self.topics };
        let skills = move || round.iter().copied().cycle();
        skills().take(self.count).enumerate().map(move |(index, skill)| {
            let earlier = skills().take(index).filter(|&other| other == skill).count();
            Problem::generate(skill, self.seed, earlier)
        })
    }
}

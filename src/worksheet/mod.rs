//! A sheet of problems or its key, as one HTML page that needs nothing else.

mod section;

use std::collections::BTreeMap;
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
            let mut series = Series { seed: self.seed, counts: BTreeMap::new() };
            let mut sections = Vec::new();
            for scene in &self.scenes {
                sections.extend(SheetSection::of_scene(scene, &mut series, self.has_answers));
            }
            let round: &[Skill] = if self.topics.is_empty() { &SKILLS } else { &self.topics };
            for &skill in round.iter().cycle().take(self.count) {
                sections
                    .push(SheetSection::of_problem(&series.next_problem(skill), self.has_answers));
            }
            let mut page = self.head(!series.counts.is_empty());
            for (index, section) in sections.iter().enumerate() {
                let _ = writeln!(page, "{}", section.to_html(index + 1));
            }
            page + "</html>\n"
        })
    }

    /// The start of the page. Only the key has the seed, from which a student could make the key.
    fn head(&self, has_problems: bool) -> String {
        let mut title = match self.title.trim() {
            "" => phrase!("course.title"),
            title => printable(title),
        };
        let aside = if self.has_answers {
            title = phrase!("sheet.key", title);
            let seed = phrase!("sheet.seed", seed = self.seed);
            if has_problems { escaped(&seed).to_string() } else { String::new() }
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
}

/// The generated problems of one sheet, none of which comes twice.
struct Series {
    seed: u64,
    /// How many of each skill there have been.
    counts: BTreeMap<Skill, usize>,
}

impl Series {
    fn next_problem(&mut self, skill: Skill) -> Problem {
        let count = self.counts.entry(skill).or_default();
        *count += 1;
        Problem::generate(skill, self.seed, *count - 1)
    }
}

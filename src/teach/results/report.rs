//! The results in words.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write as _;

use super::{Column, Results, Totals, one_line};
use crate::figure::{Ink, Prose};
use crate::phrases;
use crate::teach::hand_in::{HandIn, HandedPage};

/// How many pages, and how many mistakes, the report lists.
const MAX_LISTED: usize = 5;

impl Results {
    /// A line for each student, with their totals.
    pub fn students_in_words(&self) -> String {
        let line = |(_, hand_in): &(String, HandIn)| {
            let Totals { done, count, shown: helped, wrong } = Totals::of(&hand_in.pages);
            format!(
                "  {}: did {done} of {count} pages. Shown an answer: {helped}. Wrong answers: {wrong}.\n",
                one_line(&hand_in.name)
            )
        };
        self.students.iter().map(line).collect()
    }

    /// The report: how many have handed in, the hardest pages, and the commonest mistakes.
    pub fn report(&self) -> String {
        let class =
            self.students.first().map(|(_, hand_in)| one_line(&hand_in.class)).unwrap_or_default();
        let mut report = format!("Hand-ins for “{class}”: {}\n", self.students.len());
        // Count each name once, by its hand-in with the most work, since a later one holds all of an earlier one's.
        let work = |hand_in: &&HandIn| {
            hand_in
                .pages
                .iter()
                .map(|page| {
                    u64::from(page.record.tries)
                        + u64::from(page.done)
                        + u64::from(page.record.shown)
                })
                .sum::<u64>()
        };
        let namesakes =
            self.students.chunk_by(|(_, a), (_, b)| a.name.to_lowercase() == b.name.to_lowercase());
        let columns = self.columns(
            namesakes.filter_map(|run| run.iter().map(|(_, hand_in)| hand_in).max_by_key(work)),
        );
        for (heading, lines) in [
            ("The hardest pages", hardest_pages(&columns)),
            ("The commonest mistakes", commonest_mistakes(&columns)),
        ] {
            let _ = writeln!(report, "\n{heading}:{}", if lines.is_empty() { " none" } else { "" });
            for line in lines.iter().take(MAX_LISTED) {
                let _ = writeln!(report, "  {line}");
            }
        }
        report
    }
}

/// A line for each page that gave trouble. First come those on which the most students were wrong or were shown an answer.
fn hardest_pages(columns: &[Column<'_>]) -> Vec<String> {
    let mut lines = Vec::new();
    for (name, pages) in columns {
        let tried: Vec<&HandedPage> = pages
            .iter()
            .flatten()
            .copied()
            .filter(|page| page.done || page.record.tries > 0 || page.record.shown)
            .collect();
        let troubled =
            tried.iter().filter(|page| page.record.wrong > 0 || page.record.shown).count();
        let Totals { count, done, shown, wrong } = Totals::of(tried);
        if troubled > 0 {
            let line = format!(
                "{name}: {troubled} of the {count} who tried it had trouble. Done: {done}. Shown an answer: {shown}. Wrong answers: {wrong}."
            );
            lines.push((Reverse((troubled, count - done, wrong)), line));
        }
    }
    lines.sort_by_key(|(rank, _)| *rank);
    lines.into_iter().map(|(_, line)| line).collect()
}

/// A line for each mistake on each page. First come those that the most students made.
fn commonest_mistakes(columns: &[Column<'_>]) -> Vec<String> {
    let mut lines = Vec::new();
    for (page, pages) in columns {
        let mut students: BTreeMap<&str, usize> = BTreeMap::new();
        for name in pages.iter().flatten().flat_map(|page| page.record.mistakes.keys()) {
            *students.entry(name).or_default() += 1;
        }
        lines.extend(students.into_iter().map(|(name, count)| (count, page, name)));
    }
    lines.sort_by_key(|&(count, ..)| Reverse(count));
    let line = |&(count, page, name): &(usize, &String, &str)| {
        let what = match name.strip_prefix("mistake.").zip(phrases::built_in(name)) {
            Some((name, words)) => format!("{name} (“{}”)", Prose::with_math(Ink::Text, words)),
            None => one_line(name),
        };
        format!("{count} {} on {page}: {what}", if count == 1 { "student" } else { "students" })
    };
    lines.iter().take(MAX_LISTED).map(line).collect()
}

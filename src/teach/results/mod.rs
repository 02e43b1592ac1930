//! A class's hand-ins, as a table of marks and a short report. Nothing in those files is trusted.

mod report;
mod table;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::hand_in::{HandIn, HandedPage};
use crate::text::printable;

/// The most pages that get columns. Files that are made up could otherwise make a table of any size.
const MAX_PAGES: usize = 1000;

/// A page's name in the table and the report, with what each student did on it if they have it.
type Column<'a> = (String, Vec<Option<&'a HandedPage>>);

/// The hand-ins of one class.
pub(crate) struct Results {
    /// Each hand-in with the name of its file, in order of the students' names.
    students: Vec<(String, HandIn)>,
    /// The key and the title of each page that anyone has.
    pages: Vec<(String, String)>,
    /// A message for each file that is left out, and for each name that comes twice.
    pub remarks: Vec<String>,
}

impl Results {
    /// The results of the class that most of the `files` are for. Each comes with its name, its size and a way to read it.
    pub fn read<R: FnOnce() -> Result<String, String>>(
        files: impl IntoIterator<Item = (String, u64, R)>,
    ) -> Self {
        let mut results = Self { students: Vec::new(), pages: Vec::new(), remarks: Vec::new() };
        let mut hand_ins = Vec::new();
        for (file, size, read) in files {
            let text = if size > HandIn::MAX_BYTES {
                Err("it is too large to be a hand-in".to_owned())
            } else {
                read()
            };
            match text.and_then(|text| HandIn::from_json(&text)) {
                Ok(hand_in) => hand_ins.push((one_line(&file), hand_in)),
                Err(why) => results.leave_out(&one_line(&file), &why),
            }
        }
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for (_, hand_in) in &hand_ins {
            *counts.entry(hand_in.class.clone()).or_default() += 1;
        }
        let class = counts.into_iter().max_by_key(|&(_, count)| count).unwrap_or_default().0;
        // Take first the hand-ins whose pages the most others have, so that an odd one cannot crowd them out.
        let keys_of = |hand_in: &HandIn| {
            hand_in.pages.iter().map(|page| page.page.clone()).collect::<Vec<_>>()
        };
        let mut alike: BTreeMap<Vec<String>, usize> = BTreeMap::new();
        for (_, hand_in) in &hand_ins {
            *alike.entry(keys_of(hand_in)).or_default() += 1;
        }
        hand_ins.sort_by_cached_key(|(_, hand_in)| {
            (Reverse(alike[&keys_of(hand_in)]), hand_in.pages.len() > MAX_PAGES / 2)
        });
        for (file, hand_in) in hand_ins {
            if let Err(why) = results.add(&file, hand_in, &class) {
                results.leave_out(&file, &why);
            }
        }
        results.students.sort_by_cached_key(|(_, hand_in)| hand_in.name.to_lowercase());
        results
    }

    fn leave_out(&mut self, file: &str, why: &str) {
        self.remarks.push(format!("{file} is left out: {}", printable(&format!("{why:.300}"))));
    }

    /// Adds the `hand_in` from `file`, or says why it has no place among those for `class`.
    fn add(&mut self, file: &str, hand_in: HandIn, class: &str) -> Result<(), String> {
        if hand_in.class != class {
            return Err(format!(
                "it is for the class “{}”, and not “{}”",
                one_line(&hand_in.class),
                one_line(class)
            ));
        }
        if let Some((other, _)) = self.students.iter().find(|(_, other)| *other == hand_in) {
            return Err(format!("it is the same as {other}"));
        }
        let keys: BTreeSet<&str> = hand_in.pages.iter().map(|page| page.page.as_str()).collect();
        if keys.len() < hand_in.pages.len()
            || hand_in.pages.iter().any(|page| page.record.wrong > page.record.tries)
        {
            return Err("it contradicts itself, so hitlab did not write it".to_owned());
        }
        let is_new = |page: &&HandedPage| self.pages.iter().all(|(key, _)| *key != page.page);
        let new: Vec<_> = hand_in
            .pages
            .iter()
            .filter(is_new)
            .map(|page| (page.page.clone(), one_line(&page.title)))
            .collect();
        if self.pages.len() + new.len() > MAX_PAGES {
            return Err(format!("it would bring the class to more than {MAX_PAGES} pages"));
        }
        if let Some((other, _)) = self
            .students
            .iter()
            .find(|(_, other)| other.name.to_lowercase() == hand_in.name.to_lowercase())
        {
            self.remarks
                .push(format!("{other} and {file} have the same name in them. Each has its row, and the report counts the one with more work."));
        }
        self.pages.extend(new);
        self.students.push((file.to_owned(), hand_in));
        Ok(())
    }

    /// Whether no file was a hand-in.
    pub fn is_empty(&self) -> bool {
        self.students.is_empty()
    }

    /// A column for each page, with a place in it for each of `hand_ins`.
    fn columns<'a>(&self, hand_ins: impl Iterator<Item = &'a HandIn>) -> Vec<Column<'a>> {
        let by_key: Vec<BTreeMap<&String, &HandedPage>> = hand_ins
            .map(|hand_in| hand_in.pages.iter().map(|page| (&page.page, page)).collect())
            .collect();
        let column = |(number, (key, title)): (usize, &(String, String))| {
            (
                format!("{number}. {title}"),
                by_key.iter().map(|pages| pages.get(key).copied()).collect(),
            )
        };
        (1..).zip(&self.pages).map(column).collect()
    }
}

/// Sums over one student's pages, or over one page's students.
#[derive(Default)]
struct Totals {
    count: u64,
    done: u64,
    shown: u64,
    wrong: u64,
}

impl Totals {
    fn of<'a>(pages: impl IntoIterator<Item = &'a HandedPage>) -> Self {
        let mut totals = Self::default();
        for page in pages {
            totals.count += 1;
            totals.done += u64::from(page.done);
            totals.shown += u64::from(page.record.shown);
            totals.wrong += u64::from(page.record.wrong);
        }
        totals
    }
}

/// Some `text` from a file, as one harmless line of modest length.
fn one_line(text: &str) -> String {
    printable(&format!("{:.120}", text.trim()))
}

//! A class's hand-ins, as a table of marks and a short report. Nothing in those files is trusted.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;

use super::hand_in::{HandIn, HandedPage};
use crate::figure::{Ink, Prose};
use crate::phrases;
use crate::text::printable;

/// The most pages that get columns. Files that are made up could otherwise make a table of any size.
const MAX_PAGES: usize = 1000;
/// How many pages, and how many mistakes, the report lists.
const MAX_LISTED: usize = 5;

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
                Ok(hand_in) => hand_ins.push((shown(&file), hand_in)),
                Err(why) => results.leave_out(&shown(&file), &why),
            }
        }
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for (_, hand_in) in &hand_ins {
            *counts.entry(hand_in.class.clone()).or_default() += 1;
        }
        let class = counts.into_iter().max_by_key(|&(_, count)| count).unwrap_or_default().0;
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
                shown(&hand_in.class),
                shown(class)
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
            .map(|page| (page.page.clone(), shown(&page.title)))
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
                .push(format!("{other} and {file} have the same name in them. Each has its row."));
        }
        self.pages.extend(new);
        self.students.push((file.to_owned(), hand_in));
        Ok(())
    }

    /// Whether no file was a hand-in.
    pub fn is_empty(&self) -> bool {
        self.students.is_empty()
    }

    /// Each page's name in the table and the report, with what each student did on it if they have it.
    fn columns(&self) -> Vec<(String, Vec<Option<&HandedPage>>)> {
        let by_key: Vec<BTreeMap<&String, &HandedPage>> = self
            .students
            .iter()
            .map(|(_, hand_in)| hand_in.pages.iter().map(|page| (&page.page, page)).collect())
            .collect();
        let column = |(number, (key, title)): (usize, &(String, String))| {
            (
                format!("{number}. {title}"),
                by_key.iter().map(|pages| pages.get(key).copied()).collect(),
            )
        };
        (1..).zip(&self.pages).map(column).collect()
    }

    /// The table of marks, with a row for each student.
    pub fn to_csv(&self) -> String {
        let columns = self.columns();
        let mut header =
            ["name", "file", "pages done", "pages", "pages shown", "wrong answers", "mistakes"]
                .map(text_cell)
                .to_vec();
        for (page, _) in &columns {
            header.extend(
                ["done", "tries", "wrong", "shown"]
                    .map(|what| text_cell(&format!("{page}: {what}"))),
            );
        }
        // Start with a byte order mark, without which Excel does not read the names as UTF-8.
        let mut csv = format!("\u{FEFF}{}\r\n", header.join(","));
        for (index, (file, hand_in)) in self.students.iter().enumerate() {
            let totals = Totals::of(&hand_in.pages);
            let mut row = vec![text_cell(&shown(&hand_in.name)), text_cell(file)];
            row.extend(
                [totals.done, totals.count, totals.shown, totals.wrong]
                    .map(|count| count.to_string()),
            );
            let mistakes: BTreeSet<_> =
                hand_in.pages.iter().flat_map(|page| page.record.mistakes.keys()).collect();
            let mistakes: Vec<_> = mistakes
                .into_iter()
                .map(|name| shown(name.trim_start_matches("mistake.")))
                .collect();
            row.push(text_cell(&mistakes.join("; ")));
            for (_, pages) in &columns {
                row.push(pages[index].map_or(
                    ",,,".to_owned(),
                    |HandedPage { done, record, .. }| {
                        format!(
                            "{},{},{},{}",
                            u8::from(*done),
                            record.tries,
                            record.wrong,
                            u8::from(record.shown)
                        )
                    },
                ));
            }
            csv += &(row.join(",") + "\r\n");
        }
        csv
    }

    /// A line for each student, with their totals.
    pub fn students_in_words(&self) -> String {
        let line = |(_, hand_in): &(String, HandIn)| {
            let Totals { done, count, shown: helped, wrong } = Totals::of(&hand_in.pages);
            format!(
                "  {}: did {done} of {count} pages. Shown an answer: {helped}. Wrong answers: {wrong}.\n",
                shown(&hand_in.name)
            )
        };
        self.students.iter().map(line).collect()
    }

    /// The report: how many have handed in, the hardest pages, and the commonest mistakes.
    pub fn report(&self) -> String {
        let class =
            self.students.first().map(|(_, hand_in)| shown(&hand_in.class)).unwrap_or_default();
        let mut report = format!("Hand-ins for “{class}”: {}\n", self.students.len());
        let columns = self.columns();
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

/// A line for each page that gave trouble. First come those on which the most students were wrong or were shown an answer.
fn hardest_pages(columns: &[(String, Vec<Option<&HandedPage>>)]) -> Vec<String> {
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
fn commonest_mistakes(columns: &[(String, Vec<Option<&HandedPage>>)]) -> Vec<String> {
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
            None => shown(name),
        };
        format!("{count} {} on {page}: {what}", if count == 1 { "student" } else { "students" })
    };
    lines.iter().take(MAX_LISTED).map(line).collect()
}

/// Some `text` from a file, as one harmless line of modest length.
fn shown(text: &str) -> String {
    printable(&format!("{:.120}", text.trim()))
}

/// `text` as a cell that a spreadsheet keeps as text.
///
/// Each sign that could start a formula gets an apostrophe before it: at the start, and after a semicolon,
/// at which the spreadsheets of some countries split a line.
fn text_cell(text: &str) -> String {
    let guarded = |part: &str| {
        let starts_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{}", if starts_formula { "'" } else { "" }, part.replace('"', "\"\""))
    };
    format!("\"{}\"", text.split(';').map(guarded).collect::<Vec<_>>().join(";"))
}

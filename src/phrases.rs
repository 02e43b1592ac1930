//! The words that a student reads, by name, so that a course can bring its own.
//!
//! They are used from the buttons down to the labels of the picture. So the set in use belongs to
//! the thread, and is not passed through the calls.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::{Display, Write as _};
use std::sync::{Arc, LazyLock};

/// The name of the file in a course's folder that holds its phrases.
pub(crate) const FILE_NAME: &str = "phrases.txt";
/// The text of the built-in course's file.
pub(crate) const BUILT_IN_TEXT: &str = include_str!("../scenes/course/phrases.txt");

static BUILT_IN: LazyLock<BTreeMap<&str, &str>> =
    LazyLock::new(|| entries(BUILT_IN_TEXT).filter_map(|(_, entry)| entry).collect());

thread_local! {
    static CURRENT: RefCell<Phrases> = RefCell::default();
}

/// The phrase with this name, with a value for each of its placeholders: `phrase!("name", p, r = 2)`.
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::phrases::filled(
            $key,
            &[$((stringify!($name), &$crate::phrases::phrase!(@value $name $($value)?))),*],
        )
    };
}
pub(crate) use phrase;

/// The phrases that a course has in place of the built-in ones. It is cheap to clone.
#[derive(Clone, Default)]
pub(crate) struct Phrases(Arc<BTreeMap<String, String>>);

impl Phrases {
    /// The phrases in the `text` of a file, and a message for each line that had to be left out.
    pub fn parse(text: &str) -> (Self, Vec<String>) {
        let (mut phrases, mut faults) = (BTreeMap::new(), Vec::new());
        for (number, entry) in entries(text) {
            let fault = match entry {
                None => "this should be a name, an equals sign, and the words".to_owned(),
                Some((key, _)) if phrases.contains_key(key) => {
                    format!("`{key}` has been given already")
                }
                Some((key, words)) => match check(key, words) {
                    Ok(()) => {
                        phrases.insert(key.to_owned(), words.to_owned());
                        continue;
                    }
                    Err(fault) => fault,
                },
            };
            faults.push(format!("line {number}: {fault}"));
        }
        (Self(Arc::new(phrases)), faults)
    }

    /// The words that these have of their own for the phrase called `key`, if any.
    pub fn own(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// Makes these the phrases of this thread, and returns those that were.
    pub fn make_current(&self) -> Self {
        CURRENT.replace(self.clone())
    }

    /// Does `work` with these as the phrases of this thread.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let outer = self.make_current();
        let result = work();
        outer.make_current();
        result
    }
}

/// The number of each line that is no comment, with its name and its words if it has both.
fn entries(text: &str) -> impl Iterator<Item = (usize, Option<(&str, &str)>)> {
    let lines = (1..).zip(text.lines().map(str::trim));
    lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).map(|(number, line)| {
        (number, line.split_once('=').map(|(key, words)| (key.trim(), words.trim())))
    })
}

/// Fails unless `key` names a phrase, and `words` can stand in its place.
fn check(key: &str, words: &str) -> Result<(), String> {
    let Some(built_in) = BUILT_IN.get(key) else {
        let nearest = BUILT_IN.keys().min_by_key(|known| strsim::levenshtein(known, key));
        let nearest = nearest.copied().unwrap_or_default();
        return Err(format!("there is no phrase `{key}`. The nearest is `{nearest}`"));
    };
    if words.is_empty() {
        return Err(format!("`{key}` has no words"));
    }
    // Accept any braces in a line with LaTeX, which has its own use for them.
    let has_latex = words.contains(['\\', '^', '_']);
    let known: Vec<&str> = placeholders(built_in).collect();
    if let Some(name) = placeholders(words).find(|name| !known.contains(name) && !has_latex) {
        return Err(format!("`{key}` has nothing to put for {{{name}}}. It was: {built_in}"));
    }
    if let Some(name) = known.iter().find(|name| !words.contains(&format!("{{{name}}}"))) {
        return Err(format!("`{key}` leaves out {{{name}}}. It was: {built_in}"));
    }
    if (words.matches('$').count() - words.matches("\\$").count()) % 2 == 1 {
        return Err(format!(
            "`{key}` has a formula with no closing dollar sign. For the sign itself, write \\$"
        ));
    }
    Ok(())
}

/// The names that stand in braces in `words`.
fn placeholders(words: &str) -> impl Iterator<Item = &str> {
    words.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

/// The built-in words of the phrase called `key`, if there is one.
pub(crate) fn built_in(key: &str) -> Option<&'static str> {
    BUILT_IN.get(key).copied()
}

/// The current words of the phrase called `key`, with `values` in place of their names.
pub(crate) fn filled(key: &str, values: &[(&str, &dyn Display)]) -> String {
    debug_assert!(
        built_in(key).is_some_and(|words| {
            placeholders(words).all(|name| values.iter().any(|(given, _)| *given == name))
        }),
        "{key} is missing, or lacks a value"
    );
    CURRENT.with_borrow(|Phrases(current)| {
        let words = current.get(key).map(String::as_str).or(built_in(key)).unwrap_or(key);
        let mut pieces = words.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once('}').unwrap_or_default();
            let _ = match values.iter().find(|(given, _)| *given == name) {
                Some((_, value)) => write!(text, "{value}{rest}"),
                None => write!(text, "{{{piece}"),
            };
        }
        text
    })
}

#[cfg(test)]
mod tests {
    use walkdir::WalkDir;

    use super::*;

    #[test]
    fn a_phrase_is_reworded_and_a_missing_or_faulty_one_stays_ours() {
        let (phrases, faults) = Phrases::parse(
            "# Deutsch\npicture.edge = Kante {number} = \\frac{1}{2}\n\npicture.edeg = x\n\
             picture.vertex = Ecke {nummer}\nnonsense\npicture.edge = again\npicture.yes =\n\
             page.short-number = {number}\npicture.no = $x",
        );
        let say =
            || [phrase!("picture.edge", number = "{3}"), phrase!("picture.vertex", number = 4)];
        assert_eq!(phrases.during(say), [r"Kante {3} = \frac{1}{2}", "vertex 4"]);
        assert_eq!(say(), ["edge {3}", "vertex 4"]);
        let wanted = [
            "line 4: there is no phrase `picture.edeg`. The nearest is `picture.edge`",
            "line 5: `picture.vertex` has nothing to put for {nummer}. It was: vertex {number}",
            "line 6: this should be a name, an equals sign, and the words",
            "line 7: `picture.edge` has been given already",
            "line 8: `picture.yes` has no words",
            "line 9: `page.short-number` leaves out {count}. It was: {number} of {count}",
            r"line 10: `picture.no` has a formula with no closing dollar sign. For the sign itself, write \$",
        ];
        assert_eq!(faults, wanted);
    }

    #[test]
    fn every_built_in_phrase_is_sound_and_is_used() {
        assert_eq!(Phrases::parse(BUILT_IN_TEXT).1, [""; 0]);
        let files = WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).into_iter().flatten();
        let code: String =
            files.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect();
        let unused: Vec<_> =
            BUILT_IN.keys().filter(|key| !code.contains(&format!("\"{key}\""))).collect();
        assert!(unused.is_empty(), "{unused:?}");
    }
}

//! The code that a step-through shows, which is that of the manual's adapters for `hitlab verify`.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::scene::Algorithm;

/// The comments at which each adapter's three parts start.
const NEARNESS: &str = "How near is p";
const INSIDE: &str = "Is p inside";
const HARNESS: &str = "The rest answers";

/// A language in which the code can be read. Stored settings rely on these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    Python,
    JavaScript,
    #[serde(rename = "C++")]
    Cpp,
}

/// Some lines of an algorithm's code, found in the same way in each language.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Statement {
    /// The first line is the first that has this in it.
    start: &'static str,
    line_count: usize,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Python, Self::JavaScript, Self::Cpp];

    /// What people call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
            Self::Cpp => "C++",
        }
    }

    /// The whole program: both tests, and the loop that answers `hitlab verify`.
    pub fn program(self) -> &'static str {
        match self {
            Self::Python => include_str!("../../docs/adapters/adapter.py"),
            Self::JavaScript => include_str!("../../docs/adapters/adapter.mjs"),
            Self::Cpp => include_str!("../../docs/adapters/adapter.cpp"),
        }
    }

    /// A name to save the program as, and the commands that then test it.
    pub fn how_to_verify(self) -> (&'static str, &'static str) {
        match self {
            // Use `py` on Windows, where `python3` is often only a link to the Store.
            Self::Python if cfg!(windows) => ("hit.py", "hitlab verify -- py hit.py"),
            Self::Python => ("hit.py", "hitlab verify -- python3 hit.py"),
            Self::JavaScript => ("hit.mjs", "hitlab verify -- node hit.mjs"),
            Self::Cpp => ("hit.cpp", "g++ -std=c++17 -o hit hit.cpp\nhitlab verify -- ./hit"),
        }
    }

    /// The lines of the program that are `algorithm`.
    pub fn listing(self, algorithm: Algorithm) -> Vec<&'static str> {
        let (first, next) = match algorithm {
            Algorithm::Projection => (NEARNESS, INSIDE),
            Algorithm::RedPoints => (INSIDE, HARNESS),
        };
        let from_first = self.program().lines().skip_while(|line| !line.contains(first)).skip(1);
        let mut lines: Vec<&str> = from_first.take_while(|line| !line.contains(next)).collect();
        lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
        lines.pop_if(|line| line.is_empty());
        lines
    }
}

impl Statement {
    /// The statement of this many lines, whose first line has `start` in it.
    pub(super) const fn new(start: &'static str, line_count: usize) -> Self {
        Self { start, line_count }
    }

    /// The lines that run of an `if` statement: all of them if its condition `holds`, or else only the first.
    pub(super) fn as_condition(self, holds: bool) -> Self {
        if holds { self } else { Self { line_count: 1, ..self } }
    }

    /// The indexes of its lines in `listing`.
    pub fn lines_in(self, listing: &[&str]) -> Range<usize> {
        let first = listing.iter().position(|line| line.contains(self.start));
        first.map_or(0..0, |first| first..first + self.line_count)
    }
}

//! `hitlab worksheet`.

use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::{PossibleValue, RangedU64ValueParser};
use strum::VariantArray;

use super::pages::load_pages;
use super::{CliError, require_html};
use crate::format::write_file;
use crate::phrases::Phrases;
use crate::scene::Skill;
use crate::worksheet;

/// Write a sheet of problems to print, or its key
///
/// With no PATH the problems are generated. With paths, the sheet asks what each page asks.
#[derive(clap::Args)]
pub(super) struct WorksheetCommand {
    /// Scene files, and folders to search for .ron files
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// How many problems to generate, after any scenes [default: 8, or none with a PATH and no topic]
    #[arg(long, value_name = "N", value_parser = count_parser())]
    count: Option<usize>,

    /// What the generated problems are about, by turns. It can be given more than once
    #[arg(long = "topic", value_name = "TOPIC", value_delimiter = ',')]
    topics: Vec<Skill>,

    /// The sheet's heading
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    title: String,

    /// Which problems to generate: the same seed gives the same ones
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

    /// Write the key: the same sheet, with the working
    #[arg(long)]
    answers: bool,

    /// The page to write: a .html file
    #[arg(short, long, value_name = "SHEET")]
    output: PathBuf,
}

impl ValueEnum for Skill {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.names().0))
    }
}

/// The parser of `--count`.
fn count_parser() -> RangedU64ValueParser<usize> {
    (1..=worksheet::Worksheet::MAX_COUNT as u64).into()
}

impl WorksheetCommand {
    /// Reads every scene, and then writes the page.
    pub fn run(&self) -> Result<(), CliError> {
        require_html(&self.output)?;
        let (pages, phrases) = load_pages(&self.paths, &self.output)?;
        let scenes: Vec<_> = pages.into_iter().map(|(_, scene)| scene).collect();
        let wants_problems = scenes.is_empty() || !self.topics.is_empty();
        let sheet = worksheet::Worksheet {
            title: self.title.clone(),
            phrases: Phrases::parse(&phrases).0,
            scenes,
            count: self.count.unwrap_or(if wants_problems {
                worksheet::Worksheet::USUAL_COUNT
            } else {
                0
            }),
            topics: self.topics.clone(),
            seed: self.seed,
            has_answers: self.answers,
        };
        Ok(write_file(&self.output, sheet.to_html().as_bytes())?)
    }
}

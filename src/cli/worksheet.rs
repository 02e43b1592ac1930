//! `hitlab worksheet`.

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;

use super::{CliError, load_in_order, require_html};
use crate::format::write_file;
use crate::worksheet;

/// Write a sheet of problems to print, or its key
///
/// With no PATH the problems are generated. With paths, each scene's title and note are a question.
#[derive(clap::Args)]
pub(super) struct WorksheetCommand {
    /// Scene files, and folders to search for .ron files
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// How many problems to generate, after any scenes [default: 8, or none with a PATH]
    #[arg(long, value_name = "N", value_parser = count_parser())]
    count: Option<usize>,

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

/// The parser of `--count`.
fn count_parser() -> RangedU64ValueParser<usize> {
    (1..=worksheet::Worksheet::MAX_COUNT as u64).into()
}

impl WorksheetCommand {
    /// Reads every scene, and then writes the page.
    pub fn run(&self) -> Result<(), CliError> {
        require_html(&self.output)?;
        let scenes: Vec<_> =
            load_in_order(&self.paths, &self.output)?.into_iter().map(|(_, scene)| scene).collect();
        let usual_count = if scenes.is_empty() { worksheet::Worksheet::USUAL_COUNT } else { 0 };
        let count = self.count.unwrap_or(usual_count);
        let sheet =
            worksheet::Worksheet { scenes, count, seed: self.seed, has_answers: self.answers };
        Ok(write_file(&self.output, sheet.to_html().as_bytes())?)
    }
}

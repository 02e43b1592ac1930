//! `hitlab results`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::{CliError, print_to_stderr};
use crate::format::{files_with_extension, has_extension, load_text, size_of_file, write_file};
use crate::teach::Results;

/// Read the files that a class has handed in
///
/// It prints the hardest pages and the commonest mistakes. A student can write anything into their
/// file, so this is for practice, and proves nothing in an exam.
#[derive(clap::Args)]
pub(super) struct ResultsCommand {
    /// Hand-ins, and folders to search for .json files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The table to write, with a row for each student: a .csv file
    #[arg(short, long, value_name = "MARKS")]
    output: Option<PathBuf>,
}

impl ResultsCommand {
    /// Reads every hand-in, writes the table, and prints the report.
    pub fn run(&self) -> Result<(), CliError> {
        if let Some(output) = self.output.as_ref().filter(|output| !has_extension(output, "csv")) {
            return Err(CliError::Refused(output.clone(), "its name must end in .csv".to_owned()));
        }
        let files = self.paths.iter().flat_map(|path| files_with_extension(path, "json"));
        let files = files.collect::<Result<Vec<_>, _>>()?;
        let results = Results::read(files.iter().map(|file| {
            (file.display().to_string(), size_of_file(file), || {
                load_text(file).map_err(|error| error.to_string())
            })
        }));
        results.remarks.iter().for_each(print_to_stderr);
        if results.is_empty() {
            return Err(CliError::NoHandIns);
        }
        if let Some(output) = &self.output {
            write_file(output, results.to_csv().as_bytes())?;
        }
        Ok(write!(io::stdout(), "{}", results.report())?)
    }
}

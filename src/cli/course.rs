//! `hitlab course`.

use std::fs;
use std::path::PathBuf;

use super::CliError;
use crate::format::{files_directly_in, write_file};
use crate::teach::built_in_files;

/// Write out the built-in course, as a folder to cut, reword or translate
///
/// `hitlab FOLDER` plays the copy, and `hitlab page FOLDER` packs it for a class.
#[derive(clap::Args)]
pub(super) struct CourseCommand {
    /// The folder to write, which must be new or empty
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
}

impl CourseCommand {
    /// Writes every file of the course.
    pub fn run(&self) -> Result<(), CliError> {
        let refused = |why: String| CliError::Refused(self.output.clone(), why);
        if !files_directly_in(&self.output).is_empty() {
            return Err(refused(
                "it has files in it already. Name a new folder, or an empty one".to_owned(),
            ));
        }
        fs::create_dir_all(&self.output).map_err(|error| refused(error.to_string()))?;
        for (name, text) in built_in_files() {
            write_file(&self.output.join(name), text.as_bytes())?;
        }
        Ok(())
    }
}

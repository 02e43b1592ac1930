//! `hitlab convert`.

use std::path::PathBuf;

use super::{CliError, load_and_warn, refuse_to_overwrite_input};
use crate::format::{has_extension, open, save};

/// Turn SVG, GeoJSON, WKT or a list of points into a scene file
#[derive(clap::Args)]
pub(super) struct Convert {
    /// The file to read, which is known by its content
    #[arg(value_name = "IN")]
    input: PathBuf,

    /// The scene file to write
    #[arg(short, long, value_name = "OUT.ron")]
    output: PathBuf,
}

impl Convert {
    /// Converts the input to a scene file. It refuses an output that is not `.ron`, is the input
    /// itself, or has comments.
    pub fn run(&self) -> Result<(), CliError> {
        if !has_extension(&self.output, "ron") {
            return Err(CliError::Refused(
                self.output.clone(),
                "its name must end in .ron".to_owned(),
            ));
        }
        refuse_to_overwrite_input(&self.input, &self.output)?;
        if open(&self.output).is_ok_and(|old| old.has_comments) {
            return Err(CliError::Refused(
                self.output.clone(),
                "its comments would be lost".to_owned(),
            ));
        }
        Ok(save(&load_and_warn(&self.input)?, &self.output)?)
    }
}

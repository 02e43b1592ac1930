//! `hitlab convert`.

use std::path::PathBuf;

use super::{CliError, load_and_warn, refuse_to_overwrite_input};
use crate::format::{
    has_extension, holds_json_scene, open, save, size_of_file, to_json, write_file,
};

/// Turn SVG, GeoJSON, WKT or a list of points into a scene file, or any scene into JSON
#[derive(clap::Args)]
pub(super) struct Convert {
    /// The file to read, which is known by its content
    #[arg(value_name = "IN")]
    input: PathBuf,

    /// The file to write: a .ron scene, or .json for a test suite in another language
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

impl Convert {
    /// Converts the input to the format that the output's name asks for.
    pub fn run(&self) -> Result<(), CliError> {
        let refusal = |why: &str| Err(CliError::Refused(self.output.clone(), why.to_owned()));
        refuse_to_overwrite_input(&self.input, &self.output)?;
        if has_extension(&self.output, "ron") {
            if open(&self.output).is_ok_and(|old| old.has_comments) {
                return refusal("its comments would be lost");
            }
            Ok(save(&load_and_warn(&self.input)?, &self.output)?)
        } else if has_extension(&self.output, "json") {
            // Unlike .ron, this ending is on many a file that is not ours.
            if size_of_file(&self.output) > 0 && !holds_json_scene(&self.output) {
                return refusal(
                    "it holds comments or something other than a scene, which would be lost",
                );
            }
            Ok(write_file(&self.output, to_json(&load_and_warn(&self.input)?).as_bytes())?)
        } else {
            refusal("its name must end in .ron or .json")
        }
    }
}

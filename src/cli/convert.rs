//! `hitlab convert`.

use std::path::PathBuf;

use super::{CliError, load_and_warn, refuse_to_overwrite_input};
use crate::format::{
    WrittenText, has_extension, holds_json_scene, open, save, size_of_file, to_json, write_file,
};
use crate::scene::{Scene, View};

/// Turn any file that hitlab reads into a scene file, or any scene into JSON
#[derive(clap::Args)]
pub(super) struct ConvertCommand {
    /// The file to read, which is known by its content
    #[arg(value_name = "IN")]
    input: PathBuf,

    /// The file to write: a .ron scene, or .json for a test suite in another language
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

impl ConvertCommand {
    /// Converts the input to the format that the output's name asks for.
    pub fn run(&self) -> Result<(), CliError> {
        let refusal = |why: &str| Err(CliError::Refused(self.output.clone(), why.to_owned()));
        refuse_to_overwrite_input(&self.input, &self.output)?;
        let is_json = has_extension(&self.output, "json");
        if !is_json && !has_extension(&self.output, "ron") {
            return refusal("its name must end in .ron or .json");
        }
        if let Some(loss) = self.what_would_be_lost(is_json) {
            return refusal(&loss);
        }
        let scene = load_and_warn(&self.input)?;
        if open(&self.output).is_ok_and(|old| is_prepared(&old.scene)) && !is_prepared(&scene) {
            return refusal(
                "its tests or its view would be lost. Choose another name, or delete it first.",
            );
        }
        if is_json {
            write_file(&self.output, to_json(&scene).as_bytes())?;
        } else {
            save(&scene, &self.output)?;
        }
        Ok(())
    }

    /// Why the file that is at the output must not be replaced, if it must not.
    ///
    /// Only a plain scene may be. A file that cannot be read is somebody's work all the same.
    fn what_would_be_lost(&self, is_json: bool) -> Option<String> {
        const OTHER: &str =
            "it holds comments or something other than a scene, which would be lost";
        if size_of_file(&self.output) == 0 {
            return None;
        }
        if is_json {
            return (!holds_json_scene(&self.output)).then(|| OTHER.to_owned());
        }
        match open(&self.output) {
            Ok(old) if old.is_foreign => Some(OTHER.to_owned()),
            Ok(old) if old.written.as_ref().is_some_and(WrittenText::has_comments) => {
                Some("its comments would be lost".to_owned())
            }
            Ok(_) => None,
            Err(error) => Some(format!(
                "it does not read as a scene, and what it holds would be lost. \
                 Choose another name, or delete it first.\n{error}"
            )),
        }
    }
}

/// Whether `scene` has tests or a view, which no imported file could bring back.
fn is_prepared(scene: &Scene) -> bool {
    scene.has_tests() || scene.page().is_some() || scene.settings().view != View::default()
}

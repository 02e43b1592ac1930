//! `hitlab page`.

use std::fs;
use std::path::PathBuf;

use super::pages::load_pages;
use super::{CliError, refuse_to_overwrite_input, require_html};
use crate::format::{Class, PackedScene, page_beside_program, to_ron, write_file};
use crate::scene::UniqueNames;

/// Pack scenes into a copy of the web page, to hand to a class
///
/// It opens as a course, with nothing answered. Its title is that of its phrases, or else its file's name.
#[derive(clap::Args)]
pub(super) struct PageCommand {
    /// Scene files, and folders to search for .ron files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// hitlab's web page [default: the hitlab.html beside this program]
    #[arg(long, value_name = "PAGE")]
    app: Option<PathBuf>,

    /// The page to write: a .html file
    #[arg(short, long, value_name = "CLASS")]
    output: PathBuf,
}

impl PageCommand {
    /// Reads the page and every scene, and then writes the copy.
    pub fn run(&self) -> Result<(), CliError> {
        require_html(&self.output)?;
        let app = self.app.clone().or_else(page_beside_program).ok_or(CliError::NoPage)?;
        refuse_to_overwrite_input(&app, &self.output)?;
        let bad_app = |why: String| CliError::BadPage(app.clone(), why);
        let page = fs::read(&app).map_err(|error| bad_app(format!("cannot read it: {error}")))?;

        let (pages, phrases) = load_pages(&self.paths, &self.output)?;
        let title = self.output.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut class = Class { title, phrases, scenes: Vec::new() };
        let mut names = UniqueNames::default();
        for (file, scene) in pages {
            let stem = names.claim(&file.file_stem().unwrap_or_default().to_string_lossy());
            class.scenes.push(PackedScene { name: format!("{stem}.ron"), ron: to_ron(&scene) });
        }
        let packed = str::from_utf8(&page).ok().and_then(|page| class.packed_into(page));
        let packed = packed.ok_or_else(|| bad_app("it is not hitlab's web page".to_owned()))?;
        Ok(write_file(&self.output, packed.as_bytes())?)
    }
}

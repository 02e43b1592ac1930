//! `hitlab render`.

use std::fs;
use std::path::{Path, PathBuf};

use super::{CliError, PointArguments, load_and_warn, print_to_stderr, refuse_to_overwrite_input};
use crate::figure::{
    Diagram, Figure, ImageFormat, Ink, Overlay, Prose, Theme, USUAL_SIZE_PX, ViewOptions, Viewport,
    is_figure,
};
use crate::format::write_file;
use crate::geometry::Vector;
use crate::scene::Scene;
use crate::teach::{OpenPage, PracticePlace};
use crate::text::{parse_radius, printable};

/// Draw a scene and its working as a figure
///
/// It shows what the scene's `view` says, or else the whole scene with both hit tests.
#[derive(clap::Args)]
pub(super) struct RenderCommand {
    #[arg(help = super::file_help())]
    file: PathBuf,

    #[command(flatten)]
    point: PointArguments,

    /// How near to an outline counts as a hit, in scene units [default: the scene's tolerance]
    #[arg(long, value_name = "R", allow_hyphen_values = true, value_parser = parse_radius)]
    radius: Option<f64>,

    /// Leave out the working and the answer, and ask the scene's own question
    #[arg(long)]
    question: bool,

    /// Set the formulas beside the picture
    #[arg(long, conflicts_with = "question")]
    formulas: bool,

    /// The figure to write: a .svg or .png file
    #[arg(short, long, value_name = "FIGURE")]
    output: PathBuf,
}

impl RenderCommand {
    /// Draws the figure, and writes it in the format that the output's name asks for.
    pub fn run(&self) -> Result<(), CliError> {
        let failure = |why: &str| CliError::Refused(self.output.clone(), why.to_owned());
        let format = ImageFormat::of(&self.output)
            .ok_or_else(|| failure("its name must end in .svg or .png"))?;
        refuse_to_overwrite_input(&self.file, &self.output)?;
        // Keep any SVG but a figure, since it may be a scene's original drawing.
        if format == ImageFormat::Svg
            && fs::read(&self.output).is_ok_and(|old| !old.is_empty() && !is_figure(&old))
        {
            return Err(failure(
                "it is not one of hitlab's figures, and what it holds would be lost. Choose another name, or delete it first.",
            ));
        }
        let scene = load_and_warn(&self.file)?;
        warn_of_missing_map(&self.file, &scene);
        let bytes = self.figure(scene).to_bytes(format);
        Ok(write_file(&self.output, &bytes.map_err(|why| failure(&why))?)?)
    }

    /// The figure of `scene`.
    fn figure(&self, scene: Scene) -> Figure {
        let size_px = scene.settings().view.size_px.unwrap_or(USUAL_SIZE_PX);
        if self.question
            && scene.page().is_some()
            && self.point.get().is_none()
            && self.radius.is_none()
        {
            return question_of_page(&scene, size_px);
        }
        let (diagram, viewport) = Diagram::of_scene(scene, self.point.get(), self.radius, size_px);
        let framed = if self.question { diagram.into_question() } else { diagram }.framed(viewport);
        let picture = framed.picture();
        let sections = if self.formulas { picture.sections() } else { Vec::new() };
        Figure::new(&picture, viewport, Theme::Light, picture.figure_caption(), &sections)
    }
}

/// The figure of what the page `scene` asks, with its text and its questions beneath.
fn question_of_page(scene: &Scene, size_px: Vector) -> Figure {
    let page = OpenPage::new(scene, PracticePlace::default());
    let mut lines = vec![page.givens().in_words(&page.topic())];
    for posed in page.questions() {
        lines.push(posed.text.clone());
        lines.extend(posed.blanks().into_iter().map(|lead| lead + " …"));
    }
    let mut caption = Prose::default().then_bold(Ink::Text, printable(scene.title().trim()));
    let asked = lines.iter().map(|line| Prose::with_math(Ink::Text, line));
    for line in
        [Prose::of_note(scene)].into_iter().chain(asked).filter(|line| !line.to_string().is_empty())
    {
        let gap = if caption.to_string().is_empty() { "" } else { "\n" };
        caption = caption.then(Ink::Text, gap).then_prose(line);
    }
    let (region, y_down) = page.region();
    let viewport = Viewport::filled_by(region, size_px, y_down);
    Figure::new(
        &page.diagram_on_paper(false).framed(viewport).picture(),
        viewport,
        Theme::Light,
        Some(caption),
        &[],
    )
}

/// Warns if the figure of `scene`, which is in the file `path`, will lack the map that its view asks for.
fn warn_of_missing_map(path: &Path, scene: &Scene) {
    let (ViewOptions { overlays, pitfall }, _) = ViewOptions::of(scene);
    if overlays.shows(Overlay::Map)
        && let Some(why) = Diagram::why_no_map(scene, pitfall)
    {
        print_to_stderr(format_args!("warning: {}: {why}", path.display()));
    }
}

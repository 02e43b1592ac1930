//! `hitlab render`.

use std::path::PathBuf;

use super::{CliError, PointArguments, load_and_warn, refuse_to_overwrite_input};
use crate::figure::{
    Backdrop, Detail, Figure, FillPolicy, HitMapParams, ImageFormat, Layers, Overlay, Picture,
    PictureQuery, ProbeStatus, Theme, ViewOptions, Viewport,
};
use crate::format::write_file;
use crate::geometry::{Point, TickStep, Vector};
use crate::pick::PickTrace;
use crate::scene::Scene;
use crate::text::parse_radius;

/// The size of a figure whose scene gives none.
const USUAL_SIZE_PX: Vector = Vector::new(760.0, 600.0);

/// Draw a scene and its working as a figure
///
/// It shows what the scene's `view` says, or else the whole scene with both hit tests.
#[derive(clap::Args)]
pub(super) struct Render {
    /// A scene, SVG, GeoJSON, WKT or list of points
    file: PathBuf,

    #[command(flatten)]
    point: PointArguments,

    /// How near to an outline counts as a hit, in scene units [default: the scene's tolerance]
    #[arg(long, value_name = "R", allow_hyphen_values = true, value_parser = parse_radius)]
    radius: Option<f64>,

    /// Leave out the working and the answer, for a worksheet
    #[arg(long)]
    question: bool,

    /// Set the formulas beside the picture
    #[arg(long, conflicts_with = "question")]
    formulas: bool,

    /// The figure to write: a .svg or .png file
    #[arg(short, long, value_name = "FIGURE")]
    output: PathBuf,
}

impl Render {
    /// Draws the figure, and writes it in the format that the output's name asks for.
    pub fn run(&self) -> Result<(), CliError> {
        let failure = |why: &str| CliError::Refused(self.output.clone(), why.to_owned());
        let format = ImageFormat::of(&self.output)
            .ok_or_else(|| failure("its name must end in .svg or .png"))?;
        refuse_to_overwrite_input(&self.file, &self.output)?;
        let bytes = self.figure(&load_and_warn(&self.file)?).to_bytes(format);
        Ok(write_file(&self.output, &bytes.map_err(|why| failure(&why))?)?)
    }

    /// The figure of `scene`. What the arguments leave open comes from its view, or else its first
    /// probe.
    fn figure(&self, scene: &Scene) -> Figure {
        let view = &scene.settings().view;
        let asked = self.point.get().or(view.p);
        let probe = if asked.is_none() { scene.probes().first() } else { None };
        let p = asked.or(probe.map(|probe| probe.at)).or_else(|| default_p(scene));
        let viewport = viewport(scene, p);
        // Pixels mean nothing on paper, so the tolerance becomes a round number of scene units.
        let tolerance = TickStep::decimal(viewport.units_per_px())
            .round(scene.tolerance_px() * viewport.units_per_px());
        let radius =
            self.radius.or(view.radius).or(probe.map(|probe| probe.radius)).unwrap_or(tolerance);

        let (mut options, mut detail) = (ViewOptions::of(scene).0, Detail::Full);
        if self.question {
            (options, detail) = (options.as_question(), Detail::Question);
        }
        let pitfall = options.pitfall;
        let mut map = None;
        if options.overlays.shows(Overlay::Map) {
            map = HitMapParams { viewport, radius, pitfall }.sample(scene).ok();
        }
        let fills =
            if options.overlays.shows(Overlay::Fills) { FillPolicy::Yes } else { FillPolicy::No };
        let layers = Layers {
            backdrop: &Backdrop::new(scene, &viewport, 1.0, fills),
            map: map.as_ref(),
            statuses: &ProbeStatus::of_all(scene, pitfall),
        };
        let query = p.map(|p| PictureQuery {
            trace: PickTrace::new(scene, p, radius, ViewOptions::locked_edge(scene)),
            tolerance_px: None,
        });
        let picture = Picture::new(scene, options, detail, layers, query);
        let sections = if self.formulas { picture.sections() } else { Vec::new() };
        Figure::new(&picture, viewport, Theme::Light, picture.caption(), &sections)
    }
}

/// The viewport that the scene remembers, or the whole scene if `p` would be outside that.
fn viewport(scene: &Scene, p: Option<Point>) -> Viewport {
    let view = &scene.settings().view;
    let size_px = view.size_px.unwrap_or(USUAL_SIZE_PX);
    let remembered = Viewport::remembered(scene, size_px);
    let shows_p =
        |viewport: &Viewport| p == view.p || p.is_some_and(|p| viewport.world().contains(p));
    remembered.filter(shows_p).unwrap_or_else(|| Viewport::around(scene, p, size_px))
}

/// A P near the middle of the scene, for a figure that is given none.
fn default_p(scene: &Scene) -> Option<Point> {
    scene.bounds().map(|bounds| {
        let extent = bounds.size().length();
        let extent = if extent > 0.0 { extent } else { 10.0 };
        TickStep::decimal(extent / 40.0).snap(bounds.centre() + Vector::new(-0.08, 0.11) * extent)
    })
}

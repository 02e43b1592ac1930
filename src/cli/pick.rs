//! `hitlab pick`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::points::PointStream;
use super::{CliError, PitfallOption, PointArguments, json, load_and_warn};
use crate::figure::{Depth, Narrator, Reveal, describe_answer};
use crate::format::size_of_file;
use crate::geometry::Point;
use crate::pick::{Hit, PickTrace, pick, pick_all};
use crate::pitfall::Comparison;
use crate::scene::{Answer, Scene};
use crate::text::parse_radius;

/// Say what a click at X Y would hit
///
/// With no X and Y, it answers for each point on standard input, which is a table with a point in
/// each row or a list of pairs in brackets. A miss is an answer like any other, and exits with 0.
#[derive(clap::Args)]
pub(super) struct PickCommand {
    #[arg(help = super::file_help())]
    file: PathBuf,

    #[command(flatten)]
    point: PointArguments,

    /// How near to an outline, or to its ink, counts as a hit, in scene units
    #[arg(long, value_name = "R", default_value_t = 0.0)]
    #[arg(allow_hyphen_values = true, value_parser = parse_radius)]
    radius: f64,

    #[command(flatten)]
    option: PitfallOption,

    /// Also list every shape that the click would hit if it were alone, topmost first
    #[arg(long)]
    all: bool,

    /// Print a JSON object for each point
    #[arg(long)]
    json: bool,

    /// Show the working for every shape
    #[arg(long)]
    explain: bool,
}

/// A progress bar for the bytes of standard input, or a spinner if their total is not known.
fn progress_bar() -> ProgressBar {
    // Hide the bar on a terminal, where the answers themselves show the progress.
    if io::stdout().is_terminal() || io::stdin().is_terminal() {
        return ProgressBar::hidden();
    }
    let (bar, template) = match size_of_file(Path::new("/dev/stdin")) {
        0 => (ProgressBar::no_length(), "{spinner} {bytes} of points read, in {elapsed}"),
        size => (ProgressBar::new(size), "{bar:40} {percent}% of the points, in {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Writes a line for each of the `hits` that `--all` lists.
fn write_hits(out: &mut impl Write, scene: &Scene, hits: Vec<Hit>) -> io::Result<()> {
    for hit in hits {
        let found = describe_answer(&Answer::of(scene, Some(hit)), None);
        writeln!(out, "  shape {}: {found}", hit.shape())?;
    }
    Ok(())
}

impl PickCommand {
    /// Answers for the given point, or else for each point on standard input.
    pub fn run(&self) -> Result<(), CliError> {
        let scene = load_and_warn(&self.file)?;
        let mut out = BufWriter::new(io::stdout().lock());
        if let Some(p) = self.point.get() {
            self.answer(&mut out, &scene, p)?;
        } else {
            let bar = progress_bar();
            let mut points = PointStream::new(bar.wrap_read(io::stdin()));
            while let Some(p) = points.next(&mut out)? {
                self.answer(&mut out, &scene, p)?;
            }
        }
        Ok(out.flush()?)
    }

    /// Writes what a click at `p` hits, in the form that the flags ask for.
    fn answer(&self, out: &mut impl Write, scene: &Scene, p: Point) -> io::Result<()> {
        let all = self.all.then(|| match self.option.pitfall {
            Some(pitfall) => pitfall.pick_all(scene, p, self.radius),
            None => pick_all(scene, p, self.radius),
        });
        if self.json {
            let answer =
                json::PickJson::new(scene, p, self.radius, self.option.pitfall, self.explain);
            return json::write_line(out, &answer.with_all(scene, all));
        }
        // Print a stream's answers without their reasons, which would take twenty times as long.
        if self.point.get().is_none() && !self.explain && self.option.pitfall.is_none() {
            let found = describe_answer(&Answer::of(scene, pick(scene, p, self.radius)), None);
            writeln!(out, "({:?}, {:?}) {found}", p.x, p.y)?;
            return write_hits(out, scene, all.unwrap_or_default());
        }
        let trace = PickTrace::new(scene, p, self.radius, None);
        let narrator = Narrator::plain(&trace);
        let comparison = self.option.pitfall.map(|pitfall| Comparison::new(pitfall, &trace));
        let verdict = comparison
            .as_ref()
            .map_or_else(|| narrator.report(), |comparison| narrator.contrast(comparison));
        writeln!(out, "({:?}, {:?}) {verdict}", p.x, p.y)?;
        write_hits(out, scene, all.unwrap_or_default())?;
        if !self.explain {
            return Ok(());
        }
        let mut sections = Vec::new();
        if let Some(comparison) = &comparison {
            sections.push(narrator.pitfall_section(comparison));
        }
        for index in 0..scene.shapes().len() {
            let (_, explanation) = trace.explained_shape(index);
            if let Some(nearest) = explanation.nearest() {
                sections.push(narrator.projection(index, nearest, Reveal::Reach, Depth::All));
            }
            sections.push(narrator.red_points(index, None, Depth::All));
        }
        for section in sections {
            writeln!(out, "\n  {}", section.heading())?;
            for row in section.rows {
                writeln!(out, "    {row}")?;
            }
        }
        writeln!(out)
    }
}

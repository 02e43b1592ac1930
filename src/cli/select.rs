//! `hitlab select`.

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::{CliError, PitfallOption, json, load_and_warn, print_to_stderr};
use crate::geometry::Point;
use crate::pitfall::select_with;
use crate::scene::{Region, RegionKind, SelectRule};
use crate::select::RegionTrace;
use crate::text::{parse_number, parse_radius, quoted};

/// List the shapes that a box, a lasso or an eraser's sweep takes, bottom first
///
/// Taking no shape is an answer like any other, and exits with 0.
#[derive(clap::Args)]
// Put the file first in the usage line, since a list of points would swallow a file that followed it.
#[command(override_usage = "hitlab select <FILE> <--box|--lasso|--path> <X> <Y>... [OPTIONS]")]
pub(super) struct SelectCommand {
    #[arg(help = super::file_help())]
    file: PathBuf,

    #[command(flatten)]
    region: RegionArguments,

    /// The width of the sweep along --path [default: 0]
    #[arg(long, value_name = "W", conflicts_with_all = ["corners", "lasso"], value_parser = parse_radius)]
    width: Option<f64>,

    /// Take only the shapes that are wholly within the box or the lasso
    #[arg(long)]
    within: bool,

    #[command(flatten)]
    option: PitfallOption,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

// Reads the region, which must be given in exactly one of three ways.
#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct RegionArguments {
    /// Two opposite corners of a box
    #[arg(long = "box", num_args = 4, value_names = ["X1", "Y1", "X2", "Y2"])]
    #[arg(action = clap::ArgAction::Set, value_parser = parse_number)]
    corners: Option<Vec<f64>>,

    /// The points of a ring
    #[arg(long, num_args = 2.., value_names = ["X", "Y"])]
    #[arg(action = clap::ArgAction::Set, value_parser = parse_number)]
    lasso: Option<Vec<f64>>,

    /// The points that an eraser moves through
    #[arg(long, num_args = 2.., value_names = ["X", "Y"])]
    #[arg(action = clap::ArgAction::Set, value_parser = parse_number)]
    path: Option<Vec<f64>>,
}

/// The program's `arguments`, with a space before each negative number that is given to `select`.
///
/// In a list of any length, clap would take `-.5` or `-1e-3` for flags, or else the flags for numbers.
pub(super) fn with_negatives_spaced(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = arguments.collect();
    if arguments.get(1).is_some_and(|subcommand| subcommand == "select") {
        for argument in &mut arguments {
            if let Some(text) = argument.to_str()
                && text.starts_with('-')
                && text.parse::<f64>().is_ok()
            {
                *argument = format!(" {text}").into();
            }
        }
    }
    arguments
}

impl SelectCommand {
    /// Prints the shapes that the region takes.
    pub fn run(&self) -> Result<(), CliError> {
        let rule = if self.within { SelectRule::Within } else { SelectRule::Touching };
        let region = self.region()?;
        region.check_rule(rule)?;
        let scene = load_and_warn(&self.file)?;
        let pitfall = self.option.pitfall.filter(|pitfall| pitfall.affects_regions());
        if let (Some(given), None) = (self.option.pitfall, pitfall) {
            print_to_stderr(format_args!(
                "{} is about clicks, so this is the engine's answer",
                given.name()
            ));
        }
        let taken = select_with(&scene, &region, rule, pitfall);

        let mut out = BufWriter::new(io::stdout().lock());
        if self.json {
            json::write_line(&mut out, &json::Selected::new(&scene, &taken))?;
            return Ok(out.flush()?);
        }
        let trace = RegionTrace::new(&scene, region, rule, None);
        let is_faulty = pitfall.is_some();
        writeln!(
            out,
            "{}",
            if is_faulty {
                trace.contrast("The faulty test takes", &taken)
            } else {
                trace.verdict()
            }
        )?;
        for &position in &taken {
            let (name, working) =
                (quoted(scene.shapes()[position].name()), trace.quick_working(position));
            let wrongly = if working.is_taken { "" } else { ", wrongly" };
            writeln!(out, "  shape {position}, {name}{wrongly}: {}", trace.why(&working))?;
        }
        Ok(out.flush()?)
    }

    /// The region that the arguments give.
    fn region(&self) -> Result<Region, CliError> {
        let (kind, flag, numbers) = match &self.region {
            RegionArguments { corners: Some(numbers), .. } => (RegionKind::Box, "box", numbers),
            RegionArguments { lasso: Some(numbers), .. } => (RegionKind::Lasso, "lasso", numbers),
            RegionArguments { path: Some(numbers), .. } => (RegionKind::Sweep, "path", numbers),
            _ => unreachable!("clap requires one of the three"),
        };
        let (pairs, []) = numbers.as_chunks() else {
            return Err(CliError::Unpaired { flag, count: numbers.len() });
        };
        let points = pairs.iter().map(|&[x, y]| Point::new(x, y)).collect();
        Ok(Region::new(kind, points, self.width.unwrap_or(0.0))?)
    }
}

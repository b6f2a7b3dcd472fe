//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use interpass::{Accuracy, SolverOptions};

/// Plans, simulates and programs wire-arc additive builds.
#[derive(Parser)]
#[command(name = "interpass", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON object in place of the summary
    #[arg(long, global = true)]
    pub json: bool,
    /// Threads to use; results do not depend on it [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Predict the thermal history of a G-code program
    Simulate(SimulateArgs),
}

#[derive(Args)]
pub struct SimulateArgs {
    /// A job file (TOML) that names the program
    pub job: PathBuf,
    /// The folder for probes.csv, layers.csv, report.html and summary.json
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Repeat the run on finer cells, and report how far each probe moved
    #[arg(long)]
    pub check: bool,
    #[command(flatten)]
    pub solver: SolverArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Solver")]
pub struct SolverArgs {
    /// How finely to divide space and time [default: normal]
    #[arg(long)]
    accuracy: Option<AccuracyArg>,
    /// The edge of the finest cells, for verification
    #[arg(long, value_name = "X")]
    cell_mm: Option<f64>,
    /// One cell size and one time step everywhere, for verification
    #[arg(long)]
    uniform: bool,
    /// Also write fields.vtu and a time series, temperature.pvd, for ParaView
    #[arg(long)]
    vtk: bool,
    /// The number of frames in that series
    #[arg(long, value_name = "N", default_value_t = 24, requires = "vtk")]
    frames: usize,
}

#[derive(Clone, Copy, ValueEnum)]
enum AccuracyArg {
    Draft,
    Normal,
    Fine,
}

impl From<SolverArgs> for SolverOptions {
    fn from(args: SolverArgs) -> Self {
        let accuracy = args.accuracy.map(|accuracy| match accuracy {
            AccuracyArg::Draft => Accuracy::Draft,
            AccuracyArg::Normal => Accuracy::Normal,
            AccuracyArg::Fine => Accuracy::Fine,
        });
        Self { accuracy, cell_mm: args.cell_mm, uniform: args.uniform, vtk_frames: args.vtk.then_some(args.frames) }
    }
}

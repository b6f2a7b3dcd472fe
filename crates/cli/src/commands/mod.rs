//! The command line. Each command's module turns its arguments into a request.
//!
//! An argument has the name of the request's option, by which [`flag`] finds it.

mod beads;
mod build;
mod calibrate;
mod choices;
mod export;
mod init;
mod plan;
mod scan;
mod simulate;
mod studio;
mod surrogate;
mod twin;

use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use interpass::{AnyRequest, MaterialsRequest};

/// Plans, simulates and programs wire-arc additive builds.
#[derive(Parser)]
#[command(name = "interpass", version, bin_name = "interpass", allow_negative_numbers = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object in place of the summary
    #[arg(long, global = true, help_heading = "General")]
    pub json: bool,
    /// Threads to use; results do not depend on it [default: all cores]
    #[arg(long, global = true, help_heading = "General", value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// The seed of anything random, such as folds and searches
    #[arg(long, global = true, help_heading = "General", value_name = "N", default_value_t = 0)]
    seed: u64,
}

#[derive(Subcommand)]
enum Command {
    /// Work in a browser: drop in a part, see it built and save its program
    Studio(studio::Args),
    /// Take a part to parameters, beads, waits and a program
    Build(Box<build::Args>),
    /// Predict the thermal history of a job's G-code
    Simulate(simulate::Args),
    /// Fit a job's efficiency and cooling to a thermocouple log
    Calibrate(calibrate::Args),
    /// Follow a running build or its log, correct the model, and say when to weld
    Twin(twin::Args),
    /// Choose the wire feed and speed that make a bead for the least energy
    Plan(plan::Args),
    /// Compare, fit and use bead models
    #[command(subcommand)]
    Beads(beads::Command),
    /// Measure the beads in laser scans
    Scan(scan::Args),
    /// Train and use networks that forecast temperatures
    #[command(subcommand)]
    Surrogate(surrogate::Command),
    /// Write a job for another simulator
    Export(export::Args),
    /// List the built-in alloys, or show one with its sources
    Materials { name: Option<String> },
    /// Write a commented job file and cell file to start from
    Init(init::Args),
    /// Print the script that completes commands in a shell
    Completions { shell: Shell },
}

/// What a command line asks for.
pub enum Task {
    Run(AnyRequest),
    Print(String),
    Serve(studio::Args),
}

impl Cli {
    pub fn task(self) -> Task {
        let seed = self.seed;
        Task::Run(match self.command {
            Command::Studio(args) => return Task::Serve(args),
            Command::Build(args) => args.request(seed).into(),
            Command::Simulate(args) => args.request().into(),
            Command::Calibrate(args) => args.request().into(),
            Command::Twin(args) => args.request(seed).into(),
            Command::Plan(args) => args.request(seed).into(),
            Command::Beads(command) => command.request(seed),
            Command::Scan(args) => args.request(seed).into(),
            Command::Surrogate(command) => command.request(seed),
            Command::Export(args) => args.request().into(),
            Command::Materials { name } => MaterialsRequest { name }.into(),
            Command::Init(args) => args.request().into(),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "interpass", &mut script);
                return Task::Print(String::from_utf8_lossy(&script).into_owned());
            }
        })
    }
}

/// The flag for a request's option, such as `--width` for `width_mm`.
pub fn flag(option: &str) -> Option<String> {
    fn find(command: &clap::Command, option: &str) -> Option<String> {
        let own = command.get_arguments().filter(|argument| argument.get_id() == option).find_map(clap::Arg::get_long);
        own.map(|long| format!("--{long}")).or_else(|| command.get_subcommands().find_map(|inner| find(inner, option)))
    }
    find(&Cli::command(), option)
}

fn inputs<T: From<PathBuf>>(paths: Vec<PathBuf>) -> Vec<T> {
    paths.into_iter().map(T::from).collect()
}

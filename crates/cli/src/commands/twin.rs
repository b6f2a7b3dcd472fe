use std::path::PathBuf;

use interpass::{Accuracy, TwinRequest};

use super::choices::{accuracy, two_numbers};

#[derive(clap::Args)]
pub struct Args {
    /// The job that is being built, such as a build's job.toml
    job: PathBuf,
    /// A cell file whose [twin] table says where the readings come from [default: the job's]
    #[arg(long, value_name = "CELL.toml")]
    machine: Option<PathBuf>,
    /// Follow this log in place of the cell; nothing is connected to
    #[arg(long, value_name = "LOG")]
    replay: Option<PathBuf>,
    /// Replay so many times faster than real time [default: as fast as it can]
    #[arg(long, value_name = "TIMES")]
    speed: Option<f64>,
    /// The folder for the record, probes.csv, forecast.csv, beads.csv and report.html
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Go on with the build whose record is in that folder
    #[arg(long)]
    resume: bool,
    /// Compare these thermometers with the model, but do not let them correct it
    #[arg(long, value_name = "NAME,..", value_delimiter = ',')]
    ignore: Vec<String>,
    /// The limits of a bead's heat input, in kJ/mm [default: within 25 % of the plan]
    #[arg(long = "heat-input", value_name = "MIN,MAX", value_parser = two_numbers)]
    heat_input_kj_mm: Option<[f64; 2]>,
    /// The number of simulations [default: 20]
    #[arg(long, value_name = "N")]
    members: Option<usize>,
    /// Of each simulation [default: the job's]
    #[arg(long, value_parser = accuracy())]
    accuracy: Option<Accuracy>,
}

impl Args {
    pub fn request(self, seed: u64) -> TwinRequest {
        let Self { job, machine, replay, speed, out, resume, ignore, heat_input_kj_mm, members, accuracy } = self;
        let (job, machine, replay) = (job.into(), machine.map(Into::into), replay.map(Into::into));
        TwinRequest { job, machine, replay, speed, out, resume, ignore, heat_input_kj_mm, members, accuracy, seed }
    }
}

use std::path::PathBuf;

use interpass::{Accuracy, CalibrateRequest};

use super::choices::accuracy;

#[derive(clap::Args)]
pub struct Args {
    /// A job file whose probes are named after the log's columns
    job: PathBuf,
    /// Thermocouple readings, as CSV or XLSX
    log: PathBuf,
    /// The folder for the fitted job.toml, residuals.csv and report.html
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Keep the job's efficiency, convection, emissivity, jet, clamp, underside, contact, water or table_mass
    #[arg(long, value_name = "NAME,..", value_delimiter = ',')]
    fix: Vec<String>,
    /// The log's time at the job's start; the path keeps its own timing [default: found from the log]
    #[arg(long = "offset", value_name = "S", allow_negative_numbers = true)]
    offset_s: Option<f64>,
    /// Of the runs that finish the fit [default: the job's]
    #[arg(long, value_parser = accuracy())]
    accuracy: Option<Accuracy>,
}

impl Args {
    pub fn request(self) -> CalibrateRequest {
        let Self { job, log, out, fix, offset_s, accuracy } = self;
        CalibrateRequest { job: job.into(), log: log.into(), out, fix, offset_s, accuracy }
    }
}

//! Fits a job's efficiency and cooling to thermocouples.
//!
//! ```
//! use interpass_calibration::{CalibrateRequest, calibrate};
//! use interpass_control::Control;
//! use interpass_files::Input;
//! use interpass_heat::{SimulateRequest, simulate};
//! use interpass_job::{Accuracy, JobInput};
//!
//! // A simulation's own probes stand in for a log.
//! let (job, control) = (JobInput::from("../../examples/cases/short-wall/job.toml"), Control::default());
//! let truth = simulate(&SimulateRequest { job: job.clone(), ..Default::default() }, &control)?;
//! let log = Input::in_memory("log.csv", truth.heat().probes_csv());
//!
//! let fix = ["convection", "emissivity", "underside"].map(String::from).into();
//! let request = CalibrateRequest { job, log, fix, offset_s: Some(0.0), accuracy: Some(Accuracy::Draft), out: None };
//! let fitted = calibrate(&request, &control)?.summary.fitted;
//! assert!((fitted["efficiency"] - truth.job.thermal.source.efficiency).abs() < 0.05);
//! # Ok::<(), interpass_control::Error>(())
//! ```
//!
//! `measurements` reads the log, and `screening` leaves out its faults. `clock` times the job as the log does.
//! `unknowns` lists what is fitted, and `problem` runs the job for each guess. `holding` keeps the job's value for what
//! the log does not set, and `summary` gives the figures.

#![deny(missing_docs)]

mod clock;
mod holding;
mod measurements;
mod problem;
mod screening;
mod summary;
mod unknowns;

use std::path::PathBuf;
use std::sync::atomic::AtomicUsize;

use interpass_toolpath::{Reading, write_timed};

pub use summary::{CalibrationSummary, ChannelFit, Parameter, three_figures};

use interpass_control::{Control, Error, Result};
use interpass_fault::{Kind, Spelling, within};
use interpass_files::Outputs;
use interpass_files::{Input, Origin};
use interpass_job::{Accuracy, CalibrationEntry, Job, JobFile, JobInput, PathEntry, forget_unset};
use measurements::Measurements;
use problem::Problem;
use serde::Deserialize;
use unknowns::Unknown;

const PATH_FILE: &str = "retimed.gcode";

/// Asks for a job's efficiency and cooling to be fitted to thermocouples.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CalibrateRequest {
    /// A job whose probes are named after the log's columns.
    pub job: JobInput,
    /// The thermocouples' readings, as CSV or XLSX.
    pub log: Input,
    /// The folder that running the request saves to.
    pub out: Option<PathBuf>,
    /// Quantities that keep the job's value.
    #[serde(default)]
    pub fix: Vec<String>,
    /// The log's time at the job's time 0. The path then keeps its own timing.
    pub offset_s: Option<f64>,
    /// Of the runs that finish the fit. By default, the job's.
    pub accuracy: Option<Accuracy>,
}

/// The answer of [`calibrate`].
#[derive(Debug)]
pub struct Calibration {
    /// Its figures.
    pub summary: CalibrationSummary,
    /// With the fitted values and the log's timing.
    pub job: Job,
    /// For each channel, `[the log's time, measured °C, predicted °C]`.
    pub curves: Vec<Vec<[f64; 3]>>,
    /// What it was made from.
    pub inputs: Vec<Origin>,
}

/// Fits the job to the log. It saves nothing.
pub fn calibrate(request: &CalibrateRequest, control: &Control) -> Result<Calibration> {
    let (mut job, log) = (Job::open(&request.job, "job")?, request.log.path());
    within("offset_s=", request.offset_s, -1e7..=1e7)?;
    let inputs = [job.origins(), vec![request.log.origin()]].concat();
    // A value that is held must not be one that an earlier fit left on its bound.
    if !forget_unset(&mut job.stated.entries).is_empty() {
        job = Job {
            warnings: job.warnings,
            ..Job::resolve(job.stated, Reading { path: job.thermal.path, warnings: Vec::new() })?
        };
    }
    let mut unknowns = Unknown::all_of(&job.thermal);
    for name in &request.fix {
        let Some(rank) =
            unknowns.iter().position(|unknown| unknown.name == name || unknown.name.starts_with(&format!("{name}_")))
        else {
            let names: Vec<_> = unknowns.iter().map(|unknown| unknown.name).collect();
            let message = format!("{name:?} cannot be fixed; this job has {} to fit", names.join(", "));
            return Err(Error::of_option(Kind::BadValue, "fix", message));
        };
        unknowns.remove(rank);
    }
    if unknowns.is_empty() {
        return Err(Error::of_option(Kind::BadValue, "fix", "everything is fixed, so there is nothing to fit"));
    }
    let measured = request.log.parse(|bytes| Measurements::read(bytes, &job.thermal))?;
    let offset_s = request.offset_s.unwrap_or(0.0);
    let mut problem = Problem { job, measured, offset_s, reach_s: 0.0, runs: AtomicUsize::new(0), control };
    let is_retimed = request.offset_s.is_none() && problem.retime(log)?;
    if request.offset_s.is_none() && !is_retimed {
        problem.find_clock()?;
    }
    unknowns.extend((problem.reach_s > 0.0).then(|| Unknown::clock(problem.offset_s, problem.reach_s)));
    problem.compare_conditions();
    let accuracy = request.accuracy.unwrap_or(problem.job.accuracy);
    let draft = problem.screened_fit(&unknowns)?;
    let fits = problem.fits(&unknowns, draft, accuracy)?;
    (problem.job.thermal, problem.offset_s) = problem.with(&fits.unknowns, &fits.last.at);

    let curves = |(channel, residuals): (&measurements::Channel, &Vec<f64>)| {
        let rows = channel.readings.iter().zip(residuals).filter(|(_, residual)| !residual.is_nan());
        rows.map(|(&(time_s, value_c), residual)| [time_s, value_c, value_c + residual]).collect()
    };
    let curves: Vec<Vec<_>> = problem.measured.channels.iter().zip(&fits.last.residuals).map(curves).collect();
    if curves.iter().all(Vec::is_empty) {
        return Err(Error::in_file(Kind::Conflict, log, "has no reading from a time when its probe has metal"));
    }
    let summary = CalibrationSummary::new(&problem, &unknowns, &fits, &curves, is_retimed);
    Ok(Calibration { summary, job: problem.job, curves, inputs })
}

impl Calibration {
    /// What it saves beside its report and summary.
    pub const FILES: [&str; 3] = ["job.toml", PATH_FILE, "residuals.csv"];

    /// The keys of the fitted `job.toml`, which a build takes as its calibration.
    pub fn entries(&self, spelling: Spelling) -> JobFile {
        let mut entries = self.job.explicit_entries();
        let wfs_m_min = entries.path.and_then(|entry| entry.wfs_m_min);
        entries.path = Some(PathEntry { file: PATH_FILE.into(), wfs_m_min, ..PathEntry::default() });
        entries.part = None;
        // The fitted job lies in another folder than the substrate.
        let substrate = entries.plate.file.map(|name| Origin::file(self.job.stated.file.beside(&name)));
        entries.plate.file = substrate.map(|own| own.canonical().unwrap_or(own.path));
        let held = self.summary.parameters.iter().filter(|parameter| parameter.is_held);
        entries.calibration = Some(CalibrationEntry {
            rmse_k: self.summary.rmse_k,
            held: Some(held.map(|parameter| parameter.name.to_owned()).collect()),
            warnings: self.summary.warnings.iter().map(|warning| warning.warning_text(spelling)).collect(),
        });
        entries
    }

    /// Writes `job.toml` with its path, and `residuals.csv`.
    pub fn write(&self, outputs: &mut Outputs) -> Result<()> {
        let entries = self.entries(outputs.control().spelling());
        outputs.write_text(PATH_FILE, &write_timed(&self.job.thermal.path))?;
        outputs.write_text(
            "job.toml",
            &entries.to_text("Fitted to a log. `interpass build` takes its values as its calibration."),
        )?;
        outputs.write("residuals.csv", |out| {
            let mut writer = csv::Writer::from_writer(out);
            writer.write_record(["channel", "time_s", "measured_c", "predicted_c"])?;
            for (channel, curve) in self.summary.channels.iter().zip(&self.curves) {
                curve.iter().try_for_each(|row| {
                    writer.serialize((&channel.name, row.map(|value| (value * 1e3).round() / 1e3)))
                })?;
            }
            writer.flush()
        })
    }
}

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
//! `measurements` reads the log, and `screening` leaves out its faults. `unknowns` lists what is fitted, `holding`
//! keeps the job's value for what the log does not set, and `summary` gives the figures.

#![deny(missing_docs)]

mod holding;
mod measurements;
mod screening;
mod summary;
mod unknowns;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use interpass_learn::least_squares::Residuals;
use interpass_thermal::{self as thermal, Resolution, Settings};
use interpass_toolpath::{Burn, Reading, Toolpath, write_timed};

pub use summary::{CalibrationSummary, ChannelFit, Parameter, three_figures};

use interpass_control::{Control, Error, Result};
use interpass_fault::{Kind, Spelling, duration, within};
use interpass_files::Outputs;
use interpass_files::{Input, Origin};
use interpass_job::{Accuracy, CalibrationEntry, Job, JobFile, JobInput, PathEntry, forget_unset};
use measurements::{Measurements, Prediction};
use serde::Deserialize;
use unknowns::Unknown;

const PATH_FILE: &str = "retimed.gcode";
const MAX_ROWS: f64 = 50_000.0;
/// A plate that is this far above ambient has been welded on.
const WARM_K: f64 = 10.0;
/// Pauses with a jet that are longer than planned by this share would sway its fit.
const LONGER_PAUSES: f64 = 0.1;
/// How many runs a fit usually takes, which sets the pace of its progress.
const USUAL_RUNS: f64 = 60.0;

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

/// A job beside its log.
struct Problem<'a> {
    job: Job,
    measured: Measurements,
    /// The log's time at the job's time 0.
    offset_s: f64,
    /// How far that may be off.
    reach_s: f64,
    runs: AtomicUsize,
    control: &'a Control,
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
        let Some(rank) = unknowns.iter().position(|unknown| unknown.name.starts_with(name.as_str())) else {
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

impl Problem<'_> {
    /// Gives the path the timing of the log's arc signal. Returns whether there is such a signal to go by.
    fn retime(&mut self, log: &Path) -> Result<bool> {
        let (job, measured) = (&mut self.job.thermal, &mut self.measured);
        let Some(arc) = &measured.arc else { return Ok(false) };
        // A preheated plate would cool while it waited.
        let retimed = arc.retime(&job.path, job.preheat_c.is_none()).map_err(|error| {
            Error::in_file(Kind::Conflict, log, format!("{error}. To keep the path's own timing, give `offset_s=`"))
        })?;
        let burns = job.path.burns().len();
        let starts_warm = measured.starting_c(retimed.offset_s + retimed.path.burns()[0].start_s + measured.step_s);
        let starts_warm =
            job.preheat_c.is_none() && starts_warm.is_some_and(|start_c| start_c > job.cooling.ambient_c + WARM_K);
        if retimed.logged_burns < burns && (starts_warm || measured.has_hole) {
            measured.warn(
                Kind::Assumed,
                "the log starts late or lacks rows, and shows only some of the welds, so the path keeps its own timing",
            );
            return Ok(false);
        }
        if retimed.logged_burns < burns {
            measured.warn(Kind::LeftOut, format!("the log shows {} of the path's {burns} welds", retimed.logged_burns));
        }
        if retimed.until_s < measured.span_s[1] {
            measured.warn(
                Kind::LeftOut,
                format!("the log is cut at {:.0} s, where an arc strikes that the path lacks", retimed.until_s),
            );
            measured.span_s[1] = retimed.until_s;
            measured
                .channels
                .iter_mut()
                .for_each(|channel| channel.readings.retain(|reading| reading.0 < retimed.until_s));
        }
        let added_s = jet_pauses_s(&retimed.path) - jet_pauses_s(&job.path);
        if job.jet.is_some() && added_s > LONGER_PAUSES * jet_pauses_s(&job.path) {
            let message = format!(
                "the pauses with a jet are {} longer in the log than in the path, and the jet is taken to be off in \
                 that time. If it blew, lengthen the path's waits, or it is fitted too strong",
                duration(added_s)
            );
            measured.warn(Kind::Assumed, message);
        }
        // The signal gives the clock only to within a row, which shows beside short welds.
        let is_coarse = measured.step_s > 0.002 * job.path.arc_time_s() / burns as f64;
        (job.path, self.offset_s, self.reach_s) =
            (retimed.path, retimed.offset_s, if is_coarse { measured.step_s } else { 0.0 });
        Ok(true)
    }

    /// Finds the clock's offset, by sliding one run along the log to where their changes correlate best.
    fn find_clock(&mut self) -> Result<()> {
        const TRIES: u32 = 2000;
        let ([first_s, last_s], row_s, job) = (self.measured.span_s, self.measured.step_s, &self.job.thermal);
        let offsets_s = [first_s - job.path.burns().last().map_or(0.0, |burn| burn.start_s) - row_s, last_s];
        let prediction = self.predict(job.clone(), last_s - offsets_s[0], Accuracy::Draft)?;
        let mismatch = |offset_s: f64| {
            let of_channel = |(rank, channel): (usize, &measurements::Channel)| {
                let readings = channel.readings.iter().step_by(channel.readings.len() / 1000 + 1);
                let pairs: Vec<_> =
                    readings.map(|(time_s, value_c)| [prediction.at(rank, time_s - offset_s), *value_c]).collect();
                // Layers look alike, but a log that starts cold did not start in the middle of the build.
                let [predicted_k, measured_k] = pairs[0].map(|value_c| value_c - prediction.start_c);
                let starts_too_cold = predicted_k > 3.0 * WARM_K && measured_k < 0.1 * predicted_k;
                1.0 - correlation_of_changes(&pairs) + f64::from(starts_too_cold)
            };
            self.measured.channels.iter().enumerate().map(of_channel).sum::<f64>()
        };
        let step_s = (offsets_s[1] - offsets_s[0]) / f64::from(TRIES);
        let tried = (0..TRIES)
            .map(|rank| offsets_s[0] + f64::from(rank) * step_s)
            .map(|offset_s| (offset_s, mismatch(offset_s)));
        self.offset_s = tried.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |best| best.0);
        self.reach_s = 5.0 + 30.0 * step_s + 2.0 * self.measured.step_s;
        Ok(())
    }

    /// Takes the ambient temperature from the log if the job has none, and warns where the two disagree.
    fn compare_conditions(&mut self) {
        let (job, measured) = (&mut self.job.thermal, &mut self.measured);
        let first_arc_s = job.path.burns()[0].start_s + self.offset_s;
        let stated_c = job.preheat_c.or(self.job.stated.entries.cooling.ambient_c);
        match (measured.starting_c(first_arc_s), stated_c) {
            (Some(logged_c), None) if (-10.0..45.0).contains(&logged_c) => {
                job.cooling.ambient_c = (logged_c * 10.0).round() / 10.0
            }
            (Some(logged_c), _) if (logged_c - stated_c.unwrap_or(job.cooling.ambient_c)).abs() > 3.0 => {
                measured.warn(
                    Kind::Conflict,
                    format!(
                        "the log starts at {logged_c:.0} °C and the job at {:.0}; correct `ambient_c` or `preheat_c`",
                        stated_c.unwrap_or(job.cooling.ambient_c)
                    ),
                );
            }
            _ => {}
        }
        let planned_w = job.path.arc_energy_j() / job.path.arc_time_s();
        if let Some(logged_w) = measured.power_w.filter(|logged_w| (logged_w / planned_w - 1.0).abs() > 0.05) {
            measured.warn(Kind::Conflict, format!(
                "the log's mean power is {logged_w:.0} W and the job's {planned_w:.0}; the efficiency makes up for the difference"
            ));
        }
        let end_s = measured.span_s[1] - self.offset_s + job.sample_s / 2.0;
        job.path = job.path.lasting(end_s.max(job.path.duration_s()));
    }

    /// The job and the clock's offset at a point of the search.
    fn with(&self, unknowns: &[Unknown], at: &[f64]) -> (thermal::Job, f64) {
        let mut job = self.job.thermal.clone();
        unknowns.iter().zip(at).for_each(|(unknown, share)| (unknown.set)(&mut job, unknown.value(*share)));
        let clock = unknowns.iter().zip(at).next_back().filter(|_| self.reach_s > 0.0);
        (job, clock.map_or(self.offset_s, |(clock, share)| clock.value(*share)))
    }

    /// Predicted less measured, and NaN where there is nothing to compare.
    fn residuals(&self, unknowns: &[Unknown], at: &[f64], accuracy: Accuracy) -> Result<Residuals> {
        let (job, offset_s) = self.with(unknowns, at);
        let prediction = self.predict(job, self.measured.span_s[1] - self.offset_s + self.reach_s, accuracy)?;
        Ok(prediction.residuals(&self.measured.channels, offset_s))
    }

    fn predict(&self, mut job: thermal::Job, until_s: f64, accuracy: Accuracy) -> Result<Prediction> {
        if until_s <= job.path.burns()[0].start_s {
            return Err(Error::new(
                Kind::Conflict,
                format!("the log ends {} before the first arc", duration(job.path.burns()[0].start_s - until_s)),
            ));
        }
        job.sample_s = job.sample_s.min(self.measured.step_s).max(until_s / MAX_ROWS);
        job.path = job.path.lasting(until_s + 2.0 * job.sample_s);
        job.probes = self.measured.channels.iter().map(|channel| job.probes[channel.probe].clone()).collect();
        let settings = Settings { resolution: Resolution { accuracy, ..Default::default() }, ..Default::default() };
        let runs = self.runs.fetch_add(1, Ordering::Relaxed) as f64;
        let monitor = |_| self.control.report("Fitting", 1.0 - (-runs / USUAL_RUNS).exp());
        self.control.check()?;
        let outcome = thermal::simulate(&job, &settings, &monitor).map_err(|error| self.job.located(error))?;
        Ok(Prediction {
            rows_c: outcome.probes_c,
            sample_s: job.sample_s,
            start_c: job.preheat_c.unwrap_or(job.cooling.ambient_c),
        })
    }
}

/// The time between welds, in those pauses in which a jet blows.
fn jet_pauses_s(path: &Toolpath) -> f64 {
    let burns = path.burns();
    let blows = |[before, after]: &&[Burn; 2]| {
        path.moves()[before.moves.end..after.moves.start].iter().any(|step| step.has_jet)
    };
    burns.array_windows().filter(blows).map(|[before, after]| after.start_s - before.end_s).sum()
}

/// The correlation of the two series' changes over a few rows. A wrong efficiency or cooling hardly lowers it.
fn correlation_of_changes(pairs: &[[f64; 2]]) -> f64 {
    let changes = pairs.iter().zip(pairs.iter().skip(pairs.len() / 100 + 1)).map(|(a, b)| [b[0] - a[0], b[1] - a[1]]);
    let [both, first, second] = changes.fold([0.0; 3], |[both, first, second], [a, b]| {
        let a = if a.is_nan() { 0.0 } else { a };
        [both + a * b, first + a * a, second + b * b]
    });
    both / (first * second).sqrt().max(1e-12)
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

//! `surrogate predict`: each probe's whole history, from the path alone.

use std::path::PathBuf;

use interpass_control::{Control, Error, Result};
use interpass_fault::{Diagnostic, Kind};
use interpass_files::{Input, Origin, Outputs};
use interpass_heat::{ProbeTable, never_in_metal};
use interpass_job::{Job, JobInput};
use interpass_surrogate::Predicted;
use serde::{Deserialize, Serialize};

use crate::models;

/// Asks for a job's histories without a run of the solver.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PredictionRequest {
    /// The job, which names or holds the path.
    pub job: JobInput,
    /// The folder that running the request saves to.
    pub out: Option<PathBuf>,
    /// A pretrained model's file. By default, the bundled model.
    #[serde(default)]
    pub surrogate: Input,
    /// Go on though a bead touches no metal.
    #[serde(default)]
    pub allow_unsupported: bool,
}

/// The figures of one probe that has metal.
#[derive(Debug, Clone, Serialize)]
pub struct PredictedProbe {
    /// The probe's.
    pub name: String,
    /// Its highest temperature.
    pub peak_c: f64,
    /// Its temperature at the end of the path.
    pub last_c: f64,
    /// The interval round that, which holds nine samples in ten.
    pub last_interval_c: [f64; 2],
}

/// The figures of a prediction.
#[derive(Debug, Clone, Serialize)]
pub struct PredictionSummary {
    /// From the path's first point to its end, waits included.
    pub build_time_s: f64,
    /// The probes that have metal.
    pub points: Vec<PredictedProbe>,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

/// The answer of [`predict`].
#[derive(Debug)]
pub struct Prediction {
    /// Its figures.
    pub summary: PredictionSummary,
    /// With every default filled in.
    pub job: Job,
    /// One for each of its probes.
    pub histories: Vec<Predicted>,
    /// What it was made from.
    pub inputs: Vec<Origin>,
}

fn histories(job: &Job, surrogate: &Input, control: &Control) -> Result<(Vec<Predicted>, Vec<String>, Origin)> {
    let (model, origin) = models::open(surrogate)?;
    let lacks = "forecasts only from past temperatures; `surrogate pretrain` makes a model that predicts from a path";
    let predictor = model.predictor.ok_or_else(|| Error::in_file(Kind::Conflict, &origin.path, lacks))?;
    let refusal = |error| {
        let message = format!("{error}. Use `simulate` for this job");
        control.cancelled_or(job.stated.file.locate(Diagnostic::new(Kind::Extrapolated, message)))
    };
    let remarks = predictor.check(&job.thermal).map_err(refusal)?;
    let proceed = |share| control.report("Predicting", share).is_continue();
    Ok((predictor.predict(&job.thermal, &proceed).map_err(refusal)?, remarks, origin))
}

/// Predicts a job's histories. It saves nothing.
pub fn predict(request: &PredictionRequest, control: &Control) -> Result<Prediction> {
    let job = Job::open(&request.job, "job")?;
    job.validate()?;
    let (predicted, touching) = rayon::join(
        || histories(&job, &request.surrogate, control),
        || job.check_beads_touch(request.allow_unsupported),
    );
    let mut warnings: Vec<_> = job.warnings.iter().cloned().chain(touching?).collect();
    let (histories, remarks, origin) = predicted?;
    warnings.extend(remarks.into_iter().map(|remark| Diagnostic::new(Kind::Extrapolated, remark)));
    let mut points = Vec::new();
    for (probe, history) in job.thermal.probes.iter().zip(&histories) {
        let is_in_table = job.thermal.table.as_ref().is_some_and(|table| table.block.contains(probe.at_mm));
        match history.corners.last() {
            Some(&[_, last_c, low_c, high_c]) => points.push(PredictedProbe {
                name: probe.name.clone(),
                peak_c: history.corners.iter().map(|corner| corner[1]).fold(last_c, f64::max),
                last_c,
                last_interval_c: [low_c, high_c],
            }),
            // The job is shorter than one row.
            None if history.values_c.is_empty() => {}
            None if is_in_table => {
                let message = format!("the probe {:?} is in the table, which only `simulate` gives", probe.name);
                warnings.push(Diagnostic::new(Kind::LeftOut, message).of_key("probe"));
            }
            None => warnings.push(never_in_metal(probe)),
        }
    }
    let summary = PredictionSummary { build_time_s: job.thermal.path.duration_s(), points, warnings };
    Ok(Prediction { summary, histories, inputs: [job.origins(), vec![origin]].concat(), job })
}

impl Prediction {
    /// What it saves beside its report and summary.
    pub const FILES: [&str; 2] = ["probes.csv", "intervals.csv"];

    /// The histories as `probes.csv` has them.
    pub fn table(&self) -> ProbeTable<'_> {
        ProbeTable { job: &self.job.thermal, columns_c: self.histories.iter().map(|own| &own.values_c[..]).collect() }
    }

    /// Writes [`Prediction::FILES`].
    pub fn write(&self, outputs: &mut Outputs) -> Result<()> {
        outputs.write(Self::FILES[0], |out| self.table().write(out))?;
        outputs.write(Self::FILES[1], |out| {
            let mut writer = csv::Writer::from_writer(out);
            writer.write_record(["probe", "time_s", "temperature_c", "low_c", "high_c"])?;
            for (probe, history) in self.job.thermal.probes.iter().zip(&self.histories) {
                for [time_s, temperatures_c @ ..] in &history.corners {
                    let rounded_c = temperatures_c.map(|own_c| (10.0 * own_c).round() / 10.0);
                    writer.serialize((&probe.name, (1e6 * time_s).round() / 1e6, rounded_c))?;
                }
            }
            writer.flush()
        })
    }
}

//! `surrogate forecast`: when will each point of a log be below the interpass limit?

use std::path::PathBuf;

use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind, duration, within};
use interpass_files::{Input, Origin};
use interpass_job::{Job, JobInput};
use interpass_surrogate::{CoolingModel, Forecast, Guide, Logged, Model, Node, trend};
use serde::{Deserialize, Serialize};

use crate::models;

/// A pretrained model refuses a column that ends hotter than this, as every alloy that it knows would boil.
const BOILING_C: f32 = 3000.0;
const OUT_OF_STEP: &str = "the log does not peak when the job says, so it is forecast from the log alone; \
                           `calibrate` puts a job on a log's clock, but cannot mend slow thermocouples";
const HORIZON_S: f64 = 4.0 * 3600.0;
/// A channel is silent if its last sample is older than both of these at the log's end.
const SILENT_S: f64 = 5.0;
const SILENT_STEPS: f64 = 5.0;
/// A rising channel is not below the limit if its present pace would take it there within this long.
const RISING_S: f64 = 600.0;

/// Asks when each point of a log will be below a limit.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForecastRequest {
    /// The model file. By default, the bundled model.
    #[serde(default)]
    pub surrogate: Input,
    /// A time column and temperatures in °C, ending while they cool.
    pub log: Input,
    /// The interpass limit.
    pub limit_c: f64,
    /// The folder that running the request saves to.
    pub out: Option<PathBuf>,
    /// By default, all.
    #[serde(default)]
    pub columns: Vec<String>,
    /// The job that is being built, on the log's clock. A column with the name of a probe is then forecast with its help.
    pub job: Option<JobInput>,
}

/// How a channel stands at the log's end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    /// Below the limit, and not on its way back.
    Below,
    /// Above the limit, and not rising.
    Above,
    /// Above the limit, or soon to be.
    Rising,
    /// Its readings stopped or froze before the log ended.
    Silent,
    /// It fell faster than metal cools, so the thermocouple has come off.
    CameOff,
}

/// One column of the log, and its forecast.
#[derive(Debug, Clone, Serialize)]
pub struct Channel {
    /// The column's.
    pub name: String,
    /// How it stands at the log's end.
    pub state: State,
    /// From the last sample to the log's end.
    pub age_s: f64,
    /// The time of its last sample.
    pub last_s: f64,
    /// That sample.
    pub last_c: f32,
    /// After the last sample. `None` if it is not forecast to get there.
    pub below_in_s: Option<f64>,
    /// That time lies within this in nine cases of ten. Only a pretrained model gives it.
    pub interval_s: Option<[f64; 2]>,
    /// The log and its forecast, as `[seconds, °C]`.
    #[serde(skip)]
    pub curves: [Vec<[f64; 2]>; 2],
}

/// The figures of a forecast.
#[derive(Debug, Clone, Serialize)]
pub struct ForecastSummary {
    /// The limit that was asked about.
    pub limit_c: f64,
    /// The columns with enough readings.
    pub channels: Vec<Channel>,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

/// The answer of [`forecast`].
#[derive(Debug)]
pub struct Forecasts {
    /// Its figures.
    pub summary: ForecastSummary,
    /// What it was made from.
    pub inputs: Vec<Origin>,
}

/// Forecasts each channel of a log. It saves nothing.
pub fn forecast(request: &ForecastRequest) -> Result<Forecasts> {
    within("limit_c=", request.limit_c, interpass_job::INTERPASS_C)?;
    let (model, origin) = models::open(&request.surrogate)?;
    let logged = request.log.parse(|bytes| Logged::read(bytes, &request.columns, model.step_s))?;
    let histories = &logged.histories;
    model.check(histories).map_err(|error| Error::in_file(Kind::Conflict, request.log.path(), error))?;
    let ends_boiling = |node: &&Node| node.values_c.last().is_some_and(|last_c| *last_c > BOILING_C);
    if let Some(node) = histories.nodes.iter().find(ends_boiling).filter(|_| model.cooling.is_some()) {
        let message =
            format!("{:?} ends over {BOILING_C} °C, far beyond the model's training; check its unit", node.name);
        return Err(Error::in_file(Kind::Extrapolated, request.log.path(), message));
    }
    let job = request.job.as_ref().map(|job| Job::open(job, "job")).transpose()?;
    let mut remarks = model.extrapolations(histories);
    let guides = job.as_ref().map(|job| guides(job, &model, &logged, &mut remarks)).transpose()?;
    let outside = remarks.into_iter().map(|remark| Diagnostic::new(Kind::Extrapolated, remark));
    let (mut warnings, mut channels) = (outside.collect::<Vec<_>>(), Vec::new());
    let is_in_step = guides.as_ref().is_none_or(|guides| is_in_step(guides, &histories.nodes));
    let guides = guides.filter(|_| is_in_step);
    warnings.extend((!is_in_step).then(|| Diagnostic::new(Kind::LeftOut, OUT_OF_STEP)));
    let unread = logged.names.iter().filter(|name| histories.nodes.iter().all(|node| node.name != **name));
    warnings.extend(unread.map(|name| {
        Diagnostic::new(Kind::LeftOut, format!("{name:?} has too few readings in a row, so no time is forecast"))
    }));
    for runs in histories.nodes.chunk_by(|a, b| a.name == b.name) {
        let node = &runs[runs.len() - 1];
        let last_s = (node.first + node.values_c.len() - 1) as f64 * histories.step_s;
        let age_s = (logged.end_s - last_s).max(0.0);
        let state = state(node, histories.step_s, age_s, request.limit_c);
        let last_c = node.values_c[node.values_c.len() - 1];
        let found = match state {
            State::Above if let Some(cooling) = &model.cooling => {
                let guide = guides.iter().flatten().find(|own| own.0 == node.name).map(|own| &own.1);
                let fitting = guide.filter(|guide| guide.fits(last_c));
                warnings.extend((guides.is_some() && fitting.is_none()).then(|| unguided(&node.name, guide, last_c)));
                cooling.forecast(&node.values_c, histories.step_s, request.limit_c as f32, fitting)
            }
            State::Below | State::Above => {
                interpass_surrogate::forecast(&model, histories, node, request.limit_c as f32, HORIZON_S)
            }
            _ => Forecast { curve: vec![(0.0, last_c)], below_in_s: None, interval_s: None, cooled_s: 0.0 },
        };
        let caveat = match state {
            State::Silent => Some(format!("has had no reading for {}, so no time is forecast", duration(age_s))),
            State::CameOff => {
                Some("fell faster than metal cools, and seems to have come off, so no time is forecast".to_owned())
            }
            State::Rising => Some("is not cooling but still rising, so no time is forecast".to_owned()),
            State::Below | State::Above => caveat(&found, &model, request.limit_c),
        };
        let kind = match state {
            State::Silent | State::CameOff => Kind::FaultyReading,
            _ if found.below_in_s.is_none() => Kind::Infeasible,
            _ => Kind::Extrapolated,
        };
        warnings.extend(caveat.map(|caveat| Diagnostic::new(kind, format!("{:?} {caveat}", node.name))));
        let shown = found.curve.iter().filter(|row| found.below_in_s.is_some() || row.0 <= 5.0 * found.cooled_s);
        let ahead = shown.map(|&(after_s, value)| [last_s + after_s, f64::from(value)]).collect();
        let samples = runs.iter().flat_map(|run| (run.first..).zip(&run.values_c));
        let past = samples.map(|(sample, value)| [sample as f64 * histories.step_s, f64::from(*value)]).collect();
        let (name, Forecast { below_in_s, interval_s, .. }) = (node.name.clone(), found);
        channels.push(Channel { name, state, age_s, last_s, last_c, below_in_s, interval_s, curves: [past, ahead] });
    }

    Ok(Forecasts {
        summary: ForecastSummary { limit_c: request.limit_c, channels, warnings },
        inputs: [origin, request.log.origin()].into_iter().chain(job.iter().flat_map(Job::origins)).collect(),
    })
}

/// What the job says of each of its probes that has metal by the log's end. `remarks` gets the ways in which the job
/// lies outside the training.
fn guides(job: &Job, model: &Model, logged: &Logged, remarks: &mut Vec<String>) -> Result<Vec<(String, Guide)>> {
    let needs = "needs a pretrained model, such as the bundled one";
    let predictor =
        model.predictor.as_ref().ok_or_else(|| Error::of_option(Kind::Conflict, "job", format!("`job=` {needs}")))?;
    job.validate()?;
    let checked = predictor.check(&job.thermal).map(|own| remarks.extend(own));
    let found = checked.and_then(|()| Guide::of(&job.thermal, logged.end_s, logged.histories.step_s));
    let refusal =
        |error| Diagnostic::new(Kind::Extrapolated, format!("{error}. Leave out `job=` to go by the log alone"));
    let found = found.map_err(|error| job.stated.file.locate(refusal(error)))?;
    Ok(job.thermal.probes.iter().zip(found).filter_map(|(probe, guide)| Some((probe.name.clone(), guide?))).collect())
}

/// Whether at least half of the columns that have a guide last peaked when it says. A job with the wrong clock, or with
/// slow thermocouples, would give wrong times with narrow intervals.
fn is_in_step(guides: &[(String, Guide)], nodes: &[Node]) -> bool {
    let of_guide = |(name, guide): &(String, Guide)| {
        Some(guide.is_in_step(&nodes.iter().rfind(|node| node.name == *name)?.values_c))
    };
    let votes: Vec<bool> = guides.iter().filter_map(of_guide).collect();
    2 * votes.iter().filter(|vote| **vote).count() >= votes.len()
}

/// Why a column is forecast without the job that was given.
fn unguided(name: &str, guide: Option<&Guide>, last_c: f32) -> Diagnostic {
    let reason = match guide {
        None => "is no probe in the job's part or plate".to_owned(),
        Some(guide) => format!(
            "reads {last_c:.0} °C where the job gives {:.0}; `calibrate` fits a job to a log and its clock",
            guide.now_c()
        ),
    };
    Diagnostic::new(Kind::LeftOut, format!("{name:?} is forecast from the log alone, as it {reason}"))
}

fn state(node: &Node, step_s: f64, age_s: f64, limit_c: f64) -> State {
    let last_c = f64::from(node.values_c[node.values_c.len() - 1]);
    let slope_k_s = trend::slope_k_s(&node.values_c, step_s);
    if age_s > SILENT_S.max(SILENT_STEPS * step_s) {
        State::Silent
    } else if trend::came_off(&node.values_c, step_s) {
        State::CameOff
    } else if slope_k_s > 0.0 && last_c + slope_k_s * RISING_S > limit_c {
        State::Rising
    } else if last_c <= limit_c {
        State::Below
    } else {
        State::Above
    }
}

fn caveat(found: &Forecast, model: &Model, limit_c: f64) -> Option<String> {
    match found.below_in_s {
        None if model.cooling.is_some() => Some(format!(
            "is not cooling, or will not reach the limit within the {} that the model knows, so no time is forecast",
            duration(CoolingModel::REACH_S)
        )),
        // Its interval says how sure it is.
        Some(_) if model.cooling.is_some() => None,
        None => Some("is not cooling, or levels off above the limit, so no time is forecast".to_owned()),
        Some(0.0) => None,
        Some(_) if limit_c < f64::from(model.range_c[0]) => {
            Some(format!("is forecast below the {:.0} °C that the model was trained down to", model.range_c[0]))
        }
        Some(ahead_s) if found.cooled_s + ahead_s > 1.2 * model.longest_cooling_s => Some(format!(
            "is forecast beyond the {} of cooling that the model was trained on, so the time may be far off",
            duration(model.longest_cooling_s)
        )),
        Some(ahead_s) => (ahead_s > 2.0 * found.cooled_s)
            .then(|| format!("has cooled for only {}, so the time is rough", duration(found.cooled_s))),
    }
}

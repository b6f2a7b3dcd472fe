//! A calibration in figures.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering;

use interpass_fault::{Diagnostic, Kind};
use serde::Serialize;

use crate::Problem;
use crate::holding::{Estimate, Fits};
use crate::unknowns::Unknown;

const INSEPARABLE: f64 = 0.9;
/// Holding values is worth a warning of its own if it raises the error by this share, and by this much.
const NOTABLE_RISE: f64 = 0.1;
const NOTABLE_RISE_K: f64 = 0.5;

/// One fitted quantity.
#[derive(Debug, Clone, Serialize)]
pub struct Parameter {
    /// Its name in a request's `fix`, with its unit.
    pub name: &'static str,
    /// The fitted value, or the job's if it is held.
    pub value: f64,
    /// The job's value.
    pub start: f64,
    /// With 95 % confidence, and within the bounds.
    pub interval: [f64; 2],
    /// The physical limits of the search.
    pub bounds: [f64; 2],
    /// The fit ended on a bound or did not determine it, so it keeps the job's value.
    pub is_held: bool,
    /// The last fit in which it was free ended on a bound.
    pub is_on_bound: bool,
    /// False if the interval spans over half of the way between the bounds.
    pub is_determined: bool,
    /// Its name in words.
    #[serde(skip)]
    pub label: &'static str,
    /// With a space before it, if it has a unit.
    #[serde(skip)]
    pub unit: &'static str,
    /// Its value in the last fit in which it was free.
    #[serde(skip)]
    last_value: f64,
}

/// How well one thermocouple is matched.
#[derive(Debug, Clone, Serialize)]
pub struct ChannelFit {
    /// Of its column and its probe.
    pub name: String,
    /// The number that were compared.
    pub readings: usize,
    /// The root mean square error.
    pub rmse_k: f64,
    /// The mean of predicted less measured.
    pub bias_k: f64,
    /// When the other channels alone are fitted.
    pub left_out_rmse_k: Option<f64>,
    /// The number of readings that were left out as spikes.
    pub spikes: usize,
    /// The log's time from which it is left out.
    pub came_off_s: Option<f64>,
}

/// The figures of a calibration.
#[derive(Debug, Clone, Serialize)]
pub struct CalibrationSummary {
    /// The root mean square error over all channels.
    pub rmse_k: f64,
    /// The same where each channel is predicted from a fit to the others.
    pub left_out_rmse_k: Option<f64>,
    /// Each parameter's value, by name.
    pub fitted: BTreeMap<&'static str, f64>,
    /// With their intervals.
    pub parameters: Vec<Parameter>,
    /// Pairs that the log cannot tell apart, with their correlation.
    pub inseparable: Vec<(&'static str, &'static str, f64)>,
    /// The thermocouples that were used.
    pub channels: Vec<ChannelFit>,
    /// Columns that may be temperatures, and that no probe is named after.
    pub unused_columns: Vec<String>,
    /// Whether the path took its timing from the log's arc signal.
    pub is_retimed: bool,
    /// The log's time at the fitted job's time 0.
    pub clock_offset_s: f64,
    /// On the fitted job's clock.
    pub first_arc_s: f64,
    /// How often the solver ran.
    pub runs: usize,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

impl CalibrationSummary {
    pub(super) fn new(
        problem: &Problem,
        unknowns: &[Unknown],
        fits: &Fits,
        curves: &[Vec<[f64; 3]>],
        is_retimed: bool,
    ) -> Self {
        let (covariance, measured, job) = (fits.free.covariance(), &problem.measured, &problem.job);
        let deviation = |rank: usize| covariance[rank][rank].sqrt();
        let fitted = Estimate::all_of(&fits.unknowns, &fits.last);
        let parameter = |free: &Estimate| {
            let unknown = free.unknown;
            let rank = fits.held.iter().chain(&fitted).position(|own| own.unknown.name == unknown.name);
            let rank = rank.expect("an unknown is held or fitted");
            let is_held = rank < fits.held.len();
            let last = if is_held { fits.held[rank] } else { fitted[rank - fits.held.len()] };
            // The last fit takes the held values as certain, so its interval alone would be too narrow.
            let ([low, high], [last_low, last_high]) = (free.interval(), last.interval());
            Parameter {
                name: unknown.name,
                value: if is_held { unknown.start } else { unknown.value(last.share) },
                start: unknown.start,
                interval: [low.min(last_low), high.max(last_high)],
                bounds: unknown.bounds,
                is_held,
                is_on_bound: last.is_on_bound(),
                is_determined: last.is_determined(),
                label: unknown.label,
                unit: unknown.unit,
                last_value: unknown.value(last.share),
            }
        };
        let parameters: Vec<_> = Estimate::all_of(unknowns, &fits.free).iter().map(parameter).collect();
        let pairs = (0..unknowns.len()).flat_map(|a| (a + 1..unknowns.len()).map(move |b| (a, b)));
        let pairs =
            pairs.map(|(a, b)| (unknowns[a].name, unknowns[b].name, covariance[a][b] / (deviation(a) * deviation(b))));
        let inseparable = pairs.filter(|pair| pair.2.abs() > INSEPARABLE).collect();
        let left_out = (curves.len() > 1).then(|| fits.last.left_out_squares());
        let channel = |(rank, curve): (usize, &Vec<[f64; 3]>)| {
            let (errors, count) = (curve.iter().map(|row| row[2] - row[1]), curve.len().max(1) as f64);
            ChannelFit {
                name: job.thermal.probes[measured.channels[rank].probe].name.clone(),
                readings: curve.len(),
                rmse_k: (errors.clone().map(|error| error * error).sum::<f64>() / count).sqrt(),
                bias_k: errors.sum::<f64>() / count,
                left_out_rmse_k: left_out.as_ref().map(|squares| (squares[rank] / count).sqrt()),
                spikes: measured.channels[rank].spikes_s.len(),
                came_off_s: measured.channels[rank].came_off_s(),
            }
        };
        let channels: Vec<ChannelFit> = curves.iter().enumerate().map(channel).collect();
        let readings = curves.iter().map(Vec::len).sum::<usize>() as f64;
        let (rmse_k, free_k) = (fits.last.rms(), fits.free.rms());
        let rise_k =
            curves.iter().flatten().map(|row| (row[1] - job.thermal.cooling.ambient_c).abs()).sum::<f64>() / readings;
        let mut weaknesses: Vec<String> = parameters.iter().filter_map(Parameter::warning).collect();
        weaknesses.extend((rmse_k - free_k > NOTABLE_RISE_K.max(NOTABLE_RISE * free_k)).then(|| {
            format!(
                "holding values raises the error from {free_k:.1} to {rmse_k:.1} K, so the job may lack {}, or have a \
                 wrong power",
                if job.thermal.clamps.is_empty() { "something, such as clamps" } else { "something" }
            )
        }));
        weaknesses.extend((rmse_k > 0.25 * rise_k).then(|| {
            format!("the fit is poor beside the log's mean rise of {rise_k:.0} K; check the probes' places, the units and the clock")
        }));
        let weaknesses = weaknesses.into_iter().map(|message| Diagnostic::new(Kind::PoorFit, message));
        let warnings = job.warnings.iter().chain(&measured.warnings).cloned().chain(weaknesses).collect();
        Self {
            rmse_k,
            left_out_rmse_k: left_out.map(|squares| (squares.iter().sum::<f64>() / readings).sqrt()),
            fitted: parameters.iter().map(|parameter| (parameter.name, parameter.value)).collect(),
            parameters,
            inseparable,
            channels,
            unused_columns: measured.unused.clone(),
            is_retimed,
            clock_offset_s: problem.offset_s,
            first_arc_s: job.thermal.path.burns()[0].start_s,
            runs: problem.runs.load(Ordering::Relaxed),
            warnings,
        }
    }
}

impl Parameter {
    fn warning(&self) -> Option<String> {
        let (name, bound, value) = (self.name, three_figures(self.last_value), three_figures(self.value));
        match (self.is_held, self.is_on_bound) {
            (true, true) => {
                Some(format!("`{name}` ends on its bound of {bound} when it is fitted, so it stays at {value}"))
            }
            (true, false) => Some(format!("`{name}` is hardly set by the log, so it stays at {value}")),
            (false, true) => Some(format!("`{name}` ends on its bound of {bound}; give it with `offset_s=`")),
            (false, false) => None,
        }
    }
}

/// To three figures, or whole.
pub fn three_figures(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.abs().log10().floor()).clamp(0.0, 3.0) as usize)
}

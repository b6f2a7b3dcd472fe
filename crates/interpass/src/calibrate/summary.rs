//! A calibration in figures and charts.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering;

use interpass_learn::least_squares::Fit;
use interpass_report::{Block, Chart, Page, Series, Style, Table};
use serde::Serialize;

use super::unknowns::Unknown;
use super::{Calibration, Problem};
use crate::facts::{Fact, Summary, fact, page};
use crate::files;

/// Standard deviations in a 95 % interval.
const DEVIATIONS: f64 = 1.96;
const INSEPARABLE: f64 = 0.9;
const MAX_CHARTED: usize = 24;

#[derive(Debug, Clone, Serialize)]
pub struct Parameter {
    pub name: &'static str,
    pub value: f64,
    /// The job's value.
    pub start: f64,
    /// With 95 % confidence, and within the bounds.
    pub interval: [f64; 2],
    pub bounds: [f64; 2],
    pub is_on_bound: bool,
    /// False if the interval spans over half of the way between the bounds.
    pub is_determined: bool,
    #[serde(skip)]
    words: [&'static str; 2],
}

#[derive(Debug, Clone, Serialize)]
pub struct ChannelFit {
    pub name: String,
    pub readings: usize,
    pub rmse_k: f64,
    /// The mean of predicted less measured.
    pub bias_k: f64,
    /// When the other channels alone are fitted.
    pub left_out_rmse_k: Option<f64>,
}

#[derive(Debug, Clone, Serialize)]
pub struct CalibrationSummary {
    pub rmse_k: f64,
    pub left_out_rmse_k: Option<f64>,
    pub fitted: BTreeMap<&'static str, f64>,
    pub parameters: Vec<Parameter>,
    /// Pairs that the log cannot tell apart, with their correlation.
    pub inseparable: Vec<(&'static str, &'static str, f64)>,
    pub channels: Vec<ChannelFit>,
    pub unused_columns: Vec<String>,
    pub is_retimed: bool,
    /// The log's time at the fitted job's time 0.
    pub clock_offset_s: f64,
    pub first_arc_s: f64,
    pub runs: usize,
    pub warnings: Vec<String>,
}

impl CalibrationSummary {
    pub(super) fn new(
        problem: &Problem,
        unknowns: &[Unknown],
        fit: &Fit,
        curves: &[Vec<[f64; 3]>],
        is_retimed: bool,
    ) -> Self {
        let (covariance, record, job) = (fit.covariance(), &problem.record, &problem.job);
        let deviation = |rank: usize| covariance[rank][rank].sqrt();
        let parameter = |(rank, unknown): (usize, &Unknown)| {
            let ends = [-DEVIATIONS, DEVIATIONS].map(|count| (fit.at[rank] + count * deviation(rank)).clamp(0.0, 1.0));
            Parameter {
                name: unknown.name,
                value: unknown.value(fit.at[rank]),
                start: unknown.start,
                interval: ends.map(|share| unknown.value(share)),
                bounds: unknown.bounds,
                is_on_bound: !(1e-3..0.999).contains(&fit.at[rank]),
                is_determined: 2.0 * DEVIATIONS * deviation(rank) <= 0.5,
                words: [unknown.label, unknown.unit],
            }
        };
        let parameters: Vec<_> = unknowns.iter().enumerate().map(parameter).collect();
        let pairs = (0..unknowns.len()).flat_map(|a| (a + 1..unknowns.len()).map(move |b| (a, b)));
        let pairs =
            pairs.map(|(a, b)| (unknowns[a].name, unknowns[b].name, covariance[a][b] / (deviation(a) * deviation(b))));
        let inseparable = pairs.filter(|pair| pair.2.abs() > INSEPARABLE).collect();
        let left_out = (curves.len() > 1).then(|| fit.left_out_squares());
        let channel = |(rank, curve): (usize, &Vec<[f64; 3]>)| {
            let (errors, count) = (curve.iter().map(|row| row[2] - row[1]), curve.len().max(1) as f64);
            ChannelFit {
                name: job.thermal.probes[record.channels[rank].probe].name.clone(),
                readings: curve.len(),
                rmse_k: (errors.clone().map(|error| error * error).sum::<f64>() / count).sqrt(),
                bias_k: errors.sum::<f64>() / count,
                left_out_rmse_k: left_out.as_ref().map(|squares| (squares[rank] / count).sqrt()),
            }
        };
        let channels: Vec<ChannelFit> = curves.iter().enumerate().map(channel).collect();
        let readings = curves.iter().map(Vec::len).sum::<usize>() as f64;
        let rmse_k = (channels.iter().map(|channel| channel.rmse_k.powi(2) * channel.readings as f64).sum::<f64>()
            / readings)
            .sqrt();
        let rise_k =
            curves.iter().flatten().map(|row| (row[1] - job.thermal.cooling.ambient_c).abs()).sum::<f64>() / readings;
        let mut warnings = [job.warnings.clone(), record.warnings.clone()].concat();
        warnings.extend(parameters.iter().filter(|parameter| parameter.is_on_bound).map(|parameter| {
            format!(
                "`{}` ends on its bound of {}, so it may stand in for something that the job lacks",
                parameter.name,
                short(parameter.value)
            )
        }));
        warnings.extend((rmse_k > 0.25 * rise_k).then(|| {
            format!("the fit is poor beside the log's mean rise of {rise_k:.0} K; check the probes' places, the units and the clock")
        }));
        Self {
            rmse_k,
            left_out_rmse_k: left_out.map(|squares| (squares.iter().sum::<f64>() / readings).sqrt()),
            fitted: parameters.iter().map(|parameter| (parameter.name, parameter.value)).collect(),
            parameters,
            inseparable,
            channels,
            unused_columns: record.unused.clone(),
            is_retimed,
            clock_offset_s: problem.offset_s,
            first_arc_s: job.thermal.path.burns()[0].start_s,
            runs: problem.runs.load(Ordering::Relaxed),
            warnings,
        }
    }
}

/// To three figures, or whole.
fn short(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.abs().log10().floor()).clamp(0.0, 3.0) as usize)
}

impl Summary for CalibrationSummary {
    fn facts(&self) -> Vec<Fact> {
        let unseen = self.left_out_rmse_k.map(|rmse_k| format!("; {rmse_k:.1} K on a channel that is left out"));
        let error =
            format!("{:.1} K RMSE on {} channels{}", self.rmse_k, self.channels.len(), unseen.unwrap_or_default());
        let mut facts = vec![fact("Error", error)];
        for Parameter { value, interval, is_on_bound, is_determined, words: [label, unit], .. } in &self.parameters {
            let remark = if *is_on_bound {
                ", on its bound"
            } else if *is_determined {
                ""
            } else {
                ", hardly set by this log"
            };
            facts.push(fact(
                label,
                format!("{}{unit} (95 %: {} to {}){remark}", short(*value), short(interval[0]), short(interval[1])),
            ));
        }
        let pairs: Vec<_> = self.inseparable.iter().map(|(a, b, _)| format!("{a} from {b}")).collect();
        facts.extend((!pairs.is_empty()).then(|| fact("Cannot tell apart", pairs.join("; "))));
        let source = if self.is_retimed { "the log's arc" } else { "the path" };
        facts.push(fact(
            "Timing",
            format!(
                "from {source}; the first weld starts at {:.1} s of the log",
                self.first_arc_s + self.clock_offset_s
            ),
        ));
        facts.extend((!self.unused_columns.is_empty()).then(|| fact("No probe for", self.unused_columns.join(", "))));
        for channel in &self.channels {
            let left_out = channel.left_out_rmse_k.map(|rmse_k| format!("; left out, {rmse_k:.1} K"));
            facts.push(fact(&channel.name, format!("{:.1} K RMSE{}", channel.rmse_k, left_out.unwrap_or_default())));
        }
        facts
    }

    fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

impl Calibration {
    pub fn report(&self) -> Page {
        let (summary, channels) = (&self.summary, || self.summary.channels.iter().zip(&self.curves).take(MAX_CHARTED));
        let row = |channel: &ChannelFit| {
            let figures = [Some(channel.rmse_k), Some(channel.bias_k), channel.left_out_rmse_k];
            let figures = figures.map(|figure| figure.map(|figure| format!("{figure:.1}")).unwrap_or_default());
            [&[channel.name.clone(), channel.readings.to_string()], &figures[..]].concat()
        };
        let columns = ["Channel", "Readings", "RMSE (K)", "Bias (K)", "RMSE when left out (K)"];
        let residuals = channels().fold(
            Chart::new("Residuals", "Time (s)", "Predicted less measured (K)"),
            |chart, (channel, curve)| {
                chart.with(Series::line(&channel.name, curve.iter().map(|row| (row[0], row[2] - row[1]))))
            },
        );
        let parity = channels().fold(
            Chart::new("Predicted against measured", "Measured (°C)", "Predicted (°C)"),
            |chart, (channel, curve)| {
                chart.with(Series::new(
                    &channel.name,
                    Style::Points,
                    curve.iter().step_by(curve.len() / 150 + 1).map(|row| (row[1], row[2])),
                ))
            },
        );
        let mut blocks = vec![Block::Table(Table::new("Channels", &columns, summary.channels.iter().map(row)))];
        blocks.extend(channels().map(|(channel, curve)| {
            let series = |name, column: usize| Series::line(name, curve.iter().map(|row| (row[0], row[column])));
            Block::Chart(
                Chart::new(&channel.name, "Time (s)", "Temperature (°C)")
                    .with(series("Measured", 1))
                    .with(series("Predicted", 2)),
            )
        }));
        blocks.extend([residuals, parity.with_diagonal()].map(Block::Chart));
        let title = format!("Calibration to {}", files::name_of(&self.inputs[self.inputs.len() - 1]));
        let mut page = page(title, &self.inputs, summary, blocks);
        page.facts.truncate(page.facts.len() - summary.channels.len());
        page
    }
}

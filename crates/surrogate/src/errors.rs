//! A model's errors, always beside those of repeating the last value and of extrapolating the last two.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Histories, Model, PAST, Window};

const CHUNK: usize = 2048;
const HORIZON_S: f64 = 5.0;
/// Steps that the default model takes to reach the horizon.
const STRIDES_TO_HORIZON: usize = 5;
/// The torch is back if the temperature rises by this within the horizon.
const RETURN_K: f32 = 5.0;

/// A model's errors one step ahead, from true past values. MAPE is in percent of °C, as the paper takes it.
#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize, Deserialize)]
pub struct Errors {
    /// How many samples were predicted.
    pub rows: usize,
    /// The model's mean absolute percentage error.
    pub mape: f64,
    /// The MAPE of repeating the last value.
    pub persistence_mape: f64,
    /// The MAPE of the straight line through the last two.
    pub extrapolation_mape: f64,
    /// The model's mean absolute error.
    pub mae_k: f64,
    /// How many of the samples were the peak of a pass of the torch.
    pub peaks: usize,
    /// The model's mean absolute error on those peaks.
    pub peak_mae_k: f64,
}

impl Errors {
    /// Scores a model on some windows.
    pub fn of<'a>(model: &Model, mut windows: impl Iterator<Item = Window<'a>>) -> Self {
        let chunks = std::iter::from_fn(|| {
            Some(windows.by_ref().take(CHUNK).collect::<Vec<_>>()).filter(|chunk| !chunk.is_empty())
        });
        let each = chunks.flat_map(|chunk| model.predict(&chunk).into_iter().zip(chunk)).map(|(predicted, window)| {
            let (truth, last) = (window.truth_c(), window.past_c[PAST - 1]);
            let percent = |predicted: f32| f64::from(100.0 * (predicted - truth).abs() / truth.abs().max(1.0));
            let is_peak = truth > last
                && truth > window.past_c[0] + RETURN_K
                && window.node.values_c.get(window.sample - window.node.first + 1).is_some_and(|next| *next < truth);
            let off_k = f64::from((predicted - truth).abs());
            Self {
                rows: 1,
                mape: percent(predicted),
                persistence_mape: percent(last),
                extrapolation_mape: percent(window.extrapolated_c()),
                mae_k: off_k,
                peaks: is_peak.into(),
                peak_mae_k: off_k,
            }
        });
        Self::pooled(each)
    }

    /// Scores a model on every `every`th window of some histories.
    pub fn on(model: &Model, histories: &Histories, every: usize) -> Self {
        let of_node = |(rank, node)| Self::of(model, histories.windows(node).skip(rank % every).step_by(every));
        Self::pooled(histories.nodes.par_iter().enumerate().map(of_node).collect::<Vec<_>>().into_iter())
    }

    /// The errors of several sets of rows taken together.
    pub fn pooled(parts: impl Iterator<Item = Self>) -> Self {
        let (mut sums, mut rows, mut peaks) = ([0.0; 5], 0, 0);
        for part in parts {
            let (count, weighted) = (part.rows as f64, part.peaks as f64 * part.peak_mae_k);
            let terms = [
                count * part.mape,
                count * part.persistence_mape,
                count * part.extrapolation_mape,
                count * part.mae_k,
                weighted,
            ];
            sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
            (rows, peaks) = (rows + part.rows, peaks + part.peaks);
        }
        let [mape, persistence_mape, extrapolation_mape, mae_k, _] = sums.map(|sum| sum / rows.max(1) as f64);
        Self {
            rows,
            mape,
            persistence_mape,
            extrapolation_mape,
            mae_k,
            peaks,
            peak_mae_k: sums[4] / peaks.max(1) as f64,
        }
    }
}

/// Errors five seconds ahead, from a node that is cooling. Each is the mean error in kelvin of the model, of
/// persistence and of extrapolation, or `None` if there was no such case.
#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize, Deserialize)]
pub struct Ahead {
    /// Where it goes on cooling.
    pub cooling_k: Option<[f64; 3]>,
    /// Where the torch comes back in that time.
    pub returning_k: Option<[f64; 3]>,
}

impl Ahead {
    /// Scores a model by feeding it its own predictions, from about 20,000 starts in each set of histories.
    pub fn on<'a>(model: &Model, all: impl Iterator<Item = &'a Histories>) -> Self {
        const MOST_STARTS: usize = 20_000;
        let mut sums = [([0.0; 3], 0.0); 2];
        for histories in all {
            let steps = (HORIZON_S / histories.step_s).round().max(1.0) as usize;
            let stride = if model.takes_strides() { (steps / STRIDES_TO_HORIZON).max(1) } else { 1 };
            let (strides, reach) = (steps / stride, (PAST - 1) * (steps / STRIDES_TO_HORIZON).max(1));
            let starts = histories
                .nodes
                .iter()
                .flat_map(|node| (reach..node.values_c.len().saturating_sub(steps)).map(move |last| (node, last)));
            let is_cooling = |&(node, last): &(&crate::Node, usize)| {
                node.values_c[last - reach] > node.values_c[last] && node.values_c[last - 1] >= node.values_c[last]
            };
            let starts: Vec<_> = starts.step_by((histories.samples() / MOST_STARTS) | 1).filter(is_cooling).collect();
            let mut windows: Vec<Window> =
                starts.iter().map(|&(node, last)| histories.window(node, last + stride, stride)).collect();
            for _ in 0..strides {
                windows = model
                    .predict(&windows)
                    .into_iter()
                    .zip(windows)
                    .map(|(predicted, window)| window.then(predicted))
                    .collect();
            }
            for ((node, last), window) in starts.into_iter().zip(windows) {
                let (future, now) = (&node.values_c[last..=last + strides * stride], node.values_c[last]);
                let is_back = future
                    .iter()
                    .scan(now, |least, value| Some(value - std::mem::replace(least, least.min(*value))))
                    .any(|rise| rise > RETURN_K);
                let predictions =
                    [window.past_c[PAST - 1], now, now + (now - node.values_c[last - 1]) * (strides * stride) as f32];
                let (errors, count) = &mut sums[usize::from(is_back)];
                errors
                    .iter_mut()
                    .zip(predictions)
                    .for_each(|(sum, predicted)| *sum += f64::from((predicted - future[future.len() - 1]).abs()));
                *count += 1.0;
            }
        }
        let [cooling_k, returning_k] = sums.map(|(errors, count)| (count > 0.0).then(|| errors.map(|sum| sum / count)));
        Self { cooling_k, returning_k }
    }
}

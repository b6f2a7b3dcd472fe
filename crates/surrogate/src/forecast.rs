//! Runs a model on from the end of a log.

use crate::transfer::LONGEST_STRIDE;
use crate::trend::cooling_start;
use crate::{Histories, Model, Node, PAST, Window};

/// Heat that spreads from a point cools it as t^-1.5, so no rate of cooling falls faster than this power of time.
const STEEPEST_DECAY: f32 = 2.5;
const LEAST_DROP_K: f32 = 1e-3;

/// How a node is expected to cool after its last sample.
#[derive(Debug, Clone, PartialEq)]
pub struct Forecast {
    /// The forecast as `(seconds after the last sample, °C)`.
    pub curve: Vec<(f64, f32)>,
    /// When it is first at or below the limit, if it gets there.
    pub below_in_s: Option<f64>,
    /// That time lies within this in nine cases of ten. Only a model that has learnt cooling gives it.
    pub interval_s: Option<[f64; 2]>,
    /// How long it had been cooling at the last sample.
    pub cooled_s: f64,
}

/// Runs a model on from a node's last sample, to the horizon, to the limit, or to where its curve would stop falling.
/// The default model takes the longest stride that fits into the cooling so far, which also averages out a log's noise.
pub fn forecast(model: &Model, histories: &Histories, node: &Node, limit_c: f32, horizon_s: f64) -> Forecast {
    let mut values = node.values_c.clone();
    let (known, mut curve) = (values.len(), vec![(0.0, values[values.len() - 1])]);
    let peak = cooling_start(&values);
    let longest = (LONGEST_STRIDE as f64 * model.step_s / histories.step_s).max(1.0) as usize;
    while let Some(&(time_s, now_c)) = curve.last().filter(|last| last.1 > limit_c && last.0 < horizon_s) {
        let last = values.len() - 1;
        let stride = if !model.takes_strides() { 1 } else { ((last - peak) / (2 * PAST)).clamp(1, longest) };
        let window = Window::over((histories, node), &values, last + stride, stride);
        let (past_c, mut next_c) = (window.past_c, model.predict(&[window])[0]);
        if model.takes_strides() {
            let drop_k = (past_c[PAST - 2] - now_c).max((past_c[0] - now_c) / 8.0);
            let kept = (1.0 + stride as f32 / (last - peak).max(1) as f32).powf(-STEEPEST_DECAY);
            next_c = next_c.min(now_c - drop_k * kept);
        }
        if !next_c.is_finite() || next_c > now_c - LEAST_DROP_K && model.takes_strides() {
            break;
        }
        // Between two strides it follows the parabola through the last three points.
        let bend = next_c - 2.0 * now_c + past_c[PAST - 2];
        values.extend(
            (1..=stride)
                .map(|step| step as f32 / stride as f32)
                .map(|share| now_c + (next_c - now_c) * share - bend * share * (1.0 - share) / 2.0),
        );
        curve.push((time_s + stride as f64 * histories.step_s, next_c));
    }
    let below = values[known - 1..].iter().position(|value| *value <= limit_c);
    Forecast {
        curve,
        interval_s: None,
        cooled_s: (known - 1 - peak) as f64 * histories.step_s,
        below_in_s: below.map(|steps| steps as f64 * histories.step_s),
    }
}

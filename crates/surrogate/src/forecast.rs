//! Runs a model on from the end of a log.

use crate::transfer::FAR_STRIDES;
use crate::{Histories, Model, Node, PAST, Window};

#[derive(Debug, Clone, PartialEq)]
pub struct Forecast {
    /// As `(seconds after the last sample, °C)`.
    pub curve: Vec<(f64, f32)>,
    /// When it is first at or below the limit, if it gets there.
    pub below_in_s: Option<f64>,
}

/// The default model takes the longest stride that fits into the cooling so far, which also averages a log's noise
/// out. It stops at the horizon, at the limit, or where its curve would stop falling.
pub fn forecast(model: &Model, histories: &Histories, node: &Node, limit_c: f32, horizon_s: f64) -> Forecast {
    let mut values = node.values_c.clone();
    let (known, mut curve) = (values.len(), vec![(0.0, values[values.len() - 1])]);
    // The cooling began where, going back, the temperature last fell well below its highest.
    let mut peak = known - 1;
    for index in (0..known).rev() {
        peak = if values[index] >= values[peak] { index } else { peak };
        if values[index] < values[peak] - 3.0 - 0.02 * values[peak] {
            break;
        }
    }
    while let Some(&(time_s, now_c)) = curve.last().filter(|last| last.1 > limit_c && last.0 < horizon_s) {
        let last = values.len() - 1;
        let stride = if model.is_the_papers() { 1 } else { ((last - peak) / (2 * PAST)).max(1) };
        let past_c = std::array::from_fn(|lag| values[last - (PAST - 1 - lag) * stride]);
        // Seen from a log sampled more slowly, any stride is a far one.
        let seen_as = if histories.step_s > 1.5 * model.step_s { FAR_STRIDES[0] } else { stride };
        let next_c =
            model.predict(&[Window { histories, node, past_c, sample: node.first + last + seen_as, stride: seen_as }])
                [0];
        if !next_c.is_finite() || next_c >= now_c && !model.is_the_papers() {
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
    Forecast { curve, below_in_s: below.map(|steps| steps as f64 * histories.step_s) }
}

//! A value with its interval.

use serde::Serialize;

use crate::tuning::INTERVAL_DEVIATIONS;

/// A value that is known only so well.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Estimate {
    /// The most likely.
    pub value: f64,
    /// The true one is within this much of it, nine times in ten.
    pub within: f64,
}

impl Estimate {
    pub(crate) fn new(value: f64, deviation: f64) -> Self {
        Self { value, within: INTERVAL_DEVIATIONS * deviation }
    }
}

/// The mean and the standard deviation of the members' values.
pub fn moments(values: &[f64]) -> (f64, f64) {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    (mean, (values.iter().map(|own| (own - mean).powi(2)).sum::<f64>() / (values.len().max(2) - 1) as f64).sqrt())
}

/// Of errors that are independent.
pub fn combined<const N: usize>(deviations: [f64; N]) -> f64 {
    deviations.iter().map(|own| own * own).sum::<f64>().sqrt()
}

/// The weight of the latest stretch in a mean that forgets over `memory_s`.
pub fn weight(duration_s: f64, memory_s: f64) -> f64 {
    -(-duration_s / memory_s).exp_m1()
}

//! What a thermometer reads of the model's temperature. A real one sits a little off its place, and lags.
//!
//! ```text
//! reading − model = gain · rise + lead · rate + offset
//! ```
//!
//! A small Kalman filter follows the three. The offset fades, and so carries the latest residual into the near future.
//! None of this reaches the field, which would otherwise chase each sensor's bias.

use glam::{DMat3, DVec3, dvec3};

/// The deviations of the gain, of the lead in seconds, and of the offset as a share of the rise.
const PRIOR: DVec3 = dvec3(0.05, 4.0, 0.03);
/// Each forgets over so many seconds.
const MEMORY_S: DVec3 = dvec3(3000.0, 3000.0, 90.0);
const NOISE_K: f64 = 0.7;
const LEAST_RISE_K: f64 = 10.0;

#[derive(Debug, Clone, Copy)]
pub struct Response {
    terms: DVec3,
    covariance: DMat3,
    time_s: f64,
}

impl Default for Response {
    fn default() -> Self {
        Self { terms: DVec3::ZERO, covariance: DMat3::from_diagonal(PRIOR * PRIOR), time_s: f64::MIN }
    }
}

/// A thermometer cannot follow a faster change by a mere lead.
fn factors(rise_k: f64, rate_k_s: f64) -> DVec3 {
    let most_k_s = rise_k / 30.0;
    dvec3(rise_k, rate_k_s.clamp(-most_k_s, most_k_s), rise_k.max(LEAST_RISE_K))
}

impl Response {
    fn kept(&self, time_s: f64) -> DVec3 {
        (-(time_s - self.time_s).max(0.0) / MEMORY_S).exp()
    }

    pub fn learn(&mut self, time_s: f64, rise_k: f64, rate_k_s: f64, residual_k: f64) {
        let (kept, factors) = (self.kept(time_s), factors(rise_k, rate_k_s));
        let (keep, renewed) = (DMat3::from_diagonal(kept), DMat3::from_diagonal(PRIOR * PRIOR * (1.0 - kept * kept)));
        let (terms, covariance) = (self.terms * kept, keep * self.covariance * keep + renewed);
        let along = covariance * factors;
        let gain = along / (factors.dot(along) + NOISE_K * NOISE_K);
        let learnt = DMat3::from_cols(gain * along.x, gain * along.y, gain * along.z);
        *self =
            Self { terms: terms + gain * (residual_k - factors.dot(terms)), covariance: covariance - learnt, time_s };
    }

    /// What the thermometer will read over the model.
    pub fn residual_k(&self, time_s: f64, rise_k: f64, rate_k_s: f64) -> f64 {
        (self.terms * self.kept(time_s)).dot(factors(rise_k, rate_k_s))
    }
}

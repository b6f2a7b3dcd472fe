//! The time that a cooling point takes to reach a limit.
//!
//! Running a forecaster on its own steps adds up its errors, so these networks give the time in one go. One sees only
//! the log's `past`. The other also has a `guide` from the job's path.

mod examples;
mod guide;
mod past;

use interpass_learn::network::{Examples, IntervalNetwork, Schedule};
use serde::{Deserialize, Serialize};

use crate::forecast::Forecast;
use crate::{Error, Proceed, stopped};
pub(crate) use examples::examples;
pub use guide::Guide;
use past::Past;

const REACH_S: f64 = 900.0;
/// No time is forecast for a limit closer to ambient than this.
const LEAST_RISE_K: f32 = 10.0;
const CURVE_POINTS: u32 = 24;

/// The end of one log.
struct Case<'a> {
    past: Past,
    guide: Option<(&'a Guide, [f32; guide::INPUTS - 1])>,
}

impl<'a> Case<'a> {
    fn of(values_c: &[f32], step_s: f64, guide: Option<&'a Guide>) -> Self {
        let past = Past::of(values_c, step_s, past::ambient_c(values_c));
        Self { guide: guide.map(|guide| (guide, guide.compared(&past))), past }
    }

    /// A network's inputs for a limit, and a unit in seconds. Its output is the logarithm of the time in that unit.
    fn blind(&self, limit_c: f32) -> (Vec<f32>, f32) {
        let (inputs, foldings) = self.past.towards(limit_c);
        (inputs, 100.0 * foldings)
    }

    fn guided(&self, limit_c: f32) -> Option<(Vec<f32>, f32)> {
        let ((guide, compared), (inputs, foldings)) = (self.guide?, self.past.towards(limit_c));
        let time_s = guide.time_s(foldings);
        Some(([&inputs[..], &compared, &[(time_s / foldings).ln()]].concat(), time_s))
    }
}

/// Gives the time to a limit from a log's past.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CoolingModel {
    blind: IntervalNetwork,
    guided: IntervalNetwork,
}

impl CoolingModel {
    /// The longest time that it forecasts.
    pub const REACH_S: f64 = REACH_S;

    /// Each pair is without a guide and with one. Those that are `held_out` only set the width of the intervals.
    pub(crate) fn train(
        known: [Examples; 2],
        held_out: [Examples; 2],
        seed: u64,
        proceed: Proceed,
    ) -> Result<Self, Error> {
        if known.iter().chain(&held_out).any(Examples::is_empty) {
            return Err(Error::whole("the parts have too few long pauses to learn cooling from"));
        }
        let schedule = Schedule { hidden: &[64; 3], epochs: 10, precision: 0.05 };
        let train = |known, held_out, done: f64| {
            IntervalNetwork::train(known, held_out, schedule, seed, &|share| proceed(done + share / 2.0))
                .ok_or_else(stopped)
        };
        let ([blind, guided], [other_blind, other_guided]) = (known, held_out);
        Ok(Self { blind: train(blind, other_blind, 0.0)?, guided: train(guided, other_guided, 0.5)? })
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.blind.takes(past::INPUTS) && self.guided.takes(past::INPUTS + guide::INPUTS)
    }

    /// How a log's last value, which is above the limit, will fall to it. The log has more than [`PAST`](crate::PAST)
    /// values.
    pub fn forecast(&self, values_c: &[f32], step_s: f64, limit_c: f32, guide: Option<&Guide>) -> Forecast {
        let case = Case::of(values_c, step_s, guide);
        let (now_c, least_c) = (case.past.now_c, case.past.ambient_c + LEAST_RISE_K);
        let lowest_c = limit_c.max(least_c).min(now_c);
        let limits_c = (1..=CURVE_POINTS).map(|point| now_c + (lowest_c - now_c) * point as f32 / CURVE_POINTS as f32);
        let rows = limits_c.clone().map(|limit_c| case.guided(limit_c).unwrap_or_else(|| case.blind(limit_c)));
        let (inputs, units_s): (Vec<_>, Vec<_>) = rows.unzip();
        let outputs = if guide.is_some() { &self.guided } else { &self.blind }.predict(&inputs.concat());
        let mut times_s: Vec<f64> =
            outputs.iter().zip(units_s).map(|(own, unit_s)| (own[0].exp() * unit_s).into()).collect();
        // A lower limit cannot be reached sooner.
        (1..times_s.len()).rev().for_each(|at| times_s[at - 1] = times_s[at - 1].min(times_s[at]));
        let (time_s, factor) = (times_s[times_s.len() - 1], f64::from(outputs[outputs.len() - 1][1]).exp());
        let is_known = |time_s: f64| case.past.is_cooling() && time_s <= REACH_S;
        let below_in_s = Some(time_s).filter(|time_s| is_known(*time_s) && limit_c >= least_c);
        let ahead = times_s.into_iter().zip(limits_c).take_while(|point| is_known(point.0));
        Forecast {
            curve: std::iter::once((0.0, values_c[values_c.len() - 1])).chain(ahead).collect(),
            below_in_s,
            interval_s: below_in_s.map(|time_s| [time_s / factor, time_s * factor]),
            cooled_s: case.past.cooled_s,
        }
    }
}

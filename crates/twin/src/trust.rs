//! Whether to believe a thermometer, and how far.

use interpass_statistics::{median, range};
use interpass_thermal::History;
use serde::Serialize;

use crate::estimate::{combined, moments};
use crate::filter::Observation;
use crate::run::Stage;
use crate::thermometer::Thermometer;
use crate::tuning::*;

/// More readings in a cycle add nothing.
const MOST_READINGS: usize = 10;
/// A misfit is a share of at least this rise.
const LEAST_RISE_K: f64 = 20.0;

/// How a thermometer stands to the model.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Health {
    /// It agrees, or there is nothing to compare.
    Sound,
    /// It reads far too much, or the part is hotter than the model.
    Hot,
    /// It reads far too little, as one does that has come off.
    Cold,
    /// It repeats one value.
    Frozen,
}

/// A cycle's readings of one thermometer beside the members'.
pub struct Comparison {
    /// Each member's mean over the readings' times.
    pub predicted_c: Vec<f64>,
    pub measured_c: f64,
    /// How fast the model changes.
    pub rate_k_s: f64,
    /// The readings were beyond the range, so `measured_c` is only the nearest that they allow.
    pub is_bound: bool,
}

impl Comparison {
    /// `None` without readings, and where the model has no solid metal to show.
    pub fn of(
        thermometer: &Thermometer,
        readings: &[[f64; 2]],
        histories: &[&History],
        solidus_c: f64,
    ) -> Option<Self> {
        let points = &histories[0].0;
        if points.iter().any(|point| point[1].is_nan() || point[1] > MOLTEN_SHARE * solidus_c) {
            return None;
        }
        let readings = readings.iter().step_by(readings.len() / MOST_READINGS + 1);
        let readings: Vec<[f64; 2]> = readings.copied().filter(|own| !histories[0].at(own[0]).is_nan()).collect();
        let mean_c = |time_s: f64| histories.iter().map(|own| own.at(time_s)).sum::<f64>() / histories.len() as f64;
        // Beyond its range, a reading agrees with any model that is so too.
        let residual_k = |&[time_s, value_c]: &[f64; 2]| match thermometer.range_c {
            Some([low_c, _]) if value_c <= low_c => (low_c - mean_c(time_s)).min(0.0),
            Some([_, high_c]) if value_c >= high_c => (high_c - mean_c(time_s)).max(0.0),
            _ => value_c - mean_c(time_s),
        };
        let residual_k = median(readings.iter().map(residual_k))?;
        let of_member =
            |own: &&History| readings.iter().map(|[time_s, _]| own.at(*time_s)).sum::<f64>() / readings.len() as f64;
        let predicted_c: Vec<f64> = histories.iter().map(of_member).collect();
        let (first_s, last_s) = (points[0][0], points[points.len() - 1][0]);
        Some(Self {
            measured_c: moments(&predicted_c).0 + residual_k,
            predicted_c,
            rate_k_s: (mean_c(last_s) - mean_c(first_s)) / (last_s - first_s).max(0.1),
            is_bound: readings.iter().any(|own| !thermometer.is_in_range(own[1])),
        })
    }
}

#[derive(Debug, Clone)]
pub struct Trust {
    pub health: Health,
    /// It has been unsound for long enough to tell the user.
    pub is_alarming: bool,
    /// Since when it has been off the model, or back on it.
    turned_s: f64,
    is_off: bool,
    /// What the members cannot explain of it, as a share of the rise, and the time that this now follows over.
    pub misfit: f64,
    /// The same, but from none at first. So it is only what the readings have shown.
    pub shown_misfit: f64,
    learnt_s: f64,
    /// Its last value, since when it has been that, and how far the model has moved meanwhile: by now, and at most.
    value_c: f64,
    same_since_s: f64,
    moved_k: f64,
    furthest_k: f64,
    /// What the model read as that began.
    model_c: f64,
    smallest_step_k: Option<f64>,
    /// When it was last compared with the model.
    pub compared_s: f64,
    /// Its last reading less the model's.
    pub residual_k: f64,
    /// The sum of those squared, times the seconds that each stands for, and those seconds.
    pub squares: [f64; 2],
}

impl Default for Trust {
    fn default() -> Self {
        Self {
            health: Health::Sound,
            is_alarming: false,
            turned_s: f64::MIN,
            is_off: false,
            misfit: FIRST_MISFIT,
            shown_misfit: LEAST_MISFIT,
            learnt_s: MISFIT_MEMORY_S / 15.0,
            value_c: f64::NAN,
            same_since_s: 0.0,
            moved_k: 0.0,
            furthest_k: 0.0,
            model_c: f64::NAN,
            compared_s: f64::MIN,
            smallest_step_k: None,
            residual_k: 0.0,
            squares: [0.0; 2],
        }
    }
}

impl Trust {
    /// How far the model has moved beyond what a live sensor could hide, while this one kept its value.
    fn frozen_by_k(&mut self, readings: &[[f64; 2]], model: &History, stale_s: f64) -> f64 {
        for &[time_s, value_c] in readings {
            if value_c != self.value_c {
                let step_k = Some((value_c - self.value_c).abs()).filter(|own_k| !own_k.is_nan());
                self.smallest_step_k = self.smallest_step_k.into_iter().chain(step_k).reduce(f64::min);
                (self.value_c, self.same_since_s, self.moved_k, self.furthest_k) = (value_c, time_s, 0.0, 0.0);
                self.model_c = model.at(time_s);
            }
        }
        let [first_s, last_s] = range(model.0.iter().map(|point| point[0]));
        let moved_k = model.at(last_s) - model.at(self.same_since_s.clamp(first_s, last_s));
        self.moved_k += if moved_k.is_nan() { 0.0 } else { moved_k };
        // A sensor that is compared only now and then misses some of the way.
        self.furthest_k = self.furthest_k.max(self.moved_k.abs()).max((model.at(last_s) - self.model_c).abs());
        let hidden_k = (FROZEN_STEPS * self.smallest_step_k.unwrap_or(1.0)).max(FROZEN_K);
        if last_s - self.same_since_s > stale_s { self.furthest_k - hidden_k } else { 0.0 }
    }

    /// Judges a cycle. Gives an observation for the filter if it can be used, with how many deviations it is off once
    /// its misfit is known.
    ///
    /// One that fits better than the others do is only lucky, so all count alike, by their `common_misfits`.
    pub fn judge(
        &mut self,
        stage: &Stage,
        (readings, model): (&[[f64; 2]], &History),
        comparison: &Comparison,
        [start_s, end_s]: [f64; 2],
        common_misfits: [f64; 2],
    ) -> Option<(Observation, f64)> {
        let Comparison { predicted_c, measured_c, rate_k_s, is_bound } = comparison;
        let (mean_c, spread_k) = moments(predicted_c);
        let (residual_k, rise_k, duration_s) = (measured_c - mean_c, stage.rise_k(mean_c), end_s - start_s);
        self.compared_s = end_s;
        let frozen_k = self.frozen_by_k(if *is_bound { &[] } else { readings }, model, stage.stale_s);
        if *is_bound {
            self.value_c = f64::NAN;
        } else if frozen_k > 0.0 {
            (self.health, self.is_alarming) = (Health::Frozen, frozen_k > FROZEN_ALARM_K);
            return None;
        }
        let timing_k = TIMING_S * rate_k_s;
        let deviation_k = |misfit: f64| combined([spread_k, misfit * rise_k, timing_k, NOISE_K]);
        let maturity = self.learnt_s / MISFIT_MEMORY_S;
        let share = GATE_SHARE + EARLY_GATE_SHARE * (1.0 - maturity).powi(2);
        let is_off =
            residual_k.abs() > GATE_K + share * rise_k + GATE_DEVIATIONS * deviation_k(self.misfit.min(GATE_MISFIT));
        if is_off != self.is_off {
            (self.is_off, self.turned_s) = (is_off, start_s);
        }
        let has_lasted = end_s - self.turned_s >= DOUBT_S;
        self.is_alarming = if has_lasted { is_off } else { self.is_alarming && self.health != Health::Frozen };
        self.health = match is_off {
            true if residual_k > 0.0 => Health::Hot,
            true => Health::Cold,
            false if self.is_alarming => self.health,
            false => Health::Sound,
        };
        self.residual_k = residual_k;
        if *is_bound {
            return None;
        }
        self.squares = [self.squares[0] + residual_k.powi(2) * duration_s, self.squares[1] + duration_s];
        if self.health != Health::Sound {
            return None;
        }
        // Near ambient, a share of the rise says little.
        let counts_s = duration_s * (rise_k / LEAST_RISE_K).min(1.0).powi(2);
        self.learnt_s = (self.learnt_s + counts_s / 4.0).min(MISFIT_MEMORY_S);
        // It settles where a third of the readings are over one deviation off, so that a few wild ones do not sway it.
        for own in [&mut self.misfit, &mut self.shown_misfit] {
            let deviations = residual_k.abs() / deviation_k(*own);
            let growth = if deviations > 1.0 { 0.68 * deviations.min(4.0) } else { -0.32 };
            *own = (*own * (growth * counts_s / self.learnt_s).exp()).max(LEAST_MISFIT);
        }
        // What the members' spread cannot hold is put down to the sensor, until its misfit is known.
        let wild = (residual_k.abs() - WILD_DEVIATIONS * combined([spread_k, NOISE_K])) / rise_k.max(LEAST_RISE_K);
        let [misfit, shown] = common_misfits.map(|own| own.max(wild / (1.0 + 3.0 * maturity)).max(LEAST_MISFIT));
        let lasts_s = MISFIT_LASTS_S * (shown / LEAST_MISFIT).powf(LASTS_POWER);
        let variance =
            NOISE_K.powi(2) + combined([misfit * rise_k, timing_k]).powi(2) * (lasts_s / duration_s).max(1.0);
        let surprise = if maturity > 0.25 { residual_k / deviation_k(common_misfits[0].max(self.misfit)) } else { 0.0 };
        Some((Observation { predicted: predicted_c.clone(), measured: *measured_c, variance }, surprise))
    }
}

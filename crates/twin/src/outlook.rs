//! The ensemble's mean, run ahead along the burns that are expected. It gives the present and the forecast.

use std::iter::Peekable;

use interpass_thermal::{Error, History};

use crate::estimate::{Estimate, combined};
use crate::model::Model;
use crate::response::Response;
use crate::run::Run;
use crate::thermometer::Aim;
use crate::tracker::Course;
use crate::trust::Health;
use crate::tuning::{CYCLE_S, LEAST_ERROR_K, TIMING_S};

/// It keeps this much of its past.
const KEPT_S: f64 = 180.0;

pub struct Outlook {
    pub made_s: f64,
    /// When it has the arc burn first.
    pub strike_s: Option<f64>,
    run: Run,
    burns: Peekable<Box<dyn Iterator<Item = Course> + Send>>,
    power: f64,
    /// One for each probe.
    histories: Vec<History>,
    spreads: Vec<f64>,
    responses: Vec<Option<Response>>,
    error_share: f64,
}

impl Outlook {
    pub fn new(model: &Model, burns: impl Iterator<Item = Course> + Send + 'static) -> Self {
        let (stage, burns): (_, Box<dyn Iterator<Item = Course> + Send>) = (&model.run.stage, Box::new(burns));
        let mut burns = burns.peekable();
        let response = |probe: usize| {
            let index = stage.thermometers.iter().position(|own| own.is_used && own.aim == Aim::Probe(probe))?;
            (model.trusts[index].health == Health::Sound).then_some(model.responses[index])
        };
        Self {
            made_s: model.run.time_s(),
            strike_s: burns.peek().map(|own| own.times_s[0]),
            run: model.run.mean(),
            burns,
            power: model.power,
            histories: vec![History::default(); stage.job.probes.len()],
            spreads: model.spreads.clone(),
            responses: (0..stage.job.probes.len()).map(response).collect(),
            error_share: model.error_share(),
        }
    }

    /// Where it stops changes its steps, so it stops at the same times whatever it is asked.
    fn run_past(&mut self, time_s: f64) -> Result<(), Error> {
        while self.run.time_s() < time_s {
            let since_s = self.run.time_s() - self.made_s;
            let until_s = self.run.time_s() + if since_s < CYCLE_S { CYCLE_S + 1.0 } else { 30.0 };
            while let Some(&course) = self.burns.peek().filter(|own| own.times_s[0] < until_s) {
                self.run.expect(course, until_s, self.power)?;
                if self.burns.next_if(|own| own.times_s[1] <= until_s).is_none() {
                    break;
                }
            }
            self.run.cool(until_s, None)?;
            for (history, more) in self.histories.iter_mut().zip(self.run.take_histories().remove(0)) {
                history.0.retain(|point| point[0] > until_s - KEPT_S);
                history.0.extend(more.0);
            }
        }
        Ok(())
    }

    /// A probe with a thermometer gets what that will read.
    pub fn probes_at(&mut self, time_s: f64) -> Result<Vec<Option<Estimate>>, Error> {
        self.run_past(time_s + 0.5)?;
        let of_probe = |(probe, history): (usize, &History)| {
            let model_c = Some(history.at(time_s)).filter(|own_c| !own_c.is_nan())?;
            let rates_k_s =
                [model_c - history.at(time_s - 0.5), history.at(time_s + 0.5) - model_c].map(|own_k| 2.0 * own_k);
            let rate_k_s = rates_k_s.into_iter().filter(|own| !own.is_nan()).reduce(f64::midpoint).unwrap_or(0.0);
            let rise_k = self.run.stage.rise_k(model_c);
            let bias_k = self.responses[probe].map_or(0.0, |own| own.residual_k(time_s, rise_k, rate_k_s));
            let errors_k =
                [self.spreads[probe] * rise_k, self.error_share * rise_k, TIMING_S * rate_k_s, LEAST_ERROR_K];
            Some(Estimate::new(model_c + bias_k, combined(errors_k)))
        };
        Ok(self.histories.iter().enumerate().map(of_probe).collect())
    }
}

//! The ensemble and all that has been learnt with it. A clone is a point to go back to.

use std::collections::VecDeque;
use std::sync::Arc;

use interpass_thermal::{Conditions, Error, History, STEFAN_BOLTZMANN};

use crate::beads::BuiltBead;
use crate::cycle::Cycle;
use crate::estimate::{Estimate, combined, moments, weight};
use crate::filter::Filter;
use crate::response::Response;
use crate::run::{Run, Stage};
use crate::trust::{Comparison, Health, Trust};
use crate::tuning::*;

/// A measured power beyond these shares of the plan's is a wrong scale.
const POWERS: [f64; 2] = [0.3, 3.0];
const POWER_MEMORY_S: f64 = 60.0;
/// A stretch that is missed in a flicker of the signal is not worth an alarm.
const LEAST_UNSEEN_S: f64 = 5.0;
/// The surface's loss is judged at this temperature.
const WARM_K: f64 = 500.0;

#[derive(Clone)]
pub struct Model {
    pub run: Run,
    pub filter: Filter,
    pub trusts: Vec<Trust>,
    pub responses: Vec<Response>,
    /// The recent mean of how many deviations the readings were off.
    surprise: f64,
    /// The arc's recent power, over the plan's.
    pub power: f64,
    /// For each probe, the members' deviation over their rise.
    pub spreads: Vec<f64>,
    pub beads: Vec<BuiltBead>,
    /// The interpass temperature of the last bead in each member, which later readings still correct.
    interpass_c: Option<Vec<f64>>,
    burn: Option<usize>,
    /// Stretches of the plan that were welded unseen, with when that was found.
    pub unseen_s: Vec<(f64, [f64; 2])>,
    /// About once a minute: the time, and the moments of the logarithms of the surface's and the underside's loss.
    coolings: VecDeque<(f64, [(f64, f64); 2])>,
}

impl Model {
    pub fn new(stage: Arc<Stage>, members: usize, seed: u64, strike_s: f64) -> Result<Self, Error> {
        let (filter, count) = (Filter::new(Conditions::of(&stage.job), members, seed), stage.thermometers.len());
        Ok(Self {
            spreads: vec![PRIOR[0]; stage.job.probes.len()],
            run: Run::new(stage, filter.conditions(), strike_s)?,
            filter,
            trusts: vec![Trust::default(); count],
            responses: vec![Response::default(); count],
            surprise: 0.0,
            power: 1.0,
            beads: Vec::new(),
            interpass_c: None,
            burn: None,
            unseen_s: Vec::new(),
            coolings: VecDeque::new(),
        })
    }

    /// `path_s` has where the cycle's burn began and where it has come to, if the arc is on.
    pub fn advance(&mut self, cycle: &Cycle, path_s: Option<[f64; 2]>) -> Result<(), Error> {
        let start_s = self.run.time_s();
        match path_s {
            Some(path_s) => self.weld(cycle, path_s)?,
            None => self.run.cool(cycle.end_s, cycle.torch_mm)?,
        }
        let histories = self.run.take_histories();
        if !histories[0].is_empty() {
            self.correct(cycle, start_s, &histories);
        }
        let interpass_c = self.interpass_c.as_deref().map(|own_c| self.estimate(own_c));
        self.beads.last_mut().into_iter().for_each(|bead| bead.interpass_c = interpass_c);
        if self.coolings.back().is_none_or(|last| cycle.end_s >= last.0 + 60.0) {
            self.coolings.push_back((cycle.end_s, self.cooling()));
            self.coolings.retain(|own| own.0 >= cycle.end_s - CHANGED_WITHIN_S);
        }
        Ok(())
    }

    fn weld(&mut self, cycle: &Cycle, [from_s, to_s]: [f64; 2]) -> Result<(), Error> {
        let (plan, is_new) = (self.run.stage.plan.clone(), self.burn != cycle.burn);
        if is_new {
            self.burn = cycle.burn;
            let unseen_s = self.run.strike(from_s)?.filter(|[from_s, to_s]| to_s - from_s > LEAST_UNSEEN_S);
            self.unseen_s.extend(unseen_s.map(|span_s| (self.run.time_s(), span_s)));
        }
        let (start_s, span_s) = (self.run.time_s(), self.run.stretch(to_s, cycle.end_s, is_new));
        let planned_s: f64 = plan
            .welds(span_s)
            .map(|(step, _)| step.duration_s * (step.share_at(span_s[1]) - step.share_at(span_s[0])))
            .sum();
        let measured = cycle.power_w.map(|own_w| own_w * planned_s / plan.arc_j_and_mm(span_s)[0]);
        let power = measured.filter(|own| (POWERS[0]..=POWERS[1]).contains(own)).unwrap_or(self.power);
        self.power += weight(cycle.end_s - start_s, POWER_MEMORY_S) * (power - self.power);

        let (pace, is_crater) = ((span_s[1] - span_s[0]) / (cycle.end_s - start_s), span_s[0] < self.run.place_s);
        let (first, last) = (plan.bead_at(span_s[0]), plan.bead_until(span_s[1]));
        for index in first..=last.max(first) {
            let bead = &plan.beads[index];
            let own_s =
                [span_s[0].max(bead.start_s), if index >= last { span_s[1] } else { plan.beads[index + 1].start_s }];
            let opens = self.beads.last().is_none_or(|last| last.bead != index) || own_s[0] == bead.start_s;
            if opens {
                self.beads.push(BuiltBead::new(index, plan.move_at(index, 0.0).layer as usize, self.run.time_s()));
                self.interpass_c = None;
            }
            let until_s = if index >= last { cycle.end_s } else { start_s + (own_s[1] - span_s[0]) / pace };
            self.run.weld(own_s, until_s, power)?;
            let met_c = self.run.ensemble.take_interpass_c();
            let hotter = |a: Vec<f64>, b: Vec<f64>| if moments(&a).0 >= moments(&b).0 { a } else { b };
            self.interpass_c = self.interpass_c.take().into_iter().chain(met_c).reduce(hotter);
            let interpass_c = self.interpass_c.as_deref().map(|own_c| self.estimate(own_c));
            let (built, [planned_j, length_mm]) =
                (self.beads.last_mut().expect("it has opened"), plan.arc_j_and_mm(own_s));
            built.strikes += u32::from(is_new && !opens);
            built.arc_s += (own_s[1].min(bead.end_s) - own_s[0]).max(0.0) / pace;
            built.arc_j += planned_j * power / pace;
            built.planned_j += if is_crater { 0.0 } else { planned_j };
            built.length_mm += if is_crater { 0.0 } else { length_mm };
            built.interpass_c = interpass_c;
        }
        Ok(())
    }

    fn correct(&mut self, cycle: &Cycle, start_s: f64, histories: &[Vec<History>]) {
        let (stage, duration_s) = (self.run.stage.clone(), cycle.end_s - start_s);
        let misfits = [self.common(|own| own.misfit), self.common(|own| own.shown_misfit)];
        let (mut observations, mut compared, mut deviations) = (Vec::new(), Vec::new(), Vec::new());
        for (index, (thermometer, readings)) in stage.thermometers.iter().zip(&cycle.readings).enumerate() {
            let own: Vec<&History> = histories.iter().map(|member| &member[stage.history_of(index)]).collect();
            let Some(comparison) = Comparison::of(thermometer, readings, &own, stage.job.material.solidus_c) else {
                continue;
            };
            let judged =
                self.trusts[index].judge(&stage, (readings, own[0]), &comparison, [start_s, cycle.end_s], misfits);
            if let Some((observation, off)) = judged.filter(|_| thermometer.is_used) {
                observations.push(observation);
                deviations.push(off.clamp(-6.0, 6.0));
                compared.push((index, comparison.rate_k_s, readings[0][0].midpoint(readings[readings.len() - 1][0])));
            }
        }
        let at_end = |probe: usize| histories.iter().map(|member| member[probe].at(cycle.end_s)).collect::<Vec<_>>();
        let mut probes_c: Vec<Vec<f64>> = (0..stage.job.probes.len()).map(at_end).collect();
        let mut carried: Vec<_> = probes_c.iter_mut().chain(&mut self.interpass_c).collect();
        let corrections = self.filter.analyse(&mut observations, &mut carried);
        if !corrections.is_empty() {
            self.run.ensemble.correct(&corrections);
            self.surprise += weight(duration_s, SURPRISE_MEMORY_S) * (moments(&deviations).0 - self.surprise);
        }
        for (observation, (index, rate_k_s, time_s)) in observations.iter().zip(compared) {
            let model_c = moments(&observation.predicted).0;
            self.responses[index].learn(time_s, stage.rise_k(model_c), rate_k_s, observation.measured - model_c);
        }
        // A probe that has no heat yet will get it from the arc.
        let efficiency = self.filter.estimates()[0];
        let spread = |own_c: &Vec<f64>| match moments(own_c) {
            (mean_c, spread_k) if stage.rise_k(mean_c) > 1.0 => spread_k / stage.rise_k(mean_c),
            _ => efficiency.within / efficiency.value / INTERVAL_DEVIATIONS,
        };
        self.spreads = probes_c.iter().map(spread).collect();

        let (drift, within_s) = match !corrections.is_empty() && self.surprise.abs() > SURPRISE_DEVIATIONS {
            true => (SURPRISED_DRIFT_PER_MINUTE, 60.0),
            false => (DRIFT_PER_HOUR.map(|own| own * (misfits[1] / DRIFTING_MISFIT).clamp(1.0, MOST_DRIFTS)), 3600.0),
        };
        let predicted: Vec<_> = observations.into_iter().map(|own| own.predicted).collect();
        self.filter.scatter(drift.map(|own| own * (duration_s / within_s).sqrt()), &predicted);
        self.run.ensemble.set_conditions(self.filter.conditions());
    }

    /// What the members have in common and get wrong, as a share of the rise. The thermometers' misfit shows it.
    pub fn error_share(&self) -> f64 {
        self.common(|own| own.shown_misfit).max(SOLVER_SHARE)
    }

    /// The root mean square over the thermometers that correct the model.
    fn common(&self, misfit: fn(&Trust) -> f64) -> f64 {
        let used = self.run.stage.thermometers.iter().zip(&self.trusts);
        let used = used.filter(|(own, trust)| {
            own.is_used
                && trust.health == Health::Sound
                && (trust.squares[1] > 0.0 || self.trusts.iter().all(|own| own.squares[1] == 0.0))
        });
        let squares: Vec<f64> = used.map(|(_, trust)| misfit(trust).powi(2)).collect();
        if squares.is_empty() { 0.0 } else { moments(&squares).0.sqrt() }
    }

    /// Of a temperature, from its value in each member.
    pub fn estimate(&self, members_c: &[f64]) -> Estimate {
        let (mean_c, spread_k) = moments(members_c);
        Estimate::new(
            mean_c,
            combined([spread_k, self.error_share().max(POINT_SHARE) * self.run.stage.rise_k(mean_c), LEAST_ERROR_K]),
        )
    }

    fn cooling(&self) -> [(f64, f64); 2] {
        let (conditions, room_k) = (self.filter.conditions(), self.run.stage.job.cooling.ambient_c + 273.15);
        let radiation_w_m2k = STEFAN_BOLTZMANN * (WARM_K * WARM_K + room_k * room_k) * (WARM_K + room_k);
        let of = |loss: &dyn Fn(&Conditions) -> f64| {
            moments(&conditions.iter().map(|own| loss(own).ln()).collect::<Vec<_>>())
        };
        [of(&|own| own.convection_w_m2k + own.emissivity * radiation_w_m2k), of(&|own| own.underside_w_m2k)]
    }

    /// For the surface and for the underside, the ratio by which its loss has lately changed, if it has.
    pub fn cooling_changes(&self) -> [Option<f64>; 2] {
        let now = self.cooling();
        [0, 1].map(|kind| {
            let earlier = self.coolings.iter().map(|(_, then)| (now[kind].0 - then[kind].0, then[kind].1));
            let mut changes =
                earlier.filter(|(change, then)| change.abs() > CHANGED_RATIO.ln().max(CHANGED_DEVIATIONS * then));
            changes.next().map(|(change, _)| change.exp())
        })
    }
}

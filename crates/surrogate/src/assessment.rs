//! Scores a pretrained model on simulated jobs that it was not trained on.

use interpass_statistics::{median, quantile};
use interpass_thermal::Job;
use serde::Serialize;

use crate::{Errors, Guide, Histories, Model, Node};

/// A forecast is asked for at each of these times into a long pause.
const WAITED_S: [f64; 5] = [5.0, 15.0, 30.0, 60.0, 120.0];
/// Only these true times count, and a forecast is good within this share of one.
const AHEAD_S: std::ops::RangeInclusive<f64> = 2.0..=600.0;
const GOOD_SHARE: f64 = 0.15;
const GOOD_MAPE: f64 = 5.0;
/// One step ahead, one sample in this many is scored.
const SCORED_EVERY: usize = 31;

/// Each case's error, and whether its interval held the truth or for which share of the time.
type Cases = Vec<(f64, f64)>;

/// A model's errors on one job.
pub struct Marks {
    /// With the path, and without.
    steps: [Errors; 2],
    times: [Cases; 2],
    probes: Cases,
}

impl Marks {
    /// `histories` are those of the job's probes. Without a limit, no time is scored.
    pub fn of(model: &Model, job: &Job, limit_c: Option<f64>, histories: &Histories) -> Self {
        let blind = model.without_path();
        Self {
            steps: [model, blind.as_ref().unwrap_or(model)].map(|own| Errors::on(own, histories, SCORED_EVERY)),
            times: limit_c.map(|limit_c| times(model, job, limit_c as f32, histories)).unwrap_or_default(),
            probes: probes(model, job, histories),
        }
    }
}

fn times(model: &Model, job: &Job, limit_c: f32, histories: &Histories) -> [Cases; 2] {
    let (step_s, mut cases) = (histories.step_s, [Cases::new(), Cases::new()]);
    let Some(cooling) = &model.cooling else { return cases };
    for pause in histories.long_pauses() {
        let guides = Guide::of(job, pause.start as f64 * step_s, step_s).unwrap_or_default();
        for (node, guide) in histories.nodes.iter().zip(guides).filter(|own| own.0.first < pause.start) {
            for waited in WAITED_S.map(|own_s| (own_s / step_s) as usize) {
                let (past_c, future_c) =
                    node.values_c[..pause.end - node.first].split_at(pause.start + waited + 1 - node.first);
                let true_s =
                    future_c.iter().position(|own_c| *own_c <= limit_c).map(|steps| (steps + 1) as f64 * step_s);
                let is_falling = future_c[0] < past_c[past_c.len() - 1];
                let Some(true_s) = true_s.filter(|own_s| is_falling && AHEAD_S.contains(own_s)) else { continue };
                let guide =
                    guide.clone().map(|guide| guide.later(waited)).filter(|guide| guide.fits(past_c[past_c.len() - 1]));
                for (cases, guide) in cases.iter_mut().zip([guide.as_ref(), None]) {
                    let found = cooling.forecast(past_c, step_s, limit_c, guide);
                    let is_held = found.interval_s.is_some_and(|[low_s, high_s]| (low_s..=high_s).contains(&true_s));
                    cases.push((found.below_in_s.map_or(1.0, |own_s| (own_s / true_s - 1.0).abs()), is_held.into()));
                }
            }
        }
    }
    cases
}

fn probes(model: &Model, job: &Job, histories: &Histories) -> Cases {
    let job = Job { sample_s: histories.step_s, ..job.clone() };
    let predictor = model.predictor.as_ref().filter(|own| own.check(&job).is_ok());
    let all = predictor.and_then(|own| own.predict(&job, &|_| true).ok()).unwrap_or_default();
    let case = |(predicted, node): (crate::Predicted, &Node)| {
        let is_solid = |true_c: f32| f64::from(true_c) < job.material.solidus_c;
        let pairs = predicted.values_c[node.first - 1..]
            .iter()
            .zip(&node.values_c)
            .filter(|own| !own.0.is_nan() && is_solid(*own.1));
        let mape = mean(pairs.map(|(own_c, true_c)| (f64::from(100.0 * (own_c - true_c).abs() / true_c), 1.0)));
        let held = predicted.corners.array_windows().filter_map(|&[[time_s, _, low_c, high_c], [next_s, ..]]| {
            let true_c = *node.values_c.get(((time_s / job.sample_s).round() as usize).checked_sub(node.first)?)?;
            is_solid(true_c).then(|| ((low_c - 1e-3..=high_c + 1e-3).contains(&true_c.into()).into(), next_s - time_s))
        });
        mape.zip(mean(held))
    };
    all.into_iter().zip(&histories.nodes).filter_map(case).collect()
}

/// Of values with their weights.
fn mean(pairs: impl Iterator<Item = (f64, f64)>) -> Option<f64> {
    let (sum, total) = pairs.fold((0.0, 0.0), |(sum, total), (value, weight)| (sum + value * weight, total + weight));
    (total > 0.0).then(|| sum / total)
}

/// The errors of many cases, in percent.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Score {
    /// How many there were.
    pub cases: usize,
    /// The middle error.
    pub median_percent: f64,
    /// The error that nine cases in ten stay under.
    pub nine_in_ten_percent: f64,
    /// The share of the cases that were good: within 15 % for a time, and a MAPE under 5 % for a history.
    pub good_percent: f64,
    /// The share in which the interval held the truth.
    pub held_percent: f64,
}

impl Score {
    fn of<'a>(cases: impl Iterator<Item = &'a (f64, f64)> + Clone, good: f64, to_percent: f64) -> Self {
        let (errors, percent) = (cases.clone().map(|own| own.0), |share: Option<f64>| 100.0 * share.unwrap_or(0.0));
        Self {
            cases: errors.clone().count(),
            median_percent: to_percent * median(errors.clone()).unwrap_or(0.0),
            nine_in_ten_percent: to_percent * quantile(errors.clone(), 0.9).unwrap_or(0.0),
            good_percent: percent(mean(errors.map(|error| ((error < good).into(), 1.0)))),
            held_percent: percent(mean(cases.map(|own| (own.1, 1.0)))),
        }
    }
}

/// A pretrained model's errors on many jobs.
#[derive(Debug, Clone, Serialize)]
pub struct Assessment {
    /// One step ahead, with the path.
    pub step_with_path: Errors,
    /// The same from temperatures alone.
    pub step: Errors,
    /// Of the time to the job's interpass limit, from 5 s to 2 minutes into a pause, with the job.
    pub time_with_job: Score,
    /// The same from the log alone.
    pub time: Score,
    /// Of each probe's MAPE in solid metal, from the path alone.
    pub history: Score,
}

impl Assessment {
    /// Pools the marks of all jobs.
    pub fn of(all: &[Marks]) -> Self {
        let [step_with_path, step] = [0, 1].map(|rank| Errors::pooled(all.iter().map(|own| own.steps[rank])));
        let [time_with_job, time] =
            [0, 1].map(|rank| Score::of(all.iter().flat_map(|own| &own.times[rank]), GOOD_SHARE, 100.0));
        let history = Score::of(all.iter().flat_map(|own| &own.probes), GOOD_MAPE, 1.0);
        Self { step_with_path, step, time_with_job, time, history }
    }
}

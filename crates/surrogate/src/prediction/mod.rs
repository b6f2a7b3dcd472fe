//! A point's whole history from the path alone.
//!
//! Two physical estimates feed a network, which learns what they miss. `passes` sums the heat of the last few seconds
//! near the point. For older heat, the path's `pieces` are gathered into `lumps`, whose heat `balance` gives the point
//! its `background`. `features` joins the two, and `domain` says which jobs the network knows.

mod background;
mod balance;
mod domain;
mod features;
mod lumps;
mod metal;
mod passes;
mod pieces;
#[cfg(test)]
mod tests;

use glam::Vec3;
use interpass_learn::Random;
use interpass_learn::network::{Examples, IntervalNetwork, Schedule};
use interpass_thermal::Job;
use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Error, Histories, Proceed, stopped};
use domain::Domain;
use features::{INPUTS, Knots, Layout, Site};

const EXAMPLES_PER_NODE: usize = 200;
/// A knot is drawn in proportion to the time that it stands for, to this power. So short peaks are learnt too.
const FOCUS: f32 = 0.65;

/// One probe's history.
#[derive(Debug, Clone, Default)]
pub struct Predicted {
    /// In °C, at each row of `probes.csv`. It is NaN while the probe has no metal.
    pub values_c: Vec<f32>,
    /// The corners of that curve: the time, the temperature, and the ends of the interval that holds nine samples in ten.
    pub corners: Vec<[f64; 4]>,
}

/// What one simulated job teaches.
pub struct Lesson {
    examples: Examples,
    domain: Domain,
}

impl Lesson {
    /// `histories` are the job's own, as [`record`](crate::record) gives them.
    pub fn of(job: &Job, histories: &Histories, random: &mut Random) -> Result<Self, Error> {
        let (domain, layout, mut examples) = (Domain::of(job)?, Layout::new(job), Examples::new(INPUTS));
        let places: Vec<_> =
            histories.nodes.iter().map(|node| Vec3::from(node.at_mm.unwrap_or_default()).into()).collect();
        for (site, node) in layout.sites(&places, &|_| true)?.iter().zip(&histories.nodes) {
            let Some(site) = site else { continue };
            let Knots { rows, levels, inputs } = site.knots(histories.step_s, node.first + node.values_c.len() - 1);
            let weights = rows
                .array_windows()
                .map(|&[row, next]| f32::from(row >= node.first) * ((next - row) as f32).powf(FOCUS));
            let Ok(knots) = WeightedIndex::new(weights) else { continue };
            for knot in knots.sample_iter(&mut *random).take(EXAMPLES_PER_NODE) {
                let error = site.level(node.values_c[rows[knot] - node.first]) - levels[knot];
                examples.push(&inputs[knot * INPUTS..][..INPUTS], error);
            }
        }
        Ok(Self { examples, domain })
    }
}

/// Predicts histories from a job's path.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Predictor {
    network: IntervalNetwork,
    domain: Domain,
}

impl Predictor {
    /// The lessons that are `held_out` only set the width of the intervals.
    pub(crate) fn train(known: Vec<Lesson>, held_out: Vec<Lesson>, seed: u64, proceed: Proceed) -> Result<Self, Error> {
        let domain = known.iter().map(|lesson| lesson.domain.clone()).reduce(|all, own| all.joined(&own));
        let domain = domain
            .filter(|_| !held_out.is_empty())
            .ok_or_else(|| Error::whole("there are too few jobs to learn from"))?;
        let [known, held_out] = [known, held_out].map(|lessons| lessons.into_iter().map(|own| own.examples).collect());
        let schedule = Schedule { hidden: &[64; 3], epochs: 5, precision: 0.02 };
        let network = IntervalNetwork::train(known, held_out, schedule, seed, proceed).ok_or_else(stopped)?;
        Ok(Self { network, domain })
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.network.takes(INPUTS)
    }

    /// The ways in which a job lies a little outside the training. It fails if the job lies far outside.
    pub fn check(&self, job: &Job) -> Result<Vec<String>, Error> {
        self.domain.check(job)
    }

    /// One history for each of the job's probes, of a job that [`Predictor::check`] takes. A probe in the table gets
    /// none, like one in the air.
    pub fn predict(&self, job: &Job, proceed: Proceed) -> Result<Vec<Predicted>, Error> {
        histories(job, Some(&self.network), proceed)
    }
}

/// The physical estimate alone, with intervals of no width. It fails for a kind of job that the estimate cannot take.
pub fn estimate(job: &Job) -> Result<Vec<Predicted>, Error> {
    Domain::of(job)?;
    histories(job, None, &|_| true)
}

fn histories(job: &Job, network: Option<&IntervalNetwork>, proceed: Proceed) -> Result<Vec<Predicted>, Error> {
    let rows = (job.path.duration_s() / job.sample_s + 1e-6) as usize;
    let (layout, places) = (Layout::new(job), job.probes.iter().map(|probe| probe.at_mm).collect::<Vec<_>>());
    // Nothing boils away, and no point is colder than both the air and the plate were.
    let coldest_c = job.cooling.ambient_c.min(job.preheat_c.unwrap_or(f64::MAX)) as f32;
    let hottest_c = job.pool.map_or(f32::MAX, |pool| pool.boiling_c as f32).max(coldest_c);
    let history = |site: &Option<Site>| {
        let mut predicted = Predicted { values_c: vec![f32::NAN; rows], corners: Vec::new() };
        let Some(site) = site else { return predicted };
        let Knots { rows, levels, inputs } = site.knots(job.sample_s, rows);
        let corrections = network.map_or_else(|| vec![[0.0; 2]; rows.len()], |network| network.predict(&inputs));
        let mut before = None;
        for (row, (level, [correction, reach])) in rows.into_iter().zip(levels.into_iter().zip(corrections)) {
            let [value_c, low_c, high_c] = [0.0, -reach, reach]
                .map(|off| site.temperature_c(level + correction + off).clamp(coldest_c, hottest_c));
            let (from, from_c) = before.replace((row, value_c)).unwrap_or((row - 1, value_c));
            let slope = (value_c - from_c) / (row - from) as f32;
            (1..)
                .zip(&mut predicted.values_c[from..row])
                .for_each(|(steps, own_c)| *own_c = from_c + slope * steps as f32);
            predicted.corners.push([row as f64 * job.sample_s, value_c.into(), low_c.into(), high_c.into()]);
        }
        predicted
    };
    Ok(layout.sites(&places, proceed)?.par_iter().map(history).collect())
}

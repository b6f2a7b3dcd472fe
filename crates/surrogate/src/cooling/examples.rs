//! Logs that end in the long pauses of a dataset, each with the times to some limits.

use std::ops::Range;

use glam::dvec2;
use interpass_learn::Random;
use interpass_learn::network::Examples;
use interpass_thermal::{Job, WorkTable};
use rand::RngExt;

use super::past::{self, MEMORY_S};
use super::{Case, Guide, LEAST_RISE_K, REACH_S, guide};
use crate::prediction::estimate;
use crate::sensor::Sensor;
use crate::{Histories, Node, PAST};

/// A short pause would teach that all times are short.
const LEAST_PAUSE_S: f64 = 190.0;
const LOGS_PER_PAUSE: usize = 600;
const LIMITS_PER_LOG: usize = 3;
/// The share of the jobs that stand for real builds, and the greatest factor by which their cooling is misstated.
const REAL: f64 = 0.45;
const MOST_ERROR: f64 = 4.0;
/// A thermocouple on the plate may lie this far from where the job has it, and any may lag by this.
const MISPLACED_MM: f64 = 8.0;
const LAGS_S: Range<f32> = 0.5..40.0;

impl Histories {
    /// The stretches of samples in which the arc is off for minutes, after it has burnt.
    pub fn long_pauses(&self) -> impl Iterator<Item = Range<usize>> {
        let runs = self.torch.chunk_by(|a, b| (a[3] > 0.0) == (b[3] > 0.0));
        let spans = runs.scan(0, |end, run| Some((std::mem::replace(end, *end + run.len())..*end, run[0][3])));
        let is_long = |span: &Range<usize>| span.start > 0 && span.len() as f64 * self.step_s > LEAST_PAUSE_S;
        spans.filter(move |(span, power_w)| *power_w == 0.0 && is_long(span)).map(|own| own.0)
    }
}

/// A user's job never has the true efficiency, cooling and places.
fn misstate(job: &mut Job, random: &mut Random) {
    let mut factor = || MOST_ERROR.powf(random.random_range(-1.0..1.0));
    job.source.efficiency *= factor().powf(0.2);
    job.cooling.convection_w_m2k *= factor().sqrt();
    job.cooling.underside_w_m2k *= factor();
    if let Some(WorkTable { block, contact_w_m2k, .. }) = &mut job.table {
        *contact_w_m2k *= factor();
        block.min_mm.z = block.max_mm.z - block.size_mm().z * factor().sqrt();
    }
    for probe in job.probes.iter_mut().filter(|probe| job.plate.contains(probe.at_mm)) {
        let off_mm = dvec2(random.random(), random.random()) * 2.0 * MISPLACED_MM - MISPLACED_MM;
        probe.at_mm = (probe.at_mm + off_mm.extend(0.0)).clamp(job.plate.min_mm, job.plate.max_mm);
    }
}

/// A node as a slow thermocouple reads it.
fn lagged(node: &Node, step_s: f64, random: &mut Random) -> Node {
    let lag_s = random.random_range(LAGS_S.start.ln()..LAGS_S.end.ln()).exp();
    let (gain, mut node) = (1.0 - (-step_s as f32 / lag_s).exp(), node.clone());
    let mut read_c = node.values_c.first().copied().unwrap_or_default();
    for value_c in &mut node.values_c {
        read_c += gain * (*value_c - read_c);
        *value_c = read_c;
    }
    node
}

/// Every `stride`th value, counted from the one before `end`, and at most `most` before and after it. Also how many
/// lie before.
fn thinned(values_c: &[f32], end: usize, stride: usize, most: usize) -> (Vec<f32>, usize) {
    let known = (end.min(most) - 1) / stride + 1;
    let from_c = &values_c[end - 1 - (known - 1) * stride..values_c.len().min(end + most)];
    (from_c.iter().step_by(stride).copied().collect(), known)
}

/// The examples without a guide, and those with one. `histories` are those of the job's probes.
pub fn examples(job: &Job, histories: &Histories, random: &mut Random) -> [Examples; 2] {
    let (step_s, mut examples) = (histories.step_s, [past::INPUTS, past::INPUTS + guide::INPUTS].map(Examples::new));
    let (mut stated, mut nodes) = (Job { sample_s: step_s, ..job.clone() }, histories.nodes.clone());
    if random.random_bool(REAL) {
        misstate(&mut stated, random);
        nodes.iter_mut().step_by(2).for_each(|node| *node = lagged(node, step_s, random));
    }
    let estimates = estimate(&stated).unwrap_or_default();
    let memory = (MEMORY_S / step_s) as usize;
    for pause in histories.long_pauses().flat_map(|pause| std::iter::repeat_n(pause, LOGS_PER_PAUSE)) {
        let rank = random.random_range(0..nodes.len());
        let (node, sensor) = (&nodes[rank], Sensor::draw(random));
        let end = pause.start + (0.7 * pause.len() as f64 * random.random::<f64>().powi(3)) as usize;
        let Some(known) = end.checked_sub(node.first).filter(|_| node.first < pause.start) else { continue };
        let (past_c, future_c) = node.values_c[..pause.end - node.first].split_at(known);
        // Some logs begin in mid-build.
        let kept =
            if random.random_bool(0.25) { (10.0 * 100f64.powf(random.random()) / step_s) as usize } else { memory };
        let (mut log_c, now_c) = (thinned(past_c, known, sensor.stride, kept).0, past_c[known - 1]);
        if log_c.len() <= PAST || future_c[0] >= now_c || now_c < 45.0 {
            continue;
        }
        if kept == memory && kept < known {
            log_c.insert(0, past_c[0]);
        }
        sensor.blur(&mut log_c, random);
        let (step_s, ambient_c) = (sensor.stride as f64 * step_s, job.cooling.ambient_c as f32);
        // Row 0 of an estimate is sample 1.
        let guide = estimates.get(rank).map(|own| &own.values_c[node.first - 1..pause.end - 1]).and_then(|values_c| {
            let unborn = values_c.iter().take_while(|own_c| own_c.is_nan()).count();
            let (values_c, known) =
                thinned(&values_c[unborn..], known.checked_sub(unborn).filter(|own| *own > 0)?, sensor.stride, memory);
            (known > PAST && values_c.len() > known + 1).then_some(Guide { values_c, known, step_s, ambient_c })
        });
        let case = Case::of(&log_c, step_s, guide.as_ref());
        for _ in 0..LIMITS_PER_LOG {
            let longest = future_c.len().min((REACH_S / histories.step_s) as usize) as f64;
            let limit_c = future_c[((longest - 1.0) * random.random::<f64>().powi(2)) as usize];
            let steps = 1 + future_c.iter().position(|own_c| *own_c <= limit_c).unwrap_or(0);
            if limit_c > case.past.ambient_c + LEAST_RISE_K && limit_c < case.past.now_c.min(now_c) - 0.5 && steps > 5 {
                let rows = [Some(case.blind(limit_c)), case.guided(limit_c)];
                for (examples, (inputs, unit_s)) in examples.iter_mut().zip(rows.into_iter().flatten()) {
                    examples.push(&inputs, ((steps as f64 * histories.step_s) as f32 / unit_s).ln());
                }
            }
        }
    }
    examples
}

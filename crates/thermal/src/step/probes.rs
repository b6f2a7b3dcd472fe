//! Probe histories, resampled from the solver's steps to the job's rows.

use fearless_simd::{dispatch, f32x16, prelude::*};

use super::state::State;
use crate::plan::Weights;

const FADING_S: f64 = 1.5;

#[derive(Default)]
struct Probe {
    weights: Weights,
    appears_s: f64,
    last: Option<(f64, f32)>,
    /// When the mesh round it last changed, and by how much the old one read higher. It fades, so the curve has no step.
    bump: (f64, f32),
    /// The rows before it had metal. The first of all is at one `sample_s`.
    unborn: usize,
    rows_c: Vec<f32>,
}

pub struct Histories {
    sample_s: f64,
    /// Without any waits that the run adds.
    planned_rows: usize,
    probes: Vec<Probe>,
    /// The probes that each level's steps feed.
    by_level: Vec<Vec<usize>>,
}

impl Histories {
    pub fn new(count: usize, sample_s: f64, duration_s: f64, levels: usize) -> Self {
        Self {
            sample_s,
            planned_rows: (duration_s / sample_s) as usize + 1,
            probes: (0..count).map(|_| Probe::default()).collect(),
            by_level: vec![Vec::new(); levels],
        }
    }

    /// What some probes read now, if they have any metal.
    pub fn potentials(&self, state: &State, changed: &[(usize, Weights)], now_s: f64) -> Vec<Option<f32>> {
        let probes = changed.iter().map(|(index, _)| &self.probes[*index]);
        probes.map(|probe| (!probe.weights.tiles.is_empty()).then(|| probe.potential(state, now_s))).collect()
    }

    /// `before` has their [`Self::potentials`] where the change is one of mesh alone.
    pub fn reweigh(&mut self, state: &State, changed: &[(usize, Weights)], before: &[Option<f32>], now_s: f64) {
        for (rank, &(index, ref weights)) in changed.iter().enumerate() {
            let probe = &mut self.probes[index];
            let is_new = probe.weights.tiles.is_empty();
            if is_new || probe.weights.level != weights.level {
                self.by_level[probe.weights.level].retain(|&other| other != index);
                self.by_level[weights.level].push(index);
            }
            probe.weights.tiles.clone_from(&weights.tiles);
            probe.weights.level = weights.level;
            if let Some(&Some(before)) = before.get(rank) {
                probe.bump.1 = 0.0;
                probe.bump = (now_s, before - probe.potential(state, now_s));
            }
            if is_new {
                probe.appears_s = now_s + weights.appears_in_s;
                probe.unborn = ((now_s / self.sample_s) as usize).saturating_sub(1);
                probe.rows_c.reserve_exact(self.planned_rows.saturating_sub(probe.unborn));
                probe.read(state, now_s, self.sample_s);
            }
        }
    }

    /// After a step of `level`, which will next step by `step_s`.
    pub fn read(&mut self, state: &State, level: usize, now_s: f64, step_s: f64) {
        for &index in &self.by_level[level] {
            let probe = &mut self.probes[index];
            // Only the steps on either side of a row are needed.
            if (probe.unborn + probe.rows_c.len() + 1) as f64 * self.sample_s <= now_s + step_s {
                probe.read(state, now_s, self.sample_s);
            }
        }
    }

    /// Each probe's rows, up to the run's end.
    pub fn finish(self, end_s: f64, is_trimmed: bool) -> Vec<Vec<f32>> {
        let rows = (end_s / self.sample_s + 1e-6) as usize;
        let padded = |mut probe: Probe| {
            let padding = if is_trimmed { 0 } else { probe.unborn };
            probe.rows_c.splice(..0, std::iter::repeat_n(f32::NAN, padding));
            probe.rows_c.resize(
                if is_trimmed && probe.rows_c.is_empty() { 0 } else { (rows + padding).saturating_sub(probe.unborn) },
                f32::NAN,
            );
            probe.rows_c
        };
        self.probes.into_iter().map(padded).collect()
    }
}

impl Probe {
    fn potential(&self, state: &State, now_s: f64) -> f32 {
        let fitted = dispatch!(state.simd, simd => {
            let (mut sum, mut least) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, f32::MAX));
            for (place, weights) in &self.weights.tiles {
                let (potential, weights) = (state.potential(*place).load(simd), weights.load(simd));
                sum = potential.mul_add(weights, sum);
                least = weights.simd_ne(0.0).select(least.min(potential), least);
            }
            // A quadratic dips ahead of a steep front, where the metal does not.
            sum.reduce_sum().max(0.5 * least.reduce_min())
        });
        let left = (1.0 - (now_s - self.bump.0) / FADING_S).max(0.0) as f32;
        (fitted + self.bump.1 * left * left).max(0.5 * fitted)
    }

    fn read(&mut self, state: &State, now_s: f64, sample_s: f64) {
        let now = self.potential(state, now_s);
        let (last_s, last) = self.last.replace((now_s, now)).unwrap_or((now_s, now));
        let law = state.laws.of(state.grid, self.weights.level);
        loop {
            let row_s = (self.unborn + self.rows_c.len() + 1) as f64 * sample_s;
            if row_s > now_s + 1e-6 * sample_s {
                return;
            }
            let share = ((row_s - last_s) / (now_s - last_s).max(1e-12)).clamp(0.0, 1.0) as f32;
            if row_s >= self.appears_s - 1e-9 {
                self.rows_c.push(law.temperature_c(last + (now - last) * share) as f32);
            } else {
                self.unborn += 1;
            }
        }
    }
}

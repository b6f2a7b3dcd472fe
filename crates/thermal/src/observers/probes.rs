//! Probe histories, resampled from the solver's steps to the job's rows.

use fearless_simd::{dispatch, f32x16, prelude::*};
use rayon::prelude::*;

use crate::epoch::{Edit, Weights};
use crate::grid::Grid;
use crate::job::{Job, Settings};
use crate::observer::{Observer, Step};
use crate::state::State;

/// How long the step that a change of mesh gives a probe takes to fade.
const FADING_S: f64 = 1.5;

#[derive(Clone, Default)]
struct Probe {
    weights: Weights,
    appears_s: f64,
    last: Option<(f64, f32)>,
    /// When the mesh round it last changed, and by how much the old one read higher. It fades, so the curve has no step.
    bump: (f64, f32),
    /// The rows before it had metal, and any that have been taken. The first of all is at one `sample_s`.
    unborn: usize,
    /// As potentials, which are turned into temperatures all at once.
    rows: Vec<f32>,
}

#[derive(Clone)]
pub struct ProbeLog {
    sample_s: f64,
    /// Without any waits that the run adds.
    planned_rows: usize,
    is_trimmed: bool,
    probes: Vec<Probe>,
    /// The probes that each level's steps feed.
    by_level: Vec<Vec<usize>>,
    /// What each probe of an edit read before it, where the edit is one of mesh alone.
    before: Vec<Option<f32>>,
}

impl ProbeLog {
    pub fn new(job: &Job, settings: &Settings, grid: &Grid) -> Self {
        Self {
            sample_s: job.sample_s,
            planned_rows: (job.path.duration_s() / job.sample_s) as usize + 1,
            is_trimmed: settings.trims_probes,
            probes: vec![Probe::default(); job.probes.len()],
            by_level: vec![Vec::new(); grid.scales.len()],
            before: Vec::new(),
        }
    }

    /// For a run whose rows are taken as it goes.
    pub fn without_reserve(self) -> Self {
        Self { planned_rows: 0, ..self }
    }

    /// Each probe's `[seconds, °C]` since the last call.
    pub fn take_rows(&mut self, state: &State) -> impl Iterator<Item = impl Iterator<Item = [f64; 2]>> {
        let sample_s = self.sample_s;
        self.probes.iter_mut().map(move |probe| {
            let first = probe.unborn + 1;
            state.model(probe.weights.level).make_temperatures(&mut probe.rows);
            probe.unborn += probe.rows.len();
            (first..).zip(probe.rows.drain(..)).map(move |(row, own_c)| [row as f64 * sample_s, own_c.into()])
        })
    }

    /// After a correction, or the next rows would start from what the probes read before it.
    pub fn read_again(&mut self, state: &State) {
        (0..self.by_level.len()).for_each(|level| self.after_step(state, Step { level, next_within_s: f64::MAX }));
    }

    pub fn now_c(&self, state: &State) -> Vec<Option<f64>> {
        let now_c = |probe: &Probe| state.model(probe.weights.level).temperature_c(probe.fitted(state));
        self.probes.iter().map(|probe| probe.has_metal().then(|| now_c(probe))).collect()
    }

    /// Each probe's rows, up to the run's end.
    pub fn finish(self, state: &State) -> Vec<Vec<f32>> {
        let (rows, is_trimmed) = ((state.time_s / self.sample_s + 1e-6) as usize, self.is_trimmed);
        let padded = |mut probe: Probe| {
            state.model(probe.weights.level).make_temperatures(&mut probe.rows);
            let padding = if is_trimmed { 0 } else { probe.unborn };
            probe.rows.splice(..0, std::iter::repeat_n(f32::NAN, padding));
            probe.rows.resize(
                if is_trimmed && probe.rows.is_empty() { 0 } else { (rows + padding).saturating_sub(probe.unborn) },
                f32::NAN,
            );
            probe.rows
        };
        self.probes.into_par_iter().map(padded).collect()
    }
}

impl Observer for ProbeLog {
    fn before_edit(&mut self, state: &State, edit: &Edit) {
        let probes = edit.probes.iter().map(|(index, _)| &self.probes[*index]);
        self.before.clear();
        self.before.extend(probes.map(|probe| (probe.has_metal() && !edit.lays_metal).then(|| probe.potential(state))));
    }

    fn after_edit(&mut self, state: &State, edit: &Edit) {
        for (rank, &(index, ref weights)) in edit.probes.iter().enumerate() {
            let (probe, now_s) = (&mut self.probes[index], state.time_s);
            let is_new = !probe.has_metal();
            if is_new || probe.weights.level != weights.level {
                self.by_level[probe.weights.level].retain(|&other| other != index);
                self.by_level[weights.level].push(index);
            }
            probe.weights.tiles.clone_from(&weights.tiles);
            probe.weights.level = weights.level;
            if let Some(&Some(before)) = self.before.get(rank) {
                probe.bump.1 = 0.0;
                probe.bump = (now_s, before - probe.potential(state));
            }
            if is_new {
                probe.appears_s = now_s + weights.appears_in_s;
                probe.unborn = ((now_s / self.sample_s) as usize).saturating_sub(1);
                probe.rows.reserve_exact(self.planned_rows.saturating_sub(probe.unborn));
                probe.read(state, self.sample_s);
            }
        }
    }

    fn after_step(&mut self, state: &State, step: Step) {
        for &index in &self.by_level[step.level] {
            let probe = &mut self.probes[index];
            // Only the steps on either side of a row are needed.
            if (probe.unborn + probe.rows.len() + 1) as f64 * self.sample_s <= state.time_s + step.next_within_s {
                probe.read(state, self.sample_s);
            }
        }
    }
}

impl Probe {
    fn has_metal(&self) -> bool {
        !self.weights.tiles.is_empty()
    }

    fn fitted(&self, state: &State) -> f32 {
        dispatch!(state.simd, simd => {
            let (mut sum, mut least) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, f32::MAX));
            for (place, weights) in &self.weights.tiles {
                let (potential, weights) = (state.potential(*place).load(simd), weights.load(simd));
                sum = potential.mul_add(weights, sum);
                least = weights.simd_ne(0.0).select(least.min(potential), least);
            }
            // A quadratic dips ahead of a steep front, where the metal does not.
            sum.reduce_sum().max(0.5 * least.reduce_min())
        })
    }

    fn potential(&self, state: &State) -> f32 {
        let fitted = self.fitted(state);
        let left = (1.0 - (state.time_s - self.bump.0) / FADING_S).max(0.0) as f32;
        (fitted + self.bump.1 * left * left).max(0.5 * fitted)
    }

    fn read(&mut self, state: &State, sample_s: f64) {
        let (now_s, now) = (state.time_s, self.potential(state));
        let (last_s, last) = self.last.replace((now_s, now)).unwrap_or((now_s, now));
        loop {
            let row_s = (self.unborn + self.rows.len() + 1) as f64 * sample_s;
            if row_s > now_s + 1e-6 * sample_s {
                return;
            }
            let share = ((row_s - last_s) / (now_s - last_s).max(1e-12)).clamp(0.0, 1.0) as f32;
            if row_s >= self.appears_s - 1e-9 {
                self.rows.push(last + (now - last) * share);
            } else {
                self.unborn += 1;
            }
        }
    }
}

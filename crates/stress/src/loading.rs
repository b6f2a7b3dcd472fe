//! Watches the heat solver, and takes the temperatures of each step from it.
//!
//! Metal yields at its hottest, so no step may pass over a peak. A point that has had one since the last step is given
//! that, and cools in the next.

use std::ops::ControlFlow;

use glam::DVec3;
use interpass_thermal::{Edit, Job, Monitor, Observer, State};

use crate::brick::Eight;
use crate::grid::width_mm;
use crate::mesh::{Mesh, POINTS};
use crate::sampling::Sampler;
use crate::tuning::{LEAST_PEAK_K, PEAK_EVERY_S, PEAK_LATE_S, PEAK_REACH_WIDTHS};

/// The end of a step, and the temperature that each point has in it.
pub type Load = (f64, Vec<Eight>);

pub struct Loading<'a> {
    job: &'a Job,
    mesh: Mesh,
    /// It is only asked whether to go on.
    monitor: Monitor<'a>,
    /// When each step ends, and how many have.
    times_s: &'a [f64],
    done: usize,
    sampler: Sampler,
    /// Each point's temperature at the last step, and its highest since.
    last_c: Vec<Eight>,
    peak_c: Vec<Eight>,
    looked_s: f64,
    /// The steps that have ended since they were last taken.
    pub loads: Vec<Load>,
}

impl<'a> Loading<'a> {
    pub fn new(job: &'a Job, mesh: Mesh, times_s: &'a [f64], monitor: Monitor<'a>) -> Self {
        let start_c = job.preheat_c.unwrap_or(job.cooling.ambient_c) as f32;
        let (sampler, last_c) = (Sampler::new(&mesh), vec![[start_c; POINTS]; mesh.bricks.len()]);
        Self {
            job,
            mesh,
            monitor,
            times_s,
            done: 0,
            sampler,
            peak_c: last_c.clone(),
            last_c,
            looked_s: 0.0,
            loads: Vec::new(),
        }
    }

    fn look(&mut self, state: &State) {
        let now_s = state.time_s();
        let due = self.times_s.partition_point(|time_s| *time_s <= now_s + 1e-3);
        if due > self.done {
            self.done = due;
            self.end_step(state);
        } else if now_s >= self.looked_s + PEAK_EVERY_S
            && let Some(near) = self.near_arc(now_s)
        {
            self.looked_s = now_s;
            self.sampler.sample(&self.mesh, state, near, |brick, point, now_c| {
                self.peak_c[brick][point] = self.peak_c[brick][point].max(now_c);
            });
        }
    }

    /// The box in which metal may be at a peak.
    fn near_arc(&self, now_s: f64) -> Option<[DVec3; 2]> {
        let (moves, since_s) = (self.job.path.moves(), now_s - PEAK_LATE_S);
        let recent = moves[moves.partition_point(|step| step.end_s() < since_s)..].iter();
        let boxes = recent.take_while(|step| step.start_s < now_s).filter_map(|step| {
            let (from, to) = (step.position_at(since_s), step.position_at(now_s));
            let reach_mm = PEAK_REACH_WIDTHS * width_mm(self.job, step.weld?);
            Some([from.min(to) - reach_mm, from.max(to) + reach_mm])
        });
        boxes.reduce(|[low, high], [from, to]| [low.min(from), high.max(to)])
    }

    fn end_step(&mut self, state: &State) {
        let mut field_c = self.last_c.clone();
        self.sampler.sample(&self.mesh, state, [DVec3::MIN, DVec3::MAX], |brick, point, now_c| {
            let last_c = std::mem::replace(&mut self.last_c[brick][point], now_c);
            let peak_c = std::mem::replace(&mut self.peak_c[brick][point], now_c);
            field_c[brick][point] = if peak_c > last_c + LEAST_PEAK_K { peak_c.max(now_c) } else { now_c };
        });
        self.loads.push((state.time_s(), field_c));
    }
}

impl Observer for Loading<'_> {
    fn before_edit(&mut self, state: &State, edit: &Edit) {
        if edit.lays_metal {
            self.look(state);
        }
    }

    fn after_round(&mut self, state: &State) {
        self.look(state);
    }

    fn poll(&mut self, _: f64) -> ControlFlow<()> {
        (self.monitor)(0.0)
    }
}

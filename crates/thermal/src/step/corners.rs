//! Thins traces to their corners. That is most of their cost, so it runs beside the stepper where there is a second thread.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::JoinHandle;

use crate::law::Law;

/// A trace stays within this share of its readings, and this many kelvin.
const TOLERANCE: f32 = 0.03;
const TOLERANCE_K: f64 = 1.5;
const BATCH: usize = 1 << 15;

#[derive(Clone, Copy)]
pub struct Reading {
    pub trace: u32,
    /// Metal is laid on the finest cells, so a point of the deposit that has not been in one is still air.
    pub can_begin: bool,
    pub time_s: f32,
    pub potential: f32,
}

#[derive(Clone, Default)]
struct Trace {
    corner: [f32; 2],
    last: [f32; 2],
    /// The slopes from the corner that pass near every reading since.
    slopes: [f32; 2],
    has_begun: bool,
}

struct Curves {
    traces: Vec<Trace>,
    /// For each trace, `[seconds, °C]`.
    corners: Vec<Vec<[f32; 2]>>,
    law: Law,
    least: f32,
}

enum Thinner {
    Here(Box<Curves>),
    Beside(SyncSender<Vec<Reading>>, JoinHandle<Box<Curves>>),
}

pub struct Corners {
    pub batch: Vec<Reading>,
    thinner: Thinner,
}

impl Corners {
    pub fn new(count: usize, law: &Law, ambient_c: f64) -> Self {
        let (traces, corners) = (vec![Trace::default(); count], vec![Vec::new(); count]);
        let mut curves =
            Box::new(Curves { traces, corners, law: law.clone(), least: law.potential_at(ambient_c + TOLERANCE_K) });
        let thinner = if count == 0 || rayon::current_num_threads() == 1 {
            Thinner::Here(curves)
        } else {
            let (sender, inbox) = sync_channel::<Vec<Reading>>(16);
            let thin = move || {
                inbox.into_iter().for_each(|batch| curves.add(&batch));
                curves
            };
            Thinner::Beside(sender, std::thread::spawn(thin))
        };
        Self { batch: Vec::new(), thinner }
    }

    /// Passes the batch on if it is full, or in any case.
    pub fn flush(&mut self, always: bool) {
        match &mut self.thinner {
            _ if self.batch.len() < BATCH && !always => return,
            Thinner::Here(curves) => curves.add(&self.batch),
            // If the thread has panicked, `finish` says so.
            Thinner::Beside(sender, _) => drop(sender.send(self.batch.clone())),
        }
        self.batch.clear();
    }

    pub fn finish(mut self) -> Vec<Vec<[f32; 2]>> {
        self.flush(true);
        let Curves { traces, mut corners, law, .. } = *match self.thinner {
            Thinner::Here(curves) => curves,
            Thinner::Beside(sender, thread) => {
                drop(sender);
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }
        };
        for (corners, trace) in corners.iter_mut().zip(traces).filter(|own| own.1.has_begun) {
            corners.push([trace.last[0], law.temperature_c(trace.last[1]) as f32]);
        }
        corners
    }
}

impl Curves {
    fn add(&mut self, batch: &[Reading]) {
        for reading in batch {
            let trace = &mut self.traces[reading.trace as usize];
            if (trace.has_begun || reading.can_begin)
                && let Some([time_s, potential]) = trace.add([reading.time_s, reading.potential], self.least)
            {
                self.corners[reading.trace as usize].push([time_s, self.law.temperature_c(potential) as f32]);
            }
        }
    }
}

impl Trace {
    /// Returns the reading before, if a straight line can no longer skip it.
    #[inline]
    fn add(&mut self, reading: [f32; 2], least: f32) -> Option<[f32; 2]> {
        let (before, slack) = (std::mem::replace(&mut self.last, reading), TOLERANCE * reading[1] + least);
        if !std::mem::replace(&mut self.has_begun, true) {
            (self.corner, self.slopes) = (reading, [f32::MIN, f32::MAX]);
            return Some(reading);
        }
        let slopes_from = |corner: [f32; 2]| {
            let per_s = (reading[0] - corner[0]).max(1e-6).recip();
            [-slack, 0.0, slack].map(|off| (reading[1] + off - corner[1]) * per_s)
        };
        let [low, slope, high] = slopes_from(self.corner);
        if (self.slopes[0]..=self.slopes[1]).contains(&slope) {
            self.slopes = [self.slopes[0].max(low), self.slopes[1].min(high)];
            return None;
        }
        let [low, _, high] = slopes_from(before);
        (self.corner, self.slopes) = (before, [low, high]);
        Some(before)
    }
}

//! Runs the job at a point of the search, and compares it with the log.

use std::sync::atomic::{AtomicUsize, Ordering};

use interpass_control::{Control, Error, Result};
use interpass_fault::{Kind, duration};
use interpass_job::{Accuracy, Job};
use interpass_learn::least_squares::Residuals;
use interpass_thermal::{self as thermal, Resolution, Settings};

use crate::measurements::{Measurements, Prediction};
use crate::unknowns::Unknown;

const MAX_ROWS: f64 = 50_000.0;
/// How many runs a fit usually takes, which sets the pace of its progress.
const USUAL_RUNS: f64 = 60.0;

/// A job beside its log.
pub struct Problem<'a> {
    pub job: Job,
    pub measured: Measurements,
    /// The log's time at the job's time 0.
    pub offset_s: f64,
    /// How far that may be off.
    pub reach_s: f64,
    pub runs: AtomicUsize,
    pub control: &'a Control,
}

impl Problem<'_> {
    /// Takes the ambient temperature from the log if the job has none, and warns where the two disagree.
    pub fn compare_conditions(&mut self) {
        let (job, measured) = (&mut self.job.thermal, &mut self.measured);
        let first_arc_s = job.path.burns()[0].start_s + self.offset_s;
        let stated_c = job.preheat_c.or(self.job.stated.entries.cooling.ambient_c);
        match (measured.starting_c(first_arc_s), stated_c) {
            (Some(logged_c), None) if (-10.0..45.0).contains(&logged_c) => {
                job.cooling.ambient_c = (logged_c * 10.0).round() / 10.0
            }
            (Some(logged_c), _) if (logged_c - stated_c.unwrap_or(job.cooling.ambient_c)).abs() > 3.0 => {
                measured.warn(
                    Kind::Conflict,
                    format!(
                        "the log starts at {logged_c:.0} °C and the job at {:.0}; correct `ambient_c` or `preheat_c`",
                        stated_c.unwrap_or(job.cooling.ambient_c)
                    ),
                );
            }
            _ => {}
        }
        let planned_w = job.path.arc_energy_j() / job.path.arc_time_s();
        if let Some(logged_w) = measured.power_w.filter(|logged_w| (logged_w / planned_w - 1.0).abs() > 0.05) {
            measured.warn(Kind::Conflict, format!(
                "the log's mean power is {logged_w:.0} W and the job's {planned_w:.0}; the efficiency makes up for the difference"
            ));
        }
        let end_s = measured.span_s[1] - self.offset_s + job.sample_s / 2.0;
        job.path = job.path.lasting(end_s.max(job.path.duration_s()));
    }

    /// The job and the clock's offset at a point of the search.
    pub fn with(&self, unknowns: &[Unknown], at: &[f64]) -> (thermal::Job, f64) {
        let mut job = self.job.thermal.clone();
        unknowns.iter().zip(at).for_each(|(unknown, share)| (unknown.set)(&mut job, unknown.value(*share)));
        let clock = unknowns.iter().zip(at).next_back().filter(|_| self.reach_s > 0.0);
        (job, clock.map_or(self.offset_s, |(clock, share)| clock.value(*share)))
    }

    /// Predicted less measured, and NaN where there is nothing to compare.
    pub fn residuals(&self, unknowns: &[Unknown], at: &[f64], accuracy: Accuracy) -> Result<Residuals> {
        let (job, offset_s) = self.with(unknowns, at);
        let prediction = self.predict(job, self.measured.span_s[1] - self.offset_s + self.reach_s, accuracy)?;
        Ok(prediction.residuals(&self.measured.channels, offset_s))
    }

    pub fn predict(&self, mut job: thermal::Job, until_s: f64, accuracy: Accuracy) -> Result<Prediction> {
        if until_s <= job.path.burns()[0].start_s {
            return Err(Error::new(
                Kind::Conflict,
                format!("the log ends {} before the first arc", duration(job.path.burns()[0].start_s - until_s)),
            ));
        }
        job.sample_s = job.sample_s.min(self.measured.step_s).max(until_s / MAX_ROWS);
        job.path = job.path.lasting(until_s + 2.0 * job.sample_s);
        job.probes = self.measured.channels.iter().map(|channel| job.probes[channel.probe].clone()).collect();
        let settings = Settings {
            resolution: Resolution { accuracy, ..Default::default() },
            skips_fields: true,
            ..Default::default()
        };
        let runs = self.runs.fetch_add(1, Ordering::Relaxed) as f64;
        let monitor = |_| self.control.report("Fitting", 1.0 - (-runs / USUAL_RUNS).exp());
        self.control.check()?;
        let outcome = thermal::simulate(&job, &settings, &monitor).map_err(|error| self.job.located(error))?;
        Ok(Prediction {
            rows_c: outcome.probes_c,
            sample_s: job.sample_s,
            start_c: job.preheat_c.unwrap_or(job.cooling.ambient_c),
        })
    }
}

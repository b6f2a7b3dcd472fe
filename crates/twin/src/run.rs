//! The solver's ensemble, with its place in the plan and its time on the log's clock.

use std::sync::Arc;

use glam::DVec3;
use interpass_thermal::{Conditions, Ensemble, Error, History, Job, Leg, Settings};

use crate::plan::{INSTANT_S, Plan};
use crate::thermometer::{Aim, Thermometer, Torch};
use crate::tracker::Course;

/// The torch goes at least this share of its planned speed.
const LEAST_PACE: f64 = 0.05;
/// An arc that burns on at a bead's end heats this much of the plan again.
const CRATER_S: f64 = 0.5;

/// What stays the same through a build.
#[derive(Debug, Clone)]
pub struct Stage {
    pub job: Job,
    pub settings: Settings,
    pub plan: Arc<Plan>,
    pub thermometers: Vec<Thermometer>,
    /// Readings count as fresh for this long.
    pub stale_s: f64,
}

impl Stage {
    /// A thermometer's index among a member's histories, which have the probes and then a sight for each thermometer.
    pub fn history_of(&self, thermometer: usize) -> usize {
        if let Aim::Probe(probe) = self.thermometers[thermometer].aim {
            probe
        } else {
            self.job.probes.len() + thermometer
        }
    }

    pub fn rise_k(&self, temperature_c: f64) -> f64 {
        (temperature_c - self.job.cooling.ambient_c).max(0.0)
    }
}

#[derive(Clone)]
pub struct Run {
    pub stage: Arc<Stage>,
    pub ensemble: Ensemble,
    /// The log's time at the ensemble's time 0.
    zero_s: f64,
    heights_mm: [f64; 2],
    /// Where the arc is or last was, and the furthest that it has been.
    pub place_s: f64,
    laid_s: f64,
    /// When it last burned.
    out_s: f64,
}

impl Run {
    /// It starts on a row of the probes, so that its rows and the log's coincide.
    pub fn new(stage: Arc<Stage>, conditions: Vec<Conditions>, strike_s: f64) -> Result<Self, Error> {
        let Stage { job, settings, plan, .. } = &*stage;
        let ensemble =
            Ensemble::new(Job { sample_s: job.sample_s.clamp(0.1, 1.0), ..job.clone() }, settings, conditions)?;
        let top_mm = job.path.weld_bounds().map_or(0.0, |[_, high]| high.z).max(job.plate.max_mm.z);
        let (zero_s, place_s) = ((strike_s / job.sample_s).floor() * job.sample_s, plan.beads[0].start_s);
        let heights_mm = [job.plate.min_mm.z, top_mm];
        let mut run = Self { stage, ensemble, zero_s, heights_mm, place_s, laid_s: place_s, out_s: zero_s };
        run.cool(strike_s, None)?;
        Ok(run)
    }

    pub fn time_s(&self) -> f64 {
        self.zero_s + self.ensemble.time_s()
    }

    /// With one member, which is the mean of these.
    pub fn mean(&self) -> Self {
        Self { stage: self.stage.clone(), ensemble: self.ensemble.mean(), ..*self }
    }

    fn drive(&mut self, legs: Vec<Leg>, torch_mm: Option<DVec3>) -> Result<(), Error> {
        let Stage { plan, thermometers, .. } = &*self.stage;
        let (next, heights_mm) = ((plan.bead_until(self.place_s) + 1).min(plan.beads.len() - 1), self.heights_mm);
        let standing = torch_mm.map_or(Torch::Unknown, |at_mm| Torch::Standing(at_mm, next));
        let sights = |place_s: Option<f64>| {
            let torch = place_s.map_or(standing, Torch::Welding);
            thermometers.iter().map(|own| own.sight(plan, heights_mm, torch)).collect()
        };
        legs.into_iter().try_for_each(|leg| self.ensemble.follow(leg, &sights))
    }

    /// Later beads need the metal that lies before a place. So what has not been seen is taken to have been welded as
    /// planned, and just now, which errs on the hot side. Returns that stretch.
    pub fn strike(&mut self, place_s: f64) -> Result<Option<[f64; 2]>, Error> {
        let plan = self.stage.plan.clone();
        let bead = plan.bead_until(self.laid_s);
        let is_whole = self.laid_s >= plan.beads[bead].end_s;
        let from_s = plan.beads.get(bead + 1).filter(|_| is_whole).map_or(self.laid_s, |next| next.start_s);
        let unseen_s = (place_s > from_s + INSTANT_S).then_some([from_s, place_s]);
        if let Some(span_s) = unseen_s {
            let now_s = self.time_s();
            self.drive(plan.legs(span_s, place_s - from_s, 1.0), None)?;
            self.zero_s = now_s - self.ensemble.time_s();
            self.ensemble.take_histories();
            self.ensemble.take_interpass_c();
        }
        (self.place_s, self.laid_s) = (place_s, self.laid_s.max(place_s));
        Ok(unseen_s)
    }

    /// The stretch that the torch covers by a time, if it makes for a place.
    pub fn stretch(&self, to_s: f64, until_s: f64, is_new: bool) -> [f64; 2] {
        let (plan, from_s) = (&self.stage.plan, self.place_s);
        let bead = &plan.beads[if is_new { plan.bead_at(from_s) } else { plan.bead_until(from_s) }];
        let to_s = to_s.max(bead.end_s.min(from_s + LEAST_PACE * (until_s - self.time_s())));
        if to_s > from_s { [from_s, to_s] } else { [(from_s - CRATER_S).max(bead.start_s.midpoint(from_s)), from_s] }
    }

    /// With the arc at a share of its planned power.
    pub fn weld(&mut self, span_s: [f64; 2], until_s: f64, power: f64) -> Result<(), Error> {
        self.drive(self.stage.plan.legs(span_s, (until_s - self.time_s()).max(INSTANT_S), power), None)?;
        (self.place_s, self.laid_s, self.out_s) = (span_s[1], self.laid_s.max(span_s[1]), until_s);
        Ok(())
    }

    /// The legs of the planned gap that would fill the time until then. A program times its jet, and whatever holds the
    /// program up comes after that.
    fn planned_pause(&self, until_s: f64) -> Vec<Leg> {
        let plan = &self.stage.plan;
        let bead = plan.bead_until(self.place_s);
        let gap_s = if self.place_s == plan.beads[bead].end_s { plan.gap_s(bead) } else { 0.0 };
        plan.pause([self.time_s(), until_s].map(|own_s| self.place_s + (own_s - self.out_s).clamp(0.0, gap_s)), 1.0)
    }

    pub fn has_jet_until(&self, until_s: f64) -> bool {
        matches!(self.planned_pause(until_s)[..], [Leg::Cool { has_jet: true, duration_s }] if duration_s > until_s - self.time_s() - 0.01)
    }

    pub fn cool(&mut self, until_s: f64, torch_mm: Option<DVec3>) -> Result<(), Error> {
        self.drive(self.planned_pause(until_s), torch_mm)?;
        let duration_s = until_s - self.time_s();
        self.drive(Vec::from_iter((duration_s > 1e-7).then_some(Leg::Cool { duration_s, has_jet: false })), torch_mm)
    }

    /// Goes through one expected burn, and the pause before it, but not beyond a time.
    pub fn expect(&mut self, course: Course, until_s: f64, power: f64) -> Result<(), Error> {
        let ([start_s, end_s], is_new) = (course.times_s, self.time_s() <= course.times_s[0] + 1e-7);
        self.cool(start_s.min(until_s), None)?;
        let until_s = end_s.min(until_s);
        if until_s - self.time_s() < INSTANT_S {
            return Ok(());
        }
        self.place_s = if is_new { course.path_s[0] } else { self.place_s };
        self.weld(self.stretch(course.place_s(until_s), until_s, is_new), until_s, power)
    }

    /// For each member, on the log's clock.
    pub fn take_histories(&mut self) -> Vec<Vec<History>> {
        let mut all = self.ensemble.take_histories();
        all.iter_mut().flatten().flat_map(|own| &mut own.0).for_each(|point| point[0] += self.zero_s);
        all
    }
}

//! Before the first arc: how warm the plate is.

use interpass_statistics::median;
use interpass_thermal::{Conditions, Ensemble, Error, Job, Leg, Settings};

use crate::estimate::Estimate;
use crate::reading::Reading;
use crate::run::Stage;
use crate::thermometer::Aim;
use crate::tuning::{NOISE_K, WARMEST_ROOM_C};

/// The start is the median of so many readings.
const READINGS: usize = 9;
/// A plate that is this much hotter than the job says may have been welded on.
const WARM_K: f64 = 15.0;

pub struct Start {
    /// Whether each probe has metal from the start.
    has_metal: Vec<bool>,
    plate_c: Vec<f64>,
    /// A thermometer shows heat where the plan has no metal yet.
    has_hot_air: bool,
}

impl Start {
    pub fn new(job: &Job, settings: &Settings) -> Result<Self, Error> {
        let mut bare = Ensemble::new(job.clone(), settings, vec![Conditions::of(job)])?;
        bare.follow(Leg::Cool { duration_s: 0.0, has_jet: false }, &|_| Vec::new())?;
        Ok(Self {
            has_metal: bare.take_histories()[0].iter().map(|own| !own.at(0.0).is_nan()).collect(),
            plate_c: Vec::new(),
            has_hot_air: false,
        })
    }

    pub fn read(&mut self, stage: &Stage, reading: &Reading) {
        let of_plate = stage.thermometers.iter().enumerate().filter_map(|(index, own)| {
            let is_on_plate = match own.aim {
                Aim::Probe(probe) => self.has_metal[probe] && stage.job.plate.contains(stage.job.probes[probe].at_mm),
                Aim::Overhead(_) => true,
                Aim::Torch { .. } => false,
            };
            reading.temperature_c(index).filter(|own_c| is_on_plate && own.is_used && own.is_in_range(*own_c))
        });
        let unborn = stage
            .thermometers
            .iter()
            .enumerate()
            .filter(|(_, own)| own.is_used && matches!(own.aim, Aim::Probe(probe) if !self.has_metal[probe]));
        let unborn_c =
            unborn.filter_map(|(index, own)| reading.temperature_c(index).filter(|own_c| own.is_in_range(*own_c)));
        self.has_hot_air = unborn_c.reduce(f64::max).map_or(self.has_hot_air, |own_c| own_c > WARMEST_ROOM_C + WARM_K);
        self.plate_c.extend(median(of_plate));
        self.plate_c.drain(..self.plate_c.len().saturating_sub(READINGS));
    }

    pub fn is_warm(&self, job: &Job) -> bool {
        let most_c = (job.preheat_c.unwrap_or(job.cooling.ambient_c) + WARM_K).max(WARMEST_ROOM_C);
        self.has_hot_air || median(self.plate_c.iter().copied()).is_some_and(|own_c| own_c > most_c)
    }

    /// The room's temperature and the plate's. The readings overrule the job.
    fn temperatures_c(&self, job: &Job) -> (f64, Option<f64>) {
        let (ambient_c, stated_c) = (job.cooling.ambient_c, job.preheat_c.unwrap_or(job.cooling.ambient_c));
        let is_believed =
            |own_c: &f64| (own_c - stated_c).abs() > NOISE_K && (-10.0..job.material.solidus_c / 2.0).contains(own_c);
        match median(self.plate_c.iter().copied()).filter(is_believed) {
            None => (ambient_c, job.preheat_c),
            Some(own_c) if own_c <= ambient_c || own_c <= WARMEST_ROOM_C && job.preheat_c.is_none() => (own_c, None),
            Some(own_c) => (ambient_c, Some(own_c)),
        }
    }

    pub fn applied_to(&self, stage: &Stage) -> Stage {
        let mut job = stage.job.clone();
        (job.cooling.ambient_c, job.preheat_c) = self.temperatures_c(&job);
        Stage { job, ..stage.clone() }
    }

    pub fn probes(&self, job: &Job) -> Vec<Option<Estimate>> {
        let (ambient_c, preheat_c) = self.temperatures_c(job);
        let of = |at_mm| Estimate::new(preheat_c.filter(|_| job.plate.contains(at_mm)).unwrap_or(ambient_c), NOISE_K);
        job.probes.iter().zip(&self.has_metal).map(|(probe, has_metal)| has_metal.then(|| of(probe.at_mm))).collect()
    }
}

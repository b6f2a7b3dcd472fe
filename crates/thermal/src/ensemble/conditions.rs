//! What the members of an ensemble differ in.

use crate::job::{Cooling, Job};

/// The values of a job that are seldom known well.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Conditions {
    /// The share of the arc's power that enters the metal.
    pub efficiency: f64,
    /// From every exposed face.
    pub convection_w_m2k: f64,
    /// Of those faces.
    pub emissivity: f64,
    /// As [`Job::underside_w_m2k`].
    pub underside_w_m2k: f64,
    /// What the jet adds to the convection, if the job has one.
    pub jet_w_m2k: f64,
}

impl Conditions {
    /// The conditions that a job states.
    pub fn of(job: &Job) -> Self {
        Self {
            efficiency: job.source.efficiency,
            convection_w_m2k: job.cooling.convection_w_m2k,
            emissivity: job.cooling.emissivity,
            underside_w_m2k: job.underside_w_m2k(),
            jet_w_m2k: job.jet.map_or(0.0, |jet| jet.convection_w_m2k),
        }
    }

    /// The job under these.
    pub fn applied_to(self, job: &Job) -> Job {
        let mut job = Job { cooling: self.cooling(job.cooling), ..job.clone() };
        job.source.efficiency = self.efficiency;
        job.jet.iter_mut().for_each(|jet| jet.convection_w_m2k = self.jet_w_m2k);
        *job.table.as_mut().map_or(&mut job.cooling.underside_w_m2k, |table| &mut table.contact_w_m2k) =
            self.underside_w_m2k;
        job
    }

    pub(super) fn cooling(self, other: Cooling) -> Cooling {
        Cooling { convection_w_m2k: self.convection_w_m2k, emissivity: self.emissivity, ..other }
    }

    /// Each value's geometric mean, as they are known to within a ratio.
    pub fn mean(all: &[Self]) -> Self {
        Self::from(std::array::from_fn(|index| {
            (all.iter().map(|own| <[f64; 5]>::from(*own)[index].ln()).sum::<f64>() / all.len() as f64).exp()
        }))
    }
}

/// In the order of the fields.
impl From<[f64; 5]> for Conditions {
    fn from([efficiency, convection_w_m2k, emissivity, underside_w_m2k, jet_w_m2k]: [f64; 5]) -> Self {
        Self { efficiency, convection_w_m2k, emissivity, underside_w_m2k, jet_w_m2k }
    }
}

impl From<Conditions> for [f64; 5] {
    fn from(own: Conditions) -> Self {
        [own.efficiency, own.convection_w_m2k, own.emissivity, own.underside_w_m2k, own.jet_w_m2k]
    }
}

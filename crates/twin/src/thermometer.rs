//! Where a sensor looks, and what it can read.

use glam::{DVec2, DVec3};
use interpass_thermal::{Job, Sight};

use crate::plan::Plan;

/// A pyrometer on the torch sees this far beyond the wire's tip.
const REACH_MM: f64 = 60.0;
/// Its line of sight starts this far back, as the metal may stand higher than the tip.
const LIFT_MM: f64 = 10.0;

/// A thermocouple or a pyrometer.
#[derive(Debug, Clone, PartialEq)]
pub struct Thermometer {
    /// For messages.
    pub name: String,
    /// Where it measures.
    pub aim: Aim,
    /// A reading at or beyond an end of this says only that the metal is so too.
    pub range_c: Option<[f64; 2]>,
    /// False for one that is only compared with the model.
    pub is_used: bool,
}

/// What a [`Thermometer`] measures.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Aim {
    /// One of the job's probes, by its index.
    Probe(usize),
    /// The top of whatever stands at this X and Y.
    Overhead(DVec2),
    /// The metal under a point that rides with the torch.
    Torch {
        /// How far ahead of the wire it is, along the bead. Behind is negative.
        ahead_mm: f64,
        /// And how far from there, along the part's axes.
        offset_mm: DVec3,
    },
}

/// Where the torch is.
#[derive(Debug, Clone, Copy)]
pub enum Torch {
    /// At this place in the plan.
    Welding(f64),
    /// At this point, before or in this bead.
    Standing(DVec3, usize),
    Unknown,
}

impl Thermometer {
    /// A thermocouple at one of a job's probes, with its name.
    pub fn at_probe(job: &Job, probe: usize) -> Self {
        Self { name: job.probes[probe].name.clone(), aim: Aim::Probe(probe), range_c: None, is_used: true }
    }

    pub(crate) fn is_in_range(&self, value_c: f64) -> bool {
        self.range_c.is_none_or(|[low_c, high_c]| low_c < value_c && value_c < high_c)
    }

    /// `heights_mm` are the lowest and the highest of any metal.
    pub(crate) fn sight(&self, plan: &Plan, heights_mm: [f64; 2], torch: Torch) -> Option<Sight> {
        let (tip, step, offset_mm) = match (self.aim, torch) {
            (Aim::Overhead(at_mm), _) => {
                return Some(Sight { from_mm: at_mm.extend(heights_mm[1] + 1.0), to_mm: at_mm.extend(heights_mm[0]) });
            }
            (Aim::Torch { ahead_mm, offset_mm }, Torch::Welding(place_s)) => {
                let (tip, step) = plan.along(place_s, ahead_mm)?;
                (tip, step, offset_mm)
            }
            (Aim::Torch { ahead_mm: 0.0, offset_mm }, Torch::Standing(tip, bead)) => {
                (tip, plan.move_at(bead, 0.0), offset_mm)
            }
            _ => return None,
        };
        let (at_mm, axis) = (tip + offset_mm, step.torch_axis.as_dvec3());
        Some(Sight { from_mm: at_mm + axis * LIFT_MM, to_mm: at_mm - axis * REACH_MM })
    }
}

//! The kinds of job that a predictor was trained on.

use interpass_thermal::{Job, Layout};
use serde::{Deserialize, Serialize};

use super::features::bead_mm;
use crate::{Error, solid_diffusivity_mm2_s};

/// A job is refused where a quantity is beyond its range by this factor.
const FAR: f64 = 1.5;
/// The torch may lean by up to this cosine, which is 15°.
const UPRIGHT: f32 = 0.966;
const QUANTITIES: [(&str, &str); 10] = [
    ("the metal's diffusivity", " mm²/s"),
    ("the solidus", " °C"),
    ("the bead's width", " mm"),
    ("the bead's height", " mm"),
    ("the welding speed", " mm/s"),
    ("the arc's heat over that which melts its bead", ""),
    ("the source's half-width over the bead's width", ""),
    ("the plate's thickness", " mm"),
    ("the plate's diffusivity over the wire's", ""),
    ("the convection, plus 10", " W/m²K"),
];

/// The least and the greatest of each quantity.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Domain([[f64; 2]; QUANTITIES.len()]);

impl Domain {
    /// The domain of one job. It fails for a kind of job that no predictor is trained on.
    pub fn of(job: &Job) -> Result<Self, Error> {
        let leans = job.path.welds().any(|(step, _)| step.torch_axis.z < UPRIGHT);
        let kinds = [
            (job.layout() == Layout::Shaped, "a plate that is no box, or has beads on its sides"),
            (leans, "a torch that leans over 15°"),
            (job.blown_jet().is_some(), "a cooling jet"),
            (job.path.welds().any(|(_, weld)| !weld.adds_metal()), "an arc that adds no metal"),
            (
                job.preheat_c.is_some_and(|own_c| own_c < job.cooling.ambient_c - 15.0),
                "a plate far colder than the air",
            ),
        ];
        if let Some((_, kind)) = kinds.into_iter().find(|own| own.0) {
            return Err(Error::whole(format!("the job has {kind}, which the model was not trained on")));
        }
        let (wire, ambient_c, [width_mm, height_mm]) = (&job.material, job.cooling.ambient_c, bead_mm(job));
        let [diffusivity, of_plate] =
            [wire, job.plate_material.as_ref().unwrap_or(wire)].map(|own| solid_diffusivity_mm2_s(own, ambient_c));
        let arc_j_mm3 = job.path.quantile(0.5, |step, _| Some(step.arc_j_mm3())).unwrap_or(0.0);
        let values = [
            diffusivity,
            wire.solidus_c,
            width_mm,
            height_mm,
            job.path.typical_weld_speed_mm_s().unwrap_or(0.0),
            1e9 * job.source.efficiency * arc_j_mm3 / wire.enthalpy_j_m3(ambient_c, wire.liquidus_c),
            job.source.half_width_mm / width_mm,
            job.plate.size_mm().z,
            of_plate / diffusivity,
            job.cooling.convection_w_m2k + 10.0,
        ];
        Ok(Self(values.map(|value| [value; 2])))
    }

    pub fn joined(self, other: &Self) -> Self {
        Self(std::array::from_fn(|at| [self.0[at][0].min(other.0[at][0]), self.0[at][1].max(other.0[at][1])]))
    }

    /// The ways in which a job lies a little outside. It fails if the job lies far outside.
    pub fn check(&self, job: &Job) -> Result<Vec<String>, Error> {
        let mut remarks = Vec::new();
        for (((name, unit), [low, high]), [value, _]) in QUANTITIES.into_iter().zip(self.0).zip(Self::of(job)?.0) {
            let digits = if high < 100.0 { 2 } else { 0 };
            let remark = format!(
                "{name} is {value:.digits$}{unit}, and the model was trained on {low:.digits$} to {high:.digits$}"
            );
            if !(low / FAR..=high * FAR).contains(&value) {
                return Err(Error::whole(remark));
            }
            remarks.extend((!(0.98 * low..=1.02 * high).contains(&value)).then_some(remark));
        }
        Ok(remarks)
    }
}

//! What an arc does that conduction alone does not: it brings the wire in as hot droplets, and it stirs the pool.

use interpass_materials::Material;

use crate::job::{Job, Pool};

/// The droplets take at most this share of the heat, as the arc itself must give the part some.
const MOST_DROPLET_SHARE: f64 = 0.85;
/// Stirring sets in over this many kelvin above the liquidus.
const STIRRING_ONSET_K: f64 = 30.0;
/// Boiling takes up heat over this many kelvin below the boiling point, at a specific heat that no arc can outrun.
const BOILING_RANGE_K: f64 = 20.0;
const BOILING_J_KGK: f64 = 1e7;

impl Pool {
    /// The material with a liquid that conducts as well as stirring would make it. The solid is unchanged.
    pub fn stirred(&self, material: &Material) -> Material {
        let liquidus_c = material.melting_range_c()[1];
        let onset_c = [liquidus_c, liquidus_c + STIRRING_ONSET_K];
        let mixing_w_mk =
            1e-6 * self.stirring_mm2_s * material.density_kg_m3 * material.specific_heat_j_kgk.at(liquidus_c);
        let (conductivity, mut stirred) = (&material.conductivity_w_mk, material.clone());
        if mixing_w_mk > conductivity.at(self.boiling_c) {
            stirred.conductivity_w_mk = conductivity.turning_to(mixing_w_mk, onset_c);
        }
        stirred
    }

    /// The same, which also takes up any heat as it nears its boiling point.
    pub(crate) fn stirred_and_boiling(&self, material: &Material) -> Material {
        // A plate of another metal may still be solid where the wire boils.
        let boils_c = (self.boiling_c - BOILING_RANGE_K).max(material.melting_range_c()[1] + STIRRING_ONSET_K);
        let mut stirred = self.stirred(material);
        stirred.specific_heat_j_kgk = material.specific_heat_j_kgk.turning_to(BOILING_J_KGK, [boils_c - 0.1, boils_c]);
        stirred
    }
}

/// The heat that new metal brings.
#[derive(Debug, Clone, Copy)]
pub struct Droplets {
    hottest_j_mm3: f64,
}

impl Droplets {
    /// Without a pool, droplets bring no heat.
    pub fn new(job: &Job) -> Self {
        let enthalpy = |pool: Pool| 1e-9 * job.material.enthalpy_j_m3(job.cooling.ambient_c, pool.droplet_c).max(0.0);
        Self { hottest_j_mm3: job.pool.map_or(0.0, enthalpy) }
    }

    /// Their enthalpy, where the arc brings so much heat for each mm³ of its bead.
    pub fn enthalpy_j_mm3(self, heat_j_mm3: f64) -> f64 {
        self.hottest_j_mm3.min(MOST_DROPLET_SHARE * heat_j_mm3)
    }
}

/// Shares one burn's heat between the droplets and the source, so that together they bring exactly the arc's.
#[derive(Debug, Clone)]
pub struct HeatShares {
    droplets: Droplets,
    /// What the rest of the burn brings, less what droplets have drawn ahead of it.
    left_j: f64,
    /// A bead's round start is laid at once, and so draws on the heat of the moments after it.
    owed_j: f64,
}

impl HeatShares {
    pub fn new(job: &Job) -> Self {
        Self { droplets: Droplets::new(job), left_j: 0.0, owed_j: 0.0 }
    }

    /// The rest of the burn brings this much heat.
    pub fn expect(&mut self, heat_j: f64) {
        self.left_j = heat_j - self.owed_j;
    }

    /// For one tick, in which the arc brings `heat_j` and `laid_mm3` of new metal. `steady_j_mm3` is the arc's heat
    /// over the bead's volume. Returns the droplets' heat per mm³, and the source's joules.
    pub fn share(&mut self, heat_j: f64, laid_mm3: f64, steady_j_mm3: f64) -> (f64, f64) {
        let affordable = self.left_j.max(0.0) / laid_mm3.max(1e-12);
        let droplet_j_mm3 = self.droplets.enthalpy_j_mm3(steady_j_mm3).min(affordable);
        self.owed_j += droplet_j_mm3 * laid_mm3;
        let source_j = (heat_j - self.owed_j).max(0.0);
        self.owed_j -= heat_j - source_j;
        self.left_j -= droplet_j_mm3 * laid_mm3 + source_j;
        (droplet_j_mm3, source_j)
    }
}

//! A metal's temperature, conductivity and loss against its enthalpy, as a table.

use glam::{Vec3A, vec3a};
use interpass_materials::Material;
use interpass_thermal::{Cooling, STEFAN_BOLTZMANN};

const ROWS: usize = 512;
/// The table spans these temperatures, from ambient.
const RISES_K: [f64; 2] = [-60.0, 3400.0];
const KNOT_K: f64 = 20.0;

/// Enthalpy is in J/mm³ over that at ambient.
pub struct Metal {
    /// `[rise, enthalpy]`, at every kink and in between.
    knots: Vec<[f32; 2]>,
    least: f32,
    rows_per_enthalpy: f32,
    rows: Box<[Vec3A; ROWS + 1]>,
    /// Its highest diffusivity, and its heat capacity at ambient.
    pub fastest_mm2_s: f32,
    pub cold_j_mm3k: f32,
}

fn along(knots: &[[f32; 2]], from: usize, value: f32) -> f32 {
    let next = knots.partition_point(|knot| knot[from] < value).clamp(1, knots.len() - 1);
    let ([before, after], to) = ([knots[next - 1], knots[next]], 1 - from);
    before[to] + (after[to] - before[to]) * ((value - before[from]) / (after[from] - before[from])).clamp(0.0, 1.0)
}

impl Metal {
    pub fn new(material: &Material, cooling: &Cooling) -> Self {
        let ambient_c = cooling.ambient_c;
        let even = (0..=((RISES_K[1] - RISES_K[0]) / KNOT_K) as u32).map(|step| RISES_K[0] + KNOT_K * f64::from(step));
        let kinks = material.kinks_c().into_iter().map(|kink_c| kink_c - ambient_c);
        let mut rises: Vec<f64> = kinks.filter(|rise| (RISES_K[0]..RISES_K[1]).contains(rise)).chain(even).collect();
        rises.sort_by(f64::total_cmp);
        rises.dedup_by(|a, b| *a - *b < 0.05);
        let knot = |rise: &f64| [*rise as f32, (1e-9 * material.enthalpy_j_m3(ambient_c, ambient_c + rise)) as f32];
        let knots: Vec<[f32; 2]> = rises.iter().map(knot).collect();
        let (least, rows_per_enthalpy) = (knots[0][1], ROWS as f32 / (knots[knots.len() - 1][1] - knots[0][1]));
        let row = |row: usize| {
            let rise_k = f64::from(along(&knots, 1, least + row as f32 / rows_per_enthalpy));
            let [hot, cold] = [rise_k, 0.0].map(|rise_k| (ambient_c + 273.15 + rise_k).powi(4));
            let loss_w_m2 = cooling.convection_w_m2k * rise_k + cooling.emissivity * STEFAN_BOLTZMANN * (hot - cold);
            let conductivity_w_mk = material.conductivity_w_mk.at(ambient_c + rise_k);
            vec3a(rise_k as f32, (1e-3 * conductivity_w_mk) as f32, (1e-6 * loss_w_m2) as f32)
        };
        let diffusivity = |at_c: f64| {
            1e6 * material.conductivity_w_mk.at(at_c) / (material.density_kg_m3 * material.specific_heat_j_kgk.at(at_c))
        };
        let solid = rises.iter().map(|rise| ambient_c + rise.max(0.0));
        let fastest_mm2_s = solid.map(diffusivity).fold(0.0, f64::max) as f32;
        let cold_j_mm3k = (1e-9 * material.density_kg_m3 * material.specific_heat_j_kgk.at(ambient_c)) as f32;
        Self { rows: Box::new(std::array::from_fn(row)), knots, least, rows_per_enthalpy, fastest_mm2_s, cold_j_mm3k }
    }

    /// The rise in K, the conductivity in W/mm·K and the loss of a bare face in W/mm².
    #[inline(always)]
    pub fn state(&self, enthalpy: f32) -> Vec3A {
        let place = ((enthalpy - self.least) * self.rows_per_enthalpy).clamp(0.0, ROWS as f32 - 1e-3);
        let row = place as usize % ROWS;
        self.rows[row] + (self.rows[row + 1] - self.rows[row]) * (place - row as f32)
    }

    pub fn rise_k(&self, enthalpy: f32) -> f32 {
        along(&self.knots, 1, enthalpy)
    }

    pub fn enthalpy(&self, rise_k: f32) -> f32 {
        along(&self.knots, 0, rise_k)
    }
}

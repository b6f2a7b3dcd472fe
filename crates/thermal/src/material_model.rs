//! A material as the solver sees it, in joules, millimetres, seconds and kelvin above ambient.
//!
//! The solver steps the enthalpy H, so latent heat is conserved at any step, and diffuses the Kirchhoff
//! potential u = ∫k dT, so conductivity leaves the stencil: ∂H/∂t = ∇²u + source.

use fearless_simd::{f32x16, prelude::*};
use interpass_materials::Material;

use crate::hinges::Hinges;
use crate::job::{Cooling, Job};

/// In W/m²K⁴.
pub const STEFAN_BOLTZMANN: f64 = 5.670_374_419e-8;
const ZERO_C_IN_K: f64 = 273.15;

/// No cell holds less heat than this, so that a fading heat front never reaches the denormal numbers, which are slow.
pub const AMBIENT_ENTHALPY: f32 = 1e-12;

#[derive(Debug, Clone)]
pub struct MaterialModel {
    /// u from H.
    pub potential: Hinges,
    /// Kelvin above ambient, from u.
    pub rise: Hinges,
    /// The surface loss in W/mm² is this polynomial in the rise, times the rise.
    loss: [f32; 4],
    /// `(°C, u, k)` at each kink of the conductivity, from ambient up.
    conductivity: Vec<(f64, f64, f64)>,
    /// In mm²/s. It sets the stable step.
    pub max_diffusivity: f64,
    /// In mm²/s, over the solid range. It sets how fast sharp features fade.
    pub mean_diffusivity: f64,
    /// In mm²/s, at about an interpass temperature.
    pub warm_diffusivity: f64,
    /// In J/mm³K.
    pub min_capacity: f64,
    /// In W/mm K, for the small resistance between a cell's centre and its surface.
    pub typical_conductivity: f64,
    pub plate: Option<Box<PlateModel>>,
    /// No cell is hotter, but a reading between cells could overshoot it.
    pub boiling_c: f64,
    material: Material,
    ambient_c: f64,
}

/// A plate of another metal than the wire. Its cells hold the wire's potential u too, as a measure of their temperature.
#[derive(Debug, Clone)]
pub struct PlateModel {
    /// u from the plate's H.
    pub potential: Hinges,
    /// The plate's own ∫k dT, from u.
    pub inside: Hinges,
    /// The same for half a cell of each metal in series.
    pub interface: Hinges,
}

/// h·θ + εσ·((T + θ)⁴ − T⁴) = θ·(a + b·θ + c·θ² + d·θ³), for a rise θ over the ambient T.
fn loss_polynomial(cooling: &Cooling) -> [f32; 4] {
    let (radiation, t) = (cooling.emissivity * STEFAN_BOLTZMANN, cooling.ambient_c + ZERO_C_IN_K);
    [cooling.convection_w_m2k + radiation * 4.0 * t.powi(3), radiation * 6.0 * t * t, radiation * 4.0 * t, radiation]
        .map(|per_m2| (per_m2 * 1e-6) as f32)
}

/// Ambient, then the kinks above it.
fn kinks_from(ambient_c: f64, kinks: Vec<f64>) -> Vec<f64> {
    let mut kinks: Vec<f64> = kinks.into_iter().filter(|&t| t > ambient_c + 1e-3).chain([ambient_c]).collect();
    kinks.sort_by(f64::total_cmp);
    kinks.dedup();
    kinks
}

/// Close steps through the kinks, and one beyond them.
fn steps_through(kinks: &[f64]) -> impl Iterator<Item = f64> {
    let top_c = kinks[kinks.len() - 1];
    let between = kinks.array_windows().flat_map(|&[low, high]| {
        let count = ((high - low) / 4.0).clamp(1.0, 400.0) as u32;
        (0..count).map(move |i| low + (high - low) * f64::from(i) / f64::from(count))
    });
    between.chain([top_c, top_c + 100.0])
}

impl MaterialModel {
    pub fn new(material: &Material, cooling: &Cooling, tolerance: f64) -> Self {
        let ambient_c = cooling.ambient_c;
        let enthalpy = |t: f64| material.enthalpy_j_m3(ambient_c, t) * 1e-9;
        let potential = |t: f64| material.potential_w_m(ambient_c, t) * 1e-3;
        let kinks = kinks_from(ambient_c, material.kinks_c());
        let table: Vec<[f64; 3]> = steps_through(&kinks).map(|t| [enthalpy(t), potential(t), t - ambient_c]).collect();
        let columns = |x: usize, y: usize| table.iter().map(|row| (row[x], row[y])).collect::<Vec<_>>();
        let floor_k = 100.0;
        let hinges = Hinges::fit(&columns(0, 1), tolerance, potential(ambient_c + floor_k));
        let capacities = table.array_windows().map(|&[low, high]| (high[0] - low[0]) / (high[2] - low[2]));
        let solid_c = material.solidus_c.min(ambient_c + 1500.0);
        Self {
            max_diffusivity: hinges.steepest_slope(),
            mean_diffusivity: potential(solid_c) / enthalpy(solid_c),
            warm_diffusivity: potential(ambient_c + 300.0) / enthalpy(ambient_c + 300.0),
            min_capacity: capacities.fold(f64::MAX, f64::min),
            typical_conductivity: material.conductivity_w_mk.at(ambient_c + 100.0) * 1e-3,

            potential: hinges,
            rise: Hinges::fit(&columns(1, 2), tolerance, floor_k),
            loss: loss_polynomial(cooling),
            conductivity: kinks.iter().map(|&t| (t, potential(t), material.conductivity_w_mk.at(t) * 1e-3)).collect(),
            plate: None,
            boiling_c: f64::MAX,
            material: material.clone(),
            ambient_c,
        }
    }

    /// The model of this wire on a plate of another metal.
    pub fn on_plate(self, plate: &Material, cooling: &Cooling, tolerance: f64) -> Self {
        let (wire, ambient_c, alone) = (&self.material, self.ambient_c, Self::new(plate, cooling, tolerance));
        let kinks = kinks_from(ambient_c, [wire.kinks_c(), plate.kinks_c()].concat());
        let (mut last_c, mut in_series) = (ambient_c, 0.0);
        let row = |t: f64| {
            let middle_c = std::mem::replace(&mut last_c, t);
            let [a, b] = [wire, plate].map(|metal| metal.potential_w_m(middle_c, t) * 1e-3);
            in_series += 2.0 * a * b / (a + b).max(1e-30);
            let [u, own] = [wire, plate].map(|metal| metal.potential_w_m(ambient_c, t) * 1e-3);
            [plate.enthalpy_j_m3(ambient_c, t) * 1e-9, u, own, in_series, wire.enthalpy_j_m3(ambient_c, t) * 1e-9]
        };
        let table: Vec<[f64; 5]> = steps_through(&kinks).map(row).collect();
        let fit = |x: usize, y: usize| {
            let floor = table[table.len().min(26) - 1][y];
            Hinges::fit(&table.iter().map(|row| (row[x], row[y])).collect::<Vec<_>>(), tolerance / 2.0, floor)
        };
        let across =
            table.array_windows().map(|&[low, high]| (high[3] - low[3]) / (high[0] - low[0]).min(high[4] - low[4]));
        Self {
            max_diffusivity: across.fold(self.max_diffusivity.max(alone.max_diffusivity), f64::max),
            mean_diffusivity: self.mean_diffusivity.min(alone.mean_diffusivity),
            min_capacity: alone.min_capacity,
            typical_conductivity: alone.typical_conductivity,
            plate: Some(Box::new(PlateModel { potential: fit(0, 1), inside: fit(1, 2), interface: fit(1, 3) })),
            ..self
        }
    }

    /// Convection and radiation, in W/mm².
    #[inline(always)]
    pub fn surface_loss<S: Simd>(&self, rise: f32x16<S>) -> f32x16<S> {
        let [a, b, c, d] = self.loss;
        rise.mul_add(d, c).mul_add(rise * rise, rise.mul_add(b, a)) * rise
    }

    /// The surface loss per kelvin near ambient, in W/mm²K.
    pub fn cold_surface_loss(&self) -> f64 {
        f64::from(self.loss[0])
    }

    pub fn potential_at(&self, temperature_c: f64) -> f32 {
        (self.material.potential_w_m(self.ambient_c, temperature_c) * 1e-3) as f32
    }

    /// The solver counts heat from ambient, so a cell can be no colder than that.
    pub fn enthalpy_at(&self, temperature_c: f64, plate_share: f32) -> f32 {
        let potential = self.potential_at(temperature_c.clamp(self.ambient_c, self.boiling_c));
        let of = |hinges: &Hinges| hinges.inverse(f64::from(potential)) as f32;
        let in_plate = self.plate.as_ref().map_or(0.0, |plate| plate_share * of(&plate.potential));
        let in_wire = of(&self.potential) * if self.plate.is_some() { 1.0 - plate_share } else { 1.0 };
        (in_plate + in_wire).max(AMBIENT_ENTHALPY)
    }

    /// Temperatures from potentials, within the tolerance of the fitted curves.
    #[inline(always)]
    pub fn rough_c<S: Simd>(&self, potential: f32x16<S>) -> f32x16<S> {
        (self.rise.at(potential) + self.ambient_c as f32).min(self.boiling_c as f32)
    }

    /// The exact inverse of the Kirchhoff potential.
    pub fn temperature_c(&self, potential: f32) -> f64 {
        self.inverse_near(potential).1(potential)
    }

    /// Turns a history's potentials into °C. It stays between two kinks for long, so those are seldom looked up.
    pub fn make_temperatures(&self, mut history: &mut [f32]) {
        while let Some(&first) = history.first() {
            let (span, temperature_c) = self.inverse_near(first);
            let count = 1 + history[1..].iter().take_while(|own| span.contains(&f64::from(**own))).count();
            let (run, rest) = history.split_at_mut(count);
            run.iter_mut().for_each(|own| *own = temperature_c(*own) as f32);
            history = rest;
        }
    }

    /// The potentials between the two kinks round this one, and the inverse there.
    fn inverse_near(&self, potential: f32) -> (std::ops::Range<f64>, impl Fn(f32) -> f64 + use<>) {
        let above = self.conductivity.partition_point(|kink| kink.1 <= f64::from(potential)).max(1);
        let ((t0, u0, k0), next, boiling_c) =
            (self.conductivity[above - 1], self.conductivity.get(above), self.boiling_c);
        let slope = next.map_or(0.0, |&(t1, _, k1)| (k1 - k0) / (t1 - t0));
        let temperature_c = move |potential: f32| {
            let over = f64::from(potential) - u0;
            (t0 + 2.0 * over / (k0 + (k0 * k0 + 2.0 * slope * over).max(0.0).sqrt())).min(boiling_c)
        };
        (if above == 1 { f64::MIN } else { u0 }..next.map_or(f64::MAX, |kink| kink.1), temperature_c)
    }
}

/// The model of the plate and the deposit, and that of the table.
#[derive(Debug, Clone)]
pub struct MaterialModels {
    pub part: MaterialModel,
    pub table: Option<MaterialModel>,
    /// What water takes from each mm³ of the table.
    pub water_w_mm3k: f64,
}

impl MaterialModels {
    pub fn new(job: &Job, tolerance: f64) -> Self {
        let model = |material: &Material| MaterialModel::new(material, &job.cooling, tolerance);
        let stirred =
            |material: &Material| job.pool.map_or_else(|| material.clone(), |pool| pool.stirred_and_boiling(material));
        let mut part = model(&stirred(&job.material));
        if let Some(plate) = &job.plate_material {
            part = part.on_plate(&stirred(plate), &job.cooling, tolerance);
        }
        part.boiling_c = job.pool.map_or(f64::MAX, |pool| pool.boiling_c);
        let water_w_mm3k = job.table.as_ref().map_or(0.0, |table| 1e-6 * table.water_w_m2k / table.block.size_mm().z);
        Self { part, table: job.table.as_ref().map(|table| model(&table.material)), water_w_mm3k }
    }

    pub fn of(&self, is_table: bool) -> &MaterialModel {
        self.table.as_ref().filter(|_| is_table).unwrap_or(&self.part)
    }

    pub fn set_cooling(&mut self, cooling: &Cooling) {
        self.table.iter_mut().chain([&mut self.part]).for_each(|model| model.loss = loss_polynomial(cooling));
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use interpass_materials::Alloy;

    use super::*;

    #[test]
    fn hinges_follow_every_built_in_alloy_through_melting() {
        let cooling = Cooling { ambient_c: 26.0, convection_w_m2k: 10.0, emissivity: 0.5, underside_w_m2k: 0.0 };
        for alloy in Alloy::all() {
            let model = MaterialModel::new(&alloy.material, &cooling, 0.002);
            for t in (26..3000).map(f64::from) {
                let enthalpy = (alloy.material.enthalpy_j_m3(26.0, t) * 1e-9) as f32;
                let potential = dispatch!(Level::new(), simd => model.potential.at(f32x16::splat(simd, enthalpy))[0]);
                let allowed =
                    0.00201 * model.potential_at(t + 100.0).max(model.potential_at(t) + model.potential_at(126.0));
                assert!((potential - model.potential_at(t)).abs() <= allowed, "{} at {t} °C", alloy.name);
                assert!((model.temperature_c(model.potential_at(t)) - t).abs() < 1e-3);
            }
        }
    }
}

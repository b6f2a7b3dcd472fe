//! The temperatures at which metal melts, fuses and is timed as it cools.

use fearless_simd::{f32x16, mask32x16, prelude::*};

use crate::job::Job;
use crate::material_model::MaterialModel;

/// As a share of the rise to the solidus. A real arc digs into the metal just ahead of its pool, which conduction
/// does not, so beads that are known to be sound read well under the solidus at their root.
const COLD_ROOT: f64 = 0.7;

/// The potentials at which something happens.
#[derive(Debug, Clone, Copy)]
pub struct Thresholds {
    /// The solidus and the liquidus of the wire, and of the plate.
    melting: [[f32; 2]; 2],
    cold_root_c: [f64; 2],
    /// The ends of the range that the cooling time is taken over.
    pub upper: f32,
    pub lower: f32,
    /// Below this nothing but the peak can change. It is well under `lower`, as a coarse cell holds hotter fine ones.
    pub warm: f32,
}

impl Thresholds {
    pub fn new(job: &Job, model: &MaterialModel) -> Self {
        let metals = [&job.material, job.plate_material.as_ref().unwrap_or(&job.material)];
        let melting = metals.map(|metal| metal.melting_range_c().map(|t| model.potential_at(t)));
        let [upper, lower] = job.cooling_range_c.map(|t| model.potential_at(t));
        let ambient_c = job.cooling.ambient_c;
        let cold_root_c = metals.map(|metal| ambient_c + COLD_ROOT * (metal.solidus_c - ambient_c));
        Self { melting, cold_root_c, upper, lower, warm: 0.85 * lower.min(melting[0][0]).min(melting[1][0]) }
    }

    /// A bead whose root stays below this plainly does not fuse.
    pub fn cold_root_c(&self, is_on_plate: bool) -> f64 {
        self.cold_root_c[usize::from(is_on_plate)]
    }

    /// The solidus and the liquidus.
    #[inline(always)]
    pub fn melting(&self, is_plate: bool) -> [f32; 2] {
        self.melting[usize::from(is_plate)]
    }

    /// The thresholds of each cell of a tile, given a bit for each that is plate.
    #[inline(always)]
    pub fn melting_in<S: Simd>(&self, simd: S, plate: u16) -> [f32x16<S>; 2] {
        let (is_plate, [wire, plate]) = (mask32x16::from_bitmask(simd, plate.into()), self.melting);
        [
            is_plate.select(f32x16::splat(simd, plate[0]), f32x16::splat(simd, wire[0])),
            is_plate.select(f32x16::splat(simd, plate[1]), f32x16::splat(simd, wire[1])),
        ]
    }

    #[inline(always)]
    pub fn is_warm<S: Simd>(&self, potential: f32x16<S>) -> bool {
        potential.simd_gt(self.warm).any_true()
    }
}

//! Forced cooling: a jet on the part, and water in the table. Each is a pass of its own before a level's step.

use fearless_simd::{f32x16, prelude::*};

use super::State;
use crate::epoch::Blast;
use crate::lanes::{LANE_X, LANE_Y};
use crate::material_model::AMBIENT_ENTHALPY;
use crate::mesh::Role;
use crate::tuning::SURFACE_DEPTH;

impl State {
    #[inline(always)]
    pub(super) fn blow<S: Simd>(&mut self, simd: S, level: usize, step_s: f64, blast: Blast) {
        let (scale, transfer) = (self.grid.scales[level], blast.convection_w_mm2k as f32 * self.gains.jet);
        let biot_per_mm = SURFACE_DEPTH * transfer / self.models.part.typical_conductivity as f32;
        // In heights of a cell along the jet's axis.
        let steps = blast.axis * scale.cell_mm;
        let per_height = steps.abs().element_sum().recip();
        let [along_x, along_y] = [steps.x, steps.y].map(|step| (step * per_height) as f32);
        let of_lane = LANE_X.load(simd).mul_add(along_x, LANE_Y.load(simd) * along_y);
        for slot in 0..self.levels[level].tiles.len() {
            let own = &self.levels[level];
            if !matches!(own.tiles[slot].role, Role::Surface | Role::Underside) {
                continue;
            }
            let centre = self.grid.corner(own.keys[slot]) + scale.cell_mm / 2.0;
            let height = ((centre.dot(blast.axis) - blast.lowest_mm) * per_height).min(1e3) as f32;
            let (stencil, reached) = (self.stencil(level, slot), (of_lane + height + 0.5).clamp(0.0, 1.0));
            let per_mm = stencil.exposed_mm2.load(simd) * stencil.inverse_volume.load(simd);
            // The surface is cooler than the cell's mean, as in equation (6) of `mesh::conductance`.
            let depth = per_mm.max(scale.cell_mm.z.recip() as f32).recip();
            let rate = reached * per_mm * transfer / depth.mul_add(biot_per_mm, 1.0);
            self.drain(simd, level, slot, rate * step_s as f32);
        }
    }

    /// The channels are taken to be spread evenly through the table.
    #[inline(always)]
    pub(super) fn water<S: Simd>(&mut self, simd: S, level: usize, step_s: f64) {
        for slot in 0..self.levels[level].tiles.len() {
            if self.levels[level].tiles[slot].role.is_leaf() {
                self.drain(simd, level, slot, f32x16::splat(simd, (self.models.water_w_mm3k * step_s) as f32));
            }
        }
    }

    /// Takes so many joules from each mm³ for each kelvin of its rise, which falls meanwhile.
    #[inline(always)]
    fn drain<S: Simd>(&mut self, simd: S, level: usize, slot: usize, j_mm3k: f32x16<S>) {
        let own = &self.levels[level];
        let (enthalpy, rise) =
            (own.enthalpy[slot].load(simd), self.model(level).rise.at(own.potential[slot].load(simd)));
        let held = (enthalpy - AMBIENT_ENTHALPY).max(0.0);
        // 1 − exp(−x), to second order.
        let x = (j_mm3k * rise / held.max(AMBIENT_ENTHALPY)).clamp(0.0, 1e3);
        let gone = x.mul_add(x * 0.5, x);
        let loss = held * gone / (gone + 1.0);
        self.drained_j += f64::from((loss * self.stencil(level, slot).volume.load(simd)).reduce_sum());
        self.levels[level].enthalpy[slot] = (enthalpy - loss).into();
    }
}

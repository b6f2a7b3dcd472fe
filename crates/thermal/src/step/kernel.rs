//! The update of one level, which is where nearly all of a fine run's time goes.
//!
//!   H += Δt/V · (Σ G·(u_neighbour − u) + source − underside·(θ − θ_table) − area·loss(θ)),   u = U(H)

use fearless_simd::{f32x16, prelude::*};

use crate::lanes::{FACES, Lanes, across, for_faces};
use crate::law::Law;
use crate::mesh::{Role, Stencil};

/// What the update reads of a tile.
#[derive(Debug, Clone, Copy, Default)]
pub struct Wiring {
    pub links: [u32; FACES],
    pub stencil: u32,
    /// The index of its watts, plus 1; or 0.
    pub heated: u32,
    pub metal: u16,
    pub role: Role,
}

/// A plate tile's exchange with the table.
#[derive(Debug, Clone, Copy, Default)]
pub struct Contact {
    /// The table's rise above ambient.
    pub rise: Lanes,
    /// The joules passed down since the table last stepped.
    pub heat: Lanes,
}

/// What all tiles of a level share during one step.
pub struct Sweep<'a> {
    pub law: &'a Law,
    pub step_s: f32,
    pub wiring: &'a [Wiring],
    pub stencils: &'a [Stencil],
    pub watts: &'a [Lanes],
    pub potential: &'a [Lanes],
}

/// A run of tiles that one thread writes.
pub struct Run<'a> {
    pub first: usize,
    /// A ghost's holds the joules passed to it instead.
    pub enthalpy: &'a mut [Lanes],
    pub next_potential: &'a mut [Lanes],
    /// Empty where there is no table.
    pub contacts: &'a mut [Contact],
}

impl Sweep<'_> {
    /// Returns the joules lost to the surroundings.
    #[inline(always)]
    pub fn advance<S: Simd>(&self, simd: S, run: Run) -> f32 {
        let mut lost = f32x16::splat(simd, 0.0);
        let tiles = self.wiring[run.first..].iter().zip(&self.potential[run.first..]);
        for (index, ((wiring, own), (enthalpy, next))) in
            tiles.zip(run.enthalpy.iter_mut().zip(run.next_potential)).enumerate()
        {
            if wiring.role == Role::Free {
                continue;
            }
            let stencil = &self.stencils[wiring.stencil as usize];
            let own = own.load(simd);
            let mut sums = [f32x16::splat(simd, 0.0); 2];
            for_faces!(face => {
                let beyond = self.potential[wiring.links[face] as usize].load(simd);
                sums[face % 2] = (across(face, own, beyond) - own).mul_add(stencil.conductance[face].load(simd), sums[face % 2]);
            });
            let mut watts = sums[0] + sums[1];
            if wiring.role == Role::Ghost {
                *enthalpy = watts.mul_add(self.step_s, enthalpy.load(simd)).into();
                *next = own.into();
                continue;
            }
            if wiring.heated != 0 {
                watts += self.watts[wiring.heated as usize - 1].load(simd);
            }
            let per_watt = stencil.inverse_volume.load(simd) * self.step_s;
            let mut heat = enthalpy.load(simd);
            if wiring.role == Role::Surface {
                let rise = self.law.rise(own);
                let underside = stencil.underside.load(simd);
                if let Some(contact) = run.contacts.get_mut(index) {
                    let down = underside * (rise - contact.rise.load(simd));
                    contact.heat = down.mul_add(self.step_s, contact.heat.load(simd)).into();
                    watts -= down;
                } else {
                    lost = underside.mul_add(rise, lost);
                    watts -= underside * rise;
                }
                // A sliver with a large surface cannot lose more than it holds.
                let held = heat.mul_add(stencil.volume.load(simd) * self.step_s.recip(), watts).max(0.0);
                let loss = (self.law.surface_loss(rise) * stencil.exposed_mm2.load(simd)).min(held * 0.99);
                lost += loss;
                watts -= loss;
            }
            heat = watts.mul_add(per_watt, heat);
            *enthalpy = heat.into();
            *next = self.law.potential.at(heat).into();
        }
        lost.reduce_sum() * self.step_s
    }
}

/// Each cell's change of potential per cell along each axis, limited so that it makes no new extreme
/// and nothing below ambient.
#[inline(always)]
pub fn slopes<S: Simd>(simd: S, wiring: &Wiring, stencil: &Stencil, potential: &[Lanes], slot: usize) -> [Lanes; 3] {
    let (own, zero) = (potential[slot].load(simd), f32x16::splat(simd, 0.0));
    let mut rises = [zero; FACES];
    for_faces!(face => {
        let difference = across(face, own, potential[wiring.links[face] as usize].load(simd)) - own;
        rises[face] = stencil.conductance[face].load(simd).simd_gt(0.0).select(difference, zero);
    });
    let (mut slopes, mut total) = ([zero; 3], zero + 1e-30);
    for axis in 0..3 {
        let (before, after) = (-rises[2 * axis], rises[2 * axis + 1]);
        let mean = (before + after) * 0.5;
        let limited = mean.abs().min(before.abs().min(after.abs()) * 2.0).copysign(mean);
        // At a surface there is one difference, and the slope there is half of it.
        let product = before * after;
        slopes[axis] = product.simd_gt(0.0).select(limited, product.simd_lt(0.0).select(zero, mean));
        total += slopes[axis].abs();
    }
    let scale = (own.max(0.0) / total).min(1.0);
    [(slopes[0] * scale).into(), (slopes[1] * scale).into(), (slopes[2] * scale).into()]
}

#[cfg(test)]
mod tests;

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
    /// The index of its watts. Those at 0 are zero.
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

/// The tiles of a run by role, as indices into it. Each role has a loop of its own, which so has no
/// branch to mispredict.
#[derive(Debug, Clone, Default)]
pub struct Roster {
    inner: Vec<u16>,
    surface: Vec<u16>,
    ghosts: Vec<u16>,
}

impl Roster {
    pub fn list(&mut self, run: &[Wiring]) {
        for (role, list) in
            [(Role::Inner, &mut self.inner), (Role::Surface, &mut self.surface), (Role::Ghost, &mut self.ghosts)]
        {
            list.clear();
            list.extend((0..).zip(run).filter(|(_, wiring)| wiring.role == role).map(|(index, _)| index));
        }
    }
}

/// Tiles that are updated together.
const BATCH: usize = 4;

impl Sweep<'_> {
    /// Returns the joules lost to the surroundings.
    #[inline(always)]
    pub fn advance<S: Simd>(&self, simd: S, roster: &Roster, mut run: Run) -> f32 {
        for index in roster.ghosts.iter().map(|&index| usize::from(index)) {
            let (watts, _) = self.inflow(simd, run.first + index);
            run.enthalpy[index] = watts.mul_add(self.step_s, run.enthalpy[index].load(simd)).into();
            run.next_potential[index] = self.potential[run.first + index];
        }
        let mut lost = f32x16::splat(simd, 0.0);
        self.advance_all::<S, false>(simd, &roster.inner, &mut run, &mut lost);
        self.advance_all::<S, true>(simd, &roster.surface, &mut run, &mut lost);
        lost.reduce_sum() * self.step_s
    }

    #[inline(always)]
    fn advance_all<S: Simd, const HAS_SURFACE: bool>(
        &self,
        simd: S,
        tiles: &[u16],
        run: &mut Run,
        lost: &mut f32x16<S>,
    ) {
        let (batches, rest) = tiles.as_chunks::<BATCH>();
        for batch in batches {
            self.advance_batch::<S, HAS_SURFACE, BATCH>(simd, batch, run, lost);
        }
        for &index in rest {
            self.advance_batch::<S, HAS_SURFACE, 1>(simd, &[index], run, lost);
        }
    }

    #[inline(always)]
    fn advance_batch<S: Simd, const HAS_SURFACE: bool, const N: usize>(
        &self,
        simd: S,
        batch: &[u16; N],
        run: &mut Run,
        lost: &mut f32x16<S>,
    ) {
        let mut rises = [f32x16::splat(simd, 0.0); N];
        if HAS_SURFACE {
            for (rise, &index) in rises.iter_mut().zip(batch) {
                *rise = self.potential[run.first + usize::from(index)].load(simd);
            }
            rises = self.law.rise(rises);
        }
        let mut enthalpies = rises;
        for i in 0..N {
            let (index, rise) = (usize::from(batch[i]), rises[i]);
            let (mut watts, stencil) = self.inflow(simd, run.first + index);
            let enthalpy = run.enthalpy[index].load(simd);
            if HAS_SURFACE {
                let underside = stencil.underside.load(simd);
                if let Some(contact) = run.contacts.get_mut(index) {
                    let down = underside * (rise - contact.rise.load(simd));
                    contact.heat = down.mul_add(self.step_s, contact.heat.load(simd)).into();
                    watts -= down;
                } else {
                    *lost += underside * rise;
                    watts -= underside * rise;
                }
                // A sliver with a large surface cannot lose more than it holds.
                let held = enthalpy.mul_add(stencil.volume.load(simd) * self.step_s.recip(), watts).max(0.0);
                let loss = (self.law.surface_loss(rise) * stencil.exposed_mm2.load(simd)).min(held * 0.99);
                *lost += loss;
                watts -= loss;
            }
            enthalpies[i] = watts.mul_add(stencil.inverse_volume.load(simd) * self.step_s, enthalpy);
            run.enthalpy[index] = enthalpies[i].into();
        }
        for (potential, &index) in self.law.potential.at_each(enthalpies).into_iter().zip(batch) {
            run.next_potential[usize::from(index)] = potential.into();
        }
    }

    /// The watts that each cell of a tile gets from its neighbours and from the arc.
    #[inline(always)]
    fn inflow<S: Simd>(&self, simd: S, slot: usize) -> (f32x16<S>, &Stencil) {
        let (wiring, own) = (&self.wiring[slot], self.potential[slot].load(simd));
        let stencil = &self.stencils[wiring.stencil as usize];
        let mut sums = [self.watts[wiring.heated as usize].load(simd), f32x16::splat(simd, 0.0)];
        for_faces!(face => {
            let beyond = self.potential[wiring.links[face] as usize].load(simd);
            sums[face % 2] = (across(face, own, beyond) - own).mul_add(stencil.conductance[face].load(simd), sums[face % 2]);
        });
        (sums[0] + sums[1], stencil)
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

//! The update of one level, which is where nearly all of a fine run's time goes.
//!
//!   H += Δt/V · (Σ G·(u_neighbour − u) + source − underside·(θ − θ_table) − area·loss(θ))
//!   u = β·u + (1 − β)·U(H)
//!
//! With β = 0 that is Euler's method. A potential that lags is stable in steps (1 + β)/(1 − β) times as long, as in the
//! scheme of Du Fort and Frankel. It costs no memory, and H is conserved as before.

use fearless_simd::{f32x16, prelude::*};

use crate::lanes::{FACES, Lanes, across, for_faces};
use crate::material_model::{AMBIENT_ENTHALPY, MaterialModel};
use crate::mesh::{Role, Stencil};
use crate::sharing::CHUNK;

/// What the update reads of a tile.
#[derive(Debug, Clone, Copy, Default)]
pub struct TileLinks {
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
#[derive(Clone, Copy)]
pub struct Sweep<'a> {
    pub model: &'a MaterialModel,
    pub step_s: f32,
    /// β.
    pub lag: f32,
    /// The time that this step loses heat from the surface for.
    pub surface_s: f32,
    /// The same for the underside.
    pub underside_s: f32,
    pub tiles: &'a [TileLinks],
    pub stencils: &'a [Stencil],
    pub watts: &'a [Lanes],
    pub potential: &'a [Lanes],
}

/// A chunk of tiles that one thread writes.
pub struct Chunk<'a> {
    pub first: usize,
    /// A ghost's holds the joules passed to it instead.
    pub enthalpy: &'a mut [Lanes],
    pub next_potential: &'a mut [Lanes],
    /// Empty where there is no table.
    pub contacts: &'a mut [Contact],
}

/// The tiles of a chunk by role, as indices into it. Each role has a loop of its own, which so has no
/// branch to mispredict.
#[derive(Debug, Clone, Default)]
pub struct TilesByRole {
    /// Those with an underside, then those with only a surface, then the rest.
    leaves: Vec<u8>,
    underside_end: usize,
    surface_end: usize,
    /// For each face, the ghosts that have a leaf there. Most have only one.
    ghosts: [Vec<u8>; FACES],
}

impl TilesByRole {
    pub fn list(&mut self, first: usize, chunk: &[TileLinks]) {
        // Roles are sorted without a branch, as they follow no pattern.
        let (mut sorted, mut counts) = ([[0; CHUNK]; 5], [0; 5]);
        for (index, tiles) in (0..=u8::MAX).zip(chunk) {
            sorted[tiles.role as usize][counts[tiles.role as usize] % CHUNK] = index;
            counts[tiles.role as usize] += 1;
        }
        let with = |role: Role| &sorted[role as usize][..counts[role as usize]];
        self.leaves.clear();
        self.leaves.extend(with(Role::Underside));
        self.underside_end = self.leaves.len();
        self.leaves.extend(with(Role::Surface));
        self.surface_end = self.leaves.len();
        self.leaves.extend(with(Role::Inner));
        self.ghosts.iter_mut().for_each(Vec::clear);
        for &index in with(Role::Ghost) {
            let linked = self
                .ghosts
                .iter_mut()
                .zip(chunk[usize::from(index)].links)
                .filter(|(_, link)| *link as usize != first + usize::from(index));
            linked.for_each(|(ghosts, _)| ghosts.push(index));
        }
    }
}

#[inline(always)]
fn indices(list: &[u8]) -> impl Iterator<Item = usize> {
    list.iter().map(|&index| usize::from(index))
}

/// The next potential. Within a long step a cell may owe heat, but it is never colder than ambient.
#[inline(always)]
pub fn lagged<S: Simd>(last: f32x16<S>, now: f32x16<S>, lag: f32) -> f32x16<S> {
    (last - now).mul_add(lag, now).max(0.0)
}

impl Sweep<'_> {
    /// Returns the joules lost to the surroundings.
    ///
    /// A tile's update is one long chain of dependent instructions. Cut into short passes over the chunk,
    /// several tiles' chains are under way at once.
    #[inline(always)]
    pub fn advance<S: Simd>(self, simd: S, by_role: &TilesByRole, chunk: Chunk) -> f32 {
        let Chunk { first, enthalpy, next_potential: next, contacts } = chunk;
        let (tiles, own) = (&self.tiles[first..][..enthalpy.len()], &self.potential[first..][..enthalpy.len()]);
        let next = &mut next[..enthalpy.len()];
        for_faces!(face => {
            for index in indices(&by_role.ghosts[face]) {
                let (own, leaf) = (own[index].load(simd), tiles[index].links[face] as usize);
                let conductance = self.stencils[self.tiles[leaf].stencil as usize].towards_ghost(simd, face);
                let difference = across(face, own, self.potential[leaf].load(simd)) - own;
                enthalpy[index] = difference.mul_add(conductance * self.step_s, enthalpy[index].load(simd)).into();
            }
        });
        for index in indices(&by_role.leaves) {
            let (watts, stencil) = self.inflow(simd, &tiles[index], &own[index]);
            enthalpy[index] =
                watts.mul_add(stencil.inverse_volume.load(simd) * self.step_s, enthalpy[index].load(simd)).into();
        }
        let (undersides, surfaces) = (
            &by_role.leaves[..by_role.underside_end],
            &by_role.leaves[..if self.surface_s > 0.0 { by_role.surface_end } else { 0 }],
        );
        // The next potential is written last, so until then its place can hold the rise.
        let losing = if surfaces.is_empty() { undersides } else { surfaces };
        self.model.rise.map(
            simd,
            losing,
            own,
            #[inline(always)]
            |index, rise| next[index] = rise.into(),
        );
        let mut lost = f32x16::splat(simd, 0.0);
        for index in indices(undersides) {
            let stencil = &self.stencils[tiles[index].stencil as usize];
            let (rise, underside) = (next[index].load(simd), stencil.underside.load(simd) * self.underside_s);
            let down = if let Some(contact) = contacts.get_mut(index) {
                let down = underside * (rise - contact.rise.load(simd));
                contact.heat = (contact.heat.load(simd) + down).into();
                down
            } else {
                // The offset keeps the least heat from draining away to the denormals.
                let down = underside * (rise - 1e-9);
                lost += down;
                down
            };
            enthalpy[index] = (-down).mul_add(stencil.inverse_volume.load(simd), enthalpy[index].load(simd)).into();
        }
        for index in indices(surfaces) {
            let (stencil, held) = (&self.stencils[tiles[index].stencil as usize], enthalpy[index].load(simd));
            let exposure = stencil.exposed_mm2.load(simd) * stencil.inverse_volume.load(simd) * self.surface_s;
            // A sliver with a large surface cannot lose more than it holds.
            let loss =
                (self.model.surface_loss(next[index].load(simd)) * exposure).min((held - AMBIENT_ENTHALPY).max(0.0));
            enthalpy[index] = (held - loss).into();
            lost = loss.mul_add(stencil.volume.load(simd), lost);
        }
        self.model.potential.map(
            simd,
            &by_role.leaves,
            enthalpy,
            #[inline(always)]
            |index, now| {
                next[index] = lagged(own[index].load(simd), now, self.lag).into();
            },
        );
        lost.reduce_sum()
    }

    /// The watts that each cell of a tile gets from its neighbours and from the arc.
    #[inline(always)]
    fn inflow<S: Simd>(&self, simd: S, tiles: &TileLinks, own: &Lanes) -> (f32x16<S>, &Stencil) {
        let own = own.load(simd);
        let stencil = &self.stencils[tiles.stencil as usize];
        let mut sums = [self.watts[tiles.heated as usize].load(simd), f32x16::splat(simd, 0.0)];
        for_faces!(face => {
            let beyond = self.potential[tiles.links[face] as usize].load(simd);
            sums[face % 2] = (across(face, own, beyond) - own).mul_add(stencil.conductance[face].load(simd), sums[face % 2]);
        });
        (sums[0] + sums[1], stencil)
    }
}

#[cfg(test)]
mod tests;

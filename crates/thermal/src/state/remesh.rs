//! Moves the heat onto a changed mesh, and mixes new metal in.

use fearless_simd::{dispatch, f32x16, mask32x16, prelude::*};

use super::State;
use super::dissimilar::PlateShares;
use super::kernel::{Contact, TileLinks};
use super::level::Partner;
use crate::epoch::Edit;
use crate::lanes::Lanes;
use crate::material_model::AMBIENT_ENTHALPY;
use crate::mesh::{Role, Split, Stencil, TileId, Update};

impl State {
    pub(crate) fn apply(&mut self, edit: &Edit) {
        dispatch!(self.simd, simd => self.apply_with(simd, edit));
    }

    #[inline(always)]
    fn apply_with<S: Simd>(&mut self, simd: S, edit: &Edit) {
        let change = &*edit.change;
        for (id, stencil) in &change.stencils {
            if self.stencils.len() <= *id as usize {
                self.stencils.resize(*id as usize + 1, Stencil::default());
            }
            self.stencils[*id as usize] = *stencil;
        }
        for &(TileId { key, slot }, share) in &change.plate_shares {
            self.levels[key.level].plate_shares.set(slot as usize, share);
        }
        let mut rewired = !change.released.is_empty();
        for update in &change.updates {
            rewired |= self.update(simd, update, edit.droplet_j_mm3 * self.gains.arc);
            if self.clamps.draw_heat() {
                self.find_touches(update.place);
            }
        }
        for splits in change.splits.chunk_by(|a, b| a.from == b.from) {
            self.split(simd, splits);
        }
        for &(fine, coarse) in &change.merges {
            self.merge(simd, fine, coarse);
        }
        for &place in &change.released {
            self.release(place);
        }
        if rewired {
            self.list_partners();
            self.publish_all(simd);
        }
    }

    /// Returns whether the tile has a new partner.
    #[inline(always)]
    fn update<S: Simd>(&mut self, simd: S, update: &Update, droplet_j_mm3: f32) -> bool {
        let (key, slot) = (update.place.key, update.place.slot as usize);
        let level = &mut self.levels[key.level];
        if level.tiles.len() <= slot {
            level.resize(slot + 1);
        }
        let (old, links) = (level.tiles[slot], update.adjacency.links);
        level.tiles[slot] = TileLinks { links, stencil: update.stencil, metal: update.metal, role: update.role, ..old };
        if old.role != update.role || (old.role == Role::Ghost && old.links != links) {
            level.outdate_roles(slot);
        }
        level.plate[slot] = update.metals.plate;
        level.metal_cells =
            level.metal_cells + u64::from(update.metal.count_ones()) - u64::from(old.metal.count_ones());
        let has_new_partner = update.partner.is_some() && level.partners[slot].is_none();
        if let Some(TileId { key: other, slot: other_slot }) = update.partner.filter(|_| has_new_partner) {
            let lanes = key.lanes_in(other.level.min(self.grid.coarsest));
            level.partners[slot] = Some(Partner { level: other.level, slot: other_slot, lanes });
        }
        let (new, zero) = (&self.stencils[update.stencil as usize], f32x16::splat(simd, 0.0));
        let (volume, arriving) = (new.volume.load(simd), droplet_j_mm3.max(AMBIENT_ENTHALPY));
        if old.role == Role::Free {
            level.keys[slot] = key;
            level.enthalpy[slot] = Lanes::ZERO;
            if update.role != Role::Ghost {
                self.input_j += f64::from(droplet_j_mm3 * volume.reduce_sum());
                self.set_enthalpy(key.level, slot, volume.simd_gt(0.0).select(zero + arriving, zero));
            }
        } else if update.grown != 0 {
            // A cell's heat mixes with that of its new metal.
            let (enthalpy, old_volume) =
                (level.enthalpy[slot].load(simd), self.stencils[old.stencil as usize].volume.load(simd));
            let grown = mask32x16::from_bitmask(simd, update.grown.into());
            let added_j = grown.select(volume - old_volume, zero) * droplet_j_mm3;
            let mixed = enthalpy.mul_add(old_volume, added_j) * new.inverse_volume.load(simd);
            self.input_j += f64::from(added_j.reduce_sum());
            // The other cells keep their lag.
            let before = level.potential[slot].load(simd);
            self.set_enthalpy(key.level, slot, grown.select(mixed, enthalpy));
            let potential = &mut self.levels[key.level].potential[slot];
            *potential = grown.select(potential.load(simd), before).into();
        }
        has_new_partner
    }

    /// Shares one coarse tile's heat out along its slopes.
    #[inline(always)]
    fn split<S: Simd>(&mut self, simd: S, splits: &[Split]) {
        let (from_level, from) = (splits[0].from.key.level, splits[0].from.slot as usize);
        let coarse = &self.levels[from_level];
        let enthalpy = coarse.enthalpy[from];
        let per_potential = enthalpy.load(simd) / coarse.potential[from].load(simd).max(1e-30);
        let mut slopes = self.slopes(simd, from_level, from);
        for slope in &mut slopes {
            *slope = (slope.load(simd) * per_potential).into();
        }
        for split in splits {
            let (level, slot) = (split.to.key.level, split.to.slot as usize);
            let lanes = split.to.key.lanes_in(from_level);
            let has_metal = self.stencil(level, slot).volume.load(simd).simd_gt(0.0);
            let mut fine = lanes.interpolate(simd, &enthalpy, &slopes, &split.offsets);
            if self.models.part.plate.is_some() && self.grid.is_shaped() {
                let coarse = lanes.spread(simd, self.levels[from_level].plate_shares.of(from));
                let shares = [coarse, self.levels[level].plate_shares.of(slot).load(simd)];
                fine += PlateShares::surplus(&self.models.part, lanes.spread(simd, &enthalpy), shares);
            }
            self.set_enthalpy(level, slot, has_metal.select(fine, Lanes::ZERO.load(simd)));
        }
    }

    #[inline(always)]
    fn merge<S: Simd>(&mut self, simd: S, fine: TileId, coarse: TileId) {
        let (from, to) = (fine.slot as usize, coarse.slot as usize);
        let joules = self.levels[fine.key.level].enthalpy[from].load(simd)
            * self.stencil(fine.key.level, from).volume.load(simd);
        let joules = fine.key.lanes_in(coarse.key.level).gather(simd, &joules.into());
        let per_joule = self.stencil(coarse.key.level, to).inverse_volume.load(simd);
        let enthalpy = joules.mul_add(per_joule, self.levels[coarse.key.level].enthalpy[to].load(simd));
        self.set_enthalpy(coarse.key.level, to, enthalpy);
    }

    fn release(&mut self, place: TileId) {
        self.clamps.forget(place);
        let (level, slot) = (&mut self.levels[place.key.level], place.slot as usize);
        // A tile that was split as soon as it was made never reached the stepper.
        let Some(tiles) = level.tiles.get_mut(slot).map(std::mem::take) else { return };

        level.metal_cells -= u64::from(tiles.metal.count_ones());
        level.partners[slot] = None;
        level.outdate_roles(slot);
        if let Some(contact) = level.contacts.get_mut(slot) {
            *contact = Contact::default();
        }
    }

    fn list_partners(&mut self) {
        self.finer_partners.iter_mut().for_each(Vec::clear);
        for (index, level) in self.levels.iter_mut().enumerate() {
            level.resize(level.tiles.iter().rposition(|tiles| tiles.role != Role::Free).map_or(0, |last| last + 1));
            for (slot, partner) in level.partners.iter().enumerate() {
                if let Some(partner) = partner {
                    self.finer_partners[partner.level].push((index, slot));
                }
            }
        }
    }
}

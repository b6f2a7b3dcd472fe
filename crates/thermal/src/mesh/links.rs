//! Brings out-of-date tiles' links and coefficients up to date, making ghosts where levels meet.

use fearless_simd::{dispatch, prelude::*};

use super::conductance::{self, Neighbour};
use super::slots::NO_METAL;
use super::{Change, Mesh, Node, Role, Split, Stencil, TileId, Update};
use crate::geometry::{Cells, Metals};
use crate::key::Key;
use crate::lanes::{FACE_LANES, FACES, Lanes};
use crate::slopes::{Adjacency, Borders};

/// A bit for each face.
pub const ALL_FACES: u8 = 0x3f;

/// The faces of a tile on which any cell changed.
#[inline(always)]
pub fn faces_that_differ<S: Simd>(simd: S, old: &Cells, new: &Cells) -> u8 {
    let mut differs = old.fill.load(simd).simd_ne(new.fill.load(simd));
    for face in 0..FACES {
        differs |= old.contact[face].load(simd).simd_ne(new.contact[face].load(simd));
    }
    let lanes = (differs | old.exposed_mm2.load(simd).simd_ne(new.exposed_mm2.load(simd))).to_bitmask() as u16;
    (0..FACES).fold(0, |faces, face| faces | u8::from(lanes & FACE_LANES[face] != 0) << face)
}

impl Mesh {
    pub(super) fn outdate_around(&mut self, key: Key, faces: u8) {
        let around = (0..FACES).filter(|face| faces >> face & 1 == 1).map(|face| key.neighbour(face));
        for key in around.chain([key]) {
            match self.nodes.get(&key) {
                Some(&Node::Leaf { slot }) => self.outdate(TileId { key, slot }, false),
                Some(&Node::Ghost { slot }) => self.outdate(TileId { key, slot }, true),
                _ => {}
            }
        }
    }

    fn outdate(&mut self, place: TileId, is_ghost: bool) {
        if !std::mem::replace(&mut self.tile(place).queued, true) {
            if is_ghost { &mut self.stale_ghosts } else { &mut self.stale_leaves }.push(place);
        }
    }

    /// Everything that changed since the last call.
    pub fn take_change(&mut self) -> Change {
        dispatch!(self.simd, simd => self.relink(simd));
        self.stencils.recycle();
        for place in &self.change.released {
            self.levels[place.key.level].slots.give_back(place.slot);
        }
        std::mem::take(&mut self.change)
    }

    #[inline(always)]
    fn relink<S: Simd>(&mut self, simd: S) {
        self.change.updates.reserve(self.stale_leaves.len());
        self.change.stencils.reserve(self.stale_leaves.len().min(64));
        // Ghosts take their links from the leaves, so they come second.
        while let Some(place) = self.stale_leaves.pop() {
            if std::mem::take(&mut self.tile(place).queued) {
                self.relink_leaf(simd, place);
            }
        }
        while let Some(place) = self.stale_ghosts.pop() {
            if std::mem::take(&mut self.tile(place).queued) {
                self.relink_ghost(simd, place);
            }
        }
    }

    #[inline(always)]
    fn relink_leaf<S: Simd>(&mut self, simd: S, place: TileId) {
        let (key, own) = (place.key, self.geometry(place));
        let mut around = [Neighbour::Nothing; FACES];
        let mut links = [place.slot; FACES];
        let (mut owners, mut borders) = ([None; FACES], Borders::default());
        for face in 0..FACES {
            if own.cells.contact[face].load(simd).simd_gt(0.0).to_bitmask() as u16 & FACE_LANES[face] == 0 {
                continue;
            }
            let next = key.neighbour(face);
            owners[face] = match self.nodes.get(&next) {
                Some(&Node::Leaf { slot }) => {
                    (around[face], links[face]) = (Neighbour::Tile(self.geometry(TileId { key: next, slot })), slot);
                    continue;
                }
                Some(Node::Split { .. }) => {
                    borders.finer |= 1 << face;
                    None
                }
                Some(&Node::Ghost { slot }) => {
                    links[face] = slot;
                    self.levels[key.level].tiles[slot as usize].coarser
                }
                None => self.leaf_over(next).and_then(|owner| self.leaf_place(owner)),
            };
            if let Some(owner) = owners[face] {
                let (lanes, ratio) = (next.lanes_in(owner.key.level), (1 << (owner.key.level - key.level)) as f32);
                borders.coarser |= 1 << face;
                around[face] = Neighbour::Coarser { geometry: self.geometry(owner), lanes, ratio };
            }
        }
        let stencil = conductance::stencil(simd, own, &around, &self.coefficients[key.level], key);
        let has_underside = stencil.underside.load(simd).simd_gt(0.0).any_true();
        let has_surface = stencil.exposed_mm2.load(simd).simd_gt(0.0).any_true();
        for face in 0..FACES {
            let Some(owner) = owners[face] else { continue };
            let key = key.neighbour(face);
            if links[face] == place.slot {
                links[face] = self.add_ghost(key, owner);
            }
            if self.tile(place).sent.is_none_or(|(_, old)| old[face] != links[face]) {
                self.outdate(TileId { key, slot: links[face] }, true);
            }
        }
        if let Some(from) = self.tile(place).coarser.take() {
            self.change.splits.push(split(
                simd,
                from,
                &self.geometry(from).cells.centroid,
                place,
                &self.geometry(place).cells,
            ));
        }
        let role = if has_underside {
            Role::Underside
        } else if has_surface {
            Role::Surface
        } else {
            Role::Inner
        };
        self.send(
            simd,
            place,
            role,
            (links, borders),
            &stencil,
            if has_underside { self.table_under(key) } else { None },
        );
    }

    fn table_under(&self, key: Key) -> Option<TileId> {
        self.leaf_place(Key { level: self.grid.table_level()?, at: key.ancestor(self.grid.coarsest).at.with_z(-1) })
    }

    fn add_ghost(&mut self, key: Key, owner: TileId) -> u32 {
        let slot = self.levels[key.level].add(Some(owner));
        self.nodes.insert(key, Node::Ghost { slot });
        self.tile(owner).ghosts.push(key);
        slot
    }

    #[inline(always)]
    fn relink_ghost<S: Simd>(&mut self, simd: S, place: TileId) {
        let owner = self.tile(place).coarser.expect("a ghost has an owner");
        let mut links = [place.slot; FACES];
        for face in 0..FACES {
            if let Some(leaf) = self.leaf_place(place.key.neighbour(face))
                && let Some((_, its_links)) = self.tile(leaf).sent
                && its_links[face ^ 1] == place.slot
            {
                links[face] = leaf.slot;
            }
        }
        if links != [place.slot; FACES] {
            if self.tile(place).sent.replace((NO_METAL, links)).is_none_or(|old| old.1 != links) {
                let (role, adjacency) = (Role::Ghost, Adjacency { links, ..Adjacency::default() });
                let (stencil, metals, partner) = (NO_METAL, Metals::default(), Some(owner));
                self.change.updates.push(Update {
                    place,
                    role,
                    adjacency,
                    stencil,
                    metal: 0,
                    grown: 0,
                    metals,
                    partner,
                });
                self.send_plate_share(simd, place, owner);
            }
        } else {
            self.tile(owner).ghosts.retain(|ghost| *ghost != place.key);
            self.retire(place);
        }
    }

    /// Passes a leaf on to the stepper, unless it is as the stepper has it.
    #[inline(always)]
    fn send<S: Simd>(
        &mut self,
        simd: S,
        place: TileId,
        role: Role,
        (links, borders): ([u32; FACES], Borders),
        stencil: &Stencil,
        partner: Option<TileId>,
    ) {
        let id = self.stencils.share(simd, stencil, &mut self.change.stencils);
        let old = self.tile(place).sent.replace((id, links));
        let (volume, mut grown) = (stencil.volume.load(simd), 0);
        if let Some((old_id, _)) = old {
            grown = self.stencils.get(old_id).volume.load(simd).simd_ne(volume).to_bitmask() as u16;
            self.stencils.release(old_id);
        }
        if old != Some((id, links)) {
            let (adjacency, metal) =
                (Adjacency { borders, ..stencil.adjacency(simd, links) }, volume.simd_gt(0.0).to_bitmask() as u16);
            let metals = self.solid.metals(place.key, &self.geometry(place).cells.fill);
            self.change.updates.push(Update { place, role, adjacency, stencil: id, metal, grown, metals, partner });
            self.send_plate_share(simd, place, place);
        }
    }

    /// The slot of the tile that is shown: itself, or a ghost's leaf.
    #[inline(always)]
    fn send_plate_share<S: Simd>(&mut self, simd: S, place: TileId, shown: TileId) {
        if self.has_two_metals {
            let share = self.solid.plate_share(shown.key, &self.geometry(shown).cells.fill);
            self.change.plate_shares.push((place, place.key.lanes_in(shown.key.level).spread(simd, &share).into()));
        }
    }
}

#[inline(always)]
fn split<S: Simd>(simd: S, from: TileId, coarse_centroid: &[Lanes; 3], to: TileId, cells: &Cells) -> Split {
    let (lanes, ratio) = (to.key.lanes_in(from.key.level), (1 << (from.key.level - to.key.level)) as f32);
    let mut offsets = to.key.centres_in(from.key.level);
    for axis in 0..3 {
        let fine = offsets[axis].load(simd) + cells.centroid[axis].load(simd) / ratio;
        offsets[axis] = (fine - lanes.spread(simd, &coarse_centroid[axis])).into();
    }
    Split { from, to, offsets }
}

//! Brings out-of-date tiles' links and coefficients up to date, making ghosts where levels meet.

use fearless_simd::{Simd, dispatch};

use super::conductance::{self, Beyond};
use super::{Change, Ghost, Leaf, Mesh, Node, Place, Role, Split, Stencil, Tile, Update};
use crate::geometry::Cells;
use crate::key::Key;
use crate::lanes::{FACE_LANES, FACES, LANES, Lanes};

/// A bit for each face.
pub const ALL_FACES: u8 = 0x3f;

/// The faces of a tile on which any cell changed.
pub fn faces_that_differ(old: &Cells, new: &Cells) -> u8 {
    let differing =
        |a: &Lanes, b: &Lanes| (0..LANES).fold(0, |bits, lane| bits | u16::from(a[lane] != b[lane]) << lane);
    let contacts = old.contact.iter().zip(&new.contact);
    let lanes = contacts
        .chain([(&old.fill, &new.fill), (&old.exposed_mm2, &new.exposed_mm2)])
        .fold(0, |bits, (a, b)| bits | differing(a, b));
    (0..FACES).fold(0, |faces, face| faces | u8::from(lanes & FACE_LANES[face] != 0) << face)
}

impl Mesh<'_> {
    pub(super) fn outdate_around(&mut self, key: Key, faces: u8) {
        self.outdate(key);
        for face in (0..FACES).filter(|face| faces >> face & 1 == 1) {
            self.outdate(key.neighbour(face));
        }
    }

    fn outdate(&mut self, key: Key) {
        let (tile, queue) = match self.nodes.get_mut(&key) {
            Some(Node::Leaf(leaf)) => (&mut leaf.tile, &mut self.stale_leaves),
            Some(Node::Ghost(ghost)) => (&mut ghost.tile, &mut self.stale_ghosts),
            _ => return,
        };
        if !std::mem::replace(&mut tile.queued, true) {
            queue.push(key);
        }
    }

    /// Everything that changed since the last call.
    pub fn take_change(&mut self) -> Change {
        dispatch!(self.simd, simd => self.relink(simd));
        self.stencils.recycle();
        for place in &self.change.released {
            self.slots[place.key.level].give_back(place.slot);
        }
        std::mem::take(&mut self.change)
    }

    #[inline(always)]
    fn relink<S: Simd>(&mut self, simd: S) {
        self.change.updates.reserve(self.stale_leaves.len());
        self.change.stencils.reserve(self.stale_leaves.len().min(64));
        // Ghosts copy their coefficients from the leaves, so they come second.
        while let Some(key) = self.stale_leaves.pop() {
            self.relink_leaf(simd, key);
        }
        while let Some(key) = self.stale_ghosts.pop() {
            self.relink_ghost(simd, key);
        }
    }

    #[inline(always)]
    fn relink_leaf<S: Simd>(&mut self, simd: S, key: Key) {
        let Some(leaf) = self.leaf_node(key).filter(|leaf| leaf.tile.queued) else { return };
        let mut around = [Beyond::Nothing; FACES];
        let mut links = [leaf.tile.slot; FACES];
        let mut owners = [None; FACES];
        for face in 0..FACES {
            if leaf.offer.cells.contact[face].positive() & FACE_LANES[face] == 0 {
                continue;
            }
            let next = key.neighbour(face);
            let owner = match self.nodes.get(&next) {
                Some(Node::Leaf(other)) => {
                    (around[face], links[face]) = (Beyond::Tile(&other.offer), other.tile.slot);
                    continue;
                }
                Some(Node::Split { .. }) => None,
                Some(Node::Ghost(ghost)) => Some(ghost.owner.key),
                None => self.leaf_over(next),
            };
            if let Some((owner, other)) = owner.and_then(|owner| Some((owner, self.leaf_node(owner)?))) {
                let ratio = (1 << (owner.level - key.level)) as f32;
                around[face] = Beyond::Coarser { offer: &other.offer, lanes: next.lanes_in(owner.level), ratio };
                owners[face] = Some(Place { key: owner, slot: other.tile.slot });
            }
        }
        let scale = &self.grid.scales[key.level];
        let above_underside = f64::from(key.at.z) + 0.5 - scale.in_cells(self.job.plate.min_mm).z;
        let stencil = conductance::stencil(simd, &leaf.offer, &around, &self.rules[key.level], above_underside as f32);
        let has_underside = stencil.underside.positive() != 0;
        let mut update = Update {
            place: Place { key, slot: leaf.tile.slot },
            role: if has_underside || stencil.exposed_mm2.positive() != 0 { Role::Surface } else { Role::Inner },
            links,
            stencil: 0,
            metal: stencil.volume.positive(),
            partner: if has_underside { self.table_under(key) } else { None },
        };
        for (face, owner) in owners.into_iter().enumerate() {
            if let Some(owner) = owner {
                update.links[face] = self.ghost_slot(key.neighbour(face), owner);
            }
        }
        self.tell(simd, update, &stencil);
    }

    fn table_under(&self, key: Key) -> Option<Place> {
        let key = Key { level: self.grid.table_level()?, at: key.ancestor(self.grid.coarsest).at.with_z(-1) };
        Some(Place { key, slot: self.leaf(key)?.0 })
    }

    /// The slot of the ghost at `key`, which is made if need be and is out of date in any case.
    fn ghost_slot(&mut self, key: Key, owner: Place) -> u32 {
        let slot = if let Some(Node::Ghost(ghost)) = self.nodes.get(&key) {
            ghost.tile.slot
        } else {
            let tile = self.new_tile(key.level);
            let slot = tile.slot;
            self.nodes.insert(key, Node::Ghost(Ghost { tile, owner }));
            self.leaf_mut(owner.key).ghosts.push(key);
            slot
        };
        self.outdate(key);
        slot
    }

    fn leaf_mut(&mut self, key: Key) -> &mut Leaf {
        let Some(Node::Leaf(leaf)) = self.nodes.get_mut(&key) else { unreachable!("a ghost goes with its owner") };
        leaf
    }

    #[inline(always)]
    fn relink_ghost<S: Simd>(&mut self, simd: S, key: Key) {
        let Some(Node::Ghost(Ghost { tile: Tile { slot, queued: true, told }, owner })) = self.nodes.get(&key) else {
            return;
        };
        let (place, owner, told) = (Place { key, slot: *slot }, *owner, *told);
        let mut links = [place.slot; FACES];
        let mut around = [None; FACES];
        for face in 0..FACES {
            if let Some(leaf) = self.leaf_node(key.neighbour(face))
                && let Some((stencil, its_links)) = leaf.tile.told
                && its_links[face ^ 1] == place.slot
            {
                (links[face], around[face]) = (leaf.tile.slot, Some(self.stencils.get(stencil)));
            }
        }
        if around.iter().any(Option::is_some) {
            let stencil = conductance::ghost_stencil(simd, &around);
            let update = Update { place, role: Role::Ghost, links, stencil: 0, metal: 0, partner: Some(owner) };
            return self.tell(simd, update, &stencil);
        }
        self.nodes.remove(&key);
        self.leaf_mut(owner.key).ghosts.retain(|ghost| *ghost != key);
        self.change.released.push(place);
        told.into_iter().for_each(|(stencil, _)| self.stencils.release(stencil));
    }

    /// Passes a tile on to the stepper, unless it is as the stepper has it.
    #[inline(always)]
    fn tell<S: Simd>(&mut self, simd: S, mut update: Update, stencil: &Stencil) {
        update.stencil = self.stencils.share(simd, stencil, &mut self.change.stencils);
        let tile = match self.nodes.get_mut(&update.place.key) {
            Some(Node::Leaf(leaf)) => {
                if let Some((from, centroid)) = leaf.parent.take() {
                    self.change.splits.push(split(simd, from, &centroid, update.place, &leaf.offer.cells));
                }
                &mut leaf.tile
            }
            Some(Node::Ghost(ghost)) => &mut ghost.tile,
            _ => unreachable!("the tile was just read"),
        };
        tile.queued = false;
        let told = tile.told.replace((update.stencil, update.links));
        told.into_iter().for_each(|(stencil, _)| self.stencils.release(stencil));
        if told != tile.told {
            self.change.updates.push(update);
        }
    }
}

#[inline(always)]
fn split<S: Simd>(simd: S, from: Place, coarse_centroid: &[Lanes; 3], to: Place, cells: &Cells) -> Split {
    let (lanes, ratio) = (to.key.lanes_in(from.key.level), (1 << (from.key.level - to.key.level)) as f32);
    let mut offsets = to.key.centres_in(from.key.level);
    for axis in 0..3 {
        let fine = offsets[axis].load(simd) + cells.centroid[axis].load(simd) / ratio;
        offsets[axis] = (fine - lanes.spread(simd, &coarse_centroid[axis])).into();
    }
    Split { from, to, offsets }
}

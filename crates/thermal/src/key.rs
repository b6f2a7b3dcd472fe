//! Where a tile is in the octree of tiles.

use std::hash::{Hash, Hasher};

use glam::{IVec3, ivec3};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::lanes::{FACES, LaneMap, Lanes};

/// A tile's level, and its place counted in tiles. Level 0 is the finest, and each next one doubles the cell.
/// A box plate under all its beads has `z < 0` and the deposit `z >= 0`, so no cell holds both.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Key {
    pub at: IVec3,
    pub level: usize,
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.packed());
    }
}

/// Cells per tile along each axis.
pub const TILE: IVec3 = ivec3(4, 4, 1);

const STEPS: [IVec3; FACES] = [IVec3::NEG_X, IVec3::X, IVec3::NEG_Y, IVec3::Y, IVec3::NEG_Z, IVec3::Z];

impl Key {
    /// The tile that holds a cell, and the cell's lane.
    pub fn of_cell(level: usize, cell: IVec3) -> (Self, usize) {
        (Self { level, at: ivec3(cell.x >> 2, cell.y >> 2, cell.z) }, (4 * (cell.y & 3) + (cell.x & 3)) as usize)
    }

    /// Every tile from `first` to `last`, with z fastest so that runs of them are compact in space.
    pub fn range(first: Self, last: Self) -> impl Iterator<Item = Self> {
        let mut next = first.at.cmple(last.at).all().then_some(first.at);
        std::iter::from_fn(move || {
            let at = next?;
            next = if at.z < last.at.z {
                Some(at + IVec3::Z)
            } else if at.y < last.at.y {
                Some(ivec3(at.x, at.y + 1, first.at.z))
            } else {
                (at.x < last.at.x).then(|| ivec3(at.x + 1, first.at.y, first.at.z))
            };
            Some(Self { level: first.level, at })
        })
    }

    /// A number that orders keys, and tells apart any that are under 2²⁰ tiles from each other.
    pub fn packed(self) -> u64 {
        let field = |value: i32| (value + (1 << 19)) as u64 & 0xf_ffff;
        (self.level as u64) << 60 | field(self.at.z) << 40 | field(self.at.y) << 20 | field(self.at.x)
    }

    /// Where a box plate is, or the table on its own level.
    #[inline(always)]
    pub fn is_below_origin(self) -> bool {
        self.at.z < 0
    }

    /// The keys of the tiles that have no finer one among them inside, in the order of [`Key::packed`].
    pub fn finest_of(keys: impl Iterator<Item = Self> + Clone, coarsest: usize) -> Vec<Self> {
        let ancestors = |key: Self| (key.level + 1..=coarsest).map(move |level| key.ancestor(level));
        let refined: FxHashSet<Self> = keys.clone().flat_map(ancestors).collect();
        let mut finest: Vec<Self> = keys.filter(|key| !refined.contains(key)).collect();
        finest.par_sort_unstable_by_key(|key| key.packed());
        finest
    }

    pub fn cell(self, lane: usize) -> IVec3 {
        self.at * TILE + ivec3(lane as i32 & 3, lane as i32 >> 2, 0)
    }

    pub fn neighbour(self, face: usize) -> Self {
        Self { at: self.at + STEPS[face], ..self }
    }

    /// The cell next to `lane` across `face`.
    pub fn next_cell(self, lane: usize, face: usize) -> (Self, usize) {
        Self::of_cell(self.level, self.cell(lane) + STEPS[face])
    }

    pub fn ancestor(self, level: usize) -> Self {
        Self { level, at: self.at >> (level - self.level) as i32 }
    }

    /// Numbered x + 2y + 4z.
    pub fn children(self) -> [Self; 8] {
        std::array::from_fn(|i| Self {
            level: self.level - 1,
            at: self.at * 2 + ivec3(i as i32 & 1, i as i32 >> 1 & 1, i as i32 >> 2),
        })
    }

    pub fn lanes_in(self, level: usize) -> LaneMap {
        let shift = (level - self.level) as i32;
        let along = |tile: i32| -> [u8; 4] { std::array::from_fn(|i| ((4 * tile + i as i32) >> shift & 3) as u8) };
        let (x, y) = (along(self.at.x), along(self.at.y));
        LaneMap(std::array::from_fn(|lane| 4 * y[lane >> 2] + x[lane & 3]))
    }

    /// Each cell's centre from the centre of the coarser cell that holds it, in coarser cells.
    #[inline(always)]
    pub fn centres_in(self, level: usize) -> [Lanes; 3] {
        let ratio = 1 << (level - self.level);
        let offset = |cell: i32| ((cell & (ratio - 1)) as f32 + 0.5) / ratio as f32 - 0.5;
        [
            Lanes::from_fn(|lane| offset(4 * self.at.x + (lane as i32 & 3))),
            Lanes::from_fn(|lane| offset(4 * self.at.y + (lane as i32 >> 2))),
            Lanes::splat(offset(self.at.z)),
        ]
    }
}

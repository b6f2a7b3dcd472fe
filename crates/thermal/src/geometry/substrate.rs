//! The cells of a plate of any shape, before any welding.
//!
//! It is sampled on the finest cells throughout, and those are merged level by level. So every level has exactly the
//! same volume and surface, and a change of mesh makes no heat.

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use glam::IVec2;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use triomphe::Arc;

use super::Cells;
use super::cells::are_whole;
use super::outline::Outline;
use super::samples::Samples;
use super::winding::Winding;
use crate::grid::Grid;
use crate::key::Key;
use crate::lanes::{BELOW, FACES, LANES, Lanes, SOUTH, WEST, for_faces};

pub struct Substrate {
    winding: Winding,
    /// All that are solid throughout share one.
    tiles: FxHashMap<Key, Arc<Cells>>,
    /// The tiles that would let heat jump across a gap, or that hold a finer one that would.
    broken: FxHashSet<Key>,
}

/// `None` for one that is solid throughout.
type SampledTile = Option<Box<Outline>>;

impl Substrate {
    pub fn new(grid: &Grid, simd: Level) -> Self {
        let winding = Winding::new(&grid.plate.0, &grid.scales[0]);
        let sample = |column| dispatch!(simd, simd => outlines(simd, &winding, column));
        let sampled: FxHashMap<Key, SampledTile> = winding.columns().into_par_iter().flat_map_iter(sample).collect();

        let whole = Lanes::splat(1.0);
        let (air, full) = (Outline::default(), Outline { fill: whole, sides: [whole; 3], ..Outline::default() });
        let solid = Arc::new(Cells { fill: whole, contact: [whole; FACES], ..Cells::default() });
        let shared = |cells: Cells| if cells == *solid { solid.clone() } else { Arc::new(cells) };
        let outline = |key: Key| sampled.get(&key).map_or(&air, |tile| tile.as_deref().unwrap_or(&full));
        let cells_of = |key: Key| {
            dispatch!(simd, simd => {
                let (own, mut contact) = (outline(key), [f32x16::splat(simd, 0.0); FACES]);
                for_faces!(face => { contact[face] = own.contact(simd, face, outline(key.neighbour(face))) });
                own.cells(simd, (grid, key), contact, (&whole, glam::Vec3::Z))
            })
        };
        let mut keys: Vec<Key> = sampled.keys().copied().collect();
        let mut tiles: FxHashMap<_, _> = keys.par_iter().map(|&key| (key, shared(cells_of(key)))).collect();
        drop(sampled);

        let mut broken = FxHashSet::default();
        for level in 1..=grid.coarsest {
            keys.iter_mut().for_each(|key| *key = key.ancestor(level));
            keys.sort_unstable_by_key(|key| key.packed());
            keys.dedup();
            let merge = |&key: &Key| {
                let found = key.children().map(|child| tiles.get(&child));
                if found.iter().all(|child| child.is_some_and(|child| Arc::ptr_eq(child, &solid))) {
                    return (key, solid.clone(), true);
                }
                let children = found.map(|child| child.map(|cells| &**cells));
                let cells = Cells::merged(&children);
                let is_whole = !key.children().iter().any(|child| broken.contains(child))
                    && (level <= grid.finest || are_whole(&cells, &children));
                (key, Arc::new(cells), is_whole)
            };
            for (key, cells, is_whole) in keys.par_iter().map(merge).collect::<Vec<_>>() {
                tiles.insert(key, cells);
                broken.extend((!is_whole).then_some(key));
            }
        }
        Self { winding, tiles, broken }
    }

    /// `None` for air.
    pub fn cells(&self, key: Key) -> Option<&Cells> {
        self.tiles.get(&key).map(|cells| &**cells)
    }

    /// Whether the metal in each of a tile's cells is in one piece.
    pub fn is_whole(&self, key: Key) -> bool {
        !self.broken.contains(&key)
    }

    /// The samples of a finest tile, for a bead to add to. Few tiles need them, so they are found again.
    pub fn samples(&self, simd: Level, key: Key) -> [Samples; LANES] {
        let (mut samples, mut crossings) = ([Samples::default(); LANES], Vec::new());
        let Some(cells) = self.cells(key) else { return samples };
        for (lane, own) in samples.iter_mut().enumerate().filter(|(lane, _)| cells.fill[*lane] > 0.0) {
            let place = (key.cell(lane).truncate(), [key.at.z; 2]);
            let found = |_, words| *own = Samples::of_words(words);
            dispatch!(simd, simd => self.winding.sample(simd, place, &mut crossings, found));
            // A surface that lies in a cell's face must not count as contact once any bead is beyond it.
            for (face, points) in [(WEST, &mut own.west), (SOUTH, &mut own.south), (BELOW, &mut own.bottom)] {
                *points = if cells.contact[face][lane] > 0.0 { *points } else { 0 };
            }
        }
        samples
    }
}

/// The tiles of one column that hold metal.
#[inline(always)]
fn outlines<S: Simd>(simd: S, winding: &Winding, column: IVec2) -> Vec<(Key, SampledTile)> {
    let (mut tiles, mut crossings) = (FxHashMap::<i32, Box<Outline>>::default(), Vec::new());
    let key = |z: i32| Key { level: 0, at: column.extend(z) };
    for lane in 0..LANES {
        winding.sample(
            simd,
            (key(0).cell(lane).truncate(), [i32::MIN, i32::MAX]),
            &mut crossings,
            #[inline(always)]
            |z, words| {
                if Samples::of_words(words) != Samples::default() {
                    tiles.entry(z).or_default().set(lane, &Samples::of_words(words));
                }
            },
        );
    }
    let is_solid = |tile: &Outline| tile.sides.iter().chain([&tile.fill]).all(|share| *share == Lanes::splat(1.0));
    tiles.into_iter().map(|(z, tile)| (key(z), Some(tile).filter(|tile| !is_solid(tile)))).collect()
}

//! The octree of tiles that carry heat: fine where the torch is or has just been, and absent in air.

mod change;
mod conductance;
mod links;
mod root;
mod slots;

use std::sync::Arc;

use fearless_simd::{Level, dispatch};
use glam::{DVec3, Vec3};
use rustc_hash::FxHashMap;
use triomphe::Arc as Shared;

pub use change::{Change, Role, Split, Stencil, TileId, Update};

use crate::epoch::Spot;
use crate::geometry::{Cells, Solid};
use crate::grid::Grid;
use crate::job::Job;
use crate::key::Key;
use crate::lanes::{ABOVE, FACES};
use crate::material_model::MaterialModels;
use crate::tuning::THIN_UNDERSIDE;
pub use conductance::table_resistance;
use conductance::{LevelCoefficients, TileGeometry};
use slots::{Slots, Stencils};

#[derive(Clone, Copy)]
enum Node {
    /// Replaced by its children until that time.
    Split {
        until_s: f64,
    },
    Leaf {
        slot: u32,
    },
    Ghost {
        slot: u32,
    },
}

/// A leaf or a ghost.
#[derive(Clone, Default)]
struct Tile {
    /// The stencil and the links that the stepper has been told.
    sent: Option<(u32, [u32; FACES])>,
    queued: bool,
    /// A ghost's leaf, or the leaf that a new one takes its heat from.
    coarser: Option<TileId>,
    /// The ghosts that stand in for parts of a leaf.
    ghosts: Vec<Key>,
}

/// The tiles of one level, by slot. One that is retired stays readable until the next [`Mesh::take_change`].
#[derive(Clone, Default)]
struct LevelTiles {
    slots: Slots,
    tiles: Vec<Tile>,
    /// Copies of the mesh share those that neither changes.
    geometries: Vec<Shared<TileGeometry>>,
    leaf_count: usize,
    splits: Vec<Key>,
}

#[derive(Clone)]
pub struct Mesh {
    pub solid: Solid,
    pub grid: Arc<Grid>,
    simd: Level,
    coefficients: Vec<LevelCoefficients>,
    nodes: FxHashMap<Key, Node>,
    levels: Vec<LevelTiles>,
    stencils: Stencils,
    /// Tiles whose coefficients may be out of date.
    stale_leaves: Vec<TileId>,
    stale_ghosts: Vec<TileId>,
    change: Change,
    settled: Vec<Key>,
    has_two_metals: bool,
}

impl Mesh {
    pub fn new(job: &Job, grid: Arc<Grid>, models: &MaterialModels, simd: Level) -> Self {
        let levels = 0..grid.scales.len();
        let mut mesh = Self {
            solid: Solid::new(grid.clone(), job, simd),
            grid: grid.clone(),
            simd,
            coefficients: levels.clone().map(|level| LevelCoefficients::new(job, &grid, models, level)).collect(),
            nodes: FxHashMap::default(),
            levels: levels.map(|_| LevelTiles::default()).collect(),
            stencils: Stencils::default(),
            stale_leaves: Vec::new(),
            stale_ghosts: Vec::new(),
            change: Change::default(),
            settled: Vec::new(),
            has_two_metals: models.part.plate.is_some(),
        };
        let table = job.table.iter().map(|table| (grid.coarsest + 1, table.block));
        for (level, block) in table.chain([(grid.coarsest, job.plate)]) {
            for key in grid.keys_in(level, block.min_mm, block.max_mm) {
                mesh.add_bare(key);
            }
        }
        mesh
    }

    /// Makes the coarsest leaves that join no separate walls of the plate.
    fn add_bare(&mut self, key: Key) {
        if self.solid.starts_whole(key) {
            self.add_leaf(key, None);
        } else {
            self.mark_split(key, f64::MAX);
            key.children().into_iter().for_each(|child| self.add_bare(child));
        }
    }

    /// Every leaf's coefficients depend on the cooling, so the next change has them all.
    pub fn set_cooling(&mut self, job: &Job, models: &MaterialModels) {
        for (level, coefficients) in self.coefficients.iter_mut().enumerate() {
            *coefficients = LevelCoefficients::new(job, &self.grid, models, level);
        }
        for TileId { key, slot } in self.nodes.keys().filter_map(|&key| self.leaf_place(key)).collect::<Vec<_>>() {
            let geometry = Shared::make_mut(&mut self.levels[key.level].geometries[slot as usize]);
            let cells = geometry.cells;
            dispatch!(self.simd, simd => geometry.set(simd, &cells, key, &self.solid, &self.coefficients[key.level]));
            self.outdate_around(key, 0);
        }
    }

    pub fn leaves(&self, level: usize) -> usize {
        self.levels[level].leaf_count
    }

    /// A leaf's slot and geometry.
    pub fn leaf(&self, key: Key) -> Option<(u32, &Cells)> {
        self.leaf_place(key).map(|place| (place.slot, &self.geometry(place).cells))
    }

    fn leaf_place(&self, key: Key) -> Option<TileId> {
        match *self.nodes.get(&key)? {
            Node::Leaf { slot } => Some(TileId { key, slot }),
            _ => None,
        }
    }

    fn geometry(&self, place: TileId) -> &TileGeometry {
        &self.levels[place.key.level].geometries[place.slot as usize]
    }

    fn tile(&mut self, place: TileId) -> &mut Tile {
        &mut self.levels[place.key.level].tiles[place.slot as usize]
    }

    pub fn is_split(&self, key: Key) -> bool {
        matches!(self.nodes.get(&key), Some(Node::Split { .. }))
    }

    /// The leaf that is, or that holds, the tile at `key`.
    pub fn leaf_over(&self, key: Key) -> Option<Key> {
        for level in key.level..=self.grid.coarsest.max(key.level) {
            match self.nodes.get(&key.ancestor(level)) {
                Some(Node::Leaf { .. }) => return Some(key.ancestor(level)),
                Some(Node::Split { .. }) => return None,
                _ => {}
            }
        }
        None
    }

    /// The cell of the plate or the deposit at a point, if it holds any metal.
    pub fn cell_at(&self, point: DVec3) -> Option<(TileId, usize)> {
        let finest = self.grid.finest;
        let (key, lane) = Key::of_cell(finest, self.grid.scales[finest].cell_at(point));
        let over = self.leaf_over(key)?;
        let lane = usize::from(key.lanes_in(over.level).0[lane]);
        let (slot, cells) = self.leaf(over)?;
        (cells.fill[lane] > 0.0).then_some((TileId { key: over, slot }, lane))
    }

    /// The same, with where in that cell the point is.
    pub fn spot_at(&self, point: DVec3) -> Option<Spot> {
        let (tile, lane) = self.cell_at(point)?;
        let centroid = Vec3::from_array(self.geometry(tile).cells.centroid.each_ref().map(|axis| axis[lane]));
        let in_cell = self.grid.scales[tile.key.level].in_cells(point) - tile.key.cell(lane).as_dvec3();
        Some(Spot { tile, lane, offset: in_cell.as_vec3() - 0.5 - centroid })
    }

    /// Lends a copy that may be merged but lays no metal. It borrows the solid, which is the costly part.
    pub fn with_copy<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let bare = self.solid.bare();
        let solid = std::mem::replace(&mut self.solid, bare);
        let mut copy = Self { solid, ..self.clone() };
        let result = work(&mut copy);
        self.solid = copy.solid;
        result
    }

    /// Makes the cells of a box finer than `level` until the given time. Coarser levels must come first.
    pub fn refine(&mut self, level: usize, low: DVec3, high: DVec3, until_s: f64) {
        self.refine_where(level, [low, high], until_s, |_| true);
    }

    /// The same for those of the box's tiles that are `wanted`.
    pub fn refine_where(&mut self, level: usize, [low, high]: [DVec3; 2], until_s: f64, wanted: impl Fn(Key) -> bool) {
        let (scale, underside_z) = (&self.grid.scales[level], self.solid.plate.min_mm.z);
        let is_over_sliver = !self.grid.is_shaped()
            && scale.corner(scale.cell_at(low)).z - underside_z < THIN_UNDERSIDE * scale.cell_mm.z;
        let keys = self.grid.keys_in(level, if is_over_sliver { low.with_z(underside_z) } else { low }, high);
        // A sliver goes with the tile above it.
        let is_wanted = |&key: &Key| wanted(key) || (is_over_sliver && wanted(key.neighbour(ABOVE)));
        for key in keys.filter(is_wanted) {
            match self.nodes.get_mut(&key) {
                Some(Node::Split { until_s: old }) => *old = until_s.max(if *old == f64::MAX { 0.0 } else { *old }),
                Some(&mut Node::Leaf { slot }) => self.split(TileId { key, slot }, until_s),
                _ => {}
            }
        }
    }

    fn split(&mut self, place: TileId, until_s: f64) {
        // A leaf that is split as soon as it is made passes on where its heat comes from.
        let tile = self.tile(place);
        let heat_from = tile.coarser.filter(|_| tile.sent.is_none()).unwrap_or(place);
        self.remove_leaf(place);
        self.mark_split(place.key, until_s);
        for child in place.key.children() {
            self.add_leaf(child, Some(heat_from));
        }
    }

    fn mark_split(&mut self, key: Key, until_s: f64) {
        self.nodes.insert(key, Node::Split { until_s });
        self.levels[key.level].splits.push(key);
    }

    /// Merges the tiles whose time is up. Coarse levels go first, so a tile rises by one level at a time.
    pub fn coarsen(&mut self, now_s: f64) {
        for level in (self.grid.finest + 1..=self.grid.coarsest).rev() {
            self.merge_due(level, now_s);
        }
    }

    /// Makes all of a level's tiles leaves that could be, even round a probe.
    pub fn merge_all(&mut self, level: usize) {
        self.merge_due(level, f64::INFINITY);
    }

    fn merge_due(&mut self, level: usize, now_s: f64) {
        let mut splits = std::mem::take(&mut self.levels[level].splits);
        splits.retain(|&key| !self.try_merge(key, now_s));
        self.levels[level].splits = splits;
    }

    fn try_merge(&mut self, key: Key, now_s: f64) -> bool {
        let is_due = matches!(self.nodes.get(&key), Some(Node::Split { until_s }) if *until_s <= now_s);
        if !is_due || key.children().iter().any(|&child| self.is_split(child)) {
            return false;
        }
        let Some(merged) = self.solid.coarsen(key).then(|| self.add_leaf(key, None)).flatten() else {
            // Separate walls share a cell here. The torch's next visit lets it try again.
            self.nodes.insert(key, Node::Split { until_s: f64::MAX });
            return false;
        };
        for child in key.children() {
            if let Some(place) = self.leaf_place(child) {
                self.remove_leaf(place);
                self.change.merges.push((place, merged));
            }
        }
        true
    }

    /// Takes in the metal that was laid on `solid`. `until_s` gives each level's time for tiles that were air.
    pub fn grow(&mut self, until_s: impl Fn(usize) -> f64) {
        let mut settled = std::mem::take(&mut self.settled);
        self.solid.settle(&mut settled);
        for &key in &settled {
            if let Some(place) = self.leaf_place(key) {
                let cells = self.solid.cells(key).expect("a settled tile is stored");
                let geometry = Shared::make_mut(&mut self.levels[key.level].geometries[place.slot as usize]);
                let faces = dispatch!(self.simd, simd => {
                    let faces = links::faces_that_differ(simd, &geometry.cells, &cells);
                    geometry.set(simd, &cells, key, &self.solid, &self.coefficients[key.level]);
                    faces
                });
                self.outdate_around(key, faces);
                continue;
            }
            debug_assert!(self.leaf_over(key).is_none(), "metal lands only where the mesh is finest");
            for level in key.level + 1..=self.grid.coarsest {
                if !self.is_split(key.ancestor(level)) {
                    self.mark_split(key.ancestor(level), until_s(level));
                }
            }
            self.add_leaf(key, None);
        }
        self.settled = settled;
    }

    /// Makes a leaf, unless the tile is air.
    fn add_leaf(&mut self, key: Key, heat_from: Option<TileId>) -> Option<TileId> {
        let cells = self.solid.cells(key)?;
        let own_level = &mut self.levels[key.level];
        let slot = own_level.add(heat_from);
        let geometry = Shared::make_mut(&mut own_level.geometries[slot as usize]);
        dispatch!(self.simd, simd => geometry.set(simd, &cells, key, &self.solid, &self.coefficients[key.level]));
        own_level.leaf_count += 1;
        self.nodes.insert(key, Node::Leaf { slot });
        self.outdate_around(key, links::ALL_FACES);
        Some(TileId { key, slot })
    }

    fn remove_leaf(&mut self, place: TileId) {
        self.levels[place.key.level].leaf_count -= 1;
        self.retire(place);
        self.outdate_around(place.key, links::ALL_FACES);
        while let Some(key) = self.tile(place).ghosts.pop() {
            if let Some(&Node::Ghost { slot }) = self.nodes.get(&key) {
                let links = self.retire(TileId { key, slot });
                self.outdate_around(key, links);
            }
        }
    }

    /// Returns the faces that it had links across.
    fn retire(&mut self, place: TileId) -> u8 {
        self.nodes.remove(&place.key);
        self.change.released.push(place);
        let tile = self.tile(place);
        tile.queued = false;
        let Some((stencil, links)) = tile.sent else { return 0 };
        self.stencils.release(stencil);
        (0..FACES).fold(0, |faces, face| faces | u8::from(links[face] != place.slot) << face)
    }
}

impl LevelTiles {
    fn add(&mut self, coarser: Option<TileId>) -> u32 {
        let slot = self.slots.take();
        if slot as usize == self.tiles.len() {
            self.tiles.push(Tile::default());
            self.geometries.push(Shared::default());
        }
        let tile = &mut self.tiles[slot as usize];
        (tile.sent, tile.coarser) = (None, coarser);
        slot
    }
}

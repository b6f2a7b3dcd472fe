//! The octree of tiles that carry heat: fine where the torch is or has just been, and absent in air.

mod change;
mod conductance;
mod links;
mod pool;

use fearless_simd::{Level, dispatch};
use glam::DVec3;
use rustc_hash::FxHashMap;

pub use change::{Change, Place, Role, Split, Stencil, Update};

use crate::Job;
use crate::geometry::{Cells, Solid};
use crate::grid::{Grid, Laws};
use crate::key::Key;
use crate::lanes::{FACES, Lanes};
use conductance::{Offer, Rules};
use pool::{Slots, Stencils};

enum Node {
    /// Replaced by its children until that time.
    Split {
        until_s: f64,
    },
    Leaf(Box<Leaf>),
    Ghost(Ghost),
}

struct Leaf {
    offer: Offer,
    tile: Tile,
    /// The ghosts that stand in for parts of it.
    ghosts: Vec<Key>,
    /// Where its heat comes from, until the stepper has been told.
    parent: Option<(Place, Box<[Lanes; 3]>)>,
}

struct Ghost {
    tile: Tile,
    owner: Place,
}

/// What the stepper knows of a leaf or a ghost.
struct Tile {
    slot: u32,
    /// `None` until it has been told.
    told: Option<(u32, [u32; FACES])>,
    queued: bool,
}

pub struct Mesh<'a> {
    pub solid: Solid<'a>,
    grid: &'a Grid,
    job: &'a Job,
    simd: Level,
    rules: Vec<Rules>,
    nodes: FxHashMap<Key, Node>,
    /// The split nodes of each level.
    splits: Vec<Vec<Key>>,
    slots: Vec<Slots>,
    leaf_counts: Vec<usize>,
    stencils: Stencils,
    /// Tiles whose coefficients may be out of date.
    stale_leaves: Vec<Key>,
    stale_ghosts: Vec<Key>,
    change: Change,
    settled: Vec<Key>,
}

impl<'a> Mesh<'a> {
    pub fn new(job: &'a Job, grid: &'a Grid, laws: &Laws, simd: Level) -> Self {
        let levels = 0..grid.scales.len();
        let mut mesh = Self {
            solid: Solid::new(grid, job, simd),
            grid,
            job,
            simd,
            rules: levels.clone().map(|level| Rules::new(job, grid, laws, level)).collect(),
            nodes: FxHashMap::default(),
            splits: vec![Vec::new(); levels.len()],
            slots: levels.clone().map(|_| Slots::default()).collect(),
            leaf_counts: vec![0; levels.len()],
            stencils: Stencils::default(),
            stale_leaves: Vec::new(),
            stale_ghosts: Vec::new(),
            change: Change::default(),
            settled: Vec::new(),
        };
        let table = job.table.iter().map(|table| (grid.coarsest + 1, table.block));
        for (level, block) in table.chain([(grid.coarsest, job.plate)]) {
            for key in grid.keys_in(level, block.min_mm, block.max_mm) {
                if let Some(cells) = mesh.solid.cells(key) {
                    mesh.add_leaf(key, cells, None);
                }
            }
        }
        mesh
    }

    pub fn has_leaves(&self, level: usize) -> bool {
        self.leaf_counts[level] > 0
    }

    /// A leaf's slot and geometry.
    pub fn leaf(&self, key: Key) -> Option<(u32, &Cells)> {
        self.leaf_node(key).map(|leaf| (leaf.tile.slot, &leaf.offer.cells))
    }

    fn leaf_node(&self, key: Key) -> Option<&Leaf> {
        match self.nodes.get(&key)? {
            Node::Leaf(leaf) => Some(leaf),
            _ => None,
        }
    }

    pub fn is_split(&self, key: Key) -> bool {
        matches!(self.nodes.get(&key), Some(Node::Split { .. }))
    }

    /// The leaf that is, or that holds, the tile at `key`.
    pub fn leaf_over(&self, key: Key) -> Option<Key> {
        for level in key.level..=self.grid.coarsest.max(key.level) {
            match self.nodes.get(&key.ancestor(level)) {
                Some(Node::Leaf(_)) => return Some(key.ancestor(level)),
                Some(Node::Split { .. }) => return None,
                _ => {}
            }
        }
        None
    }

    /// The cell of the plate or the deposit at a point, if it holds any metal.
    pub fn cell_at(&self, point: DVec3) -> Option<(Place, usize)> {
        let finest = self.grid.finest;
        let (key, lane) = Key::of_cell(finest, self.grid.scales[finest].cell_at(point));
        let over = self.leaf_over(key)?;
        let lane = usize::from(key.lanes_in(over.level).0[lane]);
        let (slot, cells) = self.leaf(over)?;
        (cells.fill[lane] > 0.0).then_some((Place { key: over, slot }, lane))
    }

    /// Makes the cells of a box finer than `level` until the given time. Coarser levels must come first.
    pub fn refine(&mut self, level: usize, low: DVec3, high: DVec3, until_s: f64) {
        for key in self.grid.keys_in(level, low, high) {
            match self.nodes.get_mut(&key) {
                Some(Node::Split { until_s: old }) => *old = until_s.max(if *old == f64::MAX { 0.0 } else { *old }),
                Some(Node::Leaf(_)) => self.split(key, until_s),
                _ => {}
            }
        }
    }

    fn split(&mut self, key: Key, until_s: f64) {
        let leaf = self.remove_leaf(key);
        let own = (Place { key, slot: leaf.tile.slot }, Box::new(leaf.offer.cells.centroid));
        let parent = leaf.parent.unwrap_or(own);
        self.mark_split(key, until_s);
        for child in key.children() {
            if let Some(cells) = self.solid.cells(child) {
                self.add_leaf(child, cells, Some(parent.clone()));
            }
        }
    }

    fn mark_split(&mut self, key: Key, until_s: f64) {
        self.nodes.insert(key, Node::Split { until_s });
        self.splits[key.level].push(key);
    }

    /// Merges the tiles whose time is up. Coarse levels go first, so a tile rises by one level at a time.
    pub fn coarsen(&mut self, now_s: f64) {
        for level in (self.grid.finest + 1..=self.grid.coarsest).rev() {
            let mut splits = std::mem::take(&mut self.splits[level]);
            splits.retain(|&key| !self.try_merge(key, now_s));
            self.splits[level] = splits;
        }
    }

    fn try_merge(&mut self, key: Key, now_s: f64) -> bool {
        let is_due = matches!(self.nodes.get(&key), Some(Node::Split { until_s }) if *until_s <= now_s);
        if !is_due || key.children().iter().any(|&child| self.is_split(child)) {
            return false;
        }
        let Some(cells) = self.solid.coarsen(key).then(|| self.solid.cells(key)).flatten() else {
            // Separate walls share a cell here. The torch's next visit lets it try again.
            self.nodes.insert(key, Node::Split { until_s: f64::MAX });
            return false;
        };
        let merged = self.add_leaf(key, cells, None);
        for child in key.children() {
            if self.leaf_node(child).is_some() {
                let slot = self.remove_leaf(child).tile.slot;
                self.change.merges.push((Place { key: child, slot }, merged));
            }
        }
        true
    }

    /// Takes in the metal that was laid on `solid`. `until_s` gives each level's time for tiles that were air.
    pub fn grow(&mut self, until_s: impl Fn(usize) -> f64) {
        let mut settled = std::mem::take(&mut self.settled);
        self.solid.settle(&mut settled);
        for &key in &settled {
            let cells = self.solid.cells(key).expect("a settled tile is stored");
            let offer = self.offer(key, cells);
            if let Some(Node::Leaf(leaf)) = self.nodes.get_mut(&key) {
                let faces = links::faces_that_differ(&leaf.offer.cells, &cells);
                leaf.offer = offer;
                self.outdate_around(key, faces);
                continue;
            }
            debug_assert!(self.leaf_over(key).is_none(), "metal lands only where the mesh is finest");
            for level in key.level + 1..=self.grid.coarsest {
                if !self.is_split(key.ancestor(level)) {
                    self.mark_split(key.ancestor(level), until_s(level));
                }
            }
            self.add_leaf(key, cells, None);
        }
        self.settled = settled;
    }

    fn offer(&self, key: Key, cells: Cells) -> Offer {
        dispatch!(self.simd, simd => Offer::new(simd, cells, key.at.z == 0, &self.rules[key.level]))
    }

    fn new_tile(&mut self, level: usize) -> Tile {
        Tile { slot: self.slots[level].take(), told: None, queued: false }
    }

    fn add_leaf(&mut self, key: Key, cells: Cells, parent: Option<(Place, Box<[Lanes; 3]>)>) -> Place {
        let tile = self.new_tile(key.level);
        let place = Place { key, slot: tile.slot };
        let leaf = Leaf { offer: self.offer(key, cells), tile, ghosts: Vec::new(), parent };
        self.nodes.insert(key, Node::Leaf(Box::new(leaf)));
        self.leaf_counts[key.level] += 1;
        self.outdate_around(key, links::ALL_FACES);
        place
    }

    fn remove_leaf(&mut self, key: Key) -> Box<Leaf> {
        let Some(Node::Leaf(leaf)) = self.nodes.remove(&key) else { unreachable!("only leaves are removed") };
        self.leaf_counts[key.level] -= 1;
        self.retire(key, &leaf.tile);
        for &ghost_key in &leaf.ghosts {
            if let Some(Node::Ghost(ghost)) = self.nodes.remove(&ghost_key) {
                self.retire(ghost_key, &ghost.tile);
            }
        }
        leaf
    }

    fn retire(&mut self, key: Key, tile: &Tile) {
        self.change.released.push(Place { key, slot: tile.slot });
        if let Some((stencil, _)) = tile.told {
            self.stencils.release(stencil);
        }
        self.outdate_around(key, links::ALL_FACES);
    }
}

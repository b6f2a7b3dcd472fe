//! The added metal on the finest grid, and the cell geometry that follows from its sample points.

use fearless_simd::{Level, dispatch, f32x16, mask32x16, prelude::*};
use glam::{DVec2, IVec3, Vec3};
use rustc_hash::FxHashMap;
use triomphe::Arc;

use super::Cells;
use super::outline::Outline;
use super::samples::{Column, Samples, Stroke, WORDS, face_share, level_points_within};
use super::substrate::Substrate;
use super::tilted::TiltedStroke;
use crate::grid::{Grid, Scale};
use crate::job::Block;
use crate::key::Key;
use crate::lanes::{ABOVE, BELOW, EAST, FACE_LANES, FACES, LANES, Lanes, NORTH, SOUTH, WEST, for_faces};
use crate::layout::Layout;

#[derive(Clone, Default)]
struct Tile {
    key: Key,
    /// They include a shaped plate's.
    samples: [Samples; LANES],
    outline: Outline,
    /// The torch axis of the last tilted stroke in it.
    axis: Vec3,
    /// Indices of the tiles around. 0 is a tile of air.
    neighbours: [usize; FACES],
}

#[derive(Clone)]
pub struct Deposit {
    pub simd: Level,
    grid: std::sync::Arc<Grid>,
    scale: Scale,
    plate: Block,
    substrate: Option<Arc<Substrate>>,
    /// Clones share the tiles that neither changes.
    tiles: Vec<Arc<Tile>>,
    index: FxHashMap<Key, usize>,
    /// The tiles whose geometry is out of date, and whether each is among them.
    unsettled: Vec<usize>,
    is_unsettled: Vec<bool>,
    filled_cells: f64,
}

impl Deposit {
    pub fn new(grid: std::sync::Arc<Grid>, plate: Block, substrate: Option<Arc<Substrate>>, simd: Level) -> Self {
        let tiles = vec![Arc::default()];
        Self {
            simd,
            scale: grid.scales[0],
            grid,
            plate,
            substrate,
            tiles,
            index: FxHashMap::default(),
            unsettled: Vec::new(),
            is_unsettled: vec![false],
            filled_cells: 0.0,
        }
    }

    pub fn volume_mm3(&self) -> f64 {
        self.filled_cells * self.scale.volume()
    }

    pub fn lay(&mut self, stroke: &Stroke) {
        if self.grid.layout == Layout::Upright {
            dispatch!(self.simd, simd => self.lay_upright(simd, stroke));
        } else {
            dispatch!(self.simd, simd => self.lay_tilted(simd, stroke));
        }
    }

    #[inline(always)]
    fn lay_tilted<S: Simd>(&mut self, simd: S, stroke: &Stroke) {
        let (tilted, axis) = (TiltedStroke::new(simd, stroke, &self.scale), stroke.frame.row(2).as_vec3());
        let [first, last] = tilted.cells;
        // Below 0 is a box plate, which is full already.
        for z in if self.substrate.is_some() { first.z } else { first.z.max(0) }..=last.z {
            for y in first.y..=last.y {
                for x in first.x..=last.x {
                    let cell = IVec3::new(x, y, z);
                    let Some(corner) = tilted.nears(cell) else { continue };
                    let (key, lane) = Key::of_cell(0, cell);
                    let found = self.index.get(&key).copied().or_else(|| self.add_plate_tile(key));
                    let before = self.tiles[found.unwrap_or(0)].samples[lane];
                    if before.words() == [u64::MAX; WORDS] {
                        continue;
                    }
                    let after = Samples::of_words(tilted.cover(simd, corner, before.words()));
                    if after != before {
                        self.set(found, (key, lane), after, axis);
                    }
                }
            }
        }
    }

    /// A column of cells shares its points' x and y, so each is tested once.
    #[inline(always)]
    fn lay_upright<S: Simd>(&mut self, simd: S, stroke: &Stroke) {
        let scale = self.scale;
        let radius = stroke.width_mm / 2.0;
        let [from, to] = stroke.shares.map(|share| stroke.from.lerp(stroke.to, share));
        let (first, last) = (scale.cell_at(from.min(to) - radius), scale.cell_at(from.max(to) + radius));
        let flat = (stroke.to - stroke.from).truncate();
        let [behind, ahead] = stroke.reach();
        // How far a column's corners can be from its centre, in shares of the move and in millimetres.
        let share_slack = 0.5001 * scale.cell_mm.x * flat.abs().element_sum() / flat.length_squared().max(1e-12);
        let slack_mm = 0.7072 * scale.cell_mm.x;
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let corner = scale.corner(IVec3::new(x, y, 0)).truncate();
                let centre = corner + scale.cell_mm.x / 2.0;
                let share = stroke.share_abreast(centre);
                if share + share_slack < behind
                    || share - share_slack > ahead
                    || stroke.distance(centre) > radius + slack_mm
                {
                    continue;
                }
                let Some(column) = Column::under(simd, stroke, corner, scale.cell_mm.x) else { continue };
                let [low, high] = stroke.heights(centre).map(|z| (z - scale.origin.z) / scale.cell_mm.z);
                // Below 0 is the plate, which is full already.
                for z in (low + 1e-3).max(0.0) as i32..(high - 1e-3).ceil() as i32 {
                    self.fill(IVec3::new(x, y, z), &column, low - f64::from(z), high - f64::from(z));
                }
            }
        }
    }

    #[inline(always)]
    fn fill(&mut self, cell: IVec3, column: &Column, low: f64, high: f64) {
        let (key, lane) = Key::of_cell(0, cell);
        let found = self.index.get(&key).copied();
        let before = self.tiles[found.unwrap_or(0)].samples[lane];
        let after = before.filled(column, low, high);
        if after != before {
            self.set(found, (key, lane), after, Vec3::Z);
        }
    }

    /// Gives a cell new samples. Its tile is made unless it was `found`.
    #[inline(always)]
    fn set(&mut self, found: Option<usize>, (key, lane): (Key, usize), samples: Samples, axis: Vec3) {
        let index = found.unwrap_or_else(|| self.add_tile(key));
        let tile = Arc::make_mut(&mut self.tiles[index]);
        let old_fill = tile.outline.fill[lane];
        tile.outline.set(lane, &samples);
        self.filled_cells += f64::from(tile.outline.fill[lane] - old_fill);
        (tile.samples[lane], tile.axis) = (samples, axis);
        let neighbours = tile.neighbours;
        self.unsettle(index);
        for face in (0..FACES).filter(|&face| FACE_LANES[face] >> lane & 1 == 1) {
            let is_known = neighbours[face] != 0 || self.substrate.is_none();
            let other = if is_known { neighbours[face] } else { self.plate_beyond(index, face) };
            self.unsettle(other);
        }
    }

    fn plate_beyond(&mut self, index: usize, face: usize) -> usize {
        self.add_plate_tile(self.tiles[index].key.neighbour(face)).unwrap_or(0)
    }

    /// Makes a tile, if a shaped plate has metal in it.
    fn add_plate_tile(&mut self, key: Key) -> Option<usize> {
        let substrate = self.substrate.as_ref().filter(|substrate| substrate.cells(key).is_some())?;
        let (samples, index) = (substrate.samples(self.simd, key), self.add_tile(key));
        let tile = Arc::make_mut(&mut self.tiles[index]);
        for (lane, own) in samples.iter().enumerate().filter(|(_, own)| **own != Samples::default()) {
            tile.outline.set(lane, own);
        }
        tile.samples = samples;
        Some(index)
    }

    fn add_tile(&mut self, key: Key) -> usize {
        let index = self.tiles.len();
        let neighbours = std::array::from_fn(|face| self.index.get(&key.neighbour(face)).copied().unwrap_or(0));
        for face in (0..FACES).filter(|&face| neighbours[face] != 0) {
            Arc::make_mut(&mut self.tiles[neighbours[face]]).neighbours[face ^ 1] = index;
        }
        self.tiles.push(Arc::new(Tile { key, neighbours, ..Tile::default() }));
        self.is_unsettled.push(false);
        self.index.insert(key, index);
        index
    }

    #[inline(always)]
    fn unsettle(&mut self, index: usize) {
        if index != 0 && !std::mem::replace(&mut self.is_unsettled[index], true) {
            self.unsettled.push(index);
        }
    }

    /// The geometry of the next tile that new metal may have changed.
    pub fn next_settled(&mut self) -> Option<(Key, Cells)> {
        let index = self.unsettled.pop()?;
        self.is_unsettled[index] = false;
        let tile = &self.tiles[index];
        if self.grid.layout == Layout::Upright {
            return Some((tile.key, dispatch!(self.simd, simd => self.upright_cells(simd, tile))));
        }
        Some((tile.key, dispatch!(self.simd, simd => self.tilted_cells(simd, tile))))
    }

    #[inline(always)]
    fn tilted_cells<S: Simd>(&self, simd: S, tile: &Tile) -> Cells {
        let bare = self.substrate.as_ref().and_then(|substrate| substrate.cells(tile.key));
        let mut contact = [f32x16::splat(simd, 0.0); FACES];
        for_faces!(face => {
            contact[face] = tile.outline.contact(simd, face, &self.tiles[tile.neighbours[face]].outline);
            // Nothing has changed on a face that has no tile beyond it.
            if let Some(bare) = bare.filter(|_| tile.neighbours[face] == 0) {
                let is_on_face = mask32x16::from_bitmask(simd, FACE_LANES[face].into());
                contact[face] = is_on_face.select(bare.contact[face].load(simd), contact[face]);
            }
        });
        if self.substrate.is_none() && tile.key.at.z == 0 {
            contact[BELOW] = self.on_box(tile).load(simd);
        }
        let bare_fill = bare.map_or(&Lanes::ZERO, |bare| &bare.fill);
        tile.outline.cells(simd, (&self.grid, tile.key), contact, (bare_fill, tile.axis))
    }

    /// The contact of a tile that stands on a box plate.
    #[inline(always)]
    fn on_box(&self, tile: &Tile) -> Lanes {
        Lanes::from_fn(|lane| face_share(tile.samples[lane].bottom & self.plate_points(tile.key, lane)))
    }

    #[inline(always)]
    fn upright_cells<S: Simd>(&self, simd: S, tile: &Tile) -> Cells {
        let fill = tile.outline.fill.load(simd);
        let zero = f32x16::splat(simd, 0.0);
        let mut contact = [zero; FACES];
        for_faces!(face => {
            let other = &self.tiles[tile.neighbours[face]];
            contact[face] = if face == ABOVE {
                Lanes::from_fn(|lane| face_share(tile.samples[lane].top & other.samples[lane].bottom)).load(simd)
            } else if face == BELOW && tile.key.at.z == 0 {
                self.on_box(tile).load(simd)
            } else if face == BELOW {
                Lanes::from_fn(|lane| face_share(tile.samples[lane].bottom & other.samples[lane].top)).load(simd)
            } else {
                tile.outline.contact(simd, face, &other.outline)
            };
        });
        // The faces of a closed body add up to nothing as vectors. So what the contacts leave over is the
        // bead's flank at its true slant, where a staircase would have up to 41 % too much.
        let areas = self.scale.areas().as_vec3();
        let (x, y) = (contact[EAST] - contact[WEST], contact[NORTH] - contact[SOUTH]);
        let footprint = Lanes::from_fn(|lane| face_share(tile.samples[lane].footprint)).load(simd);
        // Even a speck with no metal beside it has a top and a bottom to cool through.
        let footprint = fill.simd_gt(0.0).select(footprint.max(face_share(1)), zero);
        let level = footprint * 2.0 - contact[BELOW] - contact[ABOVE];
        Cells {
            fill: tile.outline.fill,
            contact: contact.map(Lanes::from),
            exposed_mm2: (x.mul_add(x, y * y).sqrt() * areas.x + level * areas.z).into(),
            underside: Lanes::ZERO,
            centroid: tile.outline.centroid,
        }
    }

    fn plate_points(&self, key: Key, lane: usize) -> u64 {
        let corner = key.cell(lane).as_dvec3();
        let in_cell = |point| -> DVec2 { (self.scale.in_cells(point) - corner).truncate() };
        level_points_within(in_cell(self.plate.min_mm), in_cell(self.plate.max_mm))
    }
}

//! Results for the whole part, on the finest cells that each place of it ever had.

use std::sync::Arc;

use fearless_simd::Level;
use glam::DVec3;
use rayon::prelude::*;

use crate::geometry::Solid;
use crate::grid::Grid;
use crate::key::Key;
use crate::lanes::{Lanes, each_lane};
use crate::material_model::MaterialModel;
use crate::observers::Frame;
use crate::record::Records;
use crate::state::State;

/// One cell of the plate or the deposit.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cell {
    /// Its corner with the least X, Y and Z.
    pub min_mm: DVec3,
    /// Its edges.
    pub size_mm: DVec3,
    /// The share of it that is metal.
    pub fill: f32,
    /// Otherwise it is plate. Where a bead meets a shaped plate, a cell counts as whichever it holds more of.
    pub is_deposit: bool,
    /// When its first metal arrived.
    pub laid_s: f32,
    /// The hottest that it has been.
    pub peak_c: f32,
    /// How often it passed the liquidus after it had first frozen.
    pub remelts: u32,
    /// How long its last cooling through the job's range took.
    pub cooling_s: Option<f32>,
}

struct Tile {
    key: Key,
    fill: Lanes,
    plate: u16,
    peak: Lanes,
    laid_s: Lanes,
    remelts: Lanes,
    cooling_s: Lanes,
}

/// What every cell has been through, and any frames.
pub struct Fields {
    grid: Arc<Grid>,
    model: MaterialModel,
    simd: Level,
    tiles: Vec<Tile>,
    frames: Vec<Frame>,
}

impl std::fmt::Debug for Fields {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Fields of {} tiles and {} frames", self.tiles.len(), self.frames.len())
    }
}

impl Fields {
    pub(crate) fn new(state: &State, records: &Records, solid: &Solid, frames: Vec<Frame>) -> Self {
        let keys = Key::finest_of(records.keys().copied(), state.grid.coarsest);
        let tile = |&key: &Key| {
            let (cells, (peak, record)) = (solid.cells(key)?, &records[&key]);
            Some(Tile {
                key,
                fill: cells.fill,
                plate: solid.metals(key, &cells.fill).plate,
                peak: *peak,
                laid_s: record.laid_s,
                remelts: record.remelts,
                cooling_s: record.cooling_s,
            })
        };
        Self {
            grid: state.grid.clone(),
            model: state.models.part.clone(),
            simd: state.simd,
            tiles: keys.par_iter().filter_map(tile).collect(),
            frames,
        }
    }

    /// The cells that hold metal.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.tiles.iter().flat_map(move |tile| each_lane(tile.fill.positive()).map(move |lane| self.cell(tile, lane)))
    }

    /// `None` in air.
    pub fn cell_at(&self, at: DVec3) -> Option<Cell> {
        (self.grid.finest..=self.grid.coarsest).find_map(|level| {
            let (key, lane) = Key::of_cell(level, self.grid.scales[level].cell_at(at));
            let tile = &self.tiles[self.tiles.binary_search_by_key(&key.packed(), |tile| tile.key.packed()).ok()?];
            (tile.fill[lane] > 0.0).then(|| self.cell(tile, lane))
        })
    }

    fn cell(&self, tile: &Tile, lane: usize) -> Cell {
        let scale = &self.grid.scales[tile.key.level];
        Cell {
            min_mm: scale.corner(tile.key.cell(lane)),
            size_mm: scale.cell_mm,
            fill: tile.fill[lane],
            is_deposit: tile.plate >> lane & 1 == 0,
            laid_s: tile.laid_s[lane],
            peak_c: self.model.temperature_c(tile.peak[lane]) as f32,
            remelts: tile.remelts[lane] as u32,
            cooling_s: Some(tile.cooling_s[lane]).filter(|seconds| *seconds > 0.0),
        }
    }

    /// In the order of time.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// The temperature of each of [`Fields::cells`] in a frame, or NaN where it has no metal yet.
    pub fn temperatures_c(&self, frame: &Frame) -> Vec<f32> {
        let mut temperatures = Vec::new();
        for tile in &self.tiles {
            let potential = frame.potential(self.simd, tile.key);
            temperatures.extend(each_lane(tile.fill.positive()).map(|lane| match potential {
                Some(potential) if tile.plate >> lane & 1 == 1 || tile.laid_s[lane] < frame.time_s as f32 => {
                    self.model.temperature_c(potential[lane]) as f32
                }
                _ => f32::NAN,
            }));
        }
        temperatures
    }
}

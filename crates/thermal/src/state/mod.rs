//! The heat in every tile, and the exchange between levels.

mod blend;
mod border;
mod cells;
mod clamps;
mod dissimilar;
mod forced;
mod kernel;
mod level;
mod remesh;
mod tiles;

use std::sync::Arc;

use fearless_simd::{Level as SimdLevel, dispatch, f32x16, prelude::*};

pub(crate) use blend::Blend;
pub use cells::{Body, CellState};
pub use tiles::TileState;

use crate::epoch::Blast;
use crate::grid::Grid;
use crate::job::Job;
use crate::lanes::{LANES, Lanes};
use crate::material_model::{MaterialModel, MaterialModels};
use crate::mesh::{Stencil, TileId};
use crate::sharing::KeepAwake;
use clamps::Clamps;
use level::Level;

/// What a member of an ensemble multiplies the planner's coefficients by.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Gains {
    pub arc: f32,
    /// At most 1, as the planner's conductance may be all that a step can bear.
    pub underside: f32,
    pub jet: f32,
}

/// The heat in every cell, at one time.
#[derive(Clone)]
pub struct State {
    pub(crate) grid: Arc<Grid>,
    pub(crate) models: Arc<MaterialModels>,
    pub(crate) simd: SimdLevel,
    pub(crate) levels: Vec<Level>,
    stencils: Vec<Stencil>,
    /// For each level, the `(level, slot)` of the finer tiles that hold heat for it.
    finer_partners: Vec<Vec<(usize, usize)>>,
    /// The slots that the source heats, and their watts after a first entry of none.
    heated: Vec<u32>,
    watts: Vec<Lanes>,
    source_w: f64,
    keep_awake: KeepAwake,
    pub(crate) time_s: f64,
    pub(crate) is_welding: bool,
    pub(crate) jet: Option<Blast>,
    pub(crate) clamps: Clamps,
    pub(crate) gains: Gains,
    /// By the jet and the water.
    drained_j: f64,
    pub(crate) initial_j: f64,
    pub(crate) input_j: f64,
    pub(crate) corrected_j: f64,
    pub(crate) cell_updates: u64,
}

impl State {
    pub(crate) fn new(job: &Job, grid: Arc<Grid>, models: Arc<MaterialModels>, simd: SimdLevel) -> Self {
        Self {
            levels: (0..grid.scales.len()).map(|level| Level::new(grid.table_level() > Some(level))).collect(),
            stencils: vec![Stencil::default()],
            finer_partners: vec![Vec::new(); grid.scales.len()],
            heated: Vec::new(),
            watts: vec![Lanes::ZERO],
            source_w: 0.0,
            keep_awake: KeepAwake::default(),
            time_s: 0.0,
            is_welding: false,
            jet: None,
            clamps: Clamps::new(job, grid.scales.len()),
            gains: Gains { arc: 1.0, underside: 1.0, jet: 1.0 },
            drained_j: 0.0,
            initial_j: 0.0,
            input_j: 0.0,
            corrected_j: 0.0,
            cell_updates: 0,
            grid,
            models,
            simd,
        }
    }

    pub(crate) fn model(&self, level: usize) -> &MaterialModel {
        self.models.of(self.grid.is_table(level))
    }

    pub(crate) fn leaves_of(&self, level: usize) -> impl Iterator<Item = TileId> {
        let own = &self.levels[level];
        own.leaves().map(|slot| TileId { key: own.keys[slot], slot: slot as u32 })
    }

    pub(crate) fn leaves(&self) -> impl Iterator<Item = TileId> {
        (0..self.levels.len()).flat_map(|level| self.leaves_of(level))
    }

    pub(crate) fn stencil(&self, level: usize, slot: usize) -> &Stencil {
        &self.stencils[self.levels[level].tiles[slot].stencil as usize]
    }

    pub(crate) fn potential(&self, place: TileId) -> &Lanes {
        &self.levels[place.key.level].potential[place.slot as usize]
    }

    /// Once the plate and the table are there, and before any step.
    pub(crate) fn start_at(&mut self, preheat_c: Option<f64>) {
        if let Some(preheat_c) = preheat_c {
            self.correct(|cell| if cell.body == Body::Plate { preheat_c } else { cell.temperature_c });
        }
        (self.initial_j, self.corrected_j) = (self.stored_j(), 0.0);
    }

    pub(crate) fn stored_j(&self) -> f64 {
        let cells = self.leaves().flat_map(|tile| {
            let (level, slot) = (tile.key.level, tile.slot as usize);
            self.levels[level].enthalpy[slot].0.into_iter().zip(self.stencil(level, slot).volume.0)
        });
        cells.map(|(enthalpy, volume)| f64::from(enthalpy) * f64::from(volume)).sum::<f64>() + self.clamps.stored_j()
    }

    pub(crate) fn lost_j(&self) -> f64 {
        self.levels.iter().map(Level::lost_j).sum::<f64>() + self.drained_j + self.clamps.lost_j
    }

    /// Takes over a tick's source. An empty one puts the arc out.
    pub(crate) fn heat(&mut self, heated: &[u32], watts: &[Lanes]) {
        let tiles = &mut self.levels[self.grid.finest].tiles;
        for &slot in &self.heated {
            tiles[slot as usize].heated = 0;
        }
        heated.clone_into(&mut self.heated);
        self.watts.truncate(1);
        self.watts.extend(watts.iter().map(|own| Lanes::from_fn(|lane| own[lane] * self.gains.arc)));
        for (index, &slot) in (1..).zip(&self.heated) {
            tiles[slot as usize].heated = index;
        }
        let mut sums = [0.0; LANES];
        for watts in &self.watts {
            (0..LANES).for_each(|lane| sums[lane] += watts[lane]);
        }
        self.source_w = sums.into_iter().map(f64::from).sum();
    }

    /// One step of a level. Its finer levels must have reached the step's end.
    pub(crate) fn advance(&mut self, level: usize, step_s: f64, surface_s: f64) {
        if !self.finer_partners[level].is_empty() {
            dispatch!(self.simd, simd => self.collect(simd, level));
        }
        match (self.grid.is_table(level), self.jet) {
            (true, _) if self.models.water_w_mm3k > 0.0 => {
                dispatch!(self.simd, simd => self.water(simd, level, step_s))
            }
            (false, Some(blast)) => dispatch!(self.simd, simd => self.blow(simd, level, step_s, blast)),
            _ => {}
        }
        if self.clamps.touch(level) {
            dispatch!(self.simd, simd => self.warm_clamps(simd, level, step_s));
        }
        let tiles = self.levels[level].tiles.len();
        let part_size = self.grid.sharing.part_size(tiles);
        self.levels[level].advance(
            self.simd,
            self.models.of(self.grid.is_table(level)),
            ([step_s, surface_s, step_s * f64::from(self.gains.underside)], self.grid.scales[level].lag(step_s)),
            &self.stencils,
            &self.watts,
            part_size,
        );
        if !self.finer_partners[level].is_empty() {
            dispatch!(self.simd, simd => self.publish(simd, level));
        }
        self.cell_updates += self.levels[level].metal_cells;
        if level == self.grid.finest {
            self.input_j += self.source_w * step_s;
            // Coarser levels step too seldom to keep a core from the planner.
            if let Some(size) = part_size {
                self.keep_awake.keep(tiles.div_ceil(size));
            }
        }
    }

    /// Moves the heat that finer tiles hold for a level into it.
    #[inline(always)]
    fn collect<S: Simd>(&mut self, simd: S, level: usize) {
        let is_table = self.grid.is_table(level);
        let (finer, [coarse, ..]) = self.levels.split_at_mut(level) else { return };
        for &(fine_level, slot) in &self.finer_partners[level] {
            let fine = &mut finer[fine_level];
            let Some(partner) = &fine.partners[slot] else { continue };
            let held = if is_table { &mut fine.contacts[slot].heat } else { &mut fine.enthalpy[slot] };
            let joules = partner.lanes.gather(simd, &std::mem::take(held));
            let to = partner.slot as usize;
            let per_joule = self.stencils[coarse.tiles[to].stencil as usize].inverse_volume.load(simd);
            coarse.enthalpy[to] = joules.mul_add(per_joule, coarse.enthalpy[to].load(simd)).into();
        }
    }

    /// Shows a level's state to the finer tiles that trade heat with it.
    #[inline(always)]
    fn publish<S: Simd>(&mut self, simd: S, level: usize) {
        let table = self.models.table.as_ref().filter(|_| self.grid.is_table(level));
        let (finer, [coarse, ..]) = self.levels.split_at_mut(level) else { return };
        for &(fine_level, slot) in &self.finer_partners[level] {
            let fine = &mut finer[fine_level];
            let Some(partner) = &fine.partners[slot] else { continue };
            let potential = partner.lanes.spread(simd, &coarse.potential[partner.slot as usize]);
            match table {
                Some(model) => fine.contacts[slot].rise = model.rise.at(potential).into(),
                None => fine.show(slot, potential.into()),
            }
        }
    }

    #[inline(always)]
    fn publish_all<S: Simd>(&mut self, simd: S) {
        for level in 0..self.levels.len() {
            self.publish(simd, level);
        }
    }

    #[inline(always)]
    fn set_enthalpy<S: Simd>(&mut self, level: usize, slot: usize, enthalpy: f32x16<S>) {
        self.levels[level].enthalpy[slot] = enthalpy.into();
        let model = self.models.of(self.grid.is_table(level));
        self.levels[level].potential[slot] =
            self.levels[level].plate_shares.potential(model, slot, enthalpy).max(0.0).into();
    }

    #[inline(always)]
    pub(crate) fn slopes<S: Simd>(&self, simd: S, level: usize, slot: usize) -> [Lanes; 3] {
        let adjacency = self.stencil(level, slot).adjacency(simd, self.levels[level].tiles[slot].links);
        adjacency.slopes(simd, &self.levels[level].potential, slot)
    }
}

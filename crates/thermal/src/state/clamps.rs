//! The heat that clamps draw. Each trades it with the cells that it touches, in a pass before their level's step.

use fearless_simd::prelude::*;

use super::State;
use crate::clamp::{ClampKind, LUMPS, Strap, TOE_SLACK_MM};
use crate::job::{Block, Job};
use crate::lanes::Lanes;
use crate::material_model::AMBIENT_ENTHALPY;
use crate::mesh::TileId;

/// A strap takes minutes to warm, so its lumps trade heat no more often than this.
const STRAP_STEP_S: f64 = 0.25;

/// A tile that a lump touches.
#[derive(Debug, Clone, Copy)]
struct Touch {
    slot: usize,
    strap: usize,
    lump: usize,
    w_k: Lanes,
}

#[derive(Debug, Clone)]
pub struct Clamps {
    /// Each with its lumps' rise above ambient.
    straps: Vec<(Strap, [f64; LUMPS])>,
    plate: Block,
    /// By level.
    touches: Vec<Vec<Touch>>,
    /// The time that the straps are behind the cells.
    owed_s: f64,
    pub lost_j: f64,
}

impl Clamps {
    /// A preheated plate has warmed its straps, from the toe down to ambient at the heel.
    pub fn new(job: &Job, levels: usize) -> Self {
        let toe_k = job.preheat_c.map_or(0.0, |own_c| own_c - job.cooling.ambient_c);
        let rises_k = std::array::from_fn(|lump| toe_k * (1.0 - lump as f64 / LUMPS as f64));
        let straps = job.clamps.iter().filter_map(|clamp| Some((Strap::new(clamp, job)?, rises_k))).collect();
        Self { straps, plate: job.plate, touches: vec![Vec::new(); levels], owed_s: 0.0, lost_j: 0.0 }
    }

    pub fn stored_j(&self) -> f64 {
        let lumps = self.straps.iter().flat_map(|(strap, rises_k)| strap.capacities_j_k.iter().zip(rises_k));
        lumps.map(|(j_k, rise_k)| j_k * rise_k).sum()
    }

    pub fn rises_k(&self) -> impl Iterator<Item = f64> {
        self.straps.iter().flat_map(|(_, rises_k)| *rises_k)
    }

    pub fn rises_k_mut(&mut self) -> impl Iterator<Item = &mut f64> {
        self.straps.iter_mut().flat_map(|(_, rises_k)| rises_k)
    }

    pub fn draw_heat(&self) -> bool {
        !self.straps.is_empty()
    }

    pub fn touch(&self, level: usize) -> bool {
        !self.touches[level].is_empty()
    }

    pub fn forget(&mut self, tile: TileId) {
        self.touches[tile.key.level].retain(|touch| touch.slot != tile.slot as usize);
    }

    /// Lets time pass within the straps. Each exchange is exact by itself, so no step is too long.
    pub fn conduct(&mut self, step_s: f64, air_w_mm2k: f64) {
        self.owed_s += step_s;
        if self.owed_s < STRAP_STEP_S {
            return;
        }
        let step_s = std::mem::take(&mut self.owed_s);
        for (strap, rises_k) in &mut self.straps {
            let j_k = strap.capacities_j_k;
            for (lump, w_k) in strap.links_w_k.into_iter().enumerate() {
                let pair_j_k = (j_k[lump].recip() + j_k[lump + 1].recip()).recip();
                let passed_j = (rises_k[lump + 1] - rises_k[lump]) * pair_j_k * (-w_k * step_s / pair_j_k).exp_m1();
                rises_k[lump] -= passed_j / j_k[lump];
                rises_k[lump + 1] += passed_j / j_k[lump + 1];
            }
            for lump in 0..LUMPS {
                let stands_off_table = lump == LUMPS - 1 && strap.heel.is_none();
                let heel_w_k = if stands_off_table { strap.heel_mm2 / strap.heel_mm2k_w } else { 0.0 };
                let w_k = air_w_mm2k * strap.exposed_mm2[lump] + heel_w_k;
                let fall_k = -rises_k[lump] * (-w_k * step_s / j_k[lump]).exp_m1();
                rises_k[lump] -= fall_k;
                self.lost_j += fall_k * j_k[lump];
            }
        }
    }
}

impl State {
    /// Finds where straps touch a tile that is new or has changed.
    pub(super) fn find_touches(&mut self, tile: TileId) {
        self.clamps.forget(tile);
        let (level, slot, plate) = (tile.key.level, tile.slot as usize, self.clamps.plate);
        if !self.levels[level].tiles[slot].role.is_leaf() {
            return;
        }
        let (scale, is_table) = (self.grid.scales[level], self.grid.is_table(level));
        let cell = |lane: usize| {
            let min_mm = scale.corner(tile.key.cell(lane));
            Block { min_mm, max_mm: min_mm + scale.cell_mm }
        };
        let (whole, stencil) = (Block { max_mm: cell(15).max_mm, ..cell(0) }, self.stencil(level, slot));
        let conductivity = self.model(level).typical_conductivity;
        let mut found = Vec::new();
        for (index, (strap, _)) in self.clamps.straps.iter().enumerate() {
            let (zone, lump, mm2k_w) = match is_table {
                true => (strap.heel, LUMPS - 1, strap.heel_mm2k_w),
                false => (Some(strap.grip), 0, strap.contact_mm2k_w),
            };
            let Some(zone) = zone.filter(|zone| zone.shared_with(&whole).is_some()) else { continue };
            let area_mm2 = |lane: usize| {
                let shared = zone.shared_with(&cell(lane)).filter(|_| stencil.volume[lane] > 0.0)?;
                if is_table || strap.kind == ClampKind::Toe {
                    // It presses from above, on the cells just under its sole.
                    let under_mm = zone.max_mm.z.min(zone.min_mm.z + TOE_SLACK_MM) - 2e-3;
                    let is_on_face = (shared.min_mm.z..shared.max_mm.z).contains(&under_mm);
                    return is_on_face.then(|| shared.size_mm().truncate().element_product());
                }
                let share = shared.size_mm() / plate.shared_with(&cell(lane))?.size_mm();
                Some(share.element_product() * f64::from(stencil.exposed_mm2[lane]))
            };
            let depth_mm = scale.cell_mm.z.min(plate.size_mm().z) / 3.0;
            let w_k =
                Lanes::from_fn(|lane| (area_mm2(lane).unwrap_or(0.0) / (mm2k_w + depth_mm / conductivity)) as f32);
            found.extend((w_k != Lanes::ZERO).then_some(Touch { slot, strap: index, lump, w_k }));
        }
        self.clamps.touches[level].append(&mut found);
    }

    #[inline(always)]
    pub(super) fn warm_clamps<S: Simd>(&mut self, simd: S, level: usize, step_s: f64) {
        let (own, model) = (&mut self.levels[level], self.models.of(self.grid.is_table(level)));
        for &Touch { slot, strap, lump, w_k } in &self.clamps.touches[level] {
            let (strap, rises_k) = &mut self.clamps.straps[strap];
            let (j_k, lump_j_k) = (w_k.load(simd) * step_s as f32, strap.capacities_j_k[lump]);
            let per_mm3 = self.stencils[own.tiles[slot].stencil as usize].inverse_volume.load(simd);
            // The gap closes meanwhile, so neither side can overshoot the other.
            let closing = per_mm3 * j_k * model.min_capacity.recip() as f32 + j_k.reduce_sum() / lump_j_k as f32;
            let gap_k = model.rise.at(own.potential[slot].load(simd)) - rises_k[lump] as f32;
            let enthalpy = own.enthalpy[slot].load(simd);
            let held_j = (enthalpy - AMBIENT_ENTHALPY).max(0.0) / per_mm3.max(1e-30);
            let passed_j = (gap_k * j_k / closing.mul_add(0.5, 1.0).max(closing)).min(held_j);
            own.enthalpy[slot] = (-passed_j).mul_add(per_mm3, enthalpy).into();
            rises_k[lump] += f64::from(passed_j.reduce_sum()) / lump_j_k;
        }
    }
}

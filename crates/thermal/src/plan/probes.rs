//! When each probe has metal, and which cells it reads as the mesh changes.

use std::collections::hash_map::Entry;

use glam::DVec3;
use interpass_toolpath::{Move, Weld};
use rustc_hash::FxHashMap;

use super::fit::{RADIUS, Side, fit};
use crate::epoch::Weights;
use crate::geometry::Stroke;
use crate::grid::Grid;
use crate::job::{Job, Probe};
use crate::key::{Key, TILE};
use crate::lanes::Lanes;
use crate::layout::{Layout, is_upright};
use crate::mesh::{Change, Mesh};

#[derive(Clone)]
pub struct Probes {
    /// Those where the path so far lays no metal.
    in_air: Vec<usize>,
    /// `(path time, probe)` of those whose metal is yet to come, latest first.
    unborn: Vec<(f64, usize)>,
    sides: Vec<Side>,
    /// The probes that a change of each tile outdates.
    watchers: FxHashMap<Key, (Metal, Vec<usize>)>,
}

/// A tile's slot and fill. Most updates change only its coefficients, which leave a probe's weights as they are.
type Metal = Option<(u32, Lanes)>;

fn metal(mesh: &Mesh, key: Key) -> Metal {
    mesh.leaf(key).map(|(slot, cells)| (slot, cells.fill))
}

impl Probes {
    pub fn new(job: &Job, grid: &Grid) -> Self {
        let in_air = (0..job.probes.len()).collect();
        let mut probes = Self { unborn: Vec::new(), in_air, sides: Vec::new(), watchers: FxHashMap::default() };
        probes.find_arrivals(job, grid);
        probes
    }

    /// At the start, and whenever the path has changed.
    pub fn find_arrivals(&mut self, job: &Job, grid: &Grid) {
        self.in_air.extend(self.unborn.drain(..).map(|(_, index)| index));
        self.in_air.retain(|&index| {
            let at = job.probes[index].at_mm;
            let birth_s =
                if is_in_table(job, grid, at) || grid.is_in_plate(job, at) { Some(0.0) } else { laid_s(job, at) };
            self.unborn.extend(birth_s.map(|birth_s| (birth_s, index)));
            birth_s.is_none()
        });
        self.unborn.sort_by(|a, b| b.0.total_cmp(&a.0));
        let side = |&Probe { at_mm, .. }: &Probe| {
            let face = if grid.is_shaped() {
                let hit = grid.plate.nearest(at_mm);
                [hit.at, hit.normal]
            } else {
                [at_mm.with_z(job.plate.max_mm.z), DVec3::Z]
            };
            let is_in_plate = grid.is_in_plate(job, at_mm);
            let above = face[0] + face[1] * if grid.layout == Layout::Upright { 0.01 } else { 0.3 };
            let is_under_bead = is_in_plate && laid_s(job, above).is_some();
            Side { is_in_table: is_in_table(job, grid, at_mm), is_in_plate, is_under_bead, face }
        };
        self.sides = job.probes.iter().map(side).collect();
    }

    /// Where those in the plate are.
    pub fn in_plate(&self, job: &Job) -> impl Iterator<Item = DVec3> {
        job.probes.iter().zip(&self.sides).filter(|(_, side)| side.is_in_plate).map(|(probe, _)| probe.at_mm)
    }

    /// New weights for the probes that a change touches, and for those whose metal is laid by `until_s`.
    pub fn refresh(
        &mut self,
        job: &Job,
        mesh: &Mesh,
        change: &Change,
        [now_s, until_s]: [f64; 2],
    ) -> Vec<(usize, Weights)> {
        let mut stale: Vec<(f64, usize)> = Vec::new();
        if !self.watchers.is_empty() {
            for place in change.updates.iter().map(|update| &update.place).chain(&change.released) {
                if let Entry::Occupied(entry) = self.watchers.entry(place.key)
                    && entry.get().0 != metal(mesh, place.key)
                {
                    stale.extend(entry.remove().1.into_iter().map(|index| (now_s, index)));
                }
            }
            stale.sort_by_key(|probe| probe.1);
            stale.dedup();
        }
        let newborn = self.unborn.partition_point(|probe| probe.0 > until_s);
        stale.extend(self.unborn.drain(newborn..));
        let mut refreshed = Vec::new();
        for (birth_s, index) in stale {
            match self.weigh(job, mesh, index) {
                Some(weights) => refreshed.push((index, Weights { appears_in_s: birth_s - now_s, ..weights })),
                None => self.unborn.push((birth_s, index)),
            }
        }
        refreshed
    }

    fn weigh(&mut self, job: &Job, mesh: &Mesh, index: usize) -> Option<Weights> {
        let (at, grid) = (job.probes[index].at_mm, &*mesh.grid);
        let side = &self.sides[index];
        // A probe on a surface belongs to the metal beside it.
        let nudged =
            (0..8).map(|i| at + (DVec3::new(f64::from(i & 1), f64::from(i >> 1 & 1), f64::from(i >> 2)) - 0.5) * 0.01);
        let own_level = nudged.filter_map(|point| mesh.cell_at(point)).map(|(place, _)| place.key.level).min();
        let level = grid.table_level().filter(|_| side.is_in_table).or(own_level).unwrap_or(grid.finest);
        let cell_mm = grid.scales[level].cell_mm;
        let is_near = |key: &Key| {
            let corner = (grid.corner(*key) - at) / cell_mm;
            let size = TILE.as_dvec3() * grid.scales[key.level].cell_mm / cell_mm;
            DVec3::ZERO.clamp(corner, corner + size).length_squared() < RADIUS * RADIUS
        };
        let mut keys: Vec<Key> =
            grid.keys_in(level, at - cell_mm * RADIUS, at + cell_mm * RADIUS).filter(is_near).collect();
        let (mut next, mut coarser) = (0, Vec::new());
        while let Some(&key) = keys.get(next) {
            next += 1;
            if mesh.is_split(key) {
                keys.extend(key.children().into_iter().filter(is_near));
            } else if key.level == level {
                coarser.extend(mesh.leaf_over(key).filter(|over| *over != key && !coarser.contains(over)));
            }
        }
        keys.extend(coarser);
        let weights = fit(mesh, &keys, at, cell_mm, side)?;
        for key in keys {
            let watchers = &mut self.watchers.entry(key).or_insert_with(|| (metal(mesh, key), Vec::new())).1;
            if !watchers.contains(&index) {
                watchers.push(index);
            }
        }
        Some(weights)
    }
}

fn is_in_table(job: &Job, grid: &Grid, at: DVec3) -> bool {
    job.table.as_ref().is_some_and(|table| table.block.contains(at)) && !grid.is_in_plate(job, at)
}

/// When the path first lays metal at a point, if it does.
pub fn laid_s(job: &Job, at: DVec3) -> Option<f64> {
    job.path.welds().find_map(|(step, weld)| arrival_s(step, weld, at))
}

/// When a move lays metal at a point, if it does.
pub fn arrival_s(step: &Move, weld: Weld, at: DVec3) -> Option<f64> {
    const ROUNDING: f64 = 1e-6;
    let is_far = if is_upright(step) {
        at.z < step.from.z.min(step.to.z) - weld.height_mm - ROUNDING
    } else {
        at.clamp(step.from.min(step.to), step.from.max(step.to)).distance(at) > weld.width_mm + weld.height_mm
    };
    if !weld.adds_metal() || is_far {
        return None;
    }
    let stroke = Stroke::of(step, weld, [0.0, 1.0]);
    let at = stroke.frame * at;
    // A tilted axis is rounded more coarsely.
    let slack_mm = if is_upright(step) { ROUNDING } else { 1e-3 };
    let [low, high] = stroke.heights(at.truncate());
    let inside = (low - slack_mm..=high + slack_mm).contains(&at.z)
        && stroke.distance(at.truncate()) <= weld.width_mm / 2.0 + slack_mm;
    inside.then(|| step.start_s + step.duration_s * stroke.share_abreast(at.truncate()).clamp(0.0, 1.0))
}

//! What each cell has been through: its peak, its remelts and its last cooling time.
//!
//! A record stays with the finest tile that a place has had. While a coarser tile stands there and is hot
//! or heating, the finer records follow it by interpolation.

use fearless_simd::{dispatch, f32x16, prelude::*};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::level::{Level, MIN_SHARED_TILES};
use super::state::State;
use crate::Job;
use crate::key::Key;
use crate::lanes::{Lanes, each_lane};
use crate::law::Law;

/// Cold metal that lands in a cell can freeze it for a moment, which is not the end of its first melting.
const SETTLING_S: f32 = 1.0;
/// A coarser level holds only features that take many times this many of its steps to change.
const STEPS_PER_LOOK: f64 = 32.0;
const MAX_INTERVAL_S: f64 = 8.0;

/// The potentials at which something happens.
#[derive(Debug, Clone, Copy)]
pub struct Marks {
    pub solidus: f32,
    pub liquidus: f32,
    upper: f32,
    lower: f32,
    /// Below this nothing but the peak can change. It is well under `lower`, as a coarse cell holds hotter fine ones.
    warm: f32,
}

impl Marks {
    pub fn of_wire_and_plate(job: &Job, law: &Law) -> [Self; 2] {
        let metals = [&job.material, job.plate_material.as_ref().unwrap_or(&job.material)];
        let ranges = metals.map(|metal| metal.melting_range_c().map(|t| law.potential_at(t)));
        let [upper, lower] = job.cooling_range_c.map(|t| law.potential_at(t));
        let warm = 0.85 * lower.min(ranges[0][0]).min(ranges[1][0]);
        ranges.map(|[solidus, liquidus]| Self { solidus, liquidus, upper, lower, warm })
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Record {
    last: Lanes,
    /// When the cell last cooled through the upper temperature; 0 once it has passed the lower one too.
    upper_s: Lanes,
    /// 0 until it has cooled through both.
    pub cooling_s: Lanes,
    pub remelts: Lanes,
    /// 0 while the cell is solid. Otherwise it can count as solid again from this time.
    fluid_until_s: Lanes,
    pub laid_s: Lanes,
    last_s: f32,
    is_warm: bool,
    pub is_new: bool,
}

impl Record {
    /// Notes new metal in some lanes, of which `old` had metal before.
    pub fn lay(&mut self, lanes: u16, old: u16, now_s: f64) {
        each_lane(lanes).for_each(|lane| self.fluid_until_s[lane] = now_s as f32 + SETTLING_S);
        each_lane(lanes & !old).for_each(|lane| self.laid_s[lane] = now_s as f32);
    }

    #[inline(always)]
    fn observe<S: Simd>(&mut self, simd: S, now: f32x16<S>, now_s: f32, marks: &Marks) {
        let (last, zero) = (self.last.load(simd), f32x16::splat(simd, 0.0));
        let per_potential = (last - now).max(1e-20).recip() * (now_s - self.last_s);
        let falls_through =
            |mark: f32| (last.simd_ge(mark) & now.simd_lt(mark), (last - mark).mul_add(per_potential, self.last_s));
        let ((starts, start_s), (ends, end_s)) = (falls_through(marks.upper), falls_through(marks.lower));
        let upper_s = starts.select(start_s, self.upper_s.load(simd));
        self.cooling_s = (ends & upper_s.simd_gt(0.0)).select(end_s - upper_s, self.cooling_s.load(simd)).into();
        self.upper_s = ends.select(zero, upper_s).into();
        let until_s = self.fluid_until_s.load(simd);
        let melts = now.simd_ge(marks.liquidus) & until_s.simd_eq(0.0);
        let freezes = now.simd_lt(last.min(marks.solidus)) & until_s.simd_le(now_s);
        self.remelts = (self.remelts.load(simd) + melts.select(zero + 1.0, zero)).into();
        self.fluid_until_s = melts.select(zero + now_s, freezes.select(zero, until_s)).into();
        (self.last, self.last_s) = (now.into(), now_s);
        self.is_warm = now.simd_gt(marks.warm).any_true();
    }
}

/// The peaks and records of tiles that are not in the mesh now.
pub struct Archive {
    marks: [Marks; 2],
    pub tiles: FxHashMap<Key, Box<(Lanes, Record)>>,
    /// The lowest potential that any metal has had.
    pub lowest: f32,
}

impl Archive {
    pub fn new(marks: [Marks; 2]) -> Self {
        Self { marks, tiles: FxHashMap::default(), lowest: f32::MAX }
    }

    pub fn marks(&self, key: Key) -> Marks {
        self.marks[usize::from(key.at.z < 0)]
    }

    /// The entry stays, to be overwritten when the tile leaves the mesh again.
    pub fn take(&mut self, key: Key, metal: u16, now_s: f64) -> (Lanes, Record) {
        self.tiles.get(&key).map(|entry| **entry).unwrap_or_else(|| {
            let mut record = Record { is_new: true, ..Record::default() };
            if key.at.z >= 0 {
                record.lay(metal, 0, now_s);
            }
            (Lanes::ZERO, record)
        })
    }

    pub fn put(&mut self, key: Key, peak: Lanes, record: &Record) {
        **self.tiles.entry(key).or_default() = (peak, Record { is_new: false, ..*record });
    }
}

impl State<'_> {
    pub fn observe_finest(&mut self, now_s: f64) {
        let Level { keys, wiring, potential, peaks, records, .. } = &mut self.levels[self.grid.finest];
        let (simd, archive, warm) = (self.simd, &self.archive, self.archive.marks[0].warm);
        let part = wiring.len().div_ceil(rayon::current_num_threads()).max(MIN_SHARED_TILES);
        let observe = |(index, (peaks, records)): (usize, (&mut [Lanes], &mut [Record]))| {
            let tiles = wiring[index * part..].iter().zip(potential[index * part..].iter().zip(&keys[index * part..]));
            dispatch!(simd, simd => {
                let mut lowest = f32x16::splat(simd, f32::MAX);
                // Warm tiles are few, and this bit spares reading the others' records.
                for ((wiring, (now, key)), (peak, record)) in tiles.zip(peaks.iter_mut().zip(records)).filter(|tile| tile.0.0.metal != 0) {
                    let now = now.load(simd);
                    lowest = lower(simd, lowest, now, wiring.metal);
                    let highest = peak.load(simd).max(now);
                    *peak = highest.into();
                    if highest.simd_gt(warm).any_true() && (record.is_warm || now.simd_gt(warm).any_true()) {
                        record.observe(simd, now, now_s as f32, &archive.marks(*key));
                    }
                }
                lowest.reduce_min()
            })
        };
        let lowest = if wiring.len() > part {
            peaks
                .par_chunks_mut(part)
                .zip(records.par_chunks_mut(part))
                .enumerate()
                .map(observe)
                .reduce(|| f32::MAX, f32::min)
        } else {
            observe((0, (peaks, records)))
        };
        self.archive.lowest = self.archive.lowest.min(lowest);
    }

    /// Looks at each coarser level that has not been looked at for a while, or at all of them.
    pub fn observe_coarser(&mut self, now_s: f64, all: bool) {
        dispatch!(self.simd, simd => {
            let mut lowest = f32x16::splat(simd, self.archive.lowest);
            let mut finer = Vec::new();
            for level in self.grid.finest + 1..self.levels.len() {
                let interval_s = (STEPS_PER_LOOK * self.grid.scales[level].step_s).min(MAX_INTERVAL_S);
                if !all && now_s < self.levels[level].observed_s + interval_s {
                    continue;
                }
                self.levels[level].observed_s = now_s;
                for slot in 0..self.levels[level].wiring.len() {
                    let metal = self.levels[level].wiring[slot].metal;
                    if metal != 0 {
                        lowest = lower(simd, lowest, self.levels[level].potential[slot].load(simd), metal);
                        if !self.grid.is_table(level) {
                            self.observe_coarse_tile(simd, level, slot, now_s as f32, &mut finer);
                        }
                    }
                }
            }
            self.archive.lowest = lowest.reduce_min();
        });
    }

    #[inline(always)]
    fn observe_coarse_tile<S: Simd>(&mut self, simd: S, level: usize, slot: usize, now_s: f32, finer: &mut Vec<Key>) {
        let marks = self.archive.marks(self.levels[level].keys[slot]);
        let coarse = &mut self.levels[level];
        let (potential, peak) = (coarse.potential[slot], coarse.peaks[slot].load(simd));
        let now = potential.load(simd);
        let is_heating = now.simd_gt(peak.mul_add(1.005, 0.005 * marks.warm)).any_true();
        if !(is_heating || coarse.records[slot].is_warm || now.simd_gt(marks.warm).any_true()) {
            return;
        }
        coarse.peaks[slot] = peak.max(now).into();
        coarse.records[slot].observe(simd, now, now_s, &marks);
        finer.extend(coarse.keys[slot].children());
        let slopes = self.slopes(simd, level, slot);
        while let Some(key) = finer.pop() {
            let Some((peak, record)) = self.archive.tiles.get_mut(&key).map(|entry| &mut **entry) else { continue };
            let now = key.lanes_in(level).interpolate(simd, &potential, &slopes, &key.centres_in(level));
            let is_heating = now.simd_gt(peak.load(simd)).any_true();
            *peak = peak.load(simd).max(now).into();
            let was_warm = record.is_warm;
            record.observe(simd, now, now_s, &marks);
            if key.level > self.grid.finest && (is_heating || was_warm || record.is_warm) {
                finer.extend(key.children());
            }
        }
    }
}

#[inline(always)]
fn lower<S: Simd>(simd: S, lowest: f32x16<S>, now: f32x16<S>, metal: u16) -> f32x16<S> {
    fearless_simd::mask32x16::from_bitmask(simd, metal.into()).select(lowest.min(now), lowest)
}

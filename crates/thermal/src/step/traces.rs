//! Rough histories of thousands of points, for pictures.
//!
//! A probe costs a fit at every change of mesh. A trace only reads its cell, as seldom as that cell's level changes, and
//! keeps the corners of its curve.

use std::ops::Range;

use fearless_simd::dispatch;
use glam::{DVec3, Vec3};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::state::State;
use crate::grid::Grid;
use crate::key::Key;
use crate::law::Law;

/// A trace stays within this share of its readings, and this many kelvin.
const TOLERANCE: f32 = 0.03;
const TOLERANCE_K: f64 = 1.5;
/// A level is read once in this many of its steps, but the coarser ones at least and at most this often in a run.
const STEPS_PER_READING: f64 = 40.0;
const READINGS: [f64; 2] = [200.0, 7e3];

/// The finest level is read at least this often, as the torch passes in about a second.
const SLOWEST_PEAK_S: f64 = 0.4;

/// A point within one level's tile.
#[derive(Clone, Copy)]
struct Seat {
    trace: u32,
    lane: u32,
    /// From its cell's centre, in cells.
    offset: Vec3,
}

#[derive(Clone, Default)]
struct Trace {
    corner: [f32; 2],
    last: [f32; 2],
    /// The slopes from the corner that pass near every reading since.
    slopes: [f32; 2],
    has_begun: bool,
}

pub struct Traces {
    seats: Vec<Seat>,
    tiles: FxHashMap<Key, Range<usize>>,
    /// By level and slot, which spares looking a tile up again.
    known: Vec<Vec<(Option<Key>, Range<usize>)>>,
    /// For each level, when it is next read and how often.
    clocks: Vec<[f64; 2]>,
    traces: Vec<Trace>,
    /// For each trace, `[seconds, potential]`.
    corners: Vec<Vec<[f32; 2]>>,
    least: f32,
}

impl Traces {
    pub fn new(points: &[DVec3], grid: &Grid, law: &Law, ambient_c: f64, duration_s: f64) -> Self {
        let seat = |level: usize, trace: u32, at: DVec3| {
            let place = grid.scales[level].in_cells(at);
            let (key, lane) = Key::of_cell(level, place.floor().as_ivec3());
            (key, Seat { trace, lane: lane as u32, offset: (place - place.floor() - 0.5).as_vec3() })
        };
        let levels = grid.finest..=grid.coarsest;
        let mut seats: Vec<_> =
            levels.flat_map(|level| (0..).zip(points).map(move |(trace, at)| seat(level, trace, *at))).collect();
        seats.sort_unstable_by_key(|seat| seat.0.packed());
        let mut end = 0;
        let tiles = seats.chunk_by(|a, b| a.0 == b.0).map(|own| {
            end += own.len();
            (own[0].0, end - own.len()..end)
        });
        let interval_s = |level: usize| match level - level.min(grid.finest) {
            0 => (duration_s / READINGS[1] / 8.0).min(SLOWEST_PEAK_S),
            above => (STEPS_PER_READING * grid.scales[level].step_s)
                .max(duration_s / READINGS[1] * 4f64.powi(above as i32 - 1))
                .min(duration_s / READINGS[0]),
        };
        Self {
            tiles: tiles.collect(),
            seats: seats.into_iter().map(|seat| seat.1).collect(),
            known: vec![Vec::new(); grid.coarsest + 1],
            clocks: (0..=grid.coarsest)
                .map(|level| [if points.is_empty() { f64::MAX } else { 0.0 }, interval_s(level)])
                .collect(),
            traces: vec![Trace::default(); points.len()],
            corners: vec![Vec::new(); points.len()],
            least: law.potential_at(ambient_c + TOLERANCE_K),
        }
    }

    /// Reads the levels that are due, or all.
    pub fn read(&mut self, state: &State, now_s: f64, all: bool) {
        for index in state.grid.finest..self.clocks.len() {
            let ([due_s, interval_s], level) = (self.clocks[index], &state.levels[index]);
            if now_s < due_s && !all {
                continue;
            }
            self.clocks[index][0] = now_s + interval_s;
            self.known[index].resize(level.keys.len(), (None, 0..0));
            for (slot, (known, seats)) in self.known[index].iter_mut().enumerate() {
                let (key, metal) = (level.keys[slot], level.wiring[slot].metal);
                if metal != 0 && known.replace(key) != Some(key) {
                    *seats = self.tiles.get(&key).cloned().unwrap_or_default();
                }
                if metal == 0 || Range::is_empty(seats) {
                    continue;
                }
                let is_finest = index == state.grid.finest;
                let slopes = if is_finest {
                    Default::default()
                } else {
                    dispatch!(state.simd, simd => state.slopes(simd, index, slot))
                };
                for seat in &self.seats[seats.clone()] {
                    let (trace, lane) = (&mut self.traces[seat.trace as usize], seat.lane as usize);
                    // Metal is laid on the finest cells, so a point that has not been in one is still air.
                    if metal >> lane & 1 == 1 && (trace.has_begun || is_finest || key.at.z < 0) {
                        let slope = Vec3::new(slopes[0][lane], slopes[1][lane], slopes[2][lane]);
                        let corner =
                            trace.add([now_s as f32, level.potential[slot][lane] + slope.dot(seat.offset)], self.least);
                        if let Some(corner) = corner {
                            self.corners[seat.trace as usize].push(corner);
                        }
                    }
                }
            }
        }
    }

    /// As `[seconds, °C]`.
    pub fn finish(mut self, law: &Law) -> Vec<Vec<[f32; 2]>> {
        self.corners.par_iter_mut().zip(&self.traces).for_each(|(corners, trace)| {
            corners.extend(trace.has_begun.then_some(trace.last));
            corners.iter_mut().for_each(|corner| corner[1] = law.temperature_c(corner[1]) as f32);
        });
        self.corners
    }
}

impl Trace {
    /// Returns the reading before, if a straight line can no longer skip it.
    #[inline]
    fn add(&mut self, reading: [f32; 2], least: f32) -> Option<[f32; 2]> {
        let (before, slack) = (std::mem::replace(&mut self.last, reading), TOLERANCE * reading[1] + least);
        if !std::mem::replace(&mut self.has_begun, true) {
            (self.corner, self.slopes) = (reading, [f32::MIN, f32::MAX]);
            return Some(reading);
        }
        let slopes_from = |corner: [f32; 2]| {
            let per_s = (reading[0] - corner[0]).max(1e-6).recip();
            [-slack, 0.0, slack].map(|off| (reading[1] + off - corner[1]) * per_s)
        };
        let [low, slope, high] = slopes_from(self.corner);
        if (self.slopes[0]..=self.slopes[1]).contains(&slope) {
            self.slopes = [self.slopes[0].max(low), self.slopes[1].min(high)];
            return None;
        }
        let [low, _, high] = slopes_from(before);
        (self.corner, self.slopes) = (before, [low, high]);
        Some(before)
    }
}

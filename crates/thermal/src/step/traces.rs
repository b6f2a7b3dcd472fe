//! Rough histories of thousands of points, for pictures.
//!
//! A probe costs a fit at every change of mesh. A trace only reads its cell, as seldom as that cell's level changes, and
//! keeps the corners of its curve.

use std::ops::Range;

use fearless_simd::dispatch;
use glam::{DVec3, Vec3};

use rustc_hash::FxHashMap;

use super::corners::{Corners, Reading};
use super::state::State;
use crate::grid::Grid;
use crate::key::Key;
use crate::lanes::LANES;
use crate::law::Law;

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

pub struct Traces {
    seats: Vec<Seat>,
    tiles: FxHashMap<Key, Range<usize>>,
    /// By level and slot, which spares looking a tile up again.
    known: Vec<Vec<(Option<Key>, Range<usize>)>>,
    /// For each level, when it is next read and how often.
    clocks: Vec<[f64; 2]>,
    corners: Corners,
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
            corners: Corners::new(points.len(), law, ambient_c),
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
                let (can_begin, time_s) = (is_finest || key.at.z < 0, now_s as f32);
                let in_metal = self.seats[seats.clone()].iter().filter(|seat| metal >> seat.lane & 1 == 1);
                self.corners.batch.extend(in_metal.map(|seat| {
                    let lane = seat.lane as usize % LANES;
                    let slope = Vec3::new(slopes[0][lane], slopes[1][lane], slopes[2][lane]);
                    Reading {
                        trace: seat.trace,
                        can_begin,
                        time_s,
                        potential: level.potential[slot][lane] + slope.dot(seat.offset),
                    }
                }));
            }
            self.corners.flush(false);
        }
    }

    /// As `[seconds, °C]`.
    pub fn finish(self) -> Vec<Vec<[f32; 2]>> {
        self.corners.finish()
    }
}

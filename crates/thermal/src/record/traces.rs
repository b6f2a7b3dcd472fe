//! Rough histories of thousands of points, for pictures.
//!
//! A probe costs a fit at every change of mesh. A trace only reads its cell when that has changed, and keeps the corners
//! of its curve.

use std::ops::Range;

use fearless_simd::{mask32x16, prelude::*};
use glam::{DVec3, Vec3};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::corners::Curve;
use super::{Leaf, Look};
use crate::grid::Grid;
use crate::key::Key;
use crate::lanes::{LANES, Lanes};
use crate::law::Law;
use crate::mesh::Place;

/// A cell is read again when it has changed by this share of its potential, plus this many kelvin near ambient.
const CHANGE: f32 = 0.02;
const CHANGE_K: f64 = 1.5;

/// A point within one level's tile.
#[derive(Clone, Copy)]
struct Seat {
    trace: u32,
    lane: u32,
    /// From its cell's centre, in cells.
    offset: Vec3,
}

#[derive(Clone, Default)]
struct Watch {
    seats: Range<u32>,
    /// A bit for each cell with a seat, and for each that has been read.
    seated: u16,
    known: u16,
}

/// One level, by slot.
#[derive(Clone, Default)]
struct Tier {
    watches: Vec<Watch>,
    /// Each cell's potential when it was last read.
    read: Vec<Lanes>,
    looked_s: f32,
}

pub struct Traces<'a> {
    law: &'a Law,
    finest: usize,
    least: f32,
    seats: Vec<Seat>,
    tiles: FxHashMap<Key, Watch>,
    tiers: Vec<Tier>,
    curves: Vec<Curve>,
}

impl<'a> Traces<'a> {
    pub fn new(points: &[DVec3], grid: &Grid, law: &'a Law, ambient_c: f64) -> Self {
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
            end += own.len() as u32;
            let seated = own.iter().fold(0, |lanes, seat| lanes | 1 << seat.1.lane);
            (own[0].0, Watch { seats: end - own.len() as u32..end, seated, known: 0 })
        });
        Self {
            law,
            finest: grid.finest,
            least: law.potential_at(ambient_c + CHANGE_K),
            tiles: tiles.collect(),
            seats: seats.into_iter().map(|seat| seat.1).collect(),
            tiers: vec![Tier::default(); grid.scales.len()],
            curves: vec![Curve::default(); points.len()],
        }
    }

    pub fn admit(&mut self, place: Place) {
        let Some(watch) = self.tiles.get(&place.key) else { return };
        let (tier, slot) = (&mut self.tiers[place.key.level], place.slot as usize);
        if tier.watches.len() <= slot {
            tier.watches.resize(slot + 1, Watch::default());
            tier.read.resize(slot + 1, Lanes::ZERO);
        }
        tier.watches[slot] = watch.clone();
    }

    pub fn release(&mut self, place: Place) {
        if let Some(watch) = self.tiers[place.key.level].watches.get_mut(place.slot as usize) {
            *watch = Watch::default();
        }
    }

    #[inline(always)]
    pub(super) fn read<S: Simd>(&mut self, simd: S, look: Look, leaves: &[Option<Leaf>]) {
        let (tier, now_s) = (&mut self.tiers[look.level], look.now_s as f32);
        let looked_s = std::mem::replace(&mut tier.looked_s, now_s);
        for (slot, (watch, read)) in tier.watches.iter_mut().zip(&mut tier.read).enumerate() {
            if watch.seated == 0 {
                continue;
            }
            let Some(leaf) = &leaves[slot] else { continue };
            let (now, before) = (look.potential[slot].load(simd), read.load(simd));
            let (change, allowed) = ((now - before).abs(), now.mul_add(CHANGE, self.least));
            let due = (change.simd_gt(allowed).to_bitmask() as u16 | !watch.known) & watch.seated & leaf.metal;
            if due == 0 {
                continue;
            }
            let leapt = change.simd_gt(allowed * 3.0).to_bitmask() as u16 & watch.known;
            *read = mask32x16::from_bitmask(simd, due.into()).select(now, before).into();
            watch.known |= due;
            let is_finest = look.level == self.finest;
            let slopes = if is_finest { [Lanes::ZERO; 3] } else { leaf.neighbours.slopes(simd, look.potential, slot) };
            let seats = &self.seats[watch.seats.start as usize..watch.seats.end as usize];
            for seat in seats.iter().filter(|seat| due >> seat.lane & 1 == 1) {
                let (curve, lane) = (&mut self.curves[seat.trace as usize], seat.lane as usize % LANES);
                // Metal is laid on the finest cells, so a point of the deposit that has not been in one is still air.
                if curve.corners.is_empty() && !is_finest && leaf.key.at.z >= 0 {
                    continue;
                }
                // A cell that had been still must not seem to have been rising all the while.
                if leapt >> lane & 1 == 1 && curve.last[0] < looked_s {
                    curve.add([looked_s, curve.last[1]], self.least);
                }
                let slope = Vec3::new(slopes[0][lane], slopes[1][lane], slopes[2][lane]);
                curve.add([now_s, look.potential[slot][lane] + slope.dot(seat.offset)], self.least);
            }
        }
    }

    /// As `[seconds, °C]`.
    pub fn finish(&mut self, end_s: f64) -> Vec<Vec<[f32; 2]>> {
        let finish = |mut curve: Curve| {
            if !curve.corners.is_empty() {
                curve.add([end_s as f32, curve.last[1]], self.least);
                curve.corners.push(curve.last);
            }
            curve.corners.iter_mut().for_each(|corner| corner[1] = self.law.temperature_c(corner[1]) as f32);
            curve.corners
        };
        std::mem::take(&mut self.curves).into_par_iter().map(finish).collect()
    }
}

//! The arrays of one level, and its step on one thread or on all.

use fearless_simd::{Level as SimdLevel, dispatch};

use super::kernel::{Contact, Roster, Run, Sweep, Wiring};
use crate::grid::MIN_SHARED_TILES;
use crate::key::Key;
use crate::lanes::{LaneMap, Lanes};
use crate::law::Law;
use crate::mesh::Stencil;

/// Tiles per run. Sums are kept per run, so they do not depend on how many threads there are.
pub const RUN: usize = 256;

/// The tile of another level that a tile trades heat with.
#[derive(Debug, Clone, Copy)]
pub struct Partner {
    pub level: usize,
    pub slot: u32,
    pub lanes: LaneMap,
}

/// Aligned so that two threads' runs never share a cache line.
#[derive(Clone, Default)]
#[repr(align(128))]
struct RunState {
    roster: Roster,
    is_listed: bool,
    lost_j: f64,
}

/// Everything is indexed by slot.
#[derive(Default)]
pub struct Level {
    pub keys: Vec<Key>,
    pub wiring: Vec<Wiring>,
    pub partners: Vec<Option<Partner>>,
    pub enthalpy: Vec<Lanes>,
    pub potential: Vec<Lanes>,
    next_potential: Vec<Lanes>,
    /// How far a plate of another metal's own potential lies above the wire's.
    pub excess: Vec<Lanes>,
    pub contacts: Vec<Contact>,

    runs: Vec<RunState>,
    pub metal_cells: u64,
    pub is_on_table: bool,
}

impl Level {
    /// Slots beyond the last that is used are dropped, so that steps do not walk them.
    pub fn resize(&mut self, slots: usize) {
        self.keys.resize(slots, Key::default());
        self.wiring.resize(slots, Wiring::default());
        self.partners.resize(slots, None);
        for field in [&mut self.enthalpy, &mut self.potential, &mut self.next_potential] {
            field.resize(slots, Lanes::ZERO);
        }
        self.contacts.resize(if self.is_on_table { slots } else { 0 }, Contact::default());

        self.runs.resize(self.runs.len().max(slots.div_ceil(RUN)), RunState::default());
    }

    /// A ghost is not stepped, so it has the same potential in both buffers.
    #[inline(always)]
    pub fn show(&mut self, slot: usize, potential: Lanes) {
        (self.potential[slot], self.next_potential[slot]) = (potential, potential);
    }

    pub fn outdate_roster(&mut self, slot: usize) {
        self.runs[slot / RUN].is_listed = false;
    }

    pub fn leaves(&self) -> impl Iterator<Item = usize> {
        (0..self.wiring.len()).filter(|&slot| self.wiring[slot].role.is_leaf())
    }

    pub fn lost_j(&self) -> f64 {
        self.runs.iter().map(|run| run.lost_j).sum()
    }

    pub fn advance(
        &mut self,
        simd: SimdLevel,
        law: &Law,
        [step_s, surface_s]: [f64; 2],
        stencils: &[Stencil],
        watts: &[Lanes],
    ) {
        if let Some(plate) = &law.plate {
            dispatch!(simd, simd => self.conduct_as_plate(simd, plate, step_s as f32, stencils));
        }
        let sweep = Sweep {
            law,
            step_s: step_s as f32,
            surface_s: surface_s as f32,
            wiring: &self.wiring,
            stencils,
            watts,
            potential: &self.potential,
        };
        let all = Run {
            first: 0,
            enthalpy: &mut self.enthalpy,
            next_potential: &mut self.next_potential,
            contacts: &mut self.contacts,
        };
        let runs = &mut self.runs[..self.wiring.len().div_ceil(RUN)];
        let threads = (self.wiring.len() * 2 / MIN_SHARED_TILES).clamp(1, rayon::current_num_threads());
        share(simd, &sweep, all, runs, threads);
        std::mem::swap(&mut self.potential, &mut self.next_potential);
        if let Some(plate) = &law.plate {
            dispatch!(simd, simd => self.warm_as_plate(simd, plate));
        }
    }
}

/// Halves the work until each thread has a part. The parts are the same at every step, so they stay in their cores' caches.
fn share(simd: SimdLevel, sweep: &Sweep, mut all: Run, runs: &mut [RunState], threads: usize) {
    if threads > 1 {
        let (near_runs, far_runs) = runs.split_at_mut(runs.len() * (threads / 2) / threads);
        let near = all.take(near_runs.len() * RUN);
        rayon::join(
            || share(simd, sweep, near, near_runs, threads / 2),
            || share(simd, sweep, all, far_runs, threads - threads / 2),
        );
        return;
    }
    dispatch!(simd, simd => {
        for state in runs {
            let run = all.take(RUN);
            if !std::mem::replace(&mut state.is_listed, true) {
                state.roster.list(run.first, &sweep.wiring[run.first..run.first + run.enthalpy.len()]);
            }
            state.lost_j += f64::from(sweep.advance(simd, &state.roster, run));
        }
    });
}

impl<'a> Run<'a> {
    /// Splits off the first `count` tiles.
    #[inline(always)]
    fn take(&mut self, count: usize) -> Run<'a> {
        fn front<'a, T>(slice: &mut &'a mut [T], count: usize) -> &'a mut [T] {
            slice.split_off_mut(..count.min(slice.len())).expect("the count is within the slice")
        }
        self.first += count;
        Run {
            first: self.first - count,
            enthalpy: front(&mut self.enthalpy, count),
            next_potential: front(&mut self.next_potential, count),
            contacts: front(&mut self.contacts, count),
        }
    }
}

//! The arrays of one level, and its step on one thread or on all.

use fearless_simd::{Level as SimdLevel, Simd, dispatch};

use super::border::Border;
use super::kernel::{Contact, Roster, Run, Sweep, Wiring};
use crate::key::Key;
use crate::lanes::{LaneMap, Lanes};
use crate::law::Law;
use crate::mesh::Stencil;
use crate::parts::RUN;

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
    /// That of the part which this run opens, if it opens one.
    border: Border,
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
        part_size: Option<usize>,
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

        share(simd, &sweep, all, runs, part_size.map_or(usize::MAX, |size| size / RUN));
        std::mem::swap(&mut self.potential, &mut self.next_potential);
        if let Some(plate) = &law.plate {
            dispatch!(simd, simd => self.warm_as_plate(simd, plate));
        }
    }
}

/// Halves the work until each thread has a part of `part_runs`.
fn share(simd: SimdLevel, sweep: &Sweep, mut all: Run, runs: &mut [RunState], part_runs: usize) {
    if runs.len() > part_runs {
        let (near_runs, far_runs) = runs.split_at_mut(runs.len().div_ceil(part_runs) / 2 * part_runs);
        let [near, far] = all.split(near_runs.len() * RUN);
        rayon::join(|| share(simd, sweep, near, near_runs, part_runs), || share(simd, sweep, far, far_runs, part_runs));
        return;
    }
    if all.enthalpy.len() == sweep.wiring.len() {
        return dispatch!(simd, simd => for (index, state) in runs.iter_mut().enumerate() {
            state.advance(simd, sweep, all.run(index));
        });
    }
    let mut border = std::mem::take(&mut runs[0].border);
    border.refresh(all.first..all.first + all.enthalpy.len(), sweep.wiring);
    dispatch!(simd, simd => for (rank, &index) in border.order.iter().enumerate() {
        border.fetch(rank, sweep.potential, all.next_potential);
        runs[index].advance(simd, sweep, all.run(index));
    });
    runs[0].border = border;
}

impl RunState {
    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S, sweep: &Sweep, run: Run) {
        if !std::mem::replace(&mut self.is_listed, true) {
            self.roster.list(run.first, &sweep.wiring[run.first..run.first + run.enthalpy.len()]);
        }
        self.lost_j += f64::from(sweep.advance(simd, &self.roster, run));
    }
}

impl<'a> Run<'a> {
    fn split(self, count: usize) -> [Run<'a>; 2] {
        let (enthalpy, next) = (self.enthalpy.split_at_mut(count), self.next_potential.split_at_mut(count));
        let contacts = self.contacts.split_at_mut(count.min(self.contacts.len()));
        [
            Run { first: self.first, enthalpy: enthalpy.0, next_potential: next.0, contacts: contacts.0 },
            Run { first: self.first + count, enthalpy: enthalpy.1, next_potential: next.1, contacts: contacts.1 },
        ]
    }

    /// One of the runs that this is made of.
    #[inline(always)]
    fn run(&mut self, index: usize) -> Run<'_> {
        let tiles = index * RUN..self.enthalpy.len().min((index + 1) * RUN);
        Run {
            first: self.first + tiles.start,
            enthalpy: &mut self.enthalpy[tiles.clone()],
            next_potential: &mut self.next_potential[tiles.clone()],
            contacts: self.contacts.get_mut(tiles).unwrap_or_default(),
        }
    }
}

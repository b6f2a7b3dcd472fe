//! The arrays of one level, and its step on one thread or on all.

use fearless_simd::{Level as SimdLevel, Simd, dispatch};

use super::border::Border;
use super::dissimilar::PlateShares;
use super::kernel::{Chunk, Contact, Sweep, TileLinks, TilesByRole};
use crate::key::Key;
use crate::lanes::{LaneMap, Lanes};
use crate::material_model::MaterialModel;
use crate::mesh::Stencil;
use crate::sharing::CHUNK;

/// The tile of another level that a tile trades heat with.
#[derive(Debug, Clone, Copy)]
pub struct Partner {
    pub level: usize,
    pub slot: u32,
    pub lanes: LaneMap,
}

/// Aligned so that two threads' chunks never share a cache line.
#[derive(Clone, Default)]
#[repr(align(128))]
struct ChunkState {
    by_role: TilesByRole,
    is_listed: bool,
    /// Used only in the first chunk of each thread's part, for the whole of that part.
    border: Border,
    lost_j: f64,
}

/// Everything is indexed by slot.
#[derive(Clone, Default)]
pub struct Level {
    pub keys: Vec<Key>,
    pub tiles: Vec<TileLinks>,
    pub partners: Vec<Option<Partner>>,
    pub enthalpy: Vec<Lanes>,
    pub potential: Vec<Lanes>,
    pub next_potential: Vec<Lanes>,
    /// How far a plate of another metal's own potential lies above the wire's.
    pub excess: Vec<Lanes>,
    pub plate_shares: PlateShares,
    /// A bit for each cell that is mostly plate.
    pub plate: Vec<u16>,
    pub contacts: Vec<Contact>,
    chunks: Vec<ChunkState>,
    pub metal_cells: u64,
    is_on_table: bool,
}

impl Level {
    pub fn new(is_on_table: bool) -> Self {
        Self { is_on_table, ..Self::default() }
    }

    /// Slots beyond the last that is used are dropped, so that steps do not walk them.
    pub fn resize(&mut self, slots: usize) {
        self.keys.resize(slots, Key::default());
        self.tiles.resize(slots, TileLinks::default());
        self.plate.resize(slots, 0);
        self.partners.resize(slots, None);
        for field in [&mut self.enthalpy, &mut self.potential, &mut self.next_potential] {
            field.resize(slots, Lanes::ZERO);
        }
        self.contacts.resize(if self.is_on_table { slots } else { 0 }, Contact::default());

        self.chunks.resize(self.chunks.len().max(slots.div_ceil(CHUNK)), ChunkState::default());
    }

    /// A ghost is not stepped, so it has the same potential in both buffers.
    #[inline(always)]
    pub fn show(&mut self, slot: usize, potential: Lanes) {
        (self.potential[slot], self.next_potential[slot]) = (potential, potential);
    }

    pub fn outdate_roles(&mut self, slot: usize) {
        self.chunks[slot / CHUNK].is_listed = false;
    }

    pub fn leaves(&self) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(|&slot| self.tiles[slot].role.is_leaf())
    }

    pub fn lost_j(&self) -> f64 {
        self.chunks.iter().map(|chunk| chunk.lost_j).sum()
    }

    pub fn advance(
        &mut self,
        simd: SimdLevel,
        model: &MaterialModel,
        ([step_s, surface_s, underside_s], lag): ([f64; 3], f32),
        stencils: &[Stencil],
        watts: &[Lanes],
        part_size: Option<usize>,
    ) {
        if let Some(plate) = &model.plate {
            dispatch!(simd, simd => self.conduct_as_plate(simd, plate, step_s as f32, stencils));
        }
        let sweep = Sweep {
            model,
            step_s: step_s as f32,
            lag,
            surface_s: surface_s as f32,
            underside_s: underside_s as f32,
            tiles: &self.tiles,
            stencils,
            watts,
            potential: &self.potential,
        };
        let all = Chunk {
            first: 0,
            enthalpy: &mut self.enthalpy,
            next_potential: &mut self.next_potential,
            contacts: &mut self.contacts,
        };
        let chunks = &mut self.chunks[..self.tiles.len().div_ceil(CHUNK)];

        share(simd, &sweep, all, chunks, part_size.map_or(usize::MAX, |size| size / CHUNK));
        std::mem::swap(&mut self.potential, &mut self.next_potential);
        if model.plate.is_some() {
            dispatch!(simd, simd => self.warm_as_plate(simd, model, lag));
        }
    }
}

/// Halves the work until each thread has a part of `part_runs`.
fn share(simd: SimdLevel, sweep: &Sweep, mut all: Chunk, chunks: &mut [ChunkState], part_chunks: usize) {
    if chunks.len() > part_chunks {
        let (near_chunks, far_chunks) = chunks.split_at_mut(chunks.len().div_ceil(part_chunks) / 2 * part_chunks);
        let [near, far] = all.split(near_chunks.len() * CHUNK);
        rayon::join(
            || share(simd, sweep, near, near_chunks, part_chunks),
            || share(simd, sweep, far, far_chunks, part_chunks),
        );
        return;
    }
    if all.enthalpy.len() == sweep.tiles.len() {
        return dispatch!(simd, simd => for (index, state) in chunks.iter_mut().enumerate() {
            state.advance(simd, sweep, all.chunk(index));
        });
    }
    let mut border = std::mem::take(&mut chunks[0].border);
    border.refresh(all.first..all.first + all.enthalpy.len(), sweep.tiles);
    dispatch!(simd, simd => for (rank, &index) in border.order.iter().enumerate() {
        border.fetch(rank, sweep.potential, all.next_potential);
        chunks[index].advance(simd, sweep, all.chunk(index));
    });
    chunks[0].border = border;
}

impl ChunkState {
    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S, sweep: &Sweep, chunk: Chunk) {
        if !std::mem::replace(&mut self.is_listed, true) {
            self.by_role.list(chunk.first, &sweep.tiles[chunk.first..chunk.first + chunk.enthalpy.len()]);
        }
        self.lost_j += f64::from(sweep.advance(simd, &self.by_role, chunk));
    }
}

impl<'a> Chunk<'a> {
    fn split(self, count: usize) -> [Chunk<'a>; 2] {
        let (enthalpy, next) = (self.enthalpy.split_at_mut(count), self.next_potential.split_at_mut(count));
        let contacts = self.contacts.split_at_mut(count.min(self.contacts.len()));
        [
            Chunk { first: self.first, enthalpy: enthalpy.0, next_potential: next.0, contacts: contacts.0 },
            Chunk { first: self.first + count, enthalpy: enthalpy.1, next_potential: next.1, contacts: contacts.1 },
        ]
    }

    /// One of the chunks that this is made of.
    #[inline(always)]
    fn chunk(&mut self, index: usize) -> Chunk<'_> {
        let tiles = index * CHUNK..self.enthalpy.len().min((index + 1) * CHUNK);
        Chunk {
            first: self.first + tiles.start,
            enthalpy: &mut self.enthalpy[tiles.clone()],
            next_potential: &mut self.next_potential[tiles.clone()],
            contacts: self.contacts.get_mut(tiles).unwrap_or_default(),
        }
    }
}

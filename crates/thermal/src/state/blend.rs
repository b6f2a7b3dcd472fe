//! Weighted sums of states that share a mesh, from which an ensemble's mean and its corrections are made.

use fearless_simd::{dispatch, prelude::*};

use super::State;
use crate::lanes::Lanes;
use crate::material_model::AMBIENT_ENTHALPY;

/// Σ wⱼ · (stateⱼ − state₀). Air, and whatever else all states agree on, so comes to exactly 0.
pub struct Blend {
    /// The enthalpy and the potential of each leaf. The potential lags, so it is a part of the state too.
    tiles: Vec<[Lanes; 2]>,
    straps_k: Vec<f64>,
}

impl Blend {
    pub fn of(states: &[&State], weights: &[f64]) -> Self {
        let first = states[0];
        let leaves: Vec<_> = first.leaves().map(|tile| (tile.key.level, tile.slot as usize)).collect();
        let (mut tiles, mut straps_k) =
            (vec![[Lanes::ZERO; 2]; leaves.len()], vec![0.0; first.clamps.rises_k().count()]);
        for (state, &weight) in states.iter().zip(weights).skip(1) {
            dispatch!(first.simd, simd => for (sums, &(level, slot)) in tiles.iter_mut().zip(&leaves) {
                let [own, base] = [state, first].map(|state| &state.levels[level]);
                let pairs = [(&own.enthalpy, &base.enthalpy), (&own.potential, &base.potential)];
                for (sum, (own, base)) in sums.iter_mut().zip(pairs) {
                    *sum = (own[slot].load(simd) - base[slot].load(simd)).mul_add(weight as f32, sum.load(simd)).into();
                }
            });
            for (sum_k, (own_k, base_k)) in straps_k.iter_mut().zip(state.clamps.rises_k().zip(first.clamps.rises_k()))
            {
                *sum_k += weight * (own_k - base_k);
            }
        }
        Self { tiles, straps_k }
    }
}

impl State {
    /// Adds a multiple of each blend, but takes no cell below ambient. Only at the end of a round.
    pub(crate) fn add(&mut self, blends: &[(&Blend, f64)]) {
        let leaves: Vec<_> = self.leaves().collect();
        dispatch!(self.simd, simd => {
            for (index, tile) in leaves.iter().enumerate() {
                let (level, slot) = (&mut self.levels[tile.key.level], tile.slot as usize);
                let (mut enthalpy, mut potential) = (level.enthalpy[slot].load(simd), level.potential[slot].load(simd));
                let least = enthalpy.min(AMBIENT_ENTHALPY);
                for &(blend, times) in blends {
                    enthalpy = blend.tiles[index][0].load(simd).mul_add(times as f32, enthalpy);
                    potential = blend.tiles[index][1].load(simd).mul_add(times as f32, potential);
                }
                (level.enthalpy[slot], level.potential[slot]) = (enthalpy.max(least).into(), potential.max(0.0).into());
            }
            self.publish_all(simd);
        });
        for (index, rise_k) in self.clamps.rises_k_mut().enumerate() {
            let added_k: f64 = blends.iter().map(|(blend, times)| times * blend.straps_k[index]).sum();
            *rise_k = (*rise_k + added_k).max(0.0);
        }
    }
}

//! The heat balance of the lumps through the build. It gives a probe the slow background of its history.
//!
//! Steps are explicit, and a sliver of a lump would overshoot. So heat flows by a lagged enthalpy, which goes a share β
//! of the way to the true one in each step. That is stable while β < 4 / (2 + λ), where λ is the step over the lump's
//! shortest time constant. It conserves heat, and leaves a steady flow as it is.

use glam::Vec3A;

use super::lumps::{Body, Lumps};
use super::metal::Metal;
use super::pieces::{Addition, Piece};

/// The share of a piece's heat that it brings itself. The rest goes into the metal that it covers.
const OWN_HEAT: f32 = 0.7;
/// However skewed two lumps lie, their heat has at least this share of their distance to go.
const LEAST_PATH: f32 = 0.5;
/// β is this over 2 + λ.
const LAG: f32 = 3.4;
/// No bare face loses more for each further kelvin.
const STEEPEST_LOSS_W_MM2K: f32 = 1e-3;

pub struct Balance<'a> {
    pub lumps: Lumps,
    /// The lagged and the true enthalpies, in J/mm³.
    pub enthalpies: Vec<f32>,
    unlagged: Vec<f32>,
    /// The number of the step in which each lump last grew.
    pub grown: Vec<usize>,
    pub steps: usize,
    step_s: f64,
    /// By [`Body`].
    metals: &'a [Metal; 3],
    pieces: &'a [Piece],
    additions: &'a [Addition],
    /// How many pieces and covers are laid, and how many pieces have given all their heat.
    laid: usize,
    covers: usize,
    heated: [usize; 2],
    /// How many lumps and links have metal. They are numbered in that order.
    in_use: [usize; 2],
    links_of: Vec<Vec<u32>>,
    /// The conductance of each lump's joints and sink.
    fixed_w_k: Vec<f32>,
    /// Each lump's β, and the step over its volume.
    rates: Vec<[f32; 2]>,
    /// Each link's ends, and half its face over its length.
    conductors: Vec<([u32; 2], f32)>,
    /// Each lump's rise and conductivity, and the watts that it gains.
    states: Vec<[f32; 2]>,
    gains_w: Vec<f32>,
}

impl<'a> Balance<'a> {
    pub fn new(
        lumps: Lumps,
        (pieces, additions): (&'a [Piece], &'a [Addition]),
        metals: &'a [Metal; 3],
        preheat_k: f32,
        step_s: f64,
    ) -> Self {
        let count = lumps.all.len();
        let mut links_of = vec![Vec::new(); count];
        for (index, link) in (0..).zip(&lumps.links) {
            link.ends.iter().for_each(|end| links_of[*end as usize].push(index));
        }
        let preheat = metals[Body::Plate as usize].enthalpy(preheat_k);
        let in_use = [
            lumps.all.partition_point(|lump| lump.body != Body::Deposit),
            lumps.links.partition_point(|link| link.face_mm2 != Vec3A::ZERO),
        ];
        let mut fixed_w_k: Vec<f32> = lumps.all.iter().map(|lump| lump.sink_w_k).collect();
        for (ends, w_k) in &lumps.joints {
            ends.iter().for_each(|end| fixed_w_k[*end as usize] += w_k);
        }
        let enthalpies: Vec<f32> =
            lumps.all.iter().map(|lump| if lump.body == Body::Plate { preheat } else { 0.0 }).collect();
        let mut balance = Self {
            unlagged: enthalpies.clone(),
            enthalpies,
            grown: vec![0; count],
            steps: 0,
            step_s,
            metals,
            pieces,
            additions,
            laid: 0,
            covers: 0,
            heated: [0; 2],
            in_use,
            links_of,
            fixed_w_k,
            rates: vec![[0.0; 2]; count],
            conductors: lumps.links.iter().map(|link| (link.ends, 0.0)).collect(),
            states: vec![[0.0; 2]; count],
            gains_w: vec![0.0; count],
            lumps,
        };
        balance.reshape((0..in_use[0] as u32).collect());
        balance
    }

    /// Works out the conductances round lumps that have changed.
    fn reshape(&mut self, mut changed: Vec<u32>) {
        let (all, links) = (&self.lumps.all, &self.lumps.links);
        changed.dedup();
        let mut touched = changed.clone();
        for &index in changed.iter().flat_map(|lump| &self.links_of[*lump as usize]) {
            let link = links[index as usize];
            let [from, to] = link.ends.map(|end| all[end as usize].centroid);
            let path_mm3 = link.face_mm2.dot(to - from).max(LEAST_PATH * link.face_mm2.length() * from.distance(to));
            self.conductors[index as usize].1 = 0.5 * link.face_mm2.length_squared() / path_mm3.max(1e-6);
            touched.extend(link.ends);
        }
        touched.sort_unstable();
        touched.dedup();
        for index in touched.into_iter().map(|index| index as usize) {
            let (lump, metal) = (&all[index], &self.metals[all[index].body as usize]);
            let shape_mm: f32 = self.links_of[index].iter().map(|link| 2.0 * self.conductors[*link as usize].1).sum();
            let others_w_k = self.fixed_w_k[index] + STEEPEST_LOSS_W_MM2K * lump.exposed_mm2.max(0.0) / 2.0;
            let step_s_mm3 = self.step_s as f32 / lump.volume_mm3.max(1e-6);
            let lambda = 2.0 * step_s_mm3 * (metal.fastest_mm2_s * shape_mm + others_w_k / metal.cold_j_mm3k);
            self.rates[index] = [(LAG / (2.0 + lambda)).min(1.0), step_s_mm3];
        }
    }

    /// Adds the metal of the pieces that start before a time.
    fn lay(&mut self, until_s: f64) {
        let mut changed = Vec::new();
        while self.pieces.get(self.laid).is_some_and(|piece| piece.times_s[0] < until_s) {
            let (addition, own) = (&self.additions[self.laid], self.lumps.of_pieces[self.laid]);
            let lump = &mut self.lumps.all[own as usize];
            lump.volume_mm3 += addition.volume_mm3;
            let share = addition.volume_mm3 / lump.volume_mm3;
            lump.centroid = lump.centroid.lerp(addition.centroid.into(), share);
            lump.exposed_mm2 += addition.exposed_mm2;
            self.enthalpies[own as usize] *= 1.0 - share;
            self.unlagged[own as usize] *= 1.0 - share;
            for ((_, face_mm2), &(other, link)) in addition.covers.iter().zip(&self.lumps.of_covers[self.covers..]) {
                self.lumps.all[other as usize].exposed_mm2 -= face_mm2.length();
                if let Some(link) = link.map(|link| link as usize) {
                    self.lumps.links[link].face_mm2 += Vec3A::from(*face_mm2) * if other < own { 1.0 } else { -1.0 };
                    self.in_use[1] = self.in_use[1].max(link + 1);
                }
            }
            (self.grown[own as usize], self.in_use[0]) = (self.steps, self.in_use[0].max(own as usize + 1));
            (self.laid, self.covers) = (self.laid + 1, self.covers + addition.covers.len());
            changed.push(own);
        }
        if !changed.is_empty() {
            self.reshape(changed);
        }
    }

    /// Adds the arc's heat between two times.
    fn heat(&mut self, [from_s, until_s]: [f64; 2]) {
        let mut covers = self.heated[1];
        for index in self.heated[0]..self.laid {
            let (piece, addition) = (&self.pieces[index], &self.additions[index]);
            let burnt_s = piece.times_s[1].min(until_s) - piece.times_s[0].max(from_s);
            let mut left_w = piece.heat_j * (burnt_s / self.step_s) as f32 / piece.duration_s();
            let under_mm2: f32 = addition.covers.iter().map(|(_, face_mm2)| face_mm2.z.max(0.0)).sum();
            let under_w_mm2 = (1.0 - OWN_HEAT) * left_w / under_mm2.max(1e-6);
            for ((_, face_mm2), &(other, _)) in addition.covers.iter().zip(&self.lumps.of_covers[covers..]) {
                self.gains_w[other as usize] += under_w_mm2 * face_mm2.z.max(0.0);
                left_w -= under_w_mm2 * face_mm2.z.max(0.0);
            }
            self.gains_w[self.lumps.of_pieces[index] as usize] += left_w;
            covers += addition.covers.len();
            if piece.times_s[1] <= until_s {
                self.heated = [index + 1, covers];
            }
        }
    }

    /// One explicit step.
    pub fn step(&mut self) {
        let times_s = [self.steps, self.steps + 1].map(|steps| steps as f64 * self.step_s);
        self.steps += 1;
        self.lay(times_s[1]);
        let [lumps, links] = self.in_use;
        let each = self.lumps.all[..lumps].iter().zip(&self.enthalpies);
        for ((lump, enthalpy), (state, gain_w)) in each.zip(self.states.iter_mut().zip(&mut self.gains_w)) {
            let own = self.metals[lump.body as usize].state(*enthalpy);
            (*state, *gain_w) = ([own.x, own.y], -lump.exposed_mm2.max(0.0) * own.z - lump.sink_w_k * own.x);
        }
        self.heat(times_s);
        let (states, gains_w) = (&self.states[..lumps], &mut self.gains_w[..lumps]);
        let mut trade = |ends: [u32; 2], conductance: &dyn Fn(f32) -> f32| {
            let [from, to] = ends.map(|end| end as usize);
            let flow_w = conductance(states[from][1] + states[to][1]) * (states[from][0] - states[to][0]);
            gains_w[from] -= flow_w;
            gains_w[to] += flow_w;
        };
        self.conductors[..links].iter().for_each(|&(ends, shape_mm)| trade(ends, &|both| shape_mm * both));
        self.lumps.joints.iter().for_each(|&(ends, w_k)| trade(ends, &|_| w_k));
        let enthalpies = self.enthalpies.iter_mut().zip(&mut self.unlagged);
        for ((lagged, enthalpy), (gain_w, [beta, step_s_mm3])) in enthalpies.zip(gains_w.iter().zip(&self.rates)) {
            *enthalpy += gain_w * step_s_mm3;
            *lagged += beta * (*enthalpy - *lagged);
        }
    }
}

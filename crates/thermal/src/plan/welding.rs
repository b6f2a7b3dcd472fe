//! The time that the arc is on.
//!
//! With the torch's speed v and the finest cell h:
//!
//! ```text
//! tick  = tick_cells · h / v      the torch goes about a cell
//! epoch ≈ EPOCH_CELLS · h / v
//! ```
//!
//! Each level's steps must fit a whole number of times into the next coarser one's. So a few lengths of epoch and of
//! round are tried, and those that need the fewest steps are taken.
//!
//! In a tick from t₁ to t₂, the arc of power P and efficiency η brings Q = η ∫ P dt. Metal is laid up to where the torch
//! is at (t₁ + t₂) / 2, so that on average it is neither early nor late. Its volume V takes e · V of the heat, where e
//! is the droplets' enthalpy. The source spreads the rest, (Q − e · V) / (t₂ − t₁), round that same place.

use std::sync::Arc;

use fearless_simd::dispatch;
use glam::DVec3;
use interpass_toolpath::Burn;

use super::burn::BurnMoves;
use super::landing::Landing;
use super::{Pace, Planner, Stage, steps};
use crate::epoch::{Ahead, Edit, Epoch, Tick, Torch};
use crate::error::Error;
use crate::geometry::Stroke;
use crate::mesh::Mesh;
use crate::pool::HeatShares;
use crate::tuning::{EPOCH_CELLS, FIRST_LAYER_EPOCH, MAX_EPOCH_S, Zone};

/// A step of a level costs as much as this many tiles, besides its own.
const LEAST_TILES: usize = 20;

/// How far a bead has been planned, on the path's clock.
#[derive(Clone)]
pub struct Welding {
    pub burn: Burn,
    pub now_s: f64,
    /// Its metal has been laid up to where the torch is then.
    pub laid_s: f64,
    pub drive: Drive,
    shares: HeatShares,
    pub landings: Arc<[Landing]>,
}

/// How the torch departs from the path.
#[derive(Clone, Copy)]
pub struct Drive {
    /// It stops there, on the path's clock.
    pub until_s: f64,
    /// Its speed and the arc's power, over the path's.
    pub pace: f64,
    pub power: f64,
}

impl Drive {
    const AS_PLANNED: Self = Self { until_s: f64::INFINITY, pace: 1.0, power: 1.0 };
}

/// How an epoch divides its time.
struct Timing {
    tick_s: f64,
    rounds: f64,
    end_s: f64,
    ends_burn: bool,
}

impl Timing {
    /// `share` is of an epoch's usual length.
    fn new(mesh: &Mesh, zone: Zone, share: f64, speed_mm_s: f64, welding: &Welding) -> Self {
        let (now_s, Drive { until_s, pace, .. }) = (welding.now_s, welding.drive);
        let stop_s = welding.burn.end_s.min(until_s);
        let (grid, left_s) = (&*mesh.grid, (stop_s - now_s) / pace);
        let last = &grid.scales[grid.scales.len() - 1];
        let cell_s = grid.scales[grid.finest].cell_mm.x / (speed_mm_s * pace);
        let tick_s = (zone.tick * grid.tuning.tick_cells * cell_s).min(grid.longest_tick_s);
        let epoch_s = share * (EPOCH_CELLS * cell_s).min(MAX_EPOCH_S / 1.2);
        let options = [0.85, 0.92, 1.0, 1.1, 1.2].into_iter().flat_map(|stretch| {
            let length_s = left_s.min(stretch * epoch_s);
            let fewest = (length_s / last.longest_s(last.lag_s)).ceil();
            [fewest, fewest + 1.0].map(|rounds| (length_s, rounds))
        });
        let cost = |&(length_s, rounds): &(f64, f64)| {
            let steps =
                steps(mesh, zone, length_s / rounds, Pace::Welding { tick_s }).into_iter().zip(0..grid.scales.len());
            let tiles = steps.map(|(steps, level)| f64::from(steps) * (mesh.leaves(level) + LEAST_TILES) as f64);
            (rounds * tiles.sum::<f64>() / length_s) as u64
        };
        let (length_s, rounds) = options.min_by_key(cost).expect("there are options");
        let end_s = if length_s * (1.0 + 1e-9) >= left_s { stop_s } else { now_s + length_s * pace };
        Self { tick_s, rounds, end_s, ends_burn: end_s == welding.burn.end_s }
    }
}

impl Planner {
    /// From the next move to the end of its bead, whose `landings` may be known already.
    pub(super) fn begin_burn(&mut self, landings: Option<Arc<[Landing]>>) {
        let step = &self.job.path.moves()[self.next_move];
        let (burn, shares) = (self.job.path.burn(step.bead), HeatShares::new(&self.job));
        self.stage = Stage::Welding(Welding {
            burn,
            now_s: step.start_s,
            laid_s: step.start_s,
            drive: Drive::AS_PLANNED,
            shares,
            landings: Arc::default(),
        });
        self.refresh_burn(landings);
    }

    /// Takes in the job's present efficiency, and any moves that have been added to the bead.
    pub(super) fn refresh_burn(&mut self, landings: Option<Arc<[Landing]>>) {
        let (Stage::Welding(mut welding), path) = (self.stage.clone(), &self.job.path) else { return };
        welding.burn = path.burn(path.moves()[welding.burn.moves.start].bead);
        let arc_j = BurnMoves(&path.moves()[welding.burn.moves.clone()]).arc_j(welding.now_s, welding.burn.end_s);
        welding.shares.expect(self.efficiency(welding.drive) * arc_j);
        welding.landings = landings.unwrap_or_else(|| self.landings(&path.moves()[welding.burn.moves.clone()]).into());
        (self.next_move, self.stage) = (welding.burn.moves.end, Stage::Welding(welding));
    }

    /// The heat that enters, over the energy that the path states for the same length.
    fn efficiency(&self, drive: Drive) -> f64 {
        self.job.source.efficiency * drive.power / drive.pace
    }

    /// `None` for a bead too short for the clock to tell.
    pub(super) fn welding_epoch(&mut self, mut welding: Welding) -> Result<Option<Epoch>, Error> {
        let (job, now_s, pace) = (self.job.clone(), welding.now_s, welding.drive.pace);
        if now_s >= welding.burn.end_s {
            return Ok(None);
        }
        let moves = BurnMoves(&job.path.moves()[welding.burn.moves.clone()]);
        let fastest = moves.between(now_s, now_s + MAX_EPOCH_S).map(|(step, _)| step.speed_mm_s()).fold(1e-9, f64::max);
        let zone = if self.is_probed(moves.torch_at(now_s)) { Zone::WHOLE } else { self.grid.tuning.unprobed };
        self.zone = Zone { lags: if job.pool.is_some() { self.grid.tuning.unprobed.lags } else { zone.lags }, ..zone };
        let reads_often = job.pool.is_some() && moves.0[0].layer == 0 && self.has_settled(moves, now_s);
        let share = if reads_often { FIRST_LAYER_EPOCH } else { 1.0 };
        let Timing { tick_s, rounds, end_s, ends_burn } = Timing::new(&self.mesh, self.zone, share, fastest, &welding);
        let round_s = (end_s - now_s) / pace / rounds;
        self.waited_s += (end_s - now_s) * (pace.recip() - 1.0);

        self.refine_around(moves, welding.laid_s.min(now_s), end_s);
        self.mesh.coarsen(now_s + self.waited_s);
        let regrid = self.edit(now_s, welding.laid_s.min(now_s) - 1e-9);
        let ahead = self.ahead(&welding, end_s);
        let steps = steps(&self.mesh, self.zone, round_s, Pace::Welding { tick_s });

        // Ticks are as even as whole steps allow.
        let all_steps = rounds as u32 * steps[self.grid.finest];
        let step_s = (end_s - now_s) / f64::from(all_steps);
        let tick_steps = all_steps.div_ceil(all_steps.div_ceil(((tick_s * pace / step_s) as u32).max(1)));
        let ticks = (0..all_steps).step_by(tick_steps as usize).map(|first| {
            let last = all_steps.min(first + tick_steps);
            let [from_s, to_s] = [first, last].map(|step| now_s + f64::from(step) * step_s);
            let lay_until_s = if ends_burn && last == all_steps { f64::MAX } else { (from_s + to_s) / 2.0 };
            let laid_mm3 = self.lay(moves, std::mem::replace(&mut welding.laid_s, lay_until_s), lay_until_s, end_s);
            self.tick(moves, &mut welding, [from_s, to_s], laid_mm3)
        });
        let ticks = ticks.collect::<Result<_, _>>()?;
        let torch = Some(self.torch(moves, ahead, now_s, end_s));
        self.stage = if ends_burn { Stage::Next } else { Stage::Welding(Welding { now_s: end_s, ..welding }) };
        let rounds = 0..rounds as u32;
        Ok(Some(Epoch { regrid, round_s, rounds, steps, ticks, tick_steps, path_s: now_s, torch, ..Epoch::default() }))
    }

    /// Returns V, the volume that is new.
    fn lay(&mut self, moves: BurnMoves, from_s: f64, to_s: f64, epoch_end_s: f64) -> f64 {
        let before_mm3 = self.mesh.solid.deposited_mm3();
        for (step, weld) in moves.between(from_s, to_s).filter(|(_, weld)| weld.adds_metal()) {
            // Its round start is then the last move's round end, which need not be laid twice.
            let least = if moves.goes_on_level(step) { 1e-9 } else { 0.0 };
            self.mesh.solid.lay(&Stroke::of(step, weld, [step.share_at(from_s).max(least), step.share_at(to_s)]));
        }
        self.mesh.grow(|level| {
            epoch_end_s + self.waited_s + self.fading_s[level] * self.zone.fading(level - self.grid.finest)
        });
        self.mesh.solid.deposited_mm3() - before_mm3
    }

    /// Shares Q between the droplets and the source.
    fn tick(
        &mut self,
        moves: BurnMoves,
        welding: &mut Welding,
        [from_s, to_s]: [f64; 2],
        laid_mm3: f64,
    ) -> Result<Tick, Error> {
        let (efficiency, middle_s) = (self.efficiency(welding.drive), (from_s + to_s) / 2.0);
        let (pose, (step, weld)) = (moves.torch_at(middle_s), moves.move_at(middle_s));
        let (heat_j, steady_j_mm3) = (efficiency * moves.arc_j(from_s, to_s), efficiency * step.arc_j_mm3());
        let (droplet_j_mm3, source_j) = welding.shares.share(heat_j, laid_mm3, steady_j_mm3);
        let watts = source_j * welding.drive.pace / (to_s - from_s).max(1e-30);

        let edit = self.edit(from_s, welding.laid_s.min(welding.burn.end_s));
        let edit = Edit { lays_metal: true, droplet_j_mm3: droplet_j_mm3 as f32, ..edit };
        let mut tick = Tick { edit, heated: Vec::with_capacity(64), watts: Vec::with_capacity(64) };
        let torch = (pose, self.job.source_drop_mm(weld));
        if watts == 0.0
            || dispatch!(self.simd, simd => self.source.spread(simd, &self.mesh, &self.grid, torch, watts, &mut tick))
        {
            return Ok(tick);
        }
        let DVec3 { x, y, z } = pose.at;
        let problem = format!("the arc burns at X{x:.1} Y{y:.1} Z{z:.1}, with no metal within its reach");
        Err(Error::Path { line: step.line, problem })
    }

    /// The metal that is read in an epoch.
    fn ahead(&self, welding: &Welding, end_s: f64) -> Vec<Ahead> {
        let [from_s, to_s] = [welding.now_s, end_s].map(|time_s| time_s - welding.burn.start_s);
        let [first, end] = [from_s, to_s].map(|time_s| welding.landings.partition_point(|own| own.read_s <= time_s));
        let ahead = |own: &Landing| Ahead {
            spots: self.spots([own]),
            share: (own.read_s - from_s) / (to_s - from_s),
            is_heated: own.heated_s < to_s,
            at_mm: own.base,
            length_mm: own.length_mm,
            is_first_pass: own.pass == 0,
        };
        welding.landings[first..end].iter().filter(|own| !own.has_own_heat).map(ahead).collect()
    }

    /// Whether the pool has had the time to form.
    fn has_settled(&self, moves: BurnMoves, now_s: f64) -> bool {
        let (step, weld) = moves.move_at(now_s);
        step.speed_mm_s().max(0.5) * (now_s - moves.0[0].start_s) > 2.0 * weld.width_mm.max(self.job.source.rear_mm)
    }

    /// At the end of an epoch.
    fn torch(&self, moves: BurnMoves, ahead: Vec<Ahead>, from_s: f64, now_s: f64) -> Torch {
        let ((step, weld), pose) = (moves.move_at(now_s), moves.torch_at(now_s));
        Torch {
            layer: step.layer as usize,
            pose,
            is_on_plate: self.plate_distance_mm(pose.at - pose.axis * weld.height_mm) < 0.5 * weld.height_mm,
            reach_mm: self.source.reach_mm()[1].max(weld.width_mm),
            bead_height_mm: if weld.adds_metal() { weld.height_mm } else { 0.0 },
            is_settled: self.has_settled(moves, now_s),
            goes_out: now_s >= moves.0[moves.0.len() - 1].end_s(),
            welded_mm: moves.length_mm(from_s, now_s),
            ahead,
        }
    }
}

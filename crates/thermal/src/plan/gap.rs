//! The path's own time between two beads: travel and dwells.

use glam::DVec3;
use interpass_toolpath::Move;

use super::{Pace, Planner, Stage, steps};
use crate::epoch::{Blast, Epoch};
use crate::layout::axis_of;

pub const ROUNDS_PER_EPOCH: u32 = 8;

/// A wait ends with a round, so rounds stay within half a second or 3 % of the wait so far.
pub fn round_s(elapsed_s: f64) -> f64 {
    (elapsed_s / 32.0).max(0.5).log2().floor().exp2()
}

/// The path's moves with the arc off. Travel comes first and dwells after it, whatever their order in the path. The
/// metal cannot tell, and a planned wait is then stepped exactly as the same wait is when it is read from the program.
#[derive(Clone)]
pub struct Gap {
    /// Of the present spell.
    start_s: f64,
    elapsed_s: f64,
    /// How long each lasts and whether the jet blows, from the last to the present one.
    spells: Vec<(f64, bool)>,
}

impl Gap {
    /// More of a pause that has lasted `elapsed_s`.
    pub fn going_on(start_s: f64, elapsed_s: f64, duration_s: f64, has_jet: bool) -> Self {
        Self { start_s, elapsed_s, spells: vec![(elapsed_s + duration_s, has_jet)] }
    }
}

impl Planner {
    pub(super) fn begin_gap(&mut self) {
        let moves = &self.job.path.moves()[self.next_move..];
        let moves = &moves[..moves.iter().take_while(|step| step.weld.is_none()).count()];
        let has_jet = |step: &Move| step.has_jet && self.job.jet.is_some();
        let (stays, travel): (Vec<&Move>, Vec<&Move>) = moves.iter().partition(|step| step.is_dwell() || has_jet(step));
        let spell =
            |own: &[&Move]| (own.iter().map(|step| step.duration_s).sum(), own.iter().any(|step| has_jet(step)));
        let spells = stays.chunk_by(|a, b| has_jet(a) == has_jet(b)).rev().chain([&travel[..]]).map(spell).collect();
        let gap = Gap { start_s: moves[0].start_s, elapsed_s: 0.0, spells };
        (self.stage, self.next_move) = (Stage::Gap(gap), self.next_move + moves.len());
    }

    /// `None` once a spell is over.
    pub(super) fn gap_epoch(&mut self, Gap { start_s, elapsed_s, mut spells }: Gap) -> Option<Epoch> {
        let &(duration_s, has_jet) = spells.last()?;
        let left_s = duration_s - elapsed_s;
        if left_s <= 1e-9 {
            spells.pop();
            self.stage = Stage::Gap(Gap { start_s: start_s + duration_s, elapsed_s: 0.0, spells });
            return None;
        }
        let round_s = round_s(elapsed_s).min(left_s + 1e-9);
        let rounds = ((left_s + 1e-9) / round_s).floor().clamp(1.0, ROUNDS_PER_EPOCH.into());
        self.mesh.coarsen(start_s + self.waited_s + elapsed_s);
        self.stage = Stage::Gap(Gap { start_s, elapsed_s: elapsed_s + round_s * rounds, spells });
        Some(Epoch {
            path_s: start_s + elapsed_s,
            jet: self.blast().filter(|_| has_jet),
            ..self.cooling_epoch(start_s, elapsed_s, round_s.min(left_s), rounds as u32)
        })
    }

    /// The job's jet, as it blows after the last bead.
    pub(super) fn blast(&self) -> Option<Blast> {
        let (jet, begun) = (self.job.jet?, &self.job.path.moves()[..self.next_move]);
        let last = begun.iter().rfind(|step| step.weld.is_some());
        let axis = last.map_or(DVec3::Z, axis_of);
        let lowest_mm = last.zip(jet.reach_mm).map_or(-1e9, |(step, reach_mm)| step.to.dot(axis) - reach_mm);
        Some(Blast { convection_w_mm2k: 1e-6 * jet.convection_w_m2k, axis, lowest_mm })
    }

    /// For a spell that began at `start_s`, and has lasted `elapsed_s`.
    pub(super) fn cooling_epoch(&mut self, start_s: f64, elapsed_s: f64, round_s: f64, rounds: u32) -> Epoch {
        let pace = Pace::Cooling { lag_s: self.grid.tuning.cooling_lag * elapsed_s };
        let (regrid, steps) = (self.edit_in_pause(start_s), steps(&self.mesh, self.zone, round_s, pace));
        Epoch { regrid, round_s, rounds: 0..rounds, steps, path_s: start_s, ..Epoch::default() }
    }
}

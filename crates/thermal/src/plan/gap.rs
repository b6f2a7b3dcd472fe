//! The time between two burns: travel, dwells, and waits that last until the metal is cool.

use std::ops::Range;

use glam::DVec3;
use interpass_toolpath::Burn;
use rustc_hash::FxHashMap;

use super::{Epoch, Follower, Planner, Strike, Wait};
use crate::key::Key;
use crate::mesh::Place;
use crate::{Error, Waits};

const ROUNDS_PER_EPOCH: f64 = 8.0;
const MAX_WAIT_S: f64 = 48.0 * 3600.0;

/// A wait ends with a round, so rounds stay within half a second or 3 % of the wait so far.
fn round_s(elapsed_s: f64) -> f64 {
    (elapsed_s / 32.0).max(0.5).log2().floor().exp2()
}

impl Planner<'_> {
    /// Travel comes first and dwells after it, whatever their order in the path. The metal cannot tell, and
    /// a planned wait is then stepped exactly as the same wait is when it is read from the program.
    pub(super) fn plan_gap(
        &mut self,
        moves: Range<usize>,
        next: Option<(usize, &Burn)>,
        follower: &mut impl Follower,
    ) -> Result<(), Error> {
        let moves = &self.job.path.moves()[moves];
        let start_s = moves.first().map_or(0.0, |step| step.start_s);
        let total = |dwells: bool| {
            moves.iter().filter(|step| step.is_dwell() == dwells).map(|step| step.duration_s).sum::<f64>()
        };
        let (travel_s, dwell_s) = (total(false), total(true));
        self.cool(start_s, travel_s, follower)?;
        self.cool(start_s + travel_s, dwell_s, follower)?;
        let Some((index, burn)) = next else { return Ok(()) };
        let layer = self.layer_of(burn.moves.start);
        let opens_layer = self.layers[layer].start == burn.moves.start;
        let may_wait = match self.settings.waits {
            Waits::AsProgrammed => false,
            Waits::WithinLayers => !opens_layer,
            Waits::Everywhere => true,
        };
        let end = if opens_layer { self.layers[layer].end } else { burn.moves.end };
        let strike = |planner: &Self, wait| {
            Some(Strike { burn: index, layer, opens_layer, under: planner.cells_under(burn.moves.start..end), wait })
        };
        let mut epoch = Epoch { path_s: burn.start_s, ..Epoch::default() };
        if !may_wait {
            return follower.follow(Epoch { strike: strike(self, Wait::None), ..epoch });
        }
        let mut waited_s = 0.0;
        while waited_s < MAX_WAIT_S {
            epoch.strike = strike(self, Wait::UntilCool);
            let length_s = epoch.round_s * f64::from(epoch.rounds);
            if let Some(ran_s) = follower.follow_until_cool(epoch)? {
                self.waited_s += waited_s + ran_s;
                return Ok(());
            }
            waited_s += length_s;
            epoch = self.cooling_epoch(burn.start_s, waited_s, round_s(waited_s), ROUNDS_PER_EPOCH);
        }
        let reason = format!("layer {} would wait for over 48 hours. The part loses too little heat", layer + 1);
        Err(Error::LimitUnreachable { limit_c: self.settings.interpass_limit_c.unwrap_or_default(), reason })
    }

    fn cool(&mut self, start_s: f64, duration_s: f64, follower: &mut impl Follower) -> Result<(), Error> {
        let mut elapsed_s = 0.0;
        while duration_s - elapsed_s > 1e-9 {
            let left_s = duration_s - elapsed_s;
            let round_s = round_s(elapsed_s).min(left_s + 1e-9);
            let rounds = ((left_s + 1e-9) / round_s).floor().clamp(1.0, ROUNDS_PER_EPOCH);
            let mut epoch = self.cooling_epoch(start_s, elapsed_s, round_s.min(left_s), rounds);
            epoch.path_s += elapsed_s;
            follower.follow(epoch)?;
            elapsed_s += round_s * rounds;
        }
        Ok(())
    }

    fn cooling_epoch(&mut self, start_s: f64, elapsed_s: f64, round_s: f64, rounds: f64) -> Epoch {
        self.mesh.coarsen(start_s + self.waited_s + elapsed_s);
        let regrid = self.edit(start_s, start_s);
        Epoch {
            regrid,
            round_s,
            rounds: rounds as u32,
            steps: self.steps(round_s, 0),
            path_s: start_s,
            ..Epoch::default()
        }
    }

    /// The cells just under the middle and the edges of some moves' beads.
    fn cells_under(&self, moves: Range<usize>) -> Vec<(Place, u16)> {
        let cell_mm = self.grid.scales[self.grid.finest].cell_mm;
        let mut tiles: FxHashMap<Key, (Place, u16)> = FxHashMap::default();
        for step in &self.job.path.moves()[moves] {
            let Some(weld) = step.weld else { continue };
            let side = (step.to - step.from).truncate().normalize_or_zero().perp().extend(0.0) * weld.width_mm / 3.0;
            let down = DVec3::Z * (weld.height_mm + 0.25 * cell_mm.z.min(weld.height_mm.max(0.1)));
            let count = (step.length_mm() / (2.0 * cell_mm.x)).ceil().max(1.0);
            for along in (0..=count as u32).map(|i| step.from.lerp(step.to, f64::from(i) / count) - down) {
                for (place, lane) in
                    [along, along + side, along - side].into_iter().filter_map(|point| self.mesh.cell_at(point))
                {
                    tiles.entry(place.key).or_insert((place, 0)).1 |= 1 << lane;
                }
            }
        }
        tiles.into_values().collect()
    }
}
